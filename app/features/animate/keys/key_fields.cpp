#include "app/features/animate/keys/key_fields.h"

#include "app/actions/live_edit.h"
#include "app/features/animate/action_ids.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "core/ops/keying/key_table.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/shaping.h"

namespace sinew {
namespace {

template <class Control>
Control* named(const char* name, Control* control) {
    control->setObjectName(name);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return control;
}

/// Each with its channel.
std::vector<KeyRef> everyKey(const KeySelection& selection) {
    std::vector<KeyRef> keys;
    keys.reserve(selection.count());
    for (const auto& [node, chosen] : selection.choice())
        for (const auto& [channel, times] : chosen)
            for (const double time : times)
                keys.push_back({node, time, channel});
    return keys;
}

} // namespace

KeyFields::KeyFields(KeyContext& context)
    : context_(&context),
      shape_(named("shape", comboBox(tr("The selected keys' tangents"), KeyContext::shapeNames(), -1,
                                     [this](int index) {
                                         context_->session().perform(
                                             ops::SetTangents{context_->clip().id, context_->selectedReferences(),
                                                              static_cast<ops::KeyShape>(index)});
                                     }))),
      ease_(named("ease", comboBox(tr("Shapes the spans between the selected keys, or the one after a lone key"),
                                   KeyContext::easeNames(), -1,
                                   [this](int index) {
                                       context_->session().perform(ops::EaseKeys{context_->clip().id,
                                                                                 context_->selectedReferences(),
                                                                                 static_cast<ops::Ease>(index)});
                                       ease_->setCurrentIndex(-1);
                                   }))),
      form_(named(
          "form",
          comboBox(tr("How the rotation gets from key to key"), {tr("Euler curves"), tr("Slerp")}, -1,
                   [this](int index) {
                       context_->actions()[index == 0 ? ids::keysRotationEuler : ids::keysRotationSlerp]->trigger();
                   }))) {
    shape_->setPlaceholderText(tr("Select keys"));
    ease_->setPlaceholderText(tr("Choose a preset"));
    form_->setPlaceholderText(tr("Cubic quaternions"));
    QPushButton* filter = textButton(context.actions()[ids::keysRotationFilter]);

    QFormLayout* form = formLayout(this);
    form->setContentsMargins(10, 4, 8, 4);
    form->setVerticalSpacing(4);
    for (const auto& [label, control] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Key"), makeNumbers()},
                                                             {tr("Tangents"), shape_},
                                                             {tr("Slopes"), makeSlopes()},
                                                             {tr("Ease"), ease_},
                                                             {tr("Beyond"), makeExtrapolation()},
                                                             {tr("Rotation"), form_},
                                                             {QString(), filter}}) {
        QLabel* caption = hintLabel(label);
        caption->setWordWrap(false);
        form->addRow(caption, control);
    }
    connect(context_, &KeyContext::contentChanged, this, &KeyFields::refresh);
    connect(context_, &KeyContext::selectionChanged, this, &KeyFields::refresh);
}

QWidget* KeyFields::makeNumbers() {
    Session& session = context_->session();
    frame_ = named("keyFrame",
                   new NumberField(tr("The frame of the first selected key. The others move with it."), {1, 0.1}));
    value_ = named(
        "value",
        new NumberField(tr("The selected keys' value, in degrees for a rotation and metres for an offset"), {3, 0.05}));
    frame_->setPlaceholderText(tr("Frame"));
    value_->setPlaceholderText(tr("Value"));
    const auto moveTo = [this](double frame) {
        const KeySelection& keys = context_->selection();
        return ops::MoveKeys{context_->clip().id, context_->selectedReferences(),
                             keys.empty() ? 0 : frame / context_->clip().framesPerSecond - keys.extent().start};
    };
    connect(frame_, &NumberField::dragged, this,
            [this, moveTo](double frame) { context_->session().preview(moveTo(frame)); });
    connect(frame_, &NumberField::cancelled, &session, &Session::endPreview);
    connect(frame_, &NumberField::committed, this, [this, moveTo](double frame) {
        const ops::MoveKeys move = moveTo(frame);
        context_->performMoving(move, [&](double time) { return time + move.later; });
    });
    editLive(value_, session, [this] {
        return ops::SetKeys{context_->clip().id, everyKey(context_->selection()), {value_->value().value_or(0)}};
    });
    return row({frame_, value_}, 4);
}

