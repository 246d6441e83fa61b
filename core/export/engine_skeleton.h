#pragma once

#include "core/base/report.h"
#include "core/document/document.h"
#include "core/rig/hierarchy.h"

#include <set>

/// Changes that give a skeleton the form that engines want, while the meshes look and move as they did.
namespace sinew {

/// The joints that have no joint above them.
std::vector<int> topJoints(const Hierarchy& hierarchy);

enum class ScaleRemoval {
    Uniform, ///< Only what is the same along every axis, which changes no motion.
    All,     ///< Also stretch and shear, so the joints under those then turn without distorting the skin.
};

/// Moves the rest scale of the joints, and of the groups above them, into the links and the vertices.
void removeRestScale(Document& document, ScaleRemoval removal, Report& report);

/// Removes the bare groups above the skeleton. Those that show something or are `moving` become joints instead.
void absorbGroupsAboveJoints(Document& document, const std::set<NodeId>& moving, Report& report);

/// Adds the joint "root" above all others, at the origin of what holds them. There is at least one joint.
/// No id stands for the joints of all characters.
NodeId addRootJoint(Document& document, Report& report, CharacterId character = {});

} // namespace sinew
