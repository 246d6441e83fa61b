#include "core/evaluate/evaluator.h"

#include "tests/core/io/fbx_file.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"

#include <bit>

namespace sinew::test {
namespace {

using testing::HasSubstr;

constexpr std::uint32_t userCubic = 0x408;

Eigen::AngleAxisd about(Axis axis, double degrees) {
    return {degrees * radiansPerDegree, unitVector(axis)};
}

class FbxMotion : public FbxFile {
protected:
    /// At rest where no time is given.
    Affine worldOf(std::string_view name, std::optional<double> time = {}) {
        const Document document = read();
        const Moment moment = time ? Moment{document.clips.at(0)->id, *time} : Moment();
        return Evaluator().evaluate(document, moment).world(nodeNamed(document, name).id);
    }

    NodeTrack onlyTrack() { return *read().clips.at(0)->tracks.begin()->second; }

    Curve curveFrom(const std::vector<FbxKey>& keys, std::string_view more = {}) {
        clear();
        animate(model("a"), "Lcl Translation", "X", keys, more);
        return onlyTrack().offset[0];
    }
};

TEST_F(FbxMotion, PivotsOffsetsAndOrientationsComposeAsInMaya) {
    const int node = model("a", property("Lcl Translation", "1,2,3") + property("Lcl Rotation", "10,20,30") +
                                    property("Lcl Scaling", "2,3,4") + property("RotationOrder", "4") +
                                    property("PreRotation", "40,0,50") + property("PostRotation", "0,60,0") +
                                    property("RotationOffset", "0.1,0,0") + property("RotationPivot", "0,0.5,1") +
                                    property("ScalingOffset", "0,0,0.2") + property("ScalingPivot", "1,0.3,0"));
    animate(node, "Lcl Rotation", "X", {{0, 10}, {2, 210}});
    const auto wanted = [](double x) -> Mat4 {
        using Move = Eigen::Translation3d;
        return (Affine(Move(1.1, 2.5, 4)) * about(Axis::Z, 50) * about(Axis::X, 40) * about(Axis::Y, 20) *
                about(Axis::X, x) * about(Axis::Z, 30) * about(Axis::Y, -60) * Move(1, -0.2, -0.8) *
                Eigen::Scaling(2.0, 3.0, 4.0) * Move(-1, -0.3, 0))
            .matrix();
    };
    EXPECT_TRUE(near(worldOf("a").matrix(), wanted(10)));
    for (const double time : {0.37, 1.2, 2.0})
        EXPECT_TRUE(near(worldOf("a", time).matrix(), wanted(10 + 100 * time), 1e-3));
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(FbxMotion, OrientationCountsOnlyWhenItIsActive) {
    model("a", property("RotationActive", "0") + property("PreRotation", "40,0,50"));
    EXPECT_TRUE(near(worldOf("a").matrix(), Mat4::Identity()));
}

TEST_F(FbxMotion, CubicKeysArriveAsTheSameHermiteKeys) {
    const int node = model("a", property("PreRotation", "0,0,90") + property("Lcl Rotation", "0,0,15"));
    animate(node, "Lcl Rotation", "Z", {{0, 15, userCubic, {30, 5}}, {0.5, 60, userCubic, {-20, 0}}, {2, 735, 0x2}});
    const Curve curve = std::get<EulerTrack>(onlyTrack().turn).angles[2].scaled(1 / radiansPerDegree);
    ASSERT_EQ(curve.keys().size(), 3U);
    const Key middle = curve.keys()[1];
    EXPECT_TRUE(near(Vec4(middle.time, middle.value, middle.inSlope, middle.outSlope), Vec4(0.5, 45, 5, -20)));
    EXPECT_EQ(middle.tangents, TangentMode::Broken);
    EXPECT_NEAR(curve.keys()[2].value, 720, 1e-9);
}

TEST_F(FbxMotion, AutomaticAndTcbTangentsAreWorkedOut) {
    const auto middleKey = [this](std::uint32_t flags, std::array<float, 3> data = {}) {
        return curveFrom({{0, 0, flags, data}, {1, 10, flags, data}, {3, 11, flags, data}}).keys()[1];
    };
    EXPECT_NEAR(middleKey(0x2108).outSlope, 11.0 / 3, 1e-9);
    EXPECT_NEAR(middleKey(0x108).outSlope, 5.25, 1e-9);
    EXPECT_NEAR(middleKey(0x6108).outSlope, 1.5, 1e-9);
    const Key tcb = middleKey(0x208, {0.5, 1, 0});
    EXPECT_NEAR(tcb.inSlope, 0.25, 1e-9);
    EXPECT_NEAR(tcb.outSlope, 5, 1e-9);
}

TEST_F(FbxMotion, WeightedTangentsAreFitted) {
    // Handles of 2/3 and 1/9 of the span put the middle of the Bezier curve at 17/24 of it.
    const auto weights = std::bit_cast<float>(1111U << 16U | 6666U);
    EXPECT_NEAR(curveFrom({{0, 0, userCubic | 0x300'0000, {0, 0, weights}}, {1, 8}}).value(17.0 / 24), 4, 1e-3);
}

TEST_F(FbxMotion, StepsAndExtrapolationPlayAsStated) {
    EXPECT_EQ(curveFrom({{0, 1, 0x2}, {1, 5}}).value(0.5), 1);
    EXPECT_EQ(curveFrom({{0, 1, 0x102}, {1, 5}}).value(0.5), 5);
    EXPECT_NEAR(curveFrom({{0, 0}, {1, 4}}, "Post-Extrapolation: {\nType: A\nRepetition: -1\n}\n").value(1.5), 6, 1e-9);
}

TEST_F(FbxMotion, MirroredAndCountedCyclesPlayAsStated) {
    const auto beyond = [&](const std::string& side, const std::string& type, int laps) {
        return curveFrom({{0.75, 0}, {1, 4}},
                         side + "-Extrapolation: {\nType: " + type + "\nRepetition: " + std::to_string(laps) + "\n}\n");
    };
    EXPECT_NEAR(beyond("Post", "M", -1).value(1.0625), 3, 1e-6);
    EXPECT_NEAR(beyond("Post", "M", -1).value(1.8125), 1, 1e-6);
    EXPECT_NEAR(beyond("Pre", "M", -1).value(0.6875), 1, 1e-6);
    EXPECT_NEAR(beyond("Post", "A", 2).value(1.9), 12, 1e-6);
    EXPECT_NEAR(beyond("Post", "R", 1).value(1.125), 2, 1e-2);
    EXPECT_NEAR(beyond("Post", "R", 1).value(1.625), 4, 1e-6);
}

TEST_F(FbxMotion, TheKeysOfASkinnedMeshMoveItAsInMaya) {
    const int bone = model("bone", property("Lcl Translation", "4,0,0"));
    const auto skinned = [&](const char* name) {
        const int body = model(name, property("Lcl Translation", "4,0,0"), 0, "Mesh");
        const int skin = add("Deformer", "", "Skin");
        connect(skin, mesh(body));
        const int cluster = add("Deformer", "", "Cluster",
                                array("Indexes", {0, 1, 2}) + array("Weights", {1, 1, 1}) +
                                    array("Transform", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}) +
                                    array("TransformLink", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 4, 0, 0, 1}));
        connect(cluster, skin);
        connect(bone, cluster);
        return body;
    };
    const auto cornerOf = [&](const char* name) {
        const Document document = read();
        return verticesAt(document, nodeNamed(document, name).id, {document.clips.at(0)->id, 2}).at(1);
    };
    animate(skinned("body"), "Lcl Rotation", "Z", {{0, 0}, {2, 90}});
    animate(bone, "Lcl Translation", "X", {{0, 4}, {2, 6}});
    EXPECT_TRUE(near(cornerOf("body"), Vec3(4, 3, 0), 1e-5));
    EXPECT_EQ(std::ranges::count(*read().nodes, NodeKind::Joint, &Node::kind), 1);
    skinned("coat");
    EXPECT_TRUE(near(cornerOf("body"), Vec3(4, 3, 0), 1e-5));
    EXPECT_TRUE(near(cornerOf("coat"), Vec3(7, 0, 0), 1e-5));
    EXPECT_EQ(warningsOf(report), "");
}

TEST_F(FbxMotion, SegmentScaleCompensationMovesAChildWithoutSizingIt) {
    const int parent = model("parent");
    model("child",
          property("InheritType", "2") + property("Lcl Translation", "1,0,0") + property("Lcl Rotation", "0,0,30"),
          parent);
    animate(parent, "Lcl Scaling", "X", {{0, 1}, {2, 3}});
    EXPECT_TRUE(near(worldOf("child", 0.7).matrix(),
                     (Affine(Eigen::Translation3d(1.7, 0, 0)) * about(Axis::Z, 30)).matrix(), 1e-4));
}

TEST_F(FbxMotion, EvenScaleNeedsNoExtraNode) {
    model("child", property("InheritType", "2"), model("parent", property("Lcl Scaling", "2,2,2")));
    EXPECT_EQ(read().nodes->size(), 2U);
    EXPECT_TRUE(near(worldOf("child").matrix(), Mat4::Identity()));
}

TEST_F(FbxMotion, ScaleCanBeInheritedAlongTheChildsOwnAxes) {
    model("child", property("InheritType", "0") + property("Lcl Rotation", "0,0,30"),
          model("parent", property("Lcl Scaling", "2,1,1")));
    EXPECT_TRUE(near(worldOf("child").linear(), Mat3(about(Axis::Z, 30).matrix() * Vec3(2, 1, 1).asDiagonal())));
}

TEST_F(FbxMotion, LayersAreMerged) {
    const int node = model("a");
    animate(node, "Lcl Translation", "X", {{0, 0}, {2, 10}});
    animate(node, "Lcl Rotation", "X", {{0, 90}});
    layer(property("Weight", "50"));
    animate(node, "Lcl Translation", "X", {{0, 4}});
    animate(node, "Lcl Rotation", "Y", {{0, 60}});
    layer(property("BlendMode", "2") + property("Weight", "25"));
    animate(node, "Lcl Translation", "X", {{0, -1}});
    layer(property("Mute", "1"));
    animate(node, "Lcl Translation", "X", {{0, 100}});
    const Affine wanted = Affine(Eigen::Translation3d(5, 0, 0)) * about(Axis::X, 90) * about(Axis::Y, 30);
    EXPECT_TRUE(near(worldOf("a", 1).matrix(), wanted.matrix(), 1e-4));
}

TEST_F(FbxMotion, InBetweenShapesBecomeTargetsThatTakeTurns) {
    const int deformer = add("Deformer", "", "BlendShape");
    connect(deformer, mesh(model("face", {}, 0, "Mesh")));
    const int channel = add("Deformer", "shapes.smile", "BlendShapeChannel", array("FullWeights", {50, 100}));
    connect(channel, deformer);
    connect(add("Geometry", "half", "Shape", array("Indexes", {0}) + array("Vertices", {0, 0, 1})), channel);
    connect(add("Geometry", "smile", "Shape", array("Indexes", {0}) + array("Vertices", {0, 0, 5})), channel);
    animate(channel, "DeformPercent", "DeformPercent", {{0, 0}, {2, 100}});
    const NodeTrack track = onlyTrack();
    ASSERT_EQ(track.morphs.size(), 2U);
    const auto amounts = [&](double time) {
        return Eigen::Vector2d(track.morphs[0].value(time), track.morphs[1].value(time));
    };
    EXPECT_TRUE(near(amounts(0.5), Eigen::Vector2d(0.5, 0), 1e-3));
    EXPECT_TRUE(near(amounts(1.75), Eigen::Vector2d(0.25, 0.75), 1e-3));
    EXPECT_EQ(read().meshes->begin()->second.mesh->morphTargets[1].name, "smile");
}

TEST_F(FbxMotion, WhatIsNotReproducedIsNamed) {
    const int bone = model("bone");
    const int body = model("body", {}, 0, "Mesh");
    const int skin = add("Deformer", "", "Skin");
    connect(skin, mesh(body));
    const int cluster = add("Deformer", "", "Cluster", array("Indexes", {0, 1, 2}) + array("Weights", {1, 1, 1}));
    connect(cluster, skin);
    connect(bone, cluster);
    connect(add("Geometry", "", "NurbsSurface"), model("vase", {}, 0, "Null"));
    model("lamp", {}, 0, "Light");
    add("Constraint", "look", "Aim");
    animate(body, "Lcl Translation", "X", {{0, 0}, {1, 1}});
    animate(bone, "Intensity", "Intensity", {{0, 0}, {1, 1}});
    animate(bone, "Lcl Scaling", "X", {{1, 1}, {0.5, 2}});
    read();
    for (const char* feature : {"skin under an animated transform", "NurbsSurface", "1 lights", "constraint “look”",
                                "“Intensity”", "out of order"})
        EXPECT_THAT(warningsOf(report), HasSubstr(feature));
}

TEST_F(FbxMotion, AFitCountsAgainstTheLimitOnKeys) {
    animate(model("a", property("Lcl Rotation", "10,20,30")), "Lcl Rotation", "Y", {{0, 0}, {1e6, 1e9}});
    EXPECT_THAT(errorOf([&] { read({.keys = 1000}); }), HasSubstr("limit of 1000 keys"));
}

} // namespace
} // namespace sinew::test
