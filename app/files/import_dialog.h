#pragma once

#include "core/io/files.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace sinew {

class NumberField;

/// Asks how to take a file that states no unit or up axis, showing how the model would stand. Deletes itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `asWritten` is the file read with one unit to the metre and no change of axes.
    ImportDialog(const QString& fileName, const Document& asWritten, QWidget* window);

    const ImportOptions& options() const { return options_; }

private:
    QWidget* makeChoices();
    double heightInUnits() const;
    void refresh();
    QPixmap picture(const Mat3& toWorld, const Box& bounds) const;

    std::vector<Vec3> points_; ///< An even sample of the surface and the bones.
    Box bounds_;
    ImportOptions options_;
    QComboBox* unitChoice_ = nullptr;
    NumberField* unit_ = nullptr;
    NumberField* height_ = nullptr;
    QLabel* picture_;
    QLabel* result_;
    QPushButton* confirm_ = nullptr;
};

} // namespace sinew
