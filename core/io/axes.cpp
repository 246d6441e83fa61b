#include "core/io/axes.h"

#include "core/edit/rest_edit.h"
#include "core/io/json.h"
#include "core/mesh/transformed.h"

namespace sinew {
namespace {

Vec3 vectorOf(Direction direction) {
    const int index = static_cast<int>(direction);
    return Vec3::Unit(index / 2) * (index % 2 == 0 ? 1 : -1);
}

/// With C the change, each vertex v becomes C v and each matrix M becomes C M C^-1.
class SpaceChange {
public:
    SpaceChange(const Mat3& axes, double scale)
        : axes_(axes), points_(axes * scale), turns_(axes * axes.determinant()), sizes_(axes.cwiseAbs()),
          mirrors_(axes.determinant() < 0) {}

    void apply(Node& node) const {
        node.rest = {points_ * node.rest.translation, Quat(turned(node.rest.rotation.coeffs())),
                     sizes_ * node.rest.scale};
        node.rotationOrder = reordered(node.rotationOrder);
        if (node.tip)
            node.tip = points_ * *node.tip;
        if (node.camera)
            node.camera->resize(points_.col(0).norm());
        if (node.limits) {
            const Vec3 one = turns_ * node.limits->least;
            const Vec3 other = turns_ * node.limits->most;
            node.limits = {one.cwiseMin(other), one.cwiseMax(other)};
        }
    }

    void apply(NodePose& pose) const {
        pose = {points_ * pose.offset, Quat(turned(pose.turn.coeffs())), sizes_ * pose.scale};
    }

    void apply(std::vector<SkinJoint>& joints) const {
        const Affine change(points_);
        for (SkinJoint& joint : joints)
            joint.inverseBind = change.matrix() * joint.inverseBind * change.inverse().matrix();
    }

    void apply(NodeTrack& track) const {
        track.offset = mapped(points_, track.offset);
        track.scale = mapped(sizes_, track.scale);
        if (auto* euler = std::get_if<EulerTrack>(&track.turn)) {
            *euler = {reordered(euler->order), mapped(turns_, euler->angles)};
            return;
        }
        for (QuaternionKey& key : std::get<QuaternionTrack>(track.turn).keys)
            key = {key.time, Quat(turned(key.value.coeffs())), turned(key.inSlope), turned(key.outSlope)};
    }

    void apply(Mesh& mesh) const {
        multiply(points_, mesh.positions);
        multiply(axes_, mesh.normals);
        for (MorphTarget& target : mesh.morphTargets) {
            target.positions = target.positions.multiplied(points_);
            target.normals = target.normals.multiplied(axes_);
            target.tangents = target.tangents.multiplied(axes_);
        }
        for (MeshPart& part : mesh.parts)
            for (Attribute& attribute : part.attributes)
                if (attribute.name == "TANGENT" && attribute.width == 4)
                    changeTangents(attribute.values);
        transformFaces(mesh, Affine(points_));
    }

private:
    static void multiply(const Mat3& matrix, std::span<Vec3f> vectors) {
        for (Vec3f& vector : vectors)
            vector = (matrix * vector.cast<double>()).cast<float>();
    }

    void changeTangents(std::span<float> values) const {
        for (std::size_t i = 0; i < values.size(); i += 4) {
            Eigen::Map<Vec3f> direction(&values[i]);
            direction = axes_.cast<float>() * direction;
            values[i + 3] *= mirrors_ ? -1 : 1;
        }
    }

    int newAxis(int old) const {
        int axis = 0;
        sizes_.col(old).maxCoeff(&axis);
        return axis;
    }

    VectorTrack mapped(const Mat3& matrix, const VectorTrack& track) const {
        VectorTrack result;
        for (int old = 0; old < 3; ++old)
            result[newAxis(old)] = track[old].scaled(matrix(newAxis(old), old));
        return result;
    }

    Vec4 turned(const Vec4& quaternion) const {
        Vec4 result = quaternion;
        result.head<3>() = turns_ * quaternion.head<3>();
        return result;
    }

    EulerOrder reordered(EulerOrder order) const {
        std::string name;
        for (const int axis : eulerAxes(order))
            name += static_cast<char>('X' + newAxis(axis));
        return static_cast<EulerOrder>(std::ranges::find(eulerOrderNames, name) - eulerOrderNames.begin());
    }

