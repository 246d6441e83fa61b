#include "app/features/rig/part_tool.h"

#include "app/features/rig/parts_overlay.h"
#include "app/tools/snapping.h"
#include "app/viewport/projected_skeleton.h"
#include "core/edit/characters.h"
#include "core/ops/rig/body_plan.h"
#include "core/ops/rig/rig_sketch.h"

#include <QKeyEvent>

namespace sinew {

std::optional<Vec3> placeOnLimb(const PosedScene& scene, const Camera& camera, QPointF position,
                                autorig::PartType type) {
    const Ray ray = camera.rayAt(position);
    const auto hit = scene.caster()->firstHit(ray);
    if (!hit)
        return std::nullopt;
    const Vec3 skin = ray.at(hit->distance);
    // A sheet has no middle, and what lies behind it is another limb.
    const bool isThin =
        type == autorig::PartType::Wing || type == autorig::PartType::Feather || type == autorig::PartType::Fin;
    return type == autorig::PartType::Eye || isThin ? skin : scene.caster()->middleOfFirstSolid(ray).value_or(skin);
}

QString PartTool::hint() const {
    if (!hasJoints(session().committed(), session().character().id))
        return tr("Build a skeleton first.");
    return adding_ ? tr("Click a limb: fit the part into it · Shift: one side only · Esc: cancel")
                   : tr("Click: select a part · Delete: remove it");
}

QWidget* PartTool::makeOptions() {
    auto* options = new QWidget;
    auto* bar = new PartBar(*viewport_, *options);
    const auto display = [this, bar] {
        bar->display(selected(), adding_, hasJoints(session().committed(), session().character().id));
    };
    display();
    connect(this, &Tool::changed, bar, display);
    connect(&session(), &Session::selectionChanged, bar, display);
    connect(&session(), &Session::documentChanged, bar, display);
    connect(bar, &PartBar::addingChosen, this, [this](std::optional<autorig::PartType> type) {
        adding_ = type;
        emit changed();
    });
    connect(bar, &PartBar::changeWanted, this, &PartTool::change);
    connect(bar, &PartBar::removalWanted, this, &PartTool::remove);
    return options;
}

std::optional<PartBar::Selection> PartTool::selected() const {
    const Hierarchy tree(*session().committed().nodes);
    const auto index = tree.find(session().activeJoint());
    const auto part = index ? ops::rigPartOf(tree, *index) : std::nullopt;
    if (!part)
        return std::nullopt;
    return PartBar::Selection{
        part->type, static_cast<int>(part->run.size()), {}, part->fingerCount, part->twistCount()};
}

NodeId PartTool::jointAt(QPointF position) const {
    const PosedScene& scene = session().scene();
    const ProjectedSkeleton skeleton(scene, camera());
    if (const NodeId joint = skeleton.markerAt(position))
        return joint;
    if (const auto* bone = skeleton.boneAt(position))
        return scene.hierarchy().node(bone->from).id;
    return nodeOnSurface(scene, camera(), position);
}

bool PartTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return false;
    if (!adding_) {
        const NodeId joint = jointAt(pointer.position);
        session().select(joint ? std::vector{joint} : std::vector<NodeId>());
        return true;
    }
    const auto place = placeOnLimb(session().scene(), camera(), pointer.position, *adding_);
    if (!place)
        return true;
    const std::size_t known = session().committed().nodes->size();
    session().performInBackground(ops::AddPart{.type = adding_, .at = place, .pair = !pointer.shift()}, [this, known] {
        if (const std::vector<Node>& nodes = *session().committed().nodes; nodes.size() > known)
            session().select({nodes[known].id});
    });
    cancel();
    return true;
}

void PartTool::change(const PartBar::Change& change) {
    const Hierarchy tree(*session().committed().nodes);
    const auto index = tree.find(session().activeJoint());
    const auto part = index ? ops::rigPartOf(tree, *index) : std::nullopt;
    if (!part)
        return;
    // The selected joint may be one of those that go.
    const NodeId first = tree.node(part->run.front()).id;
    session().select({first});
    session().perform(
        ops::ChangePart{{first}, change.type, change.joints, change.stance, change.fingers, change.twist});
    emit changed();
}

void PartTool::remove() {
    session().perform(ops::RemovePart{{session().activeJoint()}});
}

bool PartTool::wantsKey(const QKeyEvent& event) const {
    return (event.key() == Qt::Key_Escape && adding_) || (event.key() == Qt::Key_Delete && selected());
}

void PartTool::key(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Delete)
        remove();
    else
        cancel();
}

void PartTool::cancel() {
    if (std::exchange(adding_, std::nullopt))
        emit changed();
}

void PartTool::paint(QPainter& painter) const {
    painter.save();
    painter.setOpacity(0.5);
    paintParts(painter, session(), camera());
    painter.restore();
}

} // namespace sinew
