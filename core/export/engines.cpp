#include "core/export/engines.h"

#include "core/io/file_kinds.h"

namespace sinew {

const Engine& engineOf(ExportPreset preset) {
    static const std::array engines{Engine{Message::verbatim("glTF")},
                                    threeJsEngine(),
                                    godotEngine(),
                                    unityEngine(),
                                    unrealEngine(),
                                    blenderEngine()};
    return engines.at(static_cast<std::size_t>(preset));
}

const Importer* importerOf(ExportPreset preset, const std::filesystem::path& path) {
    const Engine& engine = engineOf(preset);
    if (isGltf(path) && engine.ofGltf)
        return &*engine.ofGltf;
    return extensionOf(path) == "fbx" && engine.ofFbx ? &*engine.ofFbx : nullptr;
}

} // namespace sinew
