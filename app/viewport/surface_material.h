#pragma once

#include "core/io/plain_materials.h"
#include "core/mesh/mesh.h"

#include <QVariant>

namespace sinew {

/// A part's material as surface.frag takes it.
class SurfaceMaterial {
public:
    /// In the order of the shader's texture coordinates.
    enum class Map { Colour, MetalRoughness, Normal, Occlusion, Glow };
    static constexpr std::array maps{Map::Colour, Map::MetalRoughness, Map::Normal, Map::Occlusion, Map::Glow};

    explicit SurfaceMaterial(const MeshPart& part);

    const Material& source() const { return *source_; }
    /// Null where the material has none.
    const Texture* texture(Map map) const;
    /// Whether it has any besides its colour's.
    bool hasMoreMaps() const;
    /// The uniforms other than samplers, by name.
    std::vector<std::pair<const char*, QVariant>> factors() const;

    static const char* samplerName(Map map);
    static bool isColour(Map map) { return map == Map::Colour || map == Map::Glow; }

private:
    Shared<Material> source_;
    PlainShading shading_;
};

/// Where each vertex of the mesh reads one map, with the texture's own transform applied.
std::vector<Eigen::Vector2f> coordinatesOf(const Mesh& mesh, SurfaceMaterial::Map map);

/// Each vertex's own colour, or white.
std::vector<Vec4f> vertexColoursOf(const Mesh& mesh);

} // namespace sinew
