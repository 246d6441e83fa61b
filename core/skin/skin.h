#pragma once

#include "core/base/carried.h"
#include "core/base/id.h"
#include "core/math/types.h"
#include "core/skin/weights.h"

#include <optional>
#include <string>

namespace sinew {

struct SkinJoint {
    NodeId node;
    Mat4 inverseBind = Mat4::Identity(); ///< From the mesh's space to the joint's. Need not match the rest pose.

    bool operator==(const SkinJoint&) const = default;
};

/// A skin's weights as they once were, in the skin's present slots. Snapshots of one name on several meshes are one.
struct WeightSnapshot {
    std::string name;
    Shared<Weights> weights;

    bool operator==(const WeightSnapshot&) const = default;
};

/// How one mesh instance follows a list of nodes. As in glTF, the instance's own transform then has no effect.
struct Skin {
    std::string name;
    Shared<std::vector<SkinJoint>> joints; ///< At least one, and no node twice.
    Shared<Weights> weights;
    Carried carried;
    /// The vertices whose weights were set by hand, rising. Binding again keeps them.
    Shared<std::vector<std::uint32_t>> painted;
    bool computed = false; ///< Sinew worked out all the other weights. Those of a file may be an artist's.
    std::vector<WeightSnapshot> snapshots; ///< Oldest first, and no name twice. They are not exported.

    std::optional<JointSlot> slotOf(NodeId node) const {
        for (std::size_t slot = 0; slot < joints->size(); ++slot)
            if ((*joints)[slot].node == node)
                return static_cast<JointSlot>(slot);
        return std::nullopt;
    }

    bool operator==(const Skin&) const = default;
};

} // namespace sinew
