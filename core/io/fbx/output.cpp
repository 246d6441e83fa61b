#include "core/io/fbx/output.h"

#include "core/base/error.h"
#include "core/io/authorship.h"
#include "core/io/fbx/conventions.h"

#include <zlib.h>

namespace sinew::fbx {
namespace {

constexpr std::int32_t version = 7400;
constexpr std::size_t recordHeaderBytes = 13;

// Autodesk's reader checks these three against each other, by a rule that is not published. They are a set that passes.
constexpr std::string_view creationTime = "1970-01-01 10:00:00:000";
constexpr std::string_view fileId = "\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1";
constexpr std::string_view footerId = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e";
constexpr std::string_view footerEnd = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";

template <class Number>
void appendNumber(Bytes& bytes, Number number) {
    bytes.resize(bytes.size() + sizeof number);
    std::memcpy(&bytes[bytes.size() - sizeof number], &number, sizeof number);
}

std::uint32_t size32(std::size_t size) {
    if (size > std::numeric_limits<std::uint32_t>::max())
        throw Error(Message::tr("It would pass the 4 GiB that FBX 7.4 can hold. Export fewer clips to each file."));
    return static_cast<std::uint32_t>(size);
}

void addHeader(Entry& root, Entry sceneInfo, std::string_view activeTake, ObjectId document) {
    Entry& header = root.add("FBXHeaderExtension");
    header.add("FBXHeaderVersion", 1003);
    header.add("FBXVersion", version);
    header.add("EncryptionType", 0);
    Entry& stamp = header.add("CreationTimeStamp");
    constexpr std::array<std::pair<std::string_view, int>, 8> time{{{"Version", 1000},
                                                                    {"Year", 1970},
                                                                    {"Month", 1},
                                                                    {"Day", 1},
                                                                    {"Hour", 10},
                                                                    {"Minute", 0},
                                                                    {"Second", 0},
                                                                    {"Millisecond", 0}}};
    for (const auto& [name, value] : time)
        stamp.add(name, value);
    header.add("Creator", writerName);
    header.adopt(std::move(sceneInfo));
    root.add("FileId", Raw{bytesOf(fileId)});
    root.add("CreationTime", creationTime);
    root.add("Creator", writerName);

    Entry& documents = root.add("Documents");
    documents.add("Count", 1);
    Entry& scene = documents.add("Document", document, "Scene", "Scene");
    scene.add("Properties70").property("ActiveAnimStackName", "KString", "", activeTake);
    scene.add("RootNode", ObjectId());
    root.add("References");
}

} // namespace

std::string_view Entry::labelOf(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> labels{
        {{"int", "Integer"}, {"double", "Number"}, {"Vector3D", "Vector"}, {"KTime", "Time"}}};
    const auto* found = std::ranges::find_if(labels, [&](const auto& label) { return label.first == type; });
    return found == labels.end() ? "" : found->second;
}

void Entry::writeChildren(Bytes& file) const {
    for (const Entry& child : children_)
        child.write(file, name_ == "Objects");
    file.resize(file.size() + recordHeaderBytes);
}

void Entry::write(Bytes& file, bool isObject) const {
    const std::size_t start = file.size();
    appendNumber(file, std::uint32_t{0});
    appendNumber(file, valueCount_);
    appendNumber(file, size32(values_.size()));
    file.push_back(static_cast<std::uint8_t>(name_.size()));
    append(file, bytesOf(name_));
    append(file, values_);
    // Autodesk's reader passes over an object that has no list of children, even an empty one.
    if (isObject || !children_.empty() || valueCount_ == 0)
        writeChildren(file);
    const std::uint32_t end = size32(file.size());
    std::memcpy(&file[start], &end, sizeof end);
}

void Entry::begin(char type) {
    values_.push_back(type);
    ++valueCount_;
}

void Entry::put(bool value) {
    begin('C');
    values_.push_back(value ? 1 : 0);
}

void Entry::put(std::int32_t value) {
    begin('I');
    appendNumber(values_, value);
}

void Entry::put(std::int64_t value) {
    begin('L');
    appendNumber(values_, value);
}

void Entry::put(double value) {
    begin('D');
    appendNumber(values_, value);
}

void Entry::put(const Vec3& vector) {
    for (const double component : vector)
        put(component);
}

void Entry::put(std::string_view text) {
    begin('S');
    appendNumber(values_, size32(text.size()));
    append(values_, bytesOf(text));
}

void Entry::put(Raw raw) {
    begin('R');
    appendNumber(values_, size32(raw.bytes.size()));
    append(values_, raw.bytes);
}

void Entry::put(const Affine& matrix) {
    putArray('d', 16, bytesOf(std::span(matrix.data(), 16)));
}

void Entry::putArray(char type, std::size_t count, ByteView content) {
    constexpr std::size_t worthDeflating = 2048;
    Bytes deflated;
    if (content.size() >= worthDeflating) {
        uLongf size = compressBound(content.size());
        deflated.resize(size);
        deflated.resize(compress2(deflated.data(), &size, content.data(), content.size(), Z_BEST_SPEED) == Z_OK ? size
                                                                                                                : 0);
    }
    const ByteView stored = deflated.empty() ? content : deflated;
    begin(type);
    appendNumber(values_, size32(count));
    appendNumber(values_, std::uint32_t{deflated.empty() ? 0U : 1U});
    appendNumber(values_, size32(stored.size()));
    append(values_, stored);
}

Output::Object Output::add(std::string_view kind, std::string_view name, std::string_view className,
                           std::string_view subclass) {
    std::string fullName(name);
    std::erase(fullName, '\0');
    fullName.append(classSeparator).append(className);
    ++counts_[kind];
    const ObjectId id{++lastId_};
    return {id, &objects_.add(kind, id, fullName, subclass)};
}

void Output::connect(ObjectId source, ObjectId destination) {
    connections_.add("C", "OO", source, destination);
}

void Output::connect(ObjectId source, ObjectId destination, std::string_view property) {
    connections_.add("C", "OP", source, destination, property);
}

Bytes Output::finish(Entry sceneInfo, Entry settings, Entry takes, std::string_view activeTake) {
    Entry root;
    addHeader(root, std::move(sceneInfo), activeTake, ObjectId{++lastId_});
    root.adopt(std::move(settings));
    counts_["GlobalSettings"] = 1;
    std::int32_t total = 0;
    for (const auto& [kind, count] : counts_)
        total += count;
    Entry& definitions = root.add("Definitions");
    definitions.add("Version", 100);
    definitions.add("Count", total);
    for (const auto& [kind, count] : counts_)
        definitions.add("ObjectType", kind).add("Count", count);
    root.adopt(std::move(objects_));
    root.adopt(std::move(connections_));
    root.adopt(std::move(takes));

    Bytes file(binaryMagic.begin(), binaryMagic.end());
    file.push_back(0); // little-endian
    appendNumber(file, version);
    root.writeChildren(file);
    append(file, bytesOf(footerId));
    file.resize((file.size() + 4) / 16 * 16 + 16);
    appendNumber(file, version);
    file.resize(file.size() + 120);
    append(file, bytesOf(footerEnd));
    return file;
}

} // namespace sinew::fbx
