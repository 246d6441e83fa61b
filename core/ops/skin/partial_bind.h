#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew::ops {

/// What binding leaves alone, besides locked joints and the vertices outside any selection.
struct HeldWeights {
    std::vector<NodeId> only; ///< If any, the shares among all other joints.
    bool painted = true;
};

/// `bound` with the held weights put back as they were in `before`. It reports the painted work that was kept, and
/// warns where weights that came from a file were replaced.
Document keepingHeldWeights(const Document& before, const Document& bound, std::vector<NodeId> meshes,
                            const HeldWeights& held, Report& report, const Progress& progress);

/// Keeps as a snapshot the weights that binding replaced, where they came from a file or were painted.
void snapshotLostWork(const Document& before, Document& bound, std::span<const NodeId> meshes, Report& report);

} // namespace sinew::ops
