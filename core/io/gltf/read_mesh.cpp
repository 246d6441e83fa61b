#include "core/io/gltf/read_mesh.h"

#include "core/io/gltf/accessors.h"
#include "core/io/mesh_repair.h"

#include <numeric>
#include <set>

namespace sinew::gltf {
namespace {

using AccessorsByName = std::map<std::string, int>;

int influenceSets(const tinygltf::Primitive& primitive) {
    int sets = 0;
    while (primitive.attributes.contains("JOINTS_" + std::to_string(sets)) &&
           primitive.attributes.contains("WEIGHTS_" + std::to_string(sets)))
        ++sets;
    return sets;
}

void addTriangles(std::span<const VertexIndex> corners, int mode, VertexIndex first, std::vector<Triangle>& triangles) {
    const std::size_t step = mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
    for (std::size_t i = 0; i + 2 < corners.size(); i += step) {
        Triangle triangle{first + corners[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i], first + corners[i + 1],
                          first + corners[i + 2]};
        if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1)
            std::swap(triangle[1], triangle[2]);
        triangles.push_back(triangle);
    }
}

std::vector<VertexIndex> segmentsOf(std::span<const VertexIndex> corners, int mode) {
    std::vector<VertexIndex> ends;
    for (std::size_t i = 0; i + 1 < corners.size(); i += mode == TINYGLTF_MODE_LINE ? 2 : 1)
        ends.insert(ends.end(), {corners[i], corners[i + 1]});
    if (mode == TINYGLTF_MODE_LINE_LOOP && corners.size() > 2)
        ends.insert(ends.end(), {corners.back(), corners.front()});
    return ends;
}

Carried withoutTargetNames(const Json& owner) {
    Json kept = membersOf(owner, {"extras"});
    if (memberOf(kept, "extras").contains("targetNames") && kept["extras"].erase("targetNames") > 0 &&
        kept["extras"].empty())
        kept.erase("extras");
    return carry(kept);
}

class MeshReader {
public:
    MeshReader(const Source& source, int index)
        : source_(&source), spec_(&source.model.meshes[index]), json_(&source.json["meshes"][index]) {}

    ReadMesh read(MaterialReader& materials) {
        mesh_.name = spec_->name;
        std::map<int, int> positionUses;
        for (const tinygltf::Primitive& primitive : spec_->primitives) {
            influenceWidth_ = std::max(influenceWidth_, 4 * influenceSets(primitive));
            mesh_.morphTargets.resize(std::max(mesh_.morphTargets.size(), primitive.targets.size()));
            if (const auto position = primitive.attributes.find("POSITION"); position != primitive.attributes.end())
                ++positionUses[position->second];
        }
        for (std::size_t i = 0; i < spec_->primitives.size(); ++i) {
            const tinygltf::Primitive& primitive = spec_->primitives[i];
            if (const auto position = primitive.attributes.find("POSITION"); position != primitive.attributes.end())
                addPart(primitive, (*json_)["primitives"][i], positionUses[position->second] > 1, materials);
            else
                dropped_.insert("primitives[" + std::to_string(i) + "]");
        }
        readExtras();
        for (const std::string& name : dropped_)
            source_->reading.report.warn(
                Message::tr("The mesh “%1” has %2, which cannot be used and was dropped.").arg(mesh_.name, name));
        repairMesh(mesh_, source_->reading.report);
        return {std::move(mesh_), influenceWidth_, std::move(influences_)};
    }

private:
    void addPart(const tinygltf::Primitive& primitive, const Json& json, bool sharesVertices,
                 MaterialReader& materials) {
        sourceCount_ = Accessor(*source_, primitive.attributes.at("POSITION"), 3).count();
        kept_.reset();
        const bool compacts = sharesVertices && primitive.indices >= 0;
        if (!compacts)
            source_->reading.allowance.takeVertices(sourceCount_);
        std::vector<VertexIndex> corners = cornersOf(primitive);
        if (compacts)
            keepOnlyUsed(corners);

        MeshPart part{.firstVertex = static_cast<VertexIndex>(mesh_.positions.size()),
                      .vertexCount = static_cast<std::uint32_t>(kept_ ? kept_->size() : sourceCount_),
                      .firstTriangle = static_cast<std::uint32_t>(mesh_.triangles.size()),
                      .hasNormals = primitive.attributes.contains("NORMAL"),
                      .carried = withoutTargetNames(json),
                      .variants = materials.variants(json)};
        if (primitive.material >= 0)
            part.material = materials.material(primitive.material);
        connect(part, std::move(corners), primitive.mode);
        addAttributes(part, primitive.attributes);
        addInfluences(part, primitive);
        for (std::size_t target = 0; target < primitive.targets.size(); ++target)
            addDifferences(part, primitive.targets[target], mesh_.morphTargets[target]);
        mesh_.parts.push_back(std::move(part));
    }

