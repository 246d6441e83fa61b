#include "app/features/synthesis/transition_bar.h"

#include "app/features/synthesis/pose_preview.h"
#include "app/widgets/controls.h"
#include "core/edit/library_takes.h"
#include "core/motion/pose_search.h"
#include "core/ops/synthesis/library.h"

namespace sinew {

using namespace synthesis;

TransitionBar::TransitionBar(Session& session, Viewport& viewport, const ShownGraph& shown)
    : session_(&session), viewport_(&viewport), shown_(&shown), description_(hintLabel()),
      preview_(new QPushButton(tr("Preview"))), forbid_(new QPushButton) {
    preview_->setObjectName("previewTransition");
    forbid_->setObjectName("forbidTransition");
    description_->setWordWrap(false);
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    description_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(description_, 1);
    layout->addWidget(preview_);
    layout->addWidget(forbid_);

    timer_.setInterval(16);
    connect(viewport_, &QObject::destroyed, &timer_, &QTimer::stop);
    connect(&timer_, &QTimer::timeout, this, &TransitionBar::showNextPose);
    connect(preview_, &QPushButton::clicked, this, [this] { setPreviewing(!timer_.isActive()); });
    connect(forbid_, &QPushButton::clicked, this, &TransitionBar::toggleForbidden);
    for (const auto signal : {&Session::stepChanged, &Session::posingBegan})
        connect(session_, signal, this, [this] { setPreviewing(false); });
    refresh();
}

void TransitionBar::refresh() {
    const std::optional<Transition> chosen = shown_->chosen;
    forbid_->setText(chosen && shown_->isForbidden(*chosen) ? tr("Allow") : tr("Forbid"));
    const QString first = tr("Click a transition first.");
    preview_->setToolTip(chosen ? tr("Loops a second either side of the transition in the 3D view.") : first);
    forbid_->setToolTip(chosen ? tr("Keeps the graph from using this transition, or allows it again.") : first);
    preview_->setEnabled(chosen.has_value());
    forbid_->setEnabled(chosen.has_value());
    if (!chosen) {
        description_->setText(tr("Click a transition to see it."));
        return;
    }
    const auto momentAt = [this](int frame) {
        return tr("%1 at %2 s")
            .arg(shown_->nameOf(shown_->poses().stretchOf(frame).take),
                 QLocale().toString(shown_->poses().timeOf(frame), 'f', 2));
    };
    description_->setText(tr("From %1\nto %2").arg(momentAt(chosen->from), momentAt(chosen->to)));
}

void TransitionBar::setPreviewing(bool on) {
    if (timer_.isActive()) {
        timer_.stop();
        endPosePreview(*session_, *viewport_);
    }
    // Stopping leaves `shown_` alone: it also happens while the window that owns it is being destroyed.
    if (const std::optional<Transition> chosen = on ? shown_->chosen : std::nullopt) {
        const PoseDatabase& poses = shown_->poses();
        constexpr int around = 30;
        std::vector<int> frames;
        for (int frame = std::max(chosen->from - around, poses.stretchOf(chosen->from).frames.first);
             frame <= chosen->from; ++frame)
            frames.push_back(frame);
        for (int step = 1; step <= std::min(around, poses.framesAfter(chosen->to)); ++step)
            frames.push_back(chosen->to + step);
        placedFrames_ = layFreely(frames, poses.steps);
        motion_ = perform(poses, placedFrames_).motion;
        if (viewport_->tool())
            viewport_->tool()->cancel();
        session_->setWorkspace(Workspace::Motion);
        session_->prepareToPose(); // stops playback
        clock_.start();
        timer_.start();
    }
    preview_->setText(timer_.isActive() ? tr("Stop") : tr("Preview"));
}

void TransitionBar::showNextPose() {
    if (session_->workspace() != Workspace::Motion) {
        setPreviewing(false);
        return;
    }
    const double time = std::fmod(static_cast<double>(clock_.elapsed()) / 1000, motion_.range().length());
    const double share = time / motion_.range().length();
    previewPose(*session_, *viewport_, shown_->poses(), motion_.poseAt(time),
                share * placedFrames_.back().place.position);
}

void TransitionBar::toggleForbidden() {
    if (const std::optional<Transition> chosen = shown_->chosen) {
        const TakeMoment from = momentOf(shown_->poses(), chosen->from);
        const TakeMoment to = momentOf(shown_->poses(), chosen->to);
        session_->perform(ops::ForbidTransition{from.clip, from.time, from.mirrored, to.clip, to.time, to.mirrored,
                                                !shown_->isForbidden(*chosen)});
    }
}

} // namespace sinew
