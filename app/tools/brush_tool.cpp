#include "app/tools/brush_tool.h"

#include "app/tools/snapping.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"

namespace sinew {

BrushTool::BrushTool(Session& session, const Camera& camera) : Tool(session, camera) {
    connect(&session, &Session::documentReplaced, this, [this] { setRadius(0.035 * this->session().scene().size()); });
}

QString BrushTool::hint() const {
    return session().activeJoint()
               ? tr("Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ and ]: size")
               : tr("Click a bone or the skin to pick the joint to paint");
}

QWidget* BrushTool::makeOptions() {
    auto* radius =
        new NumberField(tr("The brush's radius, in metres ([ and ])"), {3, brush_.radius / 100, 0.001, 1e5, tr(" m")});
    auto* strength = new NumberField(tr("How much weight a stroke adds or takes, from 0 to 1"), {2, 0.005, 0, 1});
    radius->setValue(brush_.radius);
    strength->setValue(brush_.strength);
    radius->setFixedWidth(74);
    strength->setFixedWidth(52);
    connect(this, &BrushTool::radiusChanged, radius, &NumberField::setValue);
    for (const auto signal : {&NumberField::dragged, &NumberField::committed}) {
        connect(radius, signal, this, &BrushTool::setRadius);
        connect(strength, signal, this, [this](double value) { brush_.strength = value; });
    }
    return row(
        {enumBox(tr("What the brush does"), {tr("Add"), tr("Subtract"), tr("Replace"), tr("Smooth")}, brush_.mode),
         plainLabel(tr("Radius")), radius, plainLabel(tr("Strength")), strength});
}

void BrushTool::setRadius(double metres) {
    brush_.radius = std::clamp(metres, 1e-4, 1e5);
    emit radiusChanged(brush_.radius);
}

void BrushTool::pickJoint(QPointF position) {
    const ProjectedSkeleton skeleton(session().scene(), camera());
    NodeId node = skeleton.markerAt(position, session().activeJoint());
    if (const ProjectedSkeleton::ProjectedBone* bone = node ? nullptr : skeleton.boneAt(position))
        node = session().scene().hierarchy().node(bone->from).id;
    if (!node)
        node = nodeOnSurface(session().scene(), camera(), position);
    if (node && session().document().node(node).kind == NodeKind::Joint)
        session().select({node});
}

bool BrushTool::press(const Pointer& pointer) {
    if (stroke_) {
        cancel();
        return true;
    }
    if (pointer.button != Qt::LeftButton || !session().activeJoint()) {
        pickJoint(pointer.position);
        return true;
    }
    if (session().jobs().refuseIfBusy())
        return true;
    ops::Paint paint{session().activeJoint(), brush_, {}, session().moment().clip, session().time()};
    if (pointer.shift())
        paint.brush.mode = BrushMode::Smooth;
    else if (pointer.control())
        paint.brush.mode = brush_.mode == BrushMode::Subtract ? BrushMode::Add : BrushMode::Subtract;
    if (const auto failure = failureOf([&] { painter_.begin(session().committed(), paint); })) {
        session().log().add(Severity::Failure, *failure);
        return true;
    }
    dab(stroke_.emplace(ActiveStroke{std::move(paint), session().scene().caster()}), pointer.position);
    session().preview(painter_.result());
    return true;
}

void BrushTool::dab(ActiveStroke& stroke, QPointF position) {
    stroke.lastDab = position;
    const Ray ray = camera().rayAt(position);
    if (const auto hit = stroke.surface->firstHit(ray)) {
        const Vec3& centre = stroke.paint.dabs.emplace_back(ray.at(hit->distance));
        painter_.dab(centre);
        stroke.spacing = std::max(2.0, stroke.paint.brush.radius / camera().metresPerPixel(centre) / 5);
    }
}

void BrushTool::move(const Pointer& pointer) {
    cursor_ = pointer.position;
    const Ray ray = camera().rayAt(pointer.position);
    const auto hit = (stroke_ ? stroke_->surface : session().scene().caster())->firstHit(ray);
    contact_ = hit ? std::optional(Ray{ray.at(hit->distance), hit->normal}) : std::nullopt;
    if (!stroke_)
        return;
    // Dabs are evenly spaced along the path, however seldom the mouse reports.
    ActiveStroke& stroke = *stroke_;
    for (QLineF rest(stroke.lastDab, pointer.position); rest.length() >= stroke.spacing; rest.setP1(stroke.lastDab))
        dab(stroke, rest.pointAt(stroke.spacing / rest.length()));
    session().preview(painter_.result());
}

void BrushTool::release(const Pointer& pointer) {
    if (const auto stroke = pointer.button == Qt::LeftButton ? std::exchange(stroke_, std::nullopt) : std::nullopt)
        session().perform(stroke->paint);
}

bool BrushTool::wantsKey(const QKeyEvent& event) const {
    return stroke_ ? event.key() == Qt::Key_Escape
                   : event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight;
}

void BrushTool::key(const QKeyEvent& event) {
    constexpr double growth = 1.2;
    if (stroke_)
        cancel();
    else
        setRadius(brush_.radius * (event.key() == Qt::Key_BracketRight ? growth : 1 / growth));
}

void BrushTool::cancel() {
    if (std::exchange(stroke_, std::nullopt))
        session().endPreview();
}

void BrushTool::paint(QPainter& painter) const {
    if (!cursor_ || !session().activeJoint())
        return;
    const Ray at = contact_.value_or(Ray{camera().pointAt(*cursor_, camera().target()), camera().axes().col(2)});
    const QPolygonF ring =
        projectedArc(camera(), at.origin, at.direction, brush_.radius * at.direction.unitOrthogonal(), 2 * pi);
    painter.setPen(QPen(theme::faded(Qt::black, 0.4), 3));
    painter.drawPolyline(ring);
    painter.setPen(QPen(theme::faded(Qt::white, contact_ ? 1 : 0.35), 1.2));
    painter.drawPolyline(ring);
}

} // namespace sinew
