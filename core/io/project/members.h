#pragma once

#include "core/document/parts.h"
#include "core/io/project/members_aids.h"
#include "core/io/project/members_capture.h"
#include "core/io/project/members_delivery.h"
#include "core/io/project/members_export.h"
#include "core/io/project/members_physics.h"
#include "core/io/project/members_posing.h"
#include "core/io/project/members_synthesis.h"

namespace sinew::project {

void members(auto& member, Is<Document> auto& document) {
    forEachPart([&](const auto& part) { member(part.name, document.*part.member); });
    member("lastId", document.lastId);
}

void members(auto& member, Is<Character> auto& character) {
    member("id", character.id);
    member("name", character.name);
    member("symmetry", character.symmetry);
}

void members(auto& member, Is<PartKey> auto& part) {
    member("kind", part.kind);
    member("side", part.side);
    member("number", part.number);
}

void members(auto& member, Is<PartLabel> auto& label) {
    member("of", label.part);
    member("role", label.role);
}

void members(auto& member, Is<Symmetry> auto& symmetry) {
    member("live", symmetry.live);
    member("axis", symmetry.axis);
    member("offset", symmetry.offset);
}

void members(auto& member, Is<Node> auto& node) {
    member("id", node.id);
    member("parent", node.parent);
    member("name", node.name);
    member("kind", node.kind);
    member("rest", node.rest);
    member("rotationOrder", node.rotationOrder);
    member("hidden", node.hidden);
    member("carried", node.carried);
    member("locked", node.locked);
    member("deforms", node.deforms);
    member("limits", node.limits);
    member("weightsLocked", node.weightsLocked);
    member("bindRadius", node.bindRadius);
    member("pinned", node.pinned);
    member("oriented", node.oriented);
    member("character", node.character);
    member("part", node.part);
    member("tip", node.tip);
    member("shape", node.shape);
    member("lockedChannels", node.lockedChannels);
    member("use", node.use);
    member("camera", node.camera);
    member("visible", node.visible);
}

void members(auto& member, Is<Lens> auto& lens) {
    member("fieldOfView", lens.fieldOfView);
    member("aspect", lens.aspect);
    member("nearest", lens.nearest);
    member("farthest", lens.farthest);
    member("height", lens.height);
    member("carried", lens.carried);
}

void members(auto& member, Is<ControlShape> auto& shape) {
    member("form", shape.form);
    member("placement", shape.placement);
    member("colour", shape.colour);
}

void members(auto& member, Is<ChannelLocks> auto& locks) {
    member("offset", locks.offset);
    member("turn", locks.turn);
    member("scale", locks.scale);
}

void members(auto& member, Is<ControlUse> auto& use) {
    member("of", use.part);
    member("purpose", use.purpose);
    member("number", use.number);
}

void members(auto& member, Is<JointLimits> auto& limits) {
    member("least", limits.least);
    member("most", limits.most);
}

void members(auto& member, Is<Transform> auto& transform) {
    member("translation", transform.translation);
    member("rotation", transform.rotation);
    member("scale", transform.scale);
}

void members(auto& member, Is<NodePose> auto& pose) {
    member("offset", pose.offset);
    member("turn", pose.turn);
    member("scale", pose.scale);
}

void members(auto& member, Is<Clip> auto& clip) {
    member("id", clip.id);
    member("name", clip.name);
    member("framesPerSecond", clip.framesPerSecond);
    member("start", clip.start);
    member("end", clip.end);
    member("tracks", clip.tracks);
    member("carried", clip.carried);
    member("loops", clip.loops);
    member("events", clip.events);
    member("layers", clip.layers);
    member("ikOn", clip.ikOn);
    member("contacts", clip.contacts);
    member("rootMotion", clip.rootMotion);
    member("group", clip.group);
}

void members(auto& member, Is<ClipRootMotion> auto& choices) {
    member("travel", choices.travel);
    member("height", choices.height);
    member("heading", choices.heading);
}

void members(auto& member, Is<ClipEvent> auto& event) {
    member("time", event.time);
    member("name", event.name);
    member("length", event.length);
    member("value", event.value);
}

void members(auto& member, Is<ClipLayer> auto& layer) {
    member("keys", layer.keys);
    member("mode", layer.mode);
    member("weight", layer.weight);
    member("muted", layer.muted);
    member("mask", layer.mask);
    member("weightKeys", layer.weightKeys);
    member("sharedAs", layer.sharedAs);
}

void members(auto& member, Is<TimeRange> auto& range) {
    member("start", range.start);
    member("end", range.end);
}

void members(auto& member, Is<Extrapolations> auto& beyond) {
    member("before", beyond.before);
    member("after", beyond.after);
}

void members(auto& member, Is<NodeTrack> auto& track) {
    member("offset", track.offset);
    member("turn", track.turn);
    member("scale", track.scale);
    member("morphs", track.morphs);
    member("settings", track.settings);
}

void members(auto& member, Is<EulerTrack> auto& track) {
    member("order", track.order);
    member("angles", track.angles);
}

void members(auto& member, Is<QuaternionTrack> auto& track) {
    member("interpolation", track.interpolation);
    member("keys", track.keys);
}

void members(auto& member, Is<MeshInstance> auto& instance) {
    member("mesh", instance.mesh);
    member("skin", instance.skin);
    member("morphAmounts", instance.morphAmounts);
    member("selectedVertices", instance.selectedVertices);
}

void members(auto& member, Is<Skin> auto& skin) {
    member("name", skin.name);
    member("joints", skin.joints);
    member("weights", skin.weights);
    member("carried", skin.carried);
    member("painted", skin.painted);
    member("computed", skin.computed);
    member("snapshots", skin.snapshots);
}

void members(auto& member, Is<WeightSnapshot> auto& snapshot) {
    member("name", snapshot.name);
    member("weights", snapshot.weights);
}

void members(auto& member, Is<SkinJoint> auto& joint) {
    member("node", joint.node);
    member("inverseBind", joint.inverseBind);
}

void members(auto& member, Is<Mesh> auto& mesh) {
    member("name", mesh.name);
    member("positions", mesh.positions);
    member("normals", mesh.normals);
    member("triangles", mesh.triangles);
    member("parts", mesh.parts);
    member("morphTargets", mesh.morphTargets);
    member("carried", mesh.carried);
    member("polygons", mesh.polygons);
}

void members(auto& member, Is<Polygons> auto& polygons) {
    member("corners", polygons.corners);
    member("ends", polygons.ends);
    member("pointOf", polygons.pointOf);
    member("strayPoints", polygons.strayPoints);
    member("smoothingGroups", polygons.smoothingGroups);
    member("hardEdges", polygons.hardEdges);
}

void members(auto& member, Is<MeshPart> auto& part) {
    member("firstVertex", part.firstVertex);
    member("vertexCount", part.vertexCount);
    member("firstTriangle", part.firstTriangle);
    member("triangleCount", part.triangleCount);
    member("topology", part.topology);
    member("strokeIndices", part.strokeIndices);
    member("hasNormals", part.hasNormals);
    member("attributes", part.attributes);
    member("material", part.material);
    member("variants", part.variants);
    member("carried", part.carried);
}

void members(auto& member, Is<Attribute> auto& attribute) {
    member("name", attribute.name);
    member("width", attribute.width);
    member("values", attribute.values);
}

void members(auto& member, Is<MorphTarget> auto& target) {
    member("name", target.name);
    member("positions", target.positions);
    member("normals", target.normals);
    member("tangents", target.tangents);
    member("group", target.group);
}

void members(auto& member, Is<MaterialVariant> auto& variant) {
    member("name", variant.name);
    member("material", variant.material);
}

void members(auto& member, Is<Material> auto& material) {
    member("name", material.name);
    member("baseColour", material.baseColour);
    member("alphaMode", material.alphaMode);
    member("alphaCutoff", material.alphaCutoff);
    member("doubleSided", material.doubleSided);
    member("textures", material.textures);
    member("carried", material.carried);
}

void members(auto& member, Is<Texture> auto& texture) {
    member("slot", texture.slot);
    member("image", texture.image);
    member("uvSet", texture.uvSet);
    member("wrapU", texture.wrapU);
    member("wrapV", texture.wrapV);
    member("pixelated", texture.pixelated);
    member("carried", texture.carried);
}

void members(auto& member, Is<Image> auto& image) {
    member("name", image.name);
    member("mimeType", image.mimeType);
    member("part", image.bytes);
    member("carried", image.carried);
}

template <>
inline constexpr Names<3> namesOf<Axis>{"x", "y", "z"};
template <>
inline constexpr Names<3> namesOf<NodeKind>{"group", "joint", "control"};
template <>
inline constexpr Names<6> namesOf<ControlForm>{"ring", "square", "box", "ball", "diamond", "compass"};
template <>
inline constexpr Names<10> namesOf<ControlPurpose>{"master", "base", "body", "gaze",  "target",
                                                   "pole",   "heel", "tip",  "ankle", "bend"};
template <>
inline constexpr Names<2> namesOf<Side>{"left", "right"};
template <>
inline constexpr Names<partKindNames.size()> namesOf<PartKind> = partKindNames;
template <>
inline constexpr Names<jointRoleNames.size()> namesOf<JointRole> = jointRoleNames;
template <>
inline constexpr Names<2> namesOf<LayerMode>{"additive", "override"};
template <>
inline constexpr Names<4> namesOf<Extrapolation>{"hold", "linear", "cycle", "cycle-onward"};
template <>
inline constexpr Names<6> namesOf<EulerOrder> = eulerOrderNames;
template <>
inline constexpr Names<3> namesOf<Interpolation>{"step", "linear", "cubic"};
template <>
inline constexpr Names<2> namesOf<RotationTrack>{"euler", "quaternion"};
template <>
inline constexpr Names<3> namesOf<Topology>{"triangles", "lines", "points"};
template <>
inline constexpr Names<3> namesOf<AlphaMode>{"opaque", "mask", "blend"};
template <>
inline constexpr Names<3> namesOf<Wrap>{"repeat", "clamp", "mirror"};

template <>
inline constexpr std::string_view tableOf<Image> = "images";
template <>
inline constexpr std::string_view tableOf<Material> = "materials";
template <>
inline constexpr std::string_view tableOf<Mesh> = "meshes";
template <>
inline constexpr std::string_view tableOf<std::vector<SkinJoint>> = "jointLists";
template <>
inline constexpr std::string_view tableOf<Weights> = "weights";
template <>
inline constexpr std::string_view tableOf<NodeTrack> = "tracks";

template <>
inline constexpr std::string_view folderOf<Mesh> = "meshes";
template <>
inline constexpr std::string_view folderOf<Weights> = "weights";
template <>
inline constexpr std::string_view folderOf<Clip> = "clips";
template <>
inline constexpr std::string_view folderOf<std::vector<VertexIndex>> = "selections";

} // namespace sinew::project
