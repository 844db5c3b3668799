#include "tools/score/detect/hands.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/detect/header.hpp"
#include "tools/score/detect/patterns.hpp"
#include "tools/score/detect/titles.hpp"

namespace janken::score {
namespace {

using Places = std::vector<std::size_t>;
using Values = std::set<std::string>;

Offer hands_offer(const Layout& layout, const Places& columns, const Rules& rules) {
    std::string effect = "the hands are in " + table::list_columns(layout.titles, columns);
    if (rules.ruleset.seats().has_sides() && columns.size() == 2) {
        effect += ", with " + backquoted(rules.ruleset.seats().name(Seat::first)) + " first";
    }
    return {{{"hands", table::references_to(layout.titles, columns)}}, effect};
}

bool is_list_place(const std::string& step) {
    return whole_number(step).has_value();
}

bool is_in_list(const Layout& layout, std::size_t column) {
    return !layout.is_text() &&
           ranges::any_of(layout.format.json.known[column].steps, is_list_place);
}

/// Throws a question if each row of a JSON log holds a list of rounds, as a list of games does.
void require_one_round_in_row(const Layout& layout, const Places& best) {
    if (layout.is_text() || best.size() < 2) {
        return;
    }
    std::vector<std::string> a = layout.format.json.known[best[0]].steps;
    std::vector<std::string> b = layout.format.json.known[best[1]].steps;
    const auto fork = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first;
    if (const auto place = std::find_if(a.begin(), fork, is_list_place); place != fork) {
        *place = *(b.begin() + (place - a.begin())) = "*";
        const Places first_round{best[0], best[1]};
        throw layout.failure(
            fmt::format("keys {} are one round of a list",
                        table::list_columns(layout.titles, first_round)),
            {{{{"hands", table::join_list(std::array{join(a, "."), join(b, ".")})}},
              "every round of the list counts"},
             {{{"hands", table::references_to(layout.titles, first_round)}},
              "only this round counts"}});
    }
}

/// Where a hand is in a JSON list, watches the next place in that list, unless most rows fill it.
void watch_lists(Layout& layout, SampleRows rounds) {
    std::vector<table::JsonColumn>& known = layout.format.json.known;
    for (const std::size_t hand : layout.columns[Role::hand]) {
        for (std::size_t i = 0; i < known[hand].steps.size(); ++i) {
            std::vector<std::string> next = known[hand].steps;
            if (!is_list_place(next[i])) {
                continue;
            }
            next[i] = std::to_string(static_cast<std::uint64_t>(*whole_number(next[i])) + 1);
            const auto column = static_cast<std::size_t>(
                ranges::find_if(known, [&](const auto& key) { return key.steps == next; }) -
                known.begin());
            if (column == known.size()) {
                known.push_back({join(next, "."), next});
            }
            const auto filled = ranges::count_if(
                rounds, [&](const SampleRow& row) { return !row.text(column).empty(); });
            if (2 * filled <= std::ssize(rounds) &&
                !ranges::contains(layout.columns_read(), column)) {
                layout.list_ends.push_back(column);
            }
        }
    }
}

class HandFinder {
public:
    HandFinder(const Layout& layout, SampleRows rounds, const Rules& rules)
        : layout_(layout),
          rounds_(rounds),
          rules_(rules),
          census_(census_of(rounds)),
          found_(candidates_of(rounds)) {
        require_one_round_in_row(layout, found_.best());
        census_.resize(std::max(census_.size(), layout.width));
        // A user may well group or pick rows by a hand, so those columns stay in.
        for (const Role role : {Role::player, Role::result, Role::match, Role::round, Role::side}) {
            taken_.insert(layout.named[role].begin(), layout.named[role].end());
        }
        for (Places* const columns : {&found_.words, &found_.codes, &found_.sparse}) {
            std::erase_if(*columns, [&](std::size_t column) { return taken_.contains(column); });
        }
        if (!found_.words.empty()) {
            std::erase_if(found_.sparse, [&](std::size_t column) { return is_of_codes(column); });
        }
    }

    Places hands() const {
        Places columns = choose();
        const auto is_sure = [&](auto some) { return is_titled_as_hand(some) && !counts_up(some); };
        if (ranges::any_of(columns, [&](auto some) { return is_of_codes(some); }) &&
            !ranges::all_of(columns, is_sure)) {
            require_no_rival_to_codes(columns);
        }
        return columns;
    }

