#include "io/json_writer.hpp"

#include <cmath>

#include <fmt/format.h>

#include "janken/text/quote.hpp"

namespace janken {
namespace {

bool needs_no_escape(std::string_view text) {
    bool plain = true;
    for (const char byte : text) {
        plain &= byte >= ' ' && byte < '\x7F' && byte != '"' && byte != '\\';
    }
    return plain;
}

/// The writer puts a space after each comma and colon, and a whole value ends in none of these.
bool ends_in_value(std::string_view text) {
    return !text.empty() && text.back() != '{' && text.back() != '[' && text.back() != ' ' &&
           text.back() != '\n';
}

}  // namespace

JsonWriter::JsonWriter(std::string& text) : text_(text), needs_comma_(ends_in_value(text)) {}

void JsonWriter::separate() {
    if (std::exchange(needs_comma_, true)) {
        text_ += ',';
        text_ += ' ';
    }
}

JsonWriter& JsonWriter::open(char bracket) {
    separate();
    text_ += bracket;
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    needs_comma_ = true;
    return *this;
}

JsonWriter& JsonWriter::end_line() {
    text_ += '\n';
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    scalar(name);
    text_ += ':';
    text_ += ' ';
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    separate();
    text_ += json;
    return *this;
}

JsonWriter& JsonWriter::scalar(std::string_view text) {
    if (!needs_no_escape(text)) {
        return raw(double_quoted(text));
    }
    separate();
    text_ += '"';
    text_ += text;
    text_ += '"';
    return *this;
}

JsonWriter& JsonWriter::scalar(std::int64_t number) {
    const fmt::format_int digits(number);
    return raw({digits.data(), digits.size()});
}

JsonWriter& JsonWriter::scalar(std::uint64_t number) {
    const fmt::format_int digits(number);
    return raw({digits.data(), digits.size()});
}

JsonWriter& JsonWriter::scalar(double number) {
    if (!std::isfinite(number)) {
        return value(nullptr);
    }
    // A whole double keeps its ".0", so that a typed reader sees one type under one key.
    const std::string digits = fmt::format("{}", number);
    return raw(digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits);
}

JsonWriter& JsonWriter::scalar(Points points) {
    return raw(to_string(points));
}

JsonWriter& JsonWriter::scalar(PointTotal total) {
    return raw(to_string(total));
}

JsonValue JsonValue::raw(std::string json) {
    JsonValue value;
    value.text_ = std::move(json);
    return value;
}

JsonObject::JsonObject(std::initializer_list<Member> members) : JsonValue(raw("{}")) {
    for (const auto& [key, value] : members) {
        add(key, value);
    }
}

JsonObject& JsonObject::add(std::string_view key, const JsonValue& value) {
    text_.pop_back();
    JsonWriter(text_).member(key, value).close_object();
    return *this;
}

JsonObject& JsonObject::merge(const JsonObject& other) {
    if (other.text_ != "{}") {
        text_.pop_back();
        JsonWriter(text_).raw(std::string_view(other.text_).substr(1));
    }
    return *this;
}

JsonArray::JsonArray(std::initializer_list<JsonValue> items) : JsonValue(raw("[]")) {
    for (const JsonValue& item : items) {
        add(item);
    }
}

JsonArray& JsonArray::add(const JsonValue& item) {
    text_.pop_back();
    JsonWriter(text_).value(item).close_array();
    return *this;
}

}  // namespace janken
