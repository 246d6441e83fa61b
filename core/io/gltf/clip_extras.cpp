#include "core/io/gltf/clip_extras.h"

#include "core/io/clip_events.h"
#include "core/io/clip_timing.h"

namespace sinew::gltf {

Json extrasOf(const Clip& clip) {
    Json members = membersOf(carriedMembers(clip.carried), {"extras"});
    Json own = Json::object();
    if (clip.loops)
        own["loop"] = true;
    if (Json events = eventsAsJson(clip); !events.empty())
        own["events"] = std::move(events);
    if (own.empty())
        return members;
    if (Json& extras = members["extras"]; extras.is_object())
        extras.update(own);
    else
        extras = std::move(own);
    return members;
}

void readExtras(const Json& animation, Clip& clip) {
    Json members = membersOf(animation, {"extras"});
    const Json& given = memberOf(animation, "extras");
    if (memberOf(given, "loop") == true) {
        clip.loops = true;
        markCycles(clip);

        members["extras"].erase("loop");
    }
    if (auto events = eventsFromJson(memberOf(given, "events")); events && !events->empty()) {
        clip.events = std::move(*events);
        members["extras"].erase("events");
    }
    if ((clip.loops || !clip.events.empty()) && members["extras"].empty())
        members.erase("extras");
    members.update(carriedMembers(clip.carried));
    clip.carried = carry(members);
}

} // namespace sinew::gltf
