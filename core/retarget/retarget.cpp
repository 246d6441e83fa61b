#include "core/retarget/retarget.h"

#include "core/contact/foot_lock.h"
#include "core/contact/glitches.h"
#include "core/contact/joined_limbs.h"
#include "core/contact/series.h"
#include "core/math/quaternion.h"
#include "core/retarget/arm_clearance.h"
#include "core/retarget/heaped_rest.h"
#include "core/retarget/leg_clearance.h"
#include "core/retarget/loose_joints.h"
#include "core/retarget/steady_trunk.h"
#include "core/retarget/turn_transfer.h"

#include <utility>

namespace sinew {
namespace {

using enum HumanPart;

/// In seconds. A jump this near an end of a take is the capture system finding or losing its markers, and no motion.
constexpr double settlingTime = 0.04;

/// One side of the transfer.
struct Mover {
    Walker walker;
    Quat body = Quat::Identity(); ///< From facing +Z to its rest pose.
    std::vector<int> centre;      ///< The joints between which it is carried: a person's hip joints.
    std::vector<Affine> rest;

    Vec3 centreIn(std::span<const Affine> worlds) const {
        Vec3 sum = Vec3::Zero();
        for (const int joint : centre)
            sum += worlds[joint].translation();
        return sum / static_cast<double>(centre.size());
    }

    /// How high the ankles are when it stands.
    double ankleLevel() const {
        double height = 0;
        for (const Leg& leg : walker.legs) {
            const Mat3 axes = rest[leg.limb.end].linear();
            height -= (axes * leg.heel).dot((axes * leg.up).normalized()) / static_cast<double>(walker.legs.size());
        }
        return walker.floor + height;
    }
};

Vec3 trunkOf(const Humanoid& person, std::span<const Affine> worlds) {
    const auto place = [&](HumanPart part) { return worlds[person[part].value_or(0)].translation(); };
    return (place(LeftUpperArm) + place(RightUpperArm) - place(LeftUpperLeg) - place(RightUpperLeg)).normalized();
}

/// A skeleton that rests lying down is stood up, and its motion too if that lies the same way.
void standUp(SampledMotion& take) {
    const Humanoid person = findHumanoid(*take.hierarchy);
    if (!person.complete() || person.up == Vec3::UnitY())
        return;
    Vec3 trunk = Vec3::Zero();
    for (int frame = 0; frame < take.frameCount(); frame += 1 + take.frameCount() / 50)
        trunk += trunkOf(person, take.worldsAt(frame));
    const Quat turn = swing(person.up, Vec3::UnitY());
    const auto turned = [](const Transform& local, const Quat& by) {
        return Transform{by * local.translation, by * local.rotation, local.scale};
    };
    std::vector<Node> nodes(take.hierarchy->nodes().begin(), take.hierarchy->nodes().end());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].parent)
            continue;
        const Transform before = std::exchange(nodes[index].rest, turned(nodes[index].rest, turn));
        for (Pose& pose : take.poses)
            pose[index] = NodePose::fromLocal(
                nodes[index].rest,
                turned(pose[index].local(before), trunk.dot(person.up) > trunk.y() ? turn : Quat::Identity()));
    }
    take.hierarchy = Hierarchy(nodes);
}

Mover personOf(const Hierarchy& hierarchy, const Humanoid& person) {
    Mover mover{.body = turnFacing(person.forward, person.up), .rest = restWorlds(hierarchy)};
    std::vector<Limb> legs;
    double thighs = 0;
    for (const Side side : {Side::Left, Side::Right}) {
        const int upper = person[onSide(LeftUpperLeg, side)].value_or(0);
        const int middle = person[onSide(LeftLowerLeg, side)].value_or(0);
        const int end = person[onSide(LeftFoot, side)].value_or(middle);
        mover.centre.push_back(upper);
        thighs += (mover.rest[middle].translation() - mover.rest[upper].translation()).norm();
        if (upper < middle && middle < end && hierarchy.inSubtree(middle, upper) && hierarchy.inSubtree(end, middle))
            legs.push_back({upper, middle, end});
    }
    mover.walker = walkerWithLegs(hierarchy, person[Hips].value_or(0), legs, person.left());
    if (mover.walker.legs.empty() && thighs > 0)
        mover.walker.size = thighs;
    return mover;
}

Mover creatureOf(const Hierarchy& hierarchy) {
    Mover mover{.walker = findWalker(hierarchy), .rest = restWorlds(hierarchy)};
    const Vec3 left = mover.rest[mover.walker.hips].linear() * mover.walker.left;
    mover.body = turnFacing(left.cross(Vec3::UnitY()), Vec3::UnitY());
    return mover;
}

/// The joint that carries a creature's travel: its hips, or else the first that is mapped.
int carrierOf(const JointMap& map, const Walker& walker) {
    const auto isMapped = [](const auto& source) { return source.has_value(); };
    return map[walker.hips] ? walker.hips : static_cast<int>(std::ranges::find_if(map, isMapped) - map.begin());
}

