#pragma once

#include "core/document/aids.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<Aids> auto& aids) {
    member("references", aids.references);
    member("trails", aids.trails);
    member("ghosts", aids.ghosts);
    member("newKeys", aids.newKeys);
    member("buffers", aids.buffers);
}

void members(auto& member, Is<ReferenceFile> auto& reference) {
    member("kind", reference.kind);
    member("clip", reference.clip);
    member("file", reference.file);
    member("start", reference.start);
    member("height", reference.height);
    member("centre", reference.centre);
    member("opacity", reference.opacity);
}

void members(auto& member, Is<PinnedTrail> auto& trail) {
    member("node", trail.node);
    member("point", trail.point);
}

void members(auto& member, Is<PinnedGhost> auto& ghost) {
    member("clip", ghost.clip);
    member("time", ghost.time);
}

template <>
inline constexpr Names<4> namesOf<ReferenceKind>{"front", "side", "video", "sound"};
template <>
inline constexpr Names<6> namesOf<NewKeys>{"like-the-others", "auto", "catmull-rom", "flat", "linear", "step"};

} // namespace sinew::project
