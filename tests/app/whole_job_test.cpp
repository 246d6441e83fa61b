#include "tests/app/editor_test.h"

#include "app/features/animate/keys/curve_view.h"
#include "app/files/import_dialog.h"
#include "app/widgets/theme.h"

#include <QPushButton>

namespace sinew::test {
namespace {

bool isBackground(const QColor& colour) {
    return std::abs(colour.lightness() - theme::viewport.lightness()) < 30;
}

int coveredPixels(const QImage& image, const QRect& area) {
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            count += isBackground(image.pixelColor(x, y)) ? 0 : 1;
    return count;
}

/// Rigs Assimp's bull, Wuson, seen from the side: its spine runs along Z and its head is the last bone.
class WholeJob : public EditorTest {
protected:
    void openTheMesh() {
        keys("Ctrl+O");
        answerFileDialog(assimpModel("OBJ/WusonOBJ.obj"));
        widget<ImportDialog>();
        keys("Return");
        ASSERT_EQ(document().meshes->size(), 1U);
        mesh = document().meshes->begin()->first;
        bounds = session().scene().bounds();
        keys("3 Home");
        ASSERT_TRUE(viewport().canRender());
        const QImage picture = viewport().grab().toImage();
        EXPECT_FALSE(isBackground(picture.pixelColor(at(inBody(0.5)))));
        EXPECT_TRUE(
            isBackground(picture.pixelColor(at(Vec3(0, bounds.max().y(), bounds.center().z()) + Vec3(0, 0.05, 0)))));
    }

    Vec3 inBody(double along) const {
        return {0, 0.62 * bounds.max().y(), std::lerp(bounds.min().z(), bounds.max().z(), along)};
    }

    void buildTheSkeleton() {
        keys("J");
        for (const double along : {0.65, 0.5, 0.35, 0.2})
            click(viewport(), at(inBody(along)));
        keys("Esc Esc"); // the second leaves it unnamed
        ASSERT_EQ(document().node(node("joint4")).parent, node("joint3"));
        for (const char* joint : {"joint1", "joint2", "joint3", "joint4"})
            EXPECT_NEAR(positionOf(document(), joint).x(), 0, 0.02) << joint << " is not in the middle of the body";
    }

    float weightNear(const Vec3& point, NodeId joint) {
        const std::vector<Vec3f> vertices = verticesAt(document(), mesh, session().moment());
        const Ray ray = viewport().camera().rayAt(at(point));
        const Vec3f onSkin = ray.at(session().scene().caster()->firstHit(ray).value().distance).cast<float>();
        const auto nearest =
            std::ranges::min_element(vertices, {}, [&](const Vec3f& vertex) { return (vertex - onSkin).norm(); });
        const Skin& skin = document().meshes->at(mesh).skin.value();
        return skin.weights->weight(nearest - vertices.begin(), skin.slotOf(joint).value());
    }

    void bindAndPaint() {
        chooseTab("workspaces", 1);
        click(widget<QPushButton>("skin.bind.button"));
        ASSERT_TRUE(document().meshes->at(mesh).skin);
        click(viewport(), at("joint3"), Qt::RightButton);
        ASSERT_EQ(session().activeJoint(), node("joint3"));

        const Vec3 flank = inBody(0.62) - Vec3(0, 0.12, 0);
        const float before = weightNear(flank, node("joint3"));
        const int clay = viewport().grab().toImage().pixelColor(at(flank)).saturation();
        const std::size_t steps = session().history().position();
        keys("] ] ]");
        drag(viewport(), {at(flank) - QPoint(15, 0), at(flank) + QPoint(15, 0)});
        EXPECT_GT(weightNear(flank, node("joint3")), before + 0.3);
        EXPECT_GT(viewport().grab().toImage().pixelColor(at(flank)).saturation(), clay + 100)
            << "the heat map did not change";
        EXPECT_EQ(session().history().position(), steps + 1);
    }

