#include "table/lexicon.hpp"

#include <array>
#include <cctype>
#include <span>
#include <unordered_map>
#include <utility>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::table {
namespace {

// Every list in this file is folded, and has a bar after each entry.
using OutcomeList = std::pair<Outcome, std::string_view>;

constexpr std::array<OutcomeList, 3> result_words{{
    {Outcome::win,
     "win|wins|won|w|winner|victory|beats|you win|you won|○|◯|〇|⭕|◎|"
     "勝|勝ち|かち|勝利|勝つ|あなたの勝ち|胜|胜利|获胜|赢|贏|赢了|你赢了|"},
    {Outcome::loss,
     "lose|loses|loss|lost|l|loser|defeat|you lose|you lost|×|✕|✖|✗|❌|●|"
     "負|負け|まけ|敗|敗北|負ける|あなたの負け|负|败|失败|输|輸|输了|你输了|"},
    {Outcome::draw,
     "draw|draws|drew|drawn|d|tie|ties|tied|t|even|△|▲|"
     "分|引分|引分け|引き分け|ひきわけ|あいこ|アイコ|相子|平|平局|平手|打平|和|和局|"},
}};

/// The verbs that say no more than their outcome.
constexpr std::array<OutcomeList, 3> plain_verbs{{
    {Outcome::win, "beat|wins against|wins over|win against|>|->|=>|→|"},
    {Outcome::loss,
     "<|<-|<--|<=|←|⇐|⟵|⬅|loses to|lose to|lost to|looses to|loses against|lose against|"
     "lost against|looses against|falls to|yields to|succumbs to|surrenders to|dies to|weak to|"
     "weak against|weak vs|weaker than|bad against|vulnerable to|vulnerable against|fears|fear|"
     "afraid of|scared of|takes double damage from|takes extra damage from|"
     "takes more damage from|输给|輸給|输于|负于|負於|败给|敗給|败于|不敌|怕|害怕|"},
    {Outcome::draw,
     "=|==|equals|draws with|draw with|draws against|ties with|tie with|ties against|tied with|"
     "drawn with|drew with|draws to|equal to|equal with|even with|level with|"},
}};

/// The verbs of a win that a ruleset keeps. They include every verb of the built-in games.
constexpr std::array<OutcomeList, 1> kept_verbs{{
    {Outcome::win,
     "strong against|strong vs|stronger than|effective against|good against|defeats|blunts|breaks|"
     "burns|captures|counters|covers|crushes|cuts|decapitates|defuses|destroys|disproves|eats|"
     "extinguishes|kills|overcomes|poisons|smashes|trumps|vaporises|vaporizes|wraps|-->|⇒|⟶|➡|➔|➜|"
     "克|剋|克制|战胜|戰勝|胜过|打败|打敗|击败|擊敗|"},
}};

/// By `Sense`.
constexpr std::array<std::string_view, 12> sense_words{
    "na|n/a|#n/a|<na>|nan|none|null|nil|missing|timeout|forfeit|-|--|?|なし|无|",
    "v|vs|vs.|versus|against|x|×|:|対|对|",
    "hand|move|choice|throw|play|pick|shape|sign|gesture|action|手|出した手|出拳|手势|",
    "1|a|i|one|first|1st|left|home|先手|甲|",
    "2|b|ii|two|second|2nd|right|away|後手|后手|乙|",
    "me|my|mine|self|own|user|human|自分|私|我|我方|玩家|",
    "you|your|yours|あなた|你|",
    "opponent|opponents|opp|oppo|other|foe|enemy|rival|their|them|computer|cpu|com|comp|ai|bot|"
    "partner|"
    "相手|对手|對手|对方|电脑|",
    "winner|winners|winning|victor|勝者|胜者|赢家|",
    "loser|losers|losing|敗者|负者|败者|输家|",
    "result|outcome|won|win|結果|勝敗|结果|",
    "role|side|team|as|役割|陣営|角色|阵营|",
};

/// By `Topic`. An entry that ends in `*` is a stem, and one outside ASCII is found inside any word.
constexpr std::array<std::string_view, 6> topic_words{
    "win|wins|winner*|winning|won|victor*|beat|beats|beating|strong*|strength*|勝|胜|赢|贏|強|",
    "lose|loses|loser*|losing|lost|loss|losses|looses|looser*|beaten|defeated|countered|weak*|"
    "vulnerab*|susceptib*|struggl*|succumb*|surrender*|suffer*|fear|fears|feared|fearing|afraid|"
    "scared|flee|flees|fleeing|fled|bad|badly|poor|poorly|worse|worst|inferior|ineffective|"
    "disadvantag*|victim*|predator*|threat|threats|takes|taken|taking|took|receiv*|incoming|"
    "counter|damage from|負|负|敗|败|输|輸|弱|怕|被|苦手|天敵|天敌|",
    "draw|draws|drawn|drew|tie|ties|tied|equal*|even|evenly|same|neutral|あいこ|引き分|引分|平|",
    "att|atk|attack*|offen*|攻|",
    "def|defend*|defens*|defenc*|target*|resist*|immun*|防|守|耐性|",
    "not|never|cannot|can't|doesn't|don't|isn't|aren't|won't|ない|ません|不|",
};

std::vector<std::string_view> list_entries(std::string_view list) {
    std::vector<std::string_view> entries;
    for (; !list.empty(); list.remove_prefix(entries.back().size() + 1)) {
        entries.push_back(list.substr(0, list.find('|')));
    }
    return entries;
}

class OutcomeIndex {
public:
    explicit OutcomeIndex(std::span<const OutcomeList> lists) {
        for (const auto& [outcome, list] : lists) {
            for (const std::string_view entry : list_entries(list)) {
                outcomes_.emplace(entry, outcome);
            }
        }
    }

