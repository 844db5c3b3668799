// What the other columns of a table of pairs hold, and whether any could change the game.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/detect/columns.hpp"
#include "tools/import/names.hpp"
#include "tools/import/question.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

enum class Content {
    nothing,  ///< Or only the rows' numbers.
    results,
    own_hands,  ///< One of its row's two, without a title that says which.
    other_hands,
    codes,
    verbs,
    few_words,  ///< Perhaps the file's own for results.
    text,
};

struct OtherColumn {
    std::size_t place;
    Content content;
};

bool is_between(const Columns& columns, std::size_t column) {
    return (column > columns.first) != (column > columns.second);
}

bool counts_rows(const Columns& columns, std::size_t column) {
    const auto start = whole_number(fold(columns.body.front().text(column))).value_or(-1);
    bool is_in_step =
        column < std::min(columns.first, columns.second) && (start == 0 || start == 1);
    for (std::size_t i = 0; is_in_step && i < columns.body.size(); ++i) {
        const GridRow& row = columns.body[i];
        is_in_step = row.filled() < 2 ||
                     whole_number(fold(row.text(column))) == start + static_cast<std::int64_t>(i);
    }
    return is_in_step || is_word(Sense::counter, fold(columns.title(column)));
}

Content content_of(const Columns& columns, std::size_t column, const IsHand& is_hand,
                   const Options& options) {
    const Tally tally = tally_of(columns.body, column);
    const Sense role = role_of(columns.title(column));
    const bool is_titled = role == Sense::result || role == Sense::winner || role == Sense::loser;
    if ((tally.empty() && (!is_titled || columns.is_directed)) ||
        (mostly(tally, is_code) && counts_rows(columns, column))) {
        return Content::nothing;
    }
    const auto is_result = [&](const std::string& text) {
        return text != "beats" && !(is_between(columns, column) && is_arrow(text)) &&
               result_of(text, options);
    };
    if (is_titled || mostly(tally, is_result)) {
        return options.chart && !mostly(tally, is_code) ? Content::text : Content::results;
    }
    if (ranges::any_of(tally,
                       [&](const auto& value) { return holds_hands(value.first, is_hand); })) {
        return ranges::all_of(columns.body,
                              [&](const GridRow& row) {
                                  return columns.outcome_in(row, column, options) ||
                                         !holds_hands(row.text(column), is_hand);
                              })
                   ? Content::own_hands
                   : Content::other_hands;
    }
    if (role == Sense::verb || mostly(tally, is_known_verb)) {
        return Content::verbs;
    }
    if (mostly(tally, is_code)) {
        return Content::codes;
    }
    const auto is_a_word = [](const auto& value) {
        return value.second > 1 || value.first.find(' ') == std::string::npos;
    };
    return tally.size() <= 3 && ranges::all_of(tally, is_a_word) ? Content::few_words
                                                                 : Content::text;
}

/// Whether a column only says again what the table is read to say.
bool agrees(const Columns& columns, std::size_t column, const Options& options) {
    return ranges::all_of(columns.body,
                          [&](const GridRow& row) {
                              return columns.outcome_in(row, column, options) ==
                                     (columns.result
                                          ? columns.outcome_in(row, *columns.result, options)
                                          : Outcome::win);
                          }) &&
           !mostly(tally_of(columns.body, column), is_code);
}

/// `b_result` is not plainly the result for `a`, and `b_won` is not.
bool names_only_second(const Columns& columns, std::size_t column) {
    const auto mentions = [&](std::size_t hand) {
        const auto spaced = [&](std::size_t at) {
            std::string title = ' ' + fold(columns.title(at)) + ' ';
            std::replace_if(
                title.begin(), title.end(),
                [](char c) { return c == '_' || c == '-' || c == '.' || c == '\''; }, ' ');
            return title;
        };
        return !columns.title(hand).empty() &&
               spaced(column).find(spaced(hand)) != std::string::npos;
    };
    return mentions(columns.second) && !mentions(columns.first);
}

