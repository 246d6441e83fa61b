#include "app/panels/curve_view.h"

#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QWheelEvent>
#include <ranges>

namespace sinew {
namespace {

constexpr int legendLineHeight = 19;
constexpr double handlePixels = 46;

} // namespace

CurveView::CurveView(Session& session) : KeyEditor(session) {
    setAccessibleName(tr("Curves"));
    for (const auto signal : {&Session::documentChanged, &Session::modeChanged, &Session::selectionChanged})
        connect(&session, signal, this, &CurveView::refresh);
    connect(&session, &Session::modeChanged, this, [this] { frameValues(true); });
}

void CurveView::showEvent(QShowEvent* /*event*/) {
    refresh();
    frameValues(false);
}

void CurveView::refresh() {
    if (!isVisible())
        return;
    const NodeId oldNode = curves_.node();
    curves_.refresh(session());
    const std::vector<PoseProperty> properties = curves_.properties();
    const bool propertyGone = !properties.empty() && std::ranges::count(properties, property_) == 0;
    if (propertyGone)
        property_ = properties.front();
    if (solo_ && (propertyGone || !curves_.curve(*solo_)))
        solo_.reset();
    if (propertyGone || oldNode != curves_.node()) {
        selectKeys({});
        frameValues(false);
    }
}

std::vector<ShownCurves::Entry> CurveView::visibleCurves() const {
    std::vector<ShownCurves::Entry> entries = curves_.entries(property_);
    std::erase_if(entries, [this](const ShownCurves::Entry& entry) { return solo_ && entry.channel != solo_; });
    return entries;
}

void CurveView::frameAll() {
    KeyEditor::frameAll();
    frameValues(false);
}

void CurveView::frameValues(bool onlyIfNeeded) {
    Eigen::AlignedBox1d range;
    for (const ShownCurves::Entry& entry : visibleCurves())
        for (std::size_t index = 0; index < entry.curve->keys().size(); ++index)
            for (const double share : {0.0, 0.3, 0.7}) {
                const double next = entry.curve->keys()[std::min(index + 1, entry.curve->keys().size() - 1)].time;
                range.extend(Eigen::Matrix<double, 1, 1>(
                    entry.channel.displayFactor() *
                    entry.curve->value(std::lerp(entry.curve->keys()[index].time, next, share))));
            }
    if (range.isEmpty() || (onlyIfNeeded && (steered_ || (range.min()[0] >= lowest_ && range.max()[0] <= highest_))))
        return;
    const double margin = std::max(0.2 * range.sizes()[0], property_ == PoseProperty::Turn ? 5 : 0.02);
    lowest_ = range.min()[0] - margin;
    highest_ = range.max()[0] + margin;
    steered_ = false;
    update();
}

double CurveView::yOf(double value) const {
    return body().bottom() - std::clamp((value - lowest_) / (highest_ - lowest_) * body().height(), -3e4, 3e4);
}

double CurveView::valueAt(double y) const {
    return lowest_ + valueChange(y - body().bottom());
}

double CurveView::valueChange(double pixelsDown) const {
    return -pixelsDown * (highest_ - lowest_) / body().height();
}

QPointF CurveView::positionOf(TrackChannel channel, const Key& key) const {
    return {xOf(key.time), yOf(channel.displayFactor() * key.value)};
}

std::optional<QPointF> CurveView::handleOf(TrackChannel channel, std::size_t index, HandleSide side) const {
    const Curve& curve = *curves_.curve(channel);
    const bool out = side == HandleSide::Out;
    if (out ? index + 1 == curve.keys().size() : index == 0)
        return std::nullopt;
    const std::size_t span = out ? index : index - 1;
    if (curve.keys()[span].interpolation == Interpolation::Step)
        return std::nullopt;
    const double slope = channel.displayFactor() * (out ? curve.span(span).m0 : curve.span(span).m1);
    const QPointF direction(1, slope * (timeAt(1) - timeAt(0)) / valueChange(1));
    return positionOf(channel, curve.keys()[index]) +
           direction * (out ? handlePixels : -handlePixels) / std::hypot(1, direction.y());
}

bool CurveView::exists(const KeyHandle& key) const {
    const Curve* curve = key.channel && key.node == curves_.node() ? curves_.curve(*key.channel) : nullptr;
    return curve != nullptr && curve->find(key.time);
}

std::optional<std::pair<TrackChannel, Key>> CurveView::firstSelected() const {
    for (const KeyHandle& key : selectedKeys()) {
        const TrackChannel channel = key.channel.value_or(TrackChannel());
        if (const Curve* curve = curves_.curve(channel))
            if (const auto index = curve->find(key.time))
                return std::pair(channel, curve->keys()[*index]);
    }
    return std::nullopt;
}

std::vector<KeyHandle> CurveView::keysIn(const QRectF& area) const {
    std::vector<KeyHandle> keys;
    for (const ShownCurves::Entry& entry : visibleCurves())
        for (const Key& key : entry.curve->keys())
            if (area.contains(positionOf(entry.channel, key)))
                keys.push_back({curves_.node(), entry.channel, key.time});
    return keys;
}

ops::SetTangents CurveView::slopeChange(HandleSide side, double slope, bool broken) const {
    ops::SetTangents change{session().moment().clip, selectedRefs(),
                            broken ? ops::KeyShape::Broken : ops::KeyShape::Aligned};
    (side == HandleSide::In ? change.inSlope : change.outSlope) = std::clamp(slope, Range().least, Range().most);
    return change;
}

void CurveView::pressBody(const QMouseEvent& event) {
    if (event.position().x() < gutterWidth) {
        pressLegend(event.position().y());
        return;
    }
    // Where handles lie on one another, the curve drawn last is on top.
    for (const ShownCurves::Entry& entry : visibleCurves() | std::views::reverse) {
        for (std::size_t index = 0; index < entry.curve->keys().size(); ++index) {
            const Key& key = entry.curve->keys()[index];
            const KeyHandle handle{curves_.node(), entry.channel, key.time};
            for (const HandleSide side : {HandleSide::In, HandleSide::Out}) {
                const auto place = isSelected(handle) ? handleOf(entry.channel, index, side) : std::nullopt;
                if (place && distanceBetween(*place, event.position()) < 7) {
                    handleDrag_ = HandleDrag{positionOf(entry.channel, key), side, key.tangents == TangentMode::Broken};
                    selectKeys({handle});
                    return;
                }
            }
        }
    }
    KeyEditor::pressBody(event);
}

void CurveView::dragBody(const QMouseEvent& event) {
    if (!handleDrag_) {
        KeyEditor::dragBody(event);
        return;
    }
    const QPointF arm = (event.position() - handleDrag_->key) * (handleDrag_->side == HandleSide::Out ? 1 : -1);
    const double slope = valueChange(arm.y()) / (timeAt(std::max(arm.x(), 2.0)) - timeAt(0));
    const ops::SetTangents change =
        slopeChange(handleDrag_->side, slope, handleDrag_->broken || event.modifiers().testFlag(Qt::ControlModifier));
    handleDrag_->change = change;
    session().preview(change);
}

void CurveView::releaseBody(const QMouseEvent& event) {
    const auto drag = std::exchange(handleDrag_, std::nullopt);
    if (!drag)
        KeyEditor::releaseBody(event);
    else if (drag->change)
        session().perform(*drag->change);
}

void CurveView::cancelGesture() {
    if (std::exchange(handleDrag_, std::nullopt))
        session().endPreview();
    KeyEditor::cancelGesture();
}

void CurveView::mouseDoubleClickEvent(QMouseEvent* event) {
    const double time = session().snapped(timeAt(event->position().x()));
    for (const ShownCurves::Entry& entry : visibleCurves() | std::views::reverse) {
        const double value = entry.channel.displayFactor() * entry.curve->value(time);
        if (body().contains(event->pos()) && std::abs(yOf(value) - event->position().y()) < 8 &&
            !entry.curve->find(time)) {
            if (session().perform(ops::SetKey{session().moment().clip, curves_.node(), entry.channel, time, value}))
                selectKeys({{curves_.node(), entry.channel, time}});
            return;
        }
    }
    mousePressEvent(event);
}

void CurveView::panBody(double pixelsDown) {
    const double shift = valueChange(pixelsDown);
    lowest_ -= shift;
    highest_ -= shift;
    steered_ = true;
}

void CurveView::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < gutterWidth) {
        const int hidden = std::max(0, static_cast<int>(legend().size()) * legendLineHeight - body().height());
        legendScroll_ = std::clamp(legendScroll_ - event->angleDelta().y() / 3, 0, hidden);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double fixed = valueAt(event->position().y());
        const double span = highest_ - lowest_;
        const double factor = std::clamp(span * std::exp(-0.0015 * event->angleDelta().y()), 1e-4, 1e7) / span;
        lowest_ = fixed + (lowest_ - fixed) * factor;
        highest_ = lowest_ + span * factor;
        steered_ = true;
    } else {
        KeyEditor::wheelEvent(event);
    }
    update();
}

