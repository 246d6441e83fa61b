#include "app/viewport/skeleton_overlay.h"

#include "app/session/text.h"
#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"
#include "core/controls/building.h"
#include "core/math/quaternion.h"

namespace sinew {
namespace {

constexpr QColor outline{0x10, 0x11, 0x14, 0xc8};
constexpr QColor boneColour{0x9c, 0xc4, 0xe4};
constexpr QColor weightlessColour{0x8d, 0x91, 0x9b};
/// Beyond this many joints, those not selected are drawn plainly so that the view stays quick.
constexpr std::size_t mostDetailedJoints = 300;

void paintAxes(QPainter& painter, const Camera& camera, const Affine& world, QPointF position, double pixels) {
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 step = pixels * camera.metresPerPixel(world.translation()) * world.linear().col(axis).normalized();
        if (const auto tip = camera.project(world.translation() + step)) {
            painter.setPen(QPen(theme::axisColour(axis), 1.5));
            painter.drawLine(position, *tip);
        }
    }
}

/// A fan for each axis, showing where the bone may swing from its rest.
void paintLimits(QPainter& painter, const Camera& camera, const Frame& frame, int index, QPointF position) {
    const Node& node = frame.hierarchy->node(index);
    if (!node.limits)
        return;
    const Vec3 centre = frame.worlds[index].translation();
    const Mat3 axes =
        parentWorld(*frame.hierarchy, frame.worlds, index).linear() * node.rest.rotation.toRotationMatrix();
    const double handedness = axes.determinant() < 0 ? -1 : 1;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 about = handedness * axes.col(axis).normalized();
        const Vec3 arm =
            (axis == 1 ? 26 : 46) * camera.metresPerPixel(centre) * axes.col(axis == 1 ? 2 : 1).normalized();
        QPolygonF fan = projectedArc(camera, centre, about, fromAxisAngle(about, node.limits->least[axis]) * arm,
                                     node.limits->most[axis] - node.limits->least[axis]);
        painter.setPen(QPen(theme::faded(theme::axisColour(axis), 0.8), 1));
        painter.setBrush(theme::faded(theme::axisColour(axis), 0.2));
        painter.drawPolygon(fan << position);
    }
}

/// Drawn as bones, the links of a root on the floor and of markers would hide the character.
bool isOnlyALink(const PartLabels& labels, const ProjectedSkeleton::ProjectedBone& bone) {
    return hasRole(labels[bone.from], JointRole::Root) || hasRole(labels[bone.to], JointRole::Marker);
}

void paintTip(QPainter& painter, QPointF position, const QColor& colour) {
    painter.setPen(QPen(colour, 1.3));
    painter.setBrush(outline);
    painter.drawEllipse(position, 2.8, 2.8);
}

void paintLink(QPainter& painter, const QLineF& line, const QColor& colour) {
    painter.setPen(QPen(theme::faded(colour, 0.6 * colour.alphaF()), 0, Qt::DashLine));
    painter.drawLine(line);
}

void paintSocket(QPainter& painter, QPointF position, const QColor& colour) {
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(outline);
    painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(position));
}

QColor colourFor(const Node& node, bool selected, NodeId active, double presence) {
    if (selected)
        return node.id == active ? theme::accent.lighter(155) : theme::accent;
    return theme::faded(node.deforms && !node.locked ? boneColour : weightlessColour, presence);
}

struct MarkerLook {
    int node;
    QPointF position;
    double radius;
    bool selected;
    QColor colour;
};

void paintMarker(QPainter& painter, const Camera& camera, const DisplayOptions& display, const Frame& frame,
                 const MarkerLook& look) {
    const Node& node = frame.hierarchy->node(look.node);
    if (look.selected)
        paintLimits(painter, camera, frame, look.node, look.position);
    if (display.localAxes)
        paintAxes(painter, camera, frame.worlds[look.node], look.position, look.selected ? 26 : 14);
    if (node.kind == NodeKind::Joint)
        paintJoint(painter, look.position, look.colour, look.selected ? 4.5 : look.radius);
    else
        paintSocket(painter, look.position, look.colour);
    if (display.names)
        paintTag(painter, look.position + QPointF(9, 0), toQString(node.name), theme::text);
}

