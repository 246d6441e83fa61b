#include "core/document/copied_settings.h"

#include "core/document/physics.h"
#include "core/ik/control_rig.h"

#include <algorithm>

namespace sinew {
namespace {

class Copier {
public:
    explicit Copier(const std::map<NodeId, NodeId>& copies) : copies_(&copies) {}

    ControlRig withCopies(ControlRig all, const ControlRig& rig) const {
        for (IkChain chain : rig.chains) {
            if (!has(chain.root) || !has(chain.target))
                continue;
            for (NodeId* node : {&chain.root, &chain.middle, &chain.end, &chain.target, &chain.pole})
                *node = of(*node);
            if (chain.foot)
                chain.foot = Foot{of(chain.foot->heel), of(chain.foot->tip), of(chain.foot->ball)};
            all.chains.push_back(chain);
        }
        for (const Aim& aim : rig.aims)
            if (has(aim.node))
                all.aims.push_back({of(aim.node), of(aim.target), aim.axis, aim.weight});
        for (const Share& share : rig.shares)
            if (has(share.node))
                all.shares.push_back({of(share.node), of(share.source), share.amount, share.twistOnly});
        for (const auto& [node, parents] : rig.switches)
            if (has(node))
                for (NodeId& parent : all.switches.emplace_back(ParentSwitch{of(node), parents}).parents)
                    parent = of(parent);
        return all;
    }

    Physics withCopies(Physics all, const Physics& physics, const std::map<ClipId, ClipId>& clips) const {
        copyEntries(all.springs, physics.springs);
        copyEntries(all.colliders, physics.colliders);
        copyEntries(all.balls, physics.balls);
        copyEntries(all.ripples, physics.ripples);
        for (const auto& [id, clip] : physics.clips) {
            if (!clips.contains(id))
                continue;
            ClipPhysics& ours = all.clips[clips.at(id)];
            ours.live = clip.live;
            copyEntries(ours.pokes, clip.pokes);
            for (const auto& [ball, launch] : clip.launches)
                if (has(ball))
                    ours.launches.emplace(of(ball), launch).first->second.holder = of(launch.holder);
        }
        return all;
    }

    Clip withCopies(Clip all, const Clip& clip) const {
        copyEntries(all.contacts, clip.contacts);
        copyMembers(all.ikOn, clip.ikOn);
        for (std::size_t layer = 0; layer < clip.layers.size(); ++layer)
            copyMembers(all.layers[layer].mask, clip.layers[layer].mask);
        return all;
    }

private:
    bool has(NodeId node) const { return copies_->contains(node); }
    NodeId of(NodeId node) const { return has(node) ? copies_->at(node) : node; }

    template <class Value>
    void copyEntries(std::map<NodeId, Value>& all, const std::map<NodeId, Value>& entries) const {
        for (const auto& [node, value] : entries)
            if (has(node))
                all.emplace(of(node), value);
    }

    void copyMembers(std::vector<NodeId>& all, const std::vector<NodeId>& nodes) const {
        for (const NodeId node : nodes)
            if (has(node))
                all.insert(std::ranges::upper_bound(all, of(node)), of(node));
    }

    const std::map<NodeId, NodeId>* copies_;
};

} // namespace

void copySettings(Document& document, const Document& source, const std::map<NodeId, NodeId>& copies,
                  const std::map<ClipId, ClipId>& clips) {
    const Copier copier(copies);
    // What gains nothing keeps its pointer, so that views see no change.
    const auto extend = [&](auto& part, const auto&... from) {
        if (auto all = copier.withCopies(*part, from...); all != *part)
            part = std::move(all);
    };
    extend(document.controlRig, *source.controlRig);
    extend(document.physics, *source.physics, clips);
    for (const auto& [theirs, ours] : clips)
        extend(*std::ranges::find(document.clips, ours, [](const Shared<Clip>& clip) { return clip->id; }),
               source.clip(theirs));
}

} // namespace sinew
