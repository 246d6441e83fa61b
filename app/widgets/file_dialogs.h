#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace sinew {

struct FileQuestion {
    QString title;
    QStringList filters; ///< Such as "Recipes (*.json)". The first is chosen at the start.
    QString start;       ///< A folder, or the name to suggest.
};

/// None of these blocks. `then` runs once the dialog has closed, unless it was cancelled or `owner` is gone.
void askForFile(QWidget* owner, const FileQuestion& question, const std::function<void(QString)>& then);
void askForFiles(QWidget* owner, const FileQuestion& question, const std::function<void(QStringList)>& then);
void askForFolder(QWidget* owner, const QString& title, const std::function<void(QString)>& then);

/// A name without an extension gets that of the chosen filter.
void askForNewFile(QWidget* owner, const FileQuestion& question, const std::function<void(QString)>& then);

} // namespace sinew
