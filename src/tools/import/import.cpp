#include "tools/import/import.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "janken/check/classic.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/load.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/readers/readers.hpp"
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
    return account;
}

/// "15 hands; for example, Rock beats Fire", so that a reading that is backwards shows at once.
std::string sample_of(const Reading& reading) {
    std::string count = "found " + count_of(reading.names().size(), "hand");
    for (const HandId a : reading.hands()) {
        for (const HandId b : reading.hands()) {
            if (a != b && reading.claims()(a, b) == Outcome::win) {
                return fmt::format("{}; for example, {} beats {}", count,
                                   printable(reading.name(a)), printable(reading.name(b)));
            }
        }
    }
    return count;
}

bool is_as_read(const Ruleset& ruleset, const Reading& reading) {
    if (relation_of(ruleset) != relation_of(reading.claims())) {
        return false;
    }
    for (const HandId b : reading.hands()) {
        if (ruleset.hands[b].name != reading.name(b)) {
            return false;
        }
        for (const HandId a : hands_before(b)) {
            if (reason_for(ruleset, a, b).verb != reading.statement(a, b).verb) {
                return false;
            }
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
    if (!loaded.ruleset && loaded.diagnostics.front().code == Code::limit) {
        throw Failure(Blame::input, fmt::format("the ruleset for {} would be too large: {}",
                                                printable(reading.source->name),
                                                loaded.diagnostics.front().message));
    }
    if (!loaded.ruleset || !is_as_read(*loaded.ruleset, reading)) {
        throw std::logic_error("the imported ruleset is not the game that was read");
    }
    if (const auto classic =
            reversed_classic(loaded.ruleset->hands, relation_of(*loaded.ruleset))) {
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
    imported.diagnostics = find_faults(reading);
    const bool sound = imported.diagnostics.empty();
    imported.yaml = write_ruleset(reading, sound);
    if (sound) {
        imported.diagnostics = verify(imported.yaml, reading);
    }
    return imported;
}

}  // namespace janken::importer
