#include "tools/import/propose/survey.hpp"

#include "janken/text/fold.hpp"

namespace janken::importer {
namespace {

void note_blank(Survey& survey, const Snippet& value, const Options& options) {
    if (value.text.empty()) {
        survey.has_empty_cells = true;
    } else if (is_filler(value.text) && !options.other_values &&
               options.value_of(value.text) == nullptr) {
        add_sample(survey.marks, value);
    }
}

void note_number(Survey& survey, const Number& number) {
    if (!survey.least || number.value < survey.least->value) {
        survey.least = number;
    }
    if (!survey.greatest || number.value > survey.greatest->value) {
        survey.greatest = number;
    }
}

void note_scores(Survey& survey, const Scores& scores, const Snippet& cell) {
    note_number(survey, scores[0]);
    note_number(survey, scores[1]);
    const Points both = scores[0].points + scores[1].points;
    survey.sum = survey.sum.value_or(both);
    if (survey.sum != both && !survey.uneven) {
        survey.uneven = {std::string(cell.text), cell.span};
    }
}

void note_triple(Survey& survey, const Triple& triple, const Options& options) {
    const Statement said = statement_of(triple, options);
    const bool is_diagonal = fold(triple.first.text) == fold(triple.second.text);
    if (is_diagonal) {
        add_sample(survey.diagonal, triple.value);
    }
    if (std::holds_alternative<Blank>(said)) {
        if (!is_diagonal) {
            note_blank(survey, triple.value, options);
        }
        return;
    }
    if (triple.slot != Slot::key && options.value_of(triple.value.text) == nullptr) {
        add_sample(survey.written, triple.value);
    }
    if (const auto* unknown = std::get_if<Unknown>(&said)) {
        add_sample(unknown->is_verb ? survey.verbs : survey.unknown, unknown->text);
        survey.codes += is_code(unknown->text.text) ? 1U : 0U;
        return;
    }
    ++survey.known;
    if (const auto* number = std::get_if<Number>(&said)) {
        note_number(survey, *number);
    } else if (const auto* scores = std::get_if<Scores>(&said)) {
        note_scores(survey, *scores, triple.value);
    }
}

}  // namespace

void add_sample(Samples& samples, const Snippet& text) {
    ++samples.count;
    if (samples.texts.size() <= Samples::most && samples.seen.insert(fold(text.text)).second) {
        samples.texts.push_back({std::string(text.text), text.span});
    }
}

Survey survey_of(const Plan& plan) {
    Survey survey;
    for_each_triple(plan, [&](const Triple& triple) { note_triple(survey, triple, plan.options); });
    // One mark all along the diagonal only crosses it out. Among others, it is a cell like any.
    if (survey.diagonal.texts.size() > 1) {
        for (const Sample& cell : survey.diagonal.texts) {
            note_blank(survey, {cell.text, cell.span}, plan.options);
        }
    }
    return survey;
}

}  // namespace janken::importer
