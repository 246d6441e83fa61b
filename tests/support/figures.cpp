#include "tests/support/figures.h"

#include "core/rig/orientation.h"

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

} // namespace sinew::test
