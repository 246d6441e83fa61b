#pragma once

#include "core/base/report.h"
#include "core/evaluate/evaluator.h"
#include "core/rig/humanoid.h"

namespace sinew::vrm {

/// A person as VRM wants one: in a T-pose that faces +Z, with every bone that it requires, and with the world's axes
/// and no scale on any joint. The skins keep the pose that they were bound in, so they deform as in the project.
class TPosed {
public:
    /// `person` has one character. Throws Error unless that is a biped.
    TPosed(const Document& person, Report& report);

    /// With no clips and no controls. It keeps the shares, the aims at its own nodes, the drivers and the physics.
    const Document& document() const { return document_; }
    /// By VRM's names.
    const std::map<std::string, NodeId>& bones() const { return bones_; }
    /// From the project's world.
    const Affine& placement() const { return placement_; }
    /// The project's own nodes in the T-pose.
    const Frame& frameInProject() const { return posed_; }

    /// What a humanoid animation has of one of the project's frames: each bone's turn, and the hips' offset. It also
    /// holds for a skeleton that has gained or lost other nodes.
    std::map<NodeId, NodePose> humanPoseOf(const Frame& frame) const;

private:
    void completeSkeleton(const Humanoid& humanoid, Report& report);
    void findBones(const Humanoid& humanoid, const Hierarchy& tree);
    std::map<NodeId, NodePose> straightened(const Humanoid& facing) const;
    void restIn(const Frame& posed);

    Document document_;
    std::map<std::string, NodeId> bones_;
    std::map<NodeId, NodeId> above_; ///< For each bone but the hips, the one that it hangs from.
    Affine placement_;
    Vec3 lift_; ///< Of the rest pose alone, which stands on straightened legs.
    Frame posed_;
};

} // namespace sinew::vrm
