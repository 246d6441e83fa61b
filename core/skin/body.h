#pragma once

#include "core/mesh/pieces.h"

namespace sinew {

/// A place on a surface, as a blend of three of its points.
struct SurfacePlace {
    Triangle points{};
    Vec3f barycentric = Vec3f::UnitX();
};

/// What a straight line from inside a body to its surface meets.
struct Passage {
    bool crossesGap = false;           ///< It leaves one solid and then enters another.
    bool leavesOtherPiece = false;     ///< It comes out of a piece other than the one that it ends on.
    std::optional<SurfacePlace> under; ///< Where it first has left more solids than it has entered.
};

/// To a space in which the surface is about 1 tall. It goes by area, which a stray piece far away does not change.
Affine toUnitSize(const Welding& surface);
std::vector<Vec3f> movedPoints(std::span<const Vec3f> points, const Affine& change);

/// A welded surface taken as the outside of a solid, although it may be open, layered or in pieces.
class Body {
public:
    /// Lengths are best near 1, since rays are cast in single precision.
    Body(std::vector<Vec3f> points, std::span<const Triangle> triangles);

    /// Wound outwards.
    SurfaceView surface() const { return {points_, triangles_}; }
    const Pieces& pieces() const { return pieces_; }
    std::size_t pointCount() const { return points_.size(); }
    Vec3 position(PointIndex point) const { return points_[point].cast<double>(); }
    Vec3 normal(PointIndex point) const { return normals_[point].cast<double>(); }
    /// Never zero, even on no triangle.
    double area(PointIndex point) const { return areas_[point]; }

    /// How far the ray goes before it is outside every layer. Zero where it starts outside.
    double depthAlong(const Ray& ray) const;
    Passage passage(const Vec3& from, PointIndex to) const;
    /// The first that the ray meets.
    std::optional<PieceIndex> pieceAlong(const Ray& ray) const;
    /// How far it is from the point to skin that faces it, if that is so near.
    std::optional<double> gapAlong(PointIndex point, const Vec3& direction, double within) const;
    /// Where a line straight into the surface comes out on the other side, if that is so near.
    std::optional<SurfacePlace> placeBehind(PointIndex point, double within) const;

private:
    std::vector<Vec3f> points_;
    std::vector<Triangle> triangles_;
    std::vector<Vec3f> normals_;
    std::vector<double> areas_;
    Pieces pieces_;
    RayCaster caster_;
};

} // namespace sinew
