#include "core/evaluate/surface_samples.h"

namespace sinew {
namespace {

void sampleSurface(std::vector<Vec3>& points, std::span<const Vec3f> positions, std::span<const Triangle> triangles,
                   int budget) {
    // Steps of these irrational sizes spread evenly over a triangle.
    const auto spread = [](int index, double step) { return std::fmod(index * step, 1.0); };
    for (int index = 0; index < budget && !positions.empty(); ++index) {
        const double place = static_cast<double>(index) / budget;
        if (triangles.empty()) {
            points.emplace_back(positions[static_cast<std::size_t>(place * positions.size())].cast<double>());
            continue;
        }
        const Triangle& triangle = triangles[static_cast<std::size_t>(place * triangles.size())];
        const auto corner = [&](int which) { return Vec3(positions[triangle[which]].cast<double>()); };
        const double across = std::sqrt(spread(index, 0.754877666));
        points.emplace_back(corner(0) +
                            across * (corner(1) - corner(0) + spread(index, 0.569840291) * (corner(2) - corner(1))));
    }
}

} // namespace

std::vector<Vec3> samplePoints(const Document& document, const Frame& rest) {
    std::vector<Vec3> points;
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        deform(node, instance, rest, vertices);
        sampleSurface(points, vertices.positions, instance.mesh->triangles,
                      1 + 60'000 / static_cast<int>(document.meshes->size()));
    }
    const Hierarchy& tree = *rest.hierarchy;
    constexpr int dotsInBone = 60;
    for (int index = 0; index < tree.size(); ++index)
        if (const int parent = tree.parent(index);
            parent != Hierarchy::noParent && tree.node(parent).kind == NodeKind::Joint)
            for (int dot = 0; dot < dotsInBone; ++dot)
                points.emplace_back(
                    (rest.worlds[parent].translation() * dot + rest.worlds[index].translation() * (dotsInBone - dot)) /
                    dotsInBone);
    return points;
}

} // namespace sinew
