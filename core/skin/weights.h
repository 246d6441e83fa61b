#pragma once

#include "core/base/shared.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sinew {

/// A place in a skin's list of joints.
using JointSlot = std::uint16_t;
inline constexpr std::size_t maxJointsInSkin = 65535;

struct Influence {
    JointSlot slot = 0;
    float weight = 0;

    bool operator==(const Influence&) const = default;
};

/// Merges repeated slots, keeps the `limit` heaviest positive weights, heaviest first, and makes them sum to 1.
/// Leaves the list empty where no weight is positive and finite.
void normalise(std::vector<Influence>& influences, int limit);

/// Makes a normalised row whole numbers of `1 / steps`. The heaviest makes up for the rounding of the others.
void roundWeights(std::span<Influence> row, float steps);

/// The influences of every vertex of a mesh. A row is heaviest first, sums to 1 and is padded with zeros.
/// Rows are kept in shared chunks, so that a brush stroke's undo step holds only what it touched.
class Weights {
public:
    static constexpr std::size_t chunkVertices = 256;
    using Chunk = std::vector<Influence>;

    Weights() = default;
    /// Every vertex starts wholly on slot 0.
    Weights(std::size_t vertexCount, int width);

    std::size_t vertexCount() const { return vertexCount_; }
    /// The most influences that a vertex can have.
    int width() const { return width_; }
    std::span<const Shared<Chunk>> chunks() const { return chunks_; }

    std::span<const Influence> row(std::size_t vertex) const {
        return std::span(*chunks_[vertex / chunkVertices]).subspan(vertex % chunkVertices * width_, width_);
    }
    float weight(std::size_t vertex, JointSlot slot) const;

    /// `influences` are already normalised, and at most `width()` of them.
    void setRow(std::size_t vertex, std::span<const Influence> influences);

    /// The same weights with another width; where it is smaller, the lightest go and the rest are normalised.
    Weights withWidth(int width) const;

    bool operator==(const Weights&) const = default;

private:
    std::size_t vertexCount_ = 0;
    int width_ = 0;
    std::vector<Shared<Chunk>> chunks_;
};

} // namespace sinew
