#include "core/skin/bone_ends.h"

#include "core/rig/orientation.h"

#include <algorithm>

namespace sinew {
namespace {

/// How far a bone runs, beside the middle of its skin or solid.
constexpr double endReach = 1.65;

constexpr int endPasses = 2;
/// Points that stand for the skin.
constexpr std::size_t endSamples = 3000;
/// Beyond this many times the lowest cost, a clear view of a point is an accident.
constexpr double accidentalView = 2;
/// Of 32 degrees between a bone's axis and the way to its skin. Beyond it, the joint was not oriented like the others.
constexpr double trustedAxisCosine = 0.85;
/// Of the directions ahead of a head's joint. With fewer in a solid, what they meet is some other part.
constexpr double leastSolidShare = 0.2;
/// A direction nearer than this to the way back goes down the neck.
constexpr double downNeckCosine = 0.2;

/// From the joint to the middle of the solid that lies ahead of it.
std::optional<Vec3> wayIntoSolid(const Body& body, const Segment& guess, const Vec3& back) {
    constexpr int rayCount = 128;
    const Mat3 axes = boneAxes(guess.end == guess.start ? Vec3::UnitY() : Vec3(guess.end - guess.start));
    Vec3 moment = Vec3::Zero();
    double volume = 0;
    int inside = 0;
    for (int index = 0; index < rayCount; ++index) {
        const double ahead = (index + 0.5) / rayCount;
        const double angle = index * 2 * pi * (2 - std::numbers::phi);
        const double aside = std::sqrt(1 - ahead * ahead);
        const Vec3 direction = axes * Vec3(aside * std::cos(angle), ahead, aside * std::sin(angle));
        const double depth = direction.dot(back) > downNeckCosine ? 0 : body.depthAlong({guess.start, direction});
        inside += depth > 0 ? 1 : 0;
        volume += std::pow(depth, 3);
        moment += 0.75 * std::pow(depth, 4) * direction; // a thin cone's centre is three quarters along it
    }
    return inside > leastSolidShare * rayCount ? std::optional<Vec3>(moment / volume) : std::nullopt;
}

bool hasOpenEnd(const Bone& bone) {
    return bone.end == BoneEnd::Axis || bone.end == BoneEnd::Guess;
}

/// The nearest bone that reaches the point through the body. One with an open end wins a tie with its parent.
std::optional<std::size_t> nearestSeen(const Body& body, PointIndex point, std::span<const FleshedBone> bones) {
    const Vec3 place = body.position(point);
    std::vector<std::pair<double, std::size_t>> costs;
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        const Vec3 offset = place - bones[slot].nearestTo(place);
        const double cost = 2 * offset.norm() - body.normal(point).dot(offset);
        if (bones[slot].competes())
            costs.emplace_back(hasOpenEnd(bones[slot]) ? 0.999 * cost : cost, slot);
    }
    const auto nearby = std::span(costs).first(std::min<std::size_t>(costs.size(), 3));
    std::ranges::partial_sort(costs, costs.begin() + std::ssize(nearby));
    if (std::ranges::none_of(nearby, [&](const auto& each) { return hasOpenEnd(bones[each.second]); }))
        return std::nullopt;
    for (const auto& [cost, slot] : nearby)
        if (cost < accidentalView * nearby.front().first &&
            !body.passage(bones[slot].nearestTo(place), point).crossesGap)
            return slot;
    return std::nullopt;
}

/// The skin of one piece that is nearest to one bone.
struct Patch {
    Vec3 moment = Vec3::Zero(); ///< About the joint.
    double area = 0;
    double view = 0; ///< About the solid angle that it fills.

    void add(const Vec3& offset, double pointArea) {
        moment += pointArea * offset;
        area += pointArea;
        view += pointArea / (offset.squaredNorm() + pointArea);
    }
};

/// `axes` are zero where a bone has none.
void moveEndsToSkin(const Body& body, std::span<FleshedBone> bones, std::span<const Vec3> axes) {
    std::vector<std::map<PieceIndex, Patch>> patches(bones.size());
    for (PointIndex point = 0; point < body.pointCount(); point += 1 + body.pointCount() / endSamples)
        if (const auto slot = nearestSeen(body, point, bones))
            patches[*slot][body.pieces().pieceOf[point]].add(body.position(point) - bones[*slot].joint,
                                                             body.area(point));
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        FleshedBone& bone = bones[slot];
        if (!hasOpenEnd(bone) || patches[slot].empty() || isOfFace(bone.label))
            continue;
        const Patch& own =
            std::ranges::max_element(patches[slot], {}, [](const auto& entry) { return entry.second.view; })->second;
        const Vec3 way = endReach * own.moment / own.area;
        const double onAxis = axes[slot].dot(way);
        Vec3 reach = onAxis > trustedAxisCosine * way.norm() ? onAxis * axes[slot] : way;
        // Fingers hang beside the clothes, and must not reach for them.
        if (const double depth = body.depthAlong({bone.joint, reach.normalized()});
            bone.label.part.kind == PartKind::Hand && depth > 0 && depth < reach.norm())
            reach *= depth / reach.norm();
        bone.segments.front().end = bone.joint + reach;
    }
}

} // namespace

void fitEnds(const Body& body, std::span<FleshedBone> bones) {
    std::vector<Vec3> axes(bones.size(), Vec3::Zero());
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        FleshedBone& bone = bones[slot];
        if (!hasOpenEnd(bone))
            continue;
        Segment& segment = bone.segments.front();
        if (bone.end == BoneEnd::Axis)
            axes[slot] = (segment.end - segment.start).normalized();
        const Vec3 before = bone.parent == Hierarchy::noParent ? bone.joint : bones[bone.parent].joint;
        const auto way = bone.label.role == JointRole::Head
                             ? wayIntoSolid(body, segment, (before - bone.joint).normalized())
                             : std::nullopt;
        segment.end = segment.start + endReach * way.value_or(Vec3::Zero());
        bone.end = way ? BoneEnd::Tip : bone.end;
    }
    for (int pass = 0; pass < endPasses && std::ranges::any_of(bones, hasOpenEnd); ++pass)
        moveEndsToSkin(body, bones, axes);
}

} // namespace sinew
