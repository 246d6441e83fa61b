#include "core/io/assimp/helper/meshes.h"

#include "core/io/assimp/helper/polygon_builder.h"
#include "core/io/assimp/helper/values.h"
#include "core/io/mesh_repair.h"
#include "core/mesh/triangulation.h"

namespace sinew::assimp {
namespace {

using Rows = std::vector<std::vector<Influence>>;

Topology topologyOf(const aiFace& face) {
    if (face.mNumIndices == 1)
        return Topology::Points;
    return face.mNumIndices == 2 ? Topology::Lines : Topology::Triangles;
}

std::vector<VertexIndex> cornersOf(const aiMesh& source, Topology topology) {
    std::vector<VertexIndex> corners;
    for (const aiFace& face : itemsOf(source.mFaces, source.mNumFaces))
        if (face.mNumIndices > 0 && topologyOf(face) == topology)
            std::ranges::copy(itemsOf(face.mIndices, face.mNumIndices), std::back_inserter(corners));
    if (!source.HasFaces() && topology == Topology::Points)
        for (VertexIndex vertex = 0; vertex < source.mNumVertices; ++vertex)
            corners.push_back(vertex);
    if (std::ranges::any_of(corners, [&](VertexIndex corner) { return corner >= source.mNumVertices; }))
        throw Error(Message::tr("The mesh “%1” has an index out of range.").arg(legible(source.mName.C_Str())));
    return corners;
}

/// Of every vertex of the source, under glTF's names and conventions.
std::vector<Attribute> attributesOf(const aiMesh& source) {
    std::vector<Attribute> attributes;
    const auto add = [&]<std::size_t Width>(std::string name,
                                            const std::function<std::array<float, Width>(unsigned)>& of) {
        attributes.push_back({std::move(name), Width});
        for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex)
            std::ranges::copy(of(vertex), std::back_inserter(attributes.back().values));
    };
    for (unsigned set = 0; source.HasTextureCoords(set); ++set)
        add("TEXCOORD_" + std::to_string(set), std::function([&](unsigned vertex) {
                const aiVector3D& uv = source.mTextureCoords[set][vertex];
                return std::array{uv.x, 1 - uv.y};
            }));
    for (unsigned set = 0; source.HasVertexColors(set); ++set)
        add("COLOR_" + std::to_string(set), std::function([&](unsigned vertex) {
                const aiColor4D& colour = source.mColors[set][vertex];
                return std::array{colour.r, colour.g, colour.b, colour.a};
            }));
    if (source.HasNormals() && source.HasTangentsAndBitangents())
        add("TANGENT", std::function([&](unsigned vertex) {
                const Vec3f tangent = vectorOf(source.mTangents[vertex]);
                const float side =
                    vectorOf(source.mNormals[vertex]).cross(tangent).dot(vectorOf(source.mBitangents[vertex]));
                return std::array{tangent.x(), tangent.y(), tangent.z(), side < 0 ? -1.0f : 1.0f};
            }));
    return attributes;
}

/// Everything that makes a vertex what it is. Assimp's own joining overlooks weights.
std::string identityOf(unsigned vertex, const aiMesh& source, std::span<const Attribute> attributes, const Rows& rows) {
    std::string identity;
    const auto addVector = [&](const aiVector3D* vectors) {
        if (vectors)
            identity += textOf(bytesOf(std::span(vectors + vertex, 1)));
    };
    addVector(source.mVertices);
    addVector(source.mNormals);
    for (const aiAnimMesh* shape : itemsOf(source.mAnimMeshes, source.mNumAnimMeshes))
        addVector(shape->mNumVertices == source.mNumVertices ? shape->mVertices : nullptr);
    for (const auto& [name, width, values] : attributes)
        identity += textOf(bytesOf(std::span(values).subspan(std::size_t{vertex} * width, width)));
    if (!rows.empty())
        for (const auto& [slot, weight] : rows[vertex])
            identity += textOf(bytesOf(std::array{static_cast<float>(slot), weight}));
    return identity;
}

/// Returns the source's vertices that stay, in its order, and points the corners at those.
std::vector<unsigned> join(std::span<VertexIndex> corners, const aiMesh& source, std::span<const Attribute> attributes,
                           const Rows& rows) {
    std::vector<bool> used(source.mNumVertices);
    for (const VertexIndex corner : corners)
        used[corner] = true;
    std::vector<unsigned> kept;
    std::vector<VertexIndex> places(source.mNumVertices);
    std::unordered_map<std::string, VertexIndex> known;
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        if (!used[vertex])
            continue;
        const auto [entry, isNew] = known.try_emplace(identityOf(vertex, source, attributes, rows), kept.size());
        if (isNew)
            kept.push_back(vertex);
        places[vertex] = entry->second;
    }
    for (VertexIndex& corner : corners)
        corner = places[corner];
    return kept;
}

