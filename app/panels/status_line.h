#pragma once

#include "app/session/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace sinew {

/// What the mouse does now, how a job is getting on, and how large the scene is.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Session& session);

    void setHint(const QString& hint);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setHint(fullHint_); }

private:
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
