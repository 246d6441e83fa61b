#pragma once

#include <string>

namespace sinew {

/// Members of a glTF object that Sinew does not edit, kept so that they reach the export unchanged.
struct Carried {
    std::string json; ///< A JSON object, or empty.

    bool operator==(const Carried&) const = default;
};

} // namespace sinew
