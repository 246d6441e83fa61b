#include "core/io/json.h"

#include "core/base/error.h"
#include "core/io/encoding.h"

namespace sinew {
namespace {

constexpr std::size_t deepestJson = 200;

/// The library's own builder has no limit on depth, and with a callback its time is quadratic in a list's length.
class JsonBuilder final : public Json::json_sax_t {
public:
    JsonBuilder(Json& root, const JsonEntryVisitor& visit) : next_(&root), visit_(&visit) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
    bool string(string_t& value) override { return put(value); }
    bool binary(binary_t& value) override { return put(value); }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }

    bool key(string_t& name) override {
        if (open_.size() == 1)
            list_ = name;
        next_ = &(*open_.back())[name];
        return true;
    }

    bool end_object() override {
        if (*visit_ && open_.size() == 3 && open_[0]->is_object() && open_[1]->is_array())
            (*visit_)(list_, open_[1]->size() - 1, *open_.back());
        return end_array();
    }

    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const Json::exception& failure) override {
        throw Error(Message::tr("Its JSON is damaged or cut short: %1.").arg(causeOf(failure)));
    }

private:
    bool put(Json value) {
        if (!open_.empty() && open_.back()->is_array())
            next_ = &open_.back()->emplace_back();
        *next_ = std::move(value);
        return true;
    }

    bool open(Json empty) {
        if (open_.size() == deepestJson)
            throw Error(Message::tr("Its JSON is nested deeper than the limit of %1 levels.").arg(deepestJson));
        put(std::move(empty));
        open_.push_back(next_);
        return true;
    }

    Json* next_;
    const JsonEntryVisitor* visit_;
    std::vector<Json*> open_;
    std::string list_;
};

} // namespace

Json parseJson(std::string_view text, const JsonEntryVisitor& visit) {
    Json root;
    JsonBuilder builder(root, visit);
    Json::sax_parse(text, &builder);
    return root;
}

std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string causeOf(const Json::exception& failure) {
    // A syntax error quotes the token, which may be megabytes of base64.
    const std::string_view words = failure.what();
    return legible(words.substr(words.find(' ') + 1, 200));
}

const Json& memberOf(const Json& object, std::string_view name) {
    static const Json none;
    const auto found = object.find(name);
    return found == object.end() ? none : *found;
}

Json membersOf(const Json& object, std::initializer_list<std::string_view> names) {
    Json chosen = Json::object();
    for (const std::string_view name : names)
        if (const auto found = object.find(name); found != object.end())
            chosen[std::string(name)] = *found;
    return chosen;
}

Carried carry(const Json& object) {
    return {object.empty() ? std::string() : jsonText(object)};
}

Json carriedMembers(const Carried& carried) {
    Json members = carried.json.empty() ? Json::object() : parseJson(carried.json);
    if (!members.is_object())
        throw Error(Message::tr("Data carried over from glTF is not a JSON object."));
    return members;
}

} // namespace sinew
