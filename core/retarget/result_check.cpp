#include "core/retarget/result_check.h"

#include "core/contact/glitches.h"
#include "core/contact/joined_limbs.h"
#include "core/rig/recognition.h"

namespace sinew {
namespace {

/// No pose makes a skeleton's bones this many times longer or shorter, or takes a joint this many times farther from
/// the hips than all the bones between them reach.
constexpr double absurdFactor = 1.5;
/// In leg lengths, over the whole motion. Less is no direction.
constexpr double clearTravel = 1;
constexpr int framesChecked = 60;
/// A jump is the take's own up to this many times what that comes to on the character's proportions.
constexpr double newJumpFactor = 2;

/// How far the hips go the way that the toes point, in leg lengths.
double travelAlongToes(const SampledMotion& motion, const Walker& walker) {
    double travel = 0;
    const int step = 1 + motion.frameCount() / framesChecked;
    for (int frame = step; frame < motion.frameCount(); frame += step) {
        const std::vector<Affine> worlds = motion.worldsAt(frame);
        Vec3 ahead = Vec3::Zero();
        for (const Leg& leg : walker.legs)
            ahead += worlds[leg.limb.end].linear() * (leg.ball - leg.heel);
        const Vec3 moved = worlds[walker.hips].translation() -
                           worldOf(*motion.hierarchy, motion.poses[frame - step], walker.hips).translation();
        travel += moved.dot(ahead.cwiseProduct(Vec3(1, 0, 1)).normalized());
    }
    return travel / walker.size;
}

double summedBones(const Hierarchy& tree, std::span<const Affine> worlds, CharacterId character) {
    const PartLabels labels = labelsOf(tree, character);
    double length = 0;
    for (int joint = 0; joint < tree.size(); ++joint)
        if (hasRole(labels[joint], JointRole::Lower) || hasRole(labels[joint], JointRole::Link))
            length += (worlds[joint].translation() - parentWorld(tree, worlds, joint).translation()).norm();
    return length;
}

/// In leg lengths: the longest way along the bones from the hips.
double reachFromHips(const Hierarchy& tree, const Walker& walker) {
    const std::vector<Affine> rest = restWorlds(tree);
    std::vector<double> ways(tree.size());
    for (int joint = walker.hips + 1; joint < tree.subtreeEnd(walker.hips); ++joint)
        if (const int parent = tree.parent(joint); tree.node(joint).kind == NodeKind::Joint)
            ways[joint] = ways[parent] + (rest[joint].translation() - rest[parent].translation()).norm();
    return std::max(std::ranges::max(ways) / walker.size, 1.0);
}

/// With all but the body's own joints made controls, whose jumps do not count. A pole on a long lever jumps unseen.
SampledMotion bodyOf(SampledMotion motion, const PartLabels& labels) {
    std::vector<Node> nodes(motion.hierarchy->nodes().begin(), motion.hierarchy->nodes().end());
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (const auto& label = labels[index];
            !label || label->role == JointRole::Marker || label->part.kind == PartKind::Prop)
            nodes[index].kind = NodeKind::Control;
    motion.hierarchy = Hierarchy(nodes);
    return motion;
}

std::optional<int> firstNewJump(const SampledMotion& motion, const Walker& walker, const SampledMotion& take,
                                const Walker& ofTake, std::span<const FrameRange> glitchesOfTake) {
    const std::vector<Glitch> glitches = findGlitches(motion, walker);
    if (glitches.empty())
        return std::nullopt;
    const std::vector<double> own = jumpsOf(motion, walker);
    const std::vector<double> given = jumpsOf(take, ofTake);
    const double magnification =
        std::max(reachFromHips(*motion.hierarchy, walker) / reachFromHips(*take.hierarchy, ofTake), 1.0);
    const int near = motion.framesIn(0.1);
    for (const Glitch& glitch : glitches) {
        const FrameRange frames = glitch.frames;
        const auto greatest = [&](std::span<const double> jumps) {
            return std::ranges::max(jumps.subspan(frames.first, frames.count()));
        };
        const auto isNear = [&](FrameRange known) {
            return frames.first <= known.last + near && frames.last >= known.first - near;
        };
        if (greatest(own) > newJumpFactor * magnification * greatest(given) &&
            std::ranges::none_of(glitchesOfTake, isNear))
            return (frames.first + frames.last) / 2;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> resizingOf(const SampledMotion& motion, const Hierarchy& resting, CharacterId character) {
    const double factor = summedBones(*motion.hierarchy, motion.worldsAt(0), character) /
                          summedBones(resting, restWorlds(resting), character);
    return factor > absurdFactor || factor < 1 / absurdFactor ? std::optional(factor) : std::nullopt;
}

RetargetFaults checkRetargeted(const SampledMotion& motion, CharacterId character, const SampledMotion& take,
                               std::span<const FrameRange> glitchesOfTake) {
    SampledMotion joined = movedTo(motion, withLimbsJoined(motion.hierarchy));
    const Hierarchy& tree = *joined.hierarchy;
    const Walker walker = findWalker(tree, character);
    const std::vector<Affine> rest = restWorlds(tree);
    const std::vector<Affine> last = joined.worldsAt(joined.frameCount() - 1);

    RetargetFaults faults;
    const PartLabels labels = labelsOf(tree, character);
    const auto fromHips = [&](std::span<const Affine> worlds, int joint) {
        return (worlds[joint].translation() - worlds[walker.hips].translation()).norm();
    };
    for (int joint = 0; joint < tree.size() && !faults.leftBehind; ++joint)
        if (labels[joint] && !tree.inSubtree(joint, walker.hips) && !tree.inSubtree(walker.hips, joint) &&
            tree.node(joint).deforms && !hasRole(labels[joint], JointRole::Root) &&
            !hasRole(labels[joint], JointRole::Marker) &&
            fromHips(last, joint) > absurdFactor * (fromHips(rest, joint) + walker.size))
            faults.leftBehind = tree.node(joint).id;

    const SampledMotion source = movedTo(take, withLimbsJoined(take.hierarchy));
    const Walker ofSource = findWalker(*source.hierarchy);
    faults.goesBackwards =
        travelAlongToes(joined, walker) < -clearTravel && travelAlongToes(source, ofSource) > clearTravel;
    faults.pop = firstNewJump(bodyOf(std::move(joined), labels), walker, source, ofSource, glitchesOfTake);
    return faults;
}

} // namespace sinew
