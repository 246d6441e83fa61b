#include "core/autorig/face.h"

#include "core/mesh/pieces.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>
#include <functional>

namespace sinew::autorig {
namespace {

/// A head seen from its side.
struct Profile {
    Vec3 origin;
    Vec3 ahead = Vec3::UnitZ();
    Vec3 up = Vec3::UnitY();
    double reach = 0;  ///< From the origin to the nose.
    double radius = 0; ///< Of the skull.
    double band = 0;   ///< How far above or below the origin a mouth can be.

    bool isUpright = false;

    Vec3 at(double forwards, double upwards) const { return origin + forwards * ahead + upwards * up; }
};

Profile profileOf(const Flesh& flesh, const Segment& head) {
    const Vec3 bone(0, head.end.y() - head.start.y(), head.end.z() - head.start.z());
    Profile profile{.origin = head.start, .reach = bone.norm()};
    for (const double share : {0.0, 0.25, 0.5})
        profile.radius = std::max(profile.radius, flesh.radiusAt(between(head.start, head.end, share)));
    if (bone.y() > 2 * std::abs(bone.z())) { // a person's, which ends at the crown
        profile.origin = between(head.start, head.end, 0.25);
        profile.radius = std::max(profile.radius, 0.35 * bone.norm());
        profile.reach =
            std::max(flesh.solid().run(between(head.start, head.end, 0.5), profile.ahead), profile.radius) * 1.15;
        profile.band = 0.22 * bone.norm();
        profile.isUpright = true;
    } else if (profile.reach > 0) {
        profile.ahead = bone.normalized();
        profile.up = Vec3(0, profile.ahead.z(), -profile.ahead.y()) * (bone.z() < 0 ? -1 : 1);
        profile.band = 1.5 * profile.radius + 0.6 * profile.reach;
    }
    return profile;
}

/// Where a triangle crosses the profile's plane, in the profile's two directions.
struct Outline {
    Eigen::Vector2d from;
    Eigen::Vector2d to;
    int entering = 0; ///< 1 where going up leads into the body, and else -1.
};

std::vector<Outline> outlinesOf(const SurfaceView& surface, const Profile& profile) {
    const double plane = profile.origin.x() + 0.0137; // so that it runs through no modeller's edge
    std::vector<Outline> outlines;
    std::vector<Eigen::Vector2d> ends;
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const Corners corners = cornersOf(surface, index);
        ends.clear();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3& a = corners.at.at(corner);
            const Vec3& b = corners.at.at((corner + 1) % 3);
            if ((a.x() < plane) == (b.x() < plane))
                continue;
            const Vec3 offset = between(a, b, (plane - a.x()) / (b.x() - a.x())) - profile.origin;
            ends.emplace_back(offset.dot(profile.ahead), offset.dot(profile.up));
        }
        if (ends.size() == 2)
            outlines.push_back({ends[0], ends[1], corners.areaVector().dot(profile.up) < 0 ? 1 : -1});
    }
    return outlines;
}

/// Open space between two stretches of flesh, one above the other.
struct Gap {
    double forwards = 0;
    double low = 0;
    double high = 0;
    double below = 0; ///< How far the flesh goes on, as does `above`.
    double above = 0;
};

/// Heights along a line, from below, each with 1 where the line enters the body there and -1 where it leaves.
using Crossings = std::vector<std::pair<double, int>>;

Crossings crossingsOf(std::span<const Outline> outlines, double forwards) {
    Crossings crossings;
    for (const auto& [from, to, entering] : outlines)
        if ((from.x() < forwards) != (to.x() < forwards))
            crossings.emplace_back(std::lerp(from.y(), to.y(), (forwards - from.x()) / (to.x() - from.x())), entering);
    std::ranges::sort(crossings);
    return crossings;
}

Crossings crossingsOf(const Solid& solid, const Profile& profile, double forwards) {
    Crossings crossings;
    const int steps = static_cast<int>(2 * (profile.band + 2 * profile.radius));
    bool wasInside = false;
    for (int step = -steps; step <= steps; ++step)
        if (const bool inside = step < steps && solid.contains(profile.at(forwards, step / 2.0));
            inside != std::exchange(wasInside, inside))
            crossings.emplace_back(step / 2.0, inside ? 1 : -1);
    return crossings;
}

