#pragma once

#include "core/anim/new_keys.h"
#include "core/document/part_rules.h"

namespace sinew {

/// A picture that stands behind the character, seen from the front or the side; or what plays along with a clip.
enum class ReferenceKind { Front, Side, Video, Sound };

inline bool isImagePlane(ReferenceKind kind) {
    return kind == ReferenceKind::Front || kind == ReferenceKind::Side;
}

struct ReferenceFile {
    ReferenceKind kind = ReferenceKind::Front;
    ClipId clip; ///< None for an image plane.
    /// Absolute here, and from the project's folder in its file. A numbered picture stands for its sequence.
    std::string file;
    double start = 0;     ///< The time of the clip at which a video or a sound begins.
    double height = 2;    ///< Of an image plane, in metres.
    Vec3 centre{0, 1, 0}; ///< Of an image plane.
    double opacity = 0.7;

    bool operator==(const ReferenceFile&) const = default;
};

/// A path that shows whatever is selected.
struct PinnedTrail {
    NodeId node;
    Vec3 point = Vec3::Zero(); ///< In the node's own space.

    bool operator==(const PinnedTrail&) const = default;
};

struct PinnedGhost {
    ClipId clip;
    std::optional<double> time; ///< None plays in step with the clip that is shown.

    bool operator==(const PinnedGhost&) const = default;
};

/// What helps the animator, and is no part of the motion.
struct Aids {
    std::vector<ReferenceFile> references; ///< No two have the same kind and clip.
    std::vector<PinnedTrail> trails;
    std::vector<PinnedGhost> ghosts;
    NewKeys newKeys = NewKeys::LikeTheOthers;
    /// For a clip or a layer, tracks that were kept to compare with and to go back to.
    std::map<ClipId, std::map<NodeId, Shared<NodeTrack>>> buffers;

    /// Null where there is none, as for `buffer`. An image plane serves every clip.
    const ReferenceFile* reference(ReferenceKind kind, ClipId clip) const;
    const NodeTrack* buffer(ClipId keys, NodeId node) const;

    bool operator==(const Aids&) const = default;
};

extern const PartRules<Aids> aidRules;

/// Keeps a node's buffers playing as they did when its axes or its parent change.
void rebaseBuffers(Shared<Aids>& aids, NodeId node, const Rebase& rebase);

} // namespace sinew
