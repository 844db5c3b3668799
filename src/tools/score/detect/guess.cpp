#include "tools/score/detect/guess.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/score/detect/patterns.hpp"

namespace janken::score {
namespace {

using Places = std::vector<std::size_t>;

bool has_column(const Places& columns, std::size_t column) {
    return ranges::contains(columns, column);
}

class HandGuesser {
public:
    HandGuesser(const Heading& heading, std::span<const SampleRow> rounds, const Places& taken,
                const Options& options, const Ruleset& ruleset)
        : heading_(heading),
          rounds_(rounds),
          taken_(taken),
          options_(options),
          ruleset_(ruleset),
          census_(census_of(rounds)),
          found_(candidates_of(rounds)) {
        for (Places* const columns : {&found_.words, &found_.codes, &found_.sparse}) {
            std::erase_if(*columns, [&](std::size_t column) { return has_column(taken, column); });
        }
        if (!found_.words.empty()) {
            std::erase_if(found_.sparse, [&](std::size_t column) { return is_of_codes(column); });
        }
    }

    Places guess() const {
        Places columns = choose();
        if (ranges::any_of(columns, [&](auto some) { return is_of_codes(some); }) &&
            !ranges::all_of(
                columns, [&](auto some) { return is_titled_as_hand(some) && !counts_up(some); })) {
            refuse_unknown_spellings(columns);
        }
        if (columns.size() == 2) {
            refuse_winning_hands(columns);
        }
        return columns;
    }

private:
    Places choose() const {
        const std::size_t wanted = hands_per_row(options_);
        const Places& best = found_.best();
        Places with_rare = best;
        std::copy_if(found_.sparse.begin(), found_.sparse.end(), std::back_inserter(with_rare),
                     [&](std::size_t column) {
                         return !has_column(best, column) && has_only_hands(column);
                     });
        ranges::sort(with_rare);
        if (with_rare.size() > wanted) {
            throw too_many(with_rare);
        }
        if (best.size() == wanted) {
            return best;
        }
        // Where only these can be meant, the first bad row says more than a question could.
        if (heading_.width == wanted && taken_.empty()) {
            return {0, 1};
        }
        if (found_.sparse.size() == wanted) {
            return found_.sparse;
        }
        throw too_few(best);
    }

    /// However seldom it is filled, it may be a player who is soon out, or a round that few reach.
    /// A further hand in a JSON list makes its own row bad.
    bool has_only_hands(std::size_t column) const {
        const auto is_in_list = [&] {
            const std::string steps = '.' + heading_.names[column] + '.';
            for (std::size_t at = 0; at + 1 < steps.size(); at = steps.find('.', at + 1)) {
                if (whole_number(steps.substr(at + 1, steps.find('.', at + 1) - at - 1))) {
                    return true;
                }
            }
            return false;
        };
        return column < heading_.width && census_[column].words > 0 &&
               ranges::none_of(
                   rounds_,
                   [&](const SampleRow& row) { return row[column].holds == Holds::other; }) &&
               !(heading_.is_json && is_in_list());
    }

    bool is_of_codes(std::size_t column) const {
        return column < census_.size() && census_[column].codes > 0 &&
               census_[column].words + census_[column].forfeits == 0;
    }

    /// `home_hand` or `move 2`, but not `hand_wins`.
    bool is_titled_as_hand(std::size_t column) const {
        std::string title = column < heading_.names.size() ? fold(heading_.names[column]) : "";
        title.erase(title.find_last_not_of("0123456789 _-") + 1);
        constexpr std::array words{"hand", "move", "choice", "throw", "手"};
        return ranges::any_of(words, [&](const char* word) { return title.ends_with(word); });
    }

