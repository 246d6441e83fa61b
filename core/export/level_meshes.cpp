#include "core/export/level_meshes.h"

#include "core/document/detail_levels.h"

#include "core/edit/mesh_subset.h"
#include "core/evaluate/trial_poses.h"
#include "core/mesh/nearest_point.h"
#include "core/mesh/simplification.h"
#include "core/skin/membership.h"

#include <tbb/parallel_for.h>

namespace sinew {
namespace {

/// The simplifier sees only positions. So it is shown the character with every joint bent and its shapes partly on, in
/// which an edge loop that a bend needs is a crease, and is kept as one.
std::vector<MeshInPose> tellingSurfaces(const Document& document, const LevelMeshes& meshes) {
    Frame bent = bentPose(document, 0, 45 * radiansPerDegree);
    for (auto& [node, amounts] : bent.morphAmounts)
        std::ranges::fill(amounts, 1 / std::sqrt(std::min(static_cast<double>(amounts.size()), 9.0)));
    std::vector<MeshInPose> surfaces;
    for (const auto& [node, instance] : meshes) {
        Vertices vertices;
        deform(node, instance, bent, vertices);
        surfaces.push_back({instance.mesh.get(), std::move(vertices.positions)});
    }
    return surfaces;
}

/// For each joint that has weight, the farthest that a turn of one radian moves a vertex.
std::map<int, double> leversOf(const LevelMeshes& meshes, const Frame& rest) {
    std::map<int, double> levers;
    for (const auto& [node, instance] : meshes) {
        if (!instance.skin)
            continue;
        Vertices vertices;
        deform(node, instance, rest, vertices);
        for (std::size_t vertex = 0; vertex < vertices.positions.size(); ++vertex) {
            for (const auto& [slot, weight] : instance.skin->weights->row(vertex)) {
                const int joint = rest.hierarchy->indexOf((*instance.skin->joints)[slot].node);
                if (weight > 0)
                    levers[joint] = std::max(
                        levers[joint],
                        weight * (vertices.positions[vertex].cast<double>() - rest.worlds[joint].translation()).norm());
            }
        }
    }
    return levers;
}

/// The outermost joints that move least hand their weights to those above, until only a share is left. Twins go
/// together.
std::map<NodeId, NodeId> heirsOfLesserJoints(const LevelMeshes& meshes, const Frame& rest, double share) {
    constexpr double twinSlack = 1.02;
    const Hierarchy& tree = *rest.hierarchy;
    std::map<int, double> levers = leversOf(meshes, rest);
    const double wanted = std::ceil(share * static_cast<double>(levers.size()));
    const auto heirOf = [&](int joint) {
        do
            joint = tree.parent(joint);
        while (joint != Hierarchy::noParent && !levers.contains(joint));
        return joint;
    };
    std::vector<int> gone;
    for (double last = 0;;) {
        auto least = levers.end();
        for (auto each = levers.begin(); each != levers.end(); ++each) {
            const bool isOutermost =
                std::next(each) == levers.end() || !tree.inSubtree(std::next(each)->first, each->first);
            if (isOutermost && heirOf(each->first) != Hierarchy::noParent &&
                (least == levers.end() || each->second < least->second))
                least = each;
        }
        if (least == levers.end() || (static_cast<double>(levers.size()) <= wanted && least->second > twinSlack * last))
            break;
        const auto [joint, lever] = *least;
        const int heir = heirOf(joint);
        last = static_cast<double>(levers.size()) > wanted ? lever : 0;
        levers[heir] =
            std::max(levers[heir], lever + (rest.worlds[joint].translation() - rest.worlds[heir].translation()).norm());
        levers.erase(least);
        gone.push_back(joint);
    }
    std::map<NodeId, NodeId> heirs;
    for (const int joint : gone)
        heirs[tree.node(joint).id] = tree.node(heirOf(joint)).id;
    return heirs;
}

void lower(const Document& document, const DetailLevel& level, LevelMeshes& meshes) {
    const Frame rest = Evaluator().evaluate(document);
    const std::map<NodeId, NodeId> heirs =
        level.joints < 1 ? heirsOfLesserJoints(meshes, rest, level.joints) : std::map<NodeId, NodeId>();
    for (auto& [node, instance] : meshes) {
        std::map<NodeId, NodeId> own = heirs;
        std::erase_if(own,
                      [&, &skin = instance.skin](const auto& entry) { return !skin || !skin->slotOf(entry.first); });
        if (instance.skin && !own.empty())
            instance.skin = withoutJoints(*instance.skin, own, *rest.hierarchy, rest.worlds);
        if (instance.skin && level.influences > 0 && level.influences < instance.skin->weights->width())
            instance.skin->weights = instance.skin->weights->withWidth(level.influences);
    }
    if (level.triangles == 1)
        return;
    const std::vector<std::vector<Triangle>> triangles = simplified(tellingSurfaces(document, meshes), level.triangles);
    for (auto kept = triangles.begin(); auto& [node, instance] : meshes)
        instance = withTriangles(instance, *kept++);
}

struct LevelSurface {
    LevelSurface(const LevelMeshes& meshes, const Frame& frame) {
        Vertices vertices;
        for (const auto& [node, instance] : meshes) {
            deform(node, instance, frame, vertices);
            const auto first = static_cast<VertexIndex>(positions.size());
            positions.insert(positions.end(), vertices.positions.begin(), vertices.positions.end());
            for (const auto& [a, b, c] : instance.mesh->triangles)
                triangles.push_back({first + a, first + b, first + c});
        }
    }

