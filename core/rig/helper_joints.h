#pragma once

#include "core/rig/hierarchy.h"
#include "core/rig/recognition.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sinew {

/// A joint that turns by a part of another's turn, so that skin which blends the two sides of a bend or a twist need
/// not cut across it. It has no children and lies exactly on its parent, and it is no bone: recognition, tips, binding
/// and retargeting pass over it.
struct HelperKind {
    std::string_view mark; ///< In its name, by which it is known again, in an exported file too.
    double amount;         ///< These two are its Share's.
    bool twistOnly;

    /// One that takes back some of its source's turn hangs from the source. The others lie beside it.
    bool hangsFromSource() const { return amount < 0; }
};

/// Those that may be of use at a joint with this role.
std::span<const HelperKind> helperKindsFor(const std::optional<PartLabel>& label);

/// The mark goes last, or before a side's letter that does.
std::string markedName(const std::string& source, std::string_view mark);

/// None unless the node is such a helper, with nothing under it.
std::optional<HelperKind> helperKindOf(const Hierarchy& hierarchy, int index);

inline bool isHelperJoint(const Hierarchy& hierarchy, int index) {
    return helperKindOf(hierarchy, index).has_value();
}

} // namespace sinew