void paintCrowd(QPainter& painter, const ProjectedSkeleton& skeleton, const std::vector<bool>& selected) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const bool chosen : {false, true}) {
        const QColor colour = chosen ? theme::accent : boneColour;
        painter.setPen(QPen(colour, 0));
        for (const ProjectedSkeleton::ProjectedBone& bone : skeleton.bones())
            if (selected[bone.from] == chosen)
                painter.drawLine(bone.line);
        for (const ProjectedSkeleton::Marker& marker : skeleton.markers())
            if (selected[marker.node] == chosen)
                painter.fillRect(QRect(marker.position.toPoint() - QPoint(1, 1), QSize(3, 3)), colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintBone(QPainter& painter, const QLineF& line, const QColor& colour) {
    const double length = line.length();
    if (length < 3)
        return;
    const QPointF across = QPointF(-line.dy(), line.dx()) * std::clamp(0.085 * length, 1.5, 6.0) / length;
    const QPointF waist = line.pointAt(std::min(0.2, 18 / length));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(colour, 0.85 * colour.alphaF()));
    painter.drawConvexPolygon(QPolygonF({line.p1(), waist + across, line.p2()}));
    painter.setBrush(theme::faded(colour.darker(150), 0.85 * colour.alphaF()));
    painter.drawConvexPolygon(QPolygonF({line.p1(), waist - across, line.p2()}));
    painter.setPen(QPen(theme::faded(outline, colour.alphaF()), 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawConvexPolygon(QPolygonF({line.p1(), waist + across, line.p2(), waist - across}));
}

void paintJoint(QPainter& painter, QPointF position, const QColor& colour, double radius) {
    painter.setPen(QPen(theme::faded(outline, outline.alphaF() * colour.alphaF()), 0));
    painter.setBrush(colour);
    painter.drawEllipse(position, radius, radius);
}

void paintTag(QPainter& painter, QPointF position, const QString& text, const QColor& colour) {
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 4);
    const QRectF plate(position - QPointF(0, size.height() / 2), size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(outline);
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

QPolygonF projectedArc(const Camera& camera, const Vec3& centre, const Vec3& axis, const Vec3& start, double angle) {
    const int steps = std::clamp(static_cast<int>(std::abs(angle) * 10), 1, 64);
    QPolygonF arc;
    for (int step = 0; step <= steps; ++step)
        if (const auto point = camera.project(centre + fromAxisAngle(axis, angle * step / steps) * start))
            arc << *point;
    return arc;
}

void paintSkeleton(QPainter& painter, const Session& session, const Camera& camera, const DisplayOptions& display) {
    const PosedScene& scene = session.scene();
    const Hierarchy& tree = scene.hierarchy();
    const ProjectedSkeleton skeleton(scene, camera);
    std::vector<bool> selected(tree.size());
    for (const NodeId node : session.selection())
        if (const auto index = tree.find(node))
            selected[*index] = true;
    const NodeId active = session.selection().empty() ? NodeId() : session.selection().back();
    // The heat map is what matters while painting, so the other bones stand back.
    const double presence = session.workspace() == Workspace::Skin && session.activeJoint() ? 0.45 : 1;
    // So do those of a character that is posed by its controls.
    std::set<CharacterId> controlled;
    for (const Character& character : session.document().characters)
        if (session.workspace() == Workspace::Animate && hasControls(session.document(), character.id))
            controlled.insert(character.id);
    const auto colourOf = [&](int index) {
        return colourFor(tree.node(index), selected[index], active,
                         controlled.contains(tree.node(index).character) ? 0.16 : presence);
    };

    const bool crowded = skeleton.markers().size() > mostDetailedJoints;
    const auto isDetailed = [&](int index) {
        return !crowded || (selected[index] && session.selection().size() <= mostDetailedJoints);
    };
    if (crowded)
        paintCrowd(painter, skeleton, selected);
    std::vector<ProjectedSkeleton::ProjectedBone> bones = skeleton.bones();
    std::erase_if(bones, [&](const auto& bone) { return !isDetailed(bone.from); });
    std::ranges::stable_partition(bones, [&](const auto& bone) { return !selected[bone.from]; });
    std::vector<double> radii(tree.size(), 3.5); // small where bones are short, so that fingers stay apart
    for (const ProjectedSkeleton::ProjectedBone& bone : bones) {
        (isOnlyALink(scene.labels(), bone) ? paintLink : paintBone)(painter, bone.line, colourOf(bone.from));
        radii[bone.to] = std::clamp(bone.line.length() / 5, 1.8, 3.5);
    }
    for (const ProjectedSkeleton::ProjectedBone& bone : skeleton.tips()) {
        if (!isDetailed(bone.from))
            continue;
        paintBone(painter, bone.line, colourOf(bone.from));
        if (session.workspace() == Workspace::Rig && bone.line.length() > 8)
            paintTip(painter, bone.line.p2(), colourOf(bone.from));
    }
    for (const auto& [index, position] : skeleton.markers())
        if (isDetailed(index))
            paintMarker(painter, camera, display, scene.frame(),
                        {index, position, radii[index], selected[index], colourOf(index)});
}

} // namespace sinew
