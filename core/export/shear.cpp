#include "core/export/shear.h"

#include "core/edit/naming.h"
#include "core/evaluate/clip_times.h"
#include "core/evaluate/skin_probes.h"
#include "core/evaluate/skin_reach.h"
#include "core/export/root_motion.h"
#include "core/export/travel.h"

namespace sinew {
namespace {

/// Axes whose scales differ by less than this share count as even. It is 0.1 mm at arm's length.
constexpr double evenScaleSlack = 1e-4;

/// Of the model's size. Skin that a stretch moves by less, such as a finger's, is not worth another joint.
constexpr double noticedShare = 5e-3;

bool isUneven(const Vec3& scale) {
    return scale.maxCoeff() - scale.minCoeff() > evenScaleSlack * scale.cwiseAbs().maxCoeff();
}

/// Whether its keys scale the node otherwise along one axis than along another, compared with its rest.
bool scalesUnevenly(const Clip& keys, const Node& node) {
    const NodeTrack* track = keys.track(node.id);
    if (track == nullptr || !node.rest.scale.cwiseInverse().allFinite())
        return false;
    return std::ranges::any_of(keyTimes(track->scale), [&](double time) {
        return isUneven(sample(track->scale, time, node.rest.scale).cwiseQuotient(node.rest.scale));
    });
}

/// The nodes with children that the clip or its layers scale unevenly, parents first.
std::vector<int> squashedNodes(const Clip& clip, const Hierarchy& tree) {
    std::vector<int> nodes;
    for (int index = 0; index < tree.size(); ++index) {
        const auto inLayer = [&](const ClipLayer& layer) { return scalesUnevenly(*layer.keys, tree.node(index)); };
        if (tree.subtreeEnd(index) > index + 1 &&
            (scalesUnevenly(clip, tree.node(index)) || std::ranges::any_of(clip.layers, inLayer)))
            nodes.push_back(index);
    }
    return nodes;
}

/// A joint in the node's place and under it, which takes over its weights and any rigid mesh that it shows.
void addSquashJoint(Document& document, const Node& node, NodeId id) {
    const Node joint{.id = id,
                     .parent = node.id,
                     .name = freeName(node.name + "_squash", nodeNames(document)),
                     .kind = NodeKind::Joint,
                     .character = node.character,
                     .part = node.part ? std::optional(PartLabel{node.part->part, JointRole::Helper}) : std::nullopt};
    document.nodes.edit().push_back(joint);
    auto& meshes = document.meshes.edit();
    for (auto& [holder, instance] : meshes) {
        if (const auto slot = instance.skin ? instance.skin->slotOf(node.id) : std::nullopt; slot && instance.skin) {
            std::vector<SkinJoint>& joints = instance.skin->joints.edit();
            joints.push_back(joints[*slot]);
            joints[*slot].node = joint.id;
        }
    }
    if (const auto shown = meshes.find(node.id); shown != meshes.end() && !shown->second.skin) {
        meshes[joint.id] = shown->second;
        meshes.erase(node.id);
        forEachKeySet(document.clips, [&](Shared<Clip>& keys) {
            if (const NodeTrack* track = keys->track(node.id); track != nullptr && !track->morphs.empty())
                std::swap(keys.edit().tracks[joint.id].edit().morphs, keys.edit().tracks[node.id].edit().morphs);
        });
    }
}

void moveScaleKeys(Clip& keys, const Node& from, NodeId to) {
    if (keys.track(from.id) == nullptr)
        return;
    const VectorTrack scale = std::exchange(keys.tracks[from.id].edit().scale, {});
    for (int axis = 0; axis < 3; ++axis)
        keys.tracks[to].edit().scale.at(axis) = scale.at(axis).scaled(1 / from.rest.scale[axis]);
    std::erase_if(keys.tracks, [](const auto& entry) { return entry.second->empty(); });
}

/// A linear key at each time. An axis that stays within `slack` of `still` gets none.
VectorTrack keyedAt(std::span<const double> times, const std::function<Vec3(double)>& valueAt, double still,
                    double slack) {
    std::array<std::vector<Key>, 3> keys;
    for (const double time : times) {
        const Vec3 value = valueAt(time);
        for (int axis = 0; axis < 3; ++axis)
            keys.at(axis).push_back({time, value[axis], 0, 0, Interpolation::Linear});
    }
    VectorTrack track;
    for (int axis = 0; axis < 3; ++axis)
        if (std::ranges::any_of(keys.at(axis), [&](const Key& key) { return std::abs(key.value - still) > slack; }))
            track.at(axis) = Curve(std::move(keys.at(axis)));
    return track;
}

/// Takes the uneven scale out of the way down the tree, clip by clip.
class SquashIsolation {
public:
    explicit SquashIsolation(Document& document)
        : document_(&document), rest_(Evaluator().evaluate(document)), tree_(rest_.hierarchy.get()),
          probes_(skinProbes(document, rest_)), reach_(measureSkinReach(document, rest_)) {}

