#pragma once

#include "core/edit/library_takes.h"
#include "core/motion/inertial_player.h"
#include "core/ops/operation.h"

/// What the operations that make motion have in common.
namespace sinew::ops {

/// Throws Error, saying what is lacking, where no transition is left.
synthesis::MotionGraph usableGraph(const synthesis::PoseDatabase& database, const synthesis::Similarity& similarity,
                                   const MotionLibrary& library, const Progress& progress);

/// After the others, under this name or the next free one, which it returns.
std::string addPerformance(Document& document, const std::string& name, const synthesis::Performance& performance,
                           const Walker& walker);

/// A search fills the bar, and what follows it only has to stop when it is cancelled.
inline Progress afterSearch(const OperationContext& context) {
    return context.progress.part(1, 1);
}

/// A warning, or an Error if `strict`.
void tellShortfall(const Message& shortfall, bool strict, Report& report);

Field strictField(bool& strict);

/// For messages.
inline double toHundredths(double value) {
    return std::round(100 * value) / 100 + 0.0; // the sum turns -0 into 0
}

} // namespace sinew::ops
