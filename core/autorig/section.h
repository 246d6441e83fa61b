#pragma once

#include "core/autorig/solid.h"

namespace sinew::autorig {

/// One connected cut through one side of a body whose plane of symmetry is x = 0.
struct Section {
    Vec3 centre = Vec3::Zero();
    double area = 0; ///< Zero where there is nothing near the point.
    Box bounds;
    double seam = 0; ///< For what length it joins the other side.

    double radius() const { return std::sqrt(area / pi); }
};

/// The cut at right angles to `normal` that holds the point or passes near it, on the point's side of the body.
Section sectionAt(const Solid& solid, const Vec3& point, const Vec3& normal);

} // namespace sinew::autorig
