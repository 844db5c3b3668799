// What the columns of a table of pairs or of records hold, beside the two of hands. A column that
// could change the game is never left out unasked.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/clauses.hpp"
#include "tools/import/propose/finders.hpp"
#include "tools/import/propose/table.hpp"

namespace janken::importer {
namespace {

using table::speaks_of;
using table::Topic;
using Places = std::vector<std::size_t>;

enum class Content {
    nothing,  ///< Or only the rows' numbers, or their own names.
    results,
    own_hands,  ///< One of its row's two, without a title that says which.
    other_hands,
    codes,
    verbs,
    few_words,  ///< Perhaps the file's own for results.
    text,
};

/// Whether two titles name the second player and then the first: `player2,player1`, `b,a`,
/// `opponent,deck` or `defender,attacker`.
bool are_in_reverse_order(std::string_view left, std::string_view right) {
    std::string earlier = fold(left);
    const std::size_t mark = earlier.find_last_of("2b");
    const bool is_second = is_listed(earlier, "|second|opponent|defender|against|vs|");
    if (mark != std::string::npos) {
        --earlier[mark];
    }
    return is_second || (mark != std::string::npos && earlier == fold(right));
}

/// The place of a key among those for wins, losses and draws, if it is one of them.
std::optional<std::size_t> place_of_key(std::string_view key, const Options& options) {
    constexpr std::array<std::size_t, 3> places{1, 2, 0};
    const auto outcome = key.empty() ? std::nullopt : outcome_of_key(key, options);
    return outcome ? std::optional(places.at(loss_draw_win(*outcome))) : std::nullopt;
}

class ColumnFinder {
public:
    ColumnFinder(Table table, const Options& options)
        : table_(std::move(table)), options_(options) {}

    Part as_given() {
        Places columns;
        try {
            columns = table::find_columns(
                {table_.grid->source->name,
                 has_numbered_columns(options_) ? std::vector<std::string>{} : table_.titles,
                 table_.columns.size()},
                options_.columns, "columns");
        } catch (const Failure& failure) {
            throw Failure(Blame::call, failure.message);
        }
        layout_.first = columns[0];
        Opponents& only =
            layout_.opponents.emplace_back(Opponents{columns[1], {}, is_in_list(columns[1])});
        only.value = columns.size() > 2 ? std::optional(columns[2]) : std::nullopt;
        only.second_score = columns.size() > 3 ? std::optional(columns[3]) : std::nullopt;
        only.slot = slot_of(only);
        part_.is_directed = columns.size() == 2 || has_numbered_columns(options_);
        return finish();
    }

    std::optional<Part> by_content(bool is_vouched) {
        auto found = find_hand_columns(table_, is_vouched, options_);
        if (!found || is_prose((*found)[0], (*found)[1])) {
            return std::nullopt;
        }
        auto [first, second] = *found;
        if (!is_in_list(second) && !has_meaning(table_.title(second), options_) &&
            table_.role(first) == table_.role(second)) {
            std::tie(first, second) = std::pair{std::min(first, second), std::max(first, second)};
            if (are_in_reverse_order(table_.title(first), table_.title(second))) {
                std::swap(first, second);
            }
        }
        if (table_.role(second) == Role::winner && !is_in_list(second)) {
            std::swap(first, second);
        }
        layout_.first = first;
        layout_.hands = table_.texts(first);
        choose_opponents(second);
        for (Opponents& opponents : layout_.opponents) {
            choose_value(opponents);
        }
        require_meanings();
        return finish();
    }

private:
    bool is_in_list(std::size_t column) const {
        return table_.columns[column].is_list || table_.columns[column].outer;
    }

    bool uses(std::size_t column) const {
        return column == layout_.first ||
               ranges::any_of(layout_.opponents, [&](const Opponents& each) {
                   return column == each.column || column == each.value ||
                          column == each.second_score || column == each.phrase;
               });
    }

