#include "core/io/godot_config.h"

#include "core/base/error.h"

#include <algorithm>

namespace sinew {
namespace {

/// How far a path leads into the text.
struct ConfigPlace {
    std::size_t depth = 0; ///< How many of its steps were found.
    /// The value, where all were. Else both are where the next step's entry would go.
    std::size_t start = 0;
    std::size_t end = 0;
    bool hasSiblings = false; ///< In a dictionary.
};

/// Follows the grammar of Godot's `VariantParser` as far as is needed to tell where a value ends.
class ConfigScanner {
public:
    explicit ConfigScanner(std::string_view text) : text_(text), at_(text.starts_with("\xef\xbb\xbf") ? 3 : 0) {}

    ConfigPlace find(const GodotConfig::Path& path) {
        ConfigPlace place = findKey(path[0], path[1]);
        for (std::size_t step = 2; step < path.size() && place.depth == step; ++step)
            place = findEntry(place, GodotConfig::stringOf(path[step]));
        return place;
    }

private:
    static constexpr std::string_view blanks = " \t\r\n";

    [[noreturn]] void fail() const {
        throw Error(Message::tr("Line %1 cannot be read.").arg(std::ranges::count(text_.substr(0, at_), '\n') + 1));
    }

    bool atOneOf(std::string_view letters) const {
        return at_ < text_.size() && letters.find(text_[at_]) != std::string_view::npos;
    }

    void skipBlanksAndComments() {
        while (atOneOf(blanks) || atOneOf(";"))
            at_ = atOneOf(";") ? std::min(text_.find_first_of("\r\n", at_), text_.size()) : at_ + 1;
    }

    void expect(char letter) {
        skipBlanksAndComments();
        if (!atOneOf({&letter, 1}))
            fail();
        ++at_;
        skipBlanksAndComments();
    }

    /// Passes a string, an opening or closing bracket, or a letter. Returns the change in depth.
    int skipToken() {
        if (at_ >= text_.size())
            fail();
        const int change = (atOneOf("([{") ? 1 : 0) - (atOneOf(")]}") ? 1 : 0);
        if (text_[at_++] != '"')
            return change;
        while (!atOneOf("\"")) {
            if (at_ >= text_.size())
                fail();
            at_ += atOneOf("\\") ? 2 : 1;
        }
        ++at_;
        return 0;
    }

    /// Up to one of `ends` outside all brackets and strings, without blanks at its end.
    std::string_view take(std::string_view ends) {
        const std::size_t start = at_;
        std::size_t end = at_;
        for (int depth = 0; depth > 0 || (at_ < text_.size() && !atOneOf(ends));) {
            if (atOneOf(";")) {
                skipBlanksAndComments();
                continue;
            }
            const bool blank = atOneOf(blanks);
            depth += skipToken();
            if (depth < 0)
                fail();
            end = blank ? end : at_;
        }
        return text_.substr(start, end - start);
    }

    ConfigPlace placeOf(std::string_view value, std::size_t depth) const {
        const auto start = static_cast<std::size_t>(value.data() - text_.data());
        return {depth, start, start + value.size()};
    }

    /// It reads to the end, since the last of two entries counts and a damaged file must be left alone.
    ConfigPlace findKey(std::string_view section, std::string_view key) {
        ConfigPlace place{0, text_.size(), text_.size()};
        bool within = false;
        for (skipBlanksAndComments(); at_ < text_.size(); skipBlanksAndComments()) {
            const std::string_view name = take("=;\r\n");
            bool found = false;
            std::string_view value;
            if (name.starts_with('[')) {
                within = name == "[" + std::string(section) + "]";
            } else {
                expect('=');
                value = take(";\r\n");
                found = within && name == key;
            }
            if (const std::size_t lineEnd = std::min(text_.find_first_of("\r\n", at_), text_.size()); found)
                place = placeOf(value, 2);
            else if (within && place.depth < 2)
                place = {1, lineEnd, lineEnd};
        }
        return place;
    }

    ConfigPlace findEntry(const ConfigPlace& dictionary, std::string_view key) {
        at_ = dictionary.start;
        expect('{');
        ConfigPlace place{dictionary.depth, dictionary.start + 1, dictionary.start + 1, !atOneOf("}")};
        while (!atOneOf("}")) {
            std::string_view name = take(":,}");
            name.remove_prefix(name.starts_with('&') ? 1 : 0); // a StringName
            expect(':');
            if (const std::string_view value = take(",}"); name == key)
                place = placeOf(value, dictionary.depth + 1);
            if (!atOneOf("}"))
                expect(',');
        }
        return place;
    }

    std::string_view text_;
    std::size_t at_;
};

} // namespace

std::optional<std::string> GodotConfig::find(const Path& path) const {
    const ConfigPlace place = ConfigScanner(text_).find(path);
    if (place.depth < path.size())
        return std::nullopt;
    return text_.substr(place.start, place.end - place.start);
}

void GodotConfig::set(const Path& path, std::string_view value) {
    const ConfigPlace place = ConfigScanner(text_).find(path);
    std::string entry(value);
    for (std::size_t step = path.size(); step-- > place.depth;) {
        if (step >= 2) {
            entry.insert(0, "\n" + stringOf(path[step]) + ": ");
            if (step > place.depth)
                entry.insert(0, "{").append("\n}");
            else
                entry.append(place.hasSiblings ? "," : "\n");
        } else if (step == 1) {
            entry.insert(0, "\n" + path[1] + "=");
        } else {
            entry.insert(0, (text_.empty() ? "[" : "\n[") + path[0] + "]\n").append("\n");
        }
    }
    text_.replace(place.start, place.end - place.start, entry);
}

std::string GodotConfig::stringOf(std::string_view text) {
    std::string value = "\"";
    for (const char letter : text)
        value.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
    return value + '"';
}

} // namespace sinew
