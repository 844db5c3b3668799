// One judged throw as JSON, and the rules that decided it.
#pragma once

#include <span>
#include <string>

#include "janken/model/ruleset.hpp"
#include "tools/play/messages.hpp"
#include "tools/render/output/palette.hpp"

namespace janken {

/// `{"hands": [...], "winners": [...]}` on one line, with `why` as a further key if it is wanted.
/// `winners` are as `winners_of` gives them.
std::string verdict_json(const Ruleset& ruleset, std::span<const HandId> thrown,
                         std::span<const std::size_t> winners, bool with_why = false);

/// Each rule that decides a pair of the hands thrown, at its line, with those pairs beside it.
std::string render_why(const Ruleset& ruleset, std::span<const HandId> thrown, Language language,
                       Palette palette = {});

}  // namespace janken
