#include "core/document/export_settings.h"
#include "core/document/validity.h"
#include "core/io/axes.h"
#include "core/io/bvh/bvh.h"
#include "core/io/delivery.h"
#include "core/io/export/engines.h"
#include "core/io/export/playback_check.h"
#include "core/io/exporting.h"
#include "core/io/failure.h"
#include "core/io/fbx/fbx.h"
#include "core/io/file_kinds.h"
#include "core/io/gltf/gltf.h"
#include "core/io/motion_export.h"
#include "core/io/names.h"
#include "core/io/obj/obj.h"
#include "core/io/project/project.h"

namespace sinew {
namespace {

namespace fs = std::filesystem;

enum class Checking { None, PlayBack };

/// Files that are all made, and played if need be, before the first is written.
struct Delivery {
    std::vector<OutputFile> files;
    std::vector<Receipt> receipts;
};

std::string listed(const std::vector<std::string>& extensions) {
    std::string list;
    for (const std::string& extension : extensions)
        list.append(list.empty() ? "." : ", .").append(extension);
    return list;
}

Bytes encode(const Document& ready, const fs::path& path, const ExportOptions& options, Report& report,
             ProgressSpan progress) {
    if (extensionOf(path) == "bvh")
        return bvh::write(ready, options, report, progress);
    if (extensionOf(path) == "fbx")
        return fbx::write(ready, options, report, progress);
    return gltf::write(ready, extensionOf(path) == "glb" ? gltf::Form::Binary : gltf::Form::Text, options, report,
                       progress);
}

ReadBack readBack(ByteView file, const fs::path& path, const ExportOptions& options, ProgressSpan progress) {
    Report unheard;
    Reading reading{unheard, progress};
    if (extensionOf(path) == "fbx")
        return {fbx::read(file, reading), options.clips};
    if (isGltf(path))
        return {gltf::read(file, reading), options.clips};
    ReadBack take{bvh::read(file, "take", reading), options.clips, true};
    take.clips.resize(std::min<std::size_t>(take.clips.size(), 1));
    changeSpace(take.document, Mat3::Identity(), options.unit.value_or(1));
    return take;
}

Receipt receiptFor(const Document& original, const PreparedExport& prepared, const fs::path& path, ByteView file,
                   const ExportOptions& options, Report& report, ProgressSpan progress) {
    Receipt receipt{.file = path, .bytes = file.size(), .tolerance = prepared.tolerance};
    try {
        const ReadBack read = readBack(file, path, options, progress.part(0, 0.3));
        for (const auto& [node, instance] : *read.document.meshes)
            receipt.vertices += instance.mesh->positions.size();
        receipt.clips = read.document.clips.size();
        for (const Shared<Clip>& clip : read.document.clips)
            receipt.keys += keyCount(*clip);
        for (const ClipId clip : read.clips)
            receipt.projectKeys += keyCount(original.clip(clip));
        receipt.worst = worstDeviation(original, prepared, read, progress.part(0.3, 0.9));
        receipt.worstWithFour = worstWithInfluences(4, original, prepared, read, progress.part(0.9, 1));
    } catch (const Error& error) {
        // It may only be beyond Sinew's own limits, so an engine should still get it.
        progress.poll();
        report.warn(Message::tr("“%1” could not be played back. %2").arg(path.filename(), error.message()));
    }
    return receipt;
}

/// Unity takes a clip's name from what follows an @.
fs::path pathForClip(const fs::path& path, const std::string& clipName, ExportPreset preset, DistinctNames& names) {
    const std::string stem = path.stem().string() + (preset == ExportPreset::Unity ? "@" : "_") + asFileName(clipName);
    return path.parent_path() / (names.take(stem) + path.extension().string());
}

void warnOfHeldPose(const Document& document, Report& report) {
    if (document.heldPose->empty())
        return;
    const NodeId first = document.heldPose->begin()->first;
    report.warn(
        Message::tr("The pose that is not keyed, on “%1” and %2 more, was left out. Key it in a clip, or keep it "
                    "in a project or an OBJ.")
            .arg(document.node(first).name, document.heldPose->size() - 1),
        first);
}

Delivery animatedFiles(const Document& document, const fs::path& path, const ExportOptions& options, Checking checking,
                       Report& report, ProgressSpan progress) {
    if (const Engine engine = engineOf(options.preset); engine.needsFbx && isGltf(path))
        throw Error(
            Message::tr("The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset."));
    warnOfHeldPose(document, report);
    const PreparedExport prepared = prepareExport(document, options, report, progress.part(0, 0.2));
    const ProgressSpan writing = progress.part(0.2, 1);
    const double encodingShare = checking == Checking::PlayBack ? 0.4 : 1;
    Delivery delivery;
    const auto add = [&](const fs::path& file, const ExportOptions& own, Report& ofWriter, ProgressSpan ofFile) {
        delivery.files.push_back({file, encode(prepared.ready, file, own, ofWriter, ofFile.part(0, encodingShare))});
        const Bytes& bytes = delivery.files.back().content;
        if (checking == Checking::PlayBack)
            delivery.receipts.push_back(
                receiptFor(document, prepared, file, bytes, own, report, ofFile.part(encodingShare, 1)));
    };
    if (!options.filePerClip || prepared.options.clips.empty()) {
        add(path, prepared.options, report, writing);
        return delivery;
    }
    DistinctNames names;
    std::set<std::string> said;
    for (const ClipId clip : prepared.options.clips) {
        ExportOptions own = prepared.options;
        own.clips = {clip};
        Report ofWriter;
        add(pathForClip(path, document.clip(clip).name, options.preset, names), own, ofWriter,
            writing.step(delivery.files.size(), prepared.options.clips.size()));
        std::ranges::copy_if(ofWriter.warnings, std::back_inserter(report.warnings),
                             [&](const Warning& warning) { return said.insert(warning.message.text()).second; });
    }
    return delivery;
}

Delivery posedFiles(const Document& document, const fs::path& path, const ExportOptions& options, Report& report,
                    ProgressSpan progress) {
    Moment moment{.withHeldPose = true};
    if (const auto clips = chosenClips(document, options);
        options.withClips && !clips.empty() && (options.time || !options.clips.empty()))
        moment = {clips.front()->id, options.time.value_or(clips.front()->start), true};
    Delivery delivery{obj::write(document, moment, path, options.unit.value_or(1), report, progress), {{.file = path}}};
    delivery.receipts.front().bytes = delivery.files.front().content.size();
    for (const auto& [node, instance] : *document.meshes)
        delivery.receipts.front().vertices += instance.mesh->positions.size();
    return delivery;
}

Delivery filesFor(const Document& document, const fs::path& path, const ExportOptions& options, Checking checking,
                  Report& report, ProgressSpan progress) {
    // What is written must open again, and must not replace a file that does.
    requireValid(document);
    if (isProjectPath(path)) {
        Delivery project;
        project.files.push_back({path, project::write(document, progress)});
        return project;
    }
    if (!isExportPath(path))
        throw Error(Message::tr("Its extension is not one that Sinew writes: %1.").arg(listed(writableExtensions())));
    requireUnit(options.unit);
    if (extensionOf(path) == "obj")
        return posedFiles(document, path, options, report, progress);
    return animatedFiles(document, path, options, checking, report, progress);
}

std::vector<Receipt> writeFiles(const Document& document, const fs::path& path, const ExportOptions& options,
                                Checking checking, Report& report, Progress& progress) {
    Delivery delivery;
    explained(Message::tr("“%1” cannot be written.").arg(path), progress, [&] {
        progress.reach(0);
        delivery = filesFor(document, path, options, checking, report, progress);
        if (options.claim)
            for (const OutputFile& file : delivery.files)
                options.claim(file.path);
        // The last moment to cancel: once a file is replaced, the write has succeeded.
        progress.reach(1);
        deliver(delivery.files, path, report, options.keepBackup ? ProjectBackup::Keep : ProjectBackup::None);
    });
    return std::move(delivery.receipts);
}

} // namespace

std::vector<std::string> writableExtensions() {
    return {"sinew", "glb", "gltf", "fbx", "bvh", "obj"};
}

bool isExportPath(const fs::path& path) {
    return !isProjectPath(path) && std::ranges::count(writableExtensions(), extensionOf(path)) > 0;
}

void writeDocument(const Document& document, const fs::path& path, const ExportOptions& options, Report& report,
                   Progress& progress) {
    writeFiles(document, path, options, Checking::None, report, progress);
}

std::vector<Receipt> exportDocument(const Document& document, const fs::path& path, const ExportOptions& options,
                                    Report& report, Progress& progress) {
    std::vector<Receipt> receipts = writeFiles(document, path, options, Checking::PlayBack, report, progress);
    if (const Receipt* receipt = worstOf(receipts); receipt != nullptr && receipt->exceedsTolerance()) {
        const Deviation worst = receipt->worst.value_or(Deviation());
        report.warn(Message::tr("“%1” exceeds the tolerance of %2 mm. %3 %4")
                        .arg(receipt->file.filename(), asMillimetres(receipt->tolerance), describeDeviation(worst),
                             describeRemedy(worst.cause)),
                    worst.node);
    }
    return receipts;
}

ExportOptions savedExportOptions(const Document& document) {
    const ExportSettings& saved = *document.exportSettings;
    ExportOptions options{.preset = saved.preset,
                          .tolerance = saved.tolerance,
                          .bakeFramesPerSecond = saved.bakeFramesPerSecond,
                          .filePerClip = saved.filePerClip,
                          .rootMotion = saved.rootMotion,
                          .humanoidNames = saved.humanoidNames};
    for (const Shared<Clip>& clip : document.clips)
        if (std::ranges::count(saved.leftOut, clip->id) == 0)
            options.clips.push_back(clip->id);
    options.withClips = !options.clips.empty();
    return options;
}

const Receipt* worstOf(std::span<const Receipt> receipts) {
    const auto worst = std::ranges::max_element(
        receipts, {}, [](const Receipt& receipt) { return receipt.worst ? receipt.worst->metres : -1; });
    return worst != receipts.end() && worst->worst ? &*worst : nullptr;
}

} // namespace sinew
