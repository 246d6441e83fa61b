#include "core/io/gltf/read_nodes.h"

#include "core/io/gltf/accessors.h"
#include "core/io/gltf/cameras.h"
#include "core/io/gltf/pointers.h"
#include "core/math/quaternion.h"

namespace sinew::gltf {
namespace {

Transform restOf(const tinygltf::Node& spec, const Node& node, Report& report) {
    const auto given = [&](const std::vector<double>& numbers, std::size_t count) {
        const auto sound = [](double number) { return std::abs(number) <= std::numeric_limits<float>::max(); };
        if (!numbers.empty() && (numbers.size() != count || !std::ranges::all_of(numbers, sound)))
            throw Error(Message::tr("The node “%1” has a damaged transform.").arg(node.name));
        return !numbers.empty();
    };
    if (given(spec.matrix, 16)) {
        const Decomposition parts = decompose(Affine(Mat4(spec.matrix.data())));
        if (parts.sheared)
            report.warn(Message::tr("The node “%1” is sheared; the shear was dropped.").arg(node.name), node.id);
        return parts.transform;
    }
    Transform rest;
    if (given(spec.translation, 3))
        rest.translation = Vec3(spec.translation.data());
    if (given(spec.rotation, 4))
        rest.rotation = unitQuaternion(Vec4(spec.rotation.data()));
    if (given(spec.scale, 3))
        rest.scale = Vec3(spec.scale.data());
    return rest;
}

/// A light is carried whole, not as an index, so that the node can move to another document.
Carried carriedOf(const Json& node, const Json& root) {
    const auto lightsOf = [](const Json& owner) {
        return &memberOf(memberOf(owner, "extensions"), "KHR_lights_punctual");
    };
    Json kept = membersOf(node, {"extras"});

    if (const Json& light = memberOf(*lightsOf(node), "light"); !light.is_null())
        kept["light"] = entryOf(*lightsOf(root), "lights", light);
    return carry(kept);
}

struct Forest {
    std::vector<int> parents;
    std::vector<int> roots; ///< For each node, the top of its tree.
};

Forest forestOf(const Source& source) {
    const std::vector<tinygltf::Node>& specs = source.model.nodes;
    Forest forest{std::vector(specs.size(), -1), std::vector(specs.size(), -1)};
    for (int index = 0; index < std::ssize(specs); ++index) {
        for (const int child : specs[index].children) {
            requireIndex(child, specs.size(), "nodes");
            if (std::exchange(forest.parents[child], index) >= 0)
                throw Error(Message::tr("nodes[%1] has two parents.").arg(child));
        }
    }
    std::vector<std::pair<int, std::size_t>> waiting;
    for (int index = 0; index < std::ssize(specs); ++index)
        if (forest.parents[index] < 0)
            waiting.emplace_back(index, 1);
    while (!waiting.empty()) {
        const auto [index, depth] = waiting.back();
        waiting.pop_back();
        source.reading.allowance.requireDepth(depth);
        forest.roots[index] = depth == 1 ? index : forest.roots[forest.parents[index]];
        for (const int child : specs[index].children)
            waiting.emplace_back(child, depth + 1);
    }
    if (const auto lost = std::ranges::find(forest.roots, -1); lost != forest.roots.end())
        throw Error(Message::tr("Its nodes form a cycle, at or above nodes[%1].").arg(lost - forest.roots.begin()));
    return forest;
}

/// The roots of the trees to keep, in order: those of the scene, then those that its skins reach into.
std::vector<int> chooseTrees(const Source& source, const Forest& forest, ReadNodes& result) {
    const tinygltf::Model& model = source.model;
    std::vector<int> trees;
    std::vector<bool> chosen(model.nodes.size());
    const auto choose = [&](int node) {
        requireIndex(node, chosen.size(), "nodes");
        if (!chosen[forest.roots[node]])
            trees.push_back(forest.roots[node]);
        chosen[forest.roots[node]] = true;
    };
    if (model.scenes.empty()) {
        std::ranges::for_each(forest.roots, choose);
    } else {
        const std::size_t scene = sizeOf(source.json, "scene", 0);
        result.scene = &entryOf(source.json, "scenes", scene);
        std::ranges::for_each(model.scenes[scene].nodes, choose);
    }
    for (const int root : forest.roots)
        result.shown.push_back(chosen[root]);
    std::vector<bool> skinSeen(model.skins.size());
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        if (const int skin = model.nodes[index].skin; result.shown[index] && skin >= 0) {
            requireIndex(skin, model.skins.size(), "skins");
            if (!skinSeen[skin])
                std::ranges::for_each(model.skins[skin].joints, choose);
            skinSeen[skin] = true;
        }
    }
    return trees;
}

} // namespace

