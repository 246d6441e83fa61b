#include "app/features/animate/keys/key_editor.h"

#include "app/session/text.h"
#include "app/widgets/keyboard_access.h"
#include "app/widgets/theme.h"

namespace sinew {
namespace {

constexpr double gripWidth = 9;

} // namespace

KeyEditor::KeyEditor(KeyContext& context) : TimeView(context.session(), gutterWidth), context_(&context) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&session(), &Session::modeChanged, this, &KeyEditor::cancelGesture);
    connect(context_, &KeyContext::contentChanged, this, &KeyEditor::takeUpChanges);
    connect(context_, &KeyContext::selectionChanged, this, qOverload<>(&QWidget::update));
}

void KeyEditor::takeUpChanges() {
    if (!isVisible())
        return;
    refresh();
    update();
    if (selectedKeys().empty() || &session().document() != &session().committed())
        return;
    KeyChoice shown = channels();
    const KeySelection kept =
        selectedKeys().on([&](NodeId node, TrackChannel channel) { return shown[node].contains(channel); });
    if (kept.count() != selectedKeys().count())
        context_->select(kept);
}

KeyChoice KeyEditor::keysAt(QPointF position) const {
    // The reach grows until it finds something, so that of crowded keys the nearest is taken.
    for (const double reach : {1.5, 4.0, 7.0})
        if (const KeySelection keys = keysIn({position - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)});
            !keys.empty())
            return keys.choice();
    return {};
}

KeyChoice KeyEditor::keysWithin(KeyChoice where, TimeRange range) const {
    for (auto& [node, chosen] : where)
        if (const NodeTrack* track = context_->clip().track(node))
            for (auto& [channel, times] : chosen)
                times = KeyTimes(*track, channel).within(range);
    return where;
}

std::optional<QRectF> KeyEditor::rangeBar() const {
    if (selectedKeys().times().size() < 2)
        return std::nullopt;
    const TimeRange extent = selectedKeys().extent();
    return QRectF(QPointF(xOf(extent.start) - gripWidth, height() - 10),
                  QPointF(xOf(extent.end) + gripWidth, height() - 1));
}

bool KeyEditor::pressRangeBar(QPointF position) {
    const auto bar = rangeBar();
    if (!bar || !bar->adjusted(-3, -1, 3, 1).contains(position))
        return false;
    const TimeRange extent = selectedKeys().extent();
    if (position.x() < bar->left() + gripWidth + 2)
        drag_.emplace(*context_, KeyDrag::Kind::Scale, false, extent.end, -extent.length());
    else if (position.x() > bar->right() - gripWidth - 2)
        drag_.emplace(*context_, KeyDrag::Kind::Scale, false, extent.start, extent.length());
    else
        drag_.emplace(*context_, KeyDrag::Kind::Move, false);
    return true;
}

void KeyEditor::pressBody(const QMouseEvent& event) {
    dragStart_ = event.position();
    dragStartTime_ = timeAt(dragStart_.x());
    moved_ = false;
    if (dragStart_.x() < gutterWidth || pressRangeBar(dragStart_))
        return;
    const KeyChoice hit = keysAt(dragStart_);
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool known = !hit.empty() && selectedKeys().holds(hit);
    if (adds)
        context_->select(known ? selectedKeys().without(hit) : selectedKeys().with(hit));
    else if (!known)
        context_->select(hit);
    if (hit.empty())
        box_ = QLineF(dragStart_, dragStart_);
    else if (!adds)
        drag_.emplace(*context_, KeyDrag::Kind::Move, valueChange(1) != 0);
}

void KeyEditor::beginFromKeyboard(KeyDrag::Kind kind) {
    dragStart_ = pointer_;
    dragStartTime_ = timeAt(pointer_.x());
    const double pivot = session().snapped(session().time());
    // Right by the pivot, a pixel would be a huge factor.
    const double reach =
        std::copysign(std::max(std::abs(dragStartTime_ - pivot), timeAt(60) - timeAt(0)), dragStartTime_ - pivot);
    drag_.emplace(*context_, kind, valueChange(1) != 0, pivot, reach);
    grabbed_ = moved_ = true;
    update();
}

