#include "core/controls/shape_fitting.h"

#include "core/math/rounding.h"
#include "core/rig/orientation.h"

namespace sinew {
namespace {

/// The share of the vertices at each side that a shape may cut through, so that a buckle or a spike does not size it.
constexpr double strayShare = 0.03;
/// An ellipse this much larger than a box of flesh clears nearly all of it.
constexpr double ringClearance = 1.3;
constexpr double boxClearance = 1.12;
/// No shape is thinner than this share of its width, so that it shows from any side.
constexpr double flattestShape = 0.55;
/// Fewer vertices say nothing of a bone's thickness.
constexpr std::size_t fewestVertices = 6;

PlacedForm formIn(ControlForm form, const Vec3& centre, const Mat3& axes, const Vec3& halfSizes) {
    return {form, Eigen::Translation3d(centre) * Affine(axes * halfSizes.asDiagonal())};
}

Vec3 rounded(const Vec3& halfSizes) {
    return halfSizes.cwiseMax(flattestShape * std::max(halfSizes.x(), halfSizes.z()));
}

Box boxOfMost(std::vector<Vec3> points) {
    Box box(Vec3::Zero());
    const auto strays = static_cast<std::ptrdiff_t>(strayShare * static_cast<double>(points.size()));
    for (int axis = 0; axis < 3; ++axis) {
        const auto ranked = [&](std::ptrdiff_t rank) {
            std::ranges::nth_element(points, points.begin() + rank, {},
                                     [axis](const Vec3& point) { return point[axis]; });
            return points[rank][axis];
        };
        box.min()[axis] = ranked(strays);
        box.max()[axis] = ranked(std::ssize(points) - 1 - strays);
    }
    return box;
}

} // namespace

ControlShape PlacedForm::on(const Affine& node) const {
    Transform placement = invertible(node) ? decompose(node.inverse() * world).transform : Transform();
    placement.scale = placement.scale.cwiseAbs();
    return {form, placement};
}

PlacedForm formAt(ControlForm form, const Vec3& centre, double radius) {
    return formIn(form, centre, Mat3::Identity(), Vec3::Constant(radius));
}

ShapeFitter::ShapeFitter(const Document& document, const RestingBody& body) : body_(&body), skin_(body.tree().size()) {
    const Hierarchy& tree = body.tree();
    const PartLabels& labels = body.parts().labels();
    std::vector<int> heirs(tree.size());
    for (int index = 0; index < tree.size(); ++index) {
        const bool passesOn = labels[index] ? !body.isPosed(index) && !hasRole(labels[index], JointRole::Marker)
                                            : document.findMesh(body.id(index)) != nullptr;
        heirs[index] = passesOn && tree.parent(index) != Hierarchy::noParent ? heirs[tree.parent(index)] : index;
    }
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        if (document.node(node).character != body.parts().character())
            continue;
        deform(node, instance, body.rest(), vertices);
        for (std::size_t vertex = 0; vertex < vertices.positions.size(); ++vertex) {
            const NodeId owner =
                instance.skin ? (*instance.skin->joints)[instance.skin->weights->row(vertex).front().slot].node : node;
            skin_[heirs[tree.indexOf(owner)]].emplace_back(vertices.positions[vertex].cast<double>());
        }
    }
}

std::pair<Mat3, Box> ShapeFitter::sleeveOf(int joint, bool withDescendants) const {
    const RestingBody& body = *body_;
    const Vec3 bone = body.boneEnd(joint) - body.place(joint);
    const Mat3 axes = boneAxes(bone.norm() > chainRounding * body.size() ? bone : Vec3::UnitY(), body.forwards());
    std::vector<Vec3> points;
    for (int index = joint; index < (withDescendants ? body.tree().subtreeEnd(joint) : joint + 1); ++index)
        if (const auto& label = body.parts().labels()[index];
            index == joint || (label && body.isPosed(index) && label->part.kind != PartKind::Prop))
            for (const Vec3& point : skin_[index])
                points.emplace_back(axes.transpose() * (point - body.place(joint)));
    const double bare = std::max(0.2 * bone.norm(), 0.015 * body.size());
    Box box = points.size() < fewestVertices ? Box(Vec3(-bare, 0, -bare), Vec3(bare, std::max(bone.norm(), bare), bare))
                                             : boxOfMost(std::move(points));
    return {axes, box.extend(Vec3::Constant(0.1 * bare)).extend(Vec3::Constant(-0.1 * bare))};
}

double ShapeFitter::girth(int joint) const {
    const Vec3 sizes = sleeveOf(joint).second.sizes();
    return std::max(sizes.x(), sizes.z()) / 2;
}

