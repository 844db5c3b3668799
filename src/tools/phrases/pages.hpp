// What the pages of `serve` say.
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
constexpr Message hand_beats{"beats {}", "{}に勝つ", "胜{}"};
constexpr Message find_hand{"Find a hand", "手を検索", "查找手势"};
constexpr Message keys{"Arrows choose, Enter plays, and a digit does both.",
                       "矢印キーで選び、Enter で勝負。数字キーならすぐに勝負します。",
                       "方向键选择，回车出拳；按数字键可直接出拳。"};
constexpr Message start_again{"Start again", "最初から", "重新开始"};
constexpr Message offline{"The server does not answer.", "サーバーが応答しません。",
                          "服务器没有响应。"};
constexpr Message old_rules{"The file has errors, so the game keeps its last sound rules.",
                            "ファイルにエラーがあるため、直前の正しいルールで対戦します。",
                            "文件有错误，游戏沿用最近一次正确的规则。"};

// The rules' page.
constexpr Message errors{"Errors", "エラー", "错误"};
constexpr Message warnings{"Warnings", "警告", "警告"};
constexpr Message diagram{"Diagram", "相関図", "关系图"};
constexpr Message matrix{"Matrix", "勝敗表", "胜负表"};
constexpr Message matrix_key{"Each row gives that hand's result against each column.",
                             "各行は、その手から見た勝敗です。", "每行是该手势对各列的结果。"};
constexpr Message win_mark{"W", "○", "胜"};
constexpr Message loss_mark{"L", "×", "负"};
constexpr Message draw_mark{"D", "△", "平"};
constexpr Message judge{"Judge", "判定方法", "判定方法"};
constexpr Message equilibrium{"Equilibrium", "均衡", "均衡"};
constexpr Message equilibrium_key{"No opponent can exploit this mix.",
                                  "この割合で出せば、どんな相手にもつけ込まれません。",
                                  "按此比例出拳，任何对手都无机可乘。"};
constexpr Message not_unique{"It is not the only such mix.", "均衡はほかにもあります。",
                             "这不是唯一的均衡。"};
constexpr Message equal_shares{"Every hand alike: {} each.", "どの手も同じ割合（{}）です。",
                               "每种手势比例相同（{}）。"};
constexpr Message solving{"Solving…", "計算中…", "正在计算…"};
constexpr Message too_large{"Not shown for a game of {} hands.", "手が{}種類あるため表示しません。",
                            "共有{}种手势，不予显示。"};

}  // namespace janken::message
