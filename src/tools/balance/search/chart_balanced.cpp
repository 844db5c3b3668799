// The nearest balanced chart. With sides the rows may share any sum, so each likely sum is a target
// of its own. The search dives for an answer to each, and then tries to prove the best. If that
// does not finish, the rest of the work goes on solving small parts of the answers again.
#include <algorithm>
#include <numeric>

#include "janken/text/ranges.hpp"
#include "tools/balance/search/branching.hpp"

namespace janken {
namespace {

/// The largest amount of which every change of a lead is a multiple.
std::int64_t unit_of(const ChartPuzzle& puzzle) {
    std::int64_t unit = 0;
    for (const Menu& menu : puzzle.menus) {
        for (const Setting& setting : menu.settings) {
            unit = std::gcd(unit, (setting.lead - menu.settings[0].lead).millionths);
        }
    }
    return std::max<std::int64_t>(unit, 1);
}

class BalancedChartSearch {
public:
    BalancedChartSearch(const ChartPuzzle& puzzle, Dice& dice, const Progress& progress)
        : puzzle_(puzzle),
          dice_(dice),
          unit_(unit_of(puzzle)),
          branching_(puzzle, unit_, dice, progress),
          open_(puzzle.open),
          net_(net_leads(puzzle.start)) {
        dice_.shuffle(open_);
    }

    ChartResult run(std::uint64_t work) {
        bool is_finished = dive_for_targets(work / 4);
        ranges::stable_sort(targets_,
                            [](const Target& a, const Target& b) { return a.bound < b.bound; });
        is_finished = exhaust_targets(branching_.spent + work / 4) && is_finished;
        for (bool has_hope = !is_finished; has_hope && branching_.spent < work;) {
            has_hope = false;
            for (Target& target : targets_) {
                if (target.bound < steps_ && branching_.spent < work) {
                    improve(target, work);
                    has_hope = true;
                }
            }
            // A target that has fallen far behind is not worth more work.
            if (branching_.spent > work / 3 * 2) {
                std::erase_if(targets_, [&](const Target& target) {
                    return best_ && target.steps > steps_ + 1 + steps_ / 50;
                });
            }
        }
        return {best_, best_ ? steps_ : 0, is_finished || (has_every_target_ && lowest_ >= steps_)};
    }

private:
    struct Target {
        std::vector<std::int64_t> surplus;
        std::size_t bound = 0;
        Choice choice;  ///< The best answer so far, if `steps` is not `any_steps`.
        std::size_t steps = any_steps;
    };

    const ChartPuzzle& puzzle_;
    Dice& dice_;
    std::int64_t unit_;
    Branching branching_;
    std::vector<OpenMeeting> open_;
    std::vector<std::int64_t> net_;
    std::vector<Target> targets_;
    bool has_every_target_ = false;
    std::size_t lowest_ = any_steps;  ///< The lowest bound of any target.
    std::optional<Entries> best_;
    std::size_t steps_ = any_steps;

    /// The surpluses if each row is to have this net lead, or nothing if no steps add up to that.
    std::optional<std::vector<std::int64_t>> surplus_over(std::int64_t row_lead) const {
        const Int128 total = Int128{row_lead} * puzzle_.start.rows;
        const Int128 column_lead = -total / puzzle_.start.columns;
        std::vector<std::int64_t> surplus;
        for (std::size_t node = 0; node < net_.size(); ++node) {
            const Int128 extra = net_[node] - (node < puzzle_.start.rows ? row_lead : column_lead);
            if (extra % unit_ != 0 || total % puzzle_.start.columns != 0) {
                return std::nullopt;
            }
            surplus.push_back(static_cast<std::int64_t>(extra / unit_));
        }
        return surplus;
    }

    /// The lowest and the highest net lead that every row can reach. Without sides it must be 0.
    std::pair<std::int64_t, std::int64_t> row_leads() const {
        if (!puzzle_.start.has_sides()) {
            return {0, 0};
        }
        std::vector<std::int64_t> lowest = net_;
        lowest.resize(puzzle_.start.rows);
        std::vector<std::int64_t> highest = lowest;
        for (const auto& [row, column, menu] : open_) {
            lowest[row] += unit_ * branching_.units(menu, 0);
            highest[row] += unit_ * branching_.units(menu, puzzle_.menus[menu].settings.size() - 1);
        }
        return {*ranges::max_element(lowest), *std::min_element(highest.begin(), highest.end())};
    }

    /// A quick lower bound on the steps: no step takes more than so much off the surpluses.
    std::size_t fewest_steps(const std::vector<std::int64_t>& surplus) const {
        double longest = 1;
        for (std::size_t menu = 0; menu < puzzle_.menus.size(); ++menu) {
            for (std::size_t i = 0; i < puzzle_.menus[menu].settings.size(); ++i) {
                const std::size_t steps = puzzle_.menus[menu].settings[i].steps;
                if (steps == 0 && i != puzzle_.menus[menu].home) {
                    return 0;
                }
                longest =
                    std::max(longest, std::abs(static_cast<double>(branching_.units(menu, i))) /
                                          static_cast<double>(std::max<std::size_t>(steps, 1)));
            }
        }
        double total = 0;
        for (const std::int64_t each : surplus) {
            total += static_cast<double>(std::max<std::int64_t>(each, 0));
        }
        return static_cast<std::size_t>(std::min(total / longest, 1e9));
    }

