#pragma once

#include "core/edit/naming.h"
#include "core/ops/operation.h"

/// Keeping many clips in order.
namespace sinew::ops {

struct GroupClips {
    std::vector<ClipRef> clips;
    std::string group; ///< Empty takes them out of any.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RenameClips {
    std::vector<ClipRef> clips;
    NamePattern names;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SplitClip {
    ClipRef clip;
    std::vector<double> starts;
    std::vector<double> ends;
    std::vector<std::string> names; ///< Those that lack one are numbered.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
