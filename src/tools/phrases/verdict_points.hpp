// What `judge` says only of games with sides or numbers.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

constexpr Message verdict_points{"{} (points: {})", "{}（得点：{}）", "{}（得分：{}）"};
constexpr Message mirror_note{
    "A hand draws with itself unless a rule says otherwise, and none does.",
    "規則で決めないかぎり、同じ手どうしはあいこです。", "除非规则另有规定，相同的手势为平局。"};

}  // namespace janken::message
