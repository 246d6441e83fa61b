#include "core/edit/correctives.h"

#include "core/document/driver_rules.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"
#include "core/rig/recognition.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// A joint that is turned by less is as good as at rest, and a driver over so short a way would flicker.
constexpr double leastBend = 3 * radiansPerDegree;
constexpr double samePoseAngle = radiansPerDegree;
/// A joint bends the skin under the brush where at least this share of its weight lies on either side of the joint.
constexpr double leastShareAcross = 0.05;

const PoseInput& storedPose(const Driver& corrective) {
    return std::get<PoseInput>(corrective.input);
}

std::size_t sharedJoints(const PoseInput& first, const PoseInput& second) {
    return std::ranges::count_if(first.joints, [&](NodeId joint) { return std::ranges::count(second.joints, joint); });
}

/// The turns that `pose` gives the joints of `reader`. Those that it lacks are at rest.
std::vector<Quat> turnsFor(const PoseInput& reader, const PoseInput& pose) {
    std::vector<Quat> turns;
    for (const NodeId joint : reader.joints) {
        const auto found = std::ranges::find(pose.joints, joint);
        turns.push_back(found == pose.joints.end() ? Quat::Identity() : pose.turns[found - pose.joints.begin()]);
    }
    return turns;
}

/// One of more joints plays on top of one of only some of them, rather than in its place.
bool givesWayTo(const PoseInput& own, const PoseInput& other) {
    const std::size_t shared = sharedJoints(own, other);
    return shared > 0 && (shared < own.joints.size() || shared == other.joints.size());
}

double amountAt(const Driver& corrective, const PoseInput& pose) {
    return corrective.curve.value(nearnessOf(storedPose(corrective), turnsFor(storedPose(corrective), pose)));
}

/// What the correctives showed at the pose, less what they show now. `after` has the drivers of `before`, and any
/// further ones behind them.
std::map<NodeId, std::vector<Vec3f>> lostAt(const PoseInput& pose, const Document& before, const Document& after) {
    std::map<NodeId, std::vector<Vec3f>> lost;
    const std::vector<Driver>& old = before.controlRig->drivers;
    for (std::size_t place = 0; place < after.controlRig->drivers.size(); ++place) {
        const Driver& driver = after.controlRig->drivers[place];
        if (!isCorrective(driver) || sharedJoints(storedPose(driver), pose) == 0)
            continue;
        const auto was = static_cast<float>(place < old.size() ? amountAt(old[place], pose) : 0);
        const auto is = static_cast<float>(amountAt(driver, pose));
        const std::string& name = std::get<ShapeRef>(driver.output).name;
        for (const NodeId mesh : shapeNamed(after, after.node(driver.subject()).character, name).meshes) {
            const Displacements then = shapePositions(before, mesh, name);
            const Displacements now = shapePositions(after, mesh, name);
            if (std::max(std::abs(was), std::abs(is)) < floatRounding || (was == is && then == now))
                continue;
            std::vector<Vec3f>& sum = lost[mesh];
            sum.resize(after.meshes->at(mesh).mesh->positions.size(), Vec3f::Zero());
            then.addTo(sum, was);
            now.addTo(sum, -is);
        }
    }
    return lost;
}

/// For each node, the weight that it has of the skin in the ball.
std::vector<double> weightsWithin(const Document& document, const PlacedMeshes& skin, const Hierarchy& tree,
                                  const Vec3& centre, double radius) {
    std::vector<double> weights(tree.size());
    for (const auto& [mesh, run] : skin.runs) {
        const std::optional<Skin>& bound = document.meshes->at(mesh).skin;
        for (std::size_t vertex = 0; bound && vertex < run.count; ++vertex) {
            const double nearness = 1 - (skin.positions[run.first + vertex].cast<double>() - centre).norm() / radius;
            for (const auto& [slot, weight] : nearness > 0 ? bound->weights->row(vertex) : std::span<const Influence>())
                weights[tree.indexOf((*bound->joints)[slot].node)] += nearness * weight;
        }
    }
    return weights;
}

} // namespace

bool isCorrective(const Driver& driver) {
    return !driver.muted && std::holds_alternative<PoseInput>(driver.input) &&
           std::holds_alternative<ShapeRef>(driver.output) && std::abs(driver.curve.value(0)) < floatRounding &&
           std::abs(driver.curve.value(1) - 1) < floatRounding;
}

PoseInput poseOfJoints(std::vector<NodeId> joints, const Frame& frame) {
    PoseInput pose{.joints = std::move(joints)};
    for (const NodeId joint : pose.joints)
        pose.turns.push_back(frame.poseOf(joint).turn.normalized());
    return pose;
}

bool isSamePose(const PoseInput& first, const PoseInput& second) {
    return std::ranges::is_permutation(first.joints, second.joints) &&
           std::ranges::equal(first.turns, turnsFor(first, second), [](const Quat& one, const Quat& other) {
               return one.angularDistance(other) < samePoseAngle;
           });
}

