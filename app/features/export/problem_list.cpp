#include "app/features/export/problem_list.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

namespace sinew {

ProblemList::ProblemList(Session& session) : session_(&session) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
}

void ProblemList::list(std::span<const ops::ExportProblem> problems) {
    emptyOut(*this);
    constexpr std::size_t mostShown = 40;
    for (const ops::ExportProblem& problem : problems.first(std::min(problems.size(), mostShown)))
        layout()->addWidget(entryFor(problem));
    if (problems.size() > mostShown)
        layout()->addWidget(hintLabel(tr("And %L1 more.").arg(problems.size() - mostShown)));
}

QWidget* ProblemList::entryFor(const ops::ExportProblem& problem) {
    auto* icon = new QLabel;
    icon->setPixmap(theme::icon(problem.gravity == ops::Gravity::Fault ? "warning" : "note").pixmap(16));
    icon->setAlignment(Qt::AlignTop);
    icon->setFixedWidth(16);
    QLabel* words = plainLabel(translated(problem.description));
    words->setWordWrap(true);

    words->setMinimumWidth(1); // a long name must not widen the panel
    QWidget* buttons = buttonRow({});
    const auto addButton = [&](const QString& text, const QString& tip, const QString& name, const auto& act) {
        QPushButton* button = pushButton(text, plainToolTip(tip), act);
        button->setObjectName(name + "." + toQString(problem.kind));
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        buttons->layout()->addWidget(button);
    };
    if (const auto& fix = problem.fix)
        addButton(translated(problem.remedy), translated(fix->info().summary), "fix",
                  [this, operation = *fix] { session_->performInBackground(operation); });
    if (problem.subject)
        addButton(tr("Select"), tr("Selects the joint or mesh that this is about."), "select",
                  [this, node = problem.subject] { session_->select({node}); });

    return row({icon, column({words, buttons}, 4)});
}

} // namespace sinew
