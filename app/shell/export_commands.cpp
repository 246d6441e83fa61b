#include "app/shell/export_commands.h"

#include "app/session/text.h"
#include "app/shell/file_commands.h"
#include "app/shell/playblast_command.h"
#include "app/widgets/file_dialogs.h"
#include "core/document/export_settings.h"
#include "core/io/delivery.h"
#include "core/io/export/engines.h"
#include "core/io/file_kinds.h"
#include "core/ops/export/request.h"
#include "core/ops/export/settings.h"

#include <QDir>

namespace sinew {

ExportCommands::ExportCommands(const EditorParts& editor, FileCommands& files)
    : QObject(&files), session_(editor.session), files_(&files) {
    const Obstacle needsContent = [this] {
        return session_->committed().nodes->empty() ? tr("Open or build something first.") : QString();
    };
    const Obstacle needsMesh = [this] {
        return session_->committed().meshes->empty() ? tr("Open or import a mesh first.") : QString();
    };
    editor.actions->add(
        {"file.export", tr("Export"),
         tr("Repeats the last export, with the choices in the Export workspace. The first time, it asks for the file."),
         "Ctrl+E"},
        [this] { repeat(); }, needsContent);
    editor.actions->add(
        {"export.as", tr("Export As…"), tr("Exports to another file or in another format."), "Ctrl+Shift+E"},
        [this] { askWhere(); }, needsContent);
    editor.actions->add(
        {"export.pose", tr("Export Pose…"), tr("Writes the meshes as they are posed now to an OBJ file.")},
        [this] { askForPose(); }, needsMesh);
    editor.actions->add(
        {"export.playblast", tr("Playblast…"), tr("Draws the clip as numbered PNG files, for review.")},
        [editor, &files] { askForPlayblast(editor, files); }, editor.needs().clip());
    connect(session_, &Session::documentReplaced, this, [this] { chosen_.clear(); });
}

QString ExportCommands::projectFolder() const {
    const QString& project = files_->file().origin().path;
    return project.isEmpty() ? QString() : QFileInfo(project).absolutePath();
}

QString ExportCommands::lastFile() const {
    const QString saved = toQString(session_->committed().exportSettings->file);
    return isExportPath(toPath(saved)) ? QDir::cleanPath(QDir(projectFolder()).absoluteFilePath(saved)) : QString();
}

void ExportCommands::repeat() {
    // A project may come from anyone, so a file outside its folder is not replaced unseen.
    const QString path = lastFile();
    const QString folder = QFileInfo(path).dir().canonicalPath() + '/';
    const bool isNearby = !projectFolder().isEmpty() && !QFileInfo(path).isSymLink() &&
                          folder.startsWith(QDir(projectFolder()).canonicalPath() + '/');
    if (!path.isEmpty() && (path == chosen_ || isNearby))
        exportTo(path);
    else
        askWhere();
}

void ExportCommands::askWhere() {
    const ExportPreset preset = session_->committed().exportSettings->preset;
    const QString suggestion =
        lastFile().isEmpty() ? files_->file().suggestedPath(toQString(usualExtension(preset))) : lastFile();
    QStringList filters{tr("FBX (*.fbx)"), tr("Motion capture (*.bvh)")};
    if (!engineOf(preset).needsFbx)
        filters = QStringList{tr("Binary glTF (*.glb)"), tr("Text glTF (*.gltf)")} + filters;
    std::ranges::stable_partition(filters, [&](const QString& filter) {
        return filter.endsWith("." + QFileInfo(suggestion).suffix() + ")", Qt::CaseInsensitive);
    });
    askForNewFile(files_->window(), {tr("Export"), filters, suggestion}, [this](const QString& path) {
        if (isExportPath(toPath(path))) {
            chosen_ = QDir::cleanPath(path);
            const QString stored =
                projectFolder().isEmpty() ? chosen_ : QDir(projectFolder()).relativeFilePath(chosen_);
            if (!session_->perform(ops::SetExport{.destination = stored.toStdString()}))
                return;
        }
        exportTo(path);
    });
}

void ExportCommands::askForPose() {
    askForNewFile(files_->window(),
                  {tr("Export Pose"), {tr("Wavefront OBJ (*.obj)")}, files_->file().suggestedPath("obj")},
                  [this](const QString& path) { exportTo(path); });
}

void ExportCommands::exportTo(const QString& path) {
    Document document = session_->committed();
    ExportOptions options = savedExportOptions(document);
    const std::string extension = extensionOf(toPath(path));
    const Clip* shown = session_->clip();
    if (extension == "obj") {
        const Moment moment = session_->moment();
        options = {.clips = moment.clip ? std::vector{moment.clip} : std::vector<ClipId>(),
                   .withClips = static_cast<bool>(moment.clip),
                   .time = moment.time};
        if (!moment.withHeldPose)
            document.heldPose = {};
    } else if (extension == "bvh" && shown != nullptr && !options.filePerClip) { // it holds one clip
        options.clips = {shown->id};
        options.withClips = true;
    }
    write(document, path, options);
}

void ExportCommands::write(const Document& document, const QString& path, const ExportOptions& options) {
    const auto receipts = std::make_shared<std::vector<Receipt>>();
    const auto files = std::make_shared<Report>(Report{.filesRead = files_->file().inputs()});
    session_->jobs().start(
        tr("Exporting %1").arg(QFileInfo(path).fileName()),
        [receipts, files, document, path, options](Report& report, Progress& progress) {
            report.filesRead = files->filesRead;
            *receipts = exportDocument(document, toPath(path), options, report, progress);
            ops::warnOfFaults(document, toPath(path), options, report);
            files->filesWritten = report.filesWritten;
        },
        [this, receipts, files, path] {
            forgetReplaced(files_->file().inputs(), *files);
            for (const std::filesystem::path& file : files->filesWritten)
                if (file != toPath(path))
                    session_->log().add(Severity::Note, translated(Message::tr("Wrote “%1”.").arg(file)));
            QString note = receipts->size() > 1 ? tr("Exported %L1 files to %2.")
                                                      .arg(receipts->size())
                                                      .arg(QDir::toNativeSeparators(QFileInfo(path).path()))
                                                : tr("Exported %1.").arg(QDir::toNativeSeparators(path));
            if (const Receipt* worst = worstOf(*receipts))
                note += ' ' + translated(describeDeviation(worst->worst.value_or(Deviation())));
            session_->log().add(Severity::Note, note);
            emit exported(*receipts);
            emit files_->exported();
        });
}

} // namespace sinew
