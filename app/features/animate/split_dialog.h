#pragma once

#include "app/session/session.h"
#include "core/ops/keying/clip_sets.h"

#include <QDialog>

class QLineEdit;
class QVBoxLayout;

namespace sinew {

class NumberField;

/// Asks for the ranges to cut the shown clip into. The timeline can be scrubbed meanwhile. Deletes itself.
class SplitDialog : public QDialog {
    Q_OBJECT

public:
    SplitDialog(Session& session, QWidget* window);

    void done(int result) override;

private:
    struct Piece {
        QWidget* row;
        QLineEdit* name;
        NumberField* first;
        NumberField* last;
    };

    void addPiece(std::size_t place, const QString& name, double first, double last);
    void cutHere();

    Session* session_;
    Clip clip_;
    QVBoxLayout* rows_;
    std::vector<Piece> pieces_;
};

} // namespace sinew
