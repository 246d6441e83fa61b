#include "core/ops/physics/simulation.h"

#include "core/anim/visibility.h"
#include "core/document/physics.h"
#include "core/evaluate/physics_baking.h"
#include "core/ops/physics/parameters.h"

namespace sinew::ops {
namespace {

std::vector<NodeId> simulatedNodes(const Physics& physics, ClipId clip) {
    std::vector<NodeId> nodes;
    nodes.reserve(physics.springs.size() + physics.in(clip).launches.size());
    for (const auto& [node, spring] : physics.springs)
        nodes.push_back(node);
    for (const auto& [node, launch] : physics.in(clip).launches)
        nodes.push_back(node);
    return nodes;
}

/// The baked keys hold what the node's layers and settings did, so those must not act again.
void replaceTrack(Clip& clip, NodeId node, NodeTrack track) {
    keepOnlyVisibility(track, clip.track(node));
    clip.tracks[node] = std::move(track);
    for (ClipLayer& layer : clip.layers)
        if (layer.keys->track(node))
            layer.keys.edit().tracks.erase(node);
}

/// The farthest that any vertex or joint is from its twin, looked for on frames, or else at times that fall between the
/// steps and keys.
double largestGap(const Document& live, const Document& baked, const Clip& clip, bool onFrames,
                  const Progress& progress) {
    const double length = clip.range().length();
    const int count = static_cast<int>(
        std::max(1.0, onFrames ? std::round(length * clip.framesPerSecond) : std::min(length * 397, 4000.0)));
    std::array<Evaluator, 2> evaluators;
    std::array<Vertices, 2> vertices;
    double gap = 0;
    for (int sample = 0; sample <= count; ++sample) {
        progress.reach(0.9 + 0.1 * sample / count);
        const Moment moment{clip.id, std::lerp(clip.start, clip.end, static_cast<double>(sample) / count), false,
                            Stage::Physics};
        const Frame first = evaluators[0].evaluate(live, moment);
        const Frame second = evaluators[1].evaluate(baked, moment);
        for (std::size_t index = 0; index < first.worlds.size(); ++index)
            gap = std::max(gap, (first.worlds[index].translation() - second.worlds[index].translation()).norm());
        for (const auto& [node, instance] : *live.meshes) {
            deform(node, instance, first, vertices[0]);
            deform(node, baked.meshes->at(node), second, vertices[1]);
            float squared = 0;
            for (std::size_t vertex = 0; vertex < vertices[0].positions.size(); ++vertex)
                squared =
                    std::max(squared, (vertices[0].positions[vertex] - vertices[1].positions[vertex]).squaredNorm());
            gap = std::max<double>(gap, std::sqrt(squared));
        }
    }
    return gap;
}

std::size_t morphTargetCount(const Document& document) {
    std::size_t count = 0;
    for (const auto& [node, instance] : *document.meshes)
        count += instance.morphAmounts.size();
    return count;
}

/// To a hundredth, rounded up.
double millimetres(double metres) {
    return std::ceil(metres * 1e5) / 100;
}

} // namespace

OperationInfo SetPhysics::info() {
    return {"set-physics", Message::tr("Set World"),
            Message::tr("Sets gravity, in metres a second squared, the floor, and how balls are stepped.")};
}

Fields SetPhysics::fields() {
    return {{"gravity", Message::tr("Gravity"), &gravity, Unit::None, rangeOf(allowed::gravity)},
            {"floor", Message::tr("Solid floor"), &floor},
            {"integrator", Message::tr("Stepping"),
             Choice(integrator, {{"semi-implicit-euler", Message::tr("Semi-implicit Euler")},
                                 {"forward-euler", Message::tr("Forward Euler")}})}};
}

void SetPhysics::apply(Document& document, const OperationContext& /*context*/) const {
    Physics& physics = document.physics.edit();
    takeGiven(physics.gravity, gravity);
    takeGiven(physics.floor, floor);
    takeGiven(physics.integrator, integrator);
}

OperationInfo SimulateClip::info() {
    return {"simulate-clip", Message::tr("Simulate Clip"),
            Message::tr("Turns physics on or off in one clip. Baking turns it off.")};
}

Fields SimulateClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, {"live", Message::tr("Simulated"), &live}};
}

