#include "core/ops/table.h"

#include "core/ops/controls/control_rig.h"
#include "core/ops/controls/control_shapes.h"
#include "core/ops/controls/selection_sets.h"

namespace sinew {

std::vector<Operation> controlOperations() {
    using namespace ops;
    return {AddControls(),  BakeToControls(), RemoveControls(), SetControlShape(),
            LockChannels(), SaveSelection(),  DeleteSelection()};
}

} // namespace sinew
