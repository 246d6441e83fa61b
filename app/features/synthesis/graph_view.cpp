#include "app/features/synthesis/graph_view.h"

#include "app/viewport/projected_skeleton.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"

#include <QMouseEvent>

namespace sinew {
namespace {

using namespace synthesis;

/// More lines than these would be a blur.
constexpr std::size_t mostInBackground = 500;
constexpr std::size_t mostPickable = 60;
constexpr int mostMapCells = 300;
constexpr double nodePickPixels = 8;

std::vector<Transition> best(std::vector<Transition> transitions, std::size_t count) {
    std::ranges::stable_sort(transitions, {}, &Transition::distance);
    transitions.resize(std::min(count, transitions.size()));
    return transitions;
}

std::optional<Transition> nearestOf(std::span<const Transition> transitions,
                                    const std::function<double(const Transition&)>& pixelsTo) {
    const auto nearest = std::ranges::min_element(transitions, {}, pixelsTo);
    return nearest != transitions.end() && pixelsTo(*nearest) <= nodePickPixels ? std::optional(*nearest)
                                                                                : std::nullopt;
}

/// The arrows go round the transitions.
std::optional<Transition> steppedTo(std::span<const Transition> transitions, const std::optional<Transition>& chosen,
                                    const QKeyEvent& event) {
    if (transitions.empty() || arrowStep(event) == 0)
        return std::nullopt;
    const auto found = std::ranges::find_if(transitions, [&](const Transition& each) { return each == chosen; });
    const auto count = std::ssize(transitions);
    return transitions[found == transitions.end() ? 0
                                                  : (found - transitions.begin() + arrowStep(event) + count) % count];
}

} // namespace

GraphView::GraphView(const ShownGraph& shown) : shown_(&shown) {
    setAccessibleName(tr("Motion graph"));
    KeyboardAccess::include(*this);
    setToolTip(tr("The takes run clockwise round the ring, red where they are dead ends. Click a take to see its "
                  "closest transitions, and a transition to preview or forbid it."));
}

QPointF GraphView::onRing(double frame, double beyond) const {
    const double angle = 2 * pi * frame / shown_->poses().frameCount();
    return centre() + (radius() + beyond) * QPointF(std::sin(angle), -std::cos(angle));
}

QPolygonF GraphView::curveOf(const Transition& transition) const {
    const QPointF from = onRing(transition.from + 0.5);
    const QPointF to = onRing(transition.to + 0.5);
    // A short jump stays near the ring, and a long one goes through the middle.
    const double nearness = 0.75 * (1 - distanceBetween(from, to) / (2 * radius()));
    const QPointF pull = centre() + nearness * ((from + to) / 2 - centre());
    constexpr int pieces = 16;
    QPolygonF curve;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double s = static_cast<double>(piece) / pieces;
        curve << (1 - s) * (1 - s) * from + 2 * s * (1 - s) * pull + s * s * to;
    }
    return curve;
}

std::vector<Transition> GraphView::pickable() const {
    const FrameRange frames = shown_->framesOf(shown_->fromTake);
    std::vector<Transition> leaving;
    std::ranges::copy_if(shown_->graph.transitions, std::back_inserter(leaving),
                         [&](const Transition& each) { return frames.contains(each.from); });
    leaving = best(std::move(leaving), mostPickable);
    std::ranges::copy_if(shown_->library->candidates, std::back_inserter(leaving),
                         [&](const Transition& each) { return shown_->isForbidden(each); });
    return leaving;
}

