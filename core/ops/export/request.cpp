#include "core/ops/export/request.h"

#include "core/export/writing.h"
#include "core/io/file_kinds.h"
#include "core/ops/arguments.h"
#include "core/ops/export/check.h"
#include "core/ops/export/settings.h"

namespace sinew::ops {

void warnOfFaults(const Document& document, const std::filesystem::path& path, const ExportOptions& options,
                  Report& report) {
    if (!isGltf(path) && extensionOf(path) != "fbx")
        return;
    for (const ExportProblem& problem : checkExport(document, options)) {
        if (problem.gravity != Gravity::Fault)
            continue;
        report.warn(Message::tr("“%1” fails the export check. %2").arg(path.filename(), problem.description),
                    problem.subject);
    }
}

Fields ExportRequest::fields() {
    return {{"preset", Message::tr("Engine to write for"), Choice(options.preset, presetOptions())},
            {"tolerance",
             Message::tr("How far fitted curves may move the skin"),
             &options.tolerance,
             Unit::Metres,
             {1e-9, 1e3}},
            {"bake-fps",
             Message::tr("Write poses as linear keys at this rate"),
             &options.bakeFramesPerSecond,
             Unit::FramesPerSecond,
             {1, 10000}},
            {"root-motion", Message::tr("Root motion"), Choice(options.rootMotion, rootMotionOptions())},
            {"humanoid-names", Message::tr("Name a humanoid's joints as the engine does"), &options.humanoidNames},
            {"mannequin-axes", Message::tr("Give a humanoid renamed for Unreal the mannequin's axes"),
             &options.mannequinAxes},
            {"humanoid-rig", Message::tr("Have Godot or Unity import a humanoid as one"), &options.humanoidRig},
            {"import-settings", Message::tr("Write the importer's settings beside the model"), &options.importSettings},
            {"file-per-clip", Message::tr("One file for each clip"), &options.filePerClip},
            {"meshes-in-clip-files", Message::tr("Put the meshes in each clip's file too"), &options.meshesInClipFiles},
            {"characters", Message::tr("Write only these characters"), &characters},
            {"compress", Message::tr("Spend the tolerance on a smaller glTF file"), &options.compress},
            {"receipt", Message::tr("Play the file back and report its worst error"), &wantsReceipt}};
}

Fields ExportRequest::clipFields() {
    return {{"clip", Message::tr("Write only these clips"), &clipNames},
            {"without-mesh", Message::tr("Leave out these meshes"), &leftOutMeshes},
            {"with-clips", Message::tr("False writes the model alone"), &options.withClips},
            {"time", Message::tr("For OBJ, the moment of the clip to write"), &options.time, Unit::Seconds}};
}

ExportOptions ExportRequest::optionsFor(const Document& document) const {
    ExportOptions chosen = options;
    if (!clipNames.empty())
        chosen.clips.clear();
    for (const std::string& name : clipNames)
        chosen.clips.push_back(resolve(document, ClipRef(name)));
    for (const NodeRef& mesh : leftOutMeshes)
        chosen.leftOutMeshes.push_back(resolve(document, mesh));
    requireMeshes(document, chosen.leftOutMeshes);
    if (!characters.empty())
        chosen.characters.clear();
    for (const CharacterRef& character : characters)
        chosen.characters.push_back(resolve(document, character));
    return chosen;
}

std::vector<Receipt> ExportRequest::write(const Document& document, const std::filesystem::path& path, Report& report,
                                          const Progress& progress) const {
    const ExportOptions chosen = optionsFor(document);
    const std::size_t writtenBefore = report.filesWritten.size();
    std::vector<Receipt> receipts;
    if (wantsReceipt)
        receipts = exportDocument(document, path, chosen, report, progress);
    else
        writeDocument(document, path, chosen, report, progress);
    warnOfFaults(document, path, chosen, report);
    for (const Receipt& receipt : receipts) {
        report.note(describeContent(receipt));
        if (receipt.worst)
            report.note(describeDeviation(*receipt.worst));
        if (receipt.worstWithFour)
            report.note(describeFourInfluences(*receipt.worstWithFour));
        if (receipt.isCompressed)
            report.note(describeShares(receipt.shares));
        for (std::size_t level = 1; level < receipt.levels.size(); ++level)
            report.note(describeLevel(level, receipt.levels[level]));
        std::ranges::copy(receipt.live, std::back_inserter(report.notes));
    }
    if (const Receipt* played = worstOf(receipts); played != nullptr && played->importer)
        report.note(*played->importer);
    for (const std::filesystem::path& file : std::span(report.filesWritten).subspan(writtenBefore))
        if (std::ranges::count(receipts, file, &Receipt::file) == 0)
            report.note(Message::tr("Wrote “%1”.").arg(file));
    return receipts;
}

} // namespace sinew::ops
