#include "core/mesh/nearest_point.h"

#include "core/mesh/triangle_geometry.h"

#include <unsupported/Eigen/BVH>

#include <numeric>

namespace sinew {
namespace {

/// What Eigen's search minimises.
struct DistanceTo {
    using Scalar = double;

    SurfaceView surface;
    Vec3 point;
    double within = 0;
    std::optional<NearestPoint> best;

    double minimumOnVolume(const Box& box) const {
        const double distance = box.exteriorDistance(point);
        return distance < within ? distance : std::numeric_limits<double>::infinity();
    }

    double minimumOnObject(int triangle) {
        const Corners corners = cornersOf(surface, triangle);
        const Vec3 barycentric = corners.nearestTo(point);
        if (const double distance = (corners.blend(barycentric) - point).norm(); distance < within) {
            within = distance;
            best = {surface.triangles[triangle], barycentric, distance};
        }
        return within;
    }
};

} // namespace

struct NearestPointFinder::Tree {
    Eigen::KdBVH<double, 3, int> boxes;
};

NearestPointFinder::NearestPointFinder(const SurfaceView& surface) : surface_(surface) {
    std::vector<int> indices(surface.triangles.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<Box> boxes(indices.size());
    for (const int index : indices)
        for (const Vec3& corner : cornersOf(surface, index).at)
            boxes[index].extend(corner);
    auto tree = std::make_shared<Tree>();
    tree->boxes.init(indices.begin(), indices.end(), boxes.begin(), boxes.end());
    tree_ = std::move(tree);
}

std::optional<NearestPoint> NearestPointFinder::find(const Vec3& point, double within) const {
    DistanceTo search{surface_, point, within};
    if (!surface_.triangles.empty())
        Eigen::BVMinimize(tree_->boxes, search);
    return search.best;
}

} // namespace sinew
