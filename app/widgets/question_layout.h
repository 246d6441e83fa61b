#pragma once

#include <QDialog>
#include <QPushButton>

namespace sinew {

/// Fills a dialog with a hint, its content, and OK and Cancel. Returns the OK button, which has the focus.
QPushButton* layOutQuestion(QDialog& dialog, const QString& hint, QWidget* content);

} // namespace sinew