/// The widest within the band of the mouth.
std::optional<Gap> gapAmong(const Crossings& crossings, const Profile& profile, double forwards) {
    std::optional<Gap> widest;
    int inside = 0;
    double bottom = -std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index + 1 < crossings.size(); ++index) {
        const double low = crossings[index].first;
        const double high = crossings[index + 1].first;
        if (inside <= 0 && (low < -profile.band || std::isinf(bottom)))
            bottom = low;
        inside += crossings[index].second;
        if (inside <= 0 && low > -profile.band && high < profile.band &&
            (!widest || high - low > widest->high - widest->low))
            widest = {forwards, low, high, low - bottom, crossings.back().first - high};
    }
    return widest;
}

/// `gaps` run from the lips inwards. Under a nose or a hat's brim they are few, or have the whole face below them.
bool isMouth(std::span<const Gap> gaps, const Profile& profile) {
    if (gaps.size() < 4 || gaps.front().forwards < 0.5 * profile.reach)
        return false;
    const Gap& middle = gaps[gaps.size() / 2];
    const double corner = gaps.back().high - gaps.back().low;
    return corner < std::max(0.8 * (middle.high - middle.low), 0.3 * profile.radius) &&
           gaps.front().forwards - gaps.back().forwards > 0.7 * (middle.high - middle.low) &&
           middle.below > 0.05 * profile.radius && middle.below < 1.5 * middle.above &&
           middle.below < 1.5 * profile.radius;
}

/// Empty where there is none.
std::vector<Gap> mouthIn(const Profile& profile, const std::function<Crossings(double forwards)>& crossingsAt) {
    constexpr int stations = 20;
    const double slack = 0.2 * profile.radius;
    std::vector<Gap> gaps;
    for (int station = stations + 2; station > -stations / 2; --station) {
        const double forwards = profile.reach * station / stations;
        const auto gap = gapAmong(crossingsAt(forwards), profile, forwards);
        if (!gaps.empty() && (!gap || gap->low > gaps.back().high + slack || gap->high < gaps.back().low - slack)) {
            if (isMouth(gaps, profile))
                return gaps;
            gaps.clear();
        }
        if (gap)
            gaps.push_back(*gap);
    }
    return {};
}

struct Ball {
    Vec3 centre;
    double radius = 0;
};

/// By linear least squares (Coope, "Circle fitting by linear and nonlinear least squares", 1993). None unless the
/// points lie near it and make up at least a dome.
std::optional<Ball> ballThrough(const SurfaceView& surface, std::span<const PointIndex> points, const Box& box) {
    Eigen::Matrix4d normal = Eigen::Matrix4d::Zero();
    Eigen::Vector4d moments = Eigen::Vector4d::Zero();
    for (const PointIndex point : points) {
        const Vec3 place = surface.positions[point].cast<double>() - box.center();
        const Eigen::Vector4d row(place.x(), place.y(), place.z(), 1);
        normal += row * row.transpose();
        moments += row * place.squaredNorm();
    }
    const Eigen::Vector4d solved = normal.inverse() * moments;
    const Ball ball{box.center() + solved.head<3>() / 2, std::sqrt(solved[3] + solved.head<3>().squaredNorm() / 4)};
    double misfit = 0;
    for (const PointIndex point : points)
        misfit += std::abs((surface.positions[point].cast<double>() - ball.centre).norm() - ball.radius);
    const bool isRound =
        misfit < 0.1 * ball.radius * static_cast<double>(points.size()) && ball.radius < 0.7 * box.sizes().maxCoeff();
    return isRound ? std::optional(ball) : std::nullopt;
}

/// The round pieces of an eye's size in and around a head.
std::vector<Ball> ballsIn(const Flesh& flesh, const Segment& head, const Profile& profile) {
    constexpr std::size_t fewestPoints = 12; // a cube's corners lie on a sphere too
    const SurfaceView surface = flesh.surface();
    const Pieces pieces(surface);
    std::vector<Ball> balls;
    for (PieceIndex piece = 0; piece < pieces.count; ++piece) {
        Box box;
        for (const PointIndex point : pieces.points[piece])
            box.extend(surface.positions[point].cast<double>());
        const double width = box.sizes().maxCoeff() / profile.radius;
        if (pieces.points[piece].size() < fewestPoints || width < 0.12 || width > 1.3 ||
            head.distanceTo(box.center()) > 2 * profile.radius)
            continue;
        if (const auto ball = ballThrough(surface, pieces.points[piece], box))
            balls.push_back(*ball);
    }
    return balls;
}