    /// The columns that hold nothing yet, and so may still turn out to hold hands.
    Places empty_columns() const {
        Places columns;
        for (std::size_t column = 0; column < layout_.width; ++column) {
            if (census_[column].hands() + census_[column].others == 0 && !taken_.contains(column) &&
                !ranges::contains(layout_.columns[Role::hand], column) &&
                !is_in_list(layout_, column)) {
                columns.push_back(column);
            }
        }
        return columns;
    }

private:
    Places choose() const {
        const std::size_t wanted = hands_per_row(rules_.options);
        const Places& best = found_.best();
        Places all;
        std::copy_if(
            found_.sparse.begin(), found_.sparse.end(), std::back_inserter(all),
            [&](std::size_t column) { return ranges::contains(best, column) || is_rival(column); });
        if (all.size() > wanted) {
            throw too_many(all);
        }
        if (best.size() == wanted) {
            return best;
        }
        // Where only these can be meant, the first bad row says more than a question could.
        if (layout_.width == wanted && taken_.empty()) {
            return {0, 1};
        }
        if (found_.sparse.size() == wanted) {
            return found_.sparse;
        }
        throw too_few(best);
    }

    /// Whether a column with few hands may still be a player's: it holds nothing else, as for one
    /// who is soon out, or a quarter of its rows are hands of more than a letter. In a JSON list, a
    /// further hand makes only its own row bad.
    bool is_rival(std::size_t column) const {
        const auto words = ranges::count_if(rounds_, [&](const SampleRow& row) {
            return row.holds(column) == Holds::word && row.text(column).size() > 1;
        });
        return column < layout_.width && census_[column].words > 0 &&
               !is_in_list(layout_, column) &&
               (census_[column].others == 0 || 4 * words >= std::ssize(rounds_));
    }

    bool is_of_codes(std::size_t column) const {
        return census_[column].codes > 0 && census_[column].words + census_[column].forfeits == 0;
    }

    /// `home_hand` or `move 2`, but not `hand_wins`.
    bool is_titled_as_hand(std::size_t column) const {
        std::vector<std::string> words = table::words_of(layout_.title(column));
        std::erase_if(words, is_list_place);
        return !words.empty() &&
               (is_word(table::Sense::hand_title, words.back()) || words.back().ends_with("手"));
    }

    /// Whether the column's number rises, and only ever by 1.
    bool counts_up(std::size_t column) const {
        const auto number = [&](const SampleRow& row) { return whole_number(row.text(column)); };
        for (std::size_t i = 1; i < rounds_.size(); ++i) {
            const auto above = number(rounds_[i - 1]);
            const auto here = number(rounds_[i]);
            if (!above || !here || *here < *above || (*here > *above && *here - 1 != *above)) {
                return false;
            }
        }
        return number(rounds_.front()) != number(rounds_.back());
    }

    /// As many values as a column of hands may have, with a forfeit and a typo.
    std::size_t few() const { return rules_.ruleset.hands.size() + 2; }

    /// The folded values of a column that may hold hands in unknown spellings: it is mostly filled,
    /// with a few texts that are not all numbers and results. Otherwise none.
    Values unknown_spellings(std::size_t column) const {
        Values values;
        for (auto row = rounds_.begin(); row != rounds_.end() && values.size() <= few(); ++row) {
            if (!row->text(column).empty()) {
                values.insert(fold(row->text(column)));
            }
        }
        const bool has_text = ranges::any_of(values, [](const std::string& text) {
            return !is_numeric(text) && !table::parse_result(text) &&
                   !is_listed(text, "|true|false|");
        });
        const bool is_filled =
            2 * (census_[column].moves() + census_[column].others) > rounds_.size();
        return has_text && is_filled && values.size() <= few() ? values : Values();
    }

    /// Small numbers are as often counters or results, beside hands in spellings that janken lacks.
    void require_no_rival_to_codes(const Places& chosen) const {
        constexpr std::size_t most_compared = 200;
        const bool has_counter = ranges::any_of(chosen, [&](auto some) { return counts_up(some); });
        std::vector<std::pair<std::size_t, Values>> texts;
        for (std::size_t column = 0; column < census_.size() && texts.size() < most_compared;
             ++column) {
            const Values values = taken_.contains(column) || ranges::contains(chosen, column)
                                      ? Values()
                                      : unknown_spellings(column);
            if (values.empty()) {
                continue;
            }
            if (census_[column].codes > 0 ||
                (chosen.size() == 1 && has_counter && values.size() > 1)) {
                throw codes_in_doubt(chosen, {column});
            }
            for (const auto& [earlier, others] : texts) {
                Values both = values;
                both.insert(others.begin(), others.end());
                const bool share_few =
                    both.size() < values.size() + others.size() && both.size() <= few();
                if (chosen.size() == 2 &&
                    (share_few || (has_counter && std::max(values.size(), others.size()) > 1))) {
                    throw codes_in_doubt(chosen, {earlier, column});
                }
            }
            texts.emplace_back(column, values);
        }
        for (std::size_t i = 0; i < chosen.size() && chosen.size() == 2; ++i) {
            if (is_of_codes(chosen[i]) && counts_up(chosen[i]) &&
                ranges::contains(found_.words, chosen[1 - i])) {
                throw too_few({chosen[1 - i]});
            }
        }
    }

