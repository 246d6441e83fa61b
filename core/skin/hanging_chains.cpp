#include "core/skin/hanging_chains.h"

#include "core/math/easing.h"
#include "core/mesh/pieces.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>
#include <queue>

namespace sinew {
namespace {

/// Of the largest piece's area. A smaller one is a ribbon or a bead.
constexpr double leastStrandShare = 0.15;
constexpr std::size_t mostStrands = 4;
/// Width over length.
constexpr double broadestStrand = 0.4;
/// Of the way from root to tip: how far points lie from their chain on average. Locks that wind round a head lie
/// farther.
constexpr double farthestFromStrand = 0.15;
/// Of a strand's length. A cut nearer its end than this may be a single point, off the middle.
constexpr double strandEndMargin = 0.02;
/// What a metre of drop counts beside a metre of gap: a braid that lies on the back all the way is rooted at its top.
constexpr double dropCost = 0.3;

constexpr double usualChainSpacing = 45 * radiansPerDegree;
constexpr int sheetSectors = 72;
/// A narrower opening is a slit in a ring.
constexpr double narrowestOpening = 25 * radiansPerDegree;
/// An opening this near the front or the back is taken to lie there.
constexpr double centredOpening = 15 * radiansPerDegree;
/// Of the longest chain.
constexpr double shortestChainShare = 0.3;
/// Of a sheet's diagonal: how closely it is sampled, since a skirt may be a few long faces.
constexpr double sheetSampleSpacing = 0.02;

/// `along` counts bones from the root. Each bone has all the weight at its middle, and the root itself stays put.
void addChainShares(std::vector<Influence>& shares, std::size_t chain, int joints, double along, double share) {
    const double place = std::clamp(along - 0.5, 0.0, joints - 1.0);
    const auto before = static_cast<int>(place);
    const double free = share * easeInOut(2 * along);
    for (const auto& [joint, part] : {std::pair(before, 1 - (place - before)), {before + 1, place - before}})
        if (free * part > 0)
            shares.push_back({static_cast<JointSlot>(chain * joints + joint), static_cast<float>(free * part)});
}

/// Along edges, by Dijkstra's method. Infinite on other pieces.
std::vector<double> edgeDistances(const Welding& surface, const IndexLists& neighbours, PointIndex start) {
    std::vector<double> distances(surface.points.size(), std::numeric_limits<double>::infinity());
    using Entry = std::pair<double, PointIndex>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    waiting.emplace(distances[start] = 0, start);
    while (!waiting.empty()) {
        const auto [distance, point] = waiting.top();
        waiting.pop();
        for (const PointIndex next : neighbours[point])
            if (const double onwards = distance + (surface.points[next] - surface.points[point]).norm();
                onwards < distances[next])
                waiting.emplace(distances[next] = onwards, next);
    }
    return distances;
}

/// The middles of even cuts through a piece. None where it is broad.
std::optional<std::vector<Vec3>> strandLine(const Welding& surface, const IndexLists& neighbours,
                                            std::span<const PointIndex> points, std::span<const double> gaps,
                                            int joints) {
    const auto farthest = [&](const std::vector<double>& distances) {
        return std::ranges::max(points, {}, [&](PointIndex point) { return distances[point]; });
    };
    const PointIndex seat = std::ranges::min(
        points, {}, [&](PointIndex point) { return gaps[point] - dropCost * surface.points[point].y(); });
    const std::vector<double> fromTip =
        edgeDistances(surface, neighbours, farthest(edgeDistances(surface, neighbours, seat)));
    const std::vector<double> fromRoot = edgeDistances(surface, neighbours, farthest(fromTip));
    const double length = fromTip[farthest(fromTip)];
    const auto levelOf = [&](PointIndex point) { return 0.5 + (fromRoot[point] - fromTip[point]) / length / 2; };

    std::vector<Vec3> line;
    for (int joint = 0; joint <= joints; ++joint) {
        const double level = std::lerp(strandEndMargin, 1 - strandEndMargin, static_cast<double>(joint) / joints);
        Box cut;
        for (const PointIndex point : points)
            for (const PointIndex next : neighbours[point])
                if (const double from = levelOf(point), to = levelOf(next); from < level && to >= level)
                    cut.extend(surface.points[point].cast<double>() +
                               (level - from) / (to - from) *
                                   (surface.points[next] - surface.points[point]).cast<double>());
        if (cut.isEmpty() || cut.sizes().maxCoeff() > broadestStrand * length)
            return std::nullopt;
        line.emplace_back(cut.center());
    }
    return line;
}

/// How far a place is from a chain, and how many bones along it.
std::pair<double, double> placeOnChain(std::span<const Vec3> chain, const Vec3& place) {
    std::pair nearest(std::numeric_limits<double>::infinity(), 0.0);
    for (std::size_t bone = 0; bone + 1 < chain.size(); ++bone) {
        const Vec3 foot = Segment{chain[bone], chain[bone + 1]}.nearestTo(place);
        const double length = (chain[bone + 1] - chain[bone]).norm();
        nearest =
            std::min(nearest, {(foot - place).norm(), bone + (length > 0 ? (foot - chain[bone]).norm() / length : 0)});
    }
    return nearest;
}

/// A place about a HangingAxis. The angle is from its back.
struct Polar {
    Polar(const HangingAxis& axis, const Vec3& place) : height(place.y()) {
        const Vec3 offset = place - axis.place;
        const double aside = offset.dot(Vec3::UnitY().cross(axis.back));
        angle = std::atan2(aside, offset.dot(axis.back));
        radius = std::hypot(aside, offset.dot(axis.back));
    }

