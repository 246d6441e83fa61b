#pragma once

#include "core/document/document.h"
#include "core/mesh/morph.h"

namespace sinew {

/// The steps of evaluation, in order. Layers count as keys.
enum class Stage { Keys, Constraints, Physics };

/// Which pose to evaluate. The default is the rest pose.
struct Moment {
    ClipId clip;
    double time = 0;
    bool withHeldPose = false;
    Stage upTo = Stage::Constraints; ///< Physics simulates the clip from its start, so it has to be asked for.

    bool operator==(const Moment&) const = default;
};

/// A Document at one Moment.
struct Frame {
    Shared<Hierarchy> hierarchy;
    Pose pose; ///< In the hierarchy's order, as are `worlds`.
    std::vector<Affine> worlds;
    std::map<NodeId, std::vector<double>> morphAmounts; ///< Of the meshes that have morph targets.
    Pose authored;                ///< As keyed and held, before constraints and physics. Empty where none acted.
    std::map<int, Affine> spaces; ///< For each node that follows another parent now, what stands in for its own.
    /// For each mesh that ripples, six numbers a vertex: the changes to its position and normal, before skinning.
    std::map<NodeId, std::vector<float>> rippleOffsets;

    /// Both throw Error for an unknown node.
    const Affine& world(NodeId node) const { return worlds[hierarchy->indexOf(node)]; }
    const NodePose& poseOf(NodeId node) const { return pose[hierarchy->indexOf(node)]; }
    /// What an edit starts from.
    const Pose& authoredPose() const { return authored.empty() ? pose : authored; }
    /// The world matrix of the space that the node's authored pose is given in.
    Affine spaceOf(int index) const;
};

/// The one place where a Document becomes poses: for the viewport, the command line and export alike.
/// Keep one across calls, and it rebuilds the hierarchy only when the nodes change.
class Evaluator {
public:
    Evaluator();
    /// A copy starts with nothing cached.
    Evaluator(const Evaluator& other);
    Evaluator& operator=(const Evaluator& other);
    ~Evaluator();

    /// A layer's id stands for its clip.
    Frame evaluate(const Document& document, const Moment& moment = {});

private:
    struct Caches;
    std::unique_ptr<Caches> caches_;
};

/// From the space of the mesh on `node` to the world at rest, whether it is skinned or carried by the node.
Affine restPlacement(NodeId node, const MeshInstance& instance, const Frame& rest);

/// The vertices of the mesh on `node` in world space: morphed, then skinned or carried by the node.
void deform(NodeId node, const MeshInstance& instance, const Frame& frame, Vertices& result);

/// The box around every deformed mesh and every joint. Empty where there are none. No id stands for all characters.
Box worldBounds(const Document& document, const Frame& frame, CharacterId character = {});

} // namespace sinew
