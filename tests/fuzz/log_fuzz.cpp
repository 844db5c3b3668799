// Any bytes as a log. Reading may fail, but only with a `Failure`, and the scanner on two threads
// must say exactly what the plain reader says alone.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "janken/load/load.hpp"
#include "tools/score/scorer.hpp"
#include "tools/score/summary/summary.hpp"

namespace {

using namespace janken;

struct Compiled {
    Ruleset ruleset;
    Judge judge = compile_judge(ruleset);
};

std::string report_on(std::string_view log, const Compiled& game, const score::Options& options) {
    static const int file = memfd_create("log", 0);
    if (ftruncate(file, 0) != 0 || pwrite(file, log.data(), log.size(), 0) != std::ssize(log)) {
        std::abort();
    }
    lseek(file, 0, SEEK_SET);
    std::string rows;
    std::string report;
    const score::Sinks sinks{.rows = [&](std::string_view text) { rows += text; },
                             .mismatches = [&](std::string_view text) { report += text; }};
    try {
        score::Scorer scorer(game.ruleset, game.judge, options, sinks);
        scorer.score(table::Origin("log", file));
        const score::Scores scores = std::move(scorer).take_scores();
        report += notes_text(scores);
        write_summary_text(scores, game.ruleset, {}, sinks.mismatches);
        write_summary_json(scores, game.ruleset, sinks.mismatches);
    } catch (const Failure& failure) {
        report += failure.what();
    }
    return rows + report;
}

/// Picks from the digits of a number, in a base that changes with each choice.
class Choices {
public:
    explicit Choices(std::uint64_t number) : number_(number) {}

    std::uint64_t among(std::uint64_t count) {
        return std::exchange(number_, number_ / count) % count;
    }

    bool one_in(std::uint64_t count) { return among(count) == 0; }

private:
    std::uint64_t number_;
};

/// The columns are those of tests/fixtures/logs/matches/.
score::Options options_of_matches(Choices& choose) {
    score::Options options{.skip_bad = !choose.one_in(4)};
    switch (choose.among(6)) {
        case 0: options.mirrored = true; break;
        case 1: options.round = {"1"}, options.seats = 2 + choose.among(2); break;
        case 2: options.hands = {"a*", "b*"}; break;
        case 3: options.hands = {"4", "5", "6"}; break;
        default: break;
    }
    if (choose.one_in(2)) {
        options.players = {"2", "3", "1"};
        options.players.resize(hands_per_row(options));
    }
    if (!choose.one_in(3)) {
        options.match_rule = {static_cast<score::MatchKind>(choose.among(4)), 2, whole_points(2)};
        options.rematch = choose.one_in(2);
        options.match = choose.one_in(2) ? std::optional<std::string>("1") : std::nullopt;
    }
    options.audit = choose.one_in(3) ? std::optional<std::string>("6") : std::nullopt;
    options.by = choose.one_in(4) ? std::optional<std::string>("2") : std::nullopt;
    options.where.resize(choose.one_in(5) ? 1 : 0, {"1", "1"});
    options.absents.resize(choose.one_in(3) ? 1 : 0, "-");
    if (choose.one_in(2)) {
        options.each = {.json = choose.one_in(2)};
    }
    return options;
}

void compare(std::string_view log, score::Options options, Choices& choose) {
    static const std::array games{Compiled{load_ruleset("janken", {}).ruleset.value()},
                                  Compiled{load_ruleset("glico", {}).ruleset.value()},
                                  Compiled{load_ruleset("e-card", {}).ruleset.value()}};
    static const std::vector<table::Scanner> scanners = table::scanners();
    const Compiled& game = games.at(choose.among(5) % 3);
    if (&game == &games[2]) {
        options.aliases = {{"rock", "citizen"}, {"paper", "emperor"}, {"scissors", "slave"}};
    }
    if (choose.one_in(3) && !eliminates(options)) {
        options.forfeits = {"", "null"};
    }
    const std::string plain = report_on(log, game, options);
    options.tuning = {.threads = choose.one_in(4) ? 2U : 1U,
                      .slice = 16 + log.size() / 7,
                      .scan = scanners[choose.among(scanners.size())].scan};
    if (const std::string scanned = report_on(log, game, options); scanned != plain) {
        std::fprintf(stderr, "plain:\n%s\nscanned:\n%s\n", plain.c_str(), scanned.c_str());
        std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    // The length picks the options, so that every seed is a log as it stands.
    const std::string_view log(reinterpret_cast<const char*>(bytes), size);
    Choices choose(std::hash<std::string>()(std::to_string(size)));
    score::Options totals{.skip_bad = !choose.one_in(4)};
    if (choose.one_in(17)) {
        totals.encoding = "Shift_JIS";
    }
    compare(log, totals, choose);
    compare(log, options_of_matches(choose), choose);
    return 0;
}
