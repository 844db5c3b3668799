// Sentences that have no spaces to split them at: `a>b`, and those in Japanese and Chinese.
#include <algorithm>
#include <array>

#include "janken/text/unicode.hpp"
#include "tools/import/detect/lines.hpp"
#include "tools/import/vocabulary.hpp"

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

Clause clause_of(const std::string& subject, const std::string& verb, const std::string& object,
                 Span span) {
    Clause clause{{subject, span}, {verb, span}, {object, span}};
    std::erase_if(clause, [](const Snippet& word) { return word.text.empty(); });
    return clause;
}

std::optional<Clause> split_japanese(const Snippet& whole, bool leads) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> predicates{
        {{"に勝", "beats"},
         {"に強", "beats"},
         {"に負", "loses to"},
         {"に弱", "loses to"},
         {"とあいこ", "ties with"},
         {"と引き分", "ties with"},
         {"を", ""}}};
    constexpr std::string_view topic = "は";
    const std::string& text = whole.text;
    const std::size_t mark = text.find(topic, 1);
    const std::size_t object = mark == nowhere ? 0 : mark + topic.size();
    for (const auto& [start, meaning] : predicates) {
        const std::size_t at = text.find(start, object + 1);
        if (at == nowhere || (leads && mark == nowhere)) {
            continue;
        }
        // A denial is passed on as it is, to be refused as a verb.
        const std::string rest = text.substr(at);
        const bool denied = rest.find("ない") != nowhere || rest.find("ません") != nowhere;
        return clause_of(mark == nowhere ? "" : text.substr(0, mark),
                         denied || meaning.empty() ? rest : std::string(meaning),
                         text.substr(object, at - object), whole.span);
    }
    return std::nullopt;
}

std::optional<Clause> split_chinese(const Snippet& whole, bool leads) {
    const std::string& text = whole.text;
    // Longer verbs come first, and last 克, which many names have in them.
    for (const std::string_view verb : words_of(Sense::chinese_verb)) {
        const std::size_t at = text.find(verb, leads ? 1 : 0);
        if (at != nowhere && at + verb.size() < text.size()) {
            return clause_of(text.substr(0, at), std::string(verb), text.substr(at + verb.size()),
                             whole.span);
        }
    }
    return std::nullopt;
}

}  // namespace

void add_between_arrows(const Snippet& word, Clause& parts) {
    const std::string_view text = word.text;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = arrow_size(text.substr(at));
        if (size > 0 && at > start && at + size < text.size()) {
            parts.push_back({std::string(text.substr(start, at - start)), word.span});
            parts.push_back({std::string(text.substr(at, size)), word.span});
            start = at + size;
        }
        at += size > 0 ? size : first_code_point(text.substr(at)).size;
    }
    parts.push_back({std::string(text.substr(start)), word.span});
}

std::optional<Clause> split_unspaced(const Clause& clause, bool leads) {
    // Japanese for learners has spaces around its particles.
    const bool has_particle = clause.size() > 1 && clause[1].text == "は";
    if (clause.size() > 1 && !has_particle) {
        return std::nullopt;
    }
    Snippet whole{"", {clause.front().span.begin, clause.back().span.end}};
    for (const Snippet& word : clause) {
        whole.text += word.text;
    }
    const auto japanese = split_japanese(whole, leads);
    return japanese ? japanese : split_chinese(whole, leads);
}

}  // namespace janken::importer
