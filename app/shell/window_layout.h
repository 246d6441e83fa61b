#pragma once

#include "app/viewport/viewport.h"

class QSplitter;

namespace sinew {

/// Keeps the window's size, its dividers and what the viewport shows from one run to the next.
class WindowLayout : public QObject {
public:
    WindowLayout(QWidget& window, Viewport& viewport) : window_(&window), viewport_(&viewport) {}

    /// An empty splitter, whose parts will at first have these sizes.
    QSplitter* split(const char* name, Qt::Orientation orientation, const QList<int>& sizes);
    /// A splitter would leave the key editors' room empty when they go, and not give it back when they return.
    void fitTimeline(QWidget& timeline);

    void restore();
    void save() const;
    void reset();

private:
    /// Gives each divider the place where the user last left it, or else its first one.
    void placeDividers();

    QWidget* window_;
    Viewport* viewport_;
    QWidget* timeline_ = nullptr;
    std::vector<std::pair<QSplitter*, QList<int>>> splitters_;
};

} // namespace sinew
