#include "core/export/writing.h"
#include "core/math/quaternion.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/transform.h"
#include "tests/support/models.h"

#include "core/io/files.h"
#include "core/ops/rig/joints.h"
#include "core/ops/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/figures.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> textsOf(const Report& report) {
    std::vector<std::string> texts;
    texts.reserve(report.warnings.size());
    for (const Warning& warning : report.warnings)
        texts.push_back(warning.message.text());
    return texts;
}

/// Adds a clip that holds a joint 0.1 from its rest.
ClipId shift(Document& document, const NodeRef& joint) {
    Clip clip{.id = document.newId<ClipId>(), .name = "shift"};
    clip.tracks[resolve(document, joint)].edit().offset[0] = Curve({Key{.value = 0.1}});
    document.clips.emplace_back(clip);
    return clip.id;
}

class AutorigOperation : public testing::Test {
protected:
    Person person{.armDroop = 0.5};
    Figure figure = person.figure();
    Document bare = figure.document();
    NodeId mesh = bare.meshes->begin()->first;
    Report report;
    Progress progress;
};

TEST_F(AutorigOperation, FitsAndBindsAndLeavesTheMeshWhereItIs) {
    Document document = after(bare, {ops::Autorig()}, &report);
    EXPECT_THAT(textsOf(report), IsEmpty());
    EXPECT_LT(largestGap(verticesAt(document, mesh), figure.positions), 1e-5);
    EXPECT_FALSE(document.findMesh(mesh)->skin->slotOf(resolve(document, NodeRef("Root"))));

    const ClipId clip = shift(document, "LeftLowerArm");
    const std::vector<Vec3f> moved = verticesAt(document, mesh, {clip});
    for (std::size_t vertex = 0; vertex < moved.size(); ++vertex) {
        const Vec3f& rest = figure.positions[vertex];
        if (rest.x() < 0.25 || rest.x() > 0.55) {
            ASSERT_NEAR((moved[vertex] - rest).norm(), rest.x() > 0.55 ? 0.1 : 0, 1e-3);
        }
    }
}

TEST_F(AutorigOperation, MakesTheSkeletonThatThePreviewShows) {
    const ops::AutorigPreview preview = ops::Autorig().preview(bare, progress);
    std::vector<Vec3> markers = preview.analysis.markerPositions();
    markers[4].x() += 0.04;
    const ops::Autorig rig{.fingers = true, .markers = markers, .bind = false};
    const Document document = after(bare, {rig});
    const Frame rest = Evaluator().evaluate(document);
    const auto joints = inWorld(rig.sketchOf(preview, rig.partsOf(preview)), preview.analysis.flesh().toBody());
    EXPECT_EQ(document.nodes->size(), joints.size() + 1);
    for (const autorig::FittedJoint& joint : joints)
        EXPECT_TRUE(near(rest.world(resolve(document, NodeRef(joint.name))).matrix(), joint.world.matrix()));
    EXPECT_FALSE(document.findMesh(mesh)->skin);
}

TEST_F(AutorigOperation, RefusesAnUnsuitedMeshUntilItHasMarkers) {
    const Document maimed = Person{.leftArm = false}.figure().document();
    EXPECT_THAT(errorOf([&] { after(maimed, {ops::Autorig{autorig::BodyPlan::Biped}}); }),
                testing::AllOf(HasSubstr("left arm"), HasSubstr("Markers to start from: --markers=0,1.5")));
    const auto markers = ops::Autorig().preview(maimed, progress).analysis.markerPositions();
    EXPECT_TRUE(after(maimed, {ops::Autorig{.markers = markers}}).findMesh(mesh)->skin);
    EXPECT_THAT(errorOf([] { after({}, {ops::Autorig()}); }), HasSubstr("no mesh"));
}

TEST_F(AutorigOperation, RefitsItsOwnSkeletonAndKeepsClipsAndAddedJoints) {
    Document first =
        after(bare, {ops::Autorig(), ops::AddJoint{.position = {0, 1.7, -0.1}, .parent = "Head", .name = "Hair"}});
    const ClipId clip = shift(first, "Hips");
    std::vector<Vec3> markers = ops::Autorig().preview(first, progress).analysis.markerPositions();
    markers[0].y() += 0.03;
    const Document second = after(first, {ops::Autorig{.markers = markers}}, &report);
    EXPECT_THAT(textsOf(report), IsEmpty());
    EXPECT_EQ(second.nodes->size(), first.nodes->size());
    EXPECT_NEAR(positionOf(second, "Hair").y(), 1.73, 0.005);
    EXPECT_LT(largestGap(verticesAt(second, mesh, {clip}), verticesAt(first, mesh, {clip})), 1e-4);
}

TEST_F(AutorigOperation, ReplacesAnotherSkeletonAndSaysWhatWentWithIt) {
    bare.editNode(mesh).name = "Head";
    Document old = after(bare, {ops::AddJoint{.position = {0, 1, 0}, .name = "Hips"},
                                ops::AddJoint{.position = {0, 1.5, 0}, .parent = "Hips", .name = "top"}, ops::Bind()});
    shift(old, "top");
    Figure hat;
    hat.ball({0, 0.3, 0}, 0.05);
    const auto prop = old.newId<NodeId>();
    old.nodes.edit().push_back({.id = prop, .parent = resolve(old, NodeRef("top")), .name = "hat"});
    old.meshes.edit()[prop] = {meshFromTriangles(hat.positions, hat.triangles)};

    const Document document = after(old, {ops::Autorig()}, &report);
    EXPECT_THAT(textsOf(report),
                testing::ElementsAre(HasSubstr("old skeleton (2 joints)"),
                                     HasSubstr("Clips that moved the old skeleton (1)"), HasSubstr("“HeadMesh”")));
    EXPECT_EQ(document.nodes->size(), 25);
    EXPECT_EQ(document.node(document.node(prop).parent).name, "Head");
    for (const NodeId node : {mesh, prop})
        EXPECT_LT(largestGap(verticesAt(document, node), verticesAt(old, node)), 1e-5);
}

