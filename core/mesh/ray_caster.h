#pragma once

#include "core/math/lines.h"
#include "core/mesh/mesh.h"

#include <limits>
#include <memory>
#include <span>

struct RTCSceneTy;

namespace sinew {

/// Triangles that belong to someone else.
struct SurfaceView {
    std::span<const Vec3f> positions;
    std::span<const Triangle> triangles;
};

struct RayHit {
    double distance = 0;
    std::size_t surface = 0; ///< Its place in the list that the caster was made from.
    std::size_t triangle = 0;
    Vec3 barycentric;
    Vec3 normal; ///< Unit length, by the triangle's winding.
};

/// Casts rays at a copy of some surfaces, hitting both sides of a triangle. Casting is safe from many threads.
class RayCaster {
public:
    explicit RayCaster(std::span<const SurfaceView> surfaces);

    std::optional<RayHit> firstHit(const Ray& ray, double from = 0,
                                   double to = std::numeric_limits<double>::infinity()) const;

    /// The middle of the first solid that the ray passes through: where a joint belongs. Clothes and other layers
    /// over a limb count as part of it. On an open sheet it is the point hit.
    std::optional<Vec3> middleOfFirstSolid(const Ray& ray) const;

private:
    std::shared_ptr<RTCSceneTy> scene_;
    double size_ = 0;
};

} // namespace sinew
