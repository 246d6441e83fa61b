#include "app/features/animate/keys/curve_plot.h"

#include "app/widgets/theme.h"
#include "core/anim/key_times.h"

#include <QLocale>

namespace sinew {
namespace {

constexpr double longestHandle = 46;
/// Up to this many curves get a wide, smooth line.
constexpr std::size_t fewCurves = 12;

int pixelsPerSample(std::size_t crowd) {
    return static_cast<int>(std::clamp<std::size_t>(crowd / 8, 2, 24));
}

} // namespace

double CurvePlot::yOf(double height) const {
    return area_.bottom() -
           std::clamp((height - heights_.least) / (heights_.most - heights_.least) * area_.height(), -3e4, 3e4);
}

QPointF CurvePlot::positionOf(const PlottedCurve& curve, const Key& key) const {
    return {view_->xOf(key.time), yOf(curve.heightOf(key.value))};
}

std::optional<QPointF> CurvePlot::handleOf(const PlottedCurve& curve, std::size_t index, HandleSide side) const {
    const std::span<const Key> keys = curve.curve->keys();
    const bool out = side == HandleSide::Out;
    if (out ? index + 1 == keys.size() : index == 0)
        return std::nullopt;
    const std::size_t first = out ? index : index - 1;
    const Hermite<double> span = curve.curve->span(first);
    const double room = view_->xOf(span.t1) - view_->xOf(span.t0);
    if (keys[first].interpolation == Interpolation::Step || room < 24)
        return std::nullopt;
    const QPointF direction(1, curve.gain * (out ? span.m0 : span.m1) * (view_->timeAt(1) - view_->timeAt(0)) /
                                   heightChange(1));
    const double length = std::min(longestHandle / std::hypot(1, direction.y()), room / 3);
    return positionOf(curve, keys[index]) + direction * (out ? length : -length);
}

bool CurvePlot::showsHandles(std::size_t crowd) {
    return crowd <= 4 * fewCurves;
}

void CurvePlot::paintScale(QPainter& painter, double step) const {
    const double first = std::ceil(heights_.least / step);
    for (int line = 0; line < area_.height() && (first + line) * step < heights_.most; ++line) {
        const double height = (first + line) * step + 0.0;
        const int y = qRound(yOf(height));
        painter.fillRect(QRect(area_.left(), y, area_.width(), 1), theme::faded(Qt::white, height == 0 ? 0.14 : 0.05));
        painter.setPen(theme::dimText);
        if (y > area_.top() + 13)
            painter.drawText(area_.left() + 4, y - 2, QLocale().toString(height, 'g', 6));
    }
}

QPolygonF CurvePlot::lineOf(const PlottedCurve& curve, std::size_t crowd, std::size_t& mostInColumn) const {
    const std::span<const Key> keys = curve.curve->keys();
    const KeyTimes times(keys);
    const int step = pixelsPerSample(crowd);
    QPolygonF line;
    const auto add = [&](double x, double value) {
        line << QPointF(x, std::clamp(yOf(curve.heightOf(value)), area_.top() - 2e3, area_.bottom() + 2e3));
    };

    std::size_t first = times.firstFrom(view_->timeAt(area_.left() - step));
    for (int x = area_.left() - step; x <= area_.right() + step; x += step) {
        const std::size_t last = times.firstFrom(view_->timeAt(x + step));
        if (last > first + 1) {
            const ValueRange range = curve.ranges->of(first, last);

            // In a crowd, one extreme a column, by turns, fills the same band with half the ink.
            const bool lowFirst = showsHandles(crowd) ? keys[first].value < keys[last - 1].value : line.size() % 2 == 0;
            const std::array extremes{range.most, range.least};
            add(x + 0.25 * step, extremes[static_cast<int>(lowFirst)]);
            if (showsHandles(crowd))
                add(x + 0.75 * step, extremes[static_cast<int>(!lowFirst)]);
            mostInColumn = std::max(mostInColumn, last - first);
        } else if (last > first) {
            if (first > 0 && keys[first - 1].interpolation == Interpolation::Step)
                add(view_->xOf(keys[first].time), keys[first - 1].value);
            add(view_->xOf(keys[first].time), keys[first].value);
        } else {
            add(x + 0.5 * step, curve.value(view_->timeAt(x + 0.5 * step)));
        }
        first = last;
    }
    return line;
}

void CurvePlot::paintLine(QPainter& painter, const PlottedCurve& curve, const QColor& colour, std::size_t crowd) const {
    const std::span<const Key> keys = curve.curve->keys();
    std::size_t mostInColumn = 0;
    const QPolygonF line = lineOf(curve, crowd, mostInColumn);
    const bool dense = mostInColumn > 2;
    const bool wide = crowd <= fewCurves && !dense;
    const auto stroke = [&](QPolygonF::const_iterator from, QPolygonF::const_iterator to, const QColor& ink) {
        painter.setPen(QPen(ink, wide ? 1.5 : 0));
        if (!wide)
            painter.drawPolyline(&*from, static_cast<int>(to - from));
        for (; wide && from + 1 < to; ++from) // far quicker than stroking one long path
            painter.drawLine(*from, *(from + 1));
    };
    // What lies beyond the keys is fainter.
    const auto placeOf = [&](const Key& key) {
        return std::lower_bound(line.cbegin(), line.cend() - 1, view_->xOf(key.time),
                                [](QPointF point, double x) { return point.x() < x; });
    };
    const QColor faint = theme::faded(colour, 0.45 * colour.alphaF());
    // Smoothing a line that fills a band takes long and shows nothing.
    painter.setRenderHint(QPainter::Antialiasing, mostInColumn <= (showsHandles(crowd) ? 12U : 2U));
    stroke(line.cbegin(), placeOf(keys.front()) + 1, faint);
    stroke(placeOf(keys.front()), placeOf(keys.back()) + 1, colour);
    stroke(placeOf(keys.back()), line.cend(), faint);
    painter.setRenderHint(QPainter::Antialiasing);
}

void CurvePlot::paintHandles(QPainter& painter, const PlottedCurve& curve, std::size_t index) const {
    const Key& key = curve.curve->keys()[index];
    for (const HandleSide side : {HandleSide::In, HandleSide::Out}) {
        if (const auto handle = handleOf(curve, index, side)) {
            painter.setPen(QPen(theme::text, 1, key.tangents == TangentMode::Broken ? Qt::DashLine : Qt::SolidLine));
            painter.drawLine(positionOf(curve, key), *handle);
            painter.setPen(theme::text);
            painter.setBrush(key.tangents < TangentMode::Aligned || key.interpolation == Interpolation::Linear
                                 ? theme::field
                                 : theme::text);
            painter.drawEllipse(*handle, 2.8, 2.8);
        }
    }
}

void CurvePlot::paintKeys(QPainter& painter, const PlottedCurve& curve, std::span<const double> selected,
                          KeyMarks& marks, std::size_t crowd) const {
    const std::span<const Key> keys = curve.curve->keys();
    const KeyTimes times(keys);
    const KeyTimes chosen(selected);
    const QColor colour = ShownCurves::colourOf(curve.channel);
    const double stride = 2 * pixelsPerSample(crowd);
    for (std::size_t index = times.firstFrom(view_->timeAt(area_.left() - longestHandle));
         index < keys.size() && view_->xOf(times[index]) < area_.right() + longestHandle;) {
        const Key& key = keys[index];
        const QPointF place = positionOf(curve, key);
        const std::size_t next = std::max(index + 1, times.firstFrom(view_->timeAt(place.x() + stride)));
        const std::size_t from = chosen.firstFrom(key.time - keyTimeTolerance);
        const bool isSelected = from < chosen.size() && chosen[from] <= times[next - 1] + keyTimeTolerance;
        const bool crowded = next < keys.size() &&
                             view_->xOf(times[next]) - place.x() < KeyMarks::leastGap * (next - index) &&
                             next - index != 2;
        if (isSelected && showsHandles(crowd) && !crowded)
            paintHandles(painter, curve, index);
        if (!crowded && showsHandles(crowd))
            marks.paint(painter, place, colour, key.interpolation == Interpolation::Step, isSelected);
        else if (isSelected || !crowded || next == index + 1)
            painter.fillRect(QRect(place.toPoint() - QPoint(1, 1), QSize(3, 3)), isSelected ? theme::accent : colour);
        index = next;
    }
}

QString CurvePlot::paintRates(QPainter& painter, std::span<const PlottedCurve> curves, int order) const {
    const int step = 2 * pixelsPerSample(curves.size());
    std::vector<QPolygonF> lines(curves.size());
    std::map<QString, double> peaks; // by unit
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const PlottedCurve& curve = curves[index];
        double& peak = peaks[ShownCurves::unitOf(curve.channel)];
        for (int x = area_.left(); x <= area_.right() + step; x += step) {
            lines[index] << QPointF(x, curve.channel.displayFactor() * curve.rate(view_->timeAt(x), order));
            peak = std::max(peak, std::abs(lines[index].back().y()));
        }
    }
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const double peak = std::max(peaks[ShownCurves::unitOf(curves[index].channel)], 1e-3);
        for (QPointF& point : lines[index])
            point.ry() = area_.center().y() - 0.45 * area_.height() * point.y() / peak;
        painter.setPen(QPen(theme::faded(ShownCurves::colourOf(curves[index].channel), 0.8), 0,
                            order == 1 ? Qt::DashLine : Qt::DotLine));
        painter.drawPolyline(lines[index]);
    }
    QStringList scales;
    for (const auto& [unit, peak] : peaks)
        scales << (order == 1 ? tr("±%1%2/s") : tr("±%1%2/s²"))
                      .arg(QLocale().toString(peak, 'f', peak < 100 ? 2 : 0), unit);
    return (order == 1 ? tr("Velocity, dashed: %1") : tr("Acceleration, dotted: %1")).arg(scales.join(", "));
}

} // namespace sinew