PlacedForm ShapeFitter::boxAround(int joint) const {
    const auto& label = body_->parts().labels()[joint];
    const auto [axes, box] = sleeveOf(joint, label && isLimb(label->part.kind));
    return formIn(ControlForm::Cube, body_->place(joint) + axes * box.center(), axes,
                  rounded(boxClearance * box.sizes() / 2));
}

/// A ring would lie inside the trunk, so this stands off the skin over the arm's root, or beside a beast's leg.
PlacedForm ShapeFitter::shoulder(int girdle) const {
    const RestingBody& body = *body_;
    const auto [axes, box] = sleeveOf(girdle);
    const Vec3 left = Vec3::UnitY().cross(body.forwards());
    const Vec3 middle = (body.place(girdle) + 2 * body.boneEnd(girdle)) / 3;
    const auto& label = body.parts().labels()[girdle];
    Vec3 away = Vec3::UnitY();
    if (label && std::abs(axes(1, 1)) > 0.6)
        away = label->part.side == Side::Right ? Vec3(-left) : left;
    double clear = 0;
    for (const Vec3& point : skin_[girdle])
        clear = std::max(clear, (point - middle).dot(away));
    const double radius = 0.018 * body.size();
    return formAt(ControlForm::Diamond, middle + (std::max(clear, radius) + 1.5 * radius) * away, radius);
}

PlacedForm ShapeFitter::forNode(int node, std::optional<ControlForm> form) const {
    const auto& label = body_->parts().labels()[node];
    if (!form && hasRole(label, JointRole::Girdle))
        return shoulder(node);
    if (!form && hasRole(label, JointRole::Root)) {
        const PlacedForm outer = master();
        return {ControlForm::Compass, outer.world * Eigen::Scaling(0.35)};
    }
    if (form == ControlForm::Cube || form == ControlForm::Ball) {
        const PlacedForm box = boxAround(node);
        return {*form, box.world * Eigen::Scaling(form == ControlForm::Ball ? ringClearance : 1.0)};
    }
    const auto [axes, box] = sleeveOf(node);
    // A head wears its ring as a crown, clear of the face.
    const double along = hasRole(label, JointRole::Head) ? std::lerp(box.min().y(), box.max().y(), 0.8)
                                                         : 0.4 * (body_->boneEnd(node) - body_->place(node)).norm();
    Vec3 halfSizes = rounded(ringClearance * box.sizes() / 2);
    halfSizes.y() = std::max(halfSizes.x(), halfSizes.z());
    // A ring round a whole membrane would hide its neighbours.
    if (label && (label->part.kind == PartKind::Wing || label->part.kind == PartKind::Fin)) {
        const bool isOnSpar = std::ranges::count(body_->mainRun(label->part), node) > 0;
        const double radius = std::min(halfSizes.y(), (isOnSpar ? 0.025 : 0.01) * body_->size());
        return formIn(form.value_or(ControlForm::Ring), body_->place(node) + along * axes.col(1), axes,
                      Vec3::Constant(radius));
    }
    return formIn(form.value_or(ControlForm::Ring),
                  body_->place(node) + axes * Vec3(box.center().x(), along, box.center().z()), axes, halfSizes);
}

PlacedForm ShapeFitter::forBody(int hips) const {
    const double radius =
        std::max(2 * girth(hips), (body_->parts().ofKind(PartKind::Leg).size() == 2 ? 0.14 : 0.08) * body_->size());
    return formIn(ControlForm::Square, body_->place(hips), boneAxes(Vec3::UnitY(), body_->forwards()),
                  Vec3::Constant(radius));
}

PlacedForm ShapeFitter::master() const {
    const RestingBody& body = *body_;
    const Mat3 axes = boneAxes(Vec3::UnitY(), body.forwards());
    Box all;
    Box trunk;
    for (int index = 0; index < body.tree().size(); ++index) {
        const auto& label = body.parts().labels()[index];
        if (!label || !body.isPosed(index) || label->role == JointRole::Root)
            continue;
        Box own(axes.transpose() * body.place(index));
        for (const Vec3& point : skin_[index])
            own.extend(axes.transpose() * point);
        all.extend(own);
        if (label->part.kind == PartKind::Spine || label->part.kind == PartKind::Leg)
            trunk.extend(own);
    }
    if (all.isEmpty())
        return formAt(ControlForm::Compass, Vec3::Zero(), body.size());
    const Box& stands = trunk.isEmpty() ? all : trunk;
    const double radius = std::max(0.62 * std::hypot(stands.sizes().x(), stands.sizes().z()), 0.24 * body.size());
    return formIn(ControlForm::Compass, axes * Vec3(stands.center().x(), all.min().y(), stands.center().z()), axes,
                  Vec3::Constant(radius));
}

} // namespace sinew
