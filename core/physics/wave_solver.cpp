#include "core/physics/wave_solver.h"

#include "core/mesh/cotangents.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// A step is stable while twice a point's pull times its total weight, plus the firmness (1.1 at most), stays under 4.
constexpr double mostPull = 1.4;

int stepsFor(const Laplacian& laplacian, double distance) {
    std::vector<double> rates(laplacian.size() + 1);
    for (std::size_t point = 0; point < laplacian.size(); ++point)
        rates[point] = laplacian.totalWeight(point) / (laplacian.area(point) + 1e-30);
    const auto usual = rates.begin() + std::ssize(rates) * 9 / 10;
    std::ranges::nth_element(rates, usual);
    return static_cast<int>(std::clamp(std::ceil(distance * std::sqrt(*usual / mostPull)), 2.0, 32.0));
}

} // namespace

Laplacian::Laplacian(const SurfaceView& surface) : areas_(pointAreas(surface)) {
    constexpr double steepest = 20;
    std::vector<std::uint32_t> ends(size() + 1);
    for (const Triangle& triangle : surface.triangles)
        for (const VertexIndex point : triangle)
            ends[point + 1] += 2;
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Edge> halves(ends.back());
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const Vec3 cotangents = cotangentsOf(cornersOf(surface, index));
        for (int corner = 0; corner < 3; ++corner) {
            const VertexIndex next = surface.triangles[index][(corner + 1) % 3];
            const VertexIndex last = surface.triangles[index][(corner + 2) % 3];
            const auto weight = static_cast<float>(std::clamp(cotangents[corner], -steepest, steepest) / 2);
            halves[ends[next]++] = {last, weight};
            halves[ends[last]++] = {next, weight};
        }
    }

    starts_.assign(size() + 1, 0);
    edges_.reserve(halves.size() / 2);
    for (std::size_t point = 0; point < size(); ++point) {
        const std::uint32_t first = point == 0 ? 0 : ends[point - 1];
        const std::span<Edge> own = std::span(halves).subspan(first, ends[point] - first);
        std::ranges::sort(own, {}, &Edge::to);
        if (!own.empty() && own.back().to > point)
            bandwidth_ = std::max(bandwidth_, own.back().to - point);
        float weight = 0;
        for (std::size_t each = 0; each < own.size(); ++each) {
            weight += own[each].weight;
            if (each + 1 < own.size() && own[each + 1].to == own[each].to)
                continue;
            if (weight > 0)
                edges_.push_back({own[each].to, weight});
            weight = 0;
        }
        starts_[point + 1] = static_cast<std::uint32_t>(edges_.size());
    }
}

double Laplacian::totalWeight(std::size_t point) const {
    double sum = 0;
    for (std::uint32_t edge = starts_[point]; edge < starts_[point + 1]; ++edge)
        sum += edges_[edge].weight;
    return sum;
}

WaveSolver::WaveSolver(const Laplacian& laplacian, std::span<const float> mask, const Ripple& ripple, double interval)
    : laplacian_(&laplacian), steps_(stepsFor(laplacian, ripple.speed * interval)), step_(interval / steps_),
      speed_(ripple.speed), kept_(static_cast<float>((2 - ripple.damping * step_) / (2 + ripple.damping * step_))),
      firmness_(static_cast<float>(std::pow(2 * pi * ripple.firmness * step_, 2))), braking_((1 + kept_) / 2),
      pulls_(laplacian.size()), heights_(laplacian.size()), changes_(laplacian.size()) {
    for (std::size_t point = 0; point < laplacian.size(); ++point)
        if (const double weight = laplacian.totalWeight(point); mask[point] > 0 && weight > 0)
            pulls_[point] =
                static_cast<float>(std::min(std::pow(speed_ * step_, 2) / laplacian.area(point), mostPull / weight));
}

/// Time skewing (Wonnacott 2000): a strip's neighbours lie in the strips beside it, so each step can follow two strips
/// behind the one before, and all share one pass over the memory.
void WaveSolver::step(int count) {
    const std::size_t width = std::max<std::size_t>(laplacian_->bandwidth(), 256);
    const auto strips = static_cast<std::ptrdiff_t>(heights_.size() / width + 1);
    const auto startOf = [&](std::ptrdiff_t strip) {
        return std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(strip, 0)) * width, heights_.size());
    };
    for (std::ptrdiff_t front = 0; front < strips + std::ptrdiff_t{2} * count; ++front) {
        for (std::ptrdiff_t strip = front; strip > front - std::ptrdiff_t{2} * count; strip -= 2) {
            accelerate(startOf(strip), startOf(strip + 1));
            move(startOf(strip - 1), startOf(strip));
        }
    }
}

void WaveSolver::accelerate(std::size_t first, std::size_t end) {
    constexpr float faint = 1e-14f; // dropped before it becomes a slow subnormal number
    for (std::size_t point = first; point < end; ++point) {
        const float force = pulls_[point] * laplacian_->flux(heights_, point) - firmness_ * heights_[point];
        const float change = kept_ * changes_[point] + braking_ * force;
        changes_[point] = std::abs(change) > faint ? change : 0;
    }
}

void WaveSolver::move(std::size_t first, std::size_t end) {
    const auto count = static_cast<Eigen::Index>(end - first);
    Eigen::Map<Eigen::ArrayXf>(heights_.data() + first, count) +=
        Eigen::Map<const Eigen::ArrayXf>(changes_.data() + first, count);
}

double WaveSolver::energy() const {
    double sum = 0;
    for (std::size_t point = 0; point < heights_.size(); ++point) {
        if (pulls_[point] == 0)
            continue;
        // A change lies between two heights, so the potential takes one factor from each.
        const double before = heights_[point] - changes_[point];
        sum += (changes_[point] * changes_[point] + firmness_ * heights_[point] * before) / pulls_[point] -
               before * laplacian_->flux(heights_, point);
    }
    return speed_ * speed_ * sum / 2;
}

bool WaveSolver::isWithin(float metres) const {
    const auto small = [&](float value) { return std::abs(value) <= metres; };
    return std::ranges::all_of(heights_, small) && std::ranges::all_of(changes_, small);
}

} // namespace sinew
