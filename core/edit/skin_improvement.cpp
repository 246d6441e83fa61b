#include "core/edit/skin_improvement.h"

#include "core/base/error.h"
#include "core/document/settling.h"
#include "core/edit/fitted_shapes.h"
#include "core/edit/helper_trial.h"
#include "core/edit/rest_edit.h"
#include "core/edit/shape_edit.h"
#include "core/edit/thickness_gauge.h"
#include "core/rig/helper_joints.h"
#include "core/skin/kept_pose.h"
#include "core/skin/membership.h"
#include "core/skin/snapshots.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr const char* unimprovedSnapshot = "Before Improve Skin";
constexpr const char* improvedSnapshot = "After Improve Skin";

/// A point has a handful of weights to find, and each pose gives three equations.
constexpr int posesForFlesh = 64;
constexpr int clipPosesForFlesh = 16;
/// These are others, which the fit has not seen.
constexpr int posesForReport = 12;
/// An imitation is seen first of all in the file's own clips.
constexpr int posesForImitation = 96;
constexpr int clipPosesForImitation = 64;
/// Of the diagonal. A skin that linear blending plays this nearly is left as it is.
constexpr double harmlessMiss = 1e-3;
/// With these a person stays within the 128 joints that the strictest players take.
constexpr int helpersForImitation = 32;

std::vector<int> helpersOf(const Hierarchy& tree, CharacterId character) {
    std::vector<int> helpers;
    for (int index = 0; index < tree.size(); ++index)
        if (tree.node(index).character == character && isHelperJoint(tree, index))
            helpers.push_back(index);
    return helpers;
}

std::ptrdiff_t helperCount(const Document& document, CharacterId character) {
    return std::ssize(helpersOf(Hierarchy(*document.nodes), character));
}

void keepSnapshots(Document& document, std::span<const NodeId> meshes, const char* name) {
    for (const NodeId mesh : meshes)
        if (std::optional<Skin>& skin = document.meshes.edit().at(mesh).skin)
            keepSnapshot(*skin, {name, skin->weights});
}

bool hasBothSnapshots(const Document& document, CharacterId character) {
    const std::vector<std::string> names = snapshotNames(document, character);
    return std::ranges::count(names, unimprovedSnapshot) > 0 && std::ranges::count(names, improvedSnapshot) > 0;
}

/// To what a file's rounding and normalising leave of them.
bool areSameWeights(const Row& first, const Row& second) {
    return std::ranges::all_of(
        first, [&](const Influence& each) { return std::abs(weightIn(second, each.slot) - each.weight) < 1e-4f; });
}

/// For each helper, the joints whose blend moves most like it.
std::map<JointSlot, Row> standInsForHelpers(const SkinEdit& edit, CharacterId character) {
    const Hierarchy& tree = *edit.rest().hierarchy;
    std::map<JointSlot, Row> standIns;
    for (const int helper : helpersOf(tree, character)) {
        const auto parent = static_cast<JointSlot>(tree.parent(helper));
        const HelperKind kind = helperKindOf(tree, helper).value_or(HelperKind{});
        const float above = kind.twistOnly ? 0 : static_cast<float>(-kind.amount);
        const JointSlot own = tree.node(parent).deforms ? parent : edit.heirOf(parent);
        standIns[static_cast<JointSlot>(helper)] = {{own, 1 - above}, {edit.heirOf(parent), above}};
    }
    return standIns;
}

/// New weights would change a skin that does not rest as it was bound, so its vertices make up for them. The two skins'
/// joints are in the same slots. Returns the meshes on which some could not.
std::vector<NodeId> keepRest(const Document& before, Document& after, CharacterId character) {
    const Frame rest = Evaluator().evaluate(after);
    std::vector<NodeId> changed;
    for (const NodeId mesh : skinsOf(after, character)) {
        const std::array skins{before.meshes->at(mesh).skin.value_or(Skin()),
                               after.meshes->at(mesh).skin.value_or(Skin())};
        const auto isPosed = [&](const Skin& skin) {
            return restPlacement(skin, *rest.hierarchy, rest.worlds).isPosed;
        };
        const auto posed = [&](const Skin& skin) {
            return PosedWeights{skin.weights.get(), skinPalette(skin, *rest.hierarchy, rest.worlds)};
        };
        if (std::ranges::any_of(skins, isPosed) &&
            !keepPose(after.meshes.edit().at(mesh).mesh, posed(skins[0]), posed(skins[1])))
            changed.push_back(mesh);
    }
    return changed;
}

Document withUnimprovedWeights(const Document& document, CharacterId character) {
    const SkinEdit edit(document, skinsOf(document, character));
    WeightField field = edit.field();
    const bool remembers = hasBothSnapshots(document, character);
    const WeightField before = remembers ? edit.snapshot(unimprovedSnapshot) : field;
    const WeightField after = remembers ? edit.snapshot(improvedSnapshot) : field;
    const std::map<JointSlot, Row> standIns = standInsForHelpers(edit, character);
    for (PointIndex point = 0; point < field.pointCount(); ++point) {
        const Row now = field.row(point);
        Row wanted;
        for (const Influence& each : areSameWeights(now, after.row(point)) ? before.row(point) : now) {
            const auto standIn = standIns.find(each.slot);
            mixInto(wanted, standIn == standIns.end() ? Row{{each.slot, 1}} : standIn->second, each.weight);
        }
        if (!areSameWeights(now, wanted))
            field.set(point, std::move(wanted));
    }
    Document plain = edit.withWeights(field);
    keepRest(document, plain, character);
    return plain;
}

