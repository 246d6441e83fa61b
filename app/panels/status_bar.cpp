#include "app/panels/status_bar.h"

#include "app/actions/action_ids.h"
#include "app/session/contents.h"
#include "app/session/input_blocker.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QProgressBar>

namespace sinew {

StatusBar::StatusBar(Session& session, const ActionRegistry& actions, const Recorder& recorder)
    : session_(&session), hint_(hintLabel()), jobTitle_(plainLabel()), progress_(new QProgressBar),
      counts_(hintLabel()) {
    hint_->setWordWrap(false);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    counts_->setWordWrap(false);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    progress_->setAccessibleName(tr("Progress"));
    hint_->installEventFilter(this);
    QPushButton* cancel =
        pushButton(tr("Cancel"), tr("Stops the running job (Esc)."), [this] { session_->cancelWork(); });
    cancel->setObjectName("cancelJob");
    cancel->setProperty("role", "status");
    cancel->setProperty(InputBlocker::exemption, true);
    job_ = row({jobTitle_, progress_, cancel});
    job_->hide();

    setFixedHeight(26);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->setSpacing(16);
    layout->addWidget(hint_, 1);
    layout->addWidget(job_);
    layout->addWidget(makeRecordingButton(actions[ids::recipeRecord], recorder));
    layout->addWidget(makeAdjustButton(actions[ids::editAdjust]));
    layout->addWidget(counts_);

    // A quick job is over before the first tick, and so never flashes a bar.
    poll_.setInterval(150);
    connect(&poll_, &QTimer::timeout, this, &StatusBar::showJob);
    connect(session_, &Session::busyChanged, this, [this] {
        job_->hide();
        if (session_->busy())
            poll_.start();
        else
            poll_.stop();
    });
    connect(session_, &Session::stepChanged, this, &StatusBar::showCounts);
    showCounts();
}

QWidget* StatusBar::makeAdjustButton(QAction* adjust) {
    QPushButton* button = pushButton(adjust->text(), {}, [adjust] { adjust->trigger(); });
    button->setObjectName("adjustLast");
    button->setProperty("role", "status");
    button->setIcon(adjust->icon());
    button->hide();
    connect(session_, &Session::modeChanged, button, [this, button, adjust] {
        button->setVisible(adjust->isEnabled());
        button->setToolTip(adjust->toolTip());
        button->setText(tr("Adjust: %1").arg(translated(session_->history().current().title)));
    });
    return button;
}

QWidget* StatusBar::makeRecordingButton(QAction* record, const Recorder& recorder) {
    QPushButton* button =
        pushButton(record->text(), tr("Ends the recording and saves the recipe."), [record] { record->trigger(); });
    button->setObjectName("recording");
    button->setProperty("role", "status");
    button->setIcon(record->icon());
    button->hide();
    connect(&recorder, &Recorder::changed, button, [button, &recorder] {
        button->setVisible(recorder.recording());
        button->setText(tr("Recorded steps: %L1").arg(recorder.stepCount()));
    });
    return button;
}

bool StatusBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setHint(fullHint_);
    return false;
}

void StatusBar::setHint(const QString& hint) {
    fullHint_ = hint;
    hint_->setText(fontMetrics().elidedText(hint, Qt::ElideRight, hint_->width()));
}

void StatusBar::showJob() {
    const Jobs& jobs = session_->jobs();
    jobTitle_->setText(jobs.busy() ? jobs.title() : tr("Simulating"));
    const auto percent = static_cast<int>(100 * (jobs.busy() ? jobs.fraction() : session_->physics().fraction()));
    progress_->setMaximum(percent > 0 ? 100 : 0); // with no range it only shows that work goes on
    progress_->setValue(percent);
    job_->show();
}

void StatusBar::showCounts() {
    const Document& document = session_->committed();
    std::size_t vertices = 0;
    for (const auto& [node, instance] : *document.meshes)
        vertices += instance.mesh->positions.size();
    counts_->setText(tr("Vertices: %L1 · Joints: %L2").arg(vertices).arg(jointCount(document)));
}

} // namespace sinew
