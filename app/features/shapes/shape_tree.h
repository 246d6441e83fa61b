#pragma once

#include "app/features/shapes/shape_choice.h"
#include "app/features/shapes/shape_sliders.h"

#include <QCoreApplication>
#include <QTreeWidget>

namespace sinew {

/// The character's shapes in their groups, each with a slider and a key.
class ShapeTree : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(sinew::ShapeTree)

public:
    enum Column { NameColumn, AmountColumn, KeyColumn };

    ShapeTree(Session& session, ShapeChoice& choice);

    /// Shows only the shapes whose name or group holds this text.
    void search(const QString& words);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Drag {
        std::string shape;
        double startX = 0;
        double start = 0;
        std::optional<double> amount; ///< None until the pointer has moved.
    };

    void refresh();
    void rebuild();
    void showChoice();
    void takeChoice();
    void takeEdit(QTreeWidgetItem* item, int column);
    void toggleKey(const std::string& shape);
    void set(const std::string& shape, double amount);
    /// Null for a heading.
    const std::string* shapeOf(const QTreeWidgetItem* item) const;

    Session* session_;
    ShapeChoice* choice_;
    std::vector<std::pair<QString, std::string>> listed_; ///< Each shape after its group.
    std::map<const QTreeWidgetItem*, std::string> shapes_;
    ShapeSliders sliders_;
    QString words_;
    std::optional<Drag> drag_;
};

} // namespace sinew
