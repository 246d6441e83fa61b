#include "core/export/vrm/live_constraints.h"

#include "core/edit/rest_edit.h"
#include "core/evaluate/trial_poses.h"
#include "core/ik/control_rig.h"
#include "core/io/vrm/conventions.h"
#include "core/math/quaternion.h"
#include "core/math/rotation_vector.h"
#include "core/rig/orientation.h"

namespace sinew::vrm {
namespace {

/// A helper that turns with one joint, as nearly as one share of that joint's turn can do it.
std::vector<Share> sharesLikeDrivers(const Document& avatar) {
    constexpr int trials = 8;
    constexpr double leastShare = 0.05;
    std::map<NodeId, NodeId> sources;
    for (const Driver& driver : avatar.controlRig->drivers)
        if (const auto* output = std::get_if<JointOutput>(&driver.output);
            output != nullptr && output->channel == DrivenChannel::Turn)
            if (const auto* input = std::get_if<AngleInput>(&driver.input))
                sources.emplace(output->node, input->joint);
    std::vector<Share> shares;
    for (const auto& [helper, source] : sources) {
        Document bent = avatar;
        double along = 0;
        double whole = 0;
        for (int variant = 0; variant < trials; ++variant) {
            const Quat turn = bent.heldPose.edit()[source].turn = trialTurn(0, variant, 45 * radiansPerDegree);
            along += rotationVector(Evaluator().evaluate(bent, {.withHeldPose = true}).poseOf(helper).turn)
                         .dot(rotationVector(turn));
            whole += rotationVector(turn).squaredNorm();
        }
        if (std::abs(along / whole) > leastShare && constraintOn(avatar.controlRig->shares, helper) == nullptr)
            shares.push_back({helper, source, along / whole, false});
    }
    return shares;
}

class ConstraintWriter {
public:
    explicit ConstraintWriter(const Document& avatar) : edit_(avatar), tree_(edit_.before().hierarchy.get()) {}

    /// Returns whether VRM can hold it.
    bool add(const Share& share) {
        const bool hangsFromSource = edit_.node(share.node).parent == share.source;
        if (share.amount > 1 || (share.amount < 0 && (!hangsFromSource || share.amount < -1)))
            return false;
        spareChildTowards(share.node, share.source);
        const Vec3 axis = twistAxisOf(share);
        // A weight cannot be negative. Undoing a part of a parent's turn is taking the rest of it, from beside that
        // parent.
        if (share.amount < 0 && share.twistOnly)
            hangFromSwing(share, axis);
        NodeId turned = share.node;
        if (share.amount < 0 && !share.twistOnly) {
            turned = addJoint(edit_.node(share.source).parent, edit_.node(share.node).name + "_turn", share.source);
            edit_.reparent(share.node, turned);
        }
        Json settings{{"source", share.source.value}, {"weight", share.amount < 0 ? 1 + share.amount : share.amount}};
        if (share.twistOnly)
            settings["rollAxis"] = std::string(1, static_cast<char>('X' + align(turned, axis) / 2));
        constraints_[turned] = {{share.twistOnly ? "roll" : "rotation", settings}};
        return true;
    }

    bool add(const Aim& aim) {
        if (constraints_.contains(aim.node) || isAbove(*tree_, aim.node, aim.target))
            return false;
        const std::size_t axis = align(aim.node, edit_.world(aim.node).linear() * aim.axis);
        constraints_[aim.node] = {
            {"aim", {{"source", aim.target.value}, {"aimAxis", aimAxes.at(axis)}, {"weight", aim.weight}}}};
        return true;
    }

    std::map<NodeId, Json> finish(Document& avatar, Report& report) {
        avatar = edit_.finish(report);
        return std::move(constraints_);
    }

private:
    Vec3 placeOf(NodeId node) const { return edit_.world(node).translation(); }

