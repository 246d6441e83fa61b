#include "app/panels/key_editor.h"

#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace sinew {

KeyEditor::KeyEditor(Session& session) : TimeView(session, gutterWidth) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(100);
    connect(&session, &Session::modeChanged, this, [this] {
        cancelGesture();
        std::set<KeyHandle> kept = selected_;
        std::erase_if(kept, [this](const KeyHandle& key) { return !exists(key); });
        selectKeys(std::move(kept));
    });
}

QStringList KeyEditor::shapeNames() {
    return {tr("Auto"), tr("Catmull-Rom"), tr("Flat"), tr("Aligned"), tr("Broken"), tr("Linear"), tr("Stepped")};
}

void KeyEditor::selectKeys(std::set<KeyHandle> keys) {
    selected_ = std::move(keys);
    emit keySelectionChanged();
    update();
}

std::vector<KeyRef> KeyEditor::selectedRefs() const {
    std::vector<KeyRef> references;
    references.reserve(selected_.size());
    for (const KeyHandle& key : selected_)
        references.push_back({key.node, key.time, key.channel});
    return references;
}

bool KeyEditor::isSelected(KeyHandle key) const {
    const double time = key.time - (move_ ? move_->later : 0);
    key.time = time - keyTimeTolerance;
    const auto found = selected_.lower_bound(key);
    return found != selected_.end() && found->node == key.node && found->channel == key.channel &&
           found->time <= time + keyTimeTolerance;
}

void KeyEditor::setShape(ops::KeyShape shape) {
    if (const Clip* clip = session().clip(); clip && !selected_.empty())
        session().perform(ops::SetTangents{clip->id, selectedRefs(), shape});
}

void KeyEditor::deleteSelected() {
    if (const Clip* clip = session().clip(); clip && !selected_.empty())
        session().perform(ops::DeleteKeys{clip->id, selectedRefs()});
}

std::vector<KeyHandle> KeyEditor::keysAt(QPointF position) const {
    // The reach grows until it finds something, so that of crowded keys the nearest is taken.
    for (const double reach : {1.5, 4.0, 7.0})
        if (std::vector<KeyHandle> keys = keysIn({position - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)});
            !keys.empty())
            return keys;
    return {};
}

void KeyEditor::pressBody(const QMouseEvent& event) {
    pressPosition_ = event.position();
    const std::vector<KeyHandle> hit = keysAt(pressPosition_);
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool known =
        !hit.empty() && std::ranges::all_of(hit, [this](const KeyHandle& key) { return isSelected(key); });
    std::set<KeyHandle> keys = adds || known ? selected_ : std::set<KeyHandle>();
    for (const KeyHandle& key : hit) {
        if (adds && known)
            keys.erase(key);
        else if (!known)
            keys.insert(key);
    }
    selectKeys(std::move(keys));
    if (hit.empty())
        box_ = QLineF(pressPosition_, pressPosition_);
    else if (!adds)
        move_ = ops::MoveKeys{session().clip()->id, selectedRefs()};
}

void KeyEditor::dragBody(const QMouseEvent& event) {
    if (box_)
        box_->setP2(event.position());
    if (!move_)
        return;
    QPointF shift = event.position() - pressPosition_;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        (std::abs(shift.x()) > std::abs(shift.y()) ? shift.ry() : shift.rx()) = 0;
    move_->later = session().snapped(timeAt(pressPosition_.x() + shift.x()) - timeAt(pressPosition_.x()));
    move_->higher = std::abs(shift.y()) < 3 && move_->higher == 0 ? 0 : valueChange(shift.y());
    session().preview(*move_);
}

void KeyEditor::releaseBody(const QMouseEvent& /*event*/) {
    std::set<KeyHandle> keys;
    if (const auto box = std::exchange(box_, std::nullopt)) {
        keys = selected_;
        std::ranges::copy(keysIn(QRectF(box->p1(), box->p2()).normalized()), std::inserter(keys, keys.end()));
        selectKeys(std::move(keys));
    } else if (const auto move = std::exchange(move_, std::nullopt)) {
        for (const KeyHandle& key : selected_)
            keys.insert({key.node, key.channel, key.time + move->later});
        if (move->later == 0 && move->higher == 0)
            session().endPreview();
        else if (session().perform(*move))
            selectKeys(std::move(keys));
    }
}

void KeyEditor::cancelGesture() {
    box_.reset();
    if (std::exchange(move_, std::nullopt))
        session().endPreview();
    update();
}

bool KeyEditor::event(QEvent* event) {
    // These act on the keys here, not on the scene.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        constexpr std::array own{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Escape, Qt::Key_F, Qt::Key_Home};
        if (std::ranges::find(own, key.key()) != own.end() || key.matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return TimeView::event(event);
}

void KeyEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        deleteSelected();
    } else if (event->key() == Qt::Key_Escape) {
        cancelGesture();
    } else if (event->key() == Qt::Key_F || event->key() == Qt::Key_Home) {
        frameAll();
    } else if (event->matches(QKeySequence::SelectAll) && session().clip()) {
        const std::vector<KeyHandle> all = keysIn({-1e6, -1e6, 2e6, 2e6});
        selectKeys({all.begin(), all.end()});
    } else {
        TimeView::keyPressEvent(event);
    }
}

void KeyEditor::contextMenuEvent(QContextMenuEvent* event) {
    if (!session().clip())
        return;
    if (const std::vector<KeyHandle> hit = keysAt(event->pos()); !hit.empty() && !isSelected(hit.front()))
        selectKeys({hit.begin(), hit.end()});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QMenu* shapes = menu->addMenu(tr("Tangents"));
    shapes->setEnabled(!selected_.empty());
    for (int shape = 0; const QString& name : shapeNames())
        shapes->addAction(name, this, [this, chosen = static_cast<ops::KeyShape>(shape++)] { setShape(chosen); });
    menu->addAction(tr("Delete Keys\tDel"), this, &KeyEditor::deleteSelected)->setEnabled(!selected_.empty());
    menu->addAction(tr("Frame All\tF"), this, &KeyEditor::frameAll);
    menu->popup(event->globalPos());
}

void KeyEditor::paintKey(QPainter& painter, QPointF position, const QColor& colour, bool selected) const {
    const double radius = selected ? 5.5 : 4.5;
    painter.setPen(QPen(palette().color(QPalette::Base), 0));
    painter.setBrush(selected ? theme::accent : colour);
    painter.drawConvexPolygon(QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(position));
}

void KeyEditor::paintBox(QPainter& painter) const {
    if (!box_)
        return;
    painter.setPen(QPen(theme::accent, 1));
    painter.setBrush(theme::faded(theme::accent, 0.1));
    painter.drawRect(QRectF(box_->p1(), box_->p2()).normalized());
}

} // namespace sinew
