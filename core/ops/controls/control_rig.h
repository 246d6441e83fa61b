#pragma once

#include "core/controls/chain_baking.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct AddControls {
    Kinematics clips = Kinematics::Inverse; ///< What leads the limbs in the clips that are there.
    std::optional<double> tolerance;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct BakeToControls {
    Kinematics to = Kinematics::Inverse;
    std::vector<ClipRef> clips; ///< None is all that move the character.
    std::vector<NodeRef> limbs; ///< A control or joint of each chain. None is all the character's.
    std::optional<double> start;
    std::optional<double> end;
    std::optional<double> tolerance;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RemoveControls {
    CharacterRef character;
    bool onFrames = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
