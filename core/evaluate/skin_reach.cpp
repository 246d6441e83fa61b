#include "core/evaluate/skin_reach.h"

#include "core/math/rounding.h"

namespace sinew {
namespace {

double morphReach(const Mesh& mesh) {
    double squares = 0;
    for (const MorphTarget& target : mesh.morphTargets) {
        float farthest = 0;
        for (const auto& [vertex, difference] : target.positions.entries())
            farthest = std::max(farthest, difference.squaredNorm());
        squares += farthest;
    }
    return std::sqrt(squares);
}

void reachOfSkin(const Mesh& mesh, const Skin& skin, const Hierarchy& hierarchy, std::span<OwnReach> reaches) {
    std::vector<double> squares(skin.joints->size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const Vec4 position = mesh.positions[vertex].cast<double>().homogeneous();
        for (const auto& [slot, weight] : skin.weights->row(vertex))
            if (weight > 0)
                squares[slot] =
                    std::max(squares[slot], ((*skin.joints)[slot].inverseBind * position).head<3>().squaredNorm());
    }
    for (std::size_t slot = 0; slot < squares.size(); ++slot) {
        double& radius = reaches[hierarchy.indexOf((*skin.joints)[slot].node)].radius;
        radius = std::max(radius, std::sqrt(squares[slot]));
    }
}

} // namespace

double modelSize(const Document& document, const Frame& rest) {
    const Box bounds = worldBounds(document, rest);
    return bounds.isEmpty() || !std::isnormal(bounds.sizes().maxCoeff()) ? 2 : bounds.sizes().maxCoeff();
}

SkinReach measureSkinReach(const Document& document, const Frame& rest) {
    SkinReach reach{.size = modelSize(document, rest)};
    reach.nodes.resize(rest.hierarchy->size());
    for (const auto& [node, instance] : *document.meshes) {
        OwnReach& own = reach.nodes[rest.hierarchy->indexOf(node)];
        own.morph = morphReach(*instance.mesh);
        if (instance.skin) {
            reachOfSkin(*instance.mesh, *instance.skin, *rest.hierarchy, reach.nodes);
            // The skin, not the node, gives these vertices their size in the world.
            if (own.morph > 0)
                own.morph *= restPlacement(node, instance, rest).linear().norm() /
                             std::max(rest.world(node).linear().norm(), zeroLength);
        } else {
            for (const Vec3f& position : instance.mesh->positions)
                own.radius = std::max<double>(own.radius, position.norm());
        }
    }
    return reach;
}

} // namespace sinew
