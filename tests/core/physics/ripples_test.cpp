#include "core/mesh/shapes.h"
#include "core/physics/ripple_modes.h"
#include "tests/support/checks.h"

namespace sinew::test {
namespace {

constexpr int cells = 24;

/// The unit square in X and Z. `warp` moves its columns.
Mesh grid(const std::function<double(double)>& warp = std::identity()) {
    Mesh mesh;
    addPatch(mesh, cells, cells, [&](double u, double v) { return SurfacePoint{{warp(u), 0, 1 - v}, Vec3::UnitY()}; });
    return mesh;
}

std::vector<float> valuesOn(const Mesh& mesh, const std::function<double(double x, double z)>& valueAt) {
    std::vector<float> values;
    values.reserve(mesh.positions.size());
    for (const Vec3f& position : mesh.positions)
        values.push_back(static_cast<float>(valueAt(position.x(), position.z())));
    return values;
}

bool isInside(double x, double z) {
    return std::min({x, z, 1 - x, 1 - z}) > 1e-6;
}

RippleCauses poked(Mesh mesh, const Ripple& ripple = {}, VertexIndex vertex = 12 * (cells + 1) + 12) {
    return {std::move(mesh), Mat3::Identity(), ripple, {{0.2, vertex, 0.3, 0.05}}, {0, 1}};
}

/// The lowest standing wave of the square with its edges held.
struct Drum {
    explicit Drum(double damping) : solver(laplacian, valuesOn(mesh, isInside), {2, damping, 0}, 1.0 / 60) {
        const auto shape = [](double x, double z) { return isInside(x, z) ? std::sin(pi * x) * std::sin(pi * z) : 0; };
        std::ranges::copy(valuesOn(mesh, shape), solver.heights().begin());
    }

