#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

enum class LoopTravel { RootMotion, InPlace };

struct MakeLoop {
    ClipRef clip;
    LoopTravel travel = LoopTravel::RootMotion;
    bool findCycle = true; ///< Else the whole clip is the cycle.
    double shortest = 0.5;
    double longest = 3;
    bool lockFeet = true;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct JoinClips {
    ClipRef first;
    ClipRef second;
    double fade = 0.3;
    double search = 0.6;
    bool lockFeet = true;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
