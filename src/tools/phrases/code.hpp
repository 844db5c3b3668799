// What generated code says.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

// The verbs of a pair that has none of its own. A tilde stands for the other hand.
constexpr Phrase plain_win_verb{"beats", "〜に勝つ", "胜"};
constexpr Phrase plain_draw_verb{"draws with", "〜と互角", "与〜不分胜负"};

}  // namespace janken::message
