#include "core/math/quaternion.h"
#include "core/ops/keying/keys.h"
#include "core/ops/posing/posing.h"
#include "tests/support/checks.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr TrackChannel turnZ{PoseProperty::Turn, 2};

const NodeTrack& trackOf(const Document& document, const char* node) {
    return *document.clips[0]->tracks.at(resolve(document, NodeRef(node)));
}

double degreesAt(const Document& document, double time) {
    return curveOf(trackOf(document, "elbow"), turnZ)->value(time) / radiansPerDegree;
}

Document armWithClip() {
    return after(skinnedArm().document, {ops::AddClip{"Bend"}});
}

Document withQuaternionKeys() {
    Document document = armWithClip();
    document.clips[0].edit().tracks[resolve(document, NodeRef("elbow"))].edit().turn =
        QuaternionTrack{Interpolation::Linear, {{0}, {1, fromAxisAngle(Vec3::UnitZ(), pi / 2)}, {2}}};
    return document;
}

TEST(Keys, AutoKeyStartsFromRestAndKeepsWholeTurns) {
    const Document document = after(
        armWithClip(),
        {ops::TransformNodes{
            .nodes = {"elbow"}, .axis = Vec3::UnitZ(), .angle = 720, .destination = {ops::WriteTo::Keys, "Bend", 1}}});
    EXPECT_NEAR(degreesAt(document, 0), 0, 1e-9);
    EXPECT_NEAR(degreesAt(document, 1), 720, 1e-6);
    EXPECT_FALSE(hasKeys(trackOf(document, "elbow").offset));
}

TEST(Keys, APropertysFirstKeyLeavesEarlierPosesAlone) {
    const Arm arm = wavingArm();
    const Document document = after(
        arm.document,
        {ops::TransformNodes{.nodes = {"elbow"}, .move = {1, 0, 0}, .destination = {ops::WriteTo::Keys, "Wave", 1}}});
    const auto shiftAt = [&](double time) {
        return Vec3(positionOf(document, "elbow", {document.clips[0]->id, time}) -
                    positionOf(arm.document, "elbow", {document.clips[0]->id, time}));
    };
    EXPECT_TRUE(near(shiftAt(1), Vec3(1, 0, 0)));
    EXPECT_TRUE(near(shiftAt(0.5), Vec3::Zero()));
}

TEST(Keys, AHeldPoseWaitsUntilItIsKeyedOrDiscarded) {
    const Document held =
        after(armWithClip(),
              {ops::SetTransform{.node = "elbow", .rotation = Vec3(0, 0, 40), .destination = {ops::WriteTo::Pose}}});
    EXPECT_TRUE(held.clips[0]->tracks.empty());
    const Document keyed = after(held, {ops::KeyPose{"Bend", 1}});
    EXPECT_NEAR(degreesAt(keyed, 1), 40, 1e-9);
    EXPECT_TRUE(keyed.heldPose->empty());
    EXPECT_TRUE(after(held, {ops::DiscardPose()}) == armWithClip());
    EXPECT_TRUE(after(held, {ops::ResetPose{{"elbow"}}}) == armWithClip());
}

TEST(Keys, MoveOntoEachOtherAndDelete) {
    const Document moved = after(wavingArm().document, {ops::MoveKeys{"Wave", {{"elbow", 0}, {"elbow", 0.5}}, 0.5}});
    EXPECT_THAT(trackOf(moved, "elbow").keyTimes(), ElementsAre(0.5, 1, 1.5));
    EXPECT_NEAR(degreesAt(moved, 1), -20, 1e-9);
    EXPECT_EQ(
        after(moved, {ops::DeleteKeys{"Wave", {{"elbow", 0.5}, {"elbow", 1}, {"elbow", 1.5}}}}).clips[0]->tracks.size(),
        1U);
    EXPECT_THAT(errorOf([&] { after(moved, {ops::DeleteKeys{"Wave", {{"elbow", 0.7}}}}); }),
                HasSubstr("no such key at 0.7 s"));
}

TEST(Keys, TangentsTakeSlopesInDegreesASecond) {
    const Document document =
        after(armWithClip(), {ops::SetKey{"Bend", "elbow", turnZ, 0, 0}, ops::SetKey{"Bend", "elbow", turnZ, 2, 0},
                              ops::SetTangents{"Bend", {{"elbow", 0, turnZ}}, ops::KeyShape::Broken, {}, 80}});
    EXPECT_NEAR(degreesAt(document, 1), 20, 1e-9);
    EXPECT_NEAR(degreesAt(after(document, {ops::SetTangents{"Bend", {{"elbow", 0}}, ops::KeyShape::Linear}}), 1), 0,
                1e-9);
}

TEST(Keys, QuaternionKeysStayQuaternionsUntilAChannelIsEdited) {
    const Document retimed = after(withQuaternionKeys(),
                                   {ops::MoveKeys{"Bend", {{"elbow", 1}}, 0.5}, ops::KeyPose{"Bend", 0.75, {"elbow"}}});
    EXPECT_THAT(trackOf(retimed, "elbow").keyTimes(), ElementsAre(0, 0.75, 1.5, 2));
    EXPECT_TRUE(std::holds_alternative<QuaternionTrack>(trackOf(retimed, "elbow").turn));

    Report report;
    const Document shaped =
        after(withQuaternionKeys(), {ops::SetTangents{"Bend", {{"elbow", 2, turnZ}}, ops::KeyShape::Flat}}, &report);
    EXPECT_NEAR(degreesAt(shaped, 0.5), 45, 0.01);
    EXPECT_NEAR(degreesAt(shaped, 1.5), 33.75, 0.01);
    EXPECT_THAT(report.warnings.at(0).message.text(), HasSubstr("is now Euler curves, within"));
}

TEST(Keys, MorphsAreKeyedInAClipAndSetWithoutOne) {
    Document document = armWithClip();
    MeshInstance& instance = document.meshes.edit().begin()->second;
    instance.mesh.edit().morphTargets.resize(2);
    instance.morphAmounts.resize(2);
    document = after(document, {ops::SetMorph{"tube", 0, 0.25}, ops::SetMorph{"tube", 1, 0.75, "Bend"}});
    EXPECT_THAT(Evaluator().evaluate(document, {document.clips[0]->id}).morphAmounts.begin()->second,
                ElementsAre(0.25, 0.75));
    EXPECT_THAT(errorOf([&] { after(document, {ops::SetMorph{"tube", 2}}); }), HasSubstr("no morph target 2"));
}

} // namespace
} // namespace sinew::test
