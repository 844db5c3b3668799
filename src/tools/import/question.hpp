// Where the rules of the manual do not decide, a reader asks. Each option that it proposes is tried
// on the source before the user sees it.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "janken/text/source.hpp"
#include "tools/import/options.hpp"

namespace janken::importer {

struct Answer {
    Options options;        ///< The user's, and the one proposed.
    std::string typed;      ///< "--keys unit,eats".
    std::string condition;  ///< "if a hand beats those under `eats`".
};

struct Question : std::runtime_error {
    Question(Span where, const std::string& problem, std::vector<Answer> proposed = {})
        : std::runtime_error(problem), span(where), answers(std::move(proposed)) {}

    Span span;
    std::vector<Answer> answers;
};

/// An option and its words between commas, ready for a shell.
std::string typed_option(std::string_view option, const std::vector<std::string>& words);

/// Whether a word of an option names this title. No word can hold a comma, so those do not count.
bool names_title(std::string_view word, std::string_view title);

}  // namespace janken::importer
