#include "app/viewport/projected_controls.h"

#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"
#include "core/controls/building.h"
#include "core/document/control_rules.h"
#include "core/ik/ik_chain.h"
#include "core/rig/sides.h"
#include "core/rig/world_turns.h"

#include <QPainter>
#include <ranges>

namespace sinew {
namespace {

// In pixels.
constexpr double smallestControl = 7;   ///< A control's radius on the screen, however far off it is.
constexpr double smallestJointRing = 5; ///< A joint's shape below this radius is left out, as fingers' are from afar.

Outlines outlinesAt(ControlForm form, const Affine& world, double size) {
    return outlinesOf(form, Eigen::Translation3d(world.translation()) * rotationOf(world) * Eigen::Scaling(size));
}

double blendOf(const Session& session, const IkChain& chain) {
    return settingAt(*session.document().controlRig, session.clip(), chain.target, Setting::IkBlend, session.time());
}

/// For each node, the chain that leaves its own turn little or no say now.
std::vector<const IkChain*> holdersOf(const Session& session) {
    const Hierarchy& tree = session.scene().hierarchy();
    std::vector<const IkChain*> holders(tree.size());
    for (const IkChain& chain : session.document().controlRig->chains)
        if (session.workspace() == Workspace::Animate && blendOf(session, chain) >= 1)
            for (const int index : drivenJoints(chain, tree))
                if (const NodeId node = tree.node(index).id;
                    node != chain.hock && node != chain.foot.value_or(Foot()).ball)
                    holders[index] = &chain;
    return holders;
}

} // namespace

QColor controlColour(const Node& node) {
    if (const auto colour = node.shape ? node.shape->colour : std::nullopt) {
        const Vec3f shares = colour->cwiseMax(0).cwiseMin(1).cast<float>();
        return QColor::fromRgbF(shares.x(), shares.y(), shares.z());
    }
    std::optional<Side> side = node.part ? node.part->part.side : sideOf(node.name);
    if (node.use)
        side = node.use->part.side;
    if (!side)
        return {0xf2, 0xd6, 0x5c};
    return *side == Side::Left ? QColor(0x4f, 0xb4, 0xff) : QColor(0xff, 0x6b, 0x8a);
}

ProjectedControls::ProjectedControls(const Session& session, const Camera& camera)
    : session_(&session), camera_(&camera) {
    if (session.workspace() != Workspace::Rig && session.workspace() != Workspace::Animate)
        return;
    const ControlRig& rig = *session.document().controlRig;
    const Frame& frame = session.scene().frame();
    for (const IkChain& chain : rig.chains)
        addChain(chain);
    const std::vector<const IkChain*> holders = holdersOf(session);
    for (int index = 0; index < frame.hierarchy->size(); ++index) {
        const Node& node = frame.hierarchy->node(index);
        if (const Affine& eye = frame.worlds[index]; node.camera && !node.shape)
            add(node.id, cameraOutlines(eye, *node.camera, 36 * camera.metresPerPixel(eye.translation())));
        const bool isControl = node.kind == NodeKind::Control;
        if (isControl ? chainWith(rig, *frame.hierarchy, node.id) != nullptr ||
                            node.use == ControlUse{.purpose = ControlPurpose::Base}
                      : !node.shape || (holders[index] != nullptr && !session.isSelected(node.id)))
            continue;
        const auto aim = isControl ? std::ranges::find(rig.aims, node.id, &Aim::target) : rig.aims.end();
        const Affine& world = frame.worlds[index];
        add(node.id, outlinesAt(ControlForm::Diamond, world, 11 * camera.metresPerPixel(world.translation())),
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
    const bool acts = atRest || blendOf(*session_, chain) > 0;
    const auto isShown = [&](NodeId node) { return node && (acts || session_->isSelected(node)); };
    const auto place = [&](NodeId node) -> Vec3 { return frame.world(node).translation(); };
    const NodeId middle = chain.middle ? chain.middle : chain.root;
    const double length = (place(middle) - place(chain.root)).norm() + (place(chain.end) - place(middle)).norm();

    if (isShown(chain.target))
        add(chain.target,
            chain.foot ? shoeOutlines(frame.world(chain.target), place(chain.foot->heel), place(chain.foot->tip))
                       : outlinesAt(ControlForm::Cube, frame.world(chain.target), 0.11 * length),
            chain.end);
    if (isShown(chain.pole) && chain.solver == ChainSolver::TwoBone)
        add(chain.pole, outlinesAt(ControlForm::Diamond, frame.world(chain.pole), 0.045 * length), chain.middle);
    for (const NodeId bend : chain.bends)
        if (isShown(bend) && chain.solver == ChainSolver::Curve)
            add(bend, outlinesAt(ControlForm::Ball, frame.world(bend), 0.05 * length));
    const Foot foot = chain.foot.value_or(Foot());
    for (const NodeId pivot : {foot.heel, foot.tip})
        if (pivot && (atRest || session_->isSelected(pivot)))
            add(pivot, outlinesAt(ControlForm::Diamond, frame.world(pivot), 0.015 * length));
}

void ProjectedControls::add(NodeId node, Outlines loops, NodeId steered) {
    const Frame& frame = session_->scene().frame();
    const int index = frame.hierarchy->indexOf(node);
    const auto origin = camera_->project(frame.worlds[index].translation());
    if (!origin || !frame.hierarchy->visible(index))
        return;
    const Node& shown = frame.hierarchy->node(index);
    if (shown.shape) {
        const Affine placement = frame.worlds[index] * shown.shape->placement.matrix();
        const double pixels =
            placement.linear().colwise().norm().maxCoeff() / camera_->metresPerPixel(placement.translation());
        if (!std::isnormal(pixels) ||
            (shown.kind == NodeKind::Joint && pixels < smallestJointRing && !session_->isSelected(node)))
            return;
        loops = outlinesOf(shown.shape->form, placement * Eigen::Scaling(std::max(1.0, smallestControl / pixels)));
    }
    // A flat shape that goes round the body is picked by its line alone, or it would cover all within it.
    Shape& shape = shapes_.emplace_back(Shape{&shown, *origin, loops.size() > 1});
    for (const std::vector<Vec3>& loop : loops) {
        QPolygonF& outline = shape.loops.emplace_back();
        for (const Vec3& point : loop)
            outline << camera_->project(point).value_or(*origin);
    }
    if (steered)
        shape.tether = camera_->project(frame.world(steered).translation());
}

NodeId ProjectedControls::onOutline(QPointF position) const {
    // From afar the fingers' rings fill the hand's box, and it is the box that is meant.
    constexpr double crowdedPixels = 48;
    const bool isCrowded = std::ranges::any_of(shapes_, [&](const Shape& shape) {
        return shape.isSolid && !shape.node->locked && shape.node->kind != NodeKind::Joint &&
               std::ranges::any_of(shape.loops, [&](const QPolygonF& loop) {
                   const QSizeF size = loop.boundingRect().size();
                   return std::max(size.width(), size.height()) < crowdedPixels &&
                          loop.containsPoint(position, Qt::OddEvenFill);
               });
    });
    NodeId nearest;
    double reach = isCrowded ? crowdedPixels / 2 : 6;
    const auto consider = [&](const Shape& shape, double distance) {
        if (isCrowded && (shape.node->kind == NodeKind::Joint || !shape.isSolid))
            return;
        if (distance < reach - (nearest && nearest != shape.node->id ? 1 : 0) && !shape.node->locked) {
            nearest = shape.node->id;
            reach = distance;
        }
    };
    for (const Shape& shape : shapes_) {
        if (!shape.node->shape)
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
            if (shape.isSolid && loop.containsPoint(position, Qt::OddEvenFill) && !shape.node->locked)
                return shape.node->id;
    return {};
}

std::vector<NodeId> ProjectedControls::within(const QRectF& box) const {
    std::vector<NodeId> inside;
    for (const Shape& shape : shapes_)
        if (box.contains(shape.origin) && !shape.node->locked && shape.node->kind != NodeKind::Joint)
            inside.push_back(shape.node->id);
    return inside;
}

void ProjectedControls::paint(QPainter& painter) const {
    for (const Shape& shape : shapes_ | std::views::reverse) {
        const bool selected = session_->isSelected(shape.node->id);
        // While the skeleton is worked on, its controls stand back.
        const double presence =
            session_->workspace() == Workspace::Rig && shape.node->kind == NodeKind::Joint ? 0.45 : 1;
        const QColor colour =
            selected ? theme::accent.lighter(130) : theme::faded(controlColour(*shape.node), presence);
        if (shape.tether) {
            painter.setPen(QPen(theme::faded(colour, 0.55), 1, Qt::DashLine));
            painter.drawLine(shape.origin, *shape.tether);
        }
        painter.setPen(QPen(colour, selected ? 2.4 : 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(shape.isSolid ? theme::faded(colour, 0.05) : QBrush());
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

NodeId controlFor(const Session& session, NodeId node) {
    const Hierarchy& tree = session.scene().hierarchy();
    const auto found = tree.find(node);
    if (!found || session.workspace() != Workspace::Animate ||
        !hasControls(session.document(), tree.node(*found).character))
        return node;
    int index = *found;
    while (hasRole(session.scene().labels()[index], JointRole::Twist) && !tree.node(index).shape &&
           tree.parent(index) != Hierarchy::noParent)
        index = tree.parent(index);
    const IkChain* chain = holdersOf(session)[index];
    if (!chain)
        return tree.node(index).id;
    for (std::size_t bend = 0; const int joint : bentJoints(*chain, tree))
        if (const NodeId control = chain->bends[bend++]; joint >= index)
            return control;
    return chain->target;
}

NodeId handleAt(const Session& session, const Camera& camera, QPointF position, NodeId current) {
    if (!session.handlesShown())
        return {};
    const ProjectedControls controls(session, camera);
    const ProjectedSkeleton skeleton(session.scene(), camera);
    const NodeId outline = controls.onOutline(position);
    const NodeId joint = skeleton.markerAt(position, current);
    // In the Rig workspace a joint comes before the shapes that pass over it.
    const bool yields =
        outline && joint && session.workspace() == Workspace::Rig && session.document().node(outline).shape;
    for (const NodeId node : {yields ? joint : outline, controlFor(session, joint), controls.around(position)})
        if (node)
            return node;
    const ProjectedSkeleton::ProjectedBone* bone = skeleton.boneAt(position);
    if (!bone)
        bone = skeleton.lastBoneAt(position);
    return bone ? controlFor(session, session.scene().hierarchy().node(bone->from).id) : NodeId();
}

} // namespace sinew
