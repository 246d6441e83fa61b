#pragma once

#include "core/autorig/flesh.h"

namespace sinew::autorig {

/// The cells of a branch that are about equally far along it.
struct Slice {
    Vec3 centre = Vec3::Zero();
    Vec3 leading = Vec3::Zero();  ///< A third of the way in from the front or upper edge, where a wing's bones lie.
    Vec3 trailing = Vec3::Zero(); ///< At the other edge.
    double width = 0;             ///< The widest way across.
    double area = 0;
};

/// Something that sticks out of a body, before it is known what it is. All is in body space.
struct Branch {
    Path path;               ///< Along its middle, from a root of the tree out to its tip.
    double exit = 0;         ///< How far along that it leaves the body.
    std::vector<Cell> cells; ///< Beyond there.
    Box bounds;
    std::vector<Slice> slices; ///< From the body outwards. Never empty.
    double flatness = 1;       ///< Width over thickness.
    double radius = 1;         ///< Near the body.
    std::optional<Side> side;  ///< None on the middle line.
    bool isPaired = false;     ///< Its mirror image sticks out too.
    bool isForked = false;     ///< It parts in its inner half, as an antler does.

    Vec3 root() const { return path.at(0); }
    Vec3 base() const { return path.at(exit); }
    Vec3 tip() const { return path.at(path.length()); }
    double length() const { return path.length() - exit; }
    /// Whether it comes down to the floor from the body.
    bool stands() const;
};

/// Those at least this long, as a share of the body's size, the most prominent first. Of a pair there is only the left.
std::vector<Branch> branchesOf(const Flesh& flesh, const MedialTree& tree, double leastLength);

/// The one that a place lies on. Where nothing sticks out, it ends at the place.
Branch branchAt(const Flesh& flesh, const MedialTree& tree, const Vec3& place);

} // namespace sinew::autorig
