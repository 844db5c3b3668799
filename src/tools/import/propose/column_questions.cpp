// The questions about the columns of a table of pairs or of records, and their possible answers.
#include <algorithm>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/choice.hpp"
#include "tools/import/propose/questions.hpp"

namespace janken::importer {
namespace {

/// Whether the title of `column` has a word of the title of `hand` that the title of `other` lacks.
bool mentions(const Table& table, std::size_t column, std::size_t hand, std::size_t other) {
    const std::vector<std::string> own = table::words_of(table.title(hand));
    const std::vector<std::string> shared = table::words_of(table.title(other));
    return ranges::any_of(table::words_of(table.title(column)), [&](const std::string& word) {
        return ranges::contains(own, word) && !ranges::contains(shared, word);
    });
}

/// Each way to take the `unknown` keys for the wins, losses and draws that have no key yet.
std::vector<Answer> keys_answers(std::string_view name, const Keys& known,
                                 const std::vector<Snippet>& unknown) {
    constexpr std::size_t most_tried = 3;
    std::vector<std::string_view> free;
    for (std::size_t i = 0; i < std::min(unknown.size(), most_tried); ++i) {
        free.push_back(unknown[i].text);
    }
    free.emplace_back();
    const auto choices = [&](std::size_t place) {
        return known.at(place).empty() ? free : std::vector<std::string_view>{known.at(place)};
    };
    std::vector<Answer> answers;
    for (const std::string_view draws : choices(2)) {
        for (const std::string_view beats : choices(0)) {
            for (const std::string_view loses : choices(1)) {
                if (beats != loses && (draws.empty() || (draws != beats && draws != loses))) {
                    answers.push_back({keys_option(name, {beats, loses, draws})});
                }
            }
        }
    }
    return answers;
}

[[noreturn]] void ask_for_keys(const Table& table, std::size_t first, const Places& lists,
                               const Options& options) {
    Keys known{};
    std::vector<Snippet> unknown;
    std::vector<std::string> quoted;
    for (const std::size_t column : lists) {
        const Snippet key = table.label(column);
        if (const auto place = place_of_key(key.text, options)) {
            known.at(*place) = key.text;
        } else if (!meaning_of_key(key.text, options)) {
            unknown.push_back(key);
            quoted.push_back(backquoted(key.text));
        }
    }
    std::vector<Answer> answers = multiplier_answers(unknown, options);
    const std::vector<Answer> more = keys_answers(table.title(first), known, unknown);
    answers.insert(answers.end(), more.begin(), more.end());
    throw Question(unknown.empty() ? Span{} : unknown[0].span,
                   compose("there are hands under {}; say what that means with {}, or with {}",
                           {list_of(quoted), Option{"keys", "NAME,BEATS,LOSES,DRAWS"},
                            Option{"values", "KEY=NUMBER,..."}}),
                   answers);
}

Places columns_of_kind(Places columns, const Contents& contents, Content kind) {
    std::erase_if(columns, [&](std::size_t column) { return contents[column] != kind; });
    return columns;
}

bool counts_games(const Table& table, std::size_t column) {
    return is_listed(fold(table.title(column)), "|games|matches|");
}

/// The answer that takes two columns of `numbers` for the scores of the two hands, if there is one.
std::optional<Answer> scores_answer(const Table& table, std::size_t first, std::size_t second,
                                    Places numbers) {
    if (numbers.size() > 2) {
        std::erase_if(numbers, [&](std::size_t column) {
            return !mentions(table, column, first, second) &&
                   !mentions(table, column, second, first);
        });
    }
    if (numbers.size() != 2) {
        return std::nullopt;
    }
    if (mentions(table, numbers[0], second, first) ||
        table::speaks_of(table::Topic::losing, table.title(numbers[0]))) {
        std::swap(numbers[0], numbers[1]);
    }
    return Answer{columns_option(table, {first, second, numbers[0], numbers[1]})};
}

std::vector<Answer> column_answers(const Table& table, std::size_t first,
                                   const Opponents& opponents, const Contents& contents,
                                   const Places& doubtful) {
    const std::size_t second = opponents.column;
    const Places numbers = columns_of_kind(doubtful, contents, Content::codes);
    Places counts = numbers;
    std::erase_if(counts, [&](std::size_t column) {
        return table.role(column) != Role::beats && table.role(column) != Role::loses_to;
    });
    const bool has_games =
        ranges::any_of(numbers, [&](std::size_t column) { return counts_games(table, column); });
    // A count of wins is no result by itself, and beside a count of games it is no score either.
    const bool are_counts =
        counts.size() == 2 || (has_games && counts.size() == 1 && numbers.size() == 2);
    std::vector<Answer> answers;
    if (const auto scores = scores_answer(table, first, second, are_counts ? counts : numbers)) {
        answers.push_back(*scores);
    }
    if (are_counts) {
        return answers;
    }
    for (const std::size_t column : doubtful) {
        if (contents[column] != Content::other_hands) {
            answers.push_back({columns_option(table, {first, second, column})});
        } else if (opponents.value) {
            for (const std::size_t kept : {first, second}) {
                answers.push_back({columns_option(
                    table, {std::min(kept, column), std::max(kept, column), *opponents.value})});
            }
        }
        if (contents[column] == Content::own_hands) {
            answers.push_back({columns_option(table, {first, second, column}), {"reverse"}});
        }
    }
    if (!opponents.value || contents[*opponents.value] != Content::results) {
        answers.push_back({columns_option(table, {first, second})});
    }
    return answers;
}

/// Asks if every row is shorter than the header, and the result would be a number or nothing.
void ask_about_short_rows(const Table& table, std::size_t first, std::size_t second,
                          std::size_t value) {
    const auto is_short = [&](const Row& row) { return row.cells.size() < table.titles.size(); };
    if (table.grid->delimiter.empty() || table.grid->is_spaced() || table.titles.back().empty() ||
        !ranges::all_of(table.body, is_short) ||
        !(table.tallies[value].empty() || table.mostly(value, is_code))) {
        return;
    }
    std::vector<Answer> answers;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (column != first && column != second && table.mostly(column, is_code)) {
            answers.push_back(
                {{"columns", table::references_to({}, Places{first, second, column})}});
        }
    }
    const Snippet title = table.columns[value].title;
    throw Question(title.span,
                   compose("every row is shorter than the header, so {} may stand over another "
                           "column; give {} by number",
                           {backquoted(title.text), Option{"columns"}}),
                   answers);
}

}  // namespace

