#include "core/physics/spring_solver.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/math/transform.h"
#include "core/rig/orientation.h"
#include "core/rig/pose.h"

#include <algorithm>

namespace sinew {
namespace {

/// One plus a cosine. Below it, dividing by its root would magnify rounding a thousandfold.
constexpr double nearlyOpposite = 1e-6;
/// Below it, the side to which a unit vector leans is rounding.
constexpr double onAxisSquaredSine = 1e-16;
/// Of a bone's length: too little to see, as a step's drift or as a depth in a collider.
constexpr double unseenBoneShare = 1e-6;
/// A normal this nearly against a plane's own shows a tip to be under it, not beside its edge.
constexpr double underPlaneCosine = -0.999;

Vec3 tipOf(const Spring& spring, const Hierarchy& hierarchy, std::span<const Affine> rest, int index) {
    if (const auto child = mainChild(hierarchy, rest, index))
        return hierarchy.node(*child).rest.translation;
    const int parent = hierarchy.parent(index);
    if (!spring.tip.isZero(0) || parent == Hierarchy::noParent || !invertible(rest[index]))
        return spring.tip;
    return rest[index].linear().inverse() * (rest[index].translation() - rest[parent].translation());
}

bool areWithin(const Vec3& first, const Vec3& second, double distance) {
    const double x = first.x() - second.x();
    const double y = first.y() - second.y();
    const double z = first.z() - second.z();
    return x * x + y * y + z * z <= distance * distance;
}

/// `swing` for vectors that have unit length already.
Quat unitSwing(const Vec3& from, const Vec3& to) {
    const double w = 1 + from.dot(to);
    if (w < nearlyOpposite)
        return swing(from, to);
    const double scale = 1 / std::sqrt(2 * w);
    const Vec3 axis = scale * from.cross(to);
    return {scale * w, axis.x(), axis.y(), axis.z()};
}

/// The nearest unit vector whose cosine with the unit `axis` is at least `cosine`.
Vec3 withinCone(const Vec3& direction, const Vec3& axis, double cosine) {
    const double along = direction.dot(axis);
    if (along >= cosine)
        return direction;
    if (cosine >= 1)
        return axis;
    const Vec3 aside = direction - along * axis;
    return cosine * axis + std::sqrt(1 - cosine * cosine) *
                               (aside.squaredNorm() > onAxisSquaredSine ? aside.normalized() : axis.unitOrthogonal());
}

} // namespace

std::vector<SpringBone> springBonesOf(const std::map<NodeId, Spring>& springs, const Hierarchy& hierarchy) {
    std::vector<SpringBone> bones;
    const std::vector<Affine> rest = restWorlds(hierarchy);
    std::vector<int> boneAt(hierarchy.size()); // a node's own bone, or its nearest ancestor's
    for (int index = 0; index < hierarchy.size(); ++index) {
        const int parent = hierarchy.parent(index);
        boneAt[index] = parent == Hierarchy::noParent ? SpringBone::none : boneAt[parent];
        const auto found = springs.find(hierarchy.node(index).id);
        if (found == springs.end())
            continue;
        if (const Vec3 tip = tipOf(found->second, hierarchy, rest, index);
            (rest[index].linear() * tip).norm() > floatRounding) {
            bones.push_back({index, boneAt[index], tip, found->second});
            boneAt[index] = static_cast<int>(bones.size()) - 1;
        }
    }
    return bones;
}

SpringSolver::SpringSolver(std::vector<SpringBone> bones, Surroundings surroundings, const Hierarchy& hierarchy,
                           double step)
    : bones_(std::move(bones)), surroundings_(std::move(surroundings)), links_(bones_.size()) {
    std::erase_if(surroundings_.colliders, [&](const Surroundings::Attached& attached) {
        return std::ranges::any_of(
            bones_, [&](const SpringBone& bone) { return hierarchy.inSubtree(attached.node, bone.node); });
    });
    const std::vector<Affine> rest = restWorlds(hierarchy);
    tune(rest, step);
    measureMargins(hierarchy, rest);
}

/// The springs are chosen so that bending in an even curve is a free swing of the chain, at the frequency asked for.
void SpringSolver::tune(std::span<const Affine> rest, double step) {
    const std::size_t count = bones_.size();
    std::vector<double> arcs(count);
    std::vector<double> stretches(count);
    std::vector<double> swings(count);
    for (std::size_t bone = 0; bone < count; ++bone) {
        const int parent = bones_[bone].parent;
        const double length = (rest[bones_[bone].node].linear() * bones_[bone].tip).norm();
        arcs[bone] = length + (parent == SpringBone::none ? 0 : arcs[parent]);
        stretches[bone] = length * arcs[bone];
        swings[bone] = stretches[bone] + (parent == SpringBone::none ? 0 : swings[parent]);
    }
    std::vector<double> pivots(count, 1);
    for (std::size_t bone = count; bone-- > 0;) {
        const Spring& spring = bones_[bone].spring;
        const double rate = 2 * pi * spring.stiffness * step;
        Link& link = links_[bone];
        link.stiffness = rate * rate * swings[bone] / stretches[bone];
        // Half the damping is between the links, where it calms quick wiggles most. The trace that is always there
        // keeps a stiff chain from buzzing.
        link.linkDrag = link.stiffness * (spring.damping / rate + 0.02);
        link.airDrag = spring.damping * rate;
        link.coupling = link.linkDrag + link.stiffness / 4;
        link.inversePivot = 1 / (pivots[bone] + link.airDrag / 2 + link.coupling);
        link.cosineLimit = std::cos(spring.limit);
        link.weight = -spring.gravity * surroundings_.gravity * step * step * Vec3::UnitY();
        link.wind = windCatch * step * step * spring.wind;
        if (const int parent = bones_[bone].parent; parent != SpringBone::none) {
            swings[parent] += swings[bone];
            pivots[parent] += link.coupling * (1 - link.coupling * link.inversePivot);
        }
    }
}

/// The body and the floor give way to what lies in them at rest, so that a rough fit does not change the rest shape.
void SpringSolver::measureMargins(const Hierarchy& hierarchy, std::span<const Affine> rest) {
    const std::vector<PlacedCollider> colliders = surroundings_.placed(rest);
    margins_.reserve(bones_.size() * colliders.size());
    for (const SpringBone& bone : bones_) {
        for (std::size_t each = 0; each < colliders.size(); ++each) {
            const int node = surroundings_.colliders[each].node;
            const bool givesWay = node == Hierarchy::noParent || hierarchy.node(node).kind == NodeKind::Joint ||
                                  surroundings_.colliders[each].collider.isOfBody;
            const double gap = colliders[each].clearanceOf(rest[bone.node] * bone.tip).gap;
            margins_.push_back(givesWay ? std::min(bone.spring.thickness, gap) : bone.spring.thickness);
        }
    }
}

void SpringSolver::settle(std::span<const Affine> worlds) {
    constexpr int mostSteps = 480;
    rewind(worlds);
    moving_ = false;
    const auto isStill = [](const Link& link) { return link.drift.norm() <= unseenBoneShare * link.length; };
    for (int step = 0; step < mostSteps && (step == 0 || !std::ranges::all_of(links_, isStill)); ++step) {
        for (Link& link : links_)
            link.drift *= 0.93;
        advance(worlds);
    }
    moving_ = false; // whatever speed the animation starts with, it has had all along
}

void SpringSolver::rewind(std::span<const Affine> worlds) {
    for (std::size_t bone = 0; bone < bones_.size(); ++bone)
        links_[bone].animatedTip = worlds[bones_[bone].node] * bones_[bone].tip;
}

void SpringSolver::advance(std::span<const Affine> worlds, double gust) {
    gatherForces(worlds, gust);
    moving_ = true;
    placeTips(surroundings_.placed(worlds));
}

[[gnu::flatten]] void SpringSolver::gatherForces(std::span<const Affine> worlds, double gust) {
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
        Link& link = links_[bone];
        const Affine& world = worlds[bones_[bone].node];
        const Vec3 tip = world * bones_[bone].tip;
        const Vec3 speed = tip - link.animatedTip;
        link.push = link.weight + gust * link.wind - link.airDrag * link.drift;
        if (moving_)
            link.push -= speed - link.animatedSpeed;
        link.animatedHead = world.translation();
        link.animatedTip = tip;
        link.animatedSpeed = speed;
        link.reach = link.length = (tip - link.animatedHead).norm();
    }
    for (std::size_t bone = bones_.size(); bone-- > 0;) {
        Link& link = links_[bone];
        if (bones_[bone].parent == SpringBone::none) {
            link.push -= link.stiffness * link.lag + link.linkDrag * link.drift;
            continue;
        }
        Link& above = links_[bones_[bone].parent];
        const Vec3 pull = link.stiffness * (link.lag - above.lag) + link.linkDrag * (link.drift - above.drift);
        link.push -= pull;
        above.push += pull + link.coupling * link.inversePivot * link.push;
        above.reach = std::max(above.reach, link.reach + (link.animatedHead - above.animatedHead).norm());
    }
}

