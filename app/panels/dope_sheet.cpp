#include "app/panels/dope_sheet.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace sinew {

DopeSheet::DopeSheet(Session& session)
    : KeyEditor(session), summary_{.name = tr("All keys")}, scrollBar_(new QScrollBar(Qt::Vertical, this)) {
    setAccessibleName(tr("Dope sheet"));
    scrollBar_->setSingleStep(rowHeight);
    connect(scrollBar_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    for (const auto signal : {&Session::documentChanged, &Session::modeChanged, &Session::selectionChanged})
        connect(&session, signal, this, &DopeSheet::refreshRows);
    connect(&session, &Session::selectionChanged, this, &DopeSheet::revealActive);
}

void DopeSheet::refreshRows() {
    const Clip* clip = session().workspace() == Workspace::Animate ? session().clip() : nullptr;
    std::map<NodeId, Row> old;
    for (Row& row : rows_)
        old.emplace(row.node, std::move(row));
    rows_.clear();
    bool keysChanged = false;
    for (const Node& node : clip ? session().scene().hierarchy().nodes() : std::span<const Node>()) {
        if (!clip->track(node.id) && !session().isSelected(node.id))
            continue;
        Row& row = rows_.emplace_back(std::move(old[node.id]));
        row.node = node.id;
        row.name = toQString(node.name);
        if (const Shared<NodeTrack> track = clip->track(node.id) ? clip->tracks.at(node.id) : Shared<NodeTrack>();
            !track.is(row.track)) {
            row.track = track;
            row.times = track->keyTimes();
            keysChanged = true;
        }
    }
    if (keysChanged || old.size() != rows_.size()) {
        std::vector<double> times;
        for (const Row& row : rows_) {
            std::vector<double> merged;
            std::ranges::set_union(times, row.times, std::back_inserter(merged));
            times = std::move(merged);
        }
        summary_.times = std::move(times);
    }
    resizeEvent(nullptr);
}

void DopeSheet::resizeEvent(QResizeEvent* /*event*/) {
    const int room = body().height() - rowHeight;
    scrollBar_->setRange(0, std::max(0, static_cast<int>(rows_.size()) * rowHeight - room));
    scrollBar_->setPageStep(room);
    scrollBar_->setGeometry(width() - 9, rulerHeight + rowHeight, 9, room);
    scrollBar_->setVisible(scrollBar_->maximum() > 0);
}

double DopeSheet::rowTop(std::size_t index) const {
    return rulerHeight + rowHeight * (1.0 + index) - scrollBar_->value();
}

std::optional<double> DopeSheet::yOf(NodeId node) const {
    if (!node)
        return rulerHeight + rowHeight / 2.0;
    const auto found = std::ranges::find(rows_, node, &Row::node);
    return found == rows_.end() ? std::nullopt : std::optional(rowTop(found - rows_.begin()) + rowHeight / 2.0);
}

void DopeSheet::revealActive() {
    const Node* active = session().activeNode();
    if (const auto y = active ? yOf(active->id) : std::nullopt) {
        const double top = rulerHeight + 1.5 * rowHeight;
        panBody(std::clamp(*y, top, std::max(top, height() - rowHeight / 2.0)) - *y);
    }
}

void DopeSheet::panBody(double pixelsDown) {
    scrollBar_->setValue(scrollBar_->value() - static_cast<int>(pixelsDown));
}

void DopeSheet::wheelEvent(QWheelEvent* event) {
    if (event->position().x() < gutterWidth || event->modifiers().testFlag(Qt::ShiftModifier))
        panBody(event->angleDelta().y() / 3.0);
    else
        KeyEditor::wheelEvent(event);
}

bool DopeSheet::exists(const KeyHandle& key) const {
    const auto row = std::ranges::find(rows_, key.node, &Row::node);
    if (row == rows_.end())
        return false;
    const auto time = std::ranges::lower_bound(row->times, key.time - keyTimeTolerance);
    return time != row->times.end() && *time <= key.time + keyTimeTolerance;
}

std::vector<KeyHandle> DopeSheet::keysIn(const QRectF& area) const {
    const auto reaches = [&](double top) { return area.top() < top + rowHeight - 4 && area.bottom() > top + 4; };
    const bool everyRow = reaches(rulerHeight);
    std::vector<KeyHandle> keys;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        if (everyRow || reaches(rowTop(index)))
            for (auto time = std::ranges::lower_bound(row.times, timeAt(area.left()));
                 time != row.times.end() && *time <= timeAt(area.right()); ++time)
                keys.push_back({row.node, std::nullopt, *time});
    }
    return keys;
}

void DopeSheet::pressBody(const QMouseEvent& event) {
    if (event.position().x() >= gutterWidth) {
        KeyEditor::pressBody(event);
        return;
    }
    const auto index = static_cast<std::ptrdiff_t>(std::floor((event.position().y() - rowTop(0)) / rowHeight));
    if (event.position().y() < rulerHeight + rowHeight || index >= std::ssize(rows_))
        return;
    if (event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        session().toggleSelected(rows_[index].node);
    else
        session().select({rows_[index].node});
}

void DopeSheet::paintRow(QPainter& painter, double top, const Row& row,
                         const std::function<bool(double)>& selectedAt) const {
    const bool chosen = session().isSelected(row.node);
    painter.fillRect(QRectF(0, top, width(), rowHeight),
                     chosen ? theme::faded(theme::accent, 0.1) : theme::faded(Qt::white, row.node ? 0 : 0.04));
    painter.setPen(chosen || !row.node ? theme::text : theme::dimText);
    painter.drawText(QRectF(10, top, gutterWidth - 14, rowHeight), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(row.name, Qt::ElideMiddle, gutterWidth - 14));
    // At most one mark every few pixels, so that the cost follows the width and not the number of keys.
    constexpr double leastGap = 3;
    for (auto time = std::ranges::lower_bound(row.times, timeAt(gutterWidth + 3));
         time != row.times.end() && xOf(*time) < width() + 5;) {
        const QPointF place(xOf(*time), top + rowHeight / 2.0);
        const auto next = std::lower_bound(time + 1, row.times.end(), timeAt(place.x() + leastGap));
        if (next != row.times.end() && xOf(*next) - place.x() < 7)
            painter.fillRect(QRectF(place - QPointF(1, 3), QSizeF(2, 6)).toRect(),
                             selectedAt(*time) ? theme::accent : theme::dimText);
        else
            paintKey(painter, place, row.node ? theme::dimText.lighter(125) : theme::text, selectedAt(*time));
        time = next;
    }
}

void DopeSheet::paintBody(QPainter& painter) {
    if (summary_.times.empty())
        paintHint(painter, tr("No keys yet. Select a joint and turn it, or press K."));
    paintRow(painter, rulerHeight, summary_, [this](double time) {
        return !selectedKeys().empty() &&
               std::ranges::any_of(rows_, [&](const Row& row) { return isSelected({row.node, std::nullopt, time}); });
    });
    paintBox(painter);
    painter.setClipRect(rect().adjusted(0, rulerHeight + rowHeight, 0, 0));
    for (std::size_t index = scrollBar_->value() / rowHeight; index < rows_.size() && rowTop(index) < height(); ++index)
        paintRow(painter, rowTop(index), rows_[index],
                 [&](double time) { return isSelected({rows_[index].node, std::nullopt, time}); });
}

} // namespace sinew
