#include "core/document/motion_library.h"

#include <set>

namespace sinew {
namespace {

void pruneMotionLibrary(MotionLibrary& part, const DocumentIndex& index) {
    const auto isGone = [&](ClipId clip) {
        return std::ranges::none_of(index.document.clips, [&](const Shared<Clip>& each) { return each->id == clip; });
    };
    std::erase_if(part.clips, isGone);
    std::erase_if(part.forbidden,
                  [&](const ForbiddenTransition& each) { return isGone(each.from.clip) || isGone(each.to.clip); });
    std::erase_if(part.poses, [&](const WantedPose& pose) { return isGone(pose.clip); });
}

void validateMotionLibrary(const MotionLibrary& part, const DocumentIndex& index) {
    // Only a damaged file gets this far, so the member is named as the file has it.
    const auto require = [](const char* member, double value, double least, double most) {
        if (std::isnan(value) || value < least || value > most)
            throw Error(Message::tr("The motion library's %1 is %2, and must be from %3 to %4.")
                            .arg(member, value, least, most));
    };
    constexpr double far = 1e6;
    require("threshold", part.threshold, 0, synthesis::loosestThreshold);
    require("horizon", part.horizon, 0, MotionLibrary::longestHorizon);
    require("steering", part.steering, 0, pi);
    require("path/speed", part.path.speed.value_or(1), MotionLibrary::leastSpeed, MotionLibrary::greatestSpeed);
    const synthesis::FeatureWeights& weights = part.weights;
    for (const double weight : {weights.footPositions, weights.footVelocities, weights.hipVelocity,
                                weights.futurePositions, weights.futureHeadings})
        require("weights", weight, 0, MotionLibrary::greatestWeight);
    for (const Vec3& point : part.path.points) {
        require("path/points", point.x(), -far, far);
        require("path/points", point.y(), 0, 0);
        require("path/points", point.z(), -far, far);
    }
    for (const WantedPose& pose : part.poses)
        require("poses/arrival", pose.arrival, 0, synthesis::longestResult);

    if (std::set(part.clips.begin(), part.clips.end()).size() != part.clips.size())
        throw Error(Message::tr("The motion library has a clip twice."));
    MotionLibrary pruned = part;
    pruneMotionLibrary(pruned, index);
    if (pruned != part)
        throw Error(Message::tr("The motion library names a clip that the project lacks."));
}

void resizeMotionLibrary(MotionLibrary& part, const Resizing& resizing, const DocumentIndex& /*before*/) {
    synthesis::FloorPath& path = part.path;
    for (Vec3& point : path.points) {
        point = resizing(point);
        point.y() = 0;
    }
    if (!path.points.empty() && path.speed)
        path.speed = std::clamp(resizing.factor * *path.speed, MotionLibrary::leastSpeed, MotionLibrary::greatestSpeed);
}

} // namespace

constinit const PartRules<MotionLibrary> motionLibraryRules{.validate = validateMotionLibrary,
                                                            .prune = pruneMotionLibrary,
                                                            .addCopies = noRule,
                                                            .resize = resizeMotionLibrary,
                                                            .weigh = noRule};

} // namespace sinew
