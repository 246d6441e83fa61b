#include "core/io/gltf/long_lists.h"

namespace sinew::gltf {
namespace {

/// -1 for an absent member that may be absent.
int intOf(const Json& object, std::string_view name, bool required = true) {
    if (!required && memberOf(object, name).is_null())
        return -1;
    return static_cast<int>(std::min<std::size_t>(sizeOf(object, name), std::numeric_limits<int>::max()));
}

std::size_t accessorsOfMeshes(const Json& root) {
    std::size_t count = 0;
    const auto note = [&](const Json& index) {
        if (index.is_number_unsigned())
            count = std::max(count, std::min(index.get<std::size_t>(), memberOf(root, "accessors").size()) + 1);
    };
    for (const Json& mesh : memberOf(root, "meshes")) {
        for (const Json& primitive : memberOf(mesh, "primitives")) {
            note(memberOf(primitive, "indices"));
            for (const Json& index : memberOf(primitive, "attributes"))
                note(index);
            for (const Json& target : memberOf(primitive, "targets"))
                for (const Json& index : target)
                    note(index);
        }
    }
    return std::min(count, memberOf(root, "accessors").size());
}

int typeOf(const Json& accessor) {
    constexpr std::array<std::pair<std::string_view, int>, 7> types{{{"SCALAR", TINYGLTF_TYPE_SCALAR},
                                                                     {"VEC2", TINYGLTF_TYPE_VEC2},
                                                                     {"VEC3", TINYGLTF_TYPE_VEC3},
                                                                     {"VEC4", TINYGLTF_TYPE_VEC4},
                                                                     {"MAT2", TINYGLTF_TYPE_MAT2},
                                                                     {"MAT3", TINYGLTF_TYPE_MAT3},
                                                                     {"MAT4", TINYGLTF_TYPE_MAT4}}};
    const std::string name = stringOf(accessor, "type");
    for (const auto& [known, type] : types)
        if (known == name)
            return type;
    throw Error(Message::tr("An accessor has the unknown type “%1”.").arg(name));
}

void readAccessor(const Json& given, tinygltf::Accessor& accessor) {
    accessor.bufferView = intOf(given, "bufferView", false);
    accessor.byteOffset = sizeOf(given, "byteOffset", 0);
    accessor.normalized = memberOf(given, "normalized") == true;
    accessor.componentType = intOf(given, "componentType");
    accessor.count = sizeOf(given, "count");
    accessor.type = typeOf(given);
    const Json& sparse = memberOf(given, "sparse");
    accessor.sparse.isSparse = !sparse.is_null();
    if (sparse.is_null())
        return;
    const Json& indices = memberOf(sparse, "indices");
    const Json& values = memberOf(sparse, "values");
    accessor.sparse.count = intOf(sparse, "count");
    accessor.sparse.indices.bufferView = intOf(indices, "bufferView");
    accessor.sparse.indices.byteOffset = std::max(intOf(indices, "byteOffset", false), 0);
    accessor.sparse.indices.componentType = intOf(indices, "componentType");
    accessor.sparse.values.bufferView = intOf(values, "bufferView");
    accessor.sparse.values.byteOffset = std::max(intOf(values, "byteOffset", false), 0);
}

void readView(const Json& given, tinygltf::BufferView& view) {
    constexpr std::size_t widestStride = 252;
    view.byteStride = sizeOf(given, "byteStride", 0);
    if (view.byteStride > widestStride || view.byteStride % 4 != 0)
        throw Error(
            Message::tr("A buffer view has a stride of %1 bytes, which glTF does not allow.").arg(view.byteStride));
}

void readChannel(const Json& given, tinygltf::AnimationChannel& channel) {
    const Json& target = memberOf(given, "target");
    channel.sampler = intOf(given, "sampler");
    channel.target_node = intOf(target, "node", false);
    channel.target_path = stringOf(target, "path");
}

void readSampler(const Json& given, tinygltf::AnimationSampler& sampler) {
    sampler.input = intOf(given, "input");
    sampler.output = intOf(given, "output");
    sampler.interpolation = stringOf(given, "interpolation", "LINEAR");
}

template <class Entry>
void readList(const Json& owner, std::string_view name, std::vector<Entry>& entries,
              void (*read)(const Json&, Entry&)) {
    const Json& list = memberOf(owner, name);
    entries = std::vector<Entry>(list.size());
    for (auto entry = entries.begin(); const Json& given : list)
        read(given, *entry++);
}

void readAnimation(const Json& given, tinygltf::Animation& animation) {
    animation.name = stringOf(given, "name");
    readList(given, "channels", animation.channels, readChannel);
    readList(given, "samplers", animation.samplers, readSampler);
}

} // namespace

std::size_t entriesForTinyGltf(const Json& root, std::string_view list) {
    const std::size_t all = memberOf(root, list).size();
    if (list == "animations")
        return 0;
    if (list == "accessors")
        return accessorsOfMeshes(root);
    if (list != "bufferViews")
        return all;
    std::size_t count = 0;
    for (std::size_t index = accessorsOfMeshes(root); index-- > 0;)
        count = std::max(count, std::min(sizeOf(root["accessors"][index], "bufferView", 0), all) + 1);
    return std::min(count, all);
}

void readLongLists(const Json& root, tinygltf::Model& model) {
    readList(root, "accessors", model.accessors, readAccessor);
    readList(root, "bufferViews", model.bufferViews, readView);
    readList(root, "animations", model.animations, readAnimation);
}

} // namespace sinew::gltf
