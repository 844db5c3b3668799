// The questions that are the same for every shape: which way a table runs, what its values mean,
// what an empty cell holds, and whether a name is a hand.
#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/finders.hpp"
#include "tools/import/propose/propose.hpp"

namespace janken::importer {
namespace {

/// A text of the source, which outlives the triple that it came from.
struct Sample {
    std::string text;
    Span span;
};

/// The first different texts of one kind.
struct Samples {
    static constexpr std::size_t most = 64;

    std::vector<Sample> texts;
    Names seen;
    std::size_t count = 0;  ///< With repeats, and past `most`.

    void add(const Snippet& text) {
        ++count;
        if (texts.size() <= most && seen.insert(fold(text.text)).second) {
            texts.push_back({std::string(text.text), text.span});
        }
    }

    std::string listed() const {
        std::vector<std::string> quoted;
        for (const Sample& sample :
             std::span(texts).first(std::min<std::size_t>(texts.size(), 8))) {
            quoted.push_back(backquoted(sample.text));
        }
        return quoted.size() < texts.size() ? join(quoted, ", ") + " and others" : list_of(quoted);
    }
};

/// What the values of a plan are like.
struct Survey {
    Samples verbs;    ///< Unknown verbs.
    Samples unknown;  ///< Other unknown values.
    Samples marks;    ///< Fillers such as `/`, off the diagonal.
    Samples written;  ///< Every value that no option names, but for fillers.
    std::size_t codes = 0;
    std::size_t known = 0;
    bool has_empty_cells = false;  ///< Off the diagonal.
    std::optional<Sample> uneven;  ///< Two scores whose sum differs from that of the first two.
    std::optional<Points> sum;
    std::optional<Number> least;
    std::optional<Number> greatest;

    void add_number(const Number& number) {
        least = least && least->value <= number.value ? least : number;
        greatest = greatest && greatest->value >= number.value ? greatest : number;
    }

    void add(const Triple& triple, const Options& options) {
        const Statement said = statement_of(triple, options);
        const Snippet& value = triple.value;
        if (std::holds_alternative<Blank>(said)) {
            if (fold(triple.first.text) != fold(triple.second.text)) {
                has_empty_cells = has_empty_cells || value.text.empty();
                if (!value.text.empty() && is_filler(value.text) && !options.other_values &&
                    options.value_of(value.text) == nullptr) {
                    marks.add(value);
                }
            }
            return;
        }
        if (triple.slot != Slot::key && options.value_of(value.text) == nullptr) {
            written.add(value);
        }
        if (const auto* text = std::get_if<Unknown>(&said)) {
            (text->is_verb ? verbs : unknown).add(text->text);
            codes += is_code(text->text.text) ? 1U : 0U;
            return;
        }
        ++known;
        if (const auto* number = std::get_if<Number>(&said)) {
            add_number(*number);
        } else if (const auto* scores = std::get_if<Scores>(&said)) {
            add_number(scores->at(0));
            add_number(scores->at(1));
            const Points both = scores->at(0).points + scores->at(1).points;
            sum = sum.value_or(both);
            if (sum != both && !uneven) {
                uneven = {std::string(value.text), value.span};
            }
        }
    }
};

Survey survey_of(const Plan& plan) {
    Survey survey;
    for_each_triple(plan, [&](const Triple& triple) { survey.add(triple, plan.options); });
    return survey;
}

Answer values_answer(const std::vector<std::string>& items) {
    return {{"values", join(items, ",")}};
}

/// The multiplier that a key or a sign such as `half_to` or `+` suggests. It is only ever offered.
std::optional<std::string_view> likely_multiplier(std::string_view text) {
    constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"|twice|double|super|+|◎|", "2"},
        {"|half|/|-|△|▲|", "1/2"},
        {"|none|no|zero|immune|0|×|", "0"},
    });
    std::vector<std::string> words = table::words_of(text);
    words.push_back(fold(text));
    for (const auto& sign : signs) {
        if (ranges::any_of(words,
                           [&](const std::string& word) { return is_listed(word, sign.first); }) &&
            (text == "0" || !is_code(text))) {
            return sign.second;
        }
    }
    return std::nullopt;
}

