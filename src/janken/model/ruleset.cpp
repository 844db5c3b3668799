#include "janken/model/ruleset.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {

const std::string& title_of(const Ruleset& ruleset) {
    return ruleset.name.empty() ? ruleset.source->name : ruleset.name;
}

const Relation& relation_of(const Ruleset& ruleset) {
    const Relation* relation = ruleset.matchups.symmetric();
    if (relation == nullptr) {
        throw Failure(Blame::input,
                      "this needs a game in which it never matters who is first, and " +
                          backquoted(title_of(ruleset)) + " has sides");
    }
    return *relation;
}

bool is_decided(const Ruleset& ruleset, HandId first, HandId second) {
    return ruleset.matchups.can_meet(first, second) &&
           ((first == second && !ruleset.slots.by_cell) ||
            ruleset.reason_by_slot[ruleset.slots(first, second)] != no_reason);
}

const Reason& reason_for(const Ruleset& ruleset, HandId a, HandId b) {
    return a == b && !ruleset.slots.by_cell
               ? ruleset.mirror
               : ruleset.reasons.at(ruleset.reason_by_slot[ruleset.slots(a, b)]);
}

Place place_of_cell(const Ruleset& ruleset, HandId a, HandId b) {
    Place place = reason_for(ruleset, a, b).place;
    if (!ruleset.entry_spans.empty()) {
        place.span = ruleset.entry_spans[ruleset.slots(a, b)];
    }
    return place;
}

std::string verb_for(const Ruleset& ruleset, HandId a, HandId b) {
    if (const std::string& verb = reason_for(ruleset, a, b).verb; !verb.empty()) {
        return verb;
    }
    return ruleset.matchups.result(a, b) == Outcome::draw ? "draws with" : "beats";
}

std::string describe_pair(const Ruleset& ruleset, HandId a, HandId b) {
    const bool turns = is_told_backwards(ruleset, a, b);
    return printable(fmt::format("{} {} {}", ruleset.hands[turns ? b : a].name,
                                 verb_for(ruleset, a, b), ruleset.hands[turns ? a : b].name));
}

bool is_told_backwards(const Ruleset& ruleset, HandId a, HandId b) {
    const Outcome result = ruleset.matchups.result(a, b);
    if (result != Outcome::draw) {
        return result == Outcome::loss;
    }
    const Reason& reason = reason_for(ruleset, a, b);
    if (!reason.subject_tier) {
        return (reason.subject.value_or(a) != a) != reason.subject_is_others;
    }
    const std::vector<HandId>& subjects = ruleset.tiers[*reason.subject_tier].hands;
    return reason.as == Seat::second || ranges::contains(subjects, a) == reason.subject_is_others;
}

std::optional<Seat> find_side(const Ruleset& ruleset, std::string_view spelling) {
    const std::string folded = fold(spelling);
    std::optional<Seat> translated;
    const Seats& seats = ruleset.seats();
    for (const Seat seat : std::span(both_seats).first(seats.sides().size())) {
        if (fold(seats.side_name(seat)) == folded) {
            return seat;
        }
        for (const auto& [language, translation] : ruleset.translations) {
            const auto found = translation.sides.find(seats.side_name(seat));
            if (found != translation.sides.end() && fold(found->second) == folded) {
                translated = seat;
            }
        }
    }
    return translated;
}

std::string not_a_side(const Ruleset& ruleset, std::string_view spelling) {
    return fmt::format("{} is not a side; the sides are {} and {}", backquoted(spelling),
                       backquoted(ruleset.seats().name(Seat::first)),
                       backquoted(ruleset.seats().name(Seat::second)));
}

std::string not_on_side(const Ruleset& ruleset, Seat seat, HandId hand) {
    return fmt::format("{} is not a hand of player {}, the side {}, which has {}",
                       backquoted(ruleset.hands[hand].name), index(seat) + 1,
                       backquoted(ruleset.seats().name(seat)),
                       list_hands(ruleset.hands, ruleset.matchups.hands_of(seat)));
}

std::optional<std::string> why_only_two_play(const Ruleset& ruleset) {
    if (ruleset.seats().has_sides()) {
        return "it has sides";
    }
    if (ruleset.scoring == Scoring::chart) {
        return "its chart gives numbers for one hand against one other";
    }
    if (ruleset.names_opponent) {
        return "its points name an opponent";
    }
    return std::nullopt;
}

Points earned(const Ruleset& ruleset, HandId hand, Outcome result) {
    return ruleset.scoring == Scoring::chart ? Points{} : ruleset.matchups.earned(hand, result);
}

}  // namespace janken