std::vector<NodeId> bentJoints(const Document& document, CharacterId character, const Frame& frame) {
    const Hierarchy& tree = *frame.hierarchy;
    const PartLabels labels = labelsOf(tree);
    const std::vector<NodeId> driven = drivenNodes(document.controlRig->drivers);
    std::vector<NodeId> bent;
    for (int index = 0; index < tree.size(); ++index) {
        const Node& node = tree.node(index);
        const bool carries = hasRole(labels[index], JointRole::Root) || hasRole(labels[index], JointRole::Hips);
        const bool follows =
            std::ranges::count(driven, node.id) > 0 || constraintOn(document.controlRig->shares, node.id) != nullptr;
        if (node.kind == NodeKind::Joint && node.character == character && !carries && !follows &&
            frame.pose[index].turn.angularDistance(Quat::Identity()) > leastBend)
            bent.push_back(node.id);
    }
    return bent;
}

std::vector<NodeId> jointsBending(const Document& document, const PlacedMeshes& skin, const Frame& frame,
                                  std::span<const NodeId> bent, const Vec3& centre, double radius) {
    const Hierarchy& tree = *frame.hierarchy;
    const std::vector<double> weights = weightsWithin(document, skin, tree, centre, radius);
    const double whole = std::reduce(weights.begin(), weights.end());
    std::vector<NodeId> joints;
    for (const NodeId joint : bent) {
        const int index = tree.indexOf(joint);
        const double under = std::reduce(weights.begin() + index, weights.begin() + tree.subtreeEnd(index));
        if (std::min(under, whole - under) > leastShareAcross * whole)
            joints.push_back(joint);
    }
    if (joints.empty())
        joints.push_back(std::ranges::min(
            bent, {}, [&](NodeId joint) { return (frame.world(joint).translation() - centre).norm(); }));
    return joints;
}

std::vector<NodeId> withJointsOfShown(const Document& document, std::vector<NodeId> joints, const Frame& frame) {
    for (std::size_t next = 0; next < joints.size(); ++next) {
        for (const Driver& driver : document.controlRig->drivers) {
            if (!isCorrective(driver) || std::ranges::count(storedPose(driver).joints, joints[next]) == 0 ||
                amountAt(driver, poseOfJoints(storedPose(driver).joints, frame)) < floatRounding)
                continue;
            for (const NodeId joint : storedPose(driver).joints)
                if (std::ranges::count(joints, joint) == 0)
                    joints.push_back(joint);
        }
    }
    return joints;
}

void insertDriver(Document& document, Driver driver) {
    std::vector<Driver>& drivers = document.controlRig.edit().drivers;
    for (Driver& other : isCorrective(driver) ? drivers : std::span<Driver>()) {
        if (!isCorrective(other))
            continue;
        auto& added = std::get<PoseInput>(driver.input);
        auto& old = std::get<PoseInput>(other.input);
        if (givesWayTo(old, added))
            old.others.push_back(turnsFor(old, added));
        if (givesWayTo(added, old))
            added.others.push_back(turnsFor(added, old));
    }
    drivers.push_back(std::move(driver));
}

void eraseDriver(Document& document, std::size_t place) {
    std::vector<Driver>& drivers = document.controlRig.edit().drivers;
    const Driver gone = drivers[place];
    drivers.erase(drivers.begin() + static_cast<std::ptrdiff_t>(place));
    const auto* pose = std::get_if<PoseInput>(&gone.input);
    for (Driver& other : pose ? drivers : std::span<Driver>()) {
        auto* own = std::get_if<PoseInput>(&other.input);
        if (!own || !givesWayTo(*own, *pose))
            continue;
        if (const auto found = std::ranges::find(own->others, turnsFor(*own, *pose)); found != own->others.end())
            own->others.erase(found);
    }
}

std::string correctiveFor(Document& document, NodeId mesh, const PoseInput& pose) {
    const CharacterId character = document.node(mesh).character;
    for (const Driver& driver : document.controlRig->drivers)
        if (isCorrective(driver) && isSamePose(storedPose(driver), pose) &&
            document.node(driver.subject()).character == character)
            return std::get<ShapeRef>(driver.output).name;

    const auto angleOfTurn = [](const Quat& turn) { return turn.angularDistance(Quat::Identity()); };
    const auto most = std::ranges::max_element(pose.turns, {}, angleOfTurn);
    std::string name = freeShapeName(document, character,
                                     document.node(pose.joints[most - pose.turns.begin()]).name + "_" +
                                         std::to_string(std::lround(angleOfTurn(*most) / radiansPerDegree)) + "deg");
    const Document before = document;
    ensureShape(document, mesh, name);
    insertDriver(document, {PoseInput{pose.joints, pose.turns}, ShapeRef{{mesh}, name}, ramp(0, 1)});
    keepOtherPoses(before, document, {});
    return name;
}

void keepOtherPoses(const Document& before, Document& after, std::span<const std::string> edited) {
    std::vector<Driver> correctives;
    std::ranges::copy_if(after.controlRig->drivers, std::back_inserter(correctives), isCorrective);
    std::ranges::stable_sort(correctives, {}, [](const Driver& each) { return storedPose(each).joints.size(); });
    for (const Driver& corrective : correctives) {
        const std::string& name = std::get<ShapeRef>(corrective.output).name;
        if (std::ranges::count(edited, name) == 0)
            for (auto& [mesh, lost] : lostAt(storedPose(corrective), before, after))
                addToShape(after, mesh, name, std::move(lost));
    }
}

} // namespace sinew
