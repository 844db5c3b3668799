#include "table/stream/json_walk.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/unicode.hpp"

namespace janken::table {
namespace {

/// Just past the quote that closes the one at `at`, or `npos`.
std::size_t string_end(std::string_view text, std::size_t at) {
    for (++at; at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
        if (text[at] == '"') {
            return at + 1;
        }
    }
    return std::string_view::npos;
}

std::size_t brackets_end(std::string_view text) {
    for (std::size_t at = 0, depth = 0; at < text.size();) {
        const char byte = text[at];
        at = byte == '"' ? string_end(text, at) : at + 1;
        if (byte == '{' || byte == '[') {
            ++depth;
        } else if ((byte == '}' || byte == ']') && --depth == 0) {
            return at;
        }
    }
    return std::string_view::npos;
}

std::string on_one_line(std::string_view value) {
    std::string line;
    for (std::size_t at = 0, string_until = 0; at < value.size();) {
        const CodePoint next = first_code_point(value.substr(at));
        if (at >= string_until && next.value == '"') {
            string_until = string_end(value, at);
        }
        const bool in_string = at < string_until;
        if (in_string || json_spaces.find(value[at]) == std::string_view::npos) {
            if (is_control(next.value)) {
                line += fmt::format("\\u{:04x}", std::uint32_t{next.value});
            } else {
                line += value.substr(at, next.size);
            }
            line += !in_string && (next.value == ',' || next.value == ':') ? " " : "";
        }
        at += next.size;
    }
    return line;
}

}  // namespace

std::optional<std::size_t> json_value_end(std::string_view text) {
    std::size_t end = 0;
    if (text.starts_with('"')) {
        end = string_end(text, 0);
    } else if (text.starts_with('{') || text.starts_with('[')) {
        end = brackets_end(text);
    } else {
        end = text.find_first_of(" \t\r\n,:]}");
    }
    return end == std::string_view::npos ? std::nullopt : std::optional(end);
}

std::vector<JsonMember> json_members(std::string_view text) {
    text.remove_prefix(text.find_first_not_of(json_spaces));
    const bool keyed = text.starts_with('{');
    text.remove_prefix(1);
    const auto at_member = [&] {
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n,:")));
        return !text.empty() && text[0] != '}' && text[0] != ']';
    };
    const auto take = [&] {
        const std::string_view value = text.substr(0, json_value_end(text).value_or(text.size()));
        text.remove_prefix(value.size());
        return on_one_line(value);
    };
    std::vector<JsonMember> members;
    while (at_member()) {
        std::string key = keyed ? take() : fmt::format("\"{}\"", members.size() + 1);
        at_member();
        members.push_back({std::move(key), take()});
    }
    return members;
}

std::optional<JsonWalk::Step> JsonWalk::step(std::string_view text) {
    const bool may_close =
        expect_ == Expect::first_value || expect_ == Expect::first_key || expect_ == Expect::comma;
    if (may_close && text[0] == levels_.back().closer) {
        return close();
    }
    switch (expect_) {
        case Expect::value:
        case Expect::first_value: return value(text);
        case Expect::key:
        case Expect::first_key: return key(text);
        case Expect::colon:
            expect_ = Expect::value;
            return text[0] == ':' ? Step{Kind::punctuation, 1} : Step{Kind::fault, 0, "`:`"};
        case Expect::comma:
            expect_ = in_array() ? Expect::value : Expect::key;
            return text[0] == ',' ? Step{Kind::punctuation, 1}
                                  : Step{Kind::fault, 0, in_array() ? "`,` or `]`" : "`,` or `}`"};
        case Expect::end: break;
    }
    return Step{Kind::fault, 0, "the end of the file"};
}

std::optional<JsonWalk::Step> JsonWalk::value(std::string_view text) {
    const bool is_row = !document_ || in_array();
    if (!is_row && (text[0] == '{' || text[0] == '[')) {
        return open(text[0]);
    }
    const auto end = json_value_end(text);
    if (!end) {
        return std::nullopt;
    }
    if (*end == 0) {
        return Step{Kind::fault, 0, "a value"};
    }
    if (document_) {
        expect_ = levels_.empty() ? Expect::end : Expect::comma;
    }
    return Step{is_row ? Kind::row : Kind::other_value, *end};
}

std::optional<JsonWalk::Step> JsonWalk::key(std::string_view text) {
    if (text[0] != '"') {
        return Step{Kind::fault, 0, "a key in double quotes"};
    }
    const auto end = json_value_end(text);
    if (!end) {
        return std::nullopt;
    }
    levels_.back().key = text.substr(1, std::min<std::size_t>(*end - 2, 1024));
    expect_ = Expect::colon;
    return Step{Kind::other_value, *end};
}

JsonWalk::Step JsonWalk::open(char bracket) {
    constexpr std::size_t deepest = 64;
    if (levels_.size() == deepest) {
        return {Kind::fault, 0, "no more than 64 objects inside each other"};
    }
    if (bracket == '[') {
        array_.clear();
        for (const Level& level : levels_) {
            array_.append(array_.empty() ? "" : ".").append(level.key);
        }
    }
    levels_.push_back({bracket == '[' ? ']' : '}'});
    expect_ = bracket == '[' ? Expect::first_value : Expect::first_key;
    return {Kind::punctuation, 1};
}

JsonWalk::Step JsonWalk::close() {
    levels_.pop_back();
    expect_ = levels_.empty() ? Expect::end : Expect::comma;
    return {Kind::punctuation, 1};
}

}  // namespace janken::table
