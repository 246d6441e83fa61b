#include "core/document/validity.h"

#include "core/base/error.h"
#include "core/document/capture_settings.h"
#include "core/document/control_rules.h"
#include "core/document/export_settings.h"
#include "core/document/motion_library.h"
#include "core/document/physics.h"
#include "core/document/pose_library.h"

#include <algorithm>
#include <set>

namespace sinew {
namespace {

/// The message is made only on failure.
void require(bool holds, const std::invocable auto& cause) {
    if (!holds)
        throw Error(cause());
}

bool isUnit(const Quat& rotation) {
    return std::abs(rotation.norm() - 1) < 1e-6;
}

bool allFinite(std::span<const Vec3f> vectors) {
    return std::ranges::all_of(vectors, [](const Vec3f& vector) { return vector.allFinite(); });
}

bool allFinite(const std::ranges::range auto& numbers)
    requires std::floating_point<std::ranges::range_value_t<decltype(numbers)>>
{
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

void checkPart(const Mesh& mesh, const MeshPart& part) {
    const auto inPart = [&](VertexIndex vertex) { return vertex - part.firstVertex < part.vertexCount; };
    const auto stray = [&] { return Message::tr("The mesh “%1” has an index out of range.").arg(mesh.name); };
    for (const Triangle& triangle : std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount))
        require(std::ranges::all_of(triangle, inPart), stray);
    for (const VertexIndex index : part.strokeIndices)
        require(index < part.vertexCount, stray);
    for (const Attribute& attribute : part.attributes)
        require(attribute.width >= 1 && attribute.width <= 4 && allFinite(attribute.values) &&
                    attribute.values.size() == std::size_t{part.vertexCount} * attribute.width,
                [&] { return Message::tr("The mesh “%1” has damaged %2 values.").arg(mesh.name, attribute.name); });
}

void checkMesh(const Mesh& mesh) {
    const std::size_t count = mesh.positions.size();
    require(mesh.normals.size() == count && allFinite(mesh.positions) && allFinite(mesh.normals),
            [&] { return Message::tr("The mesh “%1” has damaged positions or normals.").arg(mesh.name); });
    const auto misfit = [&] { return Message::tr("The parts of the mesh “%1” do not add up to it.").arg(mesh.name); };
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const MeshPart& part : mesh.parts) {
        require(part.firstVertex == vertices && part.firstTriangle == triangles, misfit);
        vertices += part.vertexCount;
        triangles += part.triangleCount;
        require(vertices <= count && triangles <= mesh.triangles.size(), misfit);
        checkPart(mesh, part);
    }
    require(vertices == count && triangles == mesh.triangles.size(), misfit);
    for (const MorphTarget& target : mesh.morphTargets)
        for (const auto* values : {&target.positions, &target.normals, &target.tangents})
            require((values->empty() || values->size() == count) && allFinite(*values), [&] {
                return Message::tr("The morph target “%1” does not fit the mesh “%2”.").arg(target.name, mesh.name);
            });
}

bool isNormalised(std::span<const Influence> row, std::size_t jointCount) {
    double sum = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Influence& influence = row[i];
        const bool ordered = influence.weight >= 0 && (i == 0 || influence.weight <= row[i - 1].weight);
        const bool repeated = std::ranges::count(row.first(i), influence.slot, &Influence::slot) > 0;
        if (!ordered || influence.slot >= jointCount || (influence.weight > 0 ? repeated : influence.slot != 0))
            return false;
        sum += influence.weight;
    }
    return std::abs(sum - 1) < 1e-5;
}

void checkSkin(const Skin& skin, const Mesh& mesh, const std::string& owner, const Hierarchy& hierarchy) {
    std::set<NodeId> seen;
    for (const SkinJoint& joint : *skin.joints)
        require(hierarchy.find(joint.node) && seen.insert(joint.node).second && joint.inverseBind.allFinite(),
                [&] { return Message::tr("The skin of “%1” has a missing, repeated or damaged joint.").arg(owner); });
    require(seen.size() <= maxJointsInSkin,
            [] { return Message::tr("A mesh can follow at most %1 joints.").arg(maxJointsInSkin); });
    require(!seen.empty() && skin.weights->vertexCount() == mesh.positions.size(),
            [&] { return Message::tr("The skin of “%1” does not fit its mesh.").arg(owner); });
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
        require(isNormalised(skin.weights->row(vertex), seen.size()),
                [&] { return Message::tr("Vertex %1 of “%2” has damaged weights.").arg(vertex, owner); });
}

bool isSound(const QuaternionTrack& track) {
    const auto sound = [](const QuaternionKey& key) {
        return std::isfinite(key.time) && isUnit(key.value) && key.inSlope.allFinite() && key.outSlope.allFinite();
    };
    return std::ranges::all_of(track.keys, sound) &&
           std::ranges::adjacent_find(track.keys, std::greater_equal(), &QuaternionKey::time) == track.keys.end();
}

