#include "core/export/additive.h"

#include "core/math/rounding.h"

namespace sinew {

AdditiveDifference::AdditiveDifference(const Document& document, const AdditiveBase& base, ExportPreset preset) {
    const Frame posed = Evaluator().evaluate(document, {base.clip, base.time, false, Stage::Physics});
    for (int index = 0; index < posed.hierarchy->size(); ++index) {
        const Node& node = posed.hierarchy->node(index);
        const NodePose& pose = posed.pose[index];
        Rebase rebase{Affine(Eigen::Translation3d(-pose.offset))};
        // Unreal adds a turn in the parent's axes, and the others in the joint's own.
        (preset == ExportPreset::Unreal ? rebase.afterTurn : rebase.beforeTurn) = pose.turn.conjugate();
        rebase.scale = (pose.scale.array().abs() > zeroLength).select(node.rest.scale.array() / pose.scale.array(), 1);
        if (!rebase.changesNothing())
            nodes_.emplace(node.id, rebase);
    }
    for (const auto& [node, amounts] : posed.morphAmounts)
        std::ranges::transform(document.meshes->at(node).morphAmounts, amounts, std::back_inserter(amounts_[node]),
                               std::minus());
}

void AdditiveDifference::applyTo(Document& baked, ClipId clip) const {
    Clip& keys = baked.editClip(clip);
    keys.rootMotion = {RootMotion::Keep, RootMotion::Keep, RootMotion::Keep};
    for (const auto& [id, rebase] : nodes_) {
        const Node* node = baked.findNode(id);
        if (node == nullptr)
            continue;
        NodeTrack& track = keys.tracks[id].edit();
        if (!hasKeys(track.turn))
            track.turn = QuaternionTrack{Interpolation::Linear, {{keys.start}}};
        for (int axis = 0; axis < 3; ++axis)
            if (track.scale[axis].empty() && !rebase.scale.isOnes(floatRounding))
                track.scale[axis].setValue(keys.start, node->rest.scale[axis]);
        track = rebase(std::move(track));
    }
    for (const auto& [node, added] : amounts_) {
        const MeshInstance* instance = baked.findMesh(node);
        for (std::size_t target = 0; instance != nullptr && target < added.size(); ++target) {
            if (added[target] == 0)
                continue;
            std::vector<Curve>& curves = keys.tracks[node].edit().morphs;
            curves.resize(instance->morphAmounts.size());
            if (curves[target].empty())
                curves[target].setValue(keys.start, instance->morphAmounts[target]);
            curves[target] = curves[target].scaled(1, added[target]);
        }
    }
}

void AdditiveDifference::applyTo(Frame& frame) const {
    for (const auto& [node, rebase] : nodes_)
        if (const auto index = frame.hierarchy->find(node))
            frame.pose[*index] = rebase(frame.pose[*index]);
    frame.worlds = forwardKinematics(*frame.hierarchy, frame.pose);
    for (const auto& [node, added] : amounts_)
        if (const auto amounts = frame.morphAmounts.find(node); amounts != frame.morphAmounts.end())
            std::ranges::transform(added, amounts->second, amounts->second.begin(), std::plus());
}

} // namespace sinew