    Mat3 axes_;
    Mat3 points_;
    Mat3 turns_; ///< A mirror reverses the sense of every turn.
    Mat3 sizes_;
    bool mirrors_;
};

/// Changes each shared value once, so that its users go on sharing it.
template <class Value>
class SharedChange {
public:
    explicit SharedChange(const SpaceChange& change) : change_(change) {}

    void operator()(Shared<Value>& value) {
        // The old value is held on to, or its address could come round again.
        const auto [entry, isNew] = changed_.try_emplace(value.get(), value, value);
        if (isNew)
            change_.apply(entry->second.second.edit());
        value = entry->second.second;
    }

private:
    SpaceChange change_;
    std::map<const Value*, std::pair<Shared<Value>, Shared<Value>>> changed_;
};

/// Cameras and lights point along their node's -Z, which is another axis after the change. A light moves to a child
/// that is turned to make up for it.
void reaimDevices(Document& document, const Mat3& axes) {
    const Mat3 turn = axes * Vec3(axes.determinant(), 1, 1).asDiagonal();
    if (turn.isIdentity())
        return;
    std::vector<Node> holders;
    for (Node& node : document.nodes.edit()) {
        const Json members = carriedMembers(node.carried);
        if (const Json devices = membersOf(members, {"light"}); !devices.empty()) {
            holders.push_back({.id = document.newId<NodeId>(),
                               .parent = node.id,
                               .name = node.name + "_aim",
                               .rest = {.rotation = Quat(turn)},
                               .carried = carry(devices)});
            node.carried = carry(membersOf(members, {"extras"}));
        }
    }
    std::ranges::move(holders, std::back_inserter(document.nodes.edit()));
    turnCameras(document, Quat(turn));
}

} // namespace

Mat3 axisChange(const ImportOptions& options) {
    const Vec3 up = vectorOf(options.up.value_or(Direction::PlusY));
    const Vec3 usualFacing = up.z() == 0 ? Vec3::UnitZ() : Vec3(0, -up.z(), 0);
    const Vec3 facing = options.facing ? vectorOf(*options.facing) : usualFacing;
    if (up.dot(facing) != 0)
        throw Error(Message::tr("The model cannot face along its up axis. Choose another facing."));
    Mat3 axes;
    axes.row(0) = up.cross(facing) * (options.handedness == Handedness::Right ? 1 : -1);
    axes.row(1) = up;
    axes.row(2) = facing;
    return axes;
}

void changeSpace(Document& document, const Mat3& axes, double scale) {
    if (axes == Mat3::Identity() && scale == 1)
        return;
    const SpaceChange change(axes, scale);
    for (Node& node : document.nodes.edit())
        change.apply(node);
    for (auto& [node, pose] : document.heldPose.edit())
        change.apply(pose);

    SharedChange<Mesh> changeMesh(change);
    SharedChange<std::vector<SkinJoint>> changeJoints(change);
    for (auto& [node, instance] : document.meshes.edit()) {
        changeMesh(instance.mesh);
        if (instance.skin)
            changeJoints(instance.skin->joints);
    }
    SharedChange<NodeTrack> changeTrack(change);
    forEachKeySet(document.clips, [&](Shared<Clip>& clip) {
        for (auto& [node, track] : clip.edit().tracks)
            changeTrack(track);
    });
    reaimDevices(document, axes);
}

void turnCameras(Document& document, const Quat& turn) {
    if (std::ranges::none_of(*document.nodes, [](const Node& node) { return node.camera.has_value(); }))
        return;
    RestEdit edit(document);
    const Hierarchy& tree = *edit.before().hierarchy;
    std::vector<NodeId> turned;
    for (const Node& node : tree.nodes()) {
        if (node.camera && invertible(edit.world(node.id))) {
            edit.place(node.id, edit.world(node.id) * turn);
            turned.push_back(node.id);
        }
    }
    Report unheard;
    document = edit.finish(unheard);
    for (const NodeId node : turned)
        if (const MeshInstance* instance = document.findMesh(node); instance != nullptr && !instance->skin)
            document.meshes.edit().at(node).mesh = transformed(*instance->mesh, Affine(turn.conjugate()));
}

} // namespace sinew
