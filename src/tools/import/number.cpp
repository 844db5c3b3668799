#include "tools/import/number.hpp"

#include <cmath>
#include <cstdlib>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"

namespace janken::importer {
namespace {

/// A number as a ruleset spells it: without the sign for "times", and with a decimal point.
std::string ruleset_spelling(std::string_view text) {
    text = trim(text);
    for (const std::string_view times : {"x", "X", "×", "ｘ", "Ｘ"}) {
        text.remove_prefix(text.starts_with(times) ? times.size() : 0);
        text.remove_suffix(text.ends_with(times) ? times.size() : 0);
    }
    std::string number = replace_each(replace_each(text, "–", "-"), "，", ",");
    if (const std::size_t comma = number.find(','); comma != std::string::npos) {
        const std::size_t end = std::min(number.find_first_of("% ", comma), number.size());
        const bool may_be_thousands = end - comma == 4 && number.find_first_of("123456789") < comma;
        number[comma] = may_be_thousands ? ',' : '.';
    }
    return number;
}

bool starts_with_a_letter(std::string_view text) {
    const char first = text.empty() ? 'a' : static_cast<char>(text[0] | ' ');
    return first >= 'a' && first <= 'z' && first != 'x';
}

}  // namespace

std::optional<Number> read_number(std::string_view text) {
    if (starts_with_a_letter(text)) {
        return std::nullopt;
    }
    const std::string spelling = ruleset_spelling(text);
    auto parsed = parse_points(spelling);
    const auto fails_by = [&](NumberFault fault) { return parsed == decltype(parsed){fault}; };
    Number number{.is_rounded = fails_by(NumberFault::too_precise),
                  .is_too_large = fails_by(NumberFault::too_large)};
    if (number.is_rounded) {
        parsed = parse_points(spelling, Rounding::nearest);
    }
    if (const Points* const points = std::get_if<Points>(&parsed)) {
        number.points = *points;
        number.value = to_double(*points);
    } else if (!number.is_too_large) {
        return std::nullopt;
    }
    number.is_percent = fold(spelling).ends_with('%');
    if (number.is_rounded || number.is_too_large) {
        const std::string ascii = replace_each(replace_each(fold(spelling), "−", "-"), "⁄", "/");
        const std::size_t slash = ascii.find('/');
        const double unit = number.is_percent ? 100 : 1;
        number.value =
            std::strtod(ascii.c_str(), nullptr) /
            (slash == std::string::npos ? unit : std::strtod(&ascii[slash + 1], nullptr));
    }
    return std::isfinite(number.value) ? std::optional(number) : std::nullopt;
}

std::optional<Scores> read_scores(std::string_view text) {
    if (starts_with_a_letter(text)) {
        return std::nullopt;
    }
    for (const std::string_view mark : {":", "：", "-", "–", "—", "−", "－"}) {
        if (const std::size_t at = text.find(mark, 1); at != std::string_view::npos) {
            const auto first = read_number(text.substr(0, at));
            const auto second = read_number(text.substr(at + mark.size()));
            if (first && second) {
                return std::array{*first, *second};
            }
        }
    }
    return std::nullopt;
}

Number mirrored(Number number, const Number& even) {
    number.value = 2 * even.value - number.value;
    number.points = even.points + even.points - number.points;
    return number;
}

std::string number_text(Points points, bool as_percent) {
    return as_percent ? to_string(Points{100 * points.millionths}) + '%' : to_string(points);
}

}  // namespace janken::importer
