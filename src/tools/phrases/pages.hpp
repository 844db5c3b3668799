// What the pages of `serve` and the rules view say.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

// The game's page.
constexpr Phrase language_name{"English", "日本語", "中文"};
constexpr Phrase language{"Language", "言語", "语言"};
constexpr Phrase play{"Play", "対戦", "对战"};
constexpr Phrase rules{"Rules", "ルール", "规则"};
constexpr Phrase choose{"Choose your hand", "手を選んでください", "请选择手势"};
constexpr Phrase shoot{"Shoot!", "勝負！", "出拳！"};
constexpr Phrase unknown{"unknown", "不明", "未知"};
constexpr Phrase wins{"won", "勝ち", "胜"};
constexpr Phrase losses{"lost", "負け", "负"};
constexpr Phrase draws{"drawn", "あいこ", "平"};
constexpr Phrase streak{"{} in a row!", "{}連勝！", "{}连胜！"};
constexpr Phrase beats_nothing{"{} beats no hand", "{}が勝てる手はありません", "{}不胜任何手势"};
constexpr Phrase for_points{"{} for {}", "{}（{}点）", "{}（{}分）"};
constexpr Phrase more_hands{"{} more", "ほか{}種類", "另外{}种"};
constexpr Phrase total_points{"points", "得点", "得分"};
constexpr Phrase find_among{"Find one of {} hands", "{}種類の手を検索", "在{}种手势中查找"};
constexpr Phrase no_match{"No hand matches.", "一致する手がありません。", "没有匹配的手势。"};
constexpr Phrase more_below{"More hands", "ほかの手", "更多手势"};
constexpr Phrase keys{"Arrows choose, and Enter plays.", "矢印キーで選び、Enter で勝負。",
                      "方向键选择，回车出拳。"};
constexpr Phrase digit_keys{"A hand's digit does both.", "数字キーならすぐに勝負します。",
                            "按数字键可直接出拳。"};
constexpr Phrase start_again{"Start again", "最初から", "重新开始"};
constexpr Phrase undo{"Restore score", "成績を戻す", "恢复比分"};
constexpr Phrase not_counted{"That throw did not count", "今の勝負は無効です", "这一局不算"};
constexpr Phrase unsure{"Waiting for the result", "結果を待っています", "正在等待结果"};
constexpr Phrase was_behind{
    "That page was out of date, so nothing changed. This is the latest score.",
    "ページが古かったため、何も変えていません。これが最新の成績です。",
    "该页面已过期，因此未作任何更改。这是最新比分。"};
constexpr Phrase offline{"The server does not answer.", "サーバーが応答しません。",
                         "服务器没有响应。"};
constexpr Phrase new_rules{"The rules have changed.", "ルールが変わりました。", "规则已更改。"};
constexpr Phrase old_rules{"The file has errors, so the game keeps its last sound rules.",
                           "ファイルにエラーがあるため、直前の正しいルールで対戦します。",
                           "文件有错误，游戏沿用最近一次正确的规则。"};

// The rules' page.
constexpr Phrase errors{"Errors ({})", "エラー（{}件）", "错误（{}）"};
constexpr Phrase warnings{"Warnings and notes ({})", "警告と注記（{}件）", "警告与提示（{}）"};
constexpr Phrase shows_draft{"A draft: the game below is unfinished.",
                             "下書きです。下のゲームは未完成です。", "草稿：下面的游戏尚未完成。"};
constexpr Phrase shows_old{"Below are the last sound rules.", "下は直前の正しいルールです。",
                           "下面是最近一次正确的规则。"};
constexpr Phrase follow{"Reload every five seconds", "5秒ごとに再読み込み", "每5秒重新加载"};
constexpr Phrase stop_following{"Stop reloading, and pick hands", "再読み込みをやめて手を選ぶ",
                                "停止重新加载并选择手势"};

// The rules view.
constexpr Phrase diagram{"Diagram", "相関図", "关系图"};
constexpr Phrase matrix{"Table", "勝敗表", "胜负表"};
constexpr Phrase matrix_key{
    "The row's hand wins (W), loses (L) or draws (D). Pick a name or a cell.",
    "行の手から見た勝ち（○）、負け（×）、あいこ（△）です。名前やマスを選べます。",
    "每行是该手势对各列的结果。可点选名称或格子。"};
constexpr Phrase changed_key{"A changed cell has a frame, and its old entry struck out.",
                             "変わるマスは枠で囲み、元の値に取り消し線を引いています。",
                             "有改动的格子带边框，原值以删除线标出。"};
constexpr Phrase no_table{"With {} hands there is no room for a table. Pick a hand, or two.",
                          "手が{}種類あるため表は省きました。手を1つか2つ選んでください。",
                          "共有{}种手势，无法列表。请选择一个或两个手势。"};
constexpr Phrase hand{"Hand", "手", "手势"};
constexpr Phrase against{"Against", "相手", "对手"};
constexpr Phrase any_hand{"any", "すべて", "全部"};
constexpr Phrase look_up{"Look up", "調べる", "查看"};
constexpr Phrase close{"Close", "閉じる", "关闭"};
constexpr Phrase pair{"{} against {}", "{} 対 {}", "{} 对 {}"};
constexpr Phrase on_side{"{} ({})", "{}（{}）", "{}（{}）"};
constexpr Phrase by_rule{"Decided at {}", "決めた規則：{}", "规则位于 {}"};
constexpr Phrase by_override{"Decided by the override at {}", "決めた上書き：{}",
                             "覆盖规则位于 {}"};
constexpr Phrase no_rule_yet{"No rule decides this pair yet.", "この組はまだ決まっていません。",
                             "尚无规则决定这一组合。"};
