#include "core/ops/table.h"

#include "core/ops/export/avatar.h"
#include "core/ops/export/fixes.h"
#include "core/ops/export/levels.h"
#include "core/ops/export/loop_seam.h"
#include "core/ops/export/settings.h"

namespace sinew {

std::vector<Operation> exportOperations() {
    using namespace ops;
    return {SetExport(), AddExportSet(), DeleteExportSet(), SetRootMotion(),  SetAdditive(),
            AddRoot(),   RemoveScale(),  IsolateSquash(),   BindUnweighted(), CloseLoop(),
            AddLevels(), SetLevel(),     DeleteLevel(),     SupplyLevel(),    SetAvatar()};
}

} // namespace sinew