std::vector<CurveView::LegendLine> CurveView::legend() const {
    std::vector<LegendLine> lines;
    for (const PoseProperty property : curves_.properties()) {
        lines.push_back({property, std::nullopt, ShownCurves::nameOf(property),
                         property == property_ ? theme::text : theme::dimText});
        if (property == property_)
            for (const ShownCurves::Entry& entry : curves_.entries(property))
                lines.push_back({property, entry.channel, entry.name,
                                 theme::faded(entry.colour, !solo_ || solo_ == entry.channel ? 1 : 0.35)});
    }
    return lines;
}

void CurveView::pressLegend(double y) {
    const std::vector<LegendLine> lines = legend();
    const auto index = static_cast<std::size_t>((y - rulerHeight + legendScroll_) / legendLineHeight);
    if (index >= lines.size())
        return;
    if (std::exchange(property_, lines[index].property) != lines[index].property)
        legendScroll_ = 0;
    solo_ = solo_ == lines[index].channel ? std::nullopt : lines[index].channel;
    selectKeys({});
    frameValues(false);
}

void CurveView::paintScale(QPainter& painter) const {
    const double step = roundStep(28 * (highest_ - lowest_) / body().height());
    const double first = std::ceil(lowest_ / step);
    for (int line = 0; line < height() && (first + line) * step < highest_; ++line) {
        const double value = (first + line) * step + 0.0;
        const double y = std::round(yOf(value)) + 0.5;
        painter.setPen(theme::faded(Qt::white, value == 0 ? 0.14 : 0.05));
        painter.drawLine(QPointF(gutterWidth, y), QPointF(width(), y));
        painter.setPen(theme::dimText);
        if (y > rulerHeight + 6 && y < height() - 6)
            painter.drawText(QRectF(gutterWidth - 64, y - 8, 60, 16), Qt::AlignRight | Qt::AlignVCenter,
                             locale().toString(value, 'g', 5));
    }
}

