#pragma once

#include "core/io/gltf/source.h"

namespace sinew::gltf {

/// Reads each material and image once, on first use. A texture that cannot be had is left out with a warning.
class MaterialReader {
public:
    explicit MaterialReader(const Source& source) : source_(&source) {}

    Shared<Material> material(const Json& index);
    /// What KHR_materials_variants says of a primitive.
    std::vector<MaterialVariant> variants(const Json& primitive);
    std::optional<Shared<Image>> image(const Json& index);
    /// Names the materials that nothing asked for.
    void warnOfUnused() const;

private:
    void takeTextures(Json& object, const std::string& place, std::vector<Texture>& textures);
    std::optional<Texture> texture(Json info, std::string slot);

    Bytes imageBytes(const Json& image) const;

    const Source* source_;
    std::map<const Json*, Shared<Material>> materials_;
    std::map<const Json*, std::optional<Shared<Image>>> images_;
};

} // namespace sinew::gltf
