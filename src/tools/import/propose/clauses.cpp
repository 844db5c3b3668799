#include "tools/import/propose/clauses.hpp"

#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/lexicon.hpp"
#include "tools/import/words.hpp"

namespace janken::importer {
namespace {

constexpr std::size_t nowhere = std::string::npos;

std::size_t arrow_size(std::string_view text) {
    constexpr std::size_t longest = 12;
    if (is_ascii(text.substr(0, 1)) && std::string_view("<>=-").find(text[0]) == nowhere) {
        return 0;
    }
    std::size_t size = 0;
    for (std::size_t end = 0; end < std::min(text.size(), longest);) {
        const CodePoint next = first_code_point(text.substr(end));
        end += next.size;
        if (is_arrow(text.substr(0, end))) {
            size = end;
        } else if (next.value != '-') {
            break;
        }
    }
    return size;
}

/// Adds "a", "->" and "b" for "a->b". A word that has an arrow only at its ends, as "<b>" does, is
/// whole.
void add_between_arrows(const Snippet& word, Clause& parts) {
    const std::string_view text = word.text;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = arrow_size(text.substr(at));
        if (size > 0 && at > start && at + size < text.size()) {
            parts.push_back({text.substr(start, at - start), word.span});
            parts.push_back({text.substr(at, size), word.span});
            start = at + size;
        }
        at += size > 0 ? size : first_code_point(text.substr(at)).size;
    }
    parts.push_back({text.substr(start), word.span});
}

Clause clause_of(std::string_view subject, std::string_view verb, std::string_view object,
                 Span span) {
    Clause clause{{trim(subject), span}, {verb, span}, {trim(object), span}};
    std::erase_if(clause, [](const Snippet& word) { return word.text.empty(); });
    return clause;
}

std::optional<Clause> split_japanese(const Snippet& whole, bool leads) {
    constexpr auto predicates =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"勝", "beats"},
                                                                      {"強", "beats"},
                                                                      {"負", "loses to"},
                                                                      {"弱", "loses to"},
                                                                      {"あいこ", "ties with"},
                                                                      {"引き分", "ties with"}});
    constexpr std::string_view topic = "は";
    const std::string_view text = whole.text;
    const std::size_t mark = text.find(topic, 1);
    if (leads && mark == nowhere) {
        return std::nullopt;
    }
    const std::size_t object = mark == nowhere ? 0 : mark + topic.size();
    const std::string_view subject = mark == nowhere ? "" : text.substr(0, mark);
    for (const auto& [stem, meaning] : predicates) {
        const std::string_view particle = meaning == "ties with" ? "と" : "に";
        for (std::size_t at = text.find(particle, object + 1); at != nowhere;
             at = text.find(particle, at + 1)) {
            if (trim(text.substr(at + particle.size())).starts_with(stem)) {
                // A denial is passed on as it is, to be refused as a verb.
                const bool denies = table::speaks_of(table::Topic::denial, text.substr(at));
                return clause_of(subject, denies ? text.substr(at) : meaning,
                                 text.substr(object, at - object), whole.span);
            }
        }
    }
    const std::size_t at = text.find("を", object + 1);
    return at == nowhere ? std::nullopt
                         : std::optional(clause_of(subject, text.substr(at),
                                                   text.substr(object, at - object), whole.span));
}

std::optional<Clause> split_chinese(const Snippet& whole, bool leads) {
    // Longer verbs come first, and last 克, which many names have in them.
    constexpr auto verbs = std::to_array<std::string_view>(
        {"不敌", "不能", "不",   "被",   "战胜", "戰勝", "胜过", "打败",
         "击败", "克制", "输给", "輸給", "负于", "負於", "败给", "害怕",
         "打平", "胜",   "勝",   "赢",   "贏",   "怕",   "剋",   "克"});
    const std::string_view text = whole.text;
    for (const std::string_view verb : verbs) {
        const std::size_t at = text.find(verb, leads ? 1 : 0);
        if (at != nowhere && at + verb.size() < text.size()) {
            return clause_of(text.substr(0, at), verb, text.substr(at + verb.size()), whole.span);
        }
    }
    return std::nullopt;
}

/// The subject, the verb and the object of AはBに勝つ or A胜B. Unless the clause `leads` its line,
/// it may have no subject.
std::optional<Clause> split_unspaced(const Clause& clause, bool leads) {
    // Japanese for learners has spaces around its particles.
    if (clause.size() > 1 && clause[1].text != "は") {
        return std::nullopt;
    }
    const char* const begin = clause.front().text.data();
    const std::string_view last = clause.back().text;
    const Snippet whole{{begin, static_cast<std::size_t>(last.data() - begin) + last.size()},
                        {clause.front().span.begin, clause.back().span.end}};
    const auto japanese = split_japanese(whole, leads);
    return japanese ? japanese : split_chinese(whole, leads);
}

bool ends_clause(char32_t c) {
    return std::u32string_view(U",;!，、；。！").find(c) != std::u32string_view::npos;
}

struct Word {
    std::string_view text;
    std::size_t size;  ///< With its quotes.
    bool quoted;
};

