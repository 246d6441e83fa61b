#include "core/io/resources.h"

#include "core/io/encoding.h"
#include "core/io/text.h"
#include "core/system/disk.h"

#include <algorithm>
#include <ranges>

namespace sinew {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> childInAnyCase(const fs::path& folder, const fs::path& name) {
    std::error_code failure;
    if (fs::exists(folder / name, failure))
        return folder / name;
    const std::string wanted = lowerCase(name.string());
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator(); entry.increment(failure))
        if (lowerCase(entry->path().filename().string()) == wanted)
            return entry->path();
    return std::nullopt;
}

std::optional<fs::path> fileInAnyCase(fs::path place, const fs::path& path) {
    for (const fs::path& step : path) {
        const auto next = childInAnyCase(place, step);
        if (!next)
            return std::nullopt;
        place = *next;
    }
    std::error_code failure;
    return fs::is_regular_file(place, failure) ? std::optional(place) : std::nullopt;
}

/// Within the folder once links are followed, and hidden neither itself nor by a folder on the way.
bool plainlyWithin(const fs::path& file, const fs::path& folder) {
    const fs::path steps = resolvedPath(file).lexically_relative(resolvedPath(folder));
    return !steps.empty() &&
           std::ranges::none_of(steps, [](const fs::path& step) { return step.string().starts_with('.'); });
}

/// Both are resolved.
bool isAtOrBelow(const fs::path& path, const fs::path& top) {
    return std::ranges::mismatch(top, path).in1 == top.end();
}

/// The model's folder, then those in and beside it where artists' tools keep textures.
std::vector<fs::path> ownFolders(const fs::path& folder) {
    std::vector<fs::path> folders{resolvedPath(folder)};
    for (const fs::path& parent : {folders.front(), folders.front().parent_path()})
        for (const char* name : {"textures", "sourceimages"})
            if (const auto found = childInAnyCase(parent, name)) {
                // Resolved only for the disk's own spelling, so that a link does not open up where it leads.
                const fs::path spelled = resolvedPath(*found);
                folders.push_back(lowerCase(spelled.string()) == lowerCase(found->string()) ? spelled : *found);
            }
    return folders;
}

/// The path as stated; then each tail of it, the longest first, in each of the folders.
std::vector<fs::path> placesOf(const std::string& spelling, std::span<const fs::path> folders) {
    std::vector<fs::path> places;
    const auto look = [&](const fs::path& folder, const fs::path& path) {
        if (const auto found = fileInAnyCase(folder, path))
            places.push_back(*found);
    };
    if (!spelling.starts_with("//")) // on a server
        look(folders.front(), spelling);
    constexpr std::size_t mostSteps = 32; // of a tail, which bounds the work for a damaged name
    std::vector<fs::path> tails;
    for (const fs::path path = fs::path(spelling).relative_path(); const fs::path& step : path | std::views::reverse) {
        if (step == ".." || tails.size() == mostSteps)
            break;
        tails.push_back(tails.empty() ? step : step / tails.back());
    }
    for (const fs::path& tail : tails | std::views::reverse)
        for (const fs::path& folder : folders)
            look(folder, tail);
    return places;
}

void withhold(const fs::path& file, Report& report) {
    if (std::ranges::count(report.filesWithheld, file) == 0)
        report.filesWithheld.push_back(file);
}

} // namespace

fs::path findResource(std::string_view reference, const Reading& reading) {
    std::string spelling(reference);
    std::ranges::replace(spelling, '\\', '/');
    if (lowerCase(spelling).starts_with("file://"))
        spelling.erase(0, 7);
    if (spelling.find("://") != std::string::npos)
        throw Error(Message::tr("It is a network address, and only local files are read."));
    const auto missing = [] { return Error(Message::tr("There is no such file. Put it beside the model.")); };
    if (!reading.folder || spelling.find('\0') != std::string::npos)
        throw missing();

    std::vector<fs::path> open = ownFolders(*reading.folder);
    for (const std::string& allowed : reading.allowedPaths)
        if (std::error_code absent; fs::exists(allowed, absent))
            open.push_back(resolvedPath(allowed));
    const std::vector<fs::path> places = placesOf(spelling, open);
    for (const fs::path& place : places) {
        const fs::path file = resolvedPath(place);
        if (std::ranges::none_of(open, [&](const fs::path& top) { return isAtOrBelow(file, top); }))
            continue;
        if (const fs::path stated = resolvedPath(places.front());
            stated != file && std::ranges::count(reading.report.filesWithheld, stated) == 0) {
            withhold(stated, reading.report);
            reading.report.warn(Message::tr("“%1” lies outside the model's folder, so “%2” was taken in its place. To "
                                            "read it, name it or its folder with --allow-path.")
                                    .arg(stated, file));
        }
        return place;
    }
    if (places.empty()) {
        if (hasInvalidBytes(withoutFolders(spelling)))
            withhold(withoutFolders(spelling), reading.report);
        throw missing();
    }
    withhold(resolvedPath(places.front()), reading.report);
    throw Error(
        Message::tr("“%1” lies outside the model's folder. To read it, name it or its folder with --allow-path.")
            .arg(resolvedPath(places.front())));
}

Bytes readResource(const fs::path& file, Reading& reading) {
    Bytes content = readFile(file, reading.allowance.limits().bytes);
    reading.allowance.takeBytes(content.size());
    reading.report.filesRead.push_back({file});
    return content;
}

Bytes readBufferFile(std::string_view reference, std::size_t statedLength, Reading& reading) {
    const fs::path file = findResource(reference, reading);
    std::error_code failure;
    const std::string extension = lowerCase(resolvedPath(file).extension().string());
    const std::array signs{reading.folder && plainlyWithin(file, *reading.folder),
                           extension == ".bin" || extension == ".glbin" || extension == ".glbuf",
                           fs::file_size(file, failure) == statedLength};
    if (std::ranges::count(signs, true) < 2)
        throw Error(Message::tr("It does not look like this model's data. Put it beside the model as a .bin file."));
    return readResource(file, reading);
}

std::string withoutFolders(std::string_view reference) {
    return std::string(reference.substr(reference.find_last_of("/\\") + 1));
}

} // namespace sinew
