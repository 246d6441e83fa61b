#include "app/session/waveform.h"

#include <algorithm>
#include <cmath>

namespace sinew {
namespace {

constexpr std::size_t blockSize = 64;

} // namespace

Waveform::Waveform(std::vector<std::int16_t> samples)
    : samples_(std::move(samples)), peaks_(samples_.size() / blockSize + 1) {
    for (std::size_t index = 0; index < samples_.size(); ++index)
        peaks_[index / blockSize] = std::max(peaks_[index / blockSize], std::abs(samples_[index]));
    loudest_ = std::max(1, std::ranges::max(peaks_));
}

std::span<const std::int16_t> Waveform::between(double start, double end) const {
    const auto placeOf = [this](double time) {
        return static_cast<std::size_t>(
            std::clamp(std::round(time * samplesPerSecond), 0.0, static_cast<double>(samples_.size())));
    };
    return std::span(samples_).subspan(placeOf(start), placeOf(std::max(start, end)) - placeOf(start));
}

double Waveform::peak(double start, double end) const {
    const std::span<const std::int16_t> part = between(start, end);
    if (part.empty())
        return 0;
    const std::size_t first = (part.data() - samples_.data()) / blockSize;
    return static_cast<double>(std::ranges::max(std::span(peaks_).subspan(first, (part.size() - 1) / blockSize + 1))) /
           loudest_;
}

} // namespace sinew