    /// Whether the rows are sentences. Words with spaces between them are, unless the last is a
    /// result or a list's. So are clauses between commas, as in "a beats b, b beats c".
    bool is_prose(std::size_t first, std::size_t second) const {
        constexpr std::size_t sample = 50;
        const std::size_t width = table_.body[0].cells.size();
        const std::size_t last = width - 1;
        const auto even = ranges::count_if(
            table_.body, [&](const Row& row) { return row.cells.size() == width; });
        const bool is_titled =
            table_.role(second) != Role::other || table_.role(last) != Role::other;
        const bool ends_in_result =
            last != first && last != second &&
            table_.mostly(last, [&](const std::string& text) { return is_value(text, options_); });
        if (table_.grid->is_spaced() && options_.keys.empty() &&
            (2 * static_cast<std::size_t>(even) <= table_.body.size() ||
             (width > 2 && !ends_in_result && !is_titled))) {
            return true;
        }
        std::vector<Snippet> cells;
        for (const Row& row : table_.body.first(std::min(sample, table_.body.size()))) {
            cells.insert(cells.end(),
                         {table_.grid->cell(row, first), table_.grid->cell(row, second)});
        }
        return !table_.grid->delimiter.empty() && table_.role(second) == Role::other &&
               options_.keys.empty() && are_clauses(cells);
    }

    bool holds_opponents(std::size_t column) const {
        return ranges::any_of(table_.body, [&](const Row& row) {
            return !row.text(column).empty() &&
                   holds_hands(row.text(column), layout_.hands, fold(row.text(layout_.first)));
        });
    }

    /// Whether a cell lists several hands. With only a space in it, `fire ant` is more likely one.
    bool holds_lists(std::size_t column) const {
        const IsHand is_hand = [&](const std::string& name) {
            return layout_.hands.contains(name);
        };
        return ranges::any_of(table_.tallies[column], [&](const auto& text) {
            const auto names = listed_names(text.first, is_hand);
            return names.size() > 1 &&
                   !text.first.starts_with(std::string(names[0]).append(" ").append(names[1]));
        });
    }

    /// A table of pairs has one column of opponents. Records have one for each key that lists
    /// hands.
    void choose_opponents(std::size_t best) {
        const bool are_numbered = ranges::any_of(layout_.hands, is_code);
        const auto is_titled_list = [&](std::size_t column) {
            const Column& at = table_.columns[column];
            // `strong,weak` are pairs, and `wins: 3` is a count unless the hands are numbers.
            return column != layout_.first && has_meaning(table_.label(column).text, options_) &&
                   !has_meaning(table_.title(layout_.first), options_) &&
                   (at.outer ? at.title.text == "opponent" || table_.role(column) == Role::name
                             : are_numbered || !table_.mostly(column, is_code));
        };
        Places lists;
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            if (is_titled_list(column)) {
                lists.push_back(column);
            }
        }
        are_records_ = lists.size() > 1 || is_in_list(best) || table_.grid->is_keyed ||
                       !options_.keys.empty() || holds_lists(best);
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            const std::optional<Snippet>& outer = table_.columns[column].outer;
            const bool is_beside =
                outer && ranges::any_of(layout_.opponents, [&](const Opponents& each) {
                    return are_together(each.column, column);
                });
            const bool is_stray =
                are_records_ && column != layout_.first && !is_beside &&
                !(outer && are_together(best, column)) &&
                (holds_opponents(column) || (outer && table_.title(column) == "opponent"));
            if (column == best || is_stray ||
                (are_records_ && !is_beside && ranges::contains(lists, column))) {
                layout_.opponents.push_back({column, table_.label(column),
                                             are_records_ || ranges::contains(lists, column)});
            }
        }
        // In a table of pairs, only a title of the manual's list is a key.
        part_.is_directed =
            table_.role(best) == Role::loser || table_.role(layout_.first) == Role::winner;
        if (Opponents& only = layout_.opponents[0];
            !only.is_list || table_.role(best) == Role::loser) {
            only.key.text = "";
        } else if (!are_records_ && outcome_of_key(only.key.text, options_) == Outcome::loss &&
                   ranges::none_of(table_.body,
                                   [&](const Row& row) { return is_filler(row.text(best)); })) {
            // `hand,loses to` has the winner second.
            only = {std::exchange(layout_.first, best)};
            layout_.hands = table_.texts(best);
            part_.is_directed = true;
        }
    }

    /// Whether two columns belong to the same items of a list, or both to none.
    bool are_together(std::size_t a, std::size_t b) const {
        const auto& one = table_.columns[a].outer;
        const auto& other = table_.columns[b].outer;
        return one ? other && one->text == other->text : !other;
    }