    std::vector<VertexIndex> cornersOf(const tinygltf::Primitive& primitive) const {
        if (primitive.indices < 0) {
            std::vector<VertexIndex> inOrder(sourceCount_);
            std::iota(inOrder.begin(), inOrder.end(), 0);
            return inOrder;
        }
        std::vector<VertexIndex> corners = Accessor(*source_, primitive.indices, 1).integers();
        if (std::ranges::any_of(corners, [&](VertexIndex corner) { return corner >= sourceCount_; }))
            throw Error(Message::tr("The mesh “%1” has an index out of range.").arg(mesh_.name));
        return corners;
    }

    /// Parts share no vertices, so primitives over one vertex buffer each take what they use, in its order.
    void keepOnlyUsed(std::vector<VertexIndex>& corners) {
        std::vector<VertexIndex> used = corners;
        std::ranges::sort(used);
        used.erase(std::ranges::unique(used).begin(), used.end());
        source_->reading.allowance.takeVertices(used.size());
        for (VertexIndex& corner : corners)
            corner = std::ranges::lower_bound(used, corner) - used.begin();
        kept_ = std::move(used);
    }

    void connect(MeshPart& part, std::vector<VertexIndex> corners, int mode) {
        if (mode > TINYGLTF_MODE_TRIANGLE_FAN)
            throw Error(Message::tr("The mesh “%1” has a primitive of the unknown mode %2.").arg(mesh_.name, mode));
        if (mode >= TINYGLTF_MODE_TRIANGLES) {
            addTriangles(corners, mode, part.firstVertex, mesh_.triangles);
            part.triangleCount = mesh_.triangles.size() - part.firstTriangle;
        } else if (mode == TINYGLTF_MODE_POINTS) {
            part.topology = Topology::Points;
            part.strokeIndices = std::move(corners);
        } else {
            part.topology = Topology::Lines;
            part.strokeIndices = segmentsOf(corners, mode);
        }
    }

    void addAttributes(MeshPart& part, const AccessorsByName& attributes) {
        for (const auto& [name, index] : attributes) {
            if (name == "POSITION" || name == "NORMAL") {
                appendVectors(name == "POSITION" ? mesh_.positions : mesh_.normals, part, index);
            } else if (!name.starts_with("JOINTS_") && !name.starts_with("WEIGHTS_")) {
                if (const Accessor accessor = perVertex(index); accessor.width() <= 4)
                    part.attributes.push_back({name, accessor.width(), keptRows(accessor.floats(), accessor.width())});
                else
                    dropped_.insert(name);
            }
        }
    }

    void appendDisplacements(Displacements& all, const MeshPart& part, int index) const {
        const Displacements moved = perVertex(index, 3).displacements();
        if (kept_) {
            for (VertexIndex row = 0; row < kept_->size(); ++row)
                all.append(part.firstVertex + row, moved[(*kept_)[row]]);
        } else {
            for (const auto& [row, value] : moved.entries())
                all.append(part.firstVertex + row, value);
        }
    }

