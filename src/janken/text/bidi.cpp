#include "janken/text/bidi.hpp"

#include <utf8proc.h>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

bool has_right_to_left(std::string_view text) {
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        const auto kind =
            utf8proc_get_property(static_cast<utf8proc_int32_t>(next.value))->bidi_class;
        if (next.valid && (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL)) {
            return true;
        }
        text.remove_prefix(next.size);
    }
    return false;
}

/// An item with English words in it may be a sentence about several names, so it keeps their order.
std::string isolated_item(std::string_view item) {
    const bool has_english = ranges::any_of(item, [](char c) { return c >= 'a' && c <= 'z'; });
    return has_english && has_right_to_left(item)
               ? fmt::format("{}{}{}", isolate::rightwards, item, isolate::end)
               : isolated(item);
}

}  // namespace

std::string isolated(std::string_view name) {
    return has_right_to_left(name)
               ? fmt::format("{}{}{}", isolate::own_direction, name, isolate::end)
               : std::string(name);
}

std::string with_items_isolated(std::string_view line) {
    constexpr std::string_view quotes = "\"'`";
    constexpr std::string_view separators = ",:;=#[]{}`";
    const std::string shown = printable(line);
    std::string all;
    for (std::string_view rest = shown; !rest.empty();) {
        const char first = rest.front();
        const std::size_t closing =
            ranges::contains(quotes, first) ? rest.find(first, 1) : std::string_view::npos;
        std::size_t taken = 1;
        if (closing != std::string_view::npos) {
            all += first + isolated(rest.substr(1, closing - 1)) + first;
            taken = closing + 1;
        } else if (first == ' ' || rest.starts_with("- ") || ranges::contains(separators, first)) {
            all += first;
        } else {
            const std::string_view item = rest.substr(0, rest.find_first_of(separators));
            taken = item.find_last_not_of(' ') + 1;
            all += isolated_item(item.substr(0, taken));
        }
        rest.remove_prefix(taken);
    }
    return all;
}

}  // namespace janken
