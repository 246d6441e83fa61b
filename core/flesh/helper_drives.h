#pragma once

#include "core/flesh/skin_problem.h"
#include "core/flesh/turn_reading.h"

#include <span>
#include <vector>

namespace sinew {

/// How a helper moves and swells as its source turns one way. Both are along the helper's axes, at a reading of 1.
struct HelperDrive {
    int helper = 0;
    TurnReading reading;
    Vec3 offset = Vec3::Zero(); ///< In the surface's unit.
    Vec3 scale = Vec3::Zero();  ///< Added to 1.
};

/// Fits the drives of helpers to targets for the skin. Its place is linear in them, so that is least squares: the step
/// for the bones in a skinning decomposition, with Mukai's regression on the joint's angles built in.
class HelperDrives {
public:
    /// The problem must outlive this.
    HelperDrives(const SkinProblem& problem, std::span<const HelperCandidate> helpers);

    /// Gives the helpers their matrices, with the drives carried on by this share of what the last `fit` changed.
    void pose(std::span<PoseBatch> batches, float momentum = 0);

    /// `batches` are as `pose` left them. `importance` weighs each point's squared distance from its target.
    void fit(std::span<const PoseBatch> batches, std::span<const Row> rows, std::span<const LanePoints> targets,
             std::span<const float> importance);

    /// An offset or a scale that makes no difference to speak of is zero.
    std::vector<HelperDrive> drives() const;

private:
    struct Helper {
        int joint = 0;
        Affine bound;    ///< Its world matrix in the bind pose, without scale.
        Mat3 offsetAxes; ///< In the bind pose.
        std::vector<TurnReading> readings;
        Eigen::MatrixXd values; ///< Of each reading, in a column for each pose, less that in the bind pose.
        Eigen::MatrixXd posed;  ///< An offset above a scale, in a column for each reading, as are the next two.
        Eigen::MatrixXd fitted;
        Eigen::MatrixXd earlier;
        double reach = 0; ///< How far from it the skin that it moves lies, as a mean.
    };

    struct Share {
        PointIndex point;
        double pull;      ///< The point's importance, times the helper's weight.
        double curvature; ///< That again times the weight of all helpers, which may all move at once.
    };

    struct Misses;

    void fitOne(Helper& helper, std::span<const Share> shares, const Misses& misses) const;

    const SkinProblem* problem_;
    std::vector<Helper> helpers_;
};

} // namespace sinew
