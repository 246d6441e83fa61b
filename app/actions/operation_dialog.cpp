#include "app/actions/operation_dialog.h"

#include "app/actions/field_form.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/ops/each_clip.h"

#include <QDialogButtonBox>

namespace sinew {

OperationDialog::OperationDialog(Session& session, Operation operation, QWidget* window)
    : QDialog(window), session_(&session), operation_(std::move(operation)) {
    setAttribute(Qt::WA_DeleteOnClose);
    const QString title = translated(operation_.info().title);
    const auto* each = operation_.as<ops::ForEachClip>();
    setWindowTitle(each ? tr("%1: %L2 clips").arg(title).arg(each->clips.size()) : title);
    auto* form = new FieldForm(operation_.fields(),
                               session.clip() ? std::optional(session.clip()->framesPerSecond) : std::nullopt);
    QLabel* problem = hintLabel();
    problem->setProperty("role", "problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* confirm = primary(buttons->button(QDialogButtonBox::Ok));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{hintLabel(translated(operation_.info().summary)), form, problem, buttons})
        layout->addWidget(widget);

    const auto showResult = [this, problem, confirm] {
        const auto failure = session_->preview(operation_);
        problem->setText(failure.value_or(QString()));
        confirm->setEnabled(!failure);
    };
    connect(form, &FieldForm::changed, this, showResult);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showResult();
    if (auto* text = form->findChild<QLineEdit*>(); text && text->metaObject() == &QLineEdit::staticMetaObject)
        text->setFocus();
    else
        confirm->setFocus();
    // Over the side panel, so that it does not hide the result.
    setFixedWidth(std::max(340, form->minimumSizeHint().width() + 24));
    resize(width(), heightForWidth(width()));
    move(window->mapToGlobal(QPoint(window->width() - width() - 12, 110)));
}

void OperationDialog::adjustLast(Session& session, QWidget* window) {
    const Operation last = *session.lastOperation();
    const std::size_t position = session.history().position();
    const ClipId clip = session.clipId();
    session.goToStep(position - 1);
    auto* dialog = new OperationDialog(session, last, window);
    dialog->ifNotDone_ = [&session, position, clip] {
        if (session.history().position() + 1 == position && session.history().canRedo()) {
            session.goToStep(position);
            session.setClip(clip);
        }
    };
    dialog->open();
}

void OperationDialog::done(int result) {
    setFocus(); // takes a number that is still being typed
    if (result != Accepted || !session_->perform(operation_)) {
        session_->endPreview();
        if (ifNotDone_)
            ifNotDone_();
    }
    QDialog::done(result);
}

} // namespace sinew
