#pragma once

#include "app/session/action_id.h"
#include "app/session/jobs.h"
#include "app/session/live_physics.h"
#include "app/session/posed_scene.h"
#include "app/session/waveform.h"
#include "core/edit/history.h"
#include "core/ops/posing/destination.h"

namespace sinew {

enum class Workspace { Rig, Skin, Animate, Motion, Export };

/// The state of editing one project. Panels and tools know this and never each other.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    /// What to show: the preview of a drag if there is one, else the current step.
    const Document& document() const { return preview_ ? *preview_ : committed(); }
    const Document& committed() const { return history_.current().document; }
    const History& history() const { return history_; }
    const PosedScene& scene() const;
    /// Of the scene, as `LivePhysics::reaching` gives it.
    ClipSimulation* simulation() const { return physics_.reaching(document(), moment()); }
    LivePhysics& physics() { return physics_; }
    MessageLog& log() { return log_; }
    Jobs& jobs() { return jobs_; }
    /// Whether a job or the physics is at work. A cancel goes to the job first.
    bool busy() const { return jobs_.busy() || physics_.busy(); }
    void cancelWork();

    /// Starts afresh, with no history.
    void reset(Document document);

    /// Makes one undo step, unless nothing changed, and selects what was added. A failure goes to the log. If it
    /// turns out to be slow, it shows progress and can be cancelled, as can a preview.
    bool perform(const Operation& operation);
    /// The same for an operation whose result is already at hand.
    void adopt(const Operation& operation, Document result);
    void performInBackground(const Operation& given, const std::function<void()>& then = {});
    /// Shows what the operation would do to the current step. Returns the cause if it cannot be done.
    std::optional<QString> preview(const Operation& operation);
    void preview(Document document);
    void endPreview();
    /// For the viewport alone, in Export and until the next step: the Document as an engine would show it.
    void showInstead(std::optional<Document> document);

    /// What made the current step. Null for the first.
    const Operation* lastOperation() const;
    void undo();
    void redo();
    void goToStep(std::size_t position);

    /// In the order chosen; the last is the active node.
    const std::vector<NodeId>& selection() const { return history_.current().selection; }
    std::vector<NodeRef> selectionRefs() const { return {selection().begin(), selection().end()}; }
    std::vector<NodeRef> selectionBeforeActive() const {
        return {selection().begin(), selection().end() - (selection().empty() ? 0 : 1)};
    }
    bool isSelected(NodeId node) const;
    /// Null where nothing is selected.
    const Node* activeNode() const;
    /// None unless the active node is a joint.
    NodeId activeJoint() const;
    void select(std::vector<NodeId> nodes);
    void toggleSelected(NodeId node);

    /// That of the active node, or else the last that was. Operations that name no character act on it.
    const Character& character() const;
    /// Lets go of any selection that ends in another's node.
    void chooseCharacter(CharacterId character);

    Workspace workspace() const { return workspace_; }
    void setWorkspace(Workspace workspace);
    /// Null where the rest pose is chosen.
    const Clip* clip() const { return document().findClip(clip_); }
    ClipId clipId() const { return clip() ? clip_ : ClipId(); }
    void setClip(ClipId clip);
    /// Those that actions on clips apply to, in the project's order. The one that is shown is among them.
    std::vector<ClipId> selectedClips() const;
    std::vector<ClipRef> selectedClipRefs() const;
    /// They count for as long as one of them is shown.
    void selectClips(std::vector<ClipId> clips);
    /// An operation that has a field "clip", for each of those as one undo step.
    Operation forSelectedClips(const Operation& operation) const;

    /// Whether time is running by itself.
    bool playing() const { return playing_; }
    void setPlaying(bool on) { playing_ = on; }

    /// Whether Animate shows the clip holding each key until the next. The clip stays as it is.
    bool previewsStepped() const { return previewsStepped_; }
    void setPreviewsStepped(bool on);

    /// Of the clip's sound, once that has been read.
    const Waveform& waveform() const { return waveform_; }
    void setWaveform(Waveform waveform);

    /// Where keys go and what the key editors show: the clip's chosen layer, or else the clip. Null as `clip` is.
    const Clip* keyedClip() const;
    /// The layer that was chosen last, in whichever clip. None if it is gone, or a clip's own keys were chosen since.
    ClipId layer() const {
        return document().findClip(layer_) != nullptr && document().owningClip(layer_).id != layer_ ? layer_ : ClipId();
    }
    /// No id chooses the clip's own keys.
    void setLayer(ClipId layer);
    /// Adds a clip if none is chosen. Returns whether there is one now.
    bool ensureClip();
    double time() const { return time_; }
    void setTime(double time);
    /// The whole frame nearest this time, in seconds.
    double snapped(double time) const;
    bool autoKey() const { return autoKey_; }
    void setAutoKey(bool on);

    /// Whether the viewport draws bones and controls. What it does not draw cannot be clicked.
    bool handlesShown() const {
        return handlesShown_ && (workspace_ != Workspace::Export || document().meshes->empty());
    }
    void setHandlesShown(bool shown) { handlesShown_ = shown; }

    /// What to press for the action with this id, for hints. That is its name where it has no key.
    QString keyFor(ActionId action) const { return keys_.contains(action.name) ? keys_.at(action.name) : QString(); }
    void setKeyFor(ActionId action, const QString& key) { keys_[action.name] = key; }

    /// The pose that the workspace shows, and where it writes a change of transform.
    Moment moment() const;
    ops::Destination destination() const;
    /// Call before changing a transform: with auto-key on, it makes sure of a clip to key in.
    void prepareToPose();

signals:
    void documentChanged();
    void documentReplaced();
    /// The history has changed. A drag in progress no longer applies.
    void stepChanged();
    void selectionChanged();
    /// The workspace, the clip, the layer or auto-key.
    void modeChanged();
    void timeChanged();
    /// A transform is about to be changed at the current time, which should therefore stand still.
    void posingBegan();
    /// An operation has made an undo step.
    void performed(const sinew::Operation& operation);
    void busyChanged();
    /// The document, the selection, the mode, the time, or whether the physics shows.
    void changed();

private:
    /// Runs it on the current step.
    Jobs::Outcome attempt(const Operation& operation, Document& result);
    void commit(const Operation& operation, Document result);
    void announceStep();
    /// With one character it stays as it is, so that a recorded recipe suits any file.
    Operation forCharacter(const Operation& operation) const;

    MessageLog log_;
    History history_;
    std::map<std::uint64_t, Operation> operations_; ///< By the serial of the step that each made.
    std::optional<Document> preview_;
    std::optional<Document> shownInstead_;
    mutable PosedScene scene_;
    Workspace workspace_ = Workspace::Rig;
    ClipId clip_;
    ClipId layer_;
    std::vector<ClipId> selectedClips_;
    bool previewsStepped_ = false;
    bool playing_ = false;
    mutable std::pair<Shared<Clip>, Shared<Clip>> stepped_; ///< A clip, and what the preview plays for it.
    Waveform waveform_;
    CharacterId character_;
    double time_ = 0;
    bool autoKey_ = true;
    bool handlesShown_ = true;
    std::map<std::string_view, QString> keys_;
    mutable LivePhysics physics_{log_};
    Jobs jobs_{log_};
};

} // namespace sinew
