// Right-to-left text among janken's own, for pages and pictures. A name is put between Unicode's
// isolate marks, so that it is drawn whole and cannot reorder its neighbours. `printable` spells
// those marks out, so users' text holds none.
#pragma once

#include <string>
#include <string_view>

namespace janken {

namespace isolate {
constexpr std::string_view own_direction = "\xE2\x81\xA8";  // NOLINT(misc-misleading-bidirectional)
constexpr std::string_view rightwards = "\xE2\x81\xA6";     // NOLINT(misc-misleading-bidirectional)
constexpr std::string_view end = "\xE2\x81\xA9";
}  // namespace isolate

/// One printable name, isolated if it has a right-to-left letter.
std::string isolated(std::string_view name);

/// For a line in which the names are not known, such as one of a file or a message. It is made
/// printable, and each item between quotes, brackets, commas and the like is isolated.
std::string with_items_isolated(std::string_view line);

}  // namespace janken
