// Each entry is a flow from its row's node to its column's, and the chart is balanced when every
// node sends out what it should. Newton's method finds the handicaps in floating point. A
// minimum-cost flow then rounds the entries together, which keeps every sum exact.
#include "tools/balance/search/per_hand.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "janken/text/ranges.hpp"
#include "tools/balance/search/network.hpp"

namespace janken {
namespace {

using Handicaps = std::vector<double>;

/// An entry that may move. Where mirrored entries have one sum, it stands for both.
struct Moving {
    std::uint32_t from;
    std::uint32_t to;
    std::int64_t start;
};

/// The chart as a flow, counted in units.
struct EntryFlow {
    Link link;
    std::int64_t whole = 0;  ///< For the logit: the sum of which an entry is a part.
    std::int64_t least = 0;  ///< The bounds of a new entry.
    std::int64_t most = 0;
    std::vector<Moving> moving;
    std::vector<std::int64_t> surplus;  ///< By node: how much less it must send out.

    /// The entry after its row has gained `h` on its column. `factor` is the exponential of `h`.
    double moved(const Moving& entry, double h, double factor) const {
        const auto start = static_cast<double>(entry.start);
        if (link == Link::logit) {
            const auto rest = static_cast<double>(whole - entry.start);
            return static_cast<double>(whole) * start * factor / (start * factor + rest);
        }
        return link == Link::logarithm ? start * factor : start + h;
    }

