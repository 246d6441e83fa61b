#include "core/io/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace sinew {
namespace {

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

int continuationCount(char32_t code) {
    return static_cast<int>(code >= 0x80) + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
}

void appendUtf8(std::string& text, char32_t code) {
    const int more = continuationCount(code);
    const char32_t lead = more == 0 ? 0 : 0xff80U >> more;
    text += static_cast<char>(lead | code >> (6 * more));
    for (int i = more; i-- > 0;)
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

bool isUtf8(ByteView text) {
    for (std::size_t i = 0; i < text.size();) {
        const std::uint8_t lead = text[i++];
        if (lead < 0x80)
            continue;
        const int more = std::countl_one(lead) - 1;
        if (more < 1 || more > 3 || i + more > text.size())
            return false;
        char32_t code = lead & 0x3fU >> more;
        for (const std::uint8_t byte : text.subspan(i, more)) {
            if ((byte & 0xc0) != 0x80)
                return false;
            code = code << 6 | (byte & 0x3f);
        }
        if (continuationCount(code) != more || isSurrogate(code) || code > 0x10ffff)
            return false;
        i += more;
    }
    return true;
}

std::string fromUtf16(ByteView file, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        return bigEndian ? file[at] << 8 | file[at + 1] : file[at + 1] << 8 | file[at];
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < file.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < file.size() && (unit(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        appendUtf8(text, isSurrogate(code) ? 0xfffd : code);
    }
    return text;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lowered;
}

std::string asUtf8(std::string_view text) {
    if (isUtf8(bytesOf(text)))
        return std::string(text);
    std::string converted;
    for (const std::uint8_t byte : bytesOf(text))
        appendUtf8(converted, byte);
    return converted;
}

std::string decodeText(ByteView file) {
    const std::string_view text = textOf(file);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return fromUtf16(file.subspan(2), file[0] == 0xfe);
    if (file.size() >= 4 && (file[0] == 0) != (file[1] == 0) && (file[0] == 0) == (file[2] == 0) &&
        (file[1] == 0) == (file[3] == 0))
        return fromUtf16(file, file[0] == 0);
    return asUtf8(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
}

std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    std::string plain;
    for (std::size_t at = text.find(noBreakSpace); at != std::string_view::npos; at = text.find(noBreakSpace)) {
        plain.append(text.substr(0, at)).push_back(' ');
        text.remove_prefix(at + noBreakSpace.size());
    }
    plain += text;
    return plain;
}

std::optional<double> parseNumber(std::string_view word) {
    std::string digits(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (failure != std::errc() || end != digits.data() + digits.size() || std::isnan(value) ||
        std::abs(value) > std::numeric_limits<float>::max())
        return std::nullopt;
    return value;
}

} // namespace sinew
