#include "core/evaluate/deformation.h"

#include "core/math/transform.h"

#include <tbb/parallel_for.h>

namespace sinew {
namespace {

constexpr std::size_t chunkSize = Weights::chunkVertices;

std::size_t chunkCount(const Mesh& mesh) {
    return (mesh.positions.size() + chunkSize - 1) / chunkSize;
}

std::span<const double> amountsOf(NodeId node, const Frame& frame) {
    const auto found = frame.morphAmounts.find(node);
    return found == frame.morphAmounts.end() ? std::span<const double>() : found->second;
}

Palette paletteOf(NodeId node, const MeshInstance& instance, const Frame& frame) {
    return instance.skin ? skinPalette(*instance.skin, *frame.hierarchy, frame.worlds)
                         : Palette{frame.world(node).matrix().cast<float>()};
}

/// One mesh in one frame.
class Deformation {
public:
    Deformation(NodeId node, const MeshInstance& instance, const Frame& frame, const Palette& palette, Vertices& result)
        : instance_(&instance), result_(&result), amounts_(amountsOf(node, frame)), blend_(palette) {
        result.positions.resize(instance.mesh->positions.size());
        result.normals.resize(instance.mesh->normals.size());
        if (std::ranges::all_of(amounts_, [](double amount) { return amount == 0; }))
            amounts_ = {};
        if (const auto offsets = frame.rippleOffsets.find(node); offsets != frame.rippleOffsets.end())
            ripples_ = offsets->second;
        if (!instance.skin) {
            const Affine& world = frame.world(node);
            const Mat3 turn = invertible(world) ? Mat3(world.linear().inverse().transpose()) : Mat3::Identity();
            placement_ = world.cast<float>();
            normalPlacement_ = (turn / turn.norm()).cast<float>();
        }
    }

    void apply(std::size_t firstChunk, std::size_t endChunk) const {
        // Below this, waking another thread costs more than it saves.
        constexpr std::size_t chunksWorthAThread = 8192 / chunkSize;
        if (const tbb::blocked_range<std::size_t> all(firstChunk, endChunk, chunksWorthAThread); all.is_divisible())
            tbb::parallel_for(
                all, [this](const auto& some) { applyToRun(some.begin(), some.end()); }, tbb::simple_partitioner());
        else if (!all.empty())
            applyToRun(firstChunk, endChunk);
    }

private:
    /// A run is short enough to stay in the processor's cache from one step to the next.
    void applyToRun(std::size_t firstChunk, std::size_t endChunk) const {
        const Mesh& mesh = *instance_->mesh;
        const std::size_t first = firstChunk * chunkSize;
        const std::size_t end = std::min(endChunk * chunkSize, mesh.positions.size());
        const bool isChanged = !amounts_.empty() || !ripples_.empty();
        if (isChanged)
            morph(mesh, amounts_, static_cast<VertexIndex>(first), end - first, *result_);
        const std::span<const Vec3f> positions = isChanged ? result_->positions : mesh.positions;
        const std::span<const Vec3f> normals = isChanged ? result_->normals : mesh.normals;
        for (std::size_t vertex = first; !ripples_.empty() && vertex < end; ++vertex) {
            result_->positions[vertex] += Vec3f(&ripples_[6 * vertex]);
            if (!normals.empty())
                result_->normals[vertex] += Vec3f(&ripples_[6 * vertex + 3]);
        }
        if (instance_->skin) {
            for (std::size_t chunk = firstChunk; chunk < endChunk; ++chunk)
                blend_.apply(*instance_->skin->weights, chunk, positions, normals, *result_);
            return;
        }
        for (std::size_t vertex = first; vertex < end; ++vertex) {
            result_->positions[vertex] = placement_ * positions[vertex];
            if (!normals.empty())
                result_->normals[vertex] = normalPlacement_ * normals[vertex];
        }
    }

    const MeshInstance* instance_;
    Vertices* result_;
    std::span<const double> amounts_;
    std::span<const float> ripples_;
    LinearBlend blend_;
    Eigen::Affine3f placement_ = Eigen::Affine3f::Identity();
    Eigen::Matrix3f normalPlacement_ = Eigen::Matrix3f::Identity();
};

std::vector<JointSlot> slotsIn(const Weights::Chunk& chunk) {
    std::vector<JointSlot> slots;
    for (const Influence& influence : chunk)
        if (influence.weight > 0 && std::ranges::find(slots, influence.slot) == slots.end())
            slots.push_back(influence.slot);
    return slots;
}

} // namespace

void deform(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& result) {
    Deformation(node, instance, frame, paletteOf(node, instance, frame), result).apply(0, chunkCount(*instance.mesh));
}

void Redeformer::markWeighted(const Weights& weights, const Palette& palette, std::vector<bool>& stale) {
    std::vector<bool> moved(palette.size());
    for (std::size_t slot = 0; slot < palette.size(); ++slot)
        moved[slot] = slot >= palette_.size() || palette[slot] != palette_[slot];
    slotsOfChunks_.resize(weights.chunks().size());
    for (std::size_t chunk = 0; chunk < weights.chunks().size(); ++chunk) {
        const bool isPainted =
            chunk >= weights_->chunks().size() || !weights.chunks()[chunk].is(weights_->chunks()[chunk]);
        if (isPainted)
            slotsOfChunks_[chunk] = slotsIn(*weights.chunks()[chunk]);
        if (isPainted || std::ranges::any_of(slotsOfChunks_[chunk], [&](JointSlot slot) { return moved[slot]; }))
            stale[chunk] = true;
    }
}

void Redeformer::markMorphed(std::span<const double> amounts, std::vector<bool>& stale) const {
    for (std::size_t target = 0; target < amounts.size(); ++target) {
        const MorphTarget& shape = mesh_->morphTargets[target];
        for (std::size_t chunk = 0; amounts[target] != amounts_[target] && chunk < stale.size(); ++chunk) {
            const auto first = static_cast<VertexIndex>(chunk * chunkSize);
            stale[chunk] = stale[chunk] || !shape.positions.within(first, chunkSize).empty() ||
                           !shape.normals.within(first, chunkSize).empty();
        }
    }
}

std::size_t Redeformer::update(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& vertices) {
    Palette palette = paletteOf(node, instance, frame);
    const std::span<const double> amounts = amountsOf(node, frame);
    const bool ripples = frame.rippleOffsets.contains(node);
    const bool wasSkinned = weights_->vertexCount() > 0;
    const bool isAllNew = ripples || rippled_ || !instance.mesh.is(mesh_) || amounts.size() != amounts_.size() ||
                          (!instance.skin && (wasSkinned || palette != palette_));
    std::vector<bool> stale(chunkCount(*instance.mesh), isAllNew);
    if (instance.skin)
        markWeighted(*instance.skin->weights, palette, stale);
    if (!isAllNew)
        markMorphed(amounts, stale);

    const Deformation deformation(node, instance, frame, palette, vertices);
    for (auto first = std::ranges::find(stale, true); first != stale.end();) {
        const auto end = std::find(first, stale.end(), false);
        deformation.apply(first - stale.begin(), end - stale.begin());
        first = std::find(end, stale.end(), true);
    }
    mesh_ = instance.mesh;
    weights_ = instance.skin ? instance.skin->weights : Shared<Weights>();
    palette_ = std::move(palette);
    amounts_.assign(amounts.begin(), amounts.end());
    rippled_ = ripples;
    return std::ranges::count(stale, true);
}

} // namespace sinew
