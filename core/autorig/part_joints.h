#pragma once

#include "core/autorig/digits.h"
#include "core/autorig/part.h"
#include "core/autorig/sketch.h"

#include <functional>

namespace sinew::autorig {

/// The joints that limbs get besides their own.
struct Trimmings {
    std::function<Digits(const Vec3& wrist, const Vec3& tip)> digits; ///< Of each arm. May be empty.
    int twist = 0; ///< Along each of an arm's or a leg's two long bones.
};

/// Adds each part's joints, named and labelled, under the nearest joint that can carry it. An empty sketch gets a
/// root, and needs a spine among the parts.
void addParts(Sketch& sketch, std::span<const Part> parts, const Trimmings& trimmings = {});

/// Three joints for each digit, under a wrist.
void addDigits(Sketch& sketch, int wrist, const Digits& digits);

/// Twist joints along a limb's upper and lower bone, each a child of its bone.
void addTwistJoints(Sketch& sketch, const PartKey& limb, int count);

} // namespace sinew::autorig
