#include "core/edit/skin_tips.h"

#include "core/evaluate/evaluator.h"
#include "core/rig/humanoid.h"
#include "core/rig/tips.h"

#include <set>

namespace sinew {
namespace {

/// Of 30 degrees. Ears, horns and a raised hand lie outside this cone over the head's joint.
constexpr double crownCosine = 0.866;

/// For each wanted joint, the places at rest of the vertices that follow it most, and of the rigid meshes on it.
std::vector<std::vector<Vec3>> skinOfJoints(const Document& document, const Frame& rest,
                                            const std::vector<bool>& wanted) {
    const Hierarchy& tree = *rest.hierarchy;
    std::vector<std::vector<Vec3>> places(tree.size());
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        std::vector<int> owners;
        for (const SkinJoint& joint : instance.skin ? *instance.skin->joints : std::span<const SkinJoint>())
            owners.push_back(tree.indexOf(joint.node));
        if (const int own = tree.indexOf(node); !instance.skin)
            owners.push_back(wanted[own] || tree.parent(own) == Hierarchy::noParent ? own : tree.parent(own));
        if (std::ranges::none_of(owners, [&](int owner) { return wanted[owner]; }))
            continue;
        deform(node, instance, rest, vertices);
        for (std::size_t vertex = 0; vertex < vertices.positions.size(); ++vertex)
            if (const int owner = owners[instance.skin ? instance.skin->weights->row(vertex).front().slot : 0];
                wanted[owner])
                places[owner].emplace_back(vertices.positions[vertex].cast<double>());
    }
    return places;
}

/// Whether all skins follow one joint of several alone, as those that came without weights do.
bool lacksWeights(const Document& document) {
    std::set<NodeId> listed;
    std::set<NodeId> weighted;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin)
            continue;
        const std::vector<SkinJoint>& joints = *instance.skin->joints;
        for (const SkinJoint& joint : joints)
            listed.insert(joint.node);
        for (std::size_t vertex = 0; vertex < instance.skin->weights->vertexCount() && weighted.size() < 2; ++vertex)
            weighted.insert(joints[instance.skin->weights->row(vertex).front().slot].node);
    }
    return weighted.size() == 1 && listed.size() > 1;
}

/// From the joint. It goes through the middle of the skin's box, which dense detail such as a face does not shift.
Vec3 reachInto(std::span<const Vec3> skin, const Vec3& joint) {
    Box box;
    for (const Vec3& place : skin)
        box.extend(place);
    const Vec3 way = (box.center() - joint).normalized();
    double farthest = 0;
    for (const Vec3& place : skin)
        farthest = std::max(farthest, way.dot(place - joint));
    return farthest * way;
}

Vec3 reachToCrown(std::span<const Vec3> skin, const Vec3& joint, const Vec3& up) {
    double highest = 0;
    for (const Vec3& place : skin)
        if (const double height = up.dot(place - joint); height > crownCosine * (place - joint).norm())
            highest = std::max(highest, height);
    return highest > 0 ? Vec3(highest * up) : reachInto(skin, joint);
}

} // namespace

void findTipsInSkin(Document& document) {
    if (document.meshes->empty() || std::ranges::count(*document.nodes, NodeKind::Joint, &Node::kind) == 0 ||
        lacksWeights(document))
        return;
    const Frame rest = Evaluator().evaluate(document);
    const Hierarchy& tree = *rest.hierarchy;
    std::vector<bool> wanted = endsFreely(tree, labelsOf(tree));
    for (int index = 0; index < tree.size(); ++index)
        wanted[index] = wanted[index] && !tree.node(index).tip && invertible(rest.worlds[index]);
    const std::vector<std::vector<Vec3>> skins = skinOfJoints(document, rest, wanted);

    std::map<int, Vec3> crownWays;
    for (const Character& character : document.characters)
        if (const Humanoid person = findHumanoid(tree, character.id); const auto head = person[HumanPart::Head])
            crownWays[*head] = person.up;
    for (Node& node : document.nodes.edit()) {
        const int index = tree.indexOf(node.id);
        if (skins[index].empty())
            continue;
        const Affine& world = rest.worlds[index];
        const Vec3 reach = crownWays.contains(index)
                               ? reachToCrown(skins[index], world.translation(), crownWays.at(index))
                               : reachInto(skins[index], world.translation());
        if (const Vec3 tip = world.linear().inverse() * reach; tip.allFinite() && !tip.isZero(0))
            node.tip = tip;
    }
}

} // namespace sinew
