#include "core/base/message.h"

#include <array>
#include <charconv>

namespace sinew {

Message Message::tr(const char* pattern) {
    Message message;
    message.pattern_ = pattern;
    return message;
}

Message Message::verbatim(std::string_view text) {
    Message message;
    message.verbatim_ = text;
    return message;
}

Message Message::verbatim(double number) {
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.begin(), digits.end(), number, std::chars_format::general, 6);
    return verbatim(std::string_view(digits.begin(), written.ptr));
}

void Message::append(const Message& argument) {
    arguments_.push_back(argument);
}

std::string Message::text(const Translator& translate) const {
    if (!pattern_)
        return verbatim_;
    const std::string pattern = translate ? translate(pattern_) : pattern_;
    // One pass, so that a user's "%2" inside an argument stays text.
    std::string filled;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (place >= 0 && place < 9 && place < std::ssize(arguments_)) {
            filled += arguments_[place].text(translate);
            ++i;
        } else {
            filled += pattern[i];
        }
    }
    return filled;
}

} // namespace sinew
