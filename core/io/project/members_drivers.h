#pragma once

#include "core/ik/driver.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<Driver> auto& driver) {
    member("input", driver.input);
    member("output", driver.output);
    member("curve", driver.curve);
    member("muted", driver.muted);
}

void members(auto& member, Is<AngleInput> auto& input) {
    member("joint", input.joint);
    member("bone", input.bone);
    member("swingAxis", input.swingAxis);
}

void members(auto& member, Is<PoseInput> auto& input) {
    member("joints", input.joints);
    member("turns", input.turns);
    member("others", input.others);
}

void members(auto& member, Is<PositionInput> auto& input) {
    member("node", input.node);
    member("axis", input.axis);
}

void members(auto& member, Is<AmountInput> auto& input) {
    member("shapes", input.shapes);
}

void members(auto& member, Is<ShapeRef> auto& shape) {
    member("meshes", shape.meshes);
    member("name", shape.name);
}

void members(auto& member, Is<JointOutput> auto& output) {
    member("node", output.node);
    member("channel", output.channel);
    member("direction", output.direction);
}

template <>
inline constexpr Names<4> namesOf<DriverInput>{"angle", "pose", "position", "amounts"};
template <>
inline constexpr Names<2> namesOf<DriverOutput>{"shape", "joint"};
template <>
inline constexpr Names<3> namesOf<DrivenChannel>{"turn", "offset", "scale"};

} // namespace sinew::project
