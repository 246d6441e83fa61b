#pragma once

#include "core/base/report.h"
#include "core/document/motion_library.h"
#include "core/motion/motion_graph.h"

namespace sinew {

/// The library's clips as they play, layers and IK included. Throws Error where there is nothing to use.
synthesis::PoseDatabase poseDatabaseOf(const Document& document, Report& report, const Progress& progress);

/// Whether `poseDatabaseOf` is sure to give the same for both.
bool haveSameTakes(const Document& first, const Document& second);

TakeMoment momentOf(const synthesis::PoseDatabase& database, int frame);

/// Those of the library's forbidden transitions whose frames the database has.
synthesis::TransitionSet forbiddenIn(const synthesis::PoseDatabase& database, const MotionLibrary& library);

} // namespace sinew
