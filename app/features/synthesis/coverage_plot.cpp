#include "app/features/synthesis/coverage_plot.h"

#include "app/widgets/theme.h"
#include "core/document/motion_library.h"
#include "core/motion/route.h"

namespace sinew {

using namespace synthesis;

CoveragePlot::CoveragePlot(const Session& session, const ShownGraph& shown) : session_(&session), shown_(&shown) {
    setAccessibleName(tr("Coverage of speeds and turning rates"));
    setToolTip(tr("The brighter a cell, the more seconds of motion the library has at that speed and turning rate. "
                  "Dark cells are what it lacks."));
}

QPointF CoveragePlot::positionOf(const Gait& gait) const {
    const Coverage& coverage = shown_->library->coverage;
    const QRectF area = plotArea();
    const double across = 0.5 - gait.turning / (Coverage::turningStep * Coverage::turningBins);
    const double up = gait.speed / (coverage.speedStep() * coverage.speedBins());
    return {area.left() + area.width() * std::clamp(across, 0.0, 1.0),
            area.bottom() - area.height() * std::clamp(up, 0.0, 1.0)};
}

void CoveragePlot::paintAxes(QPainter& painter) const {
    const Coverage& coverage = shown_->library->coverage;
    const QRectF area = plotArea();
    painter.setPen(theme::dimText);
    for (int bin = 0; bin <= coverage.speedBins(); bin += 2 * (1 + coverage.speedBins() / 16)) {
        const double speed = bin * coverage.speedStep();
        painter.drawText(QRectF(0, positionOf({speed}).y() - 8, area.left() - 6, 16), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%L1 m/s").arg(speed, 0, 'g', 3));
    }
    for (int bin = -Coverage::turningBins / 2; bin <= Coverage::turningBins / 2; bin += 2) {
        const double turning = bin * Coverage::turningStep;
        painter.drawText(QRectF(positionOf({0, turning}).x() - 25, area.bottom() + 2, 50, 16), Qt::AlignCenter,
                         QString::number(std::lround(std::abs(turning) / radiansPerDegree)));
    }
    const QRectF caption(area.left(), area.bottom() + 19, area.width(), 16);
    painter.drawText(caption, Qt::AlignLeft, tr("Left"));
    painter.drawText(caption, Qt::AlignHCenter, tr("Turning, degrees a second"));
    painter.drawText(caption, Qt::AlignRight, tr("Right"));
}

void CoveragePlot::paintDemand(QPainter& painter) const {
    std::optional<PathRoute> route;
    FloorPath path = session_->committed().motionLibrary->path;
    path.speed = path.speed.value_or(std::max(shown_->library->coverage.usualSpeed(), MotionLibrary::leastSpeed));
    failureOf([&] { route.emplace(path, Agent()); });
    if (!route)
        return;
    constexpr int samples = 400;
    std::vector<double> turnings(samples + 1);
    for (int sample = 0; sample <= samples; ++sample)
        turnings[sample] = route->turningAt(route->length() * sample / samples);
    const auto [least, most] = std::ranges::minmax(turnings);
    const QLineF span(positionOf({route->speed(), least}), positionOf({route->speed(), most}));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 2));
    painter.setBrush(theme::accent);
    painter.drawLine(span);
    painter.drawEllipse(span.p1(), 2.5, 2.5);
    painter.drawEllipse(span.p2(), 2.5, 2.5);
    painter.drawText(QRectF(plotArea().left(), 4, plotArea().width(), 16), Qt::AlignRight, tr("What the path needs"));
}

void CoveragePlot::paintEvent(QPaintEvent* /*event*/) {
    if (!shown_->library)
        return;
    QPainter painter(this);
    const Coverage& coverage = shown_->library->coverage;
    constexpr double plenty = 5; // seconds
    for (int speedBin = 0; speedBin < coverage.speedBins(); ++speedBin) {
        for (int turningBin = 0; turningBin < Coverage::turningBins; ++turningBin) {
            const double turning = (turningBin - Coverage::turningBins / 2.0) * Coverage::turningStep;
            const QRectF cell(positionOf({(speedBin + 1) * coverage.speedStep(), turning + Coverage::turningStep}),
                              positionOf({speedBin * coverage.speedStep(), turning}));
            const QRect inside = QRect(cell.topLeft().toPoint(), cell.bottomRight().toPoint()).adjusted(1, 1, -1, -1);
            painter.fillRect(inside, theme::field);
            if (const double seconds = coverage.seconds(speedBin, turningBin); seconds > 0)
                painter.fillRect(inside, theme::faded(theme::axisColour(2),
                                                      0.15 + 0.85 * std::sqrt(std::min(seconds / plenty, 1.0))));
        }
    }
    painter.setPen(theme::axisColour(2));
    painter.drawText(QRectF(plotArea().left(), 4, plotArea().width(), 16), Qt::AlignLeft, tr("What the takes have"));
    paintAxes(painter);
    paintDemand(painter);
}

} // namespace sinew
