// What the pages of `serve` and the rules view say.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

// The game's page.
constexpr Message language_name{"English", "日本語", "中文"};
constexpr Message language{"Language", "言語", "语言"};
constexpr Message play{"Play", "対戦", "对战"};
constexpr Message rules{"Rules", "ルール", "规则"};
constexpr Message choose{"Choose your hand", "手を選んでください", "请选择手势"};
constexpr Message shoot{"Shoot!", "勝負！", "出拳！"};
constexpr Message unknown{"unknown", "不明", "未知"};
constexpr Message wins{"won", "勝ち", "胜"};
constexpr Message losses{"lost", "負け", "负"};
constexpr Message draws{"drawn", "あいこ", "平"};
constexpr Message streak{"{} in a row!", "{}連勝！", "{}连胜！"};
constexpr Message beats_nothing{"{} beats no hand", "{}が勝てる手はありません", "{}不胜任何手势"};
constexpr Message for_points{"{} for {}", "{}（{}点）", "{}（{}分）"};
constexpr Message more_hands{"{} more", "ほか{}種類", "另外{}种"};
constexpr Message total_points{"points", "得点", "得分"};
constexpr Message find_among{"Find one of {} hands", "{}種類の手を検索", "在{}种手势中查找"};
constexpr Message no_match{"No hand matches.", "一致する手がありません。", "没有匹配的手势。"};
constexpr Message more_below{"More hands", "ほかの手", "更多手势"};
constexpr Message keys{"Arrows choose, and Enter plays.", "矢印キーで選び、Enter で勝負。",
                       "方向键选择，回车出拳。"};
constexpr Message digit_keys{"A hand's digit does both.", "数字キーならすぐに勝負します。",
                             "按数字键可直接出拳。"};
constexpr Message start_again{"Start again", "最初から", "重新开始"};
constexpr Message undo{"Restore score", "成績を戻す", "恢复比分"};
constexpr Message not_counted{"That throw did not count", "今の勝負は無効です", "这一局不算"};
constexpr Message offline{"The server does not answer.", "サーバーが応答しません。",
                          "服务器没有响应。"};
constexpr Message new_rules{"The rules have changed.", "ルールが変わりました。", "规则已更改。"};
constexpr Message old_rules{"The file has errors, so the game keeps its last sound rules.",
                            "ファイルにエラーがあるため、直前の正しいルールで対戦します。",
                            "文件有错误，游戏沿用最近一次正确的规则。"};

// The rules' page.
constexpr Message errors{"Errors ({})", "エラー（{}件）", "错误（{}）"};
constexpr Message warnings{"Warnings and notes ({})", "警告と注記（{}件）", "警告与提示（{}）"};
constexpr Message shows_draft{"A draft: the game below is unfinished.",
                              "下書きです。下のゲームは未完成です。", "草稿：下面的游戏尚未完成。"};
constexpr Message shows_old{"Below are the last sound rules.", "下は直前の正しいルールです。",
                            "下面是最近一次正确的规则。"};

// The rules view.
constexpr Message diagram{"Diagram", "相関図", "关系图"};
constexpr Message matrix{"Table", "勝敗表", "胜负表"};
constexpr Message matrix_key{
    "The row's hand wins (W), loses (L) or draws (D). Pick a name or a cell.",
    "行の手から見た勝ち（○）、負け（×）、あいこ（△）です。名前やマスを選べます。",
    "每行是该手势对各列的结果。可点选名称或格子。"};
constexpr Message no_table{"With {} hands there is no room for a table. Pick a hand, or two.",
                           "手が{}種類あるため表は省きました。手を1つか2つ選んでください。",
                           "共有{}种手势，无法列表。请选择一个或两个手势。"};
constexpr Message hand{"Hand", "手", "手势"};
constexpr Message against{"Against", "相手", "对手"};
constexpr Message any_hand{"any", "すべて", "全部"};
constexpr Message look_up{"Look up", "調べる", "查看"};
constexpr Message close{"Close", "閉じる", "关闭"};
constexpr Message pair{"{} against {}", "{} 対 {}", "{} 对 {}"};
constexpr Message on_side{"{} ({})", "{}（{}）", "{}（{}）"};
constexpr Message pair_points{"Points: {}", "得点 {}", "得分 {}"};
constexpr Message by_rule{"Decided at {}", "決めた規則：{}", "规则位于 {}"};
constexpr Message by_override{"Decided by the override at {}", "決めた上書き：{}",
                              "覆盖规则位于 {}"};
constexpr Message no_rule_yet{"No rule decides this pair yet.", "この組はまだ決まっていません。",
                              "尚无规则决定这一组合。"};
constexpr Message wins_against{"Beats {}", "勝つ相手 {}", "胜 {}"};
constexpr Message loses_to{"Loses to {}", "負ける相手 {}", "负 {}"};
constexpr Message draws_against{"Draws with {}", "あいこ {}", "平 {}"};
constexpr Message open_against{"Undecided with {}", "未定 {}", "未定 {}"};
constexpr Message win_mark{"W", "○", "胜"};
constexpr Message loss_mark{"L", "×", "负"};
constexpr Message draw_mark{"D", "△", "平"};
constexpr Message judge{"Judge", "判定方法", "判定方法"};
constexpr Message equilibrium{"Best play", "最善の戦略", "最佳策略"};
constexpr Message equilibrium_key{"No opponent can exploit this mix.",
                                  "この割合で出せば、どんな相手にもつけ込まれません。",
                                  "按此比例出拳，任何对手都无机可乘。"};
constexpr Message by_difference{"It plays for the difference in points.",
                                "得点差を基準にしています。", "以得分之差为准。"};
constexpr Message game_value{"What {} gains on {} a round: {}.",
                             "{}の{}に対する1回あたりの得：{}。", "{}每局比{}多得：{}。"};
constexpr Message never_played{"Never played: {}.", "出さない手：{}。", "从不使用：{}。"};
constexpr Message not_unique{"It is not the only such mix.", "均衡はほかにもあります。",
                             "这不是唯一的均衡。"};
constexpr Message equal_shares{"Every hand alike: {} each.", "どの手も同じ割合（{}）です。",
                               "每种手势比例相同（{}）。"};
constexpr Message solving{"Solving…", "計算中…", "正在计算…"};
constexpr Message too_large{"Not shown for a game of {} hands.", "手が{}種類あるため表示しません。",
                            "共有{}种手势，不予显示。"};

}  // namespace janken::message
