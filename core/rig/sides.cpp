#include "core/rig/sides.h"

#include <array>

namespace sinew {
namespace {

struct Marker {
    std::size_t start;
    std::string_view word;
    std::string_view opposite;
    Side side;
};

bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// Whether a word ends before `place`: at anything that is not a letter, or at a capital that begins a new word.
bool isWordBreak(std::string_view name, std::size_t place) {
    if (place == 0 || place >= name.size())
        return true;
    const char before = name[place - 1];
    const char after = name[place];
    if (!isLower(after) && !isUpper(after))
        return true;
    if (!isUpper(before))
        return !isLower(before) || isUpper(after);
    return isUpper(after) && place + 1 < name.size() && isLower(name[place + 1]);
}

std::optional<Marker> findMarker(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> spellings{
        {{"Left", "Right"}, {"left", "right"}, {"LEFT", "RIGHT"}, {"L", "R"}, {"l", "r"}}};
    for (const auto& [left, right] : spellings)
        for (std::size_t start = name.size(); start-- > 0;)
            for (const Marker marker :
                 {Marker{start, left, right, Side::Left}, Marker{start, right, left, Side::Right}})
                if (name.substr(start).starts_with(marker.word) && isWordBreak(name, start) &&
                    isWordBreak(name, start + marker.word.size()))
                    return marker;
    return std::nullopt;
}

} // namespace

std::optional<Side> sideOf(std::string_view name) {
    const auto marker = findMarker(name);
    return marker ? std::optional(marker->side) : std::nullopt;
}

std::optional<std::string> mirroredName(std::string_view name) {
    const auto marker = findMarker(name);
    if (!marker)
        return std::nullopt;
    return std::string(name).replace(marker->start, marker->word.size(), marker->opposite);
}

std::string withSide(const std::string& name, Side side) {
    if (sideOf(name))
        return name;
    return name + (side == Side::Left ? "_L" : "_R");
}

} // namespace sinew
