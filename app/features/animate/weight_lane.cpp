#include "app/features/animate/weight_lane.h"

#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sinew {

WeightLane::WeightLane(Session& session) : session_(&session) {
    setFixedHeight(36);
    setAccessibleName(tr("Weight keys"));
    setToolTip(tr("The layer's weight through the clip. Click a key to go to it."));
    connect(session_, &Session::changed, this, qOverload<>(&QWidget::update));
}

const ClipLayer* WeightLane::layer() const {
    for (const ClipLayer& each : session_->clip() ? session_->clip()->layers : std::span<const ClipLayer>())
        if (each.keys.get() == session_->keyedClip())
            return &each;
    return nullptr;
}

QPointF WeightLane::placeOf(double time, double weight) const {
    const TimeRange range = session_->clip()->range();
    constexpr double margin = 6;
    return {std::lerp(margin, width() - margin,
                      std::clamp((time - range.start) / std::max(range.length(), keyTimeTolerance), 0.0, 1.0)),
            std::lerp(height() - margin, margin, weight)};
}

void WeightLane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    const ClipLayer* shown = layer();
    if (shown == nullptr)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(placeOf(session_->time(), 0).x(), 0, 1, height()), theme::accent);
    QPolygonF line;
    for (int x = 0; x <= width(); x += 2) {
        const double time = std::lerp(session_->clip()->start, session_->clip()->end, static_cast<double>(x) / width());
        line << placeOf(time, shown->weightAt(time));
    }
    painter.setPen(QPen(theme::dimText, 1.4));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    for (const Key& key : shown->weightKeys.keys())
        painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(placeOf(key.time, key.value)));
}

void WeightLane::mousePressEvent(QMouseEvent* event) {
    if (const ClipLayer* shown = layer(); shown != nullptr && !shown->weightKeys.empty())
        session_->setTime(std::ranges::min(shown->weightKeys.keys(), {}, [&](const Key& key) {
                              return std::abs(placeOf(key.time, 0).x() - event->position().x());
                          }).time);
}

} // namespace sinew
