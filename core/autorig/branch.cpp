#include "core/autorig/branch.h"

#include <Eigen/Eigenvalues>
#include <algorithm>

namespace sinew::autorig {
namespace {

/// In cells. The steps of the grid make bumps lower than this.
constexpr double leastBump = 2.5;

/// The cells that can be reached from one without coming nearer to the roots than `level`.
std::vector<Cell> cellsBeyond(const Solid& solid, const MedialTree& tree, Cell start, double level, bool onOneSide) {
    std::vector<bool> seen(solid.size());
    std::vector<Cell> cells{start};
    seen[start] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        solid.forNeighbours(cells[next], [&](Cell neighbour, float) {
            if (!seen[neighbour] && tree.distanceOf(neighbour) > level &&
                (!onOneSide || solid.centre(neighbour).x() * solid.centre(start).x() > 0)) {
                seen[neighbour] = true;
                cells.push_back(neighbour);
            }
        });
    }
    return cells;
}

/// Where a path is out of every ball of the body that is clearly thicker than the path is there.
double exitFromBalls(const Flesh& flesh, const Path& path) {
    constexpr double clearlyThicker = 1.35;
    std::vector<double> radii;
    radii.reserve(static_cast<std::size_t>(path.length()) + 2);
    for (int step = 0; step < path.length() + 1; ++step)
        radii.push_back(flesh.radiusAt(path.at(step)));
    // A bone need not lie in the middle of the body, so the path may go deeper first.
    const auto nearRoot = std::span(radii).first(std::min<std::size_t>(radii.size(), radii.front() + 2));
    const auto deepest = static_cast<int>(std::ranges::max_element(nearRoot) - nearRoot.begin());
    const auto isCovered = [&](int step) {
        for (int earlier = 0; earlier < step; ++earlier)
            if (radii[earlier] > clearlyThicker * radii[step] &&
                (path.at(step) - path.at(earlier)).norm() < radii[earlier] + 0.5)
                return true;
        return false;
    };
    int step = deepest + static_cast<int>(0.9 * radii[deepest]);
    while (step < std::ssize(radii) && step < deepest + 1.7 * radii[deepest] && isCovered(step))
        ++step;
    return step;
}

Slice sliceOf(std::span<const Vec3> places, const Vec3& along, double thickness) {
    Slice slice{.area = static_cast<double>(places.size()) / thickness};
    for (const Vec3& place : places)
        slice.centre += place / places.size();
    Mat3 spread = Mat3::Zero();
    for (const Vec3& place : places) {
        const Vec3 across = place - slice.centre - along * along.dot(place - slice.centre);
        spread += across * across.transpose() / places.size();
    }
    const Eigen::SelfAdjointEigenSolver<Mat3> axes = Eigen::SelfAdjointEigenSolver<Mat3>().computeDirect(spread);
    slice.width = std::sqrt(12 * std::max(axes.eigenvalues()[2], 0.0) + 1); // as of an even strip
    Vec3 chord = axes.eigenvectors().col(2);
    if (chord.dot(Vec3(0, 0.7, 1)) < 0)
        chord = -chord;
    const auto ahead = [&](const Vec3& place) { return place.dot(chord); };
    const auto [back, front] = std::ranges::minmax(places, {}, ahead);
    const Vec3 third = slice.centre + chord * (ahead(between(front, back, 1.0 / 3)) - ahead(slice.centre));
    slice.leading = std::ranges::min(places, {}, [&](const Vec3& place) { return (place - third).squaredNorm(); });
    slice.trailing = back;
    return slice;
}

void measureSlices(Branch& branch, const Solid& solid, const MedialTree& tree, double level) {
    const double depth = std::max(tree.distanceOf(branch.cells.front()) - level, 1.0);
    const int count = std::clamp(static_cast<int>(depth / 2), 1, 12);
    std::vector<std::vector<Vec3>> bands(count);
    for (const Cell cell : branch.cells) {
        branch.bounds.extend(solid.centre(cell));
        bands[std::clamp(static_cast<int>(count * (tree.distanceOf(cell) - level) / depth), 0, count - 1)].push_back(
            solid.centre(cell));
    }
    std::vector<double> flatnesses;
    for (int index = 0; index < count; ++index) {
        if (bands[index].empty())
            continue;
        const Vec3 along =
            branch.path.direction(branch.exit + branch.length() * (index + 0.5) / count, 0.15 * branch.length() + 1);
        const Slice& slice = branch.slices.emplace_back(sliceOf(bands[index], along, depth / count));
        flatnesses.push_back(slice.width * slice.width / slice.area);
    }
    std::ranges::sort(flatnesses);
    branch.flatness = flatnesses[(flatnesses.size() - 1) / 2];
}

void findSide(Branch& branch, const Flesh& flesh, const MedialTree& tree) {
    const Solid& solid = flesh.solid();
    constexpr int samples = 8;
    double aside = 0;
    int mirrors = 0;
    for (int index = 1; index <= samples; ++index) {
        const Vec3 place = branch.path.at(branch.exit + branch.length() * index / samples);
        aside += place.x() / samples;
        const Vec3 image = mirrored(place);
        mirrors += (solid.centre(solid.nearest(image)) - image).norm() < 2 + 0.03 * branch.length() ? 1 : 0;
    }
    if (std::abs(aside) < std::max(1.5, 0.6 * branch.radius))
        return;
    branch.side = aside > 0 ? Side::Left : Side::Right;
    // One of the two may have bones already.
    const auto [nearer, farther] = std::minmax(
        {tree.distanceOf(solid.nearest(mirrored(branch.tip()))), tree.distanceOf(solid.nearest(branch.tip()))});
    branch.isPaired = mirrors >= samples - 1 && nearer > 0.6 * farther;
}

/// `joinLevel` is the distance from the roots within which it is one with other branches.
Branch branchTo(const Flesh& flesh, const MedialTree& tree, const Vec3& tip, double joinLevel) {
    const Solid& solid = flesh.solid();
    Branch branch{.path = tree.pathFrom(tip).reversed()};
    const Path& path = branch.path;
    const auto levelAt = [&](double along) { return tree.distanceOf(solid.nearest(path.at(along))); };
    branch.exit = std::min(exitFromBalls(flesh, path), 0.8 * path.length());
    // A body may be wider than it is thick.
    const double level = std::max(levelAt(branch.exit), joinLevel);
    for (const double farthest = 2 * branch.exit + 2; branch.exit < farthest && levelAt(branch.exit) < level;)
        ++branch.exit;
    branch.exit = std::min(branch.exit, 0.8 * path.length());
    branch.radius = flesh.radiusAt(path.at(branch.exit + 0.15 * branch.length()));
    findSide(branch, flesh, tree);
    branch.cells = cellsBeyond(solid, tree, solid.nearest(tip), level + 0.01, branch.isPaired);
    measureSlices(branch, solid, tree, level);
    return branch;
}

/// Where it joins a longer branch, or one that is more than a toe joins it, whichever is farther out.
/// Limbs that are one for most of their length only touch, and count as one.
double joinLevelOf(const Extremity& extremity, std::span<const Extremity> all) {
    double level = extremity.distance - extremity.prominence;
    for (const Extremity& other : all)
        if (const double join = other.distance - other.prominence;
            other.longer == extremity.tip && other.prominence > 0.5 * join && join < 0.45 * extremity.distance)
            level = std::max(level, join);
    return level;
}

} // namespace

