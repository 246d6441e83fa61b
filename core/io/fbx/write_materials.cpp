#include "core/io/fbx/write_materials.h"

#include "core/io/fbx/conventions.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/image_types.h"
#include "core/io/json.h"
#include "core/io/plain_materials.h"
#include "core/io/resources.h"

namespace sinew::fbx {
namespace {

void addShading(const Material& material, const PlainShading& shading, Entry& properties) {
    const double opacity = shading.colour.w();
    const double exponent = exponentOfRoughness(std::clamp(shading.roughness, 0.2, 1.0));
    properties.property("DiffuseColor", "Color", "A", Vec3(shading.colour.head<3>()));
    properties.property("DiffuseFactor", "Number", "A", 1.0);
    properties.property("EmissiveColor", "Color", "A", shading.glow);
    properties.property("EmissiveFactor", "Number", "A", 1.0);
    properties.property("AmbientColor", "Color", "A", Vec3(0, 0, 0));
    properties.property("SpecularColor", "Color", "A", shading.specular);
    properties.property("ShininessExponent", "Number", "A", exponent);
    properties.property("Shininess", "double", "", exponent);
    properties.property("ReflectionFactor", "Number", "A", shading.metalness);
    properties.property("TransparentColor", "Color", "A", Vec3(1, 1, 1));
    properties.property("TransparencyFactor", "Number", "A", 1 - opacity);
    properties.property("Opacity", "double", "", opacity);

    constexpr std::array modes{"OPAQUE", "MASK", "BLEND"};
    Json members = carriedMembers(material.carried);
    members.erase("extras");
    members["alphaMode"] = modes.at(static_cast<std::size_t>(material.alphaMode));
    members["alphaCutoff"] = material.alphaCutoff;
    members["doubleSided"] = material.doubleSided;
    properties.property(own::material, "KString", "U", jsonText(members));
    writeExtras(material.carried, properties);
}

/// Engines unpack embedded images to files of these names.
std::string safeStem(std::string_view name) {
    std::string stem = asFileName(name.empty() ? "image" : name);
    std::ranges::replace(stem, '.', '_');
    return stem;
}

} // namespace

std::string uvSetName(int set) {
    return "map" + std::to_string(std::int64_t{set} + 1);
}

ObjectId MaterialWriter::material(const Material* material) {
    if (const auto known = materials_.find(material); known != materials_.end())
        return known->second;
    static const Material plain{.name = "default", .carried = {R"({"pbrMetallicRoughness":{"metallicFactor":0}})"}};
    const Material& source = material ? *material : plain;
    const auto [id, entry] = output_->add(
        "Material", source.name.empty() ? "material_" + std::to_string(materials_.size() + 1) : source.name, "Material",
        "");
    entry->add("Version", 102);
    entry->add("ShadingModel", "phong");
    entry->add("MultiLayer", 0);
    Entry& properties = entry->add("Properties70");
    const PlainShading shading = plainShading(source);
    addShading(source, shading, properties);
    for (const Texture& texture : source.textures)
        addTexture(texture, &texture == shading.colourTexture, id, properties);
    return materials_[material] = id;
}

void MaterialWriter::addTexture(const Texture& texture, bool isColour, ObjectId material, Entry& properties) {
    const auto type = imageTypeOf(texture.image->bytes);
    if (!type) {
        report_->warn(
            Message::tr("The texture “%1” was left out, since it is not a whole image.").arg(texture.image->name));
        return;
    }
    if (!type->gltfExtension.empty())
        report_->warn(Message::tr("The texture “%1” is %2, which Unity and Unreal do not read from FBX.")
                          .arg(texture.image->name, type->mimeType));
    if (texture.wrapU == Wrap::Mirror || texture.wrapV == Wrap::Mirror)
        report_->warn(Message::tr("FBX cannot mirror the texture “%1”, so it repeats.").arg(texture.image->name));

    const Video& source = video(*texture.image, type->fileExtension);
    const auto [id, entry] = output_->add("Texture", source.name, "Texture", "");
    entry->add("Type", "TextureVideoClip");
    entry->add("Version", 202);
    entry->add("TextureName", source.name + std::string(classSeparator) + "Texture");
    Entry& own = entry->add("Properties70");
    own.property("UVSet", "KString", "", uvSetName(texture.uvSet));
    own.property("UseMaterial", "bool", "", 1);
    own.property("WrapModeU", "enum", "", texture.wrapU == Wrap::Clamp ? 1 : 0);
    own.property("WrapModeV", "enum", "", texture.wrapV == Wrap::Clamp ? 1 : 0);
    if (const Tiling tiling = tilingOf(texture, *report_); !tiling.isPlain()) {
        own.property("Translation", "Vector", "A", Vec3(tiling.shift.x(), tiling.shift.y(), 0));
        own.property("Scaling", "Vector", "A", Vec3(tiling.scale.x(), tiling.scale.y(), 1));
    }
    writeExtras(carry(membersOf(memberOf(carriedMembers(texture.carried), "texture"), {"extras"})), own);
    entry->add("Media", source.name + std::string(classSeparator) + "Video");
    entry->add("FileName", source.file);
    entry->add("RelativeFilename", source.file);
    output_->connect(source.id, id);

    if (isColour)
        output_->connect(id, material, "DiffuseColor");
    if (texture.slot == normalSlot || texture.slot == emissiveSlot) {
        output_->connect(id, material, texture.slot == normalSlot ? "NormalMap" : "EmissiveColor");
    } else if (!isColour || texture.slot != baseColourSlot) {
        const std::string property = std::string(own::textureSlot) + texture.slot;
        properties.property(property, "Color", "AU", Vec3(1, 1, 1));
        output_->connect(id, material, property);
    }
}

const MaterialWriter::Video& MaterialWriter::video(const Image& image, std::string_view extension) {
    const auto [known, isNew] = videos_.try_emplace(&image);
    if (!isNew)
        return known->second;
    const std::string stem = stems_.take(safeStem(withoutFolders(image.name)));
    const std::string file = stem + "." + std::string(extension);

    const auto [id, entry] = output_->add("Video", stem, "Video", "Clip");
    entry->add("Type", "Clip");
    Entry& properties = entry->add("Properties70");
    properties.add("P", "Path", "KString", "XRefUrl", "", file);
    writeExtras(image.carried, properties);
    entry->add("UseMipMap", 0);
    entry->add("Filename", file);
    entry->add("RelativeFilename", file);
    entry->add("Content", Raw{image.bytes});
    return known->second = {id, stem, file};
}

} // namespace sinew::fbx
