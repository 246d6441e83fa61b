#include "core/shapes/face_names.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace sinew {
namespace {

using Words = std::vector<std::string>;
using FaceShapes = std::map<std::string, std::string_view, std::less<>>;

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// In lower case. They are parted by punctuation, and by a capital after a small letter or a digit.
Words wordsOfShape(std::string_view name) {
    Words words(1);
    char last = ' ';
    for (const char letter : name) {
        const bool counts = isCapital(letter) || isSmallLetter(letter) || (letter >= '0' && letter <= '9') ||
                            static_cast<unsigned char>(letter) > 0x7f;
        if (!words.back().empty() && (!counts || (isCapital(letter) && !isCapital(last))))
            words.emplace_back();
        if (counts)
            words.back() += isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
        last = letter;
    }
    std::erase(words, "");
    return words;
}

/// Run together, with any side spelled out at the end.
std::string keyOfWords(std::span<const std::string> words) {
    std::string key;
    std::string side;
    for (const std::string& word : words) {
        if (word == "l" || word == "left")
            side += "left";
        else if (word == "r" || word == "right")
            side += "right";
        else
            key += word;
    }
    return key + side;
}

const FaceShapes& arkitByKey() {
    static const FaceShapes table = [] {
        FaceShapes all;
        for (const std::string_view name : arkitNames())
            all.emplace(keyOfWords(wordsOfShape(name)), name);
        for (const std::string blink : {"blink", "eyeblink", "eyesblink", "eyeclose", "eyeclosed", "eyesclosed"}) {
            all.emplace(blink, "eyeBlink");
            all.emplace(blink + "left", "eyeBlinkLeft");
            all.emplace(blink + "right", "eyeBlinkRight");
        }
        return all;
    }();
    return table;
}

/// With the vowels of VRM and MMD, and those of Preston Blair's mouths that have a counterpart.
const FaceShapes& visemesBySound() {
    static const FaceShapes table = [] {
        FaceShapes all{{"a", "viseme_aa"},   {"ah", "viseme_aa"}, {"ai", "viseme_aa"}, {"あ", "viseme_aa"},
                       {"ee", "viseme_E"},   {"え", "viseme_E"},  {"ih", "viseme_I"},  {"い", "viseme_I"},
                       {"oh", "viseme_O"},   {"お", "viseme_O"},  {"ou", "viseme_U"},  {"う", "viseme_U"},
                       {"mbp", "viseme_PP"}, {"fv", "viseme_FF"}};
        for (const std::string_view name : visemeNames())
            all.emplace(wordsOfShape(name).back(), name);
        return all;
    }();
    return table;
}

std::optional<std::string_view> visemeOf(const Words& words) {
    constexpr std::array<std::string_view, 5> marks{"viseme", "v", "mth", "mouth", "phoneme"};
    const auto found = visemesBySound().find(words.back());
    if (found == visemesBySound().end() || (words.size() > 1 && std::ranges::count(marks, *(words.end() - 2)) == 0))
        return std::nullopt;
    return found->second;
}

} // namespace

std::span<const std::string_view> arkitNames() {
    // clang-format off
    static constexpr std::array<std::string_view, 52> names{
        "browDownLeft", "browDownRight", "browInnerUp", "browOuterUpLeft", "browOuterUpRight",
        "eyeBlinkLeft", "eyeBlinkRight", "eyeLookDownLeft", "eyeLookDownRight", "eyeLookInLeft", "eyeLookInRight",
        "eyeLookOutLeft", "eyeLookOutRight", "eyeLookUpLeft", "eyeLookUpRight", "eyeSquintLeft", "eyeSquintRight",
        "eyeWideLeft", "eyeWideRight",
        "cheekPuff", "cheekSquintLeft", "cheekSquintRight", "noseSneerLeft", "noseSneerRight",
        "jawForward", "jawLeft", "jawOpen", "jawRight",
        "mouthClose", "mouthDimpleLeft", "mouthDimpleRight", "mouthFrownLeft", "mouthFrownRight", "mouthFunnel",
        "mouthLeft", "mouthLowerDownLeft", "mouthLowerDownRight", "mouthPressLeft", "mouthPressRight", "mouthPucker",
        "mouthRight", "mouthRollLower", "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "mouthSmileLeft",
        "mouthSmileRight", "mouthStretchLeft", "mouthStretchRight", "mouthUpperUpLeft", "mouthUpperUpRight",
        "tongueOut"};
    // clang-format on
    return names;
}

std::span<const std::string_view> visemeNames() {
    static constexpr std::array<std::string_view, 15> names{
        "viseme_sil", "viseme_PP", "viseme_FF", "viseme_TH", "viseme_DD", "viseme_kk", "viseme_CH", "viseme_SS",
        "viseme_nn",  "viseme_RR", "viseme_aa", "viseme_E",  "viseme_I",  "viseme_O",  "viseme_U"};
    return names;
}

std::optional<std::string_view> faceShapeOf(std::string_view name) {
    const Words words = wordsOfShape(name);
    if (words.empty())
        return std::nullopt;
    // Programs put the name of a deformer, a mesh or their own in front.
    for (std::size_t first = 0; first < words.size(); ++first) {
        if (const auto found = arkitByKey().find(keyOfWords(std::span(words).subspan(first)));
            found != arkitByKey().end())
            return found->second;
        // What follows a side is not the whole of a name.
        if (const std::string side = keyOfWords(std::span(words).subspan(first, 1)); side == "left" || side == "right")
            break;
    }
    return visemeOf(words);
}

std::string shapeKey(std::string_view name) {
    const auto known = faceShapeOf(name);
    return keyOfWords(wordsOfShape(known.value_or(name)));
}

std::optional<std::size_t> matchShape(std::span<const std::string> names, std::string_view wanted) {
    if (const auto same = std::ranges::find(names, wanted); same != names.end())
        return same - names.begin();
    const std::string key = shapeKey(wanted);
    std::optional<std::size_t> best;
    for (std::size_t place = 0; !key.empty() && place < names.size(); ++place)
        if ((!best || names[place].size() < names[*best].size()) && shapeKey(names[place]) == key)
            best = place;
    return best;
}

} // namespace sinew
