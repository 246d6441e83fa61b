#include "app/features/synthesis/generate_panel.h"

#include "app/actions/field_form.h"
#include "app/features/synthesis/action_ids.h"
#include "app/features/synthesis/target_pose_list.h"
#include "app/widgets/controls.h"

namespace sinew {

GeneratePanel::GeneratePanel(Session& session, ActionRegistry& actions)
    : session_(&session), actions_(&actions), poses_(new TargetPoseList(session, actions[ids::synthesisGoalAddPose])) {
    QAction* generate = actions.add(
        {ids::synthesisMakeGenerate, tr("Generate"),
         tr("Makes a new clip from the library that does what the Generate page asks.")},
        [this] {
            session_->setWorkspace(Workspace::Motion);
            session_->performInBackground(generation());
        },
        [this] { return whyNotGenerate(); });

    QLabel* contents = hintLabel();
    QPushButton* useAll = textButton(actions[ids::synthesisLibraryAll]);
    const auto showContents = [this, contents, useAll] {
        const auto count = static_cast<int>(library().clips.size());
        if (count > 0)
            contents->setText((library().mirrored ? tr("Clips in the library: %L1, and their mirror images")
                                                  : tr("Clips in the library: %L1"))
                                  .arg(count));
        else if (session_->committed().clips.empty())
            contents->setText(tr("Import takes of walking, running and turning to make new motion from."));
        else
            contents->setText(tr("Choose the clips to make new motion from."));
        useAll->setVisible(count == 0);
    };
    connect(session_, &Session::stepChanged, this, showContents);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        column({contents, buttonRow({useAll, textButton(actions[ids::synthesisLibraryShow])}), divider(),
                makeGoalForm(), buttonRow({primary(textButton(generate)), textButton(actions[ids::toolDrive])}),
                divider(), makeTuningForm(), textButton(actions[ids::synthesisMakeExport]), nullptr}));
    showContents();
    showGoal();
}

NumberField* GeneratePanel::makeNumber(const char* name, const QString& tip, const NumberField::Style& style,
                                       const std::function<std::optional<double>()>& get,
                                       const std::function<Operation(double)>& set) {
    auto* field = new NumberField(tip, style);
    field->setObjectName(name);
    field->setValue(get());
    connect(session_, &Session::stepChanged, field, [field, get] { field->setValue(get()); });
    connect(field, &NumberField::committed, this, [this, field, get, set](double value) {
        if (!session_->perform(set(value)))
            field->setValue(get());
    });
    return field;
}

QWidget* GeneratePanel::makeGoalForm() {
    auto* holder = new QWidget;
    form_ = formLayout(holder);
    const auto addRow = [this](const QString& label, QWidget* control, std::function<bool()> shows) {
        if (label.isEmpty())
            form_->addRow(control);
        else
            form_->addRow(plainLabel(label), control);
        rows_.emplace_back(control, std::move(shows));
    };
    const auto usesPath = [this] { return goal_ == Goal::Path || goal_ == Goal::Places; };
    const auto followsPath = [this] { return goal_ == Goal::Path; };

    QComboBox* goal =
        enumBox(tr("What the new clip does"),
                {tr("Follow the path"), tr("Visit its points"), tr("Pass through poses"), tr("Reach poses on time")},
                goal_, [this] { showGoal(); });
    goal->setObjectName("walkGoal");
    form_->addRow(plainLabel(tr("Goal")), goal);
    addRow({}, poses_, [usesPath] { return !usesPath(); });
    addRow({},
           buttonRow({textButton((*actions_)[ids::toolPath]), textButton((*actions_)[ids::synthesisGoalClearPath])}),
           usesPath);

    QCheckBox* smooth = checkBox(
        tr("Curve"), tr("A smooth curve through the points, instead of straight lines."), library().path.smooth,
        [this](bool on) { session_->perform(ops::SetWalkPath{.points = library().path.points, .smooth = on}); });
    connect(session_, &Session::stepChanged, smooth, [this, smooth] { smooth->setChecked(library().path.smooth); });
    NumberField* speed = makeNumber(
        "walkSpeed", tr("The speed along the path, in metres a second"),
        {2, 0.01, MotionLibrary::leastSpeed, MotionLibrary::greatestSpeed, tr(" m/s")},
        [this] { return library().path.speed; },
        [this](double value) { return ops::SetWalkPath{library().path.points, value}; });
    speed->setPlaceholderText(tr("As the takes"));
    addRow(tr("Speed"), row({speed, smooth}), usesPath);

    QComboBox* method =
        enumBox(tr("Matching may jump to any frame, as a game would. The graph keeps to its transitions."),
                {tr("Motion matching"), tr("Motion graph")}, method_, [this] { showGoal(); });
    method->setObjectName("walkMethod");
    addRow(tr("Method"), method, followsPath);
    addRow(tr("Horizon"),
           makeNumber(
               "walkHorizon", tr("How far ahead each choice is tried out, in seconds. 0 is plain motion matching."),
               {1, 0.02, 0, MotionLibrary::longestHorizon, tr(" s")}, [this] { return library().horizon; },
               [](double value) { return ops::TuneMotionLibrary{.horizon = value}; }),
           [this] { return goal_ == Goal::Path && method_ == ops::WalkMethod::Matching; });

    auto* radius =
        new NumberField(tr("How near to a point counts as visiting it, in metres"), {2, 0.005, 0.01, 1e3, tr(" m")});
    radius->setValue(radius_);
    connect(radius, &NumberField::committed, this, [this](double value) { radius_ = value; });
    addRow(tr("Within"), radius, [this] { return goal_ == Goal::Places; });
    return holder;
}

