#include "app/features/animate/keys/curve_view.h"

#include "app/actions/action_ids.h"
#include "app/features/animate/keys/curve_legend.h"
#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/document/aids.h"

#include <QToolTip>
#include <QWheelEvent>

namespace sinew {
namespace {

bool isSameCurve(const ShownCurve& first, const ShownCurve& second) {
    return first.node == second.node && first.channel == second.channel;
}

} // namespace

CurveView::CurveView(KeyContext& context) : KeyEditor(context), legend_(new CurveLegend(context, this)) {
    setAccessibleName(tr("Curves"));
    legend_->setGeometry(0, rulerHeight, gutterWidth, height());
    connect(legend_, &CurveLegend::chosen, this, &CurveView::takeUpChanges);
}

void CurveView::resizeEvent(QResizeEvent* /*event*/) {
    legend_->resize(gutterWidth, body().height());
}

void CurveView::refresh() {
    legend_->refresh();
    // The scales stand still during a drag.
    const bool previewing = &session().document() != &session().committed();
    const bool normalised = context().options().normalised;
    const std::vector<PlottedCurve> old = std::exchange(curves_, {});
    for (const NodeId node : session().selection()) {
        const NodeTrack* track = context().clip().track(node);
        for (const TrackChannel channel : track ? channelsWithKeys(*track) : std::vector<TrackChannel>()) {
            const auto shown = legend_->shows(channel) ? context().curve(node, channel) : std::nullopt;
            if (!shown)
                continue;
            PlottedCurve curve{*shown, 0, channel.displayFactor()};
            if (previewing && curves_.size() < old.size() && isSameCurve(old[curves_.size()], curve))
                curve = {*shown, old[curves_.size()].centre, old[curves_.size()].gain};
            else if (normalised)
                curve = {*shown, shown->range().middle(), 1 / normalUnit(shown->range(), channel)};
            curves_.push_back(curve);
        }
    }
    const bool isOther =
        !std::ranges::equal(old, curves_, isSameCurve) || normalised != normalised_ || clip_ != context().clip().id;
    normalised_ = normalised;
    clip_ = context().clip().id;
    if (!isOther && (previewing || steered_))
        return;
    if (const ValueRange used = usedHeights(); isOther || used.least < heights_.least || used.most > heights_.most)
        showHeights(used);
}

ValueRange CurveView::usedHeights() const {
    constexpr int samples = 48;
    ValueRange used;
    for (const PlottedCurve& curve : curves_) {
        ValueRange range = curve.range();
        // For what overshoots the keys.
        for (int sample = 0; sample <= samples; ++sample)
            range.extend(curve.value(std::lerp(context().clip().start, context().clip().end, 1.0 * sample / samples)));
        used.extend({curve.heightOf(range.least), curve.heightOf(range.most)});
    }
    return used;
}

void CurveView::showHeights(ValueRange heights) {
    if (heights.empty())
        return;
    const double unit = normalised_ || curves_.back().channel.displayFactor() == 1 ? 0.01 : 2;
    const double margin = std::max(0.14 * (heights.most - heights.least), unit);
    heights_ = {heights.least - margin, heights.most + margin};
    steered_ = false;
    update();
}

void CurveView::frameAll() {
    KeyEditor::frameAll();
    showHeights(usedHeights());
}

void CurveView::frameSelection() {
    KeyEditor::frameSelection();
    if (selectedKeys().times().size() < 2)
        return;
    ValueRange used;
    for (const PlottedCurve& curve : curves_)
        for (const double time : selectedKeys().times(curve.node, curve.channel))
            used.extend(curve.heightOf(curve.curve->value(time)));
    showHeights(used);
    steered_ = true;
}

const PlottedCurve& CurveView::curveOn(TrackChannel channel) const {
    std::size_t last = curves_.size();
    for (std::size_t index = 0; index < curves_.size(); ++index)
        last = curves_[index].channel == channel ? index : last;
    return curves_.at(last);
}

QPointF CurveView::positionOf(TrackChannel channel, const Key& key) const {
    return plot().positionOf(curveOn(channel), key);
}

std::optional<QPointF> CurveView::handleOf(TrackChannel channel, std::size_t index, HandleSide side) const {
    return plot().handleOf(curveOn(channel), index, side);
}

const PlottedCurve* CurveView::curveAt(QPointF position) const {
    const PlottedCurve* nearest = nullptr;
    double least = body().contains(position.toPoint()) ? 8 : -1;
    for (const PlottedCurve& curve : curves_) {
        const double distance = std::abs(plot().yOf(curve.heightOf(curve.value(timeAt(position.x())))) - position.y());
        if (distance <= least) {
            least = distance;
            nearest = &curve;
        }
    }
    return nearest;
}

KeyChoice CurveView::channels() const {
    KeyChoice where;
    for (const PlottedCurve& curve : curves_)
        where[curve.node].try_emplace(curve.channel);
    return where;
}

KeyChoice CurveView::keysIn(const QRectF& area) const {
    KeyChoice inside;
    for (const PlottedCurve& curve : curves_)
        for (const Key& key :
             curve.curve->keys().subspan(KeyTimes(curve.curve->keys()).firstFrom(timeAt(area.left())))) {
            const QPointF place = plot().positionOf(curve, key);
            if (place.x() > area.right())
                break;
            if (place.y() >= area.top() && place.y() <= area.bottom())
                inside[curve.node][curve.channel].push_back(key.time);
        }
    return inside;
}

std::optional<CurveView::HandleDrag> CurveView::handleAt(QPointF position) const {
    std::optional<HandleDrag> nearest;
    double least = 7;
    for (const PlottedCurve& curve : curves_) {
        const KeyTimes selected = selectedKeys().times(curve.node, curve.channel);
        for (const double time : selected.within({timeAt(position.x() - 60), timeAt(position.x() + 60)})) {
            const auto index = curve.curve->find(time);
            if (!index)
                continue;
            const Key& key = curve.curve->keys()[*index];
            const QPointF place = plot().positionOf(curve, key);
            const HandleSide side = position.x() < place.x() ? HandleSide::In : HandleSide::Out;
            const double distance = QLineF(plot().handleOf(curve, *index, side).value_or(place), position).length();
            if (distance <= least && distance < QLineF(place, position).length()) {
                least = distance;
                nearest = HandleDrag{{curve.node, time, curve.channel},
                                     place,
                                     side,
                                     key.tangents == TangentMode::Broken,
                                     curve.channel.displayFactor() / curve.gain};
            }
        }
    }
    return nearest;
}

void CurveView::pressBody(const QMouseEvent& event) {
    handleDrag_ = CurvePlot::showsHandles(curves_.size()) ? handleAt(event.position()) : std::nullopt;
    if (!handleDrag_)
        KeyEditor::pressBody(event);
}

void CurveView::dragBody(const QMouseEvent& event) {
    if (!handleDrag_) {
        KeyEditor::dragBody(event);
        return;
    }
    HandleDrag& drag = *handleDrag_;
    const QPointF arm = (event.position() - drag.position) * (drag.side == HandleSide::Out ? 1 : -1);
    const double slope = drag.unitsPerHeight * valueChange(arm.y()) / (timeAt(std::max(arm.x(), 2.0)) - timeAt(0));
    const bool broken = drag.broken || event.modifiers().testFlag(Qt::ControlModifier);
    ops::SetTangents change{context().clip().id, {drag.key}, broken ? ops::KeyShape::Broken : ops::KeyShape::Aligned};
    (drag.side == HandleSide::In ? change.inSlope : change.outSlope) = std::clamp(slope, Range().least, Range().most);
    drag.change = change;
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
    const PlottedCurve* curve = event->button() == Qt::LeftButton ? curveAt(event->position()) : nullptr;
    if (!curve)
        mousePressEvent(event);
    else if (const KeySelection hit = keysAt(event->position()); !hit.empty())
        session().setTime(hit.times().front());
    else
        insertKeys({{curve->node, {{curve->channel, {}}}}}, session().snapped(timeAt(event->position().x())));
}

bool CurveView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return KeyEditor::event(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const PlottedCurve* curve = curveAt(help.pos());
    const Document& document = session().document();
    QToolTip::showText(help.globalPos(),
                       curve ? plainToolTip(toQString(document.node(curve->node).name) + ": " +
                                            ShownCurves::nameOf(document, curve->node, curve->channel))
                             : QString(),
                       this);
    return true;
}

void CurveView::panBody(double pixelsDown) {
    heights_ = {heights_.least - valueChange(pixelsDown), heights_.most - valueChange(pixelsDown)};
    steered_ = true;
}

void CurveView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        KeyEditor::wheelEvent(event);
        return;
    }
    const double fixed = plot().heightAt(event->position().y());
    const double span = heights_.most - heights_.least;
    const double factor = std::clamp(span * std::exp(-0.0015 * event->angleDelta().y()), 1e-4, 1e7) / span;
    heights_ = {fixed + (heights_.least - fixed) * factor, fixed + (heights_.most - fixed) * factor};
    steered_ = true;
    update();
}

