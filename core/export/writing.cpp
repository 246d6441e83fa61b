#include "core/export/writing.h"

#include "core/anim/visibility.h"
#include "core/document/detail_levels.h"
#include "core/document/export_settings.h"
#include "core/document/physics.h"
#include "core/document/validity.h"
#include "core/edit/characters.h"
#include "core/evaluate/skin_reach.h"
#include "core/export/clip_files.h"
#include "core/export/engines.h"
#include "core/export/export_memory.h"
#include "core/export/level_groups.h"
#include "core/export/playback_check.h"
#include "core/export/shear.h"
#include "core/export/vrm/vrm_files.h"
#include "core/io/axes.h"
#include "core/io/bvh/bvh.h"
#include "core/io/delivery.h"
#include "core/io/failure.h"
#include "core/io/fbx/fbx.h"
#include "core/io/file_kinds.h"
#include "core/io/gltf/gltf.h"
#include "core/io/motion_export.h"
#include "core/io/names.h"
#include "core/io/obj/obj.h"
#include "core/io/project/project.h"
#include "core/io/reference_paths.h"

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

gltf::Dialect dialectFor(const PreparedExport& prepared) {
    // Of the model's size. Whoever asks for less than half a millimetre on a person would see 8 bits in a highlight.
    constexpr double fineTolerance = 1.0 / 4000;
    const Engine& engine = engineOf(prepared.options.preset);
    return {engine.keyForm, prepared.packing,
            prepared.options.compress &&
                prepared.tolerance < fineTolerance * modelSize(prepared.ready, Evaluator().evaluate(prepared.ready)),
            engine.readsAlternativeLevels};
}

Bytes encode(const Document& ready, const fs::path& path, const ExportOptions& options, const gltf::Dialect& dialect,
             ByteShares& shares, Report& report, const Progress& progress) {
    if (extensionOf(path) == "bvh")
        return bvh::write(ready, options, report, progress);
    if (extensionOf(path) == "fbx")
        return fbx::write(ready, options, report, progress);
    return gltf::write(ready, extensionOf(path) == "glb" ? gltf::Form::Binary : gltf::Form::Text, options, report,
                       progress, dialect, &shares);
}

ReadBack readBack(ByteView file, const fs::path& path, const ExportOptions& options, const Progress& progress) {
    if (isGltf(path))
        return {gltf::readBack(file, progress), options.clips};
    Report unheard;
    Reading reading{unheard, progress};
    if (extensionOf(path) == "fbx")
        return {ClipByClip::of(fbx::read(file, reading)), options.clips};
    Document take = bvh::read(file, "take", reading);
    changeSpace(take, Mat3::Identity(), options.unit.value_or(1));
    return {ClipByClip::of(std::move(take)),
            {options.clips.begin(), options.clips.begin() + (options.clips.empty() ? 0 : 1)},
            true};
}

