#include "tests/support/figures.h"

#include "core/rig/orientation.h"
#include "tests/support/models.h"

namespace sinew::test {
namespace {

constexpr int sides = 12;

/// Turns a profile of (distance along the axis, radius) about the axis.
Figure::Run lathe(Figure& figure, const Vec3& start, const Vec3& end, std::span<const Eigen::Vector2d> profile) {
    const Mat3 axes = boneAxes(start == end ? Vec3::UnitY() : Vec3(end - start));
    const auto first = static_cast<VertexIndex>(figure.positions.size());
    for (const Eigen::Vector2d& ring : profile) {
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * pi * side / sides;
            const Vec3 local(ring.y() * std::cos(angle), ring.x(), -ring.y() * std::sin(angle));
            figure.positions.emplace_back((start + axes * local).cast<float>());
        }
    }
    const auto at = [&](std::size_t ring, int side) {
        return static_cast<VertexIndex>(first + ring * sides + side % sides);
    };
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            figure.triangles.push_back({at(ring, side), at(ring, side + 1), at(ring + 1, side + 1)});
            figure.triangles.push_back({at(ring, side), at(ring + 1, side + 1), at(ring + 1, side)});
        }
    }
    return {first, static_cast<VertexIndex>(figure.positions.size())};
}

std::vector<Eigen::Vector2d> straightProfile(double length, double radius) {
    const int steps = static_cast<int>(std::ceil(2 * length / radius));
    std::vector<Eigen::Vector2d> profile{{0, radius}};
    for (int step = 1; step <= steps; ++step)
        profile.emplace_back(length * step / steps, radius);
    return profile;
}

} // namespace

Figure::Run Figure::capsule(const Vec3& start, const Vec3& end, double radius) {
    const double length = (end - start).norm();
    std::vector<Eigen::Vector2d> profile = straightProfile(length, radius);
    for (int step = 1; step <= 4; ++step) {
        const double angle = step * pi / 8;
        const double across = step == 4 ? 0 : radius * std::cos(angle);
        profile.emplace(profile.begin(), -radius * std::sin(angle), across);
        profile.emplace_back(length + radius * std::sin(angle), across);
    }
    return lathe(*this, start, end, profile);
}

Figure::Run Figure::sleeve(const Vec3& start, const Vec3& end, double radius) {
    return lathe(*this, start, end, straightProfile((end - start).norm(), radius));
}

void Figure::transform(const Affine& change) {
    for (Vec3f& position : positions)
        position = (change * position.cast<double>()).cast<float>();
}

Document Figure::document() const {
    Document document;
    const auto id = document.newId<NodeId>();
    document.nodes.edit().push_back({.id = id, .name = "figure"});
    document.meshes.edit()[id] = {meshFromTriangles(positions, triangles)};
    return document;
}

std::map<std::string, Vec3> Person::joints() const {
    std::map<std::string, Vec3> found;
    for (const double sign : {1, -1}) {
        const std::string side = sign > 0 ? "Left" : "Right";
        const Vec3 along(sign * std::cos(armDroop), -std::sin(armDroop), 0);
        const Vec3 shoulder(sign * 0.17, legLength + 0.58, 0);
        found[side + "UpperArm"] = shoulder;
        found[side + "LowerArm"] = shoulder + 0.27 * along;
        found[side + "Hand"] = shoulder + 0.52 * along;
        found[side + "UpperLeg"] = {sign * 0.09, legLength + 0.08, 0};
        found[side + "LowerLeg"] = {sign * 0.1, legLength / 2 + 0.08, 0};
        found[side + "Foot"] = {sign * 0.11, 0.08, 0};
    }
    return found;
}

Figure Person::figure() const {
    Figure figure;
    const std::map<std::string, Vec3> at = joints();
    const double shoulders = at.at("LeftUpperArm").y();
    figure.capsule({0, shoulders - 0.1, 0}, {0, shoulders + 0.15, 0}, 0.045);
    figure.ball({0, shoulders + 0.12 + headRadius, 0.01}, headRadius);
    for (const double sign : {1, -1}) {
        const std::string side = sign > 0 ? "Left" : "Right";
        figure.capsule({sign * 0.05, legLength + 0.11, 0}, {sign * 0.06, shoulders - 0.04, 0}, 0.11);
        const Vec3& ankle = at.at(side + "Foot");
        figure.capsule(at.at(side + "UpperLeg"), at.at(side + "LowerLeg"), 0.065);
        figure.capsule(at.at(side + "LowerLeg"), ankle, 0.045);
        figure.capsule({ankle.x(), 0.04, -0.02}, {ankle.x(), 0.04, 0.15}, 0.04);
        if (sign > 0 && !leftArm)
            continue;
        const Vec3& wrist = at.at(side + "Hand");
        const Vec3 along = (wrist - at.at(side + "LowerArm")).normalized();
        figure.capsule(at.at(side + "UpperArm"), at.at(side + "LowerArm"), 0.045);
        figure.capsule(at.at(side + "LowerArm"), wrist, 0.03);
        figure.capsule(wrist + 0.045 * along, wrist + (fingers ? 0.06 : 0.15) * along, 0.04);
        if (!fingers)
            continue;
        figure.capsule(wrist + 0.03 * along, wrist + 0.08 * along + Vec3(0, 0, 0.085), 0.009);
        for (const double ahead : {0.027, 0.009, -0.009, -0.027})
            figure.capsule(wrist + 0.07 * along + Vec3(0, 0, ahead), wrist + 0.18 * along + Vec3(0, 0, 1.5 * ahead),
                           0.007);
    }
    return figure;
}

Figure beast(bool withTail) {
    Figure figure;
    figure.capsule({0, 0.7, -0.38}, {0, 0.7, 0.38}, 0.2);
    figure.capsule({0, 0.75, 0.45}, {0, 1, 0.7}, 0.09);
    figure.capsule({0, 1.03, 0.72}, {0, 0.98, 0.92}, 0.1);
    if (withTail)
        figure.capsule({0, 0.8, -0.5}, {0, 0.6, -1}, 0.035);
    for (const double x : {0.13, -0.13})
        for (const double z : {0.4, -0.4})
            figure.capsule({x, 0.7, z}, {x, 0.05, z}, 0.05);
    return figure;
}

} // namespace sinew::test
