#include "api/score.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/score/scorer.hpp"

namespace janken {
namespace {

constexpr std::string_view standard_input_name = "<stdin>";

void refuse_reading_own_output(const ScoreRequest& request, const std::string& log) {
    for (const int output : request.output_descriptors) {
        const bool is_output =
            log == "-"
                ? request.input_descriptor && table::is_same_file(*request.input_descriptor, output)
                : table::is_same_file(log, output);
        if (is_output) {
            throw Failure(Blame::call,
                          fmt::format("{} is also the output, so janken would read what it writes; "
                                      "send the output to another file",
                                      backquoted(log == "-" ? standard_input_name : log)));
        }
    }
}

}  // namespace

score::Scores score_logs(const Ruleset& ruleset, const ScoreRequest& request,
                         const score::Sinks& sinks) {
    for (const std::string& log : request.logs) {
        refuse_reading_own_output(request, log);
    }
    const Judge compiled = compile_judge(ruleset, request.engine);
    score::Scorer scorer(ruleset, compiled, request.options, sinks);
    for (const std::string& log : request.logs) {
        if (log != "-") {
            scorer.score(table::Origin(log));
        } else if (request.input_descriptor) {
            scorer.score(
                table::Origin(std::string(standard_input_name), *request.input_descriptor));
        } else {
            scorer.score(table::Origin(std::string(standard_input_name), *request.input));
        }
    }
    return std::move(scorer).take_scores();
}

void refuse_mostly_bad_logs(const score::Scores& scores) {
    for (const score::ScoredLog& log : scores.logs) {
        if (log.rows.are_mostly_bad()) {
            throw Failure(Blame::input,
                          fmt::format("{}: most rows are bad ({} of {}); are these the right "
                                      "ruleset, columns and spellings?",
                                      printable(log.file), with_commas(log.rows.skipped),
                                      with_commas(log.rows.skipped + log.rows.judged)));
        }
    }
}

}  // namespace janken
