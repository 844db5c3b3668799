// The table of the rules view, and the lists from which a reader picks hands.
#pragma once

#include <optional>
#include <span>

#include "render/html/look_up.hpp"
#include "render/view/table.hpp"

namespace janken::web {

/// The largest game that gets an HTML table. A browser cannot lay out one of 4,096 hands.
constexpr std::size_t most_tabled_hands = 128;

/// A box that scrolls by itself, and that a keyboard can reach.
Html scroller(std::string_view name, const Html& content);

/// An `<option>` for each hand. Its value is the hand's name, and its title the whole label.
Html hand_options(const Ruleset& ruleset, const Locale& locale, std::span<const HandId> hands,
                  std::optional<HandId> chosen);

/// The key, the two lists and the table. A cell that differs in `before` shows its old entry too.
Html matrix_html(const emit::Table& table, const Pick& pick, const Ruleset* before);

}  // namespace janken::web
