#include "core/evaluate/resting_skin.h"

#include "core/mesh/outward_winding.h"
#include "core/mesh/welding.h"
#include "core/rig/recognition.h"

namespace sinew {
namespace {

std::pair<NodeId, float> secondJoint(const Skin& skin, std::size_t vertex) {
    const std::span<const Influence> row = skin.weights->row(vertex);
    const Influence second = row.size() > 1 && row[1].weight > 0 ? row[1] : Influence{row[0].slot, 0};
    return {(*skin.joints)[second.slot].node, second.weight / (row[0].weight + second.weight)};
}

/// The nearest node with a label at or above this one.
int labelledHolder(const Hierarchy& tree, const PartLabels& labels, int index) {
    while (index != Hierarchy::noParent && !labels[index])
        index = tree.parent(index);
    return index;
}

} // namespace

void windAsOne(RestingSkin& skin) {
    const Welding welded = weld(skin.positions, skin.triangles);
    std::vector<VertexIndex> vertexOf(welded.points.size());
    for (VertexIndex vertex = 0; vertex < welded.pointOf.size(); ++vertex)
        vertexOf[welded.pointOf[vertex]] = vertex;
    skin.triangles = woundOutwards({welded.points, welded.triangles});
    for (Triangle& triangle : skin.triangles)
        for (VertexIndex& corner : triangle)
            corner = vertexOf[corner];
}

RestingSkin skinIn(const Document& document, CharacterId character, const Frame& frame) {
    const Hierarchy& tree = *frame.hierarchy;
    const PartLabels labels = labelsOf(tree, character);
    const auto isBody = [&](NodeId joint) {
        const auto& label = labels[tree.indexOf(joint)];
        return label && label->part.kind != PartKind::Prop;
    };
    RestingSkin skin;
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        const int index = tree.indexOf(node);
        if (tree.node(index).character != character || !tree.visible(index))
            continue;
        const int holder = labelledHolder(tree, labels, index);
        if (!instance.skin && (holder == Hierarchy::noParent || hasRole(labels[holder], JointRole::Marker)))
            continue;
        deform(node, instance, frame, vertices);
        std::vector<VertexIndex> places(vertices.positions.size());
        std::vector<bool> counts(places.size());
        for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
            const NodeId owner = instance.skin
                                     ? (*instance.skin->joints)[instance.skin->weights->row(vertex).front().slot].node
                                     : tree.node(holder).id;
            places[vertex] = static_cast<VertexIndex>(skin.positions.size());
            counts[vertex] = isBody(owner) && vertices.positions[vertex].allFinite();
            if (counts[vertex]) {
                skin.positions.push_back(vertices.positions[vertex]);
                skin.owners.push_back(owner);
                skin.seconds.push_back(instance.skin ? secondJoint(*instance.skin, vertex) : std::pair(owner, 0.0f));
            }
        }
        for (const auto& [first, second, third] : instance.mesh->triangles)
            if (counts[first] && counts[second] && counts[third])
                skin.triangles.push_back({places[first], places[second], places[third]});
    }
    windAsOne(skin);
    return skin;
}

} // namespace sinew
