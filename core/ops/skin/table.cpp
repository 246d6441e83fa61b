#include "core/ops/table.h"

#include "core/ops/scene/meshes.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/improve.h"
#include "core/ops/skin/paint.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/select_vertices.h"
#include "core/ops/skin/snapshots.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/skin/weights.h"

namespace sinew {

std::vector<Operation> skinOperations() {
    using namespace ops;
    return {Bind(),           Unbind(),         Paint(),
            SelectVertices(), Flood(),          SetWeight(),
            SmoothWeights(),  PruneWeights(),   LimitWeights(),
            MirrorWeights(),  MoveWeights(),    TransferWeights(),
            ReplaceMeshes(),  RangeOfMotion(),  SnapshotWeights(),
            RestoreWeights(), CompareWeights(), RenameSnapshot(),
            DeleteSnapshot(), ImproveSkin(),    RemoveImprovement()};
}

} // namespace sinew