    /// The derivative of `moved` by `h`.
    double slope(double entry) const {
        if (link == Link::logit) {
            return entry * (1 - entry / static_cast<double>(whole));
        }
        return link == Link::logarithm ? entry : 1;
    }
};

EntryFlow flow_of(const Entries& chart, Points unit) {
    const std::optional<Points> sum = mirror_sum(chart);
    const std::int64_t largest = largest_number.millionths / unit.millionths;
    EntryFlow flow{.link = link_of(chart), .least = 1, .most = largest};
    if (flow.link == Link::logit) {
        flow.whole = sum.value_or(whole_points(1)).millionths / unit.millionths;
        flow.most = flow.whole - 1;
    } else if (flow.link == Link::identity) {
        flow.least = -largest;
    }
    flow.surplus = net_leads(chart);
    for (std::int64_t& surplus : flow.surplus) {
        surplus /= unit.millionths * (sum ? 2 : 1);
    }
    flow.moving.reserve(chart.cells.size());
    for (std::size_t row = 0; row < chart.rows; ++row) {
        for (std::size_t column = sum ? row : 0; column < chart.columns; ++column) {
            const std::int64_t start = chart.at(row, column).millionths / unit.millionths;
            const std::size_t to = chart.column_node(column);
            if (row != to && start >= flow.least && start <= flow.most) {
                flow.moving.push_back(
                    {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(to), start});
            }
        }
    }
    return flow;
}

double dot_product(const Handicaps& a, const Handicaps& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The chart under some handicaps.
struct Trial {
    Handicaps h;
    std::vector<double> entries;  ///< One for each that moves.
    std::vector<double> surplus;
    double error = 0;  ///< The sum of the squared surpluses.
    bool is_balanced = true;

    Trial(const EntryFlow& flow, Handicaps handicaps)
        : h(std::move(handicaps)), surplus(flow.surplus.begin(), flow.surplus.end()) {
        std::vector<double> factors;
        for (const double each : h) {
            factors.push_back(flow.link == Link::identity ? 1 : std::exp(each));
        }
        std::vector<double> traffic(h.size(), 1);
        entries.reserve(flow.moving.size());
        for (const Moving& entry : flow.moving) {
            const double now = flow.moved(entry, h[entry.from] - h[entry.to],
                                          factors[entry.from] / factors[entry.to]);
            entries.push_back(now);
            surplus[entry.from] += now - static_cast<double>(entry.start);
            surplus[entry.to] -= now - static_cast<double>(entry.start);
            const double size = std::abs(now) + std::abs(static_cast<double>(entry.start));
            traffic[entry.from] += size;
            traffic[entry.to] += size;
        }
        error = dot_product(surplus, surplus);
        for (std::size_t node = 0; node < h.size(); ++node) {
            is_balanced = is_balanced && std::abs(surplus[node]) <= 1e-11 * traffic[node];
        }
    }
};

/// Newton's step. The derivative is a graph's Laplacian, which conjugate gradients solve.
Handicaps newton_step(const EntryFlow& flow, const Trial& trial) {
    const std::size_t size = trial.h.size();
    std::vector<double> slopes;
    slopes.reserve(flow.moving.size());
    Handicaps diagonal(size, 1e-9);
    for (std::size_t i = 0; i < flow.moving.size(); ++i) {
        slopes.push_back(flow.slope(trial.entries[i]));
        diagonal[flow.moving[i].from] += slopes[i];
        diagonal[flow.moving[i].to] += slopes[i];
    }
    Handicaps step(size);
    Handicaps rest = trial.surplus;
    Handicaps direction(size);
    Handicaps scaled(size);
    double last_size = 1;
    for (std::size_t round = 0; round < size + 20; ++round) {
        std::transform(rest.begin(), rest.end(), diagonal.begin(), scaled.begin(),
                       std::divides<>());
        const double rest_size = dot_product(rest, scaled);
        Handicaps effect(size);
        for (std::size_t node = 0; node < size; ++node) {
            direction[node] = scaled[node] + rest_size / last_size * direction[node];
            effect[node] = 1e-12 * diagonal[node] * direction[node];  // Keeps it invertible.
        }
        last_size = rest_size;
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            const Moving& entry = flow.moving[i];
            const double change = slopes[i] * (direction[entry.from] - direction[entry.to]);
            effect[entry.from] += change;
            effect[entry.to] -= change;
        }
        const double length = rest_size / dot_product(direction, effect);
        for (std::size_t node = 0; node < size; ++node) {
            step[node] -= length * direction[node];
            rest[node] -= length * effect[node];
        }
        if (!(dot_product(rest, rest) > 1e-7 * trial.error)) {
            break;
        }
    }
    return step;
}

std::optional<Trial> find_handicaps(const EntryFlow& flow, const Progress& progress) {
    constexpr std::size_t most_steps = 100;
    constexpr double longest_step = 3;
    Trial trial(flow, Handicaps(flow.surplus.size()));
    for (std::size_t steps = 0; steps < most_steps && !trial.is_balanced; ++steps) {
        progress("finding the factors", steps);
        const Handicaps step = newton_step(flow, trial);
        const auto [lowest, highest] = std::minmax_element(step.begin(), step.end());
        double part =
            flow.link == Link::identity ? 1 : std::min(1.0, longest_step / (*highest - *lowest));
        for (int halvings = 0;; ++halvings, part /= 2) {
            Handicaps h = trial.h;
            for (std::size_t node = 0; node < h.size(); ++node) {
                h[node] += part * step[node];
            }
            if (Trial next(flow, std::move(h)); next.error < trial.error) {
                trial = std::move(next);
                break;
            }
            if (halvings == 20) {
                return std::nullopt;
            }
        }
    }
    return trial.is_balanced ? std::optional(std::move(trial)) : std::nullopt;
}

/// What is left of each node's surplus when the moving entries have these values.
std::vector<std::int64_t> surplus_at(const EntryFlow& flow,
                                     const std::vector<std::int64_t>& entries) {
    std::vector<std::int64_t> surplus = flow.surplus;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        surplus[flow.moving[i].from] += entries[i] - flow.moving[i].start;
        surplus[flow.moving[i].to] -= entries[i] - flow.moving[i].start;
    }
    return surplus;
}

/// Rounds each entry to the nearest unit, and lets a flow round some the other way. It first offers
/// only those that lay nearly half-way, which is quick and nearly always enough. Its last try lets
/// any entry move any distance. If that fails too, no factors exist, and the cut says why.
std::variant<std::vector<std::int64_t>, StayAhead> round_together(
    const EntryFlow& flow, const std::vector<double>& exact) {
    constexpr double cost_scale = 64;
    constexpr std::int64_t cost_of_straying = 256;
    std::vector<std::int64_t> rounded;
    rounded.reserve(exact.size());
    for (const double entry : exact) {
        rounded.push_back(std::llround(
            std::clamp(entry, static_cast<double>(flow.least), static_cast<double>(flow.most))));
    }
    const std::vector<std::int64_t> surplus = surplus_at(flow, rounded);
    const double first_window = 1.5 / std::sqrt(static_cast<double>(surplus.size()));
    for (double window = first_window;; window *= 2) {
        const bool is_last = window > 1;
        Network network{.supplies = surplus};
        std::vector<std::pair<std::size_t, int>> moves;
        const auto offer = [&](std::size_t i, int way, std::int64_t units, std::int64_t cost) {
            const auto [from, to, start] = flow.moving[i];
            const std::int64_t room = way > 0 ? flow.most - rounded[i] : rounded[i] - flow.least;
            network.add_arc(way > 0 ? to : from, way > 0 ? from : to, std::min(units, room), cost);
            moves.emplace_back(i, way);
        };
        for (std::size_t i = 0; i < exact.size(); ++i) {
            const double error = exact[i] - static_cast<double>(rounded[i]);
            const double short_of_half = std::max(0.0, 0.5 - std::abs(error));
            if (is_last) {
                offer(i, 1, flow.most - flow.least, cost_of_straying);
                offer(i, -1, flow.most - flow.least, cost_of_straying);
            } else if (short_of_half <= window) {
                offer(i, error > 0 ? 1 : -1, 1, 1 + std::llround(short_of_half * cost_scale));
            }
        }
        if (const std::optional<Flow> found = cheapest_flow(network)) {
            for (std::size_t arc = 0; arc < moves.size(); ++arc) {
                rounded[moves[arc].first] += moves[arc].second * found->amounts[arc];
            }
            return rounded;
        }
        if (is_last) {
            return StayAhead{overfull_nodes(network)};
        }
    }
}

}  // namespace

