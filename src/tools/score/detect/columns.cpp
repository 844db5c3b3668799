#include "tools/score/detect/columns.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::score {
namespace {

std::vector<std::size_t> columns_named(const Heading& heading, const std::string& name) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> folded;
    const std::string wanted = fold(name);
    for (std::size_t i = 0; i < heading.names.size(); ++i) {
        if (fold(heading.names[i]) == wanted) {
            (heading.names[i] == trim(name) ? exact : folded).push_back(i);
        }
    }
    return exact.empty() ? folded : exact;
}

std::size_t column_by_number(const Heading& heading, std::int64_t number, std::string_view option) {
    if (number < 1 || static_cast<std::size_t>(number) > heading.width) {
        throw heading.failure(
            fmt::format("{} names column {}, but the columns are numbered 1 to {}", option, number,
                        heading.width));
    }
    return static_cast<std::size_t>(number) - 1;
}

std::size_t column_by_name(const Heading& heading, const std::string& name,
                           std::string_view option) {
    const std::vector<std::size_t> columns = columns_named(heading, name);
    if (columns.size() == 1) {
        return columns[0];
    }
    const std::string start = fmt::format("{} names {}", option, backquoted(name));
    if (!columns.empty()) {
        throw heading.failure(fmt::format("{}, but columns {} share that name; give numbers", start,
                                          list_columns({}, columns)));
    }
    if (heading.names.empty()) {
        throw heading.failure(
            start + ", but no header was found; give the column's number from 1, or say --header");
    }
    if (name.find('*') != std::string::npos) {
        return no_column;
    }
    std::vector<std::size_t> every(heading.names.size());
    std::iota(every.begin(), every.end(), 0);
    throw heading.failure(fmt::format("{}, but the columns are {}{}", start,
                                      list_columns(heading.names, every),
                                      did_you_mean(name, heading.names)));
}

}  // namespace

Failure Heading::failure(std::string_view cause, Blame blame) const {
    return {blame, fmt::format("{}: {}", printable(file), cause)};
}

std::vector<std::size_t> find_columns(const Heading& heading,
                                      const std::vector<std::string>& references,
                                      std::string_view option) {
    const bool all_names = ranges::all_of(
        references, [&](const auto& name) { return !columns_named(heading, name).empty(); });
    std::vector<std::size_t> columns;
    for (const std::string& reference : references) {
        const auto number = all_names ? std::nullopt : whole_number(fold(reference));
        const std::size_t column = number ? column_by_number(heading, *number, option)
                                          : column_by_name(heading, reference, option);
        if (column != no_column && ranges::count(columns, column) > 0) {
            throw heading.failure(fmt::format("{} names column {} twice", option,
                                              column_label(heading.names, column)),
                                  Blame::call);
        }
        columns.push_back(column);
    }
    return columns;
}

int numbered_order(std::string_view a, std::string_view b) {
    const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    if (in_a == a.end() || in_b == b.end() || !std::equal(in_a + 1, a.end(), in_b + 1, b.end())) {
        return 0;
    }
    for (const std::string_view marks : {"0123456789", "ab", "AB"}) {
        if (marks.find(*in_a) != std::string_view::npos &&
            marks.find(*in_b) != std::string_view::npos) {
            return *in_a - *in_b;
        }
    }
    return 0;
}

std::string column_label(const std::vector<std::string>& names, std::size_t column) {
    const bool has_name =
        column < names.size() && !names[column].empty() && ranges::count(names, names[column]) == 1;
    return has_name ? backquoted(names[column]) : std::to_string(column + 1);
}

std::string list_columns(const std::vector<std::string>& names,
                         std::span<const std::size_t> columns) {
    constexpr std::size_t most_shown = 24;
    std::vector<std::string> labels;
    for (const std::size_t column : columns) {
        labels.push_back(labels.size() < most_shown ? column_label(names, column) : "");
    }
    return list_of(labels, "and", most_shown);
}

}  // namespace janken::score
