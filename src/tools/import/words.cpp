#include "tools/import/words.hpp"

#include <array>
#include <span>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/lexicon.hpp"

namespace janken::importer {
namespace {

/// Folded, and without spaces, dots, dashes and underscores.
constexpr auto titles_by_role = std::to_array<std::pair<Role, std::string_view>>({
    {Role::beats,
     "|beats|beat|defeats|wins|victory|victories|strong|winsagainst|winsover|strongagainst|losers|"
     "strengths|strongvs|strongto|effectiveagainst|supereffectiveagainst|goodagainst|得意|克制|"},
    {Role::loses_to,
     "|losesto|defeatedby|beatenby|weak|loses|losesagainst|weakagainst|weakto|weakvs|weakness|"
     "weaknesses|counteredby|killedby|eatenby|vulnerableto|vulnerabilities|badagainst|loseto|"
     "lostto|losses|弱点|苦手|天敵|天敌|被克制|输给|"},
    {Role::draws_with, "|draws|ties|drawswith|tieswith|"},
    {Role::name, "|name|hand|weapon|object|"},
    {Role::winner, "|winner|winners|win|victor|勝ち|勝者|胜者|赢家|"},
    {Role::loser, "|loser|looser|lose|loss|負け|敗者|败者|输家|"},
    {Role::verb, "|verb|verbs|action|how|method|動詞|动词|"},
    {Role::result, "|result|outcome|結果|勝敗|结果|胜负|"},
    {Role::counter, "|id|no|#|index|(index)|number|row|番号|编号|"},
});

std::string without_any(std::string text, std::string_view marks) {
    std::erase_if(text, [&](char byte) { return marks.find(byte) != std::string_view::npos; });
    return text;
}

std::vector<std::string_view> parts_between(std::string_view text,
                                            std::span<const std::string_view> marks) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const auto mark = ranges::find_if(marks, [&](std::string_view each) {
            return at < text.size() && text[at] == each[0] && text.substr(at).starts_with(each);
        });
        if (at >= start && (mark != marks.end() || at == text.size())) {
            parts.push_back(trim(text.substr(start, at - start)));
            start = at + (at == text.size() ? 0 : mark->size());
        }
    }
    std::erase(parts, "");
    return parts;
}

}  // namespace

Role role_of(std::string_view title) {
    std::string word = without_any(fold(title), " _-.");
    word.erase(word.find_last_not_of("0123456789") + 1);
    for (const auto& [role, titles] : titles_by_role) {
        if (is_listed(word, titles)) {
            return role;
        }
    }
    return Role::other;
}

std::optional<Outcome> outcome_of(Role role) {
    switch (role) {
        case Role::beats: return Outcome::win;
        case Role::loses_to: return Outcome::loss;
        case Role::draws_with: return Outcome::draw;
        default: return std::nullopt;
    }
}

bool is_total(std::string_view title) {
    // A total's title is made of these parts alone, so "Total Eclipse" is a hand. Of two parts that
    // start alike, the longer comes first.
    constexpr auto parts = std::to_array<std::string_view>(
        {"totals", "total",  "grand",  "overall", "sum",  "average", "avg",   "mean", "wins",
         "win",    "losses", "loss",   "draws",   "ties", "rate",    "ratio", "wr",   "pct",
         "score",  "points", "合計",   "総合",    "計",   "平均",    "合计",  "总计", "勝ち数",
         "負け数", "勝数",   "勝利数", "勝率",    "胜率", "胜场",    "得点",  "得分"});
    const std::string whole = without_any(fold(title), " _-.:%#()/");
    std::string_view rest = whole;
    while (!rest.empty()) {
        const auto part =
            ranges::find_if(parts, [&](std::string_view each) { return rest.starts_with(each); });
        if (part == parts.end()) {
            return false;
        }
        rest.remove_prefix(part->size());
    }
    return !whole.empty();
}

bool is_surely_total(std::string_view title) {
    return ranges::any_of(table::words_of(title), [](const std::string& word) {
        return is_listed(
            word, "|total|totals|overall|sum|average|avg|mean|rate|合計|総合|計|平均|合计|总计|");
    });
}

bool may_run_backwards(std::string_view label) {
    return table::speaks_of(table::Topic::losing, label) ||
           table::speaks_of(table::Topic::defending, label);
}

bool is_filler(std::string_view text) {
    return is_listed(fold(text),
                     "||-|--|‐|–|—|―|−|ー|\\|/|.|·|・|*|?|na|n/a|#n/a|nan|null|none|~|");
}

bool is_code(std::string_view text) {
    return read_number(text) || read_scores(text) || is_listed(fold(text), "|true|false|");
}

std::optional<Outcome> result_of(std::string_view text) {
    const std::string sign = text.size() <= 3 ? fold(text) : "";
    if (sign == ">" || sign == "<") {
        return sign == ">" ? Outcome::win : Outcome::loss;
    }
    const bool is_level = sign == "=" || sign == "==" || sign == "≒" || sign == "≈";
    return is_level ? Outcome::draw : table::parse_result(text);
}

bool is_result(std::string_view text, const Options& options) {
    return result_of(text) || options.value_of(text) != nullptr;
}

bool is_value(std::string_view text, const Options& options) {
    return is_result(text, options) || is_filler(text) || is_code(text);
}

bool is_arrow(std::string_view word) {
    if (is_ascii(word) && word.find_first_of("<>=") == std::string_view::npos) {
        return false;
    }
    const std::string folded = fold(word);
    return is_listed(folded, "|→|←|⇒|⇐|⟶|⟵|➡|⬅|➔|➜|≥|≤|↔|⇔|") ||
           (folded.find_first_not_of("<>=-") == std::string::npos &&
            folded.find_first_of("<>=") != std::string::npos);
}

std::vector<std::string_view> listed_names(std::string_view text, const IsHand& is_hand) {
    // The strong marks come first. Names hold the weak ones too, so a list with those must name two
    // hands, and a list with only spaces must name nothing else.
    constexpr auto marks = std::to_array<std::string_view>(
        {",", "，", "、", ";", "；", "\n", "<br>", "<br/>", "<br />", "|", "/", "／", "・", "&",
         "+", " and ", " or ", " ", "　"});
    constexpr std::size_t strong = 10;
    constexpr std::size_t visible = marks.size() - 2;
    const auto known = [&](std::string_view part) { return is_hand(fold(part)); };
    if (known(text)) {
        return {text};
    }
    const auto hands_in = [&](const std::vector<std::string_view>& parts) {
        return static_cast<std::size_t>(ranges::count_if(parts, known));
    };
    auto coarse = parts_between(text, std::span(marks).first(strong));
    auto fine = parts_between(text, std::span(marks).first(visible));
    if (fine.size() == 1) {
        auto words = parts_between(text, marks);
        if (!words.empty() && hands_in(words) == words.size()) {
            return words;
        }
    }
    const std::size_t hands = hands_in(coarse);
    const std::size_t to_match = hands + (text.find(" and ") == std::string_view::npos ? 1 : 0);
    if (hands < coarse.size() && hands_in(fine) >= std::max<std::size_t>(to_match, 2)) {
        return fine;
    }
    return hands > 0 ? coarse : std::vector{text};
}

bool holds_hands(std::string_view text, const Names& hands, std::string_view own) {
    const auto is_hand = [&](const std::string& name) { return hands.contains(name); };
    return ranges::any_of(listed_names(text, is_hand), [&](std::string_view name) {
        const std::string folded = fold(name);
        return folded != own && is_hand(folded) && !is_filler(folded) && !is_code(folded);
    });
}

}  // namespace janken::importer
