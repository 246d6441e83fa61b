#pragma once

#include "core/export/engines.h"

/// What the files that go beside a model have in common.
namespace sinew {

/// The rates that FBX has a mode for. Not every importer heeds a custom one.
inline constexpr std::array namedFbxRates{24, 25, 30, 48, 50, 60, 72, 96, 100, 120};

/// None where there is no such file. Throws Error where it cannot be read.
std::optional<std::string> textIfAny(const std::filesystem::path& path);

/// Adds the script unless something has its name already, since the user may have changed it.
void addOnce(const std::filesystem::path& path, std::string_view script, std::vector<OutputFile>& files);

/// `MODEL.sinew-import`, from which the scripts for Unity and Unreal take what FBX cannot tell them.
OutputFile importNotes(const ExportedModel& model);

} // namespace sinew
