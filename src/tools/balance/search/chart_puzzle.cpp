#include "tools/balance/search/chart_puzzle.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Each number that an entry can take, with the steps to it.
std::vector<std::pair<Points, std::size_t>> reach_of(Points entry, std::span<const Points> levels) {
    const auto own = static_cast<std::size_t>(ranges::find(levels, entry) - levels.begin());
    if (own == levels.size()) {
        return {{entry, 0}};
    }
    std::vector<std::pair<Points, std::size_t>> reach;
    reach.reserve(levels.size());
    for (std::size_t level = 0; level < levels.size(); ++level) {
        reach.emplace_back(levels[level], std::max(level, own) - std::min(level, own));
    }
    return reach;
}

/// `against` is `even` with sides, and otherwise the mirrored entry, which may move too.
Menu menu_of(Points entry, Points against, std::span<const Points> levels, bool has_sides,
             std::optional<Points> sum, Freedom freedom) {
    levels = freedom.may_move ? levels : levels.first(0);
    std::map<Points, Setting> by_lead;
    for (const auto& [own, steps] : reach_of(entry, levels)) {
        const auto mirrors = sum ? reach_of(*sum - own, {})
                                 : reach_of(against, has_sides ? levels.first(0) : levels);
        for (const auto& [mirror, more] : mirrors) {
            const Setting setting{own - mirror, steps + more, own, mirror};
            if (freedom.allows(setting.lead)) {
                Setting& known = by_lead.try_emplace(setting.lead, setting).first->second;
                known = setting.steps < known.steps ? setting : known;
            }
        }
    }
    Menu menu;
    for (const auto& [lead, setting] : by_lead) {
        if (menu.settings.empty() || setting.steps < menu.forced_steps) {
            menu.home = menu.settings.size();
            menu.forced_steps = setting.steps;
        }
        menu.settings.push_back(setting);
    }
    for (Setting& setting : menu.settings) {
        setting.steps -= menu.forced_steps;
    }
    return menu;
}

}  // namespace

ChartPuzzle chart_puzzle(const Entries& chart, std::vector<Points> levels,
                         std::span<const Freedom> freedom) {
    const std::optional<Points> sum = mirror_sum(chart);
    for (std::size_t i = sum ? levels.size() : 0; i-- > 0;) {
        levels.push_back(sum.value() - levels[i]);
    }
    ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    ChartPuzzle puzzle{.start = chart};
    std::map<std::tuple<Points, Points, std::array<bool, 3>, bool>, std::size_t> known;
    for (std::size_t a = 0; a < chart.rows; ++a) {
        for (std::size_t b = chart.has_sides() ? 0 : a + 1; b < chart.columns; ++b) {
            const Points entry = chart.at(a, b);
            const Points against = entry - chart.lead(a, b);
            const Freedom allowed = freedom[a * chart.columns + b];
            const auto [found, is_new] = known.try_emplace(
                {entry, against, allowed.results, allowed.may_move}, puzzle.menus.size());
            if (is_new) {
                puzzle.menus.push_back(
                    menu_of(entry, against, levels, chart.has_sides(), sum, allowed));
            }
            const OpenMeeting meeting{a, b, found->second};
            const Menu& menu = puzzle.menus[meeting.menu];
            if (menu.settings.empty()) {
                puzzle.stuck = {a, b};
                return puzzle;
            }
            apply_setting(puzzle.start, meeting, menu.settings[menu.home]);
            puzzle.forced_steps += menu.forced_steps;
            if (menu.settings.size() > 1) {
                puzzle.open.push_back(meeting);
            }
        }
    }
    return puzzle;
}

void apply_setting(Entries& chart, const OpenMeeting& meeting, const Setting& setting) {
    chart.at(meeting.row, meeting.column) = setting.entry;
    if (!chart.has_sides()) {
        chart.at(meeting.column, meeting.row) = setting.mirror;
    }
}

}  // namespace janken