void ask_about_columns(const Table& table, const Choice& choice, const Opponents& opponents,
                       const Contents& contents, Places doubtful, const Options& options) {
    const Span span = table.columns[doubtful[0]].title.span;
    const bool has_result = opponents.value && opponents.slot != Slot::verb;
    if (!has_result && ranges::contains(contents, Content::other_hands)) {
        if (table.header == nullptr) {
            throw Question(span,
                           "more than two columns hold hands; give them titles such as `name`, "
                           "`beats` and `loses to`",
                           {});
        }
        if (!choice.are_records && !choice.is_directed &&
            !ranges::contains(contents, Content::own_hands)) {
            Places lists = columns_of_kind(doubtful, contents, Content::other_hands);
            lists.push_back(opponents.column);
            ranges::sort(lists);
            ask_for_keys(table, choice.first, lists, options);
        }
    }
    if (opponents.value && contents[*opponents.value] != Content::text) {
        doubtful.insert(doubtful.begin(), *opponents.value);
    }
    const bool may_be_counts = ranges::any_of(doubtful, [&](std::size_t column) {
        return contents[column] == Content::codes &&
               (table.role(column) == Role::beats || counts_games(table, column));
    });
    throw Question(
        span,
        compose(
            "{} could change the game; say which columns count, with {}{}",
            {(doubtful.size() > 1 ? "columns " : "column ") +
                 table::list_columns(table.titles, doubtful),
             Option{"columns", "A,B,RESULT"},
             may_be_counts
                 ? "\nif the numbers are counts of games, `janken estimate` makes a chart of them"
                 : ""}),
        column_answers(table, choice.first, opponents, contents, doubtful));
}

void ask_about_keys(const Table& table, const Choice& choice, const Options& options) {
    Places lists;
    std::vector<Answer> with_values;
    bool has_unknown = false;
    for (const Opponents& each : choice.opponents) {
        if (each.value) {
            with_values.push_back(
                {columns_option(table, {choice.first, each.column, *each.value})});
        } else {
            lists.push_back(each.column);
            has_unknown = has_unknown || !meaning_of_key(each.key.text, options);
        }
    }
    if (has_unknown && !options.other_values) {
        ask_for_keys(table, choice.first, lists, options);
    }
    if (with_values.size() > 1) {
        throw Question(choice.opponents.back().key.span,
                       compose("there are results under several keys; choose with {} or {}",
                               {Option{"at", "*.KEY"}, Option{"columns"}}),
                       with_values);
    }
}

void ask_about_titles(const Table& table, std::size_t first, const Opponents& opponents,
                      const Options& options) {
    if (table.header == nullptr || !opponents.value || has_numbered_columns(options)) {
        return;
    }
    const std::size_t second = opponents.column;
    const std::size_t value = *opponents.value;
    ask_about_short_rows(table, first, second, value);
    if (opponents.slot == Slot::result && mentions(table, value, second, first) &&
        !mentions(table, value, first, second) && !table.is_in_list(second)) {
        ask_about_direction(table.columns[value].title, options);
    }
}

}  // namespace janken::importer
