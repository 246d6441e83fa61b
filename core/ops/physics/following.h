#pragma once

#include "core/anim/retiming.h"
#include "core/edit/pose_mirror.h"

/// Keeps throws, pokes and ripple masks in step with a clip or a mesh that is changed as a whole.
namespace sinew::ops {

/// They stay at the same moments of the motion.
void retimePhysics(Document& document, ClipId clip, const std::function<double(double)>& map);

/// They go to the other side: to the twin of a hand, and to that of a ball or a mesh if it is one too.
void mirrorPhysics(Document& document, ClipId clip, const PoseMirror& mirror);

/// For a node whose mesh in `before` has been replaced: its mask and its pokes go to the nearest new vertices.
void carryRipples(const Document& before, Document& document, NodeId node);

/// For a clip that was made from the keys of others. It is not simulated if none of those is, as when they are baked.
void keepBaked(Document& document, std::initializer_list<ClipId> sources, ClipId made);

/// The nearest to a place. There is at least one.
VertexIndex nearestVertex(std::span<const Vec3f> positions, const Vec3& place);

} // namespace sinew::ops
