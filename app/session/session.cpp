#include "app/session/session.h"

#include "app/session/text.h"
#include "core/anim/key_times.h"
#include "core/anim/new_keys.h"
#include "core/document/export_settings.h"
#include "core/edit/symmetry.h"
#include "core/ops/each_clip.h"
#include "core/ops/keying/clips.h"

#include <algorithm>

namespace sinew {
namespace {

/// The tops of what an edit added, without the twins that symmetry added after them.
std::vector<NodeId> addedNodes(const Document& before, const Document& after) {
    std::vector<NodeId> added;
    if (after.lastId == before.lastId && !before.nodes->empty())
        return added;
    // An import into an empty project keeps its own ids, whatever was undone before it.
    const auto isNew = [&](NodeId node) { return node.value > (before.nodes->empty() ? 0 : before.lastId); };
    std::map<NodeId, NodeId> twins = liveTwinsOf(after);
    for (const Node& node : *after.nodes)
        if (isNew(node.id) && !isNew(node.parent) && !node.use && (!isNew(twins[node.id]) || twins[node.id] > node.id))
            added.push_back(node.id);
    return added;
}

Jobs::Work applying(const Operation& operation, const std::shared_ptr<Document>& document) {
    return [operation, document](Report& report, const Progress& progress) {
        *document = operation.run(*document, report, progress);
    };
}

} // namespace

Session::Session() : history_(Message::tr("As opened"), {}) {
    for (const auto signal :
         {&Session::documentChanged, &Session::selectionChanged, &Session::modeChanged, &Session::timeChanged})
        connect(this, signal, this, &Session::changed);
    connect(&physics_, &LivePhysics::caughtUp, this, &Session::changed);
    connect(&physics_, &LivePhysics::busyChanged, this, &Session::busyChanged);
    connect(&jobs_, &Jobs::busyChanged, this, &Session::busyChanged);
}

void Session::cancelWork() {
    if (jobs_.busy())
        jobs_.cancel();
    else
        physics_.cancel();
}

const PosedScene& Session::scene() const {
    if (previewsStepped_ && workspace_ == Workspace::Animate && clip() != nullptr) {
        Document blocked = document();
        Shared<Clip>& shown = *std::ranges::find(blocked.clips, clip(), &Shared<Clip>::get);
        if (!stepped_.first.is(shown))
            stepped_ = {shown, stepped(*shown)};
        shown = stepped_.second;
        // A key that rounding has put just after its frame shows on that frame.
        scene_.update(blocked, {clip_, time_ + keyTimeTolerance, true}, nullptr, std::nullopt);
        return scene_;
    }
    const RootMotion usual = document().exportSettings->shown().rootMotion;
    const bool showsOther = shownInstead_ && !preview_ && workspace_ == Workspace::Export;
    scene_.update(showsOther ? *shownInstead_ : document(), moment(), showsOther ? nullptr : simulation(),
                  workspace_ == Workspace::Export ? std::optional(usual) : std::nullopt);
    return scene_;
}

void Session::reset(Document document) {
    workspace_ = document.clips.empty() ? Workspace::Rig : Workspace::Animate;
    clip_ = document.clips.empty() ? ClipId() : document.clips.front()->id;
    layer_ = {};
    character_ = {};
    selectedClips_.clear();
    previewsStepped_ = false;
    time_ = document.clips.empty() ? 0 : document.clips.front()->start;
    history_ = History(Message::tr("As opened"), std::move(document));
    operations_.clear();
    log_.clear();
    announceStep();
    emit documentReplaced();
}

Jobs::Outcome Session::attempt(const Operation& operation, Document& result) {
    const auto snapshot = std::make_shared<Document>(committed());
    Jobs::Outcome outcome =
        jobs_.await(translated(operation.info().title), applying(forCharacter(operation), snapshot));
    if (!outcome.failure)
        result = *snapshot;
    return outcome;
}

bool Session::perform(const Operation& operation) {
    if (jobs_.refuseIfBusy()) {
        endPreview();
        return false;
    }
    Document result;
    const Jobs::Outcome outcome = attempt(operation, result);
    if (outcome.failure) {
        endPreview();
        log_.add(outcome.cancelled ? Severity::Note : Severity::Failure, *outcome.failure);
        return false;
    }
    commit(operation, std::move(result));
    log_.add(outcome.report);
    return true;
}

void Session::adopt(const Operation& operation, Document result) {
    if (jobs_.refuseIfBusy())
        endPreview();
    else
        commit(operation, std::move(result));
}

void Session::performInBackground(const Operation& given, const std::function<void()>& then) {
    const Operation operation = forCharacter(given);
    const auto snapshot = std::make_shared<Document>(committed());

    jobs_.start(
        translated(operation.info().title), applying(operation, snapshot),
        [this, snapshot, operation, then] {
            commit(operation, *snapshot);
            if (then)
                then();
        },
        Jobs::Effects::None);
}

void Session::commit(const Operation& operation, Document result) {
    if (result == committed()) {
        endPreview();
        return;
    }
    std::vector<NodeId> chosen = addedNodes(committed(), result);
    if (chosen.empty())
        std::ranges::copy_if(selection(), std::back_inserter(chosen),
                             [&](NodeId node) { return result.findNode(node) != nullptr; });
    const auto addedClip =
        std::ranges::find_if(result.clips, [&](const Shared<Clip>& each) { return !committed().findClip(each->id); });
    if (addedClip != result.clips.end()) {
        clip_ = (*addedClip)->id;
        // What is made from several clips is worked on together too.
        selectedClips_.clear();
        for (const Shared<Clip>& each : result.clips)
            if (!committed().findClip(each->id) && !committed().nodes->empty())
                selectedClips_.push_back(each->id);
        if (!(*addedClip)->tracks.empty() || time_ > (*addedClip)->end)
            time_ = (*addedClip)->start;
    }
    const std::uint64_t previous = history_.current().serial;
    Operation done = forCharacter(operation);
    history_.push(operation.info().title, std::move(result), std::move(chosen));
    operations_.erase(operations_.upper_bound(previous), operations_.end());
    operations_.erase(operations_.begin(), operations_.upper_bound(history_.steps().front().serial));
    emit performed(operations_.emplace(history_.current().serial, std::move(done)).first->second);
    announceStep();
}

std::optional<QString> Session::preview(const Operation& operation) {
    Document result;
    const std::optional<QString> failure = attempt(operation, result).failure;
    if (!failure)
        preview(std::move(result));
    return failure;
}

void Session::preview(Document document) {
    preview_ = std::move(document);
    emit documentChanged();
}

void Session::endPreview() {
    preview_.reset();
    emit documentChanged();
}

void Session::showInstead(std::optional<Document> document) {
    if (!document && !shownInstead_)
        return;
    shownInstead_ = std::move(document);
    emit changed();
}

const Operation* Session::lastOperation() const {
    const auto found = operations_.find(history_.current().serial);
    return found == operations_.end() ? nullptr : &found->second;
}

void Session::undo() {
    if (preview_) // only the drag in progress
        announceStep();
    else if (history_.canUndo())
        goToStep(history_.position() - 1);
}

void Session::redo() {
    if (history_.canRedo())
        goToStep(history_.position() + 1);
}

void Session::goToStep(std::size_t position) {
    if (!jobs_.refuseIfBusy())
        history_.moveTo(position);
    announceStep();
}

void Session::announceStep() {
    shownInstead_.reset();
    preview_.reset();
    character_ = character().id;
    if (clip_ && !clip() && !committed().clips.empty())
        clip_ = committed().clips.back()->id;
    emit stepChanged();
    emit documentChanged();
    emit selectionChanged();
    emit modeChanged();
}

bool Session::isSelected(NodeId node) const {
    return std::ranges::find(selection(), node) != selection().end();
}

const Node* Session::activeNode() const {
    return selection().empty() ? nullptr : document().findNode(selection().back());
}

NodeId Session::activeJoint() const {
    const Node* node = activeNode();
    return node && node->kind == NodeKind::Joint ? node->id : NodeId();
}

void Session::select(std::vector<NodeId> nodes) {
    std::set<NodeId> available;
    for (const Node& node : *committed().nodes)
        available.insert(node.id);
    std::erase_if(nodes, [&](NodeId node) { return available.erase(node) == 0; });
    if (nodes == selection())
        return;
    history_.setSelection(std::move(nodes));
    character_ = character().id;
    emit selectionChanged();
}

void Session::toggleSelected(NodeId node) {
    std::vector<NodeId> nodes = selection();
    if (std::erase(nodes, node) == 0)
        nodes.push_back(node);
    select(std::move(nodes));
}

const Character& Session::character() const {
    const Node* active = selection().empty() ? nullptr : committed().findNode(selection().back());
    const Character* found = committed().findCharacter(active ? active->character : character_);
    return found ? *found : committed().characters.front();
}

void Session::chooseCharacter(CharacterId character) {
    if (this->character().id == character)
        return;
    character_ = character;
    history_.setSelection({});
    emit selectionChanged();
}

Operation Session::forCharacter(const Operation& operation) const {
    return committed().characters.size() > 1 ? operation.actingOn(character().id) : operation;
}

void Session::setWorkspace(Workspace workspace) {
    if (std::exchange(workspace_, workspace) != workspace)
        emit modeChanged();
}

void Session::setClip(ClipId clip) {
    if (std::exchange(clip_, clip) == clip)
        return;
    if (std::ranges::count(selectedClips_, clip) == 0)
        selectedClips_.clear();
    if (const Clip* chosen = this->clip(); chosen && (time_ < chosen->start || time_ > chosen->end))
        time_ = chosen->start;
    emit modeChanged();
}

std::vector<ClipId> Session::selectedClips() const {
    const bool counts = std::ranges::count(selectedClips_, clip_) > 0;
    std::vector<ClipId> clips;
    for (const Shared<Clip>& each : committed().clips)
        if (each->id == clip_ || (counts && std::ranges::count(selectedClips_, each->id) > 0))
            clips.push_back(each->id);
    return clips;
}

std::vector<ClipRef> Session::selectedClipRefs() const {
    const std::vector<ClipId> clips = selectedClips();
    return {clips.begin(), clips.end()};
}

void Session::selectClips(std::vector<ClipId> clips) {
    if (std::exchange(selectedClips_, std::move(clips)) != selectedClips_)
        emit modeChanged();
}

Operation Session::forSelectedClips(const Operation& operation) const {
    const std::vector<ClipId> clips = selectedClips();
    return clips.size() > 1 ? ops::ForEachClip{operation, clips} : operation;
}

void Session::setPreviewsStepped(bool on) {
    if (std::exchange(previewsStepped_, on) != on)
        emit modeChanged();
}

void Session::setWaveform(Waveform waveform) {
    waveform_ = std::move(waveform);
    emit changed();
}

const Clip* Session::keyedClip() const {
    const Clip* playing = clip();
    const Clip* layer = document().findClip(layer_);
    return layer != nullptr && &document().owningClip(layer_) == playing ? layer : playing;
}

void Session::setLayer(ClipId layer) {
    if (std::exchange(layer_, layer) != layer)
        emit modeChanged();
}

bool Session::ensureClip() {
    return clip() != nullptr || perform(ops::AddClip{tr("Clip").toStdString()});
}

void Session::setTime(double time) {
    if (std::exchange(time_, time) != time)
        emit timeChanged();
}

double Session::snapped(double time) const {
    const double rate = clip() ? clip()->framesPerSecond : Clip().framesPerSecond;
    return std::round(time * rate) / rate;
}

void Session::setAutoKey(bool on) {
    if (std::exchange(autoKey_, on) != on)
        emit modeChanged();
}

Moment Session::moment() const {
    if (workspace_ == Workspace::Rig)
        return {};
    return {clipId(), time_, workspace_ == Workspace::Skin || workspace_ == Workspace::Animate};
}

ops::Destination Session::destination() const {
    if (workspace_ == Workspace::Rig)
        return {};
    const bool keys = workspace_ == Workspace::Animate && autoKey_ && clip() != nullptr;
    return {keys ? ops::WriteTo::Keys : ops::WriteTo::Pose, keyedClip() ? keyedClip()->id : ClipId(), time_};
}

void Session::prepareToPose() {
    emit posingBegan();
    // An edit starts from the pose that the clip really has, which between keys is not the one that shows.
    const auto isKeyedHere = [this](NodeId node) {
        const NodeTrack* track = clip()->track(node);
        const std::vector<double> times = track ? track->keyTimes() : std::vector{time_};
        return KeyTimes(times).find(time_).has_value();
    };
    if (previewsStepped_ && clip() != nullptr && !std::ranges::all_of(selection(), isKeyedHere)) {
        setPreviewsStepped(false);
        log_.add(Severity::Note, tr("The stepped preview is off, since this frame lies between keys."));
    }
    if (workspace_ == Workspace::Animate && autoKey_)
        ensureClip();
}

} // namespace sinew