    static constexpr double frequency = 2 / std::numbers::sqrt2;
    Mesh mesh = grid();
    Laplacian laplacian{{mesh.positions, mesh.triangles}};
    WaveSolver solver;
    double step = 1.0 / 60 / solver.stepsPerInterval();
};

TEST(Ripples, TheLaplacianOnAGridIsTheFivePointStencil) {
    const Mesh mesh = grid();
    const Laplacian laplacian({mesh.positions, mesh.triangles});
    const auto bowl = valuesOn(mesh, [](double x, double z) { return x * x + z * z; });
    const auto rough = valuesOn(mesh, [](double x, double z) { return std::sin(90 * x * z + 40 * x); });
    for (std::size_t point = 0; point < mesh.positions.size(); ++point) {
        if (!isInside(mesh.positions[point].x(), mesh.positions[point].z()))
            continue;
        const double around = rough[point - 1] + rough[point + 1] + rough[point - cells - 1] + rough[point + cells + 1];
        EXPECT_NEAR(laplacian.flux(rough, point) / laplacian.area(point), (around - 4 * rough[point]) * cells * cells,
                    0.02);
        EXPECT_NEAR(laplacian.flux(bowl, point) / laplacian.area(point), 4, 1e-3);
    }
}

TEST(Ripples, AStandingWaveHasItsFrequencyAndKeepsItsEnergy) {
    Drum drum(0);
    const float& middle = drum.solver.heights()[12 * (cells + 1) + 12];
    drum.solver.step();
    const double energy = drum.solver.energy();
    std::vector<double> crossings;
    for (int step = 0; step < 5000 && crossings.size() < 6; ++step) {
        const double before = middle;
        drum.solver.step();
        if (before > 0 && middle <= 0)
            crossings.push_back((step + before / (before - middle)) * drum.step);
    }
    ASSERT_EQ(crossings.size(), 6U);
    EXPECT_NEAR(5 / (crossings.back() - crossings.front()), Drum::frequency, 0.002 * Drum::frequency);
    EXPECT_NEAR(energy, pi * pi, 0.01 * pi * pi);
    EXPECT_NEAR(drum.solver.energy(), energy, 1e-3 * energy);
}

TEST(Ripples, StepsTakenTogetherGiveTheSameHeights) {
    Mesh mesh;
    addPatch(mesh, 300, 8, [](double u, double v) { return SurfacePoint{{3 * u, 0, -0.1 * v}, Vec3::UnitY()}; });
    const Laplacian laplacian({mesh.positions, mesh.triangles});
    WaveSolver together(laplacian, std::vector<float>(laplacian.size(), 1), {}, 1.0 / 60);
    const auto rough = valuesOn(mesh, [](double x, double z) { return std::sin(900 * x * z + 40 * x); });
    std::ranges::copy(rough, together.heights().begin());
    WaveSolver singly = together;
    together.step(7);
    for (int step = 0; step < 7; ++step)
        singly.step();
    EXPECT_TRUE(std::ranges::equal(together.heights(), singly.heights()));
    EXPECT_FALSE(std::ranges::equal(together.heights(), rough));
}

TEST(Ripples, DampingTakesEnergyFromPeriodToPeriod) {
    Drum drum(1);
    for (int period = 0; period < 5; ++period) {
        const double before = drum.solver.energy();
        for (int step = 0; step * drum.step < 1 / Drum::frequency; ++step)
            drum.solver.step();
        EXPECT_NEAR(drum.solver.energy() / before, std::exp(-1 / Drum::frequency), 0.01);
    }
}

TEST(Ripples, StayStableOnSliversAtTheEndsOfEveryRange) {
    const Mesh slivers = grid([](double u) { return std::floor(u * 8) / 8 + 1e-5 * u * cells; });
    for (const double speed : {0.01, 1.0, 1000.0}) {
        for (const auto& [damping, firmness] : {std::pair(0.0, 0.0), {0, 20}, {100, 20}}) {
            RippleCauses causes = poked(slivers, {speed, damping, firmness});
            causes.range.end = 4;
            RippleMotion motion(causes);
            EXPECT_GT(motion.heightsAt(0.24).norm(), 1e-3);
            EXPECT_LT(motion.heightsAt(4).norm(), 0.05 * cells) << speed << " " << damping << " " << firmness;
        }
    }
}

TEST(Ripples, KeepHardEdgesClosedAndTiltTheNormals) {
    const Mesh box = shapeMesh(Shape::Cuboid, Vec3::Ones());
    RippleMotion motion(poked(box, {}, 0));
    const MorphTarget shape = motion.surface().shapeOf(motion.heightsAt(0.27));
    EXPECT_GT(shape.positions[0].norm(), 0.02);
    EXPECT_LT(shape.positions[0].dot(box.positions[0]), 0);
    for (std::size_t vertex = 0; vertex < box.positions.size(); ++vertex)
        EXPECT_EQ(shape.positions[vertex],
                  shape.positions[std::ranges::find(box.positions, box.positions[vertex]) - box.positions.begin()]);

    RippleMotion sheet(poked(grid()));
    const MorphTarget dent = sheet.surface().shapeOf(sheet.heightsAt(0.26));
    const int beside = 12 * (cells + 1) + 15;
    const double slope = (dent.positions[beside + 1].y() - dent.positions[beside - 1].y()) * cells / 2;
    EXPECT_GT(slope, 0.1);
    EXPECT_NEAR(dent.normals[beside].x(), -slope, 0.1 * slope);
}

TEST(Ripples, StopAtTheMask) {
    const Mesh mesh = grid();
    RippleMotion motion(poked(mesh, {.mask = valuesOn(mesh, [](double x, double) { return x < 0.6; })}));
    const MorphTarget shape = motion.surface().shapeOf(motion.heightsAt(0.5));
    std::array<double, 2> most{};
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        double& side = most[mesh.positions[vertex].x() < 0.6 ? 0 : 1];
        side = std::max<double>(side, shape.positions[vertex].norm());
    }
    EXPECT_GT(most[0], 1e-3);
    EXPECT_EQ(most[1], 0);
}

TEST(Ripples, CarryOverTheSeamOfALoop) {
    RippleCauses causes = poked(grid(), {0.6, 2, 3});
    causes.loops = true;
    RippleMotion motion(causes);
    EXPECT_GT(motion.heightsAt(0).cwiseAbs().maxCoeff(), 1e-3);
    EXPECT_TRUE(near(motion.heightsAt(0), motion.heightsAt(1 - 1e-7)));
}

TEST(Ripples, AreSimulatedOnceForTheSameCauses) {
    RippleCauses causes = poked(grid());
    const auto motion = RippleMotion::of(causes);
    EXPECT_EQ(RippleMotion::of(causes), motion);
    causes.pokes.front().depth *= 2;
    EXPECT_NE(RippleMotion::of(causes), motion);
}

TEST(Ripples, CompressToAFewShapesWithinTheTolerance) {
    RippleMotion motion(poked(grid()));
    Progress progress;
    const std::vector<RippleMode> modes = rippleModes(motion, 1e-3, progress);
    EXPECT_LE(modes.size(), 8U);
    EXPECT_GT(rippleModes(motion, 1e-5, progress).size(), modes.size());
    for (const double time : {0.21, 0.257, 0.4, 0.777, 1.0}) {
        std::vector<Vec3f> left =
            motion.surface().shapeOf(motion.heightsAt(time)).positions.dense(grid().positions.size());
        for (std::size_t vertex = 0; vertex < left.size(); ++vertex) {
            for (const auto& [shape, amount] : modes)
                left[vertex] -= static_cast<float>(amount.value(time)) * shape.positions[vertex];
            ASSERT_LE(left[vertex].norm(), 1e-3);
        }
    }
}

} // namespace
} // namespace sinew::test
