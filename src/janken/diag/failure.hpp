// What stops a piece of work outright, as against the diagnostics that a ruleset collects.
#pragma once

#include <stdexcept>
#include <utility>
#include <vector>

#include "janken/diag/message.hpp"

namespace janken {

enum class Blame {
    input,  ///< A ruleset, a log or a hand is at fault.
    call,   ///< A wrong call, or a file that cannot be read or written.
};

/// The message names the cause and the place, with users' text already made printable. It starts in
/// lower case, and may go on for several lines. A failure with offers is a question.
struct Failure : std::runtime_error {
    Failure(Blame culprit, Message cause, std::vector<Offer> answers = {})
        : std::runtime_error(worded(cause, plain_option)),
          blame(culprit),
          message(std::move(cause)),
          offers(std::move(answers)) {}

    Blame blame;
    Message message;
    std::vector<Offer> offers;
};

}  // namespace janken
