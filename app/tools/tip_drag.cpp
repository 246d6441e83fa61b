#include "app/tools/tip_drag.h"

#include "core/ops/rig/parts.h"

namespace sinew {

TipDrag::TipDrag(Session& session, const Camera& camera, NodeId joint)
    : session_(&session), camera_(&camera), joint_(joint) {
    const PosedScene& scene = session.scene();
    start_ = scene.frame().world(joint) * scene.tips()[scene.hierarchy().indexOf(joint)].value_or(Vec3::Zero());
}

void TipDrag::move(QPointF position) {
    place_ = camera_->pointAt(position, start_);
    session_->preview(ops::SetTip{joint_, place_});
}

void TipDrag::commit() {
    if (place_)
        session_->perform(ops::SetTip{joint_, place_});
}

} // namespace sinew
