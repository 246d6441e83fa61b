#pragma once

#include "core/document/physics.h"
#include "core/io/project/schema.h"

namespace sinew::project {

void members(auto& member, Is<Physics> auto& physics) {
    member("springs", physics.springs);
    member("colliders", physics.colliders);
    member("balls", physics.balls);
    member("ripples", physics.ripples);
    member("clips", physics.clips);
    member("gravity", physics.gravity);
    member("floor", physics.floor);
    member("integrator", physics.integrator);
}

void members(auto& member, Is<Spring> auto& spring) {
    member("stiffness", spring.stiffness);
    member("damping", spring.damping);
    member("gravity", spring.gravity);
    member("wind", spring.wind);
    member("limit", spring.limit);
    member("thickness", spring.thickness);
    member("tip", spring.tip);
}

void members(auto& member, Is<Collider> auto& collider) {
    member("shape", collider.shape);
    member("centre", collider.centre);
    member("rotation", collider.rotation);
    member("radius", collider.radius);
    member("length", collider.length);
    member("width", collider.width);
    member("isOfBody", collider.isOfBody);
}

void members(auto& member, Is<Ball> auto& ball) {
    member("radius", ball.radius);
    member("mass", ball.mass);
    member("bounciness", ball.bounciness);
    member("friction", ball.friction);
    member("rollingDrag", ball.rollingDrag);
    member("centre", ball.centre);
}

void members(auto& member, Is<Ripple> auto& ripple) {
    member("speed", ripple.speed);
    member("damping", ripple.damping);
    member("firmness", ripple.firmness);
    member("impactDepth", ripple.impactDepth);
    member("mask", ripple.mask);
}

void members(auto& member, Is<ClipPhysics> auto& clip) {
    member("live", clip.live);
    member("launches", clip.launches);
    member("pokes", clip.pokes);
}

void members(auto& member, Is<Launch> auto& launch) {
    member("time", launch.time);
    member("velocity", launch.velocity);
    member("inherits", launch.inherits);
    member("holder", launch.holder);
    member("grip", launch.grip);
}

void members(auto& member, Is<Poke> auto& poke) {
    member("time", poke.time);
    member("vertex", poke.vertex);
    member("radius", poke.radius);
    member("depth", poke.depth);
}

template <>
inline constexpr Names<3> namesOf<ColliderShape>{"sphere", "capsule", "plane"};
template <>
inline constexpr Names<2> namesOf<Integrator>{"semi-implicit-euler", "forward-euler"};

template <>
inline constexpr std::string_view folderOf<std::vector<float>> = "masks";

} // namespace sinew::project
