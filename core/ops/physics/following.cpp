#include "core/ops/physics/following.h"

#include "core/document/physics.h"
#include "core/edit/symmetry.h"
#include "core/evaluate/evaluator.h"
#include "core/mesh/nearest_point.h"

#include <algorithm>

namespace sinew::ops {
namespace {

std::vector<Vec3f> restPositions(const Document& document, const Frame& rest, NodeId node) {
    Vertices vertices;
    deform(node, document.meshes->at(node), rest, vertices);
    return std::move(vertices.positions);
}

Launch mirrored(Launch launch, NodeId ball, const Frame& rest, const PoseMirror& mirror) {
    if (!mirror.covers(ball))
        return launch;
    const Mat3 across = reflection(mirror.planeOf(ball)).linear();
    launch.velocity = across * launch.velocity;
    if (const NodeId twin = mirror.twinOf(launch.holder); twin && invertible(rest.world(twin))) {
        launch.grip = rest.world(twin).linear().inverse() * across * rest.world(launch.holder).linear() * launch.grip;
        launch.holder = twin;
    }
    return launch;
}

/// From one mesh to another, or to itself. A mesh that lies to one side of the character, as a pond may, stays there
/// in the mirrored clip, so its own middle serves as the plane.
std::vector<Poke> mirrored(std::vector<Poke> pokes, NodeId from, NodeId to, const Document& document, const Frame& rest,
                           Axis axis) {
    const std::vector<Vec3f> source = restPositions(document, rest, from);
    const std::vector<Vec3f> target = restPositions(document, rest, to);
    if (target.empty())
        return {};
    Box bounds;
    for (const std::vector<Vec3f>* positions : {&source, &target})
        for (const Vec3f& position : *positions)
            bounds.extend(position.cast<double>());
    const auto row = static_cast<Eigen::Index>(axis);
    const double middle = middleAlong(document, document.node(from).character, axis);
    const bool straddles = bounds.min()[row] < middle && middle < bounds.max()[row];
    const Affine across = reflection({.axis = axis, .offset = straddles ? middle : bounds.center()[row]});
    for (Poke& poke : pokes)
        poke.vertex = nearestVertex(target, across * source[poke.vertex].cast<double>());
    return pokes;
}

} // namespace

void retimePhysics(Document& document, ClipId clip, const std::function<double(double)>& map) {
    if (!document.physics->clips.contains(clip))
        return;
    ClipPhysics& physics = document.physics.edit().clips.at(clip);
    for (auto& [node, launch] : physics.launches)
        launch.time = map(launch.time);
    for (auto& [node, pokes] : physics.pokes) {
        for (Poke& poke : pokes)
            poke.time = map(poke.time);
        std::ranges::stable_sort(pokes, {}, &Poke::time);
    }
}

void mirrorPhysics(Document& document, ClipId clip, const PoseMirror& mirror) {
    const Physics& physics = *document.physics;
    if (!physics.clips.contains(clip))
        return;
    const Frame rest = Evaluator().evaluate(document);
    const auto heirAmong = [&](const auto& settings, NodeId node) {
        return settings.contains(mirror.twinOf(node)) ? mirror.twinOf(node) : node;
    };
    const ClipPhysics& old = physics.in(clip);
    ClipPhysics image{old.live};
    for (const auto& [ball, launch] : old.launches)
        image.launches[heirAmong(physics.balls, ball)] = mirrored(launch, ball, rest, mirror);
    for (const auto& [mesh, pokes] : old.pokes) {
        const NodeId heir = heirAmong(physics.ripples, mesh);
        image.pokes[heir] =
            mirror.covers(mesh) ? mirrored(pokes, mesh, heir, document, rest, mirror.planeOf(mesh).axis) : pokes;
    }
    document.physics.edit().clips[clip] = std::move(image);
}

void carryRipples(const Document& before, Document& document, NodeId node) {
    if (!document.physics->ripples.contains(node))
        return;
    const std::vector<Vec3f> old = restPositions(before, Evaluator().evaluate(before), node);
    const std::vector<Vec3f> now = restPositions(document, Evaluator().evaluate(document), node);
    if (now.empty())
        return;
    Physics& physics = document.physics.edit();
    for (auto& [id, clip] : physics.clips)
        if (const auto pokes = clip.pokes.find(node); pokes != clip.pokes.end())
            for (Poke& poke : pokes->second)
                poke.vertex = nearestVertex(now, old[poke.vertex].cast<double>());

    Shared<std::vector<float>>& mask = physics.ripples.at(node).mask;
    if (mask->empty())
        return;
    const NearestPointFinder finder({old, before.meshes->at(node).mesh->triangles});
    std::vector<float> shares;
    shares.reserve(now.size());
    for (const Vec3f& position : now) {
        const NearestPoint nearest = finder.find(position.cast<double>()).value_or(NearestPoint());
        const auto& [a, b, c] = nearest.triangle;
        shares.push_back(static_cast<float>(
            std::clamp(nearest.barycentric.dot(Vec3((*mask)[a], (*mask)[b], (*mask)[c])), 0.0, 1.0)));
    }
    mask = std::move(shares);
}

void keepBaked(Document& document, std::initializer_list<ClipId> sources, ClipId made) {
    if (std::ranges::none_of(sources, [&](ClipId source) { return document.physics->in(source).live; }))
        document.physics.edit().clips[made].live = false;
}

VertexIndex nearestVertex(std::span<const Vec3f> positions, const Vec3& place) {
    const auto distance = [&](const Vec3f& position) { return (position.cast<double>() - place).squaredNorm(); };
    return static_cast<VertexIndex>(std::ranges::min_element(positions, {}, distance) - positions.begin());
}

} // namespace sinew::ops
