#include "core/ops/capture/takes.h"

#include "core/base/error.h"
#include "core/document/capture_settings.h"
#include "core/ik/control_rig.h"
#include "core/io/bytes.h"
#include "core/io/encoding.h"
#include "core/io/failure.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/ops/capture/clip_motion.h"
#include "core/system/disk.h"

#include "core/controls/building.h"
#include "core/controls/chain_baking.h"
#include "core/evaluate/skin_probes.h"
#include "core/io/authorship.h"
#include "core/io/delivery.h"
#include "core/ops/arguments.h"
#include "core/ops/shapes/borrowing.h"
#include <set>

namespace sinew::ops {
namespace {

constexpr std::size_t largestMapFile = 1 << 24;

/// The same for takes whose joints have the same names: a 64-bit FNV-1a hash of those, in order of spelling.
std::string skeletonKey(const Document& take) {
    std::set<std::string> names;
    for (const Node& node : *take.nodes)
        if (node.kind == NodeKind::Joint || take.meshes->empty())
            names.insert(node.name + '\n');
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::string& name : names)
        for (const char letter : name)
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return std::to_string(hash);
}

bool hasNode(const Document& take, const std::string& name) {
    return std::ranges::count(*take.nodes, name, &Node::name) > 0;
}

void remember(Document& document, CharacterId character, const Document& take, NamedPairs pairs) {
    if (rememberedPairs(document, character, take) == pairs)
        return;
    std::vector<SavedJointMap>& maps = document.captureSettings.edit().jointMaps;
    const std::string key = skeletonKey(take);
    if (const auto old = std::ranges::find(maps, key, &SavedJointMap::skeleton); old != maps.end())
        std::ranges::copy_if(old->sources, std::inserter(pairs, pairs.end()),
                             [&](const auto& pair) { return document.node(pair.first).character != character; });
    std::erase_if(maps, [&](const SavedJointMap& map) { return map.skeleton == key; });
    if (!pairs.empty())
        maps.push_back({key, std::move(pairs)});
}

void tellFaults(const RetargetFaults& faults, const Clip& clip, const Document& document, Report& report) {
    if (faults.resizedBy)
        report.warn(
            Message::tr(
                "In “%1” the character is %2 times its size at rest. Its skins were bound at another scale than its joints have.")
                .arg(clip.name, *faults.resizedBy));
    if (faults.goesBackwards)
        report.warn(
            Message::tr(
                "In “%1” the character goes backwards, and the take does not. Use Swap Left and Right on the Parts page, and retarget again.")
                .arg(clip.name));
    if (faults.leftBehind)
        report.warn(
            Message::tr(
                "In “%1” the joint “%2” is left behind. Pair it in the joint map, or give it a parent that moves.")
                .arg(clip.name, document.node(*faults.leftBehind).name),
            *faults.leftBehind);
    if (faults.pop)
        report.warn(
            Message::tr("“%1” jumps near frame %2, and its take does not. Check the joint map and the contacts there.")
                .arg(clip.name, std::lround(clip.start * clip.framesPerSecond) + *faults.pop));
}

void addRetargeted(Document& document, CharacterId character, const Document& take, const Clip& source,
                   const RetargetOptions& options, Report& report, const Progress& progress) {
    Retargeted result = retarget(motionOf(take, source, Sampling::Seen, {}, progress.part(0, 0.2)),
                                 standingSkeleton(document, character), options, progress.part(0.2, 0.9));
    result.faults.resizedBy = resizingOf(result.motion, Hierarchy(*document.nodes), character);
    const std::vector<FrameRange>& glitches = result.glitches;
    Clip clip = clipOf(document, std::move(result.motion), source.loops);
    clip.framesPerSecond = source.framesPerSecond;
    clip.events = source.events;
    clip.contacts = std::move(result.contacts);
    carryShapeAnimation(take, source, document, character, clip, {&report, progress.part(0.9, 1)});
    addClip(document, std::move(clip), source.name);
    if (hasControls(document, character))
        bakeChains(document, document.clips.back()->id, chainsOf(document, character), {}, report,
                   progress.part(0.9, 1));
    const Clip& added = *document.clips.back();
    tellFaults(result.faults, added, document, report);
    if (result.hadCalibration)
        report.note(Message::tr("“%1” began with a calibration pose, which was left out.").arg(added.name));
    if (!glitches.empty())
        report.warn(Message::tr("“%1” jumps near frame %2. If that is a fault of the capture, use Mend Glitches.")
                        .arg(added.name, std::lround(added.start * added.framesPerSecond) +
                                             (glitches[0].first + glitches[0].last) / 2));
}

NamedPairs givenPairs(const RetargetTakes& operation, const Document& document) {
    if (operation.joints.size() != operation.sources.size())
        throw Error(Message::tr("%1 joints were given, and %2 to drive them. Give one for each.")
                        .arg(operation.joints.size(), operation.sources.size()));
    NamedPairs pairs = operation.mapFile.empty()
                           ? NamedPairs()
                           : readJointMap(operation.mapFile, document, resolve(document, operation.character));
    for (std::size_t index = 0; index < operation.joints.size(); ++index)
        pairs[resolve(document, operation.joints[index])] = operation.sources[index];
    return pairs;
}

} // namespace