void SimulateClip::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId id = resolve(document, clip);
    document.physics.edit().clips[id].live = live;
}

OperationInfo RemovePhysics::info() {
    return {"remove-physics", Message::tr("Remove Physics"),
            Message::tr("Takes one kind of physics from nodes. A throw is taken from one clip."), Mirroring::Live};
}

Fields RemovePhysics::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"kind", Message::tr("Kind"),
             Choice(kind, {{"spring", Message::tr("Spring")},
                           {"collider", Message::tr("Collider")},
                           {"ball", Message::tr("Ball")},
                           {"throw", Message::tr("Throw")},
                           {"ripples", Message::tr("Ripples")}})},
            {"clip", Message::tr("Clip"), &clip}};
}

void RemovePhysics::apply(Document& document, const OperationContext& /*context*/) const {
    Physics& physics = document.physics.edit();
    for (const NodeId node : resolve(document, nodes)) {
        switch (kind) {
        case PhysicsKind::Spring: physics.springs.erase(node); break;
        case PhysicsKind::Collider: physics.colliders.erase(node); break;
        case PhysicsKind::Ball: physics.balls.erase(node); break;
        case PhysicsKind::Throw: physics.clips[resolve(document, clip)].launches.erase(node); break;
        case PhysicsKind::Ripples: physics.ripples.erase(node); break;
        }
    }
}

OperationInfo BakePhysics::info() {
    return {"bake-physics", Message::tr("Bake Physics"),
            Message::tr("Turns a clip's springs and balls into keys and its ripples into morph targets, reports the "
                        "error, and stops simulating the clip. The usual tolerance is 1 mm in 2 m of model.")};
}

Fields BakePhysics::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"tolerance", Message::tr("Tolerance"), &tolerance, Unit::Metres, {1e-5, 100}},
            onFramesField(onFrames)};
}

void BakePhysics::apply(Document& document, const OperationContext& context) const {
    const Document live = document;
    const Clip& source = live.clip(resolve(live, clip));
    if (!simulates(*live.physics, source))
        throw Error(Message::tr("Nothing is simulated in “%1”.").arg(source.name));
    const SkinReach reach = measureSkinReach(live, Evaluator().evaluate(live));
    const double allowedGap = tolerance.value_or(reach.editingTolerance());
    const std::vector<NodeId> nodes = simulatedNodes(*live.physics, source.id);
    const BakeOptions options{nodes.empty() || live.physics->ripples.empty() ? allowedGap : allowedGap / 2,
                              std::nullopt, onFrames};

    const Document smooth = withRipplesBaked(live, {&source.id, 1}, options, context.progress);
    document = smooth;
    if (!nodes.empty())
        for (auto& [node, track] :
             bakeSimulatedTracks(smooth, smooth.clip(source.id), reach, options, nodes, context.progress))
            replaceTrack(document.editClip(source.id), node, std::move(track));
    document.physics = live.physics;
    document.physics.edit().clips[source.id].live = false;
    if (source.loops && !live.physics->in(source.id).launches.empty()) {
        document.editClip(source.id).loops = false;
        context.report->warn(
            Message::tr("“%1” no longer loops, since a ball does not end where it began.").arg(source.name));
    }

    const double gap = largestGap(live, document, source, onFrames, context.progress);
    const std::size_t targets = morphTargetCount(document) - morphTargetCount(live);
    context.report->note(targets > 0 ? Message::tr("Baked “%1” to within %2 mm. New morph targets: %3.")
                                           .arg(source.name, millimetres(gap), targets)
                                     : Message::tr("Baked “%1” to within %2 mm.").arg(source.name, millimetres(gap)));
    if (gap > 1.5 * allowedGap)
        context.report->warn(
            Message::tr("The bake strays further than the tolerance of %1 mm. A constraint may still act "
                        "on a simulated joint, or the clip may scale a rippling mesh.")
                .arg(millimetres(allowedGap)));
}

} // namespace sinew::ops
