#pragma once

#include "core/autorig/body_space.h"
#include "core/autorig/branch.h"
#include "core/autorig/part.h"

namespace sinew::autorig {

/// A spine along the axis with its neck, head and tail, and the legs, arms and wings on it. The plan settles what the
/// shape leaves open.
Parts findCreature(const Flesh& flesh, const Path& axis, BodyPlan plan);

/// Parts for what still sticks out of a skeleton: ears, fins, tails, tentacles, and further limbs and necks. On a biped
/// it takes only what cannot well be hair, clothes or gear.
Parts findFurtherParts(const Flesh& flesh, const Sketch& sketch, BodyPlan plan);

/// The named plan that such parts make up, if any but a biped does.
BodyPlan planOf(std::span<const Part> parts);

/// What the plan has and the parts lack, such as "wings".
std::vector<Message> missingFrom(std::span<const Part> parts, BodyPlan plan);

/// Whether a body with an upright trunk has feet one behind the other, as a llama has.
bool standsOnFour(const Flesh& flesh, const MedialTree& fromTrunk);

bool isWingLike(const Flesh& flesh, const Branch& branch);

} // namespace sinew::autorig
