#include "core/mesh/morph.h"

namespace sinew {
namespace {

void addScaled(std::span<const Vec3f> differences, float amount, std::span<Vec3f> values) {
    for (std::size_t i = 0; i < differences.size(); ++i)
        values[i] += amount * differences[i];
}

} // namespace

void morph(const Mesh& mesh, std::span<const double> amounts, Vertices& result) {
    result.positions = mesh.positions;
    result.normals = mesh.normals;
    for (std::size_t target = 0; target < amounts.size(); ++target) {
        const auto amount = static_cast<float>(amounts[target]);
        if (amount == 0)
            continue;
        addScaled(mesh.morphTargets[target].positions, amount, result.positions);
        addScaled(mesh.morphTargets[target].normals, amount, result.normals);
    }
}

} // namespace sinew
