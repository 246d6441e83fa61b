#include "app/shell/features.h"

#include "app/panels/contact_lanes.h"
#include "app/panels/reduce_control.h"
#include "app/panels/retarget_dialog.h"
#include "app/panels/timeline.h"
#include "app/session/contents.h"
#include "app/session/text.h"
#include "app/shell/reading_questions.h"
#include "app/viewport/viewport.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/theme.h"
#include "core/contact/walker.h"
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
        const auto pair = [&](const char* one, const char* other) { return buttonRow({button(one), button(other)}); };
        return scrolling(
            column({primary(button("capture.takes.retarget")),
                    buttonRow({button("file.importClips"), toggleBox((*editor_.actions)["capture.takes.follow"])}),
                    headingLabel(tr("Feet")), pair("capture.feet.detect", "capture.feet.lock"),
                    headingLabel(tr("Clean up")), pair("clip.change.trim", "capture.clean.resample"),
                    pair("capture.clean.smooth", "capture.clean.mend"), button("capture.clean.calibration"),
                    headingLabel(tr("Loop and join")), pair("capture.splice.loop", "capture.splice.loopInPlace"), join,
                    headingLabel(tr("Fewer keys")), new ReduceControl(*session_, *editor_.actions), nullptr},
                   5));
    }

private:
    QPushButton* button(const char* id) const { return textButton((*editor_.actions)[id]); }
    ClipId clip() const { return session_->clipId(); }

    void addJob(ActionSpec spec, const std::function<Operation()>& make) {
        if (spec.tip.isEmpty())
            spec.tip = translated(make().info().summary);
        editor_.actions->add(spec, [this, make] { session_->performInBackground(make()); }, editor_.needs().clip());
    }

    void addTakeActions() {
        editor_.actions->add(
            {"capture.takes.retarget", tr("Retarget Takes…"),
             tr("Puts the motion in BVH, FBX or glTF files on this character, whatever their skeleton.")},
            [this] { askForTakes(); },
            [this] {
                return jointCount(session_->committed()) > 0 ? QString()
                                                             : tr("Open a character with a skeleton first.");
            });
        editor_.actions->addToggle(
            {"capture.takes.follow", tr("Follow Character"),
             tr("In the Motion workspace, the view travels with the character.")},
            [this] { return follows_; },
            [this](bool on) {
                follows_ = on;
                followHips();
            });
        addJob({"capture.feet.detect", tr("Detect Contacts")}, [this] { return ops::DetectContacts{clip()}; });
        addJob({"capture.feet.lock", tr("Lock Feet")}, [this] { return ops::LockFeet{clip()}; });
    }

    void addCleanUpActions() {
        const auto addAsking = [this](const ActionSpec& spec, std::function<Operation()> make) {
            editor_.addOperation(spec, std::move(make), Asking::First, editor_.needs().clip());
        };
        addAsking({"capture.clean.resample", tr("Resample…")}, [this] { return ops::ResampleClip{clip()}; });
        addAsking({"capture.clean.smooth", tr("Smooth…"),
                   tr("Takes the jitter out of the selected joints' motion, or of all.")},
                  [this] {
                      return ops::SmoothClip{.clip = clip(),
                                             .nodes = session_->activeJoint() ? session_->selectionRefs()
                                                                              : std::vector<NodeRef>()};
                  });
        addAsking({"capture.clean.mend", tr("Mend Glitches…")}, [this] { return ops::MendGlitches{clip()}; });
        addJob({"capture.clean.calibration", tr("Drop Calibration Frame")},
               [this] { return ops::DropCalibration{clip()}; });
        addJob({"capture.splice.loop", tr("Make Loop"),
                tr("Adds the clip's best cycle as a seamless loop with root motion.")},
               [this] { return ops::MakeLoop{clip()}; });
        addJob({"capture.splice.loopInPlace", tr("Loop in Place"),
                tr("Adds the clip's best cycle as a seamless loop that stays on the spot.")},
               [this] { return ops::MakeLoop{clip(), ops::LoopTravel::InPlace}; });
        addAsking({"capture.splice.loopOptions", tr("Make Loop with Options…")},
                  [this] { return ops::MakeLoop{clip()}; });
    }

    QWidget* makeJoinRow() {
        QComboBox* others = comboBox(tr("The clip that Join fades into"), {}, 0,
                                     [this](int index) { second_ = session_->committed().clips[index]->id; });
        others->setObjectName("joinWith");
        others->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto listClips = [this, others] {
            const Document& document = session_->committed();
            if (!document.findClip(second_))
                second_ = document.clips.empty() ? ClipId() : document.clips.back()->id;
            others->clear();
            for (const Shared<Clip>& each : document.clips) {
                others->addItem(toQString(each->name));
                if (each->id == second_)
                    others->setCurrentIndex(others->count() - 1);
            }
            others->setEnabled(others->count() > 0);
        };
        connect(session_, &Session::stepChanged, others, listClips);
        listClips();
        QAction* join = editor_.addOperation(
            {"capture.splice.join", tr("Join To…"),
             tr("Adds a clip that plays this one and fades into the one chosen on the Takes page.")},
            [this] { return ops::JoinClips{clip(), second_}; }, Asking::First, editor_.needs().clip());
        QPushButton* joinButton = textButton(join);
        joinButton->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return row({joinButton, others});
    }

    void askForTakes() {
        const QStringList filters{tr("Takes (%1)").arg("*.bvh *.BVH *.fbx *.FBX *.glb *.GLB *.gltf *.dae *.sinew"),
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
                                   follows_ = true;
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
        if (!hipsFoundIn_.is(frame.hierarchy)) {
            hipsFoundIn_ = frame.hierarchy;
            hips_ = findWalker(*frame.hierarchy).hips;
        }
        const Vec3 hips = frame.worlds[hips_].translation();
        followed_ = hips;
        const Vec3 moved = (hips - before.value_or(editor_.viewport->camera().target())).cwiseProduct(Vec3(1, 0, 1));
        if (!moved.isZero(1e-9))
            editor_.viewport->steer([&](Camera& camera) { camera.centreOn(camera.target() + moved); });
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
    bool follows_ = false;
    std::optional<Vec3> followed_; ///< Where the hips were when the view last moved with them.
    Shared<Hierarchy> hipsFoundIn_;
    int hips_ = 0;
};

} // namespace

QWidget* makeCapturePanel(const EditorParts& editor, Timeline& timeline) {
    timeline.setMotionView(new ContactLanes(*editor.session));
    return (new TakesPage(editor))->make();
}

} // namespace sinew
