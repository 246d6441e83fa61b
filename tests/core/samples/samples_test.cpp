#include "core/samples/samples.h"

#include "core/document/validity.h"
#include "core/mesh/welding.h"
#include "core/ops/rig/autorig.h"
#include "core/ops/skin/bind.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"

#include <complex>
#include <set>

namespace sinew::test {
namespace {

Document made(Sample sample) {
    Report report;
    Progress progress;
    Document document = makeSample(sample, report, progress);
    EXPECT_THAT(report.warnings, testing::IsEmpty());
    return document;
}

const MeshInstance& meshOf(const Document& document, const NodeRef& node) {
    return document.meshes->at(resolve(document, node));
}

/// The least and the greatest share that some joints together have in the vertices at the chosen places.
std::pair<float, float> shareOf(const Document& document, const NodeRef& mesh, const std::vector<NodeRef>& joints,
                                const std::function<bool(const Vec3f&)>& chosen) {
    const MeshInstance& instance = meshOf(document, mesh);
    const Skin skin = instance.skin.value_or(Skin());
    std::set<float> shares;
    for (std::size_t vertex = 0; vertex < skin.weights->vertexCount(); ++vertex) {
        float share = 0;
        for (const NodeRef& joint : joints)
            if (const auto slot = skin.slotOf(resolve(document, joint)))
                share += skin.weights->weight(vertex, *slot);
        if (chosen(instance.mesh->positions[vertex]))
            shares.insert(share);
    }
    if (shares.empty())
        throw std::logic_error("No bound vertex is chosen.");
    return {*shares.begin(), *shares.rbegin()};
}

TEST(Samples, AreValidAndTheSameEveryTime) {
    ASSERT_EQ(allSamples().size(), 3U);
    for (const SampleInfo& info : allSamples()) {
        EXPECT_EQ(sampleNamed(info.name), info.sample);
        const Document document = made(info.sample);
        EXPECT_EQ(errorOf([&] { requireValid(document); }), "") << info.name;
        EXPECT_TRUE(document == made(info.sample)) << info.name;
    }
}

TEST(Samples, TheFoxIsOneClosedSurfaceOnTheFloorThatFacesOutwards) {
    const Document document = made(Sample::BareCharacter);
    const Mesh& mesh = *meshOf(document, "Fox").mesh;
    const Welding surface = weld(mesh.positions, mesh.triangles);
    std::set<std::pair<PointIndex, PointIndex>> edges;
    for (const auto& [a, b, c] : surface.triangles)
        edges.insert({{a, b}, {b, c}, {c, a}});
    EXPECT_EQ(edges.size(), 3 * mesh.triangles.size());
    EXPECT_TRUE(
        std::ranges::all_of(edges, [&](const auto& edge) { return edges.contains({edge.second, edge.first}); }));
    EXPECT_EQ(surface.points.size() + surface.triangles.size() - edges.size() / 2, 2U) << "as for a sphere";

    EXPECT_EQ(std::ranges::count_if(mesh.triangles,
                                    [&](const Triangle& triangle) {
                                        const auto [a, b, c] = triangle;
                                        const auto& at = mesh.positions;
                                        const Vec3f normal = mesh.normals[a] + mesh.normals[b] + mesh.normals[c];
                                        return (at[b] - at[a]).cross(at[c] - at[a]).dot(normal) <= 0;
                                    }),
              0);
    EXPECT_NEAR(worldBounds(document, Evaluator().evaluate(document)).min().y(), 0, 1e-3);
}

TEST(Samples, TheBareFoxRigsWellWithTheDefaults) {
    Report report;
    const Document rigged = after(made(Sample::BareCharacter), {ops::Autorig(), ops::Bind()}, &report);
    EXPECT_THAT(report.warnings, testing::IsEmpty());
    const Document byRecipe = made(Sample::RiggedCharacter);
    for (const char* joint :
         {"Hips", "Head", "LeftUpperArm", "LeftLowerArm", "LeftHand", "RightUpperLeg", "RightLowerLeg", "RightFoot"})
        EXPECT_TRUE(near(positionOf(rigged, joint), positionOf(byRecipe, joint), 0.035)) << joint;

    const auto inEyes = [](const Vec3f& place) { return place.y() > 1.025; };
    const auto inTail = [](const Vec3f& place) { return place.z() < -0.22; };
    EXPECT_GT(shareOf(rigged, "Face", {"Head"}, inEyes).first, 0.9);
    EXPECT_GT(shareOf(rigged, "Fox", {"Tail1", "Tail2", "Tail3", "Tail4", "Tail5"}, inTail).first, 0.8);
}

TEST(Samples, TheFoxHasThreeClipsOfFewKeys) {
    const Document document = made(Sample::RiggedCharacter);
    std::vector<std::pair<std::string, bool>> clips;
    for (const Shared<Clip>& clip : document.clips) {
        clips.emplace_back(clip->name, clip->loops);
        for (const auto& [node, track] : clip->tracks)
            for (const TrackChannel channel : keyedChannels(*track))
                EXPECT_LE(curveOf(*track, channel)->keys().size(), 10U) << clip->name;
    }
    using testing::Pair;
    EXPECT_THAT(clips, testing::ElementsAre(Pair("Idle", true), Pair("Walk", true), Pair("Wave", false)));
}

TEST(Samples, TheFoxAlwaysHasAFootPlantedAndNeverSinks) {
    const Document document = made(Sample::RiggedCharacter);
    const NodeId body = resolve(document, NodeRef("Fox"));
    const std::vector<Vec3f> rest = verticesAt(document, body);
    constexpr double step = 1.0 / 30;
    for (const Shared<Clip>& clip : document.clips) {
        std::vector<Vec3f> before = verticesAt(document, body, {clip->id, 0});
        for (int frame = 1; frame * step < clip->end + step / 2; ++frame) {
            const std::vector<Vec3f> now = verticesAt(document, body, {clip->id, frame * step});
            float lowest = 1;
            float leastSlip = 1;
            for (std::size_t vertex = 0; vertex < rest.size(); ++vertex) {
                if (rest[vertex].y() > 0.05)
                    continue;
                lowest = std::min(lowest, now[vertex].y());
                const Vec3f slip = now[vertex] - before[vertex];
                if (now[vertex].y() < 0.01)
                    leastSlip = std::min(leastSlip, std::hypot(slip.x(), slip.z()));
            }
            EXPECT_NEAR(lowest, 0, 0.008) << clip->name << " frame " << frame;
            EXPECT_LT(leastSlip, 0.002) << clip->name << " frame " << frame;
            before = now;
        }
    }
}

TEST(Samples, TheWalkTravelsOverFeetThatStayWhereTheyLand) {
    const Document document = made(Sample::RiggedCharacter);
    const auto at = [&](const char* joint, double frame) {
        return positionOf(document, joint, {resolve(document, ClipRef("Walk")), frame / 30});
    };
    EXPECT_GT((at("Hips", 24) - at("Hips", 0)).z(), 0.5);
    for (int quarter = 12; quarter <= 48; ++quarter) {
        EXPECT_TRUE(near(at("LeftToes", quarter / 4.0), at("LeftToes", 3), 0.001)) << quarter;
        EXPECT_TRUE(near(at("RightToes", 12 + quarter / 4.0), at("RightToes", 15), 0.001)) << quarter;
    }
}

TEST(Samples, TheTailLagsBehindItsKeys) {
    const Document document = made(Sample::RiggedCharacter);
    const Clip& walk = document.clip(resolve(document, ClipRef("Walk")));
    const NodeId tip = resolve(document, NodeRef("Tail5"));
    // Of its swing from side to side, as a share of the loop.
    const auto phase = [&](Stage stage) {
        Evaluator evaluator;
        std::complex<double> sum;
        for (int frame = 0; frame < 24; ++frame)
            sum += evaluator.evaluate(document, {walk.id, walk.end * frame / 24, false, stage}).world(tip)(0, 3) *
                   std::polar(1.0, 2 * pi * frame / 24);
        EXPECT_GT(std::abs(sum) / 12, 0.05) << "metres to each side";
        return std::arg(sum) / (2 * pi);
    };
    const double lag = std::remainder(phase(Stage::Physics) - phase(Stage::Constraints), 1);
    EXPECT_GT(lag, 0.04);
    EXPECT_LT(lag, 0.3);
}

TEST(Samples, TheArmTossesTheBallByWayOfTheDrumIntoTheTray) {
    const Document document = made(Sample::Props);
    const Clip& clip = *document.clips.at(0);
    const NodeId ball = resolve(document, NodeRef("Ball"));
    Evaluator evaluator;
    std::vector<Vec3> path;
    for (int step = 0; step <= 120 * clip.end; ++step) {
        const Frame frame = evaluator.evaluate(document, {clip.id, step / 120.0, false, Stage::Physics});
        const auto place = [&](const char* name) {
            return Vec3(frame.world(resolve(document, NodeRef(name))).translation());
        };
        EXPECT_TRUE(near(place("Wrist"), place("ik_Wrist"), 1e-3)) << step;
        path.emplace_back(frame.world(ball).translation());
    }
    std::vector<Vec3> bounces;
    for (std::size_t step = 1; step + 1 < path.size(); ++step)
        if (path[step - 1].y() + path[step + 1].y() - 2 * path[step].y() > 0.004)
            bounces.push_back(path[step]);
    ASSERT_GE(bounces.size(), 4U);
    EXPECT_TRUE(near(bounces.front(), positionOf(document, "Drum") + Vec3(0, 0.15, 0), 0.06));
    EXPECT_TRUE(near(path.back(), positionOf(document, "Tray") + Vec3(0, 0.056, 0), 0.11));
    EXPECT_TRUE(near(path.back(), path[path.size() - 2], 1e-5)) << "at rest";
}

} // namespace
} // namespace sinew::test
