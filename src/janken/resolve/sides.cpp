#include "janken/resolve/sides.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/resolve/combine.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

struct SideList {
    std::vector<HandId> hands;
    std::vector<bool> has;  ///< By hand: whether it is in `hands`.
};

/// The sides while their hands are being collected.
struct SideLists {
    std::vector<Side> sides;  ///< None, or one for each seat.
    std::array<SideList, 2> by_seat;
    bool is_tainted = false;
};

/// The names under `as` and `mirror-winner`, in the file's order.
std::vector<Name> named_sides(const Document& document) {
    std::vector<Name> names;
    if (document.mirror_winner) {
        names.push_back(*document.mirror_winner);
    }
    for (const auto* rules : {&document.rules, &document.overrides, &document.expected_rules}) {
        for (const Rule& rule : *rules) {
            if (rule.as) {
                names.push_back(*rule.as);
            }
        }
    }
    ranges::stable_sort(names,
                        [](const Name& a, const Name& b) { return a.span.begin < b.span.begin; });
    return names;
}

void report_missing_sides(const Document& document, const std::vector<Name>& used,
                          const Reporter& reporter) {
    const std::string first = fold(used[0].text);
    const auto second =
        ranges::find_if(used, [&](const Name& name) { return fold(name.text) != first; });
    std::vector<std::string> names{used[0].text, first == "defender" ? "attacker" : "defender"};
    if (second != used.end()) {
        names[1] = second->text;
    }
    if (first == "defender") {
        std::swap(names[0], names[1]);
    }
    const std::string line = "sides: " + yaml_list(names);
    reporter
        .add(Code::unknown_side, used[0].span,
             {backquoted(used[0].text) + " names a side, but the game has no `sides`", "",
              fmt::format("add `{}`, where the first is player 1", printable(line))})
        .fix = {add_entry(*reporter.source, document.site, line)};
}

bool keeps_side_names(const Document& document, const std::vector<Side>& inherited,
                      const Reporter& reporter) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const Name& name = document.sides[seat].name;
        if (fold(name.text) != fold(inherited[seat].name)) {
            reporter
                .add(Code::unknown_side, name.span,
                     {fmt::format("the parent's {} side is {}, not {}",
                                  seat == 0 ? "first" : "second", backquoted(inherited[seat].name),
                                  backquoted(name.text)),
                      "",
                      "keep the parent's names and their order; write `name: []` for a side that "
                      "gains no hand"})
                .notes = {{"named here", inherited[seat].place}};
            return false;
        }
    }
    return true;
}

/// Adds the hands that `list` lacks, in their order.
void add_to_side(SideList& list, std::span<const HandId> hands) {
    for (const HandId hand : hands) {
        if (!list.has[index(hand)]) {
            list.has[index(hand)] = true;
            list.hands.push_back(hand);
        }
    }
}

void add_own_sides(const Document& document, Scope& scope, SideLists& lists,
                   const Reporter& reporter) {
    if (lists.sides.empty()) {
        for (const SideEntry& entry : document.sides) {
            lists.sides.push_back({entry.name.text, reporter.at(entry.name.span)});
        }
    } else {
        lists.is_tainted = !keeps_side_names(document, lists.sides, reporter);
    }
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const SideEntry& entry = document.sides[seat];
        lists.sides[seat].has_every_hand = lists.sides[seat].has_every_hand || !entry.hands;
        for (const Name& name : entry.hands.value_or(std::vector<Name>{})) {
            const Group group = scope.look_up(name);
            lists.is_tainted = lists.is_tainted || group.is_tainted;
            add_to_side(lists.by_seat.at(seat), group.hands);
        }
        if (entry.hands && lists.by_seat.at(seat).hands.empty() && !lists.is_tainted) {
            reporter.add(Code::bad_value, entry.name.span,
                         {fmt::format("the side {} has no hand", backquoted(entry.name.text)), "",
                          "list its hands; or, for every hand, write its name alone"});
            lists.is_tainted = true;
        }
    }
}

