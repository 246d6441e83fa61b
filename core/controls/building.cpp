#include "core/controls/building.h"

#include "core/anim/channel.h"
#include "core/controls/curls.h"
#include "core/controls/shape_fitting.h"
#include "core/document/control_rules.h"
#include "core/document/physics.h"
#include "core/edit/characters.h"
#include "core/edit/control_making.h"
#include "core/edit/rest_edit.h"
#include "core/ik/ik_chain.h"
#include "core/ik/limb_solver.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

using enum ControlPurpose;

/// A tail of fewer joints is quicker to pose joint by joint, as is any other chain of fewer than a tentacle's.
constexpr std::size_t shortestCurvedTail = 3;
constexpr std::size_t shortestTentacle = 6;
/// A curve gets a bend for each so many bones, up to as many as an animator can handle.
constexpr std::size_t bonesToABend = 3;
constexpr std::size_t mostBends = 6;
/// Where there are eyes, they do the rest of the looking.
constexpr double headShareOfGaze = 0.5;

constexpr ChannelLocks onlyMoves{.turn = true, .scale = true};
constexpr ChannelLocks movesAndTurns{.scale = true};
constexpr ChannelLocks allLocked{true, true, true};

/// A control that the rig should have.
struct WantedControl {
    ControlUse use;
    std::string name;
    Vec3 position;
    NodeId parent;
    ChannelLocks locks = movesAndTurns;
    std::optional<PlacedForm> form; ///< The viewport draws a foot's and a pole's by itself.
};

class Builder {
public:
    Builder(const Document& document, CharacterId character)
        : document_(&document), character_(character), body_(document, character), shapes_(document, body_),
          edit_(document), rig_(*document.controlRig) {}

    const RestingBody& body() const { return body_; }

    void addCarriers(int hips) {
        const Hierarchy& tree = body_.tree();
        const PlacedForm compass = shapes_.master();
        const auto isOwnJoint = [&](int index) {
            return index != Hierarchy::noParent && tree.node(index).kind == NodeKind::Joint &&
                   tree.node(index).character == character_;
        };
        int mount = hips;
        while (mount != Hierarchy::noParent && tree.node(mount).character == character_)
            mount = tree.parent(mount);
        const Vec3 floor(body_.place(hips).x(), compass.world.translation().y(), body_.place(hips).z());
        master_ = base_ = control({{.purpose = Master},
                                   "ctrl_master",
                                   floor,
                                   mount == Hierarchy::noParent ? NodeId() : body_.id(mount),
                                   movesAndTurns,
                                   compass});
        if (isOwnJoint(tree.parent(hips)))
            base_ = control({{.purpose = Base}, "ctrl_base", floor, body_.id(tree.parent(hips)), allLocked});
        bodyControl_ =
            control({{.purpose = Body}, "ctrl_body", body_.place(hips), base_, movesAndTurns, shapes_.forBody(hips)});

        std::erase_if(rig_.carries,
                      [&](const Carry& carry) { return carry.control == master_ || carry.control == bodyControl_; });
        carry(hips, bodyControl_);
        for (int index = 0; index < tree.size();) {
            if (isOwnJoint(index) && index != hips)
                carry(index, master_);
            index = isOwnJoint(index) || index == hips ? tree.subtreeEnd(index) : index + 1;
        }
    }

    void addPart(const PartKey& part) {
        for (const int joint : body_.parts().all().at(part))
            shapeJoint(joint);
        if (const auto limb = body_.limb(part))
            addLimb(part, *limb);
        else
            addCurve(part);
        if (const auto curl = curlOf(body_, part)) {
            std::erase_if(rig_.curls, [&](const Curl& each) { return each.node == curl->node; });
            rig_.curls.push_back(*curl);
        }
        if (part == PartKey{PartKind::Head} || part.kind == PartKind::Eye)
            addGaze();
    }

