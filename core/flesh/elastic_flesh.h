#pragma once

#include "core/flesh/bound_surface.h"
#include "core/flesh/thickness.h"
#include "core/rig/hierarchy.h"

#include <vector>

namespace sinew {

/// Flesh as springs. Its chords keep their length, and so the body its volume; its edges resist great strain; and it
/// leaves a guide, which says roughly where the skeleton takes it, only smoothly, with all layers together, and not
/// far. It is solved as in Wang, "A Chebyshev Semi-Iterative Approach for Accelerating Projective and Position-based
/// Dynamics" (2015): by Jacobi steps with momentum, and so with no matrix to factorise.
class ElasticFlesh {
public:
    /// Only the points that are `free` ever move.
    ElasticFlesh(const BoundSurface& surface, const Hierarchy& hierarchy, const Thickness& thickness,
                 std::vector<bool> free);

    /// Moves each point one stable step towards where the springs on it would balance.
    void step(const LanePoints& guide, LanePoints& points) const;

    /// For each point, what a step's energy rises by, at most, with its squared distance from where the step put it.
    std::span<const float> stiffness() const { return stiffness_; }

    /// Where the flesh comes to rest.
    LanePoints relaxed(const LanePoints& guide, const Progress& progress) const;

    /// In each pose, the energy that is in the chords.
    Lanes distortion(const LanePoints& points) const;

private:
    struct Edge {
        PointIndex from;
        PointIndex to;
        float length;
        float stiffness;
    };

    struct Strut {
        Chord chord;
        float stiffness;
    };

    void addEdges(const BoundSurface& surface);
    void addStrut(std::vector<Strut>& struts, const Strut& strut);
    void pullEdges(const LanePoints& guide, const LanePoints& points, LanePoints& forces) const;

    std::vector<bool> free_;
    std::vector<Edge> edges_;
    std::vector<Strut> chords_;
    std::vector<Strut> gaps_;
    std::vector<float> anchors_;   ///< For each point, the stiffness with which it keeps to the guide.
    std::vector<float> leeway_;    ///< How far from that it may go.
    std::vector<float> stiffness_; ///< Gershgorin's bound for all that acts on it.
};

/// The share of the last step that step number `step` carries on with (Beck and Teboulle's FISTA, 2009).
inline float momentumAt(int step) {
    return static_cast<float>(step) / static_cast<float>(step + 3);
}

} // namespace sinew
