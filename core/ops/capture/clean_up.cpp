#include "core/ops/capture/clean_up.h"

#include "core/anim/channel.h"
#include "core/anim/retiming.h"
#include "core/base/error.h"
#include "core/contact/cycles.h"
#include "core/contact/glitches.h"
#include "core/contact/smoothing.h"
#include "core/evaluate/skin_probes.h"
#include "core/evaluate/skin_reach.h"
#include "core/fit/reduction.h"
#include "core/math/rounding.h"
#include "core/ops/arguments.h"
#include "core/ops/capture/clip_motion.h"
#include "core/ops/physics/following.h"

namespace sinew::ops {
namespace {

std::size_t countKeys(const Clip& clip) {
    std::size_t keys = 0;
    for (const auto& [node, track] : clip.tracks) {
        for (const TrackChannel channel : keyedChannels(*track))
            if (channel.property <= PoseProperty::Scale)
                keys += curveOf(*track, channel)->keys().size();
        if (const auto* turns = std::get_if<QuaternionTrack>(&track->turn))
            keys += 3 * turns->keys.size();
    }
    return keys;
}

/// Stores the motion of these nodes alone, so that the others keep the keys that they have.
void storeNodes(Document& document, ClipId id, SampledMotion motion, std::span<const int> nodes) {
    const Shared<Hierarchy> hierarchy = motion.hierarchy;
    const Clip made = clipOf(document, std::move(motion), document.clip(id).loops);
    std::map<NodeId, Shared<NodeTrack>> tracks = document.clip(id).tracks;
    for (const int index : nodes) {
        const NodeId node = hierarchy->node(index).id;
        tracks[node] = made.tracks.contains(node) ? made.tracks.at(node) : Shared<NodeTrack>();
    }
    replaceMotion(document.editClip(id), std::move(tracks));
}

double rounded(double number, double step) {
    return std::round(number / step) * step;
}

} // namespace

OperationInfo ResampleClip::info() {
    return {
        "resample-clip", Message::tr("Resample"),
        Message::tr(
            "Gives a clip another frame rate, with a linear key on every frame. It plays at the same speed, but a loop is stretched to the nearest whole frame.")};
}

Fields ResampleClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"fps", Message::tr("Frame rate"), &framesPerSecond, Unit::FramesPerSecond, {1, 1000}}};
}

void ResampleClip::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    Clip& edited = document.editClip(id);
    // A loop needs all of its cycle, so it is stretched to whole frames; any other clip ends on its last whole frame.
    const double length = edited.range().length() * framesPerSecond;
    const double frames = edited.loops ? std::max(std::round(length), 1.0) : std::floor(length + 0.01);
    const double factor = edited.loops && edited.range().length() > keyTimeTolerance ? frames / length : 1;
    const double start = std::round(edited.start * framesPerSecond) / framesPerSecond;
    const TimeMap map{factor, start - factor * edited.start};
    retimePhysics(document, id, map);
    edited = retimed(edited, map);
    if (frames > 0 && (!edited.loops || factor != 1))
        edited.end = edited.start + frames / framesPerSecond;
    if (std::abs(factor - 1) > chainRounding)
        context.report->note(Message::tr("“%1” was %2 frames long at that rate, and now loops in %3.")
                                 .arg(edited.name, rounded(length, 0.01), frames));
    edited.framesPerSecond = framesPerSecond;
    storeMotion(document, id, motionOf(document, edited, Sampling::OwnKeys, {}, context.progress), Sampling::OwnKeys,
                *context.report);
}

OperationInfo SmoothClip::info() {
    return {"smooth-clip", Message::tr("Smooth Motion"),
            Message::tr("Takes the jitter out of the given joints, or of all, and keys them on every frame.")};
}

Fields SmoothClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"width", Message::tr("Width of the blur"), &seconds, Unit::Seconds, {0.001, 1}},
            {"nodes", Message::tr("Joints"), &nodes}};
}

void SmoothClip::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const Clip& original = document.clip(id);
    SampledMotion motion = motionOf(document, original, Sampling::OwnKeys, {}, context.progress.part(0, 0.3));
    std::vector<NodeId> chosen = resolveAny(document, nodes);
    for (const auto& [node, track] : original.tracks)
        if (nodes.empty())
            chosen.push_back(node);
    const std::vector<int> indices = motion.hierarchy->sortedIndices(chosen);
    if (original.loops)
        motion = threeLaps(motion);
    for (const int index : indices) {
        context.progress.part(0.3, 0.9).step(index, motion.hierarchy->size());
        smoothNode(motion, index, seconds);
    }
    if (original.loops)
        motion = middleLap(motion);
    storeNodes(document, id, std::move(motion), indices);
}

OperationInfo MendGlitches::info() {
    return {"mend-glitches", Message::tr("Mend Glitches"),
            Message::tr("Finds the frames on which joints jump as no body can, and bridges them.")};
}

Fields MendGlitches::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"sensitivity", Message::tr("Sensitivity"), &sensitivity, Unit::None, {0.1, 10}},
            characterField(character)};
}

