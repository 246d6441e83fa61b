#include "core/mesh/morph.h"

namespace sinew {

void morph(const Mesh& mesh, std::span<const double> amounts, VertexIndex first, std::size_t count, Vertices& result) {
    const auto add = [&](const std::vector<Vec3f>& plain, Displacements MorphTarget::* changes,
                         std::vector<Vec3f>& sum) {
        std::copy_n(&plain[first], count, &sum[first]);
        for (std::size_t target = 0; target < amounts.size(); ++target)
            if (const auto amount = static_cast<float>(amounts[target]); amount != 0)
                for (const auto& [vertex, change] : (mesh.morphTargets[target].*changes).within(first, count))
                    sum[vertex] += amount * change;
    };
    add(mesh.positions, &MorphTarget::positions, result.positions);
    if (!mesh.normals.empty())
        add(mesh.normals, &MorphTarget::normals, result.normals);
}

} // namespace sinew
