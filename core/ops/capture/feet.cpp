#include "core/ops/capture/feet.h"

#include "core/base/error.h"
#include "core/contact/cycles.h"
#include "core/contact/foot_lock.h"
#include "core/contact/series.h"
#include "core/ops/capture/clip_motion.h"

namespace sinew::ops {
namespace {

Walker walkerWithFeet(const Document& document, const SampledMotion& motion, CharacterId character) {
    Walker walker = walkerOf(document, motion, character);
    if (walker.legs.empty())
        throw Error(Message::tr("The skeleton has no legs that Sinew can find."));
    return walker;
}

bool isOfWalker(NodeId node, const Hierarchy& tree, const Walker& walker) {
    return tree.node(tree.indexOf(node)).character == tree.node(walker.legs.front().limb.end).character;
}

void markContacts(Clip& clip, const SampledMotion& motion, const Walker& walker, Report& report) {
    const Hierarchy& tree = *motion.hierarchy;
    std::erase_if(clip.contacts, [&](const auto& entry) { return isOfWalker(entry.first, tree, walker); });
    const auto found = contactTimes(detectContacts(motion, walker), motion, walker);
    clip.contacts.insert(found.begin(), found.end());
    if (found.empty())
        report.warn(Message::tr("No foot stands still in “%1”. For a walk on the spot, mark the contacts by hand.")
                        .arg(clip.name));
}

/// How far the planted feet of a walk on the spot go back over the whole motion. Zero for any other.
Vec3 treadmillOf(const SampledMotion& motion, const Walker& walker, const Contacts& contacts) {
    std::array<std::vector<double>, 2> steps;
    for (std::size_t leg = 0; leg < contacts.size(); ++leg) {
        const std::vector<Affine> foot = footWorlds(motion, walker.legs[leg]);
        for (const FrameRange range : contacts[leg]) {
            for (int frame = range.first; frame < range.last; ++frame) {
                const Vec3 step = foot[frame + 1] * walker.legs[leg].ball - foot[frame] * walker.legs[leg].ball;
                steps[0].push_back(step.x());
                steps[1].push_back(step.z());
            }
        }
    }
    if (steps[0].empty())
        return Vec3::Zero();
    const Vec3 travel = Vec3(percentile(steps[0], 0.5), 0, percentile(steps[1], 0.5)) * (motion.frameCount() - 1);
    const bool isOnTheSpot = travelOf(motion, walker).norm() < 0.2 * travel.norm() &&
                             travel.norm() > 0.3 * walker.size * motion.range().length();
    return isOnTheSpot ? travel : Vec3::Zero();
}

} // namespace

OperationInfo DetectContacts::info() {
    return {"detect-contacts", Message::tr("Detect Contacts"),
            Message::tr("Finds when each foot is planted, in place of the clip's present contacts.")};
}

Fields DetectContacts::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, characterField(character)};
}

void DetectContacts::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const SampledMotion motion =
        motionOf(document, document.clip(id), Sampling::Played, {}, context.progress.part(0, 0.7));
    markContacts(document.editClip(id), motion, walkerWithFeet(document, motion, subjectOf(document, id, character)),
                 *context.report);
}

OperationInfo SetContact::info() {
    return {"set-contact", Message::tr("Set Contact"),
            Message::tr("Marks a foot as planted or as free for a time. Lock Feet then holds it.")};
}

Fields SetContact::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"foot", Message::tr("Foot"), &foot},
            {"start", Message::tr("Start"), &start, Unit::Seconds},
            {"end", Message::tr("End"), &end, Unit::Seconds},
            {"planted", Message::tr("Planted"), &planted}};
}

void SetContact::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId node = resolve(document, foot);
    Clip& edited = document.editClip(resolve(document, clip));
    TimeRange given{std::min(start, end), std::max(start, end)};
    // Contacts hold whole frames, so two that are a frame apart touch.
    const double frame = 1 / edited.framesPerSecond;
    std::vector<TimeRange> ranges;
    for (const TimeRange range : edited.contacts[node]) {
        if (range.end < given.start - 1.5 * frame || range.start > given.end + 1.5 * frame) {
            ranges.push_back(range);
        } else if (planted) {
            given = {std::min(given.start, range.start), std::max(given.end, range.end)};
        } else {
            if (range.start < given.start - frame / 2)
                ranges.push_back({range.start, std::clamp(given.start - frame, range.start, range.end)});
            if (range.end > given.end + frame / 2)
                ranges.push_back({std::clamp(given.end + frame, range.start, range.end), range.end});
        }
    }
    if (planted)
        ranges.insert(std::ranges::upper_bound(ranges, given.start, {}, &TimeRange::start), given);
    if (ranges.empty())
        edited.contacts.erase(node);
    else
        edited.contacts[node] = std::move(ranges);
}

OperationInfo LockFeet::info() {
    return {
        "lock-feet", Message::tr("Lock Feet"),
        Message::tr(
            "Holds each foot in place and on the floor during its contacts, which are detected if the clip has none.")};
}

Fields LockFeet::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, characterField(character)};
}

void LockFeet::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const Progress& progress = context.progress;
    SampledMotion motion = motionOf(document, document.clip(id), Sampling::Played, {}, progress.part(0, 0.3));
    const Walker walker = walkerWithFeet(document, motion, subjectOf(document, id, character));
    if (std::ranges::none_of(document.clip(id).contacts,
                             [&](const auto& entry) { return isOfWalker(entry.first, *motion.hierarchy, walker); }))
        markContacts(document.editClip(id), motion, walker, *context.report);
    progress.reach(0.4);
    const Contacts contacts = contactFrames(document.clip(id).contacts, motion, walker);
    const Vec3 treadmill = treadmillOf(motion, walker, contacts);
    addTravel(motion, walker.hips, -treadmill);
    if (document.clip(id).loops && motion.frameCount() > 2)
        lockCycle(motion, walker, contacts, progress.part(0.4, 0.9));
    else
        lockFeet(motion, walker, contacts, progress.part(0.4, 0.9));
    addTravel(motion, walker.hips, treadmill);
    storeMotion(document, id, std::move(motion), Sampling::Played, *context.report);
}

} // namespace sinew::ops
