#include "app/viewport/projected_controls.h"

#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"
#include "core/document/control_rules.h"
#include "core/rig/sides.h"
#include "core/rig/world_turns.h"

#include <QPainter>
#include <ranges>

namespace sinew {
namespace {

using Loops = std::vector<std::vector<Vec3>>;

Loops placed(Loops loops, const Affine& world, double size) {
    for (std::vector<Vec3>& loop : loops)
        for (Vec3& point : loop)
            point = world.translation() + rotationOf(world) * (size * point);
    return loops;
}

Loops cube(const Affine& world, double size) {
    Loops loops;
    for (const double side : {-1, 1}) {
        loops.push_back({{side, -1, -1}, {side, 1, -1}, {side, 1, 1}, {side, -1, 1}});
        loops.push_back({{-1, side, -1}, {1, side, -1}, {1, side, 1}, {-1, side, 1}});
    }
    return placed(loops, world, size);
}

Loops diamond(const Affine& world, double size) {
    return placed({{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}},
                   {{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}},
                   {{0, 1, 0}, {0, 0, 1}, {0, -1, 0}, {0, 0, -1}}},
                  world, size);
}

/// A shoe: its sole, and its outline from the side.
Loops shoe(const Affine& target, const Vec3& heel, const Vec3& tip) {
    const Vec3 along = tip - heel;
    const Vec3 up = rotationOf(target) * Vec3::UnitY();
    const Vec3 side = 0.27 * up.cross(along);
    const Vec3 rise = (target.translation() - heel).dot(up) * up;
    const auto at = [&](double ahead, double aside, double high) -> Vec3 {
        return heel + ahead * along + aside * side + high * rise;
    };
    return {{at(-0.12, 0.55, 0), at(0.02, 0.95, 0), at(0.8, 1.1, 0), at(1.12, 0.5, 0), at(1.12, -0.5, 0),
             at(0.8, -1.1, 0), at(0.02, -0.95, 0), at(-0.12, -0.55, 0)},
            {at(-0.12, 0.55, 0), at(-0.12, 0.4, 0.9), at(-0.12, -0.4, 0.9), at(-0.12, -0.55, 0)},
            {at(-0.12, 0, 0), at(-0.12, 0, 0.9), at(0.4, 0, 1.1), at(1.12, 0, 0.3), at(1.12, 0, 0)}};
}

QColor sideColour(const Node& node) {
    const auto side = sideOf(node.name);
    if (!side)
        return {0xf2, 0xd6, 0x5c};
    return *side == Side::Left ? QColor(0x4f, 0xb4, 0xff) : QColor(0xff, 0x6b, 0x8a);
}

} // namespace

ProjectedControls::ProjectedControls(const Session& session, const Camera& camera)
    : session_(&session), camera_(&camera) {
    if (session.workspace() != Workspace::Rig && session.workspace() != Workspace::Animate)
        return;
    const ControlRig& rig = *session.document().controlRig;
    const Frame& frame = session.scene().frame();
    for (const IkChain& chain : rig.chains)
        addChain(chain);
    for (const Node& node : frame.hierarchy->nodes()) {
        if (node.kind != NodeKind::Control || chainWith(rig, *frame.hierarchy, node.id) != nullptr)
            continue;
        const auto aim = std::ranges::find(rig.aims, node.id, &Aim::target);
        const Affine& world = frame.world(node.id);
        add(node.id, diamond(world, 11 * camera.metresPerPixel(world.translation())),
            aim == rig.aims.end() ? NodeId() : aim->node);
    }
    // Of shapes that cover each other, as two feet do from the side, the selected or else the nearer comes first.
    std::ranges::stable_sort(shapes_, std::greater(), [&](const Shape& shape) {
        return std::pair(session.isSelected(shape.node->id),
                         frame.world(shape.node->id).translation().dot(camera.axes().col(2)));
    });
}

void ProjectedControls::addChain(const IkChain& chain) {
    const Frame& frame = session_->scene().frame();
    const bool atRest = session_->workspace() == Workspace::Rig;
    const bool acts = atRest || settingAt(*session_->document().controlRig, session_->clip(), chain.target,
                                          Setting::IkBlend, session_->time()) > 0;
    const auto isShown = [&](NodeId node) { return node && (acts || session_->isSelected(node)); };
    const auto place = [&](NodeId node) -> Vec3 { return frame.world(node).translation(); };
    const NodeId middle = chain.middle ? chain.middle : chain.root;
    const double length = (place(middle) - place(chain.root)).norm() + (place(chain.end) - place(middle)).norm();

    if (isShown(chain.target))
        add(chain.target,
            chain.foot ? shoe(frame.world(chain.target), place(chain.foot->heel), place(chain.foot->tip))
                       : cube(frame.world(chain.target), 0.11 * length),
            chain.end);
    if (isShown(chain.pole) && chain.solver == ChainSolver::TwoBone)
        add(chain.pole, diamond(frame.world(chain.pole), 0.055 * length), chain.middle);
    const Foot foot = chain.foot.value_or(Foot());
    for (const NodeId pivot : {foot.heel, foot.tip})
        if (pivot && (atRest || session_->isSelected(pivot)))
            add(pivot, diamond(frame.world(pivot), 0.015 * length));
}

