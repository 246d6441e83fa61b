#include "core/io/file_kinds.h"

#include "core/base/error.h"
#include "core/io/text.h"

namespace sinew {

namespace fs = std::filesystem;

std::string extensionOf(const fs::path& path) {
    const std::string dotted = lowerCase(path.extension().string());
    return dotted.empty() ? dotted : dotted.substr(1);
}

bool isGltf(const fs::path& path) {
    return extensionOf(path) == "glb" || extensionOf(path) == "gltf";
}

bool isVrm(const fs::path& path) {
    return extensionOf(path) == "vrm" || extensionOf(path) == "vrma";
}

bool holdsProject(const std::filesystem::path& path) {
    return extensionOf(extensionOf(path) == "bak" ? path.stem() : path) == "sinew";
}

void requireUnit(std::optional<double> unit) {
    if (unit && (!std::isnormal(*unit) || *unit < 0))
        throw Error(Message::tr("The unit must be more than 0 metres."));
}

} // namespace sinew
