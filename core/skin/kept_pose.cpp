#include "core/skin/kept_pose.h"

#include "core/math/rounding.h"

#include <map>

namespace sinew {
namespace {

/// Of its volume. Skin that blending flattens to less has no shape left to work back from.
constexpr double flattenedVolume = 0.02;

/// None where it flattens the skin.
std::optional<Affine> blendAt(const PosedWeights& skin, std::size_t vertex) {
    Affine blend(Mat4::Zero());
    double volume = 0;
    for (const auto& [slot, weight] : skin.weights->row(vertex)) {
        const Affine joint(skin.palette[slot].cast<double>());
        blend.matrix() += weight * joint.matrix();
        volume += weight * std::abs(joint.linear().determinant());
    }
    blend.makeAffine();
    return std::abs(blend.linear().determinant()) > flattenedVolume * volume ? std::optional(blend) : std::nullopt;
}

/// What a vertex's directions are multiplied by. Its normal and its tangent keep their lengths.
struct VertexTurns {
    Eigen::Matrix3f position;
    Eigen::Matrix3f normal;
    Eigen::Matrix3f tangent;
};

Eigen::Matrix3f turnKeepingLength(const Eigen::Matrix3f& change, Eigen::Ref<Vec3f> direction) {
    const float length = (change * direction).norm();
    const Eigen::Matrix3f turn = length > 0 ? change * (direction.norm() / length) : change;
    direction = turn * direction;
    return turn;
}

void turnTangents(Mesh& mesh, std::map<VertexIndex, VertexTurns>& turns) {
    for (MeshPart& part : mesh.parts) {
        const auto tangents = std::ranges::find(part.attributes, "TANGENT", &Attribute::name);
        if (tangents == part.attributes.end() || tangents->width < 3)
            continue;
        for (auto each = turns.lower_bound(part.firstVertex);
             each != turns.end() && each->first < part.firstVertex + part.vertexCount; ++each) {
            Eigen::Map<Vec3f> tangent(&tangents->values[std::size_t{each->first - part.firstVertex} * tangents->width]);
            each->second.tangent = turnKeepingLength(each->second.position, tangent);
        }
    }
}

void turnShapes(Mesh& mesh, const std::map<VertexIndex, VertexTurns>& turns) {
    const auto turn = [&](Displacements& moves, Eigen::Matrix3f VertexTurns::* by) {
        moves = moves.mapped([&](const Displacements::Entry& entry) {
            const auto found = turns.find(entry.vertex);
            return found == turns.end() ? entry.value : Vec3f(found->second.*by * entry.value);
        });
    };
    for (MorphTarget& shape : mesh.morphTargets) {
        turn(shape.positions, &VertexTurns::position);
        turn(shape.normals, &VertexTurns::normal);
        turn(shape.tangents, &VertexTurns::tangent);
    }
}

} // namespace

bool keepPose(Shared<Mesh>& mesh, const PosedWeights& before, const PosedWeights& after) {
    std::map<VertexIndex, VertexTurns> turns;
    bool keptAll = true;
    for (VertexIndex vertex = 0; vertex < mesh->positions.size(); ++vertex) {
        if (std::ranges::equal(before.weights->row(vertex), after.weights->row(vertex)))
            continue;
        const std::optional<Affine> from = blendAt(before, vertex);
        const std::optional<Affine> to = blendAt(after, vertex);
        keptAll = keptAll && from && to;
        if (!from || !to || from->isApprox(*to, floatRounding))
            continue;
        const Affine change = to->inverse() * *from;
        const Eigen::Matrix3f linear = change.linear().cast<float>();
        Mesh& edited = mesh.edit();
        edited.positions[vertex] = (change * edited.positions[vertex].cast<double>()).cast<float>();
        turns.emplace_hint(turns.end(), vertex,
                           VertexTurns{linear, turnKeepingLength(linear, edited.normals[vertex]), linear});
    }
    if (!turns.empty()) {
        turnTangents(mesh.edit(), turns);
        turnShapes(mesh.edit(), turns);
    }
    return keptAll;
}

} // namespace sinew