Answer columns_answer(const Columns& columns, const std::vector<std::size_t>& chosen,
                      std::string condition, Options options) {
    for (const std::size_t column : chosen) {
        const std::string& title = columns.title(column);
        const auto is_title = [&](const Snippet& cell) { return names_title(title, cell.text); };
        const bool is_usable = !title.empty() && !is_code(title) && !title.starts_with('-') &&
                               ranges::count_if(columns.header->cells, is_title) == 1;
        options.columns.push_back(is_usable ? title : std::to_string(column + 1));
    }
    return {options, typed_option("--columns", options.columns), std::move(condition)};
}

void add_answers(const Columns& columns, OtherColumn other, const Options& options,
                 std::vector<Answer>& answers) {
    const std::string name = columns.name(other.place);
    if (other.content == Content::own_hands) {
        answers.push_back(columns_answer(columns, {columns.first, columns.second, other.place},
                                         fmt::format("if {} names the winner", name), options));
        answers.push_back(answers.back());
        answers.back().options.reverse = true;
        answers.back().typed += " --reverse";
        answers.back().condition = fmt::format("if {} names the loser", name);
    } else if (other.content == Content::other_hands) {
        for (const std::size_t kept : {columns.first, columns.second}) {
            std::vector chosen{std::min(kept, other.place), std::max(kept, other.place)};
            std::string condition = fmt::format("if the hands are in {} and {}",
                                                columns.name(chosen[0]), columns.name(chosen[1]));
            if (columns.result) {
                chosen.push_back(*columns.result);
                answers.push_back(columns_answer(columns, chosen, std::move(condition), options));
            }
        }
    } else {
        const auto add = [&](std::size_t own, std::size_t opposed) {
            answers.push_back(columns_answer(
                columns, {own, opposed, other.place},
                fmt::format("if {} is the result for {}", name, columns.name(own)), options));
            // Without their meanings, these words would all pass for verbs.
            if (other.content == Content::few_words && other.place != columns.verb) {
                answers.back().typed += " --words W,L,D";
                answers.back().condition += ", with your words for a win, a loss and a draw";
            }
        };
        if (names_only_second(columns, other.place)) {
            add(columns.second, columns.first);
        }
        add(columns.first, columns.second);
    }
}

[[noreturn]] void ask_for_columns(const Columns& columns, const std::vector<OtherColumn>& doubtful,
                                  const Options& options) {
    std::vector<Answer> answers;
    std::vector<std::string> names;
    std::vector<std::size_t> scores{columns.first, columns.second};
    for (const OtherColumn& other : doubtful) {
        names.push_back(columns.name(other.place));
        if (columns.header == nullptr && !columns.result && other.content == Content::other_hands) {
            throw Question(columns.body.front().cell(other.place).span,
                           "more than two columns hold hands; give them titles such as `name`, "
                           "`beats` and `loses to`");
        }
        add_answers(columns, other, options, answers);
        if (other.content == Content::codes) {
            scores.push_back(other.place);
        }
    }
    if (scores.size() == 4) {
        if (names_only_second(columns, scores[2])) {
            std::swap(scores[2], scores[3]);
        }
        answers.push_back(
            columns_answer(columns, scores, "if they are the two hands' scores", options));
    }
    if (ranges::none_of(doubtful, [&](const OtherColumn& other) {
            return other.place == columns.result && other.content == Content::results;
        })) {
        answers.push_back(
            columns_answer(columns, {columns.first, columns.second},
                           fmt::format("if {} always beats {}", columns.name(columns.first),
                                       columns.name(columns.second)),
                           options));
    }
    const GridRow& top = columns.header != nullptr ? *columns.header : columns.body.front();
    throw Question(top.cell(doubtful.back().place).span,
                   fmt::format("{} could change the game; say which columns count, with --columns "
                               "A,B,RESULT",
                               list_of(names)),
                   answers);
}

