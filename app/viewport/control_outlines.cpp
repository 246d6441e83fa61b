#include "app/viewport/control_outlines.h"

#include "core/rig/world_turns.h"

namespace sinew {
namespace {

constexpr int cornersOfARing = 28;

/// Of unit radius, square to an axis. It starts on the axis after that one.
std::vector<Vec3> regularLoop(int about, int corners) {
    std::vector<Vec3> loop(corners);
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * pi * corner / corners;
        loop[corner] = std::cos(angle) * Vec3::Unit((about + 1) % 3) + std::sin(angle) * Vec3::Unit((about + 2) % 3);
    }
    return loop;
}

Outlines unitOutlines(ControlForm form) {
    switch (form) {
    case ControlForm::Ring: return {regularLoop(1, cornersOfARing)};
    case ControlForm::Square:
        return {{{-0.8, 0, 1},
                 {0.8, 0, 1},
                 {1, 0, 0.8},
                 {1, 0, -0.8},
                 {0.8, 0, -1},
                 {-0.8, 0, -1},
                 {-1, 0, -0.8},
                 {-1, 0, 0.8}}};
    case ControlForm::Ball:
        return {regularLoop(0, cornersOfARing), regularLoop(1, cornersOfARing), regularLoop(2, cornersOfARing)};
    case ControlForm::Diamond: return {regularLoop(0, 4), regularLoop(1, 4), regularLoop(2, 4)};
    case ControlForm::Compass: {
        std::vector<Vec3> loop = regularLoop(1, 2 * cornersOfARing);
        loop.front() *= 1.2;
        loop.erase(loop.begin() + 1);
        loop.pop_back();
        return {loop};
    }
    case ControlForm::Cube: break;
    }
    Outlines sides;
    for (const double side : {-1, 1}) {
        sides.push_back({{side, -1, -1}, {side, 1, -1}, {side, 1, 1}, {side, -1, 1}});
        sides.push_back({{-1, side, -1}, {1, side, -1}, {1, side, 1}, {-1, side, 1}});
        sides.push_back({{-1, -1, side}, {1, -1, side}, {1, 1, side}, {-1, 1, side}});
    }
    return sides;
}

} // namespace

Outlines outlinesOf(ControlForm form, const Affine& placement) {
    Outlines outlines = unitOutlines(form);
    for (std::vector<Vec3>& loop : outlines)
        for (Vec3& point : loop)
            point = placement * point;
    return outlines;
}

Outlines shoeOutlines(const Affine& target, const Vec3& heel, const Vec3& tip) {
    const Vec3 along = tip - heel;
    const Vec3 up = rotationOf(target) * Vec3::UnitY();
    const Vec3 side = 0.27 * up.cross(along);
    const Vec3 rise = (target.translation() - heel).dot(up) * up;
    const auto at = [&](double ahead, double aside, double high) -> Vec3 {
        return heel + ahead * along + aside * side + high * rise;
    };
    return {{at(-0.12, 0.55, 0), at(0.02, 0.95, 0), at(0.8, 1.1, 0), at(1.12, 0.5, 0), at(1.12, -0.5, 0),
             at(0.8, -1.1, 0), at(0.02, -0.95, 0), at(-0.12, -0.55, 0)},
            {at(-0.12, 0.55, 0), at(-0.12, 0.4, 0.9), at(-0.12, -0.4, 0.9), at(-0.12, -0.55, 0)},
            {at(-0.12, 0, 0), at(-0.12, 0, 0.9), at(0.4, 0, 1.1), at(1.12, 0, 0.3), at(1.12, 0, 0)}};
}

Outlines cameraOutlines(const Affine& world, const Lens& lens, double length) {
    const double up = std::tan(lens.fieldOfView / 2);
    const double side = up * lens.aspect.value_or(1.5);
    const Quat axes = rotationOf(world);
    const Vec3 eye = world.translation();
    const auto at = [&](double across, double high) -> Vec3 {
        return eye + axes * Vec3(across * side, high * up, -1) * (length / std::hypot(side, 1.0));
    };
    return {{eye, at(-1, -1), at(-1, 1)},
            {eye, at(1, -1), at(1, 1)},
            {at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)},
            {at(-0.4, 1.1), at(0.4, 1.1), at(0, 1.6)}};
}

} // namespace sinew
