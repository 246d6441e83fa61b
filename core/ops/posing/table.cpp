#include "core/ops/table.h"

#include "core/ops/posing/constraints.h"
#include "core/ops/posing/ik_chains.h"
#include "core/ops/posing/layers.h"
#include "core/ops/posing/poses.h"
#include "core/ops/posing/posing.h"
#include "core/ops/posing/reach.h"
#include "core/ops/posing/snapping.h"
#include "core/ops/posing/temporary_controls.h"

namespace sinew {

std::vector<Operation> posingOperations() {
    using namespace ops;
    return {KeyPose(),         ResetPose(),    DiscardPose(),   SetMorph(),
            PastePose(),       SavePose(),     ApplyPose(),     RenamePose(),
            DeletePose(),      Breakdown(),    AddLayer(),      SetLayer(),
            KeyLayerWeight(),  ShareLayer(),   MaskLayer(),     MergeLayer(),
            DeleteLayer(),     Reach(),        Pin(),           AddIk(),
            SetIk(),           SwitchIk(),     RemoveIk(),      AddAim(),
            AddShare(),        SwitchParent(), KeyConstraint(), RemoveConstraint(),
            BakeConstraints(), SnapNode(),     HoldInWorld(),   AddTemporaryControl(),
            BakeBack()};
}

} // namespace sinew
