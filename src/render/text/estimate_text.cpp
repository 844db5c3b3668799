#include "render/text/estimate_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/text_table.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "render/view/labels.hpp"

namespace janken {
namespace {

using estimate::count_text;
using estimate::Estimate;
using estimate::Ranged;

/// No estimate deserves more than one decimal.
std::string tenths(double rate) {
    return fmt::format("{:.1f}%", rate * 100);
}

/// A thousand charts show neither that something is certain nor that it cannot be.
std::string chance_text(double chance) {
    if (chance > 0.99 || chance < 0.01) {
        return chance > 0.5 ? ">99%" : "<1%";
    }
    return fmt::format("{:.0f}%", chance * 100);
}

std::string range_text(const Ranged& ranged) {
    return fmt::format("{:>5} to {:>5}", tenths(ranged.low), tenths(ranged.high));
}

/// How far a win rate moves from 50% by these log-odds.
std::string points_text(double log_odds) {
    return fmt::format("{:.1f} points", 50 * std::tanh(log_odds / 2));
}

std::string games_text(const estimate::Results& results) {
    return fmt::format("{} {} among {} hands", count_text(results.games()),
                       results.games() == 1 ? "game" : "games", results.size());
}

class EstimateReport {
public:
    EstimateReport(const Estimate& found, Palette palette, std::size_t columns)
        : found_(found),
          results_(found.results),
          palette_(palette),
          width_(std::clamp<std::size_t>(columns, 40, 100) - 2) {
        for (const Hand& hand : results_.hands.list) {
            names_.push_back(printable(hand.name));
        }
        labels_ = emit::short_labels(names_, 40);
    }

    std::string text() && {
        add_input();
        add_standings();
        add_counters();
        add_best_play();
        return std::move(text_);
    }

private:
    using Lines = std::vector<std::vector<std::string>>;

    void heading(std::string_view title) {
        text_ += (text_.empty() ? "" : "\n") + palette_(Ink::bold, title) + '\n';
    }

    void paragraph(std::string_view sentences) {
        text_ += "  " + wrap(sentences, width_, "    ") + '\n';
    }

    void add_input() {
        heading(games_text(results_));
        double draws = 0;
        for (const estimate::Standing& standing : found_.standings) {
            draws += standing.record.draws / 2;
        }
        if (draws > 0) {
            paragraph(fmt::format("Draws: {}. Each counts as half a win.", count_text(draws)));
        }
        if (const std::size_t unmet = results_.pairs_never_met(); unmet > 0) {
            paragraph(fmt::format("Pairs that never met: {} of {}.", with_commas(unmet),
                                  with_commas(results_.size() * (results_.size() - 1) / 2)));
        }
        if (const std::size_t groups = results_.groups(); groups > 1) {
            paragraph(fmt::format(
                "The hands fall into {} groups that never met. No game says how the groups "
                "compare, so the figures below take them to be about equally strong.",
                groups));
        }
        const estimate::LeftOut& out = results_.left_out;
        std::vector<std::string> reasons;
        for (const auto& [count, reason] : {std::pair(out.byes, "with a bye"),
                                            {out.same_hand, "of a hand against itself"},
                                            {out.filtered, "filtered out"},
                                            {out.skipped, "with a skipped result"},
                                            {out.bad, "bad"}}) {
            if (count > 0) {
                reasons.push_back(with_commas(count) + ' ' + reason);
            }
        }
        if (!reasons.empty()) {
            paragraph(fmt::format("Rows left out: {}.", list_of(reasons)));
        }
    }

    void add_standings() {
        heading(found_.has_own_field ? "Against the given field"
                                     : "Against the field, as it was played");
        Lines lines{{"hand", "wins", "losses", "draws", "win rate", "90% range"}};
        for (const std::size_t hand : found_.ranking()) {
            const auto& [record, rate, play] = found_.standings[hand];
            lines.push_back({labels_[hand], count_text(record.wins), count_text(record.losses),
                             count_text(record.draws), tenths(rate.value), range_text(rate)});
        }
        text_ += text_table(lines, {"<"});
    }

    void add_counters() {
        heading("Counters");
        const Ranged& spread = found_.counter_spread;
        const std::string_view beyond = "from what the two hands' strengths predict";
        switch (found_.counters) {
            case estimate::Counters::present:
                paragraph(fmt::format("The game has counters: a typical matchup is {} {}.",
                                      points_text(spread.value), beyond));
                break;
            case estimate::Counters::slight:
                paragraph(fmt::format(
                    "The game is close to a plain ranking: a typical matchup is at most {} {}.",
                    points_text(spread.high), beyond));
                break;
            case estimate::Counters::unknown:
                paragraph(
                    results_.size() == 2
                        ? "Two hands are too few to tell counters from a ranking."
                        : fmt::format("The results do not show whether the game has counters or is "
                                      "only a ranking: a typical matchup may be up to {} {}.",
                                      points_text(spread.high), beyond));
        }
        add_cycles();
    }

