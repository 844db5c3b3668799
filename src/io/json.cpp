#include "io/json.hpp"

#include "janken/text/quote.hpp"

namespace janken {
namespace {

void append_json(std::string& text, const Json& value) {
    if (value.is_string()) {
        text += double_quoted(value.get_ref<const std::string&>());
        return;
    }
    if (value.is_binary()) {
        text.append(value.get_binary().begin(), value.get_binary().end());
        return;
    }
    if (!value.is_structured()) {
        text += value.dump();
        return;
    }
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        text += item == value.begin() ? "" : ", ";
        if (value.is_object()) {
            text += double_quoted(item.key()) + ": ";
        }
        append_json(text, *item);
    }
    text += value.is_object() ? '}' : ']';
}

}  // namespace

// JSON has no binary values, so the library's are free to carry a number's own text.
Json exact_number(std::string_view text) {
    return Json::binary(Json::binary_t::container_type(text.begin(), text.end()));
}

void to_json(Json& json, Points points) {
    json = exact_number(to_string(points));
}

void to_json(Json& json, PointTotal total) {
    json = exact_number(to_string(total));
}

std::string json_line(const Json& value) {
    std::string text;
    append_json(text, value);
    return text + '\n';
}

}  // namespace janken
