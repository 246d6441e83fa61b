#include "app/panels/checklist.h"

#include "app/actions/action_ids.h"
#include "app/session/contents.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/controls/building.h"
#include "core/edit/characters.h"
#include "core/rig/body_parts.h"

namespace sinew {
namespace {

bool hasMotion(const Document& document) {
    return std::ranges::any_of(document.clips, [](const Shared<Clip>& clip) {
        return std::ranges::any_of(clip->tracks, [](const auto& entry) { return entry.second->keyTimes().size() > 1; });
    });
}

} // namespace

Checklist::Checklist(Session& session, ActionRegistry& actions)
    : session_(&session), actions_(&actions), advice_(plainLabel()), button_(primary(pushButton({}, {}, [this] {
          const std::function<void()> act = onButton_; // which acting replaces
          act();
      }))) {
    setProperty("role", "checklist");
    setAttribute(Qt::WA_StyledBackground);
    setFixedHeight(44);
    hide();
    QAction* toggle = actions.addToggle(
        {ids::helpChecklist, tr("Checklist"), tr("Leads you through rigging, binding, animating and exporting.")},
        [this] { return !isHidden(); }, [this](bool on) { setShown(on); });
    auto* close = new QAction(theme::icon("close"), tr("Hide the checklist"), this);
    connect(close, &QAction::triggered, toggle, &QAction::trigger);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 0);
    layout->setSpacing(2);
    for (int index = 0; const Step& step : steps()) {
        QToolButton* mark = marks_.at(index++) = new QToolButton;
        mark->setObjectName(QString("checklist.%1").arg(index));
        mark->setText(step.title);
        mark->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        mark->setFocusPolicy(Qt::TabFocus);
        mark->setCheckable(true);
        connect(mark, &QToolButton::clicked, this, [this, workspace = step.workspace] {
            session_->setWorkspace(workspace);
            refresh();
        });
        layout->addWidget(mark);
    }
    advice_->setObjectName("advice");
    advice_->setWordWrap(true);
    advice_->setContentsMargins(12, 0, 10, 0);
    button_->setObjectName("checklistButton");
    layout->addWidget(advice_, 1);
    layout->addWidget(button_);
    layout->addWidget(iconButton(close));

    connect(session_, &Session::modeChanged, this, &Checklist::refresh);
    connect(actions[ids::toolAutorig], &QAction::toggled, this, &Checklist::refresh);
    connect(session_, &Session::documentReplaced, this, [this] {
        exported_ = false;
        refresh();
    });
}

void Checklist::setShown(bool shown) {
    setVisible(shown);
    actions_->refresh();
    refresh();
}

void Checklist::noteExport() {
    exported_ = true;
    refresh();
}

Checklist::Step Checklist::rigStep() const {
    const Document& document = session_->committed();
    const auto step = [&](const QString& advice, std::optional<ActionId> action) {
        return Step{Workspace::Rig, tr("Rig"), jointCount(document) > 0, advice, action};
    };
    if (jointCount(document) > 0)
        return step(tr("The skeleton is in place. To correct a joint, drag it."), std::nullopt);
    if (document.meshes->empty())
        return step(tr("Open the model that you want to animate."), ids::fileOpen);
    if ((*actions_)[ids::toolAutorig]->isChecked())
        return step(tr("If a joint is out of place, drag it. Then press Create Rig, above the view."), std::nullopt);
    return step(tr("A character needs a skeleton. Auto-Rig fits one into the mesh."), ids::toolAutorig);
}

Checklist::Step Checklist::animateStep() const {
    const bool done = hasMotion(session_->committed());
    if (done)
        return {Workspace::Animate, tr("Animate"), done,
                tr("Press Space to play. Pose on more frames for more keys, and drag the keys below to retime them."),
                std::nullopt};
    const CharacterId character = session_->character().id;
    if (!session_->clip() && hasJoints(session_->committed(), character) &&
        !hasControls(session_->committed(), character))
        return {Workspace::Animate, tr("Animate"), done,
                tr("Controls make a character quick to pose: its feet stay put while its body moves."),
                ids::controlsCreate};
    if (session_->clip() == nullptr &&
        !BodyParts(session_->scene().hierarchy(), character).ofKind(PartKind::Leg).empty())
        return {Workspace::Animate, tr("Animate"), done,
                tr("Start from a walk that suits its legs, or add an empty clip with the + on the left."),
                ids::cycleAddWalk};
    if (!session_->clip())
        return {Workspace::Animate, tr("Animate"), done, tr("Motion is kept in clips. Start one."), ids::clipAdd};
    return {
        Workspace::Animate, tr("Animate"), done,
        tr("Click a later frame in the ruler below. Then click a hand or a foot and drag its handles: that makes keys."),
        std::nullopt};
}

std::array<Checklist::Step, 4> Checklist::steps() const {
    const bool bound = hasSkin(session_->committed());
    return {
        rigStep(),
        {Workspace::Skin, tr("Bind"), bound,
         bound ? tr("The skin follows the skeleton. Right-click a limb to see its joint's weights, and drag to paint.")
               : tr("Binding makes the mesh follow the skeleton."),
         ids::skinBind},
        animateStep(),
        {Workspace::Export, tr("Export"), exported_,
         exported_ ? tr("That file is ready for your engine. Save the project too, to go on with it later.")
                   : tr("Choose your engine on the right, then export."),
         ids::fileExport}};
}

void Checklist::refresh() {
    if (isHidden())
        return;
    const std::array<Step, 4> all = steps();
    // Motion has no step of its own, and counts as animating.
    const Workspace workspace = session_->workspace() == Workspace::Motion ? Workspace::Animate : session_->workspace();
    const std::size_t current = std::ranges::find(all, workspace, &Step::workspace) - all.begin();
    for (std::size_t index = 0; index < all.size(); ++index) {
        marks_[index]->setIcon(theme::icon(all[index].done ? "done" : "to-do"));
        marks_[index]->setChecked(index == current);
        marks_[index]->setToolTip(all[index].done ? tr("Done") : tr("Not done yet"));
    }
    const Step& step = all[current];
    advice_->setText(step.advice);
    button_->setVisible(step.done || step.action.has_value());
    if (step.done && current + 1 < all.size()) {
        button_->setText(tr("Next: %1").arg(all[current + 1].title));
        onButton_ = [this, next = all[current + 1].workspace] { session_->setWorkspace(next); };
    } else if (step.done) {
        button_->setText(tr("Finish"));
        onButton_ = [this] { setShown(false); };
    } else if (step.action) {
        QAction* action = (*actions_)[*step.action];
        button_->setText(action->text());
        onButton_ = [this, action] {
            if (action->isEnabled())
                action->trigger();
            else
                session_->log().add(Severity::Note, action->whatsThis());
        };
    }
}

} // namespace sinew
