#include "core/io/gltf/write_mesh.h"

#include "core/edit/mesh_subset.h"
#include "core/io/gltf/meshopt_encoding.h"
#include "core/io/gltf/tangents.h"
#include "core/math/rounding.h"

namespace sinew::gltf {
namespace {

std::span<const float> numbersOf(std::span<const Vec3f> vectors) {
    return {vectors.front().data(), 3 * vectors.size()};
}

std::span<const Vec3f> within(const MeshPart& part, std::span<const Vec3f> vectors) {
    return vectors.subspan(part.firstVertex, part.vertexCount);
}

/// A direction that is right to within rounding keeps its bits.
Vec3f unit(const Vec3f& direction, const Vec3f& fallback) {
    const double length = direction.cast<double>().norm();
    if (std::abs(length - 1) < floatRounding)
        return direction;
    return length > 0 ? Vec3f((direction.cast<double>() / length).cast<float>()) : fallback;
}

std::vector<std::uint32_t> indicesOf(const Mesh& mesh, const MeshPart& part) {
    if (part.topology != Topology::Triangles) {
        const std::size_t spare = part.topology == Topology::Lines ? part.strokeIndices.size() % 2 : 0;
        return {part.strokeIndices.begin(), part.strokeIndices.end() - spare};
    }
    std::vector<std::uint32_t> indices;
    indices.reserve(std::size_t{3} * part.triangleCount);
    for (const Triangle& triangle : std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount))
        for (const VertexIndex corner : triangle)
            indices.push_back(corner - part.firstVertex);
    return indices;
}

/// The 1 of "TEXCOORD_1", for the stem "TEXCOORD_".
std::optional<int> setNumber(const std::string& name, std::string_view stem) {
    constexpr int mostSets = 32;
    for (int set = 0; name.starts_with(stem) && set < mostSets; ++set)
        if (name.substr(stem.size()) == std::to_string(set))
            return set;
    return std::nullopt;
}

std::vector<float> soundTangents(std::vector<float> values) {
    for (std::size_t i = 0; i < values.size(); i += 4) {
        Eigen::Map<Vec3f> direction(&values[i]);
        direction = unit(direction, Vec3f::UnitX());
        values[i + 3] = values[i + 3] < 0 ? -1 : 1;
    }
    return values;
}

/// Bytes where those lose nothing.
Component componentFor(std::span<const float> fractions) {
    const auto isWhole = [](float fraction) { return std::abs(255 * fraction - std::round(255 * fraction)) < 1e-3f; };
    return std::ranges::all_of(fractions, isWhole) ? Component::UnsignedByte : Component::UnsignedShort;
}

/// Of numbers from 0 to 1.
std::size_t storeFractions(std::span<const float> values, int width, Output& output) {
    return output.packing() == Packing::Plain ? output.floats(values, width, Use::Attribute)
                                              : output.fractions(values, {Use::Attribute, componentFor(values), width});
}

std::size_t storeUvs(std::span<const float> values, Output& output) {
    const bool takesShorts = output.packing() == Packing::Quantised &&
                             std::ranges::all_of(values, [](float each) { return each >= 0 && each <= 1; });
    return takesShorts ? output.fractions(values, {Use::Attribute, Component::UnsignedShort, 2})
                       : output.floats(values, 2, Use::Attribute);
}

int uvSetsNeeded(const MeshPart& part) {
    int needed = part.material ? gltf::uvSetsNeeded(**part.material) : 0;
    for (const MaterialVariant& variant : part.variants)
        needed = std::max(needed, gltf::uvSetsNeeded(*variant.material));
    return needed;
}

} // namespace

std::optional<std::size_t> MeshWriter::mesh(const MeshInstance& instance, NodeId node) {
    const Weights* weights = instance.skin ? instance.skin->weights.get() : nullptr;
    const auto [known, isNew] = meshes_.try_emplace({instance.mesh.get(), weights});
    if (isNew) {
        const MeshInstance ordered =
            output_->packing() == Packing::Meshopt ? withTriangles(instance, inCodingOrder(*instance.mesh)) : instance;
        known->second = write(*ordered.mesh, ordered.skin ? ordered.skin->weights.get() : nullptr, node);
    }
    return known->second;
}

