// The plans that were tried on a source, as offers: each different game once, with one result that
// tells it from the others.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "janken/diag/message.hpp"
#include "tools/import/read/claims.hpp"

namespace janken::importer {

/// How well a plan fits its source, from the best to the worst.
enum class Fit : std::uint8_t { sound, gaps, contradictions, unreadable };

/// What is kept of a plan and its game, once its claims are gone.
struct Trial {
    std::vector<Option> options;  ///< Those that it adds to the user's.
    Fit fit = Fit::unreadable;
    std::size_t hands = 0;
    std::uint64_t digest = 0;  ///< The same for the same game, whatever the order of its hands.
    /// Sentences such as "owl beats elk" about the first few hands, by the two folded names.
    std::vector<std::pair<NamePair, std::string>> results;
};

Trial trial_of(std::vector<Option> options, const Claims& claims, const Diagnostics& faults);

/// An offer for each different game among the trials that fit best, unless they are unreadable.
std::vector<Offer> offers_of(std::span<const Trial> trials);

}  // namespace janken::importer
