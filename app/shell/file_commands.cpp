#include "app/shell/file_commands.h"

#include "app/actions/obstacles.h"
#include "app/session/contents.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "app/shell/reading_questions.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "core/document/rig_template.h"
#include "core/ops/import.h"
#include "core/ops/transfer.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>

namespace sinew {
namespace {

QPushButton* addAnswer(QMessageBox* box, const char* name, const QString& text, QMessageBox::ButtonRole role,
                       const std::function<void()>& then = {}) {
    QPushButton* button = box->addButton(text, role);
    button->setObjectName(name);
    if (role == QMessageBox::AcceptRole)
        box->setDefaultButton(primary(button));
    if (then) // queued, so that the box has closed before another opens
        QObject::connect(button, &QPushButton::clicked, box->parent(), then, Qt::QueuedConnection);
    return button;
}

} // namespace

FileCommands::FileCommands(Session& session, ActionRegistry& actions, QWidget& window)
    : session_(&session), window_(&window), file_(session), recovery_(session, file_) {
    addActions(actions);
}

void FileCommands::addActions(ActionRegistry& actions) {
    const Obstacle needsJoints = [this] {
        return jointCount(session_->committed()) == 0 ? tr("Build a skeleton first.") : QString();
    };
    actions.add({"file.new", tr("New"), tr("Starts an empty project."), "Ctrl+N"},
                [this] { onceChangesAreSafe([this] { file_.startNew(); }); });
    actions.add({"file.open", tr("Open…"), tr("Opens a project or a model."), "Ctrl+O"},
                [this] { askForModel(tr("Open"), [this](const QString& path) { open(path); }); });
    actions.add({"file.import", tr("Import…"),
                 tr("Adds a model to this project, or its clips to the skeleton whose names match."), "Ctrl+I"},
                [this] { askForModel(tr("Import"), [this](const QString& path) { import(path, MergeMode::Auto); }); });
    actions.add(
        {"file.importClips", tr("Import Clips…"), tr("Adds a file's clips to the joints of the same names.")},
        [this] { askForModel(tr("Import Clips"), [this](const QString& path) { import(path, MergeMode::Clips); }); },
        needsJoints);
    actions.add(
        {"file.replaceMesh", tr("Replace Mesh…"), translated(ops::ReplaceMeshes::info().summary)},
        [this] { askForModel(tr("Replace Mesh"), [this](const QString& path) { replaceMeshes(path); }); },
        Needs(*session_).skins());
    actions.add({"file.save", tr("Save"), tr("Saves the project, keeping the previous version as a backup."), "Ctrl+S"},
                [this] { save(); });
    actions.add({"file.saveAs", tr("Save As…"), tr("Saves the project under another name."), "Ctrl+Shift+S"},
                [this] { saveAs(); });
    actions.add(
        {"file.saveTemplate", tr("Save as Template…"),
         tr("Saves this skeleton, so that Auto-Rig can fit it to other characters.")},
        [this] { saveTemplate(); }, needsJoints);
    actions.add({"file.recover", tr("Recover Unsaved Work…"),
                 tr("Looks for work that was left when the editor last ended unexpectedly.")},
                [this] {
                    if (recovery_.abandoned().empty())
                        session_->log().add(Severity::Note, tr("There is no unsaved work to recover."));
                    else
                        offerRecovery();
                });
    actions.add({"file.quit", tr("Quit"), {}, "Ctrl+Q"}, [this] { window_->close(); });
}

QMessageBox* FileCommands::ask(const QString& question, const QString& detail) {
    auto* box = new QMessageBox(window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Sinew");
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + detail);
    QMetaObject::invokeMethod(box, [box] { box->open(); }, Qt::QueuedConnection);
    return box;
}

void FileCommands::onceChangesAreSafe(const std::function<void()>& then) {
    if (!file_.modified()) {
        then();
        return;
    }
    QMessageBox* box = ask(tr("Save the changes to “%1”?").arg(file_.name()), tr("They are lost if you do not."));
    addAnswer(box, "save", tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); });
    addAnswer(box, "discard", tr("Don't Save"), QMessageBox::DestructiveRole, then);
    addAnswer(box, "cancel", tr("Cancel"), QMessageBox::RejectRole);
}

void FileCommands::recover(const AbandonedWork& work) {
    onceChangesAreSafe([this, work] { recovery_.restore(work); });
}

void FileCommands::offerRecovery() {
    const std::vector<AbandonedWork> found = recovery_.abandoned();
    if (found.empty())
        return;
    const AbandonedWork& work = found.front();
    QMessageBox* box =
        ask(tr("Sinew ended before “%1” was saved.").arg(work.origin.name()),
            tr("The work was kept as it was at %1.").arg(QLocale().toString(work.written, QLocale::ShortFormat)));
    addAnswer(box, "recover", tr("Recover"), QMessageBox::AcceptRole, [this, work] { recover(work); });
    addAnswer(box, "discard", tr("Delete It"), QMessageBox::DestructiveRole, [this, work] {
        Recovery::discard(work);
        offerRecovery();
    });
    addAnswer(box, "cancel", tr("Later"), QMessageBox::RejectRole);
}

