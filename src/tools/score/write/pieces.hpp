// What lines of output are made of. There may be millions, so they are written as they come.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "tools/score/tally/matches.hpp"
#include "tools/score/write/row_text.hpp"

namespace janken::score {

constexpr std::size_t written_at_once = std::size_t{256} << 10U;

inline void append_number(std::string& out, std::uint64_t number) {
    const fmt::format_int digits(number);
    out.append(digits.data(), digits.size());
}

/// `, "key": [a, b]`, with each item from `append`.
template <typename Items, typename Append>
void append_list(std::string& out, std::string_view key, const Items& items, const Append& append) {
    out.append(", \"").append(key).append("\": [");
    bool first = true;
    for (const auto& item : items) {
        if (!std::exchange(first, false)) {
            out += ", ";
        }
        append(item);
    }
    out += ']';
}

inline void append_json_name(std::string& out, const Dictionary& names, Key key) {
    if (key == no_key) {
        out += "null";
    } else {
        append_json_string(out, names[key]);
    }
}

inline void append_winner(std::string& out, const Match& match) {
    if (match.winner) {
        append_number(out, *match.winner + 1U);
    } else {
        out += "null";
    }
}

}  // namespace janken::score