void checkClip(const Clip& clip, const Document& document, const Hierarchy& hierarchy) {
    require(std::isfinite(clip.end - clip.start) && clip.end >= clip.start && std::isfinite(clip.framesPerSecond) &&
                clip.framesPerSecond > 0,
            [&] { return Message::tr("The clip “%1” has an impossible range or frame rate.").arg(clip.name); });
    for (const auto& [node, track] : clip.tracks) {
        const MeshInstance* instance = document.findMesh(node);
        const auto* quaternions = std::get_if<QuaternionTrack>(&track->turn);
        require(hierarchy.find(node) && (quaternions == nullptr || isSound(*quaternions)) &&
                    (track->settings.empty() || track->settings.size() == settingCount) &&
                    (track->morphs.empty() ||
                     (instance != nullptr && track->morphs.size() == instance->morphAmounts.size())),
                [&] { return Message::tr("The clip “%1” has a damaged track.").arg(clip.name); });
    }
}

bool areApart(std::span<const TimeRange> ranges) {
    const auto sound = [](const TimeRange& range) { return std::isfinite(range.length()) && range.length() >= 0; };
    const auto overlap = [](const TimeRange& first, const TimeRange& second) { return second.start < first.end; };
    return std::ranges::all_of(ranges, sound) && std::ranges::adjacent_find(ranges, overlap) == ranges.end();
}

void checkMarks(const Clip& clip, const Hierarchy& hierarchy) {
    const auto exists = [&](NodeId node) { return hierarchy.find(node).has_value(); };
    const auto isSoundContact = [&](const auto& entry) { return exists(entry.first) && areApart(entry.second); };
    require(std::ranges::is_sorted(clip.events, {}, &ClipEvent::time) &&
                std::ranges::all_of(clip.events, [](const ClipEvent& event) { return std::isfinite(event.time); }) &&
                std::ranges::all_of(clip.ikOn, exists) && std::ranges::all_of(clip.contacts, isSoundContact),
            [&] { return Message::tr("The clip “%1” has damaged events, contacts or IK switches.").arg(clip.name); });
    for (const ClipLayer& layer : clip.layers)
        require(layer.weight >= 0 && layer.weight <= 1 && layer.keys->layers.empty() &&
                    std::ranges::is_sorted(layer.mask) && std::ranges::all_of(layer.mask, exists),
                [&] { return Message::tr("The layer “%1” is damaged.").arg(layer.keys->name); });
}

void checkPoses(const std::map<NodeId, NodePose>& poses, const Hierarchy& hierarchy, const Message& cause) {
    for (const auto& [node, pose] : poses)
        require(hierarchy.find(node) && pose.offset.allFinite() && pose.scale.allFinite() && isUnit(pose.turn),
                [&] { return cause; });
}

} // namespace

void requireValid(const Document& document) {
    const Hierarchy hierarchy(*document.nodes);
    for (const Node& node : hierarchy.nodes()) {
        require(node.id.value <= document.lastId,
                [&] { return Message::tr("The node “%1” has no id of its own.").arg(node.name); });
        require(node.rest.translation.allFinite() && node.rest.scale.allFinite() && isUnit(node.rest.rotation),
                [&] { return Message::tr("The node “%1” has a damaged transform.").arg(node.name); });
        require(!node.limits || (node.limits->least.array() <= node.limits->most.array()).all(),
                [&] { return Message::tr("The node “%1” has impossible limits.").arg(node.name); });
    }
    std::set<const Mesh*> checked;
    for (const auto& [node, instance] : *document.meshes) {
        const std::string& owner = hierarchy.node(hierarchy.indexOf(node)).name;
        if (checked.insert(instance.mesh.get()).second)
            checkMesh(*instance.mesh);
        require(instance.morphAmounts.size() == instance.mesh->morphTargets.size() && allFinite(instance.morphAmounts),
                [&] { return Message::tr("The morph amounts of “%1” do not fit its mesh.").arg(owner); });
        const auto fits = [&](const std::vector<VertexIndex>& vertices) {
            return std::ranges::adjacent_find(vertices, std::greater_equal()) == vertices.end() &&
                   (vertices.empty() || vertices.back() < instance.mesh->positions.size());
        };
        require(fits(*instance.selectedVertices),
                [&] { return Message::tr("The selected vertices of “%1” do not fit its mesh.").arg(owner); });
        require(fits(*instance.skin.value_or(Skin()).painted),
                [&] { return Message::tr("The painted vertices of “%1” do not fit its mesh.").arg(owner); });
        if (instance.skin)
            checkSkin(*instance.skin, *instance.mesh, owner, hierarchy);
    }
    std::set<ClipId> clipIds;
    const auto checkKeySet = [&](const Clip& clip) {
        require(clip.id && clip.id.value <= document.lastId && clipIds.insert(clip.id).second,
                [&] { return Message::tr("The clip “%1” has no id of its own.").arg(clip.name); });
        checkClip(clip, document, hierarchy);
        checkMarks(clip, hierarchy);
    };
    for (const Shared<Clip>& clip : document.clips) {
        checkKeySet(*clip);
        for (const ClipLayer& layer : clip->layers)
            checkKeySet(*layer.keys);
    }

    checkPoses(*document.heldPose, hierarchy, Message::tr("The unkeyed pose is damaged."));
    for (const SavedPose& pose : document.poseLibrary->poses)
        checkPoses(pose.nodes, hierarchy, Message::tr("The saved pose “%1” is damaged.").arg(pose.name));
    requireValid(*document.controlRig, document);
    requireValid(*document.exportSettings, document);
    requireValid(*document.captureSettings, document);
    requireValid(*document.motionLibrary, document);
    requireValid(*document.physics, document);
}

} // namespace sinew
