#include "app/features/animate/pose_library_panel.h"

#include "app/actions/live_edit.h"
#include "app/features/animate/flat_picture.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/gesture_slider.h"
#include "app/widgets/theme.h"
#include "core/document/pose_library.h"
#include "core/edit/pose_transfer.h"

#include "core/ops/posing/poses.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace sinew {
namespace {

constexpr QSize thumbnailSize{76, 76};

/// Framed on the joints of the pose, so that a hand's pose shows the hand.
QIcon thumbnailOf(const Document& document, const SavedPose& pose, double density) {
    const Frame frame = frameOf(document, pose);

    Box box;
    int joints = 0;
    for (const auto& [node, posed] : pose.nodes) {
        if (document.node(node).kind == NodeKind::Joint) {
            box.extend(frame.world(node).translation());
            ++joints;
        }
    }
    const Box whole = worldBounds(document, frame);
    if (joints < 4 || box.diagonal().norm() > 0.5 * whole.diagonal().norm())
        box = whole;
    Camera camera;
    camera.resize(thumbnailSize);
    camera.orbit({-60, 0});
    camera.setReach(2 * whole.diagonal().norm());
    camera.frame(box);
    camera.zoom(0.85, {thumbnailSize.width() / 2.0, thumbnailSize.height() / 2.0});
    FlatPicture picture(camera, 3 * density);
    picture.draw(document, frame, theme::text);
    QImage image = picture.image().scaled(thumbnailSize * density, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(density);
    return QPixmap::fromImage(image);
}

} // namespace

PoseLibraryPanel::PoseLibraryPanel(Session& session, QAction* save)
    : session_(&session), list_(new QListWidget),
      emptyHint_(
          hintLabel(tr("Pose the character and press + to keep the pose. With joints selected, only theirs is kept."))),
      mirrored_(checkBox(tr("Mirrored"), tr("Applies the pose to the other side."), false, [](bool) {})),
      remove_(new QAction(theme::icon("remove"), translated(ops::DeletePose::info().title), this)) {
    list_->setObjectName("poses");
    list_->setAccessibleName(tr("Saved poses"));
    list_->setProperty("role", "inset");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(thumbnailSize);
    list_->setGridSize(thumbnailSize + QSize(4, 24));
    list_->setMinimumHeight(thumbnailSize.height() + 34);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list_->setEditTriggers(QAbstractItemView::SelectedClicked);

    auto* blend =
        new GestureSlider(tr("Drag to blend the chosen pose in, on the selection or on all its joints."), 0, 1, 0);
    blend->setObjectName("blend");
    blending_ = row({plainLabel(tr("Blend")), blend, mirrored_}, 8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(row({headingLabel(tr("Library")), nullptr, iconButton(save), iconButton(remove_)}, 0));
    layout->addWidget(emptyHint_, 1, Qt::AlignTop);
    layout->addWidget(list_, 1);
    layout->addWidget(blending_);

    const auto prepare = [this] { session_->prepareToPose(); };
    editLive(blend, session, [this, blend] { return applying(blend->share()); }, prepare);
    connect(list_, &QListWidget::itemActivated, this, [this, prepare] {
        prepare();
        session_->perform(applying(1));
    });
    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const ops::RenamePose rename{item->data(Qt::UserRole).toString().toStdString(),
                                     item->text().trimmed().toStdString()};
        const QSignalBlocker quiet(list_);
        item->setText(toQString(rename.name));
        QMetaObject::invokeMethod(this, [this, rename] { session_->perform(rename); }, Qt::QueuedConnection);
    });
    connect(remove_, &QAction::triggered, this, [this] { session_->perform(ops::DeletePose{chosenName()}); });
    connect(session_, &Session::stepChanged, this, &PoseLibraryPanel::refresh);
}

std::string PoseLibraryPanel::chosenName() const {
    return list_->currentItem() ? list_->currentItem()->data(Qt::UserRole).toString().toStdString() : std::string();
}

Operation PoseLibraryPanel::applying(double blend) const {
    // One selected joint is more often left over from posing than meant as a mask.
    return ops::ApplyPose{chosenName(), blend, mirrored_->isChecked(),
                          session_->selection().size() > 1 ? session_->selectionRefs() : std::vector<NodeRef>(),
                          session_->destination()};
}

void PoseLibraryPanel::refresh() {
    if (!isVisible())
        return;
    const Document& document = session_->committed();
    const std::vector<SavedPose>& poses = document.poseLibrary->poses;
    emptyHint_->setVisible(poses.empty());
    list_->setVisible(!poses.empty());
    blending_->setVisible(!poses.empty());
    remove_->setEnabled(!poses.empty());
    if (shown_.poseLibrary.is(document.poseLibrary) && shown_.nodes.is(document.nodes) &&
        shown_.meshes.is(document.meshes))
        return;
    shown_ = document;

    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(poses.size());
    const int chosen = count > list_->count() ? count - 1 : std::min(list_->currentRow(), count - 1);
    list_->clear();
    for (const SavedPose& pose : poses) {
        auto* item = new QListWidgetItem(thumbnailOf(document, pose, devicePixelRatioF()), toQString(pose.name), list_);
        item->setData(Qt::UserRole, item->text());
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(plainToolTip(tr("%1\nDouble-click to apply. Click again to rename.").arg(item->text())));
    }
    list_->setCurrentRow(chosen);
}

} // namespace sinew
