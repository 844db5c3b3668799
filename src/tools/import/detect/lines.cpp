#include "tools/import/detect/lines.hpp"

#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/unicode.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

std::string_view without_bullet(std::string_view line) {
    if (line.empty()) {
        return line;
    }
    const CodePoint first = first_code_point(line);
    if (std::u32string_view(U"•・·◦▪").find(first.value) != std::u32string_view::npos) {
        return trim(line.substr(first.size));
    }
    // These may also start a name, so they need a space after them.
    std::size_t size = std::u32string_view(U"-*+–—").find(first.value) != std::u32string_view::npos
                           ? first.size
                           : 0;
    const std::size_t digits = line.find_first_not_of("0123456789");
    if (digits > 0 && digits < line.size() && (line[digits] == '.' || line[digits] == ')')) {
        size = digits + 1;
    }
    const bool spaced = size < line.size() && is_space(first_code_point(line.substr(size)).value);
    return spaced ? trim(line.substr(size)) : line;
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

}  // namespace

std::vector<Snippet> split_lines(const Source& source) {
    std::vector<Snippet> lines;
    for (std::size_t number = 1; number <= source.line_starts.size(); ++number) {
        const std::string_view line =
            without_bullet(trim(text_of(source, line_span(source, number))));
        if (line.find_first_not_of("-=_*\x1A") != std::string_view::npos) {
            const auto begin = static_cast<std::size_t>(line.data() - source.text.data());
            lines.push_back({std::string(line), span_of(begin, begin + line.size())});
        }
    }
    return lines;
}

bool is_remark(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

bool is_heading(const Snippet& line) {
    return is_remark(line.text) || line.text.ends_with(':') || line.text.ends_with("：");
}

bool has_known_verb(const Clause& clause) {
    constexpr std::size_t longest = 4;
    for (std::size_t start = 1; start + 1 < clause.size(); ++start) {
        std::string words;
        for (std::size_t end = start; end + 1 < clause.size() && end < start + longest; ++end) {
            words += (words.empty() ? "" : " ") + clause[end].text;
            if (is_arrow(words) || (words.size() > 1 && is_known_verb(words))) {
                return true;
            }
        }
    }
    return false;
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
            const bool joins = !word.quoted && is_word(Sense::conjunction, fold(word.text));
            const bool stops = !word.quoted && word.text.ends_with('.') && fold(word.text) != "vs.";
            word.text.remove_suffix(stops ? 1 : 0);
            if (!joins && !fold(word.text).empty()) {
                add_word({std::string(word.text),
                          is_verbatim ? span_of(begin, begin + word.size) : line.span},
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