bool Branch::stands() const {
    return bounds.min().y() < 0.25 * root().y() + 1.5;
}

std::vector<Branch> branchesOf(const Flesh& flesh, const MedialTree& tree, double leastLength) {
    const Solid& solid = flesh.solid();
    const double least = std::max(leastLength * flesh.size(), leastBump);
    const std::vector<Extremity> extremities = tree.extremities(std::max(0.6 * least, leastBump));
    std::vector<bool> taken(solid.size());
    std::vector<bool> takenByTwin(solid.size());
    std::vector<Branch> branches;
    for (const Extremity& extremity : extremities) {
        const Cell image = solid.nearest(mirrored(extremity.tip));
        if (taken[solid.nearest(extremity.tip)] || takenByTwin[image])
            continue;
        Branch branch = branchTo(flesh, tree, extremity.tip, joinLevelOf(extremity, extremities));
        for (const Cell cell : branch.cells) {
            taken[cell] = true;
            takenByTwin[cell] = branch.isPaired;
        }
        if (branch.isPaired && taken[image]) { // its twin was thought to have none
            std::erase_if(branches, [&](const Branch& other) {
                return !other.isPaired && std::ranges::count(other.cells, image) > 0;
            });
        }
        if (branch.isPaired && branch.side == Side::Right) {
            branch = branchTo(flesh, tree, solid.centre(image), joinLevelOf(extremity, extremities));
            branch.isPaired = branch.side == Side::Left;
        }
        branch.isForked = extremity.freeLength < 0.7 * branch.length();
        if (branch.length() >= least)
            branches.push_back(std::move(branch));
    }
    return branches;
}

Branch branchAt(const Flesh& flesh, const MedialTree& tree, const Vec3& place) {
    const Solid& solid = flesh.solid();
    const Cell start = solid.nearest(place);
    const auto distance = [&](Cell cell) { return tree.distanceOf(cell); };
    // Uphill to the nearest summit first, since near the body all limbs are one.
    Cell summit = start;
    for (Cell before = noCell; before != summit;) {
        before = summit;
        solid.forNeighbours(before, [&](Cell neighbour, float) {
            summit = std::max({summit, neighbour}, [&](Cell a, Cell b) { return distance(a) < distance(b); });
        });
    }
    const auto holdsSummit = [&](const Branch& branch) { return std::ranges::count(branch.cells, summit) > 0; };
    const Vec3& top = solid.centre(summit);
    const Cell image = solid.nearest(mirrored(top));
    for (Branch& branch : branchesOf(flesh, tree, 0))
        if (holdsSummit(branch) || (branch.isPaired && std::ranges::count(branch.cells, image) > 0))
            return std::move(branch);
    return branchTo(flesh, tree, solid.centre(start), 0);
}

} // namespace sinew::autorig