/// Takes the calibration pose out of the motion, and returns its world matrices if it is of a person standing straight.
/// That is a better reference than the rest pose of a capture skeleton, which may only be where its angles are zero.
std::optional<std::vector<Affine>> takeCalibration(SampledMotion& take, const std::optional<HumanPair>& people) {
    const std::vector<Affine> first = take.worldsAt(0);
    take.poses[0] = blendPoses(take.poses[2], take.poses[1], 2);
    if (!people)
        return std::nullopt;
    const auto rise = [&](HumanPart from, HumanPart to) {
        const auto place = [&](HumanPart part) { return first[people->source[part].value_or(0)].translation(); };
        return (place(to) - place(from)).normalized().y();
    };
    const double leastUpright =
        std::min({trunkOf(people->source, first).y(), rise(LeftLowerLeg, LeftUpperLeg), rise(LeftFoot, LeftLowerLeg),
                  rise(RightLowerLeg, RightUpperLeg), rise(RightFoot, RightLowerLeg)});
    const bool armsAreAlike = std::abs(rise(LeftUpperArm, LeftLowerArm) - rise(RightUpperArm, RightLowerArm)) < 0.2;
    return leastUpright > 0.97 && armsAreAlike ? std::optional(first) : std::nullopt;
}

/// Where the feet never stand, as in a jump or a swim, only a skeleton that rests on the floor knows where that is.
Contacts findGround(const SampledMotion& take, Walker& walker) {
    const Walker atRest = std::exchange(walker, calibrated(walker, take));
    Contacts contacts = detectContacts(take, walker);
    if (restsOnFloor(atRest) && std::ranges::all_of(contacts, &std::vector<FrameRange>::empty))
        walker = atRest;
    return contacts;
}

/// Each leg of the target takes the contacts of the leg that drives it.
Contacts carriedContacts(const Contacts& contacts, const Hierarchy& source, const Walker& from, const Walker& to,
                         const JointMap& map) {
    Contacts carried(to.legs.size());
    for (std::size_t leg = 0; leg < to.legs.size(); ++leg) {
        const Limb& limb = to.legs[leg].limb;
        const auto driver = map[limb.end] ? map[limb.end] : map[limb.middle];
        for (std::size_t other = 0; other < from.legs.size(); ++other)
            if (driver && source.inSubtree(*driver, from.legs[other].limb.upper))
                carried[leg] = contacts[other];
    }
    return carried;
}

Affine placementOf(const Mover& from, const Mover& to, const Vec3& firstCentre, bool isPerson, bool startAtRest) {
    const Quat turn = to.body * from.body.conjugate();
    const double scale = to.walker.size / from.walker.size;
    Vec3 origin = from.centreIn(from.rest);
    Vec3 goal = to.centreIn(to.rest);
    if (const Vec3 away = firstCentre - origin; startAtRest && std::hypot(away.x(), away.z()) > 0.3 * from.walker.size)
        origin += Vec3(away.x(), 0, away.z());
    // People are matched at the ankles, since their legs stand straight on them whatever the rest pose.
    if (isPerson && !from.walker.legs.empty()) {
        origin.y() = from.ankleLevel();
        goal.y() = to.walker.legs.empty() ? goal.y() - to.walker.size : to.ankleLevel();
    }
    return Eigen::Translation3d(goal) * turn * Eigen::Scaling(scale) * Eigen::Translation3d(-origin);
}

Shared<Hierarchy> restingIn(const Shared<Hierarchy>& hierarchy, const std::map<NodeId, Quat>& turns) {
    std::vector<Node> nodes(hierarchy->nodes().begin(), hierarchy->nodes().end());
    for (Node& node : nodes)
        if (const auto turn = turns.find(node.id); turn != turns.end())
            node.rest.rotation = (node.rest.rotation * turn->second).normalized();
    return turns.empty() ? hierarchy : Shared(Hierarchy(nodes));
}

} // namespace

void clearLimbs(SampledMotion& motion, CharacterId character, const PersonFlesh& flesh, const Carriage& carriage,
                const Progress& progress) {
    const Humanoid person = findHumanoid(*motion.hierarchy, character);
    const Walker walker = personOf(*motion.hierarchy, person).walker;
    if (walker.legs.size() == 2) {
        widenStance(motion, walker, neededStance(motion, flesh, walker) + carriage.stance);
        keepSolesUp(motion, flesh, walker);
    }
    clearArms(motion, flesh, person, findTouches(motion, person, walker.size, flesh.floor, Quat::Identity()),
              carriage.armSpace, progress);
}

JointMap correctedMap(const Hierarchy& source, const Hierarchy& target, std::span<const JointPair> corrections) {
    JointMap map = findJointMap(source, target);
    for (const JointPair& pair : corrections)
        map[target.indexOf(pair.target)] = pair.source ? std::optional(source.indexOf(pair.source)) : std::nullopt;
    return map;
}

