#pragma once

#include "core/document/aids.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// What is not given stays. A new image plane is as tall as the character, and stands where it does.
struct SetReference {
    ReferenceKind kind = ReferenceKind::Front;
    ClipRef clip;     ///< Of a video or a sound.
    std::string file; ///< Empty keeps the file.
    std::optional<double> start;
    std::optional<double> height;
    std::optional<Vec3> centre;
    std::optional<double> opacity;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RemoveReference {
    ReferenceKind kind = ReferenceKind::Front;
    ClipRef clip;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct FindReferences {
    std::string folder;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

bool isMissing(const ReferenceFile& reference);

} // namespace sinew::ops
