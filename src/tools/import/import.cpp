#include "tools/import/import.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "janken/check/classic.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/load.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/offers.hpp"
#include "tools/import/propose/propose.hpp"
#include "tools/import/write/ruleset_yaml.hpp"

namespace janken::importer {
namespace {

/// "found 15 hands; for example, Rock beats Fire", so that a reading that is backwards shows at
/// once.
std::string sample_of(const Claims& claims) {
    std::string count = "found " + count_of(claims.names().size(), "hand");
    for (const HandId a : claims.hands()) {
        for (const HandId b : claims.hands()) {
            if (a != b && claims.results()(a, b) == Outcome::win) {
                const std::vector<std::string>& sides = claims.options.sides;
                return fmt::format(
                    "{}; for example, {}{} beats {}", count, printable(claims.name(a)),
                    sides.empty() ? "" : " as " + printable(sides[0]), printable(claims.name(b)));
            }
        }
    }
    return count;
}

std::vector<Message> account_of(const Plan& plan, const Claims& claims, const Options& given) {
    std::vector<std::string> shapes;
    std::vector<std::string> left_out;
    for (const Part& part : plan.parts) {
        shapes.push_back(part.shape);
        left_out.insert(left_out.end(), part.left_out.begin(), part.left_out.end());
    }
    if (shapes[0].empty()) {
        return {};
    }
    std::vector<Message> account{
        fmt::format("read {} as {}", printable(plan.source->name), list_of(shapes))};
    if (plan.options.given != given.given) {
        account.emplace_back("the options for that are");
        for (const Option& option : plan.options.given) {
            account.back() = account.back() + " " + option;
        }
    }
    if (plan.options.reverse) {
        account.push_back(compose("turned every result round, as {} asks", {Option{"reverse"}}));
    }
    if (!left_out.empty()) {
        account.emplace_back("left out " + list_of(left_out));
    }
    account.insert(account.end(), claims.remarks.begin(), claims.remarks.end());
    if (claims.unreadable.count == 0) {
        account.emplace_back(sample_of(claims));
    }
    return account;
}

bool is_as_claimed(const Ruleset& ruleset, const Claims& claims) {
    const Layer& results = claims.results();
    const std::vector<HandId>& rows = ruleset.matchups.hands_of(Seat::first);
    const std::vector<HandId>& columns = ruleset.matchups.hands_of(Seat::second);
    if (rows != claims.hands_of(Seat::first) || columns != claims.hands_of(Seat::second)) {
        return false;
    }
    std::size_t entry = 0;
    for (const HandId a : rows) {
        for (const HandId b : columns) {
            const Cell cell = ruleset.matchups.cell(a, b);
            if (cell.result !=
                    (ruleset.seats().is_forced_draw(a, b) ? Outcome::draw : results(a, b)) ||
                (claims.chart && cell.points[0] != claims.chart->entries[entry++]) ||
                (a < b && reason_for(ruleset, a, b).verb != claims.source_of(a, b).verb)) {
                return false;
            }
        }
    }
    for (const HandId hand : claims.hands()) {
        if (ruleset.hands[hand].name != claims.name(hand)) {
            return false;
        }
    }
    return true;
}

/// Loads what will be printed and compares it with the claims. Gives the warning that `check` would
/// give if the classic game is backwards.
Diagnostics verify(const std::string& yaml, const Claims& claims) {
    const Loaded loaded = load_bytes(yaml, "<imported>");
    if (!loaded.ruleset) {
        const Diagnostic& fault = *ranges::find_if(loaded.diagnostics, is_error);
        // The names of sides, and numbers mirrored in `even`, are the loader's to judge.
        if (fault.code == Code::limit || claims.options.has_sides() || claims.chart) {
            throw Failure(
                Blame::input,
                fmt::format("the ruleset for {} would be {}: {}", printable(claims.source->name),
                            fault.code == Code::limit ? "too large" : "wrong", fault.message));
        }
    }
    if (!loaded.ruleset || !is_as_claimed(*loaded.ruleset, claims)) {
        throw std::logic_error("the imported ruleset is not the game that was read");
    }
    const Relation* const relation = loaded.ruleset->matchups.symmetric();
    const auto classic =
        relation != nullptr ? reversed_classic(loaded.ruleset->hands, *relation) : std::nullopt;
    if (!classic) {
        return {};
    }
    const HandId rock = classic->at(0);
    const HandId paper = classic->at(1);
    return {{.code = Code::classic_reversed,
             .message = fmt::format("the classic game is backwards: {} beats {}",
                                    printable(claims.name(rock)), printable(claims.name(paper))),
             .place = {claims.source, claims.source_of(rock, paper).span},
             .help = "the source says so here, if it was read the right way round"}};
}

Imported import_candidate(const Candidate& candidate, const Options& given) {
    const Claims& claims = candidate.claims;
    Imported imported{.account = account_of(candidate.plan, claims, given),
                      .diagnostics = claims.unreadable.shown};
    if (const std::size_t more = claims.unreadable.count - imported.diagnostics.size(); more > 0) {
        imported.diagnostics.back().details.push_back(
            fmt::format("not shown: {} that cannot be read", count_of(more, "more place")));
    }
    if (claims.unreadable.count > 0) {
        return imported;
    }
    if (claims.names().size() < limits::fewest_hands) {
        throw Failure(Blame::input, printable(claims.source->name) + " names fewer than two hands");
    }
    imported.diagnostics = find_faults(claims);
    if (imported.diagnostics.empty()) {
        imported.yaml = write_ruleset(claims, true);
        imported.diagnostics = verify(imported.yaml, claims);
    } else if (!claims.options.has_sides() && !claims.options.makes_chart()) {
        imported.yaml = write_ruleset(claims, false);
    }
    return imported;
}

/// The remedies with which the source has no errors.
std::vector<Offer> working_remedies(const Profile& profile, const Options& given,
                                    const std::vector<std::vector<Option>>& remedies) {
    std::vector<Trial> trials;
    for (const std::vector<Option>& remedy : remedies) {
        try {
            Options options = given;
            for (const Option& option : remedy) {
                set_option(options, option);
            }
            propose(profile, options, [&](const Candidate& candidate) {
                std::vector<Option> added = remedy;
                added.insert(added.end(), candidate.answers.begin(), candidate.answers.end());
                trials.push_back(trial_of(added, candidate.claims,
                                          import_candidate(candidate, options).diagnostics));
            });
        } catch (const Failure&) {
            continue;  // A remedy that fails is not offered.
        }
    }
    std::erase_if(trials, [](const Trial& trial) { return trial.fit != Fit::sound; });
    return offers_of(trials);
}

}  // namespace

Imported import_rules(const SourcePtr& source, const Options& options) {
    const Profile profile = profile_of(source);
    std::optional<Imported> first;
    std::vector<std::vector<Option>> remedies;
    std::vector<Trial> trials;
    const std::optional<Doubt> doubt = propose(profile, options, [&](const Candidate& candidate) {
        Imported imported = import_candidate(candidate, options);
        if (!candidate.answers.empty()) {
            trials.push_back(trial_of(candidate.answers, candidate.claims, imported.diagnostics));
        } else if (has_errors(imported.diagnostics) && candidate.claims.unreadable.count == 0) {
            remedies = remedies_for(candidate.plan, candidate.claims);
        }
        if (!first) {
            first = std::move(imported);
        }
    });
    const auto is_first_game = [&](const Trial& trial) {
        return trial.fit == trials[0].fit && trial.digest == trials[0].digest;
    };
    if (doubt && !(first && doubt->is_closed && ranges::all_of(trials, is_first_game))) {
        throw Failure(Blame::call, doubt->causes, offers_of(trials));
    }
    first.value().offers = working_remedies(profile, options, remedies);
    return std::move(*first);
}

}  // namespace janken::importer
