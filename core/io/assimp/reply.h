#pragma once

#include "core/io/bytes.h"
#include "core/io/files.h"
#include "core/io/reading.h"

namespace sinew::assimp {

/// In place of a path, asks the helper for the image on its standard input as PNG.
inline constexpr std::string_view imageRequest = "--png";

/// The reading's encoding and allowed paths, which go to the helper's standard input.
Bytes encodeChoices(const Reading& reading);
void decodeChoices(ByteView bytes, Reading& reading);

/// What the helper program sends back.
struct Reply {
    std::optional<Message> refusal;
    Report report;
    ImportOptions stated; ///< The unit and axes that the file states. The model is still in them.
    Bytes project;        ///< The model, encoded as a project; or the image.
};

Bytes encode(const Reply& reply);
/// Messages come back translatable. Throws Error where the bytes are no reply.
Reply decodeReply(Bytes bytes);

} // namespace sinew::assimp
