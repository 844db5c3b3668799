// The finder of pairs and of records: it chooses a table's columns, and makes a part of them.
#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/choice.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

/// The columns that the option `columns` names.
Choice given_choice(const Table& table, const Options& options) {
    const bool by_number = has_numbered_columns(options);
    Places columns;
    try {
        columns = table::find_columns(
            {table.grid->source->name, by_number ? std::vector<std::string>{} : table.titles,
             table.columns.size()},
            options.columns, "columns");
    } catch (const Failure& failure) {
        throw Failure(Blame::call, failure.message);
    }
    Opponents only{columns[1], {}, table.is_in_list(columns[1])};
    only.value = columns.size() > 2 ? std::optional(columns[2]) : std::nullopt;
    only.second_score = columns.size() > 3 ? std::optional(columns[3]) : std::nullopt;
    only.slot = slot_of(table, columns[0], only, options);
    return {.first = columns[0], .opponents = {only}, .is_directed = !only.value || by_number};
}

/// Leaves out the lists that the options skip, or that `keys` does not name.
void keep_wanted_lists(const Table& table, const Options& options, Choice& choice) {
    const auto is_unknown = [&](const Opponents& each) {
        return !meaning_of_key(each.key.text, options);
    };
    for (const std::string& key : std::span(options.keys).subspan(options.keys.empty() ? 0 : 1)) {
        const auto is_it = [&](const Column& column) {
            return fold(column.outer.value_or(column.title).text) == fold(key);
        };
        if (!key.empty() && ranges::none_of(table.columns, is_it) &&
            ranges::any_of(choice.opponents, is_unknown)) {
            throw Failure(Blame::call, compose("{} names {}, which no record has",
                                               {Option{"keys"}, backquoted(key)}));
        }
    }
    const bool skips_others =
        !options.keys.empty() ||
        (options.other_values && std::holds_alternative<Skip>(*options.other_values));
    std::erase_if(choice.opponents, [&](const Opponents& each) {
        return options.skips(each.key.text) || (skips_others && !each.value && is_unknown(each));
    });
    if (choice.opponents.empty()) {
        throw Failure(Blame::call, "the options leave out every list of hands");
    }
}

/// Whether neither a key, a verb nor the winner's name says which way these results run.
bool has_open_direction(const Opponents& opponents, const Options& options) {
    const bool is_titled = place_of_key(opponents.key.text, options) && !opponents.value;
    return !is_titled && (opponents.slot == Slot::result || opponents.slot == Slot::key);
}

/// Notes the titles that may say that the table runs the other way.
void add_labels(const Table& table, std::size_t first, const Opponents& opponents, Part& part) {
    const Snippet label = table.label(opponents.column);
    // The second column is the defender's in the usual order, but `unit,fears` lists winners.
    const bool label_counts = table.is_in_list(opponents.column) || opponents.is_list ||
                              (table::speaks_of(table::Topic::losing, label.text) &&
                               !table::speaks_of(table::Topic::winning, table.title(first)));
    part.labels.push_back(table.columns[first].title);
    part.labels.push_back(opponents.value ? table.columns[*opponents.value].title : Snippet{});
    part.labels.push_back(label_counts ? label : Snippet{});
}

