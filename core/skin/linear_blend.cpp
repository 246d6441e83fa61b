#include "core/skin/linear_blend.h"

namespace sinew {

Palette skinPalette(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> worlds) {
    Palette palette;
    palette.reserve(skin.joints->size());
    for (const SkinJoint& joint : *skin.joints)
        palette.emplace_back((worlds[hierarchy.indexOf(joint.node)].matrix() * joint.inverseBind).cast<float>());
    return palette;
}

[[gnu::flatten]] void linearBlend(std::span<const Vec3f> positions, std::span<const Vec3f> normals,
                                  const Weights& weights, const Palette& palette, Vertices& result) {
    result.positions.resize(positions.size());
    result.normals.resize(positions.size());
    const int width = weights.width();
    std::size_t vertex = 0;
    for (const Shared<Weights::Chunk>& chunk : weights.chunks()) {
        const Influence* const end = chunk->data() + chunk->size();
        for (const Influence* row = chunk->data(); row != end; row += width, ++vertex) {
            Eigen::Matrix4f blend = row[0].weight * palette[row[0].slot];
            for (int i = 1; i < width && row[i].weight > 0; ++i)
                blend += row[i].weight * palette[row[i].slot];
            const Vec3f& p = positions[vertex];
            const Vec3f& n = normals[vertex];
            const Vec4f position = blend.col(0) * p.x() + blend.col(1) * p.y() + blend.col(2) * p.z() + blend.col(3);
            const Vec4f normal = blend.col(0) * n.x() + blend.col(1) * n.y() + blend.col(2) * n.z();
            result.positions[vertex] = position.head<3>();
            result.normals[vertex] = normal.head<3>();
        }
    }
}

} // namespace sinew
