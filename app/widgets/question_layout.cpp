#include "app/widgets/question_layout.h"

#include "app/widgets/controls.h"

#include <QDialogButtonBox>

namespace sinew {

QPushButton* layOutQuestion(QDialog& dialog, const QString& hint, QWidget* content) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* confirm = primary(buttons->button(QDialogButtonBox::Ok));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&dialog] {
        dialog.setFocus(); // takes a number that is still being typed
        dialog.accept();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->setSpacing(12);
    layout->addWidget(hintLabel(hint));
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    confirm->setFocus();
    return confirm;
}

} // namespace sinew
