#pragma once

#include "app/session/session.h"
#include "core/ops/synthesis/library.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace sinew {

class NumberField;

/// The poses that new motion is to pass through. Clicking one goes to it.
class TargetPoseList : public QWidget {
    Q_OBJECT

public:
    /// `add` appends the pose that is shown.
    TargetPoseList(Session& session, QAction* add);

    void setTimed(bool timed);

private:
    void refresh();
    void refreshChosen();

    Session* session_;
    bool timed_ = false;
    QLabel* hint_;
    QListWidget* list_;
    QPushButton* remove_;
    NumberField* arrival_;
    QWidget* arrivalRow_;
};

/// The operation that would leave the Document's wanted poses as they are.
ops::SetWalkPoses wantedPosesOf(const Document& document);

} // namespace sinew
