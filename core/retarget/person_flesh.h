#pragma once

#include "core/contact/walker.h"
#include "core/retarget/body_field.h"
#include "core/rig/humanoid.h"

namespace sinew {

/// A place on the skin in the spaces of the two joints that move it most.
struct FleshPoint {
    int joint = 0;
    Vec3 local;
    int second = 0;
    Vec3 inSecond = Vec3::Zero();
    double secondShare = 0;

    [[gnu::flatten]] Vec3 in(std::span<const Affine> worlds) const {
        return (1 - secondShare) * (worlds[joint] * local) + secondShare * (worlds[second] * inSecond);
    }
};

/// What keeping a person's limbs out of the body needs to know of the skin. Arrays are left, then right.
struct PersonFlesh {
    /// The hierarchy has its limbs joined, and rests as the skin does.
    PersonFlesh(const Hierarchy& hierarchy, const Humanoid& person, const RestingSkin& skin);

    struct Arm {
        Limb limb;
        double length = 0;
        std::vector<FleshPoint> points; ///< Of the forearm and the hand, evenly spread.
        FleshPoint palm;
        double handLength = 0;
    };

    BodyField field; ///< Of all but the arms.
    std::vector<int> pieceJoints;
    std::vector<Affine> rest; ///< For each node, its world matrix at rest.
    std::array<std::optional<Arm>, 2> arms;
    std::array<std::vector<FleshPoint>, 2> shins; ///< With the feet.
    std::array<std::vector<FleshPoint>, 2> soles; ///< The outermost points of each foot and its toes.
    double floor = 0;                             ///< The height of the lowest skin at rest.
};

/// The body's field in one pose.
class PosedFlesh {
public:
    /// Only the pieces of the joints that count. The flesh must outlive this.
    PosedFlesh(const PersonFlesh& flesh, std::span<const Affine> worlds,
               const std::function<bool(int joint)>& counts = {});

    /// In the piece that the point is deepest in, with `outwards` in the world. None where it is well outside all.
    std::optional<BodyField::Depth> depthAt(const Vec3& point) const;

private:
    struct Piece {
        std::size_t place;
        Affine toRest;
        Vec3 centre;
        double squaredRadius;
    };

    const BodyField* field_;
    std::vector<Piece> pieces_;
};

} // namespace sinew
