#include "core/ops/keying/followed_twins.h"

#include "core/anim/channel.h"
#include "core/document/constraint_phases.h"
#include "core/document/control_rules.h"
#include "core/edit/symmetry.h"
#include "core/math/rounding.h"

namespace sinew::ops {
namespace {

/// Metres. A joint or control that rests nearer the plane of symmetry is part of the middle of the body.
constexpr double midlineSlack = 1e-3;

/// `keepsOwn` leaves a choice of the node's parent in the tree as it is.
void chooseTwins(Document& document, const PoseMirror& mirror, NodeId node, NodeTrack& track, bool keepsOwn) {
    Curve* curve = curveOf(track, TrackChannel::of(Setting::Parent));
    if (curve == nullptr || curve->empty())
        return;
    const Node& original = document.node(mirror.twinOf(node));
    const Node& image = document.node(node);
    const ParentSwitch* choices = constraintOn(document.controlRig->switches, original.id);
    ControlRig rig = *document.controlRig;
    std::vector<Key> keys(curve->keys().begin(), curve->keys().end());
    for (Key& key : keys) {
        const NodeId parent = choices ? chosenParent(*choices, original, key.value) : original.parent;
        key.value =
            choiceOfParent(rig, image, keepsOwn && parent == original.parent ? image.parent : mirror.twinOf(parent));
    }
    document.controlRig = std::move(rig);
    *curve = curve->withKeys(std::move(keys));
}

/// The things without a twin that follow or are followed in one clip. Nothing can be turned inside out, so each is
/// taken to be its own mirror image in one of its planes, as a sword is in the flat of its blade.
class Props {
public:
    Props(const Document& document, const Clip& clip, const PoseMirror& mirror, std::span<const ConstraintPhase> phases)
        : document_(&document), mirror_(&mirror), tree_(mirror.rest().hierarchy.get()) {
        const std::vector<ParentSwitch>& followers = phases.front().acting.switches;
        const auto add = [&](NodeId node) {
            if (!node || !isLoose(tree_->indexOf(node)))
                return;
            // A grip, or the one mesh in a group, stands for what it is part of.
            int index = tree_->indexOf(node);
            for (; isLoose(tree_->parent(index)); index = tree_->parent(index)) {
                const NodeId id = tree_->node(index).id;
                const bool isWhole = clip.track(id) != nullptr || document.findMesh(id) != nullptr;
                if (constraintOn(followers, id) != nullptr ||
                    (isWhole && tree_->children(tree_->parent(index)).size() > 1))
                    break;
            }
            if (!has(tree_->node(index).id))
                reflections_.emplace(tree_->node(index).id, ownReflection(index));
        };
        for (const ConstraintPhase& phase : phases) {
            for (const ParentSwitch& each : phase.acting.switches) {
                add(each.node);
                if (each.parents.front() != document.node(each.node).parent)
                    add(each.parents.front());
            }
        }
    }

    bool has(NodeId node) const { return reflections_.contains(node); }

    /// The prop that the node is or is part of. No id where there is none.
    NodeId around(NodeId node) const {
        while (node && !has(node))
            node = document_->node(node).parent;
        return node;
    }

    /// The one in the world, at rest, that leaves the node looking as it does. For what is no prop, that of `subject`'s
    /// character.
    Affine reflectionOf(NodeId node, NodeId subject) const {
        return around(node) ? reflections_.at(around(node)) : reflection(mirror_->planeOf(subject));
    }

private:
    bool isLoose(int index) const {
        if (index == Hierarchy::noParent || !mirror_->covers(tree_->node(index).id))
            return false;
        const Vec3 place = mirror_->rest().worlds[index].translation();
        const auto hasTwin = [&](const Node& node) { return mirror_->twinOf(node.id) != node.id; };
        return std::ranges::none_of(tree_->nodes().subspan(index, tree_->subtreeEnd(index) - index), hasTwin) &&
               (tree_->node(index).kind == NodeKind::Group ||
                (reflection(mirror_->planeOf(tree_->node(index).id)) * place - place).norm() > 2 * midlineSlack);
    }

    /// In the plane of its axes that best halves its meshes. Among equals, the one most like the character's.
    Affine ownReflection(int index) const {
        constexpr double likenessWeight = 0.05; // against the share of its size by which a plane is off centre
        const Frame& rest = mirror_->rest();
        const Vec3 origin = rest.worlds[index].translation();
        const Mat3 axes = decompose(rest.worlds[index]).transform.rotation.toRotationMatrix();
        Box bounds(Vec3::Zero());
        for (int part = index; part < tree_->subtreeEnd(index); ++part)
            if (const MeshInstance* instance = document_->findMesh(tree_->node(part).id);
                instance != nullptr && !instance->skin)
                for (const Vec3f& position : instance->mesh->positions)
                    bounds.extend(Vec3(axes.transpose() * (rest.worlds[part] * position.cast<double>() - origin)));
        const Vec3 misfit =
            bounds.center().cwiseAbs() / std::max(bounds.diagonal().norm(), zeroLength) -
            likenessWeight * (axes.transpose() * unitVector(mirror_->planeOf(tree_->node(index).id).axis)).cwiseAbs();
        Eigen::Index axis = 0;
        misfit.minCoeff(&axis);
        return aboutPivot(Affine(Mat3(Mat3::Identity() - 2 * axes.col(axis) * axes.col(axis).transpose())), origin);
    }

    const Document* document_;
    const PoseMirror* mirror_;
    const Hierarchy* tree_;
    std::map<NodeId, Affine> reflections_;
};

} // namespace

void followTwins(Document& document, const PoseMirror& mirror, NodeId node, NodeTrack& track) {
    chooseTwins(document, mirror, node, track, true);
}

void mirrorFollowing(Document& document, const Clip& original, const PoseMirror& mirror) {
    const Hierarchy& tree = *mirror.rest().hierarchy;
    const std::vector<ConstraintPhase> phases = constraintPhases(*document.controlRig, tree, original);
    const Props props(document, original, mirror, phases);
    for (const Node& node : tree.nodes()) {
        const ParentSwitch* following = constraintOn(phases.front().acting.switches, node.id);
        const bool isProp = props.has(node.id);
        if ((!following && !isProp) || !mirror.covers(node.id))
            continue;
        NodeTrack track = original.track(node.id) ? *original.track(node.id) : NodeTrack();
        if (following == nullptr && mirror.twinOf(node.parent) != node.parent)
            editSetting(track, Setting::Parent).set({original.start, 0, 0, 0, Interpolation::Step});
        // Later parents take over without a jump, so only the first decides what the keys must be.
        const NodeId carrier = following ? following->parents.front() : node.parent;
        track = isProp || props.around(carrier)
                    ? mirror(node.id, track, props.reflectionOf(carrier, node.id), props.reflectionOf(node.id, node.id))
                    : mirror(node.id, track);
        chooseTwins(document, mirror, mirror.twinOf(node.id), track, !isProp);
        document.editClip(original.id).tracks[mirror.twinOf(node.id)] = std::move(track);
    }
}

} // namespace sinew::ops
