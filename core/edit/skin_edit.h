#pragma once

#include "core/evaluate/evaluator.h"
#include "core/skin/weight_field.h"
#include <set>

namespace sinew {

/// The meshes as one welded surface at rest.
Welding restSurface(const Document& document, const Frame& rest, std::span<const NodeId> meshes);

struct NearestPoint;

/// The corner that has most say in the weights there.
PointIndex nearestCorner(const NearestPoint& place);

/// The character's skinned meshes that are not hidden. Throws Error where there are none.
std::vector<NodeId> visibleSkins(const Document& document, CharacterId character);

/// Those that have a skinned mesh.
std::set<CharacterId> boundCharacters(const Document& document);

/// Of the character's snapshots of weights, oldest first.
std::vector<std::string> snapshotNames(const Document& document, CharacterId character);
std::string freeSnapshotName(const Document& document, CharacterId character, const std::string& wanted);
/// Throws Error where the character has none of that name.
void requireSnapshot(const Document& document, CharacterId character, const std::string& name);
/// With the snapshot's weights in place of the present ones, on those of the character's meshes that have it.
Document withSnapshotWeights(Document document, CharacterId character, const std::string& name);

/// Some of a Document's skinned meshes as one WeightField, whose joints are places in the hierarchy, and the way back.
class SkinEdit {
public:
    /// Making the surface is the slow part, so it is taken from `earlier` if that still fits.
    SkinEdit(const Document& document, std::vector<NodeId> meshes, const SkinEdit* earlier = nullptr);
    SkinEdit(const Document& document, CharacterId character) : SkinEdit(document, visibleSkins(document, character)) {}

    const Frame& rest() const { return rest_; }
    const SkinSurface& surface() const { return *surface_; }
    /// With the Document's locks, and its selected vertices as the mask.
    WeightField field() const { return fieldOf(document_); }
    /// The same with a snapshot's weights. Throws Error where there is none of that name.
    WeightField snapshot(const std::string& name) const;
    /// The surface's points in a pose.
    std::vector<Vec3f> pointsAt(const Frame& frame) const;

    /// Throws Error for a joint that takes no weight.
    JointSlot jointOf(NodeId node) const;
    /// Who takes over where the joint gives up a point that it had to itself: an ancestor, or else a descendant.
    JointSlot heirOf(JointSlot joint) const;
    /// For each joint, its twin on the other side, or itself.
    std::vector<JointSlot> twins() const;

    /// For each point; empty where no vertex is selected.
    std::vector<bool> selection() const;
    Document withSelection(const std::vector<bool>& points) const;
    Document withWeights(const WeightField& field) const;

    /// For each point, whether its weights were set by hand.
    std::vector<bool> painted() const;
    /// The weights, with just these points marked as painted.
    Document withWeights(const WeightField& field, const std::vector<bool>& painted) const;
    /// The weights, with every vertex that they change marked as painted too.
    Document withPaintedWeights(const WeightField& field) const;

private:
    WeightField fieldOf(const Document& weighted) const;

    Document document_;
    std::vector<NodeId> meshes_;
    Frame rest_;
    std::shared_ptr<const SkinSurface> surface_;
};

} // namespace sinew
