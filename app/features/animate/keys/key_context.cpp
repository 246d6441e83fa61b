#include "app/features/animate/keys/key_context.h"

#include "app/actions/field_form.h"
#include "app/features/animate/action_ids.h"
#include "app/session/text.h"
#include "core/io/key_text.h"
#include "core/ops/keying/arranging.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/shaping.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sinew {
namespace {

/// Those of the operation's one choice.
QStringList optionLabels(Operation operation) {
    QStringList labels;
    for (const Field& field : operation.fields())
        if (const auto* choice = std::get_if<Choice>(&field.member))
            labels << labelsOf(choice->options);
    return labels;
}

} // namespace

KeyContext::KeyContext(Session& session, ActionRegistry& actions, QObject* parent)
    : QObject(parent), session_(&session), actions_(&actions) {
    connect(session_, &Session::documentReplaced, this, [this] {
        select({});
        setOption(&KeyOptions::onlySelected, false);
        actions_->refresh(ids::timeViewOnlySelected);
    });
    connect(session_, &Session::modeChanged, this, [this] {
        curves_.keepOnly(clip());
        select(selectedIn_ == clip().id ? selection_ : KeySelection());
    });
    for (const auto signal : {&Session::documentChanged, &Session::modeChanged, &Session::selectionChanged})
        connect(session_, signal, this, &KeyContext::contentChanged);
    addClipboardActions();
    addEditingActions();
    addOptionActions();
}

const Clip& KeyContext::clip() const {
    static const Clip none;
    const Clip* keyed = session_->keyedClip();
    return keyed ? *keyed : none;
}

std::vector<NodeId> KeyContext::listedNodes() const {
    const Clip& shown = clip();
    const std::set<NodeId> selected(session_->selection().begin(), session_->selection().end());
    std::vector<NodeId> nodes;
    for (const Node& node : shown.id ? session_->scene().hierarchy().nodes() : std::span<const Node>())
        if (selected.contains(node.id) || (!options_.onlySelected && shown.track(node.id) != nullptr))
            nodes.push_back(node.id);
    return nodes;
}

std::optional<ShownCurve> KeyContext::curve(NodeId node, TrackChannel channel) {
    return curves_.find(session_->document(), clip(), node, channel);
}

void KeyContext::select(const KeySelection& keys) {
    const bool wasEmpty = selection_.empty();
    selection_ = keys.foundIn(clip());
    selectedIn_ = clip().id;
    if (wasEmpty != selection_.empty())
        actions_->refresh();
    emit selectionChanged();
}

std::vector<KeyRef> KeyContext::selectedReferences() const {
    const Clip* committed = session_->committed().findClip(clip().id);
    return committed ? selection_.references(*committed) : std::vector<KeyRef>();
}

std::vector<NodeRef> KeyContext::subjects() const {
    std::vector<NodeRef> nodes;
    nodes.reserve(selection_.choice().size());
    for (const auto& [node, chosen] : selection_.choice())
        nodes.emplace_back(node);
    return nodes.empty() ? session_->selectionRefs() : nodes;
}

void KeyContext::performMoving(const Operation& operation, const std::function<double(double)>& newTime) {
    const KeySelection before = selection_;
    select(session_->perform(operation) ? before.moved(newTime) : before);
}

void KeyContext::setOption(bool KeyOptions::* option, bool on) {
    options_.*option = on;
    emit contentChanged();
}

QStringList KeyContext::shapeNames() {
    return optionLabels(ops::SetTangents());
}

QStringList KeyContext::easeNames() {
    return optionLabels(ops::EaseKeys());
}

Precondition KeyContext::needsClip() const {
    return [this] {
        if (session_->workspace() != Workspace::Animate)
            return tr("Go to the Animate workspace first.");
        return clip().id ? QString() : tr("Choose or add a clip first.");
    };
}

Precondition KeyContext::needsKeys() const {
    return [this] {
        return selection_.empty() ? tr("Select keys in the dope sheet or the curves first.") : needsClip()();
    };
}

void KeyContext::paste(bool mirrored, std::vector<NodeRef> onto) {
    ops::PasteKeys change{clip().id, QGuiApplication::clipboard()->text().toStdString(),
                          session_->snapped(session_->time()), mirrored, std::move(onto)};
    if (session_->committed().characters.size() > 1)
        change.character = session_->character().id;
    if (session_->perform(change))
        select(change.pasted(session_->committed()));
}

