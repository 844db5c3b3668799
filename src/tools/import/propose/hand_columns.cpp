// Which columns of a table hold the hands, and which of them holds the first.
#include <set>
#include <tuple>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/propose/choice.hpp"
#include "tools/import/propose/clauses.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

/// How much a name in two columns says that they hold hands: 3 for most names, 2 for a word such as
/// `d` that may be a result, 1 for a whole number, and 0 for any other code.
int weight_of_name(std::string_view name) {
    if (is_code(name)) {
        return whole_number(name) ? 1 : 0;
    }
    return result_of(name) ? 2 : 3;
}

/// How well two columns serve as those of the hands: the greatest weight of a name in both, and
/// then the number of pairs that the first rows make, which is smaller for a column that names each
/// row's winner. Zeros mean not at all.
std::pair<int, std::size_t> overlap_of(const Table& table, const Names& hands, std::size_t first,
                                       std::size_t second) {
    constexpr std::size_t sample = 200;
    const IsHand is_hand = [&](const std::string& name) { return hands.contains(name); };
    int kind = 0;
    std::size_t seen = 0;
    for (auto text = table.tallies[second].begin();
         kind < 3 && text != table.tallies[second].end() && ++seen <= limits::hands; ++text) {
        for (const std::string_view name : listed_names(text->first, is_hand)) {
            if (is_hand(std::string(name)) && !is_filler(name)) {
                kind = std::max(kind, weight_of_name(name));
            }
        }
    }
    std::set<std::pair<std::string, std::string>> pairs;
    for (auto row = table.body.begin();
         kind > 0 && pairs.size() < sample && row != table.body.end(); ++row) {
        const std::string a = fold(row->text(first));
        const std::string b = fold(row->text(second));
        if (a != b && !is_filler(a) && !is_filler(b) &&
            (b.size() == 1 || !result_of(b) || is_hand(b))) {
            pairs.insert(std::minmax(a, b));
        }
    }
    return {pairs.empty() ? 0 : kind, pairs.size()};
}

/// How much their titles speak for two columns as those of the hands. A column of results is the
/// last choice, unless the two are the winner's and the loser's.
int rank_of_pair(const Table& table, std::size_t first, std::size_t second) {
    const auto has_results = [&](std::size_t column) {
        const Role role = table.role(column);
        return role == Role::winner || role == Role::loser || role == Role::result;
    };
    if (table.role(first) == Role::winner && table.role(second) == Role::loser &&
        !table.mostly(second, is_code)) {
        return 2;
    }
    return has_results(first) || has_results(second) ? 0 : 1;
}

/// How much its title speaks for a column as that of the first hands: most for `name`, and least
/// for the key of a list.
int rank_as_first(const Table& table, std::size_t column, const Options& options) {
    if (options.keys.empty() ? table.role(column) == Role::name
                             : fold(table.title(column)) == fold(options.keys[0])) {
        return 2;
    }
    return has_meaning(table.title(column), options) || table.role(column) == Role::loser ? 0 : 1;
}

/// Whether the rows are sentences. Words with spaces between them are, unless the last is a result
/// or a list's. So are clauses between commas, as in "a beats b, b beats c".
bool is_prose(const Table& table, std::size_t first, std::size_t second, const Options& options) {
    constexpr std::size_t sample = 50;
    const std::size_t width = table.body[0].cells.size();
    const std::size_t last = width - 1;
    const auto even =
        ranges::count_if(table.body, [&](const Row& row) { return row.cells.size() == width; });
    const bool is_titled = table.role(second) != Role::other || table.role(last) != Role::other;
    const bool ends_in_result =
        last != first && last != second &&
        table.mostly(last, [&](const std::string& text) { return is_value(text, options); });
    if (table.grid->is_spaced() && (2 * static_cast<std::size_t>(even) <= table.body.size() ||
                                    (width > 2 && !ends_in_result && !is_titled))) {
        return true;
    }
    std::vector<Snippet> cells;
    for (const Row& row : table.body.first(std::min(sample, table.body.size()))) {
        cells.insert(cells.end(), {table.grid->cell(row, first), table.grid->cell(row, second)});
    }
    return !table.grid->delimiter.empty() && table.role(second) == Role::other &&
           are_clauses(cells);
}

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

/// Whether the column that was found second holds the first hands: by its title if that says so,
/// and by standing to the left if the two titles are of a kind.
bool comes_first(const Table& table, std::size_t second, std::size_t first,
                 const Options& options) {
    if (table.is_in_list(second)) {
        return false;
    }
    if (has_meaning(table.title(second), options) || table.role(first) != table.role(second)) {
        return table.role(second) == Role::winner;
    }
    const auto [left, right] = std::minmax(first, second);
    return (second == left) != are_in_reverse_order(table.title(left), table.title(right));
}

/// Whether a column names the opponents of any row. A row's own hand is no opponent, as it may be a
/// label. In what `may_be_a_chart` it is one, if it stands in a list or only in some rows.
bool holds_opponents(const Table& table, const Choice& choice, std::size_t column,
                     bool may_be_a_chart) {
    const auto is_empty = [&](const Row& row) { return row.text(column).empty(); };
    const bool meets_itself =
        may_be_a_chart && (table.columns[column].is_list || ranges::any_of(table.body, is_empty));
    return ranges::any_of(table.body, [&](const Row& row) {
        return !is_empty(row) && holds_hands(row.text(column), choice.hands,
                                             meets_itself ? "" : fold(row.text(choice.first)));
    });
}

