// All that a caller can tell `estimate`.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "table/logs.hpp"
#include "tools/import/options.hpp"

namespace janken::estimate {

/// What a column is read for. Each role is an option of its name. `hands` and `scores` take two
/// columns, and the others one.
enum class Role : std::uint8_t { hands, winner, scores, wins, losses, draws, games, rate };

std::string name_of(Role role);

struct Options {
    std::map<Role, std::vector<std::string>> columns;  ///< By title, or by number from 1.
    importer::Options words;                           ///< Only its `values` are set.
    std::vector<table::Condition> where;
    std::optional<std::string> delimiter;
    std::optional<std::string> encoding;
    std::optional<bool> mirrored;
    std::optional<bool> multiline;  ///< Whether a quoted cell may hold lines that look like rows.
    bool skip_bad = false;

    std::optional<std::string> against;  ///< A field, as `read_field` takes it.
    std::uint64_t min_games = 30;
    std::uint64_t seed = 1;
};

/// Reads options as a user types them: `{"hands", "a,b"}` or `{"mirrored"}`. `values` and `where`
/// add up, and of any other the last counts. Throws a `Failure` for an unknown name, a malformed
/// value, and two that exclude each other.
Options parse_options(const std::vector<Option>& given);

}  // namespace janken::estimate