    void add_cycles() {
        constexpr std::size_t most_listed = 12;
        if (found_.cycles.empty()) {
            paragraph("No cycle of three hands is 90% sure.");
            return;
        }
        paragraph(fmt::format("Cycles of three hands that are at least 90% sure: {}{}",
                              with_commas(found_.cycle_count),
                              found_.cycle_count > most_listed ? ". The surest are:" : "."));
        Lines lines{{"chance", "each beats the next"}};
        for (std::size_t i = 0; i < std::min(found_.cycles.size(), most_listed); ++i) {
            const auto [a, b, c] = found_.cycles[i].hands;
            lines.push_back(
                {chance_text(found_.cycles[i].chance),
                 fmt::format("{0} > {1} > {2} > {0}", labels_[a], labels_[b], labels_[c])});
        }
        text_ += text_table(lines, {"><"});
    }

    void add_best_play() {
        heading("Best play");
        const std::string enough = count_of(found_.min_games, "game");
        std::vector<std::size_t> hands = found_.contenders();
        std::vector<std::string> too_few;
        for (const std::size_t hand : found_.ranking()) {
            if (!found_.standings[hand].play) {
                too_few.push_back(names_[hand]);
            }
        }
        if (hands.size() < 2) {
            paragraph(fmt::format("Unknown, since it takes two hands with at least {}.", enough));
        } else {
            add_shares(std::move(hands));
        }
        if (!too_few.empty()) {
            paragraph(fmt::format("Left out, with fewer than {}: {}.", enough,
                                  list_of(too_few, "and", too_few.size())));
        }
    }

    void add_shares(std::vector<std::size_t> hands) {
        const auto play_of = [&](std::size_t hand) { return found_.standings[hand].play.value(); };
        const auto rank_of = [&](std::size_t hand) {
            return std::pair(std::round(play_of(hand).share.value * 1000), play_of(hand).played);
        };
        ranges::stable_sort(hands,
                            [&](std::size_t a, std::size_t b) { return rank_of(a) > rank_of(b); });
        paragraph("The safest mix, if the estimated rates are right.");
        Lines lines{{"hand", "share", "90% range", "chance that it is played"}};
        for (const std::size_t hand : hands) {
            const auto [share, played] = play_of(hand);
            if (share.value > 0 || played >= 0.05 || hands.size() <= 12) {
                lines.push_back(
                    {labels_[hand], tenths(share.value), range_text(share), chance_text(played)});
            }
        }
        text_ += text_table(lines, {"<"});
        if (const std::size_t others = hands.size() + 1 - lines.size(); others > 0) {
            paragraph(fmt::format("Under a 5% chance of being played: {}.",
                                  count_of(others, "other hand")));
        }
    }

    const Estimate& found_;
    const estimate::Results& results_;
    Palette palette_;
    std::size_t width_;
    std::vector<std::string> names_;
    std::vector<std::string> labels_;
    std::string text_;
};

}  // namespace

std::string estimate_text(const Estimate& found, const Palette& palette, std::size_t columns) {
    return EstimateReport(found, palette, columns).text();
}

std::string estimate_yaml(const Estimate& found) {
    const std::vector<std::size_t> hands = found.contenders();
    std::vector<std::string> names;
    std::vector<double> margins;
    std::string chart;
    for (const std::size_t a : hands) {
        std::vector<std::string> entries;
        for (const std::size_t b : hands) {
            entries.push_back(tenths(found.entry(a, b) / 1000.0));
            if (a < b) {
                margins.push_back((found.rates(a, b).high - found.rates(a, b).low) / 2);
            }
        }
        names.push_back(found.results.name(a));
        chart += fmt::format("  {}: [{}]\n", yaml_scalar(names.back()), join(entries, ", "));
    }
    ranges::sort(margins);
    std::string comment = fmt::format(
        "# Win rates, estimated from {}.\n"
        "# The 90% range of a typical entry is {:.1f} points to each side, and of the least sure "
        "{:.1f}.\n",
        games_text(found.results), 100 * margins[margins.size() / 2], 100 * margins.back());
    if (const std::size_t others = found.results.size() - hands.size(); others > 0) {
        comment += fmt::format("# Left out: {} with fewer than {}.\n", count_of(others, "hand"),
                               count_of(found.min_games, "game"));
    }
    if (const std::size_t groups = found.results.groups(); groups > 1) {
        comment += fmt::format("# No game says how {} groups of hands compare.\n", groups);
    }
    return fmt::format("{}hands: {}\n\nchart:\n{}\nexpect: [constant-sum]\n", comment,
                       yaml_list(names), chart);
}

}  // namespace janken