/// Puts each compound on the sides that have all its parts, and takes it off the others.
void place_compounds(const Document& document, const Hands& hands, SideLists& lists,
                     const Reporter& reporter) {
    for (const HandId hand : HandRange{hands.size()}) {
        if (!is_compound(hands[hand])) {
            continue;
        }
        for (SideList& list : lists.by_seat) {
            if (ranges::all_of(parts_or_self(hands, hand),
                               [&](HandId part) -> bool { return list.has[index(part)]; })) {
                add_to_side(list, std::array{hand});
            } else {
                list.has[index(hand)] = false;
                std::erase(list.hands, hand);
            }
        }
    }
    for (std::size_t seat = 0; seat < document.sides.size(); ++seat) {
        const SideEntry& side = document.sides[seat];
        for (const Name& name : side.hands.value_or(std::vector<Name>{})) {
            const std::optional<HandId> hand = find_hand(hands, name.text);
            if (hand && !lists.is_tainted && !lists.by_seat.at(seat).has[index(*hand)]) {
                reporter.add(Code::bad_value, name.span,
                             {fmt::format("the side {} lacks a part of {}",
                                          backquoted(side.name.text), backquoted(name.text)),
                              "", "list its parts; a compound is on each side that has them all"});
                lists.is_tainted = true;
            }
        }
    }
}

/// The inherited sides with the document's own. Tainted sides get every hand.
Sides collect_sides(const Document& document, const Ruleset* parent, Scope& scope,
                    const Reporter& reporter) {
    const std::size_t size = scope.names().hands.size();
    SideLists lists;
    lists.by_seat.fill({.has = std::vector<bool>(size)});
    if (parent != nullptr && parent->seats().has_sides()) {
        lists.sides = parent->seats().sides();
        for (const Seat seat : both_seats) {
            add_to_side(lists.by_seat[index(seat)], parent->seats().hands_of(seat));
        }
    }
    if (!document.sides.empty()) {
        add_own_sides(document, scope, lists, reporter);
    } else if (document.sides_key) {
        lists.is_tainted = true;
    }
    if (lists.sides.empty()) {
        return {.seats = Seats(size), .is_tainted = lists.is_tainted};
    }
    const auto fill_open_sides = [&] {
        for (const Seat seat : both_seats) {
            if (lists.sides[index(seat)].has_every_hand || lists.is_tainted) {
                add_to_side(lists.by_seat[index(seat)], HandRange{size}.list());
            }
        }
    };
    lists.is_tainted = lists.is_tainted || scope.has_tainted_compound();
    fill_open_sides();
    place_compounds(document, scope.names().hands, lists, reporter);
    fill_open_sides();  // Placing the compounds may have tainted them.
    SeatHands hands{std::move(lists.by_seat[0].hands), std::move(lists.by_seat[1].hands)};
    return {.seats = Seats(size, std::move(hands), {lists.sides[0], lists.sides[1]}),
            .is_tainted = lists.is_tainted};
}

/// Without `hands`, a misspelt name is a new hand, which no side lists.
void advise_on_spelling(Diagnostic& stray, const Document& document, const Hands& hands,
                        const Seats& seats, HandId hand) {
    std::vector<std::string> known = names_of(hands, seats.hands_of(Seat::first));
    for (const HandId other : seats.hands_of(Seat::second)) {
        if (!seats.may_play(Seat::first, other)) {
            known.push_back(hands[other].name);
        }
    }
    if (const auto meant = near_miss(hands[hand].name, known)) {
        stray.help =
            fmt::format("did you mean {}? If not, {}", backquoted(known[*meant]), stray.help);
        stray.fix = respell(document, hands, hand, known[*meant]);
    }
}

void report_hands_without_side(const Document& document, const Hands& hands, Sides& sides,
                               const Reporter& reporter) {
    const Seats& seats = sides.seats;
    std::vector<HandId> strays = HandRange{hands.size()}.list();
    std::erase_if(strays, [&](HandId hand) {
        return seats.may_play(Seat::first, hand) || seats.may_play(Seat::second, hand) ||
               hands[hand].is_taken_out;
    });
    if (strays.empty()) {
        return;
    }
    const bool is_one = strays.size() == 1;
    const Place& place = hands[strays[0]].place;
    Diagnostic& stray = reporter.add(
        Code::hand_without_side,
        place.source == reporter.source
            ? place.span
            : document.sides_key.value_or(document.compounds_key.value_or(document.site.span)),
        {fmt::format("{} {} on no side", list_hands(hands, strays), is_one ? "is" : "are"),
         "nobody can play " + printable(hands[strays[0]].name),
         fmt::format("add {} to the hands of {} or {} under `sides`", is_one ? "it" : "each",
                     backquoted(seats.name(Seat::first)), backquoted(seats.name(Seat::second)))});
    stray.notes = {{"the sides are here", seats.sides()[0].place}};
    if (is_compound(hands[strays[0]])) {
        stray.help =
            fmt::format("a compound is on each side that has all its parts, so put {} on one",
                        printable(list_of(hands[strays[0]].parts)));
    } else if (!declares_hands(document)) {
        advise_on_spelling(stray, document, hands, seats, strays[0]);
    }
    sides.is_tainted = true;
}

