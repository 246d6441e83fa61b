#include "core/io/export/preparation.h"

#include "core/document/baking.h"
#include "core/io/export/engine_names.h"
#include "core/io/export/engine_skeleton.h"
#include "core/io/export/engines.h"
#include "core/io/export/live_properties.h"
#include "core/io/export/still_tracks.h"
#include "core/skin/membership.h"

namespace sinew {
namespace {

/// What the clips that stay behind move. They may be exported by themselves and meet these in the engine.
NodeProperties movedElsewhere(Document whole, std::span<const ClipId> chosen, double tolerance) {
    std::erase_if(whole.clips, [&](const Shared<Clip>& clip) { return std::ranges::count(chosen, clip->id) > 0; });
    shrinkStillTracks(whole, tolerance);
    NodeProperties moved = keyedProperties(whole);
    const Hierarchy hierarchy(*whole.nodes);
    for (const Shared<Clip>& clip : whole.clips)
        moved.merge(liveProperties(whole, hierarchy, *clip));
    return moved;
}

/// Engines build a skeleton from the joints of a skin, so the root has to be among them.
void enlistInSkins(Document& document, NodeId root) {
    const Frame rest = Evaluator().evaluate(document);
    for (auto& [node, instance] : document.meshes.edit())
        if (instance.skin && invertible(rest.world(root)))
            enlist(*instance.skin, root, *rest.hierarchy, rest.worlds);
}

void reshapeSkeleton(Document& document, const ExportOptions& options, const NodeProperties& keyed, Report& report) {
    const bool tidies = tidiesSkeleton(options.preset);
    const bool rootCarries = options.rootMotion == RootMotion::Root;
    if (!tidies && !rootCarries)
        return;
    removeRestScale(document, ScaleRemoval::Uniform, report);
    // An engine takes root motion in the space of the root's parent, and in FBX a group counts as a bone.
    if (rootCarries || engineOf(options.preset).needsFbx) {
        std::set<NodeId> moving;
        for (const auto& [node, property] : keyed)
            moving.insert(node);
        absorbGroupsAboveJoints(document, moving, report);
    }
    const Frame rest = Evaluator().evaluate(document);
    const auto traveller = findTraveller(rest);
    if (traveller && (topJoints(*rest.hierarchy).size() > 1 || (rootCarries && traveller->root == traveller->hips)))
        enlistInSkins(document, addRootJoint(document, report));
}

bool travelsOffTheRoot(const Document& document, NodeId root) {
    const Frame rest = Evaluator().evaluate(document);
    const auto traveller = findTraveller(rest);
    return traveller && std::ranges::any_of(document.clips, [&](const Shared<Clip>& clip) {
               const auto travel = findTravel(clip, rest, *traveller);
               return travel && rest.hierarchy->node(travel->carrier).id != root;
           });
}

/// It goes by all the project's clips, so that those exported apart have one skeleton.
void relieveRootIfNeeded(Document& shaped, const Document& project, NodeProperties& keyed, Report& report) {
    const Frame rest = Evaluator().evaluate(shaped);
    const auto traveller = findTraveller(rest);
    if (!traveller || traveller->root == traveller->hips)
        return;
    const NodeId old = rest.hierarchy->node(traveller->root).id;
    if (!movesVertices(shaped, old) || !(travelsOffTheRoot(shaped, old) || travelsOffTheRoot(project, old)))
        return;
    const NodeId root = relieveRoot(shaped, old, report);
    for (const Property property : {Property::Translation, Property::Rotation, Property::Scale})
        if (keyed.erase({old, property}) > 0)
            keyed.emplace(root, property);
}

double wholeTolerance(const Document& document, std::optional<double> given) {
    if (!given)
        return measureSkinReach(document, Evaluator().evaluate(document)).usualTolerance();
    if (!std::isfinite(*given) || *given <= 0)
        throw Error(Message::tr("The tolerance must be more than 0 metres."));
    return *given;
}

} // namespace

PreparedExport prepareExport(const Document& document, const ExportOptions& options, Report& report,
                             ProgressSpan progress) {
    double left = wholeTolerance(document, options.tolerance);
    PreparedExport result{.options = options, .tolerance = left};
    const auto spend = [&](double share) {
        const double part = share * left;
        left -= part;
        return part;
    };

    std::vector<ClipId>& clips = result.options.clips;
    clips.clear();
    bool bakes = false;
    for (const Clip* clip : options.withClips ? chosenClips(document, options) : std::vector<const Clip*>()) {
        clips.push_back(clip->id);
        bakes = bakes || needsBaking(document, *clip);
    }
    Document source = document;
    if (clips.empty())
        source.clips.clear();
    result.baked =
        baked(source, clips, {bakes ? spend(0.5) : left, options.bakeFramesPerSecond}, progress.part(0, 0.7));

    Document& shaped = result.reshaped = result.baked;
    std::erase_if(shaped.clips, [&](const Shared<Clip>& clip) { return std::ranges::count(clips, clip->id) == 0; });
    // Poses that are written frame by frame are the reference for all others, so they give up nothing.
    const double stillness = spend(options.bakeFramesPerSecond ? 1e-6 : 0.15);
    shrinkStillTracks(shaped, stillness);
    NodeProperties keyed = movedElsewhere(document, clips, stillness);
    keyed.merge(keyedProperties(shaped));

    progress.reach(0.7);
    reshapeSkeleton(shaped, options, keyed, report);
    if (options.rootMotion != RootMotion::Keep) {
        relieveRootIfNeeded(shaped, document, keyed, report);
        result.removedTravel = moveRootMotion(shaped, options.rootMotion, spend(0.3), progress.part(0.7, 1));
        shrinkStillTracks(shaped, spend(0.05));
        keyed.merge(keyedProperties(shaped));
    }
    keyAtRest(shaped, keyed);
    if (options.humanoidNames)
        renameHumanoid(shaped, options.preset, report);
    if (tidiesSkeleton(options.preset))
        makeNamesSafe(shaped, options.preset, report);

    progress.reach(1);
    result.ready = shaped;
    limitInfluences(result.ready, engineOf(options.preset).mostInfluences, report);
    result.options.tolerance = left;
    return result;
}

void limitInfluences(Document& document, int most, Report& report) {
    std::map<const Weights*, Shared<Weights>> limited;
    const auto originals = document.meshes;
    for (const auto& [node, instance] : *originals) {
        if (!instance.skin || instance.skin->weights->width() <= most)
            continue;
        Skin skin = *instance.skin;
        const auto [entry, isNew] = limited.try_emplace(skin.weights.get());
        if (isNew) {
            entry->second = skin.weights->withWidth(most);
            if (const std::size_t count = verticesOverLimit(*skin.weights, most); count > 0)
                report.warn(Message::tr("%1 vertices of “%2” were limited to the preset's %3 influences.")
                                .arg(count, document.node(node).name, most),
                            node);
        }
        skin.weights = entry->second;
        document.meshes.edit().at(node).skin = std::move(skin);
    }
}

std::size_t verticesOverLimit(const Weights& weights, int mostInfluences) {
    std::size_t count = 0;
    for (std::size_t vertex = 0; weights.width() > mostInfluences && vertex < weights.vertexCount(); ++vertex)
        count += weights.row(vertex)[mostInfluences].weight > 0 ? 1 : 0;
    return count;
}

} // namespace sinew
