#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace sinew {

/// A name for one thing in a Document that outlives renaming and reordering. Zero names nothing.
template <class Tag>
struct Id {
    std::uint32_t value = 0;

    explicit operator bool() const { return value != 0; }
    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id&) const = default;
};

using NodeId = Id<struct NodeTag>;
using ClipId = Id<struct ClipTag>;
/// Counted apart from nodes and clips.
using CharacterId = Id<struct CharacterTag>;
/// The one that a new project has.
inline constexpr CharacterId firstCharacter{1};

} // namespace sinew

template <class Tag>
struct std::hash<sinew::Id<Tag>> {
    std::size_t operator()(sinew::Id<Tag> id) const noexcept { return id.value; }
};
