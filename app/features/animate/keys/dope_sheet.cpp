#include "app/features/animate/keys/dope_sheet.h"

#include "app/actions/action_ids.h"
#include "app/features/animate/keys/event_row.h"
#include "app/widgets/theme.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace sinew {
namespace {

constexpr int arrowWidth = 20;
/// Lets the last row scroll clear of the range bar.
constexpr int footHeight = 10;

/// Whether nothing in the row moves from one key to the next.
bool holds(const DopeRows::Row& row, double from, double to) {
    const auto isStill = [&](TrackChannel channel, double time) {
        if (const Curve* curve = curveOf(*row.track, channel))
            return std::abs(curve->value(time) - curve->value(from)) < 1e-6;
        return sample(row.track->turn, time).isApprox(sample(row.track->turn, from), 1e-6);
    };
    return row.track != nullptr && std::ranges::all_of(row.channels, [&](TrackChannel channel) {
               return isStill(channel, to) && isStill(channel, std::lerp(from, to, 0.4));
           });
}

bool steps(const DopeRows::Row& row, double time) {
    return row.track != nullptr && std::ranges::all_of(row.channels, [&](TrackChannel channel) {
               const Curve* curve = curveOf(*row.track, channel);
               if (!curve)
                   return quaternionsOf(*row.track)->interpolation == Interpolation::Step;
               const auto index = curve->find(time);
               return !index || curve->keys()[*index].interpolation == Interpolation::Step;
           });
}

} // namespace

DopeSheet::DopeSheet(KeyContext& context)
    : KeyEditor(context), events_(new EventRow(context.session(), *this, gutterWidth)),
      scrollBar_(new QScrollBar(Qt::Vertical, this)) {
    setAccessibleName(tr("Dope sheet"));
    scrollBar_->setAccessibleName(tr("Rows"));
    scrollBar_->setSingleStep(rowHeight);
    connect(scrollBar_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&session(), &Session::documentReplaced, this, [this] {
        rows_ = {};
        scrollBar_->setValue(0);
        refresh();
    });
}

void DopeSheet::refresh() {
    rows_.refresh(context());
    events_->setVisible(session().clip() != nullptr && !session().clip()->events.empty());
    arrange();
    revealActive();
}

void DopeSheet::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void DopeSheet::arrange() {
    const int room = height() - listTop();
    events_->setGeometry(0, rulerHeight + rowHeight, width(), rowHeight);
    scrollBar_->setRange(0, std::max(0, static_cast<int>(rows_.rows().size()) * rowHeight + footHeight - room));
    scrollBar_->setPageStep(room);
    scrollBar_->setGeometry(width() - 9, listTop(), 9, room);
    scrollBar_->setVisible(scrollBar_->maximum() > 0);
}

int DopeSheet::listTop() const {
    return rulerHeight + rowHeight * (events_->isHidden() ? 1 : 2);
}

double DopeSheet::rowTop(std::size_t index) const {
    return listTop() + static_cast<double>(rowHeight * index) - scrollBar_->value();
}

const DopeSheet::Row* DopeSheet::rowAt(double y) const {
    if (y < listTop())
        return y >= rulerHeight && y < rulerHeight + rowHeight ? &rows_.summary() : nullptr;
    const auto index = static_cast<std::size_t>((y - rowTop(0)) / rowHeight);
    return index < rows_.rows().size() ? &rows_.rows()[index] : nullptr;
}

std::optional<double> DopeSheet::yOf(NodeId node, std::optional<TrackChannel> channel) const {
    if (!node)
        return rulerHeight + rowHeight / 2.0;
    const std::span<const Row> rows = rows_.rows();
    const auto found = std::ranges::find_if(rows, [&](const Row& row) {
        return row.node == node && (!channel || (row.isChannel && std::ranges::count(row.channels, *channel) > 0));
    });
    return found == rows.end() ? std::nullopt : std::optional(rowTop(found - rows.begin()) + rowHeight / 2.0);
}

void DopeSheet::revealActive() {
    const NodeId active = session().activeNode() ? session().activeNode()->id : NodeId();
    if (const auto y = std::exchange(revealed_, active) != active && active ? yOf(active) : std::nullopt) {
        const double top = listTop() + rowHeight / 2.0;
        panBody(std::clamp(*y, top, std::max(top, height() - footHeight - rowHeight / 2.0)) - *y);
    }
}

void DopeSheet::panBody(double pixelsDown) {
    scrollBar_->setValue(scrollBar_->value() - static_cast<int>(pixelsDown));
}

void DopeSheet::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < gutterWidth || event->modifiers().testFlag(Qt::ControlModifier))
        panBody(event->angleDelta().y() / 3.0);
    else
        KeyEditor::wheelEvent(event);
}

KeyChoice DopeSheet::channelsOf(const Row& row) const {
    KeyChoice where;
    for (const Row& each : row.node ? std::span(&row, 1) : rows_.rows())
        for (const TrackChannel channel : each.channels)
            where[each.node].try_emplace(channel);
    return where;
}

KeyChoice DopeSheet::channels() const {
    return channelsOf(rows_.summary());
}

KeyChoice DopeSheet::keysIn(const QRectF& area) const {
    const auto reaches = [&](double top) { return area.top() < top + rowHeight - 4 && area.bottom() > top + 4; };
    KeyChoice where = reaches(rulerHeight) ? channels() : KeyChoice();
    for (std::size_t index = 0; index < rows_.rows().size(); ++index)
        if (const Row& row = rows_.rows()[index]; rowTop(index) + rowHeight > listTop() + 4 && reaches(rowTop(index)))
            for (const TrackChannel channel : row.channels)
                where[row.node].try_emplace(channel);
    return keysWithin(std::move(where), {timeAt(area.left()), timeAt(area.right())});
}

