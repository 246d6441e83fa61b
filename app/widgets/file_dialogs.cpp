#include "app/widgets/file_dialogs.h"

#include <QFileDialog>

namespace sinew {
namespace {

QFileDialog* makeDialog(QWidget* owner, const FileQuestion& question, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(owner, question.title, question.start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::HideNameFilterDetails, mode != QFileDialog::AnyFile);
    dialog->setNameFilters(question.filters);
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

void askForFile(QWidget* owner, const FileQuestion& question, const std::function<void(QString)>& then) {
    QFileDialog* dialog = makeDialog(owner, question, QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, then, Qt::QueuedConnection);
    dialog->open();
}

void askForFolder(QWidget* owner, const QString& title, const std::function<void(QString)>& then) {
    QFileDialog* dialog = makeDialog(owner, {title}, QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, then, Qt::QueuedConnection);
    dialog->open();
}

void askForFiles(QWidget* owner, const FileQuestion& question, const std::function<void(QStringList)>& then) {
    QFileDialog* dialog = makeDialog(owner, question, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, owner, then, Qt::QueuedConnection);
    dialog->open();
}

void askForNewFile(QWidget* owner, const FileQuestion& question, const std::function<void(QString)>& then) {
    QFileDialog* dialog = makeDialog(owner, question, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useSuffixOf(question.filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, then, Qt::QueuedConnection);
    dialog->open();
}

} // namespace sinew
