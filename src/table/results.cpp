#include "table/results.hpp"

#include <array>
#include <string>
#include <utility>

#include "janken/text/fold.hpp"

namespace janken::table {

std::optional<Outcome> parse_result(std::string_view text) {
    // Folded, and each between two bars.
    constexpr std::array<std::pair<Outcome, std::string_view>, 3> words{{
        {Outcome::win,
         "|win|wins|won|w|winner|victory|beats|you win|you won|○|◯|〇|⭕|◎"
         "|勝|勝ち|かち|勝利|勝つ|あなたの勝ち|胜|胜利|获胜|赢|贏|赢了|你赢了|"},
        {Outcome::loss,
         "|lose|loses|loss|lost|l|loser|defeat|you lose|you lost|×|✕|✖|✗|❌|●"
         "|負|負け|まけ|敗|敗北|負ける|あなたの負け|负|败|失败|输|輸|输了|你输了|"},
        {Outcome::draw,
         "|draw|draws|drew|drawn|d|tie|ties|tied|t|even|△|▲"
         "|分|引分|引分け|引き分け|ひきわけ|あいこ|アイコ|相子|平|平局|平手|打平|和|和局|"},
    }};
    std::string word = fold(text);
    while (word.ends_with('!') || word.ends_with('.')) {
        word.pop_back();
    }
    for (const auto& [outcome, list] : words) {
        if (is_listed(word, list)) {
            return outcome;
        }
    }
    return std::nullopt;
}

}  // namespace janken::table
