#include "app/features/animate/keys/curve_legend.h"

#include "app/session/text.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QWheelEvent>

namespace sinew {
namespace {

constexpr int lineHeight = 22;
constexpr int chipWidth = 22;

} // namespace

CurveLegend::CurveLegend(KeyContext& context, QWidget* parent) : QWidget(parent), context_(&context) {
    setAccessibleName(tr("Curves to show"));
    KeyboardAccess::include(*this);
    setToolTip(tr(
        "Click the node's name for all its curves, or a property or an axis for only that. Shift or Ctrl adds and removes."));
}

void CurveLegend::refresh() {
    std::map<TrackChannel, NodeId> available;
    for (const NodeId node : context_->session().selection())
        if (const NodeTrack* track = context_->clip().track(node))
            for (const TrackChannel channel : channelsWithKeys(*track))
                available[channel] = node;
    items_.clear();
    shown_.clear();
    update();
    const Node* active = context_->session().activeNode();
    if (available.empty() || active == nullptr)
        return;
    layOut(available, *active);
    scrollBy(0);
    const auto showWhere = [&](const auto& wanted) {
        if (shown_.empty())
            for (const auto& [channel, node] : available)
                if (wanted(channel))
                    shown_.insert(channel);
    };
    showWhere([this](TrackChannel channel) { return wanted_.contains(channel); });
    const PoseProperty usual = active->kind == NodeKind::Control ? PoseProperty::Offset : PoseProperty::Turn;
    for (const PoseProperty property : {usual, available.begin()->first.property})
        showWhere([property](TrackChannel channel) { return channel.property == property; });
}

void CurveLegend::layOut(const std::map<TrackChannel, NodeId>& available, const Node& active) {
    const std::size_t others = context_->session().selection().size() - 1;
    const QString name = toQString(active.name);
    QRect line(6, 2, width() - 12, lineHeight - 2);
    items_.push_back({line, others > 0 ? tr("%1 + %2").arg(name, QString::number(others)) : name});
    std::size_t heading = 0;
    for (const auto& [channel, node] : available) {
        const QColor colour = ShownCurves::colourOf(channel);
        items_.front().channels.push_back(channel);
        if (!ShownCurves::hasAxes(channel.property)) {
            line.translate(0, lineHeight);
            items_.push_back(
                {line, ShownCurves::nameOf(context_->session().document(), node, channel), {channel}, colour});
            continue;
        }
        if (heading == 0 || items_[heading].channels.front().property != channel.property) {
            line.translate(0, lineHeight);
            heading = items_.size();
            const QString property = ShownCurves::nameOf(channel.property);
            const QString unit = ShownCurves::unitOf(channel).trimmed();
            items_.push_back({line.adjusted(0, 0, -3 * (chipWidth + 2), 0),
                              unit.isEmpty() ? property : tr("%1 (%2)").arg(property, unit)});
        }
        items_[heading].channels.push_back(channel);
        items_.push_back(
            {QRect(line.right() + 3 - (3 - channel.index) * (chipWidth + 2), line.top(), chipWidth, line.height()),
             QChar('X' + channel.index),
             {channel},
             colour});
    }
}

std::optional<QPoint> CurveLegend::placeOf(const std::vector<TrackChannel>& channels) const {
    const auto found = std::ranges::find(items_, channels, &Item::channels);
    return found == items_.end() ? std::nullopt : std::optional(found->place.center() - QPoint(0, scroll_));
}

void CurveLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, -scroll_);
    for (const Item& item : items_) {
        const bool on = std::ranges::any_of(item.channels, [this](TrackChannel channel) { return shows(channel); });
        if (on && item.colour) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme::faded(*item.colour, 0.2));
            painter.drawRoundedRect(item.place, 3, 3);
        }
        const bool isChip = item.place.width() == chipWidth;
        const QRect place = item.place.adjusted(isChip ? 0 : 4, 0, 0, 0);
        painter.setPen(on ? item.colour.value_or(theme::text) : theme::dimText.darker(115));
        painter.drawText(place, (isChip ? Qt::AlignCenter : Qt::AlignVCenter) | Qt::TextSingleLine,
                         fontMetrics().elidedText(item.text, Qt::ElideMiddle, place.width()));
    }
    if (hasFocus() && cursor_ < std::ssize(items_)) {
        painter.setPen(theme::accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(items_[cursor_].place, 3, 3);
    }
}

void CurveLegend::mousePressEvent(QMouseEvent* event) {
    const auto item = std::ranges::find_if(
        items_, [&](const Item& each) { return each.place.contains(event->pos() + QPoint(0, scroll_)); });
    if (item != items_.end() && event->button() == Qt::LeftButton)
        choose(*item, event->modifiers());
}

void CurveLegend::keyPressEvent(QKeyEvent* event) {
    const bool chooses = isEnter(*event) || event->key() == Qt::Key_Space;
    if (items_.empty() || (!chooses && arrowStep(*event) == 0)) {
        QWidget::keyPressEvent(event);
        return;
    }
    cursor_ = std::clamp(cursor_ + arrowStep(*event), 0, static_cast<int>(items_.size()) - 1);
    scrollBy(items_[cursor_].place.center().y() - scroll_ - height() / 2);
    if (chooses)
        choose(items_[cursor_], event->modifiers());
}

void CurveLegend::choose(const Item& item, Qt::KeyboardModifiers modifiers) {
    const bool adds = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool removes =
        adds && std::ranges::all_of(item.channels, [this](TrackChannel channel) { return shows(channel); });
    wanted_ = adds ? shown_ : std::set<TrackChannel>();
    for (const TrackChannel channel : item.channels) {
        if (removes)
            wanted_.erase(channel);
        else
            wanted_.insert(channel);
    }
    emit chosen();
}

void CurveLegend::scrollBy(int pixels) {
    const int hidden = items_.empty() ? 0 : items_.back().place.bottom() + 4 - height();
    scroll_ = std::clamp(scroll_ + pixels, 0, std::max(hidden, 0));
    update();
}

void CurveLegend::wheelEvent(QWheelEvent* event) {
    scrollBy(-event->angleDelta().y() / 3);
}

} // namespace sinew
