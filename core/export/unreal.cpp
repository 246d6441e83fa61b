#include "core/base/resource_text.h"
#include "core/export/import_settings.h"
#include "core/io/names.h"

// Unreal 5, which was not run. The rules are from its source:
// - A take that is not a whole number of frames is refused, and one of no length dropped (`ValidateAnimStack`).
// - The legacy importer samples at the least common multiple of the rates of all curves, each by the spacing of its
//   keys (`GetMaxSampleRate`). Interchange goes by the file's rate.
// - `FTransform` multiplies scales axis by axis, so nothing shears.
// - Weights are drawn with 8 bits.

namespace sinew {
namespace {

/// `FFbxImporter::MakeName`, and for a bone also `FixupBoneName`.
std::string unrealNodeName(const Node& node) {
    std::string name = withUnderscores(node.name.substr(node.name.rfind(':') + 1), ".,/`%");
    if (node.kind != NodeKind::Joint)
        return name;
    name.erase(name.find_last_not_of(' ') + 1).erase(0, name.find_first_not_of(' '));
    std::ranges::replace(name, ' ', '-');
    return name;
}

/// A take becomes an asset (`ObjectTools::SanitizeObjectName`).
std::string unrealClipName(const Clip& clip) {
    return withUnderscores(clip.name, "\"' ,/.:|&!~@#(){}[]=;^%$`");
}

std::vector<OutputFile> unrealSettings(const ExportedModel& model, Report& /*report*/) {
    std::vector files{importNotes(model)};
    addOnce(model.path.parent_path() / "sinew_import.py", resourceText("engines/unreal.py"), files);
    return files;
}

} // namespace

Engine unrealEngine() {
    const Message account = Message::tr("That is as Unreal's source says it is imported, at %1 frames a second and "
                                        "before compression. Unreal was not run.");
    return {.name = Message::verbatim("Unreal"),
            .mostInfluences = 8,
            .needsFbx = true,
            .nodeName = unrealNodeName,
            .clipName = unrealClipName,
            .ofFbx = Importer{.rates = namedFbxRates,
                              .shears = false,
                              .samplingShare = 0.6, // its weights cost a person up to 1 mm
                              .storeWeights = [](std::span<Influence> row) { roundWeights(row, 255); },
                              .settingsFor = unrealSettings,
                              .account = account}};
}

} // namespace sinew
