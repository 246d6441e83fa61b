#include "core/evaluate/evaluator.h"
#include "core/math/quaternion.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view take = R"(HIERARCHY
ROOT Hips
{
  OFFSET 0 9 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Yrotation Xrotation
  JOINT Left Arm
  {
    OFFSET 1 0.5 0
    CHANNELS 3 Zrotation Xrotation Yrotation
    JOINT Hand
    {
      OFFSET 2 0 0
      CHANNELS 6 Yrotation Xposition Xrotation Yposition Zposition Zrotation
      End Site
      {
        OFFSET 0 0 1.5
      }
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.04
0 9 0 0 0 0 0 0 0 0 2 0 0 0 0
1 2 3 10 20 30 40 50 60 70 2.5 80 0.25 -1 90
)";

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
    std::string text(original);
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Document read(std::string_view text, Report* report = nullptr) {
    return load(ScratchFolder().write("take.bvh", text), {.unit = 1}, report);
}

Eigen::AngleAxisd about(char axis, double degrees) {
    return {degrees * radiansPerDegree, Vec3::Unit(axis - 'X')};
}

Vec3 lastPlace(const Document& document, std::string_view name) {
    const Clip& clip = *document.clips.at(0);
    return Evaluator().evaluate(document, {clip.id, clip.end}).world(nodeNamed(document, name).id).translation();
}

TEST(Bvh, PositionsMatchADirectCalculation) {
    using Move = Eigen::Translation3d;
    const Affine hand = Move(1, 2, 3) * about('Z', 10) * about('Y', 20) * about('X', 30) * Move(1, 0.5, 0) *
                        about('Z', 40) * about('X', 50) * about('Y', 60) * Move(2.5, 0.25, -1) * about('Y', 70) *
                        about('X', 80) * about('Z', 90);
    Report report;
    const Document document = read(take, &report);
    EXPECT_TRUE(near(lastPlace(document, "Hand_end"), hand * Vec3(0, 0, 1.5), 1e-12));
    EXPECT_EQ(nodeNamed(document, "Left Arm").rotationOrder, EulerOrder::YXZ);
    EXPECT_EQ(document.clips[0]->name, "take");
    EXPECT_EQ(document.clips[0]->framesPerSecond, 25);
    EXPECT_EQ(warningsOf(report), "");
}

TEST(Bvh, ReadsAndWritesEveryChannelOrder) {
    for (const std::string_view order : eulerOrderNames) {
        std::string channels = "CHANNELS 3";
        for (const char axis : order)
            channels.append(" ").append(1, axis).append("rotation");
        const Document document = read("HIERARCHY ROOT a { OFFSET 0 0 0 " + channels +
                                       " End Site { OFFSET 1 2 3 } } MOTION Frames: 1 Frame Time: 1\n20 30 40");
        const Vec3 wanted = about(order[0], 20) * about(order[1], 30) * about(order[2], 40) * Vec3(1, 2, 3);
        EXPECT_TRUE(near(lastPlace(document, "a_end"), wanted)) << order;
        EXPECT_TRUE(near(lastPlace(throughFile(document, "bvh"), "a_end"), wanted)) << order;
    }
}

TEST(Bvh, ReadsFilesAsPeopleSaveThem) {
    const Document wanted = read(take);
    const std::vector<std::pair<std::string_view, std::string_view>> changes{{"HIERARCHY", "\xef\xbb\xbfhierarchy"},
                                                                             {"\n", "\r\n"},
                                                                             {"\n", "\r"},
                                                                             {"\n", " \n\n"},
                                                                             {"  ", "\t"},
                                                                             {"OFFSET ", "OFFSET\u00a0"},
                                                                             {"End Site", "end site"},
                                                                             {"rotation", "ROTATION"},
                                                                             {"Frames: 2", "Frames:2"},
                                                                             {"Time: 0.04", "time : .04"},
                                                                             {"Hips\n{", "Hips{"},
                                                                             {".", ","},
                                                                             {"90\n", "90"},
                                                                             {"90\n", "+9e1\n\x1a"},
                                                                             {"60 70", "60\n70"},
                                                                             {"MOTION", "# from the studio\nMOTION"}};
    for (const auto& [from, to] : changes)
        EXPECT_TRUE(read(replaced(take, from, to)) == wanted) << to;

    std::string utf16 = "\xff\xfe";
    for (const char letter : take)
        utf16 += {letter, '\0'};
    EXPECT_TRUE(read(utf16) == wanted);
}

TEST(Bvh, SaysWhatItDidWithAWrongRowCount) {
    const auto warningFor = [](std::string_view text, double end) {
        Report report;
        EXPECT_EQ(read(text, &report).clips.at(0)->end, end);
        return warningsOf(report);
    };
    EXPECT_THAT(warningFor(replaced(take, "Frames: 2", "Frames: 1"), 0.04),
                HasSubstr("promises 1 frames and the file holds 2. All 2 were read"));
    EXPECT_THAT(warningFor(replaced(take, "Frames: 2", "Frames: 999999999999"), 0.04), HasSubstr("holds 2"));
    EXPECT_THAT(warningFor(take.substr(0, take.size() - 9), 0), HasSubstr("on line 25, is cut short and was dropped"));
}

TEST(Bvh, RefusesDamageByLine) {
    const auto refusalFor = [](std::string_view from, std::string_view to) {
        return errorOf([&] { read(replaced(take, from, to)); });
    };
    EXPECT_THAT(refusalFor("0 9 0 0 0", "0 9 0 0"),
                HasSubstr("frame on line 24 has 14 values, but the skeleton has 15"));
    EXPECT_THAT(refusalFor("-1 90", "-1 90 7"), HasSubstr("frame on line 25 has 16 values"));
    EXPECT_THAT(refusalFor(" 80 ", " nan "), HasSubstr("Line 25 has “nan” where a number should be"));
    EXPECT_THAT(refusalFor(" 80 ", " 1,234 "), HasSubstr("Line 25 has “1,234”, but earlier numbers"));
    EXPECT_THAT(refusalFor("3 Zrotation", "3 Wrotation"), HasSubstr("Line 9 has “Wrotation”"));
    EXPECT_THAT(refusalFor("CHANNELS 3", "CHANNELS 2"), HasSubstr("Line 9 promises 2 channels and names 3"));
    EXPECT_THAT(refusalFor("0.04", "0"), HasSubstr("Line 23 gives a frame time of 0"));
    EXPECT_THAT(errorOf([] { read(take.substr(0, take.find("End"))); }), HasSubstr("cut short at line 14"));

    std::string deep = "HIERARCHY ROOT";
    for (int level = 0; level < 100'000; ++level)
        deep += " a { OFFSET 0 0 0 JOINT";
    EXPECT_THAT(errorOf([&] { read(deep); }), HasSubstr("limit of 2000 levels"));
}

TEST(Bvh, ATakeSurvivesARoundTripInItsUnit) {
    const Document document = read(take);
    const Document copy = throughFile(document, "bvh", {.unit = 0.01});
    EXPECT_EQ(copy.nodes->size(), document.nodes->size());
    EXPECT_LT(playbackGap(document, copy), 1e-5);
    const ScratchFolder folder;
    save(document, folder / "take.bvh", {.unit = 0.01});
    EXPECT_THAT(contentOf(folder / "take.bvh"), HasSubstr("OFFSET 100 50 0\n"));
}

TEST(Bvh, WritesRolledJointsUnderTurnedAndScaledGroupsWhereTheyAre) {
    Arm arm = skinnedArm();
    Document& document = arm.document;
    document.editNode(arm.mesh).rest = {{0, 0, 1}, fromAxisAngle(Vec3::UnitY(), pi / 2), Vec3::Constant(0.5)};
    document.editNode(arm.shoulder).parent = arm.mesh;
    document.editNode(arm.elbow).rest.rotation = fromAxisAngle(Vec3(0.6, 0, 0.8), 1);
    const Curve rise({{.time = 0}, {.time = 2, .value = 1}});
    document.clips.emplace_back(Clip{.id = document.newId<ClipId>(),
                                     .tracks = {{arm.shoulder, NodeTrack{.offset = {rise}}},
                                                {arm.elbow, NodeTrack{.turn = EulerTrack{.angles = {rise, rise}}}}}});
    Report report;
    const Document copy = throughFile(throughFile(document, "bvh", {}, &report), "bvh");
    EXPECT_EQ(copy.nodes->size(), 3U);
    EXPECT_TRUE(near(lastPlace(copy, "shoulder"), Vec3(0, 0, 0.5)));
    EXPECT_TRUE(near(lastPlace(copy, "wrist"), lastPlace(document, "wrist")));
    EXPECT_LT(playbackGap(document, copy), 1e-3);
    EXPECT_THAT(warningsOf(report), HasSubstr("meshes were left out"));
}

TEST(Bvh, JoinsSeveralRootsAndNeedsOne) {
    Arm arm = bareArm();
    arm.document.editNode(arm.wrist).parent = {};
    const Document copy = throughFile(arm.document, "bvh");
    EXPECT_EQ(nodeNamed(copy, "wrist").parent, nodeNamed(copy, "root").id);
    EXPECT_LT(playbackGap(arm.document, copy), 1e-6);
    EXPECT_THAT(errorOf([] { throughFile(Document(), "bvh"); }), HasSubstr("no joints"));
}

} // namespace
} // namespace sinew::test