void DopeSheet::pressBody(const QMouseEvent& event) {
    const Row* row = event.position().x() < gutterWidth ? rowAt(event.position().y()) : nullptr;
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (!row) {
        KeyEditor::pressBody(event);
    } else if (row->isChannel || !row->node) {
        const KeyChoice all = keysWithin(channelsOf(*row), {-HUGE_VAL, HUGE_VAL});
        context().select(adds ? selectedKeys().with(all) : all);
    } else if (event.position().x() < arrowWidth) {
        rows_.toggle(row->node);
        refresh();
    } else if (adds) {
        session().toggleSelected(row->node);
    } else {
        session().select({row->node});
    }
}

void DopeSheet::mouseDoubleClickEvent(QMouseEvent* event) {
    const Row* row = event->button() == Qt::LeftButton ? rowAt(event->position().y()) : nullptr;
    if (row == nullptr || event->position().x() < arrowWidth)
        mousePressEvent(event);
    else if (event->position().x() < gutterWidth)
        context().select(keysWithin(channelsOf(*row), {-HUGE_VAL, HUGE_VAL}));
    else if (const KeySelection hit = keysAt(event->position()); !hit.empty())
        session().setTime(hit.times().front());
    else
        insertKeys(channelsOf(*row), session().snapped(timeAt(event->position().x())));
}

void DopeSheet::paintName(QPainter& painter, double top, const Row& row) const {
    const bool chosen = !row.isChannel && session().isSelected(row.node);
    if (chosen || !row.node)
        painter.fillRect(QRectF(0, top, width(), rowHeight).toRect(),
                         chosen ? theme::faded(theme::accent, 0.11) : theme::faded(Qt::white, 0.05));
    painter.fillRect(QRectF(0, top + rowHeight - 1, width(), 1).toRect(), theme::faded(Qt::black, 0.16));
    int left = row.node ? arrowWidth : 10;
    if (row.isChannel) {
        painter.fillRect(QRectF(left + 4, top + 5, 3, rowHeight - 10),
                         row.channels.size() > 1 ? theme::dimText : ShownCurves::colourOf(row.channels.front()));
        left += 13;
    } else if (row.node && !row.channels.empty()) {
        const QPolygonF arrow =
            rows_.isOpen(row.node) ? QPolygonF({{-4, -2}, {4, -2}, {0, 3}}) : QPolygonF({{-2, -4}, {3, 0}, {-2, 4}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::dimText);
        painter.drawConvexPolygon(arrow.translated(11, top + rowHeight / 2.0));
    }
    painter.setPen(chosen || !row.node ? theme::text : theme::dimText);
    painter.drawText(QRectF(left, top, gutterWidth - left - 4, rowHeight), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(row.name, Qt::ElideMiddle, gutterWidth - left - 4));
}

void DopeSheet::paintTimes(QPainter& painter, double top, const Row& row) {
    KeyTimes selected = row.node ? selectedKeys().times(row.node) : selectedKeys().times();
    if (row.isChannel)
        selected = selectedKeys().times(row.node, row.channels.front());
    const KeyTimes& times = row.times;
    const double middle = top + rowHeight / 2.0;
    const QColor colour = row.node ? theme::dimText.lighter(125) : theme::text;
    // At most one mark every few pixels, so that the cost follows the width and not the number of keys.
    for (std::size_t index = std::max<std::size_t>(times.firstFrom(timeAt(gutterWidth)), 1) - 1;
         index < times.size() && xOf(times[index]) < width() + 5;) {
        const double time = times[index];
        const double x = xOf(time);
        const std::size_t next = std::max(index + 1, times.firstFrom(timeAt(x + 3)));
        const double gap = next < times.size() ? xOf(times[next]) - x : HUGE_VAL;
        const std::size_t chosen = selected.firstFrom(time - keyTimeTolerance);
        const bool isSelected = chosen < selected.size() && selected[chosen] <= times[next - 1] + keyTimeTolerance;
        if (gap > 2 * KeyMarks::leastGap && next < times.size() && holds(row, times[next - 1], times[next]))
            painter.fillRect(QRectF(x, middle - 2, gap, 4).toRect(), theme::faded(colour, 0.25));
        if (gap < KeyMarks::leastGap)
            painter.fillRect(QRect(qRound(x) - 1, qRound(middle) - 4, next > index + 1 ? 4 : 2, 7),
                             isSelected ? theme::accent : theme::dimText.darker(120));
        else
            marks().paint(painter, {x, middle}, colour, steps(row, time), isSelected);
        index = next;
    }
}

void DopeSheet::paintKeys(QPainter& painter) {
    if (rows_.summary().times.empty())
        paintHint(
            painter,
            context().options().onlySelected
                ? tr("Only the selection is listed. Select a joint, and turn it or press %1.")
                      .arg(session().keyFor(ids::animateKey))
                : tr("No keys yet. Select a joint and turn it, or press %1.").arg(session().keyFor(ids::animateKey)));
    const auto paintRow = [&](double top, const Row& row, int from) {
        painter.setClipRect(rect().adjusted(0, from, 0, 0));
        paintName(painter, top, row);
        painter.setClipRect(rect().adjusted(gutterWidth, from, 0, 0));
        paintTimes(painter, top, row);
    };
    paintRow(rulerHeight, rows_.summary(), rulerHeight);
    for (std::size_t index = scrollBar_->value() / rowHeight; index < rows_.rows().size() && rowTop(index) < height();
         ++index)
        paintRow(rowTop(index), rows_.rows()[index], listTop());
}

} // namespace sinew