void ProjectedControls::add(NodeId node, const Loops& loops, NodeId steered) {
    const Frame& frame = session_->scene().frame();
    const int index = frame.hierarchy->indexOf(node);
    const auto origin = camera_->project(frame.worlds[index].translation());
    if (!origin || !frame.hierarchy->visible(index))
        return;
    Shape& shape = shapes_.emplace_back(Shape{&frame.hierarchy->node(index), *origin});
    for (const std::vector<Vec3>& loop : loops) {
        QPolygonF& outline = shape.loops.emplace_back();
        for (const Vec3& point : loop)
            outline << camera_->project(point).value_or(*origin);
    }
    if (steered)
        shape.tether = camera_->project(frame.world(steered).translation());
}

NodeId ProjectedControls::onOutline(QPointF position) const {
    NodeId nearest;
    double reach = 6;
    const auto consider = [&](const Shape& shape, double distance) {
        if (distance < reach - (nearest && nearest != shape.node->id ? 1 : 0) && !shape.node->locked) {
            nearest = shape.node->id;
            reach = distance;
        }
    };
    for (const Shape& shape : shapes_) {
        consider(shape, distanceBetween(shape.origin, position) - 3);
        for (const QPolygonF& loop : shape.loops)
            for (qsizetype corner = 0; corner < loop.size(); ++corner)
                consider(shape, distanceBetween(QLineF(loop[corner], loop[(corner + 1) % loop.size()]), position));
    }
    return nearest;
}

NodeId ProjectedControls::around(QPointF position) const {
    for (const Shape& shape : shapes_)
        for (const QPolygonF& loop : shape.loops)
            if (loop.containsPoint(position, Qt::OddEvenFill) && !shape.node->locked)
                return shape.node->id;
    return {};
}

std::vector<NodeId> ProjectedControls::within(const QRectF& box) const {
    std::vector<NodeId> inside;
    for (const Shape& shape : shapes_)
        if (box.contains(shape.origin) && !shape.node->locked)
            inside.push_back(shape.node->id);
    return inside;
}

void ProjectedControls::paint(QPainter& painter) const {
    for (const Shape& shape : shapes_ | std::views::reverse) {
        const bool selected = session_->isSelected(shape.node->id);
        const QColor colour = selected ? theme::accent.lighter(130) : sideColour(*shape.node);
        if (shape.tether) {
            painter.setPen(QPen(theme::faded(colour, 0.55), 1, Qt::DashLine));
            painter.drawLine(shape.origin, *shape.tether);
        }
        painter.setPen(QPen(colour, selected ? 2.4 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(theme::faded(colour, 0.1));
        for (const QPolygonF& loop : shape.loops)
            painter.drawPolygon(loop);
    }
    if (!session_->moment().withHeldPose)
        return;
    const Frame& frame = session_->scene().frame();
    for (int index = 0; index < frame.hierarchy->size(); ++index) {
        if (const auto place = frame.hierarchy->node(index).pinned ? camera_->project(frame.worlds[index].translation())
                                                                   : std::nullopt) {
            painter.setPen(QPen(theme::text, 1.6));
            painter.drawLine(*place, *place + QPointF(9, -13));
            painter.setPen(QPen(theme::window, 1));
            painter.setBrush(theme::alert);
            painter.drawEllipse(*place + QPointF(11, -16), 4.5, 4.5);
        }
    }
}

NodeId handleAt(const Session& session, const Camera& camera, QPointF position, NodeId current) {
    if (!session.handlesShown())
        return {};
    const ProjectedControls controls(session, camera);
    const ProjectedSkeleton skeleton(session.scene(), camera);
    for (const NodeId node :
         {controls.onOutline(position), skeleton.markerAt(position, current), controls.around(position)})
        if (node)
            return node;
    const ProjectedSkeleton::ProjectedBone* bone = skeleton.boneAt(position);
    if (!bone)
        bone = skeleton.lastBoneAt(position);
    return bone ? session.scene().hierarchy().node(bone->from).id : NodeId();
}

} // namespace sinew
