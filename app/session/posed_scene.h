#pragma once

#include "core/evaluate/deformation.h"
#include "core/evaluate/evaluator.h"
#include "core/export/root_motion.h"
#include "core/mesh/ray_caster.h"
#include "core/rig/recognition.h"

namespace sinew {

class ClipSimulation;

/// What the viewport shows: a Document evaluated at one Moment, with its visible meshes deformed.
class PosedScene {
public:
    struct PosedMesh {
        NodeId node;
        MeshInstance instance;
        Vertices vertices;
        std::uint64_t version = 0; ///< The scene's, when these last changed.
        Redeformer deformer;
    };

    /// Does nothing if none has changed. `physics` is the last step of evaluation; null leaves it out. With
    /// an export's choice of root motion, the clip loses what that export would remove.
    void update(const Document& document, const Moment& moment, ClipSimulation* physics,
                std::optional<RootMotion> exported);

    const Frame& frame() const { return frame_; }
    const Hierarchy& hierarchy() const { return *frame_.hierarchy; }
    const PartLabels& labels() const { return labels_; }
    /// As `ownTips` gives them.
    std::span<const std::optional<Vec3>> tips() const { return tips_; }
    bool hasMesh(NodeId node) const { return document_.findMesh(node) != nullptr; }
    std::span<const PosedMesh> meshes() const { return meshes_; }
    /// Changes whenever the vertices may have.
    std::uint64_t version() const { return version_; }

    /// Its surfaces are `meshes()`. Built when first asked for; a drag may keep it to go on hitting the same pose.
    std::shared_ptr<const RayCaster> caster() const;

    /// Around these nodes, their meshes and their bones; or, for none, around all that is visible.
    Box bounds(std::span<const NodeId> nodes = {}) const;
    /// Around the skin that mostly goes along with these joints, and the meshes that they carry.
    Box boundsOfSkin(std::span<const NodeId> nodes) const;
    /// The diagonal of the bounds, or 2 m for an empty scene.
    double size() const;

private:
    Evaluator evaluator_;
    Document document_;
    Moment moment_;
    bool withPhysics_ = false;
    std::optional<RootMotion> exported_;
    RemovedTravel travel_;
    Frame frame_;
    PartLabels labels_;
    std::vector<std::optional<Vec3>> tips_;
    std::vector<PosedMesh> meshes_;
    std::uint64_t version_ = 0;
    mutable std::shared_ptr<const RayCaster> caster_;
};

} // namespace sinew
