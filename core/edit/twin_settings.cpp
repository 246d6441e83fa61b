#include "core/edit/twin_settings.h"

#include "core/document/control_rules.h"
#include "core/document/physics.h"
#include "core/edit/attachments.h"
#include "core/edit/symmetry.h"
#include "core/math/rounding.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {
namespace {

struct NodeSettings {
    bool weightsLocked = false;
    std::optional<double> bindRadius;
    ControlRig constraints; ///< Of which the node is the subject.
    std::optional<Spring> spring;
    std::optional<Collider> collider;
    std::optional<Ball> ball;
    std::optional<Vec3> tip;
    std::optional<ControlShape> shape;
    ChannelLocks lockedChannels;
};

template <class Value>
std::optional<Value> entryOf(const std::map<NodeId, Value>& all, NodeId node) {
    const auto found = all.find(node);
    return found == all.end() ? std::nullopt : std::optional(found->second);
}

/// `given` holds the node's one constraint of this kind, or none.
template <ConstraintKind Kind>
void setEntry(std::vector<Kind>& all, NodeId node, const std::vector<Kind>& given) {
    const auto found = std::ranges::find(all, node, &Kind::subject);
    if (!given.empty())
        (found == all.end() ? all.emplace_back() : *found) = given.front();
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
    ControlRig own = *document.controlRig;
    forEachConstraintKind(
        [&](auto list) { std::erase_if(own.*list, [&](const auto& each) { return each.subject() != id; }); });
    const Physics& physics = *document.physics;
    return {node->weightsLocked,
            node->bindRadius,
            own,
            entryOf(physics.springs, id),
            entryOf(physics.colliders, id),
            entryOf(physics.balls, id),
            node->tip,
            node->shape,
            node->lockedChannels};
}

/// What stays the same keeps its pointer, so that views see no change.
void storeSettings(Document& document, NodeId id, const NodeSettings& settings) {
    if (const Node& node = document.node(id);
        node.weightsLocked != settings.weightsLocked || node.bindRadius != settings.bindRadius ||
        node.tip != settings.tip || node.shape != settings.shape || node.lockedChannels != settings.lockedChannels) {
        Node& changed = document.editNode(id);
        changed.weightsLocked = settings.weightsLocked;
        changed.bindRadius = settings.bindRadius;
        changed.tip = settings.tip;
        changed.shape = settings.shape;
        changed.lockedChannels = settings.lockedChannels;
    }
    ControlRig rig = *document.controlRig;
    forEachConstraintKind([&](auto list) { setEntry(rig.*list, id, settings.constraints.*list); });
    if (rig.chains.size() > document.controlRig->chains.size())
        turnOnInEmptyClips(document, rig.chains.back().target);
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
        const Mat3 across = rest_.world(twin).linear().inverse() *
                            reflection(document_.characterOf(node).symmetry).linear() * rest_.world(node).linear();
        NodeSettings image = settingsOf(document_, node);
        forEachConstraintKind([&](auto list) {
            image.constraints.*list = this->mirrored(image.constraints.*list, own.constraints.*list, twin, across);
        });
        if (image.tip)
            image.tip = across * *image.tip;
        if (image.shape)
            image.shape = inNewSpace(*image.shape, Affine(across));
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

    /// From the node's constraint of one kind and the twin's own, each of which is one or none, the twin's new one.
    template <ConstraintKind Kind>
    std::vector<Kind> mirrored(std::vector<Kind> image, const std::vector<Kind>& own, NodeId twin,
                               const Mat3& across) const {
        for (Kind& constraint : image) {
            const std::vector<NodeId*> nodes = constraint.nodes();
            *nodes.front() = twin;
            for (NodeId* node : std::span(nodes).subspan(1)) {
                *node = counterpart(*node, twin);
                if (!*node)
                    return own;
            }
            if constexpr (requires { constraint.axis; })
                constraint.axis = (across * constraint.axis).normalized();
        }
        return image;
    }

    /// A chain has controls of its own, so one that is there only takes the options.
    std::vector<IkChain> mirrored(std::vector<IkChain> image, const std::vector<IkChain>& own, NodeId /*twin*/,
                                  const Mat3& /*across*/) const {
        if (image.empty())
            return own;
        IkChain& chain = image.front();
        if (!own.empty()) {
            IkChain kept = own.front();
            if (kept.middle || chain.solver != ChainSolver::TwoBone)
                kept.solver = chain.solver;
            kept.orients = chain.orients;
            kept.softness = chain.softness;
            kept.stretch = chain.stretch;
            kept.keepsLimits = chain.keepsLimits;
            return {kept};
        }
        for (NodeId* node : chain.nodes()) {
            if (!*node)
                continue;
            *node = entryOf(twins_, *node).value_or(NodeId());
            if (!*node || chainWith(*document_.controlRig, *rest_.hierarchy, *node) != nullptr)
                return {};
        }
        return image;
    }

    /// Following belongs to a clip's action, which need not be symmetric.
    static std::vector<ParentSwitch> mirrored(const std::vector<ParentSwitch>& /*image*/,
                                              const std::vector<ParentSwitch>& own, NodeId /*twin*/,
                                              const Mat3& /*across*/) {
        return own;
    }

    /// Each hand's is worked out from its own joints.
    static std::vector<Curl> mirrored(const std::vector<Curl>& /*image*/, const std::vector<Curl>& own, NodeId /*twin*/,
                                      const Mat3& /*across*/) {
        return own;
    }

    Document document_;
    Frame rest_;
    std::map<NodeId, NodeId> twins_;
};

} // namespace

std::vector<NodeId> controlsServing(const Document& document, NodeId node) {
    const ControlRig own = settingsOf(document, node).constraints;
    std::vector<NodeId> controls = own.chains.empty() ? std::vector<NodeId>() : controlsOf(own.chains.front());
    for (const Aim& aim : own.aims)
        controls.push_back(aim.target);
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
    for (const auto& [node, twin] : liveTwinsOf(edited)) {
        // New axes only restate what the node had.
        if (was.hierarchy->find(node) && !was.world(node).isApprox(mirror.rest().world(node), doubleRounding))
            continue;
        const NodeSettings old = settingsOf(before, node);
        const NodeSettings now = settingsOf(edited, node);
        const NodeSettings oldOfTwin = settingsOf(before, twin);
        NodeSettings ofTwin = settingsOf(edited, twin);
        bool repeated = false;
        const auto repeat = [&, source = node](auto of) {
            if (std::invoke(of, old) == std::invoke(of, now) || std::invoke(of, oldOfTwin) != std::invoke(of, ofTwin))
                return;
            const NodeSettings image = mirror.imageOf(source);
            std::invoke(of, ofTwin) = std::invoke(of, image);
            repeated = true;
        };
        repeat(&NodeSettings::weightsLocked);
        repeat(&NodeSettings::bindRadius);
        repeat(&NodeSettings::tip);
        repeat(&NodeSettings::shape);
        repeat(&NodeSettings::lockedChannels);
        repeat(&NodeSettings::spring);
        repeat(&NodeSettings::collider);
        repeat(&NodeSettings::ball);
        forEachConstraintKind(
            [&](auto list) { repeat([list](auto& settings) -> auto& { return settings.constraints.*list; }); });
        if (repeated)
            storeSettings(after, twin, ofTwin);
    }
}

} // namespace sinew
