#include "core/autorig/sketch.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/orientation.h"

namespace sinew::autorig {

int Sketch::addRoot(const Vec3& above, const Vec3& forward) {
    joints.push_back({.name = "Root",
                      .position = {above.x(), 0, above.z()},
                      .tip = above,
                      .axes = boneAxes(Vec3::UnitY(), forward),
                      .deforms = false});
    return static_cast<int>(joints.size()) - 1;
}

int Sketch::addChain(int parent, std::span<const Link> links, const Vec3& tip, const Vec3& towards) {
    const int first = static_cast<int>(joints.size());
    Mat3 axes = joints[parent].axes;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Vec3& end = index + 1 < links.size() ? links[index + 1].position : tip;
        if (const Vec3 along = end - links[index].position; along.norm() > doubleRounding)
            axes = index == 0 ? boneAxes(along, towards) : Mat3(swing(axes.col(1), along) * axes);
        joints.push_back({links[index].name, parent, links[index].position, end, axes});
        parent = first + static_cast<int>(index);
    }
    return first;
}

std::string sideName(Side side, std::string_view part) {
    return (side == Side::Left ? "Left" : "Right") + std::string(part);
}

} // namespace sinew::autorig
