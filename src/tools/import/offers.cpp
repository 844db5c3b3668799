#include "tools/import/offers.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::importer {
namespace {

/// The finaliser of SplitMix64, so that a sum of these tells sets apart.
std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

std::uint64_t digest_of(const Claims& claims) {
    std::vector<std::uint64_t> names;
    for (const HandName& name : claims.names()) {
        names.push_back(scrambled(std::hash<std::string>{}(fold(name.text))));
    }
    std::uint64_t digest = claims.options.has_sides() ? 1 : 0;
    std::size_t entry = 0;
    const std::vector<HandId> columns = claims.hands_of(Seat::second);
    for (const HandId a : claims.hands_of(Seat::first)) {
        for (const HandId b : columns) {
            const bool is_decided =
                (a != b || claims.options.has_sides()) && claims.results().decides(a, b);
            const std::uint64_t result = is_decided ? loss_draw_win(claims.results()(a, b)) : 3;
            const auto value =
                claims.chart
                    ? static_cast<std::uint64_t>(claims.chart->entries[entry++].millionths) + 4
                    : result;
            digest += scrambled(scrambled(names[index(a)] + scrambled(names[index(b)])) + value);
        }
    }
    return digest;
}

Fit fit_of(const Claims& claims, const Diagnostics& faults) {
    if (claims.unreadable.count > 0) {
        return Fit::unreadable;
    }
    if (!claims.conflicts().empty() || !claims.self_wins().empty()) {
        return Fit::contradictions;
    }
    return has_errors(faults) ? Fit::gaps : Fit::sound;
}

std::string_view result_in(const Trial& trial, const NamePair& pair) {
    const auto found =
        ranges::find_if(trial.results, [&](const auto& result) { return result.first == pair; });
    return found == trial.results.end() ? "" : std::string_view(found->second);
}

/// A result that tells the trial from the others, or a few if no one result does.
std::string effect_of(const Trial& trial, std::vector<const Trial*> others) {
    constexpr std::size_t most_shown = 3;
    const bool differ_in_size =
        ranges::any_of(others, [&](const Trial* other) { return other->hands != trial.hands; });
    std::erase_if(
        others, [&](const Trial* other) { return other == &trial || other->hands != trial.hands; });
    std::vector<std::string> shown;
    while (!trial.results.empty() &&
           (shown.empty() || (!others.empty() && shown.size() < most_shown))) {
        const auto merit = [&](const auto& result) {
            const auto differs = [&](const Trial* other) {
                return result_in(*other, result.first) != result.second;
            };
            return std::pair{ranges::count_if(others, differs),
                             result.second.find(" draws with ") == std::string::npos};
        };
        const auto best = ranges::max_element(
            trial.results, [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
        if (!shown.empty() && merit(*best).first == 0) {
            break;
        }
        shown.push_back(best->second);
        std::erase_if(others, [&](const Trial* other) {
            return result_in(*other, best->first) != best->second;
        });
    }
    std::string effect =
        join(shown, "; ") + (differ_in_size ? ", among " + count_of(trial.hands, "hand") : "");
    if (trial.fit != Fit::sound) {
        effect +=
            trial.fit == Fit::gaps ? " (some pairs stay undecided)" : " (some results disagree)";
    }
    return effect;
}

/// "owl beats elk", or with a chart "owl gets 6 against elk, and elk 4". Empty for a gap.
std::string describe_result(const Claims& claims, HandId a, HandId b) {
    const std::vector<std::string>& sides = claims.options.sides;
    const std::string first = printable(claims.name(a) + (sides.empty() ? "" : " as " + sides[0]));
    const std::string second = printable(claims.name(b));
    if (claims.chart) {
        const std::vector<HandId> rows = claims.hands_of(Seat::first);
        const std::vector<HandId> columns = claims.hands_of(Seat::second);
        const auto entry = [&](HandId row, HandId column) {
            const auto at = (ranges::find(rows, row) - rows.begin()) * std::ssize(columns) +
                            (ranges::find(columns, column) - columns.begin());
            return number_text(claims.chart->entries[static_cast<std::size_t>(at)],
                               claims.chart->is_percent);
        };
        return fmt::format("{} gets {} against {}{}", first, entry(a, b), second,
                           sides.empty() ? fmt::format(", and {} {}", second, entry(b, a)) : "");
    }
    if (!claims.results().decides(a, b)) {
        return "";
    }
    const Outcome outcome = claims.results()(a, b);
    if (outcome == Outcome::draw) {
        return first + " draws with " + second;
    }
    return outcome == Outcome::win ? first + " beats " + second : second + " beats " + first;
}

}  // namespace

Trial trial_of(std::vector<Option> options, const Claims& claims, const Diagnostics& faults) {
    constexpr std::size_t most_sampled = 20;
    Trial trial{std::move(options), fit_of(claims, faults), claims.names().size()};
    if (trial.fit == Fit::unreadable) {
        return trial;
    }
    trial.digest = digest_of(claims);
    std::vector<HandId> rows = claims.hands_of(Seat::first);
    std::vector<HandId> columns = claims.hands_of(Seat::second);
    rows.resize(std::min(rows.size(), most_sampled));
    columns.resize(std::min(columns.size(), most_sampled));
    const bool has_sides = claims.options.has_sides();
    for (const HandId a : rows) {
        for (const HandId b : columns) {
            // Without sides, a pair goes by its names' order, which is the same in every trial.
            const NamePair names{fold(claims.name(a)), fold(claims.name(b))};
            const bool turns = !has_sides && names.second < names.first;
            if (a < b || (has_sides && (a != b || rows.size() == 1))) {
                trial.results.emplace_back(turns ? NamePair{names.second, names.first} : names,
                                           describe_result(claims, turns ? b : a, turns ? a : b));
            }
        }
    }
    std::erase_if(trial.results, [](const auto& result) { return result.second.empty(); });
    return trial;
}

std::vector<Offer> offers_of(std::span<const Trial> trials) {
    constexpr std::size_t most_offered = 8;
    Fit best = Fit::contradictions;
    for (const Trial& trial : trials) {
        best = std::min(best, trial.fit);
    }
    std::vector<const Trial*> offered;
    for (const Trial& trial : trials) {
        const auto same = ranges::find_if(
            offered, [&](const Trial* other) { return other->digest == trial.digest; });
        if (trial.fit == best && same == offered.end() && offered.size() < most_offered) {
            offered.push_back(&trial);
        } else if (trial.fit == best && same != offered.end() &&
                   trial.options.size() < (*same)->options.size()) {
            *same = &trial;
        }
    }
    std::vector<Offer> offers;
    offers.reserve(offered.size());
    for (const Trial* trial : offered) {
        offers.push_back({trial->options, effect_of(*trial, offered)});
    }
    return offers;
}

}  // namespace janken::importer
