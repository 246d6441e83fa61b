#pragma once

#include "core/autorig/medial_tree.h"
#include "core/autorig/sketch.h"
#include "core/autorig/symmetry_plane.h"

namespace sinew::autorig {

/// A character in body space, with all that can take a bone: sheets such as fins and feathers too.
class Flesh {
public:
    /// For triangles from `bodyTriangles`, which have some area.
    Flesh(const SurfaceView& body, const Affine& toBody);
    /// With cells of a size that suits it. Which way it faces is a guess from the plane alone.
    Flesh(const SurfaceView& body, const Plane& plane);

    /// The same character, taken to face the other way.
    Flesh turnedRound() const;

    const Affine& toBody() const { return toBody_; }
    SurfaceView surface() const { return {points_, triangles_}; }
    const Solid& solid() const { return solid_; }
    /// The diagonal of its box.
    double size() const { return solid_.bounds().diagonal().norm() + 1; }
    /// Of the largest ball around a place that lies inside.
    double radiusAt(const Vec3& place) const;

    MedialTree treeFrom(const Path& path) const;
    /// From all bones that take weight. There is at least one joint.
    MedialTree treeFrom(const Sketch& sketch) const;

private:
    Affine toBody_;
    std::vector<Vec3f> points_;
    std::vector<Triangle> triangles_;
    Solid solid_;
    std::vector<float> depths_;
    std::vector<float> tolls_;
};

} // namespace sinew::autorig
