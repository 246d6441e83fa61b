#include "core/io/files.h"

#include "core/document/validity.h"
#include "core/io/assimp/assimp.h"
#include "core/io/axes.h"
#include "core/io/bvh/bvh.h"
#include "core/io/disk.h"
#include "core/io/gltf/gltf.h"
#include "core/io/json.h"
#include "core/io/project/project.h"
#include "core/io/text.h"

namespace sinew {
namespace {

namespace fs = std::filesystem;

std::string extensionOf(const fs::path& path) {
    const std::string dotted = lowerCase(path.extension().string());
    return dotted.empty() ? dotted : dotted.substr(1);
}

bool isGltf(const fs::path& path) {
    return extensionOf(path) == "glb" || extensionOf(path) == "gltf";
}

bool holdsProject(const fs::path& path) {
    return isProjectPath(path) || (extensionOf(path) == "bak" && isProjectPath(path.stem()));
}

std::string listed(const std::vector<std::string>& extensions) {
    std::string list;
    for (const std::string& extension : extensions)
        list.append(list.empty() ? "." : ", .").append(extension);
    return list;
}

void requireUnit(std::optional<double> unit) {
    if (unit && (!std::isnormal(*unit) || *unit < 0))
        throw Error(Message::tr("The unit must be more than 0 metres."));
}

/// Runs `work`, and turns whatever stops it into an Error that begins with `failure`, which names the file.
auto explained(const Message& failure, const Progress& progress, const auto& work) {
    const auto because = [&](const Message& cause) { return Error(Message::tr("%1 %2").arg(failure, cause)); };
    try {
        return work();
    } catch (const Error& error) {
        if (progress.cancelled())
            throw;
        throw because(error.message());
    } catch (const std::bad_alloc&) {
        throw because(Message::tr("There is not enough memory."));
    } catch (const fs::filesystem_error& error) {
        throw because(Message::tr("The system reports: %1.").arg(error.code().message()));
    } catch (const Json::exception& error) {
        throw because(Message::tr("It holds damaged data: %1.").arg(causeOf(error)));
    }
}

/// The user's choices, completed from what the file states. A stated unit is never overridden.
ImportOptions settled(ImportOptions chosen, const ImportOptions& stated) {
    if (stated.unit)
        chosen.unit = stated.unit;
    if (!chosen.up || chosen.up == stated.up) {
        chosen.up = stated.up;
        chosen.facing = chosen.facing ? chosen.facing : stated.facing;
    }
    if (stated.handedness == Handedness::Left)
        chosen.handedness = Handedness::Left;
    return chosen;
}

assimp::Model readModel(const fs::path& path, Bytes file, Reading& reading) {
    if (isGltf(path))
        return {gltf::read(file, reading), {.unit = 1}};
    if (extensionOf(path) == "bvh")
        return {bvh::read(file, asUtf8(path.stem().string()), reading)};
    if (std::ranges::count(assimp::extensions(), extensionOf(path)) == 0)
        throw Error(Message::tr(
            "Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .bvh, .fbx, .dae, .obj, .ply or .stl."));
    const assimp::Helper helper = assimp::usualHelper(file.size());
    file = Bytes();
    return assimp::read(path, helper, reading);
}

Document read(const fs::path& path, const ImportOptions& options, Report& report, Progress& progress) {
    requireUnit(options.unit);
    Reading reading{report, progress, fs::absolute(path).parent_path()};
    Bytes file = readFile(path, reading.allowance.limits().bytes);
    if (file.empty())
        throw Error(Message::tr("It is empty."));
    if (holdsProject(path))
        return project::read(file, reading);

    auto [document, stated] = readModel(path, std::move(file), reading);
    const ImportOptions space = settled(options, stated);
    if (!space.unit)
        report.warn(
            Message::tr(
                "“%1” states no unit, so one unit was taken as one metre. If the size is wrong, open it again and give the unit.")
                .arg(path.filename()));
    if (const Mat3 axes = axisChange(space); axes != Mat3::Identity() || space.unit.value_or(1) != 1) {
        changeSpace(document, axes, space.unit.value_or(1));
        requireValid(document);
    }
    return std::move(document);
}

Bytes encode(const Document& document, const fs::path& path, const ExportOptions& options, Report& report,
             Progress& progress) {
    // What is written must open again, and must not replace a file that does.
    requireValid(document);
    if (isProjectPath(path))
        return project::write(document);
    if (options.preset == ExportPreset::Unity || options.preset == ExportPreset::Unreal)
        throw Error(Message::tr(
            "The Unity and Unreal presets need FBX, which Sinew does not write. Use the glTF preset and the engine's glTF importer."));
    requireUnit(options.unit);
    if (extensionOf(path) == "bvh")
        return bvh::write(document, options, report, progress);
    if (isGltf(path))
        return gltf::write(document, extensionOf(path) == "glb" ? gltf::Form::Binary : gltf::Form::Text, options,
                           report, progress);
    throw Error(Message::tr("Its extension is not one that Sinew writes: %1.").arg(listed(writableExtensions())));
}

} // namespace

bool isProjectPath(const fs::path& path) {
    return extensionOf(path) == "sinew";
}

fs::path backupPath(const fs::path& project) {
    return fs::path(project) += ".bak";
}

bool statesNoUnit(const fs::path& path) {
    const std::string extension = extensionOf(path);
    return !holdsProject(path) && !isGltf(path) && extension != "fbx" && extension != "dae" && extension != "zae";
}

std::vector<std::string> readableExtensions() {
    std::vector<std::string> extensions = writableExtensions();
    extensions.insert(extensions.end(), assimp::extensions().begin(), assimp::extensions().end());
    return extensions;
}

std::vector<std::string> writableExtensions() {
    return {"sinew", "glb", "gltf", "bvh"};
}

Document readDocument(const fs::path& path, const ImportOptions& options, Report& report, Progress& progress) {
    return explained(Message::tr("“%1” cannot be opened.").arg(path), progress, [&] {
        progress.reach(0);
        Document document = read(path, options, report, progress);
        progress.reach(1);
        return document;
    });
}

void writeDocument(const Document& document, const fs::path& path, const ExportOptions& options, Report& report,
                   Progress& progress) {
    explained(Message::tr("“%1” cannot be written.").arg(path), progress, [&] {
        const Bytes file = encode(document, path, options, report, progress);
        // The last moment to cancel: once the file is replaced, the write has succeeded.
        progress.reach(1);
        replaceFile(path, file,
                    isProjectPath(path) && options.keepBackup ? std::optional(backupPath(path)) : std::nullopt);
    });
}

} // namespace sinew
