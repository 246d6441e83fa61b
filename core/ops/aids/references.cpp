#include "core/ops/aids/references.h"

#include "core/evaluate/evaluator.h"
#include "core/ops/arguments.h"

namespace sinew::ops {
namespace {

Field kindField(ReferenceKind& kind) {
    return {"kind", Message::tr("Kind"),
            Choice(kind, {{"front", Message::tr("Front picture")},
                          {"side", Message::tr("Side picture")},
                          {"video", Message::tr("Video")},
                          {"sound", Message::tr("Sound")}})};
}

std::string wholePath(const std::filesystem::path& path) {
    return std::filesystem::absolute(path).lexically_normal().string();
}

} // namespace

bool isMissing(const ReferenceFile& reference) {
    std::error_code missing;
    return !std::filesystem::is_regular_file(reference.file, missing);
}

OperationInfo SetReference::info() {
    return {"set-reference", Message::tr("Set Reference"),
            Message::tr("Puts a picture behind the character, or gives a clip a video, an image sequence or a sound.")};
}

Fields SetReference::fields() {
    return {kindField(kind),
            {"clip", Message::tr("Clip"), &clip},
            {"file", Message::tr("File"), &file},
            {"start", Message::tr("Begins at"), &start, Unit::Seconds},
            {"height", Message::tr("Height"), &height, Unit::Metres, {1e-4, 1e4}},
            {"centre", Message::tr("Centre"), &centre, Unit::Metres},
            {"opacity", Message::tr("Opacity"), &opacity, Unit::None, fraction}};
}

void SetReference::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId id = isImagePlane(kind) ? ClipId() : resolve(document, clip);
    Aids& aids = document.aids.edit();
    if (aids.reference(kind, id) == nullptr) {
        requireFile(file);
        ReferenceFile& added = aids.references.emplace_back(ReferenceFile{kind, id});
        if (id) {
            added.start = document.clip(id).start;
        } else if (const Box bounds = worldBounds(document, Evaluator().evaluate(document));
                   !bounds.isEmpty() && bounds.sizes().y() > 1e-4) {
            added.height = bounds.sizes().y();
            added.centre = bounds.center();
        }
    }
    ReferenceFile& changed = aids.references[aids.reference(kind, id) - aids.references.data()];
    if (!file.empty()) {
        changed.file = wholePath(file);
        if (isMissing(changed))
            throw Error(Message::tr("There is no file “%1”.").arg(file));
    }
    changed.start = start.value_or(changed.start);
    changed.height = height.value_or(changed.height);
    changed.centre = centre.value_or(changed.centre);
    changed.opacity = opacity.value_or(changed.opacity);
}

OperationInfo RemoveReference::info() {
    return {"remove-reference", Message::tr("Remove Reference"),
            Message::tr("Takes a picture, a video or a sound out of the project. Its file stays.")};
}

Fields RemoveReference::fields() {
    return {kindField(kind), {"clip", Message::tr("Clip"), &clip}};
}

void RemoveReference::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId id = isImagePlane(kind) ? ClipId() : resolve(document, clip);
    std::erase_if(document.aids.edit().references,
                  [&](const ReferenceFile& each) { return each.kind == kind && each.clip == id; });
}

OperationInfo FindReferences::info() {
    return {"find-references", Message::tr("Find Missing References"),
            Message::tr("Looks in a folder, and those under it, for the references whose files are missing.")};
}

Fields FindReferences::fields() {
    return {{"folder", Message::tr("Folder"), &folder}};
}

void FindReferences::apply(Document& document, const OperationContext& context) const {
    namespace fs = std::filesystem;
    std::multimap<fs::path, ReferenceFile*> missing;
    for (ReferenceFile& each : document.aids.edit().references)
        if (isMissing(each))
            missing.emplace(fs::path(each.file).filename(), &each);
    std::map<fs::path, std::set<fs::path>> found;
    std::error_code failure;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, failure);
    if (failure)
        throw Error(Message::tr("The folder “%1” cannot be read: %2").arg(folder, failure.message()));
    for (; !missing.empty() && entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        context.progress.poll();
        if (missing.contains(entry->path().filename()) && entry->is_regular_file(failure))
            found[entry->path().filename()].insert(entry->path());
    }
    for (const auto& [name, reference] : missing) {
        if (found[name].size() == 1)
            reference->file = wholePath(*found[name].begin());
        else
            context.report->warn(
                (found[name].empty()
                     ? Message::tr("“%1” is not in “%2”.")
                     : Message::tr(
                           "There are several files “%1” in “%2”. Choose a folder that has only the right one."))
                    .arg(name, folder));
    }
}

} // namespace sinew::ops
