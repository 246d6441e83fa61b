#include "app/features/capture/joint_map_view.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/math/quaternion.h"
#include "core/retarget/anatomy.h"
#include "core/rig/skeleton_shape.h"

#include "app/features/capture/clay_picture.h"
#include "core/rig/pose.h"
#include <QMouseEvent>
#include <QPainter>

namespace sinew {
namespace {

constexpr double pickReach = 10;
constexpr int captionHeight = 26;

} // namespace

JointMapView::Figure::Figure(Shared<Hierarchy> skeleton) : hierarchy(std::move(skeleton)) {
    const SkeletonShape shape(*hierarchy);
    for (int index = 0; index < hierarchy->size(); ++index)
        if (shape.isBone[index])
            joints.push_back(index);
    const Humanoid person = findHumanoid(*hierarchy);
    // An animal is best seen from the side.
    toFront = person.complete() ? turnFacing(person.forward, person.up).conjugate() : fromAxisAngle(Vec3::UnitY(), 1);
    size = shape.bounds.isEmpty() ? 1 : std::max(shape.bounds.sizes().maxCoeff(), 1e-9);
    pose(shape.worlds);
}

void JointMapView::Figure::pose(std::span<const Affine> worlds) {
    places.assign(worlds.size(), Vec3::Zero());
    Box box;
    for (const int joint : joints) {
        places[joint] = toFront * worlds[joint].translation() / size;
        // A root stays behind when the body walks off.
        if (hierarchy->subtreeEnd(joint) == joint + 1)
            box.extend(places[joint]);
    }
    middle = box.isEmpty() ? Vec3::Zero() : Vec3(box.center());
    for (const int joint : joints)
        places[joint] -= middle;
}

JointMapView::JointMapView(Shared<Hierarchy> source, Shared<Hierarchy> target, Document document, CharacterId character)
    : figures_{Figure(std::move(source)), Figure(std::move(target))}, document_(std::move(document)),
      character_(character), posed_{figures_[Target].hierarchy, {}, restWorlds(*figures_[Target].hierarchy)} {
    // A big head reaches far beyond its joint.
    if (const Box bounds = worldBounds(document_, Evaluator().evaluate(document_), character_); !bounds.isEmpty())
        figures_[Target].size = std::max(figures_[Target].size, 2 * bounds.sizes().y() - figures_[Target].size);
    setMinimumSize(460, 280);
    setMouseTracking(true);
    setAccessibleName(tr("The take's skeleton and the character's"));
    setToolTip(tr("Click a joint of the character, then the take's joint that should drive it. Drag to turn both."));
}

void JointMapView::setPoses(std::span<const Affine> source, std::span<const Affine> target) {
    figures_[Source].pose(source);
    figures_[Target].pose(target);
    posed_.worlds.assign(target.begin(), target.end());
    update();
}

void JointMapView::setMap(JointMap map) {
    map_ = std::move(map);
    update();
}

void JointMapView::setCurrent(int joint) {
    current_ = joint;
    update();
}

double JointMapView::pixelsToASize() const {
    return 0.88 * std::min(width() / 2, height() - 2 * captionHeight);
}

void JointMapView::paintSkin(QPainter& painter, const QRectF& half) const {
    const Figure& figure = figures_[Target];
    const double fine = devicePixelRatioF();
    const Affine toPixels = Eigen::Translation3d(fine * (0.75 * width() - half.left()), fine * half.height() / 2, 0) *
                            Eigen::Scaling(Vec3(fine * pixelsToASize() * Vec3(1, -1, 1))) *
                            Affine(fromAxisAngle(Vec3::UnitY(), yaw_)) * Eigen::Translation3d(-figure.middle) *
                            Eigen::Scaling(1 / figure.size) * figure.toFront;
    painter.drawImage(half, clayPicture(document_, character_, posed_, toPixels, (fine * half.size()).toSize()));
}

QPointF JointMapView::positionOf(Which which, int joint) const {
    const Vec3 place = fromAxisAngle(Vec3::UnitY(), yaw_) * figures_[which].places[joint];
    const double scale = pixelsToASize();
    return {width() * (which == Source ? 0.25 : 0.75) + scale * place.x(), height() / 2.0 - scale * place.y()};
}

int JointMapView::jointAt(QPointF position) const {
    const Which which = sideAt(position);
    int nearest = -1;
    double least = pickReach;
    for (const int joint : figures_[which].joints)
        if (const double distance = QLineF(position, positionOf(which, joint)).length(); distance <= least)
            std::tie(nearest, least) = std::pair(joint, distance);
    return nearest;
}

bool JointMapView::isMapped(Which which, int joint) const {
    return which == Source ? std::ranges::count(map_, std::optional(joint)) > 0
                           : joint < std::ssize(map_) && map_[joint].has_value();
}

void JointMapView::paintFigure(QPainter& painter, Which which) const {
    const Figure& figure = figures_[which];
    const QRectF half(which == Source ? 0 : width() / 2.0 + 1, 0, width() / 2.0 - 1, height());
    painter.setClipRect(half);
    painter.fillRect(half, theme::viewport);
    if (which == Target)
        paintSkin(painter, half);
    const int paired = current_ >= 0 && current_ < std::ssize(map_) ? map_[current_].value_or(-1) : -1;
    const int chosen = which == Target ? current_ : paired;
    const auto colourOf = [&](int joint) {
        return isMapped(which, joint) ? theme::text : theme::faded(theme::dimText, 0.5);
    };
    for (const int joint : figure.joints) {
        if (const int parent = figure.hierarchy->parent(joint); std::ranges::binary_search(figure.joints, parent)) {
            painter.setPen(QPen(parent == chosen ? theme::accent : colourOf(parent), 1.6));
            painter.drawLine(positionOf(which, parent), positionOf(which, joint));
        }
    }
    painter.setPen(Qt::NoPen);
    for (const int joint : figure.joints) {
        painter.setBrush(colourOf(joint));
        painter.drawEllipse(positionOf(which, joint), 2.6, 2.6);
    }
    painter.setBrush(theme::accent);
    if (chosen >= 0)
        painter.drawEllipse(positionOf(which, chosen), 5, 5);
    painter.setPen(theme::dimText);
    painter.drawText(half.adjusted(10, 6, -10, 0), Qt::AlignTop, which == Source ? tr("Take") : tr("Character"));
    const int hovered = underMouse() && sideAt(pointer_) == which ? jointAt(pointer_) : -1;
    painter.setPen(hovered >= 0 ? theme::text : theme::accent);
    if (const int named = hovered >= 0 ? hovered : chosen; named >= 0)
        painter.drawText(half.adjusted(10, 0, -10, -6), Qt::AlignBottom | Qt::AlignHCenter,
                         toQString(figure.hierarchy->node(named).name));
}

void JointMapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFigure(painter, Source);
    paintFigure(painter, Target);
}

void JointMapView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    turned_ = false;
}

void JointMapView::mouseMoveEvent(QMouseEvent* event) {
    const double moved = event->position().x() - pointer_.x();
    if (event->buttons() != Qt::NoButton) {
        if (!turned_ && std::abs(moved) < 4)
            return;
        turned_ = true;
        yaw_ += 0.01 * moved;
    }
    pointer_ = event->position();
    update();
}

void JointMapView::mouseReleaseEvent(QMouseEvent* event) {
    const int joint = turned_ || event->button() != Qt::LeftButton ? -1 : jointAt(event->position());
    if (joint >= 0 && sideAt(event->position()) == Source)
        emit sourcePicked(joint);
    else if (joint >= 0)
        emit targetPicked(joint);
}

} // namespace sinew
