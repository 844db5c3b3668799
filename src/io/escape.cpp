#include "io/escape.hpp"

#include <algorithm>
#include <array>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

bool is_signed_number(std::string_view text) {
    return text.size() > 1 && (text[0] == '-' || text[0] == '+') &&
           text.find_first_not_of("0123456789.,", 1) == std::string_view::npos;
}

/// Whether a spreadsheet would run the text as a formula. Leading apostrophes are skipped, so that
/// `unguarded` can tell an apostrophe that was added from one that the user wrote.
bool needs_guard(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of('\'')));
    if (text.starts_with('\t') || text.starts_with('\r')) {
        return true;
    }
    text = trim(text);
    constexpr std::array<std::string_view, 8> starts{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    return !is_signed_number(text) &&
           ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace

std::string csv_cell(std::string_view text, char delimiter) {
    const std::string guard = needs_guard(text) ? "'" : "";
    // Any common separator is quoted, as a spreadsheet may split on another one than ours.
    if (text.find_first_of("\"\r\n,;\t") == std::string_view::npos &&
        text.find(delimiter) == std::string_view::npos) {
        return guard + std::string(text);
    }
    return '"' + guard + replace_each(text, "\"", "\"\"") + '"';
}

std::string_view unguarded(std::string_view cell) {
    return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

std::string markup_text(std::string_view text) {
    std::string escaped;
    for (const char byte : printable(text)) {
        constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
        const std::size_t at = std::string_view("&<>\"'").find(byte);
        escaped += at < entities.size() ? entities[at] : std::string_view(&byte, 1);
    }
    return replace_each(replace_each(escaped, "\uFFFE", "\uFFFD"), "\uFFFF", "\uFFFD");
}

std::string printable_lines(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of("\n\t"));
        shown.append(printable(piece)).append(text.substr(piece.size(), 1));
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
    }
    return shown;
}

}  // namespace janken
