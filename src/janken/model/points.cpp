#include "janken/model/points.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

/// `digits` times ten to the `exponent`.
struct Decimal {
    Int128 digits = 0;
    std::int64_t exponent = 0;
    bool is_cut = false;  ///< It had more digits than fit, and not all of them were zeros.
};

constexpr Int128 digits_limit = Int128{1'000'000'000'000'000} * 1'000'000'000;

bool take_prefix(std::string_view& text, std::string_view prefix) {
    const bool has = text.starts_with(prefix);
    text.remove_prefix(has ? prefix.size() : 0);
    return has;
}

/// Moves the leading digits of `text` into `decimal`, and returns how many there were.
std::size_t take_digits(std::string_view& text, Decimal& decimal, bool is_fraction) {
    const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
    for (const char digit : text.substr(0, count)) {
        if (decimal.digits < digits_limit) {
            decimal.digits = decimal.digits * 10 + (digit - '0');
            decimal.exponent -= is_fraction ? 1 : 0;
        } else {
            decimal.exponent += is_fraction ? 0 : 1;
            decimal.is_cut = decimal.is_cut || digit != '0';
        }
    }
    text.remove_prefix(count);
    return count;
}

std::optional<Decimal> take_decimal(std::string_view& text) {
    Decimal decimal;
    std::size_t count = take_digits(text, decimal, false);
    if (take_prefix(text, ".")) {
        count += take_digits(text, decimal, true);
    }
    if (take_prefix(text, "e")) {
        const bool is_negative = !take_prefix(text, "+") && take_prefix(text, "-");
        Decimal power;
        if (take_digits(text, power, false) == 0) {
            return std::nullopt;
        }
        const auto size = static_cast<std::int64_t>(std::min<Int128>(power.digits, 1'000'000'000));
        decimal.exponent += is_negative ? -size : size;
    }
    return count > 0 ? std::optional(decimal) : std::nullopt;
}

/// Folding would read "1½" as 11/2, and "2²" as 22. Digits of full width are only digits.
bool runs_digits_together(std::string_view text) {
    bool follows_digit = false;
    bool follows_symbol = false;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, first_code_point(text).size);
        text.remove_prefix(character.size());
        const std::string folded = fold(character);
        const bool starts_digit = !folded.empty() && folded[0] >= '0' && folded[0] <= '9';
        const bool is_symbol =
            starts_digit && character.size() > 1 && (character < "０" || character > "９");
        if ((is_symbol && follows_digit) || (starts_digit && follows_symbol)) {
            return true;
        }
        follows_digit = starts_digit || folded == ".";
        follows_symbol = is_symbol;
    }
    return false;
}

std::variant<Points, NumberFault> divide(Decimal top, Decimal bottom, Rounding rounding) {
    if (bottom.digits == 0) {
        return NumberFault::divides_by_zero;
    }
    std::int64_t places = top.digits == 0 ? 0 : top.exponent - bottom.exponent + 6;
    // Past this the quotient rounds to nothing, whatever else divides it.
    for (; places < 0 && bottom.digits <= top.digits * 2; ++places) {
        bottom.digits *= 10;
    }
    Int128 quotient = top.digits / bottom.digits;
    Int128 rest = top.digits % bottom.digits;
    for (; places > 0 && quotient <= largest_number.millionths; --places) {
        quotient = quotient * 10 + rest * 10 / bottom.digits;
        rest = rest * 10 % bottom.digits;
    }
    if (quotient + (rest > 0 ? 1 : 0) > largest_number.millionths) {
        return NumberFault::too_large;
    }
    if (rounding == Rounding::refuse && (rest != 0 || top.is_cut || bottom.is_cut)) {
        return NumberFault::too_precise;
    }
    return Points{static_cast<std::int64_t>(quotient + (rest * 2 >= bottom.digits ? 1 : 0))};
}

}  // namespace

std::string to_string(PointTotal total) {
    const Int128 size = total.millionths < 0 ? -total.millionths : total.millionths;
    std::string text = fmt::format("{}{}.{:06}", total.millionths < 0 ? "-" : "",
                                   size / Points::scale, size % Points::scale);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string to_string(Points points) {
    return to_string(PointTotal{points.millionths});
}

double to_double(Points points) {
    return static_cast<double>(points.millionths) / Points::scale;
}

std::variant<Points, NumberFault> parse_points(std::string_view text, Rounding rounding) {
    const std::string folded = fold(text);
    if (!is_ascii(text) && runs_digits_together(text)) {
        return NumberFault::not_a_number;
    }
    std::string_view rest = folded;
    const bool is_negative = take_prefix(rest, "-") || take_prefix(rest, "−");
    take_prefix(rest, is_negative ? "" : "+");
    std::optional<Decimal> top = take_decimal(rest);
    take_prefix(rest, " ");
    std::optional<Decimal> bottom = Decimal{1};
    if (take_prefix(rest, "/") || take_prefix(rest, "⁄")) {
        take_prefix(rest, " ");
        bottom = take_decimal(rest);
    } else if (take_prefix(rest, "%")) {
        bottom = Decimal{100};
    }
    if (!top || !bottom || !rest.empty()) {
        return NumberFault::not_a_number;
    }
    auto parsed = divide(*top, *bottom, rounding);
    if (auto* points = std::get_if<Points>(&parsed); points != nullptr && is_negative) {
        *points = -*points;
    }
    return parsed;
}

}  // namespace janken