    Document finish(Report& report) {
        const std::vector<Node> nodes(body_.tree().nodes().begin(), body_.tree().nodes().end());
        for (const Node& node : nodes)
            if (node.character == character_ && node.use && !isInUse(node.id, node.use->purpose))
                edit_.remove(node.id);
        Document result = edit_.finish(report);
        result.controlRig = rig_;
        for (const IkChain& chain : rig_.chains)
            if (!document_->findNode(chain.target))
                turnOnInEmptyClips(result, chain.target);
        // Eyes that a clip has keys for go on playing them.
        for (Shared<Clip>& clip : result.clips)
            for (const NodeId eye : newEyes_)
                if (const NodeTrack* track = clip->track(eye); track != nullptr && track->movesNode())
                    editSetting(clip.edit().tracks.at(eye).edit(), Setting::AimWeight).setValue(clip->start, 0);
        return result;
    }

private:
    bool isInUse(NodeId node, ControlPurpose purpose) const {
        if (purpose <= Body)
            return node == master_ || node == base_ || node == bodyControl_;
        return std::ranges::count(rig_.aims, node, &Aim::target) > 0 ||
               std::ranges::any_of(
                   rig_.chains, [&](const IkChain& chain) { return std::ranges::count(controlsOf(chain), node) > 0; });
    }

    /// After the joint, so that twins' controls are twins by name; or after the part where the joint's states no side.
    std::string nameFor(const std::string& role, const PartKey& part, int joint) const {
        const std::string& name = body_.tree().node(joint).name;
        if (!part.side || sideOf(name))
            return controlName(role, name);
        return withSide(role + "_" + std::string(partKindNames[static_cast<std::size_t>(part.kind)]) +
                            std::to_string(part.number + 1),
                        *part.side);
    }

    /// `present` serves already, and stays where it is. Failing that, one that has the use is brought to its place.
    NodeId control(const WantedControl& wanted, NodeId present = {}) {
        const Affine world(Eigen::Translation3d{wanted.position});
        NodeId id = present ? present : findControl(*document_, character_, wanted.use);
        if (!id)
            id = edit_.add({.parent = wanted.parent,
                            .name = wanted.name,
                            .kind = NodeKind::Control,
                            .deforms = false,
                            .character = character_},
                           world);
        else if (!present && wanted.use.purpose >= Body && wanted.use.purpose != Gaze)
            edit_.place(id, world);
        // A parent that the user chose stays.
        if (!edit_.node(id).parent || (!present && wanted.use.purpose > Gaze) || wanted.use.purpose == Base ||
            wanted.use.purpose == Body)
            edit_.reparent(id, wanted.parent, present ? Motion::Keep : Motion::Follow);
        Node& node = edit_.settings(id);
        node.character = character_;
        if (!node.use) {
            node.lockedChannels = wanted.locks;
            if (wanted.form && !node.shape)
                node.shape = wanted.form->on(edit_.world(id));
        }
        node.use = wanted.use;
        return id;
    }

    void carry(int joint, NodeId by) {
        if (constraintOn(rig_.carries, body_.id(joint)) == nullptr)
            rig_.carries.push_back({body_.id(joint), by});
    }

    void shapeJoint(int joint) {
        const auto& label = body_.parts().labels()[joint];
        const NodeId id = body_.id(joint);
        if (!label || !body_.isPosed(joint) || edit_.node(id).shape || document_->physics->springs.contains(id))
            return;
        const int parent = body_.tree().parent(joint);
        const auto limb = body_.limb(label->part);
        const bool isFree = label->role == JointRole::Root || label->role == JointRole::Hips ||
                            joint == body_.parts().carrier() || label->part.kind == PartKind::Prop ||
                            label->part.kind == PartKind::Jaw || parent == Hierarchy::noParent ||
                            (limb && joint == limb->end && !body_.tree().inSubtree(joint, limb->middle));
        if (label->part.kind == PartKind::Eye)
            return;
        Node& node = edit_.settings(id);
        node.shape = shapes_.forNode(joint).on(body_.rest().worlds[joint]);
        node.lockedChannels.offset = !isFree;
    }

    /// Takes out the chain that holds any of these joints, and returns what of it can serve for one from `root` to
    /// `end`. None where that chain was added by hand and is another.
    std::optional<IkChain> takeChain(int root, int end) {
        const Hierarchy& tree = body_.tree();
        const auto found = std::ranges::find_if(rig_.chains, [&](const IkChain& chain) {
            return tree.find(chain.end) && std::ranges::any_of(drivenJoints(chain, tree), [&](int joint) {
                       return joint == end || (tree.inSubtree(joint, root) && tree.inSubtree(end, joint));
                   });
        });
        if (found == rig_.chains.end())
            return IkChain{.keepsLimits = true};
        IkChain old = *found;
        const bool isSame =
            old.root == body_.id(root) && (old.end == body_.id(end) || old.detachedEnd == body_.id(end));
        if (!isSame && !document_->node(old.target).use)
            return std::nullopt;
        rig_.chains.erase(found);
        return isSame ? old
                      : IkChain{.orients = old.orients,
                                .softness = old.softness,
                                .stretch = old.stretch,
                                .keepsLimits = old.keepsLimits};
    }