/// Each way to give up to three texts different outcomes.
std::vector<Answer> outcome_answers(const std::vector<Sample>& texts) {
    constexpr std::array<std::string_view, 3> meanings{"win", "loss", "draw"};
    std::vector<Answer> answers;
    std::array<std::size_t, 3> order{0, 1, 2};
    do {
        std::vector<std::string> items;
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (order.at(i) < texts.size()) {
                items.push_back(value_item(texts[order.at(i)].text, meanings.at(i)));
            }
        }
        if (!ranges::contains(answers, values_answer(items))) {
            answers.push_back(values_answer(items));
        }
    } while (std::next_permutation(order.begin(), order.end()));
    const auto is_scores = [](const Sample& sample) {
        return read_scores(sample.text).has_value();
    };
    return texts.size() <= order.size() && ranges::none_of(texts, is_scores)
               ? answers
               : std::vector<Answer>{};
}

void ask_about_verbs(const Samples& verbs, bool may_be_results) {
    std::vector<std::string> losses;
    for (const Sample& verb : verbs.texts) {
        if (table::speaks_of(table::Topic::losing, verb.text)) {
            losses.push_back(value_item(verb.text, "loss"));
        }
    }
    std::vector<Answer> answers{values_answer({"*=win"}), values_answer({"*=loss"})};
    if (losses.size() == verbs.texts.size()) {
        std::swap(answers[0], answers[1]);
    } else if (!losses.empty()) {
        losses.emplace_back("*=win");
        answers.insert(answers.begin(), values_answer(losses));
    }
    if (verbs.texts.size() > 1 && may_be_results) {
        const std::vector<Answer> more = outcome_answers(verbs.texts);
        answers.insert(answers.end(), more.begin(), more.end());
    }
    throw Question(verbs.texts[0].span,
                   compose("janken does not know who wins by {}; say it with {}",
                           {verbs.listed(), Option{"values", "VERB=win,VERB=loss,VERB=draw"}}),
                   answers);
}

/// Asks about values that are codes or the file's own signs.
void ask_about_values(const Survey& survey, const Options& options) {
    Samples all = survey.written;
    for (const Sample& mark : survey.marks.texts) {
        all.add({mark.text, mark.span});
    }
    std::vector<Snippet> signs;
    for (const Sample& sample : all.texts) {
        signs.push_back({sample.text, sample.span});
    }
    const auto is_multiplier = [](const Snippet& sign) {
        return likely_multiplier(sign.text).has_value();
    };
    std::vector<Answer> answers;
    if (ranges::all_of(signs, is_multiplier)) {
        answers = multiplier_answers(signs, options);
    }
    if (answers.empty() && options.maps_numbers && signs.size() == 1) {
        answers = {values_answer({value_item(signs[0].text,
                                             likely_multiplier(signs[0].text).value_or("skip"))}),
                   values_answer({value_item(signs[0].text, "skip")})};
    }
    const bool are_codes = survey.codes == survey.unknown.count && survey.codes > 0;
    if (!options.has_numbers()) {
        const std::vector<Answer> more =
            outcome_answers(survey.known > 0 && survey.unknown.count > 0 ? survey.unknown.texts
                                                                         : survey.written.texts);
        answers.insert(answers.end(), more.begin(), more.end());
    }
    Message cause =
        compose("say what the results {} mean, with {}: win, loss, draw, skip or a number",
                {all.listed(), Option{"values", "TEXT=MEANING,..."}});
    if (are_codes && !options.has_numbers()) {
        answers.insert(answers.end(), {{{"chart"}}, {{"larger-wins"}}});
        cause = compose(
            "the results are codes, such as {}; keep them with {}, keep only who wins "
            "with {}, or say what each means with {}",
            {backquoted(all.texts[0].text), Option{"chart"}, Option{"larger-wins"},
             Option{"values", "1=win,-1=loss,0=draw"}});
    }
    throw Question(all.texts[0].span, cause, answers);
}

/// The two numbers of "4,1" or "6/4".
std::optional<std::array<std::string, 2>> halves_of(std::string_view text) {
    const std::size_t mark = text.find_first_of(",/");
    if (mark == std::string_view::npos || !read_number(text.substr(0, mark)) ||
        !read_number(text.substr(mark + 1))) {
        return std::nullopt;
    }
    return std::array{std::string(trim(text.substr(0, mark))),
                      std::string(trim(text.substr(mark + 1)))};
}

