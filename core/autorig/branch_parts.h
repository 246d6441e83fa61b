#pragma once

#include "core/autorig/branch.h"
#include "core/autorig/part.h"

namespace sinew::autorig {

/// What is left out is chosen by the shape.
struct PartWish {
    PartType type = PartType::Tentacle;
    int joints = 0;
    std::optional<Stance> stance;
};

/// The part that fills a branch of this tree, on the branch's side, and after it a broad wing's feathers.
Parts partsAlong(const Flesh& flesh, const MedialTree& tree, const Branch& branch, const PartWish& wish);

/// Adds those parts and, for a pair, their mirror images.
void addAlong(Parts& parts, const Flesh& flesh, const MedialTree& tree, const Branch& branch, const PartWish& wish);

/// How far from the end of a neck's path the head begins. `longest` is the most that it can be.
double headLength(const Flesh& flesh, const Path& neck, double longest);

} // namespace sinew::autorig
