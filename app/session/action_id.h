#pragma once

#include <string_view>

namespace sinew {

/// Names an action. Each is a constant in an `action_ids.h`, so that a mistyped one does not compile.
struct ActionId {
    constexpr explicit ActionId(std::string_view text) : name(text) {}

    bool operator==(const ActionId&) const = default;

    /// The QAction's object name, under which the preferences keep its shortcuts. So it never changes.
    std::string_view name;
};

} // namespace sinew
