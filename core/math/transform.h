#pragma once

#include "core/math/types.h"

namespace sinew {

/// Scales, then rotates, then translates. A reflection is a negative scale; shear cannot be held.
struct Transform {
    Vec3 translation = Vec3::Zero();
    Quat rotation = Quat::Identity(); ///< Unit length.
    Vec3 scale = Vec3::Ones();

    Affine matrix() const;
    bool operator==(const Transform&) const = default;
};

struct Decomposition {
    Transform transform;
    bool sheared = false; ///< The matrix held shear, which the transform lacks.
};

/// The nearest Transform to any finite matrix, singular ones included.
/// The scale takes its signs from `scaleHint` where the determinant allows; else X's sign is turned.
Decomposition decompose(const Affine& matrix, const Vec3& scaleHint = Vec3::Ones());

/// `change` made to happen about `pivot` instead of the origin.
Affine aboutPivot(const Affine& change, const Vec3& pivot);

/// Whether the inverse exists and is finite. A node scaled to nothing has none.
bool invertible(const Affine& matrix);

} // namespace sinew
