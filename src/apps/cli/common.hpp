// The operands and options that several commands share, and how each is read.
#pragma once

#include <string>

#include "apps/cli/command.hpp"
#include "janken/engine.hpp"
#include "janken/load/load.hpp"

namespace janken {

Operand ruleset_operand(std::string_view name = "RULESET");

/// Whether `load_operand` has anything to read.
bool names_a_ruleset(const std::string& operand);

/// Loads a built-in by its name, "-" from standard input, or else a file.
Loaded load_operand(const std::string& operand, Console& console, Warnings warnings);

/// Loads an operand and prints its diagnostics to standard error. Throws a `Failure` unless each
/// error has one of these codes, so the result always has a `game()`.
Loaded load_despite(std::initializer_list<Code> codes, const std::string& operand,
                    Console& console);

/// As `load_despite`, for a command that allows no error.
Ruleset sound_ruleset(const std::string& operand, Console& console);

/// `--format text|json`.
Flag format_option();
bool wants_json(const Arguments& arguments);

/// `--engine auto|formula|table`.
Flag engine_option();
Engine chosen_engine(const Arguments& arguments);

/// `--first-to K` and `--best-of N`, and the wins that either asks for.
Flag first_to_option();
Flag best_of_option();
std::optional<std::uint64_t> wins_needed(const Arguments& arguments);

/// `--first-to-points N`.
Flag first_to_points_option();
std::optional<Points> points_needed(const Arguments& arguments);

}  // namespace janken
