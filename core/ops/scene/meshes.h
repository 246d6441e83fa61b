#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct TransformMesh {
    std::vector<NodeRef> nodes;
    Vec3 move = Vec3::Zero();
    Vec3 rotation = Vec3::Zero(); ///< Degrees, X first.
    Vec3 scale = Vec3::Ones();    ///< A negative one mirrors.
    Vec3 shear = Vec3::Zero();    ///< X by Y, X by Z, and Y by Z.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ApplyTransform {
    std::vector<NodeRef> nodes;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Unbind {
    std::vector<NodeRef> nodes;
    NodeRef joint; ///< If given, the meshes become rigid props on it.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
