#include "app/features/animate/split_dialog.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"

#include <QDialogButtonBox>

namespace sinew {

SplitDialog::SplitDialog(Session& session, QWidget* window)
    : QDialog(window), session_(&session), clip_(*session.clip()), rows_(new QVBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(translated(ops::SplitClip::info().title));
    // Events that last are how takes are usually marked.
    const double rate = clip_.framesPerSecond;
    for (const ClipEvent& event : clip_.events)
        if (event.length > 0)
            addPiece(pieces_.size(), toQString(event.name), event.time * rate, (event.time + event.length) * rate);
    if (pieces_.empty())
        addPiece(0, {}, clip_.start * rate, clip_.end * rate);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    primary(buttons->button(QDialogButtonBox::Ok))->setObjectName("split");
    QPushButton* cut =
        pushButton(tr("Cut at This Frame"), tr("Parts the range that the playhead is in, or starts a new one there."),
                   [this] { cutHere(); });
    cut->setObjectName("cut");
    cut->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(session_, &Session::documentReplaced, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(hintLabel(tr("Each range of frames becomes a clip. Scrub the timeline, and cut.")));
    layout->addLayout(rows_);
    layout->addWidget(row({cut, nullptr, buttons}));
    move(window->mapToGlobal(QPoint(window->width() - 420, 110)));
}

void SplitDialog::addPiece(std::size_t place, const QString& name, double first, double last) {
    const NumberField::Style frames{0, 0.2, std::round(clip_.start * clip_.framesPerSecond),
                                    std::round(clip_.end * clip_.framesPerSecond)};
    Piece piece{nullptr, new QLineEdit(name), new NumberField(tr("The first frame"), frames),
                new NumberField(tr("The last frame"), frames)};
    piece.name->setPlaceholderText(tr("Name"));
    piece.name->setAccessibleName(tr("Name"));
    piece.name->setMinimumWidth(170);
    piece.first->setValue(std::round(first));
    piece.last->setValue(std::round(last));
    auto* remove = new QAction(theme::icon("remove"), tr("Leave This Range Out"), piece.name);
    piece.row = row({piece.name, piece.first, piece.last, iconButton(remove)});
    connect(remove, &QAction::triggered, this, [this, gone = piece.row] {
        std::erase_if(pieces_, [&](const Piece& each) { return each.row == gone; });
        rows_->removeWidget(gone);
        gone->deleteLater();
    });
    rows_->insertWidget(static_cast<int>(place), piece.row);
    pieces_.insert(pieces_.begin() + place, piece);
}

void SplitDialog::cutHere() {
    const double frame = std::round(std::clamp(session_->time(), clip_.start, clip_.end) * clip_.framesPerSecond);
    const auto around = std::ranges::find_if(
        pieces_, [&](const Piece& each) { return each.first->value() < frame && frame < each.last->value(); });
    if (around == pieces_.end()) {
        addPiece(pieces_.size(), {}, frame, clip_.end * clip_.framesPerSecond);
        return;
    }
    const double last = around->last->value().value_or(frame);
    around->last->setValue(frame);
    addPiece(around - pieces_.begin() + 1, {}, frame, last);
}

void SplitDialog::done(int result) {
    setFocus(); // takes a number that is still being typed
    ops::SplitClip split{clip_.id};
    const auto timeIn = [this](const NumberField* field) {
        return std::clamp(field->value().value_or(0) / clip_.framesPerSecond, clip_.start, clip_.end);
    };
    for (const Piece& piece : pieces_) {
        split.starts.push_back(timeIn(piece.first));
        split.ends.push_back(timeIn(piece.last));
        split.names.push_back(piece.name->text().trimmed().toStdString());
    }
    if (result != Accepted || session_->perform(split))
        QDialog::done(result);
}

} // namespace sinew
