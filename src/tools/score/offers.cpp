#include "tools/score/offers.hpp"

#include <algorithm>
#include <iterator>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"

namespace janken::score {
namespace {

/// Knows the options that questions offer.
Options with_offer(Options options, const Offer& offer) {
    for (const auto& [name, value] : offer.options) {
        const bool is_on = !name.starts_with("no-");
        if (name == "hands" || name == "players") {
            (name == "hands" ? options.hands : options.players) = *table::split_list(*value);
        } else if (name == "seat-by") {
            options.seat_by = value;
        } else if (name == "absent") {
            options.absents.push_back(*value);
        }
        for (const auto& [known, member] : switches) {
            if (name.substr(is_on ? 0 : 3) == known) {
                options.*member = is_on;
            }
        }
    }
    return options;
}

/// The later offer's options take the place of the earlier one's of the same name.
Offer combined(Offer earlier, const Offer& later) {
    const auto replaced = std::erase_if(earlier.options, [&](const Option& option) {
        return ranges::any_of(later.options, [&](auto& some) { return some.name == option.name; });
    });
    earlier.options.insert(earlier.options.end(), later.options.begin(), later.options.end());
    earlier.effect = replaced > 0 ? later.effect : earlier.effect + "; " + later.effect;
    return earlier;
}

}  // namespace

std::vector<Offer> working_offers(const std::vector<Offer>& offers, const Options& options,
                                  const Trial& trial) {
    constexpr std::size_t most_trials = 64;
    std::vector<Offer> working;
    std::vector<Offer> waiting(offers.rbegin(), offers.rend());
    std::vector<std::vector<Option>> tried;
    while (!waiting.empty() && tried.size() < most_trials) {
        const Offer offer = std::move(waiting.back());
        waiting.pop_back();
        if (ranges::contains(tried, offer.options)) {
            continue;
        }
        tried.push_back(offer.options);
        Options answered = with_offer(options, offer);
        answered.skip_bad = true;
        try {
            const RowCounts rows = trial(answered);
            if (rows.skipped == 0 || (options.skip_bad && !rows.are_mostly_bad())) {
                working.push_back(offer);
            } else if (!rows.are_mostly_bad()) {
                working.push_back(combined(
                    offer,
                    {{{"skip-bad"}}, count_of(rows.skipped, "row is", "rows are") + " bad"}));
            }
        } catch (const Failure& next) {
            std::transform(next.offers.rbegin(), next.offers.rend(), std::back_inserter(waiting),
                           [&](const Offer& answer) { return combined(offer, answer); });
        }
    }
    return working;
}

}  // namespace janken::score
