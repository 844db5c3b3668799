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
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"
#include "tools/import/write/ruleset_yaml.hpp"

namespace janken::importer {
namespace {

std::vector<std::string> account_of(const Reading& reading) {
    if (reading.shape.empty()) {
        return {};
    }
    std::vector<std::string> account{
        fmt::format("read {} as {}", printable(reading.source->name), reading.shape)};
    if (reading.options.reverse) {
        account.emplace_back("turned every result round, as --reverse asks");
    }
    if (!reading.left_out.empty()) {
        account.push_back("left out " + list_of(reading.left_out));
    }
    account.insert(account.end(), reading.remarks.begin(), reading.remarks.end());
    return account;
}

std::vector<std::string> warnings_of(const Reading& reading) {
    constexpr std::size_t most_listed = 200;
    std::vector<std::string> warnings = reading.warnings;
    std::vector<std::string> verbs;
    for (const auto& verb : reading.assumed_verbs) {
        if (!is_known_verb(verb.second)) {
            verbs.push_back(backquoted(verb.second));
        }
    }
    if (!verbs.empty()) {
        warnings.push_back(fmt::format(
            "assumed that the first hand wins by {}\n  {}if all mean a loss, add --reverse; if "
            "some "
            "do, write `loses to` for those",
            list_of(verbs, "and", most_listed),
            reading.may_have_words
                ? "if these are the file's own words for results, give them as --words W,L,D\n  "
                : ""));
    }
    return warnings;
}

/// "15 hands; for example, Rock beats Fire", so that a reading that is backwards shows at once.
std::string sample_of(const Reading& reading) {
    std::string count = "found " + count_of(reading.names().size(), "hand");
    for (const HandId a : reading.hands()) {
        for (const HandId b : reading.hands()) {
            if (a != b && reading.claims()(a, b) == Outcome::win) {
                const std::vector<std::string>& sides = reading.options.sides;
                return fmt::format(
                    "{}; for example, {}{} beats {}", count, printable(reading.name(a)),
                    sides.empty() ? "" : " as " + printable(sides[0]), printable(reading.name(b)));
            }
        }
    }
    return count;
}

bool is_as_read(const Ruleset& ruleset, const Reading& reading) {
    const Layer& claims = reading.claims();
    const std::vector<HandId>& rows = ruleset.matchups.hands_of(Seat::first);
    const std::vector<HandId>& columns = ruleset.matchups.hands_of(Seat::second);
    if (rows != reading.hands_of(Seat::first) || columns != reading.hands_of(Seat::second)) {
        return false;
    }
    std::size_t entry = 0;
    for (const HandId a : rows) {
        for (const HandId b : columns) {
            const Cell cell = ruleset.matchups.cell(a, b);
            const bool is_claimed = a != b || claims.slots.by_cell;
            if (cell.result != (is_claimed ? claims(a, b) : Outcome::draw) ||
                (reading.chart && cell.points[0] != reading.chart->entries[entry++]) ||
                (a < b && reason_for(ruleset, a, b).verb != reading.statement(a, b).verb)) {
                return false;
            }
        }
    }
    for (const HandId hand : reading.hands()) {
        if (ruleset.hands[hand].name != reading.name(hand)) {
            return false;
        }
    }
    return true;
}

Diagnostic backwards_warning(HandId rock, HandId paper, const Reading& reading) {
    std::string_view fix = reading.options.reverse ? "leave out --reverse" : "add --reverse";
    if (reading.options.ring) {
        fix = reading.options.ring == RingDirection::next ? "use --beats previous"
                                                          : "use --beats next";
    }
    return {.code = Code::classic_reversed,
            .message = fmt::format("the classic game is backwards: {} beats {}",
                                   printable(reading.name(rock)), printable(reading.name(paper))),
            .place = {reading.source, reading.statement(rock, paper).span},
            .help = fmt::format("if the source was read the wrong way round, {}", fix)};
}

/// Loads what will be printed, and gives the warning that loading it would.
Diagnostics verify(const std::string& yaml, const Reading& reading) {
    const Loaded loaded = load_bytes(yaml, "<imported>");
    if (!loaded.ruleset) {
        const Diagnostic& fault = *ranges::find_if(loaded.diagnostics, is_error);
        // The names of sides, and numbers mirrored in `even`, are the loader's to judge.
        if (fault.code == Code::limit || reading.options.has_sides() || reading.chart) {
            throw Failure(
                Blame::input,
                fmt::format("the ruleset for {} would be {}: {}", printable(reading.source->name),
                            fault.code == Code::limit ? "too large" : "wrong", fault.message));
        }
    }
    if (!loaded.ruleset || !is_as_read(*loaded.ruleset, reading)) {
        throw std::logic_error("the imported ruleset is not the game that was read");
    }
    const Relation* const relation = loaded.ruleset->matchups.symmetric();
    if (const auto classic = relation != nullptr
                                 ? reversed_classic(loaded.ruleset->hands, *relation)
                                 : std::nullopt) {
        return {backwards_warning(classic->at(0), classic->at(1), reading)};
    }
    return {};
}

}  // namespace

Imported import_rules(const SourcePtr& source, const Options& options) {
    Reading reading(source, options);
    read_source(reading);
    Imported imported{.account = account_of(reading), .diagnostics = reading.unreadable};
    if (!reading.unreadable.empty()) {
        if (reading.unreadable_count > reading.unreadable.size()) {
            imported.diagnostics.back().details.push_back(fmt::format(
                "not shown: {} that cannot be read",
                count_of(reading.unreadable_count - reading.unreadable.size(), "more place")));
        }
        return imported;
    }
    if (reading.names().size() < limits::fewest_hands) {
        throw Failure(Blame::input,
                      fmt::format("{} names fewer than two hands", printable(source->name)));
    }
    imported.account.push_back(sample_of(reading));
    imported.warnings = warnings_of(reading);
    imported.diagnostics = find_faults(reading);
    if (imported.diagnostics.empty()) {
        imported.yaml = write_ruleset(reading, true);
        imported.diagnostics = verify(imported.yaml, reading);
    } else if (!options.has_sides() && !options.chart) {
        imported.yaml = write_ruleset(reading, false);
    }
    return imported;
}

}  // namespace janken::importer
