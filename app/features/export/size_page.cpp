#include "app/features/export/size_page.h"

#include "app/features/export/export_panel.h"
#include "app/features/export/size_charts.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/document/export_settings.h"
#include "core/export/engines.h"
#include "core/export/preparation.h"
#include "core/export/writing.h"
#include "core/io/file_kinds.h"
#include "core/ops/export/settings.h"

#include <QLabel>
#include <QVBoxLayout>

namespace sinew {
namespace {

/// A file of the set's kind. One of VRM holds only a part of the set, so a GLB stands for it.
std::filesystem::path trialName(const ExportSet& set) {
    const bool suits = isExportPath(set.file) && !isVrm(set.file);
    return "trial." + (suits ? extensionOf(set.file) : usualExtension(set.preset));
}

} // namespace

SizePage::SizePage(Session& session)
    : MeasuringPage(session),
      form_(new FieldForm(session, ops::SetExport(),
                          {{.field = "compress",
                            .tip = tr("Spends the tolerance on a smaller glTF file, as far as the engine reads one."),
                            .label = tr("Compress"),
                            .name = "compress"},
                           toleranceRow("sizeTolerance")},
                          [&session] {
                              const ExportSet& now = session.document().exportSettings->shown();
                              return FieldForm::Subject{ops::SetExport(), ops::SetExport{.tolerance = now.tolerance,
                                                                                         .compress = now.compress}};
                          })),
      outcome_(hintLabel()), curve_(new SizeCurve), bars_(new ShareBars) {
    outcome_->setObjectName("sizeOutcome");
    outcome_->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{form_, curve_, bars_, outcome_})
        layout->addWidget(widget);
    layout->addStretch();
    connect(curve_, &SizeCurve::dragged, this,
            [&session](double metres) { session.preview(ops::SetExport{.tolerance = metres}); });
    connect(curve_, &SizeCurve::committed, this,
            [&session](double metres) { session.perform(ops::SetExport{.tolerance = metres}); });
    connect(&session, &Session::documentChanged, this, [this] {
        if (isVisible() && !trials_.empty())
            present();
    });
}

double SizePage::tolerance() const {
    return session().document().exportSettings->shown().tolerance.value_or(usualTolerance_);
}

void SizePage::catchUp() {
    Document document = session().committed();
    ExportSettings& settings = document.exportSettings.edit();
    settings.sets.at(settings.current).tolerance.reset();
    const ExportSet& set = settings.shown();
    form_->setFieldVisible("compress", isGltf(trialName(set)));
    if (trials_.empty() || document != tried_) {
        trials_.clear();
        usualTolerance_ = usualExportTolerance(document, importerOf(set.preset, trialName(set)) != nullptr);
        tried_ = std::move(document);
    }
    present();
    tryNext();
}

void SizePage::tryNext() {
    // The project's own comes first, and then the ends of the curve.
    std::vector wanted{session().committed().exportSettings->shown().tolerance.value_or(usualTolerance_)};
    const bool isSampled =
        importerOf(tried_.exportSettings->shown().preset, trialName(tried_.exportSettings->shown())) != nullptr;
    for (const double times : {100.0, 1.0, 10.0, 3.0, 30.0})
        wanted.push_back(usualTolerance_ * (isSampled ? std::sqrt(times) : times));
    const auto next = std::ranges::find_if(wanted, [this](double each) { return !trials_.contains(each); });
    if (next == wanted.end() || tried_.nodes->empty()) {
        stopMeasuring();
        return;
    }
    const auto trial = std::make_shared<Trial>();
    measure(
        [trial, document = tried_, metres = *next](const Progress& progress) {
            ExportOptions options = savedExportOptions(document);
            options.tolerance = metres;
            for (const Receipt& receipt :
                 trialExport(document, trialName(document.exportSettings->shown()), options, progress)) {
                trial->bytes += static_cast<double>(receipt.bytes);
                trial->error = std::max(trial->error, receipt.worst.value_or(Deviation()).metres);
                for (const auto share : {&ByteShares::meshes, &ByteShares::shapes, &ByteShares::keys,
                                         &ByteShares::images, &ByteShares::description})
                    trial->shares.*share += receipt.shares.*share;
            }
        },
        [this, trial, metres = *next](const std::optional<QString>& failure) {
            if (failure) {
                outcome_->setText(*failure);
                return;
            }
            trials_[metres] = *trial;
            present();
            tryNext();
        });
}

void SizePage::present() {
    std::map<double, double> sizes;
    for (const auto& [metres, trial] : trials_)
        sizes[metres] = trial.bytes;
    curve_->present(std::move(sizes), tolerance());
    bars_->setVisible(!trials_.empty() && trials_.begin()->second.shares.description > 0);
    if (trials_.empty()) {
        outcome_->setText(tried_.nodes->empty() ? tr("Open or build something first.") : tr("Measuring…"));
        return;
    }
    const auto after =
        std::ranges::prev(trials_.lower_bound(tolerance()), tolerance() > trials_.rbegin()->first ? 1 : 0);
    const auto before = std::ranges::prev(after, 1, trials_.begin());
    const double share =
        before == after ? 1
                        : std::min(std::log(tolerance() / before->first) / std::log(after->first / before->first), 1.0);
    const QString size =
        translated(describeSize(static_cast<std::size_t>(std::lerp(before->second.bytes, after->second.bytes, share))));
    const double error = asMillimetres(std::lerp(before->second.error, after->second.error, share));
    bars_->present((share < 0.5 ? before : after)->second.shares);
    outcome_->setText((trials_.contains(tolerance()) ? tr("%1, with a worst error of %L2 mm.")
                                                     : tr("About %1, with a worst error of about %L2 mm."))
                          .arg(size)
                          .arg(error));
}

} // namespace sinew
