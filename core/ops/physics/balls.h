#pragma once

#include "core/ops/operation.h"
#include "core/physics/settings.h"

namespace sinew::ops {

enum class BallPreset { Football, Rubber, Wood, Stone, BeanBag };

struct SetBall {
    NodeRef node;
    std::optional<BallPreset> preset; ///< The numbers that are given go over it.
    std::optional<double> radius;
    std::optional<double> mass;
    std::optional<double> bounciness;
    std::optional<double> friction;
    std::optional<double> rollingDrag;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// The preset that has these settings, if one has.
std::optional<BallPreset> presetOf(const Ball& ball);

struct ThrowBall {
    NodeRef node;
    ClipRef clip;
    std::optional<double> time;
    std::optional<Vec3> velocity;
    std::optional<bool> inherits;
    NodeRef hand;             ///< None keeps the one that it has.
    bool withoutHand = false; ///< It goes back to following its own parent.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct AddBall {
    double radius = 0.1;
    Vec3 position{0, 1, 0}; ///< In the world: where it drops from. With a hand it is in the hand instead.
    ClipRef clip;           ///< In which it is let go; none for no clip yet.
    double time = 0;
    NodeRef hand;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
