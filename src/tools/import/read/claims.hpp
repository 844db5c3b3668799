// What a source says, as claims in a layer of the core's ledger, each with its place. Nothing is
// fixed: a pair may have no result, or several.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "janken/resolve/cells/layer.hpp"
#include "tools/import/options.hpp"
#include "tools/import/profile.hpp"

namespace janken::importer {

/// A hand's name as it is first spelt, and where.
struct HandName {
    std::string text;
    Span span;
    bool has_entry = false;  ///< A row, a column or a key is its own.
};

/// Where a source gives a result, and the verb of a win.
struct Citation {
    Span span;
    std::string verb;
};

/// One of a pair's several results. Unless it is a draw, `first` is the winner.
struct Dispute : Citation {
    HandId first;
    HandId second;
    bool draw = false;
};

struct Chart {
    std::vector<Points> entries;  ///< By hand of the first seat, and then of the second.
    bool is_percent = false;
};

/// A cell that needs a number, which neither the source nor the options give.
struct EmptyCell {
    Span span;
    std::string description;  ///< "the mirror cell of `2`".
};

class Claims {
public:
    Claims(SourcePtr from, Options given) : source(std::move(from)), options(std::move(given)) {}

    const SourcePtr source;
    const Options options;
    std::vector<Message> remarks;  ///< What became of the source: "rounded 3 numbers".
    std::optional<Chart> chart;
    Unreadable unreadable;
    std::optional<EmptyCell> empty_cell;           ///< The first, which ends the reading.
    std::deque<std::pair<HandPair, Span>> blanks;  ///< The first of `note_blank`.

    /// The hand of that name, new if need be. Throws a `Failure` past the limit on hands.
    HandId hand(const Snippet& name, bool has_entry = false);

    std::optional<HandId> find_hand(std::string_view name) const;
    bool is_hand(std::string_view name) const { return find_hand(name).has_value(); }

    /// From here on each cell has a claim of its own. All the hands must be known.
    void take_sides(SeatHands sides);

    /// The hands of a side, or all the hands in a game without sides.
    std::vector<HandId> hands_of(Seat seat) const;

    /// Claims that `a` has that outcome against `b`. A verb belongs to the winner.
    void state(HandId a, HandId b, Outcome outcome, Span span, const std::string& verb = "");

    /// Notes a place that could have held the result of `a` against `b`.
    void note_blank(HandId a, HandId b, Span span);

    void report(Code code, std::string message, Span span, std::string help = "") {
        unreadable.add(code, std::move(message), {source, span}, std::move(help));
    }

    std::size_t line_of(Span span) const { return janken::line_of(*source, span.begin); }

    /// The hands' names, in order of first mention.
    const std::vector<HandName>& names() const { return names_; }
    const std::string& name(HandId hand) const { return names_[index(hand)].text; }
    HandRange hands() const { return {names_.size()}; }

    /// The first claim on each pair of different hands, or with sides on each cell.
    const Layer& results() const { return results_; }
    const Citation& source_of(HandId a, HandId b) const;

    /// The hand that this one may be a misspelling of: its name is alike, and the two never meet.
    std::optional<HandId> misspelling_of(HandId hand) const;

    /// By slot: the two or three different results of each pair that has several.
    const std::map<std::size_t, std::vector<Dispute>>& conflicts() const { return conflicts_; }

    /// By hand: where a hand is said to beat itself, or to lose to itself.
    const std::map<HandId, Span>& self_wins() const { return self_wins_; }

private:
    std::vector<HandName> names_;
    std::unordered_map<std::string, HandId> by_folded_name_;
    SeatHands sides_;
    Layer results_{Slots{}};
    std::deque<Citation> citations_;  ///< The reasons of `results_`.
    std::map<std::size_t, std::vector<Dispute>> conflicts_;
    std::map<HandId, Span> self_wins_;
};

/// Contradictions, hands that beat themselves, and gaps.
Diagnostics find_faults(const Claims& claims);

}  // namespace janken::importer