std::optional<std::size_t> MeshWriter::write(const Mesh& mesh, const Weights* weights, NodeId node) {
    Json entry = carriedMembers(mesh.carried);
    setName(entry, mesh.name);

    Json primitives;
    for (const MeshPart& part : mesh.parts) {
        if (Json written = primitive(mesh, part, weights); !written.is_null())
            primitives.push_back(std::move(written));
    }
    if (primitives.size() < std::max<std::size_t>(mesh.parts.size(), 1))
        report_->warn(Message::tr("All or part of the mesh “%1” has nothing to draw and was left out.").arg(mesh.name),
                      node);
    if (primitives.empty())
        return std::nullopt;
    entry["primitives"] = std::move(primitives);
    if (!entry.contains("extras") || entry["extras"].is_object())
        for (const MorphTarget& target : mesh.morphTargets)
            entry["extras"]["targetNames"].push_back(target.name);
    return output_->addOnce("meshes", std::move(entry));
}

Json MeshWriter::primitive(const Mesh& mesh, const MeshPart& part, const Weights* weights) {
    const std::vector<std::uint32_t> indices = indicesOf(mesh, part);
    if (indices.empty())
        return {};
    Json entry = carriedMembers(part.carried);
    // The greatest index of a type is reserved for restarting strips.
    entry["indices"] =
        output_->integers(indices, {part.topology == Topology::Triangles ? Use::Triangles : Use::Strokes,
                                    part.vertexCount <= 0xffff ? Component::UnsignedShort : Component::UnsignedInt});
    if (part.topology != Topology::Triangles)
        entry["mode"] = part.topology == Topology::Points ? 0 : 1;

    Json attributes{{"POSITION", output_->floats(numbersOf(within(part, mesh.positions)), 3, Use::Positions)}};
    const bool addsTangents = lacksTangents(part);
    if (addsTangents)
        attributes["TANGENT"] = directions(soundTangents(tangentsOf(mesh, part)), 4);
    if (part.hasNormals || addsTangents) {
        std::vector<Vec3f> normals;
        normals.reserve(part.vertexCount);
        for (const Vec3f& normal : within(part, mesh.normals))
            normals.push_back(unit(normal, Vec3f::UnitY()));
        attributes["NORMAL"] = directions(numbersOf(normals), 3);
    }
    addAttributes(mesh, part, attributes);
    if (weights)
        addInfluences(part, *weights, attributes);
    for (const MorphTarget& target : mesh.morphTargets)
        entry["targets"].push_back(morphTarget(target, part, attributes));
    entry["attributes"] = std::move(attributes);

    if (part.material)
        entry["material"] = materials_.material(**part.material);
    for (const MaterialVariant& variant : part.variants)
        entry["extensions"]["KHR_materials_variants"]["mappings"].push_back(
            {{"material", materials_.material(*variant.material)},
             {"variants", Json::array({materials_.variant(variant.name)})}});
    return entry;
}

std::size_t MeshWriter::directions(std::span<const float> values, int width) {
    if (output_->packing() != Packing::Meshopt)
        return output_->floats(values, width, Use::Attribute);
    std::vector<float> padded(values.size() / width * 4);
    for (std::size_t place = 0; place < values.size(); ++place)
        padded[place / width * 4 + place % width] = values[place];
    output_->addOnce("extensionsRequired", "KHR_mesh_quantization");
    return output_->accessor(
        octahedralOf(padded, normalBits_),
        {Use::Attribute, normalBits_ <= 8 ? Component::Byte : Component::Short, width, true, Filter::Octahedral});
}

