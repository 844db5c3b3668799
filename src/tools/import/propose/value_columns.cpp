// What the columns beside those of hands hold, and which of them are the result and the verb. A
// column that could change the game is never left out unasked.
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/choice.hpp"

namespace janken::importer {
namespace {

/// Whether a column to the left of the first hands counts the rows, or has a title such as `id`.
bool counts_rows(const Table& table, std::size_t first, std::size_t column) {
    const auto start = whole_number(fold(table.body.front().text(column))).value_or(-1);
    bool is_in_step = column < first && (start == 0 || start == 1);
    for (std::size_t i = 0; is_in_step && i < table.body.size(); ++i) {
        is_in_step =
            filled_cells(table.body[i]) < 2 ||
            whole_number(fold(table.body[i].text(column))) == start + static_cast<std::int64_t>(i);
    }
    return is_in_step || table.role(column) == Role::counter;
}

/// Whether a text is a result, and not a verb that means a win.
bool is_plain_result(const std::string& text, const Options& options) {
    const Value* const value = options.value_of(text);
    const bool is_verb = value != nullptr && value->may_be_verb && !is_code(text) &&
                         outcome_of_key(text, options) == Outcome::win && text.size() > 2;
    return text != "beats" && !is_verb && is_result(text, options);
}

/// `hands` are those of the first column and of `second`.
Content content_of(const Table& table, const Choice& choice, std::size_t second, const Names& hands,
                   std::size_t column, const Options& options) {
    const auto& tally = table.tallies[column];
    const Role role = table.role(column);
    const bool is_titled = role == Role::result || role == Role::winner || role == Role::loser;
    const bool has_codes = table.mostly(column, is_code);
    if (uses(choice, column) || !table.are_together(column, second) ||
        options.skips(table.title(column)) || (tally.empty() && !is_titled) ||
        (has_codes && counts_rows(table, choice.first, column))) {
        return Content::nothing;
    }
    if (is_titled ||
        table.mostly(column, [&](const auto& text) { return is_plain_result(text, options); })) {
        return options.chart && !options.maps_numbers && !has_codes ? Content::text
                                                                    : Content::results;
    }
    if (ranges::any_of(tally, [&](const auto& text) { return holds_hands(text.first, hands); })) {
        const auto is_own = [&](const Row& row) {
            const std::string name = fold(row.text(column));
            return name == fold(row.text(choice.first)) || name == fold(row.text(second)) ||
                   !holds_hands(name, hands);
        };
        return ranges::all_of(table.body, is_own) ? Content::own_hands : Content::other_hands;
    }
    if (role == Role::verb || table.mostly(column, [](const auto& text) {
            return table::parse_verb(text).has_value();
        })) {
        return Content::verbs;
    }
    if (has_codes) {
        return Content::codes;
    }
    const auto is_a_word = [](const auto& text) {
        return text.second > 1 || text.first.find_first_of(" .:") == std::string::npos;
    };
    return tally.size() <= 3 && ranges::all_of(tally, is_a_word) ? Content::few_words
                                                                 : Content::text;
}

/// Whether a column has the values of a map from the hands in `second`: `{elk: pecks}`.
bool is_value_of(const Table& table, std::size_t second, std::size_t column) {
    return table.columns[second].outer && table.title(column).ends_with("value");
}

/// Whether the option `values` already says what the key of these opponents means.
bool has_mapped_key(const Opponents& opponents, const Options& options) {
    return !opponents.key.text.empty() && options.value_of(opponents.key.text) != nullptr;
}

/// Whether a column is filled for most pairs both ways round. A file's own words for results are,
/// and verbs stand once for each pair.
bool is_filled_both_ways(const Table& table, std::size_t column, std::size_t hands) {
    const auto filled =
        ranges::count_if(table.body, [&](const Row& row) { return !is_filler(row.text(column)); });
    return static_cast<std::size_t>(filled) > 3 * pair_count(hands) / 2;
}

Contents contents_beside(const Table& table, const Choice& choice, const Opponents& opponents,
                         const Options& options) {
    const std::size_t second = opponents.column;
    Contents contents(table.columns.size(), Content::nothing);
    if (choice.are_records && !table.columns[second].outer) {
        return contents;  // A record's other keys are about its hand, and not about a pair.
    }
    Names hands = table.texts(second);
    hands.insert(choice.hands.begin(), choice.hands.end());
    for (std::size_t column = 0; column < contents.size(); ++column) {
        const Content content = content_of(table, choice, second, hands, column, options);
        const bool are_results =
            is_value_of(table, second, column) && !has_mapped_key(opponents, options) &&
            (content == Content::own_hands ||
             (content == Content::few_words && is_filled_both_ways(table, column, hands.size())));
        contents[column] = are_results ? Content::results : content;
    }
    return contents;
}

/// The first column that `fits`, of the first of the `kinds` that has one.
std::optional<std::size_t> best_column(const Contents& contents,
                                       std::initializer_list<Content> kinds,
                                       const std::function<bool(std::size_t)>& fits) {
    for (const Content kind : kinds) {
        for (std::size_t column = 0; column < contents.size(); ++column) {
            if (contents[column] == kind && fits(column)) {
                return column;
            }
        }
    }
    return std::nullopt;
}

/// Sets the `value`, the `phrase` and the `slot`. Where it `is_directed`, the table already says
/// who wins, so only a column that is surely the result can say more.
void choose_value(const Table& table, std::size_t first, const Contents& contents, bool is_directed,
                  const Options& options, Opponents& opponents) {
    const std::size_t second = opponents.column;
    const bool is_item = table.columns[second].outer.has_value();
    const auto may_be_result = [&](std::size_t column) {
        return !has_mapped_key(opponents, options) &&
               (!is_directed || table.role(column) == Role::result ||
                is_value_of(table, second, column));
    };
    opponents.value = best_column(contents, {Content::results, Content::codes}, may_be_result);
    const auto may_be_verb = [&](std::size_t column) {
        const bool is_in_place =
            is_item ? is_value_of(table, second, column)
                    : table.header == nullptr || (column > first) != (column > second);
        return contents[column] == Content::verbs || (is_in_place && !opponents.value);
    };
    opponents.phrase =
        best_column(contents, {Content::verbs, Content::few_words, Content::text}, may_be_verb);
    if (!opponents.value && !is_directed && !is_item) {
        std::swap(opponents.value, opponents.phrase);  // The verb alone says who wins.
    }
    opponents.slot = slot_of(table, first, opponents, options);
}

/// Whether a column only says again what the table is read to say.
bool agrees(const Table& table, std::size_t first, const Opponents& opponents, std::size_t column,
            const Options& options) {
    Opponents other{opponents.column, {}, false, column};
    other.slot = slot_of(table, first, other, options);
    std::string scores;
    const auto outcome = [&](const Opponents& by, const Row& row) {
        const Statement said =
            statement_of(triple_of(*table.grid, row, first, by, scores), options);
        const auto* result = std::get_if<Result>(&said);
        return result != nullptr ? std::optional(result->outcome) : std::nullopt;
    };
    return !table.mostly(column, is_code) && ranges::all_of(table.body, [&](const Row& row) {
        return row.text(opponents.column).empty() || outcome(other, row) == outcome(opponents, row);
    });
}

/// The columns that are left out, and could change the game.
Places doubtful_columns(const Table& table, const Choice& choice, const Opponents& opponents,
                        const Contents& contents, bool is_directed, const Options& options) {
    const bool has_result = opponents.value && opponents.slot != Slot::verb;
    const bool is_said =
        is_directed || (opponents.value && contents[*opponents.value] == Content::results);
    // In `a,b,winner,loser`, the first two only say who met.
    const bool say_who_met = choice.is_directed && ranges::count(contents, Content::own_hands) == 2;
    const auto is_doubtful = [&](std::size_t column) {
        const auto repeats = [&] {
            return agrees(table, choice.first, opponents, column, options);
        };
        switch (contents[column]) {
            case Content::other_hands: return true;
            case Content::own_hands: return !say_who_met && !(is_said && repeats());
            case Content::results: return !repeats();
            case Content::codes: return !is_said;
            case Content::verbs: return !has_result;
            case Content::few_words: return !has_result && !is_said;
            default: return false;
        }
    };
    Places doubtful;
    for (std::size_t column = 0; column < contents.size(); ++column) {
        const bool marks_draws = !has_result && result_of(table.title(column)) == Outcome::draw;
        if (!uses(choice, column) && contents[column] != Content::nothing &&
            (marks_draws || is_doubtful(column))) {
            doubtful.push_back(column);
        }
    }
    return doubtful;
}

}  // namespace

Slot slot_of(const Table& table, std::size_t first, const Opponents& opponents,
             const Options& options) {
    if (!opponents.value) {
        return Slot::key;
    }
    switch (table.role(*opponents.value)) {
        case Role::winner: return Slot::winner;
        case Role::loser: return Slot::loser;
        case Role::verb: return Slot::verb;
        case Role::other: break;
        default: return Slot::result;
    }
    // Without a known title, a column holds verbs if most of its cells are neither results nor
    // hands.
    const auto is_verb = [&](const std::string& text) {
        return is_listed(text, "|beats|defeat|") ||
               !(is_value(text, {}) || table.tallies[first].contains(text) ||
                 table.tallies[opponents.column].contains(text));
    };
    const bool may_be_verbs =
        !options.has_numbers() && !options.has_sides() && !table.is_in_list(opponents.column);
    return may_be_verbs && table.mostly(*opponents.value, is_verb) ? Slot::verb : Slot::result;
}

void choose_values(const Table& table, const Options& options, Choice& choice) {
    for (Opponents& opponents : choice.opponents) {
        const Contents contents = contents_beside(table, choice, opponents, options);
        const bool is_directed = choice.is_directed || has_meaning(opponents.key.text, options);
        choose_value(table, choice.first, contents, is_directed, options, opponents);
        const Places doubtful =
            doubtful_columns(table, choice, opponents, contents, is_directed, options);
        if (!doubtful.empty()) {
            ask_about_columns(table, choice, opponents, contents, doubtful, options);
        }
    }
}

}  // namespace janken::importer
