#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"
#include "core/document/export_choices.h"

#include <filesystem>
#include <functional>

namespace sinew {

enum class Direction { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };
enum class Handedness { Right, Left };

/// How to take a file's numbers. What is left out is as the file states it, or else as Sinew has it:
/// metres, Y up, facing +Z, right-handed.
struct ImportOptions {
    std::optional<double> unit; ///< Metres to a unit, for formats that state none.
    std::optional<Direction> up;
    std::optional<Direction> facing; ///< In the file's own axes, as is `up`.
    Handedness handedness = Handedness::Right;
    std::string encoding;                  ///< Of its text, by any name that ICU knows. Empty means UTF-8.
    std::vector<std::string> allowedPaths; ///< Files and folders that it may draw on, beside its own folder.
};

struct ExportOptions {
    ExportPreset preset = ExportPreset::Gltf;
    /// How far the skin may stray, in metres, where curves have to be fitted. Default: 0.1 mm in 2 m of model.
    std::optional<double> tolerance;
    std::vector<ClipId> clips; ///< Empty means all.
    /// Writes the evaluator's own poses as linear keys at this rate, with no fitting.
    std::optional<double> bakeFramesPerSecond;
    std::optional<double> unit; ///< Metres to a unit, for formats that state none. Default: 1.
    bool keepBackup = true;     ///< Whether a project that is replaced stays at its `backupPath`.
    bool withClips = true;      ///< False writes the model alone.
    bool filePerClip = false;   ///< Each file has the model and one clip, whose name is added to its own.
    RootMotion rootMotion = RootMotion::Keep;
    bool humanoidNames = false; ///< Names the joints of a humanoid as the preset's engine does.
    bool mannequinAxes = false; ///< With `humanoidNames`, for Unreal: the joints also take the mannequin's axes.
    bool humanoidRig = false;   ///< Has the engine import a humanoid as one: Godot's bone map, Unity's avatar.
    bool importSettings = true; ///< Writes the settings of the engine's importer beside the model.
    /// With `filePerClip`, false writes the model once, and only the skeleton and the motion into each clip's file.
    bool meshesInClipFiles = true;
    std::vector<NodeId> leftOutMeshes;
    /// For a format that holds one pose: when in the first chosen clip. With no clip and no time, it is at rest.
    std::optional<double> time;
    /// Hears of each file before any is written, and throws Error to refuse it.
    std::function<void(const std::filesystem::path&)> claim;
    std::vector<CharacterId> characters; ///< Empty means all.
    bool compress = false; ///< Spends the tolerance on a smaller glTF file, as far as the preset's engine reads one.
};

/// Whether the path has the project's extension, in any letter case.
bool isProjectPath(const std::filesystem::path& path);

/// Where saving keeps the version that it replaces. `readDocument` opens that file too.
std::filesystem::path backupPath(const std::filesystem::path& project);

/// Whether files of this kind leave their unit and up axis unsaid, so that someone has to choose.
bool statesNoUnit(const std::filesystem::path& path);

/// Whether the extension is that of a model that Sinew writes, which a project is not.
bool isExportPath(const std::filesystem::path& path);

/// Lower-case extensions without the dot, the project's first.
std::vector<std::string> readableExtensions();
std::vector<std::string> writableExtensions();

/// Reads a project or a model, by its extension. The result is valid. Throws Error naming the file and the cause.
Document readDocument(const std::filesystem::path& path, const ImportOptions& options, Report& report,
                      const Progress& progress);

} // namespace sinew
