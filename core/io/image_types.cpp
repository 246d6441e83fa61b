#include "core/io/image_types.h"

namespace sinew {
namespace {

std::size_t bigEndian(ByteView bytes) {
    std::size_t number = 0;
    for (const std::uint8_t byte : bytes)
        number = number << 8 | byte;
    return number;
}

bool isPng(ByteView bytes) {
    const std::string_view text = textOf(bytes);
    if (text.size() < 16 || !text.starts_with("\x89PNG\r\n\x1a\n") || text.substr(12, 4) != "IHDR")
        return false;
    constexpr std::size_t chunkFrame = 12;
    for (std::size_t at = 8; at + chunkFrame <= bytes.size(); at += chunkFrame + bigEndian(bytes.subspan(at, 4)))
        if (text.substr(at + 4, 4) == "IEND")
            return true;
    return false;
}

bool isJpeg(ByteView bytes) {
    if (!textOf(bytes).starts_with("\xff\xd8"))
        return false;
    constexpr std::uint8_t startOfScan = 0xda;
    for (std::size_t at = 2; at + 4 <= bytes.size() && bytes[at] == 0xff;) {
        if (bytes[at + 1] == startOfScan)
            return textOf(bytes).find("\xff\xd9", at) != std::string_view::npos;
        at += bytes[at + 1] == 0xff ? 1 : 2 + bigEndian(bytes.subspan(at + 2, 2));
    }
    return false;
}

bool isWebp(ByteView bytes) {
    const std::string_view text = textOf(bytes);
    return text.size() >= 20 && text.starts_with("RIFF") && text.substr(8, 7) == "WEBPVP8" &&
           numberAt<std::uint32_t>(bytes, 4) <= text.size() - 8;
}

bool isKtx2(ByteView bytes) {
    return bytes.size() >= 80 && textOf(bytes).starts_with("\xabKTX 20\xbb\r\n\x1a\n");
}

} // namespace

std::optional<ImageType> imageTypeOf(ByteView bytes) {
    if (isPng(bytes))
        return ImageType{"image/png", "png"};
    if (isJpeg(bytes))
        return ImageType{"image/jpeg", "jpg"};
    if (isWebp(bytes))
        return ImageType{"image/webp", "webp", "EXT_texture_webp"};
    if (isKtx2(bytes))
        return ImageType{"image/ktx2", "ktx2", "KHR_texture_basisu"};
    return std::nullopt;
}

} // namespace sinew
