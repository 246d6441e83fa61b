#include "core/ops/synthesis/library.h"

#include "core/document/motion_library.h"

namespace sinew::ops {

OperationInfo SetMotionLibrary::info() {
    return {"set-library", Message::tr("Choose Library Clips"),
            Message::tr("Chooses the clips that new motion is made from.")};
}

Fields SetMotionLibrary::fields() {
    return {{"clips", Message::tr("Clips"), &clips}, {"all", Message::tr("Every clip"), &all}};
}

void SetMotionLibrary::apply(Document& document, const OperationContext& /*context*/) const {
    std::set<ClipId> chosen;
    for (const ClipRef& clip : clips)
        chosen.insert(resolve(document, clip));
    std::vector<ClipId>& kept = document.motionLibrary.edit().clips;
    kept.clear();
    for (const Shared<Clip>& clip : document.clips)
        if (all || chosen.contains(clip->id))
            kept.push_back(clip->id);
}

OperationInfo TuneMotionLibrary::info() {
    return {"tune-library", Message::tr("Tune Motion Library"),
            Message::tr("Changes how the motion graph and motion matching use the library.")};
}

Fields TuneMotionLibrary::fields() {
    constexpr Range weight{0, MotionLibrary::greatestWeight};
    return {{"mirrored", Message::tr("Add mirrored copies"), &mirrored},
            {"threshold",
             Message::tr("Greatest difference at a transition, in leg lengths"),
             &threshold,
             Unit::None,
             {0, synthesis::loosestThreshold}},
            {"horizon",
             Message::tr("How far matching looks ahead"),
             &horizon,
             Unit::Seconds,
             {0, MotionLibrary::longestHorizon}},
            {"steering", Message::tr("Turning added to the takes in a second"), &steering, Unit::Degrees, {0, 180}},
            {"foot-positions", Message::tr("Weight of foot positions"), &footPositions, Unit::None, weight},
            {"foot-velocities", Message::tr("Weight of foot velocities"), &footVelocities, Unit::None, weight},
            {"hip-velocity", Message::tr("Weight of hip velocity"), &hipVelocity, Unit::None, weight},
            {"future-positions", Message::tr("Weight of future positions"), &futurePositions, Unit::None, weight},
            {"future-headings", Message::tr("Weight of future headings"), &futureHeadings, Unit::None, weight}};
}

void TuneMotionLibrary::apply(Document& document, const OperationContext& /*context*/) const {
    MotionLibrary& library = document.motionLibrary.edit();
    library.mirrored = mirrored.value_or(library.mirrored);
    library.threshold = threshold.value_or(library.threshold);
    library.horizon = horizon.value_or(library.horizon);
    if (steering)
        library.steering = std::min(*steering * radiansPerDegree, pi);
    synthesis::FeatureWeights& weights = library.weights;
    weights = {footPositions.value_or(weights.footPositions), footVelocities.value_or(weights.footVelocities),
               hipVelocity.value_or(weights.hipVelocity), futurePositions.value_or(weights.futurePositions),
               futureHeadings.value_or(weights.futureHeadings)};
}

OperationInfo ForbidTransition::info() {
    return {"forbid-transition", Message::tr("Forbid or Allow Transition"),
            Message::tr("Keeps the motion graph from going from one moment of a take to another, or allows it again.")};
}

Fields ForbidTransition::fields() {
    return {{"from", Message::tr("Clip that it leaves"), &from},
            {"from-time", Message::tr("Time at which it leaves"), &fromTime, Unit::Seconds},
            {"from-mirrored", Message::tr("It leaves the mirrored copy"), &fromMirrored},
            {"to", Message::tr("Clip that it enters"), &to},
            {"to-time", Message::tr("Time at which it enters"), &toTime, Unit::Seconds},
            {"to-mirrored", Message::tr("It enters the mirrored copy"), &toMirrored},
            {"forbidden", Message::tr("Forbidden"), &forbidden}};
}

void ForbidTransition::apply(Document& document, const OperationContext& /*context*/) const {
    const ForbiddenTransition given{{resolve(document, from), fromTime, fromMirrored},
                                    {resolve(document, to), toTime, toMirrored}};
    const auto isSameFrame = [](const TakeMoment& first, const TakeMoment& second) {
        return first.clip == second.clip && first.mirrored == second.mirrored &&
               std::abs(first.time - second.time) < 0.5 / synthesis::frameRate;
    };
    const auto isGiven = [&](const ForbiddenTransition& each) {
        return isSameFrame(each.from, given.from) && isSameFrame(each.to, given.to);
    };
    std::vector<ForbiddenTransition>& list = document.motionLibrary.edit().forbidden;
    if (!forbidden)
        std::erase_if(list, isGiven);
    else if (std::ranges::none_of(list, isGiven))
        list.push_back(given);
}

OperationInfo SetWalkPath::info() {
    return {"set-walk-path", Message::tr("Edit Path"),
            Message::tr("Sets the path on the floor that new motion follows, or whose points it visits.")};
}

Fields SetWalkPath::fields() {
    return {{"points", Message::tr("Points"), &points, Unit::Metres},
            {"speed",
             Message::tr("Speed; at first it is the usual one of the takes"),
             &speed,
             Unit::MetresPerSecond,
             {MotionLibrary::leastSpeed, MotionLibrary::greatestSpeed}},
            {"smooth", Message::tr("A curve, not straight lines"), &smooth}};
}

void SetWalkPath::apply(Document& document, const OperationContext& /*context*/) const {
    synthesis::FloorPath& path = document.motionLibrary.edit().path;
    path = {points, speed ? speed : path.speed, smooth.value_or(path.smooth)};
    for (Vec3& point : path.points)
        point.y() = 0;
}

OperationInfo SetWalkPoses::info() {
    return {"set-walk-poses", Message::tr("Edit Wanted Poses"),
            Message::tr("Sets the poses that new motion passes through, each a moment of any clip.")};
}

Fields SetWalkPoses::fields() {
    return {{"clips", Message::tr("Clip of each pose"), &clips},
            {"times", Message::tr("Time of each pose in its clip"), &times, Unit::Seconds},
            {"arrivals",
             Message::tr("Time of each pose in the new clip"),
             &arrivals,
             Unit::Seconds,
             {0, synthesis::longestResult}}};
}

void SetWalkPoses::apply(Document& document, const OperationContext& /*context*/) const {
    if (times.size() != clips.size() || (!arrivals.empty() && arrivals.size() != clips.size()))
        throw Error(Message::tr("Each pose needs a clip and a time, but there are %1 clips, %2 times and %3 arrivals.")
                        .arg(clips.size(), times.size(), arrivals.size()));
    std::vector<WantedPose> poses(clips.size());
    for (std::size_t index = 0; index < poses.size(); ++index)
        poses[index] = {resolve(document, clips[index]), times[index],
                        arrivals.empty() ? std::min(2 * static_cast<double>(index), synthesis::longestResult)
                                         : arrivals[index]};
    document.motionLibrary.edit().poses = std::move(poses);
}

} // namespace sinew::ops
