#include "core/io/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <array>

namespace sinew {
namespace {

/// An invalid byte is held as this code point plus its value, in the last private-use plane.
constexpr UChar32 invalidByteBase = 0x10fe00;
/// How each of those begins in UTF-8, where it takes four bytes.
constexpr std::string_view invalidByteLead = "\xf4\x8f";

void keepInvalidBytes(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* bytes, int32_t count,
                      UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR)
        return;
    std::u16string letters;
    for (const std::uint8_t byte : bytesOf(std::span(bytes, count)))
        letters += {U16_LEAD(invalidByteBase + byte), U16_TRAIL(invalidByteBase + byte)};
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, letters.data(), static_cast<int32_t>(letters.size()), 0, status);
}

std::string withInvalidBytesAs(std::string_view decoded, std::string (*spell)(std::uint8_t)) {
    std::string result;
    for (std::size_t at = 0;
         (at = decoded.find(invalidByteLead)) != std::string_view::npos && at + 4 <= decoded.size();) {
        const int offset = ((decoded[at + 2] & 0x3f) << 6 | (decoded[at + 3] & 0x3f)) - (invalidByteBase & 0xfff);
        result += decoded.substr(0, at);
        result += offset >= 0 && offset <= 0xff ? spell(offset) : std::string(decoded.substr(at, 4));
        decoded.remove_prefix(at + 4);
    }
    return result += decoded;
}

Message misencodedWords(std::string_view name, const std::string& encoding) {
    return Message::tr("The name “%1” is not %2 text. Give the file's encoding with --encoding, such as windows-1252, "
                       "shift_jis or gbk.")
        .arg(legible(name), encoding.empty() ? "UTF-8" : encoding);
}

} // namespace

std::string decodeText(ByteView text, const std::string& encoding) {
    if (text.empty())
        return {};
    const char* source = textOf(text).data();
    const char* const end = source + text.size();
    UErrorCode status = U_ZERO_ERROR;
    int32_t markLength = 0;
    const char* const marked = ucnv_detectUnicodeSignature(
        source, static_cast<int32_t>(std::min<std::size_t>(text.size(), 4)), &markLength, &status);
    const char* const given = encoding.empty() ? "UTF-8" : encoding.c_str();
    const icu::LocalUConverterPointer from(ucnv_open(marked ? marked : given, &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from.getAlias(), keepInvalidBytes, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0)
        throw Error(
            Message::tr("There is no encoding named “%1”. Usual ones are utf-8, windows-1252, shift_jis and gbk.")
                .arg(encoding));

    source += markLength;
    std::string decoded;
    decoded.reserve(text.size());
    std::array<UChar, 256> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWritten = pivot.data();
    do {
        std::array<char, 1024> chunk{};
        char* filled = chunk.data();
        status = U_ZERO_ERROR;
        ucnv_convertEx(to.getAlias(), from.getAlias(), &filled, chunk.data() + chunk.size(), &source, end, pivot.data(),
                       &pivotRead, &pivotWritten, pivot.data() + pivot.size(), 0, 1, &status);
        decoded.append(chunk.data(), filled);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    return decoded;
}

bool hasInvalidBytes(std::string_view decoded) {
    return originalBytes(decoded).size() != decoded.size();
}

void requireUtf8(std::string_view decoded) {
    if (!hasInvalidBytes(decoded))
        return;
    constexpr std::size_t shownBytes = 40;
    const std::string_view place = decoded.substr(decoded.rfind('"', decoded.find(invalidByteLead)) + 1, shownBytes);
    throw Error(
        Message::tr("“%1” is not UTF-8 text. Save the file as UTF-8.").arg(legible(place.substr(0, place.find('"')))));
}

std::string originalBytes(std::string_view decoded) {
    return withInvalidBytesAs(decoded, [](std::uint8_t byte) { return std::string(1, static_cast<char>(byte)); });
}

std::string legible(std::string_view text) {
    return withInvalidBytesAs(decodeText(bytesOf(text)), [](std::uint8_t byte) {
        constexpr std::string_view digits = "0123456789ABCDEF";
        return std::string{'\\', 'x', digits[byte / 16], digits[byte % 16]};
    });
}

MisencodedNames::MisencodedNames(std::vector<std::string> names, const std::string& encoding)
    : Error(misencodedWords(names.front(), encoding)),
      names_(std::make_shared<std::vector<std::string>>(std::move(names))) {}

} // namespace sinew
