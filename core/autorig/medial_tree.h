#pragma once

#include "core/autorig/path.h"
#include "core/autorig/solid.h"

namespace sinew::autorig {

/// The end of something that sticks out of a solid. Lengths are measured through the solid.
struct Extremity {
    Vec3 tip;
    double distance = 0;   ///< From the root.
    double prominence = 0; ///< To where it joins a longer branch.
    double freeLength = 0; ///< To where it joins any other extremity's branch.
};

/// The ways from every cell of a solid to one root, along the middle of its limbs.
/// They are shortest paths with a penalty near the surface, as in TEASAR (Sato et al., 2000). Tips are found otherwise:
/// by the persistence of the distance from the root (Edelsbrunner, Letscher and Zomorodian, 2002).
class MedialTree {
public:
    /// The solid is not empty, and must outlive the tree.
    MedialTree(const Solid& solid, const Vec3& root);

    /// From the cell nearest to `start` to the root.
    Path pathFrom(const Vec3& start) const;
    /// The most prominent first.
    std::vector<Extremity> extremities(double leastProminence) const;

private:
    const Solid* solid_;
    Cell root_;
    std::vector<Cell> parents_;
};

} // namespace sinew::autorig
