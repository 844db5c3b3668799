#include "api/operands.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/resolve/compounds.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"

namespace janken {
namespace {

std::vector<std::string> spellings_in(const Hands& hands, const std::string& list) {
    if (list.empty() || find_hand(hands, list)) {
        return {list};
    }
    // A Japanese or Chinese keyboard gives these for a comma.
    const std::string plain = replace_each(replace_each(list, "、", ","), "，", ",");
    return table::split_list(plain).value_or(std::vector{list});
}

/// The player's name, which may be empty, and the list of hands.
std::pair<std::string, std::string> split_name(const Hands& hands, const std::string& operand) {
    const auto is_hand = [&](const std::string& text) {
        return find_hand(hands, text).has_value();
    };
    const std::size_t sign = std::min(operand.find('=', 1), operand.find("＝", 1));
    if (sign == std::string::npos || ranges::all_of(spellings_in(hands, operand), is_hand)) {
        return {"", operand};
    }
    const std::size_t sign_size = operand[sign] == '=' ? 1 : std::string_view("＝").size();
    return {std::string(trim(operand.substr(0, sign))), operand.substr(sign + sign_size)};
}

/// Gives those without a name their number, and throws a `Failure` if a name occurs twice.
void complete_names(std::vector<std::string>& names) {
    std::set<std::string> seen;
    for (std::string& name : names) {
        name = name.empty() ? fmt::format("player {}", seen.size() + 1) : name;
        if (!seen.insert(fold(name)).second) {
            throw Failure(Blame::call,
                          fmt::format("two players are named {}; one player's hands go together, "
                                      "as in `Ann=rock,paper`",
                                      backquoted(name)));
        }
    }
}

}  // namespace

std::size_t Players::round_count() const {
    std::size_t count = 0;
    for (const std::vector<std::string>& spellings : hands) {
        count = std::max(count, spellings.size());
    }
    return count;
}

Players players_of(const Ruleset& ruleset, std::span<const std::string> operands) {
    require_room_for(ruleset, operands.size());
    Players players;
    for (const std::string& operand : operands) {
        const auto [name, list] = split_name(ruleset.hands, operand);
        if (!name.empty() && list.empty()) {
            throw Failure(Blame::input, backquoted(name) + " has no hand after the `=`");
        }
        players.names.push_back(name);
        players.hands.push_back(spellings_in(ruleset.hands, list));
    }
    std::vector<std::string>& names = players.names;
    if (ranges::all_of(names, [](const std::string& name) { return name.empty(); })) {
        names.clear();
    }
    if (names.size() == 2 && find_side(ruleset, names[0]) == Seat::second &&
        find_side(ruleset, names[1]) == Seat::first) {
        std::swap(names[0], names[1]);
        std::swap(players.hands[0], players.hands[1]);
    }
    complete_names(names);
    return players;
}

std::optional<Ruleset> with_hands_of(const Ruleset& ruleset, const Players& players) {
    std::vector<std::string> unknown;
    for (const std::vector<std::string>& spellings : players.hands) {
        std::copy_if(spellings.begin(), spellings.end(), std::back_inserter(unknown),
                     [&](const std::string& text) { return !find_hand(ruleset.hands, text); });
    }
    if (unknown.empty()) {
        return std::nullopt;
    }
    for (const auto [first, second] : ruleset.meetings()) {
        if (!is_decided(ruleset, first, second)) {
            return std::nullopt;  // Nothing can be derived from a draft.
        }
    }
    return with_joined_hands(ruleset, unknown);
}

void require_room_for(const Ruleset& ruleset, std::size_t players) {
    if (const auto why = why_only_two_play(ruleset); why && players > 2) {
        throw Failure(Blame::call, fmt::format("this game is for two players, not {}: {}",
                                               with_commas(players), *why));
    }
}

HandId hand_spelt(const Ruleset& ruleset, const std::string& spelling) {
    if (const std::optional<HandId> hand = find_hand(ruleset.hands, spelling)) {
        return *hand;
    }
    throw Failure(Blame::input, not_a_hand(ruleset.hands, spelling));
}

HandId hand_thrown(const Ruleset& ruleset, std::size_t player, const std::string& spelling) {
    const HandId hand = hand_spelt(ruleset, spelling);
    const Seat seat = player == 0 ? Seat::first : Seat::second;
    if (!ruleset.matchups.may_play(seat, hand)) {
        throw Failure(Blame::input, not_on_side(ruleset, seat, hand));
    }
    return hand;
}

}  // namespace janken
