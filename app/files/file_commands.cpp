#include "app/files/file_commands.h"

#include "app/actions/action_ids.h"
#include "app/files/import_prompts.h"
#include "app/files/merge_dialog.h"
#include "app/session/contents.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "core/ops/scene/import.h"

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
    const Precondition needsJoints = [this] {
        return jointCount(session_->committed()) == 0 ? tr("Build a skeleton first.") : QString();
    };
    actions.add({ids::fileNew, tr("New"), tr("Starts an empty project."), "Ctrl+N"},
                [this] { onceChangesAreSafe([this] { file_.startNew(); }); });
    actions.add({ids::fileOpen, tr("Open…"), tr("Opens a project or a model."), "Ctrl+O"},
                [this] { askForModel(tr("Open"), [this](const QString& path) { open(path); }); });
    actions.add(
        {ids::fileImport, tr("Import…"),
         tr("Adds another character to this project, or clips and clothes for one that is there."), "Ctrl+I"},
        [this] { askForModel(tr("Import"), [this](const QString& path) { import({path}, MergeMode::Auto); }); });
    actions.add(
        {ids::fileImportClips, tr("Import Clips…"), tr("Adds a file's clips to the joints of the same names.")},
        [this] { askForModel(tr("Import Clips"), [this](const QString& path) { import({path}, MergeMode::Clips); }); },
        needsJoints);
    actions.add(
        {ids::fileSave, tr("Save"), tr("Saves the project, keeping the previous version as a backup."), "Ctrl+S"},
        [this] { save(); });
    actions.add({ids::fileSaveAs, tr("Save As…"), tr("Saves the project under another name."), "Ctrl+Shift+S"},
                [this] { saveAs(); });
    actions.add({ids::fileRecover, tr("Recover Unsaved Work…"),
                 tr("Looks for work that was left when the editor last ended unexpectedly.")},
                [this] {
                    if (recovery_.abandoned().empty())
                        session_->log().add(Severity::Note, tr("There is no unsaved work to recover."));
                    else
                        offerRecovery();
                });
    actions.add({ids::fileQuit, tr("Quit"), {}, "Ctrl+Q"}, [this] { window_->close(); });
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

void FileCommands::import(QStringList paths, MergeMode mode) {
    if (paths.isEmpty())
        return;
    const QString path = paths.takeFirst();
    readAskingAsNeeded(*session_, window_, path, ReadingFor::Model, [this, path, paths, mode](const FileAsRead& file) {
        const auto run = [this, path, paths, options = file.options](MergeMode now, MergeMode later) {
            session_->performInBackground(ops::Import{toPath(path).string(), now, options},
                                          [this, paths, later] { import(paths, later); });
        };
        const Document& project = session_->committed();
        const bool isOnlyClips =
            file.document.meshes->empty() && fitsCharacter(project, session_->character().id, file.document);
        if (mode != MergeMode::Auto || project.nodes->empty() || isOnlyClips) {
            run(mode, mode);
            return;
        }
        auto* dialog =
            new MergeDialog(QFileInfo(path).fileName(), file.document, project, session_->character().id, window_);
        connect(dialog, &QDialog::accepted, this, [this, dialog, run] {
            const CharacterId host = dialog->host();
            if (host)
                session_->chooseCharacter(host);
            run(host ? MergeMode::Outfit : MergeMode::Character, host ? MergeMode::Outfit : MergeMode::Auto);
        });
        dialog->open();
    });
}

void FileCommands::takeDropped(const QStringList& paths) {
    if (paths.size() == 1 && (isProjectPath(toPath(paths.front())) || session_->committed().nodes->empty()))
        open(paths.front());
    else
        import(paths, MergeMode::Auto);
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

} // namespace sinew
