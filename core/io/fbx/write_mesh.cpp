#include "core/io/fbx/write_mesh.h"

#include "core/io/fbx/user_properties.h"
#include "core/io/fbx/write_materials.h"
#include "core/math/rounding.h"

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

std::vector<double> gathered(const Mesh& mesh, const std::string& name, int width, double missing) {
    return gatheredAttribute(mesh, [&](const MeshPart& part) { return part.attribute(name); }, width, missing);
}

class GeometryWriter {
public:
    GeometryWriter(const Mesh& mesh, const ControlMesh& control, Entry& entry, const Progress& progress)
        : mesh_(&mesh), control_(&control), polygons_(&control.polygons()), entry_(&entry), progress_(progress) {}

    void write() {
        entry_->add("GeometryVersion", 124);
        entry_->add("Vertices", flattened(control_->positions(mesh_->positions)));
        progress_.reach(0.25);
        std::vector<std::int32_t> points = atCorners(polygons_->pointOf);
        for (const std::uint32_t end : polygons_->ends)
            points[end - 1] = -points[end - 1] - 1;
        entry_->add("PolygonVertexIndex", points);
        progress_.reach(0.5);
        const bool hasNormals = std::ranges::any_of(mesh_->parts, &MeshPart::hasNormals);
        if (hasNormals)
            addNormals();
        if (hasNormals || polygons_->hardEdges || !polygons_->smoothingGroups.empty())
            addSmoothing();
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

    std::vector<std::int32_t> atCorners(std::span<const std::uint32_t> ofVertices) const {
        std::vector<std::int32_t> indices(polygons_->corners.size());
        std::ranges::transform(polygons_->corners, indices.begin(), [&](VertexIndex each) { return ofVertices[each]; });
        return indices;
    }

    void addDirections(std::string_view type, std::string_view name, std::string_view array,
                       std::span<const Vec3f> ofVertices) {
        if (mesh_->polygons->empty()) {
            element(type, 0, name, "ByVertice", "Direct").add(array, flattened(ofVertices));
            return;
        }
        std::vector<Vec3f> ofCorners(polygons_->corners.size());
        std::ranges::transform(polygons_->corners, ofCorners.begin(),
                               [&](VertexIndex each) { return ofVertices[each]; });
        element(type, 0, name, "ByPolygonVertex", "Direct").add(array, flattened(ofCorners));
    }

    /// Unreal complains without it. With a control point for each vertex one group will do, since those are split at
    /// hard edges.
    void addSmoothing() {
        const std::vector<std::uint32_t>& groups = polygons_->smoothingGroups;
        if (!groups.empty() || mesh_->polygons->empty()) {
            element("LayerElementSmoothing", 0, "", "ByPolygon", "Direct")
                .add("Smoothing", groups.empty() ? std::vector<std::int32_t>(polygons_->ends.size(), 1)
                                                 : std::vector<std::int32_t>(groups.begin(), groups.end()));
            return;
        }
        using Edge = std::pair<PointIndex, PointIndex>;
        std::set<Edge> marked;
        for (std::size_t end = 0; polygons_->hardEdges && end < polygons_->hardEdges->size(); end += 2)
            marked.insert(std::minmax((*polygons_->hardEdges)[end], (*polygons_->hardEdges)[end + 1]));
        struct Seen {
            std::size_t place;
            Vec3f normals; ///< The sum of those at its ends.
        };
        std::map<Edge, Seen> seen;
        std::vector<std::int32_t> edges;
        std::vector<std::int32_t> areSmooth;
        polygons_->forEachSide([&](std::uint32_t from, std::uint32_t to) {
            const VertexIndex first = polygons_->corners[from];
            const VertexIndex second = polygons_->corners[to];
            const Edge edge = std::minmax(polygons_->pointOf[first], polygons_->pointOf[second]);
            const Vec3f normals = mesh_->normals[first] + mesh_->normals[second];
            if (const auto [known, isNew] = seen.try_emplace(edge, Seen{edges.size(), normals}); isNew) {
                edges.push_back(static_cast<std::int32_t>(from));
                areSmooth.push_back(marked.contains(edge) ? 0 : 1);
            } else if (!polygons_->hardEdges && !(known->second.normals - normals).isZero(chainRounding)) {
                areSmooth[known->second.place] = 0;
            }
        });
        entry_->add("Edges", edges);
        element("LayerElementSmoothing", 0, "", "ByEdge", "Direct").add("Smoothing", areSmooth);
    }

    void addNormals() {
        std::vector<Vec3f> normals = mesh_->normals;
        for (Vec3f& normal : normals)
            normal.normalize();
        addDirections("LayerElementNormal", "", "Normals", normals);
        addTangents(normals);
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
        addDirections("LayerElementTangent", uvSetName(0), "Tangents", tangents);
        addDirections("LayerElementBinormal", uvSetName(0), "Binormals", binormals);
    }

    void addIndexed(Entry& layer, std::string_view array, std::string_view indexArray, std::span<const double> values,
                    std::size_t width) const {
        std::vector<double> table;
        std::vector<std::uint32_t> rows = control_->firstAlike(values, width);
        for (std::size_t vertex = 0; vertex < rows.size(); ++vertex) {
            const bool isFirst = rows[vertex] == vertex;
            rows[vertex] = isFirst ? table.size() / width : rows[rows[vertex]];
            if (isFirst)
                std::ranges::copy(values.subspan(vertex * width, width), std::back_inserter(table));
        }
        layer.add(array, table);
        layer.add(indexArray, atCorners(rows));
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
                addIndexed(layer, "UV", "UVIndex", uvs, 2);
            }
            if (const std::vector<double> colours = gathered(*mesh_, "COLOR_" + std::to_string(set), 4, 1);
                !colours.empty()) {
                Entry& layer = element("LayerElementColor", colourLayers++, "colorSet" + std::to_string(set + 1),
                                       "ByPolygonVertex", "IndexToDirect");
                addIndexed(layer, "Colors", "ColorIndex", colours, 4);
            }
        }
    }

    void addMaterials() {
        const std::vector<const Material*> materials = materialsOf(*mesh_);
        if (materials.empty())
            return;
        std::vector<std::int32_t> slots(materials.size() == 1 ? 1 : polygons_->ends.size());
        for (std::size_t polygon = 0; polygon < slots.size(); ++polygon) {
            const Material* material = materialOf(control_->partOf((*polygons_)[polygon].front()));
            slots[polygon] = static_cast<std::int32_t>(std::ranges::find(materials, material) - materials.begin());
        }
        element("LayerElementMaterial", 0, "", materials.size() == 1 ? "AllSame" : "ByPolygon", "IndexToDirect")
            .add("Materials", slots);
    }

    const Mesh* mesh_;
    const ControlMesh* control_;
    const Polygons* polygons_;
    Entry* entry_;
    Progress progress_;
    std::vector<std::vector<std::string_view>> layers_; ///< The types of element in each.
};

