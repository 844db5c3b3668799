// What the posters and the keys of tables say.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message::poster {

constexpr Phrase arrows{"An arrow points from the winner to the loser.",
                        "矢印は勝つ手から負ける手へ向かいます。", "箭头由胜方指向负方。"};
constexpr Phrase tiers{"An arrow at a frame holds for every hand inside it.",
                       "枠につく矢印は、枠の中のすべての手に当てはまります。",
                       "连到方框的箭头适用于框内的每个手势。"};
constexpr Phrase no_arrow{"Hands with no arrow between them draw.",
                          "矢印のない手どうしはあいこです。", "没有箭头相连的手势为平局。"};
constexpr Phrase no_arrow_in_ring{"Round a ring, hands with no arrow between them draw.",
                                  "輪の上で矢印のない手どうしはあいこです。",
                                  "环上没有箭头相连的手势为平局。"};
constexpr Phrase arrows_back{"An arrow that goes back up is an exception.",
                             "上へ戻る矢印は例外です。", "向上返回的箭头是例外。"};
constexpr Phrase arrow_points{"The number on an arrow is what the winner earns.",
                              "矢印の数字は勝った側の得点です。", "箭头上的数字是胜方的得分。"};
constexpr Phrase clockwise{"Each hand beats the next {} clockwise.",
                           "どの手も、時計回りに続く{}個の手に勝ちます。",
                           "每个手势胜过顺时针方向随后的{}个。"};
constexpr Phrase ladder{"each beats all below it", "上の手ほど強い", "上方胜过所有下方"};
constexpr Phrase level{"these draw", "互いにあいこ", "互为平局"};
constexpr Phrase row_wins{"the row wins", "行の手の勝ち", "该行获胜"};
constexpr Phrase row_draws{"draw", "あいこ", "平局"};
constexpr Phrase row_loses{"the row loses", "行の手の負け", "该行落败"};
constexpr Phrase undecided{"undecided", "未定", "未定"};
constexpr Phrase sides{"The rows are for {}, and the columns for {}.", "行は{}、列は{}の手です。",
                       "行是{}的手势，列是{}的手势。"};
constexpr Phrase own_points{"A number is what the row's hand earns.", "数字は行の手の得点です。",
                            "数字是该行手势的得分。"};
constexpr Phrase both_points{"The numbers are the row's points, then the column's.",
                             "数字は行の得点と列の得点です。", "数字依次是该行与该列的得分。"};
constexpr Phrase even{"At {}, neither wins.", "{}で互角です。", "{}为平局。"};
constexpr Phrase gaps{"No rule decides the pairs marked ? yet.", "? の組はまだ決まっていません。",
                      "标有 ? 的组合尚未决定。"};
constexpr Phrase shaded{"The darker a cell, the better it is for the row.",
                        "色が濃いほど行の手に有利です。", "颜色越深，对该行越有利。"};
constexpr Phrase no_numbers{"The hands are too many to show their numbers.",
                            "手が多いため数字は省きました。", "手势过多，未显示数字。"};
constexpr Phrase as_side{"{} (as {})", "{}（{}のとき）", "{}（作为{}时）"};
constexpr Phrase onwards{"Each hand beats the next {}, going on from the last to the first.",
                         "どの手も、続く{}個の手に勝ちます。最後の次は最初に戻ります。",
                         "每个手势胜过随后的{}个，末尾之后回到开头。"};
constexpr Phrase blocks{
    "A row or a column is {} hands, named by the first. The darker a cell, the more the row wins; "
    "grey is even.",
    "各行と各列は{}"
    "個の手をまとめ、先頭の手の名前で示します。色が濃いほど行の勝ちが多く、灰色は互角です。",
    "每行每列合并{}个手势，以第一个命名。颜色越深，该行获胜越多；灰色为持平。"};
constexpr Phrase more{"and {} more", "ほか{}件", "另有{}条"};

}  // namespace janken::message::poster
