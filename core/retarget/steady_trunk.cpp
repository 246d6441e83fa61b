#include "core/retarget/steady_trunk.h"

#include "core/contact/series.h"
#include "core/math/quaternion.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

using enum HumanPart;

/// People differ by this much, so a body within it gets the take as it is.
constexpr double usualMagnification = 1.2;
/// In seconds. Of a sway of three beats a second 94% is kept, and of a shake of ten 8%.
constexpr double joltBlur = 0.04;

/// Tukey's twicing: what a blur took away is blurred too and given back, so that slow motion loses next to nothing.
std::vector<Vec4> withoutJolts(const std::vector<Vec4>& values, double sigma) {
    std::vector<Vec4> once = blurred(values, sigma);
    const std::vector<Vec4> twice = blurred(once, sigma);
    for (std::size_t frame = 0; frame < once.size(); ++frame)
        once[frame] += once[frame] - twice[frame];
    return once;
}

} // namespace

SteadyTrunk::SteadyTrunk(const SampledMotion& take, const Humanoid& person, double magnification) {
    if (!(magnification > usualMagnification))
        return;
    const Hierarchy& tree = *take.hierarchy;
    const int hips = person[Hips].value_or(0);
    for (int joint = hips; joint < tree.subtreeEnd(hips); ++joint)
        if (joint == person[Head] ||
            std::ranges::any_of(std::array{Head, LeftUpperArm, RightUpperArm}, [&](HumanPart part) {
                return person[part] != joint && tree.inSubtree(person[part].value_or(hips), joint);
            }))
            joints_.push_back(joint);

    std::vector<std::vector<Vec4>> attitudes(joints_.size());
    for (int frame = 0; frame < take.frameCount(); ++frame) {
        const std::vector<Affine> worlds = take.worldsAt(frame);
        for (std::size_t each = 0; each < joints_.size(); ++each) {
            const Vec4 now = rotationOf(worlds[joints_[each]]).coeffs();
            attitudes[each].emplace_back(frame > 0 && now.dot(attitudes[each].back()) < 0 ? Vec4(-now) : now);
        }
    }
    for (const std::vector<Vec4>& given : attitudes) {
        const std::vector<Vec4> calm = withoutJolts(given, joltBlur * take.framesPerSecond);
        std::vector<Quat>& turns = turns_.emplace_back();
        for (std::size_t frame = 0; frame < given.size(); ++frame)
            turns.push_back(
                unitQuaternion(calm[frame] + usualMagnification / magnification * (given[frame] - calm[frame])) *
                Quat(given[frame]).conjugate());
    }
}

void SteadyTrunk::apply(int frame, std::span<Affine> worlds) const {
    for (std::size_t each = 0; each < joints_.size(); ++each)
        worlds[joints_[each]].linear() = turns_[each][frame] * worlds[joints_[each]].linear();
}

double trunkLeverage(const Humanoid& person, std::span<const Affine> rest, double legLength) {
    const auto place = [&](HumanPart part) { return rest[person[part].value_or(0)].translation(); };
    return (spanOf(person, rest, LeftUpperLeg, LeftUpperArm).norm() +
            (place(LeftUpperArm) - place(RightUpperArm)).norm() / 2) /
           legLength;
}

} // namespace sinew
