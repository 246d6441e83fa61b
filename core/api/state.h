#pragma once

#include "core/base/report.h"
#include "core/evaluate/evaluator.h"

#include <sinew/project.h>

#include <mutex>

namespace sinew {

struct Project::State {
    Document document;
    Evaluator evaluator;
    std::vector<FileRead> inputs;      ///< What it was made from, until a save replaces it.
    std::optional<double> guessedUnit; ///< Of the file that was opened. BVH and OBJ go out in it again.
    std::mutex mutex;                  ///< For the evaluator and the inputs, which change under const calls.
};

} // namespace sinew
