#pragma once

#include "core/anim/clip.h"
#include "core/io/json.h"

/// glTF has no place for events or looping, so an animation's extras hold them:
/// `{"loop": true, "events": [{"time": 0.5, "name": "step"}]}`, in seconds from its start.
namespace sinew::gltf {

/// The members of the clip's animation object that Sinew does not otherwise write.
Json extrasOf(const Clip& clip);

/// Takes what is in that form and carries the rest. The clip has its keys and its range already.
void readExtras(const Json& animation, Clip& clip);

/// In the order of Interpolation.
inline constexpr std::array<std::string_view, 3> interpolationNames{"STEP", "LINEAR", "CUBICSPLINE"};

} // namespace sinew::gltf
