#include "core/io/fbx/write_mesh.h"

#include "core/io/fbx/user_properties.h"
#include "core/io/fbx/write_materials.h"

#include <set>

namespace sinew::fbx {
namespace {

constexpr int mostWrittenSets = 8; ///< Of UVs, and of colours.

std::vector<double> flattened(std::span<const Vec3f> vectors) {
    std::vector<double> numbers;
    numbers.reserve(3 * vectors.size());
    for (const Vec3f& vector : vectors)
        numbers.insert(numbers.end(), vector.begin(), vector.end());
    return numbers;
}

const Material* materialOf(const MeshPart& part) {
    return part.material ? part.material->get() : nullptr;
}

/// The attribute for every vertex, `width` numbers to each. Empty where no part has it.
std::vector<double> gathered(const Mesh& mesh, const std::string& name, int width, double missing) {
    std::vector<double> values;
    for (const MeshPart& part : mesh.parts) {
        const Attribute* attribute = part.attribute(name);
        if (!attribute)
            continue;
        values.resize(mesh.positions.size() * width, missing);
        for (std::size_t vertex = 0; vertex < part.vertexCount; ++vertex)
            std::copy_n(&attribute->values[vertex * attribute->width], std::min(width, attribute->width),
                        &values[(part.firstVertex + vertex) * width]);
    }
    return values;
}

class GeometryWriter {
public:
    GeometryWriter(const Mesh& mesh, Entry& entry, const Progress& progress)
        : mesh_(&mesh), entry_(&entry), progress_(progress) {
        for (const Triangle& triangle : mesh.triangles)
            corners_.insert(corners_.end(), triangle.begin(), triangle.end());
    }

    void write() {
        entry_->add("GeometryVersion", 124);
        entry_->add("Vertices", flattened(mesh_->positions));
        progress_.reach(0.25);
        std::vector<std::int32_t> polygons = corners_;
        for (std::size_t last = 2; last < polygons.size(); last += 3)
            polygons[last] = -polygons[last] - 1;
        entry_->add("PolygonVertexIndex", polygons);
        progress_.reach(0.5);
        if (std::ranges::any_of(mesh_->parts, &MeshPart::hasNormals))
            addNormals();
        progress_.reach(0.75);
        addAttributes();
        addMaterials();

        for (int number = 0; const std::vector<std::string_view>& types : layers_) {
            Entry& layer = entry_->add("Layer", number);
            layer.add("Version", 100);
            for (const std::string_view type : types) {
                Entry& element = layer.add("LayerElement");
                element.add("Type", type);
                element.add("TypedIndex", number);
            }
            ++number;
        }
    }

private:
    Entry& element(std::string_view type, int layer, std::string_view name, std::string_view mapping,
                   std::string_view reference) {
        progress_.poll();
        layers_.resize(std::max<std::size_t>(layers_.size(), layer + 1));
        layers_[layer].push_back(type);
        Entry& added = entry_->add(type, layer);
        added.add("Version", type == "LayerElementSmoothing" ? 102 : 101);
        added.add("Name", name);
        added.add("MappingInformationType", mapping);
        added.add("ReferenceInformationType", reference);
        return added;
    }

    void addNormals() {
        std::vector<Vec3f> normals = mesh_->normals;
        for (Vec3f& normal : normals)
            normal.normalize();
        element("LayerElementNormal", 0, "", "ByVertice", "Direct").add("Normals", flattened(normals));
        addTangents(normals);
        // Unreal complains without smoothing groups. One will do, since vertices are split at hard edges.
        element("LayerElementSmoothing", 0, "", "ByPolygon", "Direct")
            .add("Smoothing", std::vector<std::int32_t>(mesh_->triangles.size(), 1));
    }

    /// Only where every part has them, since a reader takes them for the whole mesh or not at all.
    void addTangents(std::span<const Vec3f> normals) {
        if (std::ranges::any_of(mesh_->parts,
                                [](const MeshPart& part) { return part.attribute("TANGENT") == nullptr; }))
            return;
        const std::vector<double> stored = gathered(*mesh_, "TANGENT", 4, 1);
        std::vector<Vec3f> tangents(normals.size());
        std::vector<Vec3f> binormals(normals.size());
        for (std::size_t vertex = 0; vertex < normals.size(); ++vertex) {
            tangents[vertex] = Vec3(&stored[4 * vertex]).cast<float>();
            binormals[vertex] = normals[vertex].cross(tangents[vertex]) * (stored[4 * vertex + 3] < 0 ? -1.0f : 1.0f);
        }
        element("LayerElementTangent", 0, uvSetName(0), "ByVertice", "Direct").add("Tangents", flattened(tangents));
        element("LayerElementBinormal", 0, uvSetName(0), "ByVertice", "Direct").add("Binormals", flattened(binormals));
    }

    void addAttributes() {
        int uvLayers = 0;
        int colourLayers = 0;
        for (int set = 0; set < mostWrittenSets; ++set) {
            if (std::vector<double> uvs = gathered(*mesh_, "TEXCOORD_" + std::to_string(set), 2, 0); !uvs.empty()) {
                for (std::size_t v = 1; v < uvs.size(); v += 2)
                    uvs[v] = 1 - uvs[v];
                Entry& layer =
                    element("LayerElementUV", uvLayers++, uvSetName(set), "ByPolygonVertex", "IndexToDirect");
                layer.add("UV", uvs);
                layer.add("UVIndex", corners_);
            }
            if (const std::vector<double> colours = gathered(*mesh_, "COLOR_" + std::to_string(set), 4, 1);
                !colours.empty()) {
                Entry& layer = element("LayerElementColor", colourLayers++, "colorSet" + std::to_string(set + 1),
                                       "ByPolygonVertex", "IndexToDirect");
                layer.add("Colors", colours);
                layer.add("ColorIndex", corners_);
            }
        }
    }

