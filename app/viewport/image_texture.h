#pragma once

#include "core/mesh/material.h"

#include <Qt3DRender/QAbstractTexture>

namespace sinew {

/// The image decoded for the viewport. Null where Qt cannot read its format.
Qt3DRender::QAbstractTexture* imageTexture(const Texture& source, Qt3DCore::QNode* owner);

Qt3DRender::QAbstractTexture* whiteTexture(Qt3DCore::QNode* owner);

} // namespace sinew
