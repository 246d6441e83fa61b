#include "app/features/controls/picker.h"

#include "app/session/text.h"
#include "app/viewport/projected_controls.h"
#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"
#include "core/controls/building.h"
#include "core/controls/resting_body.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sinew {
namespace {

// In pixels.
constexpr double pickerMargin = 22;
constexpr double buttonGap = 2;
constexpr double pickerClickSlack = 4;
/// Rounds of pushing apart. A hand's buttons have settled after about half as many.
constexpr int spreadingRounds = 80;

double buttonRadius(const Node& node, const std::optional<PartLabel>& label) {
    if (node.kind == NodeKind::Control)
        return node.use && node.use->purpose >= ControlPurpose::Pole ? 5.5 : 8;
    return label && (label->part.kind == PartKind::Hand || label->part.kind == PartKind::Chain) ? 3.5 : 5.5;
}

} // namespace

std::vector<NodeId> pickableNodes(const Document& document, CharacterId character) {
    using enum ControlPurpose;
    const RestingBody body(document, character);
    const bool isRigged = hasControls(document, character);
    std::vector<NodeId> nodes;
    for (int index = 0; index < body.tree().size(); ++index) {
        const Node& node = body.tree().node(index);
        const bool isControl =
            node.kind == NodeKind::Control &&
            (!node.use || std::ranges::count(std::array{Base, Ankle, Heel, Tip}, node.use->purpose) == 0);
        if (node.character == character && !node.locked &&
            (node.shape || isControl || (!isRigged && body.isPosed(index))))
            nodes.push_back(node.id);
    }
    return nodes;
}

Picker::Picker(Session& session) : session_(&session) {
    setObjectName("picker");
    setAccessibleName(tr("Picker"));
    setToolTip(tr("Click or box a control to select it. Shift adds. Squares are IK, and circles are joints."));
    setMinimumHeight(260);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    for (const auto signal : {&Session::stepChanged, &Session::selectionChanged})
        connect(session_, signal, this, qOverload<>(&QWidget::update));
}

void Picker::arrange() {
    const Document& document = session_->committed();
    const CharacterId character = session_->character().id;
    if (arrangedNodes_.is(document.nodes) && arrangedCharacter_ == character && arrangedSize_ == size())
        return;
    std::tie(arrangedNodes_, arrangedCharacter_, arrangedSize_) = std::tuple(document.nodes, character, size());
    buttons_.clear();
    bones_.clear();
    const RestingBody body(document, character);
    const Vec3 left = Vec3::UnitY().cross(body.forwards());
    Box extent;
    for (int index = 0; index < body.tree().size(); ++index)
        if (body.isPosed(index))
            extent.extend(
                Vec3(body.place(index).dot(left), body.place(index).y(), body.place(index).dot(body.forwards())));
    if (extent.isEmpty())
        return;
    // Who stands upright is seen from the front. A beast is seen from above with its head up, and its legs spread out.
    const bool isLong = extent.sizes().z() > 0.7 * extent.sizes().y();
    const auto flat = [&](const Vec3& point) {
        const double aside = point.dot(left) - extent.center().x();
        if (!isLong)
            return QPointF(aside, -point.y());
        const double sprawl =
            std::abs(aside) > 0.01 * body.size() ? std::copysign(0.7 * (extent.max().y() - point.y()), aside) : 0;
        return QPointF(-aside - sprawl, -point.dot(body.forwards()));
    };
    QPolygonF all;
    for (const NodeId id : pickableNodes(document, character)) {
        const int index = body.tree().indexOf(id);
        const Node& node = body.tree().node(index);
        const Vec3 centre = node.kind == NodeKind::Joint && !hasRole(body.parts().labels()[index], JointRole::Root)
                                ? Vec3((body.place(index) + body.boneEnd(index)) / 2)
                                : body.place(index);
        buttons_.push_back({node, flat(centre), buttonRadius(node, body.parts().labels()[index])});
        all << buttons_.back().centre;
    }
    for (int index = 0; index < body.tree().size(); ++index) {
        if (body.isPosed(index) && !hasRole(body.parts().labels()[index], JointRole::Root)) {
            bones_.emplace_back(flat(body.place(index)), flat(body.boneEnd(index)));
            all << bones_.back().p1() << bones_.back().p2();
        }
    }
    const QRectF from = all.boundingRect();
    const QRectF to = QRectF(rect()).marginsRemoved({pickerMargin, pickerMargin, pickerMargin, pickerMargin});
    const double across = to.width() / std::max(from.width(), 0.3 * body.size());
    const double down = to.height() / std::max(from.height(), 0.3 * body.size());
    // The figure may be drawn out by half, to give the buttons room.
    const QTransform fit = QTransform::fromTranslate(-from.center().x(), -from.center().y()) *
                           QTransform::fromScale(std::min(across, 1.5 * down), std::min(down, 1.5 * across)) *
                           QTransform::fromTranslate(to.center().x(), to.center().y());
    for (Button& button : buttons_)
        button.centre = fit.map(button.centre);
    for (QLineF& bone : bones_)
        bone = fit.map(bone);
    spreadApart();
}

