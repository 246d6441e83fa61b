#pragma once

#include "core/edit/skin_edit.h"
#include "core/flesh/joint_ranges.h"
#include "core/flesh/skin_decomposition.h"

#include <span>
#include <vector>

namespace sinew {

/// Hidden ones too, since they are exported.
std::vector<NodeId> skinsOf(const Document& document, CharacterId character);

/// The pose that these skinned meshes were bound in, as the largest of them has it. Most often it is the rest pose.
Frame bindFrame(const Document& document, std::span<const NodeId> meshes);

/// With every joint held in this pose, and no constraints but those by which joints and shapes follow other joints.
/// Nodes that the Document lacks are passed over.
Document heldIn(Document document, const Hierarchy& hierarchy, const Pose& pose);

/// What a fit is for.
enum class FitAim {
    Flesh,     ///< Faces and props are left alone, and poses that squash the body are not looked at.
    Imitation, ///< Of another way of skinning, wherever that differs.
};

enum class Helpers { None, Turning, TurningAndScaling };

/// A character with every helper joint that it might get, so that the one evaluator says how each would move, and the
/// way back to a Document with just those that a fit has used.
class HelperTrial {
public:
    /// The meshes are skinned, and one character's.
    HelperTrial(const Document& document, const std::vector<NodeId>& meshes, FitAim aim, Helpers helpers);

    const SkinEdit& skins() const { return edit_; }
    const Frame& bound() const { return bind_; }
    const JointRanges& ranges() const { return ranges_; }

    /// For each node; itself without one.
    std::span<const int> twins() const { return twins_; }

    /// From the world in the bind pose to the space of the problem's surface.
    const Affine& toUnit() const { return toUnit_; }

    /// With no poses yet.
    SkinProblem problem(int mostInfluences) const;

    /// As `heldIn` plays it.
    SkinMatrices played(const Pose& pose) const;

    /// So many, of which up to `fromClips` are the most varied in the clips and the rest are from the range of motion.
    /// A symmetric skeleton gets them in mirrored pairs, so that its two sides come out alike.
    std::vector<SkinMatrices> poses(int count, int fromClips, const Progress& progress) const;

    Document withFit(const BoundSurface& surface, const FittedSkin& fitted) const;

private:
    SkinMatrices matricesOf(const Frame& frame) const;
    std::vector<SkinMatrices> clipPoses(int count, const Progress& progress) const;
    std::vector<int> mirrorJoints() const;
    void bindHelpers(Document& document) const;
    std::span<const Node> helperNodes() const { return std::span(*trial_.nodes).subspan(ownNodes_); }

    FitAim aim_;
    Helpers helpers_;
    CharacterId character_;
    std::vector<NodeId> meshes_;
    std::size_t ownNodes_; ///< The helpers come after these in the Document's list.
    Document trial_;
    SkinEdit edit_;
    Frame bind_;
    JointRanges ranges_;
    std::vector<Vec3f> points_; ///< In the bind pose.
    Affine toUnit_;
    std::vector<int> twins_;
    std::vector<int> weighted_; ///< Parents first.
    mutable Evaluator evaluator_;
};

} // namespace sinew
