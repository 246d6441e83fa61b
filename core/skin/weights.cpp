#include "core/skin/weights.h"

#include <algorithm>
#include <cmath>

namespace sinew {
namespace {

/// The most that rounding each weight to single precision takes their sum from 1.
constexpr double weightSumRounding = 1e-7;

} // namespace

void normalise(std::vector<Influence>& influences, int limit) {
    std::erase_if(influences, [](const Influence& each) { return !std::isfinite(each.weight) || each.weight <= 0; });
    std::ranges::sort(influences, {}, &Influence::slot);
    for (std::size_t i = influences.size(); i-- > 1;) {
        if (influences[i].slot == influences[i - 1].slot) {
            influences[i - 1].weight = std::min(influences[i - 1].weight + influences[i].weight, 1e30f);
            influences.erase(influences.begin() + i);
        }
    }
    std::ranges::sort(influences, [](const Influence& a, const Influence& b) {
        return a.weight != b.weight ? a.weight > b.weight : a.slot < b.slot;
    });
    influences.resize(std::min<std::size_t>(influences.size(), limit));

    double sum = 0;
    for (const Influence& each : influences)
        sum += each.weight;
    // A row that is right to within rounding is left alone, so that normalising twice changes nothing.
    if (std::abs(sum - 1) < weightSumRounding)
        return;
    for (Influence& each : influences)
        each.weight = static_cast<float>(each.weight / sum);
    std::erase_if(influences, [](const Influence& each) { return each.weight == 0; });
}

Weights::Weights(std::size_t vertexCount, int width) : vertexCount_(vertexCount), width_(width) {
    for (std::size_t first = 0; first < vertexCount; first += chunkVertices) {
        Chunk chunk(std::min(chunkVertices, vertexCount - first) * width);
        for (std::size_t i = 0; i < chunk.size(); i += width)
            chunk[i].weight = 1;
        chunks_.emplace_back(std::move(chunk));
    }
}

float Weights::weight(std::size_t vertex, JointSlot slot) const {
    const auto influences = row(vertex);
    const auto found = std::ranges::find(influences, slot, &Influence::slot);
    return found == influences.end() ? 0 : found->weight;
}

void Weights::setRow(std::size_t vertex, std::span<const Influence> influences) {
    const auto target =
        std::span(chunks_[vertex / chunkVertices].edit()).subspan(vertex % chunkVertices * width_, width_);
    std::fill(std::ranges::copy(influences, target.begin()).out, target.end(), Influence{});
}

Weights Weights::withWidth(int width) const {
    if (width == width_)
        return *this;
    Weights result(vertexCount_, width);
    std::vector<Influence> influences;
    for (std::size_t vertex = 0; vertex < vertexCount_; ++vertex) {
        influences.assign(row(vertex).begin(), row(vertex).end());
        normalise(influences, width);
        result.setRow(vertex, influences);
    }
    return result;
}

void roundWeights(std::span<Influence> row, float steps) {
    float left = steps;
    for (Influence& influence : row.subspan(1)) {
        const float taken = std::min(std::round(influence.weight * steps), left);
        left -= taken;
        influence.weight = taken / steps;
    }
    row.front().weight = left / steps;
}

} // namespace sinew
