#include "core/document/twin_settings.h"

#include "core/document/attachments.h"
#include "core/document/control_rules.h"
#include "core/document/physics.h"
#include "core/document/symmetry.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {
namespace {

struct NodeSettings {
    bool weightsLocked = false;
    std::optional<double> bindRadius;
    std::optional<Aim> aim;
    std::optional<Share> share;
    std::optional<IkChain> chain; ///< That ends at the node.
    std::optional<Spring> spring;
    std::optional<Collider> collider;
    std::optional<Ball> ball;
};

template <class Constraint>
std::optional<Constraint> entryOf(const std::vector<Constraint>& all, NodeId Constraint::* key, NodeId node) {
    const auto found = std::ranges::find(all, node, key);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

template <class Value>
std::optional<Value> entryOf(const std::map<NodeId, Value>& all, NodeId node) {
    const auto found = all.find(node);
    return found == all.end() ? std::nullopt : std::optional(found->second);
}

template <class Constraint>
void setEntry(std::vector<Constraint>& all, NodeId Constraint::* key, NodeId node,
              const std::optional<Constraint>& value) {
    const auto found = std::ranges::find(all, node, key);
    if (value)
        (found == all.end() ? all.emplace_back() : *found) = *value;
    else if (found != all.end())
        all.erase(found);
}

template <class Value>
void setEntry(std::map<NodeId, Value>& all, NodeId node, const std::optional<Value>& value) {
    if (value)
        all[node] = *value;
    else
        all.erase(node);
}

/// A node that the Document lacks has the defaults.
NodeSettings settingsOf(const Document& document, NodeId id) {
    const Node* node = document.findNode(id);
    if (!node)
        return {};
    const ControlRig& rig = *document.controlRig;
    const Physics& physics = *document.physics;
    return {node->weightsLocked,
            node->bindRadius,
            entryOf(rig.aims, &Aim::node, id),
            entryOf(rig.shares, &Share::node, id),
            entryOf(rig.chains, &IkChain::end, id),
            entryOf(physics.springs, id),
            entryOf(physics.colliders, id),
            entryOf(physics.balls, id)};
}

/// What stays the same keeps its pointer, so that views see no change.
void storeSettings(Document& document, NodeId id, const NodeSettings& settings) {
    if (const Node& node = document.node(id);
        node.weightsLocked != settings.weightsLocked || node.bindRadius != settings.bindRadius) {
        Node& changed = document.editNode(id);
        changed.weightsLocked = settings.weightsLocked;
        changed.bindRadius = settings.bindRadius;
    }
    ControlRig rig = *document.controlRig;
    setEntry(rig.aims, &Aim::node, id, settings.aim);
    setEntry(rig.shares, &Share::node, id, settings.share);
    setEntry(rig.chains, &IkChain::end, id, settings.chain);
    if (settings.chain && rig.chains.size() > document.controlRig->chains.size())
        turnOnInEmptyClips(document, settings.chain->target);
    if (rig != *document.controlRig)
        document.controlRig = std::move(rig);
    Physics physics = *document.physics;
    setEntry(physics.springs, id, settings.spring);
    setEntry(physics.colliders, id, settings.collider);
    setEntry(physics.balls, id, settings.ball);
    if (physics != *document.physics)
        document.physics = std::move(physics);
}

class SettingsMirror {
public:
    explicit SettingsMirror(const Document& document)
        : document_(document), rest_(Evaluator().evaluate(document)), twins_(twinsOf(document)) {}

    const Frame& rest() const { return rest_; }
    const std::map<NodeId, NodeId>& twins() const { return twins_; }

    /// The settings for the node's twin. Where one has no mirror image, the twin's own stays.
    NodeSettings imageOf(NodeId node) const {
        const NodeId twin = twins_.at(node);
        NodeSettings own = settingsOf(document_, twin);
        if (!invertible(rest_.world(node)) || !invertible(rest_.world(twin)))
            return own;
        const Mat3 across =
            rest_.world(twin).linear().inverse() * reflection(document_.symmetry).linear() * rest_.world(node).linear();
        NodeSettings image = settingsOf(document_, node);
        if (const std::optional<Aim> aim = image.aim) {
            const NodeId target = counterpart(aim->target, twin);
            image.aim = target ? Aim{twin, target, (across * aim->axis).normalized(), aim->weight} : own.aim;
        }
        if (const std::optional<Share> share = image.share) {
            const NodeId source = counterpart(share->source, twin);
            image.share = source ? Share{twin, source, share->amount, share->twistOnly} : own.share;
        }
        image.chain = image.chain ? chainLike(*image.chain, own.chain) : own.chain;
        if (image.spring)
            image.spring->tip = across * image.spring->tip;
        if (image.collider)
            image.collider = inNewSpace(*image.collider, Affine(across));
        if (image.ball)
            image.ball->centre = across * image.ball->centre;
        return image;
    }

private:
    /// What the twin's constraint looks at. None for the twin itself, since the two cannot follow each other.
    NodeId counterpart(NodeId watched, NodeId twin) const {
        const Node* node = document_.findNode(watched);
        if (!node || watched == twin)
            return {};
        return entryOf(twins_, watched).value_or(sideOf(node->name) ? NodeId() : watched);
    }

    std::optional<IkChain> chainLike(IkChain chain, std::optional<IkChain> own) const {
        if (own) {
            if (own->middle || chain.solver != ChainSolver::TwoBone)
                own->solver = chain.solver;
            own->orients = chain.orients;
            own->softness = chain.softness;
            return own;
        }
        std::vector nodes{&chain.root, &chain.middle, &chain.end, &chain.target, &chain.pole};
        if (chain.foot)
            nodes.insert(nodes.end(), {&chain.foot->heel, &chain.foot->tip, &chain.foot->ball});
        for (NodeId* node : nodes) {
            if (!*node)
                continue;
            *node = entryOf(twins_, *node).value_or(NodeId());
            if (!*node || chainWith(*document_.controlRig, *rest_.hierarchy, *node) != nullptr)
                return std::nullopt;
        }
        return chain;
    }

    Document document_;
    Frame rest_;
    std::map<NodeId, NodeId> twins_;
};

} // namespace

std::vector<NodeId> controlsServing(const Document& document, NodeId node) {
    const NodeSettings settings = settingsOf(document, node);
    std::vector<NodeId> controls = settings.chain ? controlsOf(*settings.chain) : std::vector<NodeId>();
    if (settings.aim)
        controls.push_back(settings.aim->target);
    std::erase_if(controls, [&](NodeId each) {
        const Node* control = document.findNode(each);
        return control == nullptr || control->kind != NodeKind::Control;
    });
    return controls;
}

void mirrorSettings(Document& document, std::span<const NodeId> nodes) {
    const SettingsMirror mirror(document);
    for (const NodeId node : nodes)
        if (const auto twin = entryOf(mirror.twins(), node))
            storeSettings(document, *twin, mirror.imageOf(node));
}

void repeatSettings(const Document& before, Document& after) {
    const Document edited = after;
    const SettingsMirror mirror(edited);
    const Frame was = Evaluator().evaluate(before);
    for (const auto& [node, twin] : mirror.twins()) {
        // New axes only restate what the node had.
        if (was.hierarchy->find(node) && !was.world(node).isApprox(mirror.rest().world(node), 1e-9))
            continue;
        const NodeSettings old = settingsOf(before, node);
        const NodeSettings now = settingsOf(edited, node);
        const NodeSettings oldOfTwin = settingsOf(before, twin);
        NodeSettings ofTwin = settingsOf(edited, twin);
        const auto repeat = [&, source = node](auto member) {
            const bool repeats = old.*member != now.*member && oldOfTwin.*member == ofTwin.*member;
            if (repeats)
                ofTwin.*member = mirror.imageOf(source).*member;
            return repeats;
        };
        using Own = NodeSettings;
        const std::array repeated{repeat(&Own::weightsLocked), repeat(&Own::bindRadius), repeat(&Own::aim),
                                  repeat(&Own::share),         repeat(&Own::chain),      repeat(&Own::spring),
                                  repeat(&Own::collider),      repeat(&Own::ball)};
        if (std::ranges::count(repeated, true) > 0)
            storeSettings(after, twin, ofTwin);
    }
}

} // namespace sinew
