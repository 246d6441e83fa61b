#include "app/features/capture/contact_lanes.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/contact/joined_limbs.h"
#include "core/contact/walker.h"
#include "core/ops/capture/feet.h"
#include "core/ops/together.h"

#include "app/widgets/keyboard_access.h"
#include "core/edit/characters.h"
#include "core/ops/capture/clip_motion.h"
#include <QMouseEvent>
#include <QPainter>

namespace sinew {
namespace {

constexpr int nameWidth = 110;
constexpr int lanesHeight = 56;
constexpr double edgeReach = 5;

std::span<const TimeRange> contactsOf(const Clip* clip, NodeId foot) {
    return clip != nullptr && clip->contacts.contains(foot) ? clip->contacts.at(foot) : std::span<const TimeRange>();
}

} // namespace

ContactLanes::ContactLanes(Session& session) : TimeView(session, nameWidth) {
    setFixedHeight(rulerHeight + lanesHeight);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Foot contacts"));
    setToolTip(
        tr("When each foot is planted. Drag to add a contact, or drag a bar or its ends; Ctrl+drag erases, and a "
           "double-click removes a bar. Then press Lock Feet."));
    connect(&session, &Session::stepChanged, this, [this] { drag_.reset(); });
}

void ContactLanes::findFeet() {
    const Clip* clip = session().committed().findClip(session().clipId());
    const CharacterId walker =
        clip ? moverOf(session().committed(), *clip, session().character().id) : session().character().id;
    if (std::exchange(walker_, walker) == walker && nodes_.is(session().committed().nodes))
        return;
    nodes_ = session().committed().nodes;
    feet_.clear();
    if (nodes_->empty())
        return;
    const Shared<Hierarchy> hierarchy = withLimbsJoined(ops::standingSkeleton(session().committed()));
    for (const Leg& leg : findWalker(*hierarchy, walker).legs)
        feet_.push_back(hierarchy->node(leg.limb.end).id);
}

int ContactLanes::laneHeight() const {
    return std::max(lanesHeight / std::max(static_cast<int>(feet_.size()), 2), 1);
}

int ContactLanes::yOfLane(int lane) const {
    return rulerHeight + lane * laneHeight() + laneHeight() / 2;
}

void ContactLanes::paintBody(QPainter& painter) {
    findFeet();
    const Clip* clip = session().clip();
    if (feet_.empty())
        paintHint(painter, tr("Foot contacts appear here, for a skeleton with legs."));
    else if (clip->contacts.empty() && &session().document() == &session().committed())
        paintHint(painter, tr("Press Detect Contacts, or drag along a foot's lane to mark when it is planted."));
    for (int lane = 0; lane < std::ssize(feet_); ++lane) {
        const QRectF row(0, rulerHeight + lane * laneHeight(), width(), laneHeight());
        painter.setPen(hasFocus() && lane == lane_ ? theme::accent : theme::text);
        if (const Node* foot = session().document().findNode(feet_[lane]); foot != nullptr && laneHeight() >= 12)
            painter.drawText(row.adjusted(10, 0, 0, 0), Qt::AlignVCenter,
                             fontMetrics().elidedText(toQString(foot->name), Qt::ElideLeft, nameWidth - 16));
        painter.save();
        painter.setClipRect(body());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::axisColour(lane % 2 == 0 ? 2 : 1), 0.8));
        const double inset = laneHeight() / 5.0;
        for (const TimeRange range : contactsOf(clip, feet_[lane]))
            painter.drawRoundedRect(QRectF(QPointF(xOf(range.start) - 1, row.top() + inset),
                                           QPointF(xOf(range.end) + 1, row.bottom() - inset)),
                                    3, 3);
        painter.restore();
    }
}

