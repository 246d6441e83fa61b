#include "core/ops/physics/ripples.h"

#include "core/document/physics.h"
#include "core/evaluate/evaluator.h"
#include "core/math/easing.h"
#include "core/ops/physics/following.h"
#include "core/ops/physics/parameters.h"

namespace sinew::ops {
namespace {

Ripple withPreset(const Ripple& ripple, RipplePreset preset) {
    constexpr std::array<std::array<double, 3>, 4> media{{{0.6, 7, 3}, {0.8, 3, 4}, {0.5, 1.5, 0.3}, {2, 2, 0}}};
    const auto [speed, damping, firmness] = media[static_cast<std::size_t>(preset)];
    return {speed, damping, firmness, ripple.impactDepth, ripple.mask};
}

NodeId resolveSurface(const Document& document, const NodeRef& node) {
    const NodeId id = resolve(document, node);
    if (const MeshInstance* instance = document.findMesh(id); instance == nullptr || instance->mesh->triangles.empty())
        throw Error(Message::tr("“%1” has no surface to ripple.").arg(document.node(id).name));
    return id;
}

/// As the editor shows it, but for the ripples themselves.
std::vector<Vec3f> posedPositions(const Document& document, NodeId node, ClipId clip, double time) {
    Frame frame = Evaluator().evaluate(document, {clip, time, true, Stage::Physics});
    frame.rippleOffsets.clear();
    Vertices vertices;
    deform(node, document.meshes->at(node), frame, vertices);
    return std::move(vertices.positions);
}

} // namespace

std::optional<RipplePreset> presetOf(const Ripple& ripple) {
    using enum RipplePreset;
    for (const RipplePreset preset : {Belly, Jelly, Water, Flag})
        if (withPreset(ripple, preset) == ripple)
            return preset;
    return std::nullopt;
}

OperationInfo SetRipples::info() {
    return {"set-ripples", Message::tr("Set Ripples"),
            Message::tr("Lets pokes and impacts send waves over a mesh, or changes how they travel.")};
}

Fields SetRipples::fields() {
    return {{"node", Message::tr("Mesh"), &node},
            {"preset", Message::tr("Preset"),
             Choice(preset, {{"belly", Message::tr("Belly")},
                             {"jelly", Message::tr("Jelly")},
                             {"water", Message::tr("Water")},
                             {"flag", Message::tr("Flag")}})},
            {"speed", Message::tr("Speed"), &speed, Unit::MetresPerSecond, rangeOf(allowed::waveSpeed)},
            {"damping", Message::tr("Damping"), &damping, Unit::None, rangeOf(allowed::waveDamping)},
            {"firmness", Message::tr("Firmness"), &firmness, Unit::None, rangeOf(allowed::firmness)},
            {"impact-depth", Message::tr("Impacts"), &impactDepth, Unit::Metres, rangeOf(allowed::share)},
            {"clear-mask", Message::tr("Ripple everywhere"), &clearMask}};
}

void SetRipples::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolveSurface(document, node);
    Ripple& ripple = document.physics.edit().ripples[id];
    if (preset)
        ripple = withPreset(ripple, *preset);
    takeGiven(ripple.speed, speed);
    takeGiven(ripple.damping, damping);
    takeGiven(ripple.firmness, firmness);
    takeGiven(ripple.impactDepth, impactDepth);
    if (clearMask)
        ripple.mask = {};
}

OperationInfo PaintRipples::info() {
    return {"paint-ripples", Message::tr("Paint Ripple Mask"),
            Message::tr("Paints or erases where a mesh ripples. The first stroke that paints leaves the rest still.")};
}

Fields PaintRipples::fields() {
    return {{"node", Message::tr("Mesh"), &node},
            {"dabs", Message::tr("Dabs"), &dabs, Unit::Metres},
            {"radius", Message::tr("Radius"), &radius, Unit::Metres, rangeOf(allowed::size)},
            {"erase", Message::tr("Erase"), &erase},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void PaintRipples::dab(const Vec3& centre, std::span<const Vec3f> positions, std::vector<float>& mask) const {
    mask.resize(positions.size(), erase ? 1 : 0);
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        const auto share =
            static_cast<float>(easeInOut(2 - 2 * (positions[vertex].cast<double>() - centre).norm() / radius));
        mask[vertex] = erase ? std::min(mask[vertex], 1 - share) : std::max(mask[vertex], share);
    }
}

void PaintRipples::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolveSurface(document, node);
    const std::vector<Vec3f> positions = posedPositions(document, id, resolveOptional(document, clip), time);
    Ripple& ripple = document.physics.edit().ripples[id];
    std::vector<float> mask = *ripple.mask;
    for (const Vec3& centre : dabs)
        dab(centre, positions, mask);
    ripple.mask = std::move(mask);
}

OperationInfo AddPoke::info() {
    return {"add-poke", Message::tr("Poke"), Message::tr("Dents a mesh at a time in a clip, which makes it ripple.")};
}

Fields AddPoke::fields() {
    return {{"node", Message::tr("Mesh"), &node},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"position", Message::tr("Position"), &position, Unit::Metres},
            {"radius", Message::tr("Size"), &radius, Unit::Metres, rangeOf(allowed::size)},
            {"depth", Message::tr("Depth"), &depth, Unit::Metres, rangeOf(allowed::depth)}};
}

void AddPoke::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolveSurface(document, node);
    const ClipId clipId = resolve(document, clip);
    const VertexIndex vertex = nearestVertex(posedPositions(document, id, clipId, time), position);

    Physics& physics = document.physics.edit();
    if (const std::vector<float>& mask = *physics.ripples[id].mask; !mask.empty() && mask[vertex] == 0)
        context.report->warn(Message::tr("The poke is outside the ripple mask of “%1”.").arg(document.node(id).name),
                             id);
    std::vector<Poke>& pokes = physics.clips[clipId].pokes[id];
    pokes.insert(std::ranges::upper_bound(pokes, time, {}, &Poke::time), {time, vertex, radius, depth});
}

OperationInfo SetPoke::info() {
    return {"set-poke", Message::tr("Change Poke"),
            Message::tr("Changes or removes one of a mesh's pokes in a clip, counted from 0 in order of time.")};
}

Fields SetPoke::fields() {
    return {{"node", Message::tr("Mesh"), &node},
            {"clip", Message::tr("Clip"), &clip},
            {"index", Message::tr("Poke"), &index, Unit::None, {0, 1e6}},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"radius", Message::tr("Size"), &radius, Unit::Metres, rangeOf(allowed::size)},
            {"depth", Message::tr("Depth"), &depth, Unit::Metres, rangeOf(allowed::depth)},
            {"remove", Message::tr("Remove"), &remove}};
}

void SetPoke::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    const ClipId clipId = resolve(document, clip);
    std::vector<Poke>& pokes = document.physics.edit().clips[clipId].pokes[id];
    if (index >= std::ssize(pokes))
        throw Error(
            Message::tr("“%1” has no poke %2 in “%3”.").arg(document.node(id).name, index, document.clip(clipId).name));
    takeGiven(pokes[index].time, time);
    takeGiven(pokes[index].radius, radius);
    takeGiven(pokes[index].depth, depth);
    if (remove)
        pokes.erase(pokes.begin() + index);
    std::ranges::stable_sort(pokes, {}, &Poke::time);
}

} // namespace sinew::ops
