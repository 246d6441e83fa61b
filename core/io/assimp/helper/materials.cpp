#include "core/io/assimp/helper/materials.h"

#include "core/io/assimp/helper/obj_text.h"
#include "core/io/assimp/helper/values.h"
#include "core/io/encoding.h"
#include "core/io/image_types.h"
#include "core/io/json.h"
#include "core/io/plain_materials.h"
#include "core/io/resources.h"

#include <stb_image.h>
#include <stb_image_write.h>

namespace sinew::assimp {
namespace {

/// Empty where glTF has no place for it.
std::string_view slotOf(aiTextureType type) {
    switch (type) {
    case aiTextureType_BASE_COLOR:
    case aiTextureType_DIFFUSE: return baseColourSlot;
    case aiTextureType_NORMAL_CAMERA:
    case aiTextureType_NORMALS: return normalSlot;
    case aiTextureType_EMISSION_COLOR:
    case aiTextureType_EMISSIVE: return emissiveSlot;
    case aiTextureType_AMBIENT_OCCLUSION:
    case aiTextureType_LIGHTMAP: return occlusionSlot;
    default: return {};
    }
}

Wrap wrapOf(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

double fraction(float value) {
    return std::isfinite(value) ? std::clamp(value, 0.0f, 1.0f) : 1;
}

Bytes pngOf(const std::uint8_t* pixels, int width, int height, int channels) {
    Bytes png;
    const auto collect = [](void* target, void* data, int size) {
        append(*static_cast<Bytes*>(target), ByteView(static_cast<const std::uint8_t*>(data), size));
    };
    stbi_write_png_to_func(collect, &png, width, height, channels, pixels, 0);
    return png;
}

Bytes fileOf(const aiTexture& embedded) {
    if (embedded.mHeight == 0) {
        const ByteView file(reinterpret_cast<const std::uint8_t*>(embedded.pcData), embedded.mWidth);
        return {file.begin(), file.end()};
    }
    Bytes pixels;
    for (const aiTexel& texel : std::span(embedded.pcData, std::size_t{embedded.mWidth} * embedded.mHeight))
        pixels.insert(pixels.end(), {texel.r, texel.g, texel.b, texel.a});
    return pngOf(pixels.data(), static_cast<int>(embedded.mWidth), static_cast<int>(embedded.mHeight), 4);
}

} // namespace

Bytes inGltfType(Bytes file) {
    if (imageTypeOf(file))
        return file;
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &width, &height, &channels, 0),
        stbi_image_free);
    return pixels ? pngOf(pixels.get(), width, height, channels) : Bytes();
}

std::optional<Shared<Material>> Materials::material(unsigned index) {
    if (index >= scene_->mNumMaterials)
        return std::nullopt;
    if (!materials_.contains(index))
        materials_[index] = convert(*scene_->mMaterials[index]);
    const Shared<Material>& result = materials_[index];
    return result->name == AI_DEFAULT_MATERIAL_NAME && result->textures.empty() ? std::nullopt : std::optional(result);
}

Material Materials::convert(const aiMaterial& source) {
    const auto number = [&](const char* key, unsigned type, unsigned index, float usual) {
        source.Get(key, type, index, usual);
        return usual;
    };
    Material result{.name = stringOf(source.GetName(), *reading_), .doubleSided = number(AI_MATKEY_TWOSIDED, 0) != 0};
    addTextures(source, result);
    const auto textured = [&](std::string_view slot) {
        return std::ranges::count(result.textures, slot, &Texture::slot) > 0;
    };

    // In these formats a texture replaces the colour; in glTF it multiplies it.
    aiColor3D colour(1, 1, 1);
    if (!textured(baseColourSlot) && source.Get(AI_MATKEY_BASE_COLOR, colour) != aiReturn_SUCCESS)
        source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    // Exporters disagree on which way opacity runs, and nobody means a wholly invisible material.
    const double opacity = fraction(number(AI_MATKEY_OPACITY, 1));
    result.baseColour = {fraction(colour.r), fraction(colour.g), fraction(colour.b), opacity > 0 ? opacity : 1};
    if (result.baseColour.w() < 1)
        result.alphaMode = AlphaMode::Blend;

    const auto roughness = static_cast<float>(roughnessOfExponent(number(AI_MATKEY_SHININESS, 0)));
    Json kept{{"pbrMetallicRoughness",
               {{"metallicFactor", fraction(number(AI_MATKEY_METALLIC_FACTOR, 0))},
                {"roughnessFactor", fraction(number(AI_MATKEY_ROUGHNESS_FACTOR, roughness))}}}};
    aiColor3D glow(textured(emissiveSlot) ? 1 : 0);
    if (glow.IsBlack())
        source.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
    if (!glow.IsBlack())
        kept["emissiveFactor"] = {fraction(glow.r), fraction(glow.g), fraction(glow.b)};
    result.carried = carry(kept);
    return result;
}

void Materials::addTextures(const aiMaterial& source, Material& material) {
    std::map<std::string_view, std::string> filled;
    for (const aiMaterialProperty* property : itemsOf(source.mProperties, source.mNumProperties)) {
        const auto type = static_cast<aiTextureType>(property->mSemantic);
        aiString path;
        unsigned uvSet = 0;
        std::array<aiTextureMapMode, 3> wraps{};
        if (property->mKey != aiString(_AI_MATKEY_TEXTURE_BASE) ||
            source.GetTexture(type, property->mIndex, &path, nullptr, &uvSet, nullptr, nullptr, wraps.data()) !=
                aiReturn_SUCCESS ||
            path.length == 0)
            continue;
        std::string reference = stringOf(path, *reading_);
        const Tiling tiling = takeTiling(reference);
        const std::string_view slot = slotOf(type);
        const auto [first, isNew] = filled.try_emplace(slot, reference);
        if (slot.empty() || first->second != reference)
            reading_->report.warn(
                Message::tr("The %1 texture “%2” of “%3” was left out, since glTF has no place for it.")
                    .arg(aiTextureTypeToString(type), legible(reference), material.name));
        else if (const auto picture = isNew ? image(reference) : std::nullopt)
            material.textures.push_back({.slot = std::string(slot),
                                         .image = *picture,
                                         .uvSet = uvSet < AI_MAX_NUMBER_OF_TEXTURECOORDS ? static_cast<int>(uvSet) : 0,
                                         .wrapU = wrapOf(wraps[0]),
                                         .wrapV = wrapOf(wraps[1]),
                                         .carried = carriedTiling(tiling)});
    }
}

std::optional<Shared<Image>> Materials::image(const std::string& reference) {
    const auto [known, isNew] = images_.try_emplace(reference);
    if (!isNew)
        return known->second;
    try {
        known->second = imageFromFile(reference, inGltfType(imageFile(reference)));
    } catch (const Error& error) {
        reading_->report.warn(
            Message::tr("The texture “%1” was left out. %2").arg(legible(reference), error.message()));
    }
    return known->second;
}

Bytes Materials::imageFile(const std::string& reference) {
    const aiTexture* embedded = scene_->GetEmbeddedTexture(reference.c_str());
    return embedded ? fileOf(*embedded) : readResource(findResource(reference, *reading_), *reading_);
}

} // namespace sinew::assimp
