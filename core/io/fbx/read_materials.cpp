#include "core/io/fbx/read_materials.h"

#include "core/io/assimp/assimp.h"
#include "core/io/encoding.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/image_types.h"
#include "core/io/json.h"
#include "core/io/plain_materials.h"
#include "core/io/resources.h"

namespace sinew::fbx {
namespace {

/// By the last part of a property's name, which covers the shaders of Maya and 3ds Max too. Empty where glTF has no
/// place for the texture.
std::string_view slotOf(std::string_view property) {
    if (property.starts_with(own::textureSlot))
        return property.substr(own::textureSlot.size());
    const auto among = [name =
                            property.substr(property.rfind('|') + 1)](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, name) > 0;
    };
    if (among({"DiffuseColor", "DiffuseTexture", "baseColor", "base_color_map", "TEX_color_map"}))
        return baseColourSlot;
    if (among({"NormalMap", "NormalTexture", "normalCamera", "norm_map", "bump_map", "TEX_normal_map"}))
        return normalSlot;
    if (among(
            {"EmissiveColor", "EmissiveFactor", "emissionColor", "emit_color_map", "emission_map", "TEX_emissive_map"}))
        return emissiveSlot;
    return among({"ao_map", "TEX_ao_map"}) ? occlusionSlot : "";
}

std::string_view fileNameOf(const Object& object) {
    for (const char* name : {"RelativeFilename", "FileName", "Filename"})
        if (const std::string_view file = (*object.record)[name].text(); !file.empty())
            return file;
    return {};
}

std::string_view firstOf(const Object& source, std::initializer_list<std::string_view> properties) {
    const auto* found = std::ranges::find_if(properties, [&](std::string_view name) { return source.hasOwn(name); });
    return found == properties.end() ? *(found - 1) : *found;
}

Vec3 fractions(const Vec3& colour) {
    return colour.cwiseMax(0).cwiseMin(1);
}

double opacityOf(const Object& source) {
    const double clear = source.number("TransparencyFactor") * source.vector("TransparentColor").mean();
    const double opacity = source.hasOwn("Opacity") ? source.number("Opacity") : 1 - clear;
    // Exporters disagree on which way opacity runs, and nobody means a wholly invisible material.
    return opacity > 0 ? std::min(opacity, 1.0) : 1;
}

Json surfaceOf(const Object& source) {
    const double exponent = source.number(firstOf(source, {"Shininess", "ShininessExponent"}));
    double roughness = source.number(firstOf(source, {"Maya|roughness", "Maya|specularRoughness",
                                                      "3dsMax|Parameters|roughness", "3dsMax|main|roughness"}),
                                     roughnessOfExponent(exponent));
    if (source.number("3dsMax|main|useGlossiness") == 1)
        roughness = 1 - source.number(firstOf(source, {"3dsMax|main|glossiness", "3dsMax|main|roughness"}));
    const double metal = source.number(
        firstOf(source, {"Maya|metallic", "Maya|metalness", "3dsMax|Parameters|metalness", "3dsMax|main|metalness"}));
    return {{"metallicFactor", std::clamp(metal, 0.0, 1.0)}, {"roughnessFactor", std::clamp(roughness, 0.0, 1.0)}};
}

/// The members that Sinew's own export adds. Null where there are none, or damaged ones.
Json ownMembers(const Object& source) {
    try {
        const Json members = source.hasOwn(own::material) ? parseJson(source.text(own::material)) : Json();
        return members.is_object() ? members : Json();
    } catch (const Error&) {
        return {};
    }
}

void takeOwnMembers(const Json& members, Material& material) {
    const Json& mode = memberOf(members, "alphaMode");
    material.alphaMode = mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
    if (mode == "MASK")
        material.alphaMode = AlphaMode::Mask;
    if (const Json& cutoff = memberOf(members, "alphaCutoff"); cutoff.is_number())
        material.alphaCutoff = cutoff;
    material.doubleSided = memberOf(members, "doubleSided") == true;
    material.carried = carry(membersOf(members, {"pbrMetallicRoughness", "emissiveFactor", "extensions", "extras"}));
}

void takeShading(const Object& source, Material& material) {
    const auto textured = [&](std::string_view slot) {
        return std::ranges::count(material.textures, slot, &Texture::slot) > 0;
    };
    const std::string_view colourName =
        firstOf(source, {"Maya|base_color", "Maya|baseColor", "3dsMax|Parameters|base_color", "3dsMax|main|basecolor",
                         "DiffuseColor"});
    const Vec3 colour = source.vector(colourName, Vec3::Constant(0.8)) *
                        (colourName == "DiffuseColor" ? source.number("DiffuseFactor", 1) : 1);
    if (const Json members = ownMembers(source); !members.is_null()) {
        material.baseColour << fractions(colour), std::clamp(source.number("Opacity", 1), 0.0, 1.0);
        takeOwnMembers(members, material);
        return;
    }
    // In FBX a texture replaces the colour; in glTF it multiplies it.
    material.baseColour << (textured(baseColourSlot) ? Vec3::Ones() : fractions(colour)), opacityOf(source);
    if (material.baseColour.w() < 1)
        material.alphaMode = AlphaMode::Blend;
    Json kept{{"pbrMetallicRoughness", surfaceOf(source)}};
    const Vec3 glow = textured(emissiveSlot)
                          ? Vec3::Ones()
                          : fractions(source.vector("EmissiveColor") * source.number("EmissiveFactor", 1));
    if (!glow.isZero())
        kept["emissiveFactor"] = {glow.x(), glow.y(), glow.z()};
    material.carried = carry(kept);
}

Carried carriedOfTexture(const Object& texture) {
    Json kept = carriedMembers(
        carriedTiling({texture.vector("Translation").head<2>(), texture.vector("Scaling", Vec3::Ones()).head<2>()}));
    if (const Json own = carriedMembers(withExtras(texture)); !own.empty())
        kept["texture"] = own;
    return carry(kept);
}

/// The textures on each property. Those of a layered texture come from the bottom up.
std::vector<Link> texturesOf(const Object& material) {
    std::vector<Link> textures;
    for (const Link& link : material.sources) {
        if (link.object->kind() == "Texture")
            textures.push_back(link);
        else if (link.object->kind() == "LayeredTexture")
            for (const Object* layer : link.object->sourcesOf("Texture"))
                textures.push_back({layer, link.property});
    }
    return textures;
}

} // namespace

