// All the guessing of `import` is in this folder. A finder for each shape says where the rules
// stand. Where the manual's rules do not decide, it raises a question with its possible answers,
// and each answer is set as the user would set it, until the options make a plan.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tools/import/plan.hpp"
#include "tools/import/read/claims.hpp"

namespace janken::importer {

/// A plan that was tried on the source.
struct Candidate {
    const Plan& plan;
    const Claims& claims;
    const std::vector<Option>& answers;  ///< What it adds to the user's options to end all doubt.
};

/// Why there may be several plans.
struct Doubt {
    Message causes;  ///< A line for each question, with its place.
    /// The plans are all that the source can mean. If they give one game, nobody need be asked.
    bool is_closed = true;
};

/// Visits each plan that the source and the options allow. There is exactly one unless a doubt is
/// returned. Only one plan is in memory at a time, which is why they are not returned together.
/// Throws a `Failure` if the source has no known shape, or the options do not fit it.
std::optional<Doubt> propose(const Profile& profile, const Options& options,
                             const std::function<void(const Candidate&)>& visit);

/// Options that may explain the gaps or contradictions of a plan's claims.
std::vector<std::vector<Option>> remedies_for(const Plan& plan, const Claims& claims);

}  // namespace janken::importer