Retargeted retarget(SampledMotion take, const Shared<Hierarchy>& target, const RetargetOptions& options,
                    const Progress& progress) {
    take = withStandingRest(std::move(take));
    standUp(take);
    const Shared<Hierarchy> source = withLimbsJoined(take.hierarchy);
    take = movedTo(std::move(take), source);
    const Shared<Hierarchy> standing = withLimbsJoined(target);
    const Shared<Hierarchy> joined = restingIn(standing, options.referencePose);
    const JointMap map = correctedMap(*source, *joined, options.corrections);
    const std::optional<HumanPair> people = requireUsable(map, *source, *joined);
    Mover from = people ? personOf(*source, people->source) : creatureOf(*source);
    Mover to = people ? personOf(*joined, people->target) : creatureOf(*joined);
    const int carrier = carrierOf(map, to.walker);
    if (!people) {
        to.centre = {carrier};
        from.centre = {map[carrier].value_or(0)};
    }

    Retargeted result{.hadCalibration = beginsWithCalibration(take, from.walker)};
    const auto calibration = result.hadCalibration ? takeCalibration(take, people) : std::nullopt;
    const std::vector<Affine> reference = calibration.value_or(from.rest);
    std::vector<Glitch> atEnds;
    for (const Glitch& glitch : findGlitches(take, from.walker)) {
        if (glitch.frames.first < take.framesIn(settlingTime) ||
            glitch.frames.last >= take.frameCount() - take.framesIn(settlingTime))
            atEnds.push_back(glitch);
        else
            result.glitches.push_back(glitch.frames);
    }
    mendGlitches(take, atEnds);
    progress.reach(0.15);
    const bool onlyZeroAngles = !restsOnFloor(from.walker) && !calibration;
    const Contacts contacts = findGround(take, from.walker);
    const SkeletonShape shape(*joined);
    const Quat turnWorld = to.body * from.body.conjugate();
    TurnTransfer transfer(shape, carrier, map, reference, from.body, to.body, turnWorld);
    SteadyTrunk trunk;
    if (people) {
        trunk = {take, people->source,
                 trunkLeverage(people->target, to.rest, to.walker.size) /
                     trunkLeverage(people->source, reference, from.walker.size)};
        Anatomy anatomy(*source, people->source, reference, from.walker);
        anatomy.learnFrom(take, reference, from.walker, contacts);
        if (onlyZeroAngles)
            anatomy.levelHead(take, reference);
        transfer.matchParts(*people, anatomy, Anatomy(*joined, people->target, to.rest, to.walker), reference,
                            options.leftAlone);
    }
    result.placement = placementOf(from, to, from.centreIn(take.worldsAt(0)), people.has_value(), options.startAtRest);

    SampledMotion motion{joined, take.framesPerSecond, take.start};
    motion.poses.assign(take.poses.size(), restPose(*joined));
    const Affine space = parentWorld(*joined, to.rest, carrier);
    const Mat3 intoSpace = invertible(space) ? Mat3(space.linear().inverse()) : Mat3::Zero();
    const Vec3 pivot = to.rest[carrier].translation();
    const Vec3 toCentre = to.centreIn(to.rest) - pivot;
    for (int frame = 0; frame < take.frameCount(); ++frame) {
        progress.part(0.3, 0.6).step(frame, take.poses.size());
        std::vector<Affine> worlds = take.worldsAt(frame);
        trunk.apply(frame, worlds);
        transfer.apply(worlds, motion.poses[frame]);
        motion.poses[frame][carrier].offset =
            intoSpace * (result.placement * from.centreIn(worlds) - transfer.changeOf(carrier) * toCentre - pivot);
    }
    const Contacts carried = carriedContacts(contacts, *source, from.walker, to.walker, map);
    for (Leg& leg : to.walker.legs)
        if (options.outlineOf)
            leg.outline = options.outlineOf(joined->node(leg.limb.end).id);
    const PersonFlesh* flesh = people ? options.flesh.get() : nullptr;
    const bool clearsLegs = flesh != nullptr && to.walker.legs.size() == 2;
    if (to.walker.legs.size() == 2)
        widenStance(motion, to.walker,
                    (clearsLegs ? neededStance(motion, *flesh, to.walker) : 0) + options.carriage.stance);
    if (options.lockFeet)
        lockFeet(motion, to.walker, carried, progress.part(0.6, 0.7));
    if (clearsLegs && options.lockFeet)
        keepSolesUp(motion, *flesh, to.walker);
    if (people && flesh)
        clearArms(motion, *flesh, people->target,
                  findTouches(take, people->source, from.walker.size, from.walker.floor, turnWorld),
                  options.carriage.armSpace, progress.part(0.7, 1));
    carryLooseJoints(motion, map, carrier);
    result.contacts = contactTimes(carried, motion, to.walker);
    result.motion = movedTo(std::move(motion), target);
    result.faults = checkRetargeted(result.motion, joined->node(carrier).character, take, result.glitches);
    return result;
}

} // namespace sinew