ReadNodes readNodes(const Source& source, Document& document) {
    const std::vector<tinygltf::Node>& specs = source.model.nodes;
    const Forest forest = forestOf(source);
    ReadNodes result{.nodes = std::vector<Node>(specs.size())};
    std::vector<int> waiting = chooseTrees(source, forest, result);
    std::ranges::reverse(waiting);
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        waiting.insert(waiting.end(), specs[index].children.rbegin(), specs[index].children.rend());
        result.order.push_back(index);
        Node& node = result.nodes[index];
        node.id = document.newId<NodeId>();
        node.parent = forest.parents[index] < 0 ? NodeId() : result.nodes[forest.parents[index]].id;
        node.name = specs[index].name;
        node.rest = restOf(specs[index], node, source.reading.report);
        node.carried = carriedOf(source.json["nodes"][index], source.json);
        node.visible = memberOf(memberOf(memberOf(source.json["nodes"][index], "extensions"), visibilityExtension),
                                "visible") != false;
        if (const Json& camera = memberOf(source.json["nodes"][index], "camera"); !camera.is_null())
            node.camera = lensOf(entryOf(source.json, "cameras", camera));
        source.reading.allowance.takeBytes(node.carried.json.size() +
                                           (node.camera ? node.camera->carried.json.size() : 0));
    }
    for (const tinygltf::Skin& skin : source.model.skins) {
        for (const int joint : skin.joints) {
            requireIndex(joint, specs.size(), "nodes");
            result.nodes[joint].kind = NodeKind::Joint;
        }
    }
    std::size_t dropped = specs.size() - result.order.size();
    for (const int index : result.order)
        dropped += !result.shown[index] && specs[index].mesh >= 0 ? 1 : 0;
    if (dropped == 0 && source.model.scenes.size() > 1)
        source.reading.report.warn(
            Message::tr("Only the file's main scene was read. It has all the nodes that the others have."));
    if (dropped > 0)
        source.reading.report.warn(
            Message::tr("Only the file's main scene was read; %1 nodes outside it were dropped.").arg(dropped));
    return result;
}

std::vector<Transform> instancesOf(const Source& source, int node) {
    const Json& extensions = memberOf(source.json["nodes"][node], "extensions");
    const Json& attributes = memberOf(memberOf(extensions, "EXT_mesh_gpu_instancing"), "attributes");
    std::vector<Transform> instances;
    for (const auto& attribute : attributes.items()) {
        const std::string& name = attribute.key();
        if (name != "TRANSLATION" && name != "ROTATION" && name != "SCALE") {
            source.reading.report.warn(Message::tr("The instance attribute %1 was dropped.").arg(name));
            continue;
        }
        const Accessor accessor(source, static_cast<int>(sizeOf(attributes, name)), name == "ROTATION" ? 4 : 3);
        source.reading.allowance.takeNodes(std::max(accessor.count(), instances.size()) - instances.size());
        instances.resize(std::max(accessor.count(), instances.size()));
        const std::vector<float> values = accessor.floats();
        for (std::size_t i = 0; i < accessor.count(); ++i) {
            if (name == "ROTATION")
                instances[i].rotation = unitQuaternion(Vec4f(&values[4 * i]).cast<double>());
            else
                (name == "SCALE" ? instances[i].scale : instances[i].translation) =
                    Vec3f(&values[3 * i]).cast<double>();
        }
    }
    return instances;
}

} // namespace sinew::gltf
