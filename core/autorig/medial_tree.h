#pragma once

#include "core/autorig/path.h"
#include "core/autorig/solid.h"

namespace sinew::autorig {

/// The end of something that sticks out of a solid. Lengths are measured through the solid.
struct Extremity {
    Vec3 tip;
    double distance = 0;        ///< From the root.
    double prominence = 0;      ///< To where it joins a longer branch.
    double freeLength = 0;      ///< To where it joins any other extremity's branch.
    Vec3 longer = Vec3::Zero(); ///< The tip of the longer branch that it joins; its own, if there is none.
};

/// For each cell, its distance from the outermost ones.
std::vector<float> depthsIn(const Solid& solid);
/// The cost of a step in each cell. The higher the power, the closer cheap paths keep to the middle around a bend.
std::vector<float> shallownessTolls(std::vector<float> depths, int power);

/// The ways from every cell of a solid to one root, along the middle of its limbs.
/// They are shortest paths with a penalty near the surface, as in TEASAR (Sato et al., 2000). Tips are found otherwise:
/// by the persistence of the distance from the root (Edelsbrunner, Letscher and Zomorodian, 2002).
class MedialTree {
public:
    /// The solid is not empty, and must outlive the tree.
    MedialTree(const Solid& solid, const Vec3& root);
    /// Each way leads to whichever of several roots is nearest. `tolls` are from `shallownessTolls`.
    MedialTree(const Solid& solid, std::span<const Cell> roots, std::span<const float> tolls);

    /// From the nearest root, through the solid.
    double distanceOf(Cell cell) const { return distances_[cell]; }

    /// From the cell nearest to `start` to the root.
    Path pathFrom(const Vec3& start) const;
    /// The most prominent first.
    std::vector<Extremity> extremities(double leastProminence) const;

private:
    const Solid* solid_;
    std::vector<float> distances_;
    std::vector<Cell> parents_;
};

} // namespace sinew::autorig
