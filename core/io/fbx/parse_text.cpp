#include "core/io/base64.h"
#include "core/io/encoding.h"
#include "core/io/fbx/record.h"

#include <bit>
#include <charconv>

namespace sinew::fbx {
namespace {

template <class Number>
std::optional<Number> wholeWordAs(std::string_view word) {
    Number number{};
    const char* end = std::to_address(word.end());
    const auto result = std::from_chars(std::to_address(word.begin()) + (word.starts_with('+') ? 1 : 0), end, number);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<double> realOf(std::string_view word) {
    if (const auto number = wholeWordAs<double>(word))
        return number;
    // As Windows prints what is not finite: 1.#INF, -1.#IND.
    return word.find(".#") == std::string_view::npos ? std::nullopt
                                                     : std::optional(std::numeric_limits<double>::quiet_NaN());
}

std::string unescaped(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 3> escapes{
        {{"&quot;", '"'}, {"&cr;", '\r'}, {"&lf;", '\n'}}};
    std::string plain;
    for (std::size_t at = text.find('&'); at != std::string_view::npos; at = text.find('&')) {
        plain += text.substr(0, at);
        text.remove_prefix(at);
        const auto* escape =
            std::ranges::find_if(escapes, [&](const auto& each) { return text.starts_with(each.first); });
        plain += escape == escapes.end() ? '&' : escape->second;
        text.remove_prefix(escape == escapes.end() ? 1 : escape->first.size());
    }
    return plain += text;
}

/// An embedded file comes as pieces of base64.
void decodeContent(Record& record) {
    std::string content;
    for (std::size_t piece = 0; piece < record.values.size(); ++piece)
        content += textOf(decodeBase64(record.text(piece)));
    record.values = {std::move(content)};
}

/// Values run on, over any number of lines, until the next name or brace. So commas count as spaces.
class TextParser {
public:
    TextParser(std::string_view text, Reading& reading) : text_(text), reading_(&reading) {}

    Tree parse() {
        advance();
        if (kind_ != Kind::Name)
            throw Error(Message::tr("It is not an FBX file."));
        readChildren(tree_.root, 1);
        if (kind_ != Kind::End)
            throw unexpected();
        return std::move(tree_);
    }

private:
    enum class Kind { Name, Word, String, Open, Close, End };

    static bool separates(char letter) { return static_cast<unsigned char>(letter) <= ' ' || letter == ','; }

    void advance() {
        if (at_ >= nextReport_) {
            reading_->progress.part(0, 0.3).step(at_, text_.size() + 1);
            nextReport_ = at_ + (1U << 16);
        }
        while (at_ < text_.size() && (separates(text_[at_]) || text_[at_] == ';'))
            at_ = text_[at_] == ';' ? std::min(text_.find_first_of("\r\n", at_), text_.size()) : at_ + 1;
        start_ = at_;
        if (at_ == text_.size()) {
            kind_ = Kind::End;
        } else if (text_[at_] == '{' || text_[at_] == '}') {
            kind_ = text_[at_] == '{' ? Kind::Open : Kind::Close;
            token_ = text_.substr(at_++, 1);
        } else if (text_[at_] == '"') {
            const std::size_t end = text_.find('"', at_ + 1);
            kind_ = end == std::string_view::npos ? Kind::End : Kind::String;
            if (kind_ == Kind::End)
                throw unexpected();
            token_ = text_.substr(at_ + 1, end - at_ - 1);
            at_ = end + 1;
        } else {
            scanWord();
        }
    }

    void scanWord() {
        const auto ends = [](char c) {
            return separates(c) || c == ':' || c == '{' || c == '}' || c == '"' || c == ';';
        };
        while (at_ < text_.size() && !ends(text_[at_]))
            ++at_;
        token_ = text_.substr(start_, at_ - start_);
        kind_ = at_ < text_.size() && text_[at_] == ':' ? Kind::Name : Kind::Word;
        at_ += kind_ == Kind::Name ? 1 : 0;
    }

    std::ptrdiff_t line() const {
        const std::string_view before = text_.substr(0, start_);
        return 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    }

    Error unexpected() const {
        if (kind_ == Kind::End)
            return Error(Message::tr("It is cut short at line %1. Export or copy it again.").arg(line()));
        return Error(
            Message::tr("Line %1 has “%2”, which does not belong there.").arg(line(), legible(token_.substr(0, 40))));
    }

    void pass(Kind wanted) {
        if (kind_ != wanted)
            throw unexpected();
        advance();
    }

    void readChildren(Record& parent, int depth) {
        if (depth > deepestRecord)
            throw unexpected();
        while (kind_ == Kind::Name) {
            reading_->allowance.takeBytes(sizeof(Record));
            Record& record = parent.children.emplace_back();
            record.name = token_;
            advance();
            if (kind_ == Kind::Word && token_.starts_with('*'))
                readArray(record);
            else
                readValues(record);
            if (kind_ == Kind::Open) {
                advance();
                readChildren(record, depth + 1);
                pass(Kind::Close);
            }
        }
    }

    void readValues(Record& record) {
        for (; kind_ == Kind::Word || kind_ == Kind::String; advance()) {
            reading_->allowance.takeBytes(sizeof(Value));
            if (kind_ == Kind::String)
                record.values.emplace_back(unescaped(token_));
            else if (const auto whole = wholeWordAs<std::int64_t>(token_))
                record.values.emplace_back(*whole);
            else if (const auto real = realOf(token_))
                record.values.emplace_back(*real);
            else
                record.values.emplace_back(std::string(token_));
        }
        if (record.name == "FBXVersion" && tree_.version == 0)
            tree_.version = record.integer();
        if (record.name == "Content")
            decodeContent(record);
    }

    /// `*3 { a: 1,2,3 }`
    void readArray(Record& record) {
        const auto stated = wholeWordAs<std::size_t>(token_.substr(1));
        if (!stated)
            throw unexpected();
        advance();
        pass(Kind::Open);
        if (kind_ == Kind::Name)
            advance();
        // From FBX 7.2 on, these are the bits of floats.
        const bool bits = record.name == "KeyAttrDataFloat" && tree_.version >= 7200;
        std::vector<double> numbers;
        for (; kind_ == Kind::Word; advance()) {
            const auto number = realOf(token_);
            if (!number)
                throw unexpected();
            reading_->allowance.takeBytes(sizeof(double));
            numbers.push_back(bits && wholeWordAs<std::int64_t>(token_) ? std::bit_cast<float>(asBits(*number))
                                                                        : *number);
        }
        if (kind_ == Kind::Close && numbers.size() != *stated)
            throw Error(Message::tr("The list that ends on line %1 has %2 numbers, but says that it has %3.")
                            .arg(line(), numbers.size(), *stated));
        pass(Kind::Close);
        record.values.emplace_back(std::move(numbers));
    }

    std::string_view text_;
    Reading* reading_;
    Tree tree_;
    std::size_t at_ = 0;
    std::size_t nextReport_ = 0;
    std::size_t start_ = 0; ///< Of the token.
    Kind kind_ = Kind::End;
    std::string_view token_;
};

} // namespace

Tree parseText(ByteView file, Reading& reading) {
    const std::string text = decodeText(file, reading.encoding);
    return TextParser(text, reading).parse();
}

} // namespace sinew::fbx
