#include "core/mesh/displacements.h"

#include <algorithm>

namespace sinew {

Displacements::Displacements(const std::vector<Vec3f>& dense) {
    for (VertexIndex vertex = 0; vertex < dense.size(); ++vertex)
        append(vertex, dense[vertex]);
}

std::span<const Displacements::Entry> Displacements::within(VertexIndex first, std::size_t count) const {
    const std::span<const Entry> all = entries();
    const auto from = [&](std::size_t vertex) { return std::ranges::lower_bound(all, vertex, {}, &Entry::vertex); };
    return {from(first), from(first + count)};
}

Vec3f Displacements::operator[](std::size_t vertex) const {
    const auto found = std::ranges::lower_bound(*entries_, vertex, {}, &Entry::vertex);
    return found != entries_->end() && found->vertex == vertex ? found->value : Vec3f::Zero();
}

std::vector<Vec3f> Displacements::dense(std::size_t count) const {
    std::vector<Vec3f> values(count, Vec3f::Zero());
    for (const auto& [vertex, value] : entries())
        values[vertex] = value;
    return values;
}

void Displacements::addTo(std::span<Vec3f> values, float amount) const {
    for (const auto& [vertex, value] : entries())
        values[vertex] += amount * value;
}

void Displacements::append(VertexIndex vertex, const Vec3f& value) {
    if (value != Vec3f::Zero())
        entries_.edit().push_back({vertex, value});
}

Displacements Displacements::multiplied(const Mat3& matrix) const {
    return mapped([&](const Entry& entry) -> Vec3f { return (matrix * entry.value.cast<double>()).cast<float>(); });
}

} // namespace sinew
