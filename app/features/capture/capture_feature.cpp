#include "app/features/capture/capture_feature.h"

#include "app/actions/action_ids.h"
#include "app/actions/choosing.h"
#include "app/features/capture/action_ids.h"
#include "app/features/capture/contact_lanes.h"
#include "app/features/capture/reduce_control.h"
#include "app/features/capture/retarget_dialog.h"
#include "app/files/import_prompts.h"
#include "app/panels/timeline.h"
#include "app/session/contents.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/theme.h"
#include "core/contact/walker.h"
#include "core/ops/capture/body_fit.h"
#include "core/ops/capture/feet.h"
#include "core/ops/capture/splicing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace sinew {
namespace {

/// The Takes page, with its actions.
class TakesPage : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sinew::TakesPage)

public:
    explicit TakesPage(const EditorParts& editor)
        : QObject(editor.actions), editor_(editor), session_(editor.session) {}

    QWidget* make() {
        addTakeActions();
        addCleanUpActions();
        QWidget* join = makeJoinRow();
        editor_.viewport->addOverlay(
            [this](QPainter& painter, const Camera& camera) { paintPlantedFeet(painter, camera); });
        connect(session_, &Session::changed, this, &TakesPage::followHips);
        const auto pair = [&](ActionId one, ActionId other) { return buttonRow({button(one), button(other)}); };
        return scrolling(column(
            {primary(button(ids::captureTakesRetarget)),
             buttonRow({button(ids::fileImportClips), toggleBox((*editor_.actions)[ids::captureTakesFollow])}),
             headingLabel(tr("Feet")), pair(ids::captureFeetDetect, ids::captureFeetLock), headingLabel(tr("Clean up")),
             pair(ids::clipChangeTrim, ids::captureCleanResample), pair(ids::captureCleanSmooth, ids::captureCleanMend),
             pair(ids::captureCleanLimbs, ids::captureCleanCalibration), headingLabel(tr("Loop and join")),
             pair(ids::captureSpliceLoop, ids::captureSpliceLoopInPlace), join, headingLabel(tr("Fewer keys")),
             new ReduceControl(*session_, *editor_.actions), nullptr},
            5));
    }

