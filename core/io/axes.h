#pragma once

#include "core/io/files.h"

namespace sinew {

/// The matrix that takes a file's axes to Sinew's: `up` to +Y and `facing` to +Z, mirrored for a left-handed file.
/// With no facing given it is the file's +Z, or where Z is the vertical, the direction that a quarter turn about X
/// brings to +Z. Throws Error where up and facing lie on one axis.
Mat3 axisChange(const ImportOptions& options);

/// Rewrites every vertex, transform and key as if the model had been made in other axes and another unit, so that
/// no node is needed to turn or scale it. `axes` only swaps and negates axes; `scale` is positive.
/// The symmetry plane stays, since it is set in Sinew's axes.
void changeSpace(Document& document, const Mat3& axes, double scale);

/// Turns each camera's node about itself, and leaves all else where it is, in every clip too. That serves a format or
/// a space in which cameras look along another of their axes.
void turnCameras(Document& document, const Quat& turn);

} // namespace sinew
