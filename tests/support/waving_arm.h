#pragma once

#include "core/ops/keying/clips.h"
#include "core/ops/scene/transform.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {

/// The skinned arm with the clip "Wave", in which the shoulder moves and both it and the elbow turn about all axes.
inline Arm wavingArm() {
    Arm arm = skinnedArm();
    const auto key = [](const char* joint, double time, const Vec3& degrees, std::optional<Vec3> offset = {}) {
        return ops::SetTransform{.node = joint,
                                 .position = std::move(offset),
                                 .rotation = degrees,
                                 .destination = {ops::WriteTo::Keys, "Wave", time}};
    };
    arm.document = after(arm.document, {ops::AddClip{"Wave"}, key("shoulder", 1, {20, 30, 40}, Vec3(0.3, 0.1, 0)),
                                        key("shoulder", 2, {0, -10, 0}), key("elbow", 0.5, {70, 10, -20}),
                                        key("elbow", 1.5, {-30, 0, 50})});
    return arm;
}

/// How far the first mesh's vertices differ between two documents: at rest, and at several times of the last clips.
inline double gapInMotion(const Document& first, const Document& second) {
    const auto vertices = [](const Document& document, std::optional<double> time) {
        return verticesAt(document, document.meshes->begin()->first,
                          time ? Moment{document.clips.back()->id, *time} : Moment());
    };
    double gap = largestGap(vertices(first, {}), vertices(second, {}));
    for (const double time : {0.0, 0.27, 0.5, 0.83, 1.21, 1.5, 1.9})
        gap = std::max(gap, largestGap(vertices(first, time), vertices(second, time)));
    return gap;
}

} // namespace sinew::test
