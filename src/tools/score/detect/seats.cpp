#include "tools/score/detect/seats.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "janken/text/fold.hpp"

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
        return std::any_of(own[a].begin(), own[a].end(), [&](const std::string& word) {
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

}  // namespace

void seat_by_names(Layout& layout, const Options& options, Seating& seating) {
    std::vector<std::size_t>& hands = layout.columns[Role::hand];
    std::vector<std::size_t>& players = layout.columns[Role::player];
    const auto are_named = [&](const std::vector<std::size_t>& pair) {
        return pair.size() == 2 && std::max(pair[0], pair[1]) < layout.names.size();
    };
    const auto names_at = [&](const std::vector<std::size_t>& pair) {
        return NamePair{layout.names[pair[0]], layout.names[pair[1]]};
    };
    const auto swap_seats = [&] {
        std::swap(hands[0], hands[1]);
        // Names that are given by number stand in the order of the columns, as the hands did.
        if (!players.empty() && whole_number(fold(options.players[0]))) {
            std::swap(players[0], players[1]);
        }
    };
    if (!are_named(hands)) {
        return;
    }
    const std::string first = fold(layout.names[hands[0]]);
    const std::string second = fold(layout.names[hands[1]]);
    if (first != second && seating.earlier.contains({second, first})) {
        swap_seats();
    } else {
        seating.earlier.emplace(first, second);
    }
    const Pairing with_sides =
        seating.sides.empty()
            ? Pairing::unknown
            : pairing_of(names_at(hands), {seating.sides[0].name, seating.sides[1].name});
    if (with_sides == Pairing::crossed) {
        swap_seats();
    }
    if (are_named(players) && pairing_of(names_at(hands), names_at(players)) == Pairing::crossed) {
        std::vector<std::size_t>& moved = with_sides == Pairing::unknown ? hands : players;
        std::swap(moved[0], moved[1]);
    }
}

}  // namespace janken::score
