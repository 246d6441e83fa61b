#include "core/autorig/branch_parts.h"

#include "core/math/lines.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// The polyline that keeps nearest to a path, with its corners near the usual shares of its length where the path
/// shows no bend. By dynamic programming, after Bellman, "On the approximation of curves by line segments" (1961).
std::vector<Vec3> cornersAlong(const Path& path, std::span<const double> usual) {
    constexpr int steps = 48;
    /// A corner moves a tenth of the length for a mean gain of about a hundredth of it.
    constexpr double habit = 0.012;
    const std::vector<Vec3> samples = evenPoints(path, steps);
    const auto misfit = [&](int from, int to) {
        double sum = 0;
        for (int step = from + 1; step < to; ++step)
            sum += std::pow(Segment{samples[from], samples[to]}.distanceTo(samples[step]) / (path.length() + 1), 2);
        return sum / steps;
    };
    struct Way {
        double cost = std::numeric_limits<double>::infinity();
        std::vector<Vec3> corners;
    };
    std::vector<Way> ways(steps + 1);
    ways[0] = {0, {samples[0]}};
    for (std::size_t corner = 0; corner <= usual.size(); ++corner) {
        const double share = corner < usual.size() ? usual[corner] : 1;
        std::vector<Way> next(steps + 1);
        for (int to = 3; to <= steps; ++to) {
            for (int from = 0; from + 3 <= to; ++from)
                if (const double cost =
                        ways[from].cost + misfit(from, to) + habit * std::pow(1.0 * to / steps - share, 2);
                    cost < next[to].cost)
                    next[to] = {cost, ways[from].corners};
            next[to].corners.push_back(samples[to]);
        }
        ways = std::move(next);
    }
    return ways.back().corners;
}

Stance stanceShown(const Branch& leg) {
    const Vec3 reach = leg.tip() - leg.base();
    const Vec3 thigh = leg.path.at(leg.exit + 0.4 * leg.length()) - leg.base();
    if (std::abs(reach.x()) > -0.7 * reach.y() || thigh.y() > 0)
        return Stance::Sprawled;
    const double ankle = leg.path.at(leg.exit + 0.7 * leg.length()).y() - leg.bounds.min().y();
    return ankle < -0.2 * reach.y() ? Stance::Plantigrade : Stance::Digitigrade;
}

/// The front of the foot. Its farthest point may as well be the heel.
Vec3 toeOf(const Solid& solid, const Branch& leg) {
    const double low = leg.bounds.min().y() + std::max(0.04 * leg.length(), 1.0);
    const Vec3 foot = leg.slices.back().centre;
    const Cell toe = std::ranges::max(leg.cells, {}, [&](Cell cell) {
        const Vec3& place = solid.centre(cell);
        return place.z() - 0.7 * std::abs(place.x() - foot.x()) - 3 * std::abs(place.y() - low);
    });
    return solid.centre(toe);
}

/// The way from a leg's top, which is hidden in the trunk, to its toes.
Path legPath(const Flesh& flesh, const MedialTree& tree, const Branch& leg, Stance stance) {
    if (stance == Stance::Sprawled || leg.tip().y() > leg.base().y() - 0.5 * leg.length())
        return leg.path.stretch(std::max(leg.exit - 1.5 * leg.radius, 0.5 * leg.exit), leg.path.length());
    const Solid& solid = flesh.solid();
    const Path whole = tree.pathFrom(toeOf(solid, leg)).reversed();
    // Near the trunk the path already leans towards the spine.
    const Path free =
        whole.stretch(whole.distanceOf(leg.base()) + std::min(leg.radius, 0.15 * leg.length()), whole.length());
    const Vec3 entry = free.at(0);
    const double overFoot = std::clamp(free.at(0.75 * free.length()).z() - entry.z(), -leg.radius, leg.radius);
    Vec3 spine =
        solid.pulledInside({leg.root().x(), std::lerp(leg.root().y(), entry.y(), 0.1), entry.z() + overFoot / 2});
    spine.z() += std::max(flesh.radiusAt(leg.root()) - solid.run(spine, -Vec3::UnitZ()), 0.0) / 2; // clear of the rump
    const Vec3 outwards = Vec3::UnitX() * (entry.x() < spine.x() ? -1 : 1);
    const double aside = std::min(std::abs(entry.x() - spine.x()), 0.65 * solid.run(spine, outwards));
    return Path({spine + aside * outwards}).then(free);
}

Part legAlong(const Flesh& flesh, const MedialTree& tree, const Branch& branch, const PartWish& wish) {
    const Stance stance = wish.stance.value_or(stanceShown(branch));
    std::vector usual{0.36, 0.68, 0.88};
    const Path path = legPath(flesh, tree, branch, stance);
    if (stance == Stance::Digitigrade)
        usual = {0.32, 0.62, 0.86};
    if (stance == Stance::Plantigrade) { // the longer the foot, the sooner the ankle
        const Vec3 low = path.reversed().atHeight(std::lerp(path.end().y(), path.at(0).y(), 0.15));
        const double ankle = std::clamp(path.distanceOf(low) / (path.length() + 1), 0.55, 0.8);
        usual = {0.5 * ankle, ankle, std::lerp(ankle, 1, 0.6)};
    }
    constexpr int mostCorners = 8;
    if (const int segments = std::min(wish.joints, mostCorners); segments > 4) {
        usual.clear();
        for (int corner = 1; corner < segments; ++corner)
            usual.push_back(0.88 * corner / (segments - 1));
    }
    return {PartType::Leg, branch.side, cornersAlong(path, usual), stance};
}

