#include "core/fit/key_thinning.h"

#include "core/math/hermite.h"

namespace sinew {
namespace {

class Thinner {
public:
    Thinner(std::span<const FollowingKey> keys, Followed::Kind kind, const std::function<double(double)>& allowed)
        : keys_(keys), isTurn_(kind == Followed::Kind::Turn) {
        for (std::size_t key = 0; key + 1 < keys.size(); ++key) {
            const Hermite<Vec4> span = own(key);
            for (std::size_t probe = 0; probe < probesPerSpan; ++probe) {
                const double time = std::lerp(span.t0, span.t1, static_cast<double>(probe) / probesPerSpan);
                probes_.push_back({time, isTurn_ ? span.value(time).normalized() : span.value(time), allowed(time)});
            }
        }
    }

    /// One span from key to key, with slopes by least squares. None where it strays too far.
    std::optional<Hermite<Vec4>> bridge(std::size_t first, std::size_t last) const {
        if (last == first + 1)
            return own(first);
        Hermite<Vec4> span{keys_[first].time, keys_[first].value, Vec4::Zero(),
                           keys_[last].time,  keys_[last].value,  Vec4::Zero()};
        const auto within = std::span(probes_).subspan(first * probesPerSpan, (last - first) * probesPerSpan);
        Eigen::Matrix2d normal = Eigen::Matrix2d::Zero();
        Eigen::Matrix<double, 4, 2> pulls = Eigen::Matrix<double, 4, 2>::Zero();
        for (const Probe& probe : within) {
            const double share = (probe.time - span.t0) / (span.t1 - span.t0);
            const Eigen::Vector2d effects = share * (share - 1) * Eigen::Vector2d(share - 1, share);
            normal += effects * effects.transpose();
            pulls += (probe.value - span.value(probe.time)) * effects.transpose();
        }
        const Eigen::Matrix<double, 4, 2> slopes = pulls * normal.inverse() / (span.t1 - span.t0);
        span.m0 = slopes.col(0);
        span.m1 = slopes.col(1);
        const bool fits = std::ranges::all_of(within, [&](const Probe& probe) {
            const Vec4 value = span.value(probe.time);
            return (isTurn_ ? 2 * (value.normalized() - probe.value).norm() : (value - probe.value).norm()) <=
                   probe.allowed;
        });
        return fits ? std::optional(span) : std::nullopt;
    }

    /// The farthest key that one span reaches, by doubling the distance and then halving the step.
    std::size_t farthestFrom(std::size_t first) const {
        std::size_t reached = first + 1;
        std::size_t step = 1;
        const auto tryStep = [&] {
            const std::size_t next = std::min(reached + step, keys_.size() - 1);
            const bool fits = next > reached && bridge(first, next);
            reached = fits ? next : reached;
            return fits;
        };
        while (tryStep())
            step *= 2;
        for (step /= 2; step > 0; step /= 2)
            tryStep();
        return reached;
    }

    Hermite<Vec4> own(std::size_t key) const {
        const FollowingKey& from = keys_[key];
        const FollowingKey& to = keys_[key + 1];
        return {from.time, from.value, from.outSlope, to.time, to.value, to.inSlope};
    }

private:
    static constexpr std::size_t probesPerSpan = 3;

    struct Probe {
        double time;
        Vec4 value;
        double allowed;
    };

    std::span<const FollowingKey> keys_;
    bool isTurn_;
    std::vector<Probe> probes_;
};

} // namespace

std::vector<FollowingKey> thinned(std::span<const FollowingKey> keys, Followed::Kind kind,
                                  const std::function<double(double)>& allowed,
                                  const std::function<bool(double)>& isPreferred) {
    const Thinner thinner(keys, kind, allowed);
    std::vector<FollowingKey> kept(keys.begin(), keys.begin() + (keys.empty() ? 0 : 1));
    for (std::size_t first = 0; first + 1 < keys.size();) {
        std::size_t last = thinner.farthestFrom(first);
        std::size_t preferred = last;
        while (preferred > first && preferred + 1 < keys.size() && !isPreferred(keys[preferred].time))
            --preferred;
        if (preferred > first && thinner.bridge(first, preferred))
            last = preferred;
        const Hermite<Vec4> span = thinner.bridge(first, last).value_or(thinner.own(first));
        kept.back().outSlope = span.m0;
        kept.push_back({span.t1, span.p1, span.m1, span.m1});
        first = last;
    }
    return kept;
}

} // namespace sinew
