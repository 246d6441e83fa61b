#include "app/features/shapes/driver_panel.h"

#include "app/actions/live_edit.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/widgets/vector_field.h"
#include "core/edit/driver_edit.h"
#include "core/ik/control_rig.h"
#include "core/ops/shapes/drivers.h"

#include <QAction>
#include <QListWidget>
#include <QVBoxLayout>

namespace sinew {
namespace {

std::optional<Vec3> axisRead(const DriverInput& input) {
    if (const auto* angle = std::get_if<AngleInput>(&input))
        return angle->swingAxis.value_or(angle->bone);
    const auto* position = std::get_if<PositionInput>(&input);
    return position ? std::optional(position->axis) : std::nullopt;
}

QWidget* labelledRow(const QString& text, QWidget* control) {
    QLabel* label = plainLabel(text);
    label->setMinimumWidth(56);
    return row({label, control});
}

} // namespace

DriverPanel::DriverPanel(Session& session, ShapeChoice& choice, QAction* add)
    : session_(&session), list_(new QListWidget),
      emptyHint_(hintLabel(tr(
          "A driver makes a joint's angle, a pose, a control or other shapes move a shape or a joint. Pose what it should read, then add one."))),
      mirror_(new QAction(theme::icon("mirror"), translated(ops::MirrorDriver::info().title), this)),
      remove_(new QAction(theme::icon("remove"), translated(ops::RemoveDriver::info().title), this)),
      plot_(new DriverPlot([this](DriverPlot::Edit edit) { takePlotEdit(edit); })),
      input_(new NumberField(tr("What is read at the chosen point: degrees, metres or an amount"), {})),
      output_(
          new NumberField(tr("What the driver adds there: an amount, degrees, metres or a share of the scale"), {})),
      axis_(new VectorField(tr("The axis that is read, in the node's own axes"), {2})),
      direction_(new VectorField(tr("Along or about what the joint is driven, in its own axes"), {2})),
      muted_(checkBox(tr("Muted"), tr("A muted driver adds nothing."), false,
                      [this](bool on) { session_->perform(ops::SetDriver{.driver = chosen(), .muted = on}); })),
      extends_(checkBox(tr("Extend"), tr("Goes on beyond the curve's ends, rather than holding them."), false,
                        [this](bool on) { session_->perform(ops::SetDriver{.driver = chosen(), .extends = on}); })),
      axisRow_(labelledRow(tr("Reads"), axis_)), directionRow_(labelledRow(tr("Drives"), direction_)),
      settings_(makeSettings()) {
    list_->setObjectName("drivers");
    list_->setAccessibleName(tr("Drivers"));
    list_->setToolTip(tr("What each driver reads, and what it drives"));
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list_->setMinimumHeight(70);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(row({textButton(add), nullptr, iconButton(mirror_), iconButton(remove_)}, 2));
    layout->addWidget(emptyHint_, 1, Qt::AlignTop);
    layout->addWidget(list_, 1);
    layout->addWidget(settings_);

    connect(mirror_, &QAction::triggered, this, [this] { session_->perform(ops::MirrorDriver{chosen()}); });
    connect(remove_, &QAction::triggered, this, [this] { session_->perform(ops::RemoveDriver{chosen()}); });
    connect(list_, &QListWidget::currentRowChanged, this, &DriverPanel::refresh);
    connect(&session, &Session::changed, this, &DriverPanel::refresh);
    choice.whenChanged(this, [this, &choice] { chooseDriverOf(choice.active()); });
}

QWidget* DriverPanel::makeSettings() {
    input_->setObjectName("driverInput");
    output_->setObjectName("driverOutput");
    for (NumberField* field : {input_, output_})
        editLive(field, *session_, [this, isInput = field == input_] {
            const DriverUnits units = unitsOf(session_->committed().controlRig->drivers.at(chosen()));
            const Key key = plot_->points()[plot_->chosen()];
            plot_->placeChosen(isInput ? input_->value().value_or(0) / units.input : key.time,
                               isInput ? key.value : output_->value().value_or(0) / units.output);
            return curveEdit();
        });
    editLive(axis_, *session_, [this] { return ops::SetDriver{.driver = chosen(), .axis = axis_->value()}; });
    editLive(direction_, *session_,
             [this] { return ops::SetDriver{.driver = chosen(), .direction = direction_->value()}; });
    return column({plot_, labelledRow(tr("Point"), row({input_, plainLabel(QStringLiteral("→")), output_})), axisRow_,
                   directionRow_, row({extends_, muted_, nullptr}, 12)});
}

int DriverPanel::chosen() const {
    const int place = list_->currentRow();
    return place < 0 || place >= std::ssize(listed_) ? -1 : listed_[place].first;
}

Operation DriverPanel::curveEdit() const {
    const DriverUnits units = unitsOf(session_->committed().controlRig->drivers.at(chosen()));
    ops::SetDriver edit{chosen()};
    for (const Key& key : plot_->points()) {
        edit.inputs.push_back(key.time * units.input);
        edit.outputs.push_back(key.value * units.output);
        edit.inSlopes.push_back(key.inSlope * units.output / units.input);
        edit.outSlopes.push_back(key.outSlope * units.output / units.input);
    }
    return edit;
}

void DriverPanel::takePlotEdit(DriverPlot::Edit edit) {
    if (chosen() < 0)
        return;
    switch (edit) {
    case DriverPlot::Edit::Chosen: refresh(); break;
    case DriverPlot::Edit::Dragged: session_->preview(curveEdit()); break;
    case DriverPlot::Edit::Committed: session_->perform(curveEdit()); break;
    case DriverPlot::Edit::Cancelled: session_->endPreview(); break;
    }
}

void DriverPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DriverPanel::chooseDriverOf(const std::string& shape) {
    refreshList();
    for (int place = 0; place < std::ssize(listed_); ++place) {
        const auto* driven =
            std::get_if<ShapeRef>(&session_->committed().controlRig->drivers[listed_[place].first].output);
        if (driven != nullptr && driven->name == shape) {
            list_->setCurrentRow(place);
            return;
        }
    }
}

void DriverPanel::refreshList() {
    const Document& document = session_->committed();
    std::vector<std::pair<int, QString>> listed;
    for (int place = 0; place < std::ssize(document.controlRig->drivers); ++place)
        if (const Driver& driver = document.controlRig->drivers[place];
            document.node(driver.subject()).character == session_->character().id)
            listed.emplace_back(place, translated(describe(document, driver.input)) + " → " +
                                           translated(describe(document, driver.output)));
    if (listed == listed_)
        return;
    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(listed.size());
    // The first of those that were added, or else the same place.
    const int current = std::min(count > list_->count() ? list_->count() : list_->currentRow(), count - 1);
    listed_ = std::move(listed);
    list_->clear();
    for (const auto& [place, text] : listed_)
        (new QListWidgetItem(text, list_))->setToolTip(plainToolTip(text));
    list_->setCurrentRow(current);
}

void DriverPanel::refresh() {
    if (!isVisible())
        return;
    refreshList();
    const Document& document = session_->document();
    const bool hasOne = chosen() >= 0 && chosen() < std::ssize(document.controlRig->drivers);
    emptyHint_->setVisible(listed_.empty());
    list_->setVisible(!listed_.empty());
    settings_->setVisible(hasOne);
    mirror_->setEnabled(hasOne);
    remove_->setEnabled(hasOne);
    if (!hasOne)
        return;

    const Driver& driver = document.controlRig->drivers[chosen()];
    const DriverUnits units = unitsOf(driver);
    plot_->setCurve(driver.curve, ops::readingAt(document, session_->scene().frame(), driver.input));
    const Key& point = plot_->points()[plot_->chosen()];
    input_->setPrecision(units.input == 1 ? 3 : 1, units.input == 1 ? 0.002 : 0.5);
    output_->setPrecision(units.output == 1 ? 3 : 1, units.output == 1 ? 0.002 : 0.5);
    input_->setValue(point.time * units.input);
    output_->setValue(point.value * units.output);
    const auto axis = axisRead(driver.input);
    const auto* joint = std::get_if<JointOutput>(&driver.output);
    axisRow_->setVisible(axis.has_value());
    axis_->setValue(axis.value_or(Vec3::Zero()));
    directionRow_->setVisible(joint != nullptr);
    direction_->setValue(joint ? joint->direction : Vec3::Zero());
    muted_->setChecked(driver.muted);
    extends_->setChecked(driver.curve.beyond().after == Extrapolation::Linear);
}

} // namespace sinew
