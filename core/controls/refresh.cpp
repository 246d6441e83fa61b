#include "core/controls/refresh.h"

#include "core/anim/channel.h"
#include "core/controls/building.h"
#include "core/controls/curls.h"
#include "core/document/control_rules.h"
#include "core/document/settling.h"
#include "core/edit/characters.h"
#include "core/edit/rest_edit.h"
#include "core/ik/ik_chain.h"
#include "core/math/rounding.h"
#include "core/rig/helper_joints.h"

namespace sinew {
namespace {

bool hasSameJoints(const Document& before, const Document& after, CharacterId character) {
    const auto jointsOf = [&](const Document& document) {
        std::vector<const Node*> joints;
        for (const Node& node : *document.nodes)
            if (node.character == character && node.kind != NodeKind::Control)
                joints.push_back(&node);
        return joints;
    };
    return std::ranges::equal(jointsOf(before), jointsOf(after), [](const Node* old, const Node* now) {
        return old->id == now->id && old->parent == now->parent && old->rest == now->rest && old->part == now->part &&
               old->tip == now->tip;
    });
}

/// Each joint of the part, with its parent and its role.
std::vector<std::tuple<NodeId, NodeId, JointRole>> makeUpOf(const RestingBody& body, const PartKey& part) {
    std::vector<std::tuple<NodeId, NodeId, JointRole>> joints;
    if (const auto found = body.parts().all().find(part); found != body.parts().all().end())
        for (const int joint : found->second)
            if (!isHelperJoint(body.tree(), joint))
                joints.emplace_back(body.id(joint), body.tree().node(joint).parent,
                                    body.parts().labels()[joint].value_or(PartLabel()).role);
    return joints;
}

class ControlFollower {
public:
    ControlFollower(const Frame& before, const Document& after)
        : before_(&before), edit_(after), now_(edit_.before()) {}

    void follow(const IkChain& chain) {
        const NodeId end = chain.detachedEnd ? chain.detachedEnd : chain.end;
        pin(chain.target, end);
        if (chain.detachedEnd)
            pin(chain.end, end);
        for (std::size_t bend = 0; const int joint : bentJoints(chain, *now_.hierarchy))
            pin(chain.bends[bend++], now_.hierarchy->node(joint).id);
        if (chain.foot && wasThere(end))
            for (const NodeId pivot : {chain.foot->heel, chain.foot->tip})
                shift(pivot, now_.world(end).translation() - before_->world(end).translation());
        const Hierarchy& old = *before_->hierarchy;
        if (chain.pole && isAbove(old, chain.root, chain.middle) && isAbove(old, chain.middle, chain.end))
            shift(chain.pole, polePlace(*now_.hierarchy, limbOf(chain, *now_.hierarchy), now_.worlds) -
                                  polePlace(old, limbOf(chain, old), before_->worlds));
    }

    /// For a control that has to be at its joint for zero to be the rest pose.
    void pin(NodeId control, NodeId joint) {
        if (!wasThere(control) || !wasThere(joint) || !hasMoved(joint))
            return;
        Affine world = now_.world(control);
        world.translation() = now_.world(joint).translation() + before_->world(control).translation() -
                              before_->world(joint).translation();
        if ((world.translation() - now_.world(control).translation()).norm() > doubleRounding)
            place(control, world);
    }

    Document finish(const Document& after, Report& report) { return moved_ ? edit_.finish(report) : after; }

private:
    bool wasThere(NodeId node) const { return before_->hierarchy->find(node).has_value(); }

    bool hasMoved(NodeId node) const {
        return (now_.world(node).translation() - before_->world(node).translation()).norm() > doubleRounding;
    }

    /// One that the edit moved as well has been carried along already.
    void shift(NodeId control, const Vec3& by) {
        if (wasThere(control) && !hasMoved(control) && by.norm() > doubleRounding)
            place(control, Eigen::Translation3d(by) * now_.world(control));
    }

    void place(NodeId control, const Affine& world) {
        edit_.place(control, world);
        moved_ = true;
    }

