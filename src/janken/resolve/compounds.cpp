#include "janken/resolve/compounds.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/resolve/combine.hpp"
#include "janken/resolve/without.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

void require_combine(const Ruleset& game, std::string_view what) {
    if (!game.combine) {
        throw Failure(Blame::input,
                      fmt::format("{} needs a chart of multipliers with `combine: multiply`, and "
                                  "{} has no {}",
                                  what, backquoted(title_of(game)),
                                  game.scoring == Scoring::chart ? "`combine`" : "chart"));
    }
}

void require_room(std::size_t hands) {
    if (hands > limits::charted_hands) {
        throw Failure(Blame::input,
                      fmt::format("with these compounds the game has {} hands, and the limit for a "
                                  "chart is {}",
                                  with_commas(hands), with_commas(limits::charted_hands)));
    }
}

/// Adds a hand that is named after its parts, as `fire/flying` is. Gives nothing if that spelling
/// is taken.
std::optional<HandId> add_compound(Hands& hands, std::span<const HandId> parts, Place place) {
    Hand compound{.place = std::move(place), .parts = names_of(hands, parts)};
    compound.name = join(compound.parts, "/");
    if (!hands.by_spelling.emplace(fold(compound.name), hand_id(hands.size())).second) {
        return std::nullopt;
    }
    hands.list.push_back(std::move(compound));
    return hand_id(hands.size() - 1);
}

/// The seats of `whole`, where each of `open` gains the new compounds whose parts it has.
Seats seats_with(const Ruleset& whole, const Hands& hands, std::span<const Seat> open) {
    const Seats& old = whole.seats();
    if (!old.has_sides()) {
        return Seats(hands.size());
    }
    SeatHands lists{old.hands_of(Seat::first), old.hands_of(Seat::second)};
    for (std::size_t added = whole.hands.size(); added < hands.size(); ++added) {
        const std::vector<HandId> parts = parts_or_self(hands, hand_id(added));
        bool has_side = false;
        for (const Seat seat : open) {
            if (ranges::all_of(parts, [&](HandId part) { return old.may_play(seat, part); })) {
                lists[index(seat)].push_back(hand_id(added));
                has_side = true;
            }
        }
        if (!has_side) {
            throw Failure(Blame::input,
                          "no side has all the parts of " + backquoted(hands.list[added].name));
        }
    }
    return {hands.size(), std::move(lists), {old.sides()[0], old.sides()[1]}};
}

/// The game of `whole` with `hands`, which are its own followed by further compounds.
Ruleset grown(Ruleset whole, Hands hands, std::span<const Seat> open) {
    require_room(hands.size());
    const Seats seats = seats_with(whole, hands, open);
    Chart chart = inherited_chart(&whole, hands.size());
    if (const std::vector<BadProduct> bad = derive_compounds(chart, hands, seats); !bad.empty()) {
        throw Failure(Blame::input, bad.front().message);
    }
    settle_chart(chart, seats);
    whole.hands = std::move(hands);
    close_chart(chart, seats, whole);
    Ruleset game = take_out_marked(std::move(whole));
    for (const auto [a, b] : game.meetings()) {
        if (!is_decided(game, a, b)) {
            throw Failure(
                Blame::input,
                fmt::format("the chart lacks entries for the parts of {} against {}",
                            backquoted(game.hands[a].name), backquoted(game.hands[b].name)));
        }
    }
    return game;
}

