#include "core/io/plain_materials.h"

#include "core/base/error.h"
#include "core/io/image_types.h"
#include "core/io/json.h"
#include "core/io/resources.h"

namespace sinew {

namespace {

double numberIn(const Json& value, double usual) {
    return value.is_number() ? value.get<double>() : usual;
}

template <class Vector>
Vector vectorIn(const Json& list, Vector usual) {
    for (Eigen::Index i = 0; list.is_array() && i < std::min<Eigen::Index>(std::ssize(list), usual.size()); ++i)
        usual[i] = numberIn(list[i], 0);
    return usual;
}

} // namespace

const Texture* textureIn(const Material& material, std::string_view slot) {
    const auto found = std::ranges::find(material.textures, slot, &Texture::slot);
    return found == material.textures.end() ? nullptr : &*found;
}

double roughnessOfExponent(double exponent) {
    return std::pow(2 / (std::max(exponent, 0.0) + 2), 0.25);
}

double exponentOfRoughness(double roughness) {
    return 2 / std::pow(roughness, 4) - 2;
}

PlainShading plainShading(const Material& material) {
    const Json members = carriedMembers(material.carried);
    const Json& metal = memberOf(members, "pbrMetallicRoughness");
    const Json& extensions = memberOf(members, "extensions");
    PlainShading shading{.colour = material.baseColour,
                         .colourTexture = textureIn(material, baseColourSlot),
                         .specular = Vec3::Constant(0.2),
                         .glow = vectorIn<Vec3>(memberOf(members, "emissiveFactor"), Vec3::Zero()),
                         .roughness = numberIn(memberOf(metal, "roughnessFactor"), 1),
                         .metalness = numberIn(memberOf(metal, "metallicFactor"), 1),
                         .glowStrength = numberIn(
                             memberOf(memberOf(extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), 1),
                         .unlit = memberOf(extensions, "KHR_materials_unlit").is_object()};
    if (const Json& gloss = memberOf(extensions, "KHR_materials_pbrSpecularGlossiness"); gloss.is_object()) {
        shading.colour = vectorIn<Vec4>(memberOf(gloss, "diffuseFactor"), Vec4::Ones());
        if (const Texture* diffuse =
                textureIn(material, "/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture"))
            shading.colourTexture = diffuse;
        shading.specular = vectorIn<Vec3>(memberOf(gloss, "specularFactor"), Vec3::Ones());
        shading.roughness = 1 - numberIn(memberOf(gloss, "glossinessFactor"), 1);
        shading.metalness = 0;
    }
    if (material.alphaMode == AlphaMode::Opaque)
        shading.colour.w() = 1;
    return shading;
}

TextureUse useOf(const Texture& texture) {
    const Json kept = carriedMembers(texture.carried);
    const Json& info = memberOf(kept, "info");
    const Json& placed = memberOf(memberOf(info, "extensions"), "KHR_texture_transform");
    return {static_cast<int>(std::clamp(numberIn(memberOf(placed, "texCoord"), texture.uvSet), 0.0, 255.0)),
            Eigen::Translation2d(vectorIn(memberOf(placed, "offset"), Eigen::Vector2d(0, 0))) *
                Eigen::Rotation2Dd(-numberIn(memberOf(placed, "rotation"), 0)) *
                Eigen::Scaling(vectorIn(memberOf(placed, "scale"), Eigen::Vector2d(1, 1))),
            numberIn(memberOf(info, "scale"), numberIn(memberOf(info, "strength"), 1))};
}

Tiling tilingOf(const Texture& texture, Report& report) {
    const Json kept = carriedMembers(texture.carried);
    const Json& placed = memberOf(memberOf(memberOf(kept, "info"), "extensions"), "KHR_texture_transform");
    if (numberIn(memberOf(placed, "rotation"), 0) != 0)
        report.warn(Message::tr("The rotation of the texture “%1” was ignored.").arg(texture.image->name));
    Tiling tiling;
    tiling = {vectorIn(memberOf(placed, "offset"), tiling.shift), vectorIn(memberOf(placed, "scale"), tiling.scale)};
    tiling.shift.y() = 1 - tiling.scale.y() - tiling.shift.y();
    return tiling;
}

Carried carriedTiling(const Tiling& tiling) {
    if (tiling.isPlain())
        return {};
    const auto& [shift, scale] = tiling;
    Json kept;
    kept["info"]["extensions"]["KHR_texture_transform"] = {{"offset", {shift.x(), 1 - scale.y() - shift.y()}},
                                                           {"scale", {scale.x(), scale.y()}}};
    return carry(kept);
}

Image imageFromFile(std::string_view reference, Bytes file) {
    const auto type = imageTypeOf(file);
    if (!type)
        throw Error(Message::tr("It is not a whole PNG, JPEG, TGA, BMP, GIF or PSD image."));
    return {std::filesystem::path(withoutFolders(reference)).stem().string(), std::string(type->mimeType),
            std::move(file)};
}

} // namespace sinew
