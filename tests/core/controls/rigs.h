#pragma once

#include "core/ops/controls/control_rig.h"
#include "core/ops/scene/transform.h"
#include "tests/support/checks.h"
#include "tests/support/stick_figure.h"

namespace sinew::test {

/// Adds a joint with axes of its own, and a label if one is given.
inline void addJoint(Document& document, const std::string& name, const char* parent, const Vec3& place,
                     std::optional<PartLabel> label = {}) {
    const NodeId above = *parent == '\0' ? NodeId() : resolve(document, NodeRef(parent));
    const Affine space = above ? Evaluator().evaluate(document).world(above) : Affine::Identity();
    const Affine world =
        Eigen::Translation3d(place) * fromEuler({place.z() + 1, place.x(), place.y()}, EulerOrder::XYZ);
    const auto id = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = id,
                                     .parent = above,
                                     .name = name,
                                     .kind = NodeKind::Joint,
                                     .rest = decompose(space.inverse() * world).transform,
                                     .part = label});
}

/// The stick figure with a tail of six bones, eyes, and a thumb and two fingers on each hand.
inline Document tailedFigure() {
    Document document = stickFigure();
    for (int joint = 0; joint <= 6; ++joint)
        addJoint(document, "tail" + std::to_string(joint),
                 joint == 0 ? "hips" : ("tail" + std::to_string(joint - 1)).c_str(), {0, 0.95, -0.1 - 0.1 * joint},
                 PartLabel{{PartKind::Tail}, joint == 6 ? JointRole::Tip : JointRole::Link});
    for (const auto& [side, x] : {std::pair<std::string, double>("_L", 1), {"_R", -1}}) {
        const auto named = [end = side](std::string finger, int joint) {
            return finger.append(std::to_string(joint)).append(end);
        };
        addJoint(document, "eye" + side, "head", {0.03 * x, 1.68, 0.08});
        for (const auto& [finger, z] :
             {std::pair<std::string, double>("thumb", 0.05), {"index", 0.02}, {"little", -0.02}})
            for (int joint = 1; joint <= 3; ++joint)
                addJoint(document, named(finger, joint),
                         (joint == 1 ? "hand" + side : named(finger, joint - 1)).c_str(),
                         {(0.8 + 0.03 * joint) * x, 1.45, z});
    }
    return document;
}

inline Document withControls(const Document& document, Report* report = nullptr) {
    return after(document, {ops::AddControls()}, report);
}

inline Operation shifted(const char* node, const Vec3& by, double time = 0) {
    return ops::TransformNodes{.nodes = {node}, .move = by, .destination = {ops::WriteTo::Keys, "Walk", time}};
}

inline Operation spun(const char* node, const Vec3& axis, double degrees, double time = 0) {
    return ops::TransformNodes{
        .nodes = {node}, .axis = axis, .angle = degrees, .destination = {ops::WriteTo::Keys, "Walk", time}};
}

/// In the first clip.
inline Affine playedWorld(const Document& document, const char* node, double time = 0) {
    return Evaluator().evaluate(document, {document.clips.front()->id, time}).world(resolve(document, NodeRef(node)));
}

inline Vec3 played(const Document& document, const char* node, double time = 0) {
    return playedWorld(document, node, time).translation();
}

/// The farthest that a joint of `first`, or a point 10 cm from it, is from its place in `second`, over the first clip
/// and between its frames.
inline double motionGap(const Document& first, const Document& second, std::optional<TimeRange> range = {}) {
    std::array<Evaluator, 2> evaluators;
    const TimeRange all = range.value_or(first.clips.front()->range());
    double gap = 0;
    for (int step = 0; step <= 97; ++step) {
        const Moment moment{first.clips.front()->id, std::lerp(all.start, all.end, step / 97.0)};
        const Frame one = evaluators[0].evaluate(first, moment);
        const Frame other = evaluators[1].evaluate(second, moment);
        for (const Node& node : *first.nodes)
            if (node.kind == NodeKind::Joint)
                for (const Vec3& point : {Vec3(0.1, 0, 0), Vec3(0, 0.1, 0)})
                    gap = std::max(gap, (one.world(node.id) * point - other.world(node.id) * point).norm());
    }
    return gap;
}

} // namespace sinew::test
