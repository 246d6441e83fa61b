#pragma once

#include "app/actions/action_registry.h"
#include "app/session/recorder.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace sinew {

/// What the mouse does now, how a job is getting on, the last edit, any recording, and how large the scene is.
class StatusBar : public QWidget {
    Q_OBJECT

public:
    StatusBar(Session& session, const ActionRegistry& actions, const Recorder& recorder);

    void setHint(const QString& hint);

protected:
    /// Of the hint, which is cut to the room that the rest leaves.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeAdjustButton(QAction* adjust);
    static QWidget* makeRecordingButton(QAction* record, const Recorder& recorder);
    void showCounts();
    void showJob();

    Session* session_;
    QString fullHint_;
    QLabel* hint_;
    QLabel* jobTitle_;
    QProgressBar* progress_;
    QWidget* job_ = nullptr;
    QLabel* counts_;
    QTimer poll_;
};

} // namespace sinew
