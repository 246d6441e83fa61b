#pragma once

#include "tests/support/figures.h"

/// Creatures of rods and sheets. All face +Z.
namespace sinew::test {

/// A sheet with no thickness.
inline void addSheet(Figure& figure, const std::array<Vec3, 4>& corners) {
    const auto first = static_cast<VertexIndex>(figure.positions.size());
    for (const Vec3& corner : corners)
        figure.positions.emplace_back(corner.cast<float>());
    figure.triangles.insert(figure.triangles.end(), {{first, first + 1, first + 2}, {first, first + 2, first + 3}});
}

/// Four legs at x = ±0.13, z = ±0.4, a tail out to z = -1.4, and wings out to x = ±1.3 at a height of 0.8.
inline Figure dragonOfRods() {
    Figure figure;
    figure.capsule({0, 0.7, -0.45}, {0, 0.7, 0.45}, 0.18);
    figure.capsule({0, 0.75, 0.45}, {0, 1.1, 0.85}, 0.08);
    figure.capsule({0, 1.12, 0.87}, {0, 1.08, 1.1}, 0.1);
    figure.capsule({0, 0.72, -0.5}, {0, 0.6, -1.4}, 0.05);
    for (const double side : {-1.0, 1.0}) {
        for (const double along : {-0.4, 0.4})
            figure.capsule({0.13 * side, 0.65, along}, {0.13 * side, 0.05, along}, 0.05);
        addSheet(figure, {Vec3(0.1 * side, 0.8, 0.35), Vec3(1.3 * side, 0.8, 0.35), Vec3(1.1 * side, 0.8, -0.15),
                          Vec3(0.1 * side, 0.8, -0.15)});
    }
    return figure;
}

/// Where a spider's left leg bends. `pair` counts from 0 at the front.
inline Vec3 spiderKnee(int pair) {
    return {0.5, 0.6, 0.6 - 0.33 * pair};
}

inline Figure spiderOfRods(int pairs = 4) {
    Figure figure;
    figure.capsule({0, 0.25, -0.1}, {0, 0.25, 0.3}, 0.12);
    figure.capsule({0, 0.3, -0.35}, {0, 0.3, -0.6}, 0.2);
    for (const double side : {-1.0, 1.0}) {
        for (int pair = 0; pair < pairs; ++pair) {
            const Vec3 knee = spiderKnee(pair).cwiseProduct(Vec3(side, 1, 1));
            figure.capsule({0.08 * side, 0.25, 0.27 - 0.12 * pair}, knee, 0.028);
            figure.capsule(knee, {0.9 * side, 0.03, 1.0 - 0.6 * pair}, 0.028);
        }
    }
    return figure;
}

/// It winds from side to side. Its mouth gapes, and its eyes are balls at (±0.07, 0.17, 1.55).
inline Figure snakeOfRods() {
    Figure figure;
    const auto at = [](int link) {
        return Vec3(link < 10 ? 0.15 * std::sin(link * pi / 5) : 0, 0.1, 0.2 * link - 1.5);
    };
    for (int link = 0; link < 15; ++link)
        figure.capsule(at(link), at(link + 1), std::min(0.03 + 0.01 * link, 0.09));
    figure.capsule({0, 0.13, 1.5}, {0, 0.19, 1.8}, 0.055);
    figure.capsule({0, 0.06, 1.5}, {0, 0.03, 1.75}, 0.03);
    for (const double side : {-0.07, 0.07})
        figure.ball({side, 0.17, 1.55}, 0.025);
    return figure;
}

inline Figure fishOfRods() {
    Figure figure;
    figure.capsule({0, 0.5, 0}, {0, 0.5, 0.45}, 0.2);
    figure.capsule({0, 0.5, -0.35}, {0, 0.5, 0}, 0.13);
    figure.capsule({0, 0.5, -0.75}, {0, 0.5, -0.35}, 0.06);
    addSheet(figure, {Vec3(0, 0.65, 0.3), Vec3(0, 1, 0), Vec3(0, 0.95, -0.1), Vec3(0, 0.65, 0)});
    for (const double side : {-1.0, 1.0})
        addSheet(figure, {Vec3(0.15 * side, 0.45, 0.35), Vec3(0.5 * side, 0.35, 0.15), Vec3(0.45 * side, 0.35, 0.05),
                          Vec3(0.15 * side, 0.45, 0.15)});
    return figure;
}

} // namespace sinew::test