    std::optional<Outcome> find(std::string_view folded) const {
        const auto found = outcomes_.find(folded);
        return found == outcomes_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::unordered_map<std::string_view, Outcome> outcomes_;
};

/// "weak to" for "is very weak to".
std::string without_adverbs(std::string verb) {
    for (std::size_t space = verb.find(' ');
         space != std::string::npos &&
         is_listed(verb.substr(0, space), "|is|are|very|super|also|always|");
         space = verb.find(' ')) {
        verb.erase(0, space + 1);
    }
    return verb;
}

/// "is cut by" or "eaten by".
bool is_passive(const std::string& verb) {
    return verb.ends_with("ed by") || verb.ends_with("en by") ||
           (verb.ends_with(" by") &&
            is_listed(verb.substr(0, verb.find(' ')), "|is|are|gets|get|"));
}

/// The words with a space on both sides of each, so that a search finds whole words.
std::string spaced_words(std::string_view label) {
    std::string text = " ";
    for (const std::string& word : words_of(label)) {
        text += word + ' ';
    }
    return text;
}

}  // namespace

std::optional<Outcome> parse_result(std::string_view text) {
    static const OutcomeIndex results(result_words);
    std::string word = fold(text);
    while (word.ends_with('!') || word.ends_with('.')) {
        word.pop_back();
    }
    return results.find(word);
}

std::optional<Verb> parse_verb(std::string_view text) {
    static const OutcomeIndex plain(plain_verbs);
    static const OutcomeIndex kept(kept_verbs);
    const std::string folded = fold(text);
    const std::string bare = without_adverbs(folded);
    if (const auto outcome = plain.find(bare)) {
        return Verb{*outcome};
    }
    if (kept.find(bare) || kept.find(bare + 's') || kept.find(bare + "es")) {
        // Web pages are full of no-break spaces.
        return Verb{Outcome::win, replace_each(trim(text), "\u00A0", " ")};
    }
    if (is_passive(folded) && !speaks_of(Topic::denial, folded)) {
        return Verb{Outcome::loss};
    }
    const auto outcome = parse_result(bare);
    return outcome ? std::optional(Verb{*outcome}) : std::nullopt;
}

bool is_word(Sense sense, std::string_view folded) {
    return ranges::contains(list_entries(sense_words.at(static_cast<std::size_t>(sense))), folded);
}

std::vector<std::string> words_of(std::string_view label) {
    const std::string text = replace_each(normalise(label), "’", "'");
    const auto is = [&](int (*kind)(int), std::size_t at) {
        return at < text.size() && kind(static_cast<unsigned char>(text[at])) != 0;
    };
    // A word starts where digits start or end, and at the capital of `myHand` or `AHand`.
    const auto starts_word = [&](std::size_t at) {
        return is(std::isdigit, at) != is(std::isdigit, at - 1) ||
               (is(std::isupper, at) && (is(std::islower, at - 1) ||
                                         (is(std::isupper, at - 1) && is(std::islower, at + 1))));
    };
    std::vector<std::string> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const bool is_gap = at == text.size() || is(std::ispunct, at) || is(std::isspace, at);
        if (is_gap || (at > start && starts_word(at))) {
            if (at > start) {
                words.push_back(fold(text.substr(start, at - start)));
            }
            start = is_gap ? at + 1 : at;
        }
    }
    return words;
}

bool speaks_of(Topic topic, std::string_view label) {
    static const auto patterns = [] {
        std::array<std::vector<std::string>, topic_words.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            for (const std::string_view entry : list_entries(topic_words.at(i))) {
                std::string pattern = is_ascii(entry) ? spaced_words(entry) : std::string(entry);
                pattern.resize(pattern.size() - (entry.ends_with('*') ? 1 : 0));
                all.at(i).push_back(pattern);
            }
        }
        return all;
    }();
    const std::string text = spaced_words(label);
    return (topic == Topic::losing && (text.ends_with("ed by ") || text.ends_with("en by "))) ||
           ranges::any_of(
               patterns.at(static_cast<std::size_t>(topic)),
               [&](const std::string& pattern) { return text.find(pattern) != std::string::npos; });
}

}  // namespace janken::table