std::vector<std::string> words_between_slashes(std::string_view spelling) {
    std::vector<std::string> words(1);
    for (const char letter : normalise(spelling)) {
        if (letter == '/') {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
    }
    return words;
}

std::vector<HandId> look_up_parts(const Hands& hands, std::span<const std::string> words,
                                  std::string_view spelling) {
    std::vector<HandId> parts;
    for (const std::string& word : words) {
        const std::optional<HandId> part = find_hand(hands, word);
        std::string fault;
        if (!part) {
            fault = trim(word).empty() ? "a part is missing" : not_a_hand(hands, trim(word));
        } else if (is_compound(hands[*part])) {
            fault = backquoted(trim(word)) + " is a compound, and only plain hands can be parts";
        } else if (ranges::contains(parts, *part)) {
            fault = backquoted(hands[*part].name) + " stands twice";
        } else if (parts.size() == limits::parts) {
            fault = fmt::format("there are more parts than the limit of {}", limits::parts);
        } else {
            parts.push_back(*part);
            continue;
        }
        throw Failure(Blame::input, fmt::format("in {}, {}", backquoted(spelling), fault));
    }
    return parts;
}

Ruleset plain_part_of(const Ruleset& whole) {
    const auto is_plain = [&](HandId hand) { return !is_compound(whole.hands[hand]); };
    return renumbered(whole, {whole.hands.size(), is_plain});
}

}  // namespace

Ruleset without_compounds(const Ruleset& game) {
    return take_out_marked(plain_part_of(whole_of(game)));
}

Ruleset with_pairs(const Ruleset& game) {
    require_combine(game, "pairing hands");
    Ruleset plain = plain_part_of(game);
    const std::vector<HandId>& singles = plain.matchups.hands_of(Seat::second);
    if (singles.size() < 2 || plain.matchups.hands_of(Seat::first).empty()) {
        throw Failure(Blame::input,
                      backquoted(title_of(game)) + " has too few plain hands to pair");
    }
    require_room(plain.hands.size() + pair_count(singles.size()));
    Hands hands = plain.hands;
    for (auto a = singles.begin(); a != singles.end(); ++a) {
        for (auto b = a + 1; b != singles.end(); ++b) {
            if (!add_compound(hands, std::array{*a, *b}, game.combine.value())) {
                throw Failure(Blame::input,
                              backquoted(hands[*a].name + "/" + hands[*b].name) +
                                  " is the spelling of a hand, and so cannot name a pair");
            }
        }
    }
    return grown(std::move(plain), std::move(hands), std::array{Seat::second});
}

std::optional<Ruleset> with_joined_hands(const Ruleset& game,
                                         std::span<const std::string> spellings) {
    const Ruleset& whole = whole_of(game);
    std::optional<Hands> hands;
    for (const std::string& spelling : spellings) {
        const std::vector<std::string> words = words_between_slashes(spelling);
        const auto is_hand = [&](const std::string& word) {
            return find_hand(whole.hands, word).has_value();
        };
        if (words.size() == 1 || is_hand(spelling) ||
            !(game.combine || ranges::all_of(words, is_hand))) {
            continue;
        }
        require_combine(game, backquoted(spelling));
        const std::vector<HandId> parts = look_up_parts(whole.hands, words, spelling);
        Hands& more = hands ? *hands : hands.emplace(whole.hands);
        add_compound(more, parts, game.combine.value());
        more.by_spelling.emplace(fold(spelling),
                                 find_hand(more, join(names_of(more, parts), "/")).value());
    }
    return hands ? std::optional(grown(whole, std::move(*hands), both_seats)) : std::nullopt;
}

std::vector<HandPair> factors_of(const Ruleset& game, HandId first, HandId second) {
    if (reason_for(game, first, second).kind != RuleKind::compound) {
        return {};
    }
    const Ruleset& whole = whole_of(game);
    const auto parts_of = [&](HandId hand) {
        return parts_or_self(whole.hands, find_hand(whole.hands, game.hands[hand].name).value());
    };
    for (const HandId row : parts_of(first)) {
        std::vector<HandPair> cells;
        std::vector<Points> entries;
        for (const HandId column : parts_of(second)) {
            cells.emplace_back(row, column);
            entries.push_back(whole.matchups.cell(row, column).points[0]);
        }
        if (std::get<Points>(product_of(entries)) == game.matchups.cell(first, second).points[0]) {
            return cells;
        }
    }
    return {};
}

}  // namespace janken
