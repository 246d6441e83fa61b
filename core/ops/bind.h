#pragma once

#include "core/document/evaluator.h"
#include "core/mesh/welding.h"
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

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// All the meshes as one surface at rest, so that the seams between them stay closed too.
Welding restSurface(const Document& document, const Frame& rest, std::span<const NodeId> meshes);

} // namespace sinew::ops