std::optional<ContactLanes::Drag> ContactLanes::gripAt(QPointF position) const {
    const int lane = (static_cast<int>(position.y()) - rulerHeight) / laneHeight();
    if (session().clip() == nullptr || !body().contains(position.toPoint()) || lane >= std::ssize(feet_))
        return std::nullopt;
    Drag drag{.foot = feet_[lane], .from = session().snapped(timeAt(position.x()))};
    for (const TimeRange range : contactsOf(session().clip(), drag.foot)) {
        const double afterStart = position.x() - xOf(range.start);
        const double beforeEnd = xOf(range.end) - position.x();
        if (std::min(afterStart, beforeEnd) < -edgeReach)
            continue;
        drag.held = range;
        drag.grip = afterStart < beforeEnd ? DragHandle::Start : DragHandle::End;
        if (std::min(afterStart, beforeEnd) > edgeReach)
            drag.grip = DragHandle::Whole;
    }
    return drag;
}

Operation ContactLanes::editFor(const Drag& drag, double time) const {
    const Clip& clip = *session().clip();
    const auto set = [&](double start, double end, bool planted) {
        return ops::SetContact{clip.id, drag.foot, std::clamp(start, clip.start, clip.end),
                               std::clamp(end, clip.start, clip.end), planted};
    };
    if (drag.grip == DragHandle::Nothing || drag.grip == DragHandle::Eraser)
        return set(drag.from, time, drag.grip == DragHandle::Nothing);
    const double shift = time - drag.from;
    return ops::Together{{ops::SetContact{clip.id, drag.foot, drag.held.start, drag.held.end, false},
                          set(drag.held.start + (drag.grip == DragHandle::End ? 0 : shift),
                              drag.held.end + (drag.grip == DragHandle::Start ? 0 : shift), true)}};
}

void ContactLanes::pressBody(const QMouseEvent& event) {
    findFeet();
    drag_ = gripAt(event.position());
    if (drag_ && event.modifiers().testFlag(Qt::ControlModifier))
        drag_->grip = DragHandle::Eraser;
}

void ContactLanes::dragBody(const QMouseEvent& event) {
    const double time = session().snapped(timeAt(event.position().x()));
    if (!drag_ || session().clip() == nullptr || (!drag_->edit && time == drag_->from))
        return;
    const Operation edit = editFor(*drag_, time);
    drag_->edit = edit;
    session().preview(edit);
}

void ContactLanes::releaseBody(const QMouseEvent& /*event*/) {
    if (const std::optional<Operation> edit = std::exchange(drag_, std::nullopt).value_or(Drag()).edit)
        session().perform(*edit);
}

void ContactLanes::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        const DragHandle grip = gripAt(event->position()).value_or(Drag()).grip;
        setCursor(grip == DragHandle::Start || grip == DragHandle::End ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
    TimeView::mouseMoveEvent(event);
}

void ContactLanes::mouseDoubleClickEvent(QMouseEvent* event) {
    const Drag under = gripAt(event->position()).value_or(Drag());
    if (under.grip == DragHandle::Nothing || event->button() != Qt::LeftButton)
        TimeView::mouseDoubleClickEvent(event);
    else
        session().perform(ops::SetContact{session().clip()->id, under.foot, under.held.start, under.held.end, false});
}

void ContactLanes::keyPressEvent(QKeyEvent* event) {
    findFeet();
    const Clip* clip = session().clip();
    const bool hasLanes = clip != nullptr && !feet_.empty();
    lane_ = std::clamp(lane_ + arrowStep(*event), 0, std::max(static_cast<int>(feet_.size()) - 1, 0));
    if (event->key() == Qt::Key_Escape && std::exchange(drag_, std::nullopt)) {
        session().endPreview();
    } else if (hasLanes && isEnter(*event)) {
        const double now = std::clamp(session().snapped(session().time()), clip->start, clip->end);
        const double next = std::min(now + 1 / clip->framesPerSecond, clip->end);
        const auto holds = [&](TimeRange range) { return range.contains((now + next) / 2); };
        session().perform(ops::SetContact{clip->id, feet_[lane_], now, next,
                                          std::ranges::none_of(contactsOf(clip, feet_[lane_]), holds)});
    } else if (arrowStep(*event) == 0) {
        TimeView::keyPressEvent(event);
    }
    update();
}

} // namespace sinew