    /// Tries the targets from the chart's own mean outwards. Returns whether it tried them all.
    bool dive_for_targets(std::uint64_t until) {
        const auto [lowest, highest] = row_leads();
        const auto rows = net_.begin() + static_cast<std::ptrdiff_t>(puzzle_.start.rows);
        const auto mean = static_cast<std::int64_t>(std::accumulate(net_.begin(), rows, Int128{0}) /
                                                    puzzle_.start.rows);
        const std::int64_t nearest = std::max(lowest, std::min(mean, highest));
        std::int64_t below = nearest - (nearest - lowest) % unit_;
        std::int64_t above = below + unit_;
        while (lowest <= highest && (below >= lowest || above <= highest)) {
            if (branching_.spent >= until) {
                return false;
            }
            const bool goes_down =
                above > highest || (below >= lowest && mean - below <= above - mean);
            const auto surplus = surplus_over(goes_down ? below : above);
            (goes_down ? below : above) += goes_down ? -unit_ : unit_;
            branching_.spent += 100 * (net_.size() + puzzle_.menus.size());
            if (surplus && fewest_steps(*surplus) < steps_) {
                Target target{.surplus = *surplus};
                Imbalance whole = whole_of(target, steps_ == any_steps ? steps_ : 2 * steps_);
                target.bound = branching_.dive(whole);
                lowest_ = std::min(lowest_, target.bound);
                if (target.bound < steps_) {
                    targets_.push_back(std::move(target));
                }
            }
        }
        has_every_target_ = true;
        return true;
    }

    /// Shares the work among the targets that may hold a better answer, and returns whether it was
    /// enough for each.
    bool exhaust_targets(std::uint64_t until) {
        for (std::uint64_t share = until / 1024;; share *= 4) {
            for (Target& target : targets_) {
                if (target.bound < steps_ && branching_.spent < until) {
                    Imbalance whole = whole_of(target, steps_);
                    if (branching_.exhaust(whole, std::min(until, branching_.spent + share + 1))) {
                        target.bound = any_steps;
                    }
                }
            }
            std::erase_if(targets_, [&](const Target& target) { return target.bound >= steps_; });
            if (targets_.empty() || branching_.spent >= until) {
                return targets_.empty();
            }
        }
    }

    Imbalance whole_of(Target& target, std::size_t limit) {
        return {open_, target.surplus, limit,
                [this, &target](const Choice& choice, std::size_t steps) {
                    return take(target, choice, steps);
                }};
    }

    bool take(Target& target, const Choice& choice, std::size_t steps) {
        if (puzzle_.cyclic || steps < steps_) {
            Entries chart = puzzle_.start;
            for (std::size_t i = 0; i < open_.size(); ++i) {
                apply_setting(chart, open_[i], puzzle_.menus[open_[i].menu].settings[choice[i]]);
            }
            branching_.spent += 20 * chart.cells.size();
            if (puzzle_.cyclic && !is_cyclic(chart)) {
                return false;
            }
            if (steps < steps_) {
                best_ = std::move(chart);
                steps_ = steps;
            }
        }
        target.choice = choice;
        target.steps = steps;
        return true;
    }

    /// Solves the meetings among a few random hands again, and takes any answer that is no worse.
    void improve(Target& target, std::uint64_t until) {
        if (target.steps == any_steps) {
            Imbalance whole = whole_of(target, any_steps);
            branching_.exhaust(whole, std::min(until, branching_.spent + until / 100));
            return;
        }
        constexpr std::uint64_t work_on_a_part = 150'000;
        const std::size_t hands = puzzle_.start.has_sides() ? 14 : 8;
        std::vector<bool> is_free(net_.size());
        for (auto&& each : is_free) {
            each = dice_.below(std::max(net_.size(), hands * 3 / 2)) < hands;
        }
        std::vector<std::size_t> freed;
        for (std::size_t i = 0; i < open_.size(); ++i) {
            if (is_free[open_[i].row] && is_free[puzzle_.start.column_node(open_[i].column)]) {
                freed.push_back(i);
            }
        }
        branching_.spent += 3 * open_.size();
        dice_.shuffle(freed);
        Imbalance part{.surplus = std::vector<std::int64_t>(net_.size())};
        std::size_t old_steps = 0;
        for (const std::size_t i : freed) {
            const auto [row, column, menu] = part.meetings.emplace_back(open_[i]);
            part.surplus[row] -= branching_.units(menu, target.choice[i]);
            part.surplus[puzzle_.start.column_node(column)] +=
                branching_.units(menu, target.choice[i]);
            old_steps += puzzle_.menus[menu].settings[target.choice[i]].steps;
        }
        const std::size_t other_steps = target.steps - old_steps;
        part.limit = old_steps + 1;
        part.take = [&](const Choice& some, std::size_t steps) {
            Choice choice = target.choice;
            for (std::size_t i = 0; i < freed.size(); ++i) {
                choice[freed[i]] = some[i];
            }
            return take(target, choice, other_steps + steps);
        };
        branching_.exhaust(part, std::min(until, branching_.spent + work_on_a_part));
    }
};

}  // namespace

ChartResult nearest_balanced_chart(const ChartPuzzle& puzzle, Dice& dice, const Progress& progress,
                                   std::uint64_t work) {
    return BalancedChartSearch(puzzle, dice, progress).run(work);
}

}  // namespace janken
