#pragma once

#include "core/document/pose_library.h"
#include "core/ops/operation.h"
#include "core/ops/posing/destination.h"

namespace sinew::ops {

/// The poses of these nodes as they show; for none, those of every joint and control, and of props that can follow, of
/// one character or of all.
SavedPose copyPose(const Document& document, const Moment& moment, std::span<const NodeId> nodes,
                   CharacterId character = {});

struct PastePose {
    std::vector<NodeRef> nodes;
    std::vector<Vec3> offsets; ///< One for each node, as are the turns and the scales.
    std::vector<Vec3> turns;   ///< Degrees, in the order XYZ.
    std::vector<Vec3> scales;
    bool mirrored = false;
    Destination destination{WriteTo::Pose};
    std::vector<double> rolls; ///< Degrees, one for each node; only the targets of feet take theirs.
    std::vector<double> banks;
    std::vector<double> stretches;
    std::vector<double> curls;
    std::vector<double> spreads;
    /// One for each node; only IK targets take theirs. At 1 the controls lead the limb, and at 0 its joints do.
    std::vector<double> blends;
    CharacterRef character; ///< Who takes a pose that is another's.

    static PastePose of(const SavedPose& pose);
    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SavePose {
    std::string name = "Pose";
    std::vector<NodeRef> nodes;
    ClipRef clip;
    double time = 0;
    CharacterRef character; ///< None means all.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ApplyPose {
    std::string name;
    double blend = 1;
    bool mirrored = false;
    std::vector<NodeRef> nodes; ///< None means all that the pose has.
    Destination destination{WriteTo::Pose};
    CharacterRef character; ///< Who takes a pose that is another's.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RenamePose {
    std::string name;
    std::string newName;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeletePose {
    std::string name;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Breakdown {
    double share = 0.5;         ///< 0 is the key before and 1 the key after; beyond them it overshoots.
    std::vector<NodeRef> nodes; ///< None means all that have keys.
    Destination destination{WriteTo::Keys};

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
