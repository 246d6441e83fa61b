#include "app/features/rig/chain_name_prompt.h"

#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/keyboard_access.h"
#include "core/ops/rig/name_chain.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace sinew {

ChainNamePrompt::ChainNamePrompt(Session& session, Viewport& viewport)
    : QFrame(&viewport), session_(&session), viewport_(&viewport), name_(new QLineEdit), spelling_(hintLabel({})) {
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(280);
    name_->setObjectName("chainName");
    name_->setPlaceholderText(tr("Name this chain: tail, ear, hair…"));
    name_->setAccessibleName(translated(ops::NameChain::info().title));
    name_->setToolTip(translated(ops::NameChain::info().summary));
    name_->installEventFilter(this);
    spelling_->setObjectName("chainSpelling");
    spelling_->setTextFormat(Qt::PlainText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(name_);
    layout->addWidget(spelling_);
    hide();

    connect(name_, &QLineEdit::textChanged, this, &ChainNamePrompt::showSpelling);
    connect(session_, &Session::stepChanged, this, [this] { finish(false); });
}

void ChainNamePrompt::ask(const std::vector<NodeId>& joints) {
    joints_.assign(joints.begin(), joints.end());
    name_->clear();
    showSpelling();
    const Vec3 end = session_->scene().frame().world(joints.back()).translation();
    const QPointF beside = viewport_->camera().project(end).value_or(viewport_->rect().center()) + QPointF(16, 16);
    // Room is left below for the spelling to take a second line.
    move(static_cast<int>(std::max(std::min<double>(beside.x(), viewport_->width() - width()), 0.0)),
         static_cast<int>(std::max(std::min<double>(beside.y(), viewport_->height() - 1.4 * height()), 0.0)));
    show();
    name_->setFocus();
}

std::string ChainNamePrompt::typed() const {
    return name_->text().simplified().toStdString();
}

void ChainNamePrompt::showSpelling() {
    QString text = tr("Enter: name it · Esc: leave it");
    if (!joints_.empty() && !typed().empty()) {
        try {
            const auto names = ops::NameChain{joints_, typed()}.names(session_->committed());
            text = toQString(names.front().second) + (names.size() > 1 ? " … " + toQString(names.back().second) : "");
        } catch (const Error& error) {
            text = translated(error.message());
        }
    }
    spelling_->setText(text);
    adjustSize();
}

void ChainNamePrompt::finish(bool accepted) {
    const std::vector<NodeRef> joints = std::exchange(joints_, {});
    if (joints.empty())
        return;
    if (name_->hasFocus())
        viewport_->setFocus();
    hide();
    if (accepted && !typed().empty())
        session_->perform(ops::NameChain{joints, typed()});
}

bool ChainNamePrompt::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (const auto* focus = dynamic_cast<QFocusEvent*>(event); type == QEvent::FocusOut && focus &&
                                                               focus->reason() != Qt::PopupFocusReason &&
                                                               focus->reason() != Qt::ActiveWindowFocusReason)
        finish(true);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || type == QEvent::KeyRelease)
        return QFrame::eventFilter(watched, event);
    if (key->key() == Qt::Key_Escape || isEnter(*key)) {
        event->accept();
        if (type == QEvent::KeyPress)
            finish(key->key() != Qt::Key_Escape);
        return true;
    }
    // With nothing typed, Undo means the last joint.
    return type == QEvent::ShortcutOverride && name_->text().isEmpty() &&
           (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

} // namespace sinew
