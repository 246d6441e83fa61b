#include "app/features/physics/physics_handles.h"

#include "app/features/physics/physics_overlay.h"
#include "core/document/physics.h"
#include "core/math/quaternion.h"
#include "core/ops/physics/balls.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/springs.h"
#include "core/ops/scene/transform.h"
#include "core/physics/spring_solver.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// Arrows are as long as the way that would be travelled in this many seconds.
constexpr double throwArrow = 0.2;
constexpr double windArrow = 0.1;

double asSize(double metres) {
    return std::clamp(metres, allowed::size.least, allowed::size.most);
}

/// No turn where a drag has come back to the centre.
Quat swingOrNone(const Vec3& from, const Vec3& to) {
    return from.norm() > 1e-9 && to.norm() > 1e-9 ? swing(from, to) : Quat::Identity();
}

} // namespace

std::vector<NodeRef> selectedSprings(const Session& session) {
    std::vector<NodeRef> joints;
    const std::map<NodeId, Spring>& springs = session.document().physics->springs;
    if (!springs.empty())
        for (const NodeId node : session.scene().hierarchy().withDescendants(session.selection()))
            if (springs.contains(node))
                joints.emplace_back(node);
    return joints;
}

std::vector<PhysicsHandle> PhysicsHandles::of(const Session& session, const Camera& camera) {
    const Node* active = session.activeNode();
    if (active == nullptr || !invertible(session.scene().frame().world(active->id)))
        return {};
    PhysicsHandles all;
    all.session_ = &session;
    all.camera_ = &camera;
    all.node_ = active->id;
    all.world_ = session.scene().frame().world(active->id);
    const Physics& physics = *session.document().physics;
    if (physics.springs.contains(active->id))
        all.addSpring();
    if (const auto found = physics.colliders.find(active->id); found != physics.colliders.end()) {
        if (found->second.shape == ColliderShape::Plane && session.document().findMesh(active->id) != nullptr)
            all.addBoard();
        else
            all.addCollider();
    }
    if (physics.balls.contains(active->id))
        all.addBall();
    return std::move(all.handles_);
}

void PhysicsHandles::addRadius(const QString& label, const Vec3& centre, double radius,
                               const std::function<Operation(double)>& edit) {
    // A small one's handle stands off, so that it is not lost under the others.
    const double standOff = std::max(16 * camera_->metresPerPixel(centre) - radius, 0.0);
    handles_.push_back({label, centre + (radius + standOff) * camera_->axes() * Vec3(1, -1, 0).normalized(), centre,
                        [=](const Vec3& to) { return edit(asSize((to - centre).norm() - standOff)); }});
}

void PhysicsHandles::addSpring() {
    const Frame& frame = session_->scene().frame();
    const int index = frame.hierarchy->indexOf(node_);
    const std::vector<SpringBone> bones = springBonesOf(session_->document().physics->springs, *frame.hierarchy);
    const auto bone = std::ranges::find(bones, index, &SpringBone::node);
    if (bone == bones.end())
        return;
    const ops::SetSpring base{selectedSprings(*session_), false};
    const auto setting = [base](auto member, const auto& value) {
        ops::SetSpring operation = base;
        operation.*member = value;
        return operation;
    };
    const Vec3 head = world_.translation();
    addRadius(tr("Thickness"), world_ * bone->tip, bone->spring.thickness,
              [=](double radius) { return setting(&ops::SetSpring::thickness, radius); });

    const double pixel = camera_->metresPerPixel(head);
    const Vec3 calm = head + 50 * pixel * camera_->axes().col(1);
    handles_.push_back({tr("Wind"), calm + windArrow * bone->spring.wind, calm,
                        [=](const Vec3& to) { return setting(&ops::SetSpring::wind, Vec3((to - calm) / windArrow)); }});

    const Affine animated = parentWorld(*frame.hierarchy, frame.worlds, index) *
                            frame.authoredPose()[index].local(frame.hierarchy->node(index).rest).matrix();
    const Vec3 straight = (animated.linear() * bone->tip).normalized();
    const Vec3 aside = camera_->towardsViewer(head).cross(straight).normalized();
    for (const double side : {-1.0, 1.0}) {
        const Vec3 edge = std::cos(bone->spring.limit) * straight + side * std::sin(bone->spring.limit) * aside;
        handles_.push_back({tr("Angle limit"), head + 70 * pixel * edge, head, [=](const Vec3& to) {
                                const double angle =
                                    std::atan2(straight.cross(to - head).norm(), straight.dot(to - head));
                                return setting(&ops::SetSpring::limit, std::min(angle / radiansPerDegree, 180.0));
                            }});
    }
}