    void isolate(std::size_t place, const Progress& progress) {
        const Clip before = *document_->clips[place];
        const std::vector<int> squashed = squashedNodes(before, *tree_);
        Clip clip = before;
        for (const int index : squashed) {
            const NodeId joint = squashJointOf(index);
            moveScaleKeys(clip, tree_->node(index), joint);
            for (ClipLayer& layer : clip.layers)
                moveScaleKeys(layer.keys.edit(), tree_->node(index), joint);
        }
        for (int index = 0; index < tree_->size(); ++index) {
            progress.poll();
            if (std::ranges::any_of(squashed, [&](int top) { return top != index && tree_->inSubtree(index, top); })) {
                keepPath(clip, before, index);
                keepStretch(clip, before, index);
            }
        }
        std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
        if (!squashed.empty())
            document_->clips[place] = std::move(clip);
    }

    /// Gives the new joints their skin, and returns them.
    std::vector<NodeId> finish() {
        std::vector<NodeId> added;
        for (const auto& [index, joint] : joints_)
            addSquashJoint(*document_, tree_->node(index), added.emplace_back(joint));
        return added;
    }

private:
    NodeId squashJointOf(int index) {
        NodeId& joint = joints_[index];
        return joint ? joint : joint = document_->newId<NodeId>();
    }

    void keepPath(Clip& clip, const Clip& before, int index) const {
        const auto offsetAt = [&](double time) -> Vec3 {
            const Affine parent = keyedWorld(clip, *tree_, tree_->parent(index), time);
            const Vec3 place = keyedWorld(before, *tree_, index, time).translation();
            return invertible(parent) ? Vec3(parent.inverse() * place - tree_->node(index).rest.translation)
                                      : Vec3::Zero();
        };
        VectorTrack offset = keyedAt(frameTimes(before, before.framesPerSecond), offsetAt, 0, floatRounding);
        clip.tracks[tree_->node(index).id].edit().offset = std::move(offset);
    }

    /// Of the scale that the node got from above, its skin keeps what lies along its own axes. That is the nearest
    /// matrix with no shear, by least squares.
    void keepStretch(Clip& clip, const Clip& before, int index) {
        const Node& node = tree_->node(index);
        double shift = 0;
        const auto stretchAt = [&](double time) -> Vec3 {
            const Affine now = keyedWorld(clip, *tree_, index, time);
            if (!invertible(now))
                return Vec3::Ones();
            Vec3 stretch = (now.linear().inverse() * keyedWorld(before, *tree_, index, time).linear()).diagonal();
            for (const Vec3& probe : probes_[index])
                shift = std::max(shift, (now.linear() * (stretch.cwiseProduct(probe) - probe)).norm());
            return stretch;
        };
        VectorTrack scale = keyedAt(frameTimes(before, before.framesPerSecond), stretchAt, 1, evenScaleSlack);
        if (joints_.contains(index) || (shift > noticedShare * reach_.size && movesVertices(*document_, node.id)))
            clip.tracks[squashJointOf(index)].edit().scale = std::move(scale);
    }

    Document* document_;
    Frame rest_;
    const Hierarchy* tree_;
    std::vector<std::vector<Vec3>> probes_;
    SkinReach reach_;
    std::map<int, NodeId> joints_;
};

} // namespace

std::vector<Affine> worldsWithoutShear(const Hierarchy& hierarchy, std::span<const NodePose> pose) {
    std::vector<Transform> transforms(hierarchy.size());
    std::vector<Affine> worlds(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index) {
        Transform& world = transforms[index] = pose[index].local(hierarchy.node(index).rest);
        if (const int parent = hierarchy.parent(index); parent != Hierarchy::noParent)
            world = {worlds[parent] * world.translation, transforms[parent].rotation * world.rotation,
                     transforms[parent].scale.cwiseProduct(world.scale)};
        worlds[index] = world.matrix();
    }
    return worlds;
}

std::optional<Squash> findSquash(const Document& document, const Clip& clip, const Frame& rest) {
    const Hierarchy& tree = *rest.hierarchy;
    const std::vector<int> squashed = squashedNodes(clip, tree);
    if (squashed.empty())
        return std::nullopt;
    const std::vector<std::vector<Vec3>> probes = skinProbes(document, rest);
    Squash worst;
    for (const double time : travelTimes(clip)) {
        const Pose pose = samplePose(clip, tree, time);
        const std::vector<Affine> wanted = forwardKinematics(tree, pose);
        const std::vector<Affine> played = worldsWithoutShear(tree, pose);
        for (const int top : squashed)
            for (int index = top + 1; index < tree.subtreeEnd(top); ++index)
                for (const Vec3& probe : probes[index])
                    if (const double metres = (wanted[index] * probe - played[index] * probe).norm();
                        metres > worst.metres)
                        worst = {tree.node(top).id, metres};
    }
    return worst;
}

std::vector<NodeId> isolateSquash(Document& document, const Progress& progress) {
    SquashIsolation isolation(document);
    for (std::size_t place = 0; place < document.clips.size(); ++place)
        isolation.isolate(place, progress.step(place, document.clips.size()));
    return isolation.finish();
}

std::optional<NodeId> unevenlyScaledJoint(const Document& document) {
    for (const Node& node : *document.nodes) {
        const auto squashes = [&](const Shared<Clip>& clip) { return scalesUnevenly(*clip, node); };
        if (node.kind == NodeKind::Joint &&
            (isUneven(node.rest.scale) || std::ranges::any_of(document.clips, squashes)))
            return node.id;
    }
    return std::nullopt;
}

} // namespace sinew
