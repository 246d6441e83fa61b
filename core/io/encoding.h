#pragma once

#include "core/base/error.h"
#include "core/io/bytes.h"

namespace sinew {

/// The text as UTF-8. `encoding` is any name that ICU knows, and empty for UTF-8; a byte-order mark overrides it.
/// A byte that is not valid there becomes a private-use letter, so that it does no harm in a comment and can be found
/// in a name. Throws Error for an unknown encoding.
std::string decodeText(ByteView text, const std::string& encoding = {});

/// Whether decoded text has any of those letters.
bool hasInvalidBytes(std::string_view decoded);

/// Throws Error if it has, for files that can only be UTF-8.
void requireUtf8(std::string_view decoded);

/// The bytes from which text was decoded as UTF-8.
std::string originalBytes(std::string_view decoded);

/// Any text, decoded or not, as UTF-8 to show. An invalid byte reads \xE9.
std::string legible(std::string_view text);

/// A file has names that are not text in the encoding that it was read with.
class MisencodedNames : public Error {
public:
    /// `names` are as decoded, and there is at least one.
    MisencodedNames(std::vector<std::string> names, const std::string& encoding);
    /// The same, in other words.
    MisencodedNames(const MisencodedNames& other, Message words) : Error(std::move(words)), names_(other.names_) {}

    const std::vector<std::string>& names() const { return *names_; }

private:
    std::shared_ptr<const std::vector<std::string>> names_; // shared, so that copying cannot throw
};

} // namespace sinew
