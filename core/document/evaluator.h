#pragma once

#include "core/document/document.h"
#include "core/mesh/morph.h"

namespace sinew {

/// Which pose to evaluate. The default is the rest pose.
struct Moment {
    ClipId clip;
    double time = 0;
    bool withHeldPose = false;

    bool operator==(const Moment&) const = default;
};

/// A Document at one Moment.
struct Frame {
    Shared<Hierarchy> hierarchy;
    Pose pose; ///< In the hierarchy's order, as are `worlds`.
    std::vector<Affine> worlds;
    std::map<NodeId, std::vector<double>> morphAmounts; ///< Of the meshes that have morph targets.

    /// Both throw Error for an unknown node.
    const Affine& world(NodeId node) const { return worlds[hierarchy->indexOf(node)]; }
    const NodePose& poseOf(NodeId node) const { return pose[hierarchy->indexOf(node)]; }
};

/// The one place where a Document becomes poses: for the viewport, the command line and export alike.
/// Keep one across calls, and it rebuilds the hierarchy only when the nodes change.
class Evaluator {
public:
    Frame evaluate(const Document& document, const Moment& moment = {});

private:
    Shared<std::vector<Node>> nodes_;
    Shared<Hierarchy> hierarchy_;
};

/// The vertices of the mesh on `node` in world space: morphed, then skinned or carried by the node.
void deform(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& result);

/// The box around every deformed mesh and every joint. Empty where there are none.
Box worldBounds(const Document& document, const Frame& frame);

} // namespace sinew