/// Those of the character's helpers that nothing needs.
std::vector<NodeId> idleHelpers(const Document& document, CharacterId character) {
    const Hierarchy tree(*document.nodes);
    std::set<NodeId> needed;
    for (const auto& [node, instance] : *document.meshes) {
        needed.insert(node);
        if (const std::optional<Skin>& skin = instance.skin)
            for (std::size_t slot = 0; const bool used : weightedSlots(*skin))
                if (const NodeId joint = (*skin->joints)[slot++].node; used)
                    needed.insert(joint);
    }
    std::vector<NodeId> idle;
    for (const int helper : helpersOf(tree, character))
        if (!needed.contains(tree.node(helper).id))
            idle.push_back(tree.node(helper).id);
    return idle;
}

/// As the Document really plays, over some poses of the range of motion.
ThicknessChange meanChange(const Document& document, const HelperTrial& trial, const ThicknessGauge& gauge,
                           const Progress& progress) {
    ThicknessChange mean;
    Evaluator evaluator;
    for (int number = 0; number < posesForReport; ++number) {
        progress.step(number, posesForReport);
        const Document posed =
            heldIn(document, *trial.bound().hierarchy, trial.ranges().sample(posesForFlesh + number));
        const ThicknessChange change = gauge.change(posed, evaluator.evaluate(posed, {.withHeldPose = true}));
        mean.loss += change.loss / posesForReport;
        mean.gain += change.gain / posesForReport;
    }
    return mean;
}

/// Calls `visit` with each mesh and place of a fitted shape, the last of a mesh first.
void forEachFittedShape(const Document& document, CharacterId character,
                        const std::function<void(NodeId, std::size_t)>& visit) {
    for (const NodeId mesh : meshesOf(document, character))
        for (std::size_t target = document.meshes->at(mesh).mesh->morphTargets.size(); target-- > 0;)
            if (isFittedShape(document.meshes->at(mesh).mesh->morphTargets[target].name))
                visit(mesh, target);
}

/// And without the fitted shapes.
Document withoutIdleHelpers(const Document& document, CharacterId character) {
    Document plain = document;
    forEachFittedShape(document, character, [&](NodeId mesh, std::size_t target) { removeShape(plain, mesh, target); });
    Report unheard;
    settle(document, plain, unheard);
    if (const std::vector<NodeId> idle = idleHelpers(plain, character); !idle.empty()) {
        RestEdit edit(plain);
        for (const NodeId helper : idle)
            edit.remove(helper);
        plain = edit.finish(unheard);
        settle(document, plain, unheard);
    }
    return plain;
}

/// With an earlier improvement taken back on the selected vertices, or on all, and the snapshot of what is under it.
Document readyToImprove(const Document& document, std::span<const NodeId> meshes, CharacterId character) {
    Document marked = withUnimprovedLook(document, character);
    keepSnapshots(marked, meshes, unimprovedSnapshot);
    if (!hasImprovedSkin(document, character))
        return marked;
    for (const NodeId mesh : meshes) {
        MeshInstance& instance = marked.meshes.edit().at(mesh);
        instance.mesh = document.meshes->at(mesh).mesh;
        if (std::optional<Skin>& skin = instance.skin)
            skin->weights = document.meshes->at(mesh).skin.value_or(Skin()).weights;
    }
    keepSnapshots(marked, meshes, improvedSnapshot);
    return withoutIdleHelpers(withUnimprovedWeights(marked, character), character);
}

/// In percent, to one decimal.
double asPercent(double share) {
    return std::round(1000 * share) / 10;
}

void imitateOn(Document& document, const std::vector<NodeId>& meshes, const DualQuaternionShares& shares,
               Report& report, const Progress& progress) {
    Document plain = document;
    keepSnapshots(plain, meshes, unimprovedSnapshot);
    const HelperTrial trial(plain, meshes, FitAim::Imitation, Helpers::TurningAndScaling);
    SkinProblem problem = trial.problem(static_cast<int>(maxJointsInSkin));
    problem.poses = trial.poses(posesForImitation, clipPosesForImitation, progress.part(0, 0.2));
    problem.mostHelpers = helpersForImitation;
    std::vector<float> ofPoints(problem.surface.points.size());
    for (auto point = trial.skins().surface().welding.pointOf.begin(); const NodeId mesh : meshes)
        for (const float share : shares.at(mesh))
            ofPoints[*point++] = share;
    const ImitatedSkin imitated = fitDualQuaternions(problem, ofPoints, progress.part(0.2, 1));
    if (imitated.worstBefore < harmlessMiss)
        return;
    const std::size_t nodesBefore = document.nodes->size();
    document = trial.withFit(problem.surface, imitated.skin);
    keepSnapshots(document, meshes, improvedSnapshot);
    report.note(
        Message::tr("“%1” uses dual quaternion skinning, which game engines lack. With new weights and %2 helper "
                    "joints it strays from that by at most %3% of its size in hard poses, instead of %4%.")
            .arg(document.node(meshes.front()).name, document.nodes->size() - nodesBefore,
                 asPercent(imitated.worstAfter), asPercent(imitated.worstBefore)));
}

} // namespace

