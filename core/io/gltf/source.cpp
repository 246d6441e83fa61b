#include "core/io/gltf/source.h"

#include "core/io/gltf/compression.h"

#include "core/io/gltf/structure.h"
#include "core/io/resources.h"
#include "core/io/vrm/upgrade.h"

namespace sinew::gltf {
namespace {

/// tinygltf insists that a primitive's indices name an accessor with a view, and asks nothing else of either.
std::string standInAccessors(const Json& root, std::size_t accessors) {
    std::size_t count = 0;
    for (const Json& mesh : memberOf(root, "meshes"))
        for (const Json& primitive : memberOf(mesh, "primitives"))
            if (primitive.contains("indices"))
                count = std::max(count, accessorIndexOf(primitive, "indices", accessors) + 1);
    std::string text = R"("bufferViews":[{"buffer":0,"byteLength":4}],"accessors":[)";
    for (std::size_t index = 0; index < count; ++index)
        text.append(index > 0 ? "," : "").append(R"({"bufferView":0,"componentType":5125,"count":1,"type":"SCALAR"})");
    return text + ']';
}

} // namespace

void requireIndex(std::int64_t index, std::size_t count, std::string_view list) {
    if (index < 0 || std::cmp_greater_equal(index, count))
        throw Error(Message::tr("It refers to %1[%2], which does not exist.").arg(list, index));
}

const Json& entryOf(const Json& root, std::string_view list, const Json& index) {
    const Json& entries = memberOf(root, list);
    const std::int64_t place = index.is_number_integer() ? index.get<std::int64_t>() : -1;
    requireIndex(place, entries.is_array() ? entries.size() : 0, list);
    return entries[place];
}

std::size_t sizeOf(const Json& object, std::string_view name, std::optional<std::size_t> usual) {
    const Json& member = memberOf(object, name);
    if (member.is_null() && usual)
        return *usual;
    if (!member.is_number_integer() || member < 0)
        throw Error(Message::tr("A “%1” in it is missing or is not a whole number.").arg(name));
    return member.get<std::size_t>();
}

std::size_t accessorIndexOf(const Json& object, std::string_view name, std::size_t accessors) {
    const std::size_t index = sizeOf(object, name);
    requireIndex(static_cast<std::int64_t>(index), accessors, "accessors");
    return index;
}

std::string stringOf(const Json& object, std::string_view name, std::string_view usual) {
    const Json& member = memberOf(object, name);
    return member.is_string() ? member.get<std::string>() : std::string(usual);
}

Source::Source(ByteView file, Reading& context) : reading(context) {
    Container container = unpack(file, reading.encoding, std::bind_front(&LongLists::take, &lists));
    json = std::move(container.json);
    reading.progress.reach(0.1);
    facesBackwards = vrm::upgrade(json);
    checkStructure(json, reading);
    vrm::tagBoundMaterials(json);
    levels = gatherLevels(json);
    reading.allowance.takeNodes(memberOf(json, "nodes").size());
    loadViews(container.binary);
    reading.progress.reach(0.2);
    expandDraco();
    parseModel();
}

ByteView Source::view(std::int64_t index) const {
    requireIndex(index, views_.size(), "bufferViews");
    return views_[index];
}

void Source::keepOnlyClips() {
    json = membersOf(json, {"animations"});
    model = {};
}

ByteView Source::loadBuffer(const Json& buffer, ByteView binary) {
    const std::size_t length = sizeOf(buffer, "byteLength");
    ByteView content = binary;
    if (const std::string uri = stringOf(buffer, "uri"); isDataUri(uri)) {
        content = owned_.emplace_back(decodeDataUri(uri));
    } else if (!uri.empty()) {
        try {
            content = owned_.emplace_back(readBufferFile(decodePercents(uri), length, reading));
        } catch (const Error& error) {
            throw Error(Message::tr("Its buffer “%1” cannot be read. %2").arg(decodePercents(uri), error.message()));
        }
    }
    if (content.size() < length)
        throw Error(Message::tr("A buffer is cut short: it has %1 of its %2 bytes.").arg(content.size(), length));
    return content.first(length);
}

void Source::loadViews(ByteView binary) {
    // Buffers load on first use: a compressed file names a fallback buffer that need not exist.
    std::map<std::size_t, ByteView> buffers;
    for (const auto& [buffer, offset, length, stride] : lists.views) {
        reading.progress.poll();
        const Json& meshopt = meshoptOf(json["bufferViews"][views_.size()]);
        isCompressed = isCompressed || !meshopt.is_null();
        if (!buffers.contains(buffer))
            buffers[buffer] = loadBuffer(entryOf(json, "buffers", buffer), buffer == 0 ? binary : ByteView());
        if (!fitsWithin(buffers[buffer].size(), offset, length, 1, 1))
            throw Error(Message::tr("bufferViews[%1] reaches beyond its buffer.").arg(views_.size()));
        ByteView content = buffers[buffer].subspan(offset, length);
        if (!meshopt.is_null())
            content = owned_.emplace_back(decodeMeshopt(content, meshopt, reading.allowance));
        views_.push_back(content);
    }
}

/// Gives each accessor of a Draco primitive a plain view of its decoded values.
void Source::expandDraco() {
    if (!json.contains("meshes"))
        return;
    for (Json& mesh : json["meshes"]) {
        for (Json& primitive : mesh.emplace("primitives", Json::array()).first.value()) {
            const Json& draco = memberOf(memberOf(primitive, "extensions"), dracoExtension);
            if (draco.is_null())
                continue;
            reading.progress.poll();
            isCompressed = true;
            const ByteView compressed = view(static_cast<std::int64_t>(sizeOf(draco, "bufferView")));
            for (DecodedAccessor& decoded : decodeDraco(compressed, primitive, lists.accessors, reading.allowance)) {
                AccessorEntry& accessor = lists.accessors[decoded.accessor];
                accessor.view = static_cast<int>(views_.size());
                accessor.offset = 0;
                accessor.componentType = decoded.componentType;
                accessor.count = decoded.count;
                lists.views.emplace_back();
                views_.emplace_back(owned_.emplace_back(std::move(decoded.values)));
            }
            // A tinygltf that was built with Draco would decode it again, unchecked, from buffers that it lacks.
            primitive["extensions"].erase(std::string(dracoExtension));
        }
    }
}

void Source::parseModel() {
    // Buffers and images are left out, so tinygltf opens no file.
    std::string text = R"({"asset":{"version":"2.0"},)" + standInAccessors(json, lists.accessors.size());
    for (const char* name : {"meshes", "nodes", "scenes", "skins"})
        if (json.contains(name))
            text.append(",\"").append(name).append("\":").append(jsonText(json[name]));
    text += '}';
    std::string errors;
    std::string warnings;
    // tinygltf skips a damaged primitive or channel and still succeeds, but it does say so in `errors`.
    if (!std::in_range<unsigned>(text.size()) ||
        !tinygltf::TinyGLTF().LoadASCIIFromString(&model, &errors, &warnings, text.data(), text.size(), "") ||
        !errors.empty())
        throw Error(Message::tr("It breaks the rules of glTF: %1").arg(errors.substr(0, errors.find('\n'))));
    lists.complete(json);
}

} // namespace sinew::gltf
