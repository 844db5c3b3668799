#include "tools/estimate/read/cells.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "tools/import/number.hpp"
#include "tools/import/words.hpp"

namespace janken::estimate {
namespace {

constexpr std::string_view digits = "0123456789";

/// "1200" for "1,200", "1 200", "1'200" or "1.200". Any other text stays as it is.
std::string ungrouped(const std::string& text) {
    std::string plain = text;
    std::size_t end = text.size();
    if (const std::size_t point = text.rfind('.'); point < end && point + 4 != end) {
        end = point;
    }
    for (; end > 4 && std::string_view(",. '").find(text[end - 4]) != std::string_view::npos;
         end -= 4) {
        plain.erase(end - 4, 1);
    }
    return text.starts_with('0') || end > 3 ? text : plain;
}

}  // namespace

bool may_be_thousands(std::string_view text) {
    return (text.ends_with(".000") || text.ends_with(".500")) && text.size() <= 7 &&
           !text.starts_with('0');
}

std::optional<double> read_count(std::string_view text) {
    const std::string plain = ungrouped(normalise(text));
    if (plain.ends_with('%') || may_be_thousands(text)) {
        return std::nullopt;
    }
    double count = -1;
    if (const auto whole = whole_number(plain)) {
        count = static_cast<double>(*whole);
    } else if (const auto number = importer::read_number(plain)) {
        count = number->value;
    }
    const bool is_count =
        count >= 0 && count <= most_games_in_a_cell && 2 * count == std::round(2 * count);
    return is_count ? std::optional(count) : std::nullopt;
}

std::optional<Record> read_record(std::string_view text) {
    std::string plain = normalise(text);
    for (const std::string_view dash : {"–", "—", "−", "‐", " - "}) {
        plain = replace_each(plain, dash, "-");
    }
    std::string_view rest = std::string_view(plain).substr(0, plain.find_first_of(" \t\r\n(["));
    std::vector<double> counts;
    for (bool has_more = true; has_more;) {
        const std::string_view part = rest.substr(0, rest.find('-'));
        const auto count = read_count(part);
        // A leading zero shows a date, which is what a spreadsheet makes of a record.
        if (!count || (part.starts_with('0') && part.find_first_of(digits, 1) == 1)) {
            return std::nullopt;
        }
        counts.push_back(*count);
        has_more = part.size() < rest.size();
        rest.remove_prefix(part.size() + (has_more ? 1 : 0));
    }
    if (counts.size() < 2 || counts.size() > 3) {
        return std::nullopt;
    }
    return Record{counts[0], counts[1], counts.size() > 2 ? counts[2] : 0};
}

double wins_at(double rate, double games) {
    double scale = 100;
    while (scale < 1e6 && std::abs(rate * scale - std::round(rate * scale)) > 1e-6) {
        scale *= 10;
    }
    const double whole = std::round(rate * games);
    const bool fits = whole <= games && std::abs(whole - rate * games) <= games * 0.5001 / scale;
    return fits ? whole : std::round(2 * rate * games) / 2;
}

bool names_totals(std::string_view text) {
    return importer::is_total(text) && importer::is_surely_total(text);
}

bool is_bye(std::string_view text) {
    return importer::is_filler(text) || fold(text) == "bye";
}

}  // namespace janken::estimate
