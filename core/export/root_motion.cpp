#include "core/export/root_motion.h"

#include "core/anim/adaptive_subdivision.h"
#include "core/anim/refit.h"
#include "core/edit/naming.h"
#include "core/export/engine_skeleton.h"
#include "core/fit/channel.h"
#include "core/math/quaternion.h"
#include "core/rig/world_turns.h"

#include <ranges>
#include <set>

namespace sinew {
namespace {

using TurnAt = std::function<Quat(double)>;

/// Adds linear keys from the last one up to `end`.
void followTurn(QuaternionTrack& track, const TurnAt& turnAt, double time, double tolerance) {
    static constexpr std::array probes{0.5, 0.21, 0.79};
    const auto propose = [&](double start, double end) {
        return straightSpan<Vec4>(start, track.keys.back().value.coeffs(), end, turnAt(end).coeffs());
    };
    const auto errorOf = [&](const Hermite<Vec4>& span, double share) {
        return slerp(Quat(span.p0), Quat(span.p1), share).angularDistance(turnAt(std::lerp(span.t0, span.t1, share)));
    };
    const auto keep = [&](const Hermite<Vec4>& span) { track.keys.push_back({span.t1, Quat(span.p1)}); };
    const AdaptiveSubdivision fitter{probes, tolerance, 2 * jumpDuration(time)};
    fitter.fit(track.keys.back().time, time, propose, errorOf, keep);
}

/// Rekeys nodes of one clip so that they go along with its travel, or against it.
class Rekeying {
public:
    Rekeying(const Clip& clip, const Frame& rest, const Travel& travel, double size, double tolerance)
        : clip_(&clip), rest_(&rest), travel_(&travel), size_(size), tolerance_(tolerance) {}

