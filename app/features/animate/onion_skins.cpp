#include "app/features/animate/onion_skins.h"

#include "app/features/animate/flat_picture.h"
#include "app/widgets/theme.h"
#include "core/evaluate/clip_times.h"

#include <QPainter>

namespace sinew {
namespace {

constexpr int ghostsEachWay = 2;

} // namespace

std::vector<double> OnionSkins::times(const Clip& clip, int direction) const {
    const Clip& keys = *session_->keyedClip();
    const bool selectionIsKeyed =
        std::ranges::any_of(session_->selection(), [&](NodeId node) { return keys.track(node) != nullptr; });
    std::vector<double> found;
    double time = session_->time();
    while (std::ssize(found) < ghostsEachWay) {
        if (clip.loops && direction * (time - (direction < 0 ? clip.start : clip.end)) > -keyTimeTolerance)
            time -= direction * clip.range().length();
        const auto next =
            framesApart > 0
                ? time + direction * framesApart / clip.framesPerSecond
                : neighbouringKey(keys, selectionIsKeyed ? session_->selection() : std::span<const NodeId>(), time,
                                  direction);
        if (!next || (!clip.loops && (*next < clip.start - keyTimeTolerance || *next > clip.end + keyTimeTolerance)))
            break;
        found.push_back(time = *next);
    }
    return found;
}

void OnionSkins::paint(QPainter& painter, const Camera& camera) {
    const Clip* clip = session_->clip();
    if (!shown || !clip || session_->workspace() != Workspace::Animate)
        return;
    const std::tuple wanted(session_->scene().version(), camera.viewProjection(), times(*clip, -1), times(*clip, 1));
    if (picture_.isNull() || std::exchange(pictured_, wanted) != wanted) {
        FlatPicture picture(camera, painter.device()->devicePixelRatioF());
        const auto& [version, view, earlier, later] = wanted;
        for (int ghost = ghostsEachWay - 1; ghost >= 0; --ghost)
            for (const auto& [list, colour] :
                 {std::pair(&earlier, QColor(0xf0, 0x6a, 0x62)), {&later, QColor(0x5f, 0xd0, 0x86)}})
                if (ghost < std::ssize(*list))
                    picture.draw(session_->document(),
                                 evaluator_.evaluate(session_->document(),
                                                     {clip->id, (*list)[ghost], false, Stage::Constraints}),
                                 theme::faded(colour, 0.45 / (1 + ghost)));
        picture.draw(session_->document(), session_->scene().frame(), Qt::transparent);
        picture_ = picture.image();
    }
    painter.drawImage(QPointF(), picture_);
}

} // namespace sinew
