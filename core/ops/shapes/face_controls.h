#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// Sets up what a face has the joints or shapes for, all as drivers. Run again, it replaces those that it made.
struct AddFaceControls {
    bool prefersJoints = false; ///< Where lids or a jaw have both.
    double jawAngle = 25;       ///< Degrees.
    double lidsFollow = 0.5;    ///< The share of the eyes' pitch.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
