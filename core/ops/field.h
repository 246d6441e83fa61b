#pragma once

#include "core/base/message.h"
#include "core/ops/reference.h"

#include <functional>

namespace sinew {

/// People and scripts give angles in degrees.
enum class Unit { None, Metres, Degrees, Seconds, FramesPerSecond, MetresPerSecond, Kilograms };

struct Range {
    double least = -1e6;
    double most = 1e6;
};

inline constexpr Range positive{1e-6, 1e6};
inline constexpr Range fraction{0, 1};

/// An enum member, with each value's spelling in scripts and its label, in the enum's order.
struct Choice {
    struct Option {
        std::string_view name;
        Message label;
    };

    template <class Enum>
    Choice(Enum& member, std::vector<Option> list)
        : options(std::move(list)), get([&member] { return std::optional(static_cast<int>(member)); }),
          set([&member](int index) { member = static_cast<Enum>(index); }) {}

    template <class Enum>
    Choice(std::optional<Enum>& member, std::vector<Option> list)
        : options(std::move(list)),
          get([&member] { return member ? std::optional(static_cast<int>(*member)) : std::nullopt; }),
          set([&member](int index) { member = static_cast<Enum>(index); }) {}

    std::vector<Option> options;
    std::function<std::optional<int>()> get;
    std::function<void(int)> set;
};

/// One parameter of an operation, pointing at its member. Its JSON form, its flag and its control derive from this.
struct Field {
    using Member =
        std::variant<bool*, std::optional<bool>*, int*, double*, std::optional<double>*, std::string*, Vec3*,
                     std::optional<Vec3>*, std::vector<double>*, std::vector<Vec3>*, Choice, NodeRef*,
                     std::vector<NodeRef>*, ClipRef*, TrackChannel*, std::vector<KeyRef>*, std::vector<ClipRef>*,
                     std::vector<std::string>*, CharacterRef*, std::vector<CharacterRef>*>;

    std::string_view name;
    Message label;
    Member member;
    Unit unit = Unit::None;
    Range range; ///< Of every number in it.
};

using Fields = std::vector<Field>;

/// Whom an operation acts on. The editor gives it the selected character, and nodes' names are looked up there first.
inline Field characterField(CharacterRef& character) {
    return {"character", Message::tr("Character, if there are several"), &character};
}

/// Of the operations that bake.
inline Field onFramesField(bool& onFrames) {
    return {"on-frames", Message::tr("Few keys, on frames; else exact between frames too"), &onFrames};
}

/// Throws Error where a number is outside the field's range, or text is not UTF-8.
void requireInRange(const Field& field);

/// For help: "number, in metres", "one of: bone, joint".
Message describeType(const Field& field);

} // namespace sinew
