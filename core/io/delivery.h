#pragma once

#include "core/base/report.h"
#include "core/io/bytes.h"

namespace sinew {

struct OutputFile {
    std::filesystem::path path;
    Bytes content;
    /// An engine's settings that hold all that was there before, or a script where there was none. Nothing is lost by
    /// it, so it needs no backup, and several exports may share it.
    bool onlyAdds = false;
};

enum class ProjectBackup { Keep, None };

/// The one way that Sinew writes files for the user: all of them or none, and without losing anything.
/// - A file that Sinew wrote is replaced. A project's last version stays at its `backupPath`.
/// - Any other file, and one of the report's `filesRead`, is first kept under a name that is free, with a warning.
/// - A file that was read is replaced only if it is the one that the user `named`, not one named after it.
/// Throws Error with the cause. The report's `filesWritten` gets each path.
void deliver(std::span<const OutputFile> files, const std::filesystem::path& named, Report& report,
             ProjectBackup projectBackup = ProjectBackup::Keep);

/// Takes out of `inputs` what the report's work has replaced, so that writing there again keeps no further copy.
void forgetReplaced(std::vector<FileRead>& inputs, const Report& report);

/// As `deliver` for a single file, and the Error names it.
void deliverFile(const std::filesystem::path& path, ByteView content, Report& report);

} // namespace sinew
