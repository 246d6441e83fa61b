#include "core/export/vrm/t_posed.h"

#include "core/document/parts.h"
#include "core/edit/attachments.h"
#include "core/edit/face.h"
#include "core/edit/rest_edit.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/skin_reach.h"
#include "core/io/vrm/conventions.h"
#include "core/math/quaternion.h"
#include "core/mesh/transformed.h"
#include "core/rig/tips.h"
#include "core/rig/world_turns.h"

namespace sinew::vrm {
namespace {

using enum HumanPart;

/// A bone that is this near to its place in a T-pose is as its author meant it.
constexpr double nearlyStraight = 8 * radiansPerDegree;

bool isRequired(HumanPart part) {
    const HumanPart left = onSide(part, Side::Left);
    return isEssential(part) || part == Spine || part == Head || left == LeftHand || left == LeftFoot;
}

/// Without its clips and controls, and with the constraints that need none.
Document withoutAnimation(const Document& person) {
    Document bare = person;
    clearParts(bare, trait::animation);
    bare.physics = Physics{.springs = person.physics->springs,
                           .colliders = person.physics->colliders,
                           .gravity = person.physics->gravity,
                           .floor = person.physics->floor};
    pruneParts(bare);
    const Shared<Physics> physics = bare.physics;
    Document plain = baked(bare, {}, {}, {});
    plain.physics = physics;
    plain.controlRig = ControlRig{
        .aims = person.controlRig->aims, .shares = person.controlRig->shares, .drivers = person.controlRig->drivers};
    pruneParts(plain);
    return plain;
}

/// Poses a skeleton by where its bones are to point.
class Straightener {
public:
    Straightener(const Document& document, const std::map<std::string, NodeId>& bones)
        : frame_(Evaluator().evaluate(document)), bones_(&bones),
          ends_(ownTips(*frame_.hierarchy, labelsOf(*frame_.hierarchy))) {}

    const Frame& frame() const { return frame_; }

    std::optional<int> find(HumanPart part) const {
        const auto found = bones_->find(boneNameOf(part));
        return found == bones_->end() ? std::nullopt : frame_.hierarchy->find(found->second);
    }

    /// From one bone's head to another's or, where there is no other, to its own tip. Zero where that is unknown.
    Vec3 way(HumanPart from, std::optional<HumanPart> to) const {
        const auto start = find(from);
        if (const auto end = to ? find(*to) : std::nullopt; start && end)
            return frame_.worlds[*end].translation() - frame_.worlds[*start].translation();
        return start ? Vec3(frame_.worlds[*start].linear() * ends_[*start].value_or(Vec3::Zero())) : Vec3::Zero();
    }

    void point(HumanPart part, const Vec3& now, const Vec3& wanted, double slack) {
        if (const auto index = find(part);
            index && now.norm() > floatRounding && now.normalized().dot(wanted.normalized()) < std::cos(slack))
            turnInWorld(*frame_.hierarchy, *index, swing(now, wanted), frame_.pose, frame_.worlds);
    }

    void straightenArm(Side side, const Vec3& outwards, const Vec3& forward) {
        const auto own = [side](HumanPart part) { return onSide(part, side); };
        point(own(LeftUpperArm), way(own(LeftUpperArm), own(LeftLowerArm)), outwards, nearlyStraight);
        point(own(LeftLowerArm), way(own(LeftLowerArm), own(LeftHand)), outwards, nearlyStraight);
        const HumanPart middle = own(find(own(LeftMiddleProximal)) ? LeftMiddleProximal : LeftIndexProximal);
        point(own(LeftHand), way(own(LeftHand), middle), outwards, 2 * nearlyStraight);
        // The palm faces down where the knuckles run from back to front.
        if (find(own(LeftIndexProximal)) && find(own(LeftLittleProximal))) {
            const Vec3 knuckles = way(own(LeftLittleProximal), own(LeftIndexProximal));
            point(own(LeftHand), knuckles - knuckles.dot(outwards) * outwards, forward, 3 * nearlyStraight);
        }
        for (int finger = 0; finger < 5; ++finger) {
            for (int joint = 0; joint < 3; ++joint) {
                const HumanPart part = fingerPart(side, finger, joint);
                const Vec3 now =
                    way(part, joint < 2 ? std::optional(fingerPart(side, finger, joint + 1)) : std::nullopt);
                point(part, now, finger == 0 ? Vec3(outwards + forward) : outwards,
                      (finger == 0 ? 4 : 2) * nearlyStraight);
            }
        }
    }

