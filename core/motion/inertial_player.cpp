#include "core/motion/inertial_player.h"

#include "core/contact/foot_lock.h"
#include "core/contact/pose_change.h"
#include "core/contact/series.h"
#include "core/math/quaternion.h"
#include "core/motion/jolt.h"
namespace sinew::synthesis {
namespace {

/// A jump can cut a contact or a step down to a flicker.
constexpr int shortestRun = 2;
/// In frames.
constexpr double lockBlur = 0.9;
/// The change of a joint's step between frames, in leg lengths, from which it reads as a pop.
constexpr double hardestJolt = 0.13;

Contacts contactsOf(std::span<const PlantedFeet> planted, std::size_t legs) {
    Contacts contacts(legs);
    for (std::size_t leg = 0; leg < std::min<std::size_t>(legs, 32); ++leg) {
        std::vector<FrameRange>& ranges = contacts[leg];
        for (int frame = 0; frame < std::ssize(planted); ++frame) {
            if ((planted[frame] >> leg & 1U) == 0)
                continue;
            if (!ranges.empty() && frame - ranges.back().last <= shortestRun)
                ranges.back().last = frame;
            else
                ranges.push_back({frame, frame});
        }
        std::erase_if(ranges, [](FrameRange range) { return range.count() < shortestRun; });
    }
    return contacts;
}

PoseDifference between(const Pose& from, const Pose& to) {
    PoseDifference difference(9, std::ssize(from));
    for (Eigen::Index node = 0; node < difference.cols(); ++node)
        difference.col(node) = changeBetween(from[node], to[node]);
    return difference;
}

void addTo(Pose& pose, const PoseDifference& difference) {
    for (Eigen::Index node = 0; node < difference.cols(); ++node)
        addChange(pose[node], difference.col(node));
}

/// Holding a foot through a blend can straighten a knee within a frame, so what locking changes is blurred a little.
void lockFeetSoftly(SampledMotion& motion, const Walker& walker, const Contacts& contacts, const Progress& progress) {
    SampledMotion locked = motion;
    lockFeet(locked, walker, contacts, progress);
    std::vector<PoseDifference> changes;
    changes.reserve(motion.poses.size());
    for (int frame = 0; frame < motion.frameCount(); ++frame)
        changes.push_back(between(motion.poses[frame], locked.poses[frame]));
    changes = blurred(changes, lockBlur);
    for (int frame = 0; frame < motion.frameCount(); ++frame)
        addTo(motion.poses[frame], changes[frame]);
}

/// A hard footfall, a blend and a faster pace can add up to a pop. Such a frame is drawn towards its neighbours.
void softenJolts(SampledMotion& motion, const Walker& walker) {
    constexpr int passes = 2; // no more, so that motion that is meant to be violent stays so
    for (int pass = 0; pass < passes && motion.frameCount() > 2; ++pass) {
        std::array worlds{std::vector<Affine>(), motion.worldsAt(0), motion.worldsAt(1)};
        for (int frame = 1; frame + 1 < motion.frameCount(); ++frame) {
            worlds = {std::move(worlds[1]), std::move(worlds[2]), motion.worldsAt(frame + 1)};
            const double jolt = largestJolt(worlds) / walker.size;
            if (jolt <= hardestJolt)
                continue;
            Pose& pose = motion.poses[frame];
            pose = blendPoses(pose, blendPoses(motion.poses[frame - 1], motion.poses[frame + 1], 0.5),
                              std::min(1 - hardestJolt / jolt, 0.5));
            worlds[1] = motion.worldsAt(frame);
        }
    }
}

} // namespace

void InertialPlayer::beginBlend(int frame, bool standsStill) {
    const PoseDatabase& database = *database_;
    // Seen from its later place, so that a change in the speed of travel is blended too.
    const auto movement = [&](const Pose& from, const FloorPlace& fromPlace, const Pose& to,
                              const FloorPlace& toPlace) {
        return between(database.placed(from, stepBetween(toPlace, fromPlace)), to);
    };
    const int first = database.stretchOf(frame).frames.first;
    difference_ = between(database.poses[standsStill ? frame : std::max(frame - 1, first)], last_.pose);
    change_ = PoseDifference::Zero(9, difference_.cols());
    if (!beforeLast_.pose.empty()) {
        change_ = movement(beforeLast_.pose, beforeLast_.placedFrame.place, last_.pose, last_.placedFrame.place);
        if (const int from = std::max(frame - 2, first); !standsStill)
            change_ -= movement(database.poses[from], database.roots[from], database.poses[from + 1],
                                database.roots[from + 1]);
    }
    sinceJump_ = 0;
}

Pose InertialPlayer::play(const PlacedFrame& placedFrame) {
    if (!last_.pose.empty()) {
        const bool standsStill = placedFrame.frame == last_.placedFrame.frame;
        const bool playsOn =
            placedFrame.frame == last_.placedFrame.frame + 1 && database_->framesAfter(last_.placedFrame.frame) > 0;
        if (std::exchange(stoodStill_, standsStill) != standsStill || (!standsStill && !playsOn))
            beginBlend(placedFrame.frame, standsStill);
    }
    Pose pose = database_->poses[placedFrame.frame];
    sinceJump_ = std::min(sinceJump_ + 1, blendFrames);
    if (sinceJump_ < blendFrames) {
        // Quintics with no acceleration at either end. A spring would begin with its hardest pull, which shows.
        const double s = static_cast<double>(sinceJump_) / blendFrames;
        const double left = std::pow(1 - s, 3);
        addTo(pose, left * (1 + 3 * s + 6 * s * s) * difference_ + left * sinceJump_ * (1 + 3 * s) * change_);
    }
    beforeLast_ = std::exchange(last_, {placedFrame, pose});
    return database_->placed(std::move(pose), placedFrame.place);
}

Performance perform(const PoseDatabase& database, std::span<const PlacedFrame> placedFrames, double pace,
                    const Progress& progress) {
    SampledMotion played{database.hierarchy, frameRate};
    InertialPlayer player(database);
    played.poses.reserve(placedFrames.size());
    for (const PlacedFrame& placedFrame : placedFrames)
        played.poses.push_back(player.play(placedFrame));

    Performance result{{database.hierarchy, frameRate}};
    std::vector<PlantedFeet> planted;
    for (int frame = 0; frame * pace <= played.frameCount() - 1; ++frame) {
        const double time = frame * pace / frameRate;
        result.motion.poses.push_back(pace == 1 ? std::move(played.poses[frame]) : played.poseAt(time));
        planted.push_back(database.planted[placedFrames[played.frameAt(time)].frame]);
    }
    result.contacts = contactsOf(planted, database.walker.legs.size());
    lockFeetSoftly(result.motion, database.walker, result.contacts, progress.part(0.2, 0.6));
    progress.reach(0.8);
    softenJolts(result.motion, database.walker);
    return result;
}

} // namespace sinew::synthesis
