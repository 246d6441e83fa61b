#pragma once

#include "app/features/animate/keys/key_table_model.h"

#include <QTableView>

namespace sinew {

/// The keys as a spreadsheet has them, to type in and to copy to and from one.
class KeyTable : public QTableView {
    Q_OBJECT

public:
    explicit KeyTable(KeyContext& context);

    /// What goes beside it.
    QWidget* makeButtons();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    /// Around the selected cells, with columns for x and rows for y.
    QRect selectedArea() const;
    void copy(const QRect& area);
    void paste();

    KeyContext* context_;
    KeyTableModel* model_;
};

} // namespace sinew
