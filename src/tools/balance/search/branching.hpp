// Chooses a setting for each meeting so that no node has a surplus, in the fewest steps. With
// evenly spaced levels that is one minimum-cost flow. Otherwise the flow may stop between two
// settings, and is only a lower bound, so this is branch and bound.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "tools/balance/search/chart_puzzle.hpp"

namespace janken {

/// By meeting, the position of its setting in its menu.
using Choice = std::vector<std::size_t>;

constexpr std::size_t any_steps = std::numeric_limits<std::size_t>::max();

/// Some meetings, and what they must even out.
struct Imbalance {
    std::vector<OpenMeeting> meetings;
    /// By node, in units: its surplus while these meetings have their cheapest settings.
    std::vector<std::int64_t> surplus;
    std::size_t limit = any_steps;  ///< An answer must take fewer steps. Each answer lowers it.
    /// Is told each answer with its steps, and may turn it down.
    std::function<bool(const Choice&, std::size_t)> take;
};

class Branching {
public:
    /// Any two leads of a menu must differ by a multiple of `unit`.
    Branching(const ChartPuzzle& puzzle, std::int64_t unit, Dice& dice, const Progress& progress)
        : puzzle_(puzzle), unit_(unit), dice_(dice), progress_(progress) {}

    /// How many units a setting leads by, beyond the cheapest of its menu.
    std::int64_t units(std::size_t menu, std::size_t setting) const;

    /// Looks quickly for one answer, by rounding many meetings at a time. Returns a lower bound on
    /// the steps of any, or `any_steps` if there is none.
    std::size_t dive(Imbalance& imbalance);

    /// Finds the best answer. Returns false if `spent` reached `until` first.
    bool exhaust(Imbalance& imbalance, std::uint64_t until);

    std::uint64_t spent = 0;  ///< The work so far.

private:
    /// The settings from `first` to `last`.
    struct Range {
        std::size_t first;
        std::size_t last;
    };

    /// The lower convex hull of a range's steps, as legs that lead away from its cheapest setting.
    struct Hull {
        std::size_t base;
        std::vector<std::pair<std::int64_t, std::int64_t>> legs;  ///< Units, and the cost of each.
    };

    /// Where the flow leaves a meeting: at a setting, or between that one and the next.
    struct Stop {
        std::size_t setting;
        bool is_between;
        bool is_nearer_next;
        std::int64_t discount;  ///< How much less than the setting's steps the flow paid.
    };

    struct Relaxed {
        std::size_t bound = any_steps;
        std::vector<Stop> stops;
    };

    const ChartPuzzle& puzzle_;
    std::int64_t unit_;
    Dice& dice_;
    const Progress& progress_;
    std::size_t flows_ = 0;
    std::unordered_map<std::uint64_t, Hull> hulls_;

    std::vector<Range> whole_ranges(const Imbalance& imbalance) const;
    std::vector<Range> unit_ranges(const Imbalance& imbalance, const Relaxed& relaxed) const;
    const Hull& hull_of(std::size_t menu, Range range);
    Relaxed relax(const Imbalance& imbalance, const std::vector<Range>& within);
    bool offer(Imbalance& imbalance, const Relaxed& relaxed) const;
    std::optional<std::pair<std::size_t, Stop>> split_of(Imbalance& imbalance,
                                                         const std::vector<Range>& within);
    bool branch(Imbalance& imbalance, std::vector<Range>& within, std::uint64_t until);
};

}  // namespace janken
