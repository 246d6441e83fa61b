#include "app/features/physics/ripple_tool.h"

#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/document/physics.h"
#include "core/mesh/triangle_geometry.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace sinew {
namespace {

constexpr QColor maskColour{0x3f, 0xb8, 0xff};

void paintMask(QPainter& painter, const Camera& camera, const PosedScene::PosedMesh& mesh,
               std::span<const float> mask) {
    const SurfaceView surface{mesh.vertices.positions, mesh.instance.mesh->triangles};
    constexpr std::size_t mostFilled = 40'000; // beyond that, a dot fills a triangle
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; !mask.empty() && index < surface.triangles.size(); ++index) {
        const auto& [a, b, c] = surface.triangles[index];
        const float share = (mask[a] + mask[b] + mask[c]) / 3;
        if (share == 0)
            continue;
        const Corners corners = cornersOf(surface, index);
        if (corners.areaVector().dot(camera.towardsViewer(corners.at[0])) < 0)
            continue;
        QPolygonF outline;
        for (const Vec3& corner : corners.at)
            if (const auto point = camera.project(corner))
                outline << *point;
        const QColor colour = theme::faded(maskColour, 0.55 * share);
        if (surface.triangles.size() <= mostFilled) {
            painter.setBrush(colour);
            painter.drawConvexPolygon(outline);
        } else if (!outline.empty()) {
            painter.fillRect(QRect(outline.front().toPoint(), QSize(2, 2)), colour);
        }
    }
}

} // namespace

void RippleTool::setMode(Mode mode) {
    mode_ = mode;
    emit settingsChanged();
    emit changed();
}

QString RippleTool::hint() const {
    return mode_ == Mode::Poke
               ? tr("Click: poke at this frame · Ctrl: bulge · Right-click a poke: remove it · [ ]: size")
               : tr("Drag: paint where the mesh ripples · Ctrl: erase · [ ]: size");
}

void RippleTool::activate() {
    const double size = session().scene().size();
    if (size > 3 * sceneSize_ || size < sceneSize_ / 3) {
        sceneSize_ = size;
        radius_ = std::clamp(0.06 * size, allowed::size.least, allowed::size.most);
        depth_ = std::min(radius_ / 3, allowed::depth.most);
        emit settingsChanged();
    }
}

QWidget* RippleTool::makeOptions() {
    QComboBox* mode =
        comboBox(tr("Whether a click pokes the mesh, or paints where it may ripple"), {tr("Poke"), tr("Paint mask")}, 0,
                 [this](int index) { setMode(static_cast<Mode>(index)); });
    mode->setObjectName("rippleMode");
    auto* radius = new NumberField(tr("The radius of a poke or of the brush, in metres ([ and ])"),
                                   {3, 0.002, allowed::size.least, allowed::size.most, tr(" m")});
    auto* depth =
        new NumberField(tr("How deep a new poke is, in metres"), {3, 0.001, 0, allowed::depth.most, tr(" m")});
    const auto show = [=, this] {
        mode->setCurrentIndex(static_cast<int>(mode_));
        radius->setValue(radius_);
        depth->setValue(depth_);
    };
    show();
    connect(this, &RippleTool::settingsChanged, mode, show);
    for (const auto signal : {&NumberField::dragged, &NumberField::committed}) {
        connect(radius, signal, this, [this](double value) { radius_ = value; });
        connect(depth, signal, this, [this](double value) { depth_ = value; });
    }
    radius->setFixedWidth(66);
    depth->setFixedWidth(66);
    return row({mode, plainLabel(tr("Size")), radius, plainLabel(tr("Depth")), depth}, 4);
}

std::vector<RippleTool::Marker> RippleTool::markers() const {
    std::vector<Marker> all;
    const auto& pokes = session().document().physics->in(session().moment().clip).pokes;
    for (const PosedScene::PosedMesh& mesh : session().scene().meshes()) {
        const auto own = pokes.find(mesh.node);
        for (int index = 0; own != pokes.end() && index < std::ssize(own->second); ++index) {
            const Poke& poke = own->second[index];
            if (const auto place = camera().project(mesh.vertices.positions[poke.vertex].cast<double>()))
                all.push_back({mesh.node, index, poke.time, *place});
        }
    }
    return all;
}

