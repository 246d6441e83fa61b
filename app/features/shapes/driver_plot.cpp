#include "app/features/shapes/driver_plot.h"

#include "app/widgets/theme.h"
#include "core/math/rounding.h"

#include <QMouseEvent>
#include <QPainter>

namespace sinew {
namespace {

// In pixels.
constexpr double plotMargin = 18;
constexpr double slopeHandleLength = 26;
constexpr double plotGripRadius = 8;
/// Of the range of inputs. Points stay this far apart, so that each can be taken hold of again.
constexpr double leastPointGap = 0.01;

} // namespace

DriverPlot::DriverPlot(std::function<void(Edit)> edited) : edited_(std::move(edited)) {
    setObjectName("driverPlot");
    setAccessibleName(tr("The driver's curve"));
    setToolTip(tr(
        "Drag a point or its slope; Alt moves one side of a slope. Double-click adds a point, and Delete or a right click removes one."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(110);
}

void DriverPlot::setCurve(const Curve& curve, double reading) {
    reading_ = reading;
    update();
    if (held_)
        return;
    points_.assign(curve.keys().begin(), curve.keys().end());
    beyond_ = curve.beyond();
    const std::vector<Key> given = points_;
    double least = 0;
    double most = 0;
    for (std::size_t point = 0; point < points_.size(); ++point) {
        Key& key = points_[point];
        const auto chord = [&](std::size_t from) {
            return (given[from + 1].value - given[from].value) / (given[from + 1].time - given[from].time);
        };
        if (point > 0 && given[point - 1].interpolation != Interpolation::Cubic)
            key.inSlope = chord(point - 1);
        if (point + 1 < points_.size() && key.interpolation != Interpolation::Cubic)
            key.outSlope = chord(point);
        key.inSlope = point == 0 ? key.outSlope : key.inSlope;
        key.outSlope = point + 1 == points_.size() ? key.inSlope : key.outSlope;
        key.interpolation = Interpolation::Cubic;
        key.tangents = TangentMode::Broken;
        least = std::min(least, key.value);
        most = std::max(most, key.value);
    }
    chosen_ = std::min(chosen_, points_.size() - 1);
    const double width = points_.back().time - points_.front().time;
    range_ = {points_.front().time, least, width > 0 ? width : 1, most > least ? most - least : 1};
}

QTransform DriverPlot::view() const {
    return QTransform::fromTranslate(plotMargin, height() - plotMargin)
        .scale(std::max(width() - 2 * plotMargin, 1.0) / range_.width(),
               -std::max(height() - 2 * plotMargin, 1.0) / range_.height())
        .translate(-range_.left(), -range_.top());
}

QPointF DriverPlot::toWidget(double input, double output) const {
    return view().map(QPointF(input, output));
}

QPointF DriverPlot::gripAt(std::size_t point, Grip grip) const {
    const Key& key = points_[point];
    const double run = grip == Grip::InSlope ? -range_.width() : range_.width();
    QLineF handle(toWidget(key.time, key.value),
                  toWidget(key.time + run, key.value + run * (grip == Grip::InSlope ? key.inSlope : key.outSlope)));
    handle.setLength(slopeHandleLength);
    return grip == Grip::Point ? handle.p1() : handle.p2();
}

void DriverPlot::placeChosen(double input, double output) {
    const auto gapTo = [&](std::size_t other) {
        return std::min(leastPointGap * range_.width(), std::abs(points_[other].time - points_[chosen_].time));
    };
    if (chosen_ > 0)
        input = std::max(input, points_[chosen_ - 1].time + gapTo(chosen_ - 1));
    if (chosen_ + 1 < points_.size())
        input = std::min(input, points_[chosen_ + 1].time - gapTo(chosen_ + 1));
    const auto chord = [&] {
        return (points_.back().value - points_[0].value) / (points_.back().time - points_[0].time);
    };
    const auto isChord = [&](double slope) { return std::abs(slope - chord()) <= floatRounding * std::abs(slope); };
    const bool isStraight = points_.size() == 2 && isChord(points_[0].outSlope) && isChord(points_[1].inSlope);
    points_[chosen_].time = input;
    points_[chosen_].value = output;
    // Two points on a straight line stay on one.
    if (isStraight)
        for (Key& key : points_)
            key.inSlope = key.outSlope = chord();
}

void DriverPlot::removeChosen() {
    if (points_.size() <= 2)
        return;
    points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(chosen_));
    chosen_ = std::min(chosen_, points_.size() - 1);
    edited_(Edit::Committed);
}

bool DriverPlot::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (held_ || key == Qt::Key_Delete || key == Qt::Key_Left || key == Qt::Key_Right) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void DriverPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(rect(), 4, 4);
    const QPointF origin = toWidget(0, 0);
    painter.setPen(theme::raised);
    painter.drawLine(QLineF(0, origin.y(), width(), origin.y()));
    painter.drawLine(QLineF(origin.x(), 0, origin.x(), height()));

    const Curve curve(points_, beyond_);
    const QTransform toCurve = view().inverted();
    QPolygonF line;
    for (int x = 0; x <= width(); x += 2) {
        const double input = toCurve.map(QPointF(x, 0)).x();
        line << toWidget(input, curve.value(input));
    }
    painter.setPen(QPen(theme::text, 1.5));
    painter.drawPolyline(line);
    const QPointF now = toWidget(reading_, curve.value(reading_));
    painter.setPen(QPen(theme::axisColour(2), 1, Qt::DashLine));
    painter.drawLine(QLineF(now.x(), 0, now.x(), height()));

    painter.setPen(theme::accent);
    for (const Grip grip : {Grip::InSlope, Grip::OutSlope}) {
        painter.drawLine(gripAt(chosen_, Grip::Point), gripAt(chosen_, grip));
        painter.drawEllipse(gripAt(chosen_, grip), 2.5, 2.5);
    }
    painter.setPen(Qt::NoPen);
    for (std::size_t point = 0; point < points_.size(); ++point) {
        painter.setBrush(point == chosen_ ? theme::accent : theme::text);
        painter.drawEllipse(gripAt(point, Grip::Point), 4, 4);
    }
}

void DriverPlot::mousePressEvent(QMouseEvent* event) {
    const auto isOn = [&](std::size_t point, Grip grip) {
        return QLineF(event->position(), gripAt(point, grip)).length() < plotGripRadius;
    };
    std::optional<Grip> grip;
    for (const Grip slope : {Grip::InSlope, Grip::OutSlope})
        if (isOn(chosen_, slope))
            grip = slope;
    for (std::size_t point = 0; point < points_.size() && !grip; ++point) {
        if (isOn(point, Grip::Point)) {
            chosen_ = point;
            grip = Grip::Point;
        }
    }
    edited_(Edit::Chosen);
    moved_ = false;
    if (event->button() == Qt::LeftButton)
        held_ = grip;
    else if (event->button() == Qt::RightButton && grip == Grip::Point)
        removeChosen();
}

void DriverPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!held_)
        return;
    const QPointF place = view().inverted().map(event->position());
    Key& key = points_[chosen_];
    if (held_ == Grip::Point) {
        placeChosen(place.x(), place.y());
    } else {
        const double sign = held_ == Grip::InSlope ? -1 : 1;
        const double slope =
            sign * (place.y() - key.value) / std::max(sign * (place.x() - key.time), leastPointGap * range_.width());
        (held_ == Grip::InSlope ? key.inSlope : key.outSlope) = slope;
        if (!event->modifiers().testFlag(Qt::AltModifier))
            key.inSlope = key.outSlope = slope;
    }
    moved_ = true;
    edited_(Edit::Dragged);
    update();
}

void DriverPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(held_, std::nullopt) && moved_)
        edited_(Edit::Committed);
}

void DriverPlot::mouseDoubleClickEvent(QMouseEvent* event) {
    const double input = view().inverted().map(event->position()).x();
    const auto isNear = [&](const Key& key) { return std::abs(key.time - input) < 2 * leastPointGap * range_.width(); };
    if (std::ranges::any_of(points_, isNear))
        return;
    const Curve curve(points_, beyond_);
    const double slope = curve.velocity(input);
    const auto next = std::ranges::upper_bound(points_, input, {}, &Key::time);
    chosen_ = next - points_.begin();
    points_.insert(next, {input, curve.value(input), slope, slope, Interpolation::Cubic, TangentMode::Broken});
    edited_(Edit::Committed);
}

void DriverPlot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (held_) {
        if (key == Qt::Key_Escape) {
            held_.reset();
            edited_(Edit::Cancelled);
        }
    } else if (key == Qt::Key_Delete) {
        removeChosen();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        chosen_ = (chosen_ + (key == Qt::Key_Left ? points_.size() - 1 : 1)) % points_.size();
        edited_(Edit::Chosen);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace sinew
