#include "core/evaluate/skin_probes.h"

#include "core/evaluate/skin_reach.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// A share of the model's size: 3 cm on a person.
constexpr double bareReach = 1.0 / 60;
/// Lesser weights move a vertex too little to set its joint's box.
constexpr double leastWeight = 0.02;

void extendBySkin(const Mesh& mesh, const Skin& skin, const Hierarchy& hierarchy, std::span<Box> boxes) {
    std::vector<Box> bySlot(skin.joints->size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const Vec4 position = mesh.positions[vertex].cast<double>().homogeneous();
        for (const auto& [slot, weight] : skin.weights->row(vertex))
            if (weight > leastWeight)
                bySlot[slot].extend(Vec3(((*skin.joints)[slot].inverseBind * position).head<3>()));
    }
    for (std::size_t slot = 0; slot < bySlot.size(); ++slot)
        boxes[hierarchy.indexOf((*skin.joints)[slot].node)].extend(bySlot[slot]);
}

void addFollowers(const Mesh& mesh, const Skin& skin, NodeId node, std::vector<Vec3>& points) {
    const auto own = skin.slotOf(node);
    for (std::size_t vertex = 0; own && vertex < mesh.positions.size(); ++vertex)
        for (const auto& [slot, weight] : skin.weights->row(vertex))
            if (slot == own && weight > 0.7)
                points.push_back(Affine((*skin.joints)[slot].inverseBind) * mesh.positions[vertex].cast<double>());
}

} // namespace

std::vector<Vec3> skinOutline(const Document& document, NodeId node) {
    std::vector<Vec3> points;
    for (const auto& [id, instance] : *document.meshes) {
        if (instance.skin) {
            addFollowers(*instance.mesh, *instance.skin, node, points);
        } else if (id == node || document.node(id).parent == node) {
            const Affine link = id == node ? Affine::Identity() : document.node(id).rest.matrix();
            for (const Vec3f& position : instance.mesh->positions)
                points.push_back(link * position.cast<double>());
        }
    }
    std::vector<Vec3> outline;
    for (const double x : {-1, 0, 1})
        for (const double y : {-1, 0, 1})
            for (const double z : {-1, 0, 1})
                if (const Vec3 way(x, y, z); !points.empty() && !way.isZero())
                    outline.push_back(
                        *std::ranges::max_element(points, {}, [&](const Vec3& point) { return point.dot(way); }));
    return outline;
}

std::vector<std::vector<Vec3>> skinProbes(const Document& document, const Frame& rest) {
    const Hierarchy& hierarchy = *rest.hierarchy;
    std::vector<Box> boxes(hierarchy.size());
    for (const auto& [node, instance] : *document.meshes) {
        if (instance.skin)
            extendBySkin(*instance.mesh, *instance.skin, hierarchy, boxes);
        else
            for (const Vec3f& position : instance.mesh->positions)
                boxes[hierarchy.indexOf(node)].extend(position.cast<double>());
    }
    const double size = modelSize(document, rest);
    std::vector<std::vector<Vec3>> probes(hierarchy.size());
    for (int node = 0; node < hierarchy.size(); ++node) {
        for (int corner = 0; corner < 8 && !boxes[node].isEmpty(); ++corner)
            probes[node].push_back(boxes[node].corner(static_cast<Box::CornerType>(corner)));
        for (int axis = 0; axis < 3 && boxes[node].isEmpty(); ++axis)
            probes[node].emplace_back(Vec3::Unit(axis) * bareReach * size /
                                      std::max(rest.worlds[node].linear().col(axis).norm(), doubleRounding));
    }
    return probes;
}

} // namespace sinew
