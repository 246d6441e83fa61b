#pragma once

#include <QDialog>

class QTreeWidget;

namespace sinew {

/// Asks for the encoding of a file whose names are not UTF-8, showing how they read in each. Deletes itself.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    /// `names` are as decoded from UTF-8.
    EncodingDialog(const QString& fileName, const std::vector<std::string>& names, QWidget* window);

    std::string encoding() const;

private:
    QTreeWidget* list_;
};

} // namespace sinew
