#include "core/base/resource_text.h"
#include "core/document/detail_levels.h"
#include "core/edit/rest_edit.h"
#include "core/export/engine_names.h"
#include "core/export/engines.h"
#include "core/export/import_settings.h"
#include "core/export/level_groups.h"
#include "core/io/godot_config.h"
#include "core/io/json.h"
#include "core/io/names.h"
#include "core/io/text.h"
#include "core/rig/humanoid.h"
#include "core/system/disk.h"

// Godot 4.6, which was run. The rules are those of `GLTFDocument` and `ResourceImporterScene`:
// - It samples every transform track at `animation/fps`, and ignores the tangents of rotations. A STEP track stays one.
// - It then drops keys, unless the AnimationPlayer's optimizer is off, and the tracks that no clip of the file moves.
// - It packs the positions of a mesh that has no skin into 16 bits, unless that is disabled, and weights always.

namespace sinew {
namespace {

/// Bones lose less than other nodes (`_sanitize_bone_name`, `validate_node_name`).
std::string godotNodeName(const Node& node) {
    const std::string name = withUnderscores(node.name, node.kind == NodeKind::Joint ? ":/" : ".:@/\"%");
    // The settings and the script find their nodes by these.
    const bool reserved = name == "AnimationPlayer" || name == "Skeleton3D" || name == "AnimationEvents";
    return reserved ? name + "_" : name;
}

/// Whether it ends in a hint such as "-loop", which Godot obeys and takes off (`_teststr`).
bool hasLoopSuffix(const std::string& clipName) {
    const std::string name = lowerCase(clipName.substr(0, clipName.find_last_not_of("0123456789_ ") + 1));
    return std::ranges::any_of(std::array<std::string, 3>{"loop_mode", "loop", "cycle"}, [&](const std::string& word) {
        return name.ends_with("-" + word) || name.ends_with("_" + word) || name.find("$" + word) != std::string::npos;
    });
}

/// With the suffix, a clip loops whatever becomes of the settings.
std::string godotClipName(const Clip& clip) {
    const std::string name = withUnderscores(clip.name, ".:@/\"%,[");
    return clip.loops && !namesALoop(name) && !hasLoopSuffix(name) ? name + "-loop" : name;
}

/// It rounds each down, and does not make up for that. So the skin shrinks a little towards the origin.
void storeGodotWeights(std::span<Influence> row) {
    constexpr double steps = 65535;
    constexpr double slip = 0.02; // in steps: its own normalising may put a whole number of them just below that
    for (Influence& influence : row)
        if (influence.weight > 0 && influence.weight < 1)
            influence.weight = static_cast<float>(std::max(0.0, std::floor(influence.weight * steps - slip)) / steps);
}

/// The import script finds the joint by this extra.
void markRootMotionJoint(Document& document, NodeId joint) {
    constexpr const char* mark = "carriesRootMotion";
    for (Node& node : document.nodes.edit()) {
        if (node.id != joint && node.carried.json.find(mark) == std::string::npos)
            continue;
        Json members = carriedMembers(node.carried);
        Json& extras = members["extras"];
        if (!extras.is_object())
            extras = Json::object();
        extras.erase(mark);
        if (node.id == joint)
            extras[mark] = true;
        node.carried = carry(members);
    }
}

/// It gives the root's turn in that joint's own axes, and a game applies it in the body's. So the two have to agree.
void prepareGodotRootMotion(Document& document, NodeId joint, Report& report) {
    markRootMotionJoint(document, joint);
    if (!joint || document.node(joint).rest.rotation.vec().isZero(floatRounding))
        return;
    RestEdit edit(document);
    Transform upright = document.node(joint).rest;
    upright.rotation.setIdentity();
    edit.place(joint, edit.world(document.node(joint).parent) * upright.matrix());
    document = edit.finish(report);
}

GodotConfig::Path nodeSetting(const std::string& node, const std::string& setting) {
    return {"params", "_subresources", "nodes", "PATH:" + node, setting};
}

/// Where the settings name a clip at all, they decide its looping.
void setLoopMode(const Clip& clip, GodotConfig& config) {
    const std::string suffix = "-loop";
    const std::string pingPong = "2"; // which only the user can have chosen
    const bool suffixed = clip.name.ends_with(suffix);
    GodotConfig::Path path{"params", "_subresources", "animations",
                           clip.name.substr(0, clip.name.size() - (suffixed ? suffix.size() : 0))};
    const bool named = config.find(path).has_value();
    path.emplace_back("settings/loop_mode");
    if (clip.loops && named && config.find(path).value_or("0") == "0")
        config.set(path, "1");
    else if (!clip.loops && namesALoop(clip.name) && !hasLoopSuffix(clip.name) && config.find(path) != pingPong)
        config.set(path, "0");
}

/// With a bone map it turns the joints' axes to the profile's, which no uneven scale survives.
void guardUnevenScale(const ExportedModel& model, GodotConfig& config, Report& report) {
    const GodotConfig::Path method = nodeSetting("Skeleton3D", "retarget/rest_fixer/retarget_method");
    const GodotConfig::Path ours = nodeSetting("Skeleton3D", "sinew/chose_method"); // or else the method is the user's
    if (config.find(ours) || (model.unevenJoint && !config.find(method))) {
        config.set(method, model.unevenJoint ? "0" : "1");
        config.set(ours, "true");
    }
    if (!model.unevenJoint)
        return;
    const Message words =
        config.find(method) == "0"
            ? Message::tr(
                  "“%1” is scaled unevenly, so Godot is set to keep the joints' axes. Clips may then not fit other humanoids.")
            : Message::tr(
                  "“%1” is scaled unevenly, and Godot is set to turn the joints' axes. The receipt does not cover that.");
    report.warn(words.arg(model.document->node(model.unevenJoint).name), model.unevenJoint);
}

void addBoneMap(const ExportedModel& model, GodotConfig& config) {
    const GodotConfig::Path path = nodeSetting("Skeleton3D", "retarget/bone_map");
    // One that is a resource of its own is the user's.
    if (const auto given = config.find(path); given && given != "null" && !given->starts_with("Object("))
        return;
    const Hierarchy tree(*model.document->nodes);
    const Humanoid humanoid = findHumanoid(tree);
    const auto hips = humanoid[HumanPart::Hips];
    if (!hips)
        return;
    std::string map = R"(Object(BoneMap,"profile":Object(SkeletonProfileHumanoid,"script":null))";
    const auto add = [&](const std::string& bone, int joint) {
        map += ",\"bone_map/" + bone + "\":&" + GodotConfig::stringOf(tree.node(joint).name);
    };
    int root = *hips;
    while (tree.parent(root) != Hierarchy::noParent)
        root = tree.parent(root);
    if (root != *hips)
        add("Root", root);
    for (const HumanPart part : allHumanParts())
        if (const auto joint = humanoid[part])
            add(nameOf(part), *joint);
    if (!config.find(path)) // it would drop the motion of every joint but the hips and the root that slides
        config.set(nodeSetting("Skeleton3D", "retarget/remove_tracks/unimportant_positions"), "false");
    config.set(path, map + ")");
}

/// Whether the settings run the script. Godot's editor may have replaced its path with its uid.
bool runsScript(const GodotConfig& config, const std::filesystem::path& script) {
    const std::string given = config.find({"params", "import_script/path"}).value_or("");
    const std::string name = GodotConfig::stringOf(script.filename().string());
    if (given == name || given.ends_with("/" + name.substr(1)))
        return true;
    const std::string uid = textIfAny(script.string() + ".uid").value_or("");
    return uid.starts_with("uid://") && given == GodotConfig::stringOf(uid.substr(0, uid.find_first_of("\r\n")));
}

void amendGodotSettings(GodotConfig& config, const ExportedModel& model, const std::filesystem::path& script,
                        Report& report) {
    if (!config.find({"remap", "importer"})) {
        config.set({"remap", "importer"}, model.isClipAlone ? R"("animation_library")" : R"("scene")");
        config.set({"remap", "importer_version"}, "1");
        config.set({"remap", "type"}, model.isClipAlone ? R"("AnimationLibrary")" : R"("PackedScene")");
    }
    if (const auto importer = config.find({"remap", "importer"});
        importer != R"("scene")" && importer != R"("animation_library")")
        throw Error(Message::tr("It does not import the file as a scene."));
    config.set({"params", "meshes/force_disable_compression"}, "true");
    config.set({"params", "animation/fps"}, std::to_string(model.framesPerSecond));
    config.set({"params", "animation/remove_immutable_tracks"}, "false");
    if (const GodotConfig::Path path{"params", "import_script/path"}; config.find(path).value_or(R"("")") == R"("")")
        config.set(path, GodotConfig::stringOf(script.filename().string()));
    config.set(nodeSetting("AnimationPlayer", "optimizer/enabled"), "false");
    for (const Clip* clip : model.clips)
        setLoopMode(*clip, config);
    if (model.humanoidRig) {
        addBoneMap(model, config);
        guardUnevenScale(model, config, report);
    }

    if (config.find(nodeSetting("AnimationPlayer", "compression/enabled")) == "true")
        report.warn(Message::tr("Godot is set to compress the clips of “%1”. The receipt does not cover that.")
                        .arg(model.path.filename()));
    const auto hasEvents = [](const Clip* clip) { return !clip->events.empty(); };
    if (!runsScript(config, script) && (model.rootMotionJoint || std::ranges::any_of(model.clips, hasEvents)))
        report.warn(Message::tr("“%1” has another import script in Godot. For its events and root motion, make that "
                                "extend “%2” and call its _post_import.")
                        .arg(model.path.filename(), script.filename()));
}

std::vector<OutputFile> godotSettings(const ExportedModel& model, Report& report) {
    const std::filesystem::path path = model.path.string() + ".import";
    const auto script = std::filesystem::path(model.named).replace_extension("import.gd");
    std::vector<OutputFile> files;
    try {
        GodotConfig config(textIfAny(path).value_or(""));
        amendGodotSettings(config, model, script, report);
        files.push_back({path, {config.text().begin(), config.text().end()}, true});
    } catch (const Error& error) {
        report.warn(Message::tr("“%1” was left alone, so Godot may not play what the receipt says. %2")
                        .arg(path.filename(), error.message()));
    }
    if (const auto own = textIfAny(script);
        own && !model.document->detailLevels->groups.empty() && own->find("visibilityRange") == std::string::npos)
        report.warn(
            Message::tr("“%1” does not switch levels of detail, so all will show at once. Delete it and export again.")
                .arg(script.filename()));
    addOnce(script, resourceText("engines/godot.gd"), files);
    return files;
}

} // namespace

Engine godotEngine() {
    // Its dialog stops at 120, and the file does not.
    static constexpr std::array rates{24,  25,  30,  48,  50,  60,  72,  75,  90,  96,  100, 120, 144,
                                      150, 180, 192, 200, 240, 288, 300, 360, 384, 400, 480, 600, 720};
    const Message account =
        Message::tr("That is as Godot 4.6 plays it, with import settings that sample it %1 times a second.");
    return {.name = Message::verbatim("Godot"),
            .mostInfluences = 8,
            .keyForm = KeyForm::Linear,
            .packing = gltf::Packing::Quantised,
            .readsAlternativeLevels = false,
            .switchLevels = addVisibilityRanges,
            .nodeName = godotNodeName,
            .clipName = godotClipName,
            .prepareRootMotion = prepareGodotRootMotion,
            .ofGltf = Importer{.rates = rates,
                               .needsWholeFrames = false,
                               .blendsAlongChord = false,
                               .storeWeights = storeGodotWeights,
                               .settingsFor = godotSettings,
                               .account = account}};
}

} // namespace sinew
