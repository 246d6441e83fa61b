#pragma once

#include "core/ops/operation.h"
#include "core/skin/inverse_distance.h"

namespace sinew::ops {

enum class BindMethod { Auto, InverseDistance, Nearest };

struct Bind {
    BindMethod method = BindMethod::Auto;
    int maxInfluences = 4;
    std::optional<double> radius; ///< This and the next two are for inverse distance.
    double power = 4;
    DistanceTo distance = DistanceTo::Bone;
    std::vector<NodeRef> meshes; ///< None means all but the rigid props on joints.
    std::vector<NodeRef> joints; ///< None means all.
    std::vector<NodeRef> only;   ///< If any, just these joints get new weights on meshes that are bound.
    bool keepPainted = true;
    CharacterRef character; ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
