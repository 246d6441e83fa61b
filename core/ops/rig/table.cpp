#include "core/ops/table.h"

#include "core/ops/rig/autorig.h"
#include "core/ops/rig/body_plan.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/rig/name_chain.h"
#include "core/ops/rig/parts.h"
#include "core/ops/scene/nodes.h"

namespace sinew {

std::vector<Operation> rigOperations() {
    using namespace ops;
    return {AddJoint(),  Extrude(),        InsertJoint(), SplitBones(),  Reroot(),     NameChain(), AddSocket(),
            Orient(),    SetJoint(),       SetLimits(),   SetSymmetry(), Mirror(),     Autorig(),   SetPart(),
            SwapSides(), RecogniseParts(), SetTip(),      AddPart(),     ChangePart(), RemovePart()};
}

} // namespace sinew
