#include "app/features/export/root_motion_overlay.h"

#include "app/widgets/theme.h"
#include "core/document/export_settings.h"
#include "core/edit/characters.h"
#include "core/export/root_motion.h"

#include <QPainter>

namespace sinew {
namespace {

QPen rootMotionPen(RootMotion choice) {
    if (choice == RootMotion::Root)
        return {theme::accent, 2};
    return {theme::dimText, 1.4, choice == RootMotion::Remove ? Qt::DashLine : Qt::SolidLine};
}

void paintWorldLine(QPainter& painter, const Camera& camera, std::span<const Vec3> points) {
    QPolygonF line;
    for (const Vec3& point : points) {
        if (const auto place = camera.project(point))
            line << *place;
        else
            painter.drawPolyline(std::exchange(line, {}));
    }
    painter.drawPolyline(line);
}

} // namespace

void RootMotionOverlay::trace(const Shared<Clip>& clip) {
    travel_.reset();
    rise_.reset();
    path_.clear();
    const Frame rest = Evaluator().evaluate(traced_);
    const auto joints = findRootJoints(rest, moverOf(traced_, *clip));
    if (!joints)
        return;
    travel_ = findTravel(traced_, clip, rest, *joints);
    if (clip->rootMotion.height.value_or(RootMotion::Keep) != RootMotion::Keep)
        rise_ = findRise(traced_, clip, rest, *joints);
    if (!travel_ && !rise_)
        return;
    size_ = joints->size;
    start_ = rest.worlds[joints->root].translation().cwiseProduct(Vec3(1, 0, 1));
    for (const double time : travelTimes(*clip))
        path_.emplace_back(travel_ ? travel_->at(time) * start_ : start_);
}

Affine RootMotionOverlay::placeAt(double time) const {
    return (rise_ ? rise_->at(time) : Affine::Identity()) * (travel_ ? travel_->at(time) : Affine::Identity());
}

void RootMotionOverlay::paint(QPainter& painter, const Camera& camera) {
    const Document& document = session_->document();
    const auto clip =
        std::ranges::find(document.clips, session_->clipId(), [](const Shared<Clip>& each) { return each->id; });
    if (session_->workspace() != Workspace::Export || clip == document.clips.end())
        return;
    if (std::exchange(tracedClip_, (*clip)->id) != (*clip)->id || !traced_.playsAs(document)) {
        traced_ = document;
        trace(*clip);
    }
    if (path_.empty())
        return;
    const RootMotionChoices choices(**clip, document.exportSettings->shown().rootMotion);
    painter.setPen(rootMotionPen(choices.travel));
    paintWorldLine(painter, camera, path_);

    const Affine now = placeAt(std::clamp(session_->time(), (*clip)->start, (*clip)->end));
    const Vec3 above = now * start_;
    const Vec3 onFloor(above.x(), 0, above.z());
    painter.setPen(rootMotionPen(choices.height));
    paintWorldLine(painter, camera, std::array{onFloor, above});

    const auto corner = [&](double across, double ahead) -> Vec3 {
        constexpr double arrowShare = 0.12; // of the skeleton's size
        return onFloor + now.linear() * Vec3(across, 0, ahead) * (arrowShare * size_);
    };
    painter.setPen(rootMotionPen(choices.heading));
    paintWorldLine(painter, camera,
                   std::array{corner(0, 1), corner(0.5, -0.4), onFloor, corner(-0.5, -0.4), corner(0, 1)});
}

} // namespace sinew
