#include "app/panels/transport.h"

#include "app/actions/action_ids.h"
#include "app/actions/live_edit.h"
#include "app/actions/preconditions.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/clips.h"

namespace sinew {
namespace {

NumberField* narrowField(const char* name, const QString& description, const NumberField::Style& style,
                         int width = 50) {
    auto* field = new NumberField(description, style);
    field->setObjectName(name);
    field->setFixedWidth(width);
    return field;
}

QLabel* caption(const QString& text) {
    QLabel* label = hintLabel(text);
    label->setWordWrap(false);
    label->setContentsMargins(6, 0, 0, 0);
    return label;
}

} // namespace

Transport::Transport(Session& session, ActionRegistry& actions) : session_(&session), playback_(session) {
    addActions(actions);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const ActionId id : {ids::timeStart, ids::timePreviousKey, ids::timePlay, ids::timeNextKey, ids::timeEnd})
        layout->addWidget(iconButton(actions[id]));
    layout->addSpacing(10);
    fields_ = makeFields(actions);
    layout->addWidget(fields_);
    connect(session_, &Session::changed, this, &Transport::showClip);
    showClip();
}

void Transport::addActions(ActionRegistry& actions) {
    const Precondition clip = Preconditions(*session_).clip();
    QAction* play = actions.add(
        {ids::timePlay, tr("Play or Pause"), {}, "Space", "play"},
        [this] {
            if (session_->workspace() == Workspace::Rig)
                session_->setWorkspace(Workspace::Animate);
            playback_.setPlaying(!playback_.playing());
        },
        clip);
    connect(&playback_, &Playback::playingChanged, play, [play](bool playing) {
        play->setIcon(theme::icon(playing ? "pause" : "play"));
        play->setData(playing);
    });
    actions.add(
        {ids::timeStart, tr("First Frame"), {}, "Shift+Left", "to-start"},
        [this] { session_->setTime(session_->clip()->start); }, clip);
    actions.add(
        {ids::timeEnd, tr("Last Frame"), {}, "Shift+Right", "to-end"},
        [this] { session_->setTime(session_->clip()->end); }, clip);
    actions.add({ids::timePrevious, tr("Previous Frame"), {}, "Left"}, [this] { playback_.stepFrames(-1); }, clip);
    actions.add({ids::timeNext, tr("Next Frame"), {}, "Right"}, [this] { playback_.stepFrames(1); }, clip);
    const QString whose = tr("Of the selection, or with none of any node.");
    actions.add(
        {ids::timePreviousKey, tr("Previous Key"), whose, "Ctrl+Left", "previous-key"},
        [this] { playback_.stepToKey(-1); }, clip);
    actions.add(
        {ids::timeNextKey, tr("Next Key"), whose, "Ctrl+Right", "next-key"}, [this] { playback_.stepToKey(1); }, clip);
}

QWidget* Transport::makeFields(const ActionRegistry& actions) {
    const NumberField::Style frames{0, 0.2};
    frame_ = narrowField("frame", tr("The current frame (Left and Right)"), frames);
    start_ = narrowField("start", tr("The clip's first frame"), frames);
    end_ = narrowField("end", tr("The clip's last frame"), frames);
    rate_ = narrowField("rate", tr("Frames a second. Keys keep their times in seconds."), {0, 0.1, 1, 1000}, 44);
    NumberField* speed = narrowField(
        "speed", tr("How fast it plays: 1 is real time, and below 0 is backwards. The clip does not change."),
        {2, 0.01, -16, 16, "×"}, 56);
    speed->setValue(1);
    const auto seconds = [this](const NumberField* field) {
        return field->value().value_or(0) / (session_->clip() ? session_->clip()->framesPerSecond : 1);
    };
    for (const auto signal : {&NumberField::dragged, &NumberField::committed})
        connect(frame_, signal, this, [this, seconds] { session_->setTime(seconds(frame_)); });
    const auto takeSpeed = [this, speed] { playback_.setSpeed(speed->value().value_or(1)); };
    for (const auto signal : {&NumberField::dragged, &NumberField::committed})
        connect(speed, signal, this, takeSpeed);
    connect(speed, &NumberField::cancelled, this, takeSpeed);
    editLive(start_, *session_,
             [this, seconds] { return ops::SetClip{.clip = session_->moment().clip, .start = seconds(start_)}; });
    editLive(end_, *session_,
             [this, seconds] { return ops::SetClip{.clip = session_->moment().clip, .end = seconds(end_)}; });
    editLive(rate_, *session_,
             [this] { return ops::SetClip{.clip = session_->moment().clip, .framesPerSecond = rate_->value()}; });
    return row({frame_, caption(tr("Range")), start_, end_, iconButton(actions[ids::clipRangeLoop]), caption(tr("FPS")),
                rate_, caption(tr("Speed")), speed},
               4);
}

void Transport::showClip() {
    const Clip* clip = session_->clip();
    const Clip blank;
    const Clip& shown = clip ? *clip : blank;
    fields_->setEnabled(clip != nullptr);
    frame_->setValue(std::round(session_->time() * shown.framesPerSecond));
    start_->setValue(shown.start * shown.framesPerSecond);
    end_->setValue(shown.end * shown.framesPerSecond);
    rate_->setValue(shown.framesPerSecond);
}

} // namespace sinew
