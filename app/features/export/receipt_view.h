#pragma once

#include "app/session/session.h"
#include "core/export/receipt.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sinew {

class ProblemList;

/// What the last export wrote, and how far from the project it plays.
class ReceiptView : public QWidget {
    Q_OBJECT

public:
    explicit ReceiptView(Session& session);

    void present(std::span<const Receipt> receipts);

private:
    void followEdits();
    void showWorst();

    Session* session_;
    QLabel* outdated_;
    QLabel* verdict_;
    QLabel* error_;
    QPushButton* goThere_;
    ProblemList* remedy_;
    QLabel* content_;
    Deviation worst_;
    std::optional<Document> exported_;
};

} // namespace sinew
