#pragma once

#include "core/ops/physics/springs.h"

namespace sinew::ops {

/// What is not given is found from the piece and from where it sits.
struct AddChains {
    std::vector<NodeRef> meshes; ///< None means the selected vertices.
    std::string name;
    int chains = 0; ///< 0 means as many as suit the piece.
    int joints = 4; ///< In each.
    NodeRef parent;
    std::optional<SpringPreset> preset;
    bool colliders = true;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
