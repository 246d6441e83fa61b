#include "core/ops/physics/springs.h"

#include "core/document/physics.h"
#include "core/evaluate/body_colliders.h"
#include "core/ops/physics/parameters.h"
#include "core/physics/spring_solver.h"

namespace sinew::ops {
namespace {

Spring withPreset(Spring spring, SpringPreset preset) {
    struct Feel {
        double stiffness;
        double damping;
        double gravity;
        double limit;
    };
    constexpr std::array<Feel, 5> feels{{{2, 0.4, 0, pi / 3},
                                         {4, 0.3, 0, pi / 6},
                                         {1.5, 0.5, 0.3, pi / 3},
                                         {0.8, 0.8, 1, pi / 2},
                                         {3, 0.1, 0, pi / 4}}};
    const Feel& feel = feels[static_cast<std::size_t>(preset)];
    spring.stiffness = feel.stiffness;
    spring.damping = feel.damping;
    spring.gravity = feel.gravity;
    spring.limit = feel.limit;
    return spring;
}

/// The skin of a new spring joint gives it a thickness and, at the end of a chain, a direction.
void addSprings(Document& document, std::span<const NodeId> joints, const Frame& rest) {
    if (std::ranges::all_of(joints, [&](NodeId joint) { return document.physics->springs.contains(joint); }))
        return;
    const std::map<NodeId, Collider> flesh = bodyColliders(document, rest);
    for (const NodeId joint : joints) {
        Spring spring;
        if (const auto found = flesh.find(joint); found != flesh.end()) {
            spring.tip = 2 * found->second.centre;
            spring.thickness =
                std::min(found->second.radius * meanScale(rest.world(joint)) / 2, allowed::thickness.most);
        }
        document.physics.edit().springs.try_emplace(joint, spring);
    }
}

} // namespace

std::optional<SpringPreset> presetOf(const Spring& spring) {
    using enum SpringPreset;
    for (const SpringPreset preset : {Tail, Ear, Hair, Cape, Antenna})
        if (withPreset(spring, preset) == spring)
            return preset;
    return std::nullopt;
}

OperationInfo SetSpring::info() {
    return {"set-spring", Message::tr("Set Spring"),
            Message::tr("Makes joints swing after their animation in every clip, or changes how they do."),
            Mirroring::Live};
}

Fields SetSpring::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes},
            {"with-children", Message::tr("With the joints under them"), &withChildren},
            springPresetField(preset),
            {"stiffness", Message::tr("Stiffness"), &stiffness, Unit::None, rangeOf(allowed::stiffness)},
            {"damping", Message::tr("Damping"), &damping, Unit::None, rangeOf(allowed::springDamping)},
            {"gravity", Message::tr("Gravity"), &gravity, Unit::None, rangeOf(allowed::gravityShare)},
            {"wind", Message::tr("Wind"), &wind, Unit::MetresPerSecond, rangeOf(allowed::wind)},
            {"limit", Message::tr("Angle limit"), &limit, Unit::Degrees, {0, 180}},
            {"thickness", Message::tr("Thickness"), &thickness, Unit::Metres, rangeOf(allowed::thickness)}};
}

void SetSpring::apply(Document& document, const OperationContext& /*context*/) const {
    const Frame rest = Evaluator().evaluate(document);
    const Hierarchy& hierarchy = *rest.hierarchy;
    const std::vector<NodeId> named = resolveJoints(document, nodes);
    std::vector<NodeId> joints = withChildren ? hierarchy.withDescendants(named) : named;
    std::erase_if(joints, [&](NodeId id) {
        const int index = hierarchy.indexOf(id);
        const Node& node = hierarchy.node(index);
        const bool onlyMarksEnd = !node.deforms && hierarchy.subtreeEnd(index) == index + 1;
        return node.kind != NodeKind::Joint || (onlyMarksEnd && std::ranges::count(named, id) == 0);
    });
    addSprings(document, joints, rest);
    for (const NodeId joint : joints) {
        Spring& spring = document.physics.edit().springs.at(joint);
        if (preset)
            spring = withPreset(spring, *preset);
        takeGiven(spring.stiffness, stiffness);
        takeGiven(spring.damping, damping);
        takeGiven(spring.gravity, gravity);
        takeGiven(spring.wind, wind);
        takeGiven(spring.thickness, thickness);
        if (limit)
            spring.limit = std::min(*limit * radiansPerDegree, pi);
    }
}

} // namespace sinew::ops