    NodeId addJoint(NodeId parent, const std::string& name, NodeId at) {
        return edit_.add({.parent = parent, .name = name, .kind = NodeKind::Joint},
                         Affine(Eigen::Translation3d(placeOf(at))));
    }

    /// In VRM a constraint turns all that is under its node, so a twist joint within a limb moves beside it.
    void spareChildTowards(NodeId node, NodeId source) {
        NodeId below = source;
        while (below && edit_.node(below).parent != node)
            below = edit_.node(below).parent;
        if (below)
            edit_.reparent(below, edit_.node(node).parent);
    }

    NodeId boneEndOf(NodeId joint) const {
        const auto child = mainChild(*tree_, edit_.before().worlds, tree_->indexOf(joint));
        return child ? tree_->node(*child).id : NodeId();
    }

    Vec3 twistAxisOf(const Share& share) const {
        for (const NodeId other :
             {share.node, isAbove(*tree_, share.source, share.node) ? boneEndOf(share.source) : NodeId(),
              edit_.node(share.source).parent})
            if (other && (placeOf(other) - placeOf(share.source)).norm() > floatRounding)
                return (placeOf(other) - placeOf(share.source)).normalized();
        return Vec3::UnitY();
    }

    /// Puts the node under one that points where its source does, and never twists.
    void hangFromSwing(const Share& share, const Vec3& axis) {
        const NodeId target = edit_.add(
            {.parent = share.source, .name = edit_.node(share.node).name + "_target", .kind = NodeKind::Joint},
            Affine(Eigen::Translation3d(placeOf(share.source) + 0.1 * axis)));
        NodeId parent = addJoint(edit_.node(share.source).parent, edit_.node(share.node).name + "_swing", share.source);
        constraints_[parent] = {{"aim", {{"source", target.value}, {"aimAxis", aimAxes.at(align(parent, axis))}}}};
        // A roll takes its source's turn as if the two had parents with the same axes.
        if (!edit_.world(parent).linear().isIdentity(floatRounding))
            parent = addJoint(parent, edit_.node(share.node).name + "_base", share.source);
        edit_.reparent(share.node, parent);
    }

    /// Turns the node's axes until the nearest of them lies along a direction. Returns that one's place in `aimAxes`.
    std::size_t align(NodeId node, const Vec3& direction) {
        Eigen::Index axis = 0;
        direction.cwiseAbs().maxCoeff(&axis);
        const bool isNegative = direction[axis] < 0;
        edit_.place(node,
                    Eigen::Translation3d(placeOf(node)) * swing(Vec3::Unit(axis) * (isNegative ? -1 : 1), direction));
        return 2 * axis + (isNegative ? 1 : 0);
    }

    RestEdit edit_;
    const Hierarchy* tree_;
    std::map<NodeId, Json> constraints_;
};

} // namespace

std::map<NodeId, Json> liveConstraints(Document& avatar, const TPosed& person, Report& report) {
    const Shared<ControlRig> rig = avatar.controlRig;
    std::vector<Share> shares = sharesLikeDrivers(avatar);
    std::ranges::copy(rig->shares, std::back_inserter(shares));
    const auto isHuman = [&](NodeId node) { return std::ranges::count(person.bones() | std::views::values, node) > 0; };
    std::set<NodeId> still;
    std::ranges::remove_copy_if(drivenNodes(rig->drivers), std::inserter(still, still.end()), isHuman);
    ConstraintWriter writer(avatar);
    const auto keep = [&](const auto& constraint) {
        if (isHuman(constraint.node) || writer.add(constraint))
            still.erase(constraint.node);
        else
            still.insert(constraint.node);
    };
    std::ranges::for_each(shares, keep);
    std::ranges::for_each(rig->aims, keep);
    if (!still.empty())
        report.warn(
            Message::tr(
                "VRM has no constraint for what moves %1 joints, such as “%2”, so they only follow their parents.")
                .arg(still.size(), avatar.node(*still.begin()).name),
            *still.begin());
    return writer.finish(avatar, report);
}

} // namespace sinew::vrm
