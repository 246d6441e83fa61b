#include "core/ik/curve_solver.h"

#include "core/math/hermite.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// A share of a bone. A corner of the curve that is this nearly a bone away counts as reached, or a run that is folded
/// more than square would leap past it.
constexpr double cornerSlack = 1e-3;

struct Displacement {
    double along = 0; ///< Metres from the root, along the run.
    Vec3 by = Vec3::Zero();
    Vec3 slope = Vec3::Zero();
};

std::vector<double> distancesAlong(std::span<const Vec3> points) {
    std::vector<double> along(points.size());
    for (std::size_t place = 1; place < points.size(); ++place)
        along[place] = along[place - 1] + (points[place] - points[place - 1]).norm();
    return along;
}

/// Catmull-Rom slopes. A run with no points between its ends leaves its root as it is posed, as a spine does its hips.
std::vector<Displacement> displacementsOf(std::span<const Vec3> posed, std::span<const double> along,
                                          const CurveGoal& goal, const std::optional<Quat>& endTurn) {
    std::vector<Displacement> knots(1);
    for (const auto& [place, position] : goal.points)
        if (along[place] > knots.back().along + doubleRounding)
            knots.push_back({along[place], position - posed[place]});
    for (std::size_t each = knots.size() > 2 ? 0 : 1; each < knots.size(); ++each) {
        const Displacement& before = knots[each > 0 ? each - 1 : 0];
        const Displacement& after = knots[std::min(each + 1, knots.size() - 1)];
        knots[each].slope = catmullRomSlope<Vec3>(before.along, before.by, after.along, after.by);
    }
    if (endTurn) {
        const Vec3 arriving = (posed.back() - posed[posed.size() - 2]).normalized();
        knots.back().slope = *endTurn * arriving - arriving;
    }
    return knots;
}

std::vector<Vec3> displaced(std::vector<Vec3> points, std::span<const double> along,
                            std::span<const Displacement> knots) {
    for (std::size_t place = 1, knot = 1; place < points.size() && knots.size() > 1; ++place) {
        while (knot + 1 < knots.size() && knots[knot].along < along[place])
            ++knot;
        const Displacement& from = knots[knot - 1];
        const Displacement& to = knots[knot];
        points[place] += Hermite<Vec3>{from.along, from.by, from.slope, to.along, to.by, to.slope}.value(along[place]);
    }
    return points;
}

/// Steps off bones of the given lengths along a polyline, which goes on straight beyond its end.
class PolylineWalk {
public:
    explicit PolylineWalk(std::span<const Vec3> corners) : corners_(corners), here_(corners.front()) {}

    /// The bone, from where the last one ended.
    Vec3 step(double length) {
        while (next_ + 1 < corners_.size() && (corners_[next_] - here_).norm() < (1 - cornerSlack) * length)
            ++next_;
        const Vec3 way = (corners_[next_] - corners_[next_ - 1]).normalized();
        const Vec3 fromHere = corners_[next_ - 1] - here_;
        const double ahead = fromHere.dot(way);
        const double further = std::sqrt(std::max(ahead * ahead - fromHere.squaredNorm() + length * length, 0.0));
        Vec3 bone = fromHere + (further - ahead) * way;
        here_ += bone;
        return bone;
    }

private:
    std::span<const Vec3> corners_;
    std::size_t next_ = 1;
    Vec3 here_;
};

/// For each joint, its turn in the world. Each bone's carries on from the one before, so the curve adds no twist.
std::vector<Quat> turnsOnto(std::span<const Vec3> posed, std::span<const Vec3> curve, double lengthening,
                            const std::optional<Quat>& endTurn) {
    const std::size_t bones = posed.size() - 1;
    std::vector<Quat> turns(posed.size());
    std::vector<Vec3> ways(bones, Vec3::Zero());
    PolylineWalk walk(curve);
    Quat carried = Quat::Identity();
    for (std::size_t bone = 0; bone < bones; ++bone) {
        if (const Vec3 old = posed[bone + 1] - posed[bone]; old.norm() > doubleRounding) {
            ways[bone] = walk.step(lengthening * old.norm()).normalized();
            if (!ways[bone].isZero())
                carried = swing(carried * old, ways[bone]) * carried;
        }
        turns[bone] = carried;
    }
    turns.back() = endTurn.value_or(carried);
    const Quat lacking = turns.back() * carried.conjugate();
    const double twist = std::remainder(2 * std::atan2(lacking.vec().dot(ways.back()), lacking.w()), 2 * pi);
    for (std::size_t bone = 0; bone < bones; ++bone)
        if (!ways[bone].isZero())
            turns[bone] =
                fromAxisAngle(ways[bone], twist * static_cast<double>(bone + 1) / static_cast<double>(bones + 1)) *
                turns[bone];
    return turns;
}

} // namespace

void solveCurve(const Hierarchy& hierarchy, std::span<const int> run, const CurveGoal& goal, Pose& pose,
                std::vector<Affine>& worlds) {
    std::vector<Vec3> posed;
    posed.reserve(run.size());
    for (const int index : run)
        posed.emplace_back(worlds[index].translation());
    const std::vector<double> along = distancesAlong(posed);
    if (along.back() < doubleRounding || !invertible(worlds[run.back()]))
        return;
    const std::optional<Quat> endTurn =
        goal.rotation ? std::optional(*goal.rotation * rotationOf(worlds[run.back()]).conjugate()) : std::nullopt;
    const std::vector<Vec3> curve = displaced(posed, along, displacementsOf(posed, along, goal, endTurn));
    const double lengthening = std::lerp(1.0, distancesAlong(curve).back() / along.back(), goal.stretch);
    const std::vector<Quat> turns = turnsOnto(posed, curve, lengthening, endTurn);

    for (std::size_t place = 0; place < run.size(); ++place) {
        const Transform& rest = hierarchy.node(run[place]).rest;
        const Affine parent = parentWorld(hierarchy, worlds, run[place]);
        NodePose& own = pose[run[place]];
        if (place > 0)
            own.offset += (lengthening - 1) * (rest.translation + own.offset);
        own.turn =
            turnedInWorld(own.turn, rest, parent, place > 0 ? turns[place] * turns[place - 1].conjugate() : turns[0]);
        worlds[run[place]].matrix() = parent.matrix() * own.local(rest).matrix().matrix();
    }
    updateSubtree(hierarchy, run.front(), pose, worlds);
}

} // namespace sinew
