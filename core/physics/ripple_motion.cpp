#include "core/physics/ripple_motion.h"
#include "core/math/easing.h"

#include <algorithm>

namespace sinew {
namespace {

/// A dent is pressed in over this many seconds. It adds no velocity, so even an undamped surface cannot drift away.
constexpr double pressing = 0.06;
/// In metres. Waves this low cannot be seen, so stepping stops.
constexpr float calmHeight = 1e-6f;

/// How many samples must go before a loop for the waves of earlier cycles to be in it.
int leadIn(const StepGrid& grid, const Ripple& ripple) {
    constexpr double mostSeconds = 6;
    const double fading = std::min(14 / std::max(ripple.damping, 1e-3), mostSeconds); // to a thousandth
    return grid.loops ? static_cast<int>(std::ceil((fading + pressing) / grid.step)) : 0;
}

} // namespace

bool RippleCauses::operator==(const RippleCauses& other) const {
    return mesh.is(other.mesh) && toMetres == other.toMetres && ripple == other.ripple && pokes == other.pokes &&
           range == other.range && loops == other.loops;
}

std::shared_ptr<RippleMotion> RippleMotion::of(const RippleCauses& causes) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<RippleMotion>> living;
    const std::scoped_lock lock(mutex);
    std::erase_if(living, [](const auto& each) { return each.expired(); });
    for (const std::weak_ptr<RippleMotion>& each : living)
        if (auto motion = each.lock(); motion && motion->causes_ == causes)
            return motion;
    auto motion = std::make_shared<RippleMotion>(causes);
    living.push_back(motion);
    return motion;
}

RippleMotion::RippleMotion(RippleCauses causes)
    : causes_(std::move(causes)), surface_(causes_.mesh, causes_.toMetres, *causes_.ripple.mask),
      grid_(StepGrid::over(causes_.range, causes_.loops, samplesPerSecond)),
      solver_(surface_.laplacian(), surface_.mask(), causes_.ripple, grid_.step),
      reached_(-leadIn(grid_, causes_.ripple) - 1) {
    for (const Poke& poke : causes_.pokes)
        if (causes_.range.contains(poke.time))
            dents_.push_back({poke.time, surface_.dentOf(poke)});
}

void RippleMotion::advance() {
    const double step = grid_.step / solver_.stepsPerInterval();
    int owed = 0; // steps with no dent between them are taken together
    for (int part = 0; part < solver_.stepsPerInterval(); ++part) {
        for (const Dent& dent : dents_) {
            double age = grid_.time(reached_) + (part + 1) * step - dent.time;
            if (grid_.loops)
                age -= grid_.length() * std::floor(age / grid_.length());
            const auto share = static_cast<float>(easeInOut(age / pressing) - easeInOut((age - step) / pressing));
            if (share == 0)
                continue;
            solver_.step(std::exchange(owed, 0));
            for (const auto& [point, height] : dent.shape)
                solver_.heights()[point] += share * height;
            still_ = false;
        }
        owed += still_ ? 0 : 1;
    }
    solver_.step(owed);
    ++reached_;
    still_ = still_ || solver_.isWithin(calmHeight);
}

std::optional<double> RippleMotion::approach(int sample) {
    using Values = Eigen::Map<const Eigen::VectorXf>;
    const std::scoped_lock lock(mutex_);
    if (reached_ >= (grid_.loops ? grid_.count : sample))
        return std::nullopt;
    advance();
    const auto count = std::ssize(surface_.mask());
    if (reached_ >= 0)
        samples_.emplace_back();
    if (reached_ >= 0 && !still_)
        samples_.back() = Values(solver_.heights().data(), count).cwiseProduct(Values(surface_.mask().data(), count));
    if (grid_.loops && reached_ == grid_.count)
        closeLoop();
    const double before = leadIn(grid_, causes_.ripple);
    return (before + reached_) / (before + grid_.count);
}

void RippleMotion::simulateTo(double time, const Progress& progress) {
    const int sample = grid_.blendAt(time).back().sample;
    while (const auto share = approach(sample))
        progress.reach(*share);
}

/// What the lead-in has left of a difference between the ends is faded out over the cycle.
void RippleMotion::closeLoop() {
    if (samples_.front().size() == 0 && samples_.back().size() == 0)
        return;
    for (Eigen::VectorXf& heights : samples_)
        if (heights.size() == 0)
            heights.setZero(std::ssize(surface_.mask()));
    const Eigen::VectorXf gap = samples_.back() - samples_.front();
    for (int sample = 1; sample <= grid_.count; ++sample)
        samples_[sample] -= static_cast<float>(easeInOut(static_cast<double>(sample) / grid_.count)) * gap;
}

Eigen::VectorXf RippleMotion::heightsAt(double time) {
    simulateTo(time, {});
    const std::scoped_lock lock(mutex_);
    Eigen::VectorXf heights;
    for (const auto& [sample, weight] : grid_.blendAt(time)) {
        if (samples_[sample].size() == 0)
            continue;
        if (heights.size() == 0)
            heights.setZero(samples_[sample].size());
        heights += static_cast<float>(weight) * samples_[sample];
    }
    return heights;
}

std::vector<Eigen::VectorXf> RippleMotion::allSamples(const Progress& progress) {
    simulateTo(grid_.time(grid_.count), progress);
    const std::scoped_lock lock(mutex_);
    return samples_;
}

} // namespace sinew
