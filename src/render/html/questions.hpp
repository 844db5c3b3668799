// A designer's questions about a game, each a form in the rules view: cycles, a pair of types,
// coverage and a field.
#pragma once

#include <map>
#include <string>

#include "render/html/html.hpp"
#include "render/view/table.hpp"

namespace janken::web {

/// The fields of one form, as a browser sends them: `{{"ask", "cover"}, {"size", "4"}}`.
using Question = std::map<std::string, std::string>;

/// The answer, or what is wrong with the question. Empty if the game has no such form.
Html answer(const Ruleset& ruleset, const Locale& locale, const Question& question);

/// The forms that suit the game. They are folded away, unless one of them is `asked`.
Html questions_html(const emit::Table& table, const Question& asked);

}  // namespace janken::web
