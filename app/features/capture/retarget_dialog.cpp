#include "app/features/capture/retarget_dialog.h"

#include "app/actions/choosing.h"
#include "app/features/capture/joint_map_view.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/document/capture_settings.h"
#include "core/document/pose_library.h"
#include "core/ops/capture/clip_motion.h"
#include "core/rig/skeleton_shape.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

namespace sinew {
namespace {

/// So much of a take is previewed, which keeps each correction quick.
constexpr double previewSeconds = 30;
constexpr double previewRate = 30;

QPushButton* button(const char* name, const QString& text, const QString& tip) {
    QPushButton* made = pushButton(text, tip, {});
    made->setObjectName(name);
    return made;
}

} // namespace

RetargetDialog::RetargetDialog(Session& session, const QStringList& files, const std::string& encoding, Document take,
                               QWidget* window)
    : QDialog(window), session_(&session), take_(std::move(take)), source_(ops::standingSkeleton(take_)),
      target_(ops::standingSkeleton(session.committed(), session.character().id)),
      corrections_(ops::rememberedPairs(session.committed(), session.character().id, take_)),
      skeletons_(new JointMapView(source_, target_, session.committed(), session.character().id)),
      frame_(new QSlider(Qt::Horizontal)), joints_(new QTreeWidget), problem_(hintLabel()),
      confirm_(
          primary(button("retarget", tr("Retarget"), tr("Adds the takes as clips, and remembers your corrections.")))) {
    setAttribute(Qt::WA_DeleteOnClose);
    const QString name = QFileInfo(files.front()).fileName();
    setWindowTitle(files.size() == 1 ? tr("Retarget %1").arg(name)
                                     : tr("Retarget %1 and %2 more").arg(name, QString::number(files.size() - 1)));
    operation_.encoding = encoding;
    operation_.file = toPath(files.front()).string();
    for (const QString& file : files.mid(1))
        operation_.moreFiles.push_back(toPath(file).string());
    frame_->setObjectName("takeFrame");
    frame_->setAccessibleName(tr("Frame of the take"));
    frame_->setToolTip(tr("Plays the take on both skeletons. At the far left they are at rest."));
    frame_->setRange(-1, 0);
    frame_->setValue(-1);
    problem_->setObjectName("mapProblem");
    problem_->setProperty("role", "problem");
    QLabel* caption = hintLabel(tr("Play"));
    caption->setWordWrap(false);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(8);
    layout->addWidget(skeletons_, 0, 0);
    layout->addWidget(row({caption, frame_}), 1, 0);
    layout->addWidget(makeJointList(), 0, 1, 2, 1);
    layout->addWidget(column({makeOptions(), makeFit()}), 2, 0, 1, 2);
    layout->addWidget(problem_, 3, 0, 1, 2);
    layout->addWidget(makeButtons(), 4, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);

    connect(frame_, &QSlider::valueChanged, this, &RetargetDialog::showFrame);
    connect(skeletons_, &JointMapView::sourcePicked, this, &RetargetDialog::pairWith);
    connect(skeletons_, &JointMapView::targetPicked, this, [this](int joint) {
        for (int row = 0; row < joints_->topLevelItemCount(); ++row)
            if (joints_->topLevelItem(row)->data(0, Qt::UserRole).toInt() == joint)
                joints_->setCurrentItem(joints_->topLevelItem(row));
    });
    connect(session_, &Session::stepChanged, this, &QDialog::reject);
    refresh();
    resize(980, 580);
}

QWidget* RetargetDialog::makeJointList() {
    joints_->setObjectName("jointMap");
    joints_->setAccessibleName(tr("Joint map"));
    joints_->setToolTip(tr("Which joint of the take drives each of the character's. Your corrections are in colour."));
    joints_->setHeaderLabels({tr("Character"), tr("Take")});
    joints_->header()->setSectionResizeMode(QHeaderView::Stretch);
    joints_->setRootIsDecorated(false);
    const SkeletonShape shape(*target_);
    for (int joint = 0; joint < target_->size(); ++joint)
        if (shape.isBone[joint])
            (new QTreeWidgetItem(joints_, {toQString(target_->node(joint).name)}))->setData(0, Qt::UserRole, joint);
    connect(joints_, &QTreeWidget::currentItemChanged, this, &RetargetDialog::showCurrent);
    auto* drivers =
        new SearchBox(tr("The take's joint that drives the chosen one"), [this](int index) { pairWith(index - 1); });
    drivers->addItem(tr("Nothing"));
    addNodes(*drivers, *source_);
    driver_ = drivers;
    driver_->setObjectName("driver");
    driver_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* caption = hintLabel(tr("Driven by"));
    caption->setWordWrap(false);
    caption->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QWidget* list = column({joints_, row({caption, driver_})});
    list->setFixedWidth(300);
    return list;
}

QWidget* RetargetDialog::makeOptions() {
    QStringList names{tr("All %1 clips").arg(take_.clips.size())};
    for (const Shared<Clip>& clip : take_.clips)
        names << toQString(clip->name);
    auto* clips = new SearchBox(tr("Which of the file's clips to retarget"), [this](int index) {
        clip_ = std::max(index - 1, 0);
        operation_.clips.assign(index > 0 ? 1 : 0, take_.clips[clip_]->name);
        refresh();
    });
    clips->addItems(names);
    QWidget* options = row(
        {checkBox(tr("Hold planted feet"), tr("Keeps the feet from sliding or sinking, by IK."), operation_.lockFeet,
                  [this](bool on) {
                      operation_.lockFeet = on;
                      refresh();
                  }),
         checkBox(tr("Start where the character stands"), tr("Else a take keeps its own place on the floor."),
                  operation_.startAtRest, [this](bool on) { operation_.startAtRest = on; }),
         nullptr, clips},
        14);
    clips->setVisible(take_.clips.size() > 1 && operation_.moreFiles.empty());
    return options;
}

QWidget* RetargetDialog::makeFit() {
    const BodyFit fit = session_->committed().captureSettings->fitOf(session_->character().id);
    const auto number = [this](const char* name, const QString& tip, const NumberField::Style& style, double value,
                               std::optional<double>& member) {
        auto* field = new NumberField(tip, style);
        field->setObjectName(name);
        field->setValue(value);
        field->setFixedWidth(80);
        connect(field, &NumberField::committed, this, [this, &member](double typed) {
            member = typed;
            refresh();
        });
        return field;
    };
    QStringList poses{tr("Bind pose")};
    int current = 0;
    for (const SavedPose& pose : session_->committed().poseLibrary->poses) {
        current = pose.name == fit.referencePose ? static_cast<int>(poses.size()) : current;
        poses << toQString(pose.name);
    }
    QComboBox* reference = comboBox(
        tr("The pose that answers to the take's standing pose. To make one, pose the character and save it on the Poses page."),
        poses, current, [this, poses](int index) {
            operation_.fit.referencePose = index > 0 ? poses[index].toStdString() : std::string();
            operation_.fit.noReferencePose = index == 0;
            refresh();
        });
    reference->setObjectName("referencePose");
    return row({checkBox(tr("Keep limbs out of the body"),
                         tr("Arms clear the skin, legs clear each other, and what the take touches is touched."),
                         operation_.clearLimbs,
                         [this](bool on) {
                             operation_.clearLimbs = on;
                             refresh();
                         }),
                plainLabel(tr("Arm space")),
                number("armSpace", tr("Lifts the arms from the trunk, in degrees. The character remembers it."),
                       {0, 0.2, -30, 60, "°"}, fit.armSpace / radiansPerDegree, operation_.fit.armSpace),
                plainLabel(tr("Stance")),
                number("stance", tr("Moves each foot outwards, in metres. The character remembers it."),
                       {3, 0.001, -10, 10}, fit.stance, operation_.fit.stance),
                plainLabel(tr("Reference")), reference, nullptr},
               8);
}

QWidget* RetargetDialog::makeButtons() {
    QPushButton* automatic = button("automaticMap", tr("Automatic Map"), tr("Drops your corrections."));
    QPushButton* load = button("loadMap", tr("Load Map…"), tr("Takes the pairs from a joint map file."));
    QPushButton* save =
        button("saveMap", tr("Save Map…"), tr("Writes the pairs to a file, for other projects and for scripts."));
    QPushButton* cancel = button("cancel", tr("Cancel"), tr("Closes this and changes nothing (Escape)."));
    connect(automatic, &QPushButton::clicked, this, [this] {
        corrections_.clear();
        refresh();
    });
    connect(load, &QPushButton::clicked, this, [this] { askForMapFile(false); });
    connect(save, &QPushButton::clicked, this, [this] { askForMapFile(true); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm_, &QPushButton::clicked, this, &QDialog::accept);
    confirm_->setDefault(true);
    return row({automatic, load, save, nullptr, cancel, confirm_});
}

int RetargetDialog::currentJoint() const {
    return joints_->currentItem() ? joints_->currentItem()->data(0, Qt::UserRole).toInt() : -1;
}

void RetargetDialog::pairWith(int source) {
    if (currentJoint() < 0)
        return;
    corrections_[target_->node(currentJoint()).id] = source < 0 ? "" : source_->node(source).name;
    refresh();
}

void RetargetDialog::askForMapFile(bool saving) {
    const FileQuestion question{saving ? tr("Save Joint Map") : tr("Load Joint Map"), {tr("Joint maps (*.json)")}};
    (saving ? askForNewFile : askForFile)(this, question, [this, saving](const QString& path) {
        const auto failure = failureOf([&] {
            if (saving) {
                ops::NamedPairs pairs = corrections_;
                for (int joint = 0; joint < std::ssize(map_); ++joint)
                    if (const auto source = map_[joint])
                        pairs.emplace(target_->node(joint).id, source_->node(*source).name);
                Report report;
                ops::writeJointMap(toPath(path), pairs, session_->committed(), report);
                session_->log().add(report);
            } else {
                ops::NamedPairs pairs =
                    ops::readJointMap(toPath(path), session_->committed(), session_->character().id);
                ops::resolvePairs(pairs, take_);
                corrections_ = std::move(pairs);
            }
        });
        refresh();
        if (failure) {
            problem_->setText(*failure);
            problem_->show();
        }
    });
}

void RetargetDialog::refresh() {
    targetMotion_.poses.clear();
    RetargetOptions options;
    auto failure = failureOf([&] {
        Document fitted = session_->committed();
        operation_.fit.remember(fitted, session_->character().id);
        options = ops::optionsFor(fitted, session_->character().id, operation_.clearLimbs && !flesh_);
        flesh_ = flesh_ ? flesh_ : options.flesh;
        options.flesh = operation_.clearLimbs ? flesh_ : nullptr;
        options.corrections = ops::resolvePairs(corrections_, take_);
        options.lockFeet = operation_.lockFeet;
        map_ = correctedMap(*source_, *target_, options.corrections);
        Clip shown = *take_.clips[clip_];
        shown.end = std::min(shown.end, shown.start + previewSeconds);
        sourceMotion_ = ops::motionOf(take_, shown, ops::Sampling::Seen, std::min(shown.framesPerSecond, previewRate));
    });
    const auto motion = std::make_shared<SampledMotion>(sourceMotion_);
    if (!failure)
        failure = session_->jobs()
                      .await(tr("Retarget"),
                             [motion, target = target_, options](Report&, const Progress& progress) {
                                 *motion = retarget(*motion, target, options, progress).motion;
                             })
                      .failure;
    if (!failure)
        targetMotion_ = std::move(*motion);
    map_.resize(target_->size());
    problem_->setText(failure.value_or(QString()));
    problem_->setVisible(failure.has_value());
    confirm_->setEnabled(!failure);
    for (int row = 0; row < joints_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = joints_->topLevelItem(row);
        const int joint = item->data(0, Qt::UserRole).toInt();
        const auto source = map_[joint];
        const QColor automatic = source ? theme::text : theme::dimText;
        item->setText(1, source ? toQString(source_->node(*source).name) : QString("–"));
        item->setForeground(0, automatic);
        item->setForeground(1, corrections_.contains(target_->node(joint).id) ? theme::accent : automatic);
    }
    skeletons_->setMap(map_);
    frame_->setMaximum(sourceMotion_.frameCount() - 1);
    showCurrent();
    showFrame();
}

void RetargetDialog::showCurrent() {
    const int joint = currentJoint();
    skeletons_->setCurrent(joint);
    driver_->setEnabled(joint >= 0);
    driver_->setCurrentIndex(joint >= 0 && joint < std::ssize(map_) ? map_[joint].value_or(-1) + 1 : 0);
}

void RetargetDialog::showFrame() {
    const auto worldsOf = [frame = frame_->value()](const SampledMotion& motion, const Hierarchy& hierarchy) {
        return frame >= 0 && frame < motion.frameCount() ? motion.worldsAt(frame) : restWorlds(hierarchy);
    };
    skeletons_->setPoses(worldsOf(sourceMotion_, *source_), worldsOf(targetMotion_, *target_));
}

void RetargetDialog::accept() {
    ops::RetargetTakes operation = operation_;
    // What was remembered is among the corrections, unless the user has dropped it.
    operation.useRemembered = false;
    for (const auto& [joint, source] : corrections_) {
        operation.joints.emplace_back(joint);
        operation.sources.push_back(source);
    }
    session_->performInBackground(operation);
    QDialog::accept();
}

} // namespace sinew
