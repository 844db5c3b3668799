// The questions about a table of numbers.
#include <array>
#include <map>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/propose/questions.hpp"

namespace janken::importer {
namespace {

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
        if (halves) {
            own.push_back(value_item(sample.text, halves->at(0)));
        }
        if (halves && number) {
            whole.push_back(value_item(sample.text, to_string(number->points)));
        }
    }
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

}  // namespace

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

void ask_about_empty_cell(const Plan& plan, const EmptyCell& cell) {
    std::vector<Answer> answers{{{"blank", "1"}}, {{"blank", "0"}}};
    if (!plan.options.has_sides()) {
        const std::string even = likely_even(survey_of(plan));
        if (even.starts_with("50")) {
            answers.clear();  // No win rate is 1 or 0.
        }
        answers.insert(even == "1" ? answers.end() : answers.begin(), Answer{{"even", even}});
    }
    throw Question(cell.span,
                   compose("{} is empty; say what an empty cell holds with {}, or fill in half a "
                           "table with {}, the number at which neither hand wins",
                           {cell.description, Option{"blank"}, Option{"even"}}),
                   answers);
}

}  // namespace janken::importer
