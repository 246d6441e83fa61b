#pragma once

#include <QDialog>

#include <filesystem>
#include <span>

class QListWidget;

namespace sinew {

/// Asks which of the files that a model names outside its folder may be read. At first none may. Deletes itself.
class OutsideFilesDialog : public QDialog {
    Q_OBJECT

public:
    OutsideFilesDialog(const QString& fileName, std::span<const std::filesystem::path> files, QWidget* window);

    std::vector<std::string> allowedPaths() const;

private:
    QListWidget* list_;
};

} // namespace sinew