/// "column `a` beats column `b`", or for records "beats those under `eats`".
std::string reading_of(const Table& table, const Choice& choice, const Opponents& opponents,
                       const Options& options) {
    constexpr Keys verbs{"beats", "loses to", "draws with"};
    constexpr std::array<std::string_view, 4> slots{"is the result for", "names the winner of",
                                                    "names the loser of", "has the verb of"};
    const std::string_view verb = verbs.at(place_of_key(opponents.key.text, options).value_or(0));
    if (choice.are_records) {
        const std::string_view key = table.label(opponents.column).text;
        const std::string those =
            key.empty() ? "those that it lists" : "those under " + backquoted(key);
        const auto meaning =
            opponents.value ? std::nullopt : meaning_of_key(opponents.key.text, options);
        if (const Number* const number = meaning ? std::get_if<Number>(&*meaning) : nullptr) {
            return fmt::format("gets {} against {}",
                               number_text(number->points, number->is_percent), those);
        }
        return fmt::format("{} {}",
                           opponents.value || options.maps_numbers ? "has a result against" : verb,
                           those);
    }
    const std::string first = table.name(choice.first);
    const std::string second = table.name(opponents.column);
    return opponents.value
               ? fmt::format("{} {} {} against {}", table.name(*opponents.value),
                             slots.at(static_cast<std::size_t>(opponents.slot)), first, second)
               : fmt::format("{} {} {}", first, verb, second);
}

/// The option that says which columns were chosen, where one can.
std::optional<Option> option_for(const Table& table, const Choice& choice, const Options& options) {
    Keys keys{};
    bool has_keys = choice.are_records && options.values.empty() && !options.other_values;
    for (const Opponents& each : choice.opponents) {
        const auto place = each.value ? std::nullopt : place_of_key(each.key.text, options);
        has_keys = has_keys && place && std::exchange(keys.at(*place), each.key.text).empty();
    }
    if (has_keys || !options.keys.empty()) {
        return keys_option(table.title(choice.first), keys);
    }
    const Opponents& only = choice.opponents[0];
    if (choice.are_records || only.phrase || (!only.value && only.is_list)) {
        return std::nullopt;
    }
    return columns_option(table, only.value ? Places{choice.first, only.column, *only.value}
                                            : Places{choice.first, only.column});
}

/// Whether a row's first hand is among the opponents of any row.
bool is_an_opponent(const Table& table, const Choice& choice, const Row& row) {
    const std::string name = fold(row.text(choice.first));
    return ranges::any_of(choice.opponents, [&](const Opponents& each) {
        return table.tallies[each.column].contains(name);
    });
}

/// Whether a row is a note or a total below the table.
bool is_footer(const Table& table, const Choice& choice, const Row& row) {
    const auto is_amount = [](const table::Cell& cell) {
        return is_filler(cell.text) || is_code(cell.text);
    };
    if (&row != &table.body.back() || table.grid->delimiter.empty() ||
        is_an_opponent(table, choice, row)) {
        return false;
    }
    if (filled_cells(row) == 1) {
        return !choice.opponents[0].is_list || row.text(0).find(' ') != std::string_view::npos;
    }
    return is_total(row.text(0)) && std::all_of(row.cells.begin() + 1, row.cells.end(), is_amount);
}

/// Whether a row is a key of a map with one plain value that is no hand, such as `version: 2`.
bool is_setting(const Table& table, const Choice& choice, const Row& row) {
    const auto untitled =
        static_cast<std::size_t>(ranges::find(table.titles, "") - table.titles.begin());
    return table.grid->is_keyed && !is_an_opponent(table, choice, row) && !uses(choice, untitled) &&
           !is_filler(row.text(untitled)) && !table.columns[untitled].is_list;
}

/// Whether a row holds rules. Any other is noted in the part, as left out or as unreadable.
bool admit_rules(const Table& table, const Choice& choice, const Row& row, Part& part) {
    const Grid& grid = *table.grid;
    if (is_footer(table, choice, row)) {
        part.leave_out_line(*grid.source, grid.span(row));
    } else if (is_setting(table, choice, row)) {
        part.left_out.push_back("the key " + backquoted(row.text(0)));
    } else if (choice.are_records && row.text(choice.first).empty()) {
        part.unreadable.add(Code::bad_value, "this is not a record with a name",
                            {grid.source, grid.span(row)});
    } else if (choice.are_records && table.header != nullptr &&
               row.cells.size() > table.header->cells.size() && !row.cells.back().text.empty()) {
        part.unreadable.add(Code::bad_value, "this row has more cells than there are titles",
                            {grid.source, grid.span(row)}, "put a list of hands in quotes");
    } else {
        return grid.delimiter.empty() || admit_row(grid, row, table.header, part);
    }
    return false;
}

