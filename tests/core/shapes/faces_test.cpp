#include "core/edit/face.h"
#include "core/ik/control_rig.h"
#include "core/io/curve_table.h"
#include "core/ops/capture/takes.h"
#include "core/ops/shapes/borrowing.h"
#include "core/ops/shapes/face_controls.h"
#include "core/ops/shapes/shape_list.h"
#include "core/shapes/face_names.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/couple.h"
#include "tests/support/places.h"
#include "tests/support/two_arms.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::HasSubstr;

/// A head at the origin that is 1 m high. The mesh has a triangle for each joint, in the order of `pieces`.
/// The lids' edges are 20° above and below straight ahead of the eye. They turn about it, or else lie on the lids.
Document jointedFace(bool lidsSlide) {
    const Vec3 eye(0.2, 0.6, 0.3);
    const auto onLid = [&](double degrees) -> Vec3 {
        return eye + fromAxisAngle(Vec3::UnitX(), degrees * radiansPerDegree) * Vec3(0, 0, 0.1);
    };
    struct Piece {
        const char* name;
        PartLabel label;
        Vec3 joint;
        Vec3 edge;
        Vec3 back;
    };
    const PartLabel helper{{PartKind::Head}, JointRole::Helper};
    const std::array<Piece, 5> pieces{
        {{"head", {{PartKind::Head}, JointRole::Head}, {0, 0, 0}, {-0.4, 0, 0}, {0.4, 1, 0.4}},
         {"jaw", {{PartKind::Jaw}}, {0, 0.3, 0}, {0, 0.3, 0.4}, {0, 0.2, 0.3}},
         {"eye_L", {{PartKind::Eye, Side::Left}}, eye, onLid(0), onLid(5)},
         {"UpperEyelid_L", helper, lidsSlide ? onLid(-30) : eye, onLid(-20), onLid(-50)},
         {"lid.B.L", helper, lidsSlide ? onLid(30) : eye, onLid(20), onLid(50)}}};
    Document document;
    const auto mesh = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = mesh, .name = "face"});
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
    std::vector<SkinJoint> joints;
    Weights weights(3 * pieces.size(), 1);
    for (const Piece& piece : pieces) {
        const auto id = document.newId<NodeId>();
        const Transform rest{piece.joint, joints.empty() ? Quat::Identity() : fromAxisAngle(Vec3::UnitZ(), 1)};
        document.nodes.edit().push_back({.id = id,
                                         .parent = joints.empty() ? NodeId() : joints[0].node,
                                         .name = piece.name,
                                         .kind = NodeKind::Joint,
                                         .rest = rest,
                                         .part = piece.label});
        const auto first = static_cast<VertexIndex>(positions.size());
        for (const Vec3& corner : {piece.edge, piece.back, Vec3(piece.back + Vec3(0.01, 0, 0))}) {
            weights.setRow(positions.size(), std::array{Influence{static_cast<JointSlot>(joints.size()), 1}});
            positions.emplace_back(corner.cast<float>());
        }
        triangles.push_back({first, first + 1, first + 2});
        joints.push_back({id, rest.matrix().inverse().matrix()});
    }
    document.meshes.edit()[mesh] = {meshFromTriangles(positions, triangles),
                                    Skin{.joints = joints, .weights = weights}};
    return after(document, {ops::AddClip{"Bend"}});
}

constexpr std::size_t chin = 3;
constexpr std::size_t pupil = 6;
constexpr std::size_t upperEdge = 9;
constexpr std::size_t lowerEdge = 12;

Operation pulled(const char* control, const Vec3& offset) {
    return ops::SetTransform{.node = control, .position = offset, .destination = {ops::WriteTo::Keys, "Bend", 0}};
}

Operation lookingDown(double degrees) {
    return ops::TransformNodes{
        .nodes = {"eye_L"}, .axis = Vec3::UnitX(), .angle = degrees, .destination = {ops::WriteTo::Keys, "Bend", 0}};
}

TEST(FaceNames, AreRecognisedInEverySpelling) {
    for (const auto names : {arkitNames(), visemeNames()})
        for (const std::string_view name : names)
            EXPECT_EQ(faceShapeOf(name), name);
    for (const auto& [name, meaning] : {std::pair("blendShape1.eyeBlink_L", "eyeBlinkLeft"),
                                        {"Mouth_Smile_R", "mouthSmileRight"},
                                        {"JawOpen", "jawOpen"},
                                        {"jaw_left", "jawLeft"},
                                        {"L_browDown", "browDownLeft"},
                                        {"Fcl_EYE_Close_R", "eyeBlinkRight"},
                                        {"Blink", "eyeBlink"},
                                        {"vrc.v_ou", "viseme_U"},
                                        {"Fcl_MTH_A", "viseme_aa"},
                                        {"あ", "viseme_aa"},
                                        {"MBP", "viseme_PP"}})
        EXPECT_EQ(faceShapeOf(name), meaning) << name;
    for (const char* name : {"", "smile", "pose_A", "eyeLookUpLeft_lids", "mouthSmile"})
        EXPECT_EQ(faceShapeOf(name), std::nullopt) << name;
}

