#include "core/ops/capture/splicing.h"

#include "core/anim/looping.h"
#include "core/base/error.h"
#include "core/contact/cross_fade.h"
#include "core/contact/cycles.h"
#include "core/contact/foot_lock.h"
#include "core/ops/capture/clip_motion.h"
#include "core/ops/physics/following.h"

namespace sinew::ops {
namespace {

/// The joint that engines read root motion from: the highest over the hips.
int rootJointOf(const Hierarchy& hierarchy, int hips) {
    int root = hips;
    for (int above = hips; above != Hierarchy::noParent; above = hierarchy.parent(above))
        if (hierarchy.node(above).kind == NodeKind::Joint)
            root = above;
    return root;
}

} // namespace

OperationInfo MakeLoop::info() {
    return {
        "make-loop", Message::tr("Make Loop"),
        Message::tr(
            "Adds a looping clip: the best cycle of this one, straightened, with its seam closed and its feet held.")};
}

Fields MakeLoop::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"travel", Message::tr("Travel"),
             Choice(travel, {{"root-motion", Message::tr("Root motion")}, {"in-place", Message::tr("In place")}})},
            {"find-cycle", Message::tr("Find the best cycle"), &findCycle},
            {"shortest", Message::tr("Shortest cycle"), &shortest, Unit::Seconds, {0.05, 60}},
            {"longest", Message::tr("Longest cycle"), &longest, Unit::Seconds, {0.05, 60}},
            {"lock-feet", Message::tr("Hold planted feet"), &lockFeet},
            characterField(character)};
}

void MakeLoop::apply(Document& document, const OperationContext& context) const {
    const Clip& source = document.clip(resolve(document, clip));
    const Progress& progress = context.progress;
    const SampledMotion motion = motionOf(document, source, Sampling::Played, {}, progress.part(0, 0.3));
    if (motion.frameCount() < 3)
        throw Error(Message::tr("“%1” has too few frames to make a loop of.").arg(source.name));
    const Walker walker = walkerOf(document, motion, subjectOf(document, source.id, character));
    const FrameRange frames = findCycle ? findBestCycle(motion, walker, shortest, longest, progress.part(0.3, 0.7))
                                        : FrameRange{0, motion.frameCount() - 1};
    SampledMotion cycle = closedCycle(motion, walker, frames);
    const Contacts contacts = middleLap(detectContacts(threeLaps(cycle), walker), frames.count() - 1);
    if (lockFeet)
        lockCycle(cycle, walker, contacts, progress.part(0.7, 0.9));
    const Vec3 stride = travelOf(cycle, walker);
    addTravel(cycle, walker.hips, -stride);
    if (travel == LoopTravel::RootMotion)
        addTravel(cycle, rootJointOf(*cycle.hierarchy, walker.hips), stride);

    const auto times = contactTimes(contacts, cycle, walker);
    Shared<Clip> loop = clipOf(document, std::move(cycle), true);
    loop.edit().framesPerSecond = source.framesPerSecond;
    loop.edit().contacts = times;
    const TimeRange taken{motion.timeOf(frames.first), motion.timeOf(frames.last)};
    carryOver(source, taken, -taken.start, loop.edit());
    linkLoopEnds(nullptr, loop);
    addClip(document, *loop, source.name + " loop");
    keepBaked(document, {source.id}, document.clips.back()->id);
    context.report->note(Message::tr("“%1” is frames %2 to %3, and travels %4 m a cycle.")
                             .arg(document.clips.back()->name, std::lround(taken.start * source.framesPerSecond),
                                  std::lround(taken.end * source.framesPerSecond),
                                  travel == LoopTravel::RootMotion ? std::round(1000 * stride.norm()) / 1000 : 0));
}

OperationInfo JoinClips::info() {
    return {
        "join-clips", Message::tr("Join Clips"),
        Message::tr("Adds a clip that plays one and fades into another, which is turned and moved to go on from it.")};
}

Fields JoinClips::fields() {
    return {{"first", Message::tr("First clip"), &first},
            {"second", Message::tr("Second clip"), &second},
            {"fade", Message::tr("Cross-fade"), &fade, Unit::Seconds, {0, 10}},
            {"search", Message::tr("Most to cut from each for a better match"), &search, Unit::Seconds, {0, 10}},
            {"lock-feet", Message::tr("Hold planted feet"), &lockFeet},
            characterField(character)};
}

void JoinClips::apply(Document& document, const OperationContext& context) const {
    const Clip& one = document.clip(resolve(document, first));
    const Clip& other = document.clip(resolve(document, second));
    const double rate = std::max(one.framesPerSecond, other.framesPerSecond);
    const Progress& progress = context.progress;
    SampledMotion from = motionOf(document, one, Sampling::Played, rate, progress.part(0, 0.15));
    SampledMotion to = motionOf(document, other, Sampling::Played, rate, progress.part(0.15, 0.3));
    from.framesPerSecond = to.framesPerSecond = rate;
    const Walker walker = walkerOf(document, from, subjectOf(document, one.id, character));
    CrossFade joined = crossFade(from, to, walker, fade, search);
    progress.reach(0.5);
    const Contacts contacts = detectContacts(joined.motion, walker);
    if (lockFeet)
        sinew::lockFeet(joined.motion, walker, contacts, progress.part(0.6, 0.9));

    const auto times = contactTimes(contacts, joined.motion, walker);
    const int half = joined.fade.count() / 2;
    const double middle = joined.motion.timeOf(joined.fade.first + half);
    const double entry = std::min(to.timeOf(joined.secondFrom + half), other.end);
    Clip clip = clipOf(document, std::move(joined.motion), false);
    clip.contacts = times;
    carryOver(one, {one.start, one.start + middle}, -one.start, clip);
    carryOver(other, {entry, other.end}, middle - entry, clip);
    addClip(document, std::move(clip), one.name + " + " + other.name);
    keepBaked(document, {one.id, other.id}, document.clips.back()->id);
}

} // namespace sinew::ops
