#include "core/edit/rig_template.h"

#include "core/document/parts.h"

namespace sinew {

Document rigTemplateOf(const Document& document) {
    Document bare = document;
    clearParts(bare, trait::animation);
    pruneParts(bare);
    return bare;
}

} // namespace sinew
