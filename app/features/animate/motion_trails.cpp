#include "app/features/animate/motion_trails.h"

#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"
#include "core/document/control_rules.h"
#include "core/evaluate/clip_times.h"

#include <QPainter>

namespace sinew {
namespace {

constexpr std::size_t mostTrails = 4;
constexpr double mostFrames = 240;
constexpr int stepsInFrame = 2;

/// A long clip's trail covers the frames around the playhead, and moves on in strides so that it is seldom traced.
TimeRange rangeAround(const Clip& clip, double time) {
    const double quarter = mostFrames / 4 / clip.framesPerSecond;
    if (clip.range().length() <= 4 * quarter)
        return clip.range();
    const double middle =
        clip.start + std::round((std::clamp(time, clip.start, clip.end) - clip.start) / quarter) * quarter;
    return {std::max(clip.start, middle - 2 * quarter), std::min(clip.end, middle + 2 * quarter)};
}

} // namespace

MotionTrails::Trail MotionTrails::trace(const PinnedTrail& traced, const Clip& clip, TimeRange range) {
    const NodeId node = traced.node;
    const Document& document = session_->document();
    const auto pointAt = [&](double time) {
        return Point{node, time,
                     evaluator_.evaluate(document, {clip.id, time, false, Stage::Constraints}).world(node) *
                         traced.point};
    };
    Trail trail{.isOfOrigin = traced.point.isZero()};
    const double rate = stepsInFrame * clip.framesPerSecond;
    for (int step = 0; step <= range.length() * rate + 0.01; ++step)
        trail.frames.push_back(pointAt(range.start + step / rate));

    const Hierarchy& tree = session_->scene().hierarchy();
    const IkChain* chain = chainWith(*document.controlRig, tree, node);
    const bool followsTarget = chain != nullptr && chain->end == node && clip.track(chain->target) != nullptr;
    for (const double time : timesThatMove(clip, tree, tree.indexOf(followsTarget ? chain->target : node)))
        if (time > range.start - keyTimeTolerance && time < range.end + keyTimeTolerance &&
            std::ssize(trail.keys) < 4 * mostFrames)
            trail.keys.push_back(pointAt(time));
    return trail;
}

const std::vector<MotionTrails::Trail>& MotionTrails::trails() {
    const Clip* clip = session_->workspace() == Workspace::Animate ? session_->clip() : nullptr;
    std::vector<PinnedTrail> nodes = clip ? session_->document().aids->trails : std::vector<PinnedTrail>();
    const std::span<const NodeId> selection = session_->selection();
    for (const NodeId node : selection.last(clip != nullptr && shown ? std::min(selection.size(), mostTrails) : 0))
        if (session_->document().findNode(node) != nullptr && std::ranges::count(nodes, PinnedTrail{node}) == 0)
            nodes.push_back({node});
    const std::tuple wanted(clip ? clip->id : ClipId(), nodes,
                            clip ? rangeAround(*clip, session_->time()) : TimeRange());
    if (std::exchange(tracedFor_, wanted) != wanted || !traced_.playsAs(session_->document())) {
        traced_ = session_->document();
        trails_.clear();
        for (const PinnedTrail& each : nodes)
            trails_.push_back(trace(each, *clip, std::get<TimeRange>(wanted)));
    }
    return trails_;
}

std::optional<MotionTrails::Point> MotionTrails::keyAt(const Camera& camera, QPointF position) {
    std::optional<Point> nearest;
    double reach = 7;
    for (const Trail& trail : trails()) {
        for (const Point& key : trail.isOfOrigin ? trail.keys : std::span<const Point>()) {
            // Of keys in one place, the one nearest the playhead.
            const auto place = camera.project(key.position);
            const double distance =
                place ? distanceBetween(*place, position) + 1e-3 * std::abs(key.time - session_->time()) : reach;
            if (distance < reach) {
                nearest = key;
                reach = distance;
            }
        }
    }
    return nearest;
}

void MotionTrails::paint(QPainter& painter, const Camera& camera) {
    for (const Trail& trail : trails()) {
        std::optional<QPointF> last;
        for (int step = 0; const Point& point : trail.frames) {
            const auto place = camera.project(point.position);
            const QColor colour = point.time <= session_->time() ? QColor(0xf0, 0x8a, 0x82) : QColor(0x7f, 0xe0, 0xa0);
            painter.setPen(QPen(colour, 1.4));
            painter.setBrush(colour);
            if (place && last)
                painter.drawLine(*last, *place);
            if (step++ % stepsInFrame == 0 && place)
                painter.drawEllipse(*place, 1.3, 1.3);
            last = place;
        }
        painter.setPen(QPen(theme::window, 1));
        painter.setBrush(theme::text);
        const double size = 2 * trail.keys.size() * stepsInFrame > trail.frames.size() ? 3 : 5.5;
        for (const Point& key : trail.keys)
            if (const auto place = camera.project(key.position))
                painter.drawPolygon(QPolygonF({{0, -size}, {size, 0}, {0, size}, {-size, 0}}).translated(*place));
    }
}

} // namespace sinew
