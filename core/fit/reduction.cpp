#include "core/fit/reduction.h"

#include "core/anim/channel.h"
#include "core/fit/knots.h"
#include "core/fit/probe_errors.h"
#include "core/math/euler.h"

#include "core/math/hermite.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include <algorithm>

namespace sinew {
namespace {

/// A longer take is fitted in equal blocks, each of which fits the processor's caches. Every curve has a key between
/// them.
constexpr int mostFramesInBlock = 1200;

/// One property of one node, as three numbers a frame.
struct Strand {
    int node = 0;
    PoseProperty property = PoseProperty::Turn;
    EulerOrder order = EulerOrder::XYZ;
    std::vector<Vec3> samples;
    std::vector<Knot> knots;
    double claim = 0; ///< Its share of the tolerance with those of the strands above it, in no unit.

    NodePose with(NodePose pose, const Vec3& value) const {
        if (property == PoseProperty::Turn)
            pose.turn = fromEuler(value, order);
        else
            (property == PoseProperty::Offset ? pose.offset : pose.scale) = value;
        return pose;
    }
};

/// The node's own order, unless the motion comes near its gimbal lock and another stays farther from it.
EulerOrder calmestOrder(std::span<const Pose> poses, int node, EulerOrder own) {
    std::array<double, eulerOrderNames.size()> nearness{};
    for (const Pose& pose : poses) {
        const Mat3 axes = pose[node].turn.toRotationMatrix();
        for (std::size_t order = 0; order < nearness.size(); ++order) {
            const std::array<int, 3> applied = eulerAxes(static_cast<EulerOrder>(order));
            nearness[order] = std::max(nearness[order], std::abs(axes(applied[2], applied[0])));
        }
    }
    const bool isCalm = nearness[static_cast<std::size_t>(own)] < std::sin(50 * radiansPerDegree);
    return isCalm ? own : static_cast<EulerOrder>(std::ranges::min_element(nearness) - nearness.begin());
}

/// None for a property that stays at rest.
std::optional<Strand> strandOf(const ReductionInput& input, int node, PoseProperty property) {
    const Node& own = input.hierarchy->node(node);
    const auto valueIn = [&](const NodePose& pose) -> Vec3 {
        if (property == PoseProperty::Turn)
            return pose.turn.vec();
        return property == PoseProperty::Offset ? pose.offset : pose.scale;
    };
    const Vec3 atRest = valueIn(NodePose::atRest(own.rest));
    if (std::ranges::all_of(input.poses,
                            [&](const Pose& pose) { return (valueIn(pose[node]) - atRest).isZero(doubleRounding); }))
        return std::nullopt;
    Strand strand{node, property};
    if (property == PoseProperty::Turn)
        strand.order = calmestOrder(input.poses, node, own.rotationOrder);
    strand.samples.reserve(input.poses.size());
    for (const Pose& pose : input.poses) {
        const Vec3 before = strand.samples.empty() ? Vec3::Zero() : strand.samples.back();
        strand.samples.push_back(property == PoseProperty::Turn ? toEuler(pose[node].turn, strand.order, before)
                                                                : valueIn(pose[node]));
    }
    return strand;
}

double frameTimeOf(const ReductionInput& input) {
    return input.poses.size() > 1 ? input.range.length() / static_cast<double>(input.poses.size() - 1) : 1;
}

double timeOf(const ReductionInput& input, int frame) {
    return frame > 0 && frame + 1 == std::ssize(input.poses) ? input.range.end
                                                             : input.range.start + frame * frameTimeOf(input);
}

QuaternionKey quaternionKeyOf(const Knot& knot, EulerOrder order, double time, double frameTime) {
    const Vec4 slope = fromEulerRate(knot.value, knot.slope / frameTime, order);
    return {time, fromEuler(knot.value, order), slope, slope};
}

/// Adds knots where cubic quaternion keys on them would differ from the Euler curves by more than is allowed.
void splitForQuaternions(const Strand& strand, std::vector<Knot>& knots, std::span<const double> allowed,
                         ProbeErrors& errors) {
    const ProbeErrors::View view = errors.viewFrom(strand.node, allowed);
    const auto keyOf = [&](const Knot& knot) { return quaternionKeyOf(knot, strand.order, knot.frame, 1); };
    QuaternionTrack track{Interpolation::Cubic, {keyOf(knots[0])}};
    const auto poseOn = [&](int frame) {
        NodePose pose = errors.poseOf(strand.node, frame);
        pose.turn = sample(track, frame);
        return pose;
    };
    std::vector<Knot> ahead(knots.rbegin(), knots.rend() - 1);
    knots.resize(1);
    while (!ahead.empty()) {
        const Knot from = knots.back();
        const Knot to = ahead.back();
        track.keys.push_back(keyOf(to));
        int frame = from.frame + 1;
        while (frame < to.frame && view.relativeError(frame, poseOn(frame)) <= 1)
            ++frame;
        if (frame == to.frame) {
            knots.push_back(to);
            ahead.pop_back();
            continue;
        }
        track.keys.pop_back();
        const Hermite<Vec3> span{static_cast<double>(from.frame), from.value, from.slope,
                                 static_cast<double>(to.frame),   to.value,   to.slope};
        const int middle = (from.frame + to.frame) / 2;
        ahead.push_back({middle, span.value(middle), span.velocity(middle)});
    }
    for (int frame = 0; frame <= knots.back().frame; ++frame)
        errors.change(view, frame, poseOn(frame));
}

void writeQuaternions(const ReductionInput& input, const Strand& strand, Reduction& result) {
    QuaternionTrack track{Interpolation::Cubic};
    for (const Knot& knot : strand.knots)
        track.keys.push_back(quaternionKeyOf(knot, strand.order, timeOf(input, knot.frame), frameTimeOf(input)));
    result.keys += 3 * track.keys.size();
    result.tracks[input.hierarchy->node(strand.node).id].turn = std::move(track);
}

void writeCurves(const ReductionInput& input, const Strand& strand, Reduction& result) {
    const Node& node = input.hierarchy->node(strand.node);
    VectorTrack curves;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<Key> keys;
        for (const Knot& knot : strand.knots) {
            const double slope = knot.slope[axis] / frameTimeOf(input);
            keys.push_back({timeOf(input, knot.frame), knot.value[axis], slope, slope, Interpolation::Cubic,
                            TangentMode::Aligned});
        }
        const double value = keys[0].value;
        const bool travels = std::abs(keys.back().value - value) > floatRounding;
        if (std::ranges::all_of(strand.samples,
                                [&](const Vec3& sample) { return std::abs(sample[axis] - value) < doubleRounding; }))
            keys.resize(std::abs(value - (strand.property == PoseProperty::Scale ? node.rest.scale[axis] : 0)) <
                                doubleRounding
                            ? 0
                            : 1);
        result.keys += keys.size();
        const Extrapolation cycle = travels ? Extrapolation::CycleOnward : Extrapolation::Cycle;
        if (!keys.empty())
            curves[axis] = Curve(std::move(keys), input.isCycle ? Extrapolations{cycle, cycle} : Extrapolations());
    }
    NodeTrack& track = result.tracks[node.id];
    if (strand.property == PoseProperty::Turn)
        track.turn = EulerTrack{strand.order, std::move(curves)};
    else
        (strand.property == PoseProperty::Offset ? track.offset : track.scale) = std::move(curves);
}

/// The frames from `first` to `last`, both included.
struct Block {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
};

/// Blocks meet each other, and a cycle itself, on their samples and at one slope.
KnotFitter::Ends endsOf(std::span<const Vec3> samples, Block block, bool isCycle) {
    const int last = static_cast<int>(samples.size()) - 1;
    const auto slopeAt = [&](int frame) -> std::optional<Vec3> {
        if (frame > 0 && frame < last)
            return Vec3((samples[frame + 1] - samples[frame - 1]) / 2);
        if (!isCycle || last == 0)
            return std::nullopt;
        return Vec3((samples[1] - samples[0] + samples[last] - samples[last - 1]) / 2);
    };
    // What a cycle gains on each lap must not be lost, however little it is.
    const bool gains = isCycle && (samples.back() - samples.front()).norm() > floatRounding;
    return {slopeAt(block.first), slopeAt(block.last), block.count() == last + 1 && !gains};
}

/// Fits a strand, or thins it further, while all the others stay as they are. `knots` count from the block's first
/// frame.
void refine(const Strand& strand, Block block, bool isCycle, std::span<const double> allowed, std::vector<Knot>& knots,
            ProbeErrors& errors) {
    const ProbeErrors::View view = errors.viewFrom(strand.node, allowed);
    const KnotFitter fitter(std::span(strand.samples).subspan(block.first, block.count()),
                            endsOf(strand.samples, block, isCycle), [&](int frame, const Vec3& value) {
                                return view.relativeError(frame, strand.with(errors.poseOf(strand.node, frame), value));
                            });
    if (knots.empty())
        knots = fitter.fit();
    fitter.thin(knots);
    const std::vector<Vec3> values = valuesOf(knots, block.count());
    for (int frame = 0; frame < block.count(); ++frame)
        errors.change(view, frame, strand.with(errors.poseOf(strand.node, frame), values[frame]));
}

/// Adds the block's knots to the strands, and returns its error. `claims` are those of each node's last strand.
double fitBlock(const ReductionInput& input, Block block, double tolerance, std::span<const double> claims,
                std::span<Strand> strands, const Progress& progress) {
    const Hierarchy& hierarchy = *input.hierarchy;
    ProbeErrors errors(hierarchy, input.poses.subspan(block.first, block.count()), input.probes);
    std::vector<std::vector<Knot>> knots(strands.size());
    std::vector<double> allowed(hierarchy.size(), tolerance);
    const double step = block.count() / (2 * static_cast<double>(strands.size() + 1));
    double done = block.first;
    // First each strand, from the root down, leaves room for those under it. Then each takes up what is still left.
    for (const bool leavesRoom : {true, false}) {
        for (std::size_t index = 0; index < strands.size(); ++index) {
            const Strand& strand = strands[index];
            done += step;
            progress.reach(done / static_cast<double>(input.poses.size()));
            for (int node = strand.node; node < hierarchy.subtreeEnd(strand.node); ++node)
                allowed[node] = tolerance * (leavesRoom ? std::sqrt(strand.claim / claims[node]) : 1);
            refine(strand, block, input.isCycle, allowed, knots[index], errors);
        }
    }
    std::ranges::fill(allowed, tolerance + input.quaternionRoom.value_or(0));
    for (std::size_t index = 0; index < strands.size(); ++index) {
        if (input.quaternionRoom && strands[index].property == PoseProperty::Turn)
            splitForQuaternions(strands[index], knots[index], allowed, errors);
        for (const Knot& knot : std::span(knots[index]).subspan(block.first > 0 ? 1 : 0))
            strands[index].knots.push_back({block.first + knot.frame, knot.value, knot.slope});
    }
    return errors.largest();
}

} // namespace

