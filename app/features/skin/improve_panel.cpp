#include "app/features/skin/improve_panel.h"

#include "app/actions/field_form.h"
#include "app/features/skin/action_ids.h"
#include "app/features/skin/thickness_view.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/edit/skin_edit.h"

#include <QVBoxLayout>

namespace sinew {

ImprovePanel::ImprovePanel(Session& session, ActionRegistry& actions, Viewport& viewport)
    : session_(&session), view_(new ThicknessView(session, viewport, actions[ids::weightsRange])) {
    QAction* run = actions.add(
        {ids::skinImprove, tr("Improve Skin"), translated(ops::ImproveSkin::info().summary)}, [this] { improve(); },
        [this] { return whyNotImprove(); });
    QAction* remove = actions.add(
        {ids::skinRemoveImprovement, tr("Remove Improvement"), translated(ops::RemoveImprovement::info().summary)},
        [this] { session_->perform(ops::RemoveImprovement()); },
        [this] {
            return hasImprovedSkin(session_->committed(), session_->character().id)
                       ? QString()
                       : tr("The skin has not been improved.");
        });
    QPushButton* button = primary(textButton(run));
    button->setObjectName("improveSkin");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(new FieldForm(settings_.fields()));
    layout->addWidget(buttonRow({button, textButton(remove)}));
    layout->addWidget(divider());
    layout->addWidget(view_);
    layout->addStretch();
}

QString ImprovePanel::whyNotImprove() const {
    return boundCharacters(session_->committed()).contains(session_->character().id) ? QString()
                                                                                     : tr("Bind a mesh first.");
}

void ImprovePanel::improve() {
    session_->performInBackground(settings_, [this, selected = session_->selection()] {
        // The helpers are not what the user wants to work on next.
        std::vector<NodeId> kept = selected;
        std::erase_if(kept, [&](NodeId node) { return session_->committed().findNode(node) == nullptr; });
        session_->select(std::move(kept));
    });
}

} // namespace sinew
