#include "core/autorig/sketch.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/orientation.h"

#include <algorithm>

namespace sinew::autorig {

std::optional<int> Sketch::find(const PartLabel& label) const {
    const auto found = std::ranges::find(joints, std::optional(label), &SketchJoint::label);
    return found == joints.end() ? std::nullopt : std::optional(static_cast<int>(found - joints.begin()));
}

bool Sketch::has(PartKind kind) const {
    return std::ranges::any_of(joints,
                               [&](const SketchJoint& joint) { return joint.label && joint.label->part.kind == kind; });
}

int Sketch::nearestBone(const Vec3& place) const {
    const auto nearest = std::ranges::min_element(joints, {}, [&](const SketchJoint& joint) {
        return std::pair(!joint.deforms, Segment{joint.position, joint.tip}.distanceTo(place));
    });
    return static_cast<int>(nearest - joints.begin());
}

int Sketch::addRoot(const Vec3& above, const Vec3& forward) {
    joints.push_back({.name = "Root",
                      .position = {above.x(), 0, above.z()},
                      .tip = above,
                      .axes = boneAxes(Vec3::UnitY(), forward),
                      .deforms = false,
                      .label = PartLabel{.role = JointRole::Root}});
    return static_cast<int>(joints.size()) - 1;
}

int Sketch::addChain(int parent, std::span<const Link> links, const Vec3& tip, const Vec3& towards) {
    const int first = static_cast<int>(joints.size());
    Mat3 axes = joints[parent].axes;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Vec3& end = index + 1 < links.size() ? links[index + 1].position : tip;
        if (const Vec3 along = end - links[index].position; along.norm() > doubleRounding)
            axes = index == 0 ? boneAxes(along, towards) : Mat3(swing(axes.col(1), along) * axes);
        joints.push_back({links[index].name, parent, links[index].position, end, axes, true, links[index].label});
        parent = first + static_cast<int>(index);
    }
    return first;
}

std::string sideName(Side side, std::string_view part) {
    return (side == Side::Left ? "Left" : "Right") + std::string(part);
}

} // namespace sinew::autorig
