#include "app/widgets/searching.h"

#include "app/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sinew {
namespace {

/// Deletes itself when it closes.
class SearchPopup : public QFrame {
public:
    explicit SearchPopup(SearchBox& box) : QFrame(&box, Qt::Popup), box_(&box), tree_(new QTreeWidget) {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(StyledPanel);
        tree_->setHeaderHidden(true);
        tree_->setIndentation(10);
        tree_->setUniformRowHeights(true);
        tree_->setFocusPolicy(Qt::NoFocus);
        tree_->setAccessibleName(box.accessibleName());
        QLineEdit* field = searchField(SearchBox::tr("Search"), [this](const QString& query) { list(query); });
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->addWidget(field);
        layout->addWidget(tree_);
        connect(tree_, &QTreeWidget::itemClicked, this, [this] { choose(); });
        list({});
        field->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QTreeWidgetItem* current = tree_->currentItem();
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            choose();
        else if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
            QFrame::keyPressEvent(event);
        else if (QTreeWidgetItem* next =
                     event->key() == Qt::Key_Up ? tree_->itemAbove(current) : tree_->itemBelow(current))
            tree_->setCurrentItem(next);
    }

private:
    /// Matches are listed without their branches, and the one that is spelled just so is chosen.
    void list(const QString& query) {
        tree_->clear();
        std::vector<QTreeWidgetItem*> branch{tree_->invisibleRootItem()};
        QTreeWidgetItem* best = nullptr;
        for (int index = 0; index < box_->count(); ++index) {
            const QString text = box_->itemText(index);
            if (!matchesSearch(text, query))
                continue;
            const int depth = query.isEmpty() ? box_->itemData(index, SearchBox::depthRole).toInt() : 0;
            branch.resize(std::min<std::size_t>(depth + 1, branch.size()));
            QTreeWidgetItem* item = branch.emplace_back(new QTreeWidgetItem(branch.back(), {text}));
            item->setData(0, Qt::UserRole, index);
            if (best == nullptr ||
                (query.isEmpty() ? index == box_->currentIndex() : text.compare(query, Qt::CaseInsensitive) == 0))
                best = item;
        }
        tree_->expandAll();
        tree_->setRootIsDecorated(query.isEmpty());
        tree_->setCurrentItem(best);
    }

    void choose() {
        const QTreeWidgetItem* item = tree_->currentItem();
        if (item == nullptr)
            return;
        close();
        box_->setCurrentIndex(item->data(0, Qt::UserRole).toInt());
        emit box_->activated(box_->currentIndex());
    }

    SearchBox* box_;
    QTreeWidget* tree_;
};

} // namespace

bool matchesSearch(const QString& text, const QString& query) {
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

SearchBox::SearchBox(const QString& tip, std::function<void(int)> onChoice) {
    setToolTip(tip);
    setAccessibleName(tip);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    connect(this, &QComboBox::activated, this, std::move(onChoice));
}

void SearchBox::addBranch(const QString& text, int depth, const QVariant& value) {
    addItem(text, value);
    setItemData(count() - 1, depth, depthRole);
}

void SearchBox::showPopup() {
    auto* popup = new SearchPopup(*this);
    const QRect room = screen()->availableGeometry();
    QRect place(mapToGlobal(rect().bottomLeft()), QSize(std::max(width(), 280), 320));
    place.moveRight(std::min(place.right(), room.right()));
    place.moveBottom(std::min(place.bottom(), room.bottom()));
    popup->setGeometry(place);
    popup->show();
    QComboBox::hidePopup(); // lets the arrow up again
}

QLineEdit* searchableTicks(QListWidget& list, const QString& prompt, const std::function<void()>& onTicks) {
    list.setSelectionMode(QAbstractItemView::ExtendedSelection);
    QLineEdit* field = searchField(prompt, [&list](const QString& query) {
        for (int row = 0; row < list.count(); ++row) {
            QListWidgetItem* item = list.item(row);
            item->setHidden(!matchesSearch(item->text() + ' ' + item->data(Qt::UserRole + 1).toString(), query));
        }
    });
    field->setClearButtonEnabled(true);
    QObject::connect(list.model(), &QAbstractItemModel::rowsInserted, field, &QLineEdit::clear);
    QObject::connect(&list, &QListWidget::itemChanged, &list, [&list, onTicks](const QListWidgetItem* changed) {
        {
            const QSignalBlocker quiet(list);
            for (QListWidgetItem* item : changed->isSelected() ? list.selectedItems() : QList<QListWidgetItem*>())
                if (!item->isHidden())
                    item->setCheckState(changed->checkState());
        }
        onTicks();
    });
    return field;
}

void tickListed(QListWidget& list, bool ticked) {
    const QSignalBlocker quiet(list);
    for (int row = 0; row < list.count(); ++row)
        if (!list.item(row)->isHidden())
            list.item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

} // namespace sinew
