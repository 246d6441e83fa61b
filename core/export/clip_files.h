#pragma once

#include "core/document/document.h"

/// Files that lack some of the meshes.
namespace sinew {

/// A node that only showed one of them goes too, unless a clip moves it. So do their lower levels.
Document withoutMeshes(Document document, std::span<const NodeId> meshes);

/// The skeleton and this clip. A mesh stays only if the clip keys its morph targets, since no format has their curves
/// without it.
Document clipAlone(Document document, ClipId clip);

/// The model with the clips of another file in place of its own, each node finding its track by its path, as in an
/// engine.
Document withClipsOf(Document model, const Document& clipFile);

} // namespace sinew
