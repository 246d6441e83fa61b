#include "core/export/preparation.h"

#include "core/edit/characters.h"
#include "core/evaluate/baking.h"
#include "core/export/clip_files.h"
#include "core/export/engine_names.h"
#include "core/export/engine_skeleton.h"
#include "core/export/engines.h"
#include "core/export/export_memory.h"
#include "core/export/live_properties.h"
#include "core/export/mannequin.h"
#include "core/export/quantisation.h"
#include "core/export/still_tracks.h"
#include "core/rig/humanoid.h"
#include "core/skin/membership.h"

namespace sinew {
namespace {

/// Of the tolerance: next to nothing.
constexpr double bakedStillShare = 1e-6;
/// Of the tolerance: what the steps before sampling may use.
constexpr double importerBakingShare = 0.05;

/// Of the tolerance: what compression takes from an importer's sampling.
constexpr double importerPackingShare = 0.1;
/// Of what is left of the tolerance: the most that rounding the meshes may use.
constexpr double meshPackingShare = 0.4;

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

bool makesMannequin(const ExportOptions& options) {
    return options.humanoidNames && options.preset == ExportPreset::Unreal;
}

void reshapeSkeleton(Document& document, const ExportOptions& options, bool rootCarries, const NodeProperties& keyed,
                     Report& report) {
    if (!tidiesSkeleton(options.preset) && !rootCarries)
        return;
    removeRestScale(document, ScaleRemoval::Uniform, report);
    // An engine takes root motion in the space of the root's parent, and in FBX a group counts as a bone. Godot's bone
    // map is filed under its skeleton's path.
    if (rootCarries || engineOf(options.preset).needsFbx || options.humanoidRig) {
        std::set<NodeId> moving;
        for (const auto& [node, property] : keyed)
            moving.insert(node);
        absorbGroupsAboveJoints(document, moving, report);
    }
    const Frame rest = Evaluator().evaluate(document);
    const auto rootJoints = findRootJoints(rest);
    const bool needsRoot = rootCarries || makesMannequin(options);
    if (rootJoints && (topJoints(*rest.hierarchy).size() > 1 || (needsRoot && rootJoints->root == rootJoints->hips)))
        enlistInSkins(document, addRootJoint(document, report));
}

bool travelsOffTheRoot(const Document& document, NodeId root) {
    const Frame rest = Evaluator().evaluate(document);
    const auto rootJoints = findRootJoints(rest);
    return rootJoints && std::ranges::any_of(document.clips, [&](const Shared<Clip>& clip) {
               const auto travel = findTravel(clip, rest, *rootJoints);
               return (travel && rest.hierarchy->node(travel->carrier).id != root) ||
                      clip->rootMotion.height.value_or(RootMotion::Keep) != RootMotion::Keep;
           });
}

/// It goes by all the project's clips, so that those exported apart have one skeleton.
void relieveRootIfNeeded(Document& shaped, const Document& project, NodeProperties& keyed, Report& report) {
    const Frame rest = Evaluator().evaluate(shaped);
    const auto rootJoints = findRootJoints(rest);
    if (!rootJoints || rootJoints->root == rootJoints->hips)
        return;
    const NodeId old = rest.hierarchy->node(rootJoints->root).id;
    if (!movesVertices(shaped, old) || !(travelsOffTheRoot(shaped, old) || travelsOffTheRoot(project, old)))
        return;
    const NodeId root = relieveRoot(shaped, old, report);
    for (const Property property : {Property::Translation, Property::Rotation, Property::Scale})
        if (keyed.erase({old, property}) > 0)
            keyed.emplace(root, property);
}

double wholeTolerance(const Document& document, std::optional<double> given, bool sampled) {
    if (!given)
        return usualExportTolerance(document, sampled);
    if (!std::isfinite(*given) || *given <= 0)
        throw Error(Message::tr("The tolerance must be more than 0 metres."));
    return *given;
}

/// Without what cannot be done for this model or this engine.
ExportOptions feasibleOptions(const Document& document, ExportOptions options, const Importer* importer,
                              Report& report) {
    if ((options.humanoidNames || options.humanoidRig) && !findHumanoid(Hierarchy(*document.nodes))[HumanPart::Hips]) {
        report.warn(Message::tr("No humanoid was found, so the skeleton is exported as any other."));
        options.humanoidNames = options.humanoidRig = false;
    }
    if (options.mannequinAxes && !makesMannequin(options))
        report.warn(Message::tr("Only a humanoid that is renamed for Unreal takes the mannequin's axes."));
    if (std::optional<double>& rate = options.bakeFramesPerSecond; importer != nullptr && rate && *rate > 0)
        rate = std::max(1.0, std::round(*rate));
    return options;
}

void nameForEngine(Document& document, const ExportOptions& options, Report& report) {
    if (makesMannequin(options)) {
        completeMannequin(document, report);
        if (options.mannequinAxes)
            takeMannequinAxes(document, report);
    } else if (options.humanoidNames) {
        renameHumanoid(document, options.preset);
    }
    if (tidiesSkeleton(options.preset))
        makeNamesSafe(document, options.preset, report);
}

/// The rate goes by the project's own keys, which baking and root motion have since replaced.
void suitImporter(PreparedExport& prepared, const Document& project, const Importer& importer, Report& report,
                  const Progress& progress) {
    ExportOptions& options = prepared.options;
    std::vector<const Clip*> clips;
    std::ranges::transform(options.clips, std::back_inserter(clips), [&](ClipId clip) { return &project.clip(clip); });
    ClipMemory<SamplingGap> forNow;
    ClipMemory<SamplingGap>& gaps = prepared.memory ? prepared.memory->sampling : forNow;
    gaps.expect({prepared.ready}, {static_cast<double>(options.preset), importer.needsWholeFrames ? 1.0 : 0.0});
    const int rate =
        options.bakeFramesPerSecond
            ? static_cast<int>(*options.bakeFramesPerSecond)
            : lowestRate(prepared.ready, naturalRate(clips, importer), importer,
                         (importer.samplingShare - (options.compress ? importerPackingShare : 0)) * prepared.tolerance,
                         progress, gaps);
    prepared.frames = putOnFrames(prepared.written, rate, importer, progress, gaps);
    if (makesMannequin(options))
        keyMannequinMarkers(prepared.written, rate);
    if (importer.needsWholeFrames)
        options.bakeFramesPerSecond = rate;
    constexpr double unnoticedStretch = 1e-4;
    for (const auto& [clip, stretch] : prepared.frames.stretches)
        if (std::abs(stretch - 1) > unnoticedStretch)
            report.note(Message::tr("The loop “%1” lasts %2 s in the file, which is a whole number of frames.")
                            .arg(project.clip(clip).name,
                                 std::round(1e4 * prepared.written.clip(clip).range().length()) / 1e4));
}

} // namespace

double usualExportTolerance(const Document& document, bool sampled) {
    constexpr double sampledFactor = 20; // 2 mm in 2 m of model
    return (sampled ? sampledFactor : 1) *
           SkinReach{.size = modelSize(document, Evaluator().evaluate(document))}.usualTolerance();
}

PreparedExport prepareExport(const Document& document, const ExportOptions& given, Report& report,
                             const Progress& progress, const Importer* importer, ExportMemory* memory) {
    Report unheard;
    const Document project = withoutMeshes(withOnly(document, given.characters, unheard), given.leftOutMeshes);
    const ExportOptions options = feasibleOptions(project, given, importer, report);
    PreparedExport result{.options = options,
                          .tolerance = wholeTolerance(project, options.tolerance, importer != nullptr),
                          .importer = importer,
                          .memory = memory};
    double left = importer ? importerBakingShare * result.tolerance : result.tolerance;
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
    // An importer's frames come last, after whatever stretches a loop or moves the root.
    const std::optional<double> bakingRate = importer ? std::nullopt : options.bakeFramesPerSecond;
    result.baked = baked(source, clips, {bakes ? spend(0.5) : left, bakingRate}, progress.part(0, 0.6),
                         memory ? &memory->baking : nullptr);

    Document& shaped = result.reshaped =
        withoutMeshes(withOnly(result.baked, options.characters, report), options.leftOutMeshes);
    std::erase_if(clips, [&](ClipId clip) { return shaped.findClip(clip) == nullptr; });
    std::erase_if(shaped.clips, [&](const Shared<Clip>& clip) { return std::ranges::count(clips, clip->id) == 0; });
    for (const auto& [clip, base] : document.exportSettings->additive)
        if (shaped.findClip(clip) != nullptr)
            result.additive.try_emplace(clip, document, base, options.preset).first->second.applyTo(shaped, clip);

    // Poses that are written frame by frame are the reference for all others, so they give up nothing.
    const double stillness = spend(options.bakeFramesPerSecond ? bakedStillShare : 0.15);
    shrinkStillTracks(shaped, stillness);
    NodeProperties keyed = movedElsewhere(project, clips, stillness);
    keyed.merge(keyedProperties(shaped));

    progress.reach(0.6);
    // It goes by all the project's clips, so that those exported apart have one skeleton.
    const bool rootCarries = choosesRootMotion(project, options.rootMotion, RootMotion::Root);
    reshapeSkeleton(shaped, options, rootCarries, keyed, report);
    if (rootCarries || choosesRootMotion(project, options.rootMotion, RootMotion::Remove)) {
        relieveRootIfNeeded(shaped, project, keyed, report);
        result.removedTravel = moveRootMotion(shaped, options.rootMotion, spend(0.3), progress.part(0.6, 0.8));
        shrinkStillTracks(shaped, spend(0.05));
        keyed.merge(keyedProperties(shaped));
    }
    if (const Frame rest = Evaluator().evaluate(shaped);
        const auto joints = rootCarries ? findRootJoints(rest) : std::nullopt)
        result.rootMotionJoint = rest.hierarchy->node(joints->root).id;
    if (const auto prepareRoot = engineOf(options.preset).prepareRootMotion)
        prepareRoot(shaped, result.rootMotionJoint, report);
    keyAtRest(shaped, keyed);
    nameForEngine(shaped, options, report);

    result.ready = shaped;
    limitInfluences(result.ready, engineOf(options.preset).mostInfluences, report);
    result.written = result.ready;
    result.options.tolerance = left;
    if (options.compress) {
        result.packing = engineOf(options.preset).packing;
        const double rounding =
            result.packing == gltf::Packing::Meshopt ? quantiseMeshes(result.written, meshPackingShare * left) : 0;
        result.options.tolerance = left - rounding + (importer ? importerPackingShare * result.tolerance : 0);
    }
    if (importer != nullptr)
        suitImporter(result, document, *importer, report, progress);
    progress.reach(1);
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
