#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

class QPainter;

namespace sinew {

/// One hue for each kind of part. The right side's is paler than the left's.
QColor colourOf(const PartKey& part);

/// Draws the selected character's parts as coloured bands along their bones.
void paintParts(QPainter& painter, const Session& session, const Camera& camera);

/// Names the larger ones.
void paintPartNames(QPainter& painter, const Session& session, const Camera& camera);

} // namespace sinew
