#pragma once

#include "core/evaluate/evaluator.h"
#include "core/physics/settings.h"

namespace sinew {

/// For each joint that has the most weight on some visible skin, the sphere or capsule that fits that skin.
std::map<NodeId, Collider> bodyColliders(const Document& document, const Frame& rest);

} // namespace sinew
