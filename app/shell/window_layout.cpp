#include "app/shell/window_layout.h"

#include "app/session/preferences.h"

#include <QScreen>
#include <QSplitter>

namespace sinew {
namespace {

/// X-ray and the colours of all weights belong to a task, and would only puzzle at the next start.
constexpr std::array lastingOptions{
    std::pair("wireframe", &DisplayOptions::wireframe), std::pair("localAxes", &DisplayOptions::localAxes),
    std::pair("names", &DisplayOptions::names),         std::pair("grid", &DisplayOptions::grid),
    std::pair("clay", &DisplayOptions::clay),           std::pair("clipping", &DisplayOptions::clipping)};

/// Empty unless the user has moved it.
QList<int> keptSizes(const QSplitter& splitter) {
    QList<int> sizes;
    for (const QString& size : preferences::layout(splitter.objectName()).toStringList())
        sizes << size.toInt();
    const bool isSound = sizes.size() == splitter.count() && std::ranges::min(sizes) > 0;
    return isSound ? sizes : QList<int>();
}

} // namespace

QSplitter* WindowLayout::split(const char* name, Qt::Orientation orientation, const QList<int>& sizes) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(3);
    splitter->setChildrenCollapsible(false);
    splitters_.emplace_back(splitter, sizes);
    connect(splitter, &QSplitter::splitterMoved, this, [splitter] {
        QStringList now;
        for (const int size : splitter->sizes())
            now << QString::number(size);
        preferences::setLayout(splitter->objectName(), now);
    });
    return splitter;
}

void WindowLayout::fitTimeline(QWidget& timeline) {
    timeline_ = &timeline;
    auto* splitter = static_cast<QSplitter*>(timeline.parentWidget());
    const QList<int> kept = keptSizes(*splitter);
    const int wanted = std::min(timeline.maximumHeight(), kept.isEmpty() ? splitter->height() / 3 : kept.back());
    splitter->setSizes({splitter->height() - wanted, wanted});
}

void WindowLayout::placeDividers() {
    for (const auto& [splitter, first] : splitters_) {
        const QList<int> kept = keptSizes(*splitter);
        splitter->setSizes(kept.isEmpty() ? first : kept);
    }
    if (timeline_)
        fitTimeline(*timeline_);
}

void WindowLayout::restore() {
    if (!window_->restoreGeometry(preferences::layout("window").toByteArray()))
        window_->resize(QSize(1280, 720).boundedTo(window_->screen()->availableSize()));
    placeDividers();
    if (const int panes = preferences::layout("panes").toInt(); panes == 2 || panes == 4)
        viewport_->setPaneCount(panes);
    DisplayOptions display;
    for (const auto& [name, option] : lastingOptions)
        if (const QVariant kept = preferences::layout(name); !kept.isNull())
            display.*option = kept.toBool();
    viewport_->setDisplay(display);
}

void WindowLayout::save() const {
    preferences::setLayout("window", window_->saveGeometry());
    preferences::setLayout("panes", viewport_->paneCount());
    for (const auto& [name, option] : lastingOptions)
        preferences::setLayout(name, viewport_->display().*option);
}

void WindowLayout::reset() {
    preferences::resetLayout();
    placeDividers();
    viewport_->setDisplay({});
    viewport_->setPaneCount(1);
}

} // namespace sinew
