#pragma once

#include "core/evaluate/evaluator.h"
#include "core/ops/operation.h"

namespace sinew::test {

/// The Document after these operations, each of which must leave it valid.
Document after(Document document, const std::vector<Operation>& operations, Report* report = nullptr);

/// The world positions of the vertices of the mesh on `node`.
std::vector<Vec3f> verticesAt(const Document& document, NodeId node, const Moment& moment = {});

/// The farthest that any vertex is from its twin.
double largestGap(std::span<const Vec3f> first, std::span<const Vec3f> second);

Vec3 positionOf(const Document& document, const NodeRef& node, const Moment& moment = {});

} // namespace sinew::test
