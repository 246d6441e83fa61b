#pragma once

#include "core/ops/operation.h"
#include "core/skin/stroke.h"

/// The fields that painting and sculpting share.
namespace sinew::ops {

inline Field falloffField(Falloff& falloff) {
    return {"falloff", Message::tr("Falloff"),
            Choice(falloff, {{"smooth", Message::tr("Soft")},
                             {"linear", Message::tr("Linear")},
                             {"constant", Message::tr("Hard")}})};
}

inline Field reachField(Reach& reach) {
    return {
        "reach", Message::tr("Reach"),
        Choice(reach, {{"volume", Message::tr("Through the volume")}, {"surface", Message::tr("Along the surface")}})};
}

} // namespace sinew::ops