void FileCommands::askForModel(const QString& title, const std::function<void(QString)>& then) {
    QStringList patterns{"*.sinew.bak"};
    for (const std::string& extension : readableExtensions())
        patterns << "*." + toQString(extension) << "*." + toQString(extension).toUpper();
    askForFile(window_,
               {title,
                {tr("Projects and models (%1)").arg(patterns.join(' ')), tr("All files (*)")},
                QFileInfo(file_.suggestedPath("sinew")).path()},
               then);
}

QMenu* FileCommands::makeRecentMenu() {
    auto* menu = new QMenu(tr("Open Recent"), window_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const QStringList paths = preferences::recentFiles();
        for (const QString& path : paths)
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&").replace('\t', ' '), this,
                            [this, path] { open(path); });
        menu->addSeparator();
        menu->addAction(tr("Clear List"), preferences::clearRecentFiles)->setEnabled(!paths.isEmpty());
    });
    return menu;
}

void FileCommands::withImportOptions(const QString& path, const std::function<void(ImportOptions)>& then) {
    if (isProjectPath(toPath(path)))
        then({});
    else
        readAskingAsNeeded(*session_, window_, path, ReadingFor::Model,
                           [then](const FileAsRead& file) { then(file.options); });
}

void FileCommands::open(const QString& path) {
    onceChangesAreSafe([this, path] {
        if (isProjectPath(toPath(path))) {
            file_.openProject(path);
            return;
        }
        readAskingAsNeeded(*session_, window_, path, ReadingFor::Model, [this, path](const FileAsRead& file) {
            file_.startFromModel(path, file.document, file.report.filesRead);
            session_->log().add(file.report);
        });
    });
}

void FileCommands::import(const QString& path, MergeMode mode, const std::function<void()>& then) {
    withImportOptions(path, [this, path, mode, then](const ImportOptions& options) {
        session_->performInBackground(ops::Import{toPath(path).string(), mode, options}, then);
    });
}

void FileCommands::replaceMeshes(const QString& path) {
    withImportOptions(path, [this, path](const ImportOptions& options) {
        session_->performInBackground(ops::ReplaceMeshes{
            toPath(path).string(),
            Needs(*session_).meshes()().isEmpty() ? session_->selectionRefs() : std::vector<NodeRef>(), options});
    });
}

void FileCommands::takeDropped(QStringList paths) {
    if (paths.isEmpty())
        return;
    const QString first = paths.takeFirst();
    if (paths.isEmpty() && (isProjectPath(toPath(first)) || session_->committed().nodes->empty()))
        open(first);
    else
        import(first, MergeMode::Auto, [this, paths] { takeDropped(paths); });
}

void FileCommands::save(const std::function<void()>& then) {
    const QString path = file_.origin().path;
    if (path.isEmpty()) {
        saveAs(then);
    } else if (file_.changedOnDisk()) {
        QMessageBox* box =
            ask(tr("“%1” has been changed by another editor or program.").arg(QFileInfo(path).fileName()),
                tr("Saving over it replaces those changes with yours."));
        addAnswer(box, "saveAs", tr("Save As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); });
        addAnswer(box, "overwrite", tr("Overwrite"), QMessageBox::DestructiveRole,
                  [this, path, then] { file_.save(path, ProjectFile::Overwrite::Always, then); });
        addAnswer(box, "cancel", tr("Cancel"), QMessageBox::RejectRole);
    } else {
        file_.save(path, ProjectFile::Overwrite::IfUnchanged, then);
    }
}

void FileCommands::saveAs(const std::function<void()>& then) {
    askForNewFile(window_, {tr("Save As"), {tr("Sinew project (*.sinew)")}, file_.suggestedPath("sinew")},
                  [this, then](const QString& path) {
                      // The dialog has asked about replacing the name as typed, but not about one that gains the
                      // extension here.
                      const bool asTyped = isProjectPath(toPath(path));
                      file_.save(asTyped ? path : path + ".sinew",
                                 asTyped ? ProjectFile::Overwrite::Always : ProjectFile::Overwrite::IfUnchanged, then);
                  });
}

void FileCommands::saveTemplate() {
    askForNewFile(window_,
                  {tr("Save as Template"),
                   {tr("Sinew project (*.sinew)")},
                   QFileInfo(file_.suggestedPath("sinew")).dir().filePath(file_.name() + "_template.sinew")},
                  [this](const QString& path) { file_.writeCopy(rigTemplateOf(session_->committed()), path, {}); });
}

} // namespace sinew
