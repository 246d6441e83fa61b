#pragma once

#include <concepts>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Tells Qt's lupdate that a class has a `tr` function, without core depending on Qt.
#define SINEW_TRANSLATION_CONTEXT(name)

namespace sinew {

/// Words for the user: an English pattern with %1 to %9, and the arguments that fill it.
/// Write `Message::tr("%1 is empty.").arg(path)`; the pattern must be a literal for translators to get it.
class Message {
    SINEW_TRANSLATION_CONTEXT(sinew::Message)

public:
    using Translator = std::function<std::string(const char* pattern)>;

    Message() = default;
    static Message tr(const char* pattern);

    /// Text that is shown as it is: a name, a path, a number, a library's own words.
    static Message verbatim(std::string_view text);
    static Message verbatim(const std::string& text) { return verbatim(std::string_view(text)); }
    static Message verbatim(const char* text) { return verbatim(std::string_view(text)); }
    static Message verbatim(const std::filesystem::path& path) { return verbatim(path.string()); }
    static Message verbatim(double number);
    static Message verbatim(std::integral auto number) { return verbatim(std::to_string(number)); }

    /// Appends arguments. A Message among them is translated too.
    template <class... Arguments>
    Message arg(const Arguments&... arguments) const {
        Message filled = *this;
        (filled.append(arguments), ...);
        return filled;
    }

    /// In English, unless a translator is given.
    std::string text(const Translator& translate = {}) const;

private:
    void append(const Message& argument);
    void append(const auto& argument) { append(verbatim(argument)); }

    const char* pattern_ = nullptr;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

} // namespace sinew