TEST_F(AutorigOperation, TakesASkeletonFromAFile) {
    const ScratchFolder folder;
    Document source = after(Person().figure().document(), {ops::Autorig()});
    source.editNode(resolve(source, NodeRef("LeftLowerArm"))).name = "elbow.l";
    writeDocument(source, folder / "own.sinew", {}, report, progress);
    writeDocument(bare, folder / "bare.sinew", {}, report, progress);

    const Document document = after(bare, {ops::Autorig{.templateFile = (folder / "own.sinew").string()}});
    EXPECT_TRUE(near(positionOf(document, "elbow.l"), person.joints().at("LeftLowerArm"), 0.04));
    EXPECT_THAT(errorOf([&] { after(bare, {ops::Autorig{.templateFile = (folder / "bare.sinew").string()}}); }),
                HasSubstr("has no joints"));
}

TEST_F(AutorigOperation, CanBeCancelled) {
    progress.cancel();
    EXPECT_EQ(errorOf([&] { Operation(ops::Autorig()).run(bare, report, progress); }), "Cancelled.");
}

TEST_F(AutorigOperation, PutsEveryJointInsideRealCharacters) {
    const auto folder = corpus();
    if (!folder)
        GTEST_SKIP() << "SINEW_CORPUS is not set";
    using autorig::BodyPlan;
    for (const auto& [file, plan] : {std::pair{"meshes/m2m_human.glb", BodyPlan::Biped},
                                     {"characters/KayKit_Knight.glb", BodyPlan::Biped},
                                     {"characters/CesiumMan.gltf", BodyPlan::Biped},
                                     {"meshes/m2m_horse.glb", BodyPlan::Quadruped},
                                     {"characters/Fox.glb", BodyPlan::Quadruped}}) {
        const auto preview =
            ops::Autorig{.plan = plan}.preview(readDocument(*folder / file, {}, report, progress), progress);
        EXPECT_THAT(preview.analysis.missingLimbs(), IsEmpty()) << file;
        const autorig::PlacedBody& body = preview.analysis.body();
        for (const autorig::SketchJoint& joint :
             preview.analysis
                 .sketch(preview.analysis.partsAt(preview.analysis.markerPositions()), {autorig::Fingers::Never})
                 .joints)
            EXPECT_TRUE(!joint.deforms || body.solid.contains(joint.position)) << file << " " << joint.name;
    }
}

TEST_F(AutorigOperation, TurnsSymmetryOnWhicheverWayTheBodyFaces) {
    for (const double quarters : {0, 1, 2}) {
        const Affine placement = Eigen::Translation3d(1, 0, 2) * fromAxisAngle(Vec3::UnitY(), quarters * pi / 2);
        Figure moved = figure;
        moved.transform(placement);
        const Document rigged =
            after(moved.document(),
                  {ops::Autorig{.bind = false}, ops::AddJoint{placement * Vec3(0.04, 1.7, 0.1), "Head", "eye"}});
        ASSERT_TRUE(rigged.characters.front().symmetry.live) << quarters;
        EXPECT_TRUE(near(positionOf(rigged, "eye_R"), placement * Vec3(-0.04, 1.7, 0.1), 0.01)) << quarters;
    }
}

TEST_F(AutorigOperation, LeavesSymmetryOffForALopsidedFit) {
    std::vector<Vec3> markers = ops::Autorig().preview(bare, progress).analysis.markerPositions();
    markers[4].z() += 0.1;
    EXPECT_FALSE(after(bare, {ops::Autorig{.markers = markers, .bind = false}}).characters.front().symmetry.live);
}

TEST_F(AutorigOperation, AChildTurnsOnlyAJointWhoseAxesNobodyChose) {
    const auto turnOf = [](const Document& document, const char* joint) {
        const NodeId id = resolve(document, NodeRef(joint));
        const Document drawn = after(document, {ops::AddJoint{positionOf(document, id) + Vec3(0, 0, 0.1), id, "eye"}});
        return drawn.node(id).rest.rotation.angularDistance(document.node(id).rest.rotation);
    };
    const Document neck = after({}, {ops::AddJoint{{0, 1, 0}, {}, "neck"}, ops::AddJoint{{0, 1.2, 0}, "neck", "head"}});
    EXPECT_GT(turnOf(neck, "head"), 1);
    EXPECT_GT(turnOf(after(neck, {ops::TransformNodes{.nodes = {"head"}, .move = {0.1, 0, 0}}}), "head"), 1);
    EXPECT_LT(turnOf(after(neck, {ops::Orient{{"head"}}}), "head"), 1e-9);
    EXPECT_LT(turnOf(after(neck, {ops::TransformNodes{.nodes = {"head"}, .angle = 30}}), "head"), 1e-9);
    EXPECT_LT(turnOf(after(bare, {ops::Autorig{.bind = false}}), "Head"), 1e-9);
    EXPECT_LT(turnOf(after(bareArm().document, {ops::Bind()}), "wrist"), 1e-9);
}

} // namespace
} // namespace sinew::test
