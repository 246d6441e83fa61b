#include "core/io/encoding.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/record.h"

#include <zlib.h>

namespace sinew::fbx {
namespace {

class BinaryParser {
public:
    BinaryParser(ByteView file, Reading& reading) : file_(file), reading_(&reading) {}

    Tree parse() {
        take(binaryMagic.size());
        if (next<std::uint8_t>() != 0)
            throw Error(Message::tr("It is big-endian FBX, which Sinew does not read. Export it again."));
        Tree tree{.version = next<std::uint32_t>()};
        wide_ = tree.version >= 7500;
        // Some programs end the file without the closing record.
        while (at_ < file_.size() && readChild(tree.root, file_.size(), 1)) {
        }
        return tree;
    }

private:
    Error damage() const {
        return Error(Message::tr("It is damaged or cut short at byte %1. Export or copy it again.").arg(at_));
    }

    ByteView take(std::size_t count) {
        if (count > file_.size() - at_)
            throw damage();
        at_ += count;
        return file_.subspan(at_ - count, count);
    }

    template <class Number>
    Number next() {
        return numberAt<Number>(take(sizeof(Number)), 0);
    }

    std::uint64_t nextSize() { return wide_ ? next<std::uint64_t>() : next<std::uint32_t>(); }

    /// Returns false for the empty record that closes a list.
    bool readChild(Record& parent, std::size_t parentEnd, int depth) {
        const std::uint64_t end = nextSize();
        const std::uint64_t valueCount = nextSize();
        const std::uint64_t valueBytes = nextSize();
        const std::string_view name = textOf(take(next<std::uint8_t>()));
        if (end == 0)
            return false;
        if (end > parentEnd || end < at_ || valueBytes > end - at_ || valueCount > valueBytes || depth > deepestRecord)
            throw damage();
        reading_->progress.part(0, 0.3).step(at_, file_.size());
        reading_->allowance.takeBytes(sizeof(Record) + valueCount * sizeof(Value));

        Record& record = parent.children.emplace_back();
        record.name = name;
        record.values.reserve(valueCount);
        const std::size_t valuesEnd = at_ + valueBytes;
        for (std::uint64_t i = 0; i < valueCount; ++i)
            record.values.push_back(nextValue(name == "Content"));
        if (at_ > valuesEnd)
            throw damage();
        at_ = valuesEnd;
        while (at_ < end && readChild(record, end, depth + 1)) {
        }
        at_ = end;
        return true;
    }

    /// Some programs store an embedded file as a string.
    Value nextValue(bool isFile) {
        const char type = next<char>();
        switch (isFile && type == 'S' ? 'R' : type) {
        case 'B':
        case 'C':
        case 'Z': return std::int64_t{next<std::uint8_t>()};
        case 'Y': return std::int64_t{next<std::int16_t>()};
        case 'I': return std::int64_t{next<std::int32_t>()};
        case 'L': return next<std::int64_t>();
        case 'F': return double{next<float>()};
        case 'D': return next<double>();
        case 'R': return std::string(textOf(take(next<std::uint32_t>())));
        case 'S': return decodeText(take(next<std::uint32_t>()), reading_->encoding);
        case 'b':
        case 'c': return nextArray<std::uint8_t>();
        case 'i': return nextArray<std::int32_t>();
        case 'l': return nextArray<std::int64_t>();
        case 'f': return nextArray<float>();
        case 'd': return nextArray<double>();
        default: throw damage();
        }
    }

    template <class Number>
    std::vector<double> nextArray() {
        const std::size_t count = next<std::uint32_t>();
        const bool deflated = next<std::uint32_t>() != 0;
        ByteView stored = take(next<std::uint32_t>());
        reading_->allowance.takeBytes(count, sizeof(double));
        Bytes inflated;
        if (deflated && count > 0)
            stored = inflated = inflate(stored, count * sizeof(Number));
        if (stored.size() < count * sizeof(Number))
            throw damage();
        std::vector<double> numbers(count);
        for (std::size_t i = 0; i < count; ++i)
            numbers[i] = static_cast<double>(numberAt<Number>(stored, i * sizeof(Number)));
        return numbers;
    }

    Bytes inflate(ByteView stored, std::size_t size) const {
        constexpr std::size_t bestRatio = 1032; // that deflate can reach
        if (size / bestRatio > stored.size())
            throw damage();
        Bytes inflated(size);
        uLongf filled = size;
        if (uncompress(inflated.data(), &filled, stored.data(), stored.size()) != Z_OK || filled != size)
            throw damage();
        return inflated;
    }

    ByteView file_;
    Reading* reading_;
    std::size_t at_ = 0;
    bool wide_ = false; ///< Offsets take 64 bits.
};

} // namespace

Tree parseBinary(ByteView file, Reading& reading) {
    return BinaryParser(file, reading).parse();
}

} // namespace sinew::fbx
