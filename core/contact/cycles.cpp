#include "core/contact/cycles.h"

#include "core/base/error.h"
#include "core/contact/foot_lock.h"
#include "core/contact/pose_change.h"
#include "core/contact/pose_features.h"
#include "core/math/quaternion.h"

namespace sinew {
namespace {

/// The search looks at this many frames a second first, and then at all those near the best.
constexpr double coarseRate = 30;
/// What a radian of turning costs, since the cycle has to be straightened.
constexpr double turnCost = 0.15;
/// In seconds: how far from the seam its difference in velocity is spread.
constexpr double seamReach = 0.25;

/// The turn about Y that takes the travel onto the nearest of the character's four ways, if it is near one.
double snappedHeading(double heading, const Vec3& travel, double size) {
    const double aside = std::remainder(std::atan2(travel.x(), travel.z()) - heading, pi / 2);
    return travel.norm() > 0.2 * size && std::abs(aside) < 25 * radiansPerDegree ? heading + aside : heading;
}

Contacts contactsOfThreeLaps(const Contacts& contacts, int framesInLap) {
    Contacts laps(contacts.size());
    for (std::size_t leg = 0; leg < contacts.size(); ++leg) {
        for (const int shift : {0, framesInLap, 2 * framesInLap}) {
            for (const FrameRange range : contacts[leg]) {
                if (laps[leg].empty() || range.first + shift > laps[leg].back().last + 1)
                    laps[leg].push_back({range.first + shift, 0});
                laps[leg].back().last = range.last + shift;
            }
        }
    }
    return laps;
}

} // namespace

FrameRange findBestCycle(const SampledMotion& motion, const Walker& walker, double shortest, double longest,
                         const Progress& progress) {
    const int least = std::max(motion.framesIn(shortest), 2);
    const int most = std::max(motion.framesIn(longest), least);
    if (least >= motion.frameCount())
        throw Error(Message::tr("The clip lasts %1 s, which is too short for a cycle of %2 s.")
                        .arg(motion.range().length(), least / motion.framesPerSecond));
    const PoseFeatures features(motion, walker);
    const auto seamCost = [&](int first, int last) {
        return features.distance(first, features, last) +
               turnCost * std::abs(features.path[last].heading - features.path[first].heading);
    };
    const int step = motion.framesIn(1 / coarseRate);
    FrameRange best{0, least};
    double lowest = std::numeric_limits<double>::max();
    for (int first = 0; first + least < motion.frameCount(); first += step) {
        progress.step(first, motion.poses.size());
        // Standing still closes perfectly, so a seam is measured against how far the pose goes in between.
        double excursion = 0;
        for (int last = first + least % step; last <= std::min(first + most, motion.frameCount() - 1); last += step) {
            excursion = std::max(excursion, (features.columns.col(first) - features.columns.col(last)).norm());
            const double length = static_cast<double>(last - first) / least;
            const double cost = (seamCost(first, last) + 0.01) / (excursion + 0.01) * (1 + 0.02 * length);
            if (last - first >= least && cost < lowest)
                std::tie(best, lowest) = std::pair(FrameRange{first, last}, cost);
        }
    }
    const int coarse = best.last;
    for (int last = std::max(coarse - step, best.first + least);
         last <= std::min({coarse + step, best.first + most, motion.frameCount() - 1}); ++last)
        if (seamCost(best.first, last) < seamCost(best.first, best.last))
            best.last = last;
    return best;
}

Vec3 travelOf(const SampledMotion& motion, const Walker& walker) {
    return floorPlaceOf(*motion.hierarchy, walker, motion.poses.back()).position -
           floorPlaceOf(*motion.hierarchy, walker, motion.poses.front()).position;
}

void addTravel(SampledMotion& motion, int node, const Vec3& travel) {
    for (int frame = 1; frame < motion.frameCount(); ++frame)
        moveRigidly(*motion.hierarchy, node, Affine(Eigen::Translation3d(travel * frame / (motion.frameCount() - 1))),
                    motion.poses[frame]);
}

SampledMotion closedCycle(const SampledMotion& motion, const Walker& walker, FrameRange frames) {
    const Hierarchy& hierarchy = *motion.hierarchy;
    SampledMotion cycle = motion.part(frames);
    const Pose rest = restPose(hierarchy);
    const std::vector<FloorPlace> path = rootPath(cycle, walker, 0);
    const int last = cycle.frameCount() - 1;
    std::vector<FloorPlace> straight = path;
    double meanHeading = 0;
    for (int frame = 0; frame <= last; ++frame) {
        const double unturn = (path.front().heading - path.back().heading) * frame / last;
        straight[frame].heading += unturn;
        if (frame > 0)
            straight[frame].position =
                straight[frame - 1].position +
                fromAxisAngle(Vec3::UnitY(), unturn) * (path[frame].position - path[frame - 1].position);
        meanHeading += straight[frame].heading / (last + 1);
    }
    const FloorPlace start{straight[0].position,
                           snappedHeading(meanHeading, straight[last].position - straight[0].position, walker.size)};
    const Affine home = floorPlaceOf(hierarchy, walker, rest).matrix() * start.matrix().inverse();
    const Affine restSpace = worldOf(hierarchy, rest, hierarchy.parent(walker.hips));
    for (int frame = 0; frame <= last; ++frame) {
        // Whatever carried the hips comes to rest, and they take over its motion.
        Pose& pose = cycle.poses[frame];
        const Affine space = worldOf(hierarchy, pose, hierarchy.parent(walker.hips));
        for (int above = hierarchy.parent(walker.hips); above != Hierarchy::noParent; above = hierarchy.parent(above))
            pose[above] = rest[above];
        const Affine carried = invertible(restSpace) ? space * restSpace.inverse() : Affine::Identity();
        moveRigidly(hierarchy, walker.hips, home * straight[frame].matrix() * path[frame].matrix().inverse() * carried,
                    pose);
    }
    closeSeam(cycle, walker);
    return cycle;
}

void closeSeam(SampledMotion& cycle, const Walker& walker) {
    const Vec3 travel = travelOf(cycle, walker);
    addTravel(cycle, walker.hips, -travel);
    const int last = cycle.frameCount() - 1;
    const int reach = std::max(std::min(cycle.framesIn(seamReach), last / 2), 1);
    for (int node = 0; node < cycle.hierarchy->size(); ++node) {
        const auto at = [&](int frame) -> NodePose& { return cycle.poses[frame][node]; };
        const PoseChange gap = changeBetween(at(last), at(0));
        for (int frame = 1; frame <= last; ++frame)
            addChange(at(frame), gap * frame / last);
        if (reach < 2)
            continue;
        // The steps on the two sides of the seam should differ as much as those next to them do.
        const auto step = [&](int frame) { return changeBetween(at(frame), at(frame + 1)); };
        const PoseChange kink = step(0) - step(last - 1) - (step(1) - step(0) + step(last - 1) - step(last - 2)) / 2;
        for (int frame = 1; frame < reach; ++frame) {
            const PoseChange bend = -0.5 * frame * std::pow(1 - static_cast<double>(frame) / reach, 2) * kink;
            addChange(at(frame), bend);
            addChange(at(last - frame), bend);
        }
    }
    addTravel(cycle, walker.hips, travel);
}

SampledMotion threeLaps(const SampledMotion& cycle) {
    const int last = cycle.frameCount() - 1;
    SampledMotion laps = cycle;
    laps.start -= last / cycle.framesPerSecond;
    laps.poses.resize(3 * last + 1);
    for (int frame = 0; frame <= 3 * last && last > 0; ++frame) {
        const int lap = std::min(frame / last, 2);
        Pose& pose = laps.poses[frame] = cycle.poses[frame - lap * last];
        for (std::size_t node = 0; node < pose.size(); ++node)
            pose[node].offset += (lap - 1) * (cycle.poses[last][node].offset - cycle.poses[0][node].offset);
    }
    return laps;
}

SampledMotion middleLap(const SampledMotion& laps) {
    const int frames = laps.frameCount() / 3;
    SampledMotion cycle = laps.part({frames, 2 * frames});
    cycle.start = laps.timeOf(frames);
    return cycle;
}

void lockCycle(SampledMotion& cycle, const Walker& walker, const Contacts& contacts, const Progress& progress) {
    SampledMotion laps = threeLaps(cycle);
    lockFeet(laps, walker, contactsOfThreeLaps(contacts, cycle.frameCount() - 1), progress);
    cycle.poses = middleLap(laps).poses;
    // A foot that never lifts may have crept a little.
    closeSeam(cycle, walker);
}

Contacts middleLap(const Contacts& contacts, int framesInLap) {
    Contacts lap(contacts.size());
    for (std::size_t leg = 0; leg < contacts.size(); ++leg)
        for (const FrameRange range : contacts[leg])
            if (range.last >= framesInLap && range.first <= 2 * framesInLap)
                lap[leg].push_back(
                    {std::max(range.first - framesInLap, 0), std::min(range.last - framesInLap, framesInLap)});
    return lap;
}

} // namespace sinew
