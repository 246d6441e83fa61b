#pragma once

#include "core/anim/clip.h"
#include "core/io/json.h"

namespace sinew {

/// The events within the clip's range, as `{"time", "name", "length", "value"}`, timed from its start. The last two are
/// left out where they say nothing. Only in a loop does an event outlast the clip.
Json eventsAsJson(const Clip& clip);

/// In order of time. None for anything but such a list, which may be another program's.
std::optional<std::vector<ClipEvent>> eventsFromJson(const Json& list);

} // namespace sinew
