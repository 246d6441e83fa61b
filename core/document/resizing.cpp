#include "core/document/resizing.h"

#include "core/anim/rebase.h"
#include "core/document/evaluator.h"
#include "core/document/motion_library.h"
#include "core/document/physics.h"
#include "core/document/pose_library.h"
#include "core/math/quaternion.h"
#include "core/mesh/transformed.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

void resizeMeshes(Document& document, double factor) {
    std::map<const Mesh*, Shared<Mesh>> resized;
    const auto originals = document.meshes; // keeps the keys of `resized` alive
    for (auto& [node, instance] : document.meshes.edit()) {
        const auto [entry, isNew] = resized.try_emplace(instance.mesh.get());
        if (isNew)
            entry->second = transformed(*instance.mesh, Affine(Eigen::Scaling(factor)));
        instance.mesh = entry->second;
        if (instance.skin)
            for (SkinJoint& joint : instance.skin->joints.edit())
                joint.inverseBind.topRightCorner<3, 1>() *= factor;
    }
}

void resizeNode(Document& document, Node& node, const Resizing& resizing) {
    Rebase rebase{Affine(Eigen::Scaling(resizing.factor))};
    if (!node.parent) {
        rebase.offset = resizing.turn * rebase.offset;
        node.rest.translation -= resizing.foot;
        node.rest.rotation = resizing.turn * node.rest.rotation;
    }
    node.rest.translation = rebase.offset * node.rest.translation;
    if (node.bindRadius)
        *node.bindRadius *= resizing.factor;
    // In a bare take it is the rest pose that is off the floor; the captured path is on it already.
    Rebase ofPath = rebase;
    if (!node.parent && document.meshes->empty())
        ofPath.offset.translate(resizing.foot);
    forEachKeySet(document.clips, [&](Shared<Clip>& clip) {
        if (clip->track(node.id) && !ofPath.changesNothing()) {
            const bool isPath = hasKeys(clip->track(node.id)->offset) && document.owningClip(clip->id).id == clip->id;
            Shared<NodeTrack>& track = clip.edit().tracks.at(node.id);
            track = (isPath ? ofPath : rebase)(*track);
        }
    });
    rebaseSavedPoses(document.poseLibrary, node.id, rebase);
    if (document.heldPose->contains(node.id)) {
        NodePose& held = document.heldPose.edit().at(node.id);
        held = rebase(held);
    }
}

void resizePath(synthesis::FloorPath& path, const Resizing& resizing) {
    for (Vec3& point : path.points) {
        point = resizing(point);
        point.y() = 0;
    }
    path.speed = std::clamp(resizing.factor * path.speed, MotionLibrary::leastSpeed, MotionLibrary::greatestSpeed);
}

Symmetry resized(const Symmetry& symmetry, const Resizing& resizing) {
    Eigen::Index axis = 0;
    (resizing.turn * unitVector(symmetry.axis)).cwiseAbs().maxCoeff(&axis);
    return {symmetry.live, static_cast<Axis>(axis), resizing(symmetry.offset * unitVector(symmetry.axis))[axis]};
}

/// A joint's places in the guest's hierarchy and in ours.
using JointPairs = std::vector<std::pair<int, int>>;

/// The ratio of the bones' lengths that most of them have, in their parents' units and in the world alike; else 1.
double commonFactor(const Frame& from, const Frame& to, const JointPairs& joints) {
    const auto lengthsOf = [](const Frame& rest, int index) {
        const Vec3& link = rest.hierarchy->node(index).rest.translation;
        return Eigen::Array2d(link.norm(), (rest.spaceOf(index).linear() * link).norm());
    };
    std::vector<Eigen::Array2d> ratios;
    for (const auto& [theirs, ours] : joints)
        if (from.hierarchy->node(theirs).parent && lengthsOf(from, theirs).minCoeff() > 1e-6)
            ratios.emplace_back(lengthsOf(to, ours) / lengthsOf(from, theirs));
    if (ratios.empty())
        return 1;
    std::ranges::sort(ratios, {}, [](const Eigen::Array2d& ratio) { return ratio[0]; });
    const double factor = ratios[ratios.size() / 2][0];
    const auto agreeing = std::ranges::count_if(
        ratios, [&](const Eigen::Array2d& ratio) { return (ratio - factor).abs().maxCoeff() < 0.01 * factor; });
    return 3 * agreeing > 2 * std::ssize(ratios) && std::abs(factor - 1) > 1e-3 ? factor : 1;
}

