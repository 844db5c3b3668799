// What a source says, as claims in a layer of the core's ledger, each with its place. Nothing is
// fixed: a pair may have no result, or several.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/resolve/layer.hpp"
#include "tools/import/options.hpp"

namespace janken::importer {

/// A cell, a scalar or some words of the source.
struct Snippet {
    std::string text;
    Span span;
};

/// Where a source gives a result, and the verb of a win.
struct Statement {
    Span span;
    std::string verb;
};

/// One of a pair's several results. Unless it is a draw, `first` is the winner.
struct Dispute : Statement {
    HandId first;
    HandId second;
    bool draw = false;
};

/// By hand of the first seat, and then of the second.
struct Chart {
    std::vector<Points> entries;
    bool is_percent = false;
};

class Reading {
public:
    Reading(SourcePtr from, Options given) : source(std::move(from)), options(std::move(given)) {}

    const SourcePtr source;
    const Options options;
    std::string shape;  ///< "a matrix, in which …", once a reader has taken the file.
    std::vector<std::string> left_out;  ///< "line 1", "the key `colour`".
    std::vector<std::string> remarks;   ///< What else became of the source: "rounded 3 numbers".
    std::vector<std::string> warnings;
    std::map<std::string, std::string> assumed_verbs;  ///< As first spelt, by their folded form.
    std::set<std::string> defined;  ///< The folded names that have a row or an entry of their own.
    std::string sides_advice;       ///< For faults that sides would explain.
    std::optional<Chart> chart;
    bool has_result_cells = false;
    bool has_records = false;
    bool has_columns = false;
    bool assumes_direction = false;  ///< Only a key above the rules could say who wins.
    bool may_have_words = false;     ///< `--words` could make results of its verbs.
    Diagnostics unreadable;          ///< The first few of the parts that could not be read.
    std::size_t unreadable_count = 0;
    std::vector<std::pair<HandPair, Span>> blanks;  ///< Places that could have held a result.

    /// The hand of that name, new if need be. Throws a `Failure` past the limit on hands.
    HandId hand(const Snippet& name);

    /// The same for a name that has a row or an entry of its own, and so is one hand whatever it
    /// holds.
    HandId define(const Snippet& name);

    std::optional<HandId> find_hand(std::string_view name) const;
    bool is_hand(std::string_view name) const { return find_hand(name).has_value(); }

    /// From here on each cell has a claim of its own, and there are no new hands.
    void take_sides(SeatHands sides);

    /// Without sides, all the hands.
    std::vector<HandId> hands_of(Seat seat) const;

    /// `outcome` is from the side of `a`. A verb belongs to a win.
    void state(HandId a, HandId b, Outcome outcome, Span span, const std::string& verb = "");

    /// Notes a verb that is read as a win although nothing says that it is one.
    void assume_win(const std::string& verb);

    void refuse(Code code, std::string message, Span span, std::string help = "");
    [[noreturn]] void refuse_past_limit(Span span, const std::string& limit) const;
    void leave_out_line(Span span);
    std::size_t line_of(Span span) const;

    /// "file:line:column", printable.
    std::string place_of(Span span) const;

    /// In order of first mention, and spelt as they are there.
    const std::vector<Snippet>& names() const { return names_; }
    const std::string& name(HandId hand) const { return names_[index(hand)].text; }
    HandRange hands() const { return {names_.size()}; }

    /// The first claim on each pair of different hands, or with sides on each cell.
    const Layer& claims() const { return claims_; }
    const Statement& statement(HandId a, HandId b) const;

    /// By slot: the two or three different results of each pair that has several.
    const std::map<std::size_t, std::vector<Dispute>>& conflicts() const { return conflicts_; }

    /// By hand: where a hand is said to beat itself, or to lose to itself.
    const std::map<HandId, Span>& self_wins() const { return self_wins_; }

private:
    std::vector<Snippet> names_;
    std::unordered_map<std::string, HandId> by_folded_name_;
    SeatHands sides_;
    std::size_t claim_count_ = 0;
    Layer claims_{Slots{}};
    std::vector<Statement> statements_;  ///< The claims' reasons.
    std::map<std::size_t, std::vector<Dispute>> conflicts_;
    std::map<HandId, Span> self_wins_;
};

/// Contradictions, hands that beat themselves, and gaps.
Diagnostics find_faults(const Reading& reading);

}  // namespace janken::importer
