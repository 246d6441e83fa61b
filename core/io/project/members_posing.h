#pragma once

#include "core/document/pose_library.h"
#include "core/ik/control_rig.h"
#include "core/io/project/members_drivers.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<ControlRig> auto& rig) {
    member("drivers", rig.drivers);
    member("chains", rig.chains);
    member("aims", rig.aims);
    member("shares", rig.shares);
    member("switches", rig.switches);
    member("carries", rig.carries);
    member("curls", rig.curls);
}

void members(auto& member, Is<IkChain> auto& chain) {
    member("root", chain.root);
    member("middle", chain.middle);
    member("end", chain.end);
    member("target", chain.target);
    member("pole", chain.pole);
    member("solver", chain.solver);
    member("orients", chain.orients);
    member("foot", chain.foot);
    member("softness", chain.softness);
    member("hock", chain.hock);
    member("detachedEnd", chain.detachedEnd);
    member("bends", chain.bends);
    member("stretch", chain.stretch);
    member("keepsLimits", chain.keepsLimits);
}

void members(auto& member, Is<Foot> auto& foot) {
    member("heel", foot.heel);
    member("tip", foot.tip);
    member("ball", foot.ball);
    member("width", foot.width);
}

void members(auto& member, Is<Aim> auto& aim) {
    member("node", aim.node);
    member("target", aim.target);
    member("axis", aim.axis);
    member("weight", aim.weight);
    member("keepsLimits", aim.keepsLimits);
}

void members(auto& member, Is<Share> auto& share) {
    member("node", share.node);
    member("source", share.source);
    member("amount", share.amount);
    member("twistOnly", share.twistOnly);
}

void members(auto& member, Is<ParentSwitch> auto& parentSwitch) {
    member("node", parentSwitch.node);
    member("parents", parentSwitch.parents);
}

void members(auto& member, Is<Carry> auto& carry) {
    member("node", carry.node);
    member("control", carry.control);
}

void members(auto& member, Is<Curl> auto& curl) {
    member("node", curl.node);
    member("joints", curl.joints);
}

void members(auto& member, Is<CurledJoint> auto& curled) {
    member("joint", curled.joint);
    member("curl", curled.curl);
    member("spread", curled.spread);
}

void members(auto& member, Is<SelectionSet> auto& selection) {
    member("name", selection.name);
    member("nodes", selection.nodes);
}

void members(auto& member, Is<PoseLibrary> auto& library) {
    member("poses", library.poses);
    member("selections", library.selections);
}

void members(auto& member, Is<SavedPose> auto& pose) {
    member("name", pose.name);
    member("nodes", pose.nodes);
    member("rolls", pose.rolls);
    member("ikOn", pose.ikOn);
    member("banks", pose.banks);
    member("stretches", pose.stretches);
    member("curls", pose.curls);
    member("spreads", pose.spreads);
}

template <>
inline constexpr Names<4> namesOf<ChainSolver>{"two-bone", "damped-least-squares", "jacobian-transpose", "curve"};

} // namespace sinew::project
