// Faults are collected as values, and rendered once by whoever prints.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "janken/diag/catalogue.hpp"
#include "janken/text/source.hpp"

namespace janken {

/// Another place that a diagnostic points to.
struct Note {
    std::string message;
    Place place;
};

/// Text to put in place of a span of the diagnostic's own file.
struct Edit {
    Span span;
    std::string text;
};

using NamePair = std::pair<std::string, std::string>;

constexpr std::size_t most_listed_pairs = 1000;

struct Diagnostic {
    Code code;
    std::string message;
    Place place;
    std::string label;  ///< A few words beside the carets.
    std::vector<Note> notes;
    std::vector<std::string> details;  ///< Facts with no place, as "topic: fact".
    std::string help;
    std::vector<Edit> fix;        ///< The help as edits, where janken can tell them.
    std::vector<NamePair> pairs;  ///< The first `most_listed_pairs` of the pairs at fault.
    std::size_t pair_count = 0;
    /// The fix only respells what the file says, and has one meaning. `check --fix` applies it.
    bool is_fix_safe = false;
    /// Replaces `help` if the fix is withdrawn for causing an error. Empty if `help` still holds.
    std::string help_without_fix;
    /// A second way to mend the fault, which is never applied unasked.
    std::vector<Edit> other_fix;
    std::string other_help;
};

using Diagnostics = std::vector<Diagnostic>;

bool is_error(const Diagnostic& diagnostic);

bool has_errors(std::span<const Diagnostic> diagnostics);

void offer_safe_fix(Diagnostic& diagnostic, std::vector<Edit> edits);

/// Counts a pair at fault, and lists it if there is room.
void add_pair(Diagnostic& diagnostic, const std::string& first, const std::string& second);

/// Sorts the diagnostics by line, keeping the order of the files.
void sort_by_place(Diagnostics& diagnostics);

}  // namespace janken
