#pragma once

#include "core/mesh/material.h"

#include <Qt3DRender/QAbstractTexture>

namespace sinew {

/// The image decoded for the viewport. Null where Qt cannot read its format.
/// Colours are sRGB, and other maps hold plain numbers.
Qt3DRender::QAbstractTexture* imageTexture(const Texture& source, bool isColour, Qt3DCore::QNode* owner);

Qt3DRender::QAbstractTexture* whiteTexture(Qt3DCore::QNode* owner);

} // namespace sinew
