#include "core/ops/export/settings.h"

#include "core/document/export_settings.h"
#include "core/edit/naming.h"
#include "core/export/engines.h"
#include "core/export/writing.h"
#include "core/io/text.h"
#include "core/ops/arguments.h"

namespace sinew::ops {
namespace {

template <class Id>
void tickAndUntick(std::vector<Id>& leftOut, const std::vector<Id>& ticked, const std::vector<Id>& unticked) {
    for (const Id id : ticked)
        std::erase(leftOut, id);
    for (const Id id : unticked)
        if (std::ranges::count(leftOut, id) == 0)
            leftOut.push_back(id);
}

template <class Id>
std::vector<Id> idsOf(const Document& document, const std::vector<Reference<Id>>& references) {
    std::vector<Id> ids(references.size());
    std::ranges::transform(references, ids.begin(), [&](const Reference<Id>& each) { return resolve(document, each); });
    return ids;
}

NameSet exportSetNames(const ExportSettings& settings) {
    NameSet names;
    for (const ExportSet& set : settings.sets)
        names.insert(set.name);
    return names;
}

void requireOwnFile(const ExportSettings& settings, const std::string& file) {
    // Not every file system heeds letter case.
    const auto plain = [](const std::string& path) {
        return std::filesystem::path(lowerCase(path)).lexically_normal();
    };
    for (const ExportSet& other : settings.sets)
        if (&other != &settings.shown() && plain(other.file) == plain(file))
            throw Error(
                Message::tr("The export set “%1” writes “%2” already. Choose another file.").arg(other.name, file));
}

} // namespace

std::vector<Choice::Option> presetOptions() {
    const auto named = [](std::string_view name, ExportPreset preset) {
        return Choice::Option{name, engineOf(preset).name};
    };
    return {{"gltf", Message::tr("Any glTF player")}, named("threejs", ExportPreset::ThreeJs),
            named("godot", ExportPreset::Godot),      named("unity", ExportPreset::Unity),
            named("unreal", ExportPreset::Unreal),    named("blender", ExportPreset::Blender)};
}

std::vector<Choice::Option> rootMotionOptions() {
    return {{"keep", Message::tr("As it is")},
            {"root", Message::tr("On the root bone")},
            {"remove", Message::tr("Removed")}};
}

OperationInfo SetExport::info() {
    return {"set-export", Message::tr("Change Export Settings"),
            Message::tr("Changes one of the project's export sets. What is left out stays as it is.")};
}

Fields SetExport::fields() {
    return {{"preset", Message::tr("Engine"), Choice(preset, presetOptions())},
            {"tolerance",
             Message::tr("How far the skin may stray; 0 goes by its size"),
             &tolerance,
             Unit::Metres,
             {0, 1e3}},
            {"bake-fps",
             Message::tr("Rate of baked keys; 0 fits the curves"),
             &bakeFramesPerSecond,
             Unit::FramesPerSecond,
             {0, 1e4}},
            {"root-motion", Message::tr("Root motion"), Choice(rootMotion, rootMotionOptions())},
            {"humanoid-names", Message::tr("Name a humanoid's joints as the engine does"), &humanoidNames},
            {"file-per-clip", Message::tr("One file for each clip"), &filePerClip},
            {"include", Message::tr("Clips to export"), &include},
            {"exclude", Message::tr("Clips to leave out"), &exclude},
            {"to", Message::tr("The file to export to, from the project's folder"), &destination},
            {"only", Message::tr("The characters to export"), &characters},
            {"all-characters", Message::tr("Export every character"), &allCharacters},
            {"mannequin-axes", Message::tr("Give a humanoid renamed for Unreal the mannequin's axes"), &mannequinAxes},
            {"humanoid-rig", Message::tr("Have Godot or Unity import a humanoid as one"), &humanoidRig},
            {"import-settings", Message::tr("Write the importer's settings beside the model"), &importSettings},
            {"meshes-in-clip-files", Message::tr("Put the meshes in each clip's file too"), &meshesInClipFiles},
            {"compress", Message::tr("Spend the tolerance on a smaller glTF file"), &compress},
            {"include-meshes", Message::tr("Meshes to export"), &includeMeshes},
            {"exclude-meshes", Message::tr("Meshes to leave out"), &excludeMeshes},
            {"set", Message::tr("The set to change, which becomes the current one"), &set},
            {"name", Message::tr("Its new name"), &name}};
}

void SetExport::apply(Document& document, const OperationContext& /*context*/) const {
    ExportSettings settings = *document.exportSettings;
    settings.current = findExportSet(document, set);
    ExportSet& changed = settings.sets[settings.current];
    const std::string extension = usualExtension(changed.preset);
    const auto take = [](const std::optional<double>& given, std::optional<double>& setting) {
        if (given)
            setting = *given > 0 ? given : std::nullopt;
    };
    take(tolerance, changed.tolerance);
    take(bakeFramesPerSecond, changed.bakeFramesPerSecond);
    changed.preset = preset.value_or(changed.preset);
    changed.rootMotion = rootMotion.value_or(changed.rootMotion);
    changed.humanoidNames = humanoidNames.value_or(changed.humanoidNames);
    changed.filePerClip = filePerClip.value_or(changed.filePerClip);
    changed.mannequinAxes = mannequinAxes.value_or(changed.mannequinAxes);
    changed.humanoidRig = humanoidRig.value_or(changed.humanoidRig);
    changed.importSettings = importSettings.value_or(changed.importSettings);
    changed.meshesInClipFiles = meshesInClipFiles.value_or(changed.meshesInClipFiles);
    changed.compress = compress.value_or(changed.compress);
    tickAndUntick(changed.leftOut, idsOf(document, include), idsOf(document, exclude));
    requireMeshes(document, idsOf(document, excludeMeshes));
    const bool choosesMeshes = !includeMeshes.empty() || !excludeMeshes.empty();
    if (choosesMeshes || !destination.empty())
        changed.leftOutMeshes = meshesLeftOut(document, changed);
    changed.meshesChosen = changed.meshesChosen || choosesMeshes;
    tickAndUntick(changed.leftOutMeshes, idsOf(document, includeMeshes), idsOf(document, excludeMeshes));
    if (allCharacters || !characters.empty())
        changed.characters = idsOf(document, characters);
    if (!name.empty() && name != changed.name) {
        requireName(name);
        changed.name = freeName(name, exportSetNames(settings));
    }
    if (!destination.empty()) {
        requireOwnFile(settings, destination);
        changed.file = destination;
    } else if (usualExtension(changed.preset) != extension) {
        changed.file.clear(); // the new engine takes another format
    }
    document.exportSettings = std::move(settings);
}

OperationInfo AddExportSet::info() {
    return {
        "add-export-set", Message::tr("Add Export Set"),
        Message::tr(
            "Adds an export set with the current one's choices and no hidden meshes, and makes it the current one.")};
}

Fields AddExportSet::fields() {
    return {{"name", Message::tr("Name"), &name}};
}

void AddExportSet::apply(Document& document, const OperationContext& /*context*/) const {
    requireName(name);
    ExportSet added = document.exportSettings->shown();
    added.name = freeName(name, exportSetNames(*document.exportSettings));
    added.file.clear();
    added.leftOut.clear();
    added.leftOutMeshes.clear();
    added.meshesChosen = false;
    ExportSettings& settings = document.exportSettings.edit();
    settings.current = static_cast<int>(settings.sets.size());
    settings.sets.push_back(std::move(added));
}

OperationInfo DeleteExportSet::info() {
    return {"delete-export-set", Message::tr("Delete Export Set"),
            Message::tr("Deletes an export set. The files that it wrote stay.")};
}

Fields DeleteExportSet::fields() {
    return {{"set", Message::tr("The set; else the current one"), &set}};
}

void DeleteExportSet::apply(Document& document, const OperationContext& /*context*/) const {
    const int place = findExportSet(document, set);
    ExportSettings& settings = document.exportSettings.edit();
    if (settings.sets.size() == 1)
        throw Error(Message::tr("A project keeps at least one export set."));
    settings.sets.erase(settings.sets.begin() + place);
    if (settings.current >= place)
        settings.current = std::max(settings.current - 1, 0);
}

ClipChoice clipChoiceOf(std::optional<RootMotion> choice) {
    return choice ? static_cast<ClipChoice>(*choice) : ClipChoice::AsExport;
}

OperationInfo SetRootMotion::info() {
    return {"set-root-motion", Message::tr("Change Root Motion"),
            Message::tr("Chooses what an export does with one clip's travel, height and heading.")};
}

Fields SetRootMotion::fields() {
    std::vector<Choice::Option> options = rootMotionOptions();
    options.push_back({"default", Message::tr("Default")});
    return {{"clip", Message::tr("Clip"), &clip},
            {"travel", Message::tr("Travel"), Choice(travel, options)},
            {"height", Message::tr("Height"), Choice(height, options)},
            {"heading", Message::tr("Heading"), Choice(heading, options)}};
}

void SetRootMotion::apply(Document& document, const OperationContext& /*context*/) const {
    const auto take = [](std::optional<ClipChoice> given, std::optional<RootMotion>& own) {
        if (given)
            own = given == ClipChoice::AsExport ? std::nullopt : std::optional(static_cast<RootMotion>(*given));
    };
    ClipRootMotion& choices = document.editClip(resolve(document, clip)).rootMotion;
    take(travel, choices.travel);
    take(height, choices.height);
    take(heading, choices.heading);
}

OperationInfo SetAdditive::info() {
    return {"set-additive", Message::tr("Export as Additive"),
            Message::tr("Has a clip exported as its difference from a pose, for an engine to add to other motion.")};
}

Fields SetAdditive::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"additive", Message::tr("Additive"), &additive},
            {"base", Message::tr("The clip that has the pose; none is the same one"), &base},
            {"time", Message::tr("Time of the pose"), &time, Unit::Seconds}};
}

void SetAdditive::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId id = resolve(document, clip);
    const ClipId posed = base.empty() ? id : resolve(document, base);
    if (additive)
        document.exportSettings.edit().additive[id] = {posed, time.value_or(document.clip(posed).start)};
    else
        document.exportSettings.edit().additive.erase(id);
}

int findExportSet(const Document& document, const std::string& name) {
    const ExportSettings& settings = *document.exportSettings;
    if (name.empty())
        return settings.current;
    const auto found = std::ranges::find(settings.sets, name, &ExportSet::name);
    if (found == settings.sets.end())
        throw Error(Message::tr("There is no export set named “%1”.").arg(name));
    return static_cast<int>(found - settings.sets.begin());
}

} // namespace sinew::ops
