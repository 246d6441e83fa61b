#include "core/skin/linear_blend.h"

namespace sinew {

Palette skinPalette(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> worlds) {
    Palette palette;
    palette.reserve(skin.joints->size());
    for (const SkinJoint& joint : *skin.joints)
        palette.emplace_back((worlds[hierarchy.indexOf(joint.node)].matrix() * joint.inverseBind).cast<float>());
    return palette;
}

LinearBlend::LinearBlend(const Palette& palette) : matrices_(palette.size()) {
    for (std::size_t slot = 0; slot < palette.size(); ++slot)
        Eigen::Map<Eigen::Matrix4f>(matrices_[slot].columns.data()) = palette[slot];
}

void LinearBlend::apply(const Weights& weights, std::size_t chunk, std::span<const Vec3f> positions,
                        std::span<const Vec3f> normals, Vertices& result) const {
    const Weights::Chunk& rows = *weights.chunks()[chunk];
    const std::size_t first = chunk * Weights::chunkVertices;
    blendVertices({rows.data(), weights.width(), matrices_.data(), rows.size() / weights.width(),
                   positions[first].data(), result.positions[first].data(),
                   normals.empty() ? nullptr : normals[first].data(),
                   normals.empty() ? nullptr : result.normals[first].data()});
}

} // namespace sinew
