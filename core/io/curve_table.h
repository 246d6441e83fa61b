#pragma once

#include "core/anim/curve.h"

#include <map>
#include <string>

namespace sinew {

struct CurveTable {
    std::map<std::string, Curve> curves; ///< By their columns' headings. The first row is at time 0.
    double framesPerSecond = 30;
    double length = 0; ///< Seconds.
};

/// Reads a CSV with a column for each curve and a row for each moment, as Live Link Face and Audio2Face write them.
/// A column of seconds, milliseconds, frames or timecodes gives the times; without one, each row is a frame.
/// `framesPerSecond` is that of frames and timecodes. Throws Error naming the row and column of a fault.
CurveTable readCurveTable(std::string_view text, std::optional<double> framesPerSecond);

} // namespace sinew
