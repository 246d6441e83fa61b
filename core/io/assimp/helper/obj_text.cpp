#include "core/io/assimp/helper/obj_text.h"

#include "core/base/error.h"
#include "core/io/encoding.h"
#include "core/io/text.h"

#include <algorithm>
#include <charconv>

namespace sinew::assimp {
namespace {

constexpr std::string_view blanks = " \t";

/// The words before any comment.
std::vector<std::string_view> wordsOf(std::string_view line) {
    line = line.substr(0, line.find('#'));
    std::vector<std::string_view> words;
    for (std::size_t at = line.find_first_not_of(blanks); at != std::string_view::npos;) {
        words.push_back(line.substr(at, line.find_first_of(blanks, at) - at));
        at = line.find_first_not_of(blanks, at + words.back().size());
    }
    return words;
}

/// With a decimal point, and a digit before it.
std::string respelt(std::string_view word, std::size_t line) {
    if (!parseNumber(word))
        throw Error(Message::tr("Line %1 has “%2” where %3 should be.")
                        .arg(line, legible(word.substr(0, 40)), Message::tr("a number")));
    std::string digits(word);
    std::ranges::replace(digits, ',', '.');
    if (const std::size_t first = digits.find_first_not_of("+-"); digits[first] == '.')
        digits.insert(first, 1, '0');
    return digits;
}

/// 0 where the word starts with none.
template <class Whole>
Whole leadingNumber(std::string_view word) {
    Whole number = 0;
    std::from_chars(word.begin() + (word.starts_with('+') ? 1 : 0), word.end(), number);
    return number;
}

void appendStatement(std::string& tidy, std::string_view text, std::size_t line, ObjFaces& faces) {
    const std::vector<std::string_view> words = wordsOf(text);
    const std::string keyword = words.empty() ? "" : lowerCase(words.front());
    const bool numeric = keyword == "v" || keyword == "vn" || keyword == "vt";
    if (keyword == "s" && words.size() > 1)
        faces.setSmoothingGroup(words[1] == "on" ? 1 : leadingNumber<std::uint64_t>(words[1]));
    if (!numeric && keyword != "f" && keyword != "l" && keyword != "p") {
        tidy += text;
        return;
    }
    const std::size_t count = words.size() - 1;
    const std::size_t least = keyword == "v" || keyword == "vn" || keyword == "f" ? 3 : 1;
    if (count < least)
        throw Error(
            Message::tr("Line %1 is cut short: “%2” needs %3 values and has %4.").arg(line, keyword, least, count));
    tidy += keyword;
    std::span values = std::span(words).subspan(1);
    if (keyword == "f")
        faces.addFace({leadingNumber<std::int64_t>(words[1]), leadingNumber<std::int64_t>(words[2]),
                       leadingNumber<std::int64_t>(words[3])});
    if (keyword == "v") {
        const auto number = [&](std::size_t place) { return parseNumber(respelt(words[place], line)).value_or(0); };
        const Vec3 position{number(1), number(2), number(3)};
        // A fourth number is a weight. Assimp takes a colour, but no alpha.
        tidy += ' ' + faces.addPoint((position / (count == 4 && number(4) != 0 ? number(4) : 1)).cast<float>());
        values = values.subspan(3, count >= 6 ? 3 : 0);
    }
    for (const std::string_view word : values)
        tidy.append(" ").append(numeric ? respelt(word, line) : word);
    if (keyword == "vt" && count == 1)
        tidy += " 0";
}

/// No path holds it.
constexpr char tilingMark = '\x1f';

bool isTilingOption(std::string_view word) {
    return word == "-s" || word == "-o";
}

/// How many of the words belong to the option that they start with. It has one to three numbers.
std::size_t optionLength(std::span<const std::string_view> words) {
    std::size_t length = 1;
    while (length < std::min<std::size_t>(words.size(), 4) && parseNumber(words[length]))
        ++length;
    return length;
}

std::string withTilingLast(std::string_view statement) {
    const std::vector<std::string_view> words = wordsOf(statement);
    const std::string keyword = words.empty() ? "" : lowerCase(words.front());
    if (!keyword.starts_with("map_") && keyword != "norm" && keyword != "bump" && keyword != "disp")
        return std::string(statement);
    std::string kept;
    std::string tiling;
    std::size_t copied = 0;
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        const std::size_t length = isTilingOption(words[at]) ? optionLength(std::span(words).subspan(at)) : 1;
        if (length == 1 || at + length == words.size())
            continue;
        const std::size_t start = words[at].data() - statement.data();
        kept += statement.substr(copied, start - copied);
        copied = words[at + length].data() - statement.data();
        tiling += statement.substr(start, copied - start);
    }
    kept += statement.substr(copied);
    return tiling.empty() ? kept : kept.substr(0, kept.find_last_not_of(blanks) + 1) + tilingMark + tiling;
}

/// Calls `action` with each line and its number.
void forEachLine(std::string_view original, const auto& action) {
    const std::string spaced = withPlainSpaces(original);
    std::string_view text = spaced;
    std::string statement;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const std::string_view part =
            text.substr(0, std::ranges::find_first_of(text, std::array{'\r', '\n'}) - text.begin());
        text.remove_prefix(part.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        statement += part.substr(std::min(part.find_first_not_of(blanks), part.size()));
        if (statement.ends_with('\\') && !statement.starts_with('#') && !text.empty()) {
            statement.back() = ' ';
            continue;
        }
        action(statement, line);
        statement.clear();
    }
}

} // namespace

std::string tidyLines(std::string_view text) {
    std::string tidy;
    forEachLine(
        text, [&](std::string_view statement, std::size_t) { tidy.append(withTilingLast(statement)).push_back('\n'); });
    return tidy;
}

Tiling takeTiling(std::string& path) {
    Tiling tiling;
    const std::size_t mark = path.find(tilingMark);
    if (mark == std::string::npos)
        return tiling;
    const std::vector<std::string_view> words = wordsOf(std::string_view(path).substr(mark + 1));
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t length = optionLength(std::span(words).subspan(at));
        Eigen::Vector2d& pair = words[at] == "-s" ? tiling.scale : tiling.shift;
        for (int axis = 0; axis < 2 && axis + 1 < static_cast<int>(length); ++axis)
            pair[axis] = parseNumber(words[at + 1 + axis]).value_or(0);
        at += length;
    }
    path.resize(mark);
    return tiling;
}

std::string tidyObj(std::string_view text, ObjFaces& faces) {
    std::string tidy;
    forEachLine(text, [&](std::string_view statement, std::size_t line) {
        appendStatement(tidy, statement, line, faces);
        tidy += '\n';
    });
    return tidy;
}

} // namespace sinew::assimp