    bool counts_rows(std::size_t column) const {
        const auto start = whole_number(fold(table_.body.front().text(column))).value_or(-1);
        bool is_in_step = column < layout_.first && (start == 0 || start == 1);
        for (std::size_t i = 0; is_in_step && i < table_.body.size(); ++i) {
            is_in_step = filled_cells(table_.body[i]) < 2 ||
                         whole_number(fold(table_.body[i].text(column))) ==
                             start + static_cast<std::int64_t>(i);
        }
        return is_in_step || table_.role(column) == Role::counter;
    }

    Names both_hands(std::size_t second) const {
        Names hands = table_.texts(second);
        hands.insert(layout_.hands.begin(), layout_.hands.end());
        return hands;
    }

    Content content_of(std::size_t column, std::size_t second) const {
        const auto& tally = table_.tallies[column];
        const Role role = table_.role(column);
        const bool is_titled = role == Role::result || role == Role::winner || role == Role::loser;
        const bool has_codes = table_.mostly(column, is_code);
        if (uses(column) || !are_together(column, second) || options_.skips(table_.title(column)) ||
            (tally.empty() && !is_titled) || (has_codes && counts_rows(column))) {
            return Content::nothing;
        }

        if (is_titled || table_.mostly(column, [&](const std::string& text) {
                const Value* const value = options_.value_of(text);
                const bool is_verb = value != nullptr && value->may_be_verb && !is_code(text) &&
                                     outcome_of_key(text, options_) == Outcome::win &&
                                     text.size() > 2;
                return text != "beats" && !is_verb && is_result(text, options_);
            })) {
            return options_.chart && !options_.maps_numbers && !has_codes ? Content::text
                                                                          : Content::results;
        }
        const Names hands = both_hands(second);
        if (ranges::any_of(tally,
                           [&](const auto& text) { return holds_hands(text.first, hands); })) {
            const auto is_own = [&](const Row& row) {
                const std::string name = fold(row.text(column));
                return name == fold(row.text(layout_.first)) || name == fold(row.text(second)) ||
                       !holds_hands(name, hands);
            };
            return ranges::all_of(table_.body, is_own) ? Content::own_hands : Content::other_hands;
        }
        if (role == Role::verb || table_.mostly(column, [](const std::string& text) {
                return table::parse_verb(text).has_value();
            })) {
            return Content::verbs;
        }
        const auto is_a_word = [](const auto& text) {
            return text.second > 1 || text.first.find_first_of(" .:") == std::string::npos;
        };
        const Content words = tally.size() <= 3 && ranges::all_of(tally, is_a_word)
                                  ? Content::few_words
                                  : Content::text;
        return has_codes ? Content::codes : words;
    }

    /// A column holds verbs if its title says so, or if most of its cells are neither results nor
    /// hands.
    Slot slot_of(const Opponents& opponents) const {
        const Role role = opponents.value ? table_.role(*opponents.value) : Role::other;
        if (!opponents.value || role == Role::winner || role == Role::loser) {
            return !opponents.value ? Slot::key : role == Role::winner ? Slot::winner : Slot::loser;
        }
        const auto is_verb = [&](const std::string& text) {
            return is_listed(text, "|beats|defeat|") ||
                   !(is_value(text, {}) || table_.tallies[layout_.first].contains(text) ||
                     table_.tallies[opponents.column].contains(text));
        };
        const bool may_be_verbs = role == Role::other && !options_.has_numbers() &&
                                  !options_.has_sides() && !is_in_list(opponents.column);
        return role == Role::verb || (may_be_verbs && table_.mostly(*opponents.value, is_verb))
                   ? Slot::verb
                   : Slot::result;
    }

    /// Whether a column only says again what the table is read to say.
    bool agrees(const Opponents& opponents, std::size_t column) const {
        Opponents other{opponents.column, {}, false, column};
        other.slot = slot_of(other);
        std::string scores;
        const auto outcome = [&](const Opponents& by, const Row& row) {
            const Statement said =
                statement_of(triple_of(*table_.grid, row, layout_.first, by, scores), options_);
            return std::holds_alternative<Result>(said)
                       ? std::optional(std::get<Result>(said).outcome)
                       : std::nullopt;
        };
        return !table_.mostly(column, is_code) && ranges::all_of(table_.body, [&](const Row& row) {
            return row.text(opponents.column).empty() ||
                   outcome(other, row) == outcome(opponents, row);
        });
    }

