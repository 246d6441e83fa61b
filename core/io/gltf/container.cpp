#include "core/io/gltf/container.h"

#include "core/io/base64.h"
#include "core/io/encoding.h"
#include "core/io/text.h"

#include <charconv>

namespace sinew::gltf {
namespace {

constexpr std::uint32_t glbMagic = 0x46546c67;
constexpr std::uint32_t jsonChunk = 0x4e4f534a;
constexpr std::uint32_t binaryChunk = 0x004e4942;
constexpr std::size_t headerSize = 12;
constexpr std::size_t chunkHeaderSize = 8;

Error otherVersion(const auto& version) {
    return Error(
        Message::tr("It is glTF version %1, and only version 2 is read. Export it again as glTF 2.0.").arg(version));
}

Container unpackBinary(ByteView file, const std::string& encoding, const JsonEntryVisitor& visit) {
    const auto cutShort = [] { return Error(Message::tr("It is cut short. Copy or download it again.")); };
    if (file.size() < headerSize + chunkHeaderSize)
        throw cutShort();
    if (const auto version = numberAt<std::uint32_t>(file, 4); version != 2)
        throw otherVersion(version);
    const std::size_t length = numberAt<std::uint32_t>(file, 8);
    if (length > file.size())
        throw cutShort();
    std::map<std::uint32_t, ByteView> chunks;
    for (std::size_t at = headerSize; at + chunkHeaderSize <= length;) {
        const std::size_t size = numberAt<std::uint32_t>(file, at);
        if (at + chunkHeaderSize + size > file.size())
            throw cutShort();
        chunks.try_emplace(numberAt<std::uint32_t>(file, at + 4), file.subspan(at + chunkHeaderSize, size));
        at += chunkHeaderSize + size;
    }
    return {parseJson(decodeText(chunks[jsonChunk], encoding), visit), chunks[binaryChunk]};
}

std::size_t padded(std::size_t size) {
    return (size + 3) / 4 * 4;
}

/// A Text file has a line for each of the root's members, and for each of their entries.
void appendJson(Bytes& text, const Json& value, Form form, std::size_t depth = 0) {
    constexpr std::size_t deepestSpelt = 3; // an animation's channels
    const auto put = [&](std::string_view more) { append(text, bytesOf(more)); };
    const auto newLine = [&](std::size_t tabs) {
        if (form == Form::Text && depth < 2)
            put('\n' + std::string(tabs, '\t'));
    };
    if (value.is_binary()) {
        append(text, value.get_binary());
    } else if (!value.is_structured() || value.empty() || depth == deepestSpelt) {
        put(jsonText(value));
    } else {
        put(value.is_object() ? "{" : "[");
        for (auto member = value.begin(); member != value.end(); ++member) {
            put(member == value.begin() ? "" : ",");
            newLine(depth + 1);
            if (value.is_object())
                put(jsonText(member.key()) + ':');
            appendJson(text, *member, form, depth + 1);
        }
        newLine(depth);
        put(value.is_object() ? "}" : "]");
    }
}

std::string dataUri(ByteView bytes) {
    std::string uri = "data:application/octet-stream;base64,";
    appendBase64(uri, bytes);
    return uri;
}

} // namespace

Container unpack(ByteView file, const std::string& encoding, const JsonEntryVisitor& visit) {
    Container container;
    if (file.size() >= 4 && numberAt<std::uint32_t>(file, 0) == glbMagic) {
        container = unpackBinary(file, encoding, visit);
    } else {
        const std::string text = decodeText(file, encoding);
        if (const auto first = text.find_first_not_of(" \t\r\n"); first == std::string::npos || text[first] != '{')
            throw Error(Message::tr("It is not a glTF file."));
        container.json = parseJson(text, visit);
    }
    const Json& version = memberOf(memberOf(container.json, "asset"), "version");
    if (version.is_null())
        throw Error(Message::tr("It states no glTF version, so it is glTF 1 or not glTF at all."));
    if (const std::string stated = version.is_string() ? version.get<std::string>() : jsonText(version);
        stated != "2" && !stated.starts_with("2."))
        throw otherVersion(stated);
    return container;
}

Json spelt(const Json& value) {
    const std::string text = jsonText(value);
    return Json::binary({text.begin(), text.end()});
}

Bytes pack(Json json, Bytes binary, Form form) {
    if (!binary.empty()) {
        json["buffers"][0]["byteLength"] = binary.size();
        if (form == Form::Text)
            json["buffers"][0]["uri"] = dataUri(binary);
    }
    Bytes text;
    appendJson(text, json, form);
    if (form == Form::Text) {
        text.push_back('\n');
        return text;
    }
    text.resize(padded(text.size()), ' ');
    binary.resize(padded(binary.size()));
    const std::size_t length =
        headerSize + chunkHeaderSize + text.size() + (binary.empty() ? 0 : chunkHeaderSize + binary.size());
    if (!std::in_range<std::uint32_t>(length))
        throw Error(Message::tr("It would pass the 4 GiB that a GLB file can hold."));
    const std::array header{glbMagic, 2U, static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(text.size()),
                            jsonChunk};
    if (!binary.empty())
        append(text, bytesOf(std::array{static_cast<std::uint32_t>(binary.size()), binaryChunk}));
    // The buffer is most of the file, so it becomes the file.
    binary.insert(binary.begin(), sizeof header + text.size(), 0);
    std::ranges::copy(text, std::ranges::copy(bytesOf(header), binary.begin()).out);
    return binary;
}

bool isDataUri(std::string_view uri) {
    return lowerCase(uri.substr(0, 5)) == "data:";
}

Bytes decodeDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos || !lowerCase(uri.substr(0, comma)).ends_with(";base64"))
        throw Error(Message::tr("Its embedded data is not valid base64."));
    return decodeBase64(uri.substr(comma + 1));
}

std::string decodePercents(std::string_view uri) {
    std::string decoded;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        std::uint8_t byte = 0;
        const bool escaped = uri[at] == '%' && at + 2 < uri.size() &&
                             std::from_chars(&uri[at + 1], &uri[at + 2] + 1, byte, 16).ptr == &uri[at + 2] + 1;
        decoded += escaped ? static_cast<char>(byte) : uri[at];
        at += escaped ? 2 : 0;
    }
    return decoded;
}

} // namespace sinew::gltf
