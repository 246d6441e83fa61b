#pragma once

#include "core/anim/key_choice.h"
#include "core/base/progress.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// What the key operations share: the clip or layer whose keys they change, within a Document.
class KeyEdit {
public:
    /// Whether quaternion keys will do, or a turn has to become Euler curves first.
    enum class Turns { AsTheyAre, AsCurves };

    KeyEdit(Document& document, const ClipRef& clip, const OperationContext& context);

    const Clip& clip() const { return document_->clip(id_); }
    NodeTrack& track(NodeId node) { return document_->editClip(id_).tracks[node].edit(); }
    /// Made where there is none. Throws Error for a morph target that the node lacks.
    Curve& curve(NodeId node, TrackChannel channel);
    /// Says how much that changed it.
    void convertToEuler(NodeId node);

    /// The keys that the references name. A turn is converted also where only some axes of a key are named.
    /// Throws Error for a key that is not there.
    KeyChoice find(std::span<const KeyRef> keys, Turns turns);
    void merge(NodeId node, NodeTrack keys);
    /// Takes those keys out, and puts back what `change` makes of them, given the track as it was.
    void rework(std::span<const KeyRef> keys, Turns turns,
                const std::function<NodeTrack(NodeTrack chosen, const NodeTrack& whole)>& change);

    /// Drops tracks that are left empty, and keeps the choice of a parent a stepped whole number.
    void finish();

private:
    Document* document_;
    ClipId id_;
    Report* report_;
    Progress progress_;
};

} // namespace sinew::ops
