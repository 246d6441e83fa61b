#include "core/document/parts.h"

#include "core/document/validity.h"

namespace sinew {
namespace {

template <class Held, class Value>
constexpr std::size_t sizeOfPart(const DocumentPart<Held, Value>& /*part*/) {
    return sizeof(Held);
}

// Beside its parts, a Document holds only `lastId`.
static_assert(sizeof(Document) -
                      std::apply([](const auto&... part) { return (sizeOfPart(part) + ...); }, documentParts) <=
                  alignof(Document),
              "A member of Document is missing from documentParts.");

template <class Value>
const Value& valueOfPart(const Value& held) {
    return held; // NOLINT(bugprone-return-const-ref-from-parameter): it is a member of a Document
}

template <class Value>
const Value& valueOfPart(const Shared<Value>& held) {
    return *held;
}

void changePart(auto& held, const auto& change) {
    auto value = valueOfPart(held);
    change(value);
    if (value != valueOfPart(held))
        held = std::move(value);
}

template <class Value>
void weighPart(const Value& held, const PartRules<Value>& rules, Footprint& footprint) {
    rules.weigh(held, footprint);
}

template <class Value>
void weighPart(const Shared<Value>& held, const PartRules<Value>& rules, Footprint& footprint) {
    if (footprint.isNew(held))
        rules.weigh(*held, footprint);
}

template <class Value>
bool isVerySame(const Value& first, const Value& second) {
    return first == second;
}

template <class Value>
bool isVerySame(const Shared<Value>& first, const Shared<Value>& second) {
    return first.is(second);
}

template <class Value>
bool isVerySame(const std::vector<Shared<Value>>& first, const std::vector<Shared<Value>>& second) {
    return std::ranges::equal(first, second, &Shared<Value>::is);
}

} // namespace

Document::Document() = default;

bool Document::playsAs(const Document& other) const {
    bool same = true;
    forEachPart([&](const auto& part) {
        same = same && ((part.traits & trait::plays) == 0 || isVerySame(this->*part.member, other.*part.member));
    });
    return same;
}

bool Document::operator==(const Document& other) const {
    bool same = true;
    forEachPart([&](const auto& part) { same = same && this->*part.member == other.*part.member; });
    return same;
}

void requireValid(const Document& document) {
    const DocumentIndex index(document);
    forEachPart([&](const auto& part) { part.rules.validate(valueOfPart(document.*part.member), index); });
}

void pruneParts(Document& document) {
    const DocumentIndex index(document);
    forEachPart([&](const auto& part) {
        changePart(document.*part.member, [&](auto& value) { part.rules.prune(value, index); });
    });
}

void addCopies(Document& document, const Document& source, const IdMap& ids) {
    forEachPart([&](const auto& part) {
        changePart(document.*part.member,
                   [&](auto& value) { part.rules.addCopies(value, valueOfPart(source.*part.member), ids); });
    });
}

void resize(Document& document, const Resizing& resizing) {
    const Document before = document;
    const DocumentIndex index(before);
    forEachPart([&](const auto& part) {
        changePart(document.*part.member, [&](auto& value) { part.rules.resize(value, resizing, index); });
    });
}

std::size_t bytesOnlyIn(const Document& document, const Document& other) {
    Footprint footprint;
    for (const Document* each : {&other, &document}) {
        footprint.bytes = sizeof(Document);
        forEachPart([&](const auto& part) { weighPart(each->*part.member, part.rules, footprint); });
    }
    return footprint.bytes;
}

void clearParts(Document& document, unsigned dropped) {
    const Document blank;
    forEachPart([&](const auto& part) {
        if ((part.traits & dropped) != 0)
            document.*part.member = blank.*part.member;
    });
}

} // namespace sinew