[[gnu::flatten]] void SpringSolver::placeTips(std::span<const PlacedCollider> colliders) {
    double thickest = 0;
    for (const SpringBone& bone : bones_)
        thickest = std::max(thickest, bone.spring.thickness);
    std::vector<NearCollider> all;
    all.reserve(colliders.size());
    for (const PlacedCollider& collider : colliders)
        all.push_back({all.size(), collider.centre, collider.radius + collider.half.norm() + thickest});

    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
        Link& link = links_[bone];
        Quat carried = Quat::Identity();
        link.head = link.animatedHead;
        if (const int parent = bones_[bone].parent; parent != SpringBone::none) {
            const Link& above = links_[parent];
            carried = above.turn;
            link.head = above.head + carried * (link.animatedHead - above.animatedHead);
            link.push += link.coupling * above.push;
        } else {
            near_.clear();
            for (const NearCollider& each : all)
                if (areWithin(each.centre, link.head, each.reach + link.reach))
                    near_.push_back(each);
        }
        link.push *= link.inversePivot;

        const Vec3 wanted = link.animatedTip + link.lag + link.drift + link.push - link.head;
        const double distance = wanted.norm();
        if (link.length < zeroLength || !std::isnormal(distance)) { // scaled to nothing
            link.lag = link.drift = link.bent = Vec3::Zero();
            link.turn = carried;
            continue;
        }
        const Vec3 straight = carried * ((link.animatedTip - link.animatedHead) * (1 / link.length));
        const Vec3 direction =
            clearOf(colliders, bone, withinCone(wanted * (1 / distance), straight, link.cosineLimit));
        const Vec3 lag = link.head + link.length * direction - link.animatedTip;
        link.drift = lag - link.lag;
        link.lag = lag;
        link.turn = unitSwing(straight, direction) * carried;
        link.turn.coeffs() *= 1.5 - link.turn.squaredNorm() / 2; // or rounding would grow along the chain
        link.bent = carried.conjugate() * direction;
    }
}