bool hasImprovedSkin(const Document& document, CharacterId character) {
    return hasBothSnapshots(document, character) || helperCount(document, character) > 0 ||
           std::ranges::any_of(shapeNames(document, character), isFittedShape);
}

Document withoutImprovement(const Document& document, CharacterId character) {
    Document plain = withoutIdleHelpers(withUnimprovedLook(document, character), character);
    for (const NodeId mesh : skinsOf(plain, character))
        if (std::optional<Skin>& skin = plain.meshes.edit().at(mesh).skin)
            std::erase_if(skin->snapshots, [](const WeightSnapshot& each) {
                return each.name == unimprovedSnapshot || each.name == improvedSnapshot;
            });
    return plain;
}

Document withUnimprovedLook(const Document& document, CharacterId character) {
    const std::vector<NodeId> meshes = skinsOf(document, character);
    if (meshes.empty() || !hasImprovedSkin(document, character))
        return document;
    Document plain = document;
    for (const NodeId mesh : meshes)
        plain.meshes.edit().at(mesh).selectedVertices = {};
    plain = withUnimprovedWeights(plain, character);
    for (const NodeId mesh : meshes)
        plain.meshes.edit().at(mesh).selectedVertices = document.meshes->at(mesh).selectedVertices;
    forEachFittedShape(document, character, [&](NodeId mesh, std::size_t target) {
        MorphTarget& shape = plain.meshes.edit().at(mesh).mesh.edit().morphTargets[target];
        shape.positions = shape.normals = shape.tangents = {};
    });
    return plain;
}

void improveSkin(Document& document, CharacterId character, const SkinBudget& budget, bool withClips, Report& report,
                 const Progress& progress) {
    const std::vector<NodeId> meshes = skinsOf(document, character);
    if (meshes.empty())
        throw Error(Message::tr("“%1” has no skin to improve. Bind first.").arg(document.character(character).name));
    const Document plain = readyToImprove(document, meshes, character);
    const int room = budget.joints - static_cast<int>(helperCount(plain, character));
    const Helpers helpers = budget.scaling ? Helpers::TurningAndScaling : Helpers::Turning;
    const HelperTrial trial(plain, meshes, FitAim::Flesh, room > 0 ? helpers : Helpers::None);
    SkinProblem problem = trial.problem(budget.influences);
    problem.mostHelpers = room;
    problem.poses = trial.poses(posesForFlesh, withClips ? clipPosesForFlesh : 0, progress.part(0.01, 0.06));
    const Thickness thickness(problem.surface.view(), progress.part(0.06, 0.1));
    const double fitted = budget.shapes > 0 ? 0.75 : 0.92;
    document = trial.withFit(problem.surface, fitElasticFlesh(problem, thickness, progress.part(0.1, fitted)));
    for (const NodeId mesh : keepRest(plain, document, character))
        report.warn(Message::tr("“%1” rests so far from its bind pose that its skin is flattened in places. Those "
                                "change at rest too.")
                        .arg(document.node(mesh).name),
                    mesh);
    keepSnapshots(document, meshes, improvedSnapshot);
    const int shapes =
        budget.shapes > 0 ? addFittedShapes(document, character, budget.shapes, progress.part(fitted, 0.92)) : 0;

    const ThicknessGauge gauge(plain, character, progress.part(0.92, 0.96));
    const ThicknessChange before = meanChange(plain, trial, gauge, progress.part(0.96, 0.98));
    const ThicknessChange after = meanChange(document, trial, gauge, progress.part(0.98, 1));
    report.note(
        Message::tr("“%1” has %2 helper joints and %3 corrective shapes. In hard poses its flesh loses %4% of its "
                    "thickness instead of %5%, and gains %6% instead of %7%.")
            .arg(document.character(character).name, helperCount(document, character), shapes, asPercent(after.loss),
                 asPercent(before.loss), asPercent(after.gain), asPercent(before.gain)));
}

void imitateDualQuaternions(Document& document, const DualQuaternionShares& shares, Report& report,
                            const Progress& progress) {
    std::map<CharacterId, std::vector<NodeId>> byCharacter;
    for (const auto& [mesh, ofVertices] : shares)
        byCharacter[document.node(mesh).character].push_back(mesh);
    for (const auto& [character, meshes] : byCharacter) {
        try {
            imitateOn(document, meshes, shares, report, progress);
        } catch (const Error& error) {
            progress.poll();
            report.warn(Message::tr("“%1” uses dual quaternion skinning, and is skinned linearly instead. %2")
                            .arg(document.node(meshes.front()).name, error.message()),
                        meshes.front());
        }
    }
}

} // namespace sinew