QWidget* KeyFields::makeSlopes() {
    slopes_ = {
        named("slopeIn", new NumberField(tr("The slope into the selected keys, in their unit per second"), {2, 0.5})),
        named("slope", new NumberField(tr("The slope out of the selected keys, in their unit per second"), {2, 0.5}))};
    slopes_[0]->setPlaceholderText(tr("In"));
    slopes_[1]->setPlaceholderText(tr("Out"));
    for (NumberField* field : slopes_)
        editLive(field, context_->session(), [this, field] {
            const bool broken = shape_->currentIndex() == static_cast<int>(ops::KeyShape::Broken);
            ops::SetTangents change{context_->clip().id, context_->selectedReferences(),
                                    broken ? ops::KeyShape::Broken : ops::KeyShape::Aligned};
            (field == slopes_[0] ? change.inSlope : change.outSlope) = field->value();
            return change;
        });
    return row({slopes_[0], slopes_[1]}, 4);
}

QWidget* KeyFields::makeExtrapolation() {
    const auto make = [this](const char* name, const QString& tip,
                             std::optional<Extrapolation> ops::SetExtrapolation::* side) {
        return named(name,
                     comboBox(tip, {tr("Hold"), tr("Linear"), tr("Cycle"), tr("Onward")}, -1, [this, side](int index) {
                         ops::SetExtrapolation change{context_->clip().id, context_->selectedReferences()};
                         if (change.keys.empty())
                             change.nodes = context_->subjects();
                         change.*side = static_cast<Extrapolation>(index);
                         context_->session().perform(change);
                         refresh();
                     }));
    };
    const QString onward = tr("Onward cycles from where the last cycle ended.");
    beyond_ = {
        make("before", tr("What the curves do before their first key. %1").arg(onward), &ops::SetExtrapolation::before),
        make("after", tr("What the curves do after their last key. %1").arg(onward), &ops::SetExtrapolation::after)};
    return row({beyond_[0], beyond_[1]}, 4);
}

void KeyFields::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<ShownCurve> KeyFields::firstCurve() const {
    const KeySelection& keys = context_->selection();
    for (const auto& [node, chosen] : keys.choice())
        for (const auto& [channel, times] : chosen)
            if (times.front() <= keys.extent().start + keyTimeTolerance)
                return context_->curve(node, channel);
    const Node* active = context_->session().activeNode();
    const NodeTrack* track = active ? context_->clip().track(active->id) : nullptr;
    if (track == nullptr || track->empty())
        return std::nullopt;
    return context_->curve(active->id, channelsWithKeys(*track).front());
}

void KeyFields::refresh() {
    if (!isVisible())
        return;
    const KeySelection& keys = context_->selection();
    const auto curve = firstCurve();
    for (QWidget* control : std::initializer_list<QWidget*>{frame_, value_, slopes_[0], slopes_[1], shape_, ease_})
        control->setEnabled(!keys.empty());
    if (keys.empty()) {
        for (NumberField* field : {frame_, value_, slopes_[0], slopes_[1]})
            field->setValue({});
        shape_->setCurrentIndex(-1);
    }
    const NodeTrack* track = curve ? context_->clip().track(curve->node) : nullptr;
    const QuaternionTrack* turn = track ? quaternionsOf(*track) : nullptr;
    const int quaternionForm = turn != nullptr && turn->interpolation == Interpolation::Cubic ? -1 : 1;
    form_->setEnabled(track != nullptr && hasKeys(track->turn));
    form_->setCurrentIndex(turn ? quaternionForm : 0);
    const Extrapolations beyond = curve ? curve->curve->beyond() : Extrapolations();
    beyond_[0]->setCurrentIndex(static_cast<int>(beyond.before));
    beyond_[1]->setCurrentIndex(static_cast<int>(beyond.after));
    for (QComboBox* box : beyond_)
        box->setEnabled(curve.has_value());
    if (curve && !keys.empty())
        if (const auto index = curve->curve->find(keys.extent().start))
            showKey(*curve, *index);
}

void KeyFields::showKey(const ShownCurve& curve, std::size_t index) {
    const std::span<const Key> keys = curve.curve->keys();
    const Key& key = keys[index];
    const double factor = curve.channel.displayFactor();
    frame_->setValue(key.time * context_->clip().framesPerSecond);
    value_->setValue(factor * key.value);
    slopes_[0]->setValue(factor * (index > 0 ? curve.curve->span(index - 1).m1 : key.inSlope));
    slopes_[1]->setValue(factor * (index + 1 < keys.size() ? curve.curve->span(index).m0 : key.outSlope));
    shape_->setCurrentIndex(static_cast<int>(ops::shapeOf(key)));
}

} // namespace sinew
