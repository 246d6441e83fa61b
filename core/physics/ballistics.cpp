#include "core/physics/ballistics.h"

#include "core/math/rotation_vector.h"
#include "core/math/transform.h"

namespace sinew {

std::vector<Affine> ballisticChanges(const BodyMass& mass, const Leap& leap, double gravity,
                                     std::span<const Quat> turns) {
    const Vec3 first = mass.centre(leap.worlds.front());
    const Vec3 last = mass.centre(leap.worlds.back());
    std::vector<Affine> changes;
    for (std::size_t step = 0; step < leap.worlds.size(); ++step) {
        const double share = static_cast<double>(step) / static_cast<double>(leap.worlds.size() - 1);
        const double rise = gravity / 2 * leap.seconds * leap.seconds * share * (1 - share);
        changes.emplace_back(Eigen::Translation3d(first + share * (last - first) + rise * Vec3::UnitY()) *
                             (turns.empty() ? Quat::Identity() : turns[step]) *
                             Eigen::Translation3d(-mass.centre(leap.worlds[step])));
    }
    return changes;
}

// With a turn R on top of motion that has the momentum L and the inertia I, the whole has R (L + I w), where w is R's
// rate in the unturned body's axes.
std::optional<std::vector<Quat>> turnsKeepingMomentum(const BodyMass& mass, const Leap& leap) {
    const std::size_t spans = leap.worlds.size() - 1;
    const double step = leap.seconds / static_cast<double>(spans);
    std::vector<Vec3> momenta;
    std::vector<Mat3> inverseInertias;
    Vec3 momentum = Vec3::Zero();
    for (std::size_t span = 0; span < spans; ++span) {
        momenta.push_back(mass.angularMomentum(leap.worlds[span], leap.worlds[span + 1], step));
        inverseInertias.emplace_back(
            ((mass.inertia(leap.worlds[span]) + mass.inertia(leap.worlds[span + 1])) / 2).inverse());
        momentum += momenta.back() / static_cast<double>(spans);
    }
    const auto fly = [&](const Vec3& kept) {
        std::vector<Quat> turns{Quat::Identity()};
        for (std::size_t span = 0; span < spans; ++span) {
            const auto advanced = [&](const Quat& at, double seconds) -> Quat {
                return turns.back() *
                       fromRotationVector(seconds * inverseInertias[span] * (at.conjugate() * kept - momenta[span]));
            };
            turns.push_back(advanced(advanced(turns.back(), step / 2), step).normalized());
        }
        return turns;
    };
    constexpr int mostIterations = 40;
    constexpr double longestTurn = 0.5; // radians that one step of Newton's method may take back
    const double nudge = floatRounding / (inverseInertias.front().norm() * leap.seconds);
    for (int iteration = 0; iteration < mostIterations && momentum.allFinite(); ++iteration) {
        std::vector<Quat> turns = fly(momentum);
        const Vec3 miss = rotationVector(turns.back());
        if (miss.norm() < floatRounding)
            return turns;
        Mat3 jacobian;
        for (int axis = 0; axis < 3; ++axis)
            jacobian.col(axis) = (rotationVector(fly(momentum + nudge * Vec3::Unit(axis)).back()) - miss) / nudge;
        momentum -= jacobian.inverse() * miss * std::min(1.0, longestTurn / miss.norm());
    }
    return std::nullopt;
}

double trueDuration(const BodyMass& mass, const Leap& leap, double gravity) {
    double top = -HUGE_VAL;
    for (const std::vector<Affine>& worlds : leap.worlds)
        top = std::max(top, mass.centre(worlds).y());
    const auto fall = [&](const std::vector<Affine>& to) {
        return std::sqrt(2 * (top - mass.centre(to).y()) / gravity);
    };
    return fall(leap.worlds.front()) + fall(leap.worlds.back());
}

} // namespace sinew
