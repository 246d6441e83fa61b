#pragma once

#include "core/base/progress.h"
#include "core/document/document.h"

namespace sinew {

template <class Result>
class ClipMemory;

struct BakeOptions {
    /// How far the skin may stray, in metres. Default: `SkinReach::usualTolerance`.
    std::optional<double> tolerance;
    /// Linear keys at this rate, with no fitting.
    std::optional<double> framesPerSecond;
    /// For a person to edit: few keys, on the clip's frames, and within the tolerance only on those.
    bool onFrames = false;
};

/// Whether the clip plays anything that a file cannot hold: layers, constraints, physics or curves that extrapolate.
bool needsBaking(const Document& document, const Clip& clip);

/// The Document as a file can hold it: these clips (all, for none) play the same from plain keys, the others are left
/// out, and there are no controls, constraints or physics. What needs no baking is shared, not copied.
Document baked(const Document& document, std::span<const ClipId> clips, const BakeOptions& options,
               const Progress& progress, ClipMemory<Shared<Clip>>* memory = nullptr);

} // namespace sinew
