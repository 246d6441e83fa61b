#pragma once

#include "core/edit/shape_edit.h"
#include "core/math/quaternion.h"
#include "core/ops/keying/clips.h"
#include "core/ops/scene/transform.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

namespace sinew::test {

/// Of each tube of `twoArms`: 21 rings of 13, the last of which repeats the first along a seam.
inline constexpr std::size_t armVertices = 273;

/// The left arm's vertex on top of this ring. Its twin is `armVertices` further on.
constexpr std::size_t topOfRing(std::size_t ring) {
    return 13 * ring + 6;
}

/// The mesh "arms": a tube from x = 0.5 to 2.5 and its mirror image, around `shoulder_L`, `elbow_L` at x = 1.5 and
/// `wrist_L`, and their twins, whose axes are no mirror images. Its clip "Bend" has no keys, and symmetry is live.
inline Document twoArms() {
    Document document;
    const auto add = [&](const std::string& name, NodeKind kind, NodeId parent, const Transform& rest) {
        const auto id = document.newId<NodeId>();
        document.nodes.edit().push_back({id, parent, name, kind, rest});
        return id;
    };
    const NodeId mesh = add("arms", NodeKind::Group, {}, {});
    const NodeId root = add("root", NodeKind::Joint, {}, {});
    const Mesh one = tube();
    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
    std::vector<SkinJoint> joints;
    Weights weights(2 * armVertices, 4);
    for (const bool isLeft : {true, false}) {
        const float sign = isLeft ? 1 : -1;
        const auto first = static_cast<VertexIndex>(positions.size());
        const auto slot = static_cast<JointSlot>(joints.size());
        for (const Vec3f& position : one.positions) {
            const float share = std::clamp((position.y() - 0.8f) / 0.4f, 0.0f, 1.0f);
            std::vector<Influence> row{{slot, 1 - share}, {static_cast<JointSlot>(slot + 1), share}};
            normalise(row, 4);
            weights.setRow(positions.size(), row);
            positions.emplace_back(sign * (position.y() + 0.5f), -position.x(), position.z());
        }
        for (const auto& [a, b, c] : one.triangles)
            triangles.push_back({first + a, first + (isLeft ? b : c), first + (isLeft ? c : b)});
        const std::string side = isLeft ? "_L" : "_R";
        const Quat axes = isLeft ? Quat::Identity() : fromAxisAngle(Vec3::UnitZ(), pi / 2);
        const Transform bone{.translation = axes.conjugate() * Vec3(sign, 0, 0)};
        const Transform top{Vec3(sign / 2, 0, 0), axes};
        const NodeId shoulder = add("shoulder" + side, NodeKind::Joint, root, top);
        const NodeId elbow = add("elbow" + side, NodeKind::Joint, shoulder, bone);
        add("wrist" + side, NodeKind::Joint, elbow, bone);
        joints.push_back({shoulder, top.matrix().inverse().matrix()});
        joints.push_back({elbow, (top.matrix() * bone.matrix()).inverse().matrix()});
    }
    document.meshes.edit()[mesh] = {meshFromTriangles(positions, triangles),
                                    Skin{.joints = joints, .weights = weights}};
    document.characters.front().symmetry.live = true;
    return after(document, {ops::AddClip{"Bend", 4}});
}

inline Operation keyedTurn(const char* joint, double time, const Vec3& degrees) {
    return ops::SetTransform{.node = joint, .rotation = degrees, .destination = {ops::WriteTo::Keys, "Bend", time}};
}

/// The first mesh in the first clip.
inline std::vector<Vec3f> skinAt(const Document& document, double time) {
    return verticesAt(document, document.meshes->begin()->first, {document.clips.front()->id, time});
}

/// What the first clip shows of a shape, on the first mesh that has it.
inline double amountAt(const Document& document, const std::string& shape, double time) {
    const NodeId mesh = requireShape(document, firstCharacter, shape).meshes.front();
    return Evaluator()
        .evaluate(document, {document.clips.front()->id, time})
        .morphAmounts.at(mesh)
        .at(placeOfShape(document, mesh, shape));
}

/// With a shape on the first mesh that moves these vertices alike.
inline Document withShape(Document document, const std::string& name, std::initializer_list<std::size_t> vertices,
                          const Vec3f& move = Vec3f(0, 0.1f, 0)) {
    Displacements moves;
    for (const std::size_t vertex : vertices)
        moves.append(static_cast<VertexIndex>(vertex), move);
    setShapePositions(document, document.meshes->begin()->first, name, moves);
    return document;
}

} // namespace sinew::test
