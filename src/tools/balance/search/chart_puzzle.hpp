// Balancing a chart by cells: what may change, and the search for each goal.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tools/balance/search/entries.hpp"
#include "tools/balance/search/puzzle.hpp"

namespace janken {

/// One way to write a meeting: a cell with sides, and otherwise an entry and its mirror image.
struct Setting {
    Points lead;
    std::size_t steps = 0;  ///< Beyond those of the meeting's cheapest setting.
    Points entry;
    Points mirror;
};

/// The settings that a meeting may have, in order of their lead.
struct Menu {
    std::vector<Setting> settings;
    std::size_t home = 0;          ///< The cheapest.
    std::size_t forced_steps = 0;  ///< What that one costs, if the old result is not allowed.
};

struct OpenMeeting {
    std::size_t row;
    std::size_t column;
    std::size_t menu;
};

struct ChartPuzzle {
    Entries start;  ///< Each meeting has its cheapest setting.
    std::size_t forced_steps = 0;
    std::vector<Menu> menus;
    std::vector<OpenMeeting> open;  ///< Those with more than one setting.
    bool cyclic = false;
    /// The first meeting that no level gives an allowed result. There is then no answer.
    std::optional<std::pair<std::size_t, std::size_t>> stuck;
};

/// What may become of a meeting.
struct Freedom {
    std::array<bool, 3> results{true, true, true};  ///< Those allowed, by `loss_draw_win`.
    bool may_move = true;

    bool allows(Points lead) const { return results.at(loss_draw_win(result_of_lead(lead))); }
};

/// A step moves an entry to the next of `levels`, which ascend. Any other entry is kept. Where
/// mirrored entries have one sum, they move together, and the levels' mirror images count too.
/// `freedom` is by cell. Without sides only the cells above the diagonal are read.
ChartPuzzle chart_puzzle(const Entries& chart, std::vector<Points> levels,
                         std::span<const Freedom> freedom);

void apply_setting(Entries& chart, const OpenMeeting& meeting, const Setting& setting);

struct ChartResult {
    std::optional<Entries> chart;
    std::size_t steps = 0;  ///< Beyond the forced steps.
    bool proved = false;    ///< No chart takes fewer steps; or, if none was found, none exists.
};

/// The budget of each search below. A unit is roughly a nanosecond.
constexpr std::uint64_t usual_chart_work = 2'000'000'000;

/// The nearest chart in which equal shares are a best play.
ChartResult nearest_balanced_chart(const ChartPuzzle& puzzle, Dice& dice, const Progress& progress,
                                   std::uint64_t work = usual_chart_work);

/// The nearest chart that `is_all_played`. Of those with equal steps that it meets, it takes the
/// one with the largest smallest share.
ChartResult nearest_all_played_chart(const ChartPuzzle& puzzle, Points least, Dice& dice,
                                     const Progress& progress,
                                     std::uint64_t work = usual_chart_work);

}  // namespace janken
