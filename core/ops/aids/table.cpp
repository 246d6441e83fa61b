#include "core/ops/table.h"

#include "core/ops/aids/curves.h"
#include "core/ops/aids/pins.h"
#include "core/ops/aids/references.h"

namespace sinew {

std::vector<Operation> aidOperations() {
    using namespace ops;
    return {SetReference(), RemoveReference(), FindReferences(), PinTrail(),    UnpinTrails(),
            PinGhost(),     UnpinGhosts(),     SetNewKeys(),     BufferCurves()};
}

} // namespace sinew
