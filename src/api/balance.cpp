#include "api/balance.hpp"

#include "janken/analysis/strength.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/ranges.hpp"
#include "tools/balance/chart_answer.hpp"
#include "tools/balance/refusal.hpp"
#include "tools/balance/rewrite.hpp"
#include "tools/balance/search/search.hpp"
#include "tools/solve/equilibrium.hpp"
#include "tools/solve/smallest_share.hpp"

namespace janken {
namespace {

std::optional<Refusal> unsupported_game(const Loaded& loaded, const BalanceRequest& request) {
    if (!fails_only_by(loaded, {Code::gap, Code::expectation_failed})) {
        return Refusal{.cause = "the ruleset has errors that `balance` cannot fix",
                       .advice = "it settles gaps and meets expectations; fix the others first"};
    }
    const Ruleset& game = *loaded.game();
    if (game.scoring == Scoring::chart && request.chart) {
        return std::nullopt;
    }
    const std::string as_a_chart =
        "`janken analyze` shows which hands are ahead; to balance the "
        "game, write it as a `chart`";
    if (game.seats().has_sides()) {
        return Refusal{
            "`balance` changes rules only where it never matters who is first, and this "
            "game has sides",
            {{"the sides are here", game.seats().sides()[0].place}},
            as_a_chart};
    }
    if (game.scoring != Scoring::plain) {
        return Refusal{.cause =
                           "`balance` changes rules only where all wins are worth the same, "
                           "and this game has points",
                       .advice = as_a_chart};
    }
    if (const auto option = request.chart ? first_given(*request.chart) : std::nullopt) {
        throw Failure(Blame::call,
                      compose("{} goes with a chart, and this game has rules", {*option}));
    }
    return std::nullopt;
}

bool meets_goal(const Relation& game, const Puzzle& puzzle, Goal goal) {
    const auto draws = [&](const OpenPair& pair) { return game(pair.a, pair.b) == Outcome::draw; };
    if (puzzle.no_draws && ranges::any_of(puzzle.open, draws)) {
        return false;
    }
    return is_balanced(game) || (goal == Goal::all_played && game.size() <= most_solved_hands &&
                                 smallest_share(game).share > 0);
}

/// Checks the rewritten file, as it was loaded again, against the game that the search found.
std::optional<Refusal> refusal_of_answer(const Loaded& loaded, const Ruleset& old,
                                         const Relation& wanted, const Puzzle& puzzle, Goal goal) {
    const Diagnostics& found = loaded.diagnostics;
    if (const auto error = ranges::find_if(found, is_error); error != found.end()) {
        if (error->code == Code::limit) {
            return too_large_an_answer(error->message);
        }
        return Refusal{"the answer cannot be written into this file: " + error->message,
                       {},
                       "write `rules` and `overrides` as plain lists, without anchors, tags or `?`",
                       false};
    }
    const Ruleset& game = loaded.ruleset.value();
    if (names_of(game.hands) != names_of(old.hands) || relation_of(game) != wanted ||
        !meets_goal(relation_of(game), puzzle, goal)) {
        throw std::logic_error("the new text does not say the game that was found");
    }
    return std::nullopt;
}

void list_changes(const Ruleset& old, const Ruleset& game, const Kept& kept, Balanced& balanced) {
    for (const auto [a, b] : game.meetings()) {
        if (game.seats().is_forced_draw(a, b)) {
            continue;
        }
        const bool is_gap = !is_decided(old, a, b);
        const Outcome before = old.matchups.result(a, b);
        const Outcome now = game.matchups.result(a, b);
        if (is_gap || before != now || lacks_expected_verb(old, kept, a, b)) {
            balanced.steps += is_gap ? 0 : steps_between(before, now);
            balanced.changes.push_back({{game.hands[a].name, game.hands[b].name},
                                        is_gap ? std::nullopt : std::optional(before),
                                        now,
                                        is_gap ? "" : describe_pair(old, a, b),
                                        describe_pair(game, a, b)});
        }
    }
}

Balanced balance_file(std::string_view bytes, const Loaded& file, const BalanceRequest& request,
                      const Reload& reload) {
    const Kept kept = kept_pairs(file);
    const Puzzle puzzle = puzzle_of(file, kept, request.no_draws);
    const bool insists_on_balance = expects(file.document, Property::balanced);
    const Goal goal = insists_on_balance ? Goal::balanced : request.goal;
    if (file.ruleset && meets_goal(puzzle.start, puzzle, goal)) {
        return {.bytes = std::string(bytes)};
    }
    if (auto refusal = early_refusal(file, kept, puzzle, goal)) {
        return {.refusal = std::move(refusal)};
    }
    request.progress("finding the fewest changes", 0);
    Dice dice(request.seed);
    const auto [wanted, proved] = goal == Goal::balanced
                                      ? search_balanced(puzzle, dice)
                                      : nearest_all_played(puzzle, dice, request.progress);
    if (!wanted) {
        return {.refusal = explain_failure(file, kept, puzzle, goal, proved, request.progress)};
    }
    request.progress("writing the answer", 0);
    Rewrite answer = rewrite(bytes, file, kept, *wanted, reload);
    if (auto refusal = refusal_of_answer(answer.loaded, *file.game(), *wanted, puzzle, goal)) {
        return {.refusal = std::move(refusal)};
    }
    Balanced balanced{.warnings = std::move(answer.loaded.diagnostics),
                      .has_looser_goal = goal == Goal::balanced && !insists_on_balance,
                      .proved = proved,
                      .bytes = std::move(answer.bytes)};
    list_changes(*file.game(), answer.loaded.ruleset.value(), kept, balanced);
    return balanced;
}

}  // namespace

Balanced balance(std::string_view bytes, const std::filesystem::path& path,
                 const BalanceRequest& request) {
    return balance(load_bytes(bytes, path, {.files = request.files}), bytes, request);
}

Balanced balance(Loaded file, std::string_view bytes, const BalanceRequest& request) {
    const Reload reload = [&](std::string_view text) {
        return load_bytes(text, file.source->name,
                          {.warnings = Warnings::all, .files = request.files});
    };
    Balanced balanced{.refusal = unsupported_game(file, request)};
    if (!balanced.refusal) {
        balanced = file.game()->scoring == Scoring::chart
                       ? balance_chart({bytes, file, reload, request.goal, request.no_draws,
                                        request.seed, request.chart.value(), request.progress})
                       : balance_file(bytes, file, request, reload);
        balanced.text = Decoder().convert(balanced.bytes, true).text;
    }
    std::erase_if(balanced.warnings, [](const Diagnostic& found) {
        return entry_of(found.code).severity != Severity::warning;
    });
    balanced.diagnostics = std::move(file.diagnostics);
    std::erase_if(balanced.diagnostics, [](const Diagnostic& found) {
        return found.code == Code::gap || found.code == Code::expectation_failed;
    });
    return balanced;
}

}  // namespace janken
