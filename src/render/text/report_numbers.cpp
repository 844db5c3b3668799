#include "render/text/report_numbers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace janken {
namespace {

constexpr int usual_digits = 4;

/// The number to so many significant digits, with no exponent and no trailing zeros.
std::string significant_digits(double number, int digits) {
    constexpr int most_places = 12;  // Past these, a sum of doubles holds only rounding errors.
    const int magnitude =
        number == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(number))));
    std::string text =
        fmt::format("{:.{}f}", number, std::clamp(digits - 1 - magnitude, 0, most_places));
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text == "-0" ? "0" : text;
}

}  // namespace

bool is_short(const Fraction& fraction) {
    constexpr std::size_t longest = 6;
    return fraction.exact.size() <= longest || fraction.exact.find('/') == std::string::npos;
}

std::string amount_of(const Fraction& amount) {
    return is_short(amount) ? amount.exact
                            : "about " + significant_digits(amount.value, usual_digits);
}

std::string size_in_points(const Fraction& amount) {
    const Fraction size{amount.exact.substr(amount.exact.starts_with('-') ? 1 : 0),
                        std::abs(amount.value)};
    if (size.exact == "1") {
        return "a whole point";
    }
    return amount_of(size) + (size.value < 1 ? " of a point" : " points");
}

std::string average_text(const Ruleset& ruleset, double average, std::optional<double> rival) {
    constexpr int most_digits = 12;
    const auto written = [&](double number, int digits) {
        return ruleset.is_percent ? significant_digits(100 * number, digits) + '%'
                                  : significant_digits(number, digits);
    };
    int digits = usual_digits;
    while (rival && digits < most_digits && written(average, digits) == written(*rival, digits)) {
        ++digits;
    }
    return written(average, digits);
}

}  // namespace janken