Vec3 SpringSolver::clearOf(std::span<const PlacedCollider> colliders, std::size_t bone, Vec3 direction) const {
    const Link& link = links_[bone];
    bool moved = true;
    for (int pass = 0; pass < 4 && std::exchange(moved, false); ++pass) {
        Vec3 tip = link.head + link.length * direction;
        for (const auto& [index, centre, reach] : near_) {
            if (!areWithin(tip, centre, reach))
                continue;
            const double margin = margins_[bone * colliders.size() + index];
            const PlacedCollider& collider = colliders[index];
            Clearance clearance = collider.clearanceOf(tip);
            if (collider.isFlat()) {
                // A plane holds up whatever hangs from above it, however far one step has taken that through.
                const Vec3 up = collider.axes.col(1);
                if ((link.head - collider.centre).dot(up) < -link.length / 2)
                    continue;
                if (clearance.normal.dot(up) < underPlaneCosine)
                    clearance = {-clearance.gap, up};
            }
            if (clearance.gap >= margin - unseenBoneShare * link.length)
                continue;
            direction = withinCone(direction, clearance.normal,
                                   direction.dot(clearance.normal) + (margin - clearance.gap) / link.length);
            tip = link.head + link.length * direction;
            moved = true;
        }
    }
    return direction;
}

[[gnu::flatten]] void SpringSolver::record(std::span<const Affine> worlds, std::vector<Vec3f>& directions) const {
    for (std::size_t bone = 0; bone < bones_.size(); ++bone) {
        const Mat3 axes = worlds[bones_[bone].node].linear();
        const Vec3 own = (axes.transpose() * links_[bone].bent).cwiseQuotient(axes.colwise().squaredNorm().transpose());
        directions.emplace_back((std::isnormal(own.squaredNorm()) ? own : bones_[bone].tip).normalized().cast<float>());
    }
}

} // namespace sinew
