#include "app/panels/status_line.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QProgressBar>

namespace sinew {

StatusLine::StatusLine(Session& session)
    : session_(&session), hint_(hintLabel()), jobTitle_(plainLabel()), progress_(new QProgressBar),
      counts_(hintLabel()) {
    hint_->setWordWrap(false);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    counts_->setWordWrap(false);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    auto* cancel = new QAction(theme::icon("close"), tr("Cancel"), this);
    connect(cancel, &QAction::triggered, &session.jobs(), &Jobs::cancel);
    job_ = row({jobTitle_, progress_, iconButton(cancel)});
    job_->hide();

    setFixedHeight(26);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->setSpacing(16);
    layout->addWidget(hint_, 1);
    layout->addWidget(job_);
    layout->addWidget(counts_);

    // A quick job is over before the first tick, and so never flashes a bar.
    poll_.setInterval(150);
    connect(&poll_, &QTimer::timeout, this, &StatusLine::showJob);
    connect(&session.jobs(), &Jobs::busyChanged, this, [this] {
        job_->hide();
        if (session_->jobs().busy())
            poll_.start();
        else
            poll_.stop();
    });
    connect(session_, &Session::stepChanged, this, &StatusLine::showCounts);
    showCounts();
}

void StatusLine::setHint(const QString& hint) {
    fullHint_ = hint;
    hint_->setText(fontMetrics().elidedText(hint, Qt::ElideRight, hint_->width()));
}

void StatusLine::showJob() {
    jobTitle_->setText(session_->jobs().title());
    progress_->setValue(static_cast<int>(100 * session_->jobs().fraction()));
    job_->show();
}

void StatusLine::showCounts() {
    const Document& document = session_->committed();
    std::size_t vertices = 0;
    for (const auto& [node, instance] : *document.meshes)
        vertices += instance.mesh->positions.size();
    counts_->setText(tr("Vertices: %L1 · Joints: %L2")
                         .arg(vertices)
                         .arg(std::ranges::count(*document.nodes, NodeKind::Joint, &Node::kind)));
}

} // namespace sinew
