#pragma once

#include "core/ops/keying/clips.h"
#include "core/ops/posing/ik_chains.h"
#include "tests/support/running.h"

namespace sinew::test {

/// Joints only: hips with a spine, two arms and two legs with toes, facing +Z, and the empty one-second clip "Walk".
/// The knees are a little knock-kneed, and each joint has axes of its own.
inline Document stickFigure() {
    Document document;
    std::map<std::string, std::pair<NodeId, Affine>> made{{"", {NodeId(), Affine::Identity()}}};
    const auto add = [&](const std::string& name, const std::string& parent, const Vec3& place) {
        const Affine world = Eigen::Translation3d(place) * fromEuler({place.y(), 2 * place.x(), 0.3}, EulerOrder::XYZ);
        const auto id = document.newId<NodeId>();
        document.nodes.edit().push_back({id, made.at(parent).first, name, NodeKind::Joint,
                                         decompose(made.at(parent).second.inverse() * world).transform});
        made[name] = {id, world};
    };
    add("hips", "", {0, 1, 0});
    add("spine", "hips", {0, 1.2, 0});
    add("chest", "spine", {0, 1.4, 0});
    add("head", "chest", {0, 1.6, 0});
    for (const auto& [side, x] : {std::pair<std::string, double>("_L", 1), {"_R", -1}}) {
        add("arm" + side, "chest", {0.2 * x, 1.45, 0});
        add("forearm" + side, "arm" + side, {0.5 * x, 1.45, 0});
        add("hand" + side, "forearm" + side, {0.75 * x, 1.45, 0});
        add("thigh" + side, "hips", {0.12 * x, 0.95, 0});
        add("shin" + side, "thigh" + side, {0.1 * x, 0.52, 0.01});
        add("foot" + side, "shin" + side, {0.12 * x, 0.1, 0});
        add("toes" + side, "foot" + side, {0.12 * x, 0, 0.15});
    }
    return after(document, {ops::AddClip{"Walk", 1, 24}});
}

inline Document stickFigureWithIkLegs() {
    return after(stickFigure(), {ops::AddIk{.nodes = {"foot_L", "foot_R"}, .clip = "Walk"}});
}

} // namespace sinew::test
