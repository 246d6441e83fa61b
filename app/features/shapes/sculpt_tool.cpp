#include "app/features/shapes/sculpt_tool.h"

#include "app/session/text.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/edit/correctives.h"
#include "core/ik/control_rig.h"

#include <QKeyEvent>
#include <QPainter>

namespace sinew {
namespace {

/// Of the scene's diagonal, for the first brush.
constexpr double firstSculptRadius = 0.035;
constexpr double dabsPerRadius = 5;
constexpr double sculptRadiusStep = 1.2;

} // namespace

SculptTool::SculptTool(Session& session, const Camera& camera, ShapeChoice& choice)
    : Tool(session, camera), choice_(&choice) {
    connect(&session, &Session::documentReplaced, this, [this] {
        brush_.radius = firstSculptRadius * this->session().scene().size();
        mirror_.reset();
    });
    choice.whenChanged(this, [this] { emit changed(); });
}

std::string SculptTool::target() const {
    const Document& document = session().committed();
    const CharacterId character = session().character().id;
    std::string chosen = choice_->active();
    const bool isOwnCorrective = std::ranges::any_of(document.controlRig->drivers, [&](const Driver& driver) {
        return isCorrective(driver) && std::get<ShapeRef>(driver.output).name == chosen;
    });
    if (!chosen.empty() && !isOwnCorrective)
        return chosen;
    if (!bentJoints(session().document(), character, session().scene().frame()).empty())
        return {};
    return freeShapeName(document, character, tr("Shape").toStdString());
}

QString SculptTool::hint() const {
    return tr("Drag: sculpt · Shift: smooth · Ctrl: deflate or erase · [ ]: size");
}

QWidget* SculptTool::makeOptions() {
    auto* radius =
        new NumberField(tr("The brush's radius, in metres ([ and ])"), {3, brush_.radius / 100, 0.001, 1e5, tr(" m")});
    auto* strength = new NumberField(tr("Strength, from 0 to 1. Pen pressure scales it."), {2, 0.005, 0, 1});
    radius->setFixedWidth(62);
    strength->setFixedWidth(44);
    radius->setValue(brush_.radius);
    strength->setValue(brush_.strength);
    connect(this, &Tool::changed, radius, [this, radius] { radius->setValue(brush_.radius); });
    for (const auto signal : {&NumberField::dragged, &NumberField::committed}) {
        connect(radius, signal, this, [this](double value) { brush_.radius = value; });
        connect(strength, signal, this, [this](double value) { brush_.strength = value; });
    }
    QComboBox* mode =
        enumBox(tr("What the brush does"),
                {tr("Grab"), tr("Smooth"), tr("Inflate"), tr("Deflate"), tr("Flatten"), tr("Erase")}, brush_.mode);
    QComboBox* reach = enumBox(tr("Whether the brush reaches all that is inside it, or only along the surface"),
                               {tr("Volume"), tr("Surface")}, brush_.reach);
    QCheckBox* mirror =
        checkBox(tr("Mirror"), tr("Sculpts the other side too. A shape or a corrective of one side gets its twin."),
                 mirror_.value_or(session().character().symmetry.live), [this](bool on) { mirror_ = on; });
    QCheckBox* selected = checkBox(
        tr("Selection"), tr("Sculpts only the selected meshes, and drives a corrective by the selected joints."),
        bySelection_, [this](bool on) { bySelection_ = on; });
    mode->setObjectName("sculptMode");
    mirror->setObjectName("sculptMirror");
    return row({mode, plainLabel(tr("Size")), radius, plainLabel(tr("Strength")), strength, reach, mirror, selected},
               4);
}

ops::Sculpt SculptTool::strokeFor(const Pointer& pointer, const Vec3& place) const {
    ops::Sculpt sculpt{.shape = target(),
                       .brush = brush_,
                       .dabs = {place},
                       .pressures = {pointer.pressure},
                       .mirror = mirror_.value_or(session().character().symmetry.live),
                       .clip = session().moment().clip,
                       .time = session().time()};
    const Document& document = session().committed();
    if (document.characters.size() > 1)
        sculpt.character = session().character().id;
    for (const NodeId node : bySelection_ ? session().selection() : std::vector<NodeId>()) {
        if (document.findMesh(node))
            sculpt.meshes.emplace_back(node);
        else if (document.node(node).kind == NodeKind::Joint)
            sculpt.joints.emplace_back(node);
    }
    if (pointer.shift())
        sculpt.brush.mode = SculptMode::Smooth;
    else if (pointer.control())
        sculpt.brush.mode = brush_.mode == SculptMode::Inflate ? SculptMode::Deflate : SculptMode::Erase;
    return sculpt;
}

bool SculptTool::press(const Pointer& pointer) {
    if (stroke_) {
        cancel();
        return true;
    }
    const Ray ray = camera().rayAt(pointer.position);
    const std::shared_ptr<const RayCaster> surface = session().scene().caster();
    const auto hit = pointer.button == Qt::LeftButton ? surface->firstHit(ray) : std::nullopt;
    if (!hit || session().jobs().refuseIfBusy())
        return pointer.button == Qt::LeftButton;
    emit session().posingBegan();
    session().chooseCharacter(session().committed().node(session().scene().meshes()[hit->surface].node).character);

    ActiveStroke stroke{strokeFor(pointer, ray.at(hit->distance)), nullptr, surface, pointer};
    const auto failure = failureOf([&] {
        stroke.sculptor =
            std::make_shared<ops::Sculptor>(session().committed(), stroke.sculpt, session().scene().frame());
        stroke.sculptor->dab(stroke.sculpt.dabs.front(), pointer.pressure);
        session().preview(stroke.sculptor->result());
        stroke_ = stroke;
    });
    if (failure)
        session().log().add(Severity::Failure, *failure);
    return true;
}

void SculptTool::extend(ActiveStroke& stroke, const Pointer& pointer) const {
    ops::Sculpt& sculpt = stroke.sculpt;
    if (sculpt.brush.mode == SculptMode::Grab) {
        sculpt.dabs = {sculpt.dabs.front(), camera().pointAt(pointer.position, sculpt.dabs.front())};
        stroke.sculptor->dab(sculpt.dabs.back());
        return;
    }
    // Dabs are evenly spaced along the path, however seldom the pointer reports.
    const double spacing =
        std::max(2.0, sculpt.brush.radius / camera().metresPerPixel(sculpt.dabs.back()) / dabsPerRadius);
    for (QLineF rest(stroke.last.position, pointer.position); rest.length() >= spacing;
         rest.setP1(stroke.last.position)) {
        const double share = spacing / rest.length();
        stroke.last.position = rest.pointAt(share);
        stroke.last.pressure = std::lerp(stroke.last.pressure, pointer.pressure, share);
        const Ray ray = camera().rayAt(stroke.last.position);
        if (const auto hit = stroke.surface->firstHit(ray))
            stroke.sculptor->dab(sculpt.dabs.emplace_back(ray.at(hit->distance)),
                                 sculpt.pressures.emplace_back(stroke.last.pressure));
    }
}

void SculptTool::move(const Pointer& pointer) {
    cursor_ = pointer.position;
    const Ray ray = camera().rayAt(pointer.position);
    const auto hit = (stroke_ ? stroke_->surface : session().scene().caster())->firstHit(ray);
    contact_ = hit ? std::optional(Ray{ray.at(hit->distance), hit->normal}) : std::nullopt;
    if (stroke_) {
        ActiveStroke& stroke = *stroke_;
        extend(stroke, pointer);
        session().preview(stroke.sculptor->result());
    }
}

void SculptTool::release(const Pointer& pointer) {
    if (const auto stroke = pointer.button == Qt::LeftButton ? std::exchange(stroke_, std::nullopt) : std::nullopt) {
        session().adopt(stroke->sculpt, stroke->sculptor->result());
        choice_->choose({stroke->sculptor->shape()});
    }
}

bool SculptTool::wantsKey(const QKeyEvent& event) const {
    return stroke_ ? event.key() == Qt::Key_Escape
                   : event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight;
}

void SculptTool::key(const QKeyEvent& event) {
    if (stroke_)
        cancel();
    else
        brush_.radius = std::clamp(
            brush_.radius * std::pow(sculptRadiusStep, event.key() == Qt::Key_BracketLeft ? -1 : 1), 1e-3, 1e5);
    emit changed();
}

void SculptTool::cancel() {
    if (std::exchange(stroke_, std::nullopt))
        session().endPreview();
}

void SculptTool::paint(QPainter& painter) const {
    if (!cursor_)
        return;
    const std::string shape = stroke_ ? stroke_->sculptor->shape() : target();
    paintTag(painter, {8, 52},
             shape.empty() ? tr("Sculpting a corrective for this pose") : tr("Sculpting “%1”").arg(toQString(shape)),
             theme::accent);
    const Ray at = contact_.value_or(Ray{camera().pointAt(*cursor_, camera().target()), camera().axes().col(2)});
    const QPolygonF ring =
        projectedArc(camera(), at.origin, at.direction, brush_.radius * at.direction.unitOrthogonal(), 2 * pi);
    painter.setPen(QPen(theme::faded(theme::accent, contact_ ? 1 : 0.35), 1.5));
    painter.drawPolyline(ring);
}

} // namespace sinew