    Vec3 placeOfPole(const LimbJoints& limb) const {
        if (body_.tree().inSubtree(limb.end, limb.middle))
            return polePlace(body_.tree(), {limb.upper, limb.middle, limb.end}, body_.rest().worlds);
        // With the foot hung under the shin, as its stand-in will be.
        std::vector<Node> nodes(body_.tree().nodes().begin(), body_.tree().nodes().end());
        nodes[limb.end].parent = body_.id(limb.middle);
        nodes[limb.end].rest =
            decompose(body_.rest().worlds[limb.middle].inverse() * body_.rest().worlds[limb.end]).transform;
        const Hierarchy joined(nodes);
        const auto at = [&](int joint) { return joined.indexOf(body_.id(joint)); };
        return polePlace(joined, {at(limb.upper), at(limb.middle), at(limb.end)}, restWorlds(joined));
    }

    void addLimb(const PartKey& part, const LimbJoints& limb) {
        const Hierarchy& tree = body_.tree();
        const std::optional<IkChain> taken =
            invertible(body_.rest().worlds[limb.middle]) ? takeChain(limb.upper, limb.end) : std::nullopt;
        if (!taken)
            return;
        IkChain chain = *taken;
        const bool isLeg = part.kind == PartKind::Leg;
        const Vec3 end = body_.place(limb.end);
        const auto wanted = [&](ControlPurpose purpose, const char* role, int joint, const Vec3& position,
                                NodeId parent) {
            return WantedControl{{part, purpose}, nameFor(role, part, joint), position, parent, onlyMoves};
        };
        chain.root = body_.id(limb.upper);
        chain.middle = body_.id(limb.middle);
        chain.hock = limb.hock ? body_.id(*limb.hock) : NodeId();
        if (tree.inSubtree(limb.end, limb.middle)) {
            chain.end = body_.id(limb.end);
        } else {
            chain.detachedEnd = body_.id(limb.end);
            chain.end = control(wanted(Ankle, "end", limb.end, end, chain.middle), chain.end);
        }
        WantedControl target = wanted(Target, "ik", limb.end, end, base_);
        target.locks = movesAndTurns;
        if (!isLeg)
            target.form = shapes_.boxAround(limb.end);
        chain.target = control(target, chain.target);
        // A knee's pole goes along with the foot, and an elbow's with the body.
        chain.pole = control(wanted(Pole, "pole", limb.middle, placeOfPole(limb), isLeg ? chain.target : bodyControl_),
                             chain.pole);
        if (isLeg) {
            const Sole sole = soleOf(*document_, body_.rest(), limb.end, (end - body_.place(limb.upper)).norm());
            const Foot old = chain.foot.value_or(Foot());
            chain.foot = {control(wanted(Heel, "heel", limb.end, sole.heel, chain.target), old.heel),
                          control(wanted(Tip, "tip", limb.end, sole.tip, chain.target), old.tip), sole.ball,
                          sole.width};
        }
        rig_.chains.push_back(chain);
    }

    bool followsCurve(const PartKey& part, std::span<const int> run) const {
        if (part.kind == PartKind::Spine)
            return run.size() > 1;
        const bool swings =
            std::ranges::any_of(run, [&](int joint) { return document_->physics->springs.contains(body_.id(joint)); });
        return part.kind == PartKind::Tail ? run.size() >= shortestCurvedTail
                                           : part.kind == PartKind::Chain && run.size() >= shortestTentacle && !swings;
    }