/// Asks if every cell is two numbers that its mirror has the other way round.
void ask_about_halves(const Plan& plan, const Samples& written) {
    std::vector<std::string> own;
    std::vector<std::string> whole;
    for (const Sample& sample : written.texts) {
        const auto halves = halves_of(sample.text);
        const auto number = read_number(sample.text);
        own.push_back(halves ? value_item(sample.text, halves->at(0)) : "");
        whole.push_back(halves && number ? value_item(sample.text, to_string(number->points)) : "");
    }
    std::erase(own, "");
    std::erase(whole, "");
    if (own.size() < 2) {
        return;
    }
    std::map<std::array<std::string, 2>, std::array<std::string, 2>> cells;
    bool all_mirror = true;
    std::optional<Sample> example;
    for_each_triple(plan, [&](const Triple& triple) {
        const std::array hands{fold(triple.first.text), fold(triple.second.text)};
        if (!all_mirror || hands[0] == hands[1] || is_filler(triple.value.text)) {
            return;
        }
        const auto halves = halves_of(triple.value.text);
        const auto mirror = cells.find({hands[1], hands[0]});
        all_mirror = halves && (mirror == cells.end() ||
                                mirror->second == std::array{halves->at(1), halves->at(0)});
        if (all_mirror && mirror == cells.end()) {
            cells.emplace(hands, *halves);
        } else if (all_mirror && halves->at(0) != halves->at(1)) {
            example = {std::string(triple.value.text), triple.value.span};
        }
    });
    if (all_mirror && example) {
        throw Question(
            example->span,
            compose("{} may be one number or two, as every cell mirrors as two; say what "
                    "each cell means with {}, or write two scores as `4-1`",
                    {backquoted(example->text), Option{"values"}}),
            written.texts.size() > Samples::most
                ? std::vector<Answer>{}
                : std::vector{values_answer(own), values_answer(whole)});
    }
}

/// The number at which neither hand is likely to win: half the sum of two scores, or the usual one
/// for numbers of that size.
std::string likely_even(const Survey& survey) {
    if (survey.greatest && survey.greatest->is_percent) {
        return "50%";
    }
    if (survey.sum && !survey.uneven) {
        return to_string(Points{survey.sum->millionths / 2});
    }
    const double least = survey.least.value_or(Number{}).value;
    const double greatest = survey.greatest.value_or(Number{}).value;
    if (least < 0) {
        return "0";
    }
    if (greatest > 4) {
        return greatest > 10 ? "50" : "5";
    }
    return greatest > 1 ? "1" : "0.5";
}

void ask_about_numbers(const Plan& plan, const Survey& survey) {
    const Options& options = plan.options;
    ask_about_halves(plan, survey.written);
    if (survey.uneven && options.makes_chart() && !options.has_sides()) {
        throw Question(survey.uneven->span,
                       compose("the two scores of {} have another sum than those before, so they "
                               "may be counts of games, which a chart would take for points; read "
                               "counts with `janken estimate`, or keep only who wins with {}",
                               {backquoted(survey.uneven->text), Option{"larger-wins"}}),
                       {{{"larger-wins"}}});
    }
    if (options.has_sides() && !options.even && survey.known > 0) {
        throw Question(
            survey.written.texts.empty() ? Span{} : survey.written.texts[0].span,
            compose("with sides, say with {} at which number neither side wins: 50% among "
                    "win rates, 1 among damage multipliers, 0 among payoffs",
                    {Option{"even"}}),
            {{{"even", likely_even(survey)}}});
    }
}

/// Reports a name that the source only mentions, that holds other hands' names, and that it never
/// sets against them. It is a list that could not be split.
void report_fused_names(Claims& claims) {
    for (const HandId hand : claims.hands()) {
        const HandName name = claims.names()[index(hand)];
        const auto is_other = [&](const std::string& part) {
            return claims.find_hand(part).value_or(hand) != hand;
        };
        for (const std::string_view part :
             name.has_entry ? std::vector<std::string_view>{} : listed_names(name.text, is_other)) {
            const HandId held = claims.find_hand(part).value_or(hand);
            // With a number for empty cells, every pair has a result.
            if (held != hand && (claims.options.blank || !(claims.results().decides(hand, held) ||
                                                           claims.results().decides(held, hand)))) {
                claims.report(Code::bad_value,
                              fmt::format("{} would be one hand, but holds the name of {}",
                                          backquoted(name.text), backquoted(claims.name(held))),
                              name.span,
                              "list each hand by itself; if it is one hand, say how the two fare");
                break;
            }
        }
    }
}

