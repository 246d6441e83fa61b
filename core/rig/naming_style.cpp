#include "core/rig/naming_style.h"

#include <algorithm>
#include <map>
#include <vector>

namespace sinew {
namespace {

constexpr std::string_view nameSeparators = ":|_-. ";
constexpr std::string_view nameDigits = "0123456789";
/// Fewer names that start alike are one chain's.
constexpr std::size_t fewestWithPrefix = 6;
constexpr double prefixShare = 0.7;

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

char capitalOf(char letter) {
    return isSmallLetter(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}

char smallOf(char letter) {
    return isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool isNameSeparator(char letter) {
    return nameSeparators.find(letter) != std::string_view::npos;
}

template <class Value>
Value commonest(const std::map<Value, int>& counts, const Value& otherwise) {
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? otherwise : most->first;
}

/// The longest start, up to a separator, that most names have before a word of their own.
std::string sharedPrefix(std::span<const std::string> names) {
    std::map<std::string, std::size_t> counts;
    for (const std::string& name : names)
        for (std::size_t end = 1; end + 1 < name.size(); ++end)
            if (isNameSeparator(name[end - 1]) && isCapital(capitalOf(name[end])))
                ++counts[name.substr(0, end)];
    std::string longest;
    for (const auto& [prefix, count] : counts)
        if (count >= fewestWithPrefix && count >= prefixShare * names.size() && prefix.size() > longest.size() &&
            !sideOf(prefix))
            longest = prefix;
    return longest;
}

} // namespace

NamingStyle::NamingStyle(std::span<const std::string> names) : prefix_(sharedPrefix(names)) {
    std::map<Casing, int> casings;
    std::map<SideMark, int> marks;
    std::map<Numbering, int> numberings;
    int marksBeforeNumbers = 0; // less those after them
    for (const std::string& whole : names) {
        if (!whole.starts_with(prefix_) || whole == prefix_)
            continue;
        const std::string name = whole.substr(prefix_.size());
        const std::optional<Numbering> numbering = numberingIn(name);
        if (numbering)
            ++numberings[*numbering];
        if (std::optional<SideMark> mark = sideMarkIn(name)) {
            if (mark->place == SidePlace::BeforeNumber) {
                mark->place = SidePlace::Last;
                ++marksBeforeNumbers;
            } else if (numbering) {
                --marksBeforeNumbers;
            }
            ++marks[*mark];
        }
        if (!sideOf(name.substr(0, 2)) && isCapital(capitalOf(name[0])))
            ++casings[isCapital(name[0]) ? Casing::Capitals : Casing::Lower];
    }
    casing_ = commonest(casings, casing_);
    numbering_ = commonest(numberings, numbering_);
    side_ = commonest(marks, side_);
    if (side_.place == SidePlace::Last && marksBeforeNumbers > 0)
        side_.place = SidePlace::BeforeNumber;
}

std::optional<NamingStyle::SideMark> NamingStyle::sideMarkIn(const std::string& name) {
    if (sideOf(name) != Side::Left)
        return std::nullopt;
    const std::string twin = mirroredName(name).value_or(name);
    std::size_t start = std::ranges::mismatch(name, twin).in1 - name.begin();
    const std::size_t end = start + (twin.size() == name.size() ? 1 : std::string_view("left").size());
    if (start == 0)
        return SideMark{SidePlace::First,
                        name.substr(0, end < name.size() && isNameSeparator(name[end]) ? end + 1 : end)};
    const bool onlyNumberFollows = std::ranges::all_of(name.substr(end), [](char letter) {
        return isNameSeparator(letter) || nameDigits.find(letter) != std::string_view::npos;
    });
    if (!onlyNumberFollows)
        return std::nullopt;
    start -= isNameSeparator(name[start - 1]) ? 1 : 0;
    return SideMark{end == name.size() ? SidePlace::Last : SidePlace::BeforeNumber, name.substr(start, end - start)};
}

std::optional<NamingStyle::Numbering> NamingStyle::numberingIn(const std::string& name) {
    const std::size_t last = name.find_last_of(nameDigits);
    const std::size_t before = name.find_last_not_of(nameDigits, last);
    if (last == std::string::npos || before == std::string::npos)
        return std::nullopt;
    return Numbering{isNameSeparator(name[before]) ? name.substr(before, 1) : "",
                     name[before + 1] == '0' ? last - before : 1};
}

std::string NamingStyle::joined(std::string_view words) const {
    std::string name;
    for (bool startsWord = true; const char letter : words) {
        if (letter != ' ') {
            if (startsWord && !name.empty() && casing_ != Casing::Capitals)
                name += '_';
            const char first = casing_ == Casing::Capitals ? capitalOf(letter) : smallOf(letter);
            name += startsWord && casing_ != Casing::AsTyped ? first : letter;
        }
        startsWord = letter == ' ';
    }
    return name;
}

std::string NamingStyle::spelled(std::string_view words, std::optional<Side> side, std::optional<int> number) const {
    if (words.starts_with(prefix_))
        words.remove_prefix(prefix_.size());
    const std::string stem = joined(words);
    std::string counter = number ? std::to_string(*number) : "";
    if (number)
        counter.insert(0, numbering_.separator +
                              std::string(numbering_.digits - std::min(numbering_.digits, counter.size()), '0'));
    if (!side || sideOf(stem))
        return prefix_ + stem + counter;

    const std::string mark = *side == Side::Left ? side_.left : mirroredName(side_.left).value_or(side_.left);
    std::string name = stem + (side_.place == SidePlace::Last ? counter + mark : mark + counter);
    if (side_.place == SidePlace::First) {
        name = mark + stem + counter;
        if (!stem.empty() && !isNameSeparator(mark.back())) // as in leftArm
            name[mark.size()] = capitalOf(stem[0]);
    }
    // Run together with some words, a mark would no longer be read as one.
    return prefix_ + (sideOf(name) == side ? name : withSide(stem + counter, *side));
}

} // namespace sinew
