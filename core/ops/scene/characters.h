#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct RenameCharacter {
    std::string name;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct GiveToCharacter {
    std::vector<NodeRef> nodes; ///< With all under them, and the meshes that their joints move.
    std::string name;           ///< Of a character that is there, or of a new one.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
