#include "core/io/authorship.h"

#include "core/base/error.h"
#include "core/io/file_kinds.h"
#include "core/io/files.h"
#include "core/io/reading.h"
#include "core/system/disk.h"

namespace sinew {
namespace {

/// Whether the first `label` is followed, after `gap` bytes, by the name of any version of Sinew.
bool namesSinewAfter(std::string_view text, std::string_view label, std::size_t gap = 0) {
    const std::size_t at = text.find(label);
    return at != std::string_view::npos &&
           text.substr(std::min(at + label.size() + gap, text.size())).starts_with("Sinew ");
}

} // namespace

bool hasSinewsMark(const std::filesystem::path& path, ByteView content) {
    using namespace std::string_view_literals;
    const std::string_view text = textOf(content);
    const std::string extension = extensionOf(path);
    if (holdsProject(path))
        return text.starts_with("PK");
    if (isGltf(path) || isVrm(path))
        return namesSinewAfter(text, R"("generator":")") || namesSinewAfter(text, R"("generator": ")");
    if (extension == "fbx")
        return namesSinewAfter(text, "CreatorS", sizeof(std::uint32_t)); // a string, and its length
    if (extension == "bvh")
        return text.substr(std::min(text.find("Frame Time"), text.size()), 64).find(bvhMark) != std::string_view::npos;
    if (extension == "obj" || extension == "mtl")
        return text.starts_with("# Sinew ");
    if (extension == "mp4")
        return namesSinewAfter(text, "\251cmt", 16); // the comment, after the head of its data
    if (extension == "gif")
        return namesSinewAfter(text.substr(text.size() - std::min<std::size_t>(text.size(), 24)), "\x21\xfe", 1);
    if (extension == "png")
        return namesSinewAfter(text, "tEXtSoftware\0"sv);
    return text.starts_with("SINEWMDB") || namesSinewAfter(text, R"("writer": ")");
}

bool isForeignFile(const std::filesystem::path& path) {
    try {
        return !hasSinewsMark(path, readFile(path, Limits().bytes));
    } catch (const Error&) {
        std::error_code unknown;
        return std::filesystem::exists(path, unknown);
    }
}

} // namespace sinew
