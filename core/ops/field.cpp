#include "core/ops/field.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"

#include <nlohmann/json.hpp>

namespace sinew {
namespace {

Message withUnit(const Message& type, Unit unit) {
    switch (unit) {
    case Unit::Metres: return Message::tr("%1, in metres").arg(type);
    case Unit::Degrees: return Message::tr("%1, in degrees").arg(type);
    case Unit::Seconds: return Message::tr("%1, in seconds").arg(type);
    case Unit::FramesPerSecond: return Message::tr("%1, in frames a second").arg(type);
    case Unit::MetresPerSecond: return Message::tr("%1, in metres a second").arg(type);
    case Unit::Kilograms: return Message::tr("%1, in kilograms").arg(type);
    case Unit::None: break;
    }
    return type;
}

class RangeCheck {
public:
    explicit RangeCheck(const Field& field) : field_(&field) {}

    void check(double number) const {
        if (std::isnan(number) || number < field_->range.least || number > field_->range.most)
            throw Error(Message::tr("“%1” must be from %2 to %3, not %4.")
                            .arg(field_->name, field_->range.least, field_->range.most, number));
    }
    void check(int number) const { check(static_cast<double>(number)); }
    void check(const KeyRef& key) const { check(key.time); }
    void check(const Vec3& vector) const {
        for (const double number : vector)
            check(number);
    }
    void check(const std::string& text) const {
        try {
            std::ignore = nlohmann::json(text).dump();
        } catch (const nlohmann::json::type_error&) {
            throw Error(Message::tr("“%1” is not UTF-8 text.").arg(field_->name));
        }
    }
    template <class T>
    void check(const std::optional<T>& value) const {
        if (value)
            check(*value);
    }
    template <class T>
    void check(const std::vector<T>& values) const {
        for (const T& value : values)
            check(value);
    }
    void check(const auto& /*other*/) const {}

private:
    const Field* field_;
};

} // namespace

void requireInRange(const Field& field) {
    std::visit(Overloaded{[](const Choice&) {}, [&](const auto* member) { RangeCheck(field).check(*member); }},
               field.member);
}

Message describeType(const Field& field) {
    const Message flag = Message::tr("true or false");
    const Message number = Message::tr("number");
    const Message vector = Message::verbatim("[x, y, z]");
    const Overloaded describe{[&](bool*) -> const Message& { return flag; },
                              [&](std::optional<bool>*) -> const Message& { return flag; },
                              [&](double*) -> const Message& { return number; },
                              [&](std::optional<double>*) -> const Message& { return number; },
                              [&](Vec3*) -> const Message& { return vector; },
                              [&](std::optional<Vec3>*) -> const Message& { return vector; },
                              [](int*) { return Message::tr("whole number"); },
                              [](std::string*) { return Message::tr("text"); },
                              [](std::vector<double>*) { return Message::tr("list of numbers"); },
                              [](std::vector<Vec3>*) { return Message::tr("list of [x, y, z]"); },
                              [](NodeRef*) { return Message::tr("node name or id"); },
                              [](std::vector<NodeRef>*) { return Message::tr("list of node names or ids"); },
                              [](CharacterRef*) { return Message::tr("character name or id"); },
                              [](std::vector<CharacterRef>*) { return Message::tr("list of character names or ids"); },
                              [](ClipRef*) { return Message::tr("clip name or id"); },
                              [](std::vector<ClipRef>*) { return Message::tr("list of clip names or ids"); },
                              [](std::vector<std::string>*) { return Message::tr("list of texts"); },
                              [](TrackChannel*) { return Message::tr("channel, such as turn.x"); },
                              [](std::vector<KeyRef>*) { return Message::tr("list of {node, time, channel}"); },
                              [](const Choice& choice) {
                                  std::string names;
                                  for (const Choice::Option& option : choice.options)
                                      names.append(names.empty() ? "" : ", ").append(option.name);
                                  return Message::tr("one of %1").arg(names);
                              }};
    return withUnit(std::visit([&](const auto& member) -> Message { return describe(member); }, field.member),
                    field.unit);
}

} // namespace sinew
