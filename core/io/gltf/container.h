#pragma once

#include "core/io/gltf/gltf.h"
#include "core/io/json.h"

namespace sinew::gltf {

struct Container {
    Json json;
    ByteView binary; ///< A GLB's own buffer, within the file's bytes.
};

/// Throws Error unless the bytes are glTF 2.
Container unpack(ByteView file, const std::string& encoding, const JsonEntryVisitor& visit);

/// The value as its text, which takes a tenth of the room. Only `pack` knows it for what it was.
Json spelt(const Json& value);

/// A whole file, with `binary` as buffer 0.
Bytes pack(Json json, Bytes binary, Form form);

bool isDataUri(std::string_view uri);
/// Throws Error unless the URI holds base64.
Bytes decodeDataUri(std::string_view uri);
/// Turns %20 and the like back into bytes.
std::string decodePercents(std::string_view uri);

} // namespace sinew::gltf
