#include "tools/import/write/ruleset_yaml.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "tools/import/write/outline.hpp"

namespace janken::importer {
namespace {

/// `start`, then the items between two brackets, on as many lines as they need.
std::string flow(const std::string& start, const std::vector<std::string>& items,
                 std::string_view brackets = "[]") {
    constexpr std::size_t width = 100;
    const std::size_t indent = start.find_first_not_of(" -") + 2;
    std::string text = start + brackets[0];
    std::size_t column = display_width(text);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::size_t cells = display_width(items[i]) + 2;
        if (i > 0) {
            const bool fits = column + cells < width;
            text += fits ? ", " : ",\n" + std::string(indent, ' ');
            column = fits ? column : indent;
        }
        text += items[i];
        column += cells;
    }
    return text + brackets[1] + '\n';
}

std::vector<std::string> yaml_names(const std::vector<HandId>& hands, const Claims& claims) {
    std::vector<std::string> names(hands.size());
    std::transform(hands.begin(), hands.end(), names.begin(),
                   [&](HandId hand) { return yaml_scalar(claims.name(hand)); });
    return names;
}

/// `hands`, and `sides` if there are any.
std::string write_players(const Claims& claims) {
    std::vector<std::string> all;
    for (const HandName& name : claims.names()) {
        all.push_back(yaml_scalar(name.text));
    }
    std::string text = flow("hands: ", all);
    if (!claims.options.has_sides()) {
        return text;
    }
    text += "\nsides:\n";
    for (const Seat seat : both_seats) {
        const std::string start = "  - " + yaml_scalar(claims.options.sides[index(seat)]);
        const std::vector<std::string> names = yaml_names(claims.hands_of(seat), claims);
        text += names == all ? start + '\n' : flow(start + ": ", names);
    }
    return text;
}

std::string write_chart(const Claims& claims, const Chart& chart) {
    std::string text = write_players(claims) + '\n';
    if (claims.options.has_sides()) {
        text += fmt::format("even: {}\n",
                            number_text(claims.options.even.value().points, chart.is_percent));
    }
    text += "chart:\n";
    std::vector<std::string> row(claims.hands_of(Seat::second).size());
    auto entry = chart.entries.begin();
    for (const std::string& name : yaml_names(claims.hands_of(Seat::first), claims)) {
        for (std::string& cell : row) {
            cell = number_text(*entry++, chart.is_percent);
        }
        text += flow(fmt::format("  {}: ", name), row);
    }
    return text;
}

/// Each pair's result where the earlier hand is first, or else where the later one is.
Relation relation_of_cells(const Layer& cells) {
    Relation relation(cells.slots.hands);
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            relation.set(a, b, cells.decides(a, b) ? cells(a, b) : reversed(cells(b, a)));
        }
    }
    return relation;
}

/// The cells that a relation gets wrong, as pairs for rules with `as`.
struct OneSided {
    std::array<EntryPairs, 2> wins;  ///< By the winner's seat.
    EntryPairs draws;
};

class RulesetWriter {
public:
    RulesetWriter(const Claims& claims, const Relation& relation, bool sound)
        : claims_(claims), relation_(relation), sound_(sound) {
        for (const HandId winner : relation.hands()) {
            names_.push_back(yaml_scalar(claims.name(winner)));
            for (const HandId loser : relation.hands()) {
                if (relation.beats(winner, loser) && has_verb(index(winner), index(loser))) {
                    with_verbs_.emplace_back(index(winner), index(loser));
                }
            }
        }
        find_one_sided();
        outline_ =
            outline_rules(relation, sound && with_verbs_.empty() && !claims.options.has_sides());
        for (std::size_t number = 1; names_.size() < relation.size() + outline_.tiers.size();
             ++number) {
            if (const std::string name = fmt::format("tier{}", number); !claims.is_hand(name)) {
                names_.push_back(name);
            }
        }
    }

    std::string text() const {
        std::string text = write_players(claims_) + section("tiers", tiers());
        text += section("rules", sequences() + named_wins() + named_draws() + disputes() +
                                     one_sided_rules(added_));
        text += section("overrides", pair_rule("beats", outline_.override_beats) +
                                         pair_rule("draws", outline_.override_draws) +
                                         one_sided_rules(overridden_));
        return text + (sound_ && outline_.leaves_draws && has_draws_ ? "\notherwise: draw\n" : "");
    }

private:
    static std::string section(std::string_view key, const std::string& lines) {
        return lines.empty() ? "" : fmt::format("\n{}:\n{}", key, lines);
    }

    void find_one_sided() {
        const Layer& cells = claims_.results();
        has_draws_ = !cells.slots.by_cell;
        for (const HandId a : cells.slots.by_cell ? relation_.hands() : HandRange{0}) {
            for (const HandId b : relation_.hands()) {
                const Outcome outcome = cells(a, b);
                OneSided& rules = relation_(a, b) == Outcome::draw ? added_ : overridden_;
                if (!cells.decides(a, b) || outcome == relation_(a, b)) {
                    has_draws_ =
                        has_draws_ || (a != b && cells.decides(a, b) && outcome == Outcome::draw);
                } else if (outcome == Outcome::loss) {
                    rules.wins[1].emplace_back(index(b), index(a));
                } else {
                    (outcome == Outcome::win ? rules.wins[0] : rules.draws)
                        .emplace_back(index(a), index(b));
                }
            }
        }
    }

