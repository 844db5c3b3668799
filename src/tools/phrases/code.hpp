// What generated code says.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

// For a pair with no verb of its own. As in a ruleset's verbs, a tilde stands for the other hand.
constexpr Phrase plain_win_verb{"beats", "〜に勝つ", "胜"};
constexpr Phrase plain_draw_verb{"draws with", "〜と互角", "与〜不分胜负"};

}  // namespace janken::message
