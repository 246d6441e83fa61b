#pragma once

#include "core/evaluate/evaluator.h"

#include <QImage>

namespace sinew {

/// The character's meshes in this frame as plain clay on a clear ground, for a dialog, which has no viewport of its
/// own. `toPixels` takes the world to the picture, with Z towards the viewer.
QImage clayPicture(const Document& document, CharacterId character, const Frame& frame, const Affine& toPixels,
                   QSize size);

} // namespace sinew