    std::string one_sided_rules(const OneSided& rules) const {
        const auto rule = [&](std::string_view kind, const EntryPairs& pairs, std::size_t side) {
            return pairs.empty() ? ""
                                 : fmt::format("{}    as: {}\n", pair_rule(kind, pairs),
                                               yaml_scalar(claims_.options.sides[side]));
        };
        return rule("beats", rules.wins[0], 0) + rule("beats", rules.wins[1], 1) +
               rule("draws", rules.draws, 0);
    }

    bool has_verb(Entry winner, Entry loser) const {
        return std::max(winner, loser) < relation_.size() &&
               !claims_.source_of(hand_id(winner), hand_id(loser)).verb.empty() &&
               !claims_.conflicts().contains(pair_index(hand_id(winner), hand_id(loser)));
    }

    std::vector<std::string> names_for(const std::vector<Entry>& entries) const {
        std::vector<std::string> names(entries.size());
        std::transform(entries.begin(), entries.end(), names.begin(),
                       [&](Entry entry) { return names_[entry]; });
        return names;
    }

    std::string tiers() const {
        std::string text;
        for (std::size_t i = 0; i < outline_.tiers.size(); ++i) {
            text += flow(fmt::format("  {}: ", names_[relation_.size() + i]),
                         names_for(outline_.tiers[i]));
        }
        return text;
    }

    std::string sequences() const {
        std::string text;
        for (const Sequence& rule : outline_.sequences) {
            const std::string start = fmt::format("  - {}: ", rule.kind);
            text += rule.tier ? start + names_[*rule.tier] + '\n'
                              : flow(start, names_for(rule.entries));
            text += rule.option.empty() ? "" : "    " + rule.option + '\n';
        }
        return text;
    }

    /// A line for each first entry. With `verbs`, every pair is of two hands and has one.
    std::string pair_rule(std::string_view kind, const EntryPairs& pairs,
                          bool verbs = false) const {
        std::map<Entry, std::vector<std::string>> seconds;
        for (const auto& [first, second] : pairs) {
            const std::string verb =
                verbs ? ": " + yaml_scalar(claims_.source_of(hand_id(first), hand_id(second)).verb)
                      : "";
            seconds[first].push_back(names_[second] + verb);
        }
        std::string text = pairs.empty() ? "" : fmt::format("  - {}:\n", kind);
        for (const auto& [first, items] : seconds) {
            const std::string start = fmt::format("      {}: ", names_[first]);
            text += items.size() == 1 && !verbs ? start + items[0] + '\n'
                                                : flow(start, items, verbs ? "{}" : "[]");
        }
        return text;
    }

    std::string named_wins() const {
        EntryPairs plain = outline_.beats;
        std::erase_if(plain, [&](const auto& pair) { return has_verb(pair.first, pair.second); });
        return pair_rule("beats", plain) + pair_rule("beats", with_verbs_, true);
    }

    /// Where there are faults, `otherwise` would hide the gaps among the draws.
    std::string named_draws() const {
        EntryPairs draws;
        for (const Entry tier : outline_.level_tiers) {
            draws.emplace_back(tier, tier);
        }
        for (const HandId b : sound_ ? HandRange{0} : relation_.hands()) {
            for (const HandId a : hands_before(b)) {
                if (relation_(a, b) == Outcome::draw && claims_.results().decides(a, b)) {
                    draws.emplace_back(index(a), index(b));
                }
            }
        }
        return pair_rule("draws", draws);
    }

    /// What the source says that the rules above contradict, or cannot hold.
    std::string disputes() const {
        std::string text;
        const auto add = [&](const Dispute& said) {
            const std::string& second = names_[index(said.second)];
            text += fmt::format("  - {}: {{{}: {}}}  # line {}\n", said.draw ? "draws" : "beats",
                                names_[index(said.first)],
                                said.verb.empty()
                                    ? second
                                    : fmt::format("{{{}: {}}}", second, yaml_scalar(said.verb)),
                                claims_.line_of(said.span));
        };
        for (const auto& conflict : claims_.conflicts()) {
            for (const Dispute& said : conflict.second) {
                const Outcome outcome = said.draw ? Outcome::draw : Outcome::win;
                if (relation_(said.first, said.second) != outcome || !said.verb.empty()) {
                    add(said);
                }
            }
        }
        for (const auto& [hand, span] : claims_.self_wins()) {
            add({{span}, hand, hand});
        }
        return text.empty() ? ""
                            : "  # The source says these too, and they cannot all hold.\n" + text;
    }

    const Claims& claims_;
    const Relation& relation_;
    bool sound_;
    std::vector<std::string> names_;  ///< By entry, as YAML.
    EntryPairs with_verbs_;
    OneSided added_;  ///< Where the relation has a draw, and so no rule.
    OneSided overridden_;
    bool has_draws_ = true;
    Outline outline_;
};

}  // namespace

std::string write_ruleset(const Claims& claims, bool sound) {
    if (claims.chart) {
        return write_chart(claims, *claims.chart);
    }
    Relation relation = claims.options.has_sides() ? relation_of_cells(claims.results())
                                                   : relation_of(claims.results());
    std::string by_first = RulesetWriter(claims, relation, sound).text();
    if (claims.conflicts().empty()) {
        return by_first;
    }
    // Either side of the contradictions may be the one that has a pattern.
    for (const auto& conflict : claims.conflicts()) {
        const Dispute& last = conflict.second.back();
        relation.set(last.first, last.second, last.draw ? Outcome::draw : Outcome::win);
    }
    std::string by_last = RulesetWriter(claims, relation, sound).text();
    return by_last.size() < by_first.size() ? by_last : by_first;
}

}  // namespace janken::importer
