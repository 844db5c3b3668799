#include "tools/balance/search/branching.hpp"

#include <algorithm>
#include <bit>

#include "janken/text/ranges.hpp"
#include "tools/balance/search/network.hpp"

namespace janken {
namespace {

/// What a step costs in the flow. A leg's cost for each unit is rounded down, which keeps the
/// bound true, and is exact for a leg of up to 16 units.
constexpr std::int64_t step_cost = std::int64_t{720'720} * 1024;

std::int64_t cost_of_setting(const Setting& setting) {
    return static_cast<std::int64_t>(setting.steps) * step_cost;
}

}  // namespace

std::int64_t Branching::units(std::size_t menu, std::size_t setting) const {
    const Menu& own = puzzle_.menus[menu];
    return (own.settings[setting].lead - own.settings[own.home].lead).millionths / unit_;
}

std::vector<Branching::Range> Branching::whole_ranges(const Imbalance& imbalance) const {
    std::vector<Range> whole;
    whole.reserve(imbalance.meetings.size());
    for (const OpenMeeting& meeting : imbalance.meetings) {
        whole.push_back({0, puzzle_.menus[meeting.menu].settings.size() - 1});
    }
    return whole;
}

const Branching::Hull& Branching::hull_of(std::size_t menu, Range range) {
    const auto [known, is_new] =
        hulls_.try_emplace(std::uint64_t{menu} << 32U | range.first << 16U | range.last);
    Hull& hull = known->second;
    if (!is_new) {
        return hull;
    }
    const std::vector<Setting>& settings = puzzle_.menus[menu].settings;
    hull.base = range.first;
    for (std::size_t i = range.first; i <= range.last; ++i) {
        hull.base = settings[i].steps < settings[hull.base].steps ? i : hull.base;
    }
    for (const std::size_t end : {range.first, range.last}) {
        for (std::size_t from = hull.base; from != end;) {
            const auto slope_to = [&](std::size_t to) {
                return (cost_of_setting(settings[to]) - cost_of_setting(settings[from])) /
                       std::abs(units(menu, to) - units(menu, from));
            };
            std::size_t corner = end;
            for (std::size_t i = std::min(from, end) + 1; i < std::max(from, end); ++i) {
                corner = slope_to(i) < slope_to(corner) ? i : corner;
            }
            hull.legs.emplace_back(units(menu, corner) - units(menu, from), slope_to(corner));
            from = corner;
        }
    }
    return hull;
}

Branching::Relaxed Branching::relax(const Imbalance& imbalance, const std::vector<Range>& within) {
    progress_("balancing the chart", flows_++);
    Network network{.supplies = imbalance.surplus};
    std::vector<const Hull*> hulls;
    hulls.reserve(within.size());
    for (std::size_t i = 0; i < within.size(); ++i) {
        const auto [row, column, menu] = imbalance.meetings[i];
        const std::size_t opposed = puzzle_.start.column_node(column);
        const Hull& hull = *hulls.emplace_back(&hull_of(menu, within[i]));
        network.supplies[row] += units(menu, hull.base);
        network.supplies[opposed] -= units(menu, hull.base);
        for (const auto& [length, cost] : hull.legs) {
            network.add_arc(length > 0 ? opposed : row, length > 0 ? row : opposed,
                            std::abs(length), cost);
        }
    }
    const std::uint64_t size = network.arcs.size() + within.size() + network.supplies.size();
    spent += 1500 + 6 * size * static_cast<std::uint64_t>(std::bit_width(size));
    const std::optional<Flow> flow = cheapest_flow(std::move(network));
    if (!flow) {
        return {};
    }
    Relaxed relaxed;
    relaxed.stops.reserve(within.size());
    std::int64_t total = 0;
    auto amount = flow->amounts.begin();
    for (std::size_t i = 0; i < within.size(); ++i) {
        const std::vector<Setting>& settings = puzzle_.menus[imbalance.meetings[i].menu].settings;
        Points lead = settings[hulls[i]->base].lead;
        std::int64_t paid = cost_of_setting(settings[hulls[i]->base]);
        for (const auto& [length, cost] : hulls[i]->legs) {
            lead.millionths += (length > 0 ? unit_ : -unit_) * *amount;
            paid += cost * *amount++;
        }
        std::size_t at = within[i].last;
        while (settings[at].lead > lead) {
            --at;
        }
        const bool is_between = settings[at].lead != lead;
        const bool is_nearer_next =
            is_between && settings[at + 1].lead - lead + Points{dice_.below(2) == 0 ? 0 : 1} <=
                              lead - settings[at].lead;
        relaxed.stops.push_back(
            {at, is_between, is_nearer_next, cost_of_setting(settings[at]) - paid});
        total += paid;
    }
    relaxed.bound = static_cast<std::size_t>((total + step_cost - 1) / step_cost);
    return relaxed;
}

/// Passes the flow on as an answer, if it stops at a setting everywhere and is good enough.
bool Branching::offer(Imbalance& imbalance, const Relaxed& relaxed) const {
    if (relaxed.bound >= imbalance.limit) {
        return false;
    }
    Choice choice;
    std::size_t steps = 0;
    for (const Stop& stop : relaxed.stops) {
        if (stop.is_between) {
            return false;
        }
        steps += puzzle_.menus[imbalance.meetings[choice.size()].menu].settings[stop.setting].steps;
        choice.push_back(stop.setting);
    }
    if (steps >= imbalance.limit || !imbalance.take(choice, steps)) {
        return false;
    }
    imbalance.limit = steps;
    return true;
}

/// The nearest setting to each stop, and those that steps of one unit lead to from there. Within
/// these no flow can stop between two settings.
std::vector<Branching::Range> Branching::unit_ranges(const Imbalance& imbalance,
                                                     const Relaxed& relaxed) const {
    std::vector<Range> within = whole_ranges(imbalance);
    for (std::size_t i = 0; i < within.size(); ++i) {
        const auto is_unit_below = [&](std::size_t setting) {
            const std::size_t menu = imbalance.meetings[i].menu;
            return units(menu, setting) - units(menu, setting - 1) == 1;
        };
        const std::size_t at = relaxed.stops[i].setting + (relaxed.stops[i].is_nearer_next ? 1 : 0);
        Range run{at, at};
        while (run.first > 0 && is_unit_below(run.first)) {
            --run.first;
        }
        while (run.last < within[i].last && is_unit_below(run.last + 1)) {
            ++run.last;
        }
        within[i] = run;
    }
    return within;
}

std::size_t Branching::dive(Imbalance& imbalance) {
    constexpr int most_rounds = 10;
    std::vector<Range> within = whole_ranges(imbalance);
    Relaxed relaxed = relax(imbalance, within);
    const std::size_t bound = relaxed.bound;
    for (int round = 0; relaxed.bound < imbalance.limit && round < most_rounds; ++round) {
        if (offer(imbalance, relaxed) ||
            offer(imbalance, relax(imbalance, unit_ranges(imbalance, relaxed)))) {
            break;
        }
        for (std::size_t i = 0; i < within.size(); ++i) {
            if (const Stop& stop = relaxed.stops[i]; stop.is_nearer_next) {
                within[i].first = stop.setting + 1;
            } else if (stop.is_between) {
                within[i].last = stop.setting;
            }
        }
        relaxed = relax(imbalance, within);
    }
    return bound;
}

/// The meeting to branch on, with the setting after which its range is cut. It is one that the flow
/// leaves between settings, or else the one for which it paid too little. There is none if these
/// ranges hold no better answer.
std::optional<std::pair<std::size_t, Branching::Stop>> Branching::split_of(
    Imbalance& imbalance, const std::vector<Range>& within) {
    const Relaxed relaxed = relax(imbalance, within);
    offer(imbalance, relaxed);
    std::optional<std::pair<std::size_t, Stop>> split;
    const auto rank = [](const Stop& stop) {
        return std::pair(stop.is_between, stop.is_between ? 0 : stop.discount);
    };
    const std::size_t start = dice_.below(within.size() + 1);
    for (std::size_t n = 0; n < within.size() && relaxed.bound < imbalance.limit; ++n) {
        const std::size_t i = (start + n) % within.size();
        const Stop& stop = relaxed.stops[i];
        if (within[i].first < within[i].last && (!split || rank(stop) > rank(split->second))) {
            split = {i, stop};
            split->second.setting = std::min(stop.setting, within[i].last - 1);
        }
    }
    return split;
}

bool Branching::branch(Imbalance& imbalance, std::vector<Range>& within, std::uint64_t until) {
    if (spent >= until) {
        return false;
    }
    const auto split = split_of(imbalance, within);
    if (!split) {
        return true;
    }
    const auto [meeting, stop] = *split;
    const Range whole = within[meeting];
    bool is_finished = true;
    for (const bool is_upper : {stop.is_nearer_next, !stop.is_nearer_next}) {
        within[meeting] =
            is_upper ? Range{stop.setting + 1, whole.last} : Range{whole.first, stop.setting};
        is_finished = is_finished && branch(imbalance, within, until);
    }
    within[meeting] = whole;
    return is_finished;
}

bool Branching::exhaust(Imbalance& imbalance, std::uint64_t until) {
    std::vector<Range> within = whole_ranges(imbalance);
    return branch(imbalance, within, until);
}

}  // namespace janken
