#pragma once

#include "core/base/carried.h"
#include "core/base/id.h"
#include "core/math/euler.h"
#include "core/math/transform.h"

#include <string>

namespace sinew {

/// Either kind can also show a mesh.
enum class NodeKind { Group, Joint };

struct Node {
    NodeId id;
    NodeId parent; ///< None for a root.
    std::string name;
    NodeKind kind = NodeKind::Group;
    Transform rest;                             ///< In the parent's space. Its translation and rotation are the link.
    EulerOrder rotationOrder = EulerOrder::XYZ; ///< In which its angles are shown and new tracks are keyed.
    bool hidden = false;                        ///< In the editor only; a hidden node is still exported.
    Carried carried;

    bool operator==(const Node&) const = default;
};

} // namespace sinew
