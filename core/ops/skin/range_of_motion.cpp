#include "core/ops/skin/range_of_motion.h"

#include "core/ops/keying/clips.h"

#include <algorithm>

namespace sinew::ops {

OperationInfo RangeOfMotion::info() {
    return {
        "range-of-motion", Message::tr("Range of Motion"),
        Message::tr(
            "Adds a clip that bends every joint both ways about each axis, from the root outwards, to paint and check weights on.")};
}

Fields RangeOfMotion::fields() {
    return {{"name", Message::tr("Name"), &name},
            {"angle", Message::tr("Angle"), &angle, Unit::Degrees, {1, 180}},
            characterField(character)};
}

void RangeOfMotion::apply(Document& document, const OperationContext& context) const {
    const Hierarchy tree(*document.nodes);
    const CharacterId only = resolveOptional(document, character);
    AddClip{name}.apply(document, context);
    Clip& clip = document.clips.back().edit();
    clip.ikOn.clear(); // it would hold the limbs still
    // Joints equally far from the root move together, so fingers and the two sides take one turn between them.
    constexpr double secondsPerAxis = 1;
    std::vector<int> depths(tree.size(), 0);
    clip.end = 0;
    for (int index = 0; index < tree.size(); ++index) {
        const Node& node = tree.node(index);
        const int depth = node.parent ? depths[tree.parent(index)] : 0;
        const bool bends = node.kind == NodeKind::Joint && node.deforms && (!only || node.character == only);
        depths[index] = depth + (bends ? 1 : 0);
        if (!bends || depth == 0) // the top joint would only swing the whole character
            continue;
        const JointLimits limits = node.limits.value_or(
            JointLimits{Vec3::Constant(-angle * radiansPerDegree), Vec3::Constant(angle * radiansPerDegree)});
        EulerTrack turn{node.rotationOrder};
        for (int axis = 0; axis < 3; ++axis) {
            const double start = secondsPerAxis * (3 * (depth - 1) + axis);
            for (const auto& [share, value] :
                 {std::pair(0.0, 0.0), {0.3, limits.most[axis]}, {0.7, limits.least[axis]}, {1.0, 0.0}})
                turn.angles[axis].setValue(start + share * secondsPerAxis, value);
            clip.end = std::max(clip.end, start + secondsPerAxis);
        }
        clip.tracks[node.id].edit().turn = turn;
    }
    if (clip.tracks.empty())
        throw Error(Message::tr("There is no joint to bend. Build a skeleton first."));
}

} // namespace sinew::ops
