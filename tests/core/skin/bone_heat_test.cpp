#include "core/skin/bone_heat.h"

#include "tests/support/figures.h"

#include <gtest/gtest.h>

namespace sinew::test {
namespace {

class PlainBoneHeat : public testing::Test {
protected:
    PlainBoneHeat() {
        figure.capsule({0, 0, 0}, {0, 1, 0}, 0.2);
        bones.resize(2);
        bones[0].joint = Vec3::Zero();
        bones[0].segments = {{{0, 0, 0}, {0, 0.5, 0}}, {{0, 0, 0}, {0.19, 0.9, 0}}};
        bones[1].joint = {0, 0.5, 0};
        bones[1].segments = {{{0, 0.5, 0}, {0, 1, 0}}};
    }

    /// At the point of the skin that is nearest to a place.
    std::optional<HeatSource> sourceNear(const Vec3f& place, const Claim& claim = {}) const {
        const Body body(figure.positions, figure.triangles);
        const auto nearest =
            std::ranges::min_element(figure.positions, {}, [&](const Vec3f& each) { return (each - place).norm(); });
        return BoneHeat(body, bones).sourceAt(nearest - figure.positions.begin(), claim);
    }

    double share() const {
        const Body body(figure.positions, figure.triangles);
        return BoneHeat(body, bones).share();
    }

    Figure figure;
    std::vector<FleshedBone> bones;
};

TEST_F(PlainBoneHeat, ABoneLiesAlongItsAxisAndNotTowardsEveryChild) {
    bones[0].axis = bones[1].axis = Vec3::UnitY();
    EXPECT_EQ(sourceNear({0.2f, 0.7f, 0}).value_or(HeatSource()).shares, (std::vector<Influence>{{1, 1}}));
    bones[0].axis = Vec3(0.19, 0.9, 0).normalized();
    EXPECT_EQ(sourceNear({0.2f, 0.7f, 0}).value_or(HeatSource()).shares, (std::vector<Influence>{{0, 1}}));
}

TEST_F(PlainBoneHeat, GivesWayToWhatThePartsDecide) {
    EXPECT_TRUE(sourceNear({-0.2f, 0.9f, 0}));
    EXPECT_FALSE(sourceNear({-0.2f, 0.9f, 0}, {.isByPart = true}));
    bones[1].label.part.kind = PartKind::Chain;
    EXPECT_FALSE(sourceNear({-0.2f, 0.9f, 0}));
}

TEST_F(PlainBoneHeat, CountsMostOnAPlainBeastAndLeastOnADressedPerson) {
    EXPECT_GT(share(), 0.9);
    bones[1].label.part.kind = PartKind::Arm;
    EXPECT_NEAR(share(), 0.7, 0.1);
    for (int button = 0; button < 20; ++button)
        figure.ball({0, 0.05 * button, 0.21}, 0.01);
    EXPECT_LT(share(), 0.15);
}

} // namespace
} // namespace sinew::test
