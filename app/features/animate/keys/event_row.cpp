#include "app/features/animate/keys/event_row.h"

#include "app/session/text.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/whole_clips.h"

#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace sinew {

EventRow::EventRow(Session& session, TimeView& view, int gutter)
    : QWidget(&view), session_(&session), view_(&view), gutter_(gutter) {
    setAccessibleName(tr("Events"));
    KeyboardAccess::include(*this);
    setToolTip(tr("Drag an event or its end, double-click to rename it, and right-click for its length and value."));
    connect(session_, &Session::modeChanged, this, [this] { drag_.reset(); });
}

std::span<const ClipEvent> EventRow::events() const {
    return session_->clip() ? session_->clip()->events : std::span<const ClipEvent>();
}

namespace {

QString captionOf(const ClipEvent& event) {
    return toQString(event.value.empty() ? event.name : event.name + ": " + event.value);
}

} // namespace

QRectF EventRow::flagOf(int index) const {
    const double left = view_->xOf(events()[index].time);
    const double room = index + 1 < std::ssize(events()) ? view_->xOf(events()[index + 1].time) - left - 2 : 200;
    const double wanted = fontMetrics().horizontalAdvance(captionOf(events()[index])) + 12;
    return {left, 2, std::max(std::min(wanted, room), 5.0), height() - 4.0};
}

std::optional<int> EventRow::eventAt(QPointF position) const {
    for (int index = static_cast<int>(events().size()) - 1; index >= 0 && position.x() >= gutter_; --index)
        if (flagOf(index).adjusted(-3, -2, 0, 2).contains(position))
            return index;
    return std::nullopt;
}

std::optional<int> EventRow::endAt(QPointF position) const {
    constexpr double reach = 4; // pixels
    for (int index = 0; index < std::ssize(events()) && position.x() >= gutter_; ++index) {
        const ClipEvent& each = events()[index];
        const double end = view_->xOf(each.time + each.length);
        if (end > view_->xOf(each.time) + reach && std::abs(end - position.x()) <= reach)
            return index;
    }
    return std::nullopt;
}

void EventRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme::dimText);
    painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, tr("Events"));
    painter.setClipRect(rect().adjusted(gutter_, 0, 0, 0));
    const QColor colour = theme::axisColour(4);
    painter.setPen(theme::text);
    for (int index = 0; index < std::ssize(events()); ++index) {
        const QRect flag = flagOf(index).toRect();
        painter.fillRect(flag, colour.darker(300));
        painter.fillRect(QRect(flag.left() - 1, flag.top(), 2, flag.height()), colour);
        painter.drawText(flag.adjusted(6, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(captionOf(events()[index]), Qt::ElideRight, flag.width() - 6));
    }
    for (const ClipEvent& each : events()) {
        if (each.length <= 0)
            continue;
        const QRectF span(QPointF(view_->xOf(each.time), 2),
                          QPointF(view_->xOf(each.time + each.length), height() - 2));
        painter.fillRect(span, theme::faded(colour, 0.25));
        painter.fillRect(QRectF(span.right() - 1, span.top(), 2, span.height()), colour);
    }
}

void EventRow::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const auto ending = endAt(event->position()))
        drag_ = Drag{*ending, 0, true};
    else if (const auto index = eventAt(event->position()))
        drag_ = Drag{*index, view_->timeAt(event->position().x()) - events()[*index].time};
}

void EventRow::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    const double time = session_->snapped(view_->timeAt(event->position().x()) - drag_->grip);
    ops::SetEvent change{session_->clip()->id, drag_->event};
    if (drag_->ofEnd)
        change.length = std::max(0.0, time - events()[drag_->event].time);
    else
        change.time = time;
    drag_->change = change;
    session_->preview(change);
}

void EventRow::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && drag->change)
        session_->perform(*drag->change);
}

void EventRow::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto index = eventAt(event->position()))
        edit(*index, Text::Name);
}

void EventRow::keyPressEvent(QKeyEvent* event) {
    const auto next = std::ranges::lower_bound(events(), session_->time() - keyTimeTolerance, {}, &ClipEvent::time);
    const auto index = static_cast<int>(next - events().begin());
    const bool isHere = next != events().end() && next->time <= session_->time() + keyTimeTolerance;
    const int step = arrowStep(*event);
    if (step != 0 && !events().empty())
        session_->setTime(
            events()[std::clamp(step > 0 && !isHere ? index : index + step, 0, static_cast<int>(events().size()) - 1)]
                .time);
    else if (isHere && isEnter(*event))
        edit(index, Text::Name);
    else if (isHere && event->key() == Qt::Key_Delete)
        session_->perform(ops::DeleteEvent{session_->clipId(), index});
    else
        QWidget::keyPressEvent(event);
}

void EventRow::edit(int index, Text text) {
    if (index >= std::ssize(events()))
        return;
    auto* field = new QLineEdit(toQString(text == Text::Name ? events()[index].name : events()[index].value), this);
    field->setAccessibleName(text == Text::Name ? tr("The event's name") : tr("The event's value"));
    field->setStyleSheet("padding: 0");
    field->setGeometry(std::clamp(flagOf(index).toRect().left(), 0, std::max(width() - 140, 0)), 0, 140, height());
    field->selectAll();
    field->show();
    field->setFocus();
    connect(field, &QLineEdit::editingFinished, this, [this, field, index, text, clip = session_->clip()->id] {
        field->disconnect(this);
        field->deleteLater();
        view_->setFocus();
        ops::SetEvent change{.clip = clip, .event = index, .clearValue = text == Text::Value};
        (text == Text::Name ? change.name : change.value) = field->text().trimmed().toStdString();
        session_->perform(change);
    });
}

void EventRow::contextMenuEvent(QContextMenuEvent* event) {
    const auto index = eventAt(event->pos());
    if (!index)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Rename Event"), this, [this, chosen = *index] { edit(chosen, Text::Name); });
    menu->addAction(tr("Set Value"), this, [this, chosen = *index] { edit(chosen, Text::Value); });
    const ops::SetEvent ending{.clip = session_->clip()->id,
                               .event = *index,
                               .length = std::max(0.0, session_->time() - events()[*index].time)};
    menu->addAction(tr("End at This Frame"), this, [this, ending] { session_->perform(ending); });
    menu->addAction(tr("Delete Event"), this,
                    [this, removal = ops::DeleteEvent{session_->clip()->id, *index}] { session_->perform(removal); });
    menu->popup(event->globalPos());
}

} // namespace sinew