Link link_of(const Entries& chart) {
    const auto [lowest, highest] = std::minmax_element(chart.cells.begin(), chart.cells.end());
    if (*lowest < Points{}) {
        return Link::identity;
    }
    if (mirror_sum(chart) ||
        (chart.even == Points{Points::scale / 2} && *highest <= whole_points(1))) {
        return Link::logit;
    }
    return chart.even && *chart.even <= Points{} ? Link::identity : Link::logarithm;
}

std::variant<Handicapped, StayAhead> balance_per_hand(const Entries& chart, Points unit,
                                                      const Progress& progress) {
    const EntryFlow flow = flow_of(chart, unit);
    const std::optional<Trial> trial = find_handicaps(flow, progress);
    std::vector<double> starts;
    for (std::size_t i = 0; !trial && i < flow.moving.size(); ++i) {
        starts.push_back(static_cast<double>(flow.moving[i].start));
    }
    progress("rounding the entries", 0);
    const auto rounded = round_together(flow, trial ? trial->entries : starts);
    if (const auto* cut = std::get_if<StayAhead>(&rounded); cut != nullptr || !trial) {
        return cut != nullptr ? *cut : StayAhead{};
    }
    Handicapped answer{.chart = chart};
    const std::optional<Points> sum = mirror_sum(chart);
    const auto& entries = std::get<std::vector<std::int64_t>>(rounded);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::size_t a = flow.moving[i].from;
        const std::size_t b = flow.moving[i].to - chart.column_node(0);
        answer.chart.at(a, b) = {entries[i] * unit.millionths};
        if (sum) {
            answer.chart.at(b, a) = *sum - answer.chart.at(a, b);
        }
    }
    const auto columns = trial->h.begin() + static_cast<std::ptrdiff_t>(chart.column_node(0));
    const double mean =
        std::accumulate(columns, trial->h.end(), 0.0) / static_cast<double>(chart.columns);
    for (const double h : trial->h) {
        answer.factors.push_back(flow.link == Link::identity ? (h - mean) * to_double(unit)
                                                             : std::exp(h - mean));
    }
    return answer;
}

}  // namespace janken
