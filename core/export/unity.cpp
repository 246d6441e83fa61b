#include "core/base/resource_text.h"
#include "core/export/import_settings.h"
#include "core/io/names.h"
#include "core/system/disk.h"

// Unity, which was not run. The rules are from its manual and the reference of `ModelImporter`:
// - It resamples curves on the file's frames, into quaternions, and then drops keys unless compression is off.
// - It takes four influences.
// - Looping, events, root motion and the rig type are settings of the importer, which an `AssetPostprocessor` can make.

namespace sinew {
namespace {

std::vector<OutputFile> unitySettings(const ExportedModel& model, Report& /*report*/) {
    const std::filesystem::path folder = model.path.parent_path();
    // One Unity project may get the script in several folders, and two classes of one name would not compile.
    const std::size_t mark = std::hash<std::string>()(resolvedPath(model.path).parent_path().string());
    std::string script(resourceText("engines/unity.cs"));
    const std::string_view space = "namespace SinewImport";
    script.insert(script.find(space) + space.size(), std::to_string(mark));
    std::vector files{importNotes(model)};
    addOnce(folder / "SinewImport.cs", script, files);
    return files;
}

} // namespace

Engine unityEngine() {
    const Message account = Message::tr("That is as Unity's manual says it is imported, at %1 frames a second and with "
                                        "no compression. Unity was not run.");
    return {.name = Message::verbatim("Unity"),
            .mostInfluences = 4,
            .needsFbx = true,
            .nodeName = [](const Node& node) { return withUnderscores(node.name, "/|"); },
            .clipName = [](const Clip& clip) { return withUnderscores(clip.name, "/|:"); },
            .ofFbx = Importer{.rates = namedFbxRates, .settingsFor = unitySettings, .account = account}};
}

} // namespace sinew
