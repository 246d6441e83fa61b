#include "core/evaluate/physics_stage.h"

#include "core/evaluate/clip_simulation.h"
#include "core/evaluate/physics_baking.h"

namespace sinew {

void PhysicsStage::apply(const Document& document, const Moment& moment, Frame& frame) {
    const Clip& clip = document.owningClip(moment.clip);
    if (!simulates(*document.physics, clip))
        return;
    if (!simulation_ || !simulation_->isFor(document, clip.id)) {
        auto next = std::make_shared<ClipSimulation>(document, clip.id);
        next->ripples(); // while the last simulation still holds those that have not changed
        simulation_ = std::move(next);
    }
    simulation_->apply(moment.time, frame);
}

} // namespace sinew
