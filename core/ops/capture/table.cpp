#include "core/ops/table.h"

#include "core/ops/capture/clean_up.h"
#include "core/ops/capture/feet.h"
#include "core/ops/capture/splicing.h"
#include "core/ops/capture/takes.h"

namespace sinew {

std::vector<Operation> captureOperations() {
    using namespace ops;
    return {RetargetTakes(), DetectContacts(), SetContact(),      LockFeet(),   ClearLimbs(), ResampleClip(),
            SmoothClip(),    MendGlitches(),   DropCalibration(), ReduceKeys(), MakeLoop(),   JoinClips()};
}

} // namespace sinew
