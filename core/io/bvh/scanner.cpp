#include "core/io/bvh/scanner.h"

#include "core/io/encoding.h"
#include "core/io/text.h"

#include <algorithm>
#include <array>

namespace sinew::bvh {
namespace {

/// Control characters count, since old tools end a file with Ctrl-Z or zeros.
bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

bool isPunctuation(char letter) {
    return letter == '{' || letter == '}' || letter == ':';
}

} // namespace

void Scanner::advance() {
    startsLine_ = word_.data() == nullptr;
    while (!text_.empty() && (isBlank(text_.front()) || (startsLine_ && text_.front() == '#'))) {
        if (text_.front() == '\n' || (text_.front() == '\r' && !text_.starts_with("\r\n"))) {
            ++line_;
            startsLine_ = true;
        }
        text_.remove_prefix(text_.front() == '#' ? std::min(text_.find_first_of("\r\n"), text_.size()) : 1);
    }
    const auto ends = [](char letter) { return isBlank(letter) || isPunctuation(letter); };
    word_ = text_.substr(0, std::max<std::size_t>(std::ranges::find_if(text_, ends) - text_.begin(), 1));
    text_.remove_prefix(word_.size());
}

bool Scanner::accept(std::string_view keyword) {
    if (word_.size() != keyword.size() || lowerCase(word_) != keyword)
        return false;
    advance();
    return true;
}

void Scanner::expect(std::string_view keyword) {
    if (!accept(keyword))
        throw unexpected(Message::tr("“%1”").arg(keyword));
}

std::string_view Scanner::word() {
    const std::string_view taken = word_;
    advance();
    return taken;
}

std::string_view Scanner::restOfLine() const {
    if (atEnd() || startsLine_)
        return {};
    const std::string_view rest(word_.data(), word_.size() + text_.size());
    return rest.substr(0, std::ranges::find_first_of(rest, std::array{'\r', '\n'}) - rest.begin());
}

std::string Scanner::name() {
    const char* const start = word_.data();
    const char* end = start;
    while (!atEnd() && !startsLine_ && word_ != "{") {
        const std::string_view part = word();
        end = part.data() + part.size();
    }
    return {start, end};
}

double Scanner::number() {
    const std::optional<double> value = parseNumber(word_);
    if (!value)
        throw unexpected(Message::tr("a number"));
    if (const std::size_t mark = word_.find_first_of(".,"); mark != std::string_view::npos) {
        // Beside decimal points, 1,234 could be a thousand or two numbers.
        if (decimalMark_ && *decimalMark_ != word_[mark])
            throw Error(
                Message::tr(
                    "Line %1 has “%2”, but earlier numbers have “%3” as their decimal mark. Use one mark throughout.")
                    .arg(line_, word_.substr(0, 40), std::string(1, *decimalMark_)));
        decimalMark_ = word_[mark];
    }
    advance();
    return *value;
}

Error Scanner::unexpected(const Message& wanted) const {
    if (atEnd())
        return Error(Message::tr("It is cut short at line %1, where %2 should follow.").arg(line_, wanted));
    return Error(Message::tr("Line %1 has “%2” where %3 should be.").arg(line_, legible(word_.substr(0, 40)), wanted));
}

} // namespace sinew::bvh
