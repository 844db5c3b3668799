#include "tools/render/output/json.hpp"

#include "janken/text/quote.hpp"

namespace janken {
namespace {

void append_json(std::string& text, const Json& value) {
    if (value.is_string()) {
        text += double_quoted(value.get_ref<const std::string&>());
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

std::string json_line(const Json& value) {
    std::string text;
    append_json(text, value);
    return text + '\n';
}

}  // namespace janken
