#include "core/document/evaluator.h"

#include "core/skin/linear_blend.h"

#include <algorithm>

namespace sinew {
namespace {

std::vector<double> sampleMorphs(std::vector<double> amounts, const NodeTrack* track, double time) {
    for (std::size_t target = 0; track && target < track->morphs.size(); ++target)
        amounts[target] = track->morphs[target].value(time, amounts[target]);
    return amounts;
}

void carry(std::span<const Vec3f> positions, std::span<const Vec3f> normals, const Affine& world, Vertices& result) {
    const Eigen::Affine3f matrix = world.cast<float>();
    const Mat3 turn = invertible(world) ? Mat3(world.linear().inverse().transpose()) : Mat3::Identity();
    const Eigen::Matrix3f normalMatrix = (turn / turn.norm()).cast<float>();
    result.positions.resize(positions.size());
    result.normals.resize(positions.size());
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        result.positions[vertex] = matrix * positions[vertex];
        result.normals[vertex] = normalMatrix * normals[vertex];
    }
}

} // namespace

Frame Evaluator::evaluate(const Document& document, const Moment& moment) {
    if (!nodes_.is(document.nodes)) {
        hierarchy_ = Hierarchy(*document.nodes);
        nodes_ = document.nodes;
    }
    const Clip* clip = moment.clip ? &document.clip(moment.clip) : nullptr;
    Frame frame{hierarchy_, clip ? samplePose(*clip, *hierarchy_, moment.time) : restPose(*hierarchy_)};
    if (moment.withHeldPose)
        for (const auto& [node, held] : *document.heldPose)
            frame.pose[hierarchy_->indexOf(node)] = held;
    frame.worlds = forwardKinematics(*hierarchy_, frame.pose);
    for (const auto& [node, instance] : *document.meshes)
        if (!instance.morphAmounts.empty())
            frame.morphAmounts[node] =
                sampleMorphs(instance.morphAmounts, clip ? clip->track(node) : nullptr, moment.time);
    return frame;
}

void deform(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& result) {
    std::span<const Vec3f> positions = instance.mesh->positions;
    std::span<const Vec3f> normals = instance.mesh->normals;
    const auto amounts = frame.morphAmounts.find(node);
    if (amounts != frame.morphAmounts.end() && std::ranges::any_of(amounts->second, [](double a) { return a != 0; })) {
        morph(*instance.mesh, amounts->second, result);
        positions = result.positions;
        normals = result.normals;
    }
    if (instance.skin)
        linearBlend(positions, normals, *instance.skin->weights,
                    skinPalette(*instance.skin, *frame.hierarchy, frame.worlds), result);
    else
        carry(positions, normals, frame.world(node), result);
}

Box worldBounds(const Document& document, const Frame& frame) {
    Box bounds;
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        deform(node, instance, frame, vertices);
        for (const Vec3f& position : vertices.positions)
            bounds.extend(position.cast<double>());
    }
    for (int index = 0; index < frame.hierarchy->size(); ++index)
        if (frame.hierarchy->node(index).kind == NodeKind::Joint)
            bounds.extend(frame.worlds[index].translation());
    return bounds;
}

} // namespace sinew
