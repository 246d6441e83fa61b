#include "app/session/posed_scene.h"

#include "core/anim/visibility.h"
#include "core/evaluate/clip_simulation.h"
#include "core/rig/tips.h"

#include <algorithm>

namespace sinew {

void PosedScene::update(const Document& document, const Moment& moment, ClipSimulation* physics,
                        std::optional<RootMotion> exported) {
    const bool sameMotion = moment.clip == moment_.clip && exported == exported_ && document.playsAs(document_);
    if (sameMotion && moment == moment_ && withPhysics_ == (physics != nullptr))
        return;
    if (!sameMotion) {
        travel_ = {};
        for (const Shared<Clip>& clip : document.clips)
            if (exported && clip->id == moment.clip)
                travel_ = removableTravel(document, clip, evaluator_.evaluate(document), *exported);
    }
    exported_ = exported;
    document_ = document;
    moment_ = moment;
    withPhysics_ = physics != nullptr;
    const Shared<Hierarchy> before = frame_.hierarchy;
    frame_ = evaluator_.evaluate(document, {moment.clip, moment.time, moment.withHeldPose, Stage::Constraints});
    if (!before.is(frame_.hierarchy)) {
        labels_ = labelsOf(hierarchy());
        tips_ = ownTips(hierarchy(), labels_);
    }
    if (physics)
        physics->apply(moment.time, frame_);
    travel_.takeOutOf(frame_, moment.time);
    std::size_t count = 0;
    bool moved = false;
    ++version_;
    // At rest, what is off in the game still shows, so that it can be bound and painted.
    const Clip* clip = moment.clip ? &document.owningClip(moment.clip) : nullptr;
    const bool asInGame = clip != nullptr || exported;
    for (const auto& [node, instance] : *document.meshes) {
        if (const int index = hierarchy().indexOf(node);
            !hierarchy().visible(index) || (asInGame && !isDrawnAt(hierarchy(), index, clip, moment.time)))
            continue;
        PosedMesh& posed = count < meshes_.size() ? meshes_[count] : meshes_.emplace_back();
        if (posed.deformer.update(node, instance, frame_, posed.vertices) > 0 || posed.node != node) {
            posed.version = version_;
            moved = true;
        }
        posed.node = node;
        posed.instance = instance;
        ++count;
    }
    if (moved || count != meshes_.size())
        caster_.reset();
    meshes_.resize(count);
}

std::shared_ptr<const RayCaster> PosedScene::caster() const {
    if (!caster_) {
        std::vector<SurfaceView> surfaces;
        surfaces.reserve(meshes_.size());
        for (const PosedMesh& posed : meshes_)
            surfaces.push_back({posed.vertices.positions, posed.instance.mesh->triangles});
        caster_ = std::make_shared<RayCaster>(surfaces);
    }
    return caster_;
}

Box PosedScene::bounds(std::span<const NodeId> nodes) const {
    const Hierarchy& tree = hierarchy();
    std::vector<bool> chosen(tree.size(), nodes.empty());
    Box box;
    for (const int index : tree.sortedIndices(nodes)) {
        const bool isJoint = tree.node(index).kind == NodeKind::Joint;
        std::fill(chosen.begin() + index, chosen.begin() + (isJoint ? index + 1 : tree.subtreeEnd(index)), true);
        for (const int child : isJoint ? tree.children(index) : std::vector<int>())
            box.extend(frame_.worlds[child].translation());
    }
    for (int index = 0; index < tree.size(); ++index)
        if (chosen[index] && tree.visible(index) && tree.node(index).kind == NodeKind::Joint)
            box.extend(frame_.worlds[index].translation());
    for (const PosedMesh& posed : meshes_)
        if (chosen[tree.indexOf(posed.node)])
            for (const Vec3f& position : posed.vertices.positions)
                box.extend(position.cast<double>());
    if (box.isEmpty())
        for (const NodeId node : nodes)
            box.extend(frame_.world(node).translation());
    return box.min().allFinite() && box.max().allFinite() ? box : Box();
}

Box PosedScene::boundsOfSkin(std::span<const NodeId> nodes) const {
    const Hierarchy& tree = hierarchy();
    std::vector<bool> moves(tree.size());
    for (const int index : tree.sortedIndices(nodes))
        std::fill(moves.begin() + index, moves.begin() + tree.subtreeEnd(index),
                  tree.node(index).kind == NodeKind::Joint || moves[index]);
    Box box;
    for (const PosedMesh& posed : meshes_) {
        const Skin* skin = posed.instance.skin ? &*posed.instance.skin : nullptr;
        std::vector<float> shares;
        for (const SkinJoint& joint : skin ? *skin->joints : std::span<const SkinJoint>())
            shares.push_back(moves[tree.indexOf(joint.node)] ? 1 : 0);
        const float rigidShare = !skin && moves[tree.indexOf(posed.node)] ? 1 : 0;
        for (std::size_t vertex = 0; vertex < posed.vertices.positions.size(); ++vertex) {
            float share = rigidShare;
            for (const Influence& influence : skin ? skin->weights->row(vertex) : std::span<const Influence>())
                share += influence.weight * shares[influence.slot];
            if (share >= 0.3f && posed.vertices.positions[vertex].allFinite())
                box.extend(posed.vertices.positions[vertex].cast<double>());
        }
    }
    return box;
}

double PosedScene::size() const {
    const Box box = bounds();
    return box.isEmpty() || box.diagonal().norm() < 1e-6 ? 2 : box.diagonal().norm();
}

} // namespace sinew