void MendGlitches::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    SampledMotion motion = motionOf(document, document.clip(id), Sampling::OwnKeys, {}, context.progress.part(0, 0.5));
    const std::vector<Glitch> glitches =
        findGlitches(motion, findWalker(*motion.hierarchy, subjectOf(document, id, character)), sensitivity);
    if (glitches.empty()) {
        context.report->note(Message::tr("“%1” has no glitches.").arg(document.clip(id).name));
        return;
    }
    std::vector<int> nodes;
    const auto firstFrame = std::lround(motion.start * motion.framesPerSecond);
    for (const Glitch& glitch : glitches) {
        nodes.insert(nodes.end(), glitch.nodes.begin(), glitch.nodes.end());
        context.report->note(Message::tr("Mended frames %1 to %2, at “%3”.")
                                 .arg(firstFrame + glitch.frames.first, firstFrame + glitch.frames.last,
                                      motion.hierarchy->node(glitch.nodes[0]).name));
    }
    context.progress.reach(0.7);
    mendGlitches(motion, glitches);
    storeNodes(document, id, std::move(motion), nodes);
}

OperationInfo DropCalibration::info() {
    return {"drop-calibration", Message::tr("Drop Calibration Frame"),
            Message::tr("Starts a clip a frame later if its first frame is a pose by itself, such as a T-pose.")};
}

Fields DropCalibration::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, characterField(character)};
}

void DropCalibration::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const SampledMotion motion = motionOf(document, document.clip(id), Sampling::OwnKeys, {}, context.progress);
    if (beginsWithCalibration(motion, findWalker(*motion.hierarchy, subjectOf(document, id, character))))
        document.editClip(id).start = motion.timeOf(1);
    else
        context.report->note(Message::tr("“%1” does not begin with a calibration pose.").arg(document.clip(id).name));
}

OperationInfo ReduceKeys::info() {
    return {
        "reduce-keys", Message::tr("Reduce Keys"),
        Message::tr(
            "Fits curves with few keys that keep every joint, and the skin, within a distance of where they were.")};
}

Fields ReduceKeys::fields() {
    return {{"clip", Message::tr("Clips; all if none is given"), &clips},
            {"within", Message::tr("Tolerance"), &tolerance, Unit::Metres, {1e-6, 1e3}},
            {"quaternions", Message::tr("Keep turns as cubic quaternion keys, as glTF does"), &asQuaternions}};
}

double ReduceKeys::roomForExport(const Document& document) const {
    const double usual = measureSkinReach(document, Evaluator().evaluate(document)).usualTolerance();
    return std::clamp(usual, 0.02 * tolerance, 0.1 * tolerance);
}

ReduceKeys::Figures ReduceKeys::reduce(Document& document, const Progress& progress) const {
    std::vector<ClipId> ids;
    ids.reserve(document.clips.size());
    for (const ClipRef& clip : clips)
        if (const ClipId id = resolve(document, clip); std::ranges::count(ids, id) == 0)
            ids.push_back(id);
    for (const Shared<Clip>& clip : document.clips)
        if (clips.empty())
            ids.push_back(clip->id);
    if (ids.empty())
        throw Error(Message::tr("There are no clips."));
    const Frame rest = Evaluator().evaluate(document);
    ReductionInput input{.hierarchy = rest.hierarchy.get(), .probes = skinProbes(document, rest)};
    const double allowed = tolerance - 2 * roomForExport(document);
    if (asQuaternions)
        input.quaternionRoom = roomForExport(document);
    Figures figures;
    for (std::size_t done = 0; const ClipId id : ids) {
        const Progress ofClip = progress.step(done++, ids.size());
        const SampledMotion motion = motionOf(document, document.clip(id), Sampling::OwnKeys, {}, ofClip.part(0, 0.05));
        Clip& clip = document.editClip(id);
        input.poses = motion.poses;
        input.range = clip.range();
        input.isCycle = clip.loops;
        Reduction reduction = reduceKeys(input, allowed, ofClip.part(0.05, 1));
        const std::size_t before = countKeys(clip);
        figures.keysBefore += before;
        figures.keys += std::min(reduction.keys, before);
        if (reduction.keys >= before)
            continue;
        figures.error = std::max(figures.error, reduction.error);
        replaceMotion(
            clip, {std::make_move_iterator(reduction.tracks.begin()), std::make_move_iterator(reduction.tracks.end())});
    }
    return figures;
}

void ReduceKeys::apply(Document& document, const OperationContext& context) const {
    const Figures figures = reduce(document, context.progress);
    const double share =
        static_cast<double>(figures.keys) / static_cast<double>(std::max<std::size_t>(figures.keysBefore, 1));
    context.report->note(
        Message::tr("Kept %1 of %2 keys (%3 percent). The largest error is %4 mm.")
            .arg(figures.keys, figures.keysBefore, rounded(100 * share, 0.1), rounded(1000 * figures.error, 0.01)));
}

} // namespace sinew::ops
