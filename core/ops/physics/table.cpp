#include "core/ops/table.h"

#include "core/ops/physics/ballistic.h"
#include "core/ops/physics/balls.h"
#include "core/ops/physics/chains.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/ripples.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/physics/springs.h"

namespace sinew {

std::vector<Operation> physicsOperations() {
    using namespace ops;
    return {SetSpring(),    SetCollider(),   FitColliders(), AddRamp(),       AddBall(),  SetBall(),
            ThrowBall(),    SetRipples(),    PaintRipples(), AddPoke(),       SetPoke(),  SetPhysics(),
            SimulateClip(), RemovePhysics(), BakePhysics(),  MakeBallistic(), AddChains()};
}

} // namespace sinew
