#pragma once

#include "core/base/progress.h"
#include "core/skin/bones.h"
#include "core/skin/weight_field.h"

namespace sinew {

enum class FlawKind {
    Tear,     ///< Vertices in one place come apart.
    Stray,    ///< The joint moves skin that is far from its bone, and cut off from the rest of its weights.
    Stretch,  ///< An edge grows far more than a bend needs.
    Collapse, ///< Triangles fold over or lose their area.
};

/// The worst place of one kind that bending one joint shows.
struct Flaw {
    FlawKind kind = FlawKind::Tear;
    JointSlot joint = 0;
    Vec3 axis = Vec3::UnitX(); ///< Of the bend that shows it, in the world at rest.
    PointIndex point = 0;
    double extent = 0;               ///< The radius of the place, in metres.
    double severity = 0;             ///< 1 is just worth listing.
    std::vector<Triangle> triangles; ///< Those that show it. For a tear or a stray weight, each is just one point.
};

inline constexpr double checkedBend = 60 * radiansPerDegree;

/// Bends each joint by `checkedBend`, both ways about three axes, and returns the flaws with the worst first.
/// The field's joints are places in the hierarchy, and the rest pose is taken to be the bind pose.
std::vector<Flaw> findFlaws(const WeightField& field, const Hierarchy& hierarchy, std::span<const Affine> restWorlds,
                            const Progress& progress);

} // namespace sinew
