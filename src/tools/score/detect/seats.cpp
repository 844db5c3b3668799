#include "tools/score/detect/seats.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::score {
namespace {

using NamePair = std::array<std::string, 2>;

/// Those of `homeHand_2` are `home`, `hand` and `2`.
std::set<std::string> words_in_name(std::string_view name) {
    const auto is = [&](int (*kind)(int), std::size_t at) {
        return kind(static_cast<unsigned char>(name[at])) != 0;
    };
    std::set<std::string> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= name.size(); ++at) {
        const bool is_gap = at == name.size() || is(std::ispunct, at) || is(std::isspace, at);
        if (is_gap || (at > start && (is(std::isdigit, at) != is(std::isdigit, at - 1) ||
                                      (is(std::isupper, at) && is(std::islower, at - 1))))) {
            words.insert(fold(name.substr(start, at - start)));
            start = is_gap ? at + 1 : at;
        }
    }
    words.erase("");
    return words;
}

enum class Pairing : std::uint8_t { unknown, straight, crossed };

/// By the words that stand in just one name of each pair.
Pairing pairing_of(const NamePair& some, const NamePair& others) {
    const std::array own{words_in_name(some[0]), words_in_name(some[1])};
    const std::array other{words_in_name(others[0]), words_in_name(others[1])};
    const auto share_a_word = [&](std::size_t a, std::size_t b) {
        return ranges::any_of(own[a], [&](const std::string& word) {
            return other[b].contains(word) && !own[1 - a].contains(word) &&
                   !other[1 - b].contains(word);
        });
    };
    if (share_a_word(0, 0) || share_a_word(1, 1)) {
        return Pairing::straight;
    }
    // One word is not enough: `other_player_hand` is not that of `player`.
    return share_a_word(0, 1) && share_a_word(1, 0) ? Pairing::crossed : Pairing::unknown;
}

std::optional<NamePair> names_in_role(const Layout& layout, Role role) {
    const std::vector<std::size_t>& pair = layout.columns[role];
    if (pair.size() != 2 || std::max(pair[0], pair[1]) >= layout.names.size()) {
        return std::nullopt;
    }
    return NamePair{layout.names[pair[0]], layout.names[pair[1]]};
}

/// In the rules' own words, and then in each language that has both. None without sides.
std::vector<NamePair> names_of_sides(const Ruleset& ruleset) {
    if (!ruleset.seats().has_sides()) {
        return {};
    }
    std::vector<NamePair> names{{ruleset.seats().sides()[0].name, ruleset.seats().sides()[1].name}};
    for (const auto& [language, translation] : ruleset.translations) {
        const auto first = translation.sides.find(names[0][0]);
        const auto second = translation.sides.find(names[0][1]);
        if (first != translation.sides.end() && second != translation.sides.end()) {
            names.push_back({first->second, second->second});
        }
    }
    return names;
}

Pairing pairing_with_sides(const Layout& layout, Role role, const Ruleset& ruleset) {
    const auto names = names_in_role(layout, role);
    for (const NamePair& sides : names_of_sides(ruleset)) {
        if (const Pairing found = names ? pairing_of(*names, sides) : Pairing::unknown;
            found != Pairing::unknown) {
            return found;
        }
    }
    return Pairing::unknown;
}

/// Less sure than a crossed pairing: one column names the other's side, perhaps in the plural.
bool hints_at_crossing(const Layout& layout, Role role, const Ruleset& ruleset) {
    const auto names = names_in_role(layout, role);
    const auto mentions = [&](std::size_t column, const std::string& side) {
        const std::set<std::string> words = words_in_name((*names)[column]);
        return words.contains(fold(side)) || words.contains(fold(side) + 's') ||
               (!is_ascii(side) && fold((*names)[column]).find(fold(side)) != std::string::npos);
    };
    const std::vector<NamePair> all = names_of_sides(ruleset);
    return names && ranges::any_of(all, [&](const NamePair& sides) {
               return (mentions(0, sides[1]) || mentions(1, sides[0])) && !mentions(0, sides[0]) &&
                      !mentions(1, sides[1]);
           });
}

/// One that no option reads, with a side's name in every row and not always the same.
std::optional<std::size_t> column_of_sides(const Layout& layout, std::span<const SampleRow> rounds,
                                           const Ruleset& ruleset) {
    const std::vector<std::size_t> read = layout.columns_read();
    for (std::size_t column = 0; column < layout.usual_width; ++column) {
        std::set<std::optional<Seat>> seats;
        for (auto row = rounds.begin(); row != rounds.end() && !seats.contains({}); ++row) {
            seats.insert(find_side(ruleset, (*row)[column].text));
        }
        if (seats.size() == 2 && !seats.contains({}) && !ranges::contains(read, column)) {
            return column;
        }
    }
    return std::nullopt;
}