class MeshBuilder {
public:
    MeshBuilder(ObjFaces& faces, const JointFinder& findJoint, Reading& reading)
        : polygons_(faces), findJoint_(&findJoint), reading_(&reading) {}

    void add(const aiMesh& source, const std::optional<Shared<Material>>& material) {
        if (mesh_.parts.empty())
            mesh_.name = stringOf(source.mName, *reading_);
        mesh_.morphTargets.resize(itemsOf(source.mAnimMeshes, source.mNumAnimMeshes).size());
        const std::vector<Attribute> attributes = attributesOf(source);
        const Rows rows = rowsOf(source);
        for (const Topology topology : {Topology::Triangles, Topology::Lines, Topology::Points}) {
            std::vector<VertexIndex> corners = cornersOf(source, topology);
            if (corners.empty())
                continue;
            const std::vector<unsigned> kept = join(corners, source, attributes, rows);
            reading_->allowance.takeVertices(kept.size());
            MeshPart part{.firstVertex = static_cast<VertexIndex>(mesh_.positions.size()),
                          .vertexCount = static_cast<std::uint32_t>(kept.size()),
                          .firstTriangle = static_cast<std::uint32_t>(mesh_.triangles.size()),
                          .topology = topology,
                          .hasNormals = source.HasNormals(),
                          .material = material};

            for (const auto& [name, width, values] : attributes) {
                part.attributes.push_back({name, width});
                for (const std::size_t vertex : kept)
                    std::copy_n(&values[vertex * width], width, std::back_inserter(part.attributes.back().values));
            }
            for (const unsigned vertex : kept)
                addVertex(source, vertex, rows);
            if (topology == Topology::Triangles)
                addFaces(part, source, corners);
            else
                part.strokeIndices = std::move(corners);
            mesh_.parts.push_back(std::move(part));
        }
    }

    MeshInstance finish() {
        repairMesh(mesh_, reading_->report);
        mesh_.polygons = polygons_.finish(mesh_.positions);
        MeshInstance instance{.morphAmounts = std::vector<double>(mesh_.morphTargets.size())};
        if (!rows_.empty()) {
            Weights weights(rows_.size(), static_cast<int>(std::max<std::size_t>(widest_, 4)));
            for (std::size_t vertex = 0; vertex < rows_.size(); ++vertex)
                weights.setRow(vertex, rows_[vertex]);
            instance.skin = Skin{.joints = std::move(joints_), .weights = std::move(weights)};
        }
        if (unweighted_ > 0)
            reading_->report.warn(Message::tr("%1 vertices of “%2” had no weights; a new joint holds them in place.")
                                      .arg(unweighted_, mesh_.name));
        instance.mesh = std::move(mesh_);
        return instance;
    }

private:
    JointSlot slotOf(const aiBone* bone) {
        const NodeId node = (*findJoint_)(bone);
        const auto [entry, isNew] = slots_.try_emplace(node, joints_.size());
        if (isNew)
            joints_.push_back({node, bone ? matrixOf(bone->mOffsetMatrix).matrix() : Mat4::Identity()});
        if (joints_.size() > maxJointsInSkin)
            throw Error(Message::tr("A skin has more than the limit of %1 joints.").arg(maxJointsInSkin));
        return entry->second;
    }

