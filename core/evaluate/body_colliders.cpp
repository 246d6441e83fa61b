#include "core/evaluate/body_colliders.h"

#include "core/mesh/triangle_geometry.h"
#include "core/physics/colliders.h"

namespace sinew {

std::map<NodeId, Collider> bodyColliders(const Document& document, const Frame& rest) {
    std::map<NodeId, std::vector<SurfacePatch>> skins;
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin || !rest.hierarchy->visible(rest.hierarchy->indexOf(node)))
            continue;
        deform(node, instance, rest, vertices);
        const std::vector<double> areas = pointAreas({vertices.positions, instance.mesh->triangles});
        for (std::size_t vertex = 0; vertex < areas.size(); ++vertex)
            if (areas[vertex] > 0)
                skins[(*instance.skin->joints)[instance.skin->weights->row(vertex).front().slot].node].push_back(
                    {vertices.positions[vertex].cast<double>(), areas[vertex]});
    }

    std::map<NodeId, Collider> colliders;
    for (auto& [joint, patches] : skins) {
        constexpr std::size_t fewest = 4;
        if (patches.size() < fewest || !invertible(rest.world(joint)))
            continue;
        const Affine toJoint = rest.world(joint).inverse();
        for (SurfacePatch& patch : patches)
            patch.place = toJoint * patch.place;
        colliders[joint] = fitCollider(patches);
    }
    return colliders;
}

} // namespace sinew