/// For a take of another actor: the ratio of the skeletons' total lengths, where that is more than people differ by.
double roughFactor(const Frame& from, const Frame& to, const JointPairs& joints) {
    const auto lengthOf = [](const Frame& rest, int index) {
        return (rest.worlds[index].translation() - rest.spaceOf(index).translation()).norm();
    };
    const auto isBone = [](const Frame& rest, int index) {
        const int parent = rest.hierarchy->parent(index);
        return parent != Hierarchy::noParent && rest.hierarchy->node(parent).kind == NodeKind::Joint;
    };
    double theirLength = 0;
    double ourLength = 0;
    for (const auto& [theirs, ours] : joints) {
        if (isBone(from, theirs) && isBone(to, ours)) {
            theirLength += lengthOf(from, theirs);
            ourLength += lengthOf(to, ours);
        }
    }
    const auto [lesser, greater] = std::minmax(theirLength, ourLength);
    return lesser > 1e-6 && greater > 1.2 * lesser ? ourLength / theirLength : 1;
}

/// The quarter turns about Y by which the roots differ, if most joints differ by the same.
std::optional<Quat> commonTurn(const Frame& from, const Frame& to, JointPairs::value_type roots,
                               const JointPairs& joints) {
    for (const double quarters : {1, 2, 3}) {
        Quat turn = fromAxisAngle(Vec3::UnitY(), quarters * pi / 2);
        const auto agrees = [&](JointPairs::value_type pair) {
            return (turn * rotationOf(from.worlds[pair.first])).angularDistance(rotationOf(to.worlds[pair.second])) <
                   1e-3;
        };
        if (agrees(roots) && 2 * std::ranges::count_if(joints, agrees) > std::ssize(joints))
            return turn;
    }
    return std::nullopt;
}

} // namespace

void resize(Document& document, const Resizing& resizing) {
    if (resizing.factor != 1)
        resizeMeshes(document, resizing.factor);
    resizePhysics(document, resizing.factor, resizing.turn);
    for (Node& node : document.nodes.edit())
        resizeNode(document, node, resizing);
    if (!document.motionLibrary->path.points.empty())
        resizePath(document.motionLibrary.edit().path, resizing);
    if (document.symmetry != Symmetry())
        document.symmetry = resized(document.symmetry, resizing);
}

std::optional<Resizing> resizingOnto(const Document& document, const Document& guest,
                                     const std::map<NodeId, NodeId>& matches) {
    const Frame from = Evaluator().evaluate(guest);
    const Frame to = Evaluator().evaluate(document);
    JointPairs joints;
    for (const auto& [theirs, ours] : matches)
        if (const int index = to.hierarchy->indexOf(ours); to.hierarchy->node(index).kind == NodeKind::Joint)
            joints.emplace_back(from.hierarchy->indexOf(theirs), index);
    if (joints.empty())
        return std::nullopt;
    Resizing resizing{commonFactor(from, to, joints)};
    if (resizing.factor == 1 && guest.meshes->empty())
        resizing.factor = roughFactor(from, to, joints);

    // Only roots hold a turn and a move, so they count only where the two roots are one node.
    int root = std::ranges::min(joints).first;
    while (from.hierarchy->parent(root) != Hierarchy::noParent)
        root = from.hierarchy->parent(root);
    const auto match = matches.find(from.hierarchy->node(root).id);
    const bool sharesRoot = match != matches.end() && !document.node(match->second).parent;
    const auto turn =
        sharesRoot ? commonTurn(from, to, {root, to.hierarchy->indexOf(match->second)}, joints) : std::nullopt;
    if (resizing.factor == 1 && !turn)
        return std::nullopt;
    resizing.turn = turn.value_or(Quat::Identity());
    // A bare take may rest anywhere, and its path is on the floor already.
    if (sharesRoot && !guest.meshes->empty())
        resizing.foot = from.worlds[root].translation() -
                        resizing.turn.conjugate() * to.world(match->second).translation() / resizing.factor;
    return resizing;
}

} // namespace sinew
