// Which columns of a list may hold the hands and the results.
#include <algorithm>
#include <set>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/estimate/read/cells.hpp"
#include "tools/estimate/read/finders.hpp"
#include "tools/import/words.hpp"

namespace janken::estimate {
namespace {

using table::Sense;

constexpr std::size_t most_guessed_columns = 100;

/// What a column's title and first cells are like.
struct Profile {
    std::size_t column;
    std::vector<std::string> words;
    std::set<std::string> values;  ///< Folded.
    bool has_text = false;         ///< Some value is neither a number nor a date.
    bool is_whole = true;          ///< Every value is a whole number.

    bool says(Sense sense) const {
        return ranges::any_of(words, [&](const std::string& word) { return is_word(sense, word); });
    }

    bool says(std::string_view list) const {
        return ranges::any_of(words,
                              [&](const std::string& word) { return is_listed(word, list); });
    }
};

constexpr std::string_view score_words = "|score|scores|points|pts|goals|wins|games|rounds|";
constexpr std::string_view rating_words = "|elo|rating|mmr|rank|seed|level|age|";

bool reads(const Columns& columns, std::size_t column) {
    return ranges::any_of(columns,
                          [&](const auto& role) { return ranges::contains(role.second, column); });
}

/// The columns that hold anything, and that are not `taken`.
std::vector<Profile> free_columns(const Layout& layout, Rows rows, const Columns& taken) {
    std::vector<Profile> profiles;
    for (std::size_t column = 0; column < layout.width; ++column) {
        if (reads(taken, column) || profiles.size() == most_guessed_columns) {
            continue;
        }
        Profile profile{column, table::words_of(layout.title(column))};
        for (const table::Row& row : rows) {
            if (!is_bye(row.text(column))) {
                profile.values.insert(fold(row.text(column)));
            }
        }
        for (const std::string& value : profile.values) {
            profile.has_text |= value.find_first_not_of("0123456789+-.,:/% ") != std::string::npos;
            profile.is_whole &= whole_number(value).has_value();
        }
        if (!profile.values.empty()) {
            profiles.push_back(std::move(profile));
        }
    }
    return profiles;
}

/// The words of a title that do not say whose column it is.
std::vector<std::string> subject_of(const Profile& profile) {
    std::vector<std::string> words = profile.words;
    std::erase_if(words, [](const std::string& word) {
        return is_listed(word, "|x|y|p|white|black|") ||
               ranges::any_of(std::array{Sense::first, Sense::second, Sense::own, Sense::you,
                                         Sense::opponent, Sense::winner, Sense::loser},
                              [&](Sense sense) { return is_word(sense, word); });
    });
    return words;
}

/// Whether two titles differ only in whose they are: `deck_a` and `deck_b`.
bool are_twins(const Profile& a, const Profile& b) {
    return !a.words.empty() && !b.words.empty() && subject_of(a) == subject_of(b);
}

bool share_a_value(const Profile& a, const Profile& b) {
    return ranges::any_of(a.values,
                          [&](const std::string& value) { return b.values.contains(value); });
}

bool look_like_hands(const Profile& a, const Profile& b) {
    if (a.has_text || b.has_text) {
        return a.has_text && b.has_text && (share_a_value(a, b) || are_twins(a, b));
    }
    return a.is_whole && b.is_whole && are_twins(a, b) && share_a_value(a, b) &&
           !a.says(score_words) && !a.says(rating_words);
}

/// Two columns, with first the one whose title says so.
ColumnPair in_seat_order(const Profile& a, const Profile& b) {
    const bool is_turned = (a.says(Sense::opponent) && !b.says(Sense::opponent)) ||
                           (a.says(Sense::second) && b.says(Sense::first) && !a.says(Sense::first));
    return is_turned ? ColumnPair{b.column, a.column} : ColumnPair{a.column, b.column};
}

template <class Test>
std::vector<ColumnPair> pairs_of(const std::vector<Profile>& profiles, const Test& go_together) {
    std::vector<ColumnPair> pairs;
    for (const Profile& a : profiles) {
        for (const Profile& b : profiles) {
            if (a.column < b.column && go_together(a, b)) {
                pairs.push_back(in_seat_order(a, b));
            }
        }
    }
    return pairs;
}

/// Adds the column with one of these titles, unless the role or the column is taken.
void add_titled(Columns& columns, Role role, const Layout& layout,
                std::initializer_list<std::string_view> titles) {
    for (const std::string_view title : titles) {
        const std::vector<std::size_t> found = table::columns_named(layout.titles, title);
        if (found.size() == 1 && !reads(columns, found[0])) {
            columns.emplace(role, found);
        }
    }
}

/// The columns with those that their titles add, if that is enough for a record.
std::optional<Columns> with_titled_counts(const Layout& layout, Columns columns) {
    add_titled(columns, Role::games, layout, {"games"});
    if (columns.contains(Role::rate)) {
        return columns.contains(Role::games) ? std::optional(columns) : std::nullopt;
    }
    add_titled(columns, Role::wins, layout, {"wins"});
    add_titled(columns, Role::losses, layout, {"losses"});
    add_titled(columns, Role::draws, layout, {"draws", "ties"});
    const bool is_enough = columns.contains(Role::wins) &&
                           (columns.contains(Role::losses) || columns.contains(Role::games));
    return is_enough ? std::optional(columns) : std::nullopt;
}

/// Pairs of columns such as `winner` and `loser`, or `winning_deck` and `losing_deck`.
std::vector<ColumnPair> winners_and_losers(const Layout& layout) {
    std::vector<Profile> winners;
    std::vector<Profile> losers;
    for (std::size_t column = 0; column < layout.titles.size(); ++column) {
        const Profile profile{column, table::words_of(layout.titles[column])};
        if (profile.says(score_words) || profile.says(rating_words)) {
            continue;
        }
        if (profile.says(Sense::winner) != profile.says(Sense::loser)) {
            (profile.says(Sense::winner) ? winners : losers).push_back(profile);
        }
    }
    std::vector<ColumnPair> pairs;
    for (const Profile& winner : winners) {
        for (const Profile& loser : losers) {
            if (are_twins(winner, loser)) {
                pairs.push_back({winner.column, loser.column});
            }
        }
    }
    return pairs;
}

bool names_results(const Columns& columns) {
    return columns.size() > columns.count(Role::hands);
}

Columns with_column(Columns columns, Role role, ColumnPair places) {
    columns.emplace(role, std::move(places));
    return columns;
}

/// Each way to take columns for counts by words of their titles, such as `won` or `matches`.
std::vector<Columns> possible_counts(const Layout& layout, const std::vector<Profile>& free,
                                     const Columns& given) {
    const auto role_of = [&](const Profile& profile) -> std::optional<Role> {
        const std::string title = layout.title(profile.column);
        if (profile.says("|rate|winrate|wr|pct|percent|") || title.find('%') < title.size()) {
            return table::speaks_of(table::Topic::losing, title) ? std::nullopt
                                                                 : std::optional(Role::rate);
        }
        if (profile.says("|w|") || table::speaks_of(table::Topic::winning, title)) {
            return Role::wins;
        }
        if (profile.says("|l|") || table::speaks_of(table::Topic::losing, title)) {
            return Role::losses;
        }
        if (profile.says("|d|t|") || table::speaks_of(table::Topic::drawing, title)) {
            return Role::draws;
        }
        return profile.says("|games|matches|n|count|total|played|") ? std::optional(Role::games)
                                                                    : std::nullopt;
    };
    Columns counts = given;
    for (const Profile& profile : free) {
        if (const auto role = profile.has_text ? std::nullopt : role_of(profile)) {
            // A second column of wins is the other hand's.
            const bool is_second = *role == Role::wins && counts.contains(Role::wins);
            counts.emplace(is_second ? Role::losses : *role, ColumnPair{profile.column});
        }
    }
    Columns rates = counts;
    counts.erase(Role::rate);
    for (const Role role : {Role::wins, Role::losses, Role::draws}) {
        rates.erase(role);
    }
    const auto by_counts =
        given.contains(Role::rate) ? std::nullopt : with_titled_counts(layout, counts);
    const auto complete = by_counts ? by_counts : with_titled_counts(layout, rates);
    return complete ? std::vector{*complete} : std::vector<Columns>{};
}

}  // namespace

std::vector<Columns> titled_results(const Layout& layout, const Columns& given) {
    if (given.contains(Role::winner) || given.contains(Role::scores)) {
        return {given};
    }
    std::vector<Columns> found;
    if (const auto counts = with_titled_counts(layout, given)) {
        found.push_back(*counts);
    }
    if (names_results(given)) {
        return found;
    }
    const bool has_counts = !found.empty();
    const bool may_have_draws = ranges::any_of(layout.titles, [](const std::string& title) {
        return table::speaks_of(table::Topic::drawing, title);
    });
    for (const ColumnPair& pair : winners_and_losers(layout)) {
        const ColumnPair hands = given.contains(Role::hands) ? given.at(Role::hands) : pair;
        if (!has_counts && !may_have_draws &&
            std::is_permutation(hands.begin(), hands.end(), pair.begin())) {
            found.push_back({{Role::hands, pair}});
        }
    }
    for (const std::string_view title : {"winner", "result"}) {
        Columns columns = given;
        add_titled(columns, Role::winner, layout, {title});
        if (columns.contains(Role::winner)) {
            found.push_back(columns);
        }
    }
    return found;
}

std::vector<Columns> possible_results(const Layout& layout, Rows rows, const Columns& given) {
    const std::vector<Profile> free = free_columns(layout, rows, given);
    std::vector<Columns> found = possible_counts(layout, free, given);
    if (names_results(given)) {
        return found;
    }
    const auto are_scores = [](const Profile& a, const Profile& b) {
        return !a.has_text && !b.has_text && a.says(score_words) && are_twins(a, b);
    };
    for (const ColumnPair& pair : pairs_of(free, are_scores)) {
        found.push_back(with_column(given, Role::scores, pair));
    }
    for (const Profile& profile : free) {
        found.push_back(with_column(given, Role::winner, {profile.column}));
    }
    return found;
}

std::vector<ColumnPair> possible_hands(const Layout& layout, Rows rows, const Columns& taken) {
    const std::vector<Profile> free = free_columns(layout, rows, taken);
    std::vector<ColumnPair> pairs = pairs_of(free, look_like_hands);
    if (pairs.empty()) {
        pairs = pairs_of(
            free, [](const Profile& a, const Profile& b) { return a.has_text && b.has_text; });
    }
    if (pairs.empty()) {
        pairs = pairs_of(free, [&](const Profile& a, const Profile& b) {
            return free.size() == 2 || share_a_value(a, b);
        });
    }
    return pairs;
}

bool belongs_to(const Layout& layout, std::size_t column, std::size_t own, std::size_t other) {
    const std::vector<std::string> owns = table::words_of(layout.title(own));
    const std::vector<std::string> others = table::words_of(layout.title(other));
    return ranges::any_of(table::words_of(layout.title(column)), [&](const std::string& word) {
        return ranges::contains(owns, word) && !ranges::contains(others, word);
    });
}

}  // namespace janken::estimate
