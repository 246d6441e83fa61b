#include "core/io/export/root_motion.h"

#include "core/anim/refit.h"
#include "core/document/naming.h"
#include "core/fit/channel.h"
#include "core/io/export/engine_skeleton.h"
#include "core/math/quaternion.h"
#include "core/rig/world_turns.h"

#include <ranges>
#include <set>

namespace sinew {
namespace {

using TurnAt = std::function<Quat(double)>;

/// Adds linear keys from the last one up to `end`.
void followTurn(QuaternionTrack& track, const TurnAt& turnAt, double end, double tolerance) {
    const QuaternionKey from = track.keys.back();
    const Quat to = turnAt(end);
    const auto strays = [&](double share) {
        return slerp(from.value, to, share).angularDistance(turnAt(std::lerp(from.time, end, share))) > tolerance;
    };
    if (end - from.time > 2 * jumpDuration(end) && std::ranges::any_of(std::array{0.5, 0.21, 0.79}, strays)) {
        followTurn(track, turnAt, (from.time + end) / 2, tolerance);
        followTurn(track, turnAt, end, tolerance);
    } else {
        track.keys.push_back({end, to});
    }
}

/// Rekeys nodes of one clip so that they go along with its travel, or against it.
class Rekeying {
public:
    Rekeying(const Clip& clip, const Frame& rest, const Travel& travel, double size, double tolerance)
        : clip_(&clip), rest_(&rest), travel_(&travel), size_(size), tolerance_(tolerance) {}

    NodeTrack along(int index) const { return displaced(index, travel_->at); }
    NodeTrack against(int index) const {
        return displaced(index, [&](double time) { return travel_->at(time).inverse(Eigen::Isometry); });
    }

private:
    NodeTrack displaced(int index, const std::function<Affine(double)>& change) const {
        const Hierarchy& tree = *rest_->hierarchy;
        const Node& node = tree.node(index);
        const NodeTrack own = clip_->track(node.id) ? *clip_->track(node.id) : NodeTrack();
        const auto changeInParent = [&](double time) -> Affine {
            const Affine parent = keyedWorld(*clip_, tree, tree.parent(index), time);
            return invertible(parent) ? parent.inverse() * change(time) * parent : Affine::Identity();
        };
        const auto offsetAt = [&](double time) -> Vec3 {
            const Vec3& link = node.rest.translation;
            return changeInParent(time) * (link + sample(own.offset, time, Vec3::Zero())) - link;
        };
        const TurnAt turnAt = [&](double time) {
            const Quat& link = node.rest.rotation;
            return (link.conjugate() * rotationOf(changeInParent(time)) * link * sample(own.turn, time)).normalized();
        };
        const std::vector<double> times = bendsOf(index);
        const double parentScale = parentWorld(tree, rest_->worlds, index).linear().colwise().norm().maxCoeff();
        NodeTrack track = own;
        track.offset = refitVectors(offsetAt, times, tolerance_ / parentScale);
        if (travel_->turns) {
            QuaternionTrack turns{Interpolation::Linear, {{times.front(), turnAt(times.front())}}};
            for (const double time : std::span(times).subspan(1))
                followTurn(turns, turnAt, time, tolerance_ / size_);
            track.turn = std::move(turns);
        }
        return track;
    }

    std::vector<double> bendsOf(int index) const {
        const Hierarchy& tree = *rest_->hierarchy;
        std::vector<double> times = travelTimes(*clip_);
        for (int each = 0; each < tree.size(); ++each)
            if (const NodeTrack* track = clip_->track(tree.node(each).id);
                track != nullptr && (tree.inSubtree(index, each) || tree.inSubtree(travel_->carrier, each)))
                std::ranges::copy_if(track->keyTimes(), std::back_inserter(times),
                                     [&](double time) { return clip_->range().contains(time); });
        std::ranges::sort(times);
        // A key on a frame differs from it by rounding, which is less than the two keys of a jump do.
        const auto same = [](double first, double second) { return second - first < jumpDuration(second) / 2; };
        times.erase(std::ranges::unique(times, same).begin(), times.end());
        return times;
    }

    const Clip* clip_;
    const Frame* rest_;
    const Travel* travel_;
    double size_;
    double tolerance_;
};

/// The top joints outside `moved` that share a skin with it.
std::vector<int> otherRootsOfSkins(const Document& document, const Hierarchy& tree, int moved) {
    std::set<int> joints;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin)
            continue;
        const auto indices = *instance.skin->joints |
                             std::views::transform([&](const SkinJoint& joint) { return tree.indexOf(joint.node); });
        if (std::ranges::any_of(indices, [&](int index) { return tree.inSubtree(index, moved); }))
            joints.insert(indices.begin(), indices.end());
    }
    std::vector<int> tops = topJoints(tree);
    std::erase_if(tops, [&](int root) {
        return tree.inSubtree(root, moved) || joints.lower_bound(root) == joints.lower_bound(tree.subtreeEnd(root));
    });
    return tops;
}

