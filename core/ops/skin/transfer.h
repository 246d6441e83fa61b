#pragma once

#include "core/io/files.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct TransferWeights {
    NodeRef from;
    std::vector<NodeRef> to;
    std::optional<double> within; ///< None is a twentieth of the size of `from`.
    double angle = 35;            ///< Degrees.
    bool shapes = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ReplaceMeshes {
    std::string file;
    std::vector<NodeRef> meshes; ///< None means every skinned one.
    ImportOptions options;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
