#pragma once

#include "core/autorig/branch_parts.h"
#include "core/base/error.h"

/// Changes to a proposal, in body space. Each takes in the part's twin too, if asked.
namespace sinew::autorig {

enum class Sides { Both, One };

/// For what would add, remove or retype a spine.
Error onlyOneSpine();

/// The parts that fill the limb at a place, which the sketch has no bones in. Throws Error for a spine, and where the
/// sketch lacks what the part hangs from.
Parts fittedAt(const Flesh& flesh, const Sketch& sketch, const Vec3& place, const PartWish& wish, Sides sides);

/// A joint of the limb at a place, if that has bones and a part of this type would take their place.
std::optional<int> occupantAt(const Flesh& flesh, const Sketch& sketch, const Vec3& place, PartType type);

/// The part of the same type on the other side that is nearest to being its mirror image.
std::optional<std::size_t> twinOf(std::span<const Part> parts, std::size_t index);

/// Fits a part to the limb at a place, in place of any that is there. Returns its index.
std::size_t addPartAt(Parts& parts, const Flesh& flesh, const Vec3& place, const PartWish& wish, Sides sides);

/// Gives a part another type, stance or number of joints, and returns its index. Throws Error where a spine would
/// change its type.
std::size_t changePart(Parts& parts, const Flesh& flesh, std::size_t index, const PartWish& wish, Sides sides);

/// With all that hangs from it. Throws Error for the spine.
void removePart(Parts& parts, std::size_t index, Sides sides);

/// Other parts that begin or end at the same place follow.
void movePoint(Parts& parts, std::size_t index, std::size_t point, const Vec3& place, Sides sides);

/// A place well out on a part, from which its limb is found again.
Vec3 outerPlaceOf(const Part& part);

} // namespace sinew::autorig
