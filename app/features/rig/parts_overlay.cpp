#include "app/features/rig/parts_overlay.h"

#include "app/session/text.h"
#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include "core/rig/body_parts.h"

#include <QPainter>
#include <QPainterPath>

namespace sinew {
namespace {

/// In pixels.
constexpr double widestBand = 20;
constexpr double tagHeight = 20;

struct PartBand {
    QPainterPath path;
    double length = 0;
    int bones = 0;
};

std::map<PartKey, PartBand> bandsOf(const Session& session, const Camera& camera) {
    const PosedScene& scene = session.scene();
    const ProjectedSkeleton skeleton(scene, camera);
    const CharacterId character = session.character().id;
    std::map<PartKey, PartBand> bands;
    const auto add = [&](const ProjectedSkeleton::ProjectedBone& bone) {
        const auto& from = scene.labels()[bone.from];
        const auto& to = scene.labels()[bone.to];
        if (!from || !to || scene.hierarchy().node(bone.from).character != character || from->role == JointRole::Root ||
            from->role == JointRole::Marker || to->role == JointRole::Marker)
            return;
        // The way from the chest to an arm is no bone of either.
        if (from->part != to->part && to->part.kind != PartKind::Head && to->part.kind != PartKind::Hand)
            return;
        PartBand& band = bands[to->part.kind == PartKind::Hand ? to->part : from->part];
        band.path.moveTo(bone.line.p1());
        band.path.lineTo(bone.line.p2() + QPointF(0.01, 0));
        band.length += bone.line.length();
        ++band.bones;
    };
    std::ranges::for_each(skeleton.bones(), add);
    std::ranges::for_each(skeleton.tips(), add);
    return bands;
}

} // namespace

QColor colourOf(const PartKey& part) {
    constexpr std::array<int, partKindNames.size()> hues{50, 345, 205, 175, 120, 275, 190, 230, 15, 300, 80, 255};
    return QColor::fromHsv(hues.at(static_cast<std::size_t>(part.kind)), part.side == Side::Right ? 95 : 190, 240);
}

void paintParts(QPainter& painter, const Session& session, const Camera& camera) {
    for (const auto& [part, band] : bandsOf(session, camera))
        painter.strokePath(band.path, QPen(theme::faded(colourOf(part), 0.75),
                                           std::clamp(band.length / band.bones / 2, 7.0, widestBand), Qt::SolidLine,
                                           Qt::RoundCap, Qt::RoundJoin));
}

void paintPartNames(QPainter& painter, const Session& session, const Camera& camera) {
    const std::map<PartKey, PartBand> bands = bandsOf(session, camera);

    // Each name stands beside its band, on the side away from the middle of the view, unless another is there.
    std::vector<QRectF> taken;
    for (const auto& [part, band] : bands) {
        const QString title = translated(titleOf(part));
        const QPointF middle = band.path.boundingRect().center();
        const double width = painter.fontMetrics().horizontalAdvance(title) + 10;
        const bool isLeftOfView = part.side && middle.x() < bands.begin()->second.path.boundingRect().center().x();
        const QRectF plate(middle + QPointF(isLeftOfView ? -width - 22 : 22, -tagHeight / 2 - (part.side ? 22 : 0)),
                           QSizeF(width, tagHeight));
        if (band.length < 2 * tagHeight ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(plate); }))
            continue;
        taken.push_back(plate);
        paintTag(painter, {plate.left(), plate.center().y()}, title, colourOf(part));
    }
}

} // namespace sinew