/// The one column that gives the result: words or a title before numbers.
std::optional<std::size_t> choose_result(const Columns& columns,
                                         const std::vector<OtherColumn>& others) {
    for (const Content wanted : {Content::results, Content::codes}) {
        for (const auto [place, content] : others) {
            const bool is_titled = role_of(columns.title(place)) == Sense::result;
            if (content == wanted && (!columns.is_directed || is_titled)) {
                return place;
            }
        }
    }
    return std::nullopt;
}

/// A verb stands under its title, between the hands, or anywhere in a table without titles.
std::optional<std::size_t> choose_verb(const Columns& columns,
                                       const std::vector<OtherColumn>& others) {
    std::optional<std::size_t> verb;
    for (const auto [place, content] : others) {
        if (content == Content::verbs) {
            return place;
        }
        if (!verb && !columns.result &&
            (content == Content::text || content == Content::few_words) &&
            (columns.header == nullptr || is_between(columns, place))) {
            verb = place;
        }
    }
    return verb;
}

/// The third of `--columns` may hold verbs.
void take_given_verbs(Columns& columns, const Options& options) {
    const auto decides = [&](const GridRow& row) {
        const std::string& text = row.text(columns.result.value());
        return is_code(text) ||
               (!is_known_verb(text) && columns.outcome_in(row, *columns.result, options));
    };
    if (columns.result && options.words.empty() && !options.has_numbers() && !options.has_sides() &&
        ranges::none_of(columns.body, decides) &&
        !mostly(tally_of(columns.body, *columns.result),
                [&](const std::string& text) { return result_of(text, options).has_value(); })) {
        columns.verb = std::exchange(columns.result, std::nullopt);
        columns.is_directed = false;
    }
}

}  // namespace

void find_result_column(Columns& columns, const Options& options) {
    if (!options.columns.empty()) {
        take_given_verbs(columns, options);
        return;
    }
    Tally hands = tally_of(columns.body, columns.first);
    hands.merge(tally_of(columns.body, columns.second));
    const IsHand is_hand = [&](const std::string& name) { return hands.contains(name); };
    std::vector<OtherColumn> others;
    for (std::size_t column = 0; column < columns.width; ++column) {
        if (!columns.uses(column)) {
            others.push_back({column, content_of(columns, column, is_hand, options)});
        }
    }
    columns.result = choose_result(columns, others);
    columns.verb =
        options.has_sides() || options.chart ? std::nullopt : choose_verb(columns, others);
    const bool is_said = ranges::any_of(others,
                                        [&](const OtherColumn& other) {
                                            return other.content == Content::results &&
                                                   other.place == columns.result;
                                        }) ||
                         columns.is_directed;
    // In `a,b,winner,loser`, the first two only say who met.
    const auto says_who_met = [&](const OtherColumn& other) {
        return other.content == Content::own_hands &&
               role_of(columns.title(columns.first)) == Sense::winner &&
               fold(columns.title(other.place)).find(fold(columns.title(columns.first))) ==
                   std::string::npos;
    };
    const bool has_meetings = ranges::count_if(others, says_who_met) == 2;
    const auto is_doubtful = [&](const OtherColumn& other) {
        if (columns.uses(other.place)) {
            return other.place == columns.result && names_only_second(columns, other.place);
        }
        const bool marks_draws = result_of(columns.title(other.place), {}) == Outcome::draw;
        if (marks_draws && !columns.result && other.content != Content::nothing) {
            return true;
        }
        switch (other.content) {
            case Content::other_hands: return true;
            case Content::own_hands:
                return !(has_meetings && says_who_met(other)) &&
                       !(is_said && agrees(columns, other.place, options));
            case Content::results: return !agrees(columns, other.place, options);
            case Content::verbs: return !columns.result;
            case Content::codes: return !is_said;
            case Content::few_words: return !is_said && !columns.result;
            default: return false;
        }
    };
    if (ranges::any_of(others, is_doubtful)) {
        std::erase_if(others, [&](const OtherColumn& other) {
            return !is_doubtful(other) && other.place != columns.result &&
                   (other.place != columns.verb || columns.result ||
                    other.content == Content::text);
        });
        ask_for_columns(columns, others, options);
    }
}

}  // namespace janken::importer
