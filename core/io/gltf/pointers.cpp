#include "core/io/gltf/pointers.h"

#include "core/io/gltf/extras.h"
#include "core/io/gltf/source.h"

#include <charconv>

namespace sinew::gltf {
namespace {

/// A pointer that goes through an entry of a list.
struct ListPointer {
    std::size_t index = 0;
    std::string property; ///< What follows, without its first slash.
};

std::optional<ListPointer> through(const Json& root, const std::string& list, const std::string& pointer) {
    if (!pointer.starts_with(list + "/"))
        return std::nullopt;
    const char* const end = pointer.data() + pointer.size();
    std::size_t index = 0;
    const auto [rest, failure] = std::from_chars(pointer.data() + list.size() + 1, end, index);
    if (failure != std::errc() || *rest != '/' || !root.contains(Json::json_pointer(list)) ||
        !root[Json::json_pointer(list)].is_array() || index >= root[Json::json_pointer(list)].size())
        return std::nullopt;
    return ListPointer{index, {rest + 1, end}};
}

bool aimsAtShapes(const std::string& property) {
    return property == "weights" || property.starts_with("weights/");
}

std::vector<Json> targetsOf(Json& root, const std::string& pointer) {
    if (const auto node = through(root, "/nodes", pointer)) {
        const bool showsIt = node->property == "extensions/" + std::string(visibilityExtension) + "/visible";
        return {Json{{"node", node->index}, {"path", showsIt ? "visible" : node->property}}};
    }
    std::vector<Json> targets;
    if (const auto mesh = through(root, "/meshes", pointer); mesh && aimsAtShapes(mesh->property))
        for (std::size_t index = 0; index < memberOf(root, "nodes").size(); ++index)
            if (const Json& node = root["nodes"][index];
                memberOf(node, "mesh") == mesh->index && !node.contains("weights"))
                targets.push_back({{"node", index}, {"path", mesh->property}});
    for (const std::string list : {"/materials", "/cameras", "/extensions/KHR_lights_punctual/lights"}) {
        if (const auto entry = through(root, list, pointer)) {
            const Json::json_pointer place = Json::json_pointer(list) / entry->index;
            if (const auto name = tag(root[place], place.to_string()))
                targets.push_back({{"tag", *name}, {"property", entry->property}});
        }
    }
    return targets;
}

} // namespace

void resolvePointers(Json& root, Report& report) {
    for (std::size_t index = 0; index < memberOf(root, "animations").size(); ++index) {
        Json& animation = root["animations"][index];
        const auto isAimless = [](const Json& channel) {
            return memberOf(memberOf(channel, "target"), "node").is_null();
        };
        if (std::ranges::none_of(memberOf(animation, "channels"), isAimless))
            continue;
        bool isWhole = true;
        for (Json& channel : std::exchange(animation["channels"], Json::array())) {
            const Json& target = memberOf(channel, "target");
            const std::string pointer = stringOf(memberOf(memberOf(target, "extensions"), pointerExtension), "pointer");
            const std::vector<Json> targets =
                isAimless(channel) ? targetsOf(root, pointer) : std::vector<Json>(1, target);
            isWhole = isWhole && !targets.empty();
            for (const Json& each : targets)
                animation["channels"].push_back({{"sampler", memberOf(channel, "sampler")}, {"target", each}});
        }
        if (!isWhole)
            report.warn(Message::tr("The clip “%1” animates something that Sinew cannot keep; that part was dropped.")
                            .arg(animation.value("name", "animations[" + std::to_string(index) + "]")));
    }
}

void carryPointer(Clip& clip, const Json& target, Json keys, double length) {
    keys.update(target);
    keys["length"] = length;
    Json members = carriedMembers(clip.carried);
    members["pointers"].push_back(std::move(keys));
    clip.carried = carry(members);
}

bool carriesPointers(const Clip& clip) {
    return carriedMembers(clip.carried).contains("pointers");
}

void writeCarriedPointers(const Clip& clip, const TagPlaces& places, Json& animation, Output& output) {
    const Json members = carriedMembers(clip.carried);
    for (const Json& keys : memberOf(members, "pointers")) {
        const double length = keys.at("length");
        const double stretch = length > 0 && clip.range().length() > 0 ? clip.range().length() / length : 1;
        std::vector<float> times = keys.at("times");
        std::vector<float> values = keys.at("values");
        const std::size_t width = keys.at("width");
        const bool isCubic = keys.at("interpolation") == "CUBICSPLINE";
        if (times.empty() || width < 1 || width > 4 || values.size() != times.size() * width * (isCubic ? 3 : 1))
            continue;
        for (float& time : times)
            time = static_cast<float>(time * stretch);
        for (std::size_t place = 0; isCubic && place < values.size(); ++place)
            values[place] /= place / width % 3 == 1 ? 1 : static_cast<float>(stretch);
        for (auto [place, end] = places.equal_range(keys.at("tag")); place != end; ++place) {
            animation["channels"].push_back(
                {{"sampler", animation["samplers"].size()},
                 {"target", pointerTarget(place->second + "/" + stringOf(keys, "property"))}});
            animation["samplers"].push_back({{"input", output.floats(times, 1, Use::Times)},
                                             {"output", output.floats(values, static_cast<int>(width), Use::Keys)},
                                             {"interpolation", keys.at("interpolation")}});
        }
    }
}

Json pointerTarget(const std::string& pointer) {
    return {{"path", "pointer"}, {"extensions", {{pointerExtension, {{"pointer", pointer}}}}}};
}

} // namespace sinew::gltf
