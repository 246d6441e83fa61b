#include "app/features/synthesis/target_pose_list.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "core/document/motion_library.h"

namespace sinew {

ops::SetWalkPoses wantedPosesOf(const Document& document) {
    ops::SetWalkPoses poses;
    for (const WantedPose& pose : document.motionLibrary->poses) {
        poses.clips.emplace_back(pose.clip);
        poses.times.push_back(pose.time);
        poses.arrivals.push_back(pose.arrival);
    }
    return poses;
}

TargetPoseList::TargetPoseList(Session& session, QAction* add)
    : session_(&session), hint_(hintLabel(tr("Go to a frame of any clip and add its pose. It takes two or more."))),
      list_(new QListWidget), remove_(new QPushButton(tr("Remove"))),
      arrival_(new NumberField(tr("When the new clip reaches the chosen pose, in seconds"),
                               {2, 0.01, 0, synthesis::longestResult, tr(" s")})),
      arrivalRow_(row({plainLabel(tr("Reach it at")), arrival_})) {
    list_->setObjectName("wantedPoses");
    list_->setAccessibleName(tr("Poses to pass through"));
    list_->setToolTip(tr("The poses, in order. Click one to see it."));
    list_->setFixedHeight(84);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    arrival_->setObjectName("poseArrival");
    remove_->setObjectName("removeWantedPose");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(column({hint_, list_, arrivalRow_, buttonRow({textButton(add), remove_})}));

    connect(session_, &Session::stepChanged, this, &TargetPoseList::refresh);
    connect(list_, &QListWidget::currentRowChanged, this, &TargetPoseList::refreshChosen);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(list_, signal, this, [this](const QListWidgetItem* item) {
            const WantedPose pose = session_->committed().motionLibrary->poses[list_->row(item)];
            session_->setClip(pose.clip);
            session_->setTime(pose.time);
        });
    connect(remove_, &QPushButton::clicked, this, [this] {
        ops::SetWalkPoses poses = wantedPosesOf(session_->committed());
        poses.clips.erase(poses.clips.begin() + list_->currentRow());
        poses.times.erase(poses.times.begin() + list_->currentRow());
        poses.arrivals.erase(poses.arrivals.begin() + list_->currentRow());
        session_->perform(poses);
    });
    connect(arrival_, &NumberField::committed, this, [this](double seconds) {
        if (ops::SetWalkPoses poses = wantedPosesOf(session_->committed()); list_->currentRow() >= 0) {
            poses.arrivals[list_->currentRow()] = seconds;
            session_->perform(poses);
        }
    });
    refresh();
}

void TargetPoseList::setTimed(bool timed) {
    timed_ = timed;
    refresh();
}

void TargetPoseList::refresh() {
    const Document& document = session_->committed();
    const std::vector<WantedPose>& poses = document.motionLibrary->poses;
    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(poses.size());
    const int chosen = count == list_->count() ? list_->currentRow() : count - 1;
    list_->clear();
    for (const WantedPose& pose : poses) {
        const QString source =
            tr("%1 at %2 s").arg(toQString(document.clip(pose.clip).name), QLocale().toString(pose.time, 'f', 2));
        list_->addItem(timed_ ? tr("%1 s: %2").arg(QLocale().toString(pose.arrival, 'f', 2), source) : source);
    }
    list_->setCurrentRow(chosen);
    list_->setVisible(count > 0);
    hint_->setVisible(count < 2);
    refreshChosen();
}

void TargetPoseList::refreshChosen() {
    const int chosen = list_->currentRow();
    remove_->setEnabled(chosen >= 0);
    remove_->setToolTip(chosen >= 0 ? tr("Removes the chosen pose from the list.") : tr("Add a pose first."));
    arrivalRow_->setVisible(timed_ && chosen >= 0);
    if (chosen >= 0)
        arrival_->setValue(session_->committed().motionLibrary->poses[chosen].arrival);
}

} // namespace sinew
