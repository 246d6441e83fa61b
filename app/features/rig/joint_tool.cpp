#include "app/features/rig/joint_tool.h"

#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"
#include "core/edit/symmetry.h"
#include "core/ops/rig/joints.h"

namespace sinew {
namespace {

/// Whether the ray has entered more layers than it has left by that distance.
bool isInsideAt(const RayCaster& caster, const Ray& ray, double distance) {
    int depth = 0;
    auto hit = caster.firstHit(ray, 0, distance);
    // The first face's side counts as outside, so that inside-out meshes work too.
    const bool entryFaces = hit && hit->normal.dot(ray.direction) < 0;
    for (; hit; hit = caster.firstHit(ray, hit->distance + 1e-5 * distance, distance))
        depth += (hit->normal.dot(ray.direction) < 0) == entryFaces ? 1 : -1;
    return depth > 0;
}

/// From the side, a click does not say how far from the symmetry plane it is. It then means the plane, unless it is on
/// a limb that the plane does not pass through there.
std::optional<Vec3> centreSeenFromSide(const PosedScene& scene, const Ray& ray, const Symmetry& symmetry) {
    constexpr double sideView = 0.85; // the cosine of about 30°
    const Vec3 normal = unitVector(symmetry.axis);
    if (std::abs(normal.dot(ray.direction)) < sideView)
        return std::nullopt;
    const double distance = (symmetry.offset - normal.dot(ray.origin)) / normal.dot(ray.direction);
    if (distance <= 0 || (scene.caster()->firstHit(ray) && !isInsideAt(*scene.caster(), ray, distance)))
        return std::nullopt;
    return ray.at(distance);
}

} // namespace

QString JointTool::hint() const {
    return session().activeJoint()
               ? tr("Click: next joint · Click a joint: branch from it · Ctrl+click a bone: insert · Right-click or Esc: end the chain")
               : tr("Click: start a chain · Click a joint: branch from it · Ctrl+click a bone: insert");
}

QWidget* JointTool::makeOptions() {
    return row({plainLabel(tr("Place at")), enumBox(tr("Where a new joint lands"), Snapping::targetNames(), snap_)});
}

Vec3 JointTool::landingPoint(QPointF position) const {
    const PosedScene& scene = session().scene();
    const NodeId parent = session().activeJoint();
    const Vec3 start = parent ? Vec3(scene.frame().world(parent).translation()) : camera().target();
    Vec3 point = Snapping::pointAt(scene, camera(), position, snap_, start);
    const Symmetry& symmetry = session().character().symmetry;
    if (!symmetry.live)
        return point;

    // A spine clicked by eye belongs on the plane, not twice beside it.
    const auto onPlane = [&](const Vec3& place) { return Vec3((place + reflection(symmetry) * place) / 2); };
    const auto isNearPlane = [&](const Vec3& place) {
        return (onPlane(place) - place).norm() < 7 * camera().metresPerPixel(place);
    };
    const bool mayBeCentral =
        snap_ != SnapTarget::Surface && snap_ != SnapTarget::Vertex && (!parent || isNearPlane(start));
    if (const auto centre = mayBeCentral ? centreSeenFromSide(scene, camera().rayAt(position), symmetry) : std::nullopt)
        return onPlane(snap_ == SnapTarget::Grid ? Snapping::onGrid(*centre, camera().gridStep()) : *centre);
    return isNearPlane(point) ? onPlane(point) : point;
}

JointTool::Plan JointTool::planAt(const Pointer& pointer) const {
    if (!session().handlesShown())
        return {Plan::Kind::Add, session().activeJoint(), landingPoint(pointer.position)};
    const Frame& frame = session().scene().frame();
    const ProjectedSkeleton skeleton(session().scene(), camera());
    if (const ProjectedSkeleton::ProjectedBone* bone =
            pointer.control() ? skeleton.boneAt(pointer.position) : nullptr) {
        const Segment segment{frame.worlds[bone->from].translation(), frame.worlds[bone->to].translation()};
        const Ray line{segment.start, (segment.end - segment.start).normalized()};
        return {Plan::Kind::Insert, frame.hierarchy->node(bone->to).id,
                segment.nearestTo(line.at(camera().rayAt(pointer.position).nearestAlong(line).value_or(0)))};
    }
    if (const NodeId node = skeleton.markerAt(pointer.position);
        node && session().document().node(node).kind == NodeKind::Joint)
        return {Plan::Kind::Pick, node, frame.world(node).translation()};
    return {Plan::Kind::Add, session().activeJoint(), landingPoint(pointer.position)};
}

bool JointTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton) {
        const bool hadChain = static_cast<bool>(session().activeJoint());
        endChain();
        return hadChain;
    }
    const Plan plan = planAt(pointer);
    if (plan.kind == Plan::Kind::Pick) {
        endChain(plan.node);
    } else if (plan.kind == Plan::Kind::Insert) {
        session().perform(ops::InsertJoint{plan.node, plan.position});
    } else {
        // What was undone, or was drawn before something else was selected, is not of this chain.
        const auto last = std::ranges::find(drawn_, plan.node);
        drawn_.erase(last == drawn_.end() ? drawn_.begin() : last + 1, drawn_.end());
        if (session().perform(ops::AddJoint{plan.position, plan.node}))
            drawn_.push_back(session().activeJoint());
    }
    return true;
}

void JointTool::endChain(NodeId next) {
    std::vector<NodeId> chain = std::exchange(drawn_, {});
    std::erase_if(chain, [&](NodeId joint) { return !session().committed().findNode(joint); });
    session().select(next ? std::vector{next} : std::vector<NodeId>());
    if (!chain.empty())
        emit chainDrawn(chain);
}

bool JointTool::wantsKey(const QKeyEvent& event) const {
    return event.key() == Qt::Key_Escape || isEnter(event);
}

void JointTool::paint(QPainter& painter) const {
    if (!cursor_)
        return;
    const Plan plan = planAt(*cursor_);
    const auto place = camera().project(plan.position);
    if (!place)
        return;
    if (plan.kind == Plan::Kind::Add) {
        if (const auto start =
                plan.node ? camera().project(session().scene().frame().world(plan.node).translation()) : std::nullopt)
            paintBone(painter, {*start, *place}, theme::faded(theme::accent, 0.5));
        if (const Symmetry& symmetry = session().character().symmetry; symmetry.live)
            paintJoint(painter, camera().project(reflection(symmetry) * plan.position).value_or(*place),
                       theme::faded(theme::accent, 0.5));
    }
    paintJoint(painter, *place, plan.kind == Plan::Kind::Pick ? QColor(Qt::white) : theme::accent,
               plan.kind == Plan::Kind::Pick ? 6 : 4);
}

} // namespace sinew
