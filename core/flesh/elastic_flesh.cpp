#include "core/flesh/elastic_flesh.h"

#include "core/mesh/triangle_geometry.h"
#include "core/rig/helper_joints.h"

#include <algorithm>

namespace sinew {
namespace {

// Every energy is an area times a squared strain, so none depends on the mesh's size or density. A chord's has the
// factor 1 as it lengthens, and these are the others'.
/// For leaving the guide by the flesh's thickness. It is weak, and only settles what the others leave open.
constexpr float anchorFactor = 0.008f;
/// For leaving it unevenly. This keeps skin that is pressed together from buckling.
constexpr float smoothFactor = 0.015f;
/// For the strain of an edge beyond `freeStrain`.
constexpr float strainFactor = 0.01f;
/// For two layers that leave it differently, which would let one through the other.
constexpr float layerFactor = 0.5f;

/// For a chord that shortens. Those that lie aslant of a bend must, and to force them would swell the others.
constexpr float lossFactor = 0.65f;
/// Skin stretches and gathers by this share with no harm to its texture.
constexpr float freeStrain = 0.15f;
/// A chord resists less up to these strains, so that slight changes everywhere do not outweigh a collapse in one place.
constexpr float slightLoss = 0.1f;
constexpr float slightGain = 0.01f;
/// Beyond this strain it resists no harder: its ends are then probably not on one piece of flesh.
constexpr float yieldStrain = 0.4f;
/// Of the flesh's thickness: the furthest that a point leaves its guide, so that the motion stays the artist's.
constexpr float leewayShare = 0.5f;

// Shares of the diagonal. Anything shorter counts as this long, or slivers would be so stiff that they barely move.
constexpr float shortestSpringEdge = 0.002f;
constexpr float shortestSpringChord = 0.02f;

/// Enough for a change to cross the flesh's thickness on a mesh of 30,000 points.
constexpr int relaxingSteps = 16;

LanePoint lanesAt(const LanePoints& points, const SurfacePlace& place) {
    LanePoint sum;
    for (int corner = 0; corner < 3; ++corner)
        sum.add(points[place.points[corner]], place.barycentric[corner]);
    return sum;
}

LanePoint lanesAlong(const LanePoints& points, const Chord& chord) {
    return lanesAt(points, chord.from) - lanesAt(points, chord.to);
}

void pullTogether(LanePoints& forces, const Chord& chord, const LanePoint& along, const Lanes& tension) {
    LanePoint force;
    force.add(along, tension);
    for (int corner = 0; corner < 3; ++corner) {
        forces[chord.from.points[corner]].add(force, -chord.from.barycentric[corner]);
        forces[chord.to.points[corner]].add(force, chord.to.barycentric[corner]);
    }
}

/// Never zero.
Lanes lengthOf(const LanePoint& vector) {
    return (vector.dot(vector) + 1e-16f).sqrt();
}

/// From 0 to 1: how far the chord's ends go with joints of which one is under the other. Across a skirt they do not,
/// and the legs must be free to part.
float kinshipOf(const Chord& chord, const BoundSurface& surface, const Hierarchy& hierarchy) {
    const auto boneOf = [&](int joint) { return isHelperJoint(hierarchy, joint) ? hierarchy.parent(joint) : joint; };
    float kinship = 0;
    for (const auto& [first, firstWeight] : surface.rows[chord.from.points[0]])
        for (const auto& [second, secondWeight] : surface.rows[chord.to.points[0]])
            if (hierarchy.inSubtree(first, boneOf(second)) || hierarchy.inSubtree(second, boneOf(first)))
                kinship += firstWeight * secondWeight;
    return kinship;
}

/// From 0 to 1: the weight that the two ends have in common. Layers with none merely touch in the bind pose.
float commonWeight(const Chord& gap, const BoundSurface& surface) {
    float common = 0;
    for (const auto& [joint, weight] : surface.rows[gap.from.points[0]])
        common += std::min(weight, weightIn(surface.rows[gap.to.points[0]], joint));
    return common;
}

float squareOf(float value) {
    return value * value;
}

} // namespace

ElasticFlesh::ElasticFlesh(const BoundSurface& surface, const Hierarchy& hierarchy, const Thickness& thickness,
                           std::vector<bool> free)
    : free_(std::move(free)) {
    const std::vector<float> across = thickness.atPoints();
    const std::vector<double> areas = pointAreas(surface.view());
    const auto perArea = [](float length) { return 1 / squareOf(std::max(length, shortestSpringChord)); };
    for (std::size_t point = 0; point < areas.size(); ++point) {
        free_[point] = free_[point] && areas[point] > 0;
        anchors_.push_back(anchorFactor * static_cast<float>(areas[point]) * perArea(across[point]));
        leeway_.push_back(leewayShare * across[point]);
    }
    stiffness_ = anchors_;
    addEdges(surface);
    for (const Chord& chord : thickness.chords())
        addStrut(chords_, {chord, squareOf(kinshipOf(chord, surface, hierarchy)) * chord.area * perArea(chord.length)});
    for (const Chord& gap : thickness.gaps())
        addStrut(gaps_,
                 {gap, layerFactor * commonWeight(gap, surface) * gap.area * perArea(across[gap.from.points[0]])});
}

void ElasticFlesh::addEdges(const BoundSurface& surface) {
    std::vector<std::tuple<PointIndex, PointIndex, float>> sides;
    for (std::size_t triangle = 0; triangle < surface.triangles.size(); ++triangle) {
        const auto area = static_cast<float>(cornersOf(surface.view(), triangle).areaVector().norm());
        for (int corner = 0; corner < 3; ++corner)
            if (const auto [from, to] =
                    std::minmax(surface.triangles[triangle][corner], surface.triangles[triangle][(corner + 1) % 3]);
                free_[from] || free_[to])
                sides.emplace_back(from, to, area / 3);
    }
    std::ranges::sort(sides);
    for (const auto& [from, to, area] : sides) {
        if (edges_.empty() || edges_.back().from != from || edges_.back().to != to)
            edges_.push_back({from, to, (surface.points[from] - surface.points[to]).norm(), 0});
        const float stiffness = area / squareOf(std::max(edges_.back().length, shortestSpringEdge));
        edges_.back().stiffness += stiffness;
        for (const PointIndex end : {from, to})
            stiffness_[end] += 2 * (smoothFactor + strainFactor) * stiffness;
    }
}

void ElasticFlesh::addStrut(std::vector<Strut>& struts, const Strut& strut) {
    const auto isFree = [&](PointIndex point) { return static_cast<bool>(free_[point]); };
    if (strut.stiffness <= 0 ||
        (std::ranges::none_of(strut.chord.from.points, isFree) && std::ranges::none_of(strut.chord.to.points, isFree)))
        return;
    struts.push_back(strut);
    for (const SurfacePlace& end : {strut.chord.from, strut.chord.to})
        for (int corner = 0; corner < 3; ++corner)
            stiffness_[end.points[corner]] += 2 * strut.stiffness * std::abs(end.barycentric[corner]);
}

void ElasticFlesh::pullEdges(const LanePoints& guide, const LanePoints& points, LanePoints& forces) const {
    for (const auto& [from, to, rest, stiffness] : edges_) {
        const LanePoint along = points[from] - points[to];
        const Lanes length = lengthOf(along);
        const Lanes allowed = length.max((1 - freeStrain) * rest).min((1 + freeStrain) * rest);
        LanePoint force;
        force.add(along, Lanes(strainFactor * (1 - allowed / length)));
        force.add(along - (guide[from] - guide[to]), smoothFactor);
        forces[from].add(force, -stiffness);
        forces[to].add(force, stiffness);
    }
}

void ElasticFlesh::step(const LanePoints& guide, LanePoints& points) const {
    LanePoints forces(points.size());
    pullEdges(guide, points, forces);
    for (const auto& [chord, stiffness] : chords_) {
        const LanePoint along = lanesAlong(points, chord);
        const Lanes length = lengthOf(along);
        const Lanes strain = (length * (1 / chord.length) - 1).max(-yieldStrain).min(yieldStrain);
        const Lanes firmness = (strain * (1 / slightGain)).min(1).max(lossFactor * (strain * (-1 / slightLoss)).min(1));
        pullTogether(forces, chord, along, stiffness * chord.length * firmness * strain / length);
    }
    for (const auto& [gap, stiffness] : gaps_)
        pullTogether(forces, gap, lanesAlong(points, gap) - lanesAlong(guide, gap), Lanes::Constant(stiffness));
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (!free_[point])
            continue;
        LanePoint away = points[point] - guide[point];
        forces[point].add(away, -anchors_[point]);
        away.add(forces[point], 1 / stiffness_[point]);
        points[point] = guide[point];
        points[point].add(away, Lanes((leeway_[point] / lengthOf(away)).min(1)));
    }
}

LanePoints ElasticFlesh::relaxed(const LanePoints& guide, const Progress& progress) const {
    LanePoints points = guide;
    LanePoints ahead = guide;
    for (int count = 0; count < relaxingSteps; ++count) {
        progress.poll();
        step(guide, ahead);
        for (std::size_t point = 0; point < points.size(); ++point) {
            const LanePoint moved = ahead[point] - points[point];
            points[point] = ahead[point];
            ahead[point].add(moved, momentumAt(count));
        }
    }
    return points;
}

Lanes ElasticFlesh::distortion(const LanePoints& points) const {
    Lanes sum = Lanes::Zero();
    for (const auto& [chord, stiffness] : chords_) {
        const Lanes strain = (lengthOf(lanesAlong(points, chord)) / chord.length - 1).abs().min(yieldStrain);
        sum += stiffness * squareOf(chord.length) * strain.square() * (strain / slightLoss).min(1);
    }
    return sum;
}

} // namespace sinew