/// From a girdle near the spine, by way of the shoulder.
std::vector<Vec3> withGirdle(const Branch& branch, std::vector<Vec3> points) {
    points.insert(points.begin(), between(branch.root(), points.front(), 0.3));
    return points;
}

Parts wingAlong(const Flesh& flesh, const Branch& branch) {
    const std::vector<Slice>& slices = branch.slices;
    std::vector<Vec3> edge{branch.base()};
    for (std::size_t index = 1; index + 1 < slices.size(); ++index)
        edge.push_back(slices[index].leading);
    edge.push_back(branch.tip());
    const Path arm(std::move(edge));
    constexpr std::array usual{0.25, 0.52, 0.76};
    const std::vector<Vec3> corners = cornersAlong(arm, usual);
    Parts parts{{PartType::Wing, branch.side, withGirdle(branch, corners)}};

    // They fan out from the joints, where the wing is too deep for its arm alone to shape it.
    for (const Vec3& joint : std::span(corners).subspan(1, usual.size())) {
        const auto index = static_cast<std::size_t>(arm.distanceOf(joint) / (arm.length() + 1) * slices.size());
        const Vec3& trailing = slices[index].trailing;
        if ((trailing - joint).norm() < std::max(0.15 * branch.length(), 0.04 * flesh.size()))
            continue;
        Part& feather = parts.emplace_back(PartType::Feather, branch.side);
        for (const double share : {0.1, 0.55, 1.0})
            feather.points.push_back(flesh.solid().pulledInside(between(joint, trailing, share)));
    }
    return parts;
}

Part neckAlong(const Flesh& flesh, const Branch& branch, int joints) {
    const Path whole = branch.path.stretch(0.7 * branch.exit, branch.path.length());
    const Path neck = whole.stretch(0, whole.length() - headLength(flesh, whole, 0.5 * whole.length()));
    const int count =
        joints > 0 ? joints - 1 : std::clamp(static_cast<int>(neck.length() / (0.06 * flesh.size())), 1, 8);
    Part part{PartType::Head, branch.side, evenPoints(neck, std::max(count, 1))};
    part.points.push_back(branch.tip());
    return part;
}

Part runAlong(const Flesh& flesh, const Branch& branch, const PartWish& wish) {
    // Ears and fins are stiffer than tails.
    const bool isStiff = wish.type == PartType::Ear || wish.type == PartType::Fin;
    const int usual = static_cast<int>(std::lround(branch.length() / ((isStiff ? 0.09 : 0.06) * flesh.size())));
    const int joints = allowedJoints(wish.type, wish.joints > 0 ? wish.joints : std::clamp(usual, isStiff ? 1 : 2, 12));
    if (wish.type == PartType::Jaw)
        return {.type = wish.type, .points = {branch.path.at(branch.exit / 2), branch.tip()}};
    if (!isStiff)
        return {wish.type, branch.side, evenPoints(branch.path.stretch(branch.exit, branch.path.length()), joints)};
    // The shortest way through a blade runs along its edge.
    std::vector<Vec3> middle{branch.base()};
    for (std::size_t index = 1; index + 1 < branch.slices.size(); ++index)
        middle.push_back(branch.slices[index].centre);
    middle.push_back(branch.tip());
    return {wish.type, branch.side, evenPoints(Path(std::move(middle)), joints)};
}

} // namespace

Parts partsAlong(const Flesh& flesh, const MedialTree& tree, const Branch& branch, const PartWish& wish) {
    Parts parts;
    switch (wish.type) {
    case PartType::Leg: parts = {legAlong(flesh, tree, branch, wish)}; break;
    case PartType::Wing: parts = wingAlong(flesh, branch); break;
    case PartType::Head: parts = {neckAlong(flesh, branch, wish.joints)}; break;
    case PartType::Arm: {
        const Path arm =
            branch.path.stretch(std::max(branch.exit - branch.radius, 0.5 * branch.exit), branch.path.length());
        parts = {{PartType::Arm, branch.side, withGirdle(branch, cornersAlong(arm, std::array{0.38, 0.73}))}};
        break;
    }
    default: parts = {runAlong(flesh, branch, wish)};
    }
    if (wish.joints > 0)
        parts.front() = withJoints(parts.front(), wish.joints);
    for (Vec3& point : parts.front().points) {
        point = flesh.solid().pulledInside(point);
        if (!parts.front().side && std::abs(point.x()) < 1.5 + 0.5 * branch.radius)
            point.x() = 0;
    }
    return parts;
}

void addAlong(Parts& parts, const Flesh& flesh, const MedialTree& tree, const Branch& branch, const PartWish& wish) {
    for (const Part& part : partsAlong(flesh, tree, branch, wish)) {
        parts.push_back(part);
        if (branch.isPaired && part.side)
            parts.push_back(part.mirrored());
    }
}

double headLength(const Flesh& flesh, const Path& neck, double longest) {
    /// Skulls are about twice as long as they are deep.
    constexpr double radiiInHead = 4;
    double thickest = 0;
    for (int step = 0; step < longest; ++step) {
        const double radius = flesh.radiusAt(neck.at(neck.length() - step));
        thickest = std::max(thickest, radius);
        const bool isBehindSkull = step > 2 * thickest && radius < 0.7 * thickest;
        // Nearer the end than this, what is thin is a beak or a tongue.
        if (step > 0.4 * longest && (step > radiiInHead * thickest || isBehindSkull))
            return step;
    }
    return longest;
}

} // namespace sinew::autorig