/// Other tools sort a map's keys, so the order of `hands` counts only where it is a list.
bool has_column_order(const Document& document, const Ruleset* parent, const Hands& hands,
                      const Seats& seats) {
    const bool is_listed = seats.has_sides() && !seats.sides()[1].has_every_hand;
    if (parent == nullptr) {
        return is_listed || document.lists_hands;
    }
    const auto added = std::span(hands.list).subspan(parent->hands.size());
    const bool adds_none = ranges::all_of(added, is_compound);
    return is_listed || (parent->has_column_order && (document.lists_hands || adds_none));
}

}  // namespace

void require_as_outside_pairs(const Document& document, const Ruleset* parent,
                              const Reporter& reporter) {
    const auto is_a_hand = [](const HandEntry& hand) { return fold(hand.name.text) == "as"; };
    if (ranges::any_of(document.hands, is_a_hand) ||
        (parent != nullptr && find_hand(parent->hands, "as"))) {
        return;
    }
    const std::set<std::string> sides = folded_side_names(document, parent);
    for (const auto* rules : {&document.rules, &document.overrides, &document.expected_rules}) {
        for (const Rule& rule : *rules) {
            for (const auto& [first, opponents] : rule.pairings) {
                if (first.text == "as" && opponents.size() == 1 &&
                    sides.contains(fold(opponents[0].name.text))) {
                    reporter.stop(
                        Code::bad_value, first.span,
                        {"`as` stands among the rule's pairs", "this is read as a hand",
                         fmt::format("put it on a line of its own, in the same column as `{}`",
                                     text_of(*reporter.source, rule.keyword))});
                }
            }
        }
    }
}

Sides bind_sides(const Document& document, const Ruleset* parent, Scope& scope,
                 const Reporter& reporter) {
    Sides sides = collect_sides(document, parent, scope, reporter);
    if (parent != nullptr) {
        sides.mirror = parent->mirror;
    }
    report_hands_without_side(document, scope.names().hands, sides, reporter);
    if (const std::vector<Name> used = named_sides(document);
        !used.empty() && !sides.seats.has_sides()) {
        if (!sides.is_tainted && !is_tainted(document)) {
            report_missing_sides(document, used, reporter);
        }
        sides.is_tainted = true;
    }
    if (const auto& winner = document.mirror_winner) {
        sides.mirror.as = look_up_side(sides.seats, *winner, reporter);
        sides.mirror.place = reporter.at(winner->span);
        sides.is_tainted = sides.is_tainted || !sides.mirror.as;
    }
    sides.has_column_order = has_column_order(document, parent, scope.names().hands, sides.seats);
    return sides;
}

std::optional<Seat> look_up_side(const Seats& seats, const Name& name, const Reporter& reporter) {
    if (!seats.has_sides()) {
        return std::nullopt;
    }
    const std::vector<std::string> names{seats.name(Seat::first), seats.name(Seat::second)};
    for (const Seat seat : both_seats) {
        if (fold(names[index(seat)]) == fold(name.text)) {
            return seat;
        }
    }
    Diagnostic& unknown =
        reporter.add(Code::unknown_side, name.span,
                     {backquoted(name.text) + " is not a side", "",
                      fmt::format("write {} or {}", backquoted(names[0]), backquoted(names[1]))});
    if (const auto meant = near_miss(name.text, names)) {
        unknown.help = fmt::format("did you mean {}?", backquoted(names[*meant]));
        unknown.fix = {{name.span, yaml_scalar(names[*meant])}};
        unknown.is_fix_safe = is_sure_typo(name.text, names);
    }
    return std::nullopt;
}

}  // namespace janken
