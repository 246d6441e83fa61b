#include "core/io/fbx/legacy_keys.h"

#include "core/io/fbx/conventions.h"

#include <bit>

namespace sinew::fbx {
namespace {

constexpr std::uint32_t clampedTangents = key_flag::automatic | key_flag::clampProgressive | key_flag::timeIndependent;

/// Each key is a time, a value and a letter, and then whatever numbers and letters that letter calls for.
class KeyStream {
public:
    KeyStream(const Record& list, AutomaticTangents automatic) : list_(&list), automatic_(automatic) {}

    std::vector<Record> read(bool& guessed) {
        std::vector<double> times;
        std::vector<double> values;
        std::vector<double> flags;
        std::vector<double> data;
        while (at_ < list_->values.size()) {
            times.push_back(number());
            values.push_back(number());
            data_ = {};
            flags.push_back(span(guessed));
            data.insert(data.end(), data_.begin(), data_.end());
        }
        return {{"KeyTime", {times}},
                {"KeyValueFloat", {values}},
                {"KeyAttrFlags", {flags}},
                {"KeyAttrDataFloat", {data}},
                {"KeyAttrRefCount", {std::vector<double>(times.size(), 1)}}};
    }

private:
    static Error damage() { return Error(Message::tr("A take has damaged keys.")); }

    double number() {
        const auto value = list_->number(at_++);
        if (!value)
            throw damage();
        return *value;
    }

    char letter() {
        const std::string_view word = list_->text(at_);
        const auto code = static_cast<char>(list_->integer(at_++));
        return word.empty() ? code : word.front();
    }

    std::uint32_t span(bool& guessed) {
        switch (letter()) {
        case 'L': return key_flag::linear;
        case 'C': return key_flag::constant | (letter() == 'n' ? key_flag::constantNext : 0);
        case 'U': return key_flag::cubic | tangents(guessed);
        default: throw damage();
        }
    }

    std::uint32_t tangents(bool& guessed) {
        switch (letter()) {
        case 's':
        case 'b': data_ = {number(), number()}; return key_flag::user | weights();
        case 't': data_ = {number(), number(), number()}; return key_flag::tcb;
        case 'a': return (automatic_ == AutomaticTangents::Clamped ? clampedTangents : key_flag::automatic) | weights();
        case 'p':
        case 'q':
            guessed = true;
            data_ = {number(), number()};
            weights();
            return clampedTangents | weights();
        default: throw damage();
        }
    }

    std::uint32_t weights() {
        const char which = letter();
        const auto weight = [&](char side) -> std::uint32_t {
            return which == 'a' || which == side
                       ? asBits(std::round(std::clamp(number(), 0.0, 1.0) * fullTangentWeight))
                       : 0;
        };
        const std::uint32_t right = weight('r');
        const std::uint32_t nextLeft = weight('l');
        data_[2] = std::bit_cast<float>(nextLeft << 16U | right);
        return (right != 0 ? key_flag::weightedRight : 0) | (nextLeft != 0 ? key_flag::weightedNextLeft : 0);
    }

    const Record* list_;
    AutomaticTangents automatic_;
    std::size_t at_ = 0;
    std::array<double, 4> data_{};
};

} // namespace

std::vector<Record> upgradeKeys(const Record& list, AutomaticTangents automatic, bool& guessed) {
    return KeyStream(list, automatic).read(guessed);
}

} // namespace sinew::fbx
