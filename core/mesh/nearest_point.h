#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew {

struct NearestPoint {
    Triangle triangle{};
    Vec3 barycentric = Vec3::UnitX();
    double distance = std::numeric_limits<double>::infinity();
};

/// Finds the nearest place on a surface, which must outlive it. Searching is safe from many threads.
class NearestPointFinder {
public:
    explicit NearestPointFinder(const SurfaceView& surface);

    /// None where no triangle is nearer than `within`.
    std::optional<NearestPoint> find(const Vec3& point, double within = std::numeric_limits<double>::infinity()) const;

private:
    struct Tree;

    SurfaceView surface_;
    std::shared_ptr<const Tree> tree_;
};

} // namespace sinew
