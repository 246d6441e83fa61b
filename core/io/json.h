#pragma once

#include "core/base/carried.h"

#include <nlohmann/json.hpp>

namespace sinew {

using Json = nlohmann::json;

/// Gets each entry of the root's lists as soon as it is parsed, on any thread, and may make it smaller.
using JsonEntryVisitor = std::function<void(std::string_view list, std::size_t place, Json& entry)>;

/// Throws Error for bad syntax, and for nesting deep enough to overflow the stack of code that walks it.
Json parseJson(std::string_view text, const JsonEntryVisitor& visit = {});

/// Compact text. Bytes that are not UTF-8 are replaced.
std::string jsonText(const Json& json);

/// The library's own account of a failure, without its code number.
std::string causeOf(const Json::exception& failure);

/// The member, or null where `object` has none or is no object.
const Json& memberOf(const Json& object, std::string_view name);

/// Those of the named members that the object has.
Json membersOf(const Json& object, std::initializer_list<std::string_view> names);

Carried carry(const Json& object);
/// Always an object; throws Error where the text is something else.
Json carriedMembers(const Carried& carried);

} // namespace sinew
