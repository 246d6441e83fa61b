#include "core/edit/library_takes.h"

#include "core/edit/characters.h"
#include "core/edit/pose_mirror.h"
#include "core/evaluate/evaluator.h"
#include "core/evaluate/keyable_pose.h"
#include "core/ik/control_rig.h"

namespace sinew {
namespace {

using namespace synthesis;

Take takeOf(const Document& document, const Clip& clip, const Shared<Hierarchy>& hierarchy, Evaluator& evaluator) {
    const double rate = frameRate * std::clamp(std::round(clip.framesPerSecond / frameRate), 1.0, 4.0);
    // A last frame beyond the range would repeat part of a step, and look like a glitch.
    const TimeRange range{clip.start, clip.start + std::floor(clip.range().length() * rate + 0.05) / rate};
    const auto poseAt = [&](double time) {
        return keyablePose(*document.controlRig, evaluator.evaluate(document, {clip.id, time}));
    };
    return {{clip.id, clip.name}, sampleMotion(hierarchy, range, rate, poseAt), clip.contacts};
}

Take mirrorImage(Take take, const PoseMirror& mirror) {
    const Hierarchy& hierarchy = *take.motion.hierarchy;
    std::vector<int> twins(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index)
        twins[index] = hierarchy.indexOf(mirror.twinOf(hierarchy.node(index).id));
    for (Pose& pose : take.motion.poses) {
        const Pose original = pose;
        for (int index = 0; index < hierarchy.size(); ++index)
            pose[twins[index]] = mirror(hierarchy.node(index).id, original[index]);
    }
    for (auto& [foot, times] : std::exchange(take.contacts, {}))
        take.contacts[mirror.twinOf(foot)] = std::move(times);
    take.label.mirrored = true;
    return take;
}

bool legsHaveTwins(const Hierarchy& hierarchy, CharacterId character, const PoseMirror& mirror) {
    return hierarchy.size() == 0 || std::ranges::all_of(findWalker(hierarchy, character).legs, [&](const Leg& leg) {
               const NodeId foot = hierarchy.node(leg.limb.end).id;
               return mirror.twinOf(foot) != foot;
           });
}

} // namespace

PoseDatabase poseDatabaseOf(const Document& document, Report& report, const Progress& progress) {
    const MotionLibrary& library = *document.motionLibrary;
    if (library.clips.empty())
        throw Error(Message::tr("The motion library has no clips. Choose the takes to make motion from first."));
    Evaluator evaluator;
    const Shared<Hierarchy> hierarchy = evaluator.evaluate(document).hierarchy;
    const CharacterId character = moverOf(document, document.clip(library.clips.front()));
    const PoseMirror mirror(document, character);
    const bool mirrors = library.mirrored && legsHaveTwins(*hierarchy, character, mirror);
    if (library.mirrored && !mirrors)
        report.warn(Message::tr("The legs have no left and right twins, so the takes were not mirrored."));

    const int copies = mirrors ? 2 : 1;
    Take original;
    const auto takeAt = [&](int index) {
        if (index % copies == 1)
            return mirrorImage(std::exchange(original, {}), mirror);
        original = takeOf(document, document.clip(library.clips[index / copies]), hierarchy, evaluator);
        return mirrors ? original : std::exchange(original, {});
    };
    return buildPoseDatabase(hierarchy, copies * static_cast<int>(library.clips.size()), takeAt, progress, character);
}

bool haveSameTakes(const Document& first, const Document& second) {
    const MotionLibrary& library = *first.motionLibrary;
    return first.nodes.is(second.nodes) && first.controlRig.is(second.controlRig) &&
           library.clips == second.motionLibrary->clips && library.mirrored == second.motionLibrary->mirrored &&
           std::ranges::all_of(library.clips,
                               [&](ClipId clip) { return first.findClip(clip) == second.findClip(clip); });
}

TakeMoment momentOf(const PoseDatabase& database, int frame) {
    return {database.takeOf(frame).clip, database.timeOf(frame), database.takeOf(frame).mirrored};
}

TransitionSet forbiddenIn(const PoseDatabase& database, const MotionLibrary& library) {
    TransitionSet forbidden;
    for (const ForbiddenTransition& each : library.forbidden) {
        const auto from = database.frameAt(each.from.clip, each.from.mirrored, each.from.time);
        const auto to = database.frameAt(each.to.clip, each.to.mirrored, each.to.time);
        if (from && to)
            forbidden.emplace(*from, *to);
    }
    return forbidden;
}

} // namespace sinew
