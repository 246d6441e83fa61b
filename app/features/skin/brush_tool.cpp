#include "app/features/skin/brush_tool.h"

#include "app/session/text.h"
#include "app/tools/snapping.h"
#include "app/viewport/projected_controls.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"

namespace sinew {
namespace {

/// Where the brush lands. A spike may be thinner than a pixel, so after a miss the vertex nearest the ray decides.
std::optional<Vec3> landing(const RayCaster& surface, const PosedScene& scene, const Ray& ray, double radius) {
    if (const auto hit = surface.firstHit(ray))
        return ray.at(hit->distance);
    std::optional<Vec3> nearest;
    for (const PosedScene::PosedMesh& mesh : scene.meshes()) {
        for (const Vec3f& vertex : mesh.vertices.positions) {
            const Vec3 beside = ray.at(std::max(ray.direction.dot(vertex.cast<double>() - ray.origin), 0.0));
            if (const double squared = (vertex.cast<double>() - beside).squaredNorm(); squared < radius * radius) {
                radius = std::sqrt(squared);
                nearest = beside;
            }
        }
    }
    return nearest;
}

} // namespace

BrushTool::BrushTool(Session& session, const Camera& camera, std::function<std::string()> snapshot)
    : Tool(session, camera), snapshot_(std::move(snapshot)) {
    connect(&session, &Session::documentReplaced, this, [this] {
        painter_.reset();
        setRadius(0.035 * this->session().scene().size());
    });
}

QString BrushTool::hint() const {
    return session().activeJoint()
               ? tr("Drag: paint · Ctrl: subtract · Shift: smooth · Right-click: pick a joint · [ ]: size · { }: strength")
               : tr("Click a bone or the skin to pick the joint to paint");
}

QWidget* BrushTool::makeOptions() {
    auto* radius =
        new NumberField(tr("The brush's radius, in metres ([ and ])"), {3, brush_.radius / 100, 0.001, 1e5, tr(" m")});
    auto* strength = new NumberField(
        tr("Strength: how much weight a stroke adds or takes, from 0 to 1 ({ and }). Pen pressure scales it."),
        {2, 0.005, 0, 1});
    radius->setFixedWidth(66);
    strength->setFixedWidth(44);
    QComboBox* falloff =
        enumBox(tr("How the brush fades to its edge (\\)"), {tr("Soft"), tr("Linear"), tr("Hard")}, brush_.falloff);
    const auto show = [=, this] {
        radius->setValue(brush_.radius);
        strength->setValue(brush_.strength);
        falloff->setCurrentIndex(static_cast<int>(brush_.falloff));
    };
    show();
    connect(this, &BrushTool::brushChanged, radius, show);
    for (const auto signal : {&NumberField::dragged, &NumberField::committed}) {
        connect(radius, signal, this, &BrushTool::setRadius);
        connect(strength, signal, this, [this](double value) { brush_.strength = value; });
    }
    QComboBox* mode = enumBox(
        tr("What the brush does. Distance shares the weight among the selected joints by their distance. Snapshot paints the chosen snapshot back in."),
        {tr("Add"), tr("Subtract"), tr("Replace"), tr("Smooth"), tr("Sharpen"), tr("Distance"), tr("Snapshot")},
        brush_.mode);
    QComboBox* reach = enumBox(tr("Whether the brush reaches all that is inside it, or only along the surface"),
                               {tr("Volume"), tr("Surface")}, brush_.reach);
    QCheckBox* mirror = checkBox(tr("Mirror"), tr("Paints the twin joint on the other side too."), mirror_,
                                 [this](bool on) { mirror_ = on; });
    mode->setObjectName("brushMode");
    mirror->setObjectName("mirror");
    return row({mode, plainLabel(tr("Size")), radius, plainLabel(tr("Strength")), strength, falloff, reach, mirror}, 4);
}

void BrushTool::setRadius(double metres) {
    brush_.radius = std::clamp(metres, 1e-4, 1e5);
    emit brushChanged();
}

void BrushTool::pickJoint(const Pointer& pointer) {
    const QPointF position = pointer.position;
    NodeId node = handleAt(session(), camera(), position, session().activeJoint());
    if (!node)
        node = nodeOnSurface(session().scene(), camera(), position);
    if (!node || session().document().node(node).kind != NodeKind::Joint)
        return;
    if (pointer.shift())
        session().toggleSelected(node);
    else
        session().select({node});
}

bool BrushTool::press(const Pointer& pointer) {
    if (stroke_) {
        cancel();
        return true;
    }
    if (pointer.button != Qt::LeftButton || !session().activeJoint()) {
        pickJoint(pointer);
        return true;
    }
    if (session().jobs().refuseIfBusy())
        return true;
    ops::Paint paint{.joint = session().activeJoint(),
                     .brush = brush_,
                     .clip = session().moment().clip,
                     .time = session().time(),
                     .mirror = mirror_,
                     .others = session().selectionRefs(),
                     .snapshot = brush_.mode == BrushMode::Snapshot ? snapshot_() : std::string()};
    if (pointer.shift())
        paint.brush.mode = BrushMode::Smooth;
    else if (pointer.control())
        paint.brush.mode = brush_.mode == BrushMode::Subtract ? BrushMode::Add : BrushMode::Subtract;
    if (const auto failure = failureOf([&] {
            painter_ =
                std::make_unique<ops::Painter>(session().committed(), paint, session().scene().frame(), painter_.get());
        })) {
        session().log().add(Severity::Failure, *failure);
        return true;
    }
    dab(stroke_.emplace(ActiveStroke{std::move(paint), session().scene().caster()}), pointer.position,
        pointer.pressure);
    session().preview(painter_->result());
    return true;
}

void BrushTool::dab(ActiveStroke& stroke, QPointF position, double pressure) {
    stroke.lastDab = position;
    stroke.pressure = pressure;
    if (const auto centre =
            landing(*stroke.surface, session().scene(), camera().rayAt(position), stroke.paint.brush.radius)) {
        painter_->dab(stroke.paint.dabs.emplace_back(*centre), stroke.paint.pressures.emplace_back(pressure));
        stroke.spacing = std::max(2.0, stroke.paint.brush.radius / camera().metresPerPixel(*centre) / 5);
    }
}

void BrushTool::readWeights(const RayHit& hit) {
    for (const auto& [joint, weight] : weightsAt(session().scene(), hit))
        if (weight >= 0.005)
            readout_ << tr("%L1  %2").arg(weight, 0, 'f', 2).arg(toQString(session().document().node(joint).name));
}

void BrushTool::move(const Pointer& pointer) {
    cursor_ = pointer.position;
    if (stroke_) {
        // Dabs are evenly spaced along the path, however seldom the mouse reports.
        ActiveStroke& stroke = *stroke_;
        for (QLineF rest(stroke.lastDab, pointer.position); rest.length() >= stroke.spacing;
             rest.setP1(stroke.lastDab)) {
            const double share = stroke.spacing / rest.length();
            dab(stroke, rest.pointAt(share), std::lerp(stroke.pressure, pointer.pressure, share));
        }
        session().preview(painter_->result());
    }
    const Ray ray = camera().rayAt(pointer.position);
    const auto hit = (stroke_ ? stroke_->surface : session().scene().caster())->firstHit(ray);
    contact_ = hit ? std::optional(Ray{ray.at(hit->distance), hit->normal}) : std::nullopt;
    readout_.clear();
    if (hit)
        readWeights(*hit);
}

void BrushTool::release(const Pointer& pointer) {
    if (const auto stroke = pointer.button == Qt::LeftButton ? std::exchange(stroke_, std::nullopt) : std::nullopt)
        session().adopt(stroke->paint, painter_->result());
}

bool BrushTool::wantsKey(const QKeyEvent& event) const {
    constexpr std::array keys{Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_BraceLeft, Qt::Key_BraceRight,
                              Qt::Key_Backslash};
    return stroke_ ? event.key() == Qt::Key_Escape : std::ranges::find(keys, event.key()) != keys.end();
}

void BrushTool::key(const QKeyEvent& event) {
    constexpr double growth = 1.2;
    constexpr double strengthStep = 0.1;
    switch (event.key()) {
    case Qt::Key_BracketLeft: setRadius(brush_.radius / growth); break;
    case Qt::Key_BracketRight: setRadius(brush_.radius * growth); break;
    case Qt::Key_BraceLeft: brush_.strength = std::max(brush_.strength - strengthStep, 0.0); break;
    case Qt::Key_BraceRight: brush_.strength = std::min(brush_.strength + strengthStep, 1.0); break;
    case Qt::Key_Backslash: brush_.falloff = static_cast<Falloff>((static_cast<int>(brush_.falloff) + 1) % 3); break;
    default: cancel();
    }
    emit brushChanged();
}

void BrushTool::cancel() {
    readout_.clear();
    if (std::exchange(stroke_, std::nullopt))
        session().endPreview();
}

void BrushTool::paint(QPainter& painter) const {
    if (!cursor_)
        return;
    for (double y = 52; const QString& line : readout_)
        paintTag(painter, {8, std::exchange(y, y + 21)}, line, theme::text);
    if (!session().activeJoint())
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
