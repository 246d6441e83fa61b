#include "core/edit/fitted_shapes.h"

#include "core/edit/helper_trial.h"
#include "core/edit/shape_edit.h"
#include "core/flesh/corrective_shapes.h"
#include "core/ik/control_rig.h"
#include "core/rig/helper_joints.h"

namespace sinew {
namespace {

constexpr std::string_view fittedShapeMark = "_flesh_fix";

Pose poseOf(const JointRanges& ranges, const ExtremePose& extreme) {
    return ranges.turned(extreme.range, extreme.angle * Vec3::Unit(extreme.axis));
}

} // namespace

bool isFittedShape(std::string_view name) {
    return name.find(fittedShapeMark) != std::string_view::npos;
}

int addFittedShapes(Document& document, CharacterId character, int most, const Progress& progress) {
    const std::vector<NodeId> meshes = skinsOf(document, character);
    const HelperTrial trial(document, meshes, FitAim::Flesh, Helpers::None);
    const std::vector<ExtremePose> extremes = extremePoses(trial.ranges(), trial.twins());
    SkinProblem problem = trial.problem(1);
    for (const ExtremePose& extreme : extremes) {
        progress.poll();
        problem.poses.push_back(trial.played(poseOf(trial.ranges(), extreme)));
    }
    const PlacedMeshes placed = PlacedMeshes::posed(document, meshes, trial.bound());
    const auto metres = static_cast<float>(1 / trial.toUnit()(0, 0));
    std::map<int, int> counts;
    int added = 0;
    for (const Corrective& corrective : fitCorrectives(problem, extremes, most, progress)) {
        const ExtremePose& extreme = extremes[corrective.pose];
        const Node& joint = trial.bound().hierarchy->node(extreme.range.joint);
        TurnReading reading{TurnReading::about(joint.id, extreme.range.axes, extreme.axis)};
        reading.limit = angleOf(reading.input, poseOf(trial.ranges(), extreme)[extreme.range.joint].turn);
        // A driver is nothing at rest, so it cannot serve a joint that rests near this pose already.
        if (reading.limit / extreme.angle < 0.5)
            continue;
        std::vector<Vec3f> moves;
        moves.reserve(placed.positions.size());
        for (const PointIndex point : trial.skins().surface().welding.pointOf)
            moves.emplace_back(metres * corrective.moves[point]);
        const std::string mark = std::string(fittedShapeMark) + std::to_string(++counts[extreme.range.joint]);
        ShapeRef shape{.name = freeShapeName(document, character, markedName(joint.name, mark))};
        for (const NodeId mesh : meshes)
            if (Displacements own = placed.inMesh(moves, mesh); !own.empty()) {
                setShapePositions(document, mesh, shape.name, std::move(own));
                shape.meshes.push_back(mesh);
            }
        if (shape.meshes.empty())
            continue;
        document.controlRig.edit().drivers.push_back(reading.driving(shape));
        ++added;
    }
    return added;
}

} // namespace sinew
