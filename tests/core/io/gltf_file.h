#pragma once

#include "core/io/json.h"
#include "tests/core/io/samples.h"
#include "tests/support/places.h"

namespace sinew::test {

/// A glTF file put together by hand, with none of the product's writer.
class GltfFile {
public:
    /// Starts as one node that shows one triangle, whose positions are accessor 0.
    GltfFile();

    Json json;
    ScratchFolder folder;

    /// Each returns the new entry's index.
    int view(ByteView bytes);
    int accessor(ByteView bytes, int componentType, const char* type, std::size_t count);
    int floats(const std::vector<float>& values, const char* type);

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    /// Adds a channel to the first animation.
    void animate(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                 const std::vector<float>& values, const char* type);

    /// Writes model.gltf and model.bin.
    std::filesystem::path write() const;
    Document load(Report* report = nullptr) const;
    /// The message that reading gives; empty where it succeeds.
    std::string refusal() const;

private:
    Bytes binary_;
};

/// The JSON of the document's export.
Json exportedJson(const Document& document, const ExportOptions& options = {}, Report* report = nullptr);

/// The mesh of a document that has one.
const Mesh& onlyMesh(const Document& document);

inline constexpr int byteType = 5120;
inline constexpr int unsignedByteType = 5121;
inline constexpr int shortType = 5122;
inline constexpr int unsignedShortType = 5123;
inline constexpr int floatType = 5126;

} // namespace sinew::test
