#include "core/io/clip_events.h"

#include <algorithm>

namespace sinew {
namespace {

std::optional<ClipEvent> eventFromJson(const Json& entry) {
    const Json& length = memberOf(entry, "length");
    const Json& value = memberOf(entry, "value");
    const bool hasLength = length.is_number() && length >= 0;
    const std::size_t known = 2U + (hasLength ? 1U : 0U) + (value.is_string() ? 1U : 0U);
    if (!memberOf(entry, "time").is_number() || !memberOf(entry, "name").is_string() || entry.size() != known)
        return std::nullopt;
    return ClipEvent{entry["time"].get<double>(), entry["name"].get<std::string>(), entry.value("length", 0.0),
                     entry.value("value", "")};
}

} // namespace

Json eventsAsJson(const Clip& clip) {
    Json list = Json::array();
    for (const ClipEvent& event : clip.events) {
        if (event.time < clip.start - keyTimeTolerance || event.time > clip.end + keyTimeTolerance)
            continue;
        const double time = std::clamp(event.time, clip.start, clip.end);
        Json& entry = list.emplace_back(Json{{"time", time - clip.start}, {"name", event.name}});
        if (const double length = std::min(event.length, clip.end - (clip.loops ? clip.start : time)); length > 0)
            entry["length"] = length;
        if (!event.value.empty())
            entry["value"] = event.value;
    }
    return list;
}

std::optional<std::vector<ClipEvent>> eventsFromJson(const Json& list) {
    if (!list.is_array())
        return std::nullopt;
    std::vector<ClipEvent> events;
    for (const Json& entry : list) {
        std::optional<ClipEvent> event = eventFromJson(entry);
        if (!event)
            return std::nullopt;
        events.push_back(std::move(*event));
    }
    std::ranges::stable_sort(events, {}, &ClipEvent::time);
    return events;
}

} // namespace sinew
