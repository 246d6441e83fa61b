#pragma once

#include "core/document/document.h"

/// What a project stores of each struct, for reading and writing alike. To store a new field, add a line here and to
/// docs/project-format.md. A member that a file lacks keeps the struct's default, so neither a name nor a default
/// may change once released.
namespace sinew::project {

/// `Struct`, const for writing and not for reading.
template <class Given, class Struct>
concept Is = std::same_as<std::remove_const_t<Given>, Struct>;

void members(auto& member, Is<Document> auto& document) {
    member("nodes", document.nodes);
    member("instances", document.meshes);
    member("clips", document.clips);
    member("heldPose", document.heldPose);
    member("carried", document.carried);
    member("lastId", document.lastId);
    member("symmetry", document.symmetry);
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
}

void members(auto& member, Is<NodeTrack> auto& track) {
    member("offset", track.offset);
    member("turn", track.turn);
    member("scale", track.scale);
    member("morphs", track.morphs);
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

/// The stored names of an enum's values, or of a variant's alternatives, in the order of their declaration.
template <class Choice>
inline constexpr std::nullptr_t namesOf = nullptr;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

template <>
inline constexpr Names<3> namesOf<Axis>{"x", "y", "z"};
template <>
inline constexpr Names<2> namesOf<NodeKind>{"group", "joint"};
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

/// The table that holds a shared value once for all its users. Without one, the value is stored where it is used.
template <class Value>
inline constexpr std::string_view tableOf{};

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

/// The folder of the part that takes the arrays within a shared value. Without one, they go with what holds it.
template <class Value>
inline constexpr std::string_view folderOf{};

template <>
inline constexpr std::string_view folderOf<Mesh> = "meshes";
template <>
inline constexpr std::string_view folderOf<Weights> = "weights";
template <>
inline constexpr std::string_view folderOf<Clip> = "clips";
template <>
inline constexpr std::string_view folderOf<std::vector<VertexIndex>> = "selections";

} // namespace sinew::project
