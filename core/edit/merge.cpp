#include "core/edit/merge.h"

#include "core/anim/rebase.h"
#include "core/base/error.h"
#include "core/document/parts.h"
#include "core/edit/attachments.h"
#include "core/edit/characters.h"
#include "core/edit/driver_edit.h"
#include "core/edit/naming.h"
#include "core/edit/pose_transfer.h"
#include "core/edit/resizing.h"
#include "core/edit/shape_keys.h"
#include "core/evaluate/physics_baking.h"

#include <algorithm>

namespace sinew {
namespace {

/// From the guest's ids to ours.
using NodeMap = std::map<NodeId, NodeId>;
using ClipMap = std::map<ClipId, ClipId>;

/// What all the joints' names begin with, up to an underscore: "mixamorig_".
std::string commonPrefix(std::span<const Node> nodes) {
    std::optional<std::string> prefix;
    for (const Node& node : nodes)
        if (node.kind == NodeKind::Joint)
            prefix = prefix ? std::string(prefix->begin(), std::ranges::mismatch(*prefix, node.name).in1) : node.name;
    return prefix ? prefix->substr(0, prefix->rfind('_') + 1) : "";
}

/// Exporters put a rig's name before each joint's: "mixamorig:Hips", "Armature|Hips".
std::string bareName(const std::string& name, const std::string& prefix) {
    return name.substr(std::max(name.find_last_of(":|") + 1, name.starts_with(prefix) ? prefix.size() : 0));
}

NodeMap matchByName(const Document& document, CharacterId host, const Document& guest) {
    std::vector<Node> own = *document.nodes;
    std::erase_if(own, [&](const Node& node) { return node.character != host; });
    const std::string ourPrefix = commonPrefix(own);
    const std::string theirPrefix = commonPrefix(*guest.nodes);
    std::map<std::pair<NodeKind, std::string>, NodeId> ours;
    for (const Node& node : own)
        ours.emplace(std::pair(node.kind, node.name), node.id);
    for (const Node& node : own)
        ours.emplace(std::pair(node.kind, bareName(node.name, ourPrefix)), node.id);
    NodeMap matches;
    std::set<NodeId> used;
    for (const Node& node : *guest.nodes) {
        // A file of clips alone may not say which of its nodes are joints.
        for (const auto& key : {std::pair(node.kind, node.name), std::pair(node.kind, bareName(node.name, theirPrefix)),
                                std::pair(NodeKind::Joint, bareName(node.name, theirPrefix))})
            if (const auto found = ours.find(key);
                found != ours.end() && !matches.contains(node.id) && used.insert(found->second).second)
                matches.emplace(node.id, found->second);
    }
    return matches;
}

bool isOurSkeleton(const Document& document, const Document& guest, const NodeMap& matches) {
    std::set<NodeId> moving;
    for (const Node& node : *guest.nodes)
        if (node.kind == NodeKind::Joint)
            moving.insert(node.id);
    for (const Shared<Clip>& clip : guest.clips)
        for (const auto& [node, track] : clip->tracks)
            if (guest.node(node).kind != NodeKind::Control)
                moving.insert(node);
    const auto known = std::ranges::count_if(moving, [&](NodeId node) {
        return matches.contains(node) && document.node(matches.at(node)).kind == NodeKind::Joint;
    });
    return 2 * known > std::ssize(moving);
}

/// Whether the bones point the same ways in their parents' axes, as they do in two exports of one rig.
bool sharesAxes(const Document& document, const Document& guest, const NodeMap& matches) {
    int agreement = 0;
    for (const auto& [theirs, ours] : matches) {
        const Vec3& a = guest.node(theirs).rest.translation;
        const Vec3& b = document.node(ours).rest.translation;
        if (a.norm() > 0 && b.norm() > 0)
            agreement += (a - b).norm() < 0.25 * b.norm() ? 1 : -3;
    }
    return agreement >= 0;
}

/// Whether the node is the hips of a capture that rests at the origin, so that its keys are its places over the floor.
bool isKeyedFromFloor(const Document& guest, const Node& node) {
    const auto hasPath = [&](const Shared<Clip>& clip) {
        return clip->track(node.id) != nullptr && hasKeys(clip->track(node.id)->offset);
    };
    return guest.meshes->empty() && !node.parent && node.rest.translation.isZero(1e-6) &&
           std::ranges::all_of(guest.clips, hasPath);
}

std::map<NodeId, Rebase> rebasesOnto(const Document& document, const Document& guest, const NodeMap& matches,
                                     Report& report) {
    const bool sameAxes = sharesAxes(document, guest, matches);
    if (!sameAxes)
        report.warn(Message::tr(
            "The imported skeleton has other axes or sizes than ours. Its motion was carried over from rest pose to rest pose, which is right only if the two are alike. Otherwise use Retarget Takes in the Motion workspace."));
    const Frame from = Evaluator().evaluate(guest);
    const Frame to = Evaluator().evaluate(document);
    std::map<NodeId, Rebase> rebases;
    for (const auto& [theirs, ours] : matches) {
        const Transform& source = guest.node(theirs).rest;
        const Transform& target = document.node(ours).rest;
        if (sameAxes)
            rebases[theirs] = {Affine(Eigen::Translation3d(source.translation - target.translation)),
                               target.rotation.conjugate() * source.rotation};
        else
            rebases[theirs] = Rebase::keepingMotion(
                parentWorld(*from.hierarchy, from.worlds, from.hierarchy->indexOf(theirs)), from.world(theirs),
                parentWorld(*to.hierarchy, to.worlds, to.hierarchy->indexOf(ours)), to.world(ours));
        if (const Affine space = to.spaceOf(to.hierarchy->indexOf(ours));
            !sameAxes && isKeyedFromFloor(guest, guest.node(theirs)) && invertible(space))
            rebases[theirs].offset = Eigen::Translation3d(-target.translation) * space.inverse();
    }
    return rebases;
}

/// The guest's tracks on our nodes. The names of those that have no match go into `strangers`.
Clip carriedKeys(Document& document, const Document& guest, Clip clip, const NodeMap& ids,
                 const std::map<NodeId, Rebase>& rebases, std::set<std::string>& strangers) {
    const Clip source = clip;
    clip.id = document.newId<ClipId>();
    clip.tracks.clear();
    for (const auto& [theirs, ours] : ids) {
        const NodeTrack* given = source.track(theirs);
        const auto rebase = rebases.find(theirs);
        NodeTrack track = given ? *given : NodeTrack();
        if (rebase != rebases.end() && (given != nullptr || document.node(ours).kind == NodeKind::Joint))
            track = rebase->second(std::move(track));
        const MeshInstance* instance = document.findMesh(ours);
        if (!track.morphs.empty() && !fitShapeKeys(track, guest.meshes->at(theirs), instance))
            strangers.insert(guest.node(theirs).name);
        if (!track.empty())
            clip.tracks[ours] = std::move(track);
    }
    for (const auto& [node, track] : source.tracks)
        if (!ids.contains(node))
            strangers.insert(guest.node(node).name);
    leaveToDrivers(document, clip);
    clip.contacts.clear();
    clip.ikOn.clear();
    return clip;
}

/// Their keys and layers. What else in them names a node is for `addSettings` to add.
ClipMap addClips(Document& document, const Document& guest, const NodeMap& ids, const std::map<NodeId, Rebase>& rebases,
                 Report& report) {
    std::set<std::string> strangers;
    ClipMap clips;
    ClipMap sharing;
    for (const Shared<Clip>& source : guest.clips) {
        Clip clip = carriedKeys(document, guest, *source, ids, rebases, strangers);
        clip.name = freeName(clip.name, clipNames(document));
        for (ClipLayer& layer : clip.layers) {
            layer.keys = carriedKeys(document, guest, *layer.keys, ids, rebases, strangers);
            layer.mask.clear();
            if (layer.sharedAs)
                layer.sharedAs = sharing.try_emplace(layer.sharedAs, layer.keys->id).first->second;
        }
        clips.emplace(source->id, clip.id);
        document.clips.emplace_back(std::move(clip));
    }
    std::string names;
    for (const std::string& name : strangers)
        names.append(names.empty() ? "" : ", ").append(name);
    if (!names.empty())
        report.warn(
            Message::tr("The project has nothing that matches these, so their motion was left out: %1.").arg(names));
    return clips;
}

/// Adds the guest's nodes that `ids` lacks, with their meshes, and enters them in `ids`. They join `host` or, with
/// none, make characters of their own.
void addNodes(Document& document, CharacterId host, const Document& guest, NodeMap& ids) {
    const NodeMap shared = ids;
    const Frame from = Evaluator().evaluate(guest);
    const Frame to = Evaluator().evaluate(document);
    const NameSet ourNames = host ? nodeNames(document, host) : NameSet();
    NameSet taken = nodeNames(guest);
    taken.insert(ourNames.begin(), ourNames.end());
    std::map<CharacterId, CharacterId> owners;
    for (const Character& character : guest.characters) {
        const CharacterId owner = owners[character.id] = host ? host : addCharacter(document, character.name);
        if (!host)
            document.editCharacter(owner).symmetry = character.symmetry;
    }
    for (Node node : from.hierarchy->nodes()) {
        if (shared.contains(node.id))
            continue;
        if (const auto parent = shared.find(node.parent);
            parent != shared.end() && invertible(to.world(parent->second)))
            node.rest = decompose(to.world(parent->second).inverse() * from.world(node.id), node.rest.scale).transform;
        node.id = ids[node.id] = document.newId<NodeId>();
        node.parent = node.parent ? ids.at(node.parent) : NodeId();
        node.character = owners.at(node.character);
        if (host) // its place in our body may be another
            node.part.reset();
        if (ourNames.contains(node.name))
            node.name = *taken.insert(freeName(node.name, taken)).first;
        document.nodes.edit().push_back(std::move(node));
    }
    const bool sameAxes = sharesAxes(document, guest, shared);
    for (auto [node, instance] : *guest.meshes) {
        if (shared.contains(node))
            continue;
        for (SkinJoint& joint : instance.skin ? instance.skin->joints.edit() : std::span<SkinJoint>()) {
            const NodeId ours = ids.at(joint.node);
            if (!sameAxes && shared.contains(joint.node) && invertible(to.world(ours)))
                joint.inverseBind = (to.world(ours).inverse() * from.world(joint.node)).matrix() * joint.inverseBind;
            joint.node = ours;
        }
        document.meshes.edit()[ids.at(node)] = std::move(instance);
    }
}

/// On a skeleton that has a rig of its own, only what the guest's constraints, layers and physics play comes along.
Document withPlainMotion(const Document& guest, Report& report, const Progress& progress) {
    const auto isLive = [&](const Shared<Clip>& clip) {
        return !clip->layers.empty() || !clip->ikOn.empty() || simulates(*guest.physics, *clip);
    };
    if (guest.controlRig->empty() && std::ranges::none_of(guest.clips, isLive))
        return guest;
    report.warn(Message::tr("The imported project's IK, layers and physics were baked into its clips' keys."));
    return baked(guest, {}, {}, progress);
}

/// All else that the guest has for the nodes and clips that have been added.
void addSettings(Document& document, const Document& guest, const IdMap& ids) {
    const std::size_t ours = document.poseLibrary->poses.size();
    addCopies(document, guest, ids);
    NameSet taken;
    for (std::size_t place = 0; place < document.poseLibrary->poses.size(); ++place) {
        if (place >= ours) {
            std::string& name = document.poseLibrary.edit().poses[place].name;
            name = freeName(name, taken);
        }
        taken.insert(document.poseLibrary->poses[place].name);
    }
}

/// The guest's springs and colliders in our axes, and the balls and ripples of the nodes that it adds.
Physics physicsToAdd(const Document& document, Document guest, const NodeMap& matches) {
    const Frame from = Evaluator().evaluate(guest);
    const Frame to = Evaluator().evaluate(document);
    const bool sameAxes = sharesAxes(document, guest, matches);
    for (const auto& [theirs, ours] : matches) {
        if (!sameAxes && invertible(to.world(ours)))
            keepAttachments(guest, theirs, Affine(to.world(ours).linear().inverse() * from.world(theirs).linear()));
        guest.physics.edit().balls.erase(theirs);
        guest.physics.edit().ripples.erase(theirs);
    }
    return *guest.physics;
}

/// The guest becomes the project. What the user has chosen for the empty one stays, unless the guest has its own.
void adopt(Document& document, Document guest) {
    guest.lastId = std::max(guest.lastId, document.lastId);
    if (Symmetry& plane = guest.characters.front().symmetry; plane == Symmetry())
        plane = document.characters.front().symmetry;
    if (*guest.exportSettings == ExportSettings())
        guest.exportSettings = document.exportSettings;
    document = std::move(guest);
}

/// Whether one clip can play both, each on its own characters.
bool canShare(const Document& document, const Clip& ours, const Clip& theirs) {
    return ours.range() == theirs.range() && ours.framesPerSecond == theirs.framesPerSecond &&
           ours.loops == theirs.loops && ours.events == theirs.events && theirs.layers.empty() &&
           !document.physics->clips.contains(theirs.id) && !document.physics->clips.contains(ours.id);
}

/// A new character's clips keep their names for when it is exported alone. One that is like ours of the same name
/// becomes its part of that, and any other is named after the character.
void keepClipNames(Document& document, const Document& guest, const ClipMap& clips) {
    const std::string owner = document.characters.back().name + characterSeparator;
    for (const auto& [theirs, added] : clips) {
        const Clip clip = document.clip(added);
        const std::string& name = guest.clip(theirs).name;
        const auto namesake =
            std::ranges::find_if(document.clips, [&](const Shared<Clip>& each) { return each->name == name; });
        if (clip.name == name || namesake == document.clips.end())
            continue;
        const auto isKeyedThere = [&](const auto& track) { return (*namesake)->tracks.contains(track.first); };
        if (!canShare(document, **namesake, clip) || std::ranges::any_of(clip.tracks, isKeyedThere)) {
            document.editClip(added).name = freeName(owner + name, clipNames(document));
            continue;
        }
        Clip& both = namesake->edit();
        both.tracks.insert(clip.tracks.begin(), clip.tracks.end());
        both.contacts.insert(clip.contacts.begin(), clip.contacts.end());
        both.ikOn.insert(both.ikOn.end(), clip.ikOn.begin(), clip.ikOn.end());
        std::erase_if(document.clips, [id = added](const Shared<Clip>& each) { return each->id == id; });
    }
}

/// With its rig, layers and physics live: as a separate object of `host` or, with none, as characters of its own.
void addWhole(Document& document, CharacterId host, const Document& guest, Report& report) {
    NodeMap ids;
    addNodes(document, host, guest, ids);
    if (*document.physics == Physics())
        document.physics = Physics{
            .gravity = guest.physics->gravity, .floor = guest.physics->floor, .integrator = guest.physics->integrator};
    const ClipMap clips = addClips(document, guest, ids, {}, report);
    addSettings(document, guest, {ids, clips});
    if (!host && guest.characters.size() == 1)
        keepClipNames(document, guest, clips);
}

/// Adds the meshes that we lack, with the nodes that they need.
void addNewMeshes(Document& document, CharacterId host, const Document& guest, NodeMap& ids, Report& report) {
    bool bringsMeshes = false;
    for (const auto& [node, instance] : *guest.meshes) {
        if (ids.contains(node))
            report.warn(Message::tr("The project already has “%1”, so that mesh was not added again.")
                            .arg(guest.node(node).name),
                        ids.at(node));
        else
            bringsMeshes = true;
    }
    if (bringsMeshes)
        addNodes(document, host, guest, ids);
}

void addToOurSkeleton(Document& document, CharacterId host, Document given, bool onlyClips, Report& report,
                      const Progress& progress) {
    Document guest = withPlainMotion(given, report, progress);
    const NodeMap matches = matchByName(document, host, guest);
    if (const auto resizing = resizingOnto(document, guest, matches)) {
        resize(guest, *resizing);
        resize(given, *resizing);
        report.note(
            Message::tr("The imported skeleton is the project's at another size or facing, and was made to match."));
    }
    const std::span<const SavedPose> poses = onlyClips ? std::span<const SavedPose>() : given.poseLibrary->poses;
    const auto rebases = guest.clips.empty() && poses.empty() ? std::map<NodeId, Rebase>()
                                                              : rebasesOnto(document, guest, matches, report);
    guest.physics = onlyClips ? Physics() : physicsToAdd(document, given, matches);
    // What was simulated is in the keys now, and must not be simulated again.
    guest.physics.edit().clips.clear();
    for (const Shared<Clip>& clip : given.clips)
        if (simulates(*given.physics, *clip) || !given.physics->in(clip->id).live)
            guest.physics.edit().clips[clip->id].live = false;
    guest.heldPose = {};
    guest.poseLibrary = {};
    for (const SavedPose& pose : poses)
        guest.poseLibrary.edit().poses.push_back(withoutControls(given, pose, given.controlRig->chains));
    for (const auto& [node, rebase] : rebases)
        rebaseSavedPoses(guest.poseLibrary, node, rebase);

    NodeMap ids = matches;
    if (!onlyClips)
        addNewMeshes(document, host, guest, ids, report);
    const std::size_t springs = document.physics->springs.size();
    addSettings(document, guest, {ids, addClips(document, guest, ids, rebases, report)});
    if (const std::size_t added = document.physics->springs.size() - springs; added > 0)
        report.note(Message::tr("The imported project's springs (%1) were added, and swing in every clip.").arg(added));
}

} // namespace

bool fitsCharacter(const Document& document, CharacterId character, const Document& guest) {
    return std::ranges::count(*guest.nodes, NodeKind::Joint, &Node::kind) == 0 ||
           isOurSkeleton(document, guest, matchByName(document, character, guest));
}

void merge(Document& document, const Document& given, MergeMode mode, Report& report, const Progress& progress,
           CharacterId host) {
    if (document.nodes->empty() && document.clips.empty() && mode != MergeMode::Clips) {
        adopt(document, given);
        return;
    }
    if (!host)
        host = std::ranges::max_element(document.characters, {}, [&](const Character& each) {
                   return matchByName(document, each.id, given).size();
               })->id;
    const NodeMap matches = matchByName(document, host, given);
    const bool isRigged = std::ranges::count(*given.nodes, NodeKind::Joint, &Node::kind) > 0;
    // A skeleton that comes to a bare mesh is that mesh's.
    const bool needsSkeleton = !hasJoints(document, host) && (given.meshes->empty() || mode == MergeMode::Outfit);
    if (mode == MergeMode::Clips && given.clips.empty())
        throw Error(Message::tr("The file has no clips."));
    if (mode == MergeMode::Clips && matches.empty())
        throw Error(Message::tr("None of the file's joints has the name of a joint in the project."));

    const bool mayJoin = mode == MergeMode::Auto || mode == MergeMode::Outfit;
    if (mode == MergeMode::Clips || (mayJoin && isOurSkeleton(document, given, matches)) ||
        (mode == MergeMode::Outfit && isRigged && !needsSkeleton && !matches.empty()))
        addToOurSkeleton(document, host, given, mode == MergeMode::Clips, report, progress);
    else if (mode == MergeMode::Character || (isRigged && !needsSkeleton && mode != MergeMode::Outfit))
        addWhole(document, {}, given, report);
    else
        addWhole(document, host, given, report);
    if (document.carried.json.empty())
        document.carried = given.carried;
    else if (const std::string& said = given.carried.json;
             said != document.carried.json && !given.meshes->empty() &&
             (said.find("\"copyright\"") != std::string::npos || said.find("SinewMetadata") != std::string::npos))
        report.warn(Message::tr(
            "The imported file has a copyright or licence notice of its own. Exports carry only the project's."));
}

} // namespace sinew
