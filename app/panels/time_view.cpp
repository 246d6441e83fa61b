#include "app/panels/time_view.h"

#include "app/actions/action_ids.h"
#include "app/widgets/theme.h"
#include "core/document/aids.h"

#include <QMouseEvent>
#include <QPainter>

namespace sinew {
namespace {

constexpr double shortestView = 0.02; // seconds

QString frameText(double time, const Clip& clip) {
    return QString::number(std::lround(time * clip.framesPerSecond));
}

QRect columnOf(const QRectF& flag, int height) {
    return QRectF(flag.left() - 2, 0, flag.width() + 4, height).toAlignedRect();
}

} // namespace

TimeView::TimeView(Session& session, int gutter) : session_(&session), gutter_(gutter) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumHeight(rulerHeight);
    setAccessibleName(tr("Timeline"));
    connect(session_, &Session::changed, this, &TimeView::followTime);
    for (const auto signal : {&Session::documentChanged, &Session::selectionChanged, &Session::modeChanged})
        connect(session_, signal, this, qOverload<>(&QWidget::update));
    connect(session_, &Session::modeChanged, this, &TimeView::followClip);
    connect(session_, &Session::documentReplaced, this, [this] { frameAll(); });
}

double TimeView::xOf(double time) const {
    return gutter_ + std::clamp((time - first_) / (last_ - first_) * body().width(), -3e4, 3e4);
}

double TimeView::timeAt(double x) const {
    return first_ + (x - gutter_) / std::max(body().width(), 1) * (last_ - first_);
}

void TimeView::followClip() {
    if (const Clip* clip = session_->clip())
        if (const std::tuple range(clip->id, clip->start, clip->end); std::exchange(framed_, range) != range)
            frameAll();
}

void TimeView::followTime() {
    const Clip* clip = session_->clip();
    if (std::exchange(shownTime_, session_->time()) == session_->time() || clip == nullptr) {
        update();
        return;
    }
    playheadMoves_ += QRegion(playhead_) + columnOf(playheadFlag(*clip), height());
    update(playheadMoves_);
}

void TimeView::frameAll() {
    if (const Clip* clip = session_->clip()) {
        const double margin = std::max(0.03 * (clip->end - clip->start), 0.5 / clip->framesPerSecond);
        first_ = clip->start - margin;
        last_ = clip->end + margin;
    }
    update();
}

void TimeView::showTime(TimeRange range) {
    first_ = range.start;
    last_ = std::max(range.end, range.start + shortestView);
    update();
}

double TimeView::roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double step : {decade, 2 * decade, 5 * decade})
        if (step >= least)
            return step;
    return 10 * decade;
}

