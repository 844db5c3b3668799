// `show`: a game as a table, a picture or a file for another program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/palette.hpp"
#include "janken/load/load.hpp"

namespace janken {

struct ShowRequest {
    std::string format = "text";  ///< One of `show_formats`.
    std::string language;         ///< The labels' language; empty for the hands' names.
    std::size_t columns = 100;
    Palette palette;
    std::optional<std::string> hand;  ///< Show only this hand's results, as text or JSON.
};

std::vector<std::string_view> show_formats();

/// Whether a ruleset is sound, or only unfinished: its errors are all gaps or failed expectations.
bool is_showable(const Loaded& loaded);

/// Shows a game, which may be a draft. Throws a `Failure` for an unknown format, language or hand.
std::string show(const Ruleset& ruleset, const ShowRequest& request);

}  // namespace janken
