#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct AddClip {
    std::string name = "Clip";
    double length = 2;
    double framesPerSecond = 30;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetClip {
    ClipRef clip;
    std::string name; ///< Empty keeps the name.
    std::optional<double> start;
    std::optional<double> end;
    std::optional<double> framesPerSecond;
    std::optional<bool> loops;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteClip {
    ClipRef clip;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