    double angleFrom(double other) const { return std::remainder(angle - other, 2 * pi); }

    double angle = 0;
    double radius = 0;
    double height;
    double area = 0;
};

std::vector<Polar> sheetSamples(const Welding& surface, const HangingAxis& axis) {
    Box bounds;
    for (const Vec3f& point : surface.points)
        bounds.extend(point.cast<double>());
    std::vector<Polar> samples;
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const Corners corners = cornersOf({surface.points, surface.triangles}, index);
        const double area = corners.areaVector().norm();
        if (area == 0)
            continue;
        const double size = std::max((corners.at[1] - corners.at[0]).norm(), (corners.at[2] - corners.at[0]).norm());
        const int steps = 1 + static_cast<int>(size / (sheetSampleSpacing * bounds.diagonal().norm()));
        for (int first = 0; first <= steps; ++first)
            for (int second = 0; first + second <= steps; ++second)
                samples.emplace_back(axis, corners.blend(Vec3(first, second, steps - first - second) / steps)).area =
                    2 * area / ((steps + 1) * (steps + 2));
    }
    std::erase_if(samples, [&](const Polar& sample) { return sample.height > axis.highest; });
    return samples;
}

struct Arc {
    double middle = 0;
    double width = 2 * pi;
};

/// What the lower part of a sheet covers. Its top may go farther round, as a collar does.
Arc arcOf(std::span<const Polar> samples) {
    constexpr double sector = 2 * pi / sheetSectors;
    const auto [lowest, highest] = std::ranges::minmax(samples, {}, &Polar::height);
    std::array<bool, sheetSectors> covered{};
    for (const Polar& sample : samples)
        if (sample.height <= std::lerp(lowest.height, highest.height, 0.7))
            covered.at(static_cast<int>((sample.angle + 2 * pi) / sector) % sheetSectors) = true;
    int opening = 0;
    int end = 0;
    for (int index = 0, run = 0; index < 2 * sheetSectors; ++index) {
        run = covered.at(index % sheetSectors) ? 0 : run + 1;
        if (run > opening) {
            opening = run;
            end = index + 1;
        }
    }
    if (opening * sector < narrowestOpening)
        return {};
    const double width = (sheetSectors - opening) * sector;
    const double middle = end * sector + width / 2;
    const double offCentre = std::remainder(middle, pi);
    return {std::abs(offCentre) < centredOpening ? middle - offCentre : middle, width};
}

/// Straight down through the sheet at one angle. Empty where there is none of it.
std::vector<Vec3> sheetLine(std::span<const Polar> samples, const HangingAxis& axis, const Arc& arc, int joints) {
    std::vector<Polar> own;
    std::ranges::copy_if(samples, std::back_inserter(own),
                         [&](const Polar& sample) { return std::abs(sample.angleFrom(arc.middle)) < arc.width / 2; });
    if (own.empty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(own, {}, &Polar::height);
    const double bone = (highest.height - lowest.height) / joints;
    const Vec3 outwards = Eigen::AngleAxisd(arc.middle, Vec3::UnitY()) * axis.back;
    std::vector<Vec3> line;
    for (int joint = 0; joint <= joints && bone > 0; ++joint) {
        const double height = highest.height - joint * bone;
        double radius = 0;
        double total = 0;
        for (const Polar& sample : own) {
            const double off = std::hypot(sample.angleFrom(arc.middle) / arc.width, (sample.height - height) / bone);
            const double say = sample.area / std::pow(off + 0.1, 6); // the nearest decide, however far they are
            radius += say * sample.radius;
            total += say;
        }
        line.emplace_back(Vec3(axis.place.x(), height, axis.place.z()) + radius / total * outwards);
    }
    return line;
}

} // namespace

std::optional<HangingChains> chainsAlongStrands(const Welding& surface, std::span<const double> gaps, int joints) {
    const Pieces pieces({surface.points, surface.triangles});
    std::vector<double> areas(pieces.count);
    for (PointIndex point = 0; const double area : pointAreas({surface.points, surface.triangles}))
        areas[pieces.pieceOf[point++]] += area;
    const double least = leastStrandShare * std::ranges::max(areas);
    const IndexLists neighbours = surface.neighbours();

    HangingChains found;
    std::vector<std::optional<std::size_t>> chainOf(pieces.count);
    for (PieceIndex piece = 0; piece < pieces.count; ++piece) {
        if (areas[piece] <= least)
            continue;
        auto line = strandLine(surface, neighbours, pieces.points[piece], gaps, joints);
        if (!line || found.places.size() == mostStrands)
            return std::nullopt;
        chainOf[piece] = found.places.size();
        found.places.push_back(std::move(*line));
    }
    if (found.places.empty())
        return std::nullopt;
    double stray = 0;
    for (PointIndex point = 0; point < surface.points.size(); ++point) {
        const auto placeOn = [&](const std::vector<Vec3>& chain) {
            return placeOnChain(chain, surface.points[point].cast<double>());
        };
        const std::size_t nearest = std::ranges::min_element(found.places, {}, placeOn) - found.places.begin();
        const std::size_t chain = chainOf[pieces.pieceOf[point]].value_or(nearest);
        const std::vector<Vec3>& line = found.places[chain];
        const auto [distance, along] = placeOn(line);
        addChainShares(found.shares.emplace_back(), chain, joints, along, 1);
        stray += distance / (line.back() - line.front()).norm() / static_cast<double>(surface.points.size());
    }
    return stray < farthestFromStrand ? std::optional(std::move(found)) : std::nullopt;
}

HangingChains chainsAroundAxis(const Welding& surface, const HangingAxis& axis, std::optional<int> count, int joints) {
    const std::vector<Polar> samples = sheetSamples(surface, axis);
    if (samples.empty())
        return {};
    const Arc arc = arcOf(samples);
    const int wanted = count.value_or(std::max(1, static_cast<int>(std::lround(arc.width / usualChainSpacing))));
    const double spacing = arc.width / wanted;

    HangingChains found{.isRing = arc.width == Arc().width};
    std::vector<std::pair<double, std::vector<Vec3>>> lines;
    const auto dropOf = [](const std::vector<Vec3>& line) {
        return line.empty() ? 0 : line.front().y() - line.back().y();
    };
    double longest = 0;
    for (int chain = 0; chain < wanted; ++chain) {
        const double angle = arc.middle + (chain - (wanted - 1) / 2.0) * spacing;
        lines.emplace_back(angle, sheetLine(samples, axis, {angle, spacing}, joints));
        longest = std::max(longest, dropOf(lines.back().second));
    }
    std::erase_if(lines, [&](const auto& line) { return dropOf(line.second) <= shortestChainShare * longest; });

    for (const Vec3f& point : surface.points) {
        Polar place(axis, point.cast<double>());
        // The edges of an open sheet follow the outermost chains, and what lies well beyond them follows none.
        double hold = 1;
        if (const double off = place.angleFrom(arc.middle), last = (arc.width - spacing) / 2; !found.isRing) {
            hold = easeInOut(2 - (std::abs(off) - last) / spacing);
            place.angle = arc.middle + std::clamp(off, -last, last);
        }
        std::vector<Influence>& shares = found.shares.emplace_back();
        for (std::size_t chain = 0; chain < lines.size(); ++chain) {
            const auto& [angle, line] = lines[chain];
            const double share = wanted == 1 ? 1 : std::max(1 - std::abs(place.angleFrom(angle)) / spacing, 0.0);
            addChainShares(shares, chain, joints, joints * (line.front().y() - place.height) / dropOf(line),
                           hold * share);
        }
    }
    for (auto& [angle, line] : lines)
        found.places.push_back(std::move(line));
    return found;
}

} // namespace sinew