    void addDifferences(const MeshPart& part, const AccessorsByName& attributes, MorphTarget& target) {
        for (const auto& [name, index] : attributes) {
            if (name == "POSITION")
                appendDisplacements(target.positions, part, index);
            else if (name == "NORMAL")
                appendDisplacements(target.normals, part, index);
            else if (name == "TANGENT")
                appendDisplacements(target.tangents, part, index);
            else
                dropped_.insert("targets." + name);
        }
    }

    void addInfluences(const MeshPart& part, const tinygltf::Primitive& primitive) {
        source_->reading.allowance.takeBytes(part.vertexCount, influenceWidth_ * sizeof(Influence));
        influences_.resize(mesh_.positions.size() * influenceWidth_);
        for (int set = 0; set < influenceSets(primitive); ++set) {
            const auto named = [&](const char* stem) {
                return perVertex(primitive.attributes.at(stem + std::to_string(set)), 4);
            };
            const std::vector<std::uint32_t> slots = keptRows(named("JOINTS_").integers(), 4);
            const std::vector<float> weights = keptRows(named("WEIGHTS_").floats(), 4);
            for (std::size_t i = 0; i < slots.size(); ++i)
                influences_[(part.firstVertex + i / 4) * influenceWidth_ + std::size_t{4} * set + i % 4] = {
                    static_cast<JointSlot>(std::min<std::size_t>(slots[i], maxJointsInSkin)), weights[i]};
        }
    }

    /// Earlier parts that lacked these vectors get zeros.
    void appendVectors(std::vector<Vec3f>& vectors, const MeshPart& part, int index) const {
        const std::vector<float> values = keptRows(perVertex(index, 3).floats(), 3);
        source_->reading.allowance.takeBytes(part.firstVertex - vectors.size(), sizeof(Vec3f));
        vectors.resize(part.firstVertex + part.vertexCount, Vec3f::Zero());
        for (std::size_t vertex = 0; vertex < part.vertexCount; ++vertex)
            vectors[part.firstVertex + vertex] = Vec3f(&values[3 * vertex]);
    }

    Accessor perVertex(int index, std::optional<int> width = {}) const {
        const Accessor accessor(*source_, index, width);
        if (accessor.count() != sourceCount_)
            throw Error(Message::tr("The attributes of the mesh “%1” differ in length.").arg(mesh_.name));
        return accessor;
    }

    template <class Number>
    std::vector<Number> keptRows(std::vector<Number> values, std::size_t width) const {
        if (!kept_)
            return values;
        std::vector<Number> rows;
        for (const VertexIndex vertex : *kept_)
            std::copy_n(&values[vertex * width], width, std::back_inserter(rows));
        return rows;
    }

    /// By common use, the names of morph targets are among a mesh's extras. VRM 0.x has them in a primitive's.
    void readExtras() {
        const Json& ownNames = memberOf(memberOf(*json_, "extras"), "targetNames");
        const Json& primitives = memberOf(*json_, "primitives");
        const Json names = ownNames.is_null() && !primitives.empty()
                               ? memberOf(memberOf(primitives[0], "extras"), "targetNames")
                               : ownNames;
        for (std::size_t target = 0; target < mesh_.morphTargets.size(); ++target) {
            const bool named = names.is_array() && target < names.size() && names[target].is_string();
            mesh_.morphTargets[target].name =
                named ? names[target].get<std::string>() : "morph_" + std::to_string(target + 1);
        }
        mesh_.carried = withoutTargetNames(*json_);
    }

    const Source* source_;
    const tinygltf::Mesh* spec_;
    const Json* json_;
    Mesh mesh_;
    int influenceWidth_ = 0;
    std::vector<Influence> influences_;
    std::set<std::string> dropped_;
    std::size_t sourceCount_ = 0;                  ///< Of the primitive being read.
    std::optional<std::vector<VertexIndex>> kept_; ///< Its vertices that the part takes, where not all.
};

} // namespace

ReadMesh readMesh(const Source& source, int index, MaterialReader& materials) {
    requireIndex(index, source.model.meshes.size(), "meshes");
    return MeshReader(source, index).read(materials);
}

} // namespace sinew::gltf
