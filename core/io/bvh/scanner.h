#pragma once

#include "core/base/error.h"

#include <optional>

namespace sinew::bvh {

/// Splits BVH text into words. A brace or colon is a word even where it touches another; a line that starts with #
/// is a comment. Lines end in LF, CRLF or CR.
class Scanner {
public:
    /// `text` outlives the scanner.
    explicit Scanner(std::string_view text) : text_(text) { advance(); }

    bool atEnd() const { return word_.empty(); }
    /// Of the next word, from 1.
    std::size_t line() const { return line_; }

    /// The number of bytes after the next word.
    std::size_t remaining() const { return text_.size(); }

    /// Takes the next word if it is `keyword`, which is lower-case, in any letter case.
    bool accept(std::string_view keyword);
    /// The same, but throws Error if it is not.
    void expect(std::string_view keyword);
    std::string_view word();
    /// What is left of the line that the last word was on.
    std::string_view restOfLine() const;
    /// Takes that, up to a brace.
    std::string name();
    /// A finite number, with a decimal point or a decimal comma. Throws Error for anything else.
    double number();

    /// Says that the next word stands where `wanted` should.
    Error unexpected(const Message& wanted) const;

private:
    void advance();

    std::string_view text_; ///< What follows the next word.
    std::string_view word_;
    std::size_t line_ = 1;
    bool startsLine_ = true;
    std::optional<char> decimalMark_;
};

} // namespace sinew::bvh
