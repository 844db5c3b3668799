#include "janken/resolve/sides.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

std::vector<std::string> side_names(const Sides& sides) {
    return {sides.named[0].name, sides.named[1].name};
}

void add_to_side(Sides& sides, std::size_t seat, std::span<const HandId> hands) {
    for (const HandId hand : hands) {
        if (!sides.holds.at(seat)[index(hand)]) {
            sides.holds.at(seat)[index(hand)] = true;
            sides.hands.at(seat).push_back(hand);
        }
    }
}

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

bool keeps_side_names(const Document& document, const Sides& sides, const Reporter& reporter) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const Name& name = document.sides[seat].name;
        if (fold(name.text) != fold(sides.named[seat].name)) {
            reporter
                .add(Code::unknown_side, name.span,
                     {fmt::format("the parent's {} side is {}, not {}",
                                  seat == 0 ? "first" : "second",
                                  backquoted(sides.named[seat].name), backquoted(name.text)),
                      "",
                      "keep the parent's names and their order; write `name: []` for a side that "
                      "gains no hand"})
                .notes = {{"named here", sides.named[seat].place}};
            return false;
        }
    }
    return true;
}

void add_own_sides(const Document& document, Scope& scope, Sides& sides, const Reporter& reporter) {
    if (sides.exist()) {
        sides.are_sure = keeps_side_names(document, sides, reporter);
    } else {
        for (const SideEntry& entry : document.sides) {
            sides.named.push_back({entry.name.text, reporter.at(entry.name.span)});
        }
    }
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const SideEntry& entry = document.sides[seat];
        sides.named[seat].has_every_hand = sides.named[seat].has_every_hand || !entry.hands;
        for (const Name& name : entry.hands.value_or(std::vector<Name>{})) {
            const Group group = scope.look_up(name);
            sides.are_sure = sides.are_sure && group.sure;
            add_to_side(sides, seat, group.hands);
        }
        if (entry.hands && sides.hands.at(seat).empty() && sides.are_sure) {
            reporter.add(Code::bad_value, entry.name.span,
                         {fmt::format("the side {} has no hand", backquoted(entry.name.text)), "",
                          "list its hands; or, for every hand, write its name alone"});
            sides.are_sure = false;
        }
    }
}

/// Without `hands`, a misspelt name is a new hand, which no side lists.
void advise_on_spelling(Diagnostic& stray, const Document& document, const Hands& hands,
                        const Sides& sides, HandId hand) {
    std::vector<std::string> known = names_of(hands, sides.hands[0]);
    for (const HandId other : sides.hands[1]) {
        if (!sides.holds[0][index(other)]) {
            known.push_back(hands[other].name);
        }
    }
    if (const auto meant = near_miss(hands[hand].name, known)) {
        stray.help =
            fmt::format("did you mean {}? If not, {}", backquoted(known[*meant]), stray.help);
        stray.fix = respell(document, hands, hand, known[*meant]);
    }
}

void require_a_side(const Document& document, const Hands& hands, Sides& sides,
                    const Reporter& reporter) {
    std::vector<HandId> strays = HandRange{hands.size()}.list();
    std::erase_if(strays, [&](HandId hand) {
        return sides.holds[0][index(hand)] || sides.holds[1][index(hand)];
    });
    if (strays.empty()) {
        return;
    }
    const bool is_one = strays.size() == 1;
    const Place& place = hands[strays[0]].place;
    Diagnostic& stray = reporter.add(
        Code::hand_without_side,
        place.source == reporter.source ? place.span : document.sides_key.value(),
        {fmt::format("{} {} on no side", list_hands(hands, strays), is_one ? "is" : "are"),
         "nobody can play " + printable(hands[strays[0]].name),
         fmt::format("add {} to the hands of {} or {} under `sides`", is_one ? "it" : "each",
                     backquoted(sides.named[0].name), backquoted(sides.named[1].name))});
    stray.notes = {{"the sides are here", sides.named[0].place}};
    if (!declares_hands(document)) {
        advise_on_spelling(stray, document, hands, sides, strays[0]);
    }
    sides.are_sure = false;
}

/// Other tools sort a map's keys, so the order of `hands` counts only where it is a list.
bool has_column_order(const Document& document, const Ruleset* parent, const Sides& sides) {
    const bool is_listed = sides.exist() && !sides.named[1].has_every_hand;
    if (parent == nullptr) {
        return is_listed || document.lists_hands;
    }
    const bool adds_none = sides.hands[1].size() == parent->hands.size();
    return is_listed || (parent->has_column_order && (document.lists_hands || adds_none));
}

}  // namespace

void refuse_as_among_pairs(const Document& document, const Ruleset* parent,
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
    const Hands& hands = scope.names().hands;
    Sides sides;
    sides.holds.fill(std::vector<bool>(hands.size()));
    if (parent != nullptr && !parent->sides.empty()) {
        sides.named = parent->sides;
        sides.mirror = parent->mirror;
        for (const Seat seat : both_seats) {
            add_to_side(sides, index(seat), parent->matchups.hands_of(seat));
        }
    }
    if (!document.sides.empty()) {
        add_own_sides(document, scope, sides, reporter);
    } else if (document.sides_key) {
        sides.are_sure = false;
    }
    for (std::size_t seat = 0; seat < 2; ++seat) {
        if (!sides.exist() || sides.named[seat].has_every_hand || !sides.are_sure) {
            add_to_side(sides, seat, HandRange{hands.size()}.list());
        }
    }
    require_a_side(document, hands, sides, reporter);
    if (const std::vector<Name> used = named_sides(document); !used.empty() && !sides.exist()) {
        if (sides.are_sure && !is_partly_read(document)) {
            report_missing_sides(document, used, reporter);
        }
        sides.are_sure = false;
    }
    if (const auto& winner = document.mirror_winner) {
        sides.mirror.as = look_up_side(sides, *winner, reporter);
        sides.mirror.place = reporter.at(winner->span);
        sides.are_sure = sides.are_sure && sides.mirror.as;
    }
    sides.has_column_order = has_column_order(document, parent, sides);
    return sides;
}

std::optional<Seat> look_up_side(const Sides& sides, const Name& name, const Reporter& reporter) {
    if (!sides.exist()) {
        return std::nullopt;
    }
    const std::vector<std::string> names = side_names(sides);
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
    }
    return std::nullopt;
}

}  // namespace janken
