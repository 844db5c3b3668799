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

// The rules view.
constexpr Phrase diagram{"Diagram", "相関図", "关系图"};
constexpr Phrase matrix{"Table", "勝敗表", "胜负表"};
constexpr Phrase matrix_key{
    "The row's hand wins (W), loses (L) or draws (D). Pick a name or a cell.",
    "行の手から見た勝ち（○）、負け（×）、あいこ（△）です。名前やマスを選べます。",
    "每行是该手势对各列的结果。可点选名称或格子。"};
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
constexpr Phrase never_played{"Never played: {}.", "出さない手：{}。", "从不使用：{}。"};
constexpr Phrase not_unique{"It is not the only such mix.", "均衡はほかにもあります。",
                            "这不是唯一的均衡。"};
constexpr Phrase equal_shares{"Every hand alike: {} each.", "どの手も同じ割合（{}）です。",
                              "每种手势比例相同（{}）。"};
constexpr Phrase solving{"Solving…", "計算中…", "正在计算…"};
constexpr Phrase too_large{"Not shown for a game of {} hands.", "手が{}種類あるため表示しません。",
                           "共有{}种手势，不予显示。"};

}  // namespace janken::message
