// What `play` says. The page of `serve` tells a round in the same words.
#pragma once

#include "tools/phrases/language.hpp"

namespace janken::message {

constexpr Phrase you{"You", "あなた", "你"};
constexpr Phrase computer{"Computer", "コンピューター", "电脑"};
constexpr Phrase you_win{"You win", "あなたの勝ちです", "你赢了"};
constexpr Phrase you_lose{"You lose", "あなたの負けです", "你输了"};
constexpr Phrase you_draw{"It is a draw", "あいこです", "平局了"};
constexpr Phrase remark{"{} ({})", "{}（{}）", "{}（{}）"};
constexpr Phrase score{"{} won, {} lost, {} drawn", "{}勝 {}敗 {}分", "{}胜 {}负 {}平"};
constexpr Phrase not_a_hand{"{} is not a hand", "{} という手はありません", "没有 {} 这种手势"};
constexpr Phrase your_side{"You play {}, and the computer {}.",
                           "あなたは{}、コンピューターは{}です。", "你是{}，电脑是{}。"};
constexpr Phrase not_on_your_side{"{0} is not a hand of the side {1}",
                                  "{0} は{1}の手ではありません", "{1}不能出 {0}"};
constexpr Phrase points{"Points: {} to {}", "得点：{} 対 {}", "得分：{} 比 {}"};

// The terminal.
constexpr Phrase how_to_play{"Type a hand, ? for the menu, or q to stop.",
                             "手を入力してください。? でメニュー、q で終了します。",
                             "请输入手势。输入 ? 显示菜单，输入 q 退出。"};
constexpr Phrase first_to{"First to {} takes the match.", "{}勝先取です。", "先赢{}局者获胜。"};
constexpr Phrase first_to_points{"First to {} on points takes the match.", "{}点先取です。",
                                 "先得{}分者获胜。"};
constexpr Phrase prompt{"Your hand> ", "あなたの手> ", "请出拳> "};
constexpr Phrase did_you_mean{"; did you mean {}?", "。{} ですか？", "。是指 {} 吗？"};
constexpr Phrase running_score{"Score: {}", "成績：{}", "比分：{}"};
constexpr Phrase with_points{"{}; {} to {} on points", "{}、合計 {} 対 {}", "{}，总分 {} 比 {}"};
constexpr Phrase one_round{"After {} round: {}", "{}回の結果：{}", "共{}局：{}"};
constexpr Phrase many_rounds{"After {} rounds: {}", "{}回の結果：{}", "共{}局：{}"};
constexpr Phrase match_won{"You take the match.", "あなたが試合を制しました。", "你赢得了比赛。"};
constexpr Phrase match_lost{"The computer takes the match.", "コンピューターが試合を制しました。",
                            "电脑赢得了比赛。"};
constexpr Phrase match_unfinished{"The match is unfinished.", "試合は途中で終わりました。",
                                  "比赛尚未结束。"};
constexpr Phrase estimated{
    "This game is too large to solve at once. The best reply to the computer's estimate of the "
    "equilibrium nets {:.4f} a round.",
    "このゲームは大きいため、均衡を近似しています。最善の応手の期待値は1回あたり{:.4f}です。",
    "此游戏规模较大，电脑使用近似均衡。最佳应对每局的期望收益为{:.4f}。"};
constexpr Phrase estimated_at_most{
    "This game is too large to solve at once, so the computer estimates the equilibrium. The error "
    "is worth at most {:.4f} points a round.",
    "このゲームは大きいため、均衡を近似しています。誤差は1回あたり最大{:.4f}点です。",
    "此游戏规模较大，电脑使用近似均衡。误差每局至多为{:.4f}分。"};
constexpr Phrase too_large_for_expert{
    "With more than {} hands, the expert plays as the adaptive opponent does.",
    "手が{}種類を超えるため、expert は adaptive と同じ戦い方をします。",
    "手势超过{}种，expert 采用与 adaptive 相同的打法。"};

}  // namespace janken::message