    /// The node's track with `change` made to its place in the world.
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

private:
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
std::vector<int> givers(const Document& document, const Hierarchy& tree, const RootJoints& rootJoints,
                        const Travel& travel) {
    // Beside the hips there may be joints that travel with them, such as the targets of another program's IK.
    const int top = std::min(travel.carrier, rootJoints.root);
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

/// A Travel, shared out by the choices for its shift and its turn.
struct SharedTravel {
    Travel travel;
    RootMotion shift;
    RootMotion turn;

    bool has(RootMotion choice) const { return shift == choice || (travel.turns && turn == choice); }
    Affine partOf(double time, bool shifts, bool turns) const {
        return (shifts ? travel.shift(time) : Affine::Identity()) * (turns ? travel.turn(time) : Affine::Identity());
    }
    Affine carried(double time) const { return partOf(time, shift == RootMotion::Root, turn == RootMotion::Root); }
    /// A heading that goes by itself is taken out about where the character is, so that its path stays.
    Affine removed(double time) const {
        return partOf(time, true, true) *
               partOf(time, shift != RootMotion::Remove, turn != RootMotion::Remove).inverse(Eigen::Isometry);
    }
};

enum class TravelKind { AlongTheFloor, InHeight };
constexpr std::array travelKinds{TravelKind::AlongTheFloor, TravelKind::InHeight};

/// None where there is nothing to move or to remove.
std::optional<SharedTravel> sharedTravel(TravelKind kind, const Document& document, const Shared<Clip>& clip,
                                         const Frame& rest, const RootJoints& rootJoints, RootMotion usual) {
    const RootMotionChoices choices(*clip, usual);
    const bool rises = kind == TravelKind::InHeight;
    const RootMotion shift = rises ? choices.height : choices.travel;
    const RootMotion turn = rises ? RootMotion::Keep : choices.heading;
    if (shift == RootMotion::Keep && turn == RootMotion::Keep)
        return std::nullopt;
    const auto travel =
        rises ? findRise(document, clip, rest, rootJoints) : findTravel(document, clip, rest, rootJoints);
    return travel ? std::optional(SharedTravel{*travel, shift, turn}) : std::nullopt;
}

/// Returns the nodes that gave up the travel.
std::vector<NodeId> shareOut(const SharedTravel& shared, const Document& document, Shared<Clip>& clip,
                             const Frame& rest, const RootJoints& rootJoints, double tolerance) {
    const bool handsOver = shared.has(RootMotion::Root) && shared.travel.carrier != rootJoints.root;
    if (!handsOver && !shared.has(RootMotion::Remove))
        return {};
    const Hierarchy& tree = *rest.hierarchy;
    const Shared<Clip> source = clip;
    // The offset and the turn of two nodes in a row share the tolerance.
    const Rekeying rekeying(*source, rest, shared.travel, rootJoints.size, tolerance / 4);
    const auto carried = [&](double time) { return handsOver ? shared.carried(time) : Affine::Identity(); };
    const auto givenUp = [&](double time) { return (shared.removed(time) * carried(time)).inverse(Eigen::Isometry); };
    std::vector<NodeId> changed;
    for (const int index : givers(document, tree, rootJoints, shared.travel))
        clip.edit().tracks[changed.emplace_back(tree.node(index).id)] = rekeying.displaced(index, givenUp);
    if (handsOver)
        clip.edit().tracks[tree.node(rootJoints.root).id] = rekeying.displaced(rootJoints.root, carried);
    return changed;
}

void noteCarried(TravelKind kind, const SharedTravel& shared, ClipRootMotion& carried) {
    if (shared.shift == RootMotion::Root)
        (kind == TravelKind::InHeight ? carried.height : carried.travel) = RootMotion::Root;
    if (shared.turn == RootMotion::Root && shared.travel.turns)
        carried.heading = RootMotion::Root;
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
    const Hierarchy& tree = *frame.hierarchy;
    for (const auto& [from, at] : parts) {
        const Affine back = at(time).inverse(Eigen::Isometry);
        std::vector<bool> moved(tree.size());
        for (const NodeId node : from)
            if (const auto top = tree.find(node))
                std::fill(moved.begin() + *top, moved.begin() + tree.subtreeEnd(*top), true);
        for (int index = 0; index < tree.size(); ++index)
            if (moved[index])
                frame.worlds[index] = back * frame.worlds[index];
    }
}

bool choosesRootMotion(const Document& document, RootMotion usual, RootMotion choice) {
    return usual == choice || std::ranges::any_of(document.clips, [&](const Shared<Clip>& clip) {
               return RootMotionChoices(*clip, usual).has(choice);
           });
}

RemovedTravel removableTravel(const Document& document, const Shared<Clip>& clip, const Frame& rest, RootMotion usual) {
    RemovedTravel removed;
    const auto rootJoints =
        RootMotionChoices(*clip, usual).has(RootMotion::Remove) ? findRootJoints(rest) : std::nullopt;
    if (!rootJoints)
        return removed;
    for (const TravelKind kind : travelKinds) {
        const auto shared = sharedTravel(kind, document, clip, rest, *rootJoints, usual);
        if (!shared || !shared->has(RootMotion::Remove))
            continue;
        std::vector<NodeId> from;
        for (const int index : givers(document, *rest.hierarchy, *rootJoints, shared->travel))
            from.push_back(rest.hierarchy->node(index).id);
        if (const NodeId root = rest.hierarchy->node(rootJoints->root).id; movesVertices(document, root))
            from.push_back(root);
        removed.parts.push_back({std::move(from), std::bind_front(&SharedTravel::removed, *shared)});
    }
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
    nodes.push_back(
        {.id = root, .parent = carrier.id, .name = name, .kind = NodeKind::Joint, .character = carrier.character});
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

std::map<ClipId, RemovedTravel> moveRootMotion(Document& document, RootMotion usual, double tolerance,
                                               const Progress& progress) {
    const Frame rest = Evaluator().evaluate(document);
    const auto rootJoints = findRootJoints(rest);
    std::map<ClipId, RemovedTravel> removed;
    for (std::size_t done = 0; Shared<Clip>& clip : document.clips) {
        progress.step(done++, document.clips.size());
        const double share = clip->rootMotion.height ? tolerance / 2 : tolerance;
        ClipRootMotion carried;
        for (const TravelKind kind : travelKinds) {
            const auto shared =
                rootJoints ? sharedTravel(kind, document, clip, rest, *rootJoints, usual) : std::nullopt;
            if (!shared || !rootJoints)
                continue;
            std::vector<NodeId> from = shareOut(*shared, document, clip, rest, *rootJoints, share);
            if (shared->has(RootMotion::Remove))
                removed[clip->id].parts.push_back({std::move(from), std::bind_front(&SharedTravel::removed, *shared)});
            noteCarried(kind, *shared, carried);
        }
        clip.edit().rootMotion = carried;
    }
    return removed;
}

} // namespace sinew
