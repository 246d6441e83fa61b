#include "app/features/synthesis/cycle_panel.h"

#include "app/actions/action_ids.h"
#include "app/actions/field_form.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace sinew {
namespace {

constexpr double sliderStepsToAUnit = 100;

Field fieldNamed(ops::AddCycle& cycle, std::string_view name) {
    const Fields fields = cycle.fields();
    return *std::ranges::find(fields, name, &Field::name);
}

} // namespace

CyclePanel::CyclePanel(Session& session, const ActionRegistry& actions)
    : session_(&session), actions_(&actions), form_(formLayout(this)), hint_(hintLabel()) {
    QComboBox* kind = enumBox(tr("The kind of cycle that is added next"),
                              labelsOf(std::get<Choice>(fieldNamed(settings_, "kind").member).options), settings_.kind);
    kind->setObjectName("cycleKind");
    form_->addRow(
        row({kind, primary(pushButton(tr("Add Cycle"), tr("Adds a loop made from the character's parts, and plays it."),
                                      [this] { addCycle(); }))}));
    findChild<QPushButton*>()->setObjectName("addCycle");
    addSlider({"speed", tr("Speed"), tr("Times the speed that suits its legs")});
    addSlider({"stride", tr("Stride"), tr("At the same speed, a longer stride is a slower beat.")});
    addSlider({"bounce", tr("Bounce"), tr("How far the body rises and falls")});
    addSlider({"sway", tr("Sway"), tr("How far the hips, the shoulders and the tail swing")});
    addSlider({"lean", tr("Lean"), tr("Forwards, in degrees")});
    addSlider({"weight", tr("Weight"), tr("A heavy body sinks deeper, keeps its feet down longer and lags more.")});
    addSlider({"arm-swing", tr("Arm swing"), tr("How far arms, wings and fins swing")});
    form_->addRow(hint_);
    connect(this, &CyclePanel::settingsReplaced, kind,
            [this, kind] { kind->setCurrentIndex(static_cast<int>(settings_.kind)); });
    for (const auto signal : {&Session::stepChanged, &Session::modeChanged})
        connect(session_, signal, this, &CyclePanel::refresh);
    connect(session_, &Session::documentReplaced, this, [this] { made_.clear(); });
    refresh();
}

void CyclePanel::addSlider(const Slider& slider) {
    const Field field = fieldNamed(settings_, slider.field);
    double* value = std::get<double*>(field.member);
    const bool isAngle = field.unit == Unit::Degrees;
    const double steps = isAngle ? 1 : sliderStepsToAUnit;
    auto* control = new QSlider(Qt::Horizontal);
    control->setObjectName("cycle." + QString::fromUtf8(slider.field));
    control->setAccessibleName(slider.label);
    control->setToolTip(slider.tip);
    control->setRange(static_cast<int>(field.range.least * steps), static_cast<int>(field.range.most * steps));
    control->setFocusPolicy(Qt::TabFocus);
    QLabel* figure = plainLabel();
    figure->setFixedWidth(fontMetrics().horizontalAdvance("-0.00"));
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const auto show = [=, this] {
        const QSignalBlocker quiet(control);
        control->setValue(static_cast<int>(std::lround(*value * steps)));
        figure->setText(locale().toString(*value, 'f', isAngle ? 0 : 2) + (isAngle ? "°" : ""));
    };
    show();
    connect(this, &CyclePanel::settingsReplaced, control, show);
    connect(control, &QSlider::valueChanged, this, [=, this](int position) {
        *value = position / steps;
        show();
        change(!control->isSliderDown());
    });
    connect(control, &QSlider::sliderReleased, this, [this] { change(true); });
    form_->addRow(formLabel(slider.label), row({control, figure}));
}

std::optional<ops::AddCycle> CyclePanel::shownCycle() const {
    const Clip* clip = session_->committed().findClip(session_->clipId());
    const auto found = std::ranges::find_if(made_, [&](const auto& each) {
        return clip != nullptr && each.first->id == clip->id && each.first->tracks == clip->tracks &&
               each.first->events == clip->events && clip->layers.empty();
    });
    return found == made_.end() ? std::nullopt : std::optional(found->second);
}

void CyclePanel::addCycle(std::optional<CycleKind> kind) {
    if (kind)
        settings_ = {*kind};
    settings_.replace = {};
    settings_.character = {};
    const ops::AddCycle wanted = settings_;
    if (session_->workspace() != Workspace::Animate)
        session_->setWorkspace(Workspace::Motion);
    if (!session_->perform(wanted))
        return;
    settings_ = wanted;
    settings_.character = session_->character().id;
    remember();
    if (QAction* play = (*actions_)[ids::timePlay]; !play->data().toBool())
        play->trigger();
}

void CyclePanel::change(bool isFinal) {
    const std::optional<ops::AddCycle> shown = shownCycle();
    if (!shown)
        return;
    ops::AddCycle wanted = settings_;
    wanted.kind = shown->kind;
    wanted.replace = session_->clipId();
    wanted.character = session_->committed().characters.size() > 1 ? shown->character : CharacterRef();
    if (!isFinal) {
        session_->preview(wanted);
    } else if (session_->perform(wanted)) {
        settings_ = wanted;
        settings_.character = shown->character;
        remember();
    }
}

void CyclePanel::remember() {
    for (const Shared<Clip>& clip : session_->committed().clips)
        if (clip->id == session_->clipId())
            made_.emplace(made_.begin(), clip, settings_);
    refresh();
}

void CyclePanel::refresh() {
    const std::optional<ops::AddCycle> shown = shownCycle();
    hint_->setText(shown ? tr("The sliders change this clip as it plays, until you edit its keys.")
                         : tr("The sliders are for the next cycle that you add."));
    if (shown) {
        settings_ = *shown;
        emit settingsReplaced();
    }
}

} // namespace sinew
