#include "core/export/engines.h"

// Blender 3.4, which was run. Its importers keep the times of keys but drop their tangents, and it plays a rotation as
// four curves. So a key on every frame is all that it plays as it was meant.

namespace sinew {

Engine blenderEngine() {
    static constexpr std::array rates{24, 25, 30, 48, 50, 60, 72, 90, 96, 100, 120, 150, 180, 240};
    const Importer importer{
        .rates = rates,
        .account = Message::tr("That is as Blender plays it: straight from key to key, with %1 keys a second.")};
    return {.name = Message::verbatim("Blender"),
            .keyForm = KeyForm::Linear,
            .packing = gltf::Packing::Quantised,
            .readsAlternativeLevels = false,
            .playsVisibility = false,
            .ofGltf = importer,
            .ofFbx = importer};
}

} // namespace sinew
