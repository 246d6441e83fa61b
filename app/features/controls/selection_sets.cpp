#include "app/features/controls/selection_sets.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/document/pose_library.h"
#include "core/ops/controls/selection_sets.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace sinew {

SelectionSets::SelectionSets(Session& session) : session_(&session) {
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(session_, &Session::stepChanged, this, &SelectionSets::refresh);
}

void SelectionSets::refresh() {
    const Shared<PoseLibrary> old = std::exchange(listed_, session_->committed().poseLibrary);
    if (old->selections == listed_->selections)
        return;
    emptyOut(*this);
    for (const SelectionSet& set : listed_->selections) {
        const QString name = fontMetrics().elidedText(toQString(set.name), Qt::ElideMiddle, 190).replace('&', "&&");
        QPushButton* button = pushButton(name, tr("Selects this set. Shift adds it to the selection."), [this, set] {
            std::vector<NodeId> nodes = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)
                                            ? session_->selection()
                                            : std::vector<NodeId>();
            nodes.insert(nodes.end(), set.nodes.begin(), set.nodes.end());
            session_->select(std::move(nodes));
        });
        button->setObjectName("selectionSet");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        auto* forget = new QAction(theme::icon("remove"), tr("Delete the selection set"), button);
        connect(forget, &QAction::triggered, this, [this, set] { session_->perform(ops::DeleteSelection{set.name}); });
        layout()->addWidget(row({button, iconButton(forget)}, 3));
    }
}

} // namespace sinew
