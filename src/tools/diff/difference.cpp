#include "tools/diff/difference.hpp"

#include <map>
#include <set>

#include "janken/text/fold.hpp"

namespace janken {
namespace {

/// For each hand of the old game, the same hand in the new game, if it is there.
using Successors = std::vector<std::optional<HandId>>;

/// A hand's aliases and labels.
std::vector<std::string> other_spellings(const Hand& hand) {
    std::vector<std::string> spellings = hand.aliases;
    for (const auto& label : hand.labels) {
        spellings.push_back(label.second);
    }
    return spellings;
}

/// Calls `match` for each hand of `some` whose alias or label is the name of one of `others`.
template <typename Match>
void match_spellings_to_names(const Hands& some, const Hands& others, Match match) {
    for (const HandId hand : HandRange{some.size()}) {
        for (const std::string& spelling : other_spellings(some[hand])) {
            const std::optional<HandId> named = find_hand(others, spelling);
            if (named && fold(others[*named].name) == fold(spelling)) {
                match(hand, *named);
            }
        }
    }
}

/// Two hands that share only an alias, such as `p`, are not matched, and codes match nothing.
Successors match_hands(const Hands& old_hands, const Hands& new_hands, Difference& difference) {
    Successors successors(old_hands.size());
    std::vector<bool> is_matched(new_hands.size());
    difference.old_hand.resize(new_hands.size());
    const auto match = [&](HandId old_hand, HandId hand) {
        if (!successors[index(old_hand)] && !is_matched[index(hand)]) {
            successors[index(old_hand)] = hand;
            is_matched[index(hand)] = true;
            difference.old_hand[index(hand)] = old_hand;
        }
    };
    for (const HandId hand : HandRange{new_hands.size()}) {
        const std::optional<HandId> named = find_hand(old_hands, new_hands[hand].name);
        if (named && fold(old_hands[*named].name) == fold(new_hands[hand].name)) {
            match(*named, hand);
        }
    }
    const std::vector<bool> has_its_name = is_matched;
    match_spellings_to_names(old_hands, new_hands, match);
    match_spellings_to_names(new_hands, old_hands,
                             [&](HandId hand, HandId old_hand) { match(old_hand, hand); });
    for (const HandId hand : HandRange{new_hands.size()}) {
        if (!has_its_name[index(hand)]) {
            (is_matched[index(hand)] ? difference.renamed : difference.added).push_back(hand);
        }
    }
    difference.removed = HandRange{old_hands.size()}.list();
    std::erase_if(difference.removed, [&](HandId hand) { return successors[index(hand)]; });
    return successors;
}

void compare_cells(const Ruleset& old_game, const Ruleset& new_game,
                   const std::vector<HandId>& kept, Difference& difference) {
    const Matchups& old_cells = old_game.matchups;
    const Matchups& new_cells = new_game.matchups;
    const bool by_cell = old_cells.seats().has_sides() || new_cells.seats().has_sides();
    // With sides, all of a chart's cell but its entry follows from `even`.
    const bool by_entry =
        by_cell && old_game.scoring == Scoring::chart && new_game.scoring == Scoring::chart;
    difference.has_other_even = old_game.even && new_game.even && old_game.even != new_game.even;
    const auto differ = [&](const Cell& before, const Cell& now) {
        return by_entry ? before.points[0] != now.points[0] ||
                              (difference.has_other_even && before.result != now.result)
                        : before != now;
    };
    for (auto a = kept.begin(); a != kept.end(); ++a) {
        const HandId old_a = difference.old(*a);
        for (auto b = by_cell ? kept.begin() : a; b != kept.end(); ++b) {
            const HandId old_b = difference.old(*b);
            if (differ(old_cells.cell(old_a, old_b), new_cells.cell(*a, *b)) &&
                new_cells.can_meet(*a, *b) && old_cells.can_meet(old_a, old_b)) {
                difference.changed.emplace_back(*a, *b);
            }
        }
    }
}

void compare_side(const Ruleset& old_game, const Ruleset& new_game, Seat seat,
                  const std::vector<HandId>& kept, Difference& difference) {
    SideChange change{seat};
    for (const HandId hand : kept) {
        const bool plays = new_game.matchups.may_play(seat, hand);
        if (plays != old_game.matchups.may_play(seat, difference.old(hand))) {
            (plays ? change.joined : change.left).push_back(hand);
        }
    }
    const bool is_renamed =
        fold(old_game.seats().side_name(seat)) != fold(new_game.seats().side_name(seat));
    if (is_renamed || !change.joined.empty() || !change.left.empty()) {
        difference.sides.push_back(std::move(change));
    }
}

/// Lists the aliases and labels of an old hand that no longer mean it. Those of a removed hand are
/// listed only if they now mean another hand.
void compare_spellings(const Hands& old_hands, const Hands& new_hands, HandId old_hand,
                       std::optional<HandId> successor, Difference& difference) {
    std::set<std::string_view> seen;
    const auto compare = [&](const std::string& spelling, std::string_view kind) {
        const std::optional<HandId> now = find_hand(new_hands, spelling);
        if (now != successor && seen.insert(spelling).second) {
            difference.lost.push_back({spelling, kind, old_hand, now});
        }
    };
    for (const std::string& alias : old_hands[old_hand].aliases) {
        compare(alias, "alias");
    }
    for (const auto& label : old_hands[old_hand].labels) {
        compare(label.second, "label");
    }
}

/// Lists the ways to type a code that a new spelling has taken over. For example, `01` means the
/// hand with the code 1 unless another hand has `01` as an alias.
void compare_typed_codes(const Hands& old_hands, const Hands& new_hands,
                         const Successors& successors, Difference& difference) {
    const std::map<std::string, HandId> in_order(new_hands.by_spelling.begin(),
                                                 new_hands.by_spelling.end());
    for (const auto& [spelling, now] : in_order) {
        const std::optional<HandId> before = find_hand(old_hands, spelling);
        if (before && !old_hands.by_spelling.contains(spelling) &&
            successors[index(*before)] != now) {
            difference.lost.push_back({spelling, "code", *before, now});
        }
    }
}

/// The hands whose place in their side's order has changed, ignoring those that joined or left it.
std::set<HandId> moved_on_sides(const Matchups& old_cells, const Matchups& new_cells,
                                const Successors& successors) {
    std::set<HandId> moved;
    for (const Seat seat : both_seats) {
        std::vector<HandId> before;
        for (const HandId hand : old_cells.hands_of(seat)) {
            if (const auto same = successors[index(hand)];
                same && new_cells.may_play(seat, *same)) {
                before.push_back(*same);
            }
        }
        const std::set<HandId> staying(before.begin(), before.end());
        auto next = before.begin();
        for (const HandId hand : new_cells.hands_of(seat)) {
            if (staying.contains(hand) && *next++ != hand) {
                moved.insert(hand);
            }
        }
    }
    return moved;
}

}  // namespace

Difference difference_of(const Ruleset& old_game, const Ruleset& new_game) {
    Difference difference;
    const Successors successors = match_hands(old_game.hands, new_game.hands, difference);
    std::vector<HandId> kept = new_game.matchups.hands().list();
    std::erase_if(kept,
                  [&](HandId hand) { return successors[index(difference.old(hand))] != hand; });
    compare_cells(old_game, new_game, kept, difference);
    for (const Seat seat : both_seats) {
        compare_side(old_game, new_game, seat, kept, difference);
    }
    const std::set<HandId> reordered =
        moved_on_sides(old_game.matchups, new_game.matchups, successors);
    for (const HandId hand : kept) {
        if (difference.old(hand) != hand || reordered.contains(hand)) {
            difference.moved.push_back(hand);
        }
        if (const auto code = old_game.hands[difference.old(hand)].code;
            code && code != new_game.hands[hand].code) {
            difference.recoded.push_back(hand);
        }
    }
    for (const HandId hand : old_game.matchups.hands()) {
        compare_spellings(old_game.hands, new_game.hands, hand, successors[index(hand)],
                          difference);
    }
    compare_typed_codes(old_game.hands, new_game.hands, successors, difference);
    return difference;
}

}  // namespace janken
