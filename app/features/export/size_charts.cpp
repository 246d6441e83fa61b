#include "app/features/export/size_charts.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/export/receipt.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <ranges>

namespace sinew {
namespace {

constexpr int barPitch = 20;
constexpr int barCount = 5;

} // namespace

ShareBars::ShareBars() {
    setFixedHeight(barCount * barPitch);
}

void ShareBars::present(const ByteShares& shares) {
    shares_ = shares;
    setToolTip(translated(describeShares(shares)));
    setAccessibleName(toolTip());
    update();
}

void ShareBars::paintEvent(QPaintEvent* /*event*/) {
    using Bar = std::pair<QString, std::size_t>;
    const std::array<Bar, barCount> bars{{{tr("Meshes"), shares_.meshes},
                                          {tr("Shapes"), shares_.shapes},
                                          {tr("Keys"), shares_.keys},
                                          {tr("Images"), shares_.images},
                                          {tr("Description"), shares_.description}}};
    const auto most = static_cast<double>(std::max<std::size_t>(std::ranges::max(bars, {}, &Bar::second).second, 1));
    QPainter painter(this);
    painter.setPen(theme::text);
    for (QRectF line(0, 0, width(), barPitch - 2); const auto& [name, bytes] : bars) {
        painter.fillRect(line, theme::field);
        painter.fillRect(
            QRectF(line.topLeft(), QSizeF(line.width() * static_cast<double>(bytes) / most, line.height())),
            theme::faded(theme::accent, 0.3));
        painter.drawText(line.adjusted(6, 0, -6, 0), Qt::AlignVCenter, name);
        painter.drawText(line.adjusted(6, 0, -6, 0), Qt::AlignVCenter | Qt::AlignRight,
                         translated(describeSize(bytes)));
        line.translate(0, barPitch);
    }
}

SizeCurve::SizeCurve() {
    setObjectName("sizeCurve");
    setFixedHeight(130);
    setCursor(Qt::SizeHorCursor);
    setToolTip(tr("The size at each tolerance. Drag to choose one."));
    setAccessibleName(toolTip());
}

void SizeCurve::present(std::map<double, double> bytesByTolerance, double tolerance) {
    bytes_ = std::move(bytesByTolerance);
    tolerance_ = tolerance;
    update();
}

QRectF SizeCurve::plot() const {
    return QRectF(rect()).adjusted(10, 24, -10, -22);
}

double SizeCurve::placeOf(double tolerance) const {
    const double least = bytes_.begin()->first;
    return plot().left() + plot().width() * std::log(tolerance / least) / std::log(bytes_.rbegin()->first / least);
}

double SizeCurve::toleranceAt(const QMouseEvent& event) const {
    const double least = bytes_.begin()->first;
    const double share = std::clamp((event.position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    return asMillimetres(least * std::pow(bytes_.rbegin()->first / least, share)) / 1000;
}

void SizeCurve::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    if (bytes_.size() < 2)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double most = std::ranges::max(bytes_ | std::views::values);
    QPolygonF curve;
    for (const auto& [tolerance, bytes] : bytes_)
        curve << QPointF(placeOf(tolerance), plot().bottom() - plot().height() * bytes / most);
    painter.setPen(theme::raised);
    painter.drawLine(plot().bottomLeft(), plot().bottomRight());
    painter.setPen(theme::dimText);
    const QRectF labels = QRectF(rect()).adjusted(6, 3, -6, -3);
    painter.drawText(labels, Qt::AlignTop, translated(describeSize(static_cast<std::size_t>(most))));
    painter.drawText(labels, Qt::AlignBottom, tr("%L1 mm").arg(asMillimetres(bytes_.begin()->first)));
    painter.drawText(labels, Qt::AlignBottom | Qt::AlignRight, tr("%L1 mm").arg(asMillimetres(bytes_.rbegin()->first)));
    painter.setPen(QPen(theme::text, 1.5));
    painter.setBrush(theme::text);
    painter.drawPolyline(curve);
    for (const QPointF& point : curve)
        painter.drawEllipse(point, 1.5, 1.5);
    const double place = std::clamp(placeOf(tolerance_), plot().left(), plot().right());
    painter.setPen(QPen(theme::accent, 2));
    painter.drawLine(QPointF(place, plot().top() - 4), QPointF(place, plot().bottom()));
}

void SizeCurve::mousePressEvent(QMouseEvent* event) {
    held_ = event->button() == Qt::LeftButton;
    mouseMoveEvent(event);
}

void SizeCurve::mouseMoveEvent(QMouseEvent* event) {
    if (held_ && bytes_.size() > 1)
        emit dragged(toleranceAt(*event));
}

void SizeCurve::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(held_, false) && bytes_.size() > 1)
        emit committed(toleranceAt(*event));
}

} // namespace sinew
