#pragma once

#include "core/io/fbx/read_mesh.h"

#include <functional>

namespace sinew::fbx {

/// One slider of a blend shape. It passes through its shapes in turn, each of which is a morph target.
struct MorphChannel {
    const Object* object = nullptr;
    std::vector<double> fullPercents; ///< Where each shape is fully shown. They rise, and none is 0.

    double amount(std::size_t shape, double percent) const;
    double restPercent() const;
};

/// Adds the geometry's shapes to the mesh as morph targets, in the order of the result.
std::vector<MorphChannel> readMorphs(const Object& geometry, Surface& surface, Reading& reading);

/// Gives the node of a bone, or for null a node that stays with the mesh, which vertices without weights follow.
using JointFinder = std::function<NodeId(const Object* bone)>;

/// Where the mesh of a skinned geometry stood in the world when it was bound. None where the file does not say.
std::optional<Affine> meshBindWorld(const Object& geometry);

/// For each vertex, how much of its skinning is by dual quaternions. Empty where none is.
std::vector<float> dualQuaternionShares(const Object& geometry, std::span<const VertexIndex> points,
                                        std::size_t pointCount);

/// None where the geometry has no weights. `points` and `pointCount` are those of its Surface.
std::optional<Skin> readSkin(const Object& geometry, std::span<const VertexIndex> points, std::size_t pointCount,
                             const JointFinder& findJoint, const std::string& owner, Reading& reading);

} // namespace sinew::fbx
