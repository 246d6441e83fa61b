#pragma once

#include "app/features/shapes/shape_sliders.h"

#include <QCoreApplication>
#include <QWidget>

namespace sinew {

/// A drawn face with a handle wherever the character has one of ARKit's shapes, and its visemes below. Each way that a
/// handle can be pulled shows one shape.
class FaceBoard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sinew::FaceBoard)

public:
    explicit FaceBoard(Session& session);

    /// Where the handle of a shape rests, and where it is when the shape is whole. `meaning` is ARKit's name.
    std::optional<QLineF> trackOf(std::string_view meaning) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Pull {
        std::string meaning;
        std::string shape;
        QPointF way; ///< From the handle's home, for the whole shape.
    };
    /// In the units of the drawing.
    struct Handle {
        QPointF home;
        std::vector<Pull> pulls;
        std::optional<std::size_t> twin;
        QString caption; ///< Of a viseme.
    };
    struct Drag {
        std::size_t handle = 0;
        QPointF grip; ///< From the handle's middle to the pointer.
        ShapeAmounts amounts;
    };

    void refresh();
    void layOut();
    QTransform toWidget() const;
    QPointF placeOf(const Handle& handle) const;
    std::optional<std::size_t> handleAt(QPointF position) const;
    /// For a handle at this place and, with `bothSides`, its twin.
    ShapeAmounts amountsFor(std::size_t handle, QPointF place, bool bothSides) const;
    void paintHandle(QPainter& painter, const Handle& handle, bool isLit) const;

    Session* session_;
    std::vector<std::string> names_;
    std::vector<Handle> handles_;
    bool hasFace_ = false;
    double height_ = 0; ///< Of the drawing.
    ShapeSliders sliders_;
    std::optional<std::size_t> hovered_;
    std::optional<Drag> drag_;
};

} // namespace sinew
