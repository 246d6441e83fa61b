#pragma once

#include "core/document/constraint_phases.h"
#include "core/evaluate/evaluator.h"

namespace sinew {

/// The Evaluator's step that plays a ControlRig over a keyed pose.
class ControlSolver {
public:
    ControlSolver(Shared<ControlRig> rig, Shared<Hierarchy> hierarchy);

    bool isFor(const Shared<ControlRig>& rig, const Shared<Hierarchy>& hierarchy) const {
        return rig_.is(rig) && hierarchy_.is(hierarchy);
    }

    /// `clip` is an empty one where none plays; IK is then off.
    void apply(const Shared<Clip>& clip, double time, const Shared<std::map<NodeId, MeshInstance>>& meshes,
               Frame& frame);

private:
    void run(std::size_t phase, double time, Frame& frame) const;
    Frame played(std::size_t phase, double time) const;
    /// Each change of parent takes the offset that hides it, so editing the motion around it never brings a jump.
    void findOffsets(std::size_t phase);

    Shared<ControlRig> rig_;
    Shared<Hierarchy> hierarchy_;
    std::vector<Affine> rest_;
    Shared<Clip> clip_;
    Shared<std::map<NodeId, MeshInstance>> meshes_;
    std::vector<ConstraintPhase> phases_;
    std::vector<std::map<int, Affine>> offsets_; ///< For each phase, as in PoseInProgress.
};

} // namespace sinew
