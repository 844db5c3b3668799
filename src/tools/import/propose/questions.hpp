// The questions that are the same for every shape. A function that asks throws a `Question`, and
// returns if there is nothing to ask.
#pragma once

#include <exception>
#include <span>
#include <vector>

#include "tools/import/plan.hpp"
#include "tools/import/propose/survey.hpp"
#include "tools/import/read/claims.hpp"

namespace janken::importer {

using Answer = std::vector<Option>;

struct Question : std::exception {
    Question(Span where, Message why, std::vector<Answer> possible, bool are_all = false)
        : span(where), cause(std::move(why)), answers(std::move(possible)), is_closed(are_all) {}

    Span span;
    Message cause;
    std::vector<Answer> answers;
    bool is_closed;  ///< The source can mean nothing but one of the answers.
};

/// Asks which way a table runs, because of this label, unless an option has said it.
void ask_about_direction(const Snippet& label, const Options& options);

/// Asks about the direction of a plan and the meaning of its values, before it is read.
void ask_before_reading(const Plan& plan, const Options& given);

/// Asks about empty cells and doubtful names, which only the claims show.
void ask_after_reading(const Plan& plan, const Options& given, Claims& claims);

// In value_questions.cpp.

/// Asks what unknown verbs, codes and signs mean.
void ask_about_meanings(const Plan& plan, const Survey& survey, const Options& given);

/// The answers that make a chart of damage, if keys or signs such as `half_to` and `+` suggest one.
std::vector<Answer> multiplier_answers(std::span<const Snippet> texts, const Options& options);

Answer values_answer(const std::vector<std::string>& items);

// In number_questions.cpp.

/// Asks about numbers that may be pairs or counts, and for the `even` that sides need.
void ask_about_numbers(const Plan& plan, const Survey& survey);

[[noreturn]] void ask_about_empty_cell(const Plan& plan, const EmptyCell& cell);

// In name_questions.cpp.

/// Reports a name that the source only mentions, that holds other hands' names, and that it never
/// sets against them. It is a list that could not be split.
void report_fused_names(Claims& claims);

/// Asks about names that have no entry. With a number for empty cells, no gap shows that such a
/// name is misspelt, or is no hand at all.
void ask_about_strays(const Plan& plan, const Claims& claims);

}  // namespace janken::importer
