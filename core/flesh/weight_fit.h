#pragma once

#include "core/flesh/bound_surface.h"

#include <span>
#include <vector>

namespace sinew {

/// The weights with which linear blending takes one point nearest to its targets in many poses: none negative, and all
/// summing to 1. It is the step for the weights in Le and Deng, "Smooth Skinning Decomposition with Rigid Bones"
/// (2012), solved by moving weight between two joints at a time, as in Platt's sequential minimal optimisation.
class WeightFit {
public:
    /// It starts from the point's own weights, and may use `others` too. Weights that make less than `indifference` of
    /// a difference to the point's place stay near what they were. The surface and the batches must outlive it.
    WeightFit(const BoundSurface& surface, std::span<const PoseBatch> batches, PointIndex point,
              std::span<const JointSlot> others, float indifference);

    PointIndex point() const { return point_; }

    /// `targets` has all the surface's points, for each batch. It must be called first, and whenever the batches
    /// change.
    void aimAt(std::span<const LanePoints> targets);

    /// A joint that has no weight may be barred from getting any.
    void bar(JointSlot joint, bool barred);

    /// Goes on from the present weights. No joint joins them once there are `limit`.
    void solve(int limit);

    /// Lets go of the joints that are missed least, until `limit` are left.
    void reduceTo(int limit);

    /// The mean squared distance from the targets.
    double error() const;

    /// By how much the error would fall if this barred joint were not.
    double gainFrom(JointSlot joint) const;

    /// The weights, carried on by this share of what the last `solve` changed. They may then be negative.
    void writeRow(Row& row, float momentum = 0) const;

private:
    struct Term {
        JointSlot joint = 0;
        bool fixed = false;
        float original = 0;
        float weight = 0;
        float before = 0;
        float pull = 0; ///< The right side of the normal equations.
        float slope = 0;
    };
    using Terms = std::vector<Term>;

    float gram(std::size_t row, std::size_t column) const { return gram_[row * terms_.size() + column]; }
    void descend(Terms& terms, int limit) const;
    bool exchange(Terms& terms, int limit) const;
    double errorOf(const Terms& terms) const;

    std::span<const PoseBatch> batches_;
    PointIndex point_;
    Vec3f place_;
    float ridge_;
    Terms terms_;
    std::vector<float> gram_; ///< Of the ways from where the first joint takes the point to where each does.
    double constant_ = 0;
};

} // namespace sinew
