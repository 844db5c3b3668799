#include "tools/score/options.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"

namespace janken::score {

Tuning best_tuning() {
    // More threads than this only wait for memory.
    constexpr unsigned most_threads = 32;
    const std::vector<table::Scanner> scanners = table::scanners();
    return {.threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads),
            .scan = scanners.empty() ? nullptr : scanners[0].scan};
}

std::size_t seat_count(const Options& options) {
    return options.round.empty() ? hands_per_row(options) : options.seats.value_or(2);
}

std::size_t hands_per_row(const Options& options) {
    if (!options.round.empty()) {
        return 1;
    }
    return options.hands.empty() ? 2 : options.hands.size();
}

bool eliminates(const Options& options) {
    return options.match_rule && options.match_rule->kind == MatchKind::elimination;
}

ByRole<std::vector<std::string>> references_of(const Options& options) {
    const auto listed = [](const std::optional<std::string>& column) {
        return column ? std::vector{*column} : std::vector<std::string>();
    };
    return {{options.hands, options.players, listed(options.audit), listed(options.match),
             listed(options.by), options.round, listed(options.seat_by)}};
}

std::string_view option_of(Role role) {
    constexpr ByRole<std::string_view> names{
        {"--hands", "--players", "--audit", "--match", "--by", "--round", "--seat-by"}};
    return names.values[static_cast<std::size_t>(role)];
}

void check_options(const Options& options, const Ruleset& ruleset) {
    const auto require = [](bool holds, const std::string& message) {
        if (!holds) {
            throw Failure(Blame::call, message);
        }
    };
    const std::size_t seats = seat_count(options);
    if (options.round.empty()) {
        require(!options.seats, "--seats goes with --round; otherwise --hands tells the seats");
        require(options.hands.size() != 1,
                "--hands takes a column for each player, so two or more; if the log has a row for "
                "each player, name the columns that tell its rounds apart with --round");
        require(options.players.empty() || options.players.size() == seats,
                fmt::format("--players takes a column for each of the {} hands in a round{}", seats,
                            options.players.size() > 2 && options.hands.empty()
                                ? "; name more hands with --hands"
                                : ""));
    } else {
        require(
            options.hands.size() <= 1 && options.players.size() <= 1,
            "with --round a row holds one player, so --hands and --players name one column each");
        require(
            !options.mirrored,
            "--round reads a row for each player, and --mirrored rows that hold both; give one");
    }
    require(!options.seat_by || (!options.round.empty() && ruleset.seats().has_sides()),
            "--seat-by goes with --round, in a game that has sides");
    require(!options.mirrored || seats == 2, "--mirrored is for rounds of two players");
    require(!options.audit_words || options.audit,
            "--audit-words needs --audit, to name the column");
    constexpr std::string_view rules = "--first-to, --best-of, --rounds or --eliminate";
    require(!options.rematch || options.match_rule,
            fmt::format("--rematch needs {}, to say when a match is over", rules));
    require(!options.match || options.match_rule || options.mirrored || !options.round.empty(),
            fmt::format("--match needs {}; --by counts by a column without matches", rules));
    if (const auto why = why_only_two_play(ruleset); why && seats > 2) {
        throw Failure(Blame::call,
                      fmt::format("this game is for two players, not {}, because {}", seats, *why));
    }
}

}  // namespace janken::score