/// The nodes that have to give up the travel.
std::vector<int> givers(const Document& document, const Hierarchy& tree, const Traveller& traveller,
                        const Travel& travel, RootMotion choice) {
    if (choice == RootMotion::Root && travel.carrier == traveller.root)
        return {};
    // Beside the hips there may be joints that travel with them, such as the targets of another program's IK.
    const int top = std::min(travel.carrier, traveller.root);
    std::vector<int> nodes = travel.carrier == top ? std::vector{top} : tree.children(top);
    // Its joints move a skin, and some readers of FBX would add its node's keys to that.
    std::erase_if(nodes, [&](int index) {
        const Node& node = tree.node(index);
        return node.kind == NodeKind::Group && tree.subtreeEnd(index) == index + 1 &&
               document.findMesh(node.id) != nullptr && !movesVertices(document, node.id);
    });
    std::ranges::copy(otherRootsOfSkins(document, tree, top), std::back_inserter(nodes));
    return nodes;
}

bool hasWeights(const Skin& skin, NodeId node) {
    const auto slot = skin.slotOf(node);
    for (std::size_t vertex = 0; slot && vertex < skin.weights->vertexCount(); ++vertex)
        if (skin.weights->weight(vertex, *slot) > 0)
            return true;
    return false;
}

} // namespace

void RemovedTravel::takeOutOf(Frame& frame, double time) const {
    const Affine back = at(time).inverse(Eigen::Isometry);
    const Hierarchy& tree = *frame.hierarchy;
    std::vector<bool> moved(tree.size());
    for (const NodeId node : from)
        if (const auto top = tree.find(node))
            std::fill(moved.begin() + *top, moved.begin() + tree.subtreeEnd(*top), true);
    for (int index = 0; index < tree.size(); ++index)
        if (moved[index])
            frame.worlds[index] = back * frame.worlds[index];
}

std::optional<RemovedTravel> removableTravel(const Document& document, const Shared<Clip>& clip, const Frame& rest) {
    const auto traveller = findTraveller(rest);
    const auto travel = traveller ? findTravel(clip, rest, *traveller) : std::nullopt;
    if (!traveller || !travel)
        return std::nullopt;
    RemovedTravel removed{.at = travel->at};
    for (const int index : givers(document, *rest.hierarchy, *traveller, *travel, RootMotion::Remove))
        removed.from.push_back(rest.hierarchy->node(index).id);
    if (const NodeId root = rest.hierarchy->node(traveller->root).id; movesVertices(document, root))
        removed.from.push_back(root);
    return removed;
}

bool movesVertices(const Document& document, NodeId node) {
    return std::ranges::any_of(*document.meshes, [&](const auto& entry) {
        const std::optional<Skin>& skin = entry.second.skin;
        return skin ? hasWeights(*skin, node) : entry.first == node;
    });
}

NodeId relieveRoot(Document& document, NodeId root, Report& report) {
    Node carrier = document.node(root);
    carrier.id = document.newId<NodeId>();
    const std::string name = freeName(carrier.name + "_skin", nodeNames(document));
    std::vector<Node>& nodes = document.nodes.edit();
    for (Node& node : nodes)
        node.parent = node.parent == root ? carrier.id : node.parent;
    document.editNode(root) = carrier;
    nodes.push_back({root, carrier.id, name, NodeKind::Joint});
    for (auto& [node, instance] : document.meshes.edit())
        if (const auto slot = instance.skin ? instance.skin->slotOf(root) : std::nullopt; slot && instance.skin)
            instance.skin->joints.edit().push_back({carrier.id, instance.skin->joints->at(*slot).inverseBind});
    for (Shared<Clip>& clip : document.clips) {
        if (clip->track(root) == nullptr)
            continue;
        NodeTrack track = *clip->track(root);
        clip.edit().tracks[root] = NodeTrack{.morphs = std::exchange(track.morphs, {})};
        clip.edit().tracks[carrier.id] = std::move(track);
    }
    report.note(Message::tr("The vertices that follow “%1” were given to a new joint, “%2”, so that root motion "
                            "leaves them in place.")
                    .arg(carrier.name, name));
    return carrier.id;
}

std::map<ClipId, RemovedTravel> moveRootMotion(Document& document, RootMotion choice, double tolerance,
                                               ProgressSpan progress) {
    const Frame rest = Evaluator().evaluate(document);
    const Hierarchy& tree = *rest.hierarchy;
    const auto traveller = findTraveller(rest);
    std::map<ClipId, RemovedTravel> removed;
    if (!traveller || choice == RootMotion::Keep)
        return removed;
    for (std::size_t done = 0; Shared<Clip>& clip : document.clips) {
        progress.step(done++, document.clips.size());
        const Shared<Clip> source = clip;
        const auto travel = findTravel(source, rest, *traveller);
        if (!travel)
            continue;
        // The offset and the turn of two nodes in a row share the tolerance.
        const Rekeying rekeying(*source, rest, *travel, traveller->size, tolerance / 4);
        std::vector<NodeId> changed;
        for (const int index : givers(document, tree, *traveller, *travel, choice))
            clip.edit().tracks[changed.emplace_back(tree.node(index).id)] = rekeying.against(index);
        if (choice == RootMotion::Remove)
            removed[clip->id] = {changed, travel->at};
        else if (!changed.empty())
            clip.edit().tracks[tree.node(traveller->root).id] = rekeying.along(traveller->root);
    }
    return removed;
}

} // namespace sinew
