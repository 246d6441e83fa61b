#include "core/evaluate/trial_poses.h"

#include "core/math/quaternion.h"

namespace sinew {

Quat trialTurn(int joint, int variant, double angle) {
    // Roberts' low-discrepancy sequence, from the plastic number.
    constexpr double plastic = 1.324717957244746;
    const double step = 1 + 7 * joint + variant;
    const double height = 2 * std::fmod(step / plastic, 1.0) - 1;
    const double around = 2 * pi * step / (plastic * plastic);
    const double radius = std::sqrt(1 - height * height);
    return fromAxisAngle({radius * std::cos(around), height, radius * std::sin(around)}, angle);
}

Frame bentPose(Document document, int variant, double angle) {
    const Hierarchy tree(*document.nodes);
    document.heldPose = {};
    for (int index = 0; index < tree.size(); ++index)
        if (const Node& node = tree.node(index);
            node.kind == NodeKind::Joint && node.parent && tree.node(tree.parent(index)).kind == NodeKind::Joint)
            document.heldPose.edit()[node.id] = {.turn = trialTurn(index, variant, angle), .scale = node.rest.scale};
    return Evaluator().evaluate(document, {.withHeldPose = true});
}

std::vector<Frame> trialPoses(const Document& document, int count) {
    constexpr int bentPoses = 4;
    std::vector<Frame> poses;
    for (int variant = 0; variant < bentPoses && document.clips.empty(); ++variant)
        poses.push_back(bentPose(document, variant, 30 * radiansPerDegree));
    Evaluator evaluator;
    for (int pose = 0; pose < count && !document.clips.empty(); ++pose) {
        const double place =
            (pose + std::fmod(pose * std::numbers::phi, 1.0)) / count * static_cast<double>(document.clips.size());
        const Clip& clip = *document.clips[static_cast<std::size_t>(place)];
        poses.push_back(
            evaluator.evaluate(document, {clip.id, std::lerp(clip.start, clip.end, std::fmod(place, 1.0))}));
    }
    return poses;
}

} // namespace sinew
