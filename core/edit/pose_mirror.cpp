#include "core/edit/pose_mirror.h"

#include "core/edit/symmetry.h"

namespace sinew {
namespace {

/// In the entries of a rotation matrix. Twins that were mirrored in another program differ by about this much.
constexpr double twinAxesSlack = 2e-3;

Symmetry planeBetweenTwins(const Document& document, const Character& character, const Frame& rest) {
    const std::map<NodeId, NodeId> twins = twinsOf(document, character.id);
    Vec3 spread = Vec3::Zero();
    Vec3 middle = Vec3::Zero();
    for (const auto& [node, twin] : twins) {
        spread += (rest.world(node).translation() - rest.world(twin).translation()).cwiseAbs();
        middle += rest.world(node).translation() / static_cast<double>(twins.size());
    }
    Eigen::Index axis = 0;
    if (spread.maxCoeff(&axis) == 0)
        return character.symmetry;
    return {.axis = static_cast<Axis>(axis), .offset = middle[axis]};
}

Mat3 tidied(const Mat3& matrix) {
    const Mat3 flips = matrix.diagonal().cwiseSign().asDiagonal();
    return (matrix - flips).cwiseAbs().maxCoeff() < twinAxesSlack ? flips : matrix;
}

/// The axes that the node's turn is given in, which are left-handed under a mirrored parent.
Mat3 turnAxes(const Frame& rest, int index) {
    const Transform parent = decompose(rest.spaceOf(index)).transform;
    return parent.rotation * Mat3(parent.scale.cwiseSign().asDiagonal()) * rest.hierarchy->node(index).rest.rotation;
}

Rebase mirroring(const Frame& rest, int from, int to, const Mat3& ofSpace, const Mat3& ofNode) {
    if (!invertible(rest.worlds[from]) || !invertible(rest.worlds[to]))
        return {};
    const auto change = [&](const Mat3& mirror) {
        const Mat3 axes = tidied(turnAxes(rest, to).transpose() * mirror * turnAxes(rest, from));
        return Quat(Mat3(axes * (axes.determinant() < 0 ? -1 : 1))).normalized();
    };
    return {Affine(tidied(rest.spaceOf(to).linear().inverse() * ofSpace * rest.spaceOf(from).linear())),
            change(ofSpace), change(ofNode).conjugate(),
            rest.hierarchy->node(to).rest.scale.cwiseQuotient(rest.hierarchy->node(from).rest.scale)};
}

NodeTrack mirroredTrack(NodeTrack track, Rebase rebase) {
    const Mat3 axes = rebase.beforeTurn.toRotationMatrix();
    if (auto* euler = std::get_if<EulerTrack>(&track.turn);
        euler != nullptr && axes.isDiagonal() && axes.isApprox(rebase.afterTurn.toRotationMatrix())) {
        for (int axis = 0; axis < 3; ++axis)
            euler->angles[axis] = euler->angles[axis].scaled(std::round(axes(axis, axis)));
        rebase.beforeTurn = rebase.afterTurn = Quat::Identity();
    }
    return rebase(std::move(track));
}

} // namespace

PoseMirror::PoseMirror(const Document& document, CharacterId only)
    : rest_(Evaluator().evaluate(document)), only_(only), twins_(twinsOf(document, only)) {
    for (const Character& character : document.characters)
        planes_[character.id] = planeBetweenTwins(document, character, rest_);
    for (int index = 0; index < rest_.hierarchy->size(); ++index) {
        const NodeId node = rest_.hierarchy->node(index).id;
        const Mat3 across = reflection(planeOf(node)).linear();
        rebases_[node] =
            covers(node) ? mirroring(rest_, index, rest_.hierarchy->indexOf(twinOf(node)), across, across) : Rebase();
    }
}

NodeId PoseMirror::twinOf(NodeId node) const {
    const auto found = twins_.find(node);
    return found == twins_.end() ? node : found->second;
}

NodeTrack PoseMirror::operator()(NodeId from, const NodeTrack& track) const {
    return covers(from) ? mirroredTrack(track, rebases_.at(from)) : track;
}

NodeTrack PoseMirror::operator()(NodeId from, const NodeTrack& track, const Affine& ofSpace,
                                 const Affine& ofNode) const {
    const int to = rest_.hierarchy->indexOf(twinOf(from));
    Rebase rebase = mirroring(rest_, rest_.hierarchy->indexOf(from), to, ofSpace.linear(), ofNode.linear());
    if (invertible(rest_.spaceOf(to)))
        rebase.offset.translation() = rest_.spaceOf(to).inverse() * (ofSpace * rest_.world(from).translation()) -
                                      rest_.hierarchy->node(to).rest.translation;
    return mirroredTrack(track, rebase);
}

} // namespace sinew