void CurveView::paintBuffers(QPainter& painter, const CurvePlot& drawn) {
    const Document& document = session().document();
    const auto kept = document.aids->buffers.find(context().clip().id);
    if (kept == document.aids->buffers.end())
        return;
    const Clip buffer{.tracks = kept->second};
    buffers_.keepOnly(buffer);
    for (const PlottedCurve& curve : curves_)
        if (const auto shown = buffers_.find(document, buffer, curve.node, curve.channel))
            drawn.paintLine(painter, {*shown, curve.centre, curve.gain}, theme::faded(theme::dimText, 0.6),
                            curves_.size());
}

void CurveView::paintKeys(QPainter& painter) {
    if (curves_.empty()) {
        paintHint(
            painter,
            session().activeNode()
                ? tr("The selection has no keys here. Turn it, or press %1.").arg(session().keyFor(ids::animateKey))
                : tr("Select a joint to see its curves."));
        return;
    }
    painter.setClipRect(body());
    const CurvePlot drawn = plot();
    drawn.paintScale(painter, roundStep(-drawn.heightChange(28)));
    paintBuffers(painter, drawn);
    QStringList scales;
    if (context().options().velocity)
        scales << drawn.paintRates(painter, curves_, 1);
    if (context().options().acceleration)
        scales << drawn.paintRates(painter, curves_, 2);
    for (const PlottedCurve& curve : curves_)
        drawn.paintLine(painter, curve,
                        theme::faded(ShownCurves::colourOf(curve.channel), curve.node == curves_.back().node ? 1 : 0.6),
                        curves_.size());
    for (const PlottedCurve& curve : curves_)
        drawn.paintKeys(painter, curve, selectedKeys().times(curve.node, curve.channel), marks(), curves_.size());
    if (!scales.isEmpty())
        paintLabel(painter, body().topLeft() + QPoint(48, 3), scales.join("   ·   "));
}

} // namespace sinew
