#include "app/features/export/receipt_view.h"

#include "app/features/export/problem_list.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/document/export_settings.h"
#include "core/export/writing.h"

namespace sinew {

ReceiptView::ReceiptView(Session& session)
    : session_(&session), outdated_(plainLabel()), verdict_(headingLabel({})), error_(plainLabel()),
      goThere_(new QPushButton(tr("Go There"))), remedy_(new ProblemList(session)), content_(hintLabel()) {
    verdict_->setObjectName("receiptVerdict");
    outdated_->setObjectName("receiptOutdated");
    outdated_->setText(tr("The project has changed since this export."));
    content_->setToolTip(tr("A key here is a whole translation, rotation or scale. Reduce Keys counts each axis."));
    for (QLabel* label : {outdated_, verdict_, error_, content_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    goThere_->setObjectName("goToWorst");
    goThere_->setToolTip(tr("Shows the clip and the moment of the worst error."));
    goThere_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{outdated_, verdict_, error_, remedy_, content_, row({goThere_, nullptr})})
        layout->addWidget(widget);
    layout->addStretch();
    connect(goThere_, &QPushButton::clicked, this, &ReceiptView::showWorst);
    connect(session_, &Session::documentReplaced, this, [this] { present({}); });
    connect(session_, &Session::stepChanged, this, &ReceiptView::followEdits);
    present({});
}

void ReceiptView::present(std::span<const Receipt> receipts) {
    exported_ = receipts.empty() ? std::nullopt : std::optional(session_->committed());
    followEdits();
    const Receipt* played = worstOf(receipts);
    const bool exceeds = played != nullptr && played->exceedsTolerance();
    worst_ = played ? played->worst.value_or(Deviation()) : Deviation();
    verdict_->setVisible(played != nullptr);
    error_->setVisible(played != nullptr);
    goThere_->setVisible(static_cast<bool>(worst_.clip));
    if (played) {
        verdict_->setText(
            (exceeds ? tr("Beyond the tolerance of %L1 mm") : tr("Plays as authored, within %L1 mm"))
                .arg(asMillimetres(exceeds ? played->tolerance : std::max(played->tolerance, worst_.metres))));
        QStringList sentences{translated(describeDeviation(worst_))};
        if (played->worstWithFour)
            sentences << translated(describeFourInfluences(*played->worstWithFour));
        if (played->importer)
            sentences << translated(*played->importer);
        std::ranges::transform(played->live, std::back_inserter(sentences), translated);
        error_->setText(sentences.join(' '));
    }
    std::vector<ops::ExportProblem> problems;
    if (exceeds)
        problems.push_back(ops::problemOf(worst_, played->preset));
    remedy_->list(problems);
    remedy_->setVisible(exceeds);

    if (receipts.empty()) {
        content_->setText(
            tr("After an export, the file is read back and played beside the project. Its worst error shows here."));
        return;
    }
    Receipt all;
    for (const Receipt& receipt : receipts) {
        all.bytes += receipt.bytes;
        all.clips += receipt.clips;
        all.keys += receipt.keys;
        all.projectKeys += receipt.projectKeys;
    }
    const QString files = receipts.size() > 1 ? tr("%L1 files").arg(receipts.size())
                                              : toQString(receipts.front().file.filename().string());
    content_->setText(files + " · " +
                      QLocale().formattedDataSize(static_cast<qint64>(all.bytes), 1, QLocale::DataSizeSIFormat) + '\n' +
                      tr("Vertices: %L1 · Clips: %L2\nKeys: %L3 (%L4 in the project)")
                          .arg(receipts.front().vertices)
                          .arg(all.clips)
                          .arg(all.keys)
                          .arg(all.projectKeys));
}

void ReceiptView::followEdits() {
    remedy_->list({});
    const Document& now = session_->committed();
    const bool outdated =
        exported_ && !(exported_->playsAs(now) && exported_->exportSettings->sets == now.exportSettings->sets);
    outdated_->setVisible(outdated);
    verdict_->setEnabled(!outdated);
}

void ReceiptView::showWorst() {
    if (!session_->committed().findClip(worst_.clip))
        return;
    session_->setClip(worst_.clip);
    session_->setTime(worst_.time);
    session_->select({worst_.node});
}

} // namespace sinew
