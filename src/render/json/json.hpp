// The JSON of each command. That of `check` and `explain` is in render/diagnostics, and that of
// `score` is in tools/score.
#pragma once

#include <string>

#include "io/json_writer.hpp"
#include "io/sink.hpp"
#include "janken/judge/judge.hpp"
#include "render/view/verdict.hpp"
#include "render/view/view.hpp"
#include "tools/balance/balancing.hpp"
#include "tools/diff/difference.hpp"
#include "tools/play/round.hpp"
#include "tools/solve/game_report.hpp"

namespace janken {

/// `analyze`.
JsonObject report_json(const Ruleset& ruleset, const GameReport& report);

/// `balance`: the changes, or why there is no answer. Without `with_text`, `ruleset` is null.
JsonObject balance_json(const Balanced& balanced, bool with_text = true);

/// `compile`: the judge's formula, or why it is a table.
JsonObject judge_json(const Ruleset& ruleset, const Judge& compiled);

/// `diff`. It is written in pieces, since millions of cells may have changed.
void write_difference_json(const Comparison& compared, const Sink& sink);

/// `judge`: `hands`, `winners`, any `points`, `entry` and `players`, and the rule behind each pair
/// if that is wanted.
JsonObject verdict_json(const Ruleset& ruleset, const Verdict& verdict, bool with_why = false);

/// `list`: one built-in.
JsonObject builtin_json(const std::string& name, const Ruleset& ruleset);

/// `play`: one round, from the player's side.
JsonObject round_json(const Ruleset& ruleset, const PlayedRound& round);

/// `show`: all the data of a game that an engine needs, as one line.
std::string write_game_json(const View& view);

/// `show` with a hand: its opponents by result.
JsonObject hand_results_json(const Ruleset& ruleset, HandId hand);

}  // namespace janken