void Picker::spreadApart() {
    for (int round = 0; round < spreadingRounds; ++round) {
        std::vector<QPointF> pushes(buttons_.size());
        for (std::size_t first = 0; first < buttons_.size(); ++first) {
            for (std::size_t second = first + 1; second < buttons_.size(); ++second) {
                const QPointF apart = buttons_[second].centre - buttons_[first].centre;
                const double wanted = buttons_[first].radius + buttons_[second].radius + buttonGap;
                if (std::abs(apart.x()) > wanted || std::abs(apart.y()) > wanted)
                    continue;
                const double distance = std::hypot(apart.x(), apart.y());
                const QPointF push =
                    std::max(wanted - distance, 0.0) / 2 * (distance > 0.01 ? apart / distance : QPointF(0, -1));
                pushes[first] -= push;
                pushes[second] += push;
            }
        }
        for (std::size_t each = 0; each < buttons_.size(); ++each) {
            auto& [node, centre, radius] = buttons_[each];
            centre = {std::max(radius + 1, std::min(centre.x() + pushes[each].x(), width() - radius - 1)),
                      std::max(radius + 1, std::min(centre.y() + pushes[each].y(), height() - radius - 1))};
        }
    }
}

std::optional<QPointF> Picker::placeOf(NodeId node) {
    arrange();
    const auto found = std::ranges::find(buttons_, node, [](const Button& button) { return button.node.id; });
    return found == buttons_.end() ? std::nullopt : std::optional(found->centre);
}

const Picker::Button* Picker::buttonAt(QPointF position) const {
    const auto beyond = [&](const Button& button) { return distanceBetween(button.centre, position) - button.radius; };
    const auto nearest = std::ranges::min_element(buttons_, {}, beyond);
    return nearest != buttons_.end() && beyond(*nearest) < pickerClickSlack ? &*nearest : nullptr;
}

bool Picker::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const Button* button = buttonAt(help->pos())) {
            QToolTip::showText(help->globalPos(), "<qt>" + toQString(button->node.name).toHtmlEscaped(), this);
            return true;
        }
    }
    return QWidget::event(event);
}

void Picker::paintEvent(QPaintEvent* /*event*/) {
    arrange();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::field);
    painter.drawRoundedRect(rect(), 4, 4);
    if (buttons_.empty()) {
        painter.setPen(theme::dimText);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Rig the character, and its controls appear here."));
    }
    painter.setPen(QPen(theme::raised, 9, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& bone : bones_)
        painter.drawLine(bone);
    for (const auto& [node, centre, radius] : buttons_) {
        const bool isSelected = session_->isSelected(node.id);
        painter.setPen(QPen(isSelected ? theme::text : theme::field, 1.2));
        painter.setBrush(isSelected ? theme::accent : theme::faded(controlColour(node), 0.85));
        const double corner = node.kind == NodeKind::Control ? 2.5 : radius;
        painter.drawRoundedRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), corner,
                                corner);
    }
    if (box_ && box_->length() > pickerClickSlack) {
        painter.setPen(QPen(theme::accent, 1));
        painter.setBrush(theme::faded(theme::accent, 0.1));
        painter.drawRect(QRectF(box_->p1(), box_->p2()).normalized());
    }
}

void Picker::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        box_ = QLineF(event->position(), event->position());
}

void Picker::mouseMoveEvent(QMouseEvent* event) {
    if (box_)
        box_->setP2(event->position());
    update();
}

void Picker::mouseReleaseEvent(QMouseEvent* event) {
    const auto box = event->button() == Qt::LeftButton ? std::exchange(box_, std::nullopt) : std::nullopt;
    if (!box)
        return;
    arrange();
    update();
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool isClick = box->length() <= pickerClickSlack;
    const Button* clicked = isClick ? buttonAt(box->p1()) : nullptr;
    if (clicked && adds) {
        session_->toggleSelected(clicked->node.id);
        return;
    }
    std::vector<NodeId> nodes = adds ? session_->selection() : std::vector<NodeId>();
    for (const Button& button : buttons_)
        if (isClick ? &button == clicked : QRectF(box->p1(), box->p2()).normalized().contains(button.centre))
            nodes.push_back(button.node.id);
    session_->select(std::move(nodes));
}

} // namespace sinew
