#include "core/io/reference_paths.h"

#include "core/document/aids.h"

namespace sinew {
namespace {

std::filesystem::path projectFolder(const std::filesystem::path& project) {
    return std::filesystem::absolute(project).lexically_normal().parent_path();
}

} // namespace

Document withRelativeReferences(Document document, const std::filesystem::path& project) {
    for (ReferenceFile& each : document.aids.edit().references)
        each.file = std::filesystem::path(each.file).lexically_proximate(projectFolder(project)).generic_string();
    return document;
}

Document withAbsoluteReferences(Document document, const std::filesystem::path& project, Report& report) {
    for (ReferenceFile& each : document.aids.edit().references) {
        each.file = (projectFolder(project) / each.file).lexically_normal().string();
        if (std::error_code missing; !std::filesystem::is_regular_file(each.file, missing))
            report.warn(
                Message::tr("The reference “%1” is missing. Find Missing References looks for it in another folder.")
                    .arg(each.file));
    }
    return document;
}

} // namespace sinew
