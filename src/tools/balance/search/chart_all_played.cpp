// The nearest chart in which best play uses every hand, by beam search. A pass goes through the
// charts in order of their steps, and of those with equal steps it builds on only the few that seem
// nearest to the goal. Each pass is wider than the last. One that drops nothing is a proof.
#include <algorithm>
#include <map>
#include <unordered_set>

#include "janken/text/ranges.hpp"
#include "tools/balance/search/branching.hpp"
#include "tools/balance/search/shares.hpp"

namespace janken {
namespace {

class BeamSearch {
public:
    BeamSearch(const ChartPuzzle& puzzle, Points least, Dice& dice, const Progress& progress)
        : puzzle_(puzzle), least_(least), progress_(progress), salt_(dice.below(1U << 30U)) {}

    /// `known` is an answer to improve on, if there is one.
    ChartResult run(ChartResult known, std::uint64_t work) {
        constexpr std::size_t widest = std::size_t{1} << 17U;
        best_ = std::move(known.chart);
        steps_ = best_ ? known.steps : any_steps;
        work_ = work;
        consider({}, {.smallest_share = 0}, 0);
        bool is_proved = steps_ == 0;
        for (std::size_t width = 1; !is_proved && spent_ < work_ && width <= widest;) {
            const std::uint64_t before = spent_;
            is_proved = pass(width);
            // The last pass is as wide as the work that is left allows.
            const std::uint64_t times = (work_ - std::min(work_, spent_)) / (spent_ - before + 1);
            width *= static_cast<std::size_t>(times < 2 || times > 16 ? 4 : times);
        }
        return {best_, best_ ? steps_ : 0, is_proved};
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// A chart, as one change to the chart of an earlier node. The start has no parent.
    struct Node {
        double distance = 0;
        std::uint64_t hash = 0;
        std::uint32_t parent = none;
        std::uint32_t meeting = 0;
        std::uint32_t setting = 0;

        bool operator<(const Node& other) const {
            return std::pair(distance, hash) < std::pair(other.distance, other.hash);
        }
    };

    /// The nodes that wait with the same steps.
    struct Beam {
        std::vector<Node> nodes;
        std::unordered_set<std::uint64_t> seen;
        std::optional<Node> worst;  ///< Once some were dropped: a new node must be better.
    };

    /// The steps, and how many changes cost none.
    using Depth = std::pair<std::size_t, std::size_t>;

    const ChartPuzzle& puzzle_;
    Points least_;
    const Progress& progress_;
    std::uint64_t salt_;
    std::uint64_t work_ = 0;
    std::uint64_t spent_ = 0;
    std::uint64_t spent_on_solving_ = 0;
    std::size_t tried_ = 0;
    std::vector<Node> expanded_;
    std::map<Depth, Beam> beams_;
    std::unordered_set<std::uint64_t> solved_;
    std::size_t tried_below_ = 0;  ///< This pass has missed no chart of fewer steps.
    std::optional<Entries> best_;
    std::size_t steps_ = any_steps;
    double share_ = 1;

    /// A random number for a setting (SplitMix64). A chart's hash is the sum of its changes'.
    std::uint64_t hash_of(std::uint64_t meeting, std::uint64_t setting) const {
        std::uint64_t bits =
            ((salt_ << 34U) + (meeting << 11U) + setting + 1) * 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31U;
    }

    template <typename Visit>
    void for_each_change(Node node, Visit visit) const {
        for (; node.parent != none; node = expanded_[node.parent]) {
            visit(node.meeting, node.setting);
        }
    }

    Entries chart_of(const Node& node) const {
        Entries chart = puzzle_.start;
        for_each_change(node, [&](std::size_t i, std::size_t setting) {
            apply_setting(chart, puzzle_.open[i],
                          puzzle_.menus[puzzle_.open[i].menu].settings[setting]);
        });
        return chart;
    }

    /// Solves the chart exactly, if it may be a better answer. A chart whose estimate is only in
    /// doubt is solved while a third of the work lasts.
    void consider(const Node& node, const Nearness& nearness, std::size_t steps) {
        const bool is_better =
            steps < steps_ || (nearness.seems_met && nearness.smallest_share > share_ * 1.05);
        if (!nearness.may_be_met || !is_better || solved_.contains(node.hash)) {
            return;
        }
        if (!nearness.seems_met && spent_on_solving_ > work_ / 3) {
            tried_below_ = std::min(tried_below_, steps);
            return;
        }
        solved_.insert(node.hash);
        const std::uint64_t size = puzzle_.start.nodes() + 1;
        const std::uint64_t cost = (size <= 48 ? 60 * size : 1000 + 15 * size) * size * size;
        spent_ += cost;
        spent_on_solving_ += cost;
        if (Entries chart = chart_of(node);
            (!puzzle_.cyclic || is_cyclic(chart)) && is_all_played(chart, least_, progress_)) {
            best_ = std::move(chart);
            steps_ = steps;
            share_ = nearness.smallest_share;
        }
    }

    static void narrow(Beam& beam, std::size_t width) {
        if (beam.nodes.size() > width) {
            const auto end = beam.nodes.begin() + static_cast<std::ptrdiff_t>(width);
            std::nth_element(beam.nodes.begin(), end, beam.nodes.end());
            beam.worst = *end;
            beam.nodes.resize(width);
        }
    }

    void keep(const Node& node, Depth depth, std::size_t width) {
        Beam& beam = beams_[depth];
        if (beam.worst && !(node < *beam.worst)) {
            return;
        }
        spent_ += 100;
        if (beam.seen.insert(node.hash).second) {
            beam.nodes.push_back(node);
            if (beam.nodes.size() >= 2 * width) {
                narrow(beam, width);
            }
        }
    }

    void expand(const Node& node, Depth depth, std::size_t width) {
        progress_("trying charts", tried_);
        Neighbours neighbours(chart_of(node), to_double(least_), spent_);
        std::vector<bool> is_changed(puzzle_.open.size());
        for_each_change(node, [&](std::size_t i, std::size_t) { is_changed[i] = true; });
        const auto parent = static_cast<std::uint32_t>(expanded_.size());
        expanded_.push_back(node);
        for (std::uint32_t i = 0; i < puzzle_.open.size() && spent_ < work_; ++i) {
            const OpenMeeting& meeting = puzzle_.open[i];
            const Menu& menu = puzzle_.menus[meeting.menu];
            for (std::uint32_t at = 0; at < menu.settings.size() && !is_changed[i]; ++at) {
                const Setting& setting = menu.settings[at];
                const std::size_t steps = depth.first + setting.steps;
                if (at == menu.home || steps > steps_) {
                    continue;
                }
                ++tried_;
                const Nearness nearness = neighbours.with(
                    meeting.row, meeting.column, setting.lead - menu.settings[menu.home].lead);
                const Node child{nearness.distance, node.hash + hash_of(i, at), parent, i, at};
                consider(child, nearness, steps);
                if (steps < steps_) {
                    keep(child, {steps, depth.second + (setting.steps == 0 ? 1 : 0)}, width);
                }
            }
        }
    }

    /// Returns whether it tried every chart that has fewer steps than the best.
    bool pass(std::size_t width) {
        const bool has_free_changes = ranges::any_of(puzzle_.menus, [](const Menu& menu) {
            return ranges::count_if(menu.settings,
                                    [](const Setting& each) { return each.steps == 0; }) > 1;
        });
        tried_below_ = any_steps;
        expanded_.clear();
        beams_ = {{Depth{}, Beam{.nodes = {Node{}}}}};
        while (!beams_.empty() && beams_.begin()->first.first < steps_) {
            const Depth depth = beams_.begin()->first;
            Beam beam = std::move(beams_.extract(depth).mapped());
            const std::size_t next = depth.first + (has_free_changes ? 0 : 1);
            narrow(beam, width);
            tried_below_ = beam.worst ? std::min(tried_below_, next) : tried_below_;
            ranges::sort(beam.nodes);
            for (const Node& node : beam.nodes) {
                expand(node, depth, width);
                if (spent_ >= work_) {
                    return std::min(tried_below_, next) >= steps_;
                }
            }
        }
        return tried_below_ >= steps_;
    }
};

}  // namespace

ChartResult nearest_all_played_chart(const ChartPuzzle& puzzle, Points least, Dice& dice,
                                     const Progress& progress, std::uint64_t work) {
    // A balanced chart meets the goal, and is the answer to fall back on.
    ChartResult balanced = nearest_balanced_chart(puzzle, dice, progress, work / 10);
    return BeamSearch(puzzle, least, dice, progress).run(std::move(balanced), work);
}

}  // namespace janken
