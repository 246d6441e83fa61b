#include "core/rig/joint_names.h"

#include <algorithm>
#include <array>

namespace sinew {
namespace {

enum class Letter { Other, Lower, Upper, Digit };

Letter kindOf(char letter) {
    if (letter >= 'A' && letter <= 'Z')
        return Letter::Upper;
    if (letter >= '0' && letter <= '9')
        return Letter::Digit;
    const bool isBeyondAscii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || isBeyondAscii ? Letter::Lower : Letter::Other;
}

bool beginsWord(std::string_view name, std::size_t place) {
    const Letter before = place == 0 ? Letter::Other : kindOf(name[place - 1]);
    const Letter here = kindOf(name[place]);
    if (before == Letter::Upper && here == Letter::Upper)
        return place + 1 < name.size() && kindOf(name[place + 1]) == Letter::Lower;
    return here != before && (before != Letter::Upper || here != Letter::Lower);
}

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words;
    for (std::size_t place = 0; place < name.size(); ++place) {
        const Letter kind = kindOf(name[place]);
        if (kind == Letter::Other)
            continue;
        if (beginsWord(name, place))
            words.emplace_back();
        words.back() += kind == Letter::Upper ? static_cast<char>(name[place] - 'A' + 'a') : name[place];
    }
    return words;
}

/// CMU's own files run the side into the bone's name: `lfemur`.
std::optional<Side> takeJoinedSide(std::string& word) {
    static constexpr std::array<std::string_view, 12> bones{"femur",  "tibia", "foot", "toes",  "clavicle", "humerus",
                                                            "radius", "wrist", "hand", "thumb", "fingers",  "hipjoint"};
    for (const std::string_view start : {"left", "right", "l", "r"}) {
        if (!word.starts_with(start))
            continue;
        const std::string rest = word.substr(start.size());
        if (start.size() > 1 || rest.empty() || std::ranges::find(bones, rest) != bones.end()) {
            word = rest;
            return start[0] == 'l' ? Side::Left : Side::Right;
        }
    }
    return std::nullopt;
}

bool saysNothing(std::string_view word) {
    static constexpr std::array<std::string_view, 13> fillers{"",   "mixamorig", "bip",  "def",  "jnt",  "joint", "j",
                                                              "bn", "b",         "bone", "bind", "bend", "x"};
    return std::ranges::find(fillers, word) != fillers.end();
}

} // namespace

JointName::JointName(std::string_view name) {
    if (const std::size_t colon = name.find_last_of(":|"); colon != std::string_view::npos)
        name.remove_prefix(colon + 1);
    for (std::string& word : wordsOf(name)) {
        if (kindOf(word[0]) == Letter::Digit) {
            numbers += word.substr(std::min(word.find_first_not_of('0'), word.size() - 1)) + '.';
            continue;
        }
        if (const auto stated = takeJoinedSide(word))
            side = stated;
        if (!saysNothing(word))
            words.push_back(std::move(word));
    }
}

bool JointName::endsAs(std::initializer_list<std::string_view> spellings) const {
    std::string ending;
    for (std::size_t index = words.size(); index-- > 0;) {
        ending.insert(0, words[index]);
        if (std::ranges::find(spellings, ending) != spellings.end())
            return true;
    }
    return false;
}

bool JointName::hasWord(std::initializer_list<std::string_view> wanted) const {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

bool JointName::isTip() const {
    return hasWord({"end", "tip", "nub", "leaf", "site"});
}

bool JointName::isHandle() const {
    const auto runsOn = [&](std::string_view ending) { return !words.empty() && words.back().ends_with(ending); };
    return hasWord({"ik", "ctrl", "ctl", "control", "pole", "target", "mch", "drv", "weapon", "footsteps"}) ||
           isSocket() || runsOn("control") || runsOn("ctrl") || runsOn("orient") || runsOn("target");
}

bool JointName::isRoot() const {
    return hasWord({"root", "master", "armature", "reference"});
}

bool JointName::isSocket() const {
    return hasWord({"socket", "handslot", "slot", "attach"});
}

bool JointName::isTwist() const {
    return hasWord({"twist", "roll"});
}

std::string JointName::key() const {
    std::string key;
    if (side)
        key = *side == Side::Left ? "<" : ">";
    for (const std::string& word : words)
        key += word;
    return key + numbers;
}

} // namespace sinew
