#pragma once

#include "core/controls/resting_body.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// The acceleration of falling, in metres a second squared.
inline constexpr double gravity = 9.81;

/// A character with controls, sorted into what a cycle moves. Joints are places in the hierarchy, and all is at rest.
struct Creature {
    /// The character has controls.
    Creature(const Document& document, CharacterId character);

    struct Foot {
        IkChain chain;
        double side = 1; ///< 1 on the left and -1 on the right.
        int pair = 0;    ///< From the front.
        Vec3 hip;
        Vec3 ankle;
        double reach = 0;
        double soleLength = 0;
        double soleWidth = 0;
    };

    struct Appendage {
        PartKey part;
        double side = 0;      ///< As a foot's, or 0 in the middle.
        std::vector<int> run; ///< Without the joints that springs move.
    };

    std::vector<Appendage> all(PartKind kind) const;
    int pairs() const { return feet.empty() ? 0 : feet.back().pair + 1; }
    /// Whether its legs stand under it, rather than out to the sides.
    bool isErect() const;
    /// A person's trunk is, and a beast's or a bird's is not.
    bool isUpright() const { return trunkRise > 0.75; }
    /// From a length of its own, the time in which it falls that far, near enough: what sets the beat of any gait. Very
    /// small and very large characters keep to times that can be animated.
    static double timeScale(double length);

    RestingBody body;
    Vec3 ahead;
    Vec3 left;
    NodeId master;
    NodeId bodyControl;
    int hips = 0;
    std::optional<IkChain> spine;
    std::optional<int> head;
    std::vector<Foot> feet; ///< From the front, and left before right.
    std::vector<Appendage> appendages;
    double legLength = 0; ///< From the hips' sockets to the floor, or a share of its size where it has no legs.
    double trunkRise = 0; ///< The sine of the line from its hips to its head.
};

} // namespace sinew
