#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// An operation on a clip, done to each of several as one undo step. It is not in the table: a recipe lists its steps.
struct ForEachClip {
    Operation operation; ///< Its field "clip" is filled in.
    std::vector<ClipId> clips;

    OperationInfo info() const { return operation.info(); }
    Fields fields() { return operation.fields(); }
    void apply(Document& document, const OperationContext& context) const;

    Operation stepFor(ClipId clip) const;
};

} // namespace sinew::ops
