#include "app/features/synthesis/library_window.h"

#include "app/features/synthesis/coverage_plot.h"
#include "app/features/synthesis/graph_view.h"
#include "app/features/synthesis/transition_bar.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/searching.h"
#include "core/edit/library_takes.h"
#include "core/ops/synthesis/library.h"

#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>

namespace sinew {
namespace {

using namespace synthesis;

constexpr double sliderSteps = 1000; ///< To a leg length.

} // namespace

LibraryWindow::LibraryWindow(Session& session, Viewport& viewport, LibraryCache& cache)
    : QWidget(viewport.window(), Qt::Tool), session_(&session), cache_(&cache), clips_(new QListWidget),
      pages_(new QStackedWidget), waiting_(hintLabel()), contents_(hintLabel()), graphSummary_(hintLabel()),
      thresholdValue_(plainLabel()), threshold_(new QSlider(Qt::Horizontal)),
      transition_(new TransitionBar(session, viewport, shown_)) {
    setWindowTitle(tr("Motion Library"));
    setProperty("role", "panel");
    setAttribute(Qt::WA_StyledBackground);
    pages_->addWidget(makeWaitingPage());
    pages_->addWidget(makeViews());
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(makeClipColumn());
    layout->addWidget(pages_, 1);

    // In the corner of the main window, where it leaves the middle of the 3D view clear.
    resize(550, 460);
    move(parentWidget()->geometry().bottomRight() - QPoint(width() + 8, height() + 32));
    connect(session_, &Session::stepChanged, this, &LibraryWindow::refresh);
    connect(cache_, &LibraryCache::finished, this, &LibraryWindow::refresh);
}

void LibraryWindow::present() {
    show();
    raise();
    activateWindow();
    refresh();
}

QWidget* LibraryWindow::makeClipColumn() {
    clips_->setObjectName("libraryClips");
    clips_->setAccessibleName(tr("Clips of the library"));
    clips_->setToolTip(tr("Tick the clips to make new motion from."));
    clips_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto takeTicks = [this] {
        ops::SetMotionLibrary ticked;
        for (int index = 0; index < clips_->count(); ++index)
            if (clips_->item(index)->checkState() == Qt::Checked)
                ticked.clips.emplace_back(session_->committed().clips[index]->id);
        if (!session_->perform(ticked))
            refreshClips();
    };
    QLineEdit* search = searchableTicks(*clips_, tr("Search clips"), takeTicks);
    mirrored_ = checkBox(tr("Add mirrored copies"), tr("Each left turn also gives a right turn, and so on."), false,
                         [this](bool on) {
                             if (!session_->perform(ops::TuneMotionLibrary{.mirrored = on}))
                                 refreshClips();
                         });
    mirrored_->setObjectName("libraryMirrored");
    const auto ticker = [&](const QString& text, const QString& tip, bool ticked) {
        return pushButton(text, tip, [=, this] {
            tickListed(*clips_, ticked);
            takeTicks();
        });
    };
    QWidget* made = column({search, clips_,
                            row({ticker(tr("All"), tr("Ticks every clip that is listed."), true),
                                 ticker(tr("None"), tr("Unticks every clip that is listed."), false)}),
                            mirrored_});
    made->setFixedWidth(170);
    return made;
}

QWidget* LibraryWindow::makeWaitingPage() {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress of reading the takes"));
    QWidget* cancel = pushButton(tr("Cancel"), tr("Stops reading the takes."), [this] { cache_->jobs().cancel(); });
    QWidget* working = row({bar, cancel});
    working->setVisible(cache_->jobs().busy());
    progressTimer_.setInterval(100);
    // Reading is the first two fifths of the progress of making a clip.
    connect(&progressTimer_, &QTimer::timeout, bar,
            [this, bar] { bar->setValue(static_cast<int>(250 * cache_->jobs().fraction())); });
    connect(&cache_->jobs(), &Jobs::busyChanged, this, [this, working] {
        working->setVisible(cache_->jobs().busy());
        waiting_->setText(cache_->jobs().busy() ? cache_->obstacle()
                                                : tr("Cancelled. Open the library again to read it."));
        if (cache_->jobs().busy())
            progressTimer_.start();
        else
            progressTimer_.stop();
    });
    waiting_->setAlignment(Qt::AlignCenter);
    return column({nullptr, waiting_, working, nullptr});
}

QWidget* LibraryWindow::makeGraphControls() {
    threshold_->setObjectName("threshold");
    threshold_->setAccessibleName(tr("Transition threshold"));
    threshold_->setToolTip(tr("How far apart the joints of two frames may be for a transition, as a share of the leg's "
                              "length. Lower is smoother; higher leaves fewer dead ends."));
    threshold_->setRange(0, static_cast<int>(std::round(loosestThreshold * sliderSteps)));
    threshold_->setTracking(false);
    thresholdValue_->setMinimumWidth(fontMetrics().horizontalAdvance("00.0 %"));
    connect(threshold_, &QSlider::sliderMoved, this, [this](int value) { showGraph(value / sliderSteps); });
    connect(threshold_, &QSlider::valueChanged, this, [this](int value) {
        if (!session_->perform(ops::TuneMotionLibrary{.threshold = value / sliderSteps}))
            refresh();
    });
    return column({row({plainLabel(tr("Threshold")), threshold_, thresholdValue_}), graphSummary_, transition_}, 4);
}

QWidget* LibraryWindow::makeViews() {
    const auto takeBox = [this](const QString& tip, const char* name, int& take) {
        QComboBox* box = comboBox(tip, {}, 0, [this, &take](int index) {
            take = index;
            showChoice();
        });
        box->setObjectName(name);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return box;
    };
    fromTake_ = takeBox(tr("The take that transitions leave"), "fromTake", shown_.fromTake);
    toTake_ = takeBox(tr("The take that transitions enter"), "toTake", shown_.toTake);
    auto* graph = new GraphView(shown_);
    auto* map = new SimilarityMap(shown_);
    connect(graph, &GraphView::transitionClicked, this, &LibraryWindow::choose);
    connect(map, &SimilarityMap::transitionClicked, this, &LibraryWindow::choose);
    connect(graph, &GraphView::takeClicked, this, [this](int take) {
        shown_.fromTake = take;
        showChoice();
    });

    auto* views = new QStackedWidget;
    views->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    views->addWidget(new CoveragePlot(*session_, shown_));
    views->addWidget(graph);
    views->addWidget(map);
    auto* tabs = new QTabBar;
    tabs->setObjectName("libraryViews");
    tabs->setAccessibleName(tr("Views of the library"));
    tabs->setDrawBase(false);
    for (const QString& title : {tr("Coverage"), tr("Graph"), tr("Similarity")})
        tabs->addTab(title);
    QWidget* takes = row({fromTake_, toTake_});
    QWidget* controls = makeGraphControls();
    QWidget* page = column({tabs, takes, views, contents_, controls});
    const auto showView = [=, this](int index) {
        views->setCurrentIndex(index);
        contents_->setVisible(index == 0);
        takes->setVisible(index > 0);
        controls->setVisible(index > 0);
        toTake_->setVisible(index == 2);
    };
    showView(0);
    connect(tabs, &QTabBar::currentChanged, this, showView);
    return page;
}

void LibraryWindow::refreshClips() {
    const Document& document = session_->committed();
    const QSignalBlocker quiet(clips_);
    while (clips_->count() > std::ssize(document.clips))
        delete clips_->takeItem(clips_->count() - 1);
    for (int index = 0; index < std::ssize(document.clips); ++index) {
        const Clip& clip = *document.clips[index];
        QListWidgetItem* item = index < clips_->count() ? clips_->item(index) : new QListWidgetItem(clips_);
        item->setText(toQString(clip.name));
        item->setData(Qt::UserRole + 1, toQString(clip.group));
        item->setCheckState(std::ranges::count(document.motionLibrary->clips, clip.id) > 0 ? Qt::Checked
                                                                                           : Qt::Unchecked);
    }
    mirrored_->setChecked(document.motionLibrary->mirrored);
}

void LibraryWindow::refresh() {
    if (!isVisible())
        return;
    refreshClips();
    cache_->request();
    waiting_->setText(session_->committed().clips.empty() ? tr("Import some takes first.") : cache_->obstacle());
    if (cache_->current() != shown_.library)
        showLibrary();
    if (shown_.library) {
        const MotionLibrary& library = *session_->committed().motionLibrary;
        const QSignalBlocker quiet(threshold_);
        threshold_->setValue(static_cast<int>(std::round(library.threshold * sliderSteps)));
        shown_.forbidden = forbiddenIn(shown_.poses(), library);
        showGraph(library.threshold);
    }
}

void LibraryWindow::showLibrary() {
    shown_ = {cache_->current()};
    transition_->setPreviewing(false);
    pages_->setCurrentIndex(shown_.library ? 1 : 0);
    if (!shown_.library)
        return;
    const PoseDatabase& poses = shown_.poses();
    for (QComboBox* box : {fromTake_, toTake_}) {
        box->clear();
        for (int take = 0; take < std::ssize(poses.takes); ++take)
            box->addItem(shown_.nameOf(take));
    }
    contents_->setText(tr("%L1 s of motion, and %L2 s left out as glitched or too short")
                           .arg(poses.frameCount() / frameRate, 0, 'f', 1)
                           .arg(poses.secondsLeftOut, 0, 'f', 1));
}

void LibraryWindow::showGraph(double threshold) {
    shown_.graph = buildGraph(shown_.poses(), shown_.library->candidates, threshold, shown_.forbidden);
    thresholdValue_->setText(tr("%L1 %").arg(100 * threshold, 0, 'f', 1));
    const auto played = std::ranges::count(shown_.graph.playedFrames(), true);
    graphSummary_->setText(played == 0 ? tr("No transition closes a loop. Raise the threshold, or add takes.")
                                       : tr("Transitions: %L1. Frames that are not dead ends: %L2 %.")
                                             .arg(shown_.graph.transitions.size())
                                             .arg(100 * played / shown_.graph.frameCount()));
    showChoice();
}

void LibraryWindow::showChoice() {
    fromTake_->setCurrentIndex(shown_.fromTake);
    toTake_->setCurrentIndex(shown_.toTake);
    transition_->refresh();
    pages_->update();
}

void LibraryWindow::choose(const Transition& transition) {
    shown_.chosen = transition;
    shown_.fromTake = shown_.poses().stretchOf(transition.from).take;
    shown_.toTake = shown_.poses().stretchOf(transition.to).take;
    transition_->setPreviewing(true);
    showChoice();
}

} // namespace sinew
