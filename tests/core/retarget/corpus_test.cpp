#include "core/io/files.h"
#include "core/math/quaternion.h"
#include "core/ops/capture/clean_up.h"
#include "core/ops/capture/clip_motion.h"
#include "core/ops/capture/takes.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"

namespace sinew::test {
namespace {

using enum HumanPart;

class CapturedTakes : public testing::Test {
protected:
    void SetUp() override {
        if (!corpus())
            GTEST_SKIP() << "SINEW_CORPUS is not set";
    }

    Document read(const std::filesystem::path& name) {
        return readDocument(corpus().value_or("") / name, {.unit = 0.056444}, report, progress);
    }

    Report report;
    Progress progress;
};

/// Of the arms on all frames, and of each leg while its foot is away from any contact and clear of the floor.
double worstFreeLimbDegrees(const SampledMotion& take, const Retargeted& result) {
    const SampledMotion& motion = result.motion;
    const Humanoid from = findHumanoid(*take.hierarchy);
    const Humanoid to = findHumanoid(*motion.hierarchy);
    const Walker walker = findWalker(*motion.hierarchy);
    const auto isLocked = [&](HumanPart upper, int frame, std::span<const Affine> worlds) {
        const auto leg =
            std::ranges::find_if(walker.legs, [&](const Leg& each) { return each.limb.upper == to[upper]; });
        return leg != walker.legs.end() &&
               (leg->soleHeight(worlds[leg->limb.end]) < 1e-3 * leg->length ||
                std::ranges::any_of(result.contacts.at(motion.hierarchy->node(leg->limb.end).id), [&](TimeRange range) {
                    return TimeRange{range.start - 0.15, range.end + 0.15}.contains(motion.timeOf(frame));
                }));
    };
    double worst = 0;
    // A jump at either end of a take is mended.
    for (int frame = 18; frame < take.frameCount() - 6; frame += 17) {
        const std::vector<Affine> source = take.worldsAt(frame);
        const std::vector<Affine> target = motion.worldsAt(frame);
        for (const HumanPart end :
             {LeftLowerArm, LeftHand, RightLowerArm, RightHand, LeftLowerLeg, LeftFoot, RightLowerLeg, RightFoot}) {
            const HumanPart start = parentOf(end).value_or(Hips);
            const auto bone = [&](const Humanoid& person, std::span<const Affine> worlds) {
                return Vec3(worlds[person[end].value_or(0)].translation() -
                            worlds[person[start].value_or(0)].translation());
            };
            if (!isLocked(start, frame, target) && !isLocked(parentOf(start).value_or(Hips), frame, target))
                worst = std::max(
                    worst,
                    Eigen::AngleAxisd(swing(result.placement.linear() * bone(from, source), bone(to, target))).angle());
        }
    }
    return worst / radiansPerDegree;
}

TEST_F(CapturedTakes, KeepTheirLimbsDirectionsOnRealCharacters) {
    std::vector<SampledMotion> takes;
    for (const char* name : {"cmu16/16_21_walk.bvh", "cmu_05_20_daz.bvh", "cmu_05_20_motionbuilder.bvh"}) {
        const Document take = read(std::filesystem::path("mocap") / name);
        takes.push_back(ops::motionOf(take, *take.clips[0], ops::Sampling::Seen));
    }
    for (const char* name :
         {"m2m_human_male.glb", "mannequiny.glb", "KayKit_Knight.glb", "kenney_character.fbx", "CesiumMan.gltf"}) {
        const Shared<Hierarchy> character = ops::standingSkeleton(read(std::filesystem::path("characters") / name));
        for (const SampledMotion& take : takes)
            EXPECT_LT(worstFreeLimbDegrees(take, retarget(take, character, {}, progress)), 1) << name;
    }
}

TEST_F(CapturedTakes, ReduceToUnderATenthOfTheirSamples) {
    Document walk = read("mocap/cmu16/16_21_walk.bvh");
    const auto figures = ops::ReduceKeys().reduce(walk, progress);
    EXPECT_LT(100 * figures.keys, 9 * figures.keysBefore);
    EXPECT_LE(figures.error, 0.005);
}

} // namespace
} // namespace sinew::test
