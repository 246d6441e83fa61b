#pragma once

#include "core/evaluate/evaluator.h"

namespace sinew {

/// For each node, points in its own space such that no vertex that follows it strays farther than they do: the corners
/// of the box round those vertices. A joint with no skin gets three points close by, so that its twist counts too.
std::vector<std::vector<Vec3>> skinProbes(const Document& document, const Frame& rest);

/// The outermost of the vertices that mostly follow the node, in 26 directions and in its own space.
std::vector<Vec3> skinOutline(const Document& document, NodeId node);

} // namespace sinew
