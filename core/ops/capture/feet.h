#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct DetectContacts {
    ClipRef clip;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetContact {
    ClipRef clip;
    NodeRef foot;
    double start = 0;
    double end = 0;
    bool planted = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct LockFeet {
    ClipRef clip;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
