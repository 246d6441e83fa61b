#include "core/edit/thickness_gauge.h"

#include "core/edit/helper_trial.h"
#include "core/math/rounding.h"

namespace sinew {

ThicknessGauge::ThicknessGauge(const Document& document, CharacterId character, const Progress& progress)
    : nodes_(skinsOf(document, character)), surface_(restSurface(document, bindFrame(document, nodes_), nodes_)),
      thickness_({surface_.points, surface_.triangles}, progress) {
    const Frame rest = Evaluator().evaluate(document);
    for (const NodeId node : nodes_) {
        meshes_.push_back(document.meshes->at(node).mesh);
        placements_.push_back(restPlacement(node, document.meshes->at(node), rest));
    }
}

bool ThicknessGauge::fits(const Document& document, CharacterId character) const {
    if (skinsOf(document, character) != nodes_)
        return false;
    const Frame rest = Evaluator().evaluate(document);
    for (std::size_t each = 0; each < nodes_.size(); ++each) {
        const MeshInstance& instance = document.meshes->at(nodes_[each]);
        const bool isSame = instance.mesh.is(meshes_[each]) || (instance.mesh->positions == meshes_[each]->positions &&
                                                                instance.mesh->triangles == meshes_[each]->triangles);
        if (!isSame ||
            !restPlacement(nodes_[each], instance, rest).linear().isApprox(placements_[each].linear(), chainRounding))
            return false;
    }
    return true;
}

std::vector<Vec3f> ThicknessGauge::pointsAt(const Document& document, const Frame& frame) const {
    std::vector<Vec3f> points(surface_.points.size());
    Vertices vertices;
    for (auto point = surface_.pointOf.begin(); const NodeId node : nodes_) {
        deform(node, document.meshes->at(node), frame, vertices);
        for (const Vec3f& position : vertices.positions)
            points[*point++] = position;
    }
    return points;
}

ThicknessChange ThicknessGauge::change(const Document& document, const Frame& frame) const {
    return thickness_.change(pointsAt(document, frame));
}

std::map<NodeId, std::vector<float>> ThicknessGauge::losses(const Document& document, const Frame& frame) const {
    const std::vector<float> atPoints = thickness_.lossAtPoints(pointsAt(document, frame));
    std::map<NodeId, std::vector<float>> result;
    auto point = surface_.pointOf.begin();
    for (std::size_t each = 0; each < nodes_.size(); ++each) {
        std::vector<float>& own = result[nodes_[each]];
        own.resize(meshes_[each]->positions.size());
        std::ranges::generate(own, [&] { return atPoints[*point++]; });
    }
    return result;
}

} // namespace sinew
