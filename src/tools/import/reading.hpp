// What a source says, pair by pair, with the place where it says so. Nothing is fixed: a pair may
// have no result, or several.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/model/relation.hpp"
#include "tools/import/options.hpp"

namespace janken::importer {

/// A cell, a scalar or some words of the source.
struct Snippet {
    std::string text;
    Span span;
};

/// One result for a pair. Unless it is a draw, `first` is the winner.
struct Statement {
    HandId first;
    HandId second;
    bool draw = false;
    Span span;
    std::string verb;
};

class Reading {
public:
    Reading(SourcePtr from, Options given) : source(std::move(from)), options(std::move(given)) {}

    const SourcePtr source;
    const Options options;
    std::string shape;  ///< "a matrix, in which …", once a reader has taken the file.
    std::vector<std::string> left_out;  ///< "line 1", "the key `colour`".
    bool has_result_cells = false;
    bool has_records = false;
    Diagnostics unreadable;  ///< The first few of the parts that could not be read.
    std::size_t unreadable_count = 0;

    /// The hand of that name, new if need be. Throws a `Failure` past the limit on hands.
    HandId hand(const Snippet& name);
    bool is_hand(std::string_view name) const;

    /// `outcome` is from the side of `a`. A verb belongs to a win.
    void state(HandId a, HandId b, Outcome outcome, Span span, const std::string& verb = "");

    /// The place that should have held the pair's result.
    void note_blank(HandId a, HandId b, Span span);

    void refuse(Code code, std::string message, Span span, std::string help = "");
    void leave_out_line(Span span);
    std::size_t line_of(Span span) const;

    /// In order of first mention, and spelt as they are there.
    const std::vector<Snippet>& names() const { return names_; }
    HandRange hands() const { return {names_.size()}; }

    /// The first that the source gives for two different hands, from the side of `a`.
    std::optional<Outcome> outcome(HandId a, HandId b) const;
    const std::string& verb(HandId a, HandId b) const;
    std::optional<Span> place(HandId a, HandId b) const;

    /// By `pair_index`: the two or three different results of each pair that has several.
    const std::map<std::size_t, std::vector<Statement>>& conflicts() const { return conflicts_; }

    /// By hand: where a hand is said to beat itself, or to lose to itself.
    const std::map<HandId, Span>& self_wins() const { return self_wins_; }

private:
    struct Mention {
        Span span;
        std::string verb;
    };

    struct Pair {
        std::uint32_t mention = 0;
        std::optional<Outcome> outcome;  ///< From the side of the earlier hand.
    };

    std::uint32_t mention(Span span, const std::string& verb);
    void add_conflict(HandId a, HandId b, Outcome outcome, const Mention& mention);

    std::vector<Snippet> names_;
    std::unordered_map<std::string, HandId> by_folded_name_;
    std::vector<Mention> mentions_{Mention{}};  ///< The first stands for none.
    std::vector<Pair> pairs_;                   ///< By `pair_index`.
    std::map<std::size_t, std::vector<Statement>> conflicts_;
    std::map<HandId, Span> self_wins_;
};

}  // namespace janken::importer