private:
    QPushButton* button(ActionId id) const { return textButton((*editor_.actions)[id]); }
    ClipId clip() const { return session_->clipId(); }

    void addJob(ActionSpec spec, const std::function<Operation()>& make) {
        if (spec.tip.isEmpty())
            spec.tip = translated(make().info().summary);
        editor_.actions->add(
            spec, [this, make] { session_->performInBackground(session_->forSelectedClips(make())); },
            editor_.needs().clip());
    }

    void addTakeActions() {
        editor_.actions->add(
            {ids::captureTakesRetarget, tr("Retarget Takes…"),
             tr("Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.")},
            [this] { askForTakes(); },
            [this] {
                return jointCount(session_->committed()) > 0 ? QString()
                                                             : tr("Open a character with a skeleton first.");
            });
        editor_.actions->addToggle(
            {ids::captureTakesFollow, tr("Follow Character"),
             tr("In the Motion workspace, the view travels with the character.")},
            [this] { return follows_; },
            [this](bool on) {
                follows_ = on;
                preferences::setLayout("follow", on);
                followHips();
            });
        addJob({ids::captureFeetDetect, tr("Detect Contacts")}, [this] { return ops::DetectContacts{clip()}; });
        addJob({ids::captureFeetLock, tr("Lock Feet")}, [this] { return ops::LockFeet{clip()}; });
    }

    void addCleanUpActions() {
        const auto addWithDialog = [this](const ActionSpec& spec, const std::function<Operation()>& make) {
            editor_.addOperation(
                spec, [this, make] { return session_->forSelectedClips(make()); }, Invoke::WithDialog,
                editor_.needs().clip());
        };
        addWithDialog({ids::captureCleanResample, tr("Resample…")}, [this] { return ops::ResampleClip{clip()}; });
        addWithDialog({ids::captureCleanSmooth, tr("Smooth…"),
                       tr("Takes the jitter out of the selected joints' motion, or of all.")},
                      [this] {
                          return ops::SmoothClip{.clip = clip(),
                                                 .nodes = session_->activeJoint() ? session_->selectionRefs()
                                                                                  : std::vector<NodeRef>()};
                      });
        addWithDialog({ids::captureCleanLimbs, tr("Clear Limbs…")}, [this] { return ops::ClearLimbs{clip()}; });
        addWithDialog({ids::captureCleanMend, tr("Mend Glitches…")}, [this] { return ops::MendGlitches{clip()}; });
        addJob({ids::captureCleanCalibration, tr("Drop Calibration Frame")},
               [this] { return ops::DropCalibration{clip()}; });
        addJob({ids::captureSpliceLoop, tr("Make Loop"),
                tr("Adds the clip's best cycle as a seamless loop with root motion.")},
               [this] { return ops::MakeLoop{clip()}; });
        addJob({ids::captureSpliceLoopInPlace, tr("Loop in Place"),
                tr("Adds the clip's best cycle as a seamless loop that stays on the spot.")},
               [this] { return ops::MakeLoop{clip(), ops::LoopTravel::InPlace}; });
        addWithDialog({ids::captureSpliceLoopOptions, tr("Make Loop with Options…")},
                      [this] { return ops::MakeLoop{clip()}; });
    }

    QWidget* makeJoinRow() {
        auto* others = new SearchBox(tr("The clip that Join fades into"),
                                     [this](int index) { second_ = session_->committed().clips[index]->id; });
        others->setObjectName("joinWith");
        others->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto listClips = [this, others] {
            const Document& document = session_->committed();
            if (!document.findClip(second_))
                second_ = document.clips.empty() ? ClipId() : document.clips.back()->id;
            others->clear();
            addClips(*others, document);
            others->setCurrentIndex(others->findData(second_.value));
            others->setEnabled(others->count() > 0);
        };
        connect(session_, &Session::stepChanged, others, listClips);
        listClips();
        QAction* join = editor_.addOperation(
            {ids::captureSpliceJoin, tr("Join To…"),
             tr("Adds a clip that plays this one and fades into the one chosen on the Takes page.")},
            [this] { return ops::JoinClips{clip(), second_}; }, Invoke::WithDialog, editor_.needs().clip());
        QPushButton* joinButton = textButton(join);
        joinButton->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return row({joinButton, others});
    }

    void askForTakes() {
        const QStringList filters{
            tr("Takes (%1)").arg("*.bvh *.BVH *.fbx *.FBX *.glb *.GLB *.gltf *.vrma *.dae *.sinew"),
            tr("All files (*)")};
        askForFiles(editor_.viewport->window(), {tr("Retarget Takes"), filters, folder_},
                    [this](const QStringList& files) { openTakes(files); });
    }

    void openTakes(const QStringList& files) {
        if (files.isEmpty())
            return;
        folder_ = QFileInfo(files.front()).path();
        readAskingAsNeeded(*session_, editor_.viewport->window(), files.front(), ReadingFor::Take,
                           [this, files](const FileAsRead& take) {
                               auto* dialog = new RetargetDialog(*session_, files, take.options.encoding, take.document,
                                                                 editor_.viewport->window());
                               connect(dialog, &QDialog::accepted, this, [this] {
                                   follows_ = preferences::layout("follow").isNull() || follows_;
                                   editor_.actions->refresh();
                                   session_->setWorkspace(Workspace::Motion);
                               });
                               dialog->open();
                           });
    }

    void followHips() {
        const std::optional<Vec3> before = std::exchange(followed_, std::nullopt);
        if (!follows_ || session_->workspace() != Workspace::Motion || session_->document().nodes->empty())
            return;
        const Frame& frame = session_->scene().frame();
        if (!hipsFoundIn_.is(frame.hierarchy) || frame.hierarchy->node(hips_).character != session_->character().id) {
            hipsFoundIn_ = frame.hierarchy;
            hips_ = findWalker(*frame.hierarchy, session_->character().id).hips;
        }
        const Vec3 hips = frame.worlds[hips_].translation();
        followed_ = hips;
        const Vec3 moved = (hips - before.value_or(editor_.viewport->camera().target())).cwiseProduct(Vec3(1, 0, 1));
        if (!moved.isZero(1e-9))
            editor_.viewport->shiftViews(moved);
    }

    void paintPlantedFeet(QPainter& painter, const Camera& camera) const {
        if (session_->workspace() != Workspace::Motion || session_->clip() == nullptr)
            return;
        painter.setPen(QPen(theme::accent, 1.5));
        painter.setBrush(theme::faded(theme::accent, 0.25));
        for (const auto& [foot, ranges] : session_->clip()->contacts) {
            const auto place = camera.project(session_->scene().frame().world(foot).translation());
            if (place && std::ranges::any_of(ranges, [&](TimeRange range) { return range.contains(session_->time()); }))
                painter.drawEllipse(*place, 11, 11);
        }
    }

    EditorParts editor_;
    Session* session_;
    QString folder_;
    ClipId second_;
    bool follows_ = preferences::layout("follow").toBool(); ///< Until the user has chosen, the first take turns it on.
    std::optional<Vec3> followed_;                          ///< Where the hips were when the view last moved with them.
    Shared<Hierarchy> hipsFoundIn_;
    int hips_ = 0;
};

} // namespace

void addCaptureFeature(const EditorParts& editor) {
    editor.timeline->setView(Workspace::Motion, new ContactLanes(*editor.session));
    editor.panels->add(Workspace::Motion, (new TakesPage(editor))->make(), TakesPage::tr("Takes"));
    editor.menus->add(Menu::Motion, 10,
                      {ids::captureTakesRetarget, ids::captureTakesFollow, Menus::separator, ids::captureFeetDetect,
                       ids::captureFeetLock, Menus::separator, ids::captureCleanResample, ids::captureCleanSmooth,
                       ids::captureCleanMend, ids::captureCleanLimbs, ids::captureCleanCalibration, Menus::separator,
                       ids::captureSpliceLoop, ids::captureSpliceLoopInPlace, ids::captureSpliceLoopOptions,
                       ids::captureSpliceJoin, Menus::separator, ids::captureKeysReduce});
}

} // namespace sinew
