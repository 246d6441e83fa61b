#include "core/edit/control_making.h"

#include "core/ik/chains.h"
#include "core/ik/ik_chain.h"
#include "core/rig/orientation.h"
#include "core/rig/sides.h"
#include "core/rig/world_turns.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/evaluate/clip_times.h"
#include "core/math/rounding.h"
#include "core/rig/recognition.h"

namespace sinew {
namespace {

/// At rest: the vertices that mostly follow the foot or its toes, and those joints themselves.
std::vector<Vec3> pointsOfFoot(const Document& document, const Frame& rest, int foot) {
    const Hierarchy& tree = *rest.hierarchy;
    std::vector<Vec3> points;
    for (int index = foot; index < tree.subtreeEnd(foot); ++index)
        points.emplace_back(rest.worlds[index].translation());
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin && !tree.inSubtree(tree.indexOf(node), foot))
            continue;
        deform(node, instance, rest, vertices);
        for (std::size_t vertex = 0; vertex < vertices.positions.size(); ++vertex) {
            const NodeId owner =
                instance.skin ? (*instance.skin->joints)[instance.skin->weights->row(vertex).front().slot].node : node;
            if (tree.inSubtree(tree.indexOf(owner), foot))
                points.emplace_back(vertices.positions[vertex].cast<double>());
        }
    }
    return points;
}

/// A chain that is no limb of the character, such as a tube's, counts as a leg where it comes down to the floor.
bool standsOn(const Document& document, const Frame& rest, const Limb& limb) {
    if (const auto label = labelsOf(*rest.hierarchy)[limb.end]; label && isLimb(label->part.kind))
        return label->part.kind == PartKind::Leg;
    const Vec3 line = rest.worlds[limb.end].translation() - rest.worlds[limb.upper].translation();
    const double aboveFloor = rest.worlds[limb.end].translation().y() - worldBounds(document, rest).min().y();
    return line.normalized().y() < -0.8 && aboveFloor < 0.5 * line.norm();
}

/// Whether the keys are a capture's, on every frame, rather than an animator's.
bool areDense(std::span<const double> times, const Clip& clip) {
    return static_cast<double>(times.size()) > 0.5 * clip.range().length() * clip.framesPerSecond;
}

VectorTrack curvesThrough(std::span<const double> times, std::span<const Vec3> values, TangentMode tangents) {
    VectorTrack track;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<Key> keys;
        keys.reserve(times.size());
        for (std::size_t each = 0; each < times.size(); ++each)
            keys.push_back({.time = times[each], .value = values[each][axis], .tangents = tangents});
        track[axis] = Curve(std::move(keys));
    }
    return track;
}

} // namespace

std::string controlName(std::string_view role, const std::string& joint) {
    const std::string prefix = std::string(role) + "_";
    const auto twin = mirroredName(joint);
    const bool keepsSide = !twin || mirroredName(prefix + joint) == prefix + *twin;
    return keepsSide ? prefix + joint : joint + "_" + std::string(role);
}

NodeId addControl(RestEdit& edit, std::string_view role, NodeId joint, const Vec3& position, NodeId parent) {
    return edit.add({.parent = parent,
                     .name = controlName(role, edit.node(joint).name),
                     .kind = NodeKind::Control,
                     .deforms = false,
                     .character = edit.node(joint).character},
                    Affine(Eigen::Translation3d(position)));
}

NodeId findControl(const Document& document, CharacterId character, const ControlUse& use) {
    const auto found = std::ranges::find_if(
        *document.nodes, [&](const Node& node) { return node.character == character && node.use == use; });
    return found == document.nodes->end() ? NodeId() : found->id;
}

NodeId controlBase(const Document& document, CharacterId character) {
    const NodeId base = findControl(document, character, {.purpose = ControlPurpose::Base});
    return base ? base : findControl(document, character, {.purpose = ControlPurpose::Master});
}

Sole soleOf(const Document& document, const Frame& rest, int foot, double leg) {
    const Hierarchy& tree = *rest.hierarchy;
    const Vec3 ankle = rest.worlds[foot].translation();
    const auto level = [](const Vec3& vector) { return Vec3(vector.x(), 0, vector.z()); };
    NodeId toes;
    Vec3 forwards = Vec3::UnitZ();
    if (const auto ball = mainChild(tree, rest.worlds, foot)) {
        if (const Vec3 ahead = level(rest.worlds[*ball].translation() - ankle); ahead.norm() > 0.03 * leg) {
            toes = tree.node(*ball).id;
            forwards = ahead.normalized();
        }
    }
    const std::vector<Vec3> points = pointsOfFoot(document, rest, foot);
    const auto extent = [&](const Vec3& way) {
        const auto [least, most] = std::ranges::minmax(points, {}, [&](const Vec3& point) { return point.dot(way); });
        return std::pair((least - ankle).dot(way), (most - ankle).dot(way));
    };
    const auto [back, front] = extent(forwards);
    const auto [right, left] = extent(Vec3::UnitY().cross(forwards));
    const Vec3 under = ankle + extent(Vec3::UnitY()).first * Vec3::UnitY();
    const Vec3 heel = under + std::min(back, -0.03 * leg) * forwards;
    const Vec3 tip = under + std::max(front, 0.1 * leg) * forwards;
    return {heel, tip, toes, (left - right) / std::max((tip - heel).norm(), doubleRounding)};
}

