#include "app/features/animate/onion_skins.h"

#include "app/features/animate/flat_picture.h"
#include "app/widgets/theme.h"
#include "core/document/aids.h"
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

std::vector<OnionSkins::Ghost> OnionSkins::ghosts(const Clip& clip) const {
    std::vector<Ghost> all;
    for (const PinnedGhost& pinned : session_->document().aids->ghosts) {
        const Clip& other = session_->document().clip(pinned.clip);
        const double inStep = other.start + session_->time() - clip.start;
        all.push_back({{other.id, pinned.time.value_or(other.loops ? inStep : std::min(inStep, other.end))},
                       theme::faded({0x6c, 0xa8, 0xff}, 0.45)});
    }
    for (const auto& [direction, colour] : {std::pair(-1, QColor(0xf0, 0x6a, 0x62)), {1, QColor(0x5f, 0xd0, 0x86)}})
        for (int nearer = 0; const double time : shown ? times(clip, direction) : std::vector<double>())
            all.push_back({{clip.id, time}, theme::faded(colour, 0.45 / ++nearer)});
    std::ranges::stable_sort(all, {}, [](const Ghost& ghost) { return ghost.colour.alpha(); });
    return all;
}

void OnionSkins::paint(QPainter& painter, const Camera& camera) {
    const Clip* clip = session_->workspace() == Workspace::Animate ? session_->clip() : nullptr;
    const std::pair wanted(session_->scene().version(), clip ? ghosts(*clip) : std::vector<Ghost>());
    if (std::exchange(pictured_, wanted) != wanted)
        pictures_.clear();
    if (wanted.second.empty())
        return;
    auto kept =
        std::ranges::find_if(pictures_, [&](const auto& each) { return each.first == camera.viewProjection(); });
    if (kept == pictures_.end()) {
        FlatPicture picture(camera, painter.device()->devicePixelRatioF());
        for (const auto& [moment, colour] : wanted.second)
            picture.draw(session_->document(), evaluator_.evaluate(session_->document(), moment), colour);
        picture.draw(session_->document(), session_->scene().frame(), Qt::transparent);
        constexpr std::size_t mostPanes = 4;
        pictures_.resize(std::min(pictures_.size(), mostPanes - 1));
        kept = pictures_.emplace(pictures_.begin(), camera.viewProjection(), picture.image());
    }
    painter.drawImage(QPointF(), kept->second);
}

} // namespace sinew
