// A game in the formats that other programs read. Hands keep the order of their file, and carry
// their labels in `language`, if any.
#pragma once

#include <string>
#include <string_view>

#include "janken/model/ruleset.hpp"

namespace janken {

/// The header `,hand,hand,...`, then a row a hand of W, L and D.
std::string write_csv(const Ruleset& ruleset, std::string_view language = "");

/// The same as a table of GitHub's Markdown.
std::string write_markdown(const Ruleset& ruleset, std::string_view language = "");

/// For Graphviz, with an edge from each winner to its loser.
std::string write_dot(const Ruleset& ruleset, std::string_view language = "");

/// Gambit's strategic game in its payoff form, as far as OpenSpiel reads it too.
std::string write_nfg(const Ruleset& ruleset, std::string_view language = "");

}  // namespace janken
