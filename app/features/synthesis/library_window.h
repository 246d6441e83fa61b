#pragma once

#include "app/features/synthesis/shown_graph.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QSlider;
class QStackedWidget;

namespace sinew {

class TransitionBar;
class Viewport;

/// Chooses the motion library's clips, and shows its coverage, its graph and how alike its takes are. It is a window
/// of its own, to sit beside the 3D view.
class LibraryWindow : public QWidget {
    Q_OBJECT

public:
    LibraryWindow(Session& session, Viewport& viewport, LibraryCache& cache);

    /// Shows it and brings it to the front.
    void present();
    const ShownGraph& shown() const { return shown_; }

private:
    QWidget* makeClipColumn();
    QWidget* makeWaitingPage();
    QWidget* makeViews();
    QWidget* makeGraphControls();
    void refresh();
    void refreshClips();
    void showLibrary();
    void showGraph(double threshold);
    void showChoice();
    void choose(const synthesis::Transition& transition);

    Session* session_;
    LibraryCache* cache_;
    ShownGraph shown_;
    QListWidget* clips_;
    QCheckBox* mirrored_ = nullptr;
    QStackedWidget* pages_;
    QLabel* waiting_;
    QLabel* contents_;
    QLabel* graphSummary_;
    QLabel* thresholdValue_;
    QSlider* threshold_;
    QComboBox* fromTake_ = nullptr;
    QComboBox* toTake_ = nullptr;
    TransitionBar* transition_;
    QTimer progressTimer_;
};

} // namespace sinew
