// What the titles of columns say about whose they are. Only a word that tells a title from the
// others of its group counts: in `home_hand` and `away_hand`, that is `home` and `away`.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "janken/model/ruleset.hpp"
#include "table/lexicon.hpp"

namespace janken::score {

using Titles = std::span<const std::string>;

/// Pairs of positions, one in each of two groups of titles.
using Links = std::set<std::pair<std::size_t, std::size_t>>;

/// The titles that share a word. Failing that, those that share a stem, as `def` and `defender` do.
/// Failing that too, those whose words mean the same, as `foe` and `opponent` do.
Links links_between(Titles some, Titles others);

/// How two titles stand: `p1,p2` is straight, and `p2,p1` is crossed.
enum class Order : std::uint8_t { unknown, straight, crossed };

/// For two titles that are the same but for a digit, or an `a` and a `b`.
Order numbered_order(Titles titles);

/// For numbered titles, and other ordered pairs such as `first` and `second`, or `home` and `away`.
Order ordinal_order(Titles titles);

/// For two titles of which one or both name a side of the game, in any of its languages.
Order order_of_sides(Titles titles, const Ruleset& ruleset);

/// The side that a cell names, in full or as `def` does.
std::optional<Seat> side_named(const Ruleset& ruleset, std::string_view text);

/// The positions in `hands` that a title such as `player_result` speaks of: none if it says
/// nothing, and several if it is unclear. `players` is empty, or in the order of `hands`.
std::set<std::size_t> owners_of(std::string_view title, Titles hands, Titles players);

bool has_word(table::Sense sense, std::string_view title);

}  // namespace janken::score
