// What `judge` says.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

constexpr Phrase beats{"{} beats {}", "{}は{}に勝つ", "{}胜{}"};
constexpr Phrase draws_with{"{} draws with {}", "{}と{}は互角", "{}与{}不分胜负"};
// A translated verb, between the hand that does it and the other.
constexpr Phrase win_verb{"{0} {1} {2}", "{0}は{2}を{1}", "{0}{1}{2}"};
constexpr Phrase draw_verb{"{0} {1} {2}", "{0}は{2}と{1}", "{0}与{2}{1}"};
constexpr Phrase predicate{"{} {}", "{}は{}", "{}{}"};
constexpr Phrase player{"player {}", "プレイヤー{}", "玩家{}"};
constexpr Phrase the_side{"the {}", "{}", "{}"};
constexpr Phrase one_wins{"{} wins", "{}の勝ち", "{}获胜"};
constexpr Phrase several_win{"{} win", "{}の勝ち", "{}获胜"};
constexpr Phrase players_win{"players {} win", "プレイヤー{}の勝ち", "玩家{}获胜"};
constexpr Phrase nobody_wins{"a draw", "あいこ", "平局"};
constexpr Phrase because{"{}: {}", "{}：{}", "{}：{}"};
constexpr Phrase verdict_points{"{} (points: {})", "{}（得点：{}）", "{}（得分：{}）"};
constexpr Phrase amount_for{"{0} for {1}", "{1}が{0}", "{1}为{0}"};
constexpr Phrase own_to_opposed{"{} to {}", "{} 対 {}", "{} 比 {}"};
constexpr Phrase chart_verdict{"{} against {}: {}, and {}", "{} 対 {}：{}、{}", "{} 对 {}：{}，{}"};
constexpr Phrase chart_draw{"it is a draw", "あいこ", "平局"};
constexpr Phrase comma{", ", "、", "、"};
constexpr Phrase last_comma{" and ", "、", "和"};

// A match.
constexpr Phrase wins_line{"Wins: {}", "勝ち数：{}", "胜局：{}"};
constexpr Phrase points_line{"Points: {}", "得点：{}", "得分：{}"};
constexpr Phrase places_line{"Places: {}", "順位：{}", "名次：{}"};
constexpr Phrase match_goes_to{"The match goes to {}.", "{}が試合を制しました。", "{}赢得了比赛。"};
constexpr Phrase match_drawn{"The match is drawn.", "試合は引き分けです。", "比赛为平局。"};
constexpr Phrase late_rounds{"After its end, and not counted:", "終了後のため数えません：",
                             "比赛结束后的回合，不计入："};

// The notes on the rules that decided a throw.
constexpr Phrase same_hand_note{"Every hand draws with itself, so no rule is needed.",
                                "同じ手どうしは常にあいこなので、規則はいりません。",
                                "相同的手势总是平局，不需要规则。"};
constexpr Phrase mirror_note{
    "A hand draws with itself unless a rule says otherwise, and none does.",
    "規則で決めないかぎり、同じ手どうしはあいこです。", "除非规则另有规定，相同的手势为平局。"};
constexpr Phrase many_hands_note{
    "A hand is out if a chain of wins leads to it from another, and none leads back.\n"
    "The rest win; if none is out, it is a draw.",
    "ほかの手から勝ちの連鎖が届き、その手へは連鎖を返せない手が負けです。\n"
    "残りの手が勝ちで、負ける手がなければあいこです。",
    "若另一手势能经连续的胜负关系压过某手势，而反过来不能，该手势出局。\n"
    "其余的获胜；无人出局则为平局。"};
constexpr Phrase override_note{"{} (an override)", "{}（上書き）", "{}（覆盖规则）"};
constexpr Phrase more_pairs_note{"{}; and {} more", "{}、ほか{}組", "{}，另有{}对"};
constexpr Phrase first_pairs_note{"These are the first {} of {} pairs.",
                                  "最初の{}組だけを示しました（全{}組）。",
                                  "以上是前{}对（共{}对）。"};

}  // namespace janken::message
