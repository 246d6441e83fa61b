#include "core/io/gltf/extras.h"

#include "core/io/gltf/source.h"

namespace sinew::gltf {
namespace {

constexpr const char* tagExtra = "SinewTag";
constexpr const char* metadataExtra = "SinewMetadata";
constexpr const char* metadataExtension = "KHR_xmp_json_ld";

bool hasRoomForExtras(const Json& entry) {
    return entry.is_object() && (!entry.contains("extras") || entry["extras"].is_object());
}

/// Null where there is none. An owner that is left empty goes too.
Json takeMember(Json& entry, const char* owner, const char* name) {
    Json value = memberOf(memberOf(entry, owner), name);
    if (!value.is_null() && entry[owner].erase(name) > 0 && entry[owner].empty())
        entry.erase(owner);
    return value;
}

void forEachSubject(Json& root, const std::function<void(Json&)>& visit) {
    visit(root["asset"]);
    for (const char* name : {"scenes", "nodes", "meshes", "materials", "images", "animations"})
        if (memberOf(root, name).is_array())
            std::ranges::for_each(root[name], visit);
}

} // namespace

std::optional<std::string> tag(Json& entry, const std::string& place) {
    if (!hasRoomForExtras(entry))
        return std::nullopt;
    // With its content in it, those of two files differ too.
    if (!memberOf(memberOf(entry, "extras"), tagExtra).is_string()) {
        const std::string name = std::to_string(std::hash<std::string>()(place + jsonText(entry)));
        entry["extras"][tagExtra] = name;
    }
    return entry["extras"][tagExtra];
}

TagPlaces takeTags(Json& root) {
    TagPlaces places;
    for (const std::string list : {"/materials", "/cameras", "/extensions/KHR_lights_punctual/lights"})
        for (std::size_t index = 0; root.contains(Json::json_pointer(list) / index); ++index)
            if (const Json name = takeMember(root[Json::json_pointer(list) / index], "extras", tagExtra);
                name.is_string())
                places.emplace(name, list + "/" + std::to_string(index));
    return places;
}

void foldMetadata(Json& root, Reading& reading) {
    const Json metadata = takeMember(root, "extensions", metadataExtension);
    if (metadata.is_null())
        return;
    bool isWhole = true;
    forEachSubject(root, [&](Json& subject) {
        const Json reference = takeMember(subject, "extensions", metadataExtension);
        if (reference.is_null())
            return;
        const Json& packet = entryOf(metadata, "packets", memberOf(reference, "packet"));
        reading.allowance.takeBytes(jsonText(packet).size(), sizeof(Json));
        if (hasRoomForExtras(subject))
            subject["extras"][metadataExtra] = packet;
        else
            isWhole = false;
    });
    if (!isWhole)
        reading.report.warn(Message::tr("The extension %1 was dropped.").arg(metadataExtension));
}

void unfoldMetadata(Json& root) {
    Json packets;
    forEachSubject(root, [&](Json& subject) {
        const Json packet = takeMember(subject, "extras", metadataExtra);
        if (packet.is_null())
            return;
        if (std::ranges::count(packets, packet) == 0)
            packets.push_back(packet);
        subject["extensions"][metadataExtension]["packet"] = std::ranges::find(packets, packet) - packets.begin();
    });
    if (!packets.empty())
        root["extensions"][metadataExtension]["packets"] = std::move(packets);
}

} // namespace sinew::gltf
