// Every word that `import` knows, but for the results that logs have too.
#include <algorithm>
#include <array>
#include <bitset>
#include <unordered_map>
#include <vector>

#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

using enum Sense;

/// Folded, with a bar after each.
constexpr auto word_table = std::to_array<std::pair<Sense, std::string_view>>({
    // Keys and titles, without their spaces, dots, dashes and underscores.
    {other, ""},
    {name, "name|hand|weapon|object|"},
    {beats,
     "beats|beat|defeats|wins|victory|victories|strong|winsagainst|winsover|strongagainst|"
     "strengths|strongvs|strongto|effectiveagainst|supereffectiveagainst|goodagainst|得意|克制|"},
    {loses_to,
     "losesto|defeatedby|beatenby|weak|loses|losesagainst|weakagainst|weakto|weakvs|weakness|"
     "weaknesses|counteredby|killedby|vulnerableto|vulnerabilities|badagainst|loseto|lostto|losses|"
     "弱点|苦手|天敵|天敌|被克制|输给|"},
    {draws_with, "draws|ties|drawswith|tieswith|"},
    {winner, "winner|winners|win|victor|勝ち|勝者|胜者|赢家|"},
    {loser, "loser|losers|looser|lose|loss|負け|敗者|败者|输家|"},
    {verb, "verb|verbs|action|how|method|動詞|动词|"},
    {result, "result|outcome|結果|勝敗|结果|胜负|"},
    {second_player, "second|opponent|defender|against|vs|"},
    {counter, "id|no|no.|#|index|(index)|number|row|番号|编号|"},
    // Parts of titles. That of a sum is made of its parts alone, the longer of two first.
    {strength, "strong|strength|"},
    {weakness, "weakness|weakto|weakagainst|vulnerab|losesto|fears|afraid|弱点|弱い|負ける|"},
    {sum,
     "totals|total|grand|overall|sum|average|avg|mean|wins|win|losses|loss|draws|ties|rate|ratio|"
     "wr|pct|score|points|合計|総合|計|平均|合计|总计|勝ち数|負け数|勝数|勝利数|勝率|胜率|胜场|"
     "得点|得分|"},
    {actor, "att|atk|offen|player|攻|自分|自己|"},
    {target, "def|opponent|target|防|守|相手|对手|"},
    // Cells.
    {filler, "|-|--|‐|–|—|―|−|ー|\\|/|.|·|・|*|?|na|n/a|#n/a|nan|null|none|~|"},
    {truth, "true|false|"},
    {win_mark, ">|"},
    {loss_mark, "<|"},
    {draw_mark, "=|==|≒|≈|"},
    // Verbs. One of a plain win says no more than that, and is not kept.
    {plain_win, "|beat|wins against|wins over|win against|>|->|=>|→|"},
    {known_win, "strong against|strong vs|stronger than|effective against|good against|defeats|"},
    {loss,
     "<|<-|<--|<=|←|⇐|⟵|⬅|loses to|lose to|lost to|looses to|loses against|lose against|lost "
     "against|looses against|falls to|yields to|succumbs to|surrenders to|dies to|weak to|weak "
     "against|weak vs|weaker than|bad against|vulnerable to|vulnerable against|fears|fear|afraid "
     "of|scared of|takes double damage from|takes extra damage from|takes more damage "
     "from|输给|輸給|输于|负于|負於|败给|敗給|败于|不敌|怕|害怕|"},
    {draw,
     "=|==|equals|draws with|draw with|draws against|ties with|tie with|ties against|tied "
     "with|drawn with|drew with|draws to|equal to|equal with|even with|level with|"},
    {versus, "vs|vs.|v|versus|against|or|is|are|"},
    {chinese_verb,
     "不敌|不能|不|被|战胜|戰勝|胜过|打败|击败|克制|输给|輸給|负于|負於|败给|害怕|打平|胜|勝|赢|贏|"
     "怕|剋|克|"},
    // An unknown verb with one of these in it may not be a win.
    {doubt,
     "weak|weaker|weakness|vulnerable|susceptible|inferior|worse|lose|loses|looses|losing|lost|"
     "afraid|fears|no|ineffective|equal|equals|even|evenly|same|neutral|tie|ties|tied|except|"
     "unless|rarely|"},
    {doubt_part,
     "damage from|draws with|输|輸|负|負|败|敗|弱|怕|被|不|平|ない|ません|<|=|←|⇐|≤|≥|↔|⇔|"},
    {no_doubt, "ties up|tie up|ties down|tie down|打败|击败|打敗|擊敗|"},
    // The other words of a sentence.
    {denial,
     "not|never|cannot|can't|doesn't|don't|isn't|aren't|won't|can’t|doesn’t|don’t|isn’t|aren’t|"
     "won’t|"},
    {adverb, "is|are|very|super|also|always|"},
    {passive, "is|are|gets|get|"},
    {grammar,
     "is|are|vs|vs.|except|unless|if|when|because|usually|often|sometimes|mostly|rarely|barely|"},
    {conjunction, "and|&|but|while|"},
    {arrow, "→|←|⇒|⇐|⟶|⟵|➡|⬅|➔|➜|≥|≤|↔|⇔|"},
});

struct WordIndex {
    std::array<std::vector<std::string_view>, word_table.size()> by_sense;
    std::unordered_map<std::string_view, std::bitset<word_table.size()>> by_word;

    WordIndex() {
        for (auto [sense, list] : word_table) {
            for (; !list.empty(); list.remove_prefix(list.find('|') + 1)) {
                const std::string_view word = list.substr(0, list.find('|'));
                by_sense.at(static_cast<std::size_t>(sense)).push_back(word);
                by_word[word].set(static_cast<std::size_t>(sense));
            }
        }
    }
};

const WordIndex& word_index() {
    static const WordIndex index;
    return index;
}

}  // namespace

std::span<const std::string_view> words_of(Sense sense) {
    return word_index().by_sense.at(static_cast<std::size_t>(sense));
}

bool is_word(Sense sense, std::string_view text) {
    const auto found = word_index().by_word.find(text);
    return found != word_index().by_word.end() && found->second[static_cast<std::size_t>(sense)];
}

bool has_word(Sense sense, std::string_view text) {
    while (!text.empty() && !is_word(sense, text.substr(0, text.find(' ')))) {
        text.remove_prefix(std::min(text.find(' '), text.size() - 1) + 1);
    }
    return !text.empty();
}

std::size_t find_part(Sense sense, std::string_view text) {
    std::size_t first = std::string_view::npos;
    for (const std::string_view word : words_of(sense)) {
        first = std::min(first, text.find(word));
    }
    return first;
}

bool has_part(Sense sense, std::string_view text) {
    return find_part(sense, text) != std::string_view::npos;
}

}  // namespace janken::importer