/// With a number for empty cells, no gap shows that a name is misspelt, or is no hand at all.
void ask_about_strays(const Plan& plan, const Claims& claims) {
    std::vector<std::size_t> mentions(claims.names().size());
    std::vector<bool> is_sure(claims.names().size());
    const bool is_turned = plan.options.transpose == true;
    for_each_triple(plan, [&](const Triple& triple) {
        is_sure[index(claims.find_hand((is_turned ? triple.second : triple.first).text).value())] =
            true;
        ++mentions[index(
            claims.find_hand((is_turned ? triple.first : triple.second).text).value())];
    });
    std::vector<std::string> sure;
    std::size_t cells = 0;
    for (const HandId hand : claims.hands()) {
        is_sure[index(hand)] = is_sure[index(hand)] || claims.names()[index(hand)].has_entry;
        if (is_sure[index(hand)]) {
            sure.push_back(claims.name(hand));
            cells += mentions[index(hand)];
        }
    }
    const bool is_full = sure.size() > 1 && cells >= sure.size() * (sure.size() - 1);
    std::vector<std::string> strays;
    std::string hint;
    for (const HandId hand : claims.hands()) {
        if (!is_sure[index(hand)] && mentions[index(hand)] < sure.size()) {
            const std::string meant = did_you_mean(claims.name(hand), sure);
            hint = hint.empty() ? meant : hint;
            strays.resize(strays.size() + (is_full || !meant.empty() ? 1 : 0), claims.name(hand));
        }
    }
    if (!strays.empty()) {
        throw Question(
            claims.names()[index(claims.find_hand(strays[0]).value())].span,
            fmt::format("{} has no entry of its own, so it may be no hand; if it is one, "
                        "give it an entry{}",
                        backquoted(strays[0]), hint),
            {{drop_option(strays)}});
    }
}

/// Whether a corner names two sides, or every pair draws, as it does in matching pennies.
bool may_have_sides(const Part& part, const Claims& claims) {
    const auto sides = sides_answers(part.labels.empty() ? "" : part.labels.back().text);
    return sides != sides_answers("") ||
           ranges::all_of(claims.results().outcome,
                          [](Outcome outcome) { return outcome == Outcome::draw; });
}

/// Stops at a table in which pairs meet again and again with different results.
void stop_at_log(const Plan& plan, const Claims& claims) {
    const auto* pairs = std::get_if<Columns>(&plan.parts[0].layout);
    if (pairs == nullptr || pairs->opponents[0].is_list || claims.conflicts().empty()) {
        return;
    }
    Names meetings;
    for (const Row* row : pairs->rows) {
        meetings.insert(fold(row->text(pairs->first)) + '\n' +
                        fold(row->text(pairs->opponents[0].column)));
    }
    if (4 * meetings.size() < 3 * pairs->rows.size()) {
        throw Failure(
            Blame::input,
            fmt::format("{} looks like a record of games, as its pairs meet many times with "
                        "different results; `janken estimate` makes a chart of such results",
                        printable(plan.source->name)));
    }
}

}  // namespace

std::vector<Answer> multiplier_answers(std::span<const Snippet> texts, const Options& options) {
    // Where keys list both the damage dealt and the damage taken, the first are enough.
    const bool has_dealt =
        ranges::any_of(texts, [](const Snippet& text) { return !may_run_backwards(text.text); });
    std::vector<std::string> items;
    std::size_t numbers = 0;
    for (const Snippet& text : texts) {
        const auto multiplier =
            has_dealt && may_run_backwards(text.text) ? std::nullopt : likely_multiplier(text.text);
        items.push_back(value_item(text.text, multiplier.value_or("skip")));
        numbers += multiplier ? 1U : 0U;
    }
    if (numbers < 2 || 2 * numbers < texts.size()) {
        return {};
    }
    Answer plain = values_answer(items);
    if (!options.blank) {
        plain.push_back({"blank", "1"});
    }
    Answer with_sides = plain;
    with_sides.insert(with_sides.end(), {{"sides", "attacker,defender"}, {"even", "1"}});
    return options.has_sides() ? std::vector<Answer>{plain}
                               : std::vector<Answer>{plain, with_sides};
}