MaterialReader::MaterialReader(const Scene& scene, Reading& reading) : reading_(&reading) {
    for (const Object& video : scene.all("Video"))
        if (const std::string_view content = (*video.record)["Content"].text(); !content.empty())
            embedded_.emplace(fileNameOf(video), content);
}

Shared<Material> MaterialReader::material(const Object& source, std::span<const std::string_view> uvSets) {
    if (const auto known = materials_.find(&source); known != materials_.end())
        return known->second;
    Material material{.name = source.name};
    addTextures(source, uvSets, material);
    takeShading(source, material);
    material.carried = withExtras(source, material.carried);
    return materials_[&source] = std::move(material);
}

void MaterialReader::addTextures(const Object& source, std::span<const std::string_view> uvSets, Material& material) {
    std::map<std::string_view, std::string_view> filled;
    for (const auto& [texture, property] : texturesOf(source)) {
        const std::string_view slot = slotOf(property);
        const std::string_view file = fileNameOf(*texture);
        const auto [first, isNew] = filled.try_emplace(slot, file);
        if (slot.empty() || first->second != file) {
            reading_->report.warn(
                Message::tr("The %1 texture “%2” of “%3” was left out, since glTF has no place for it.")
                    .arg(legible(property), legible(file), material.name));
            continue;
        }
        const auto picture = isNew ? image(*texture) : std::nullopt;
        if (!picture)
            continue;
        if (!texture->vector("Rotation").isZero() || texture->number("UVSwap") != 0)
            reading_->report.warn(Message::tr("The rotation of the texture “%1” was ignored.").arg(legible(file)));
        const auto uvSet = std::ranges::find(uvSets, texture->text("UVSet"));
        material.textures.push_back({.slot = std::string(slot),
                                     .image = *picture,
                                     .uvSet = uvSet == uvSets.end() ? 0 : static_cast<int>(uvSet - uvSets.begin()),
                                     .wrapU = texture->number("WrapModeU") == 0 ? Wrap::Repeat : Wrap::Clamp,
                                     .wrapV = texture->number("WrapModeV") == 0 ? Wrap::Repeat : Wrap::Clamp,
                                     .carried = carriedOfTexture(*texture)});
    }
}

std::optional<Shared<Image>> MaterialReader::image(const Object& texture) {
    std::string_view reference = fileNameOf(texture);
    for (const Object* video : texture.sourcesOf("Video"))
        if (reference.empty() || embedded_.contains(fileNameOf(*video)))
            reference = fileNameOf(*video);
    const auto [known, isNew] = images_.try_emplace(reference);
    if (!isNew)
        return known->second;
    try {
        const auto inside = embedded_.find(reference);
        const ByteView content = inside == embedded_.end() ? ByteView() : bytesOf(inside->second);
        Bytes bytes = content.empty() ? readResource(findResource(reference, *reading_), *reading_)
                                      : Bytes(content.begin(), content.end());
        if (!imageTypeOf(bytes)) {
            bytes = assimp::asPng(bytes, assimp::usualHelper(bytes.size()), reading_->progress);
            reading_->allowance.takeBytes(bytes.size());
        }
        Image read = imageFromFile(reference, std::move(bytes));
        for (const Object* video : texture.sourcesOf("Video"))
            read.carried = withExtras(*video, read.carried);
        known->second = std::move(read);
    } catch (const Error& error) {
        reading_->progress.poll();
        reading_->report.warn(
            Message::tr("The texture “%1” was left out. %2").arg(legible(reference), error.message()));
    }
    return known->second;
}

} // namespace sinew::fbx
