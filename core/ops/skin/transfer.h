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

/// What TransferWeights does, from several bound meshes at once. The `from` and `to` of `settings` play no part.
void transferWeights(const std::vector<NodeId>& sources, const std::vector<NodeId>& targets,
                     const TransferWeights& settings, Document& document, const OperationContext& context);

} // namespace sinew::ops
