// Several names in one cell, which must not pass for one hand.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/import/reading.hpp"

namespace janken::importer {

/// Joins the items of a list in JSON or YAML that stands for one cell. No name holds it.
constexpr char item_separator = '\x1F';

/// Whether a folded name is known to be a hand's.
using IsHand = std::function<bool(const std::string&)>;

/// The names between commas, slashes, "and" and the like, if one of them is a hand and the whole is
/// not; otherwise the whole as one name.
std::vector<Snippet> listed_names(const Snippet& list, const IsHand& is_hand);

/// Whether the text is a hand's name or lists one, other than the folded `own`. A number is more
/// likely a count.
bool holds_hands(const std::string& text, const IsHand& is_hand, std::string_view own = "");

/// Refuses each name that the source only mentions, that holds other hands' names, and that it
/// never sets against them.
void refuse_fused_names(Reading& reading);

}  // namespace janken::importer
