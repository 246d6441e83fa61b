#include "tests/core/io/gltf_file.h"

#include "tests/support/checks.h"

namespace sinew::test {

GltfFile::GltfFile()
    : json(Json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0, "name": "shape"}],
                           "meshes": [{"name": "triangle", "primitives": [{"attributes": {"POSITION": 0}}]}]})")) {
    floats({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3");
}

int GltfFile::view(ByteView bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
    append(binary_, bytes);
    binary_.resize((binary_.size() + 3) / 4 * 4);
    json["buffers"][0] = {{"uri", "model.bin"}, {"byteLength", binary_.size()}};
    return static_cast<int>(json["bufferViews"].size()) - 1;
}

int GltfFile::accessor(ByteView bytes, int componentType, const char* type, std::size_t count) {
    const int place = view(bytes);
    json["accessors"].push_back(
        {{"bufferView", place}, {"componentType", componentType}, {"type", type}, {"count", count}});
    return static_cast<int>(json["accessors"].size()) - 1;
}

int GltfFile::floats(const std::vector<float>& values, const char* type) {
    const std::map<std::string, int> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    return accessor(bytesOf(values), floatType, type, values.size() / widths.at(type));
}

void GltfFile::animate(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                       const std::vector<float>& values, const char* type) {
    const Json sampler{
        {"input", floats(times, "SCALAR")}, {"output", floats(values, type)}, {"interpolation", interpolation}};
    Json& animation = json["animations"][0];
    const std::size_t index = animation["samplers"].size();
    animation["samplers"].push_back(sampler);
    animation["channels"].push_back({{"sampler", index}, {"target", {{"node", node}, {"path", path}}}});
}

std::filesystem::path GltfFile::write() const {
    folder.write("model.bin", textOf(binary_));
    return folder.write("model.gltf", json.dump());
}

Document GltfFile::load(Report* report) const {
    return test::load(write(), {}, report);
}

std::string GltfFile::refusal() const {
    return errorOf([&] { load(); });
}

Json exportedJson(const Document& document, const ExportOptions& options, Report* report) {
    const ScratchFolder folder;
    save(document, folder / "model.gltf", options, report);
    return Json::parse(contentOf(folder / "model.gltf"));
}

const Mesh& onlyMesh(const Document& document) {
    EXPECT_EQ(document.meshes->size(), 1U);
    return *document.meshes->begin()->second.mesh;
}

} // namespace sinew::test