Document readTake(const std::filesystem::path& path, const std::string& encoding, Report& report,
                  const Progress& progress) {
    const std::optional<double> unit = statesNoUnit(path) ? std::optional(1.0) : std::nullopt;
    Document take = readDocument(path, {.unit = unit, .encoding = encoding}, report, progress);
    if (take.clips.empty())
        throw Error(Message::tr("“%1” holds no motion.").arg(path));
    return take;
}

NamedPairs rememberedPairs(const Document& document, CharacterId character, const Document& take) {
    const std::vector<SavedJointMap>& maps = document.captureSettings->jointMaps;
    const auto found = std::ranges::find(maps, skeletonKey(take), &SavedJointMap::skeleton);
    NamedPairs pairs = found == maps.end() ? NamedPairs() : found->sources;
    std::erase_if(pairs, [&](const auto& pair) {
        return document.node(pair.first).character != character ||
               (!pair.second.empty() && !hasNode(take, pair.second));
    });
    return pairs;
}

std::vector<JointPair> resolvePairs(const NamedPairs& pairs, const Document& take) {
    std::vector<JointPair> resolved;
    for (const auto& [joint, name] : pairs) {
        if (!name.empty() && !hasNode(take, name))
            throw Error(Message::tr("The joint map names “%1”, and the take has no such joint.").arg(name));
        resolved.push_back({joint, name.empty() ? NodeId() : std::ranges::find(*take.nodes, name, &Node::name)->id});
    }
    return resolved;
}

NamedPairs readJointMap(const std::filesystem::path& path, const Document& document, CharacterId character) {
    NamedPairs pairs;
    const Progress progress;
    explained(Message::tr("The joint map “%1” cannot be used.").arg(path), progress, [&] {
        const Json json = parseJson(decodeText(readFile(path, largestMapFile)));
        requireUtf8(jsonText(json));
        const Json& joints = memberOf(json, "joints");
        if (!joints.is_object() || !std::ranges::all_of(joints, &Json::is_string))
            throw Error(Message::tr("It needs a member “joints” that gives a name for each joint of the character."));
        for (auto entry = joints.begin(); entry != joints.end(); ++entry)
            pairs[resolve(document, within(document, character, entry.key()))] = entry->get<std::string>();
    });
    return pairs;
}

void writeJointMap(const std::filesystem::path& path, const NamedPairs& pairs, const Document& document,
                   Report& report) {
    Json joints = Json::object();
    for (const auto& [joint, name] : pairs)
        joints[document.node(joint).name] = name;
    const Json map{{"joints", joints}, {"writer", writerName}};
    deliverFile(path, bytesOf(map.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'), report);
}

OperationInfo RetargetTakes::info() {
    return {"retarget-takes", Message::tr("Retarget"),
            Message::tr("Puts the motion in BVH, FBX or glTF files on the character, as new clips. Corrections to the "
                        "joint map are remembered for takes with the same skeleton.")};
}

Fields RetargetTakes::fields() {
    return fit.after(
        {{"file", Message::tr("Take"), &file},
         {"also", Message::tr("Further takes"), &moreFiles},
         {"only", Message::tr("Only the takes' clips of these names"), &clips},
         {"map-file", Message::tr("Joint map"), &mapFile},
         {"joint", Message::tr("Joints of the character to pair by hand"), &joints},
         {"from", Message::tr("For each, the take's joint that drives it; empty for none"), &sources},
         {"remembered", Message::tr("Use the corrections that the project remembers"), &useRemembered},
         {"lock-feet", Message::tr("Hold planted feet"), &lockFeet},
         {"start-at-rest", Message::tr("Start where the character stands"), &startAtRest},
         {"clear-limbs", Message::tr("Keep limbs out of the body"), &clearLimbs},
         {"encoding", Message::tr("Encoding of the takes' text, such as shift_jis; else UTF-8"), &encoding},
         characterField(character)});
}

void RetargetTakes::apply(Document& document, const OperationContext& context) const {
    requireFile(file);
    std::vector<std::string> files{file};
    files.insert(files.end(), moreFiles.begin(), moreFiles.end());
    const CharacterId target = resolve(document, character);
    const NamedPairs given = givenPairs(*this, document);
    fit.remember(document, target);
    RetargetOptions options = optionsFor(document, target, clearLimbs);
    options.lockFeet = lockFeet;
    options.startAtRest = startAtRest;
    std::set<std::string> unfound(clips.begin(), clips.end());
    for (std::size_t done = 0; const std::string& path : files) {
        const Progress ofFile = context.progress.step(done++, files.size());
        Progress reading; // of its own, so that the bar shows the whole batch
        const Document take = readTake(path, encoding, *context.report, files.size() == 1 ? context.progress : reading);
        explained(Message::tr("“%1” cannot be retargeted.").arg(path), context.progress, [&] {
            NamedPairs pairs = given;
            if (useRemembered)
                pairs.merge(rememberedPairs(document, target, take));
            options.corrections = resolvePairs(pairs, take);
            remember(document, target, take, pairs);
            for (std::size_t index = 0; index < take.clips.size(); ++index) {
                const Shared<Clip>& clip = take.clips[index];
                if (clips.empty() || std::ranges::count(clips, clip->name) > 0)
                    addRetargeted(document, target, take, *clip, options, *context.report,
                                  ofFile.step(index, take.clips.size()));
                unfound.erase(clip->name);
            }
        });
    }
    if (!unfound.empty())
        throw Error(Message::tr("The takes have no clip named “%1”.").arg(*unfound.begin()));
}

} // namespace sinew::ops