    Rows rowsOf(const aiMesh& source) {
        Rows rows(source.HasBones() ? source.mNumVertices : 0);
        for (const aiBone* bone : itemsOf(source.mBones, source.mNumBones)) {
            const JointSlot slot = slotOf(bone);
            for (const aiVertexWeight& weight : itemsOf(bone->mWeights, bone->mNumWeights))
                if (weight.mVertexId < rows.size())
                    rows[weight.mVertexId].push_back({slot, weight.mWeight});
        }
        for (std::vector<Influence>& row : rows)
            normalise(row, static_cast<int>(row.size()));
        return rows;
    }

    void addFaces(MeshPart& part, const aiMesh& source, std::span<VertexIndex> corners) {
        std::vector<Vec3> outline;
        for (const aiFace& face : itemsOf(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices < 3)
                continue;
            const std::span own = corners.first(face.mNumIndices);
            corners = corners.subspan(own.size());
            outline.clear();
            for (VertexIndex& corner : own)
                outline.emplace_back(mesh_.positions[corner += part.firstVertex].cast<double>());
            polygons_.addPolygon(own);
            const std::size_t before = mesh_.triangles.size();
            triangulate(outline, 0, mesh_.triangles);
            for (Triangle& triangle : std::span(mesh_.triangles).subspan(before))
                triangle = {own[triangle[0]], own[triangle[1]], own[triangle[2]]};
        }
        part.triangleCount = mesh_.triangles.size() - part.firstTriangle;
    }

    void addVertex(const aiMesh& source, unsigned vertex, const Rows& rows) {
        const auto difference = [&](const aiAnimMesh& shape, const aiVector3D* own, const aiVector3D* base) -> Vec3f {
            return own && base && vertex < shape.mNumVertices ? vectorOf(own[vertex] - base[vertex]) : Vec3f::Zero();
        };
        const auto added = static_cast<VertexIndex>(mesh_.positions.size());
        mesh_.positions.push_back(polygons_.addVertex(vectorOf(source.mVertices[vertex])));
        mesh_.normals.push_back(source.HasNormals() ? vectorOf(source.mNormals[vertex]) : Vec3f::Zero());
        for (std::size_t index = 0; index < mesh_.morphTargets.size(); ++index) {
            const aiAnimMesh& shape = *source.mAnimMeshes[index];
            MorphTarget& target = mesh_.morphTargets[index];
            if (target.name.empty())
                target.name =
                    shape.mName.length > 0 ? stringOf(shape.mName, *reading_) : "morph_" + std::to_string(index + 1);
            target.positions.append(added, difference(shape, shape.mVertices, source.mVertices));
            target.normals.append(added, difference(shape, shape.mNormals, source.mNormals));
        }
        if (rows.empty())
            return;
        unweighted_ += rows[vertex].empty() ? 1 : 0;
        rows_.push_back(rows[vertex].empty() ? std::vector<Influence>{{slotOf(nullptr), 1}} : rows[vertex]);
        widest_ = std::max(widest_, rows_.back().size());
    }

    PolygonBuilder polygons_;
    const JointFinder* findJoint_;
    Reading* reading_;
    Mesh mesh_;
    std::vector<SkinJoint> joints_;
    std::map<NodeId, JointSlot> slots_;
    Rows rows_;
    std::size_t widest_ = 0;
    std::size_t unweighted_ = 0;
};

} // namespace

bool fitTogether(const aiMesh& first, const aiMesh& second) {
    if (first.HasBones() != second.HasBones() || first.mNumAnimMeshes != second.mNumAnimMeshes)
        return false;
    for (const aiBone* one : itemsOf(first.mBones, first.mNumBones))
        for (const aiBone* other : itemsOf(second.mBones, second.mNumBones))
            if (one->mName == other->mName && one->mOffsetMatrix != other->mOffsetMatrix)
                return false;
    return true;
}

MeshInstance convertMeshes(std::span<const aiMesh* const> sources, ObjFaces& faces, const JointFinder& findJoint,
                           Materials& materials, Reading& reading) {
    MeshBuilder builder(faces, findJoint, reading);
    for (const aiMesh* source : sources)
        builder.add(*source, materials.material(source->mMaterialIndex));
    return builder.finish();
}

} // namespace sinew::assimp
