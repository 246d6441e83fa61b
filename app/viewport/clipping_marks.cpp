#include "app/viewport/clipping_marks.h"

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "app/widgets/theme.h"

#include <QPainter>

namespace sinew {
namespace {

std::vector<Crossing> crossingsIn(const PosedScene& scene, const Document& document) {
    const Frame rest = Evaluator().evaluate(document);
    std::vector<Vertices> resting(scene.meshes().size());
    std::vector<PosedSurface> surfaces;
    for (const PosedScene::PosedMesh& posed : scene.meshes()) {
        Vertices& own = resting[surfaces.size()];
        deform(posed.node, posed.instance, rest, own);
        surfaces.push_back({{posed.vertices.positions, posed.instance.mesh->triangles}, own.positions});
    }
    return newCrossings(surfaces, *scene.caster());
}

} // namespace

void ClippingMarks::paint(QPainter& painter, const Session& session, const Camera& camera, bool searches) {
    const PosedScene& scene = session.scene();
    if (version_ != scene.version()) {
        if (!searches)
            return;
        crossings_ = crossingsIn(scene, session.document());
        version_ = scene.version();
    }
    QList<QLineF> seen;
    QList<QLineF> hidden;
    for (const auto& [start, end] : crossings_) {
        const auto from = camera.project(start);
        const auto to = camera.project(end);
        const Vec3 middle = (start + end) / 2;
        const double reach =
            camera.orthographic() ? std::numeric_limits<double>::infinity() : (camera.eye() - middle).norm();
        if (from && to)
            (scene.caster()->firstHit({middle, camera.towardsViewer(middle)}, 2 * camera.metresPerPixel(middle), reach)
                 ? hidden
                 : seen)
                << QLineF(*from, *to);
    }
    painter.setPen(QPen(theme::faded(theme::alert, 0.3), 1));
    painter.drawLines(hidden);
    painter.setPen(QPen(theme::alert, 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(seen);
}

} // namespace sinew
