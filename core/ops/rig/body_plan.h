#pragma once

#include "core/autorig/part.h"
#include "core/ops/operation.h"

/// Changes to the parts of a finished rig. Its other joints keep their weights and keys.
namespace sinew::ops {

struct AddPart {
    std::optional<autorig::PartType> type; ///< With no place, unset means any.
    std::optional<Vec3> at;                ///< In the world at rest. Unset means wherever the mesh has one.
    int joints = 0;                        ///< Zero means as suits its length.
    std::optional<autorig::Stance> stance;
    bool pair = true;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// What is left out stays as it is.
struct ChangePart {
    std::vector<NodeRef> nodes; ///< Any joint of each part.
    std::optional<autorig::PartType> type;
    int joints = 0;
    std::optional<autorig::Stance> stance;
    std::optional<double> fingers;
    std::optional<double> twist;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RemovePart {
    std::vector<NodeRef> nodes;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

inline constexpr int mostTwistJoints = 4;

Choice choiceOf(std::optional<autorig::Stance>& stance);

} // namespace sinew::ops
