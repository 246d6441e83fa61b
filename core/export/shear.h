#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"

/// For an engine whose transforms cannot shear, as matrices do under a parent that is scaled unevenly.
namespace sinew {

/// Every node's world matrix where scales multiply axis by axis, however the nodes are turned.
std::vector<Affine> worldsWithoutShear(const Hierarchy& hierarchy, std::span<const NodePose> pose);

/// Where a clip plays differently without shear.
struct Squash {
    NodeId node;       ///< The topmost that the clip scales unevenly, above what moves most.
    double metres = 0; ///< About how far the skin then is from where it should be.
};

/// Goes by the clip's keys and layers. None unless it scales a node with children unevenly.
std::optional<Squash> findSquash(const Document& document, const Clip& clip, const Frame& rest);

/// Gives each node with children that a clip scales unevenly a new joint under it, which takes its skin and that scale.
/// The joints below keep their paths, and on joints of their own the stretch along their axes. Returns the new joints.
std::vector<NodeId> isolateSquash(Document& document, const Progress& progress);

/// The first that is scaled unevenly, at rest or by a clip's own keys.
std::optional<NodeId> unevenlyScaledJoint(const Document& document);

} // namespace sinew
