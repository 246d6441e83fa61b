#include "core/skin/weight_field.h"

#include "core/mesh/ball_search.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

constexpr int noSlot = -1;
constexpr int unlimited = std::numeric_limits<int>::max();

float sumOf(std::span<const Influence> row) {
    return std::transform_reduce(row.begin(), row.end(), 0.0f, std::plus(),
                                 [](const Influence& each) { return each.weight; });
}

} // namespace

SkinSurface::SkinSurface(Welding surface)
    : welding(std::move(surface)), vertices(welding.verticesOfPoints()), neighbours(welding.neighbours()),
      spatial(spatialOrder(welding.points)) {}

float weightIn(std::span<const Influence> row, JointSlot joint) {
    const auto found = std::ranges::find(row, joint, &Influence::slot);
    return found == row.end() ? 0 : found->weight;
}

void mixInto(Row& row, std::span<const Influence> influences, float share) {
    for (const Influence& influence : influences) {
        if (const auto found = std::ranges::find(row, influence.slot, &Influence::slot); found != row.end())
            found->weight += share * influence.weight;
        else
            row.push_back({influence.slot, share * influence.weight});
    }
}

Row mixed(std::span<const Influence> first, std::span<const Influence> second, float share) {
    Row row;
    mixInto(row, first, 1 - share);
    mixInto(row, second, share);
    return row;
}

WeightField::WeightField(const SkinSurface& surface, std::vector<MeshWeights> meshes, std::vector<bool> locked,
                         std::vector<bool> mask)
    : surface_(&surface), meshes_(std::move(meshes)), locked_(std::move(locked)), mask_(std::move(mask)) {
    std::size_t first = 0;
    for (const MeshWeights& mesh : meshes_) {
        firstVertices_.push_back(std::exchange(first, first + mesh.weights.vertexCount()));
        std::vector<int>& slotOf = slotOfJoint_.emplace_back(locked_.size(), noSlot);
        for (int slot = 0; slot < std::ssize(mesh.joints); ++slot)
            slotOf[mesh.joints[slot]] = slot;
    }
}

std::pair<std::size_t, std::size_t> WeightField::locate(VertexIndex vertex) const {
    const std::size_t mesh = std::ranges::upper_bound(firstVertices_, vertex) - firstVertices_.begin() - 1;
    return {mesh, vertex - firstVertices_[mesh]};
}

int WeightField::limitAt(PointIndex point) const {
    int limit = unlimited;
    for (const VertexIndex vertex : surface_->vertices[point])
        limit = std::min(limit, meshes_[locate(vertex).first].weights.width());
    return limit;
}

Row WeightField::rowOfVertex(VertexIndex vertex) const {
    const auto [mesh, local] = locate(vertex);
    Row found;
    found.reserve(meshes_[mesh].weights.width() + 1);
    for (const Influence& influence : meshes_[mesh].weights.row(local))
        if (influence.weight > 0)
            found.push_back({meshes_[mesh].joints[influence.slot], influence.weight});
    return found;
}

Row WeightField::takeLocked(Row& row) const {
    Row taken;
    std::erase_if(row, [&](const Influence& each) {
        if (locked_[each.slot])
            taken.push_back(each);
        return locked_[each.slot];
    });
    return taken;
}

void WeightField::set(PointIndex point, Row wanted) {
    if (!editable(point))
        return;
    Row old = row(point);
    Row result = takeLocked(old);
    takeLocked(wanted);
    const int limit = limitAt(point);
    normalise(wanted, std::max(0, limit - static_cast<int>(result.size())));
    if (wanted.empty() || old.empty())
        return;
    mixInto(result, wanted, result.empty() ? 1 : sumOf(old));
    normalise(result, limit);
    for (const VertexIndex vertex : surface_->vertices[point])
        write(vertex, result);
}

void WeightField::write(VertexIndex vertex, Row row) {
    const auto [index, local] = locate(vertex);
    MeshWeights& mesh = meshes_[index];
    for (Influence& influence : row) {
        int& slot = slotOfJoint_[index][influence.slot];
        if (slot == noSlot) {
            slot = static_cast<int>(mesh.joints.size());
            mesh.joints.push_back(influence.slot);
        }
        influence.slot = static_cast<JointSlot>(slot);
    }
    row.resize(mesh.weights.width());
    if (!std::ranges::equal(row, mesh.weights.row(local))) // a chunk that does not change stays shared with history
        mesh.weights.setRow(local, row);
}

Row WeightField::withWeight(PointIndex point, Row from, JointSlot joint, float weight, JointSlot heir) const {
    if (locked_[joint])
        return from;
    Row result = takeLocked(from);
    const float free = sumOf(from);
    weight = std::clamp(weight, 0.0f, free);
    std::erase_if(from, [&](const Influence& each) { return each.slot == joint; });
    if (from.empty())
        from.push_back({locked_[heir] ? joint : heir, 1});
    // The joint keeps its place in a full row; the lightest of the others makes room.
    normalise(from, std::max(1, limitAt(point) - static_cast<int>(result.size()) - (weight > 0 ? 1 : 0)));
    mixInto(result, from, free - weight);
    mixInto(result, std::array{Influence{joint, weight}}, 1);
    return result;
}

Row WeightField::smoothed(PointIndex point, float amount) const {
    // Half at most comes from the neighbours; more would swap weights back and forth instead of evening them.
    const auto neighbours = surface_->neighbours[point];
    Row result;
    mixInto(result, row(point), 1 - amount / 2);
    for (const PointIndex neighbour : neighbours)
        mixInto(result, row(neighbour), amount / 2 / neighbours.size());
    return result;
}

} // namespace sinew