    void poseAndKey() {
        chooseTab("workspaces", 2);
        keys("Home K");
        ASSERT_EQ(document().clips.size(), 1U);
        auto& timeline = widget<KeyEditor>();
        click(timeline, QPoint(static_cast<int>(timeline.xOf(1)), 10));
        EXPECT_EQ(session().time(), 1);

        const QRect aboveHead =
            QRect(at(Vec3(0, bounds.max().y(), inBody(0).z())), at(Vec3(0, 0, inBody(0.12).z()))).normalized();
        const int coveredAtRest = coveredPixels(viewport().grab().toImage(), aboveHead);
        // An eighth of a turn along the ring that faces the viewer.
        const QPoint centre = at("joint3");
        const auto onRing = [&](double degrees) {
            return centre + (Gizmo::radiusPixels *
                             QPointF(std::cos(degrees * radiansPerDegree), -std::sin(degrees * radiansPerDegree)))
                                .toPoint();
        };
        drag(viewport(), {onRing(30), onRing(50), onRing(75)});
        EXPECT_NEAR(session().scene().frame().poseOf(node("joint3")).turn.angularDistance(Quat::Identity()), pi / 4,
                    0.03);
        EXPECT_GT(std::abs(coveredPixels(viewport().grab().toImage(), aboveHead) - coveredAtRest), coveredAtRest / 5)
            << "the picture did not follow the pose";
    }

    const Curve& bend() { return *curveOf(*document().clips[0]->track(node("joint3")), bendChannel); }

    void shapeTheCurve() {
        const Vec3 angles =
            sample(std::get<EulerTrack>(document().clips[0]->track(node("joint3"))->turn).angles, 1, Vec3::Zero());
        angles.cwiseAbs().maxCoeff(&bendChannel.index);
        chooseTab("editors", 1);
        auto& curves = widget<CurveView>();
        click(curves, curves.positionOf(bendChannel, bend().keys()[1]).toPoint());
        const QPoint handle = curves.handleOf(bendChannel, 1, CurveView::HandleSide::In).value().toPoint();
        const double halfway = bend().value(0.5);
        drag(curves, {handle, handle + QPoint(0, 8), handle + QPoint(0, 16)});
        EXPECT_EQ(bend().keys()[1].tangents, TangentMode::Aligned);
        EXPECT_GT(bend().keys()[1].inSlope, 0.1);
        EXPECT_NEAR(bend().value(0.5), halfway - bend().keys()[1].inSlope / 8, 1e-9);
    }

    void saveAndReopen() {
        const Document made = document();
        keys("Ctrl+S");
        answerFileDialog(folder / "bull.sinew");
        EXPECT_FALSE(window.isWindowModified());
        keys("Ctrl+N");
        ASSERT_TRUE(document().nodes->empty());
        keys("Ctrl+O");
        answerFileDialog(folder / "bull.sinew");
        EXPECT_TRUE(document() == made);
    }

    void exportAndPlay() {
        chooseTab("workspaces", 4);
        click(widget<QPushButton>("file.export.button"));
        answerFileDialog(folder / "bull.glb");
        EXPECT_THAT(contentOf(folder / "bull.glb"), testing::HasSubstr("\"CUBICSPLINE\""));
        const Document exported = readModel(folder / "bull.glb");
        ASSERT_EQ(exported.clips.size(), 1U);
        for (const double time : {0.0, 0.23, 0.5, 0.81, 1.0, 1.7}) {
            const auto played = verticesAt(exported, exported.meshes->begin()->first, {exported.clips[0]->id, time});
            EXPECT_LT(largestGap(played, verticesAt(document(), mesh, {document().clips[0]->id, time})), 3e-4) << time;
        }
        EXPECT_GT(largestGap(verticesAt(exported, exported.meshes->begin()->first, {exported.clips[0]->id, 1}),
                             verticesAt(document(), mesh)),
                  0.3);
    }

    NodeId mesh;
    Box bounds;
    TrackChannel bendChannel;
};

TEST_F(WholeJob, FromABareMeshToAGlbThatPlaysTheSame) {
    ASSERT_NO_FATAL_FAILURE(openTheMesh());
    ASSERT_NO_FATAL_FAILURE(buildTheSkeleton());
    ASSERT_NO_FATAL_FAILURE(bindAndPaint());
    ASSERT_NO_FATAL_FAILURE(poseAndKey());
    ASSERT_NO_FATAL_FAILURE(shapeTheCurve());
    ASSERT_NO_FATAL_FAILURE(saveAndReopen());
    exportAndPlay();
}

} // namespace
} // namespace sinew::test
