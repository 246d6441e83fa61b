#include "core/physics/spring_motion.h"

#include "core/math/easing.h"
#include "core/math/quaternion.h"

#include <algorithm>

namespace sinew {
namespace {

/// In radians, a tenth of a millimetre on a bone of a metre. A loop whose ends are this near has settled.
constexpr float steadyLoopAngle = 1e-4f;

/// Around 1. In a loop, each of its waves fits a whole number of times.
double gustAt(const StepGrid& grid, int sample) {
    const auto wave = [&](double hertz) {
        const double fitted = grid.loops ? std::max(1.0, std::round(hertz * grid.length())) / grid.length() : hertz;
        return std::sin(2 * pi * fitted * sample * grid.step);
    };
    return 1 + 0.35 * wave(0.7) + 0.2 * wave(1.9);
}

} // namespace

SpringMotion::SpringMotion(std::vector<SpringBone> bones, Surroundings surroundings, const Hierarchy& hierarchy,
                           TimeRange range, bool loops, WorldsAt animation)
    : grid_(StepGrid::over(range, loops, stepsPerSecond)),
      solver_(std::move(bones), std::move(surroundings), hierarchy, grid_.step), animation_(std::move(animation)) {
    if (solver_.bones().empty())
        return;
    const std::vector<Affine> first = animation_(grid_.start);
    solver_.settle(first);
    solver_.record(first, directions_);
    if (grid_.loops)
        repeatUntilSteady();
}

void SpringMotion::simulateTo(int sample) {
    for (int next = recordedSteps() + 1; next <= sample; ++next) {
        const std::vector<Affine> worlds = animation_(grid_.time(next));
        solver_.advance(worlds, gustAt(grid_, next));
        solver_.record(worlds, directions_);
    }
}

void SpringMotion::repeatUntilSteady() {
    constexpr double mostSeconds = 8;
    const std::size_t width = solver_.bones().size();
    const auto repeats = [&] {
        return std::ranges::equal(
            std::span(directions_).first(width), std::span(directions_).last(width),
            [](const Vec3f& first, const Vec3f& last) { return (first - last).norm() < steadyLoopAngle; });
    };
    std::vector<Vec3f> earlier;
    simulateTo(grid_.count);
    for (int cycles = 1; cycles < 2 || (!repeats() && cycles * grid_.length() < mostSeconds); ++cycles) {
        earlier = std::move(directions_);
        directions_.assign(earlier.end() - static_cast<std::ptrdiff_t>(width), earlier.end());
        solver_.rewind(animation_(grid_.start));
        simulateTo(grid_.count);
    }
    // The cycle before ends as the last one begins, so fading into it closes whatever gap is left.
    for (int sample = 0; sample <= grid_.count; ++sample) {
        const auto share = static_cast<float>(easeInOut(static_cast<double>(sample) / grid_.count));
        for (std::size_t each = sample * width; each < (sample + 1) * width; ++each)
            directions_[each] += share * (earlier[each] - directions_[each]);
    }
}

void SpringMotion::bend(double time, Pose& pose) {
    const std::span<const SpringBone> bones = solver_.bones();
    if (bones.empty())
        return;
    const auto shares = grid_.blendAt(time);
    simulateTo(shares.back().sample);
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        Vec3 direction = Vec3::Zero();
        for (const auto& [sample, weight] : shares)
            direction += weight * directions_[sample * bones.size() + bone].cast<double>();
        NodePose& own = pose[bones[bone].node];
        const Vec3 from = own.scale.cwiseProduct(bones[bone].tip);
        const Vec3 to = own.scale.cwiseProduct(direction);
        if (std::isnormal(from.squaredNorm()) && std::isnormal(to.squaredNorm()))
            own.turn = (own.turn * swing(from, to)).normalized();
    }
}

} // namespace sinew
