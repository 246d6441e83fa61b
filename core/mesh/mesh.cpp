#include "core/mesh/mesh.h"

#include <algorithm>

namespace sinew {

const Attribute* MeshPart::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

} // namespace sinew