TEST(FaceControls, BlinkAndOpenTheJawByJoints) {
    for (const bool lidsSlide : {false, true}) {
        const Document face = after(jointedFace(lidsSlide), {ops::AddFaceControls()});
        EXPECT_EQ(after(face, {ops::AddFaceControls()}).controlRig->drivers.size(), face.controlRig->drivers.size());
        const std::vector<Vec3f> open = skinAt(face, 0);
        for (const double look : {0, -30}) {
            const auto shut = skinAt(after(face, {lookingDown(look), pulled("face_blink_L", {0, -1, 0})}), 0);
            EXPECT_TRUE(near(shut[upperEdge], shut[lowerEdge], 0.002));
        }
        const auto looking = skinAt(after(face, {lookingDown(20)}), 0);
        EXPECT_NEAR(open[upperEdge].y() - looking[upperEdge].y(), 0.1 * 10 * radiansPerDegree, 0.001);
        const auto gaping = skinAt(after(face, {pulled("face_jaw", {0, -1, 0})}), 0);
        EXPECT_NEAR(gaping[chin].y(), 0.3 - 0.4 * std::sin(25 * radiansPerDegree), 1e-5);
    }
}

TEST(FaceControls, PreferShapesAndNeverTurnAnEyeTwice) {
    Document face = withShape(withShape(jointedFace(false), "eyeBlink_L", {upperEdge}), "JawOpen", {chin});
    face = withShape(face, "eyeLookDownLeft", {pupil, upperEdge}, {0, -0.05f, 0});
    const Document posed = after(face, {ops::AddFaceControls(), lookingDown(15), pulled("face_blink_L", {0, -0.075, 0}),
                                        pulled("face_jaw", {0, -1, 0})});
    EXPECT_NEAR(amountAt(posed, "eyeBlink_L", 0), 0.5, 1e-6);
    EXPECT_EQ(amountAt(posed, "JawOpen", 0), 1);
    EXPECT_NEAR(amountAt(posed, "eyeLookDownLeft_lids", 0), 0.5, 1e-6);
    EXPECT_TRUE(near(skinAt(posed, 0)[pupil], skinAt(after(face, {lookingDown(15)}), 0)[pupil]));
    EXPECT_THAT(errorOf([] { after(twoArms(), {ops::AddFaceControls()}); }), HasSubstr("No face"));
}

TEST(CurveTable, ReadsEveryKindOfClock) {
    for (const char* text :
         {"Timecode,BlendShapeCount,JawOpen\n10:00:00:45.000,61,0\n10:00:00:59.000,61,\n10:00:01:15.000,61,1\n",
          "Take 3\n\nframe;JawOpen\r\n7;0,0\r\n22;1,0\r\n",
          ",timeCode,JawOpen,Remarks\n,s,-,-\n0,2.0,0,shut\n1,2.5,100%,\n",
          "frame\ttimestamp_ms\tJawOpen\n0\t0\t0\n1\t500\t1\n1\t500\t1\n"}) {
        const CurveTable table = readCurveTable(text, {});
        ASSERT_EQ(table.curves.size(), 1U) << text;
        EXPECT_DOUBLE_EQ(table.length, 0.5) << text;
        EXPECT_DOUBLE_EQ(table.curves.at("JawOpen").value(0.125), 0.25) << text;
    }
    EXPECT_DOUBLE_EQ(readCurveTable("a\n0\n0\n1\n", 4).length, 0.5);
    EXPECT_THAT(errorOf([] { readCurveTable("time,a,b\n0,1,1\n1,x,1\n", {}); }), HasSubstr("“x” in row 3, under “a”"));
    EXPECT_THAT(errorOf([] { readCurveTable("time,a\n1,1\n0,1\n", {}); }), HasSubstr("Row 3 is earlier"));
    EXPECT_THAT(errorOf([] { readCurveTable("0,1\n1,1\n", {}); }), HasSubstr("names"));
}

TEST(CurveTable, ImportsAsAClipByName) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("Hello.csv", "time,JawOpen,EyeBlinkLeft,HeadYaw\n0,0,0,5\n1,80,50,5\n").string();
    Document face = withShape(withShape(twoArms(), "jaw_open", {1}), "Blink", {2});
    Report report;
    EXPECT_NEAR(amountAt(after(face, {ops::ImportShapeCurves{file, "Bend"}}), "Blink", 1), 0.5, 1e-9);
    face.clips.clear();
    face = after(face, {ops::ImportShapeCurves{file}}, &report);
    EXPECT_EQ(face.clips.at(0)->name, "Hello");
    EXPECT_NEAR(amountAt(face, "jaw_open", 0.5), 0.4, 1e-9);
    EXPECT_THAT(report.notes.at(0).text(), HasSubstr("HeadYaw"));
    EXPECT_THAT(errorOf([&] { after(withShape(twoArms(), "x", {1}), {ops::ImportShapeCurves{file}}); }),
                HasSubstr("no shape for any"));
}

TEST(Retargeting, CarriesShapeAnimationByName) {
    const ScratchFolder folder;
    const Document actor = withShape(withShape(riggedPerson("Actor"), "other", {2}), "mouthSmile_L", {1});
    save(after(actor, {ops::AddClip{"Bend", 0.2}, ops::SetShapes{{"mouthSmile_L"}, {0}, "Bend", 0},
                       ops::SetShapes{{"mouthSmile_L"}, {0.8}, "Bend", 0.2}}),
         folder / "take.glb");
    const Document hero = after(withShape(riggedPerson("Hero"), "mouthSmileLeft", {5}),
                                {ops::RetargetTakes{(folder / "take.glb").string()}});
    EXPECT_NEAR(amountAt(hero, "mouthSmileLeft", 0.1), 0.4, 1e-3);
}

} // namespace
} // namespace sinew::test
