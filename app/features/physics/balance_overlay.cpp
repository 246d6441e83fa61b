#include "app/features/physics/balance_overlay.h"

#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include "core/evaluate/character_mass.h"
#include "core/evaluate/clip_times.h"

#include <QPainter>

namespace sinew {
namespace {

constexpr QColor balancedColour{0x5f, 0xd0, 0x86};
constexpr QColor airborneColour{0x6c, 0xc8, 0xff};

} // namespace

void BalanceOverlay::follow() {
    const Document& document = session_->document();
    const bool isOtherBody = std::exchange(character_, session_->character().id) != session_->character().id ||
                             !seen_.nodes.is(document.nodes) || !seen_.meshes.is(document.meshes);
    if (isOtherBody)
        mass_ = massOf(document, character_);

    // A long take is traced around the playhead, in strides.
    constexpr double stride = 2; // seconds
    const Clip* clip = session_->clip();
    const double middle = stride * std::round(session_->time() / stride);
    const auto within = [&](double time) {
        return clip ? std::clamp(session_->snapped(time), clip->start, clip->end) : 0;
    };
    const std::pair wanted(session_->clipId(), TimeRange{within(middle - 2 * stride), within(middle + 2 * stride)});
    if (std::exchange(traced_, wanted) == wanted && !isOtherBody && seen_.playsAs(document))
        return;
    seen_ = document;
    path_.clear();
    for (const double time : clip ? evenFrames(wanted.second, clip->framesPerSecond) : std::vector<double>()) {
        const Frame frame = evaluator_.evaluate(document, {wanted.first, time});
        path_.push_back({mass_.centre(frame.worlds), mass_.touching(frame.worlds).empty()});
    }
}

void BalanceOverlay::paintPath(QPainter& painter, const Camera& camera) const {
    std::optional<QPointF> last;
    for (const auto& [centre, flies] : path_) {
        const auto place = camera.project(centre);
        painter.setPen(QPen(flies ? airborneColour : theme::text, 1.3));
        painter.setBrush(painter.pen().color());
        if (place && last)
            painter.drawLine(*last, *place);
        if (place)
            painter.drawEllipse(*place, 1.3, 1.3);
        last = place;
    }
}

void BalanceOverlay::paint(QPainter& painter, const Camera& camera) {
    if (!shown || (session_->workspace() != Workspace::Animate && session_->workspace() != Workspace::Motion))
        return;
    follow();
    if (mass_.pieces.empty())
        return;
    paintPath(painter, camera);

    const std::vector<Affine>& worlds = session_->scene().frame().worlds;
    const Vec3 centre = mass_.centre(worlds);
    const std::vector<Vec3> touching = mass_.touching(worlds);
    const std::vector<Vec3> support = supportPolygon(touching);
    std::pair verdict(airborneColour, tr("In the air"));
    if (!touching.empty())
        verdict = isOver(centre, support) ? std::pair(balancedColour, tr("In balance"))
                                          : std::pair(theme::alert, tr("Not over the feet"));
    const auto onFloor = [&](const Vec3& point) { return camera.project({point.x(), mass_.floor, point.z()}); };
    QPolygonF outline;
    for (const Vec3& corner : support)
        if (const auto place = onFloor(corner))
            outline << *place;
    painter.setPen(QPen(verdict.first, 1.4));
    painter.setBrush(theme::faded(verdict.first, 0.18));
    painter.drawPolygon(outline);

    const auto place = camera.project(centre);
    const auto below = onFloor(centre);
    if (!place || !below)
        return;
    painter.drawEllipse(*below, 3, 3);
    painter.setPen(QPen(verdict.first, 1.2, Qt::DashLine));
    painter.drawLine(*place, *below);
    const QRectF disc(*place - QPointF(7, 7), QSizeF(14, 14));
    painter.setPen(QPen(verdict.first, 1.4));
    painter.setBrush(theme::window);
    painter.drawEllipse(disc);
    painter.setBrush(verdict.first);
    for (const int quarter : {0, 2})
        painter.drawPie(disc, quarter * 90 * 16, 90 * 16);
    paintTag(painter, *below + QPointF(-painter.fontMetrics().horizontalAdvance(verdict.second) / 2.0, 30),
             verdict.second, verdict.first);
}

} // namespace sinew