constexpr Phrase wins_against{"Beats {}", "勝つ相手 {}", "胜 {}"};
constexpr Phrase loses_to{"Loses to {}", "負ける相手 {}", "负 {}"};
constexpr Phrase draws_against{"Draws with {}", "あいこ {}", "平 {}"};
constexpr Phrase open_against{"Undecided with {}", "未定 {}", "未定 {}"};
constexpr Phrase win_mark{"W", "○", "胜"};
constexpr Phrase loss_mark{"L", "×", "负"};
constexpr Phrase draw_mark{"D", "△", "平"};
constexpr Phrase judge{"Judge", "判定方法", "判定方法"};
constexpr Phrase equilibrium{"Best play", "最善の戦略", "最佳策略"};
constexpr Phrase equilibrium_key{"No opponent can exploit this mix.",
                                 "この割合で出せば、どんな相手にもつけ込まれません。",
                                 "按此比例出拳，任何对手都无机可乘。"};
constexpr Phrase by_difference{"It plays for the difference in points.",
                               "得点差を基準にしています。", "以得分之差为准。"};
constexpr Phrase game_value{"What {} gains on {} a round: {}.", "{}の{}に対する1回あたりの得：{}。",
                            "{}每局比{}多得：{}。"};
constexpr Phrase chart_value{"With best play, the entry averages {}.",
                             "互いに最善を尽くすと、値の平均は{}です。",
                             "双方都采用最佳策略时，平均值为{}。"};
constexpr Phrase never_played{"Never played: {}.", "出さない手：{}。", "从不使用：{}。"};
constexpr Phrase not_unique{"It is not the only such mix.", "均衡はほかにもあります。",
                            "这不是唯一的均衡。"};
constexpr Phrase equal_shares{"Every hand alike: {} each.", "どの手も同じ割合（{}）です。",
                              "每种手势比例相同（{}）。"};
constexpr Phrase solving{"Solving…", "計算中…", "正在计算…"};
constexpr Phrase too_large{"Not shown for a game of {} hands.", "手が{}種類あるため表示しません。",
                           "共有{}种手势，不予显示。"};

// The questions under the rules view.
namespace asks {
constexpr Phrase title{"More questions", "さらに調べる", "更多问题"};
constexpr Phrase show{"Show", "表示", "显示"};
constexpr Phrase size_range{"Give a number from {} to {}.", "{}から{}までの数を入れてください。",
                            "请输入{}到{}之间的数。"};
constexpr Phrase cycles{"Which wins go round in a cycle?", "どの勝ちが循環している？",
                        "哪些胜负关系构成循环？"};
constexpr Phrase longest_cycle{"Most hands in a cycle", "循環の長さの上限", "循环的最大长度"};
constexpr Phrase cycle_count{"Cycles: {}.", "循環：{}個。", "循环：{}个。"};
constexpr Phrase cycles_at_least{"Cycles: at least {}.", "循環：{}個以上。", "循环：至少{}个。"};
constexpr Phrase pair{"What beats a pair of types?", "2つのタイプの組に勝つのは？",
                      "什么能克制双属性？"};
constexpr Phrase first_type{"First type", "タイプ1", "属性1"};
constexpr Phrase second_type{"Second type", "タイプ2", "属性2"};
constexpr Phrase two_different{"Choose two different types.", "異なるタイプを2つ選んでください。",
                               "请选择两种不同的属性。"};
constexpr Phrase cover{"Which few hands beat the most?", "少ない手で最も多くに勝つには？",
                       "哪几种手势能战胜最多对手？"};
constexpr Phrase cover_size{"Hands to choose", "選ぶ手の数", "选取的手势数"};
constexpr Phrase with_pairs{"Against pairs of types too", "2つのタイプの組も相手にする",
                            "对手包括双属性"};
constexpr Phrase covered{"Hands beaten: {} of {}.", "勝てる相手：{}種類（全{}種類）。",
                         "能战胜{}种（共{}种）。"};
constexpr Phrase missed{"Missed: {}.", "勝てない相手：{}。", "不能战胜：{}。"};
constexpr Phrase cover_proved{"No other choice beats more.",
                              "これより多くに勝てる選び方はありません。",
                              "没有能战胜更多对手的选法。"};
constexpr Phrase cover_unproved{"The search stopped early, so another choice may beat more.",
                                "探索を打ち切ったため、より良い選び方があるかもしれません。",
                                "搜索已提前停止，可能还有更好的选法。"};
constexpr Phrase field{"What does best against a field?", "この環境で最も有利なのは？",
                       "在给定环境中什么最有利？"};
constexpr Phrase weights{"Say how common each opponent is. The numbers may have any sum.",
                         "それぞれの相手の多さを入れてください。合計はいくつでも構いません。",
                         "请填写每个对手的常见程度，总和不限。"};
constexpr Phrase bad_weight{"The number for `{}` must be from 0 to 1,000,000,000.",
                            "`{}`には0から1,000,000,000までの数を入れてください。",
                            "`{}`的数值须在0到1,000,000,000之间。"};
constexpr Phrase no_weight{"Give some opponent a number above 0.",
                           "どれかの相手に0より大きい数を入れてください。",
                           "请至少为一个对手填写大于0的数。"};
constexpr Phrase mean_entries{"Each hand's mean entry, best first:", "各手の値の平均（良い順）：",
                              "各手势的平均值（从高到低）："};
constexpr Phrase net_points{
    "Each hand's net points a round, best first:", "各手の1回あたりの得点差（良い順）：",
    "各手势每局的净得分（从高到低）："};
}  // namespace asks

}  // namespace janken::message
