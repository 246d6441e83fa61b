#include "tests/core/io/samples.h"

#include "core/evaluate/evaluator.h"
#include "core/export/writing.h"
#include "tests/support/places.h"

#include <algorithm>

namespace sinew::test {
namespace {

Carried extras(const std::string& owner) {
    return {R"({"extras":{"of":")" + owner + R"("}})"};
}

Material paintedMaterial() {
    const Shared<Image> image = Image{"dot", "image/png", tinyPng(), extras("image")};
    return {.name = "painted",
            .baseColour = {0.25, 0.5, 0.75, 0.875},
            .alphaMode = AlphaMode::Mask,
            .alphaCutoff = 0.25,
            .doubleSided = true,
            .textures = {{"/normalTexture", image, 1, Wrap::Clamp, Wrap::Mirror, true, {R"({"info":{"scale":2}})"}},
                         {std::string(baseColourSlot), image}},
            .carried = extras("material")};
}

Mesh mixedMesh() {
    const Shared<Material> painted = paintedMaterial();
    const std::vector<Vec3f> outward(7, Vec3f::UnitZ());
    const std::vector<float> uvs{0, 0, 1, 0, 1, 1, 0, 1};
    return {.name = "flag",
            .positions = {{0, 0, 0}, {1, 0, 0}, {1, 2, 0}, {0, 2, 0}, {0, 0, 1}, {0, 2, 1}, {0.5f, 3, 0}},
            .normals = outward,
            .triangles = {{0, 1, 2}, {0, 2, 3}},
            .parts = {{.vertexCount = 4,
                       .triangleCount = 2,
                       .attributes = {{"TEXCOORD_0", 2, uvs}, {"TEXCOORD_1", 2, uvs}, {"_HEAT", 1, {1, 2, 3, 4}}},
                       .material = painted,
                       .carried = extras("part"),
                       .variants = {{"ghost", Material{.name = "glass", .alphaMode = AlphaMode::Blend}}}},
                      {4, 2, 2, 0, Topology::Lines, {0, 1}, false, {}, Material{.name = "wire"}},
                      {6, 1, 2, 0, Topology::Points, {0}, false, {}, painted}},
            .morphTargets = {{"bulge", outward, outward, outward}, {"rise", std::vector<Vec3f>(7, Vec3f::UnitY())}},
            .carried = extras("mesh")};
}

Skin blendedSkin(NodeId first, NodeId second) {
    Weights weights(7, 5);
    weights.setRow(2, std::array<Influence, 2>{{{1, 0.75f}, {0, 0.25f}}});
    weights.setRow(3, std::array<Influence, 1>{{{1, 1}}});
    return {"cloth", std::vector<SkinJoint>{{first}, {second, Affine(Eigen::Translation3d(0, -1, 0.125)).matrix()}},
            weights, extras("skin")};
}

Curve everyKindOfKey() {
    return Curve({{0.5, 0, 0, 0, Interpolation::Cubic, TangentMode::Auto},
                  {0.75, 0.25, 0, 0, Interpolation::Linear, TangentMode::CatmullRom},
                  {1, 0.5, 0, 0, Interpolation::Step, TangentMode::Flat},
                  {1.5, 1, 2, 2, Interpolation::Cubic, TangentMode::Aligned},
                  {2.5, 0.125, -1, 3, Interpolation::Cubic, TangentMode::Broken}});
}

QuaternionTrack thirdOfATurn(Interpolation interpolation) {
    return {interpolation, {{0.5}, {2, Quat(0.5, 0.5, 0.5, 0.5), {0.25, 0, 0, -0.25}, {0, 0.5, -0.5, 0}}}};
}

double frameGap(const Document& original, const Moment& moment, const Document& copy, const Moment& copyMoment) {
    const Frame wanted = Evaluator().evaluate(original, moment);
    const Frame got = Evaluator().evaluate(copy, copyMoment);
    double gap = 0;
    for (const Node& node : *original.nodes) {
        if (node.kind == NodeKind::Joint)
            gap = std::max(
                gap,
                (wanted.world(node.id).translation() - got.world(nodeNamed(copy, node.name).id).translation()).norm());
        if (const MeshInstance* instance = original.findMesh(node.id); instance && !copy.meshes->empty()) {
            const NodeId twin = nodeNamed(copy, node.name).id;
            Vertices first;
            Vertices second;
            deform(node.id, *instance, wanted, first);
            deform(twin, copy.meshes->at(twin), got, second);
            for (std::size_t vertex = 0; vertex < first.positions.size(); ++vertex)
                gap = std::max<double>(gap, (first.positions[vertex] - second.positions.at(vertex)).norm());
        }
    }
    return gap;
}

} // namespace

Bytes tinyPng() {
    return {0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0x00, 0x00, 0x00, 0x0d, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00,
            0x00, 0x01, 0x00, 0x00, 0x00, 0x01, 0x08, 0x02, 0x00, 0x00, 0x00, 0x90, 0x77, 0x53, 0xde, 0x00, 0x00, 0x00,
            0x0c, 0x49, 0x44, 0x41, 0x54, 0x78, 0x9c, 0x63, 0xf8, 0xdf, 0xc0, 0x00, 0x00, 0x04, 0x01, 0x01, 0x80, 0xc5,
            0x2a, 0x18, 0x5d, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82};
}

Document versionOneDocument() {
    const NodeId hips{3};
    const NodeId arm{5};
    const NodeId flag{7};
    const NodeId twin{8};
    Document document;
    document.carried = extras("document");
    document.lastId = 20;
    document.nodes = std::vector<Node>{
        {arm, hips, "腕", NodeKind::Joint, {{0, 1, 0.1}, Quat(0.5, -0.5, 0.5, 0.5), {1, 2, -1}}, EulerOrder::ZXY},
        {hips, {}, "hips", NodeKind::Joint},
        {flag, {}, "flag", NodeKind::Group, {}, EulerOrder::XYZ, true, extras("node")},
        {twin, arm, "twin"}};
    document.characters.front().symmetry = {true, Axis::Z, 0.25};
    document.editNode(arm).locked = true;
    document.editNode(arm).limits = {{-1, -0.5, 0}, {0.25, 0.5, 2}};
    document.editNode(twin).deforms = false;
    const Shared<Mesh> mesh = mixedMesh();
    document.meshes.edit() = {{flag, {mesh, blendedSkin(hips, arm), {0.5, 0}}}, {twin, {mesh, {}, {0, 0.25}}}};

    const Curve curve = everyKindOfKey();
    const Shared<NodeTrack> keyed =
        NodeTrack{{curve, {}, {}}, EulerTrack{EulerOrder::YZX, {curve, curve, {}}}, {Curve(), curve, {}}};
    document.clips = {Clip{ClipId{10},
                           "wave",
                           24,
                           0.5,
                           2.5,
                           {{arm, keyed},
                            {hips, NodeTrack{.turn = thirdOfATurn(Interpolation::Cubic)}},
                            {flag, NodeTrack{.morphs = {curve, {}}}}},
                           extras("clip")},
                      Clip{ClipId{11},
                           "turn",
                           60,
                           0,
                           3,
                           {{arm, keyed},
                            {hips, NodeTrack{.turn = thirdOfATurn(Interpolation::Linear)}},
                            {twin, NodeTrack{.turn = thirdOfATurn(Interpolation::Step)}}}}};
    document.heldPose.edit()[arm] = {{0.1, 0.2, 0.3}, Quat(0, 1, 0, 0), {2, 2, 2}};
    return document;
}

std::string warningsOf(const Report& report) {
    std::string lines;
    for (const Warning& warning : report.warnings)
        lines += warning.message.text() + "\n";
    return lines;
}

Document load(const std::filesystem::path& path, const ImportOptions& options, Report* report) {
    Report unread;
    Progress progress;
    return readDocument(path, options, report ? *report : unread, progress);
}

void save(const Document& document, const std::filesystem::path& path, const ExportOptions& options, Report* report) {
    Report unread;
    Progress progress;
    writeDocument(document, path, options, report ? *report : unread, progress);
}

Document throughFile(const Document& document, std::string_view extension, const ExportOptions& options,
                     Report* report) {
    const ScratchFolder folder;
    const auto path = folder / ("model." + std::string(extension));
    save(document, path, options, report);
    return load(path, {.unit = statesNoUnit(path) ? std::optional(options.unit.value_or(1)) : std::nullopt}, report);
}

const Node& nodeNamed(const Document& document, std::string_view name) {
    const auto found = std::ranges::find(*document.nodes, name, &Node::name);
    if (found == document.nodes->end())
        throw std::runtime_error("no node is named " + std::string(name));
    return *found;
}

double playbackGap(const Document& original, const Document& copy, int samples) {
    double gap = frameGap(original, {}, copy, {});
    for (std::size_t index = 0; index < original.clips.size(); ++index) {
        const Clip& clip = *original.clips[index];
        const Clip& twin = *copy.clips.at(index);
        for (int sample = 0; sample < samples; ++sample) {
            // Off every round time, where a step could fall on either side.
            const double time = (clip.end - clip.start) * (sample + 0.382) / samples;
            gap = std::max(gap, frameGap(original, {clip.id, clip.start + time}, copy, {twin.id, twin.start + time}));
        }
    }
    return gap;
}

} // namespace sinew::test
