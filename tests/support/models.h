#pragma once

#include "core/document/document.h"

namespace sinew::test {

/// A mesh of one part, with smooth normals and no material.
Mesh meshFromTriangles(std::vector<Vec3f> positions, std::vector<Triangle> triangles);

/// A closed tube along Y from 0 to `length`, split along a seam as a UV-mapped one is.
Mesh tube(float length = 2, float radius = 0.2f, int rings = 21, int sides = 12);

struct Arm {
    Document document;
    NodeId mesh;
    NodeId shoulder; ///< At the origin.
    NodeId elbow;    ///< At (0, 1, 0).
    NodeId wrist;    ///< At (0, 2, 0).
};

/// A tube around the joints "shoulder", "elbow" and "wrist", not yet bound.
Arm bareArm();

/// The same with weights that blend from shoulder to elbow between heights 0.8 and 1.2.
Arm skinnedArm();

} // namespace sinew::test
