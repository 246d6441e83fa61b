#include "core/ops/scene/import.h"
#include "core/ops/arguments.h"

namespace sinew::ops {

Fields importFields(ImportOptions& options) {
    const std::vector<Choice::Option> directions{{"+x", Message::verbatim("+X")}, {"-x", Message::verbatim("−X")},
                                                 {"+y", Message::verbatim("+Y")}, {"-y", Message::verbatim("−Y")},
                                                 {"+z", Message::verbatim("+Z")}, {"-z", Message::verbatim("−Z")}};
    return {
        {"unit", Message::tr("Size of one unit, for formats that state none"), &options.unit, Unit::Metres, positive},
        {"up", Message::tr("Up axis"), Choice(options.up, directions)},
        {"facing", Message::tr("Facing"), Choice(options.facing, directions)},
        {"handedness", Message::tr("Handedness"),
         Choice(options.handedness, {{"right", Message::tr("Right-handed")}, {"left", Message::tr("Left-handed")}})},
        {"encoding", Message::tr("Encoding of its text, such as shift_jis; else UTF-8"), &options.encoding},
        {"allow-path", Message::tr("Files or folders outside the model's own that its textures and data may come from"),
         &options.allowedPaths}};
}

OperationInfo Import::info() {
    return {
        "import", Message::tr("Import"),
        Message::tr(
            "Adds a file to the project. If its joints have the names of ours, its clips or meshes join our skeleton.")};
}

Fields Import::fields() {
    Fields all{{"file", Message::tr("File"), &file},
               {"take", Message::tr("What to take"),
                Choice(mode, {{"auto", Message::tr("Whatever fits")},
                              {"all", Message::tr("Everything, as a separate object")},
                              {"clips", Message::tr("Only the clips")},
                              {"character", Message::tr("Everything, as another character")},
                              {"outfit", Message::tr("Clips and clothes for a character that is there")}})},
               characterField(character)};
    std::ranges::move(importFields(options), std::back_inserter(all));
    return all;
}

void Import::apply(Document& document, const OperationContext& context) const {
    requireFile(file);
    merge(document, readDocument(file, options, *context.report, context.progress), mode, *context.report,
          context.progress, resolveOptional(document, character));
}

} // namespace sinew::ops
