#pragma once

#include "core/autorig/analysis.h"
#include "core/base/report.h"
#include "core/ops/reference.h"

#include <set>

namespace sinew::ops {

/// The meshes being rigged, and the skeleton that they have so far.
struct RigSubject {
    CharacterId character;
    std::vector<NodeId> skins; ///< Meshes to bind.
    std::vector<NodeId> props; ///< Meshes that hang from a joint, and stay rigid.
    std::set<NodeId> joints;
};

/// No names mean every mesh of the character. Joints that other meshes follow are left out.
RigSubject subjectOf(const Document& document, const CharacterRef& character, std::span<const NodeRef> named);

/// Its surface at rest.
/// Props are swords and hats, which would mislead the search, unless they are most of the body, as a robot's are.
Welding shapeOf(const Document& document, const RigSubject& subject);

/// Gives a node the fitted joint's label and its share of a twist. `ids` are those of the list that the joint is in.
void labelJoint(Document& document, const autorig::FittedJoint& joint, NodeId id, std::span<const NodeId> ids);

/// The Document with no skins on the character, whose meshes stand where they were bound.
Document unbound(Document document, const RigSubject& subject, Report& report);

/// Gives the character these joints, and returns their ids. A skeleton whose joints have the same names is moved,
/// and keeps its weights and clips. Any other is removed, with warnings of what went with it.
std::vector<NodeId> swapSkeleton(Document& document, const RigSubject& subject,
                                 std::span<const autorig::FittedJoint> fitted, Report& report);

} // namespace sinew::ops