    std::vector<Vec3f> positions;
    std::vector<Triangle> triangles;
};

LevelFigures countsOf(const LevelMeshes& meshes) {
    LevelFigures figures;
    std::set<NodeId> joints;
    for (const auto& [node, instance] : meshes) {
        figures.triangles += instance.mesh->triangles.size();
        if (!instance.skin)
            continue;
        for (std::size_t slot = 0; const bool hasWeight : weightedSlots(*instance.skin))
            if (const NodeId joint = (*instance.skin->joints)[slot++].node; hasWeight)
                joints.insert(joint);
    }
    figures.joints = joints.size();
    return figures;
}

} // namespace

LevelMeshes levelMeshes(const Document& document, int level, const Progress& progress) {
    const DetailLevels& detail = *document.detailLevels;
    const std::map<NodeId, NodeId> standing = lowerMeshes(document);
    std::set<NodeId> replaced;
    for (const auto& [node, standIn] : detail.standIns)
        if (standIn.level == level)
            replaced.insert(standIn.replaced.begin(), standIn.replaced.end());
    LevelMeshes shown;
    std::map<CharacterId, LevelMeshes> made;
    for (const auto& [node, instance] : *document.meshes) {
        if (!standing.contains(node) && !replaced.contains(node))
            made[document.node(node).character][node] = instance;
        else if (standing.contains(node) && detail.standIns.at(standing.at(node)).level == level)
            shown[node] = instance;
    }
    for (auto& [character, meshes] : made) {
        progress.poll();
        if (level > 0)
            lower(document, detail.levels.at(level - 1), meshes);
        shown.merge(meshes);
    }
    return shown;
}

std::vector<LevelMeshes> allLevelMeshes(const Document& document, const Progress& progress) {
    const std::size_t count = document.detailLevels->levels.size();
    std::vector<LevelMeshes> levels(count == 0 ? 0 : count + 1);
    tbb::parallel_for(std::size_t{0}, levels.size(), [&](std::size_t level) {
        levels[level] = levelMeshes(document, static_cast<int>(level), progress);
    });
    return levels;
}

std::vector<LevelFigures> measureLevels(const Document& document, std::span<const LevelMeshes> levels,
                                        const Progress& progress) {
    constexpr int poses = 16;
    constexpr std::size_t mostPoints = 10'000;
    std::vector<LevelFigures> figures(levels.size());
    std::ranges::transform(levels, figures.begin(), countsOf);
    const std::vector<Frame> frames = levels.empty() ? std::vector<Frame>() : trialPoses(document, poses);
    for (std::size_t done = 0; const Frame& frame : frames) {
        progress.step(done++, frames.size());
        const LevelSurface full(levels.front(), frame);
        const std::size_t stride = full.positions.size() / mostPoints + 1;
        tbb::parallel_for(std::size_t{1}, levels.size(), [&](std::size_t level) {
            const LevelSurface own(levels[level], frame);
            if (own.triangles.empty())
                return;
            const NearestPointFinder finder({own.positions, own.triangles});
            double sum = 0;
            double count = 0;
            for (std::size_t vertex = done % stride; vertex < full.positions.size(); vertex += stride) {
                const double gap =
                    finder.find(full.positions[vertex].cast<double>()).value_or(NearestPoint{.distance = 0}).distance;
                figures[level].worst = std::max(figures[level].worst, gap);
                sum += gap;
                ++count;
            }
            figures[level].mean += sum / std::max(count, 1.0) / static_cast<double>(frames.size());
        });
    }
    return figures;
}

void warnOfNeedlessLevel(const Document& document, std::span<const LevelMeshes> levels, Report& report) {
    double shareAbove = 1;
    for (std::size_t level = 1; level < levels.size(); ++level) {
        const double share = document.detailLevels->levels[level - 1].triangles;
        const double above = std::exchange(shareAbove, share);
        if (share < 0.8 * above &&
            20 * countsOf(levels[level]).triangles > 19 * countsOf(levels[level - 1]).triangles) {
            report.warn(
                Message::tr(
                    "Level %1 is hardly smaller than the one above, since seams and the outline hold the rest. Delete it, or supply a mesh for it.")
                    .arg(level));
            return;
        }
    }
}

Document withLevelShown(Document document, const LevelMeshes& meshes) {
    for (auto& [node, instance] : document.meshes.edit())
        instance = meshes.contains(node) ? meshes.at(node) : withTriangles(instance, {});
    for (const auto& [node, standIn] : document.detailLevels->standIns)
        document.editNode(node).hidden = false;

    return document;
}

} // namespace sinew
