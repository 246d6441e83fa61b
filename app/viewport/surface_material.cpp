#include "app/viewport/surface_material.h"

#include <QVector4D>

namespace sinew {
namespace {

Shared<Material> materialOf(const MeshPart& part) {
    if (part.material)
        return *part.material;
    return Material{.baseColour = part.attribute("COLOR_0") ? Vec4::Ones() : Vec4(0.42, 0.43, 0.45, 1),
                    .doubleSided = true,
                    .carried = {R"({"pbrMetallicRoughness":{"metallicFactor":0,"roughnessFactor":0.7}})"}};
}

template <class Vector>
void readAttribute(const MeshPart& part, const std::string& name, std::vector<Vector>& values) {
    const Attribute* attribute = part.attribute(name);
    for (std::size_t vertex = 0; attribute && vertex < part.vertexCount; ++vertex)
        std::copy_n(&attribute->values[vertex * attribute->width],
                    std::min<int>(attribute->width, Vector::SizeAtCompileTime),
                    values[part.firstVertex + vertex].data());
}

} // namespace

SurfaceMaterial::SurfaceMaterial(const MeshPart& part) : source_(materialOf(part)), shading_(plainShading(*source_)) {}

const Texture* SurfaceMaterial::texture(Map map) const {
    constexpr std::array slotNames{baseColourSlot, metalRoughnessSlot, normalSlot, occlusionSlot, emissiveSlot};
    return map == Map::Colour ? shading_.colourTexture
                              : textureIn(*source_, slotNames.at(static_cast<std::size_t>(map)));
}

bool SurfaceMaterial::hasMoreMaps() const {
    return std::ranges::any_of(maps, [this](Map map) { return map != Map::Colour && texture(map) != nullptr; });
}

const char* SurfaceMaterial::samplerName(Map map) {
    return std::array{"colourMap", "metalRoughnessMap", "normalMap", "occlusionMap", "glowMap"}.at(
        static_cast<std::size_t>(map));
}

std::vector<std::pair<const char*, QVariant>> SurfaceMaterial::factors() const {
    const auto strengthOf = [this](Map map) {
        return texture(map) ? static_cast<float>(useOf(*texture(map)).strength) : 0.0f;
    };
    const auto clamped = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
    const Vec4f colour = shading_.colour.cast<float>();
    const Vec3f glow = (shading_.glowStrength * shading_.glow).cast<float>();
    return {{"baseColour", QVector4D(colour[0], colour[1], colour[2], colour[3])},
            {"metalness", clamped(shading_.metalness)},
            {"roughness", clamped(shading_.roughness)},
            {"glow", QVector3D(glow[0], glow[1], glow[2])},
            {"normalStrength", strengthOf(Map::Normal)},
            {"occlusionStrength", strengthOf(Map::Occlusion)},
            {"alphaCutoff", source_->alphaMode == AlphaMode::Mask ? static_cast<float>(source_->alphaCutoff) : -1.0f},
            {"usesAlpha", source_->alphaMode == AlphaMode::Blend ? 1.0f : 0.0f},
            {"unlit", shading_.unlit ? 1.0f : 0.0f}};
}

std::vector<Eigen::Vector2f> coordinatesOf(const Mesh& mesh, SurfaceMaterial::Map map) {
    std::vector<Eigen::Vector2f> coordinates(mesh.positions.size(), Eigen::Vector2f::Zero());
    for (const MeshPart& part : mesh.parts) {
        const SurfaceMaterial material(part);
        const Texture* texture = material.texture(map);
        if (texture == nullptr)
            continue;
        const TextureUse use = useOf(*texture);
        const Eigen::Affine2f transform = use.uvTransform.cast<float>();
        readAttribute(part, "TEXCOORD_" + std::to_string(use.uvSet), coordinates);
        for (Eigen::Vector2f& place : std::span(coordinates).subspan(part.firstVertex, part.vertexCount))
            place = transform * place;
    }
    return coordinates;
}

std::vector<Vec4f> vertexColoursOf(const Mesh& mesh) {
    std::vector<Vec4f> colours(mesh.positions.size(), Vec4f::Ones());
    for (const MeshPart& part : mesh.parts)
        readAttribute(part, "COLOR_0", colours);
    return colours;
}

} // namespace sinew
