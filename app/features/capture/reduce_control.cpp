#include "app/features/capture/reduce_control.h"

#include "app/actions/preconditions.h"
#include "app/features/capture/action_ids.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"

#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

namespace sinew {
namespace {

/// The slider runs from a tenth of a millimetre to ten centimetres, in this many steps to each factor of ten.
constexpr int stepsPerDecade = 20;

int stepOf(double millimetres) {
    return static_cast<int>(std::lround(stepsPerDecade * std::log10(millimetres)));
}

} // namespace

ReduceControl::ReduceControl(Session& session, ActionRegistry& actions)
    : session_(&session), slider_(new QSlider(Qt::Horizontal)),
      field_(new NumberField(tr("How far a joint or the skin may stray, in millimetres"),
                             {2, 0.05, 0.01, 1000, tr(" mm")})),
      figures_(hintLabel()), cancel_(new QPushButton(tr("Cancel"))) {
    slider_->setObjectName("reduceSlider");
    slider_->setRange(-stepsPerDecade, 2 * stepsPerDecade);
    slider_->setValue(stepOf(millimetres_));
    slider_->setAccessibleName(tr("Tolerance"));
    slider_->setToolTip(
        tr("How far a joint or the skin may stray, in millimetres. Drag to preview fewer or more keys."));
    field_->setObjectName("reduceTolerance");
    field_->setFixedWidth(76);
    field_->setValue(millimetres_);
    figures_->setObjectName("reduceFigures");
    cancel_->setObjectName("reduceCancel");
    cancel_->setToolTip(tr("Ends the preview, and leaves the clip as it is."));
    const Precondition needsClip = Preconditions(session).clip();
    QAction* reduce = actions.add(
        {ids::captureKeysReduce, tr("Reduce Keys"),
         tr("Fits curves with few keys to the clip, within the tolerance on the Takes page.")},
        [this] { apply(); }, needsClip);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(row({slider_, field_}));
    layout->addWidget(buttonRow({textButton(reduce), cancel_}));
    layout->addWidget(figures_); // last, since its height changes

    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        const double millimetres = std::pow(10, static_cast<double>(step) / stepsPerDecade);
        const double digit = std::pow(10, std::floor(std::log10(millimetres)) - 1);
        setMillimetres(std::round(millimetres / digit) * digit);
    });
    for (const auto signal : {&NumberField::dragged, &NumberField::committed})
        connect(field_, signal, this, &ReduceControl::setMillimetres);
    connect(cancel_, &QPushButton::clicked, this, &ReduceControl::forget);
    connect(&session.jobs(), &Jobs::busyChanged, this, &ReduceControl::tryWanted, Qt::QueuedConnection);
    connect(session_, &Session::stepChanged, this, &ReduceControl::forget);
    const auto followClip = [this] {
        if (session_->moment().clip != previewed_)
            forget();
        slider_->setEnabled(session_->clip() != nullptr);
        field_->setEnabled(session_->clip() != nullptr);
    };
    connect(session_, &Session::modeChanged, this, followClip);
    followClip();
    forget();
}

void ReduceControl::hideEvent(QHideEvent* /*event*/) {
    if (shown_)
        session_->log().add(Severity::Note, tr("Fewer keys were only previewed. Press Reduce Keys to keep them."));
    forget();
}

ops::ReduceKeys ReduceControl::reduction() const {
    return {session_->selectedClipRefs(), millimetres_ / 1000};
}

void ReduceControl::setMillimetres(double millimetres) {
    millimetres_ = millimetres;
    const QSignalBlocker blocker(slider_);
    slider_->setValue(stepOf(millimetres));
    field_->setValue(millimetres);
    previewed_ = session_->moment().clip;
    isWanted_ = true;
    tryWanted();
}

void ReduceControl::tryWanted() {
    if (appliesNext_)
        apply();
    if (!isWanted_ || !previewed_ || session_->jobs().busy())
        return;
    isWanted_ = false;
    const auto trial = std::make_shared<Trial>(Trial{reduction(), session_->committed()});
    session_->jobs().start(
        tr("Fitting curves"),
        [trial](Report& /*report*/, const Progress& progress) {
            trial->figures = trial->operation.reduce(trial->result, progress);
        },
        [this, trial] { showTrial(trial); }, Jobs::Effects::None);
}

void ReduceControl::showTrial(std::shared_ptr<Trial> trial) {
    if (!previewed_ || trial->operation.clips != session_->selectedClipRefs())
        return;
    const auto& [before, keys, error] = trial->figures;
    const double share = static_cast<double>(keys) / static_cast<double>(std::max<std::size_t>(before, 1));
    figures_->setText(tr("%L1 of %L2 keys (%L3 %). Largest error: %L4 mm.")
                          .arg(keys)
                          .arg(before)
                          .arg(100 * share, 0, 'f', 1)
                          .arg(1000 * error, 0, 'f', 2));
    cancel_->setEnabled(true);
    session_->preview(trial->result);
    shown_ = std::move(trial);
}

void ReduceControl::apply() {
    if (previewed_ && session_->jobs().busy()) {
        appliesNext_ = true;
        return;
    }
    forget();
    session_->performInBackground(reduction());
}

void ReduceControl::forget() {
    previewed_ = {};
    isWanted_ = appliesNext_ = false;
    figures_->setText(tr("Drag the slider to preview the clip with fewer keys."));
    cancel_->setEnabled(false);
    if (std::exchange(shown_, nullptr))
        session_->endPreview();
}

} // namespace sinew
