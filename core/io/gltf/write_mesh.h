#pragma once

#include "core/document/document.h"
#include "core/io/gltf/write_materials.h"

namespace sinew::gltf {

/// Writes each mesh once for each set of weights that it is shown with, on first use.
class MeshWriter {
public:
    /// `normalBits` count only with meshopt.
    MeshWriter(Output& output, Report& report, int normalBits)
        : output_(&output), report_(&report), normalBits_(normalBits), materials_(output, report) {}

    /// None, with a warning, for a mesh with nothing to draw, which glTF cannot hold.
    std::optional<std::size_t> mesh(const MeshInstance& instance, NodeId node);

private:
    std::optional<std::size_t> write(const Mesh& mesh, const Weights* weights, NodeId node);
    Json primitive(const Mesh& mesh, const MeshPart& part, const Weights* weights);
    /// Of unit length, with a side as the fourth number of a tangent.
    std::size_t directions(std::span<const float> values, int width);
    void addAttributes(const Mesh& mesh, const MeshPart& part, Json& attributes);
    void addInfluences(const MeshPart& part, const Weights& weights, Json& attributes);
    Json morphTarget(const MorphTarget& target, const MeshPart& part, const Json& attributes);

    Output* output_;
    Report* report_;
    int normalBits_;
    MaterialWriter materials_;
    std::map<std::pair<const Mesh*, const Weights*>, std::optional<std::size_t>> meshes_;
};

} // namespace sinew::gltf