    /// The foot stays flat.
    void straightenLeg(Side side, const Vec3& down) {
        const auto own = [side](HumanPart part) { return onSide(part, side); };
        const int foot = find(own(LeftFoot)).value_or(0);
        const Quat flat = rotationOf(frame_.worlds[foot]);
        point(own(LeftUpperLeg), way(own(LeftUpperLeg), own(LeftLowerLeg)), down, nearlyStraight);
        point(own(LeftLowerLeg), way(own(LeftLowerLeg), own(LeftFoot)), down, nearlyStraight);
        setWorldRotation(*frame_.hierarchy, foot, flat, frame_.pose, frame_.worlds);
    }

private:
    Frame frame_;
    const std::map<std::string, NodeId>* bones_;
    std::vector<std::optional<Vec3>> ends_;
};

} // namespace

TPosed::TPosed(const Document& person, Report& report) : document_(withoutAnimation(person)) {
    const Humanoid humanoid = findHumanoid(Hierarchy(*document_.nodes));
    if (!humanoid.complete())
        throw Error(Message::tr(
            "VRM holds only bipeds, with hips and two arms and legs of two bones each. If this is one, correct it on the Parts page."));
    completeSkeleton(humanoid, report);
    const auto isHuman = [&](const auto& constraint) {
        return above_.contains(constraint.node) || constraint.node == bones_.at("hips");
    };
    std::erase_if(document_.controlRig.edit().shares, isHuman);
    std::erase_if(document_.controlRig.edit().aims, isHuman);
    Document held = document_;
    held.heldPose = straightened(humanoid);
    posed_ = Evaluator().evaluate(held, {.withHeldPose = true});

    Mat3 facing;
    facing << humanoid.left().transpose(), humanoid.up.transpose(), humanoid.forward.transpose();
    placement_ = Affine(facing);
    // It stands as high over the floor as it did, unless it was nowhere near it.
    const double size = modelSize(document_, posed_);
    const auto lowestOf = [&](const Frame& frame) {
        return worldBounds(document_, frame).transformed(placement_).min().y();
    };
    const double before = lowestOf(Evaluator().evaluate(document_));
    Vec3 foot = placement_ * posed_.world(bones_.at("hips")).translation();
    foot.y() = 0;
    foot *= foot.norm() > size / 10 ? 1 : 0;
    foot.y() = std::abs(before) < size / 10 ? 0 : before;
    lift_ = (before - lowestOf(posed_)) * Vec3::UnitY();
    placement_.pretranslate(-foot);
    restIn(posed_);
}

void TPosed::findBones(const Humanoid& humanoid, const Hierarchy& tree) {
    for (const HumanPart part : allHumanParts())
        if (const auto index = humanoid[part])
            bones_[boneNameOf(part)] = tree.node(*index).id;
    const Face face(document_, document_.characters.front().id);
    for (const auto& [side, eye] : face.eyes)
        bones_[side == Side::Left ? "leftEye" : "rightEye"] = eye;
    if (face.jaw)
        bones_["jaw"] = face.jaw;
}

void TPosed::completeSkeleton(const Humanoid& humanoid, Report& report) {
    RestEdit edit(document_);
    const Hierarchy& tree = *edit.before().hierarchy;
    const std::vector<Vec3> ends = boneEnds(tree, edit.before().worlds);
    findBones(humanoid, tree);
    const auto hangFrom = [&](NodeId bone, NodeId above) {
        above_[bone] = above;
        NodeId node = bone;
        while (node && node != above)
            node = edit.node(node).parent;
        if (!node)
            edit.reparent(bone, above);
    };
    for (const HumanPart part : allHumanParts() | std::views::drop(1)) {
        HumanPart upper = parentOf(part).value_or(Hips);
        while (!bones_.contains(boneNameOf(upper)))
            upper = parentOf(upper).value_or(Hips);
        const NodeId above = bones_.at(boneNameOf(upper));
        if (!humanoid[part] && isRequired(part)) {
            const auto index = part == Spine ? std::nullopt : tree.find(above);
            const Affine world(Eigen::Translation3d(index ? ends[*index] : Vec3(edit.world(above).translation())));
            bones_[boneNameOf(part)] =
                edit.add({.parent = above, .name = nameOf(part), .kind = NodeKind::Joint}, world);
            report.note(Message::tr("The file gains the bone %1, which VRM requires.").arg(boneNameOf(part)));
        }
        if (bones_.contains(boneNameOf(part)))
            hangFrom(bones_.at(boneNameOf(part)), above);
    }
    for (const char* name : {"leftEye", "rightEye", "jaw"})
        if (bones_.contains(name))
            hangFrom(bones_.at(name), bones_.at("head"));
    document_ = edit.finish(report);
    pruneParts(document_);
}

std::map<NodeId, NodePose> TPosed::straightened(const Humanoid& facing) const {
    Straightener straightener(document_, bones_);
    for (const Side side : {Side::Left, Side::Right}) {
        straightener.straightenArm(side, facing.left() * (side == Side::Left ? 1 : -1), facing.forward);
        straightener.straightenLeg(side, -facing.up);
    }
    std::map<NodeId, NodePose> pose;
    for (const auto& [name, bone] : bones_)
        pose[bone] = straightener.frame().poseOf(bone);
    return pose;
}

void TPosed::restIn(const Frame& posed) {
    const Hierarchy& tree = *posed.hierarchy;
    std::vector<bool> inSkeleton(tree.size());
    for (int index = tree.size() - 1; index >= 0; --index) {
        inSkeleton[index] = inSkeleton[index] || tree.node(index).kind == NodeKind::Joint;
        if (inSkeleton[index] && tree.parent(index) != Hierarchy::noParent)
            inSkeleton[tree.parent(index)] = true;
    }
    std::vector<Affine> worlds(tree.size());
    std::map<NodeId, Affine> changes;
    for (int index = 0; index < tree.size(); ++index) {
        const NodeId id = tree.node(index).id;
        const Affine placed = Eigen::Translation3d(lift_) * placement_ * posed.worlds[index];
        const MeshInstance* instance = document_.findMesh(id);
        const bool isSkin = instance != nullptr && instance->skin;
        worlds[index] = inSkeleton[index] ? Affine(Eigen::Translation3d(placed.translation())) : placed;
        if (isSkin && tree.subtreeEnd(index) == index + 1 && !inSkeleton[index])
            worlds[index] = parentWorld(tree, worlds, index);
        const Affine& change = changes[id] = Affine(placed.linear());
        if (invertible(parentWorld(tree, worlds, index)))
            document_.editNode(id).rest =
                decompose(parentWorld(tree, worlds, index).inverse() * worlds[index]).transform;
        if (!inSkeleton[index])
            continue;
        keepAttachments(document_, id, change);
        if (instance != nullptr && !isSkin && invertible(change))
            document_.meshes.edit().at(id).mesh = transformed(*instance->mesh, change);
    }
    for (auto& [node, instance] : document_.meshes.edit())
        for (SkinJoint& joint : instance.skin ? instance.skin->joints.edit() : std::span<SkinJoint>())
            if (inSkeleton[tree.indexOf(joint.node)])
                joint.inverseBind = changes.at(joint.node).matrix() * joint.inverseBind;
}

std::map<NodeId, NodePose> TPosed::humanPoseOf(const Frame& frame) const {
    const std::function<Quat(NodeId)> inWorld = [&](NodeId bone) -> Quat {
        if (!frame.hierarchy->find(bone))
            return inWorld(above_.at(bone));
        return rotationOf(placement_ * frame.world(bone) * (placement_ * posed_.world(bone)).inverse());
    };
    std::map<NodeId, NodePose> pose;
    for (const auto& [bone, above] : above_)
        pose[bone].turn = (inWorld(above).conjugate() * inWorld(bone)).normalized();
    const NodeId hips = bones_.at("hips");
    pose[hips] = {placement_.linear() * (frame.world(hips).translation() - posed_.world(hips).translation()) - lift_,
                  inWorld(hips)};
    return pose;
}

} // namespace sinew::vrm
