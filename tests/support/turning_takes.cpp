#include "tests/support/turning_takes.h"

#include "core/edit/library_takes.h"
#include "core/motion/jolt.h"

namespace sinew::test {

SampledMotion turningWalk(double degreesPerSecond, double seconds, double framesPerSecond) {
    const Biped biped;
    SampledMotion motion = biped.walk(seconds, framesPerSecond);
    const int hips = indexNamed(*motion.hierarchy, "Hips");
    const FloorPlace step{{0, 0, 1.1 * biped.legLength / framesPerSecond},
                          degreesPerSecond * radiansPerDegree / framesPerSecond};
    FloorPlace place;
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        moveRigidly(*motion.hierarchy, hips, place.matrix() * Eigen::Translation3d(-frame * step.position),
                    motion.poses[frame]);
        place = synthesis::stepped(place, step);
    }
    return motion;
}

ClipId addTake(Document& document, const std::string& name, const SampledMotion& motion) {
    Clip clip = toClip(motion);
    clip.id = document.newId<ClipId>();
    clip.name = name;
    return document.clips.emplace_back(std::move(clip))->id;
}

Document withTurningTakes() {
    static const Document made = [] {
        Document document = Biped().document();
        document.motionLibrary.edit().clips = {addTake(document, "straight", turningWalk(0)),
                                               addTake(document, "left", turningWalk(45)),
                                               addTake(document, "right", turningWalk(-45))};
        return document;
    }();
    return made;
}

synthesis::PoseDatabase databaseOf(const Document& document) {
    Report report;
    Progress progress;
    return poseDatabaseOf(document, report, progress);
}

double largestPop(const SampledMotion& motion) {
    double largest = 0;
    std::array<std::vector<Affine>, 3> worlds;
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        worlds = {std::move(worlds[1]), std::move(worlds[2]), motion.worldsAt(frame)};
        largest = std::max(largest, synthesis::largestJolt(worlds));
    }
    return largest;
}

} // namespace sinew::test
