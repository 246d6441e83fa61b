#pragma once

#include "core/document/document.h"

namespace sinew {

/// Takes each place in the world to `factor * turn * (place - foot)`.
struct Resizing {
    double factor = 1;
    Quat turn = Quat::Identity(); ///< Whole quarters about Y.
    Vec3 foot = Vec3::Zero();

    Vec3 operator()(const Vec3& place) const { return factor * (turn * (place - foot)); }
};

/// Changes the whole scene with its motion. The factor goes into the vertices and the links, so that no node is left
/// with a scale that engines dislike.
void resize(Document& document, const Resizing& resizing);

/// What `resize` must do to `guest` for its skeleton to become that of `document`, where the two differ by no more than
/// that, or for a bare take to be about its size. `matches` leads from the guest's nodes to ours. None where they have
/// one size and facing already.
std::optional<Resizing> resizingOnto(const Document& document, const Document& guest,
                                     const std::map<NodeId, NodeId>& matches);

} // namespace sinew
