#include "core/ops/table.h"

#include "core/ops/synthesis/cycles.h"
#include "core/ops/synthesis/library.h"
#include "core/ops/synthesis/walks.h"

namespace sinew {

std::vector<Operation> synthesisOperations() {
    using namespace ops;
    return {SetMotionLibrary(), TuneMotionLibrary(), ForbidTransition(), SetWalkPath(), SetWalkPoses(),
            WalkPath(),         WalkPlaces(),        WalkPoses(),        RecordDrive(), AddCycle()};
}

} // namespace sinew