    /// Chooses the result and the verb among the columns beside one of opponents.
    void choose_value(Opponents& opponents) {
        const std::size_t second = opponents.column;
        const bool is_item = table_.columns[second].outer.has_value();
        std::vector<Content> contents;
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            contents.push_back(are_records_ && !is_item ? Content::nothing
                                                        : content_of(column, second));
        }
        const bool is_directed = part_.is_directed || has_meaning(opponents.key.text, options_);
        const bool is_mapped =
            !opponents.key.text.empty() && options_.value_of(opponents.key.text) != nullptr;
        // From the last to the first, so that the first column of the best kind is kept.
        for (const Content kind : {Content::text, Content::few_words, Content::verbs,
                                   Content::codes, Content::results}) {
            for (std::size_t column = contents.size(); column-- > 0;) {
                const bool is_own_value = is_item && table_.title(column).ends_with("value");
                // Verbs stand once for each pair, and a file's own words for results twice.
                const auto is_filled = [&](const Row& row) { return !is_filler(row.text(column)); };
                const bool has_own_words =
                    is_own_value && contents[column] == Content::few_words &&
                    static_cast<std::size_t>(ranges::count_if(table_.body, is_filled)) >
                        3 * pair_count(both_hands(second).size()) / 2;
                if (is_own_value && kind == Content::results && !is_mapped &&
                    (has_own_words || contents[column] == Content::own_hands)) {
                    contents[column] = Content::results;
                }
                if (contents[column] != kind) {
                    continue;
                }
                if (kind == Content::codes || kind == Content::results) {
                    const bool says_more =
                        !is_directed || table_.role(column) == Role::result || is_own_value;
                    opponents.value = says_more && !is_mapped ? column : opponents.value;
                } else if (kind == Content::verbs || is_own_value ||
                           (!is_item && (table_.header == nullptr ||
                                         (column > layout_.first) != (column > second)))) {
                    opponents.phrase = column;
                }
            }
        }
        if (opponents.phrase && contents[*opponents.phrase] != Content::verbs && opponents.value) {
            opponents.phrase.reset();
        }
        const bool is_said =
            is_directed || (opponents.value && contents[*opponents.value] == Content::results);
        if (!opponents.value && !is_directed && !is_item) {
            opponents.value = std::exchange(opponents.phrase, std::nullopt);
        }
        opponents.slot = slot_of(opponents);
        require_no_doubt(opponents, contents, is_said);
    }

    void require_no_doubt(const Opponents& opponents, const std::vector<Content>& contents,
                          bool is_said) const {
        const bool has_result = opponents.value && opponents.slot != Slot::verb;
        // In `a,b,winner,loser`, the first two only say who met.
        const bool say_who_met =
            part_.is_directed && ranges::count(contents, Content::own_hands) == 2;
        Places doubtful;
        for (std::size_t column = 0; column < contents.size(); ++column) {
            const Content content = uses(column) ? Content::nothing : contents[column];
            const bool marks_draws =
                content != Content::nothing && result_of(table_.title(column)) == Outcome::draw;
            if (content == Content::other_hands || (content == Content::codes && !is_said) ||
                (!has_result && (marks_draws || content == Content::verbs ||
                                 (content == Content::few_words && !is_said))) ||
                (content == Content::results && !agrees(opponents, column)) ||
                (content == Content::own_hands && !say_who_met &&
                 !(is_said && agrees(opponents, column)))) {
                doubtful.push_back(column);
            }
        }
        if (doubtful.empty()) {
            return;
        }
        const Span span = table_.columns[doubtful[0]].title.span;
        if (table_.header == nullptr && !has_result &&
            ranges::contains(contents, Content::other_hands)) {
            throw Question(span,
                           "more than two columns hold hands; give them titles such as `name`, "
                           "`beats` and `loses to`",
                           {});
        }
        if (!has_result && !are_records_ && !part_.is_directed &&
            ranges::contains(contents, Content::other_hands) &&
            !ranges::contains(contents, Content::own_hands)) {
            std::erase_if(doubtful, [&](std::size_t column) {
                return contents[column] != Content::other_hands;
            });
            doubtful.push_back(opponents.column);
            ranges::sort(doubtful);
            ask_for_keys(doubtful);
        }
        if (opponents.value && contents[*opponents.value] != Content::text) {
            doubtful.insert(doubtful.begin(), *opponents.value);
        }
        const auto holds_counts = [&](std::size_t column) {
            return contents[column] == Content::codes &&
                   (table_.role(column) == Role::beats || counts_games(column));
        };
        throw Question(span,
                       compose("{} could change the game; say which columns count, with {}{}",
                               {(doubtful.size() > 1 ? "columns " : "column ") +
                                    table::list_columns(table_.titles, doubtful),
                                Option{"columns", "A,B,RESULT"},
                                ranges::any_of(doubtful, holds_counts)
                                    ? "\nif the numbers are counts of games, `janken estimate` "
                                      "makes a chart of them"
                                    : ""}),
                       column_answers(opponents, contents, doubtful));
    }

    bool counts_games(std::size_t column) const {
        return is_listed(fold(table_.title(column)), "|games|matches|");
    }

    Option columns_option(const Places& columns) const {
        return {"columns", table::references_to(table_.titles, columns)};
    }

    /// Whether the title of `column` has a word of the title of `hand` that the title of `other`
    /// lacks.
    bool mentions(std::size_t column, std::size_t hand, std::size_t other) const {
        const std::vector<std::string> own = table::words_of(table_.title(hand));
        const std::vector<std::string> shared = table::words_of(table_.title(other));
        return ranges::any_of(table::words_of(table_.title(column)), [&](const std::string& word) {
            return ranges::contains(own, word) && !ranges::contains(shared, word);
        });
    }

    std::vector<Answer> column_answers(const Opponents& opponents,
                                       const std::vector<Content>& contents,
                                       const Places& doubtful) const {
        const std::size_t first = layout_.first;
        const std::size_t second = opponents.column;
        std::vector<Answer> answers;
        Places scores;
        std::copy_if(doubtful.begin(), doubtful.end(), std::back_inserter(scores),
                     [&](std::size_t column) { return contents[column] == Content::codes; });
        const auto is_count = [&](std::size_t column) {
            return table_.role(column) == Role::beats || table_.role(column) == Role::loses_to;
        };
        const bool has_games =
            ranges::any_of(scores, [&](std::size_t column) { return counts_games(column); });
        const auto counts = ranges::count_if(scores, is_count);
        const bool has_counts = counts == 2 || (has_games && counts == 1 && scores.size() == 2);
        const bool has_many = scores.size() > 2;
        std::erase_if(scores, [&](std::size_t column) {
            return has_counts ? !is_count(column)
                              : has_many && !mentions(column, first, second) &&
                                    !mentions(column, second, first);
        });
        if (scores.size() == 2) {
            const bool turns = mentions(scores[0], second, first) ||
                               speaks_of(Topic::losing, table_.title(scores[0]));
            answers.push_back(
                {columns_option({first, second, scores[turns ? 1 : 0], scores[turns ? 0 : 1]})});
        }
        // Wins and losses are counts of games, and neither is a result by itself.
        for (const std::size_t column : has_counts ? Places{} : doubtful) {
            const bool has_hands = contents[column] == Content::other_hands;
            for (const std::size_t kept :
                 has_hands&& opponents.value ? Places{first, second} : Places{}) {
                answers.push_back({columns_option(
                    {std::min(kept, column), std::max(kept, column), *opponents.value})});
            }
            answers.resize(answers.size() + (has_hands ? 0 : 1),
                           {columns_option({first, second, column})});
            answers.resize(answers.size() + (contents[column] == Content::own_hands ? 1 : 0),
                           {columns_option({first, second, column}), {"reverse"}});
        }
        if (!has_counts && (!opponents.value || contents[*opponents.value] != Content::results)) {
            answers.push_back({columns_option({first, second})});
        }
        return answers;
    }

    Option keys_option(std::size_t first, const std::array<std::string_view, 3>& lists) const {
        std::vector<std::string> keys{std::string(table_.title(first))};
        keys.insert(keys.end(), lists.begin(), lists.end());
        while (keys.size() > 2 && keys.back().empty()) {
            keys.pop_back();
        }
        return {"keys", table::join_list(keys)};
    }

    /// Offers each way to take the columns for the wins, losses and draws that have no key yet.
    [[noreturn]] void ask_for_keys(const Places& columns) const {
        constexpr std::size_t most_tried = 3;
        std::array<std::string_view, 3> known{};
        std::vector<Snippet> unknown;
        std::vector<std::string> quoted;
        for (const std::size_t column : columns) {
            if (const auto place = place_of_key(table_.label(column).text, options_)) {
                known.at(*place) = table_.label(column).text;
            } else if (!table_.label(column).text.empty()) {
                unknown.push_back(table_.label(column));
                quoted.push_back(backquoted(unknown.back().text));
            }
        }
        std::vector<Answer> answers = multiplier_answers(unknown, options_);
        std::vector<Snippet> free(
            unknown.begin(),
            unknown.begin() + static_cast<std::ptrdiff_t>(std::min(unknown.size(), most_tried)));
        free.emplace_back();
        const auto choices = [&](std::size_t place) {
            return known.at(place).empty() ? free : std::vector<Snippet>{{known.at(place)}};
        };
        for (const Snippet& draws : choices(2)) {
            for (const Snippet& beats : choices(0)) {
                for (const Snippet& loses : choices(1)) {
                    if (beats.text != loses.text &&
                        (draws.text.empty() ||
                         (draws.text != beats.text && draws.text != loses.text))) {
                        answers.push_back(
                            {keys_option(layout_.first, {beats.text, loses.text, draws.text})});
                    }
                }
            }
        }
        throw Question(unknown.empty() ? Span{} : unknown[0].span,
                       compose("there are hands under {}; say what that means with {}, or with {}",
                               {list_of(quoted), Option{"keys", "NAME,BEATS,LOSES,DRAWS"},
                                Option{"values", "KEY=NUMBER,..."}}),
                       answers);
    }

    /// Leaves out the lists that the options skip, and asks about those that have no meaning.
    void require_meanings() {
        for (const std::string& key :
             std::span(options_.keys).subspan(options_.keys.empty() ? 0 : 1)) {
            const auto is_it = [&](const Column& column) {
                return fold(column.outer.value_or(column.title).text) == fold(key);
            };
            const auto is_unknown = [&](const Opponents& each) {
                return !meaning_of_key(each.key.text, options_);
            };
            if (!key.empty() && ranges::none_of(table_.columns, is_it) &&
                ranges::any_of(layout_.opponents, is_unknown)) {
                throw Failure(Blame::call, compose("{} names {}, which no record has",
                                                   {Option{"keys"}, backquoted(key)}));
            }
        }
        std::erase_if(layout_.opponents, [&](const Opponents& each) {
            const bool is_other = !each.value && !meaning_of_key(each.key.text, options_);
            return options_.skips(each.key.text) ||
                   (is_other && (!options_.keys.empty() ||
                                 (options_.other_values &&
                                  std::holds_alternative<Skip>(*options_.other_values))));
        });
        Places lists;
        std::vector<Answer> with_values;
        bool has_unknown = false;
        for (const Opponents& each : layout_.opponents) {
            if (each.value) {
                with_values.push_back({columns_option({layout_.first, each.column, *each.value})});
            } else {
                lists.push_back(each.column);
                has_unknown = has_unknown ||
                              !(meaning_of_key(each.key.text, options_) || options_.other_values);
            }
        }
        if (has_unknown) {
            ask_for_keys(lists);
        }
        if (with_values.size() > 1) {
            throw Question(layout_.opponents.back().key.span,
                           compose("there are results under several keys; choose with {} or {}",
                                   {Option{"at", "*.KEY"}, Option{"columns"}}),
                           with_values);
        }
    }

    /// Asks if the titles may stand over the wrong numbers, or if the result may be the second
    /// hand's.
    void require_clear_titles(const Opponents& opponents) const {
        if (table_.header == nullptr || !opponents.value || has_numbered_columns(options_)) {
            return;
        }
        const std::size_t first = layout_.first;
        const std::size_t value = *opponents.value;
        const Snippet title = table_.columns[value].title;
        const auto is_short = [&](const Row& row) {
            return row.cells.size() < table_.titles.size();
        };
        if (!table_.grid->delimiter.empty() && !table_.grid->is_spaced() &&
            !table_.titles.back().empty() && ranges::all_of(table_.body, is_short) &&
            (table_.tallies[value].empty() || table_.mostly(value, is_code))) {
            std::vector<Answer> answers;
            for (std::size_t column = 0; column < table_.columns.size(); ++column) {
                if (column != first && column != opponents.column &&
                    table_.mostly(column, is_code)) {
                    answers.push_back(
                        {{"columns",
                          table::references_to({}, Places{first, opponents.column, column})}});
                }
            }
            throw Question(title.span,
                           compose("every row is shorter than the header, so {} may stand over "
                                   "another column; give {} by number",
                                   {backquoted(title.text), Option{"columns"}}),
                           answers);
        }
        if (opponents.slot == Slot::result && mentions(value, opponents.column, first) &&
            !mentions(value, first, opponents.column) && !is_in_list(opponents.column)) {
            ask_about_direction(title, options_);
        }
    }

    /// Notes the titles that may say that the table runs the other way, and gives what a hand does.
    std::string describe(const Opponents& opponents) {
        constexpr std::array<std::string_view, 3> verbs{"beats", "loses to", "draws with"};
        constexpr std::array<std::string_view, 4> slots{"is the result for", "names the winner of",
                                                        "names the loser of", "has the verb of"};
        const Snippet label = table_.label(opponents.column);
        const bool is_titled = place_of_key(opponents.key.text, options_) && !opponents.value;
        if (!is_titled && (opponents.slot == Slot::result || opponents.slot == Slot::key)) {
            has_open_direction_ = true;
            part_.labels.push_back(table_.columns[layout_.first].title);
            part_.labels.push_back(opponents.value ? table_.columns[*opponents.value].title
                                                   : Snippet{});
            // The second column is the defender's in the usual order, but `unit,fears` lists
            // winners.
            part_.labels.push_back(is_in_list(opponents.column) || opponents.is_list ||
                                           (speaks_of(Topic::losing, label.text) &&
                                            !speaks_of(Topic::winning, table_.title(layout_.first)))
                                       ? label
                                       : Snippet{});
        }
        const std::string under =
            label.text.empty() ? "that it lists" : "under " + backquoted(label.text);
        const std::string_view verb =
            verbs.at(place_of_key(opponents.key.text, options_).value_or(0));
        if (are_records_) {
            return fmt::format(
                "{} those {}",
                opponents.value || options_.maps_numbers ? "has a result against" : verb, under);
        }
        const std::string first = table_.name(layout_.first);
        const std::string second = table_.name(opponents.column);
        return opponents.value
                   ? fmt::format("{} {} {} against {}", table_.name(*opponents.value),
                                 slots.at(static_cast<std::size_t>(opponents.slot)), first, second)
                   : fmt::format("{} {} {}", first, verb, second);
    }

    /// The option that says which columns were chosen, where one can.
    void add_option() {
        std::array<std::string_view, 3> lists{};
        bool has_keys = are_records_ && options_.values.empty() && !options_.other_values;
        for (const Opponents& each : layout_.opponents) {
            const auto place = each.value ? std::nullopt : place_of_key(each.key.text, options_);
            has_keys = has_keys && place && std::exchange(lists.at(*place), each.key.text).empty();
        }
        const Opponents& only = layout_.opponents[0];
        if (has_keys || !options_.keys.empty()) {
            part_.options.push_back(keys_option(layout_.first, lists));
        } else if (!are_records_ && !only.phrase && (only.value || !only.is_list)) {
            Places columns{layout_.first, only.column};
            columns.resize(only.value ? 3 : 2, only.value.value_or(0));
            part_.options.push_back(columns_option(columns));
        }
    }

    /// In a table the hands come in the order of first mention, and in JSON the records come first.
    void add_to_order(const Row& row) {
        const IsHand is_hand = [&](const std::string& name) {
            return layout_.hands.contains(name);
        };
        part_.order.push_back(part_.hands.back());
        for (const Opponents& each : layout_.opponents) {
            const Snippet cell = table_.grid->cell(row, each.column);
            for (const std::string_view name : is_filler(cell.text)
                                                   ? std::vector<std::string_view>{}
                                                   : listed_names(cell.text, is_hand)) {
                part_.order.push_back({name, cell.span});
            }
        }
    }

    void add_row(const Row& row) {
        const Grid& grid = *table_.grid;
        const Snippet name = grid.cell(row, layout_.first);
        const auto is_amount = [](const table::Cell& cell) {
            return is_filler(cell.text) || is_code(cell.text);
        };
        const bool is_unlisted = ranges::none_of(layout_.opponents, [&](const Opponents& each) {
            return table_.tallies[each.column].contains(fold(name.text));
        });
        const bool is_footer =
            &row == &table_.body.back() && !grid.delimiter.empty() && is_unlisted &&
            (filled_cells(row) == 1
                 ? !layout_.opponents[0].is_list || row.text(0).find(' ') != std::string_view::npos
                 : is_total(row.text(0)) &&
                       std::all_of(row.cells.begin() + 1, row.cells.end(), is_amount));
        const auto untitled =
            static_cast<std::size_t>(ranges::find(table_.titles, "") - table_.titles.begin());
        if (is_footer) {
            part_.leave_out_line(*grid.source, grid.span(row));
        } else if (grid.is_keyed && is_unlisted && !uses(untitled) &&
                   !is_filler(row.text(untitled)) && !table_.columns[untitled].is_list) {
            part_.left_out.push_back("the key " + backquoted(row.text(0)));
        } else if (are_records_ && name.text.empty()) {
            part_.unreadable.add(Code::bad_value, "this is not a record with a name",
                                 {grid.source, grid.span(row)});
        } else if (are_records_ && table_.header != nullptr && filled_cells(row) > 0 &&
                   row.cells.size() > table_.header->cells.size() &&
                   !row.cells.back().text.empty()) {
            part_.unreadable.add(Code::bad_value, "this row has more cells than there are titles",
                                 {grid.source, grid.span(row)}, "put a list of hands in quotes");
        } else if (grid.delimiter.empty() || admit_row(grid, row, table_.header, part_)) {
            layout_.rows.push_back(&row);
            if (layout_.opponents[0].is_list &&
                (part_.hands.empty() || part_.hands.back().span != name.span)) {
                part_.hands.push_back(name);
                if (grid.columns.empty()) {
                    add_to_order(row);
                }
            }
        }
    }

    Part finish() {
        if (layout_.opponents.empty()) {
            throw Failure(Blame::call, "the options leave out every list of hands");
        }
        leave_out_titles(*table_.grid,
                         table_.header != nullptr ? table_.header : table_.body.data(), part_);
        std::vector<std::string> said;
        for (const Opponents& opponents : layout_.opponents) {
            require_clear_titles(opponents);
            said.push_back(describe(opponents));
            part_.is_square = are_records_ && options_.maps_numbers && !opponents.value;
        }
        part_.is_directed = part_.is_directed || !has_open_direction_;
        part_.shape =
            fmt::format("{}{}, in which {}{}", are_records_ ? "records" : "a table of pairs",
                        table_.grid->separation(), are_records_ ? "a hand " : "", list_of(said));
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            if (!uses(column) && !table_.tallies[column].empty() &&
                !(table_.grid->is_keyed && table_.title(column).empty())) {
                part_.left_out.push_back(table_.grid->columns.empty()
                                             ? table_.name(column)
                                             : "the key " + backquoted(table_.title(column)));
            }
        }
        for (const Row& row : table_.body) {
            add_row(row);
        }
        add_option();
        layout_.grid = table_.grid;
        part_.layout = std::move(layout_);
        return std::move(part_);
    }

    Table table_;
    const Options& options_;
    Columns layout_;
    bool are_records_ = false;
    bool has_open_direction_ = false;  ///< Nothing in the table itself says who wins.
    Part part_;
};

}  // namespace

std::optional<Part> find_columns(const GridPtr& grid, bool is_vouched, const Options& options) {
    std::optional<Table> table = table_of(grid, options);
    if (!table) {
        return std::nullopt;
    }
    ColumnFinder finder(std::move(*table), options);
    return options.columns.empty() ? finder.by_content(is_vouched) : finder.as_given();
}

}  // namespace janken::importer