    /// Small numbers are as often counters or results, beside hands in spellings unknown to us.
    void refuse_unknown_spellings(const Places& chosen) const {
        Places texts;
        std::vector<std::set<std::string>> values;
        for (std::size_t column = 0; column < census_.size(); ++column) {
            if (!has_column(taken_, column) && !has_column(chosen, column)) {
                if (auto few = few_values_of(column); !few.empty()) {
                    texts.push_back(column);
                    values.push_back(std::move(few));
                }
            }
        }
        const bool any_counts =
            ranges::any_of(chosen, [&](std::size_t column) { return counts_up(column); });
        constexpr std::size_t most_compared = 200;
        for (std::size_t a = 0; a < std::min(texts.size(), most_compared); ++a) {
            const bool varies_beside_counter = any_counts && values[a].size() > 1;
            if (census_[texts[a]].codes > 0 || (chosen.size() == 1 && varies_beside_counter)) {
                throw in_doubt(chosen, {texts[a]});
            }
            for (std::size_t b = 0; b < std::min(texts.size(), most_compared); ++b) {
                if (a != b && chosen.size() == 2 &&
                    (varies_beside_counter || share_few(values[a], values[b]))) {
                    throw in_doubt(chosen, {texts[std::min(a, b)], texts[std::max(a, b)]});
                }
            }
        }
        for (std::size_t i = 0; i < chosen.size() && chosen.size() == 2; ++i) {
            if (is_of_codes(chosen[i]) && counts_up(chosen[i]) &&
                has_column(found_.words, chosen[1 - i])) {
                throw too_few({chosen[1 - i]});
            }
        }
    }

    /// A forfeit and a typo may stand among the hands.
    std::size_t few() const { return ruleset_.hands.size() + 2; }

    /// The folded values of a column that is mostly filled, and holds text other than results.
    std::set<std::string> few_values_of(std::size_t column) const {
        std::set<std::string> values;
        std::size_t filled = 0;
        for (const SampleRow& row : rounds_) {
            if (const std::string& text = row[column].text; !text.empty()) {
                ++filled;
                values.insert(fold(text));
            }
            if (values.size() > few()) {
                return {};
            }
        }
        const bool has_text = ranges::any_of(values, [](const std::string& text) {
            return !is_numeric(text) && !table::parse_result(text) &&
                   !is_listed(text, "|true|false|");
        });
        return has_text && 2 * filled > rounds_.size() ? values : std::set<std::string>();
    }

    bool share_few(const std::set<std::string>& a, const std::set<std::string>& b) const {
        const auto shared = static_cast<std::size_t>(
            ranges::count_if(a, [&](const auto& value) { return b.contains(value); }));
        return shared > 0 && a.size() + b.size() - shared <= few();
    }

    /// Whether it rises, and only ever by 1.
    bool counts_up(std::size_t column) const {
        const auto number = [&](const SampleRow& row) { return whole_number(row[column].text); };
        for (std::size_t i = 1; i < rounds_.size(); ++i) {
            const auto above = number(rounds_[i - 1]);
            const auto here = number(rounds_[i]);
            if (!above || !here || *here < *above || (*here > *above && *here - 1 != *above)) {
                return false;
            }
        }
        return number(rounds_.front()) != number(rounds_.back());
    }

    /// The second column may only repeat the winning hand, beside a player's unknown spellings.
    void refuse_winning_hands(const Places& chosen) const {
        for (const std::size_t rival : found_.sparse) {
            if (rival < chosen[1] && rival != chosen[0] &&
                repeats_one_of(chosen[1], chosen[0], rival)) {
                throw heading_.failure(fmt::format(
                    "columns {} hold hands, and the last may be the winner's; name the players' "
                    "with `--hands A,B`",
                    listed({chosen[0], rival, chosen[1]})));
            }
        }
    }

    /// Whether `rival` often holds a hand, and `column` then always repeats it or `player`.
    bool repeats_one_of(std::size_t column, std::size_t player, std::size_t rival) const {
        std::size_t repeats = 0;
        for (const SampleRow& row : rounds_) {
            if (row[rival].holds != Holds::word || row[column].holds != Holds::word) {
                continue;
            }
            if (row[column].text != row[player].text && row[column].text != row[rival].text) {
                return false;
            }
            repeats += row[rival].text.size() > 1 ? 1U : 0U;  // A letter may be anything.
        }
        return 4 * repeats >= rounds_.size();
    }