void KeyEditor::dragBody(const QMouseEvent& event) {
    if (box_)
        box_->setP2(event.position());
    const QPointF pixels = event.position() - dragStart_;
    moved_ = moved_ || pixels.manhattanLength() > 2;
    if (drag_ && moved_)
        drag_->follow(
            {pixels, timeAt(event.position().x()) - dragStartTime_, valueChange(pixels.y()), event.modifiers()});
}

void KeyEditor::releaseBody(const QMouseEvent& event) {
    if (const auto box = std::exchange(box_, std::nullopt); box && moved_) {
        const KeyChoice inside = keysIn(QRectF(box->p1(), box->p2()).normalized());
        const bool removes = event.modifiers().testFlag(Qt::ControlModifier);
        context_->select(removes ? selectedKeys().without(inside) : selectedKeys().with(inside));
    }
    const bool clicked = drag_.has_value() && !moved_;
    endDrag(true);
    if (const KeyChoice hit = clicked ? keysAt(dragStart_) : KeyChoice(); !hit.empty())
        context_->select(hit);
}

void KeyEditor::endDrag(bool commit) {
    grabbed_ = false;
    auto drag = std::exchange(drag_, std::nullopt);
    if (drag && commit)
        drag->commit();
    else if (drag)
        drag->cancel();
    update();
}

void KeyEditor::cancelGesture() {
    box_.reset();
    endDrag(false);
}

void KeyEditor::frameSelection() {
    if (selectedKeys().times().size() < 2) {
        frameAll();
        return;
    }
    const TimeRange extent = selectedKeys().extent();
    showTime({extent.start - 0.08 * extent.length(), extent.end + 0.08 * extent.length()});
}

void KeyEditor::mousePressEvent(QMouseEvent* event) {
    const bool right = event->button() == Qt::RightButton;
    skipMenu_ = right && drag_.has_value();
    if (grabbed_ || skipMenu_)
        endDrag(!right);
    else
        TimeView::mousePressEvent(event);
}

void KeyEditor::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (grabbed_) {
        dragBody(*event);
        update();
    } else if (event->buttons() != Qt::NoButton) {
        TimeView::mouseMoveEvent(event);
    } else {
        setCursor(rangeBar().value_or(QRectF()).contains(pointer_) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

bool KeyEditor::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        takeUpChanges();
    } else if (event->type() == QEvent::FocusOut && grabbed_) {
        cancelGesture();
    } else if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (drag_ || key.key() == Qt::Key_Escape || commandFor(key)) {
            event->accept();
            return true;
        }
    }
    return TimeView::event(event);
}

void KeyEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        cancelGesture();
    } else if (drag_) {
        if (!drag_->type(*event) && isEnter(*event))
            endDrag(true);
        moved_ = true;
        update();
    } else if (const auto command = commandFor(*event)) {
        if (command->enabled)
            command->run();
    } else {
        TimeView::keyPressEvent(event);
    }
}

void KeyEditor::paintBody(QPainter& painter) {
    paintKeys(painter);
    painter.setClipRect(body());
    painter.setRenderHint(QPainter::Antialiasing);
    if (box_) {
        painter.setPen(QPen(theme::accent, 1));
        painter.setBrush(theme::faded(theme::accent, 0.1));
        painter.drawRect(QRectF(box_->p1(), box_->p2()).normalized());
    }
    if (const auto bar = rangeBar()) {
        painter.fillRect(bar->adjusted(0, 2, 0, -2), theme::faded(theme::accent, 0.35));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::accent);
        for (const double left : {bar->left(), bar->right() - gripWidth})
            painter.drawRoundedRect(QRectF(left, bar->top(), gripWidth, bar->height()), 2, 2);
    }
    if (drag_ && moved_)
        paintLabel(painter, QPointF(gutterWidth + 6, height() - 33), drag_->describe());
}

void KeyEditor::paintEvent(QPaintEvent* event) {
    TimeView::paintEvent(event);
    const Clip* clip = session().clip();
    if (!clip)
        return;
    QPainter painter(this);
    if (session().autoKey())
        painter.fillRect(QRect(gutterWidth, 0, width(), 2), theme::alert);
    const bool isLayer = &context_->clip() != clip;
    const QString name = toQString(context_->clip().name);
    painter.setPen(isLayer ? theme::accent : theme::dimText);
    painter.drawText(
        QRect(10, 0, gutterWidth - 14, rulerHeight), Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(isLayer ? tr("Layer: %1").arg(name) : name, Qt::ElideMiddle, gutterWidth - 14));
}

} // namespace sinew