void GraphView::paintRing(QPainter& painter) const {
    const PoseDatabase& poses = shown_->poses();
    const std::vector<bool> played = shown_->graph.playedFrames();
    for (const Stretch& stretch : poses.stretches) {
        const bool isChosen = stretch.take == shown_->fromTake;
        const QColor own = isChosen ? theme::text : theme::faded(theme::dimText, stretch.take % 2 == 0 ? 1 : 0.55);
        QPolygonF arc{onRing(stretch.frames.first, 5)};
        for (int frame = stretch.frames.first; frame <= stretch.frames.last; ++frame) {
            const bool ends = frame == stretch.frames.last || played[frame + 1] != played[frame];
            if (const QPointF next = onRing(frame + 1, 5); ends || distanceBetween(arc.back(), next) > 3)
                arc << next;
            if (ends) {
                painter.setPen(QPen(played[frame] ? own : theme::alert, isChosen ? 10 : 6, Qt::SolidLine, Qt::FlatCap));
                painter.drawPolyline(std::exchange(arc, QPolygonF{arc.back()}));
            }
        }
    }
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    if (!shown_->library)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto draw = [&](const Transition& transition, const QColor& colour, double width) {
        painter.setPen(QPen(colour, width));
        painter.drawPolyline(curveOf(transition));
    };
    const std::vector<Transition>& all = shown_->graph.transitions;
    for (std::size_t index = 0; index < all.size(); index += all.size() / mostInBackground + 1)
        draw(all[index], theme::faded(theme::dimText, 0.12), 1);
    for (const Transition& each : pickable())
        draw(each, shown_->isForbidden(each) ? theme::alert : theme::faded(theme::axisColour(2), 0.8), 1);
    paintRing(painter);
    if (const auto chosen = shown_->chosen) {
        draw(*chosen, shown_->isForbidden(*chosen) ? theme::alert : theme::accent, 2.5);
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(onRing(chosen->to + 0.5), 3, 3);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (const auto next = shown_->library ? steppedTo(pickable(), shown_->chosen, *event) : std::nullopt)
        emit transitionClicked(*next);
    else
        QWidget::keyPressEvent(event);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (!shown_->library)
        return;
    const QPointF offset = event->position() - centre();
    if (std::abs(std::hypot(offset.x(), offset.y()) - radius() - 5) <= nodePickPixels) {
        const int frames = shown_->poses().frameCount();
        const int frame = static_cast<int>((std::atan2(offset.x(), -offset.y()) / (2 * pi) + 1) * frames) % frames;
        emit takeClicked(shown_->poses().stretchOf(frame).take);
        return;
    }
    const auto clicked = nearestOf(pickable(), [&](const Transition& each) {
        const QPolygonF curve = curveOf(each);
        double least = std::numeric_limits<double>::max();
        for (qsizetype index = 1; index < curve.size(); ++index)
            least = std::min(least, distanceBetween(QLineF(curve[index - 1], curve[index]), event->position()));
        return least;
    });
    if (clicked)
        emit transitionClicked(*clicked);
}

SimilarityMap::SimilarityMap(const ShownGraph& shown) : shown_(&shown) {
    setAccessibleName(tr("Similarity map"));
    KeyboardAccess::include(*this);
    setToolTip(tr("The first take runs down and the second across; bright frames are alike. White dots are transitions "
                  "of the graph, rings are too rough or dead ends, and red ones are forbidden. Click one to preview or "
                  "forbid it."));
}

std::vector<Transition> SimilarityMap::pickable() const {
    const FrameRange rows = shown_->framesOf(shown_->fromTake);
    const FrameRange columns = shown_->framesOf(shown_->toTake);
    std::vector<Transition> between;
    std::ranges::copy_if(shown_->library->candidates, std::back_inserter(between),
                         [&](const Transition& each) { return rows.contains(each.from) && columns.contains(each.to); });
    return between;
}

QPointF SimilarityMap::positionOf(const Transition& transition) const {
    const FrameRange rows = shown_->framesOf(shown_->fromTake);
    const FrameRange columns = shown_->framesOf(shown_->toTake);
    const QRectF area = plotArea();
    return area.topLeft() + QPointF(area.width() * (transition.to - columns.first + 0.5) / columns.count(),
                                    area.height() * (transition.from - rows.first + 0.5) / rows.count());
}

void SimilarityMap::paintEvent(QPaintEvent* /*event*/) {
    if (!shown_->library)
        return;
    QPainter painter(this);
    painter.fillRect(plotArea(), theme::field);
    const FrameRange rows = shown_->framesOf(shown_->fromTake);
    const FrameRange columns = shown_->framesOf(shown_->toTake);
    QImage map(std::min(columns.count(), mostMapCells), std::min(rows.count(), mostMapCells), QImage::Format_ARGB32);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const double distance = shown_->library->similarity.distance(
                rows.first + y * rows.count() / map.height(), columns.first + x * columns.count() / map.width());
            map.setPixelColor(x, y, theme::faded(theme::axisColour(2), std::exp(-distance / (loosestThreshold / 2))));
        }
    }
    painter.drawImage(plotArea(), map);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Transition& each : pickable()) {
        const bool isForbidden = shown_->isForbidden(each);
        const QColor colour = isForbidden ? theme::alert : theme::text;
        painter.setPen(colour);
        painter.setBrush(isForbidden || shown_->isInGraph(each) ? QBrush(colour) : QBrush());
        painter.drawEllipse(positionOf(each), 2.5, 2.5);
        if (shown_->chosen == each) {
            painter.setPen(QPen(theme::accent, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(positionOf(each), 6, 6);
        }
    }
}

void SimilarityMap::keyPressEvent(QKeyEvent* event) {
    if (const auto next = shown_->library ? steppedTo(pickable(), shown_->chosen, *event) : std::nullopt)
        emit transitionClicked(*next);
    else
        QWidget::keyPressEvent(event);
}

void SimilarityMap::mousePressEvent(QMouseEvent* event) {
    if (!shown_->library)
        return;
    if (const auto clicked = nearestOf(
            pickable(), [&](const Transition& each) { return distanceBetween(positionOf(each), event->position()); }))
        emit transitionClicked(*clicked);
}

} // namespace sinew