QWidget* GeneratePanel::makeTuningForm() {
    const auto weight = [](std::string_view field, const QString& label, const char* name) {
        return FieldForm::Row{
            field,
            tr("%1: how much they count in a match. The future makes for control, and the rest for smoothness.")
                .arg(label),
            {2, 0.01},
            label,
            name};
    };
    auto* form = new FieldForm(
        *session_, ops::TuneMotionLibrary(),
        {{"steering",
          tr("How fast the character may be turned beyond what the takes do, in degrees a second. 0 shows what the takes can do alone."),
          {.decimals = 0, .perPixel = 0.25, .suffix = tr("°/s")},
          tr("Steering"),
          "walkSteering"},
         weight("foot-positions", tr("Foot positions"), "footPositions"),
         weight("foot-velocities", tr("Foot velocities"), "footVelocities"),
         weight("hip-velocity", tr("Hip velocities"), "hipVelocity"),
         weight("future-positions", tr("Future positions"), "futurePositions"),
         weight("future-headings", tr("Future headings"), "futureHeadings")},
        [this] {
            const synthesis::FeatureWeights& now = library().weights;
            return FieldForm::Subject{ops::TuneMotionLibrary(),
                                      ops::TuneMotionLibrary{{},
                                                             {},
                                                             {},
                                                             library().steering / radiansPerDegree,
                                                             now.footPositions,
                                                             now.footVelocities,
                                                             now.hipVelocity,
                                                             now.futurePositions,
                                                             now.futureHeadings}};
        });
    form->insert(1, {}, headingLabel(tr("Matching weights")));
    return form;
}

void GeneratePanel::showGoal() {
    for (const auto& [control, shows] : rows_)
        form_->setRowVisible(control, shows());
    poses_->setTimed(goal_ == Goal::TimedPoses);
    actions_->refresh();
}

QString GeneratePanel::whyNotGenerate() const {
    if (library().clips.empty())
        return tr("Choose the library's clips first.");
    if (goal_ == Goal::Path || goal_ == Goal::Places)
        return library().path.points.size() < 2 ? tr("Draw a path on the floor first.") : QString();
    return library().poses.size() < 2 ? tr("Add at least two poses first.") : QString();
}

Operation GeneratePanel::generation() const {
    if (goal_ == Goal::Path)
        return ops::WalkPath{method_, tr("Path").toStdString()};
    if (goal_ == Goal::Places)
        return ops::WalkPlaces{radius_, tr("Places").toStdString()};
    return ops::WalkPoses{goal_ == Goal::TimedPoses, tr("Poses").toStdString()};
}

} // namespace sinew
