#include "core/rig/naming_style.h"

#include <gtest/gtest.h>

namespace sinew::test {
namespace {

std::string secondLeft(const std::vector<std::string>& names, std::string_view words = "ear tuft") {
    return NamingStyle(names).spelled(words, Side::Left, 2);
}

TEST(NamingStyles, FollowTheUsualSkeletons) {
    EXPECT_EQ(secondLeft({}), "ear_tuft2_L");
    EXPECT_EQ(secondLeft({"mixamorig:Hips", "mixamorig:Spine1", "mixamorig:Head", "mixamorig:LeftArm",
                          "mixamorig:RightArm", "mixamorig:LeftHandIndex1"}),
              "mixamorig:LeftEarTuft2");
    EXPECT_EQ(secondLeft({"pelvis", "spine_01", "upperarm_l", "index_01_l", "index_01_r"}, "Ear Tuft"),
              "ear_tuft_02_l");
    EXPECT_EQ(secondLeft({"DEF-spine", "DEF-spine.001", "DEF-thigh.L", "DEF-thigh.L.001", "DEF-foot.L", "DEF-foot.R"}),
              "DEF-ear_tuft.L.002");
    EXPECT_EQ(
        secondLeft({"Bip01 Pelvis", "Bip01 Spine1", "Bip01 Head", "Bip01 L Thigh", "Bip01 R Thigh", "Bip01 L Calf"}),
        "Bip01 L EarTuft2");
    EXPECT_EQ(secondLeft({"hip", "chest", "lThigh", "rThigh", "lIndex1"}, "ear"), "lEar2");
}

TEST(NamingStyles, AddNothingTwiceAndTakeNoChainForAPrefix) {
    const std::vector<std::string> names{"rig:Hips", "rig:Spine", "rig:Head", "rig:Arm.L", "rig:Arm.R", "rig:Neck"};
    EXPECT_EQ(secondLeft(names, "rig:LeftEar"), "rig:LeftEar2");
    EXPECT_EQ(NamingStyle(names).spelled("尻尾", Side::Right, std::nullopt), "rig:尻尾.R");
    EXPECT_EQ(secondLeft({"tail_1", "tail_2", "tail_3", "tail_4", "tail_5", "tail_6"}, "fin"), "fin_2_L");
}

TEST(NamingStyles, AlwaysGiveASideThatCanBeRead) {
    const NamingStyle style(std::vector<std::string>{"Hips", "LThigh", "RThigh"});
    for (const char* words : {"IK", "x", "2nd", "ear"})
        EXPECT_EQ(sideOf(style.spelled(words, Side::Right, 1)), Side::Right) << words;
}

} // namespace
} // namespace sinew::test
