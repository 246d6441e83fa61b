#pragma once

#include "core/ops/field.h"

#include <nlohmann/json_fwd.hpp>

namespace sinew {

using OrderedJson = nlohmann::ordered_json;

/// Null for a member that is not set.
OrderedJson fieldToJson(const Field& field);

/// Null leaves the member as it is. Throws Error for a value of the wrong kind or out of range.
void fieldFromJson(const Field& field, const OrderedJson& value);

/// The same from the words of a command line: one for each time that the flag was given.
void fieldFromWords(const Field& field, std::span<const std::string> words);

/// Whether the member is a list, so that its flag may be repeated.
bool isList(const Field& field);

} // namespace sinew
