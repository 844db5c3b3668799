#include "tools/score/detect/patterns.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken::score {
namespace {

/// The columns that fit a pattern, by what its `*` stands for.
using Fitting = std::map<std::string, std::size_t>;

/// A column that fits a longer one of the role's `patterns` too belongs to that one, so `*.move`
/// does not take `g1.other.move` from `*.other.move`.
Fitting columns_fitting(const table::Heading& heading, const std::string& pattern,
                        const std::vector<std::string>& patterns, Role role) {
    Fitting fitting;
    for (std::size_t column = 0; column < heading.titles.size(); ++column) {
        const auto text = starred_text(pattern, heading.titles[column]);
        const auto is_closer = [&](const std::string& other) {
            return other.size() > pattern.size() && starred_text(other, heading.titles[column]);
        };
        if (text && ranges::none_of(patterns, is_closer) &&
            !fitting.emplace(*text, column).second) {
            throw heading.failure(compose(
                "{} names {}, but two columns are called {}",
                {option_of(role), backquoted(pattern), backquoted(heading.titles[column])}));
        }
    }
    if (fitting.empty()) {
        std::vector<std::string> names;
        std::transform(heading.titles.begin(), heading.titles.end(), std::back_inserter(names),
                       backquoted);
        throw heading.failure(compose("{} names {}, but that fits none of the columns {}",
                                      {option_of(role), backquoted(pattern), list_of(names)}));
    }
    return fitting;
}

/// `name` with a `*` for its number at `position` among its numbers, if it has so many.
std::optional<std::string> with_star(const std::string& name, std::size_t position) {
    constexpr std::string_view digits = "0123456789";
    std::size_t start = name.find_first_of(digits);
    for (; position > 0; --position) {
        start = name.find_first_of(digits, name.find_first_not_of(digits, start));
    }
    if (start == std::string::npos) {
        return std::nullopt;
    }
    return name.substr(0, start) + '*' +
           name.substr(std::min(name.size(), name.find_first_not_of(digits, start)));
}

}  // namespace

std::optional<std::string> starred_text(std::string_view pattern, std::string_view name) {
    const std::string whole = fold(pattern);
    const std::string text = fold(name);
    const std::size_t star = whole.find('*');
    if (star == std::string::npos || text.size() < whole.size() ||
        !text.starts_with(whole.substr(0, star)) || !text.ends_with(whole.substr(star + 1))) {
        return std::nullopt;
    }
    return text.substr(star, text.size() + 1 - whole.size());
}

std::vector<Columns> columns_across(const Layout& layout, const std::vector<std::string>& names,
                                    const Options& options) {
    const table::Heading heading{layout.file, names, names.size()};
    const ByRole<std::vector<std::string>> references = references_of(options);
    std::map<std::pair<Role, std::size_t>, Fitting> patterns;
    std::map<std::size_t, std::string> texts_by_column;
    for (const Role role : all_roles) {
        for (std::size_t i = 0; i < layout.named[role].size(); ++i) {
            if (layout.named[role][i] == no_column) {
                patterns[{role, i}] =
                    columns_fitting(heading, references[role][i], references[role], role);
            }
        }
    }
    for (const auto& [place, fitting] : patterns) {
        for (const auto& [text, column] : fitting) {
            if (place.first == Role::hand && !texts_by_column.emplace(column, text).second) {
                throw heading.failure(
                    compose("two of the names in {} fit column {}",
                            {option_of(Role::hand), table::column_label(names, column)}));
            }
        }
    }
    std::vector<Columns> rounds;
    std::map<std::string, bool> done;
    for (const auto& [first_column, text] : texts_by_column) {
        if (std::exchange(done[text], true)) {
            continue;
        }
        Columns& round = rounds.emplace_back(layout.named);
        for (const auto& [place, fitting] : patterns) {
            if (fitting.contains(text)) {
                round[place.first][place.second] = fitting.at(text);
            } else if (layout.is_text()) {
                throw heading.failure(fmt::format(
                    "there is a column {}, but no {} to go with it",
                    table::column_label(names, first_column),
                    backquoted(replace_each(references[place.first][place.second], "*", text))));
            }
        }
    }
    return rounds;
}

std::optional<std::string> likely_patterns(const std::vector<std::string>& names,
                                           std::span<const std::size_t> columns) {
    constexpr std::size_t most_numbers = 4;
    constexpr std::size_t most_seats = 8;
    std::optional<std::string> found;
    for (std::size_t position = 0; position < most_numbers && !names.empty(); ++position) {
        std::vector<std::string> patterns;
        std::size_t leading = 0;  // Columns at the start that all differ in their pattern.
        for (std::size_t i = 0; i < columns.size() && patterns.size() <= most_seats; ++i) {
            const auto pattern =
                columns[i] < names.size() ? with_star(names[columns[i]], position) : std::nullopt;
            if (!pattern) {
                return found;
            }
            if (ranges::count(patterns, *pattern) == 0) {
                patterns.push_back(*pattern);
                leading += leading == i ? 1 : 0;
            }
        }
        // A round's columns usually stand together.
        const bool fits = patterns.size() >= 2 && patterns.size() <= most_seats &&
                          2 * patterns.size() <= columns.size();
        if (fits && (!found || leading == patterns.size())) {
            found = table::join_list(patterns);
        }
    }
    return found;
}

}  // namespace janken::score