std::map<NodeId, NodePose> matchedPoses(const IkChain& chain, std::span<const Affine> rest, const Frame& frame) {
    const Hierarchy& tree = *frame.hierarchy;
    std::map<NodeId, NodePose> poses;
    Affine target = Affine::Identity();
    for (const auto& [control, position, rotation] : matchControls(chain, tree, rest, frame.worlds)) {
        const int index = tree.indexOf(control);
        const Node& node = tree.node(index);
        const Affine space =
            node.parent == chain.target && !frame.spaces.contains(index) ? target : frame.spaceOf(index);
        NodePose& pose = poses[control] = frame.authoredPose()[index];
        if (!invertible(space))
            continue;
        pose.offset = space.inverse() * position - node.rest.translation;
        if (rotation)
            pose.turn = turnedInWorld(pose.turn, node.rest, space,
                                      *rotation * rotationOf(space * pose.local(node.rest).matrix()).conjugate());
        if (control == chain.target)
            target = space * pose.local(node.rest).matrix();
    }
    return poses;
}

IkChain addChainControls(RestEdit& edit, const Document& document, NodeId end, int length) {
    const Frame& rest = edit.before();
    const Hierarchy& tree = *rest.hierarchy;
    const int index = tree.indexOf(end);
    const std::vector<int> above = chainAbove(tree, rest.worlds, index, length);
    if (above.empty())
        throw Error(
            Message::tr("“%1” has no joints above it that could bend. Choose a hand, a foot or the end of a chain.")
                .arg(tree.node(index).name));
    std::optional<Limb> limb = length == 0 ? limbOf(tree, rest.worlds, index, above) : std::nullopt;
    if (above.size() == 2)
        limb = Limb{above[1], above[0], index};

    IkChain chain{.root = tree.node(limb ? limb->upper : above.back()).id, .end = end, .keepsLimits = true};
    chain.target = addControl(edit, "ik", end, rest.worlds[index].translation(),
                              controlBase(document, tree.node(index).character));
    if (!limb) {
        chain.solver = ChainSolver::DampedLeastSquares;
        return chain;
    }
    chain.middle = tree.node(limb->middle).id;
    const bool isLeg = standsOn(document, rest, *limb);
    // A knee's pole goes along with the foot, and an elbow's with the body.
    chain.pole = addControl(edit, "pole", chain.middle, polePlace(tree, *limb, rest.worlds),
                            isLeg ? chain.target : tree.node(limb->upper).parent);
    if (isLeg) {
        const Sole sole = soleOf(document, rest, index,
                                 (rest.world(end).translation() - rest.world(chain.root).translation()).norm());
        chain.foot = {addControl(edit, "heel", end, sole.heel, chain.target),
                      addControl(edit, "tip", end, sole.tip, chain.target), sole.ball, sole.width};
    }
    return chain;
}

void keyControlsToFollow(Document& document, const IkChain& chain, ClipId clip) {
    Evaluator evaluator;
    const Frame rest = evaluator.evaluate(document);
    const Hierarchy& tree = *rest.hierarchy;
    const std::vector<double> times = timesThatMove(document.clip(clip), tree, tree.indexOf(chain.end));
    if (times.empty())
        return;

    const int target = tree.indexOf(chain.target);
    std::vector<Vec3> offsets;
    std::vector<Vec3> angles;
    std::vector<Vec3> poleOffsets;
    for (const double time : times) {
        const auto poses = matchedPoses(chain, rest.worlds, evaluator.evaluate(document, {clip, time}));
        offsets.push_back(poses.at(chain.target).offset);
        angles.push_back(toEuler(poses.at(chain.target).turn, tree.node(target).rotationOrder,
                                 angles.empty() ? Vec3::Zero() : angles.back()));
        if (chain.pole)
            poleOffsets.push_back(poses.at(chain.pole).offset);
    }

    Clip& keyed = document.editClip(clip);
    const TangentMode tangents = areDense(times, keyed) ? TangentMode::CatmullRom : TangentMode::Auto;
    keyed.tracks[chain.target] =
        NodeTrack{curvesThrough(times, offsets, tangents),
                  EulerTrack{tree.node(target).rotationOrder, curvesThrough(times, angles, tangents)}};
    if (chain.pole)
        keyed.tracks[chain.pole] = NodeTrack{curvesThrough(times, poleOffsets, tangents)};
}

} // namespace sinew