    void addMaterials() {
        const std::vector<const Material*> materials = materialsOf(*mesh_);
        if (materials.empty())
            return;
        std::vector<std::int32_t> slots;
        for (const MeshPart& part : mesh_->parts)
            slots.insert(slots.end(), part.triangleCount,
                         static_cast<std::int32_t>(std::ranges::find(materials, materialOf(part)) - materials.begin()));
        if (materials.size() == 1)
            slots.resize(1);
        element("LayerElementMaterial", 0, "", materials.size() == 1 ? "AllSame" : "ByPolygon", "IndexToDirect")
            .add("Materials", slots);
    }

    const Mesh* mesh_;
    Entry* entry_;
    Progress progress_;
    std::vector<std::int32_t> corners_;
    std::vector<std::vector<std::string_view>> layers_; ///< The types of element in each.
};

ObjectId writeShape(const MorphTarget& target, Output& output) {
    // Vertex 0 is always listed, since readers drop a shape that lists none.
    std::vector<std::int32_t> indices{0};
    for (const Displacements* moved : {&target.positions, &target.normals})
        for (const Displacements::Entry& each : moved->entries())
            indices.push_back(static_cast<std::int32_t>(each.vertex));
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals;
    for (const std::int32_t vertex : indices) {
        positions.push_back(target.positions[vertex]);
        normals.push_back(target.normals[vertex]);
    }
    const auto [id, entry] = output.add("Geometry", target.name, "Geometry", "Shape");
    entry->add("Version", 100);
    entry->add("Indexes", indices);
    entry->add("Vertices", flattened(positions));
    entry->add("Normals", flattened(normals));
    return id;
}

} // namespace

std::vector<const Material*> materialsOf(const Mesh& mesh) {
    std::vector<const Material*> materials;
    for (const MeshPart& part : mesh.parts)
        if (part.triangleCount > 0 && std::ranges::count(materials, materialOf(part)) == 0)
            materials.push_back(materialOf(part));
    if (materials.size() == 1 && materials[0] == nullptr)
        materials.clear();
    return materials;
}

ObjectId writeGeometry(const Mesh& mesh, Output& output, const Progress& progress) {
    const auto [id, entry] = output.add("Geometry", mesh.name, "Geometry", "Mesh");
    if (!mesh.carried.json.empty())
        writeExtras(mesh.carried, entry->add("Properties70"));
    GeometryWriter(mesh, *entry, progress).write();
    return id;
}

void warnOfLeftOut(const Mesh& mesh, const Node& node, Report& report) {
    const auto warn = [&](const Message& words) { report.warn(words.arg(node.name), node.id); };
    const auto anyPart = [&](const auto& has) { return std::ranges::any_of(mesh.parts, has); };
    if (anyPart([](const MeshPart& part) { return part.topology != Topology::Triangles; }))
        warn(Message::tr("The lines and points of “%1” were left out, since an FBX mesh holds only polygons."));
    if (anyPart([](const MeshPart& part) { return !part.variants.empty(); }))
        warn(Message::tr("The material variants of “%1” were left out, since FBX has no place for them."));
    if (anyPart([](const MeshPart& part) { return !part.carried.json.empty(); }))
        warn(Message::tr("The extras of the primitives of “%1” were left out, since FBX has no place for them."));
    std::set<std::string> lost;
    for (const MeshPart& part : mesh.parts)
        std::ranges::transform(part.attributes, std::inserter(lost, lost.end()), &Attribute::name);
    lost.erase("TANGENT");
    for (int set = 0; set < mostWrittenSets; ++set)
        for (const char* stem : {"TEXCOORD_", "COLOR_"})
            lost.erase(stem + std::to_string(set));
    for (const std::string& name : lost)
        report.warn(Message::tr("The attribute %1 of “%2” was left out, since %3 has no place for it.")
                        .arg(name, node.name, "FBX"),
                    node.id);
}
std::vector<ObjectId> writeMorphs(const Mesh& mesh, std::span<const double> amounts, ObjectId geometry, Output& output,
                                  const Progress& progress) {
    std::vector<ObjectId> channels;
    if (mesh.morphTargets.empty())
        return channels;
    const Output::Object deformer = output.add("Deformer", mesh.name, "Deformer", "BlendShape");
    deformer.entry->add("Version", 100);
    output.connect(deformer.id, geometry);
    for (const MorphTarget& target : mesh.morphTargets) {
        progress.step(channels.size(), mesh.morphTargets.size());
        const double percent = 100 * amounts[channels.size()];
        const auto [id, entry] = output.add("Deformer", target.name, "SubDeformer", "BlendShapeChannel");
        entry->add("Version", 100);
        entry->add("Properties70").property("DeformPercent", "Number", "A", percent);
        entry->add("DeformPercent", percent);
        entry->add("FullWeights", std::vector{100.0});
        output.connect(id, deformer.id);
        output.connect(writeShape(target, output), id);
        channels.push_back(id);
    }
    return channels;
}

} // namespace sinew::fbx
