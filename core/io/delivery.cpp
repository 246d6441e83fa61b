#include "core/io/delivery.h"

#include "core/base/error.h"
#include "core/io/authorship.h"
#include "core/io/failure.h"
#include "core/io/files.h"
#include "core/system/disk.h"

#include <algorithm>

namespace sinew {
namespace {

namespace fs = std::filesystem;

bool isSameFile(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing);
}

bool wasRead(const fs::path& path, const Report& report) {
    return std::ranges::any_of(report.filesRead, [&](const FileRead& input) { return isSameFile(input.path, path); });
}

/// "take.bvh.bak", then "take.2.bvh.bak" and so on.
fs::path freeBackupPath(const fs::path& path) {
    fs::path backup = backupPath(path);
    std::error_code missing;
    for (int number = 2; fs::exists(fs::symlink_status(backup, missing)); ++number)
        backup = backupPath(fs::path(path).replace_extension(std::to_string(number) + path.extension().string()));
    return backup;
}

bool holdsAlready(const OutputFile& file) {
    try {
        return readFile(file.path, file.content.size()) == file.content;
    } catch (const Error&) {
        return false;
    }
}

/// Where to keep what is at the file's path, if that is needed. `said` gets the reason.
std::optional<fs::path> backupFor(const OutputFile& file, ProjectBackup projectBackup, const Report& report,
                                  Report& said) {
    if (std::error_code missing;
        file.onlyAdds || !fs::is_regular_file(file.path, missing) || fs::is_empty(file.path, missing))
        return std::nullopt;
    const bool isForeign = isForeignFile(file.path);
    if (isProjectPath(file.path) && !isForeign) {
        if (projectBackup == ProjectBackup::None)
            return std::nullopt;
        const fs::path usual = backupPath(file.path);
        fs::path backup = wasRead(usual, report) || isForeignFile(usual) ? freeBackupPath(file.path) : usual;
        said.note(
            Message::tr("The previous version of “%1” is kept as “%2”.").arg(file.path.filename(), backup.filename()));
        return backup;
    }
    const bool isInput = wasRead(file.path, report);
    if ((!isForeign && !isInput) || holdsAlready(file))
        return std::nullopt;
    fs::path backup = freeBackupPath(file.path);
    said.warn((isInput ? Message::tr("“%1” was an input, and has been replaced. It is kept as “%2”.")
                       : Message::tr("“%1” was not written by Sinew, and has been replaced. It is kept as “%2”."))
                  .arg(file.path, backup));
    return backup;
}

} // namespace

void deliver(std::span<const OutputFile> files, const fs::path& named, Report& report, ProjectBackup projectBackup) {
    std::vector<Replacement> replacements;
    Report said;
    for (const OutputFile& file : files) {
        if (file.path != named && wasRead(file.path, report) && !holdsAlready(file))
            throw Error(
                Message::tr("“%1” would replace one of the inputs. Choose another name or folder.").arg(file.path));
        replacements.push_back({file.path, file.content, backupFor(file, projectBackup, report, said)});
    }
    replaceFiles(replacements);
    std::ranges::transform(files, std::back_inserter(report.filesWritten), &OutputFile::path);
    std::ranges::move(said.warnings, std::back_inserter(report.warnings));
    std::ranges::move(said.notes, std::back_inserter(report.notes));
}

void forgetReplaced(std::vector<FileRead>& inputs, const Report& report) {
    for (const fs::path& written : report.filesWritten)
        std::erase_if(inputs, [&](const FileRead& input) { return isSameFile(input.path, written); });
}

void deliverFile(const fs::path& path, ByteView content, Report& report) {
    explained(Message::tr("“%1” cannot be written.").arg(path), Progress(),
              [&] { deliver(std::array{OutputFile{path, {content.begin(), content.end()}}}, path, report); });
}

} // namespace sinew