void TimeView::paintHint(QPainter& painter, const QString& text) const {
    painter.setPen(theme::dimText);
    painter.drawText(body().height() > 10 ? body() : rect(), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void TimeView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Clip* clip = session_->clip();
    const bool onlyTimeMoved = (event->region() - std::exchange(playheadMoves_, {})).isEmpty();
    if (!clip) {
        painter.fillRect(rect(), theme::panel);
        painter.fillRect(rect().adjusted(gutter_, 0, 0, 0), theme::field);
        paintHint(painter,
                  height() > 2 * rulerHeight
                      ? tr("Pose a joint or press %1, and a clip starts here.").arg(session().keyFor(ids::animateKey))
                      : tr("Choose a clip on the left to play it."));
        return;
    }
    const QSize pixels = (QSizeF(size()) * devicePixelRatioF()).toSize();
    if (!onlyTimeMoved || backdrop_.size() != pixels) {
        if (backdrop_.size() != pixels)
            backdrop_ = QPixmap(pixels);
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        backdrop_.fill(theme::panel);
        QPainter behind(&backdrop_);
        behind.setFont(font());
        paintBackdrop(behind, *clip);
    }
    painter.drawPixmap(0, 0, backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(gutter_, 0, 0, 0));
    paintPlayhead(painter, *clip);
    playhead_ = columnOf(playheadFlag(*clip), height());
}

void TimeView::paintBackdrop(QPainter& painter, const Clip& clip) {
    painter.setClipRect(rect().adjusted(gutter_, 0, 0, 0));
    painter.fillRect(rect(), theme::field);
    paintRuler(painter, clip);
    paintWaveform(painter, clip);
    painter.setClipRect(rect().adjusted(0, rulerHeight, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    paintBody(painter);
}

void TimeView::paintRuler(QPainter& painter, const Clip& clip) const {
    painter.fillRect(QRectF(QPointF(xOf(clip.start), 0), QPointF(xOf(clip.end), height())), theme::panel.lighter(108));
    painter.fillRect(QRect(0, 0, width(), rulerHeight), theme::faded(theme::window, 0.45));
    const double rate = clip.framesPerSecond;
    const double step = std::max(1.0, roundStep(44 * (last_ - first_) * rate / std::max(body().width(), 1)));
    const double firstTick = std::floor(first_ * rate / step);
    for (int tick = 0; tick < width() && (firstTick + tick - 1) * step < last_ * rate; ++tick) {
        const double frame = (firstTick + tick) * step + 0.0;
        const double x = xOf(frame / rate);
        painter.fillRect(QRect(qRound(x), rulerHeight - 4, 1, height()), theme::faded(Qt::white, 0.06));
        painter.setPen(theme::dimText);
        painter.drawText(QRectF(x - 30, 0, 60, rulerHeight - 2), Qt::AlignCenter, QString::number(frame, 'f', 0));
    }
}

/// Under the ruler and behind the keys; within the ruler where that is all there is.
void TimeView::paintWaveform(QPainter& painter, const Clip& clip) const {
    const ReferenceFile* sound = session_->document().aids->reference(ReferenceKind::Sound, clip.id);
    const QRect band = body().height() > 10 ? QRect(0, rulerHeight, width(), std::min(body().height(), 56)) : rect();
    for (int x = gutter_; sound != nullptr && x < width(); ++x) {
        const double reach =
            band.height() * session_->waveform().peak(timeAt(x) - sound->start, timeAt(x + 1) - sound->start);
        painter.fillRect(QRectF(x, band.center().y() - reach / 2, 1, reach), theme::faded({0x5f, 0xb8, 0xe6}, 0.32));
    }
}

QRectF TimeView::playheadFlag(const Clip& clip) const {
    const double half = 6 + fontMetrics().horizontalAdvance(frameText(session_->time(), clip)) / 2.0;
    return {xOf(session_->time()) - half, 3, 2 * half, rulerHeight - 7};
}

void TimeView::paintPlayhead(QPainter& painter, const Clip& clip) const {
    const QRectF flag = playheadFlag(clip);
    const double x = flag.center().x();
    painter.setPen(QPen(theme::accent, 1.5));
    painter.drawLine(QPointF(x, 6), QPointF(x, height()));
    painter.setBrush(theme::accent);
    painter.drawRoundedRect(flag, 3, 3);
    painter.setPen(theme::window);
    painter.drawText(flag, Qt::AlignCenter, frameText(session_->time(), clip));
}

void TimeView::mousePressEvent(QMouseEvent* event) {
    if (!session_->clip() || gesture_ != Gesture::None)
        return;
    lastPosition_ = event->position();
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && event->modifiers().testFlag(Qt::AltModifier))) {
        gesture_ = Gesture::Pan;
    } else if (left && lastPosition_.y() >= rulerHeight) {
        gesture_ = Gesture::Body;
        pressBody(*event);
    } else if (left && lastPosition_.x() >= gutter_) {
        gesture_ = Gesture::Scrub;
        mouseMoveEvent(event);
    }
    update();
}

void TimeView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF previous = std::exchange(lastPosition_, event->position());
    if (gesture_ == Gesture::Scrub) {
        session_->setTime(session_->snapped(timeAt(lastPosition_.x())));
    } else if (gesture_ == Gesture::Pan) {
        const double shift = timeAt(previous.x()) - timeAt(lastPosition_.x());
        first_ += shift;
        last_ += shift;
        panBody(lastPosition_.y() - previous.y());
    } else if (gesture_ == Gesture::Body) {
        dragBody(*event);
    }
    update();
}

void TimeView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(gesture_, Gesture::None) == Gesture::Body)
        releaseBody(*event);
    update();
}

void TimeView::wheelEvent(QWheelEvent* event) {
    const double fixed = timeAt(event->position().x());
    const double span = last_ - first_;
    const QPoint turned = event->modifiers().testFlag(Qt::ShiftModifier) && event->angleDelta().x() == 0
                              ? event->angleDelta().transposed()
                              : event->angleDelta();
    const double factor = std::clamp(span * std::exp(-0.0015 * turned.y()), shortestView, 1e5) / span;
    const double first = fixed + (first_ - fixed) * factor - 0.0007 * turned.x() * span;
    showTime({first, first + span * factor});
}

} // namespace sinew
