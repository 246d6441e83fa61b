#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sinew {

/// A sound on one channel.
class Waveform {
public:
    static constexpr int samplesPerSecond = 44'100;

    Waveform() = default;
    explicit Waveform(std::vector<std::int16_t> samples);

    /// What there is of the sound between two of its own times, in seconds.
    std::span<const std::int16_t> between(double start, double end) const;
    /// The loudest between them, as a share of the loudest of all.
    double peak(double start, double end) const;

private:
    std::vector<std::int16_t> samples_;
    std::vector<int> peaks_; ///< Of each run of `blockSize` samples.
    int loudest_ = 1;
};

} // namespace sinew
