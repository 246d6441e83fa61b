#pragma once

#include "core/mesh/ball_search.h"
#include "core/skin/stroke.h"

namespace sinew {

enum class SculptMode { Grab, Smooth, Inflate, Deflate, Flatten, Erase };

struct SculptBrush {
    SculptMode mode = SculptMode::Grab;
    double radius = 0.05;  ///< Metres.
    double strength = 0.5; ///< From 0 to 1. Grab always follows the pointer fully.
    Falloff falloff = Falloff::Smooth;
    Reach reach = Reach::Volume;
};

/// What a stroke works on. It is welded, which is why no brush can open a seam.
struct SculptSurface {
    Welding posed;
    std::vector<Vec3f> rest;             ///< For each point, in the world.
    std::vector<Eigen::Matrix3f> posing; ///< For each point, what the pose makes of a small move at rest.
    std::vector<bool> editable;
};

/// One stroke of a sculpting brush over a posed surface. Dabs are placed on the surface as it was at the start.
class SculptStroke {
public:
    /// `mirror` is the reflection at rest, for a stroke on both sides. Neither the pose nor the two sides' vertices
    /// need to match.
    SculptStroke(SculptSurface surface, const SculptBrush& brush, std::optional<Affine> mirror = {});
    SculptStroke(const SculptStroke&) = delete;
    SculptStroke& operator=(const SculptStroke&) = delete;

    /// Grab takes hold at its first dab, and drags that place to each later one.
    void dab(const Vec3& centre, double pressure = 1);

    const SculptSurface& surface() const { return surface_; }
    /// For each point: how far it has moved in the posed world, and the share of its shape that has not been erased.
    std::span<const Vec3f> moves() const { return moves_; }
    std::span<const float> kept() const { return kept_; }

private:
    struct Touch {
        PointIndex point;
        float amount; ///< Above 0, and at most 1.
    };
    /// One side of a dab.
    struct Footprint {
        std::vector<Touch> touches;
        Eigen::Matrix3f carry = Eigen::Matrix3f::Identity(); ///< From a drag of the pointer to that of this side.
    };

    std::vector<Touch> touched(const Vec3f& centre, float pressure) const;
    std::vector<Footprint> footprints(const Vec3f& centre, float pressure) const;
    Vec3f placeOf(PointIndex point) const { return surface_.posed.points[point] + moves_[point]; }
    /// Where a full dab would take each touched point, as a move.
    std::vector<Vec3f> pulls(const Footprint& footprint, const Vec3f& drag) const;
    Vec3f smoothingPull(PointIndex point) const;

    SculptSurface surface_;
    SculptBrush brush_;
    std::optional<Affine> mirror_;
    IndexLists neighbours_;
    std::vector<Vec3f> normals_;
    std::vector<std::size_t> triangleCounts_;
    std::vector<PointIndex> order_;
    BallSearch search_; ///< It refers to `order_`.
    std::vector<Vec3f> moves_;
    std::vector<float> kept_;
    std::optional<Vec3f> grabbedAt_;
    std::vector<Footprint> grabbed_;
};

} // namespace sinew
