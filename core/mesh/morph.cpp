#include "core/mesh/morph.h"

namespace sinew {

void morph(const Mesh& mesh, std::span<const double> amounts, Vertices& result) {
    result.positions = mesh.positions;
    result.normals = mesh.normals;
    for (std::size_t target = 0; target < amounts.size(); ++target) {
        const auto amount = static_cast<float>(amounts[target]);
        if (amount == 0)
            continue;
        mesh.morphTargets[target].positions.addTo(result.positions, amount);
        mesh.morphTargets[target].normals.addTo(result.normals, amount);
    }
}

} // namespace sinew