void CurveView::paintCurve(QPainter& painter, const ShownCurves::Entry& entry) const {
    QPolygonF line;
    for (int x = gutterWidth; x <= width() + 1; x += 2)
        line << QPointF(
            x, std::clamp(yOf(entry.channel.displayFactor() * entry.curve->value(timeAt(x))), -50.0, height() + 50.0));
    painter.setPen(QPen(entry.colour, 1.5));
    for (qsizetype point = 1; point < line.size(); ++point) // far quicker than stroking one long path
        painter.drawLine(line[point - 1], line[point]);

    const std::span<const Key> keys = entry.curve->keys();
    for (auto key = std::ranges::lower_bound(keys, timeAt(gutterWidth - handlePixels), {}, &Key::time);
         key != keys.end() && xOf(key->time) < width() + handlePixels;) {
        const QPointF place = positionOf(entry.channel, *key);
        const bool selected = isSelected({curves_.node(), entry.channel, key->time});
        for (const HandleSide side : {HandleSide::In, HandleSide::Out}) {
            if (const auto handle = selected ? handleOf(entry.channel, key - keys.begin(), side) : std::nullopt) {
                painter.setPen(
                    QPen(theme::text, 1, key->tangents == TangentMode::Broken ? Qt::DashLine : Qt::SolidLine));
                painter.setBrush(theme::text);
                painter.drawLine(place, *handle);
                painter.drawEllipse(*handle, 2.8, 2.8);
            }
        }
        paintKey(painter, place, entry.colour, selected);
        key = std::ranges::lower_bound(key + 1, keys.end(), timeAt(place.x() + 4), {}, &Key::time);
    }
}

void CurveView::paintBody(QPainter& painter) {
    const std::vector<ShownCurves::Entry> entries = visibleCurves();
    if (entries.empty()) {
        paintHint(painter, curves_.node() ? tr("The selection has no keys in this clip. Turn it, or press K.")
                                          : tr("Select a joint to see its curves."));
        return;
    }
    for (int top = rulerHeight - legendScroll_; const LegendLine& line : legend()) {
        const QRect place(line.channel ? 22 : 10, std::exchange(top, top + legendLineHeight), line.channel ? 84 : 96,
                          legendLineHeight);
        painter.setPen(line.colour);
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(line.name, Qt::ElideRight, place.width()));
    }
    paintScale(painter);
    painter.setClipRect(body());
    for (const ShownCurves::Entry& entry : entries)
        paintCurve(painter, entry);
    paintBox(painter);
}

} // namespace sinew