void doubt_sides(Layout& layout, std::span<const SampleRow> rounds, const Options& options,
                 const Ruleset& ruleset) {
    const std::string first = backquoted(ruleset.seats().sides()[0].name);
    const std::vector<std::size_t>& players = layout.columns[Role::player];
    const auto has_crossed_players = [&](const SampleRow& row) {
        return find_side(ruleset, row[players[0]].text) == Seat::second &&
               find_side(ruleset, row[players[1]].text) == Seat::first;
    };
    const auto seems_crossed = [&](Role role) {
        return pairing_with_sides(layout, role, ruleset) == Pairing::crossed ||
               hints_at_crossing(layout, role, ruleset);
    };
    if (seems_crossed(Role::hand) || seems_crossed(Role::player) ||
        (players.size() == 2 && ranges::any_of(rounds, has_crossed_players))) {
        layout.warnings.push_back(
            fmt::format("player 1 is judged as {}, but the log's names suggest {}; --hands and "
                        "--players take the first side's column first",
                        first, backquoted(ruleset.seats().sides()[1].name)));
    }
    if (layout.shape == Shape::mirrored) {
        layout.warnings.push_back(
            fmt::format("the earlier of a round's two rows is judged as {}'s", first));
    }
    if (layout.shape != Shape::row_per_player || options.seat_by) {
        return;
    }
    if (const auto column = column_of_sides(layout, rounds, ruleset)) {
        layout.warnings.push_back(fmt::format(
            "a round's first row is judged as {}; if column {} has each row's own side, name it "
            "with --seat-by",
            first, column_label(layout.names, *column)));
    }
}

Pairing pairing_with_players(const Layout& layout) {
    const auto hands = names_in_role(layout, Role::hand);
    const auto players = names_in_role(layout, Role::player);
    return hands && players ? pairing_of(*hands, *players) : Pairing::unknown;
}

void swap_columns(Layout& layout, Role role) {
    std::swap(layout.columns[role][0], layout.columns[role][1]);
    if (role == Role::hand) {
        layout.has_swapped_seats = !layout.has_swapped_seats;
    }
}

/// Players keep their hands, unless the names of their columns show that they had the wrong ones.
void swap_sides(Layout& layout, bool players_are_numbered) {
    const std::vector<std::size_t>& hands = layout.columns[Role::hand];
    const std::vector<std::size_t>& players = layout.columns[Role::player];
    const bool were_paired =
        players_are_numbered || pairing_with_players(layout) == Pairing::straight;
    swap_columns(layout, Role::hand);
    if (players.empty() || pairing_with_players(layout) == Pairing::straight) {
        return;
    }
    swap_columns(layout, Role::player);
    if (!were_paired && (players[0] < players[1]) != (hands[0] < hands[1])) {
        throw Failure(
            Blame::input,
            fmt::format(
                "{}: the sides put the hands in the order {}, so it is not clear whose hand is "
                "whose; name them with --hands, and give --players in the same order",
                printable(layout.file), list_columns(layout.names, hands)));
    }
}

}  // namespace

void seat_by_names(Layout& layout, const Options& options, Seating& seating) {
    const auto names = names_in_role(layout, Role::hand);
    if (!names) {
        return;
    }
    // Players who are given by number stand in the order of the columns, as the hands do.
    const bool players_are_numbered =
        !options.players.empty() && whole_number(fold(options.players[0])).has_value();
    const std::string first = fold((*names)[0]);
    const std::string second = fold((*names)[1]);
    if (first != second && seating.earlier.contains({second, first})) {
        swap_columns(layout, Role::hand);
        if (players_are_numbered) {
            swap_columns(layout, Role::player);
        }
    } else {
        seating.earlier.emplace(first, second);
    }
    if (pairing_with_sides(layout, Role::hand, seating.ruleset) == Pairing::crossed) {
        swap_sides(layout, players_are_numbered);
    }
    if (pairing_with_players(layout) == Pairing::crossed) {
        swap_columns(layout, Role::player);
    }
}

void doubt_seats(Layout& layout, std::span<const SampleRow> rounds, const Options& options,
                 const Ruleset& ruleset) {
    if (ruleset.seats().has_sides()) {
        doubt_sides(layout, rounds, options, ruleset);
    }
    const auto& words = options.audit_words;
    if (words && (*words)[0] == "1" && (*words)[1] == "2" &&
        (layout.shape == Shape::row_per_player || seat_count(options) > 2)) {
        layout.warnings.emplace_back(
            "--audit-words reads 1 as a win and 2 as a loss for the row's own player, not as the "
            "winner's number, which it can check only for two players on one row");
    }
}

}  // namespace janken::score
