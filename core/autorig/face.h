#pragma once

#include "core/autorig/flesh.h"
#include "core/autorig/part.h"

namespace sinew::autorig {

/// A jaw, where the mouth is open or has an inside.
std::optional<Part> findJaw(const Flesh& flesh, const Part& head);

/// A pair of eyes, where they are round pieces of their own. The left one is first.
Parts findEyes(const Flesh& flesh, const Part& head);

/// A jaw whose chin is at a place, or an eye under one, whatever the mesh shows there.
Part jawTo(const Flesh& flesh, const Segment& head, const Vec3& chin);
Part eyeAt(const Flesh& flesh, const Segment& head, const Vec3& place);

} // namespace sinew::autorig
