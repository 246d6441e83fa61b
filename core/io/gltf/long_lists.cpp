#include "core/io/gltf/long_lists.h"
#include "core/io/gltf/compression.h"
#include "core/io/gltf/source.h"
#include "core/io/gltf/structure.h"

namespace sinew::gltf {
namespace {

/// -1 for an absent member that may be absent.
int intOf(const Json& object, std::string_view name, bool required = true) {
    if (!required && memberOf(object, name).is_null())
        return -1;
    return static_cast<int>(std::min<std::size_t>(sizeOf(object, name), std::numeric_limits<int>::max()));
}

int widthOf(const Json& accessor) {
    constexpr std::array<std::pair<std::string_view, int>, 7> widths{
        {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT2", 0}, {"MAT3", 0}, {"MAT4", 16}}};
    const std::string name = stringOf(accessor, "type");
    for (const auto& [known, width] : widths)
        if (known == name)
            return width;
    throw Error(Message::tr("An accessor has the unknown type “%1”.").arg(name));
}

AccessorEntry accessorEntry(const Json& given) {
    AccessorEntry accessor{
        intOf(given, "bufferView", false),     intOf(given, "componentType"),  widthOf(given),
        memberOf(given, "normalized") == true, sizeOf(given, "byteOffset", 0), sizeOf(given, "count")};
    if (const Json& sparse = memberOf(given, "sparse"); !sparse.is_null()) {
        const Json& indices = memberOf(sparse, "indices");
        const Json& values = memberOf(sparse, "values");
        accessor.sparse = {intOf(sparse, "count"),           intOf(indices, "componentType"),
                           intOf(indices, "bufferView"),     intOf(values, "bufferView"),
                           sizeOf(indices, "byteOffset", 0), sizeOf(values, "byteOffset", 0)};
    }
    return accessor;
}

ViewEntry viewEntry(const Json& view) {
    constexpr std::size_t widestStride = 252;
    const std::size_t stride = sizeOf(view, "byteStride", 0);
    if (stride > widestStride || stride % 4 != 0)
        throw Error(Message::tr("A buffer view has a stride of %1 bytes, which glTF does not allow.").arg(stride));
    const Json& range = meshoptOf(view).is_null() ? view : meshoptOf(view);
    return {sizeOf(range, "buffer"), sizeOf(range, "byteOffset", 0), sizeOf(range, "byteLength"), stride};
}

AnimationEntry::Channel channelEntry(const Json& given) {
    const Json& target = memberOf(given, "target");
    return {intOf(given, "sampler"), intOf(target, "node", false), stringOf(target, "path")};
}

AnimationEntry::Sampler samplerEntry(const Json& given) {
    return {intOf(given, "input"), intOf(given, "output"), stringOf(given, "interpolation", "LINEAR")};
}

template <class Entry>
std::vector<Entry> entriesOf(const Json& owner, std::string_view name, Entry (*read)(const Json&)) {
    const Json& list = memberOf(owner, name);
    std::vector<Entry> entries(list.size());
    std::ranges::transform(list, entries.begin(), read);
    return entries;
}

AnimationEntry animationEntry(const Json& given) {
    return {entriesOf(given, "channels", channelEntry), entriesOf(given, "samplers", samplerEntry)};
}

bool isPlainAnimation(const Json& animation) {
    const auto isExtended = [](const Json& entry) { return entry.contains("extensions"); };
    return std::ranges::none_of(memberOf(animation, "samplers"), isExtended) &&
           std::ranges::none_of(memberOf(animation, "channels"), [&](const Json& channel) {
               const Json& target = memberOf(channel, "target");
               return isExtended(channel) || isExtended(target) || !target.contains("node");
           });
}

} // namespace

template <class Entry>
void LongLists::put(std::vector<Entry>& entries, std::size_t place, Entry entry) {
    const std::scoped_lock lock(taking_);
    entries.resize(std::max(entries.size(), place + 1));
    entries[place] = std::move(entry);
}

void LongLists::take(std::string_view list, std::size_t place, Json& entry) {
    if (list == "accessors" || list == "bufferViews") {
        conformEntry(entry, list);
        if (list == "accessors")
            put(accessors, place, accessorEntry(entry));
        else
            put(views, place, viewEntry(entry));
        entry = entry.contains("extensions") ? membersOf(entry, {"extensions"}) : Json();
    } else if (list == "animations") {
        conformEntry(entry, list);
        if (!isPlainAnimation(entry))
            return;
        put(animations, place, animationEntry(entry));
        entry.erase("channels");
        entry.erase("samplers");
    }
}

void LongLists::complete(const Json& root) {
    animations.resize(memberOf(root, "animations").size());
    for (auto entry = animations.begin(); const Json& given : memberOf(root, "animations")) {
        if (given.contains("channels"))
            *entry = animationEntry(given);
        ++entry;
    }
}

} // namespace sinew::gltf
