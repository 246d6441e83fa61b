#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct AddJoint {
    Vec3 position = Vec3::Zero(); ///< In the world.
    NodeRef parent;
    std::string name = "joint1";
    bool aimParent = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
