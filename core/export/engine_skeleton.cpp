#include "core/export/engine_skeleton.h"

#include "core/edit/rest_edit.h"
#include "core/io/json.h"
#include "core/mesh/transformed.h"

namespace sinew {
namespace {

/// Scales in single-precision files are this far from what was meant.
constexpr double scaleRounding = 1e-5;

double meanScale(const Mat3& matrix) {
    return std::cbrt(std::abs(matrix.determinant()));
}

Affine unscaled(const Affine& world, ScaleRemoval removal) {
    if (removal == ScaleRemoval::Uniform)
        return world * Eigen::Scaling(1 / meanScale(world.linear()));
    Transform plain = decompose(world).transform;
    plain.scale = plain.scale.cwiseSign(); // without its reflection, a joint would turn the other way
    return plain.matrix();
}

/// Engines take the bind pose for the skeleton's own, so a scale must not hide in it either.
void removeBindScale(Document& document) {
    const auto originals = document.meshes; // keeps the keys of `resized` alive
    std::map<std::pair<const Mesh*, double>, Shared<Mesh>> resized;
    for (auto& [node, instance] : document.meshes.edit()) {
        if (!instance.skin)
            continue;
        Skin& skin = *instance.skin;
        const double scale = meanScale(skin.joints->front().inverseBind.topLeftCorner<3, 3>());
        if (!std::isnormal(scale) || std::abs(scale - 1) < 10 * scaleRounding)
            continue;
        const auto [entry, isNew] = resized.try_emplace({instance.mesh.get(), scale});
        if (isNew)
            entry->second = transformed(*instance.mesh, Affine(Eigen::Scaling(scale)));
        instance.mesh = entry->second;
        for (SkinJoint& joint : skin.joints.edit())
            joint.inverseBind.topLeftCorner<3, 3>() /= scale;
    }
}

bool isSkinned(const Document& document, NodeId node) {
    const MeshInstance* instance = document.findMesh(node);
    return instance != nullptr && instance->skin.has_value();
}

bool isBare(const Document& document, const Node& node) {
    const auto follows = [&](const auto& entry) { return entry.second.skin && entry.second.skin->slotOf(node.id); };
    return document.findMesh(node.id) == nullptr && node.rest.scale.isOnes(10 * scaleRounding) && !node.camera &&
           !carriedMembers(node.carried).contains("light") && std::ranges::none_of(*document.meshes, follows);
}

/// Gives the extras of a group that goes to the first joint under it.
void handDownExtras(const Node& group, Node& joint, Report& report) {
    const Json given = memberOf(carriedMembers(group.carried), "extras");
    if (given.empty())
        return;
    Json members = carriedMembers(joint.carried);
    Json& extras = members["extras"];
    bool whole = extras.is_null() || (given.is_object() && extras.is_object());
    if (extras.is_null())
        extras = given;
    else if (whole)
        for (const auto& member : given.items())
            whole = *extras.emplace(member.key(), member.value()).first == member.value() && whole;
    joint.carried = carry(members);
    if (!whole)
        report.warn(
            Message::tr("The group “%1” was removed, and its extras that clash with those of “%2” were left out.")
                .arg(group.name, joint.name),
            joint.id);
}

/// For each node, whether it is a joint or has one under it.
std::vector<bool> bearsJoints(const Hierarchy& hierarchy) {
    std::vector<bool> bears(hierarchy.size());
    for (int index = hierarchy.size() - 1; index >= 0; --index) {
        bears[index] = bears[index] || hierarchy.node(index).kind == NodeKind::Joint;
        if (const int parent = hierarchy.parent(index); bears[index] && parent != Hierarchy::noParent)
            bears[parent] = true;
    }
    return bears;
}

} // namespace

std::vector<int> topJoints(const Hierarchy& hierarchy) {
    std::vector<int> tops;
    for (int index = 0; index < hierarchy.size();) {
        const bool isJoint = hierarchy.node(index).kind == NodeKind::Joint;
        if (isJoint)
            tops.push_back(index);
        index = isJoint ? hierarchy.subtreeEnd(index) : index + 1;
    }
    return tops;
}

void removeRestScale(Document& document, ScaleRemoval removal, Report& report) {
    RestEdit edit(document);
    const Hierarchy& tree = *edit.before().hierarchy;
    const std::vector<bool> inSkeleton = bearsJoints(tree);
    std::map<NodeId, Affine> takenOut;
    for (int index = 0; index < tree.size(); ++index) {
        const NodeId node = tree.node(index).id;
        const Affine& world = edit.before().worlds[index];
        if ((!inSkeleton[index] && !isSkinned(document, node)) || !invertible(world))
            continue;
        const Affine plain = unscaled(world, removal);
        if (const Affine scale = plain.inverse() * world; !scale.linear().isIdentity(scaleRounding)) {
            edit.place(node, plain);
            takenOut.emplace(node, scale);
        }
    }
    if (!takenOut.empty())
        document = edit.finish(report);
    for (const auto& [node, scale] : takenOut) {
        if (const auto& tip = tree.node(tree.indexOf(node)).tip)
            document.editNode(node).tip = scale * *tip;
        if (document.findMesh(node) != nullptr && !isSkinned(document, node)) {
            Shared<Mesh>& mesh = document.meshes.edit().at(node).mesh;
            mesh = transformed(*mesh, scale);
        }
    }
    removeBindScale(document);
}

void absorbGroupsAboveJoints(Document& document, const std::set<NodeId>& moving, Report& report) {
    RestEdit edit(document);
    const Hierarchy& tree = *edit.before().hierarchy;
    std::set<int> above;
    const std::vector<int> tops = topJoints(tree);
    for (const int top : tops)
        for (int index = tree.parent(top); index != Hierarchy::noParent; index = tree.parent(index))
            above.insert(index);
    for (const int index : above) {
        if (const Node& group = tree.node(index); !moving.contains(group.id) && isBare(document, group)) {
            handDownExtras(group, edit.settings(tree.node(*std::ranges::upper_bound(tops, index)).id), report);
            edit.remove(group.id);
        } else {
            edit.settings(group.id).kind = NodeKind::Joint;
        }
    }
    if (!above.empty())
        document = edit.finish(report);
}

NodeId addRootJoint(Document& document, Report& report, CharacterId character) {
    RestEdit edit(document);
    const Hierarchy& tree = *edit.before().hierarchy;
    const auto isOthers = [&](int index) { return character && tree.node(index).character != character; };
    std::vector<int> tops = topJoints(tree);
    std::erase_if(tops, isOthers);
    if (tops.empty())
        throw Error(Message::tr("The character hangs from another's joint, so it has no root of its own."));
    int holder = tree.parent(tops.front());
    while (holder != Hierarchy::noParent && !tree.inSubtree(tops.back(), holder))
        holder = tree.parent(holder);
    const NodeId parent = holder == Hierarchy::noParent ? NodeId() : tree.node(holder).id;
    const NodeId root = edit.add({.parent = parent,
                                  .name = "root",
                                  .kind = NodeKind::Joint,
                                  .deforms = false,
                                  .character = tree.node(tops.front()).character},
                                 edit.world(parent));
    const std::vector<bool> inSkeleton = bearsJoints(tree);
    for (int index = 0; index < tree.size(); ++index)
        if (inSkeleton[index] && tree.parent(index) == holder && !isOthers(index))
            edit.reparent(tree.node(index).id, root);
    document = edit.finish(report);
    return root;
}

} // namespace sinew
