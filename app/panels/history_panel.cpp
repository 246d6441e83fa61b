#include "app/panels/history_panel.h"

#include "app/actions/action_ids.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QListWidget>

namespace sinew {

HistoryPanel::HistoryPanel(Session& session, const ActionRegistry& actions)
    : session_(&session), steps_(new QListWidget), memory_(hintLabel()) {
    steps_->setObjectName("steps");
    steps_->setAccessibleName(tr("Undo steps"));
    steps_->setToolTip(tr("Click a step to go back or forward to it."));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(steps_, 1);
    layout->addWidget(memory_);
    layout->addWidget(textButton(actions[ids::editAdjust]));
    layout->addWidget(buttonRow({toggleBox(actions[ids::recipeRecord]), textButton(actions[ids::recipeRun])}));
    connect(steps_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            session_->goToStep(row);
    });
    connect(session_, &Session::stepChanged, this, &HistoryPanel::refresh);
}

void HistoryPanel::refresh() {
    if (!isVisible())
        return;
    const History& history = session_->history();
    const QSignalBlocker quiet(steps_);
    const auto count = static_cast<int>(history.steps().size());
    const auto position = static_cast<int>(history.position());
    while (steps_->count() > count)
        delete steps_->takeItem(count);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < steps_->count() ? steps_->item(row) : new QListWidgetItem(steps_);
        item->setText(translated(history.steps()[row].title));
        item->setForeground(row > position ? theme::dimText : theme::text);
    }
    steps_->setCurrentRow(position);
    const auto size = [this](std::size_t bytes) { return locale().formattedDataSize(static_cast<qint64>(bytes), 1); };
    memory_->setText(
        tr("Uses %1. Past %2 the oldest steps are dropped.").arg(size(history.bytes()), size(history.budget())));
}

} // namespace sinew
