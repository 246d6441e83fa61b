#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

/// The text of one of Godot's configuration files, such as a `.import`. An edit changes nothing but its own entry.
/// Values are in Godot's notation. Every function throws Error where the text is not well formed.
class GodotConfig {
public:
    /// A section, a key in it, and then keys of the dictionaries within its value.
    using Path = std::vector<std::string>;

    explicit GodotConfig(std::string text = {}) : text_(std::move(text)) {}

    std::optional<std::string> find(const Path& path) const;
    /// Adds whatever is missing on the way.
    void set(const Path& path, std::string_view value);
    const std::string& text() const { return text_; }

    /// The text as a value.
    static std::string stringOf(std::string_view text);

private:
    std::string text_;
};

} // namespace sinew