ObjectId writeShape(const MorphTarget& target, const ControlMesh& control, Output& output) {
    // Point 0 is always listed, since readers drop a shape that lists none.
    std::vector<std::int32_t> indices{0};
    for (const Displacements* moved : {&target.positions, &target.normals})
        for (const Displacements::Entry& each : moved->entries())
            indices.push_back(static_cast<std::int32_t>(control.polygons().pointOf[each.vertex]));
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals;
    for (const std::int32_t point : indices) {
        const auto vertex = control.vertices()[point];
        positions.push_back(vertex ? target.positions[*vertex] : Vec3f::Zero());
        normals.push_back(vertex ? target.normals[*vertex] : Vec3f::Zero());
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

ControlMesh controlMeshOf(const Mesh& mesh, const Weights* weights) {
    Eigen::AlignedBox3f bounds;
    for (const Vec3f& position : mesh.positions)
        bounds.extend(position);
    const auto meet = [slack = floatRounding * bounds.diagonal().norm()](const Vec3f& first, const Vec3f& second) {
        return (first - second).norm() <= slack;
    };
    return {mesh, [&](VertexIndex first, VertexIndex second) {
                const auto movesBoth = [&](const MorphTarget& target) {
                    return meet(target.positions[first], target.positions[second]);
                };
                const auto holdsBoth = [&](const Influence& influence) {
                    return influence.weight == 0 ||
                           std::abs(influence.weight - weights->weight(second, influence.slot)) < chainRounding;
                };
                return meet(mesh.positions[first], mesh.positions[second]) &&
                       (weights == nullptr || std::ranges::all_of(weights->row(first), holdsBoth)) &&
                       std::ranges::all_of(mesh.morphTargets, movesBoth);
            }};
}

ObjectId writeGeometry(const Mesh& mesh, const ControlMesh& control, Output& output, const Progress& progress) {
    const auto [id, entry] = output.add("Geometry", mesh.name, "Geometry", "Mesh");
    if (!mesh.carried.json.empty())
        writeExtras(mesh.carried, entry->add("Properties70"));
    GeometryWriter(mesh, control, *entry, progress).write();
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
std::vector<ObjectId> writeMorphs(const Mesh& mesh, const ControlMesh& control, std::span<const double> amounts,
                                  ObjectId geometry, Output& output, const Progress& progress) {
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
        output.connect(writeShape(target, control, output), id);
        channels.push_back(id);
    }
    return channels;
}

} // namespace sinew::fbx
