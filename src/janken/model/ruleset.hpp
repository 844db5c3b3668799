// A game with its names, its table of cells, and the rule behind each cell.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "janken/model/hands.hpp"
#include "janken/model/matchups.hpp"
#include "janken/text/source.hpp"

namespace janken {

enum class RuleKind : std::uint8_t {
    cycle,
    ladder,
    beats,
    draws,
    otherwise,
    chart,
    mirror,    ///< A hand against itself. Its place is that of `mirror-winner`, or has no source.
    compound,  ///< A chart's cell that is derived from parts. Its place is that of the compound.
};

/// The part of a file that decided a cell.
struct Reason {
    RuleKind kind;
    bool is_override = false;
    std::optional<Seat> as;  ///< The side, for a rule that holds on one side only.
    /// For a draw with a verb: the hand on the verb's left, or the tier there.
    std::optional<HandId> subject;
    std::optional<std::uint32_t> subject_tier;
    bool subject_is_others = false;  ///< Then the two members above give the verb's right instead.
    /// The keyword of a cycle, a ladder or a chart; the second name of a named pair.
    Place place;
    std::string verb;  ///< Empty where the file gives none.
};

constexpr std::uint32_t no_reason = std::numeric_limits<std::uint32_t>::max();

/// Where a cell stands in a list of facts about cells. Without sides or a chart, one rule decides
/// both cells of a pair and none the diagonal, so a pair takes one slot, which halves the memory.
struct Slots {
    std::size_t hands = 0;
    bool by_cell = false;

    std::size_t count() const { return by_cell ? hands * hands : pair_count(hands); }

    /// The slot of a cell. Unless `by_cell`, the two hands must differ.
    std::size_t operator()(HandId first, HandId second) const {
        return by_cell ? index(first) * hands + index(second) : pair_index(first, second);
    }
};

/// A group of hands that the file names.
struct Tier {
    std::string name;
    std::vector<std::vector<HandId>> entries;  ///< As listed, each a hand or the hands of a tier.
    std::vector<HandId> hands;                 ///< All the hands in it, each once.
    Place place;
    std::size_t depth = 1;  ///< One more than that of the deepest tier in it.
};

/// The order in which a cycle with `steps` lists its entries, each a hand or the hands of a tier.
/// The compiler takes it as a hint, since it cannot afford to search for such an order.
using CycleHint = std::vector<std::vector<HandId>>;

/// A game's texts in another language. Each may be missing, and hands have their own `labels`.
struct Translation {
    std::string name;
    std::string description;
    std::map<std::string, std::string, std::less<>> verbs;  ///< By the verb in the rules.
    std::map<std::string, std::string, std::less<>> sides;  ///< By the side's name.
};

enum class Scoring : std::uint8_t { plain, points, chart };

/// The entries under `points`, which a child ruleset builds on.
struct PointEntries;

struct Ruleset {
    SourcePtr source;
    std::string name;  ///< May be empty; see `title_of`.
    std::string description;
    Hands hands;
    std::vector<Tier> tiers;
    std::map<std::string, Translation, std::less<>> translations;  ///< By language, as labels are.
    Matchups matchups;
    Scoring scoring = Scoring::plain;
    std::optional<Points> even;     ///< For a chart with sides: the entry at which neither wins.
    std::optional<Place> combine;   ///< Where `combine: multiply` stands, if the chart has it.
    bool is_percent = false;        ///< The chart's entries are all written as percentages.
    bool names_opponent = false;    ///< Some points depend on the opponent's hand.
    bool has_column_order = false;  ///< Lists alone put the second player's hands in order.
    std::shared_ptr<const PointEntries> point_entries;
    Reason mirror{.kind = RuleKind::mirror};  ///< Its `as` is the `mirror-winner`, if there is one.
    std::vector<Reason> reasons;
    Slots slots;
    std::vector<std::uint32_t>
        reason_by_slot;  ///< Positions in `reasons`, or a draft's `no_reason`.
    /// By slot, for a chart: where each entry stands in the file of its reason. A chart is one
    /// reason, since a reason for each entry would take ten times the memory.
    std::vector<Span> entry_spans;
    std::vector<bool> percent_entries;  ///< By slot, for a chart: whether the entry has a `%`.
    std::vector<CycleHint> cycle_hints;
    std::size_t otherwise_count = 0;  ///< The meetings that this file's `otherwise` drew.
    /// The game before `without`, with other numbers for its hands; null if none is taken out. The
    /// cells of a hand that is taken out may be undecided.
    std::shared_ptr<const Ruleset> whole;

    const Seats& seats() const { return matchups.seats(); }
    Meetings meetings() const { return matchups.meetings(); }
};

/// The game with every hand that its file may name, whether or not `without` takes it out.
inline const Ruleset& whole_of(const Ruleset& ruleset) {
    return ruleset.whole ? *ruleset.whole : ruleset;
}

/// The file's `name`, or else what it was loaded as.
const std::string& title_of(const Ruleset& ruleset);

/// The results of a game in which sides do not matter. Throws a `Failure` for any other.
const Relation& relation_of(const Ruleset& ruleset);

/// Whether the cell exists and has a result. Only an unfinished game leaves cells open.
bool is_decided(const Ruleset& ruleset, HandId first, HandId second);

/// The rule behind a decided cell. Here and below, `a` is the first player's hand.
const Reason& reason_for(const Ruleset& ruleset, HandId a, HandId b);

/// Where a file decides the cell: its rule, or its entry in a chart. A hand against itself may have
/// a place without a source.
Place place_of_cell(const Ruleset& ruleset, HandId a, HandId b);

/// The file's verb for the cell, or else "beats" or "draws with".
std::string verb_for(const Ruleset& ruleset, HandId a, HandId b);

/// "spock vaporizes rock", winner first, or "a draws with b". Printable.
std::string describe_pair(const Ruleset& ruleset, HandId a, HandId b);

/// Whether a sentence about the cell starts with the second hand: it wins, or a draw's verb is its.
bool is_told_backwards(const Ruleset& ruleset, HandId a, HandId b);

/// The seat of the side with this name or translated name, however it is typed.
std::optional<Seat> find_side(const Ruleset& ruleset, std::string_view spelling);

/// "`king` is not a side; ...", in a game that has sides.
std::string not_a_side(const Ruleset& ruleset, std::string_view spelling);

/// "`bomb` is not a hand of `attacker`; ...", for a hand that the seat may not play.
std::string not_on_side(const Ruleset& ruleset, Seat seat, HandId hand);

/// Why three or more cannot play at once, as "it has sides"; nothing if they can.
std::optional<std::string> why_only_two_play(const Ruleset& ruleset);

/// What a hand earns by its result where no opponent is named: in a group, or against a forfeit.
/// In a chart it earns nothing.
Points earned(const Ruleset& ruleset, HandId hand, Outcome result);

}  // namespace janken
