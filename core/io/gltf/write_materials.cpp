#include "core/io/gltf/write_materials.h"

#include "core/io/image_types.h"
#include "core/io/resources.h"

namespace sinew::gltf {
namespace {

constexpr int nearestFilter = 9728;
constexpr int lastUvSet = 31;

Json objectIn(const Json& owner, std::string_view name) {
    const Json& member = memberOf(owner, name);
    return member.is_object() ? member : Json::object();
}

Json textureSampler(const Texture& texture, Json sampler) {
    const auto setWrap = [&](const char* name, Wrap wrap) {
        constexpr int clampToEdge = 33071;
        constexpr int mirroredRepeat = 33648;
        if (wrap != Wrap::Repeat)
            sampler[name] = wrap == Wrap::Clamp ? clampToEdge : mirroredRepeat;
    };
    setWrap("wrapS", texture.wrapU);
    setWrap("wrapT", texture.wrapV);
    if (texture.pixelated)
        sampler["magFilter"] = nearestFilter;
    else if (memberOf(sampler, "magFilter") == nearestFilter)
        sampler.erase("magFilter");
    return sampler;
}

/// The place that a JSON pointer names, made of objects all the way.
Json& placeOf(Json& root, Json::json_pointer pointer) {
    if (pointer.empty())
        return root;
    const std::string name = pointer.back();
    pointer.pop_back();
    Json& owner = placeOf(root, std::move(pointer));
    if (!owner.is_object())
        owner = Json::object();
    return owner[name];
}

/// Exporters do write factors beyond 0 to 1, which glTF forbids.
void clampFactors(Json& owner, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (const auto factor = owner.find(name); factor != owner.end())
            for (Json& number : *factor)
                if (number.is_number() && (number < 0 || number > 1))
                    number = std::clamp(number.get<double>(), 0.0, 1.0);
}

} // namespace

std::size_t MaterialWriter::material(const Material& material) {
    if (const auto known = materials_.find(&material); known != materials_.end())
        return known->second;
    Json entry = carriedMembers(material.carried);
    setName(entry, material.name);
    if (material.baseColour != Vec4::Ones())
        placeOf(entry, Json::json_pointer("/pbrMetallicRoughness/baseColorFactor")) =
            std::vector(material.baseColour.begin(), material.baseColour.end());
    if (material.alphaMode != AlphaMode::Opaque)
        entry["alphaMode"] = material.alphaMode == AlphaMode::Mask ? "MASK" : "BLEND";
    if (material.alphaMode == AlphaMode::Mask)
        entry["alphaCutoff"] = std::max(material.alphaCutoff, 0.0);
    if (material.doubleSided)
        entry["doubleSided"] = true;
    for (const Texture& texture : material.textures)
        addTexture(texture, entry);
    clampFactors(entry, {"emissiveFactor"});
    if (const auto pbr = entry.find("pbrMetallicRoughness"); pbr != entry.end())
        clampFactors(*pbr, {"baseColorFactor", "metallicFactor", "roughnessFactor"});
    return materials_[&material] = output_->addOnce("materials", std::move(entry));
}

std::size_t MaterialWriter::variant(const std::string& name) {
    Json& variants = output_->json["extensions"]["KHR_materials_variants"]["variants"];
    const Json entry{{"name", name}};
    if (std::ranges::find(variants, entry) == variants.end())
        variants.push_back(entry);
    return std::ranges::find(variants, entry) - variants.begin();
}

void MaterialWriter::addTexture(const Texture& texture, Json& material) {
    constexpr std::size_t longestSlot = 400;
    const auto type = imageTypeOf(texture.image->bytes);
    if (!type || !texture.slot.starts_with('/') || texture.slot.size() > longestSlot) {
        report_->warn(
            Message::tr("The texture “%1” was left out, since glTF cannot hold it.").arg(texture.image->name));
        return;
    }
    const Json kept = carriedMembers(texture.carried);
    Json entry = objectIn(kept, "texture");
    if (const Json& name = memberOf(entry, "name"); name.is_string())
        entry["name"] = withoutFolders(name.get<std::string>());
    if (Json sampler = textureSampler(texture, objectIn(kept, "sampler")); !sampler.empty())
        entry["sampler"] = output_->addOnce("samplers", std::move(sampler));
    const std::size_t source = image(texture.image, type->mimeType);
    if (const std::string extension(type->gltfExtension); extension.empty()) {
        entry["source"] = source;
    } else {
        entry["extensions"][extension]["source"] = source;
        output_->addOnce("extensionsRequired", extension);
    }

    Json info = objectIn(kept, "info");
    info["index"] = output_->addOnce("textures", std::move(entry));
    if (texture.uvSet > 0)
        info["texCoord"] = std::min(texture.uvSet, lastUvSet);
    placeOf(material, Json::json_pointer(texture.slot)) = std::move(info);
}

std::size_t MaterialWriter::image(const Shared<Image>& image, std::string_view mimeType) {
    if (const auto known = std::ranges::find(images_, image); known != images_.end())
        return known - images_.begin();
    images_.push_back(image);
    Json entry = carriedMembers(image->carried);
    setName(entry, withoutFolders(image->name));
    entry["mimeType"] = mimeType;
    entry["bufferView"] = output_->view(image->bytes, Use::Image);
    return output_->add("images", std::move(entry));
}

int uvSetsNeeded(const Material& material) {
    int needed = 0;
    for (const Texture& texture : material.textures)
        needed = std::max(needed, std::clamp(texture.uvSet, 0, lastUvSet) + 1);
    return needed;
}

} // namespace sinew::gltf
