#include "app/features/editor_parts.h"

#include "app/actions/operation_dialog.h"
#include "app/session/text.h"
#include "app/viewport/viewport.h"

namespace sinew {

QAction* EditorParts::addOperation(const ActionSpec& spec, std::function<Operation()> make, Invoke invoke,
                                   Precondition precondition) const {
    ActionSpec described = spec;
    if (described.tip.isEmpty())
        described.tip = translated(make().info().summary);
    return actions->add(
        described,
        [parts = *this, invoke, make = std::move(make)] {
            if (invoke == Invoke::WithDialog)
                (new OperationDialog(*parts.session, make(), parts.viewport->window()))->open();
            else
                parts.session->perform(make());
        },
        std::move(precondition));
}

} // namespace sinew
