#include "tools/render/svg/phrases.hpp"

namespace janken::emit {
namespace {

constexpr PosterPhrases english{
    .arrows = "An arrow points from the winner to the loser.",
    .tiers = "An arrow at a frame holds for every hand inside it.",
    .no_arrow = "Hands with no arrow between them draw.",
    .clockwise = "Each hand beats the next {} clockwise.",
    .ladder = "each beats all below it",
    .level = "these draw",
    .row_wins = "the row wins",
    .row_draws = "draw",
    .row_loses = "the row loses",
    .onwards = "Each hand beats the next {}, going on from the last to the first.",
    .blocks =
        "A row or a column is {} hands, named by the first. The darker a cell, the more the row "
        "wins; grey is even.",
    .more = "and {} more",
};

constexpr PosterPhrases japanese{
    .arrows = "矢印は勝つ手から負ける手へ向かいます。",
    .tiers = "枠につく矢印は、枠の中のすべての手に当てはまります。",
    .no_arrow = "矢印のない手どうしはあいこです。",
    .clockwise = "どの手も、時計回りに続く{}個の手に勝ちます。",
    .ladder = "上の手ほど強い",
    .level = "互いにあいこ",
    .row_wins = "行の手の勝ち",
    .row_draws = "あいこ",
    .row_loses = "行の手の負け",
    .onwards = "どの手も、続く{}個の手に勝ちます。最後の次は最初に戻ります。",
    .blocks =
        "各行と各列は{}"
        "個の手をまとめ、先頭の手の名前で示します。色が濃いほど行の勝ちが多く、灰色は互角です。",
    .more = "ほか{}件",
};

constexpr PosterPhrases chinese{
    .arrows = "箭头由胜方指向负方。",
    .tiers = "连到方框的箭头适用于框内的每个手势。",
    .no_arrow = "没有箭头相连的手势为平局。",
    .clockwise = "每个手势胜过顺时针方向随后的{}个。",
    .ladder = "上方胜过所有下方",
    .level = "互为平局",
    .row_wins = "该行获胜",
    .row_draws = "平局",
    .row_loses = "该行落败",
    .onwards = "每个手势胜过随后的{}个，末尾之后回到开头。",
    .blocks = "每行每列合并{}个手势，以第一个命名。颜色越深，该行获胜越多；灰色为持平。",
    .more = "另有{}条",
};

}  // namespace

const PosterPhrases& poster_phrases(std::string_view language) {
    language = language.substr(0, language.find_first_of("-_"));
    if (language == "ja") {
        return japanese;
    }
    return language == "zh" ? chinese : english;
}

}  // namespace janken::emit