void KeyContext::addClipboardActions() {
    const auto copy = [this] {
        std::string text;
        const auto failure =
            failureOf([&] { text = ops::copiedKeys(session_->committed(), clip().id, selectedReferences()); });
        if (failure)
            session_->log().add(Severity::Failure, *failure);
        else
            QGuiApplication::clipboard()->setText(toQString(text));
        return !failure;
    };
    const auto remove = [this] { session_->perform(ops::DeleteKeys{clip().id, selectedReferences()}); };
    const auto local = [](const char* keys) {
        return tr("%1 in the dope sheet or the curves.").arg(QKeySequence(keys).toString(QKeySequence::NativeText));
    };
    actions_->add({ids::keysEditCopy, tr("Copy Keys"), local("Ctrl+C")}, copy, needsKeys());
    actions_->add(
        {ids::keysEditCut, tr("Cut Keys"), local("Ctrl+X")},
        [copy, remove] {
            if (copy())
                remove();
        },
        needsKeys());
    actions_->add(
        {ids::keysEditPaste, tr("Paste Keys"), tr("From the current frame on. %1").arg(local("Ctrl+V"))},
        [this] { paste(false, {}); }, needsClip());
    actions_->add(
        {ids::keysEditPasteMirrored, tr("Paste Keys Mirrored"),
         tr("Onto the other side. %1").arg(local("Ctrl+Shift+V"))},
        [this] { paste(true, {}); }, needsClip());
    actions_->add(
        {ids::keysEditPasteOnto, tr("Paste Keys onto Selection"),
         tr("Gives one node's copied keys to each selected node.")},
        [this] { paste(false, session_->selectionRefs()); },
        [this] { return session_->selection().empty() ? tr("Select something first.") : needsClip()(); });
    actions_->add({ids::keysEditDelete, tr("Delete Keys"), local("Del")}, remove, needsKeys());
}

void KeyContext::addEditingActions() {
    actions_->add(
        {ids::keysTimeSnap, tr("Snap Keys to Frames"), translated(ops::SnapKeys::info().summary)},
        [this] {
            performMoving(ops::SnapKeys{clip().id, selectedReferences()},
                          [this](double time) { return session_->snapped(time); });
        },
        needsKeys());
    actions_->add(
        {ids::keysTimeReverse, tr("Reverse Keys"), tr("Makes the selected keys play backwards.")},
        [this] {
            const double sum = selection_.extent().start + selection_.extent().end;
            performMoving(ops::ScaleKeys{clip().id, selectedReferences(), sum / 2, -1},
                          [sum](double time) { return sum - time; });
        },
        needsKeys());
    for (int index = 0; const QString& name : shapeNames()) {
        const auto shape = static_cast<ops::KeyShape>(index);
        actions_->add(
            {ids::keysTangents.at(index++), tr("%1 Tangents").arg(name), tr("For the selected keys.")},
            [this, shape] { session_->perform(ops::SetTangents{clip().id, selectedReferences(), shape}); },
            needsKeys());
    }
    const QString which = tr("For the selection, or with none for every node.");
    const auto addRotation = [&](ActionId id, const QString& text, const QString& tip,
                                 const std::function<Operation()>& make) {
        actions_->add(
            {id, text, tip + ' ' + which}, [this, make] { session_->performInBackground(make()); }, needsClip());
    };
    addRotation(ids::keysRotationFilter, tr("Euler Filter"), translated(ops::EulerFilter::info().summary),
                [this] { return ops::EulerFilter{clip().id, subjects()}; });
    addRotation(ids::keysRotationEuler, tr("Rotation as Euler Curves"), tr("They play the same, and have tangents."),
                [this] { return ops::SetRotationForm{clip().id, subjects(), ops::RotationForm::Euler}; });
    addRotation(ids::keysRotationSlerp, tr("Rotation by Slerp"), tr("Turns from key to key on the shortest path."),
                [this] { return ops::SetRotationForm{clip().id, subjects(), ops::RotationForm::Slerp}; });
}

void KeyContext::addOptionActions() {
    const auto add = [this](const ActionSpec& spec, bool KeyOptions::* option) {
        actions_->addToggle(
            spec, [this, option] { return options_.*option; }, [this, option](bool on) { setOption(option, on); });
    };
    add({ids::timeViewOnlySelected,
         tr("List Only the Selection"),
         tr("In the dope sheet and the key table."),
         {},
         "filter"},
        &KeyOptions::onlySelected);
    add({ids::timeViewSnap, tr("Drag Keys by Whole Frames"), tr("Ctrl does the opposite during a drag."), {}, "snap"},
        &KeyOptions::snap);
    add({ids::keysViewNormalised,
         tr("Normalise Curves"),
         tr("Shows each curve from -1 to 1, whatever its unit."),
         {},
         "normalise"},
        &KeyOptions::normalised);
    add({ids::keysViewVelocity, tr("Show Velocity"), tr("Draws it dashed behind the curves."), {}, "velocity"},
        &KeyOptions::velocity);
    add({ids::keysViewAcceleration,
         tr("Show Acceleration"),
         tr("Draws it dotted behind the curves."),
         {},
         "acceleration"},
        &KeyOptions::acceleration);
}

} // namespace sinew
