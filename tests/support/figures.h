#pragma once

#include "core/document/document.h"
#include "core/math/lines.h"

namespace sinew::test {

/// Builds a surface out of separate closed pieces. Each adding function returns the piece's run of vertices.
struct Figure {
    struct Run {
        VertexIndex first = 0;
        VertexIndex end = 0;
    };

    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;

    /// A rod with round ends; a ball where the ends coincide.
    Run capsule(const Vec3& start, const Vec3& end, double radius);
    Run ball(const Vec3& centre, double radius) { return capsule(centre, centre, radius); }
    /// A tube with no ends.
    Run sleeve(const Vec3& start, const Vec3& end, double radius);
    void transform(const Affine& change);

    /// A Document whose only node, "figure", shows the surface.
    Document document() const;
};

/// A person of rods, facing +Z, whose head is 0.22 across at the default size.
struct Person {
    double armDroop = 0; ///< Radians below a T-pose.
    double headRadius = 0.11;
    double legLength = 0.85; ///< From the ankle to the hip.
    bool leftArm = true;
    bool fingers = false;

    /// Where a limb joint belongs, by its name in the biped template.
    std::map<std::string, Vec3> joints() const;
    Figure figure() const;
};

/// A beast of rods with its head towards +Z and its legs at x = ±0.13, z = ±0.4, each 0.05 in radius.
Figure beast(bool withTail = true);

} // namespace sinew::test
