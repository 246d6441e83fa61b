#pragma once

#include <QComboBox>

#include <functional>

class QListWidget;

namespace sinew {

/// Whether the text has each word of the query, in any order and any case.
bool matchesSearch(const QString& text, const QString& query);

/// A combo box for lists too long to read. It opens on a search field, over its items as a tree.
class SearchBox : public QComboBox {
    Q_OBJECT

public:
    /// An item's data in this role is how deep in the tree it lies.
    static constexpr int depthRole = Qt::UserRole + 1;

    SearchBox(const QString& tip, std::function<void(int)> onChoice);

    void addBranch(const QString& text, int depth, const QVariant& value = {});
    void showPopup() override;
};

/// A field that hides the rows of `list` that do not match it. A row's data in `Qt::UserRole + 1` is searched too.
/// Ticking one of several selected rows ticks them all; `onTicks` is then called once.
QLineEdit* searchableTicks(QListWidget& list, const QString& prompt, const std::function<void()>& onTicks);

/// Ticks or unticks every row that the search has left.
void tickListed(QListWidget& list, bool ticked);

} // namespace sinew