bool RippleTool::removePokeAt(QPointF position) {
    const std::vector<Marker> all = markers();
    const auto found =
        std::ranges::find_if(all, [&](const Marker& marker) { return distanceBetween(marker.position, position) < 9; });
    return found != all.end() &&
           session().perform(ops::SetPoke{
               .node = found->mesh, .clip = session().moment().clip, .index = found->index, .remove = true});
}

bool RippleTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton)
        return removePokeAt(pointer.position);
    const Ray ray = camera().rayAt(pointer.position);
    const auto hit = session().scene().caster()->firstHit(ray);
    if (!hit)
        return true;
    const NodeId mesh = session().scene().meshes()[hit->surface].node;
    session().select({mesh});
    if (mode_ == Mode::Mask) {
        const auto& ripples = session().committed().physics->ripples;
        stroke_ = Stroke{{mesh, {}, radius_, pointer.control(), session().moment().clip, session().time()},
                         session().scene().meshes()[hit->surface].vertices.positions,
                         ripples.contains(mesh) ? *ripples.at(mesh).mask : std::vector<float>(),
                         session().scene().caster()};
        dab(*stroke_, pointer.position);
    } else if (session().ensureClip()) {
        const Clip& clip = *session().clip();
        session().perform(ops::AddPoke{mesh, clip.id,
                                       std::clamp(session().snapped(session().time()), clip.start, clip.end),
                                       ray.at(hit->distance), radius_, pointer.control() ? -depth_ : depth_});
    }
    return true;
}

void RippleTool::dab(Stroke& stroke, QPointF position) const {
    stroke.lastDab = position;
    const Ray ray = camera().rayAt(position);
    if (const auto hit = stroke.surface->firstHit(ray))
        stroke.paint.dab(stroke.paint.dabs.emplace_back(ray.at(hit->distance)), stroke.positions, stroke.mask);
}

void RippleTool::move(const Pointer& pointer) {
    const Ray ray = camera().rayAt(pointer.position);
    const auto hit = session().scene().caster()->firstHit(ray);
    contact_ = hit ? std::optional(Ray{ray.at(hit->distance), hit->normal}) : std::nullopt;
    if (!stroke_)
        return;
    Stroke& stroke = *stroke_;
    const double spacing = std::max(2.0, radius_ / camera().metresPerPixel(camera().target()) / 4);
    for (QLineF rest(stroke.lastDab, pointer.position); rest.length() >= spacing; rest.setP1(stroke.lastDab))
        dab(stroke, rest.pointAt(spacing / rest.length()));
}

void RippleTool::release(const Pointer& pointer) {
    if (const auto stroke = pointer.button == Qt::LeftButton ? std::exchange(stroke_, std::nullopt) : std::nullopt)
        session().perform(stroke->paint);
}

bool RippleTool::wantsKey(const QKeyEvent& event) const {
    return stroke_ ? event.key() == Qt::Key_Escape
                   : event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight;
}

void RippleTool::key(const QKeyEvent& event) {
    constexpr double growth = 1.2;
    if (event.key() == Qt::Key_Escape)
        cancel();
    else
        radius_ = std::clamp(event.key() == Qt::Key_BracketRight ? radius_ * growth : radius_ / growth,
                             allowed::size.least, allowed::size.most);
    emit settingsChanged();
}

void RippleTool::paint(QPainter& painter) const {
    const auto& ripples = session().document().physics->ripples;
    painter.setRenderHint(QPainter::Antialiasing, false); // or the triangles' edges would show
    for (const PosedScene::PosedMesh& mesh : session().scene().meshes()) {
        if (stroke_ && stroke_->paint.node.id == mesh.node)
            paintMask(painter, camera(), mesh, stroke_->mask);
        else if (mode_ == Mode::Mask && ripples.contains(mesh.node))
            paintMask(painter, camera(), mesh, *ripples.at(mesh.node).mask);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Marker& marker : markers()) {
        paintJoint(painter, marker.position, maskColour, 4);
        paintTag(painter, marker.position + QPointF(8, 0),
                 tr("%L1").arg(std::round(marker.time * session().clip()->framesPerSecond)), maskColour);
    }
    if (const auto at = contact_) {
        painter.setPen(QPen(Qt::white, 1.2));
        painter.drawPolyline(
            projectedArc(camera(), at->origin, at->direction, radius_ * at->direction.unitOrthogonal(), 2 * pi));
    }
}

} // namespace sinew