void MeshWriter::addAttributes(const Mesh& mesh, const MeshPart& part, Json& attributes) {
    int uvSets = uvSetsNeeded(part);
    int colourSets = 0;
    for (const auto& [name, width, values] : part.attributes) {
        if (const auto uvSet = setNumber(name, "TEXCOORD_"); uvSet && width == 2) {
            uvSets = std::max(uvSets, *uvSet + 1);
            attributes[name] = storeUvs(values, *output_);
        } else if (const auto colourSet = setNumber(name, "COLOR_"); colourSet && width >= 3) {
            colourSets = std::max(colourSets, *colourSet + 1);
            std::vector<float> clamped = values;
            for (float& value : clamped)
                value = std::clamp(value, 0.0f, 1.0f);
            const bool isCoarse = output_->packing() == Packing::Meshopt && normalBits_ <= 8;
            attributes[name] = isCoarse ? output_->fractions(clamped, {Use::Attribute, Component::UnsignedByte, width})
                                        : storeFractions(clamped, width, *output_);
        } else if (name == "TANGENT" && width == 4) {
            attributes[name] = directions(soundTangents(values), width);
        } else {
            if (!name.starts_with('_'))
                report_->warn(
                    Message::tr("glTF has no attribute like %1 of “%2”; it was written as _%1.").arg(name, mesh.name));
            attributes[name.starts_with('_') ? name : "_" + name] = output_->floats(values, width, Use::Attribute);
        }
    }
    // Numbered sets may have no gaps, and every set that a texture names must exist.
    const auto fillGaps = [&](const std::string& stem, int count, int width, float value) {
        for (int set = 0; set < count; ++set)
            if (Json& accessor = attributes[stem + std::to_string(set)]; accessor.is_null())
                accessor =
                    output_->floats(std::vector(std::size_t{part.vertexCount} * width, value), width, Use::Attribute);
    };
    fillGaps("TEXCOORD_", uvSets, 2, 0);
    fillGaps("COLOR_", colourSets, 3, 1);
}

void MeshWriter::addInfluences(const MeshPart& part, const Weights& weights, Json& attributes) {
    struct Set {
        std::vector<std::uint32_t> slots;
        std::vector<float> weights;
    };
    std::vector<Set> sets;
    std::vector<Influence> row;
    JointSlot lastSlot = 0;
    for (std::size_t vertex = 0; vertex < part.vertexCount; ++vertex) {
        const auto held = weights.row(part.firstVertex + vertex);
        row.assign(held.begin(), held.end());
        normalise(row, weights.width());
        if (output_->packing() != Packing::Plain) {
            roundWeights(row, 0xffff);
            std::erase_if(row, [](const Influence& influence) { return influence.weight == 0; });
        }
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (i / 4 == sets.size())
                sets.push_back({std::vector<std::uint32_t>(std::size_t{4} * part.vertexCount),
                                std::vector<float>(std::size_t{4} * part.vertexCount)});
            sets[i / 4].slots[4 * vertex + i % 4] = row[i].slot;
            sets[i / 4].weights[4 * vertex + i % 4] = row[i].weight;
            lastSlot = std::max(lastSlot, row[i].slot);
        }
    }
    const Component component = lastSlot <= 0xff ? Component::UnsignedByte : Component::UnsignedShort;
    const bool takesBytes =
        std::ranges::all_of(sets, [](const Set& set) { return componentFor(set.weights) == Component::UnsignedByte; });
    for (std::size_t set = 0; set < sets.size(); ++set) {
        attributes["JOINTS_" + std::to_string(set)] =
            output_->integers(sets[set].slots, {Use::Attribute, component, 4});
        attributes["WEIGHTS_" + std::to_string(set)] =
            output_->packing() == Packing::Plain
                ? output_->floats(sets[set].weights, 4, Use::Attribute)
                : output_->fractions(
                      sets[set].weights,
                      {Use::Attribute, takesBytes ? Component::UnsignedByte : Component::UnsignedShort, 4});
    }
}

Json MeshWriter::morphTarget(const MorphTarget& target, const MeshPart& part, const Json& attributes) {
    const auto store = [&](const Displacements& differences, Use use) {
        std::vector<std::uint32_t> rows;
        std::vector<float> values;
        for (const auto& [vertex, value] : differences.within(part.firstVertex, part.vertexCount)) {
            rows.push_back(vertex - part.firstVertex);
            values.insert(values.end(), value.begin(), value.end());
        }
        return output_->sparseVectors(rows, values, part.vertexCount, use);
    };
    Json entry{{"POSITION", store(target.positions, Use::ShapePositions)}};
    for (const auto& [name, differences] :
         {std::pair("NORMAL", &target.normals), std::pair("TANGENT", &target.tangents)})
        if (!differences->empty() && attributes.contains(name))
            entry[name] = store(*differences, Use::ShapeAttribute);
    return entry;
}

} // namespace sinew::gltf