void PhysicsHandles::addCollider() {
    const Collider collider = session_->document().physics->colliders.at(node_);
    const PlacedCollider placed = PlacedCollider::of(collider, world_);
    const Hierarchy& hierarchy = session_->scene().hierarchy();
    const Affine toNode = world_.inverse();
    const auto changed = [collider, node = node_,
                          rest = restWorlds(hierarchy)[hierarchy.indexOf(node_)]](const auto& change) -> Operation {
        Collider next = collider;
        change(next);
        ops::SetCollider operation = ops::SetCollider::describing(node, next, rest);
        operation.radius = asSize(operation.radius.value_or(0));
        operation.width = asSize(operation.width.value_or(0));
        return operation;
    };
    const Vec3 up = collider.rotation * Vec3::UnitY();

    handles_.push_back({tr("Centre"), placed.centre, placed.centre,
                        [=](const Vec3& to) { return changed([&](Collider& next) { next.centre = toNode * to; }); }});
    if (collider.shape == ColliderShape::Plane) {
        handles_.push_back({tr("Tilt"),
                            placed.centre + 60 * camera_->metresPerPixel(placed.centre) * placed.axes.col(1),
                            placed.centre, [=](const Vec3& to) {
                                return changed([&](Collider& next) {
                                    next.rotation = swingOrNone(up, toNode * to - next.centre) * next.rotation;
                                });
                            }});
        const Vec3 corner = placed.axes * placed.half;
        handles_.push_back({tr("Size"), placed.centre + corner, placed.centre + corner, [=](const Vec3& to) {
                                return changed([&](Collider& next) {
                                    const Vec3 half = next.rotation.conjugate() * (toNode * to - next.centre);
                                    next.width = 2 * std::abs(half.x());
                                    next.length = 2 * std::abs(half.z());
                                });
                            }});
        return;
    }
    addRadius(tr("Radius"), placed.centre, placed.radius, [=, scale = meanScale(world_)](double radius) {
        return changed([&](Collider& next) { next.radius = radius / scale; });
    });
    if (collider.shape != ColliderShape::Capsule)
        return;
    for (const double side : {-1.0, 1.0}) {
        const Vec3 half = side * collider.length / 2 * up;
        handles_.push_back({tr("End"), world_ * (collider.centre + half), placed.centre, [=](const Vec3& to) {
                                return changed([&](Collider& next) {
                                    const Vec3 other = next.centre - half;
                                    const Vec3 along = toNode * to - other;
                                    next.centre = other + along / 2;
                                    next.length = along.norm();
                                    next.rotation = swingOrNone(side * up, along) * next.rotation;
                                });
                            }});
    }
}

/// A ramp is scenery, so its handles move the mesh too, and at rest rather than with keys.
void PhysicsHandles::addBoard() {
    const PlacedCollider board = PlacedCollider::of(session_->document().physics->colliders.at(node_), world_);
    const NodeId node = node_;
    handles_.push_back({tr("Move"), board.centre, board.centre,
                        [=](const Vec3& to) { return ops::TransformNodes{{node}, to - board.centre}; }});
    for (const double side : {-1.0, 1.0}) {
        const Vec3 half = side * board.half.z() * board.axes.col(2);
        const Vec3 other = board.centre - half;
        handles_.push_back({tr("End"), board.centre + half, board.centre, [=](const Vec3& to) {
                                // About the upright and then the level axis, so that it never banks.
                                const Vec3 along = to - other;
                                const Quat heading = swingOrNone({half.x(), 0, half.z()}, {along.x(), 0, along.z()});
                                const Quat turn = swingOrNone(heading * half, along) * heading;
                                const Eigen::AngleAxisd angleAxis(turn);
                                const double stretch = asSize(along.norm()) / asSize(2 * half.norm());
                                return ops::TransformNodes{.nodes = {node},
                                                           .move = other + along / 2 - board.centre,
                                                           .axis = angleAxis.axis(),
                                                           .angle = angleAxis.angle() / radiansPerDegree,
                                                           .scale = {1, 1, stretch}};
                            }});
    }
    const Vec3 edge = board.centre + board.half.x() * board.axes.col(0);
    handles_.push_back({tr("Width"), edge, board.centre, [=](const Vec3& to) {
                            const double half = std::abs((to - board.centre).dot(board.axes.col(0)));
                            return ops::TransformNodes{.nodes = {node},
                                                       .scale = {asSize(half) / asSize(board.half.x()), 1, 1}};
                        }});
}

void PhysicsHandles::addBall() {
    const NodeId node = node_;
    const Physics& physics = *session_->document().physics;
    const Ball& ball = physics.balls.at(node);
    addRadius(tr("Radius"), world_ * ball.centre, ball.radius,
              [=](double radius) { return ops::SetBall{.node = node, .radius = radius}; });
    const std::map<NodeId, Flight>& flights = shownFlights(*session_);
    const auto flight = flights.find(node);
    if (flight == flights.end() || flight->second.arcs().empty())
        return;
    const Arc& first = flight->second.arcs().front();
    const ClipId clip = session_->clip()->id;
    const Vec3 tip = first.position + throwArrow * first.velocity;
    handles_.push_back(
        {tr("Velocity"), tip, first.position, [=, own = physics.in(clip).launches.at(node).velocity](const Vec3& to) {
             return ops::ThrowBall{.node = node, .clip = clip, .velocity = Vec3(own + (to - tip) / throwArrow)};
         }});
}

} // namespace sinew
