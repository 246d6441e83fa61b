#include "core/io/gltf/meshopt_decoding.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::gltf {
namespace {

constexpr std::size_t deltaGroup = 16;
constexpr std::size_t largestDeltaBlock = 256;

/// The deltas of one byte of each element in a block.
using DeltaLane = std::array<std::uint8_t, largestDeltaBlock>;

class DeltaReader {
public:
    explicit DeltaReader(ByteView stream) : stream_(stream) {}

    bool isAtEnd() const { return at_ == stream_.size(); }
    /// Beyond the end there are zeros, and `isAtEnd` never holds.
    std::uint8_t byteAt(std::size_t place) const { return place < stream_.size() ? stream_[place] : 0; }
    std::size_t skip(std::size_t count) { return std::exchange(at_, at_ + count); }

    void readLane(unsigned control, std::size_t count, DeltaLane& lane) {
        constexpr unsigned allZero = 2;
        constexpr unsigned literal = 3;
        constexpr std::array<unsigned, 5> widths{0, 1, 2, 4, 8};
        lane.fill(0);
        if (control == literal)
            std::generate_n(lane.begin(), count, [this] { return byteAt(at_++); });
        if (control == literal || control == allZero)
            return;
        const std::size_t groups = (count + deltaGroup - 1) / deltaGroup;
        const std::size_t header = skip((groups + 3) / 4);
        for (std::size_t group = 0; group < groups; ++group)
            readGroup(widths.at(control + pairAt(header, group)),
                      std::span(lane).subspan(group * deltaGroup, deltaGroup));
    }

    /// Of those that are packed four to a byte from `start` on.
    unsigned pairAt(std::size_t start, std::size_t number) const {
        return byteAt(start + number / 4) >> (2 * (number % 4)) & 3U;
    }

private:
    /// A delta whose bits are all set stands for a whole byte, which follows the group.
    void readGroup(unsigned bits, std::span<std::uint8_t> deltas) {
        const std::size_t start = skip(deltaGroup * bits / 8);
        const unsigned sentinel = (1U << bits) - 1;
        for (std::size_t place = 0; bits > 0 && place < deltaGroup; ++place) {
            const std::size_t bit = place * bits % 8;
            const unsigned delta = byteAt(start + place * bits / 8) >> (bits == 1 ? bit : 8 - bits - bit) & sentinel;
            deltas[place] = bits < 8 && delta == sentinel ? byteAt(at_++) : delta;
        }
    }

    ByteView stream_;
    std::size_t at_ = 0;
};

/// The next four bytes of a channel: by zigzag differences of bytes or of shorts, or by a rotated exclusive or.
std::uint32_t afterDelta(std::uint32_t last, std::uint32_t delta, std::uint8_t mode) {
    if ((mode & 0xfU) == 2)
        return last ^ std::rotr(delta, mode >> 4U);
    const unsigned bits = mode == 0 ? 8 : 16;
    const std::uint32_t mask = (1U << bits) - 1;
    std::uint32_t next = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        const std::uint32_t zigzag = delta >> shift & mask;
        next |= (((last >> shift) + ((zigzag & 1U) != 0 ? ~(zigzag >> 1U) : zigzag >> 1U)) & mask) << shift;
    }
    return next;
}

template <class Number>
void decodeColours(std::span<std::uint8_t> values) {
    for (std::size_t at = 0; at < values.size(); at += 4 * sizeof(Number)) {
        auto colour = numberAt<std::array<Number, 4>>(values, at);
        // The highest bit of alpha tells how many the colour has.
        const int most = (1 << std::max<int>(std::bit_width(colour[3]), 1)) - 1;
        const int luma = colour[0];
        const auto chroma = [&](std::size_t place) {
            constexpr int range = 1 << 8 * sizeof(Number);
            return colour[place] - (colour[place] >= range / 2 ? range : 0);
        };
        const int alpha = colour[3] & most >> 1;
        const std::array channels{luma + chroma(1) - chroma(2), luma + chroma(2), luma - chroma(1) - chroma(2),
                                  alpha << 1 | (alpha & 1)};
        std::ranges::transform(channels, colour.begin(), [&](double channel) {
            return static_cast<Number>(std::lround(channel * std::numeric_limits<Number>::max() / most));
        });
        std::memcpy(&values[at], colour.data(), sizeof colour);
    }
}

} // namespace

bool decodeAttributesVersion1(ByteView from, std::span<std::uint8_t> to, std::size_t stride) {
    constexpr std::size_t leastTail = 24;
    const std::size_t channels = stride / 4;
    const std::size_t tail = std::max(stride + channels, leastTail);
    if (from.size() <= tail)
        return false;
    const ByteView modes = from.last(channels);
    if (std::ranges::any_of(modes, [](std::uint8_t mode) { return mode > 1 && (mode & 0xfU) != 2; }))
        return false;
    std::vector<std::uint32_t> last(channels);
    std::memcpy(last.data(), from.last(stride + channels).data(), stride);
    DeltaReader reader(from.subspan(1, from.size() - 1 - tail));
    const std::size_t block = std::min(8192 / stride / deltaGroup * deltaGroup, largestDeltaBlock);
    std::array<DeltaLane, 4> lanes{};
    for (std::size_t first = 0, total = to.size() / stride; first < total; first += block) {
        const std::size_t count = std::min(block, total - first);
        const std::size_t controls = reader.skip(channels);
        for (std::size_t channel = 0; channel < channels; ++channel) {
            for (std::size_t byte = 0; byte < 4; ++byte)
                reader.readLane(reader.pairAt(controls + channel, byte), count, lanes.at(byte));
            for (std::size_t element = 0; element < count; ++element) {
                const std::array delta{lanes[0][element], lanes[1][element], lanes[2][element], lanes[3][element]};
                last[channel] = afterDelta(last[channel], std::bit_cast<std::uint32_t>(delta), modes[channel]);
                std::memcpy(&to[(first + element) * stride + 4 * channel], &last[channel], 4);
            }
        }
    }
    return reader.isAtEnd();
}

void decodeColourFilter(std::span<std::uint8_t> values, std::size_t stride) {
    (stride == 4 ? decodeColours<std::uint8_t> : decodeColours<std::uint16_t>)(values);
}

} // namespace sinew::gltf
