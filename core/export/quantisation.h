#pragma once

#include "core/document/document.h"

namespace sinew {

/// Rounds the meshes to what compresses well, so that no vertex moves by more than `tolerance` metres. Weights become
/// bytes if the skin allows it. Returns how much of the tolerance that took.
double quantiseMeshes(Document& document, double tolerance);

} // namespace sinew
