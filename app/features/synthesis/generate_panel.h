#pragma once

#include "app/actions/action_registry.h"
#include "app/widgets/number_field.h"
#include "core/document/motion_library.h"
#include "core/ops/synthesis/walks.h"

#include <QWidget>

class QFormLayout;

namespace sinew {

class TargetPoseList;

/// What new motion is to do and how it is found. It adds the action that makes it.
class GeneratePanel : public QWidget {
    Q_OBJECT

public:
    GeneratePanel(Session& session, ActionRegistry& actions);

private:
    enum class Goal { Path, Places, Poses, TimedPoses };

    const MotionLibrary& library() const { return *session_->committed().motionLibrary; }
    /// A field that shows a number of the library and performs an operation to change it.
    NumberField* makeNumber(const char* name, const QString& tip, const NumberField::Style& style,
                            const std::function<std::optional<double>()>& get,
                            const std::function<Operation(double)>& set);
    QWidget* makeGoalForm();
    QWidget* makeTuningForm();
    QString whyNotGenerate() const;
    Operation generation() const;
    void showGoal();

    Session* session_;
    ActionRegistry* actions_;
    Goal goal_ = Goal::Path;
    ops::WalkMethod method_ = ops::WalkMethod::Matching;
    double radius_ = ops::WalkPlaces().radius;
    QFormLayout* form_ = nullptr;
    std::vector<std::pair<QWidget*, std::function<bool()>>> rows_; ///< Of the form, each with when it shows.
    TargetPoseList* poses_;
};

} // namespace sinew