Reduction reduceKeys(const ReductionInput& input, double tolerance, const Progress& progress) {
    const Hierarchy& hierarchy = *input.hierarchy;

    std::vector<Strand> strands;
    std::vector<double> claims(hierarchy.size());
    for (int node = 0; node < hierarchy.size(); ++node) {
        claims[node] = hierarchy.parent(node) == Hierarchy::noParent ? 0 : claims[hierarchy.parent(node)];
        for (const PoseProperty property : {PoseProperty::Offset, PoseProperty::Turn, PoseProperty::Scale}) {
            if (std::optional<Strand> strand = strandOf(input, node, property)) {
                strand->claim = ++claims[node];
                strands.push_back(std::move(*strand));
            }
        }
    }
    const auto last = std::ssize(input.poses) - 1;
    const auto blocks = 1 + last / mostFramesInBlock;
    Reduction result;
    for (std::ptrdiff_t index = 0; index < blocks; ++index) {
        const Block block{static_cast<int>(last * index / blocks), static_cast<int>(last * (index + 1) / blocks)};
        result.error = std::max(result.error, fitBlock(input, block, tolerance, claims, strands, progress));
    }
    for (const Strand& strand : strands) {
        if (input.quaternionRoom && strand.property == PoseProperty::Turn)
            writeQuaternions(input, strand, result);
        else
            writeCurves(input, strand, result);
    }
    return result;
}

} // namespace sinew
