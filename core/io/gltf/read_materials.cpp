#include "core/io/gltf/read_materials.h"

#include "core/io/encoding.h"
#include "core/io/image_types.h"
#include "core/io/resources.h"

namespace sinew::gltf {
namespace {

Wrap wrapOf(const Json& mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

AlphaMode alphaModeOf(const Json& mode) {
    if (mode == "MASK")
        return AlphaMode::Mask;
    return mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque;
}

Vec4 takeBaseColour(Json& material) {
    Vec4 colour = Vec4::Ones();
    const auto pbr = material.find("pbrMetallicRoughness");
    if (pbr == material.end() || !pbr->contains("baseColorFactor"))
        return colour;
    const Json& factor = (*pbr)["baseColorFactor"];
    if (!factor.is_array() || factor.size() != 4 || !std::ranges::all_of(factor, &Json::is_number))
        throw Error(Message::tr("The material “%1” has a damaged base colour.").arg(stringOf(material, "name")));
    std::ranges::transform(factor, colour.begin(), [](const Json& part) { return part.get<double>(); });
    pbr->erase("baseColorFactor");
    return colour;
}

/// Whether a member of a material has the type that its name calls for, in the core and in extensions alike.
bool wellTyped(std::string_view owner, std::string_view name, const Json& value) {
    if (owner == "extensions" || name == "extensions" || name == "pbrMetallicRoughness")
        return value.is_object();
    if (name.ends_with("Texture"))
        return memberOf(value, "index").is_number_integer();
    if (name.ends_with("Factor") || name == "scale" || name == "strength")
        return !value.empty() && !value.is_object() && std::ranges::all_of(value, &Json::is_number);
    return true;
}

/// The export would inherit them as errors.
void dropIllTyped(Json& object, std::string_view owner, const std::string& material, Report& report) {
    for (auto member = object.begin(); member != object.end();) {
        if (!wellTyped(owner, member.key(), *member)) {
            report.warn(
                Message::tr("The material “%1” has a damaged “%2”, which was dropped.").arg(material, member.key()));
            member = object.erase(member);
            continue;
        }
        if (member->is_object() && member.key() != "extras")
            dropIllTyped(*member, member.key(), material, report);
        ++member;
    }
}

} // namespace

Shared<Material> MaterialReader::material(const Json& index) {
    const Json& entry = entryOf(source_->json, "materials", index);
    if (const auto known = materials_.find(&entry); known != materials_.end())
        return known->second;
    if (!entry.is_object())
        throw Error(Message::tr("materials[%1] is not an object.").arg(jsonText(index)));
    Json rest = entry;
    dropIllTyped(rest, "", stringOf(entry, "name"), source_->reading.report);
    Material result{.name = stringOf(entry, "name"),
                    .baseColour = takeBaseColour(rest),
                    .alphaMode = alphaModeOf(memberOf(entry, "alphaMode")),
                    .doubleSided = memberOf(entry, "doubleSided") == true};
    if (const Json& cutoff = memberOf(entry, "alphaCutoff"); cutoff.is_number())
        result.alphaCutoff = cutoff;
    for (const char* name : {"name", "alphaMode", "alphaCutoff", "doubleSided"})
        rest.erase(name);
    takeTextures(rest, "", result.textures);
    if (memberOf(rest, "pbrMetallicRoughness").empty())
        rest.erase("pbrMetallicRoughness");
    result.carried = carry(rest);
    return materials_[&entry] = std::move(result);
}

std::vector<MaterialVariant> MaterialReader::variants(const Json& primitive) {
    const auto extensionOf = [](const Json& owner) {
        return &memberOf(memberOf(owner, "extensions"), "KHR_materials_variants");
    };
    std::vector<MaterialVariant> result;
    for (const Json& mapping : memberOf(*extensionOf(primitive), "mappings"))
        for (const Json& variant : memberOf(mapping, "variants"))
            result.push_back({stringOf(entryOf(*extensionOf(source_->json), "variants", variant), "name"),
                              material(memberOf(mapping, "material"))});
    return result;
}

void MaterialReader::warnOfUnused() const {
    for (const Json& entry : memberOf(source_->json, "materials"))
        if (!materials_.contains(&entry))
            source_->reading.report.warn(
                Message::tr("The material “%1” was dropped, since nothing shows it.").arg(stringOf(entry, "name")));
}

/// Extensions name their textures as the core does, so this finds those of unknown extensions too.
void MaterialReader::takeTextures(Json& object, const std::string& place, std::vector<Texture>& textures) {
    for (auto member = object.begin(); member != object.end();) {
        const std::string slot = place + (Json::json_pointer() / member.key()).to_string();
        if (member.key().find("Texture") != std::string::npos && member->contains("index")) {
            if (auto found = texture(*member, slot))
                textures.push_back(std::move(*found));
            member = object.erase(member);
            continue;
        }
        if (member->is_object() && member.key() != "extras")
            takeTextures(*member, slot, textures);
        ++member;
    }
}

std::optional<Texture> MaterialReader::texture(Json info, std::string slot) {
    const Json& entry = entryOf(source_->json, "textures", info["index"]);
    Json imageIndex = memberOf(entry, "source");
    for (const auto& extension : memberOf(entry, "extensions").items()) {
        if (imageIndex.is_null())
            imageIndex = memberOf(extension.value(), "source");
        else
            source_->reading.report.warn(
                Message::tr("The %1 copy of a texture was dropped; its plain image is kept.").arg(extension.key()));
    }
    const auto picture = imageIndex.is_null() ? std::nullopt : image(imageIndex);
    if (!picture)
        return std::nullopt;

    const Json sampler = entry.contains("sampler") ? entryOf(source_->json, "samplers", entry["sampler"]) : Json();
    constexpr std::size_t lastUvSet = 31;
    const auto uvSet = static_cast<int>(std::min(sizeOf(info, "texCoord", 0), lastUvSet));
    info.erase("index");
    info.erase("texCoord");
    Json kept{{"info", info},
              {"texture", membersOf(entry, {"name", "extras"})},
              {"sampler", membersOf(sampler, {"name", "extras", "minFilter", "magFilter"})}};
    std::erase_if(kept.get_ref<Json::object_t&>(), [](const auto& member) { return member.second.empty(); });
    return Texture{.slot = std::move(slot),
                   .image = *picture,
                   .uvSet = uvSet,
                   .wrapU = wrapOf(memberOf(sampler, "wrapS")),
                   .wrapV = wrapOf(memberOf(sampler, "wrapT")),
                   .pixelated = memberOf(sampler, "magFilter") == TINYGLTF_TEXTURE_FILTER_NEAREST,
                   .carried = carry(kept)};
}

std::optional<Shared<Image>> MaterialReader::image(const Json& index) {
    const Json& entry = entryOf(source_->json, "images", index);
    const auto [known, isNew] = images_.try_emplace(&entry);
    if (!isNew)
        return known->second;
    source_->reading.progress.poll();
    const std::string uri = stringOf(entry, "uri");
    const std::string file = isDataUri(uri) ? "" : decodeText(bytesOf(decodePercents(uri)));
    const std::string name = stringOf(entry, "name", std::filesystem::path(withoutFolders(file)).stem().string());
    try {
        Bytes bytes = imageBytes(entry);
        const auto type = imageTypeOf(bytes);
        if (!type)
            throw Error(Message::tr("It is not a whole PNG, JPEG, WebP or KTX2 image."));
        known->second = Image{name, std::string(type->mimeType), std::move(bytes), carry(membersOf(entry, {"extras"}))};
    } catch (const Error& error) {
        const std::string label = file.empty() ? stringOf(entry, "name", "images[" + jsonText(index) + "]") : file;
        source_->reading.report.warn(Message::tr("The texture “%1” was left out. %2").arg(label, error.message()));
    }
    return known->second;
}

Bytes MaterialReader::imageBytes(const Json& image) const {
    if (image.contains("bufferView")) {
        const ByteView view = source_->view(static_cast<std::int64_t>(sizeOf(image, "bufferView")));
        source_->reading.allowance.takeBytes(view.size());
        return {view.begin(), view.end()};
    }
    const std::string uri = stringOf(image, "uri");
    return isDataUri(uri) ? decodeDataUri(uri)
                          : readResource(findResource(decodePercents(uri), source_->reading), source_->reading);
}

} // namespace sinew::gltf
