#include "app/features/skin/findings_panel.h"

#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"

#include <QListWidget>

namespace sinew {

FindingsPanel::FindingsPanel(Session& session, Viewport& viewport)
    : session_(&session), viewport_(&viewport), summary_(hintLabel()), list_(new QListWidget), fix_(new QPushButton) {
    auto* run = new QPushButton(tr("Check Deformation"));
    run->setObjectName("check");
    run->setToolTip(tr("Bends every joint and lists where the skin tears, strays, stretches or collapses."));
    fix_->setObjectName("fix");
    fix_->setToolTip(tr("Changes the weights around the chosen place, and checks again."));
    list_->setObjectName("findings");
    list_->setAccessibleName(tr("Flaws"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(run);
    layout->addWidget(summary_);
    layout->addWidget(list_, 1);
    layout->addWidget(fix_);
    connect(run, &QPushButton::clicked, this, &FindingsPanel::check);
    connect(fix_, &QPushButton::clicked, this, &FindingsPanel::fix);
    connect(list_, &QListWidget::currentRowChanged, this, &FindingsPanel::showFinding);
    const auto forget = [this] { list({}, tr("Bends every joint, and lists the worst places.")); };
    connect(session_, &Session::documentReplaced, this, forget);
    forget();
}

void FindingsPanel::check() {
    const auto found = std::make_shared<std::vector<ops::Finding>>();
    session_->jobs().start(
        tr("Checking deformation"),
        [found, document = session_->committed(), character = session_->character().id](
            Report&, const Progress& progress) { *found = ops::checkDeformation(document, progress, character); },
        [this, found] {
            list(*found, found->empty() ? tr("No flaws were found.") : tr("Worst first. Click one to see it."));
        },
        Jobs::Effects::None);
}

void FindingsPanel::list(std::vector<ops::Finding> findings, const QString& summary) {
    list_->clear();
    findings_ = std::move(findings);
    for (const ops::Finding& finding : findings_)
        list_->addItem(translated(finding.description));
    summary_->setText(summary);
    fix_->hide();
}

void FindingsPanel::showFinding(int row) {
    fix_->setVisible(row >= 0);
    if (row < 0)
        return;
    const ops::Finding& finding = findings_[row];
    fix_->setText(translated(finding.remedy));
    session_->setClip({});
    if (!session_->perform(finding.show))
        return;
    session_->select({finding.joint});
    const Vec3 margin = Vec3::Constant(std::max(finding.extent, 0.05 * session_->scene().size()));
    viewport_->moveCamera([&](Camera& camera) { camera.frame({finding.place - margin, finding.place + margin}); });
}

void FindingsPanel::fix() {
    if (list_->currentRow() >= 0 && session_->perform(findings_[list_->currentRow()].fix))
        check();
}

} // namespace sinew
