#include "app/features/rig/part_bar.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "core/ops/rig/body_plan.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace sinew {
namespace {

using autorig::PartType;

/// The first item stands in the spine's place, since there is never a second spine.
QStringList typeTitles(const QString& first) {
    QStringList titles{first};
    for (std::size_t index = 1; index < autorig::partTypeNames.size(); ++index)
        titles.append(translated(titleOf(static_cast<PartType>(index))));
    return titles;
}

} // namespace

PartBar::PartBar(QWidget& viewport, const QWidget& options)
    : QFrame(&viewport),
      adding_(comboBox(tr("Choose a part, and click the limb that it is to fill."), typeTitles(tr("Add a part…")), 0,
                       [this](int index) {
                           emit addingChosen(index > 0 ? std::optional(static_cast<PartType>(index)) : std::nullopt);
                       })),
      type_(comboBox(tr("What the selected part is"), typeTitles(translated(titleOf(PartType::Spine))), 0,
                     [this](int index) { emit changeWanted({.type = static_cast<PartType>(index)}); })),
      stance_(
          comboBox(tr("How the leg stands: on its sole, on its toes, or out to the side"),
                   {translated(titleOf(autorig::Stance::Plantigrade)),
                    translated(titleOf(autorig::Stance::Digitigrade)), translated(titleOf(autorig::Stance::Sprawled))},
                   0, [this](int index) { emit changeWanted({.stance = static_cast<autorig::Stance>(index)}); })),
      joints_(makeCount("partJoints", tr("Joints"), tr("The number of joints in the selected part"),
                        autorig::mostJointsInPart, [](int count) { return Change{.joints = std::max(count, 1)}; })),
      fingers_(makeCount("partFingers", tr("Fingers"), translated(Message::tr("Fingers on each hand, with the thumb")),
                         5, [](int count) { return Change{.fingers = count}; })),
      twist_(makeCount("partTwist", tr("Twist"), translated(Message::tr("Twist joints along each long bone of a limb")),
                       ops::mostTwistJoints, [](int count) { return Change{.twist = count}; })),
      remove_(pushButton(tr("Remove"), tr("Removes the selected part (Delete)."), [this] { emit removalWanted(); })) {
    adding_->setObjectName("addPart");
    type_->setObjectName("partType");
    stance_->setObjectName("partStance");
    stance_->setPlaceholderText(tr("Stance"));
    remove_->setObjectName("removePart");
    setProperty("role", "notice");
    setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{adding_, type_, stance_, joints_.holder, fingers_.holder,
                                                           twist_.holder, remove_})
        layout->addWidget(widget);
    constexpr QPoint underTheViewsName(8, 30);
    move(underTheViewsName);
    connect(&options, &QObject::destroyed, this, &QObject::deleteLater);
    // Enter, Esc and Delete are for the tool.
    const auto giveBackKeys = [&viewport] { viewport.setFocus(); };
    connect(this, &PartBar::addingChosen, &viewport, giveBackKeys);
    connect(this, &PartBar::removalWanted, &viewport, giveBackKeys);
    for (const QComboBox* box : {type_, stance_})
        connect(box, &QComboBox::activated, &viewport, giveBackKeys);
}

PartBar::Count PartBar::makeCount(const char* name, const QString& label, const QString& tip, int most,
                                  const std::function<Change(int)>& change) {
    auto* field = new NumberField(tip, {0, 0.05, 0, static_cast<double>(most)});
    field->setObjectName(name);
    field->setFixedWidth(44);
    connect(field, &NumberField::committed, this,
            [this, change](double value) { emit changeWanted(change(static_cast<int>(value))); });
    return {field, row({plainLabel(label), nullptr, field}, 4)};
}

void PartBar::display(const std::optional<Selection>& selection, std::optional<PartType> adding, bool hasParts) {
    const Selection shown = selection.value_or(Selection());
    adding_->setCurrentIndex(static_cast<int>(adding.value_or(PartType::Spine)));
    type_->setCurrentIndex(static_cast<int>(shown.type));
    stance_->setCurrentIndex(shown.stance ? static_cast<int>(*shown.stance) : -1);
    joints_.field->setValue(shown.joints);
    fingers_.field->setValue(shown.fingers);
    twist_.field->setValue(shown.twist);

    type_->setVisible(selection.has_value());
    type_->setEnabled(shown.type != PartType::Spine);
    joints_.holder->setVisible(selection && allowedJoints(shown.type, 2) > 1);
    stance_->setVisible(shown.type == PartType::Leg);
    fingers_.holder->setVisible(shown.type == PartType::Arm);
    twist_.holder->setVisible(isLimb(kindOf(shown.type)));
    remove_->setVisible(shown.type != PartType::Spine);
    setVisible(hasParts);
}

} // namespace sinew
