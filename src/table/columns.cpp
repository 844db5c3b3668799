#include "table/columns.hpp"

#include <numeric>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "table/delimited.hpp"

namespace janken::table {
namespace {

bool has_own_title(std::span<const std::string> titles, std::size_t column) {
    return column < titles.size() && !titles[column].empty() &&
           ranges::count(titles, titles[column]) == 1;
}

std::size_t column_at(const Heading& heading, std::int64_t number, const Option& option) {
    if (number < 1 || static_cast<std::size_t>(number) > heading.width) {
        throw heading.failure(
            compose("{} names column {}, but the columns are numbered 1 to {}",
                    {option, std::to_string(number), std::to_string(heading.width)}));
    }
    return static_cast<std::size_t>(number) - 1;
}

std::size_t column_titled(const Heading& heading, const std::string& name, const Option& option) {
    const std::vector<std::size_t> columns = columns_named(heading.titles, name);
    if (columns.size() == 1) {
        return columns[0];
    }
    const Message start = compose("{} names {}, but ", {option, backquoted(name)});
    if (!columns.empty()) {
        throw heading.failure(start + fmt::format("columns {} share that name; give numbers",
                                                  list_columns({}, columns)));
    }
    if (heading.titles.empty()) {
        throw heading.failure(start + "no header was found; give the column's number from 1");
    }
    std::vector<std::size_t> every(heading.titles.size());
    std::iota(every.begin(), every.end(), 0);
    throw heading.failure(start + "the columns are " + list_columns(heading.titles, every) +
                          did_you_mean(name, heading.titles));
}

}  // namespace

Failure Heading::failure(const Message& cause, std::vector<Offer> offers) const {
    return {Blame::input, Message(printable(file) + ": ") + cause, std::move(offers)};
}

std::optional<std::vector<std::string>> split_list(std::string_view list) {
    Row row;
    if (split_row(list, ",", true, row)->bytes < list.size() || !row.fault.empty()) {
        return std::nullopt;
    }
    std::vector<std::string> items;
    items.reserve(row.cells.size());
    for (const Cell& cell : row.cells) {
        items.emplace_back(trim(cell.text));
    }
    return items;
}

std::string join_list(std::span<const std::string> items) {
    std::vector<std::string> written;
    for (const std::string& item : items) {
        const bool is_plain = item.find_first_of(",\"\r\n") == std::string::npos;
        written.push_back(is_plain ? item : '"' + replace_each(item, "\"", "\"\"") + '"');
    }
    return join(written, ",");
}

std::vector<std::size_t> columns_named(std::span<const std::string> titles, std::string_view name) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> folded;
    const std::string wanted = fold(name);
    for (std::size_t i = 0; i < titles.size(); ++i) {
        if (fold(titles[i]) == wanted) {
            (titles[i] == trim(name) ? exact : folded).push_back(i);
        }
    }
    return exact.empty() ? folded : exact;
}

bool is_position(const Heading& heading, std::span<const std::string> references,
                 std::string_view reference) {
    return whole_number(fold(reference)) &&
           ranges::any_of(references, [&](const std::string& name) {
               return columns_named(heading.titles, name).empty();
           });
}

std::vector<std::size_t> find_columns(const Heading& heading,
                                      std::span<const std::string> references,
                                      const std::string& option) {
    std::vector<std::size_t> columns;
    for (const std::string& reference : references) {
        const std::size_t column =
            is_position(heading, references, reference)
                ? column_at(heading, *whole_number(fold(reference)), {option})
                : column_titled(heading, reference, {option});
        if (ranges::contains(columns, column)) {
            const Message twice = compose("{} names column {} twice",
                                          {Option{option}, column_label(heading.titles, column)});
            throw Failure(Blame::call, heading.failure(twice).message);
        }
        columns.push_back(column);
    }
    return columns;
}

std::string references_to(std::span<const std::string> titles,
                          std::span<const std::size_t> columns) {
    std::vector<std::string> names;
    for (const std::size_t column : columns) {
        if (!has_own_title(titles, column) || printable(titles[column]) != titles[column] ||
            titles[column].starts_with('-')) {
            return positions_of(titles, columns);
        }
        names.push_back(titles[column]);
    }
    return join_list(names);
}

std::string positions_of(std::span<const std::string> titles,
                         std::span<const std::size_t> columns) {
    std::vector<std::string> numbers;
    for (const std::size_t column : columns) {
        numbers.push_back(std::to_string(column + 1));
    }
    // Where the titles are numbers too, a sign keeps a position from being read as one of them.
    if (!numbers.empty() && !columns_named(titles, numbers[0]).empty()) {
        numbers[0].insert(0, "+");
    }
    return join_list(numbers);
}

std::string column_label(std::span<const std::string> titles, std::size_t column) {
    return has_own_title(titles, column) ? backquoted(titles[column]) : std::to_string(column + 1);
}

std::string list_columns(std::span<const std::string> titles,
                         std::span<const std::size_t> columns) {
    constexpr std::size_t most_shown = 24;
    std::vector<std::string> labels;
    for (const std::size_t column : columns) {
        labels.push_back(labels.size() < most_shown ? column_label(titles, column) : "");
    }
    return list_of(labels, "and", most_shown);
}

}  // namespace janken::table
