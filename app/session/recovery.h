#pragma once

#include "app/session/project_file.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace sinew {

/// Unsaved work that an editor left behind when it died. While this exists, no other editor offers it.
struct AbandonedWork {
    QString folder;
    ProjectOrigin origin;
    QDateTime written;
    std::shared_ptr<QLockFile> claim;
};

/// Keeps a snapshot of unsaved work on disk, in a folder that is locked for as long as this editor lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Session& session, ProjectFile& file, QString root = defaultRoot());
    /// The snapshot stays unless `forget` was called, so that only the user's own choice loses work.
    ~Recovery() override;

    static QString defaultRoot();

    /// Newest first.
    std::vector<AbandonedWork> abandoned() const;
    /// Opens it in the session. The old snapshot goes only once this editor has one of its own.
    void restore(const AbandonedWork& work);
    static void discard(const AbandonedWork& work);
    /// Drops this editor's snapshot.
    void forget();

signals:
    void snapshotWritten();

private:
    void schedule();
    void writeSnapshot();
    void finishWriting(const std::optional<QString>& failure);

    Session* session_;
    ProjectFile* file_;
    QString root_;
    QString folder_;
    QLockFile lock_;
    QTimer delay_;
    std::optional<AbandonedWork> adopted_;
    bool writing_ = false;
    bool failing_ = false;
    std::jthread writer_;
};

} // namespace sinew