    const Frame* before_;
    RestEdit edit_;
    Frame now_;
    bool moved_ = false;
};

void followJoints(const Frame& before, Document& after, CharacterId character, Report& report) {
    ControlFollower follower(before, after);
    const auto serves = [&](NodeId control) {
        return after.node(control).character == character && after.node(control).use;
    };
    for (const IkChain& chain : after.controlRig->chains)
        if (serves(chain.target))
            follower.follow(chain);
    for (const Carry& carry : after.controlRig->carries)
        if (after.node(carry.control).use == ControlUse{.purpose = ControlPurpose::Body} && serves(carry.control))
            follower.pin(carry.control, carry.node);
    after = follower.finish(after, report);
}

/// Curls and gazes are given in joints' own spaces, and have to go on being right at rest.
void restateAxes(Document& document, CharacterId character) {
    const RestingBody body(document, character);
    ControlRig rig = *document.controlRig;
    for (const auto& [part, joints] : body.parts().all())
        if (const auto curl = curlOf(body, part))
            std::ranges::replace_if(rig.curls, [&](const Curl& each) { return each.node == curl->node; }, *curl);
    for (Aim& aim : rig.aims) {
        const Affine& world = body.rest().world(aim.node);
        const Vec3 way = world.inverse() * body.rest().world(aim.target).translation();
        if (document.node(aim.target).use && document.node(aim.target).character == character &&
            std::isnormal(way.norm()))
            aim.axis = way.normalized();
    }
    if (rig != *document.controlRig)
        document.controlRig = std::move(rig);
}

void refreshControlsOf(const Document& before, Document& after, CharacterId character, Report& report) {
    if (!hasJoints(after, character)) {
        stripControls(after, character, report);
        return;
    }
    const RestingBody old(before, character);
    const RestingBody now(after, character);
    std::set<PartKey> changed;
    for (const BodyParts* parts : {&old.parts(), &now.parts()})
        for (const auto& [part, joints] : parts->all())
            if (makeUpOf(old, part) != makeUpOf(now, part))
                changed.insert(part);
    followJoints(old.rest(), after, character, report);
    if (!changed.empty() && now.parts().carrier())
        buildControls(after, character, changed, report);
    restateAxes(after, character);
}

} // namespace

void refreshControls(const Document& before, Document& after, Report& report) {
    if (before.nodes.is(after.nodes))
        return;
    const Document edited = after;
    bool refreshed = false;
    for (const Character& character : edited.characters) {
        if (hasControls(before, character.id) && hasControls(edited, character.id) &&
            !hasSameJoints(before, edited, character.id)) {
            refreshControlsOf(before, after, character.id, report);
            refreshed = true;
        }
    }
    if (refreshed)
        settle(edited, after, report);
}

void stripControls(Document& document, CharacterId character, Report& report) {
    const Document rigged = document;
    const auto isOwn = [&](NodeId node) { return rigged.node(node).character == character; };
    std::erase_if(document.controlRig.edit().curls, [&](const Curl& curl) { return isOwn(curl.node); });
    for (Shared<Clip>& clip : document.clips) {
        for (const Curl& curl : rigged.controlRig->curls)
            for (const Setting setting : {Setting::Curl, Setting::Spread})
                if (isOwn(curl.node) && hasKeys(clip->track(curl.node), setting))
                    editSetting(clip.edit().tracks.at(curl.node).edit(), setting) = {};
        if (std::ranges::any_of(clip->tracks, [](const auto& entry) { return entry.second->empty(); }))
            std::erase_if(clip.edit().tracks, [](const auto& entry) { return entry.second->empty(); });
    }
    RestEdit edit(document);
    const Hierarchy& tree = *edit.before().hierarchy;
    // Children first, or they would be rekeyed to take over their parents' motion.
    for (int index = tree.size() - 1; index >= 0; --index) {
        const Node& node = tree.node(index);
        if (isOwn(node.id) && node.use) {
            edit.remove(node.id);
        } else if (isOwn(node.id) && node.kind == NodeKind::Joint) {
            edit.settings(node.id).shape.reset();
            edit.settings(node.id).lockedChannels = {};
        }
    }
    document = edit.finish(report);
}

} // namespace sinew