void ask_about_direction(const Snippet& label, const Options& options) {
    if (!options.transpose && !options.reverse) {
        throw Question(label.span,
                       backquoted(label.text) +
                           " suggests that the results are those of the second hands; say which "
                           "way the table runs",
                       {{{"transpose"}}, {{"no-transpose"}}}, true);
    }
}

void ask_before_reading(const Plan& plan, const Options& given) {
    if (ranges::any_of(plan.parts, [](const Part& part) { return part.unreadable.count > 0; })) {
        return;
    }
    for (const Part& part : plan.parts) {
        for (const Snippet& label : part.labels) {
            if (!part.is_directed && may_run_backwards(label.text)) {
                ask_about_direction(label, plan.options);
            }
        }
    }
    const Survey survey = survey_of(plan);
    if (survey.verbs.count > 0 && !given.has_numbers()) {
        ask_about_verbs(survey.verbs, given.values.empty() &&
                                          !std::holds_alternative<Sentences>(plan.parts[0].layout));
    }
    // Beside ◎, the mark for a win, ○ may be an ordinary result.
    const Names& written = survey.written.seen;
    const bool has_two_circles =
        written.contains("◎") &&
        (written.contains("○") || written.contains("◯") || written.contains("〇"));
    // Beside empty cells and mapped signs, a sign such as `/` may be one more.
    const bool has_unmapped_marks =
        given.maps_numbers && survey.has_empty_cells && survey.marks.count > 0;
    // A few unknown values among known ones are typos, which the reader reports.
    if ((survey.unknown.count > survey.known && !given.maps_outcomes) || has_unmapped_marks ||
        (has_two_circles && !given.has_numbers())) {
        ask_about_values(survey, given);
    }
    if (given.has_numbers()) {
        ask_about_numbers(plan, survey);
    }
}

void ask_after_reading(const Plan& plan, const Options& given, Claims& claims) {
    if (given.columns.empty()) {
        report_fused_names(claims);
    }
    if (claims.unreadable.count > 0) {
        return;
    }
    stop_at_log(plan, claims);
    if (claims.empty_cell) {
        std::vector<Answer> answers{{{"blank", "1"}}, {{"blank", "0"}}};
        if (!given.has_sides()) {
            const std::string even = likely_even(survey_of(plan));
            answers.resize(even.starts_with("50") ? 0 : answers.size());  // No win rate is 1 or 0.
            answers.insert(even == "1" ? answers.end() : answers.begin(), Answer{{"even", even}});
        }
        throw Question(
            claims.empty_cell->span,
            compose("{} is empty; say what an empty cell holds with {}, or fill in half a "
                    "table with {}, the number at which neither hand wins",
                    {claims.empty_cell->description, Option{"blank"}, Option{"even"}}),
            answers);
    }
    if (given.blank) {
        ask_about_strays(plan, claims);
    }
    if (claims.chart && !given.has_sides() && may_have_sides(plan.parts[0], claims)) {
        claims.remarks.push_back(compose(
            "both players choose a row, and the larger number wins; for two sides, give {} and {}",
            {Option{"sides"}, Option{"even"}}));
    }
}

std::vector<std::vector<Option>> remedies_for(const Plan& plan, const Claims& claims) {
    const Options& options = plan.options;
    const bool is_matrix = std::holds_alternative<Matrix>(plan.parts[0].layout);
    if (!claims.conflicts().empty() || !claims.self_wins().empty()) {
        const std::vector<Snippet>& labels = plan.parts[0].labels;
        return is_matrix && !options.has_sides()
                   ? sides_answers(labels.empty() ? "" : labels.back().text)
                   : std::vector<Answer>{};
    }
    if (options.even && !options.blank) {
        return {{{"blank", number_text(options.even->points, options.even->is_percent)}}};
    }
    return is_matrix && !options.has_numbers() ? std::vector<Answer>{values_answer({"=draw"})}
                                               : std::vector<Answer>{};
}

}  // namespace janken::importer
