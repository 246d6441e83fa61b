#include "app/panels/timeline.h"

#include "app/actions/action_ids.h"
#include "app/panels/time_view.h"
#include "app/panels/transport.h"
#include "app/widgets/controls.h"

#include <QSplitter>

namespace sinew {
namespace {

constexpr int barHeight = 36;

} // namespace

Timeline::Timeline(Session& session, ActionRegistry& actions) : session_(&session), ruler_(new TimeView(session, 0)) {
    ruler_->setFixedHeight(TimeView::rulerHeight);
    QWidget* bar = row({new Transport(session, actions)}, 10);
    bar->setFixedHeight(barHeight);
    bar_ = static_cast<QBoxLayout*>(bar->layout());
    bar_->setContentsMargins(6, 0, 6, 0);
    bar_->addStretch();
    actions.addToggle(
        {ids::timeViewTall, tr("Tall Key Editor"), tr("Gives the key editors most of the window."), "Ctrl+Space",
         "tall"},
        [this] { return !usualSizes_.isEmpty(); }, [this](bool on) { setTall(on); },
        [this] {
            return session_->workspace() == Workspace::Animate ? QString() : tr("Go to the Animate workspace first.");
        });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(ruler_);
    connect(session_, &Session::modeChanged, this, &Timeline::showWorkspace);
    showWorkspace();
}

void Timeline::setView(Workspace workspace, QWidget* view, QWidget* controls) {
    if (controls)
        bar_->insertWidget(1, controls_[workspace] = controls, 1);
    static_cast<QBoxLayout*>(layout())->addWidget(views_[workspace] = view, 1);
    showWorkspace();
}

void Timeline::setTall(bool tall) {
    auto* splitter = qobject_cast<QSplitter*>(parentWidget());
    if (!splitter)
        return;
    const QList<int> usual = std::exchange(usualSizes_, tall ? splitter->sizes() : QList<int>());
    splitter->widget(0)->setMinimumHeight(tall ? splitter->height() / 3 : 0);
    splitter->setSizes(tall ? QList{splitter->height() / 3, 2 * splitter->height() / 3} : usual);
}

void Timeline::showWorkspace() {
    const Workspace now = session_->workspace();
    if (now != Workspace::Animate && !usualSizes_.isEmpty())
        setTall(false);
    for (const auto* parts : {&controls_, &views_})
        for (const auto& [workspace, widget] : *parts)
            widget->setVisible(workspace == now);
    const QWidget* shown = views_.contains(now) ? views_.at(now) : ruler_;
    ruler_->setVisible(shown == ruler_);
    setMaximumHeight(std::min(QWIDGETSIZE_MAX, barHeight + shown->maximumHeight()));
}

} // namespace sinew
