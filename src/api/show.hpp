// `show`: a game as a table, a picture or a file for another program.
#pragma once

#include "janken/load/load.hpp"
#include "render/text/formats.hpp"

namespace janken {

struct ShowRequest {
    std::string format = "text";  ///< One of `show_formats`.
    std::string language;         ///< Of the labels; empty for the hands' names.
    std::size_t columns = 100;
    Palette palette;
};

/// Whether it is sound, or only unfinished: its errors are all gaps or failed expectations.
bool is_showable(const Loaded& loaded);

/// Of a game or a draft. Throws a `Failure` for a format or a language that there is not.
std::string show(const Ruleset& ruleset, const ShowRequest& request);

}  // namespace janken