    void addCurve(const PartKey& part) {
        const Hierarchy& tree = body_.tree();
        std::vector<int> run = body_.mainRun(part);
        if (!followsCurve(part, run))
            return;
        const bool isSpine = part.kind == PartKind::Spine;
        const int last = run.back();
        for (const int child : tree.children(last))
            if (!isSpine && run.back() == last && hasRole(body_.parts().labels()[child], JointRole::Tip))
                run.push_back(child);
        const std::optional<IkChain> taken = takeChain(run.front(), run.back());
        if (!taken)
            return;
        IkChain chain = *taken;
        if (!chain.target) {
            chain.root = body_.id(run.front());
            chain.end = body_.id(run.back());
            chain.solver = ChainSolver::Curve;
            chain.orients = isSpine || run.back() == last;
            chain.bends.resize(std::min((run.size() - 1) / (bonesToABend + (isSpine ? 1 : 0)), mostBends));
        }
        const NodeId parent = isSpine || tree.parent(run.front()) == Hierarchy::noParent
                                  ? bodyControl_
                                  : body_.id(tree.parent(run.front()));
        const auto ball = [&](int joint) {
            const double radius = std::max(1.25 * shapes_.girth(std::min(joint, last)), 0.02 * body_.size());
            return formAt(ControlForm::Ball, body_.place(joint), radius);
        };
        chain.target = control({{part, Target},
                                isSpine ? "ctrl_chest" : nameFor("ik", part, run.back()),
                                body_.place(run.back()),
                                parent,
                                chain.orients ? movesAndTurns : onlyMoves,
                                chain.orients ? shapes_.boxAround(last) : ball(run.back())},
                               chain.target);
        for (int bend = 0; const int joint : bentJoints(chain, tree)) {
            chain.bends[bend] = control({{part, Bend, bend},
                                         nameFor("bend" + std::to_string(bend + 1), part, run.front()),
                                         body_.place(joint),
                                         parent,
                                         onlyMoves,
                                         ball(joint)},
                                        chain.bends[bend]);
            ++bend;
        }
        rig_.chains.push_back(chain);
    }

    /// Returns whether it had no aim yet.
    bool aim(int joint, NodeId gaze, double weight) {
        const Affine& world = body_.rest().worlds[joint];
        if (constraintOn(rig_.aims, body_.id(joint)) != nullptr || !invertible(world))
            return false;
        rig_.aims.push_back(
            {body_.id(joint), gaze, (world.inverse() * edit_.world(gaze).translation()).normalized(), weight, true});
        return true;
    }

    void addGaze() {
        const auto head = body_.parts().joint({PartKind::Head}, JointRole::Head);
        if (!head || std::exchange(hasGaze_, true))
            return;
        std::vector<int> eyes;
        Vec3 between = Vec3::Zero();
        for (const PartKey& part : body_.parts().ofKind(PartKind::Eye)) {
            if (const int eye = body_.parts().all().at(part).front(); body_.tree().inSubtree(eye, *head)) {
                eyes.push_back(eye);
                between += body_.place(eye);
            }
        }
        // A snake hangs from its head, and would swing round with it.
        const bool turnsHead = head != body_.parts().carrier();
        if (eyes.empty() && (!turnsHead || constraintOn(rig_.aims, body_.id(*head)) != nullptr))
            return;
        const PlacedForm skull = shapes_.boxAround(*head);
        const double radius = skull.world.linear().colwise().norm().maxCoeff();
        const Vec3 from =
            eyes.empty() ? Vec3(skull.world.translation()) : Vec3(between / static_cast<double>(eyes.size()));
        const Vec3 position = from + (radius + std::max(radius, 0.2 * body_.size())) * body_.forwards();
        const NodeId gaze = control({{{PartKind::Head}, Gaze},
                                     "ctrl_gaze",
                                     position,
                                     body_.id(*head),
                                     onlyMoves,
                                     formAt(ControlForm::Ball, position, 0.02 * body_.size())});
        if (turnsHead && edit_.node(gaze).parent == body_.id(*head))
            aim(*head, gaze, eyes.empty() ? 1 : headShareOfGaze);
        for (const int eye : eyes)
            if (aim(eye, gaze, 1))
                newEyes_.push_back(body_.id(eye));
    }

    const Document* document_;
    CharacterId character_;
    RestingBody body_;
    ShapeFitter shapes_;
    RestEdit edit_;
    ControlRig rig_;
    NodeId master_;
    NodeId base_;
    NodeId bodyControl_;
    bool hasGaze_ = false;
    std::vector<NodeId> newEyes_;
};

} // namespace

bool hasControls(const Document& document, CharacterId character) {
    return static_cast<bool>(findControl(document, character, {.purpose = Master}));
}

void buildControls(Document& document, CharacterId character, const std::optional<std::set<PartKey>>& parts,
                   Report& report) {
    const Document bare = document;
    Builder builder(bare, character);
    const BodyParts& all = builder.body().parts();
    const auto hips = all.carrier();
    if (!hips || !hasJoints(bare, character))
        throw Error(Message::tr("“%1” has no skeleton to give controls to. Use Auto-Rig first.")
                        .arg(bare.character(character).name));
    builder.addCarriers(*hips);
    for (const auto& [part, joints] : all.all())
        if (!parts || parts->contains(part))
            builder.addPart(part);
    document = builder.finish(report);
}

} // namespace sinew
