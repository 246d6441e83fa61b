#pragma once

#include "core/io/gltf/read_materials.h"

namespace sinew::vrm {

/// A glTF file whose nodes and meshes have been read.
struct File {
    const gltf::Source* source;
    std::span<const Node> nodes; ///< In its order.
    gltf::MaterialReader* materials;

    /// The node that a member gives the index of. None where it is not among those that were read.
    NodeId nodeIn(const Json& owner, std::string_view member = "node") const {
        const Json& index = memberOf(owner, member);
        return index.is_number_unsigned() && index < nodes.size() ? nodes[index].id : NodeId();
    }
    Report& report() const { return source->reading.report; }
};

/// Adds what the extensions of VRM 1.0 and of its animations say, if the file has any. The Document is valid before and
/// after.
void read(const File& file, Document& document);

/// Each expression becomes a shape that drives its morph targets. Returns the rest of them, for
/// `ReceivedAvatar::carried`.
Json readExpressions(const File& file, const Json& expressions, Document& document);

/// A gaze that turns the eyes' joints becomes the four shapes of one that does not.
void readGaze(const Json& lookAt, const std::map<Side, NodeId>& eyes, Document& document);

/// An animation's expressions and gaze become keys of shapes, on a mesh that has no vertices.
void readFaceMotion(const File& file, const Json& animation, Document& document);

void readSprings(const File& file, const Json& physics, Document& document);

} // namespace sinew::vrm
