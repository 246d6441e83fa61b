#pragma once

#include "app/actions/action_registry.h"
#include "app/session/recovery.h"
#include "core/edit/merge.h"

class QMenu;
class QMessageBox;

namespace sinew {

/// The File menu's actions and the questions that go with them. No dialog blocks the event loop.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, ActionRegistry& actions, QWidget& window);

    ProjectFile& file() { return file_; }
    Recovery& recovery() { return recovery_; }

    /// Asks first if that would lose changes.
    void open(const QString& path);
    /// A project, or anything while the scene is empty, is opened. A model is imported.
    void takeDropped(const QStringList& paths);
    /// Runs `then` once the user has saved the changes or given them up.
    void onceChangesAreSafe(const std::function<void()>& then);
    /// Offers the newest work that a dead editor left, if there is any.
    void offerRecovery();
    /// Asks first if that would lose changes.
    void recover(const AbandonedWork& work);
    void askForModel(const QString& title, const std::function<void(QString)>& then);
    /// Asks whatever the file leaves open.
    void withImportOptions(const QString& path, const std::function<void(ImportOptions)>& then);
    QMenu* makeRecentMenu();
    QWidget* window() const { return window_; }

signals:
    /// A file has been written for an engine.
    void exported();

private:
    void addActions(ActionRegistry& actions);
    /// One after another. With `Auto` it asks whose a model is; the answer “clips and clothes” goes for the rest too.
    void import(QStringList paths, MergeMode mode);
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    QMessageBox* ask(const QString& question, const QString& detail);

    Session* session_;
    QWidget* window_;
    ProjectFile file_;
    Recovery recovery_;
};

} // namespace sinew