/// `model` is the file that this one's clip plays on, if it is another.
Receipt receiptFor(const Document& original, const PreparedExport& prepared, const OutputFile& file,
                   const OutputFile* model, const ExportOptions& options, Report& report, const Progress& progress) {
    Receipt receipt{.file = file.path,
                    .bytes = file.content.size(),
                    .tolerance = prepared.tolerance,
                    .preset = options.preset,
                    .framesPerSecond = prepared.frames.rate,
                    .isCompressed = options.compress};
    if (prepared.importer != nullptr)
        receipt.importer = prepared.importer->account.arg(prepared.frames.rate);
    try {
        ReadBack read = readBack(file.content, file.path, options, progress.part(0, 0.2));
        for (const auto& [node, instance] : *read.document.meshes)
            receipt.vertices += instance.mesh->positions.size();
        receipt.clips = read.clipCount;
        receipt.keys = read.keys;
        for (const ClipId clip : read.clips)
            receipt.projectKeys += keyCount(original.clip(clip));
        if (model != nullptr)
            read = {
                ClipByClip::of(withClipsOf(
                    readBack(model->content, model->path, options, progress.part(0.2, 0.3)).document, read.whole())),
                read.clips};
        receipt.worst = worstDeviation(original, prepared, read, progress.part(0.3, 0.9));
        receipt.worstWithFour = worstWithInfluences(4, original, prepared, read, progress.part(0.9, 1));
    } catch (const Error& error) {
        // It may only be beyond Sinew's own limits, so an engine should still get it.
        progress.poll();
        report.warn(Message::tr("“%1” could not be played back. %2").arg(file.path.filename(), error.message()));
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

/// Makes the files of one export, each with its receipt and its importer's settings.
class ModelFiles {
public:
    ModelFiles(const Document& original, const PreparedExport& prepared, fs::path named, Checking checking,
               Report& report)
        : original_(&original), prepared_(&prepared), named_(std::move(named)), checking_(checking), report_(&report),
          unevenJoint_(unevenlyScaledJoint(prepared.written).value_or(NodeId())), dialect_(dialectFor(prepared)) {}

    Delivery make(const Progress& progress) {
        const std::vector<LevelMeshes> levels =
            extensionOf(named_) == "bvh" ? std::vector<LevelMeshes>() : allLevelMeshes(prepared_->written, progress);
        Document grouped = withLevelGroups(prepared_->written, levels);
        if (const auto switchLevels = engineOf(prepared_->options.preset).switchLevels)
            switchLevels(grouped);
        addFiles(grouped, progress);
        warnOfNeedlessLevel(prepared_->written, levels, *report_);
        if (checking_ == Checking::PlayBack)
            delivery_.receipts.front().levels = measureLevels(prepared_->written, levels, progress.part(1, 1));
        return std::move(delivery_);
    }

private:
    void addFiles(const Document& written, const Progress& progress) {
        const ExportOptions& options = prepared_->options;
        if (!options.filePerClip || options.clips.empty()) {
            add(named_, written, options.clips, nullptr, progress);
            return;
        }
        std::optional<OutputFile> model;
        if (!options.meshesInClipFiles && extensionOf(named_) != "bvh") {
            Document alone = written;
            alone.clips.clear();
            add(named_, alone, {}, nullptr, progress.step(0, options.clips.size() + 1));
            model = delivery_.files.front();
        }
        DistinctNames names;
        for (std::size_t done = 1; const ClipId clip : options.clips) {
            add(pathForClip(named_, withoutCharacter(original_->clip(clip).name), options.preset, names),
                model ? clipAlone(written, clip) : written, {clip}, model ? &*model : nullptr,
                progress.step(done++, options.clips.size() + 1));
        }
    }

    /// A character that is exported alone has its name in the file's already.
    std::string withoutCharacter(const std::string& clipName) const {
        const std::string prefix = prepared_->ready.characters.front().name + characterSeparator;
        const bool own = prepared_->options.characters.size() == 1 && clipName.starts_with(prefix);
        return own ? clipName.substr(prefix.size()) : clipName;
    }

    void add(const fs::path& path, const Document& document, std::vector<ClipId> clips, const OutputFile* model,
             const Progress& progress) {
        ExportOptions options = prepared_->options;
        options.clips = std::move(clips);
        const double encodingShare = checking_ == Checking::PlayBack ? 0.4 : 1;
        Report own;
        ByteShares shares;
        OutputFile file{path, encode(document, path, options, dialect_, shares, own, progress.part(0, encodingShare))};
        if (checking_ == Checking::PlayBack)
            delivery_.receipts
                .emplace_back(
                    receiptFor(*original_, *prepared_, file, model, options, own, progress.part(encodingShare, 1)))
                .shares = shares;
        delivery_.files.push_back(std::move(file));
        addSettings({path, named_, &document, chosenClips(document, options), prepared_->frames.rate,
                     prepared_->rootMotionJoint, options.humanoidRig, model != nullptr, unevenJoint_},
                    own);
        const auto isNew = [&](const Message& message) { return said_.insert(message.text()).second; };
        std::ranges::copy_if(own.warnings, std::back_inserter(report_->warnings), isNew, &Warning::message);
        std::ranges::copy_if(own.notes, std::back_inserter(report_->notes), isNew);
    }

    void addSettings(const ExportedModel& model, Report& report) {
        const Importer* importer = prepared_->importer;
        if (importer == nullptr || importer->settingsFor == nullptr)
            return;
        if (!prepared_->options.importSettings) {
            report.note(
                Message::tr("No import settings were written. The receipt holds only once you have made them."));
            return;
        }
        for (OutputFile& file : importer->settingsFor(model, report))
            if (std::ranges::count(delivery_.files, file.path, &OutputFile::path) == 0)
                delivery_.files.push_back(std::move(file));
    }

    const Document* original_;
    const PreparedExport* prepared_;
    fs::path named_;
    Checking checking_;
    Report* report_;
    NodeId unevenJoint_;
    gltf::Dialect dialect_;
    Delivery delivery_;
    std::set<std::string> said_;
};

void noteLeftOutMeshes(const Document& document, std::span<const NodeId> meshes, Report& report) {
    if (!meshes.empty())
        report.note(Message::tr("Meshes were left out, %1 in all, such as “%2”.")
                        .arg(meshes.size(), document.node(meshes.front()).name));
}

void warnOfUnplayedVisibility(const Document& document, const Engine& engine, Report& report) {
    std::vector<NodeId> nodes = keyedVisibility(document.clips);
    for (const Node& node : *document.nodes)
        if (!node.visible)
            nodes.push_back(node.id);
    if (!engine.playsVisibility && !nodes.empty())
        report.warn(Message::tr("%1 does not read visibility from glTF by itself, so “%2” will always show.")
                        .arg(engine.name, document.node(nodes.front()).name),
                    nodes.front());
}

void warnOfGrowth(const Document& document, const OutputFile& file, const ExportOptions& options, Report& report) {
    const std::size_t source = document.exportSettings->compressedSourceBytes;
    if (source == 0 || 2 * file.content.size() < 3 * source)
        return;
    const bool couldPack = isGltf(file.path) && engineOf(options.preset).packing == gltf::Packing::Meshopt;
    Message remedy = Message::tr("This format or engine cannot hold it so.");
    if (couldPack)
        remedy = options.compress ? Message::tr("A larger tolerance makes it smaller.")
                                  : Message::tr("Tick Compress, or give --compress true.");
    report.warn(Message::tr("“%1” takes %2, and the file that was opened was compressed to %3. %4")
                    .arg(file.path.filename(), describeSize(file.content.size()), describeSize(source), remedy));
}

Delivery vrmFiles(const Document& document, const fs::path& path, const ExportOptions& options, Checking checking,
                  Report& report, const Progress& progress) {
    const vrm::TPosed person(vrm::personToExport(document, options), report);
    const vrm::Request request{&document, &person, &options, &report};
    Delivery delivery;
    const auto add = [&](const fs::path& file, const std::function<Bytes(Receipt*)>& write) {
        Receipt receipt{.file = file,
                        .tolerance = options.tolerance.value_or(usualExportTolerance(person.document(), true))};
        delivery.files.push_back({file, write(checking == Checking::PlayBack ? &receipt : nullptr)});
        receipt.bytes = delivery.files.back().content.size();
        delivery.receipts.push_back(std::move(receipt));
    };
    if (extensionOf(path) == "vrm") {
        add(path, [&](Receipt* receipt) { return vrm::writeAvatar(request, receipt, progress); });
        return delivery;
    }
    const std::vector<const Clip*> clips =
        options.withClips ? chosenClips(document, options) : std::vector<const Clip*>();
    if (clips.empty())
        throw Error(Message::tr("A VRM animation holds a clip, and there is none to write."));
    DistinctNames names;
    for (std::size_t done = 0; const Clip* clip : clips)
        add(clips.size() > 1 || options.filePerClip ? pathForClip(path, clip->name, ExportPreset::Gltf, names) : path,
            [&](Receipt* receipt) {
                return vrm::writeAnimation(request, *clip, receipt, progress.step(done++, clips.size()));
            });
    return delivery;
}

Delivery animatedFiles(const Document& document, const fs::path& path, const ExportOptions& options, Checking checking,
                       Report& report, const Progress& progress, ExportMemory* memory) {
    const Engine& engine = engineOf(options.preset);
    if (engine.needsFbx && isGltf(path))
        throw Error(
            Message::tr("The Unity and Unreal presets need FBX. Name the file .fbx, or choose another preset."));
    if (engine.ofGltf && !engine.ofFbx && extensionOf(path) == "fbx")
        report.warn(Message::tr("What %1 does to an FBX file is not in the receipt, and it gets no import settings. "
                                "Name the file .glb.")
                        .arg(engine.name));
    if (options.compress && engine.packing != gltf::Packing::Meshopt)
        report.warn(Message::tr("%1 cannot read meshopt compression, so the file is only quantised.").arg(engine.name));
    if (isGltf(path))
        warnOfUnplayedVisibility(document, engine, report);
    warnOfHeldPose(document, report);
    const PreparedExport prepared =
        prepareExport(document, options, report, progress.part(0, 0.2), importerOf(options.preset, path), memory);
    return ModelFiles(document, prepared, path, checking, report).make(progress.part(0.2, 1));
}

/// The other characters' nodes stay, since these may follow them.
Document withMeshesOf(Document document, std::span<const CharacterId> characters) {
    if (!characters.empty())
        std::erase_if(document.meshes.edit(), [&](const auto& entry) {
            return std::ranges::count(characters, document.node(entry.first).character) == 0;
        });
    std::erase_if(document.physics.edit().ripples,
                  [&](const auto& entry) { return document.findMesh(entry.first) == nullptr; });
    return document;
}

Delivery posedFiles(const Document& document, const fs::path& path, const ExportOptions& options, Report& report,
                    const Progress& progress) {
    Moment moment{.withHeldPose = true};
    if (const auto clips = chosenClips(document, options);
        options.withClips && !clips.empty() && (options.time || !options.clips.empty()))
        moment = {clips.front()->id, options.time.value_or(clips.front()->start), true, Stage::Physics};
    Delivery delivery{obj::write(document, moment, path, options.unit.value_or(1), report, progress), {{.file = path}}};
    delivery.receipts.front().bytes = delivery.files.front().content.size();
    for (const auto& [node, instance] : *document.meshes)
        delivery.receipts.front().vertices += instance.mesh->positions.size();
    return delivery;
}

Delivery filesFor(const Document& document, const fs::path& path, ExportOptions options, Checking checking,
                  Report& report, const Progress& progress, ExportMemory* memory) {
    // What is written must open again, and must not replace a file that does.
    requireValid(document);
    if (isProjectPath(path)) {
        Delivery project;
        project.files.push_back(
            {path,
             project::write(withRelativeReferences(withOnly(document, options.characters, report), path), progress)});
        return project;
    }
    if (!isExportPath(path))
        throw Error(Message::tr("Its extension is not one that Sinew writes: %1.").arg(listed(writableExtensions())));
    requireUnit(options.unit);
    noteLeftOutMeshes(document, options.leftOutMeshes, report);
    if (!isGltf(path) && std::exchange(options.compress, false))
        report.warn(Message::tr("“%1” is not compressed, since only glTF can be.").arg(path.filename()));
    if (extensionOf(path) == "obj") {
        std::ranges::copy(lowerMeshes(document) | std::views::keys, std::back_inserter(options.leftOutMeshes));
        return posedFiles(withoutMeshes(withMeshesOf(document, options.characters), options.leftOutMeshes), path,
                          options, report, progress);
    }
    Delivery delivery = isVrm(path) ? vrmFiles(document, path, options, checking, report, progress)
                                    : animatedFiles(document, path, options, checking, report, progress, memory);
    warnOfGrowth(document, delivery.files.front(), options, report);
    return delivery;
}

std::vector<Receipt> writeFiles(const Document& document, const fs::path& path, const ExportOptions& options,
                                Checking checking, Report& report, const Progress& progress,
                                ExportMemory* memory = nullptr) {
    Delivery delivery;
    explained(Message::tr("“%1” cannot be written.").arg(path), progress, [&] {
        progress.reach(0);
        delivery = filesFor(document, path, options, checking, report, progress, memory);
        if (options.claim)
            for (const OutputFile& file : delivery.files)
                if (!file.onlyAdds)
                    options.claim(file.path);
        // The last moment to cancel: once a file is replaced, the write has succeeded.
        progress.reach(1);
        deliver(delivery.files, path, report, options.keepBackup ? ProjectBackup::Keep : ProjectBackup::None);
    });
    return std::move(delivery.receipts);
}

} // namespace

void writeDocument(const Document& document, const fs::path& path, const ExportOptions& options, Report& report,
                   const Progress& progress) {
    writeFiles(document, path, options, Checking::None, report, progress);
}

std::vector<Receipt> exportDocument(const Document& document, const fs::path& path, const ExportOptions& options,
                                    Report& report, const Progress& progress) {
    ExportMemory forNow;
    return exportDocument(document, path, options, report, progress, forNow);
}

std::vector<Receipt> exportDocument(const Document& document, const fs::path& path, const ExportOptions& options,
                                    Report& report, const Progress& progress, ExportMemory& memory) {
    std::vector<Receipt> receipts = writeFiles(document, path, options, Checking::PlayBack, report, progress, &memory);
    if (const Receipt* receipt = worstOf(receipts); receipt != nullptr && receipt->exceedsTolerance()) {
        const Deviation worst = receipt->worst.value_or(Deviation());
        report.warn(Message::tr("“%1” exceeds the tolerance of %2 mm. %3 %4")
                        .arg(receipt->file.filename(), asMillimetres(receipt->tolerance), describeDeviation(worst),
                             describeRemedy(worst.cause)),
                    worst.node);
    }
    return receipts;
}

std::vector<Receipt> trialExport(const Document& document, const fs::path& name, const ExportOptions& options,
                                 const Progress& progress) {
    Report unheard;
    return filesFor(document, name, options, Checking::PlayBack, unheard, progress, nullptr).receipts;
}

std::vector<NodeId> meshesLeftOut(const Document& document, const ExportSet& set) {
    if (set.meshesChosen || !set.file.empty())
        return set.leftOutMeshes;
    const Hierarchy tree(*document.nodes);
    std::vector<NodeId> leftOut;
    std::set<CharacterId> shown;
    const std::map<NodeId, NodeId> lower = lowerMeshes(document);
    for (const auto& [node, instance] : *document.meshes) {
        if (tree.visible(tree.indexOf(node)))
            shown.insert(document.node(node).character);
        else if (!lower.contains(node))
            leftOut.push_back(node);
    }
    // A whole body is hidden only to see the skeleton or another character.
    std::erase_if(leftOut, [&](NodeId node) {
        return !shown.contains(document.node(node).character) || std::ranges::count(set.leftOutMeshes, node) > 0;
    });
    std::ranges::copy(set.leftOutMeshes, std::back_inserter(leftOut));
    return leftOut;
}

ExportOptions savedExportOptions(const Document& document, const ExportSet& set) {
    ExportOptions options{.preset = set.preset,
                          .tolerance = set.tolerance,
                          .bakeFramesPerSecond = set.bakeFramesPerSecond,
                          .filePerClip = set.filePerClip,
                          .rootMotion = set.rootMotion,
                          .humanoidNames = set.humanoidNames,
                          // These two stay ticked while the editor does not show them.
                          .mannequinAxes = set.mannequinAxes && set.humanoidNames && set.preset == ExportPreset::Unreal,
                          .humanoidRig = set.humanoidRig && hasHumanoidRig(set.preset),
                          .importSettings = set.importSettings,
                          .meshesInClipFiles = set.meshesInClipFiles,
                          .leftOutMeshes = meshesLeftOut(document, set),
                          .characters = set.characters,
                          .compress = set.compress && !engineOf(set.preset).needsFbx};
    for (const Shared<Clip>& clip : document.clips)
        if (std::ranges::count(set.leftOut, clip->id) == 0)
            options.clips.push_back(clip->id);
    options.withClips = !options.clips.empty();
    return options;
}

ExportOptions savedExportOptions(const Document& document) {
    return savedExportOptions(document, document.exportSettings->shown());
}

const Receipt* worstOf(std::span<const Receipt> receipts) {
    const auto worst = std::ranges::max_element(receipts, {}, [](const Receipt& receipt) {
        return std::pair(receipt.exceedsTolerance(), receipt.worst ? receipt.worst->metres : -1);
    });
    return worst != receipts.end() && worst->worst ? &*worst : nullptr;
}

} // namespace sinew
