#pragma once

#include "core/base/report.h"
#include "core/io/gltf/output.h"
#include "core/mesh/material.h"

namespace sinew::gltf {

/// Writes each material, texture and image once, on first use.
class MaterialWriter {
public:
    MaterialWriter(Output& output, Report& report) : output_(&output), report_(&report) {}

    std::size_t material(const Material& material);
    /// The index of a KHR_materials_variants look.
    std::size_t variant(const std::string& name);

private:
    void addTexture(const Texture& texture, Json& material);
    std::size_t image(const Shared<Image>& image, std::string_view mimeType);

    Output* output_;
    Report* report_;
    std::map<const Material*, std::size_t> materials_;
    std::vector<Shared<Image>> images_;
};

/// How many UV sets a mesh must have for the material's textures.
int uvSetsNeeded(const Material& material);

} // namespace sinew::gltf
