// JSON as every command prints it, on one line: `{"hands": ["rock", "paper"], "winners": [2]}`.
// Points are exact, and stray bytes and control characters in strings are made harmless.
//
// Build an ordinary answer from `JsonObject` and `JsonArray`. Write a list that may have millions
// of items with `JsonWriter`, which those two are built on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "janken/model/points.hpp"

namespace janken {

class JsonValue;

/// Appends JSON to a string, and puts in the commas. The string's owner may drain it at any time.
class JsonWriter {
public:
    /// Carries on from what `text` already holds, such as `[1, 2` or `{"line": 7, `.
    explicit JsonWriter(std::string& text);

    JsonWriter& open_object() { return open('{'); }
    JsonWriter& close_object() { return close('}'); }
    JsonWriter& open_array() { return open('['); }
    JsonWriter& close_array() { return close(']'); }

    /// Ends a line of JSON Lines, so that the next value gets no comma.
    JsonWriter& end_line();

    JsonWriter& key(std::string_view name);

    /// Takes `nullptr`, a bool, a number, text, points or a `JsonValue`. It also takes an optional,
    /// a range or a map of those; an empty optional is `null`.
    template <class Value>
    JsonWriter& value(const Value& given);

    template <class Value>
    JsonWriter& member(std::string_view name, const Value& given) {
        return key(name).value(given);
    }

    /// An array of `convert(item)` for each item.
    template <class Items, class Convert>
    JsonWriter& array(const Items& items, const Convert& convert) {
        open_array();
        for (const auto& item : items) {
            value(convert(item));
        }
        return close_array();
    }

    /// A value that is JSON already, such as a number with more digits than a double holds.
    JsonWriter& raw(std::string_view json);

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    void separate();

    JsonWriter& scalar(std::string_view text);
    JsonWriter& scalar(std::int64_t number);
    JsonWriter& scalar(std::uint64_t number);
    JsonWriter& scalar(double number);
    JsonWriter& scalar(Points points);
    JsonWriter& scalar(PointTotal total);

    std::string& text_;
    bool needs_comma_;
};

/// A finished value, kept as its text. It converts from all that `JsonWriter::value` takes.
class JsonValue {
public:
    JsonValue() : text_("null") {}

    template <class Value>
    requires(!std::is_base_of_v<JsonValue, Value>) JsonValue(const Value& value) {
        JsonWriter(text_).value(value);
    }

    /// `json` must be one valid JSON value.
    static JsonValue raw(std::string json);

    const std::string& text() const { return text_; }

    /// The text and a line end, as a command prints it.
    std::string line() const { return text_ + '\n'; }

protected:
    std::string text_;
};

/// `JsonObject{{"name", "rock"}, {"code", 1}}`. Members keep their order; add each key only once.
class JsonObject : public JsonValue {
public:
    struct Member {
        std::string_view key;
        JsonValue value;
    };

    JsonObject(std::initializer_list<Member> members = {});

    JsonObject& add(std::string_view key, const JsonValue& value);

    /// Adds all the members of `other`.
    JsonObject& merge(const JsonObject& other);
};

/// `JsonArray{1, "two", JsonObject{}}`.
class JsonArray : public JsonValue {
public:
    JsonArray(std::initializer_list<JsonValue> items = {});

    JsonArray& add(const JsonValue& item);
};

/// An array of `convert(item)` for each item.
template <class Items, class Convert>
JsonValue json_array(const Items& items, const Convert& convert) {
    std::string text;
    JsonWriter(text).array(items, convert);
    return JsonValue::raw(std::move(text));
}

template <class Value>
JsonWriter& JsonWriter::value(const Value& given) {
    if constexpr (std::is_base_of_v<JsonValue, Value>) {
        return raw(given.text());
    } else if constexpr (std::is_null_pointer_v<Value>) {
        return raw("null");
    } else if constexpr (std::is_same_v<Value, bool>) {
        return raw(given ? "true" : "false");
    } else if constexpr (std::is_integral_v<Value>) {
        using Wide = std::conditional_t<std::is_signed_v<Value>, std::int64_t, std::uint64_t>;
        return scalar(static_cast<Wide>(given));
    } else if constexpr (requires { scalar(given); }) {
        return scalar(given);
    } else if constexpr (requires { given.has_value(); }) {
        return given.has_value() ? value(*given) : value(nullptr);
    } else if constexpr (requires { typename Value::mapped_type; }) {
        open_object();
        for (const auto& [name, item] : given) {
            member(name, item);
        }
        return close_object();
    } else {
        return array(
            given, [](const auto& item) -> const auto& { return item; });
    }
}

}  // namespace janken