    std::string listed(const Places& columns) const {
        return list_columns(heading_.names, columns);
    }

    Failure in_doubt(const Places& codes, const Places& texts) const {
        return heading_.failure(
            fmt::format("the hands may be the codes in {} {}, or else the values of {}\nname their "
                        "columns with "
                        "--hands, and the log's own spellings with --alias",
                        codes.size() == 1 ? "column" : "columns", listed(codes), listed(texts)));
    }

    /// As `--hands` takes them.
    std::string as_option(const Places& columns) const {
        std::vector<std::string> items;
        for (const std::size_t column : columns) {
            const bool is_simple =
                column_label(heading_.names, column).starts_with('`') &&
                heading_.names[column].find_first_of(" ,'\"*$&|;<>()\\") == std::string::npos;
            if (!is_simple) {
                items.clear();
                std::transform(columns.begin(), columns.end(), std::back_inserter(items),
                               [](std::size_t some) { return std::to_string(some + 1); });
                break;
            }
            items.push_back(printable(heading_.names[column]));
        }
        return join(items, ",");
    }

    Failure too_many(const Places& best) const {
        constexpr std::size_t largest_likely_group = 12;
        std::string message =
            fmt::format("columns {} all hold hands; name the players' with `--hands {}`",
                        listed(best), options_.round.empty() ? "A,B" : "A");
        if (rounds_.size() == 1 && rounds_[0].raw.starts_with('{') && best.size() % 2 == 0) {
            // pandas writes a whole table as one object, unless it is told otherwise.
            message +=
                "\nif the file holds a list for each column, save it with an object for each "
                "round instead (in pandas, orient=\"records\")";
        }
        if (!options_.round.empty()) {
            return heading_.failure(message);
        }
        if (const auto patterns = likely_patterns(heading_.names, best)) {
            message += fmt::format("\nif a row holds several rounds, say `--hands '{}'`",
                                   printable(*patterns));
        } else if (best.size() <= largest_likely_group && !why_only_two_play(ruleset_)) {
            message += fmt::format("\nif all {} play at once, say `--hands {}`", best.size(),
                                   as_option(best));
        }
        return heading_.failure(message);
    }

    Failure too_few(const Places& best) const {
        const SampleRow& example = rounds_.front();
        std::string message = fmt::format(
            "{}{}\nline {} is {}{}",
            best.empty() ? "no column holds mostly hands"
                         : fmt::format("only column {} holds mostly hands", listed(best)),
            options_.round.empty() ? ", and a round needs two" : "", example.line,
            backquoted(example.raw), example.fault.empty() ? "" : ", and " + example.fault);
        if (heading_.names.empty() && !options_.header) {
            message += "\nif this line is the header, say --header";
        }
        if (best.size() == 1 && options_.round.empty()) {
            message +=
                "\nif the log has a row for each player, name the columns that tell its "
                "rounds apart with --round";
        }
        return heading_.failure(message +
                                "\nname the columns with --hands, the log's own spellings with "
                                "--alias, or what stands between cells with --delimiter");
    }

    const Heading& heading_;
    std::span<const SampleRow> rounds_;
    const Places& taken_;
    const Options& options_;
    const Ruleset& ruleset_;
    std::vector<Census> census_;
    Candidates found_;
};

}  // namespace

std::vector<std::size_t> guess_hands(const Heading& heading, std::span<const SampleRow> rounds,
                                     const std::vector<std::size_t>& taken, const Options& options,
                                     const Ruleset& ruleset) {
    return HandGuesser(heading, rounds, taken, options, ruleset).guess();
}

}  // namespace janken::score
