// All that a caller can say about a log.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "janken/diag/message.hpp"
#include "janken/model/ruleset.hpp"
#include "table/logs.hpp"
#include "table/stream/input.hpp"
#include "table/stream/scanner.hpp"

namespace janken::score {

/// What a column may be read for.
enum class Role : std::uint8_t { hand, player, result, match, group, round, side };

/// The roles whose cells are kept as text.
inline constexpr std::array text_roles{Role::player, Role::result, Role::match,
                                       Role::group,  Role::round,  Role::side};
inline constexpr std::array all_roles{Role::hand,  Role::player, Role::result, Role::match,
                                      Role::group, Role::round,  Role::side};

template <typename Value>
struct ByRole {
    std::array<Value, all_roles.size()> values;

    Value& operator[](Role role) { return values[static_cast<std::size_t>(role)]; }
    const Value& operator[](Role role) const { return values[static_cast<std::size_t>(role)]; }
};

struct Alias {
    std::string spelling;
    std::string hand;
};

enum class MatchKind : std::uint8_t { first_to, fixed_rounds, elimination, first_to_points };

struct MatchRule {
    MatchKind kind;
    std::uint64_t count = 0;  ///< The wins or the rounds that end a match.
    Points points;            ///< Those that end it. Without numbers, a win is worth 1.
};

struct RowStyle {
    bool json = false;
    bool terminal = false;
};

/// How the work is cut up. It changes no result.
struct Tuning {
    std::size_t threads = 1;
    std::uint64_t slice = std::uint64_t{1} << 20U;  ///< The bytes that a thread takes at a time.
    std::size_t block = table::usual_block;
    table::Scan scan = nullptr;  ///< Without one, every row is split a byte at a time.
};

/// The tuning that is fastest on this machine.
Tuning best_tuning();

/// A column is given by its name, or by its number from 1.
struct Options {
    std::vector<std::string> hands;
    std::vector<std::string> players;
    std::optional<std::string> audit;
    std::optional<std::string> match;
    std::optional<std::string> by;
    std::vector<table::Condition> where;

    std::vector<std::string> round;  ///< If given, the log has a row for each player.
    std::optional<std::size_t> seats;
    std::optional<std::string> seat_by;  ///< The column that names each row's side.
    std::optional<bool> mirrored;

    std::optional<bool> header;
    std::optional<std::string> delimiter;
    std::optional<std::string> encoding;
    std::optional<bool> multiline;  ///< Whether a quoted cell may hold lines that look like rounds.
    std::optional<bool> merge_names;  ///< Whether `Bo` and `bo` are one name.

    std::vector<Alias> aliases;
    std::vector<std::string> forfeits;
    std::vector<std::string> absents;
    std::optional<std::array<std::string, 3>> audit_words;  ///< A win, a loss and a draw.

    std::optional<MatchRule> match_rule;
    bool rematch = false;
    bool skip_bad = false;
    std::optional<RowStyle> each;
    Tuning tuning;
};

/// The options that say yes by their name and no by `no-` before it. Without either, janken asks if
/// the log gives cause to.
inline constexpr auto switches =
    std::to_array<std::pair<std::string_view, std::optional<bool> Options::*>>(
        {{"header", &Options::header},
         {"mirrored", &Options::mirrored},
         {"multiline", &Options::multiline},
         {"merge-names", &Options::merge_names}});

inline bool is_mirrored(const Options& options) {
    return options.mirrored.value_or(false);
}

/// How many players a round has.
std::size_t seat_count(const Options& options);

/// How many hands a row has, or each of the rounds across it.
std::size_t hands_per_row(const Options& options);

bool eliminates(const Options& options);

/// The columns of each role, as the options name them.
ByRole<std::vector<std::string>> references_of(const Options& options);

/// The option that names the columns of a role.
Option option_of(Role role);

/// Throws a `Failure` that says why, if the options do not go with each other or with the game.
void check_options(const Options& options, const Ruleset& ruleset);

}  // namespace janken::score