Segment boneOf(const Part& head) {
    return {head.points[head.joints() - 1], head.points.back()};
}

/// Eyes at the sides of a long head look outwards.
Part eyeIn(const Ball& ball, const Profile& profile) {
    const double aside = ball.centre.x() - profile.origin.x();
    Vec3 gaze = Vec3::UnitZ() * (profile.ahead.z() < 0 ? -1 : 1);
    if (!profile.isUpright && profile.reach > 2 * profile.radius)
        gaze.x() = aside < 0 ? -1 : 1;
    Part eye{.type = PartType::Eye, .points = {ball.centre, ball.centre + ball.radius * gaze.normalized()}};
    if (std::abs(aside) > ball.radius / 2)
        eye.side = aside > 0 ? Side::Left : Side::Right;
    return eye;
}

} // namespace

std::optional<Part> findJaw(const Flesh& flesh, const Part& head) {
    const Profile profile = profileOf(flesh, boneOf(head));
    const std::vector<Outline> outlines = outlinesOf(flesh.surface(), profile);
    // The surface shows a slit of any thinness, and the cells a mouth whose inside was left unclosed.
    std::vector<Gap> gaps = mouthIn(profile, [&](double forwards) { return crossingsOf(outlines, forwards); });
    if (gaps.empty())
        gaps = mouthIn(profile, [&](double forwards) { return crossingsOf(flesh.solid(), profile, forwards); });
    if (gaps.empty())
        return std::nullopt;
    const Gap& lips = gaps.front();
    const Gap& corner = gaps.back();
    const Vec3 hinge = profile.at(std::min(corner.forwards - 0.1 * profile.reach, 0.3 * profile.reach),
                                  corner.low - 0.25 * std::min(corner.below, profile.radius));
    return Part{PartType::Jaw,
                head.side,
                {hinge, profile.at(lips.forwards, lips.low - std::min(lips.below, profile.radius) / 2)}};
}

Parts findEyes(const Flesh& flesh, const Part& head) {
    const Profile profile = profileOf(flesh, boneOf(head));
    const std::vector<Ball> balls = ballsIn(flesh, boneOf(head), profile);
    Parts eyes;
    double largest = 0;
    for (const Ball& left : balls) {
        const Vec3 offset = left.centre - profile.origin;
        const auto right = std::ranges::find_if(balls, [&](const Ball& other) {
            return (profile.origin + mirrored(offset) - other.centre).norm() < 0.5 * left.radius;
        });
        // What is farther back or lower is an ear, or hangs from one.
        if (right == balls.end() || offset.x() < 0.6 * left.radius || left.radius <= largest ||
            offset.dot(profile.ahead) < (profile.isUpright ? 0.3 : -1) * profile.radius ||
            offset.dot(profile.up) < -0.2 * profile.radius)
            continue;
        largest = left.radius;
        eyes = {eyeIn(left, profile), eyeIn(*right, profile)};
    }
    return eyes;
}

Part jawTo(const Flesh& flesh, const Segment& head, const Vec3& chin) {
    const Profile profile = profileOf(flesh, head);
    const Vec3 hinge = profile.at(0.15 * profile.reach, 0);
    return {.type = PartType::Jaw, .points = {hinge, {hinge.x(), chin.y(), chin.z()}}};
}

Part eyeAt(const Flesh& flesh, const Segment& head, const Vec3& place) {
    const Profile profile = profileOf(flesh, head);
    for (const Ball& ball : ballsIn(flesh, head, profile))
        if ((ball.centre - place).norm() < 1.3 * ball.radius)
            return eyeIn(ball, profile);
    const double radius = 0.15 * profile.radius;
    return eyeIn({place + radius * (head.nearestTo(place) - place).normalized(), radius}, profile);
}

} // namespace sinew::autorig