    std::string listed(const Places& columns) const {
        return table::list_columns(layout_.titles, columns);
    }

    Failure codes_in_doubt(const Places& codes, const Places& texts) const {
        return layout_.failure(
            compose(
                "the hands may be the codes in {}, or else the values of {}, for which {} names "
                "the log's own spellings",
                {listed(codes), listed(texts), Option{"alias"}}),
            {hands_offer(layout_, codes, rules_)});
    }

    Failure too_many(const Places& columns) const {
        const bool has_gaps = ranges::any_of(
            columns, [&](std::size_t column) { return census_[column].moves() < rounds_.size(); });
        Failure question = too_many_hands(layout_, columns, has_gaps, rules_);
        // pandas writes a whole table as one object, unless it is told otherwise.
        const bool is_by_column =
            rounds_.size() == 1 && rounds_[0].raw.starts_with('{') && columns.size() % 2 == 0;
        return layout_.failure(
            question.message + (is_by_column
                                    ? "\nif the file holds a list for each column, save it "
                                      "with an object for each round instead (in pandas, "
                                      "orient=\"records\")"
                                    : ""),
            question.offers);
    }

    Failure too_few(const Places& best) const {
        const Options& options = rules_.options;
        Message message = fmt::format("{} holds mostly hands{}\n{}",
                                      best.empty() ? "no column" : "only column " + listed(best),
                                      options.round.empty() ? ", and a round needs two" : "",
                                      shown_row(rounds_.front()));
        if (layout_.titles.empty() && !options.header) {
            message = message + "\nif this line is the header, say " + Option{"header"};
        }
        if (best.size() == 1 && options.round.empty()) {
            message = message +
                      "\nif the log has a row for each player, name the columns that tell its "
                      "rounds apart with " +
                      Option{"round"};
        }
        return layout_.failure(
            message +
            compose("\nname the columns with {}, the log's own spellings with {}, or what "
                    "stands between cells with {}",
                    {Option{"hands"}, Option{"alias"}, Option{"delimiter"}}));
    }

    const Layout& layout_;
    SampleRows rounds_;
    const Rules& rules_;
    std::vector<Census> census_;
    Candidates found_;
    std::set<std::size_t> taken_;  ///< The columns that options name for another role.
};

}  // namespace

void find_hands(Layout& layout, SampleRows rounds, const Rules& rules) {
    if (is_play_header(layout.titles) && rules.options.round.empty()) {
        layout.columns[Role::hand] = {0, 1};
        return;
    }
    const HandFinder finder(layout, rounds, rules);
    layout.columns[Role::hand] = finder.hands();
    layout.empty_columns = finder.empty_columns();
    if (!layout.is_text()) {
        watch_lists(layout, rounds);
    }
}

Failure too_many_hands(const Layout& layout, const Places& columns, bool has_gaps,
                       const Rules& rules) {
    constexpr std::size_t most_paired = 4;
    constexpr std::size_t largest_likely_group = 12;
    const Options& options = rules.options;
    const std::size_t paired = std::min(columns.size(), most_paired);
    std::vector<Offer> offers;
    for (std::size_t a = 0; a < paired; ++a) {
        if (!options.round.empty()) {
            offers.push_back(hands_offer(layout, {columns[a]}, rules));
        }
        for (std::size_t b = a + 1; b < paired && options.round.empty(); ++b) {
            offers.push_back(hands_offer(layout, {columns[a], columns[b]}, rules));
        }
    }
    const auto patterns = likely_patterns(layout.titles, columns);
    if (patterns && !layout.joins_rows()) {
        offers.push_back({{{"hands", *patterns}}, "a row holds several rounds"});
    } else if (!layout.joins_rows() && options.players.empty() &&
               columns.size() <= largest_likely_group && !why_only_two_play(rules.ruleset)) {
        Offer& all = offers.emplace_back(hands_offer(layout, columns, rules));
        all.effect = fmt::format("all {} play at once", columns.size());
        if (has_gaps && rules.vocabulary.move("") == no_move) {
            all.options.push_back({"absent", ""});
        }
    }
    return {Blame::input,
            compose("columns {} all hold hands; {} names the players'",
                    {table::list_columns(layout.titles, columns), Option{"hands"}}),
            offers};
}

}  // namespace janken::score
