#include "app/panels/notices.h"

#include "app/actions/action_ids.h"
#include "app/panels/message_list.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QEvent>
#include <QStyle>

namespace sinew {

Notices::Notices(Session& session, const ActionRegistry& actions, QWidget& viewport)
    : QWidget(&viewport), session_(&session), icon_(new QLabel), text_(plainLabel()), poseText_(plainLabel()),
      keyButton_(textButton(actions[ids::animateKey])) {
    text_->setWordWrap(true);
    text_->setObjectName("notice");
    auto* close = new QAction(theme::icon("close"), tr("Dismiss"), this);
    connect(close, &QAction::triggered, this, &Notices::dismiss);
    message_ = noticeStrip({icon_, text_, iconButton(close)}, text_);
    pose_ = noticeStrip({poseText_, keyButton_, textButton(actions[ids::animateDiscard])}, poseText_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(message_);
    layout->addWidget(pose_);
    pose_->hide();

    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Notices::dismiss);
    connect(&session.log(), &MessageLog::added, this, &Notices::showEntry);
    connect(session_, &Session::stepChanged, this, &Notices::dismiss);
    connect(session_, &Session::modeChanged, this, &Notices::showHeldPose);
    viewport.installEventFilter(this);
    dismiss();
}

void Notices::showOver(QWidget& host) {
    parentWidget()->removeEventFilter(this);
    setParent(&host);
    host.installEventFilter(this);
    place();
}

void Notices::showEntry(const LogEntry& entry) {
    constexpr std::array severities{"note", "warning", "failure"};
    icon_->setPixmap(iconOf(entry.severity).pixmap(18));
    text_->setText(entry.text);
    message_->setProperty("severity", severities[static_cast<std::size_t>(entry.severity)]);
    style()->polish(message_);
    message_->show();
    place();
    // A failure stays until it is dismissed or the next edit succeeds.
    if (entry.severity == Severity::Failure)
        timer_.stop();
    else
        timer_.start(entry.severity == Severity::Note ? 4000 : 9000);
}

void Notices::showHeldPose() {
    const std::size_t count = session_->committed().heldPose->size();
    const bool animating = session_->workspace() == Workspace::Animate;
    poseText_->setText((animating ? tr("Posed but not keyed: %L1") : tr("Joints in the test pose: %L1")).arg(count));
    keyButton_->setVisible(animating);
    pose_->setVisible(count > 0 && session_->moment().withHeldPose);
    place();
}

void Notices::dismiss() {
    message_->hide();
    place();
}

void Notices::place() {
    setVisible(!message_->isHidden() || !pose_->isHidden());
    layout()->activate();
    const QSize room = parentWidget()->size() - QSize(24, 12);
    const int wanted = message_->isHidden() ? 0 : text_->fontMetrics().horizontalAdvance(text_->text()) + 90;
    const int wide = std::min({room.width(), 640, std::max(wanted, pose_->isHidden() ? 0 : pose_->sizeHint().width())});
    const int high = hasHeightForWidth() ? heightForWidth(wide) : sizeHint().height();
    setGeometry((parentWidget()->width() - wide) / 2, room.height() - high, wide, high);
}

bool Notices::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace sinew
