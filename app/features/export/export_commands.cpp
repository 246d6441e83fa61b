#include "app/features/export/export_commands.h"

#include "app/actions/action_ids.h"
#include "app/features/export/action_ids.h"
#include "app/features/export/playblast_command.h"
#include "app/files/file_commands.h"
#include "app/session/text.h"
#include "app/widgets/file_dialogs.h"
#include "core/document/export_settings.h"
#include "core/export/engines.h"
#include "core/export/export_memory.h"
#include "core/io/delivery.h"
#include "core/io/file_kinds.h"
#include "core/io/names.h"
#include "core/ops/export/request.h"
#include "core/ops/export/settings.h"

#include <QDir>

namespace sinew {

ExportCommands::ExportCommands(const EditorParts& editor)
    : QObject(editor.files), session_(editor.session), files_(editor.files) {
    const Precondition needsContent = [this] {
        return session_->committed().nodes->empty() ? tr("Open or build something first.") : QString();
    };

    editor.actions->add(
        {ids::fileExport, tr("Export"),
         tr("Writes every export set, with the choices in the Export workspace. The first time, it asks for the file."),
         "Ctrl+E"},
        [this] { repeat(); }, needsContent);
    editor.actions->add(
        {ids::exportAs, tr("Export As…"), tr("Exports the current set to another file or in another format."),
         "Ctrl+Shift+E"},
        [this] {
            askWhere(session_->committed().exportSettings->current, [this](const QString& path) { exportTo(path); });
        },
        needsContent);
    editor.actions->add(
        {ids::exportPose, tr("Export Pose…"), tr("Writes the meshes as they are posed now to an OBJ file.")},
        [this] { askForPose(); }, editor.needs().anyMesh());
    editor.actions->add(
        {ids::exportPlayblast, tr("Playblast…"), tr("Draws the clip as numbered PNG files, for review.")},
        [editor] { askForPlayblast(editor); }, editor.needs().clip());
    connect(session_, &Session::documentReplaced, this, [this] { chosen_.clear(); });
}

QString ExportCommands::projectFolder() const {
    const QString& project = files_->file().origin().path;
    return project.isEmpty() ? QString() : QFileInfo(project).absolutePath();
}

QString ExportCommands::fileOf(const ExportSet& set) const {
    const QString saved = toQString(set.file);
    const QString path = QDir::cleanPath(QDir(projectFolder()).absoluteFilePath(saved));
    // Windows signs in to a server just to look at a path on it.
    const bool isOnUnknownServer =
        path.startsWith("//") && !chosen_.contains(path) && !projectFolder().startsWith(path.section('/', 0, 2) + '/');
    return isExportPath(toPath(saved)) && !isOnUnknownServer ? path : QString();
}

bool ExportCommands::mayReplaceUnseen(const QString& path) const {
    // A project may come from anyone, so that holds only for a file in its folder.
    const QString folder = QFileInfo(path).dir().canonicalPath() + '/';
    const bool isNearby = !projectFolder().isEmpty() && !QFileInfo(path).isSymLink() &&
                          folder.startsWith(QDir(projectFolder()).canonicalPath() + '/');
    return !path.isEmpty() && (chosen_.contains(path) || isNearby);
}

void ExportCommands::repeat() {
    const Document document = session_->committed();
    std::vector<Target> targets;
    for (const ExportSet& set : document.exportSettings->sets) {
        if (!mayReplaceUnseen(fileOf(set))) {
            askWhere(static_cast<int>(targets.size()), [this](const QString& path) {
                if (isExportPath(toPath(path)))
                    repeat();
                else
                    exportTo(path);
            });
            return;
        }
        targets.push_back(targetOf(set, fileOf(set)));
    }
    write(document, targets);
}

void ExportCommands::askWhere(int place, const std::function<void(const QString&)>& then) {
    const std::vector<ExportSet>& sets = session_->committed().exportSettings->sets;
    const ExportSet& set = sets.at(place);
    const ExportPreset preset = set.preset;
    QString suggestion = fileOf(set);
    if (suggestion.isEmpty()) {
        std::filesystem::path path = toPath(files_->file().suggestedPath(toQString(usualExtension(preset))));
        if (place > 0)
            path.replace_filename(path.stem().string() + "_" + asFileName(set.name) + path.extension().string());
        suggestion = toQString(path.string());
    }
    QStringList filters{tr("FBX (*.fbx)"), tr("Motion capture (*.bvh)")};
    if (!engineOf(preset).needsFbx)
        filters = QStringList{tr("Binary glTF (*.glb)"), tr("Text glTF (*.gltf)")} + filters +
                  QStringList{tr("VRM avatar (*.vrm)"), tr("VRM animation (*.vrma)")};
    std::ranges::stable_partition(filters, [&](const QString& filter) {
        return filter.endsWith("." + QFileInfo(suggestion).suffix() + ")", Qt::CaseInsensitive);
    });
    const QString title = sets.size() > 1 ? tr("Export “%1”").arg(toQString(set.name)) : tr("Export");
    askForNewFile(files_->window(), {title, filters, suggestion}, [this, name = set.name, then](const QString& path) {
        if (isExportPath(toPath(path))) {
            const QString file = QDir::cleanPath(path);
            const QString stored = projectFolder().isEmpty() ? file : QDir(projectFolder()).relativeFilePath(file);
            if (!session_->perform(ops::SetExport{.destination = stored.toStdString(), .set = name}))
                return;
            chosen_ << file;
        }
        then(path);
    });
}

void ExportCommands::askForPose() {
    askForNewFile(files_->window(),
                  {tr("Export Pose"), {tr("Wavefront OBJ (*.obj)")}, files_->file().suggestedPath("obj")},
                  [this](const QString& path) { exportTo(path); });
}

ExportCommands::Target ExportCommands::targetOf(const ExportSet& set, const QString& path) const {
    ExportOptions options = savedExportOptions(session_->committed(), set);
    const std::string extension = extensionOf(toPath(path));
    const Clip* shown = session_->clip();
    if (extension == "obj") {
        const Moment moment = session_->moment();
        options = {.clips = moment.clip ? std::vector{moment.clip} : std::vector<ClipId>(),
                   .withClips = static_cast<bool>(moment.clip),
                   .leftOutMeshes = options.leftOutMeshes,
                   .time = moment.time,
                   .characters = options.characters};
    } else if (extension == "bvh" && shown != nullptr && !options.filePerClip) { // it holds one clip
        options.clips = {shown->id};
        options.withClips = true;
    }
    return {path, options};
}

void ExportCommands::exportTo(const QString& path) {
    Document document = session_->committed();
    if (extensionOf(toPath(path)) == "obj" && !session_->moment().withHeldPose)
        document.heldPose = {};
    write(document, {targetOf(document.exportSettings->shown(), path)});
}

void ExportCommands::write(const Document& document, std::vector<Target> targets) {
    for (Target& target : targets) {
        const auto last = std::ranges::find(lastWritten_, target.path, &Target::path);
        target.memory = last == lastWritten_.end() ? std::make_shared<ExportMemory>() : last->memory;
    }
    lastWritten_ = targets;
    const auto receipts = std::make_shared<std::vector<Receipt>>();
    const auto files = std::make_shared<Report>(Report{.filesRead = files_->file().inputs()});
    session_->jobs().start(
        targets.size() > 1 ? tr("Exporting %L1 sets").arg(targets.size())
                           : tr("Exporting %1").arg(QFileInfo(targets.front().path).fileName()),
        [receipts, files, document, targets](Report& report, const Progress& progress) {
            report.filesRead = files->filesRead;
            for (std::size_t done = 0; const auto& [path, options, memory] : targets) {
                const Progress ofSet = progress.step(done++, targets.size());
                std::ranges::move(exportDocument(document, toPath(path), options, report, ofSet, *memory),
                                  std::back_inserter(*receipts));
                ops::warnOfFaults(document, toPath(path), options, report);
            }
            files->filesWritten = report.filesWritten;
        },
        [this, receipts, files, targets] { announce(targets, *receipts, *files); });
}

void ExportCommands::announce(const std::vector<Target>& targets, const std::vector<Receipt>& receipts,
                              const Report& files) {
    forgetReplaced(files_->file().inputs(), files);
    const QString path = targets.front().path;
    for (const std::filesystem::path& file : files.filesWritten)
        if (file != toPath(path) || receipts.size() > 1)
            session_->log().add(Severity::Note, translated(Message::tr("Wrote “%1”.").arg(file)));
    QString note = tr("Exported %1.").arg(QDir::toNativeSeparators(path));
    if (targets.size() > 1)
        note = tr("Exported %L1 sets.").arg(targets.size());
    else if (receipts.size() > 1)
        note =
            tr("Exported %L1 files to %2.").arg(receipts.size()).arg(QDir::toNativeSeparators(QFileInfo(path).path()));
    if (const Receipt* worst = worstOf(receipts))
        note += ' ' + translated(describeDeviation(worst->worst.value_or(Deviation())));
    session_->log().add(Severity::Note, note);
    emit exported(receipts);
    emit files_->exported();
}

} // namespace sinew