/// Notes the hand whose entry a row is. In a table the hands come in the order of first mention,
/// and in JSON the records come first.
void add_entry(const Grid& grid, const Choice& choice, const Row& row, Part& part) {
    const Snippet hand = grid.cell(row, choice.first);
    if (!part.hands.empty() && part.hands.back().span == hand.span) {
        return;  // A nested record is flattened into several rows.
    }
    part.hands.push_back(hand);
    if (!grid.columns.empty()) {
        return;
    }
    const IsHand is_hand = [&](const std::string& name) { return choice.hands.contains(name); };
    part.order.push_back(hand);
    for (const Opponents& each : choice.opponents) {
        if (const Snippet cell = grid.cell(row, each.column); !is_filler(cell.text)) {
            for (const std::string_view name : listed_names(cell.text, is_hand)) {
                part.order.push_back({name, cell.span});
            }
        }
    }
}

void leave_out_columns(const Table& table, const Choice& choice, Part& part) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (!uses(choice, column) && !table.tallies[column].empty() &&
            !(table.grid->is_keyed && table.title(column).empty())) {
            part.left_out.push_back(table.grid->columns.empty()
                                        ? table.name(column)
                                        : "the key " + backquoted(table.title(column)));
        }
    }
}

Part part_of(const Table& table, Choice choice, const Options& options) {
    Part part;
    leave_out_titles(*table.grid, table.header != nullptr ? table.header : table.body.data(), part);
    leave_out_columns(table, choice, part);
    std::vector<std::string> readings;
    part.is_directed = true;
    for (const Opponents& opponents : choice.opponents) {
        readings.push_back(reading_of(table, choice, opponents, options));
        if (has_open_direction(opponents, options)) {
            add_labels(table, choice.first, opponents, part);
            part.is_directed = choice.is_directed;
        }
    }
    part.is_square = choice.are_records && options.maps_numbers && !choice.opponents.back().value;
    part.shape = fmt::format(
        "{}{}, in which {}{}", choice.are_records ? "records" : "a table of pairs",
        table.grid->separation(), choice.are_records ? "a hand " : "", list_of(readings));
    if (const auto option = option_for(table, choice, options)) {
        part.options.push_back(*option);
    }
    std::vector<const Row*> rows;
    for (const Row& row : table.body) {
        if (admit_rules(table, choice, row, part)) {
            rows.push_back(&row);
            if (choice.opponents[0].is_list) {
                add_entry(*table.grid, choice, row, part);
            }
        }
    }
    part.layout = Columns{table.grid, std::move(rows), choice.first, std::move(choice.opponents),
                          std::move(choice.hands)};
    return part;
}

std::optional<Choice> guessed_choice(const Table& table, bool is_vouched, const Options& options) {
    std::optional<Choice> choice = choose_hands(table, is_vouched, options);
    if (choice) {
        choose_values(table, options, *choice);
        keep_wanted_lists(table, options, *choice);
        ask_about_keys(table, *choice, options);
    }
    return choice;
}

}  // namespace

std::optional<Part> find_columns(const GridPtr& grid, bool is_vouched, const Options& options) {
    const std::optional<Table> table = table_of(grid, options);
    if (!table) {
        return std::nullopt;
    }
    std::optional<Choice> choice = options.columns.empty()
                                       ? guessed_choice(*table, is_vouched, options)
                                       : given_choice(*table, options);
    if (!choice) {
        return std::nullopt;
    }
    for (const Opponents& opponents : choice->opponents) {
        ask_about_titles(*table, choice->first, opponents, options);
    }
    return part_of(*table, std::move(*choice), options);
}

}  // namespace janken::importer
