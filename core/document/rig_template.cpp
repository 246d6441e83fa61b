#include "core/document/rig_template.h"

#include "core/document/settling.h"

namespace sinew {

Document rigTemplateOf(const Document& document) {
    Document bare = document;
    bare.clips.clear();
    bare.heldPose = {};
    Report unheard;
    settle(document, bare, unheard);
    return bare;
}

} // namespace sinew