Word first_word(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> quotes{
        {{"\"", "\""}, {"“", "”"}, {"「", "」"}, {"`", "`"}, {"**", "**"}, {"'", "'"}}};
    constexpr std::size_t longest_quotation = 256;
    for (const auto& [open, close] : quotes) {
        if (text.starts_with(open)) {
            const std::size_t end = text.substr(0, longest_quotation).find(close, open.size());
            if (end != std::string_view::npos) {
                return {text.substr(open.size(), end - open.size()), end + close.size(), true};
            }
        }
    }
    std::size_t size = 0;
    while (size < text.size()) {
        const CodePoint next = first_code_point(text.substr(size));
        if (is_space(next.value) || ends_clause(next.value)) {
            break;
        }
        size += next.size;
    }
    return {text.substr(0, size), size, false};
}

/// The size of the aside that `text` starts with, if it does.
std::size_t aside_size(std::string_view text) {
    // The lizard-Spock rules are usually quoted with these words in them.
    constexpr std::string_view flourish = "as it always has";
    if (text.starts_with(flourish)) {
        return flourish.size();
    }
    const std::string_view close = text.starts_with('(') ? ")" : "）";
    const bool opens = text.starts_with('(') || text.starts_with("（");
    const std::size_t end = opens ? text.substr(0, 1024).find(close) : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + close.size();
}

/// "a > b > c" is "a > b" and "b > c".
void add_links(const Clause& chain, std::vector<Clause>& clauses) {
    auto start = chain.begin();
    auto last_arrow = chain.end();
    for (auto word = chain.begin(); word != chain.end(); ++word) {
        if (is_arrow(word->text)) {
            if (last_arrow != chain.end()) {
                clauses.emplace_back(start, word);
                start = last_arrow + 1;
            }
            last_arrow = word;
        }
    }
    clauses.emplace_back(start, chain.end());
}

/// A word in quotes is a name, whatever is in it.
void add_word(const Snippet& word, bool quoted, Clause& clause) {
    if (quoted) {
        clause.push_back(word);
    } else {
        add_between_arrows(word, clause);
    }
}

std::vector<Clause> as_simple_clauses(const std::vector<Clause>& written) {
    std::vector<Clause> clauses;
    bool unspaced = true;
    for (const Clause& clause : written) {
        if (!clause.empty()) {
            const auto words = unspaced ? split_unspaced(clause, clauses.empty()) : std::nullopt;
            unspaced = unspaced && (words || !clauses.empty());
            add_links(words ? *words : clause, clauses);
        }
    }
    return clauses;
}

bool has_sure_verb(const Clause& clause) {
    constexpr std::size_t longest = 4;
    for (std::size_t start = 1; start + 1 < clause.size(); ++start) {
        std::string words;
        for (std::size_t end = start; end + 1 < clause.size() && end < start + longest; ++end) {
            words.append(words.empty() ? "" : " ").append(clause[end].text);
            if (is_sure_verb(words)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

bool is_sure_verb(std::string_view words) {
    const auto verb = table::parse_verb(words);
    const bool may_go_on = verb && !verb->kept.empty() && is_ascii(words) &&
                           words.find(' ') == std::string_view::npos &&
                           !fold(words).starts_with("defeat");
    return is_arrow(words) || (verb && words.size() > 1 && !may_go_on);
}

bool are_clauses(std::span<const Snippet> cells) {
    Names starts;
    std::vector<std::string> ends;
    for (const Snippet& cell : cells) {
        for (const Clause& clause : split_clauses(cell)) {
            if (has_sure_verb(clause)) {
                return true;
            }
            if (clause.size() >= 3) {
                starts.insert(fold(clause[fold(clause[0].text) == "the" ? 1 : 0].text));
                ends.push_back(fold(clause.back().text));
            }
        }
    }
    return 2 * ends.size() >= cells.size() &&
           (cells.size() == 2 ||
            ranges::any_of(ends, [&](const std::string& end) { return starts.contains(end); }));
}

std::vector<Clause> split_clauses(const Snippet& line) {
    // In a quoted scalar the text is not the source's, and a word can only point at the whole.
    const bool is_verbatim = line.span.end - line.span.begin == line.text.size();
    std::vector<Clause> clauses(1);
    clauses[0].reserve(3);
    const std::string_view text = line.text;
    for (std::size_t at = 0; at < text.size() && text.size() <= most_sentence_bytes;) {
        const CodePoint next = first_code_point(text.substr(at));
        bool ends = ends_clause(next.value);
        if (ends || is_space(next.value)) {
            at += next.size;
        } else if (const std::size_t aside = aside_size(text.substr(at)); aside > 0) {
            at += aside;
        } else {
            Word word = first_word(text.substr(at));
            const std::size_t begin = line.span.begin + at;
            at += word.size;
            const bool joins = !word.quoted && is_listed(fold(word.text), "|and|&|but|while|");
            const bool stops = !word.quoted && word.text.ends_with('.') && fold(word.text) != "vs.";
            word.text.remove_suffix(stops ? 1 : 0);
            if (!joins && !fold(word.text).empty()) {
                add_word({word.text, is_verbatim ? span_of(begin, begin + word.size) : line.span},
                         word.quoted, clauses.back());
            }
            ends = joins || stops;
        }
        if (ends) {
            clauses.emplace_back();
        }
    }
    return as_simple_clauses(clauses);
}

}  // namespace janken::importer
