#include "core/edit/face.h"

#include "core/edit/symmetry.h"
#include "core/math/rounding.h"
#include "core/rig/body_parts.h"
#include "core/rig/joint_names.h"
#include "core/shapes/face_names.h"

#include <algorithm>

namespace sinew {
namespace {

/// Radians to either side of straight ahead. Beyond it lie the corners of the eye, where both lids meet anyway.
constexpr double middleOfLid = 25 * radiansPerDegree;

/// The vertices that mostly follow the joint.
std::vector<Vec3> skinUnder(const Document& document, const Face& face, NodeId joint) {
    std::vector<Vec3> points;
    for (const auto& [mesh, run] : face.skin.runs)
        for (std::size_t vertex = run.first;
             const float share : sharesUnder(document, *face.rest.hierarchy, mesh, joint))
            if (const Vec3f& position = face.skin.positions[vertex++]; share >= 0.5f)
                points.emplace_back(position.cast<double>());
    return points;
}

bool isNamedAsLid(const Node& node) {
    return node.kind == NodeKind::Joint &&
           JointName(node.name).hasWord({"lid", "eyelid", "lids", "eyelids", "upperlid", "lowerlid"});
}

/// None for a joint that moves no skin in front of the eye.
std::optional<Lid> measuredLid(const Document& document, const Face& face, NodeId joint, double middle) {
    const Vec3 place = face.rest.world(joint).translation();
    Lid lid{.joint = joint, .side = place.dot(face.left) < middle ? Side::Right : Side::Left};
    const Vec3 eye = face.eyes.contains(lid.side) ? face.rest.world(face.eyes.at(lid.side)).translation() : place;
    const auto pitchOf = [&](const Vec3& point) {
        return std::atan2(eye.y() - point.y(), face.forward.dot(point - eye));
    };

    std::vector<Vec3> points = skinUnder(document, face, joint);
    std::erase_if(points, [&](const Vec3& point) { return face.forward.dot(point - eye) <= 0; });
    const auto isAside = [&](const Vec3& point) {
        return std::abs(face.left.dot((point - eye).normalized())) > std::sin(middleOfLid);
    };
    if (!std::ranges::all_of(points, isAside))
        std::erase_if(points, isAside);
    if (points.empty())
        return std::nullopt;
    const auto [highest, lowest] = std::ranges::minmax(points, {}, pitchOf);
    lid.isUpper = pitchOf(highest) + pitchOf(lowest) < 0;
    const Vec3 edge = lid.isUpper ? lowest : highest;
    lid.radius = (edge - eye).norm();
    lid.pitch = pitchOf(edge);
    lid.slides = (place - eye).norm() > lid.radius / 2;
    return lid;
}

} // namespace

std::vector<float> sharesUnder(const Document& document, const Hierarchy& tree, NodeId mesh, NodeId joint) {
    const MeshInstance& instance = document.meshes->at(mesh);
    const auto follows = [&, top = tree.indexOf(joint)](NodeId node) {
        return tree.inSubtree(tree.indexOf(node), top);
    };
    std::vector<float> shares(instance.mesh->positions.size(), !instance.skin && follows(mesh) ? 1 : 0);
    if (!instance.skin)
        return shares;
    std::vector<float> ofSlots;
    for (const SkinJoint& each : *instance.skin->joints)
        ofSlots.push_back(follows(each.node) ? 1 : 0);
    for (std::size_t vertex = 0; vertex < shares.size(); ++vertex)
        for (const auto& [slot, weight] : instance.skin->weights->row(vertex))
            shares[vertex] += weight * ofSlots[slot];
    return shares;
}

Face::Face(const Document& document, CharacterId character)
    : rest(Evaluator().evaluate(document)), shapes(shapeNames(document, character)),
      skin(PlacedMeshes::posed(document, meshesOf(document, character), rest)) {
    const Symmetry plane = symmetryPlaneOf(document, character);
    left = plane.axis == Axis::Z ? Vec3::UnitZ() : Vec3::UnitX();
    forward = left.cross(Vec3::UnitY());

    const Hierarchy& tree = *rest.hierarchy;
    const BodyParts parts(tree, character);
    if (const auto found = parts.joint({PartKind::Head}, JointRole::Head))
        head = tree.node(*found).id;
    for (const auto& [part, joints] : parts.all()) {
        const Node& first = tree.node(joints.front());
        if (part.kind == PartKind::Jaw && !jaw)
            jaw = first.id;
        else if (part.kind == PartKind::Eye && part.side && !isNamedAsLid(first))
            eyes.emplace(*part.side, first.id);
    }
    for (int index = 0; index < tree.size(); ++index) {
        const Node& node = tree.node(index);
        if (node.character != character || !isNamedAsLid(node) ||
            (node.parent && isNamedAsLid(document.node(node.parent))))
            continue;
        if (const auto lid = measuredLid(document, *this, node.id, plane.offset))
            lids.push_back(*lid);
    }

    for (const Vec3& point : head ? skinUnder(document, *this, head) : std::vector<Vec3>())
        bounds.extend(point);
    if (bounds.isEmpty())
        bounds = worldBounds(document, rest, character);
}

std::optional<std::string> Face::shape(std::string_view meaning) const {
    const auto found = matchShape(shapes, meaning);
    return found ? std::optional(shapes[*found]) : std::nullopt;
}

Vec3 Face::middleOf(const Document& document, const std::string& name) const {
    Vec3 sum = Vec3::Zero();
    double total = 0;
    for (const auto& [mesh, run] : skin.runs) {
        const Displacements moves = shapePositions(document, mesh, name);
        for (const auto& [vertex, move] : moves.entries()) {
            sum += move.norm() * skin.positions[run.first + vertex].cast<double>();
            total += move.norm();
        }
    }
    return total > zeroLength ? Vec3(sum / total) : Vec3(bounds.center());
}

} // namespace sinew
