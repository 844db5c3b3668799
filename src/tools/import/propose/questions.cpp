#include "tools/import/propose/questions.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/propose/finders.hpp"
#include "tools/import/propose/propose.hpp"

namespace janken::importer {
namespace {

std::string_view corner_of(const Part& part) {
    return part.labels.empty() ? "" : part.labels.back().text;
}

/// Whether a corner names two sides, or every pair draws, as it does in matching pennies.
bool may_have_sides(const Part& part, const Claims& claims) {
    return sides_answers(corner_of(part)) != sides_answers("") ||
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
    ask_about_meanings(plan, survey, given);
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
        ask_about_empty_cell(plan, *claims.empty_cell);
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
        return is_matrix && !options.has_sides() ? sides_answers(corner_of(plan.parts[0]))
                                                 : std::vector<Answer>{};
    }
    if (options.even && !options.blank) {
        return {{{"blank", number_text(options.even->points, options.even->is_percent)}}};
    }
    return is_matrix && !options.has_numbers() ? std::vector<Answer>{values_answer({"=draw"})}
                                               : std::vector<Answer>{};
}

}  // namespace janken::importer
