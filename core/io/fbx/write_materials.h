#pragma once

#include "core/base/report.h"
#include "core/io/fbx/output.h"
#include "core/io/names.h"
#include "core/mesh/material.h"

namespace sinew::fbx {

/// What the UV set of this number is called in a file.
std::string uvSetName(int set);

/// Writes each material and image once, on first use.
class MaterialWriter {
public:
    MaterialWriter(Output& output, Report& report) : output_(&output), report_(&report) {}

    /// Null stands for the material of a part that has none, in a mesh whose other parts have.
    ObjectId material(const Material* material);

private:
    struct Video {
        ObjectId id;
        std::string name; ///< Never empty, since readers drop a texture without one.
        std::string file;
    };

    void addTexture(const Texture& texture, bool isColour, ObjectId material, Entry& properties);
    const Video& video(const Image& image, std::string_view extension);

    Output* output_;
    Report* report_;
    std::map<const Material*, ObjectId> materials_;
    std::map<const Image*, Video> videos_;
    DistinctNames stems_;
};

} // namespace sinew::fbx
