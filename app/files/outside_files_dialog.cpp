#include "app/files/outside_files_dialog.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/question_layout.h"

#include <QListWidget>

namespace sinew {

OutsideFilesDialog::OutsideFilesDialog(const QString& fileName, std::span<const std::filesystem::path> files,
                                       QWidget* window)
    : QDialog(window), list_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Files Outside the Model's Folder"));
    list_->setObjectName("outsideFiles");
    list_->setAccessibleName(windowTitle());
    list_->setToolTip(tr("Those that are not ticked are left out."));
    for (const std::filesystem::path& file : files)
        (new QListWidgetItem(toQString(file.string()), list_))->setCheckState(Qt::Unchecked);
    QPushButton* all = pushButton(tr("Tick All"), tr("Lets the model read every file in the list."), [this] {
        for (int index = 0; index < list_->count(); ++index)
            list_->item(index)->setCheckState(Qt::Checked);
    });
    all->setObjectName("tickAll");
    all->setAutoDefault(false);
    layOutQuestion(*this,
                   tr("%1 names these files. What you tick becomes part of the project and of its exports, so tick "
                      "only what belongs to the model.")
                       .arg(fileName),
                   column({list_, row({all, nullptr})}));
    resize(620, 340);
}

std::vector<std::string> OutsideFilesDialog::allowedPaths() const {
    std::vector<std::string> paths;
    for (int index = 0; index < list_->count(); ++index)
        if (list_->item(index)->checkState() == Qt::Checked)
            paths.push_back(list_->item(index)->text().toStdString());
    return paths;
}

} // namespace sinew