/// Whether a cell lists several hands. With only a space in it, `fire ant` is more likely one.
bool holds_lists(const Table& table, const Names& hands, std::size_t column) {
    const IsHand is_hand = [&](const std::string& name) { return hands.contains(name); };
    return ranges::any_of(table.tallies[column], [&](const auto& text) {
        const auto names = listed_names(text.first, is_hand);
        return names.size() > 1 &&
               !text.first.starts_with(std::string(names[0]).append(" ").append(names[1]));
    });
}

/// The columns whose keys say how the first hand fares against those that they list. `strong,weak`
/// are pairs, and `wins: 3` is a count unless the hands are numbers.
Places titled_lists(const Table& table, const Choice& choice, const Options& options) {
    if (has_meaning(table.title(choice.first), options)) {
        return {};
    }
    const bool are_numbered = ranges::any_of(choice.hands, is_code);
    Places lists;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (column != choice.first && has_meaning(table.label(column).text, options) &&
            (table.columns[column].outer
                 ? table.title(column) == "opponent" || table.role(column) == Role::name
                 : are_numbered || !table.mostly(column, is_code))) {
            lists.push_back(column);
        }
    }
    return lists;
}

/// Gives records a column of opponents for `best`, for each of the titled `lists`, and for each
/// other key that holds hands. The items of one list have only one such column.
void add_lists(const Table& table, std::size_t best, const Places& lists, const Options& options,
               Choice& choice) {
    const bool may_be_a_chart =
        !table.columns[best].outer && !outcome_of_key(table.title(best), options);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const bool is_item = table.columns[column].outer.has_value();
        const bool is_taken =
            is_item && ranges::any_of(choice.opponents, [&](const Opponents& each) {
                return table.are_together(each.column, column);
            });
        const bool is_untitled_list = column != choice.first &&
                                      !(is_item && table.are_together(best, column)) &&
                                      (holds_opponents(table, choice, column, may_be_a_chart) ||
                                       (is_item && table.title(column) == "opponent"));
        if (column == best ||
            (!is_taken && (is_untitled_list || ranges::contains(lists, column)))) {
            choice.opponents.push_back({column, table.label(column), true});
        }
    }
}

}  // namespace

std::optional<std::array<std::size_t, 2>> find_hand_columns(const Table& table, bool is_vouched,
                                                            const Options& options) {
    std::optional<std::array<std::size_t, 2>> best;
    std::tuple<int, int, int, bool, std::size_t> best_fit;
    // To the right of a column of names, numbers and results are not hands.
    bool has_names = false;
    for (std::size_t first = 0; first < std::min(table.columns.size(), most_columns); ++first) {
        const int rank = rank_as_first(table, first, options);
        const Names hands = table.is_in_list(first) ? Names{} : table.texts(first);
        for (std::size_t second = 0; second < table.columns.size() && !hands.empty(); ++second) {
            const bool is_known = has_meaning(table.label(second).text, options);
            const auto [kind, pairs] = second == first ? std::pair<int, std::size_t>{}
                                                       : overlap_of(table, hands, first, second);
            const int titles = rank_of_pair(table, first, second);
            // In a map, any key could pass for the name if no title had to vouch for it.
            const bool may_be_first = !table.grid->is_keyed || first == 0 || rank == 2 || is_known;
            const std::tuple fit{titles, kind, rank, is_known, pairs};
            if (may_be_first &&
                (titles == 2 || kind == 3 ||
                 (kind > 0 && (!has_names || (is_known && rank == 2)))) &&
                (!best || fit > best_fit)) {
                best = {first, second};
                best_fit = fit;
            }
        }
        has_names =
            has_names || (hands.size() > 1 && table.mostly(first, [](const std::string& text) {
                return !is_value(text, {});
            }));
    }
    const std::size_t width = table.columns.size();
    const bool is_plain =
        table.grid->is_keyed
            ? is_vouched || (options.has_sides() && width == 3 && table.columns[1].outer)
            : (table.grid->rows.size() == 1 && width == 2) || (options.has_sides() && width == 3);
    return best || !is_plain ? best : std::array<std::size_t, 2>{0, 1};
}

std::optional<Choice> choose_hands(const Table& table, bool is_vouched, const Options& options) {
    const auto found = find_hand_columns(table, is_vouched, options);
    if (!found || (options.keys.empty() && is_prose(table, (*found)[0], (*found)[1], options))) {
        return std::nullopt;
    }
    const bool is_turned = comes_first(table, (*found)[1], (*found)[0], options);
    const std::size_t first = found->at(is_turned ? 1 : 0);
    const std::size_t second = found->at(is_turned ? 0 : 1);

    Choice choice{first, table.texts(first)};
    const Places lists = titled_lists(table, choice, options);
    choice.is_directed = table.role(first) == Role::winner || table.role(second) == Role::loser;
    choice.are_records = lists.size() > 1 || table.is_in_list(second) || table.grid->is_keyed ||
                         !options.keys.empty() || holds_lists(table, choice.hands, second);
    if (choice.are_records) {
        add_lists(table, second, lists, options, choice);
    } else {
        choice.opponents.push_back({second, table.label(second), ranges::contains(lists, second)});
    }

    Opponents& only = choice.opponents[0];
    const auto lacks_opponent = [&](const Row& row) { return is_filler(row.text(second)); };
    if (!only.is_list || table.role(second) == Role::loser) {
        only.key.text = "";  // In a table of pairs, only a title of the manual's list is a key.
    } else if (!choice.are_records && outcome_of_key(only.key.text, options) == Outcome::loss &&
               ranges::none_of(table.body, lacks_opponent)) {
        // `hand,loses to` are pairs with the winner second.
        return Choice{second, table.texts(second), {Opponents{first}}, false, true};
    }
    return choice;
}

}  // namespace janken::importer
