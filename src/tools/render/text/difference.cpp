#include "tools/render/text/difference.hpp"

#include <algorithm>
#include <ostream>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

/// "well: beats rock and scissors; loses to paper".
std::string describe_whole_hand(const Ruleset& game, HandId hand) {
    std::vector<std::string> parts;
    for (const auto& [outcome, words] :
         {std::pair(Outcome::win, "beats"), std::pair(Outcome::loss, "loses to"),
          std::pair(Outcome::draw, "draws with")}) {
        std::vector<HandId> others;
        for (const HandId other : relation_of(game).hands()) {
            if (other != hand && relation_of(game)(hand, other) == outcome) {
                others.push_back(other);
            }
        }
        if (!others.empty()) {
            parts.push_back(fmt::format("{} {}", words, list_hands(game.hands, others, 4)));
        }
    }
    return fmt::format("{}: {}", printable(game.hands[hand].name), join(parts, "; "));
}

std::string sum_up_difference(const Difference& difference) {
    std::vector<std::string> counts;
    const auto add = [&](std::size_t count, std::string_view noun, std::string_view what) {
        if (count > 0) {
            counts.push_back(fmt::format("{} {}", count_of(count, noun), what));
        }
    };
    add(difference.removed.size(), "hand", "removed");
    add(difference.added.size(), "hand", "added");
    add(difference.changed.size(), "pair", "changed");
    return join(counts, ", ");
}

std::string difference_names_json(const Hands& hands, std::span<const HandId> some) {
    std::vector<std::string> names = names_of(hands, some);
    std::transform(names.begin(), names.end(), names.begin(), double_quoted);
    return fmt::format("[{}]", join(names, ", "));
}

}  // namespace

Difference difference_of(const Ruleset& old_game, const Ruleset& new_game) {
    std::unordered_map<std::string, HandId> unmatched;
    for (const HandId hand : relation_of(old_game).hands()) {
        unmatched.emplace(fold(old_game.hands[hand].name), hand);
    }
    Difference difference{.old_hand = std::vector<HandId>(new_game.hands.size())};
    std::vector<HandId> kept;
    for (const HandId hand : relation_of(new_game).hands()) {
        if (const auto match = unmatched.extract(fold(new_game.hands[hand].name))) {
            difference.old_hand[index(hand)] = match.mapped();
            kept.push_back(hand);
        } else {
            difference.added.push_back(hand);
        }
    }
    for (const auto& entry : unmatched) {
        difference.removed.push_back(entry.second);
    }
    std::sort(difference.removed.begin(), difference.removed.end());
    for (auto a = kept.begin(); a != kept.end(); ++a) {
        for (auto b = a + 1; b != kept.end(); ++b) {
            if (relation_of(new_game)(*a, *b) !=
                relation_of(old_game)(difference.old_hand[index(*a)],
                                      difference.old_hand[index(*b)])) {
                difference.changed.emplace_back(*a, *b);
            }
        }
    }
    return difference;
}

void write_difference_text(std::ostream& out, const Ruleset& old_game, const Ruleset& new_game,
                           const Difference& difference, Palette palette) {
    if (difference.empty()) {
        out << fmt::format("the same game: {}, {}\n", count_of(new_game.hands.size(), "hand"),
                           count_of(pair_count(new_game.hands.size()), "pair"));
        return;
    }
    for (const HandId hand : difference.removed) {
        out << palette(Ink::red, "- " + describe_whole_hand(old_game, hand)) << '\n';
    }
    for (const HandId hand : difference.added) {
        out << palette(Ink::green, "+ " + describe_whole_hand(new_game, hand)) << '\n';
    }
    for (const auto& [a, b] : difference.changed) {
        out << fmt::format(
            "{} (was: {})\n", palette(Ink::yellow, "~ " + describe_pair(new_game, a, b)),
            describe_pair(old_game, difference.old_hand[index(a)], difference.old_hand[index(b)]));
    }
    out << sum_up_difference(difference) << '\n';
}

void write_difference_json(std::ostream& out, const Ruleset& old_game, const Ruleset& new_game,
                           const Difference& difference) {
    out << fmt::format(R"({{"same": {}, "added": {}, "removed": {}, "changed": [)",
                       difference.empty(), difference_names_json(new_game.hands, difference.added),
                       difference_names_json(old_game.hands, difference.removed));
    std::string_view separator;
    for (const auto& [a, b] : difference.changed) {
        const Outcome before =
            relation_of(old_game)(difference.old_hand[index(a)], difference.old_hand[index(b)]);
        out << fmt::format(R"({}{{"hands": [{}, {}], "old": "{}", "new": "{}"}})", separator,
                           double_quoted(new_game.hands[a].name),
                           double_quoted(new_game.hands[b].name), result_word(before),
                           result_word(relation_of(new_game)(a, b)));
        separator = ", ";
    }
    out << "]}\n";
}

}  // namespace janken
