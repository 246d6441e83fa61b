#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct AddJoint {
    Vec3 position = Vec3::Zero(); ///< In the world.
    NodeRef parent;
    std::string name; ///< Empty counts on from the parent's.
    bool aimParent = true;
    CharacterRef character; ///< For one without a parent. None means the first.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Extrude {
    std::vector<NodeRef> nodes;
    std::optional<double> length; ///< None repeats the length of the bone before.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct InsertJoint {
    NodeRef before;
    std::optional<Vec3> position; ///< None is halfway to the parent.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SplitBones {
    std::vector<NodeRef> nodes;
    int pieces = 2;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Reroot {
    NodeRef node;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
