#pragma once

#include "core/document/document.h"

#include <QDialog>

class QComboBox;
class QRadioButton;

namespace sinew {

/// Asks whether a file is another character, or clips and clothes for one that is there. Deletes itself.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(const QString& fileName, const Document& guest, const Document& project, CharacterId selected,
                QWidget* window);

    /// The character that gets the clips and clothes. No id means another character.
    CharacterId host() const;

private:
    std::vector<Character> characters_;
    QRadioButton* another_;
    QComboBox* host_ = nullptr;
};

} // namespace sinew
