#include "tools/import/readers/grammar.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

constexpr std::size_t most_name_words = 6;
constexpr std::size_t most_clause_words = 24;

Span span_of_words(Words words) {
    return {words.front().span.begin, words.back().span.end};
}

std::string key_of(Words words) {
    return words.size() == 1 ? fold(words[0].text) : fold(joined(words).text);
}

Lexicon learn_from_places(const std::vector<std::vector<Clause>>& lines) {
    Lexicon lexicon;
    std::unordered_set<std::string> starts;
    std::unordered_set<std::string> ends;
    std::vector<std::string> seen;
    for (const std::vector<Clause>& clauses : lines) {
        seen.clear();
        for (const Clause& clause : clauses) {
            const Words words = without_article(clause);
            const bool leads = &clause == clauses.data();
            for (std::size_t n = 1; n <= std::min(words.size(), most_name_words); ++n) {
                if (n + 2 <= words.size()) {
                    starts.insert(key_of(words.first(n)));
                }
                if (n + 2 <= words.size() || !leads) {
                    ends.insert(key_of(words.last(n)));
                }
            }
            if (words.size() == 3 && leads) {
                lexicon.names.insert(key_of(words.first(1)));
                lexicon.names.insert(key_of(words.last(1)));
                lexicon.verbs.insert(fold(words[1].text));
            }
            for (const Snippet& word : words) {
                seen.push_back(fold(word.text));
            }
        }
        ranges::sort(seen);
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
        for (const std::string& word : seen) {
            ++lexicon.lines_with[word];
        }
    }
    std::erase_if(starts, [&](const std::string& name) { return !ends.contains(name); });
    lexicon.names.merge(starts);
    std::erase_if(lexicon.verbs,
                  [&](const std::string& verb) { return lexicon.names.contains(verb); });
    return lexicon;
}

/// "Grass but loses to Water" is no name, though "Lost Soul" is.
bool hides_a_verb(Words name, const Lexicon& lexicon) {
    for (std::size_t start = 0; name.size() > 1 && start < name.size(); ++start) {
        const bool may_be_adjective = start == 0 && !fold(name[0].text).ends_with('s');
        for (std::size_t size = may_be_adjective ? 2 : 1; start + size <= name.size(); ++size) {
            if (lexicon.is_verb(name.subspan(start, size))) {
                return true;
            }
        }
        if (is_word(Sense::grammar, fold(name[start].text)) || is_arrow(name[start].text)) {
            return true;
        }
    }
    return false;
}

/// How well a split agrees with the rest of the text; nothing if it is impossible. Known names
/// count most, and the longer the better, so that `fire ant` is not taken for `fire`.
std::optional<std::size_t> fit_of(const Sentence& split, const Lexicon& lexicon) {
    const bool known_verb = lexicon.is_verb(split.verb);
    const auto hides_a_name = [&](const Snippet& word) { return lexicon.is_name({&word, 1}); };
    if (!known_verb && ranges::any_of(split.verb, hides_a_name)) {
        return std::nullopt;
    }
    // "wins against" is a verb as "wins" is, and must come out ahead of it.
    std::size_t fit = known_verb ? 30 + split.verb.size() : 0;
    for (const Words name : {split.subject, split.object}) {
        fit += !name.empty() && lexicon.is_name(name) ? 20 + name.size() : 0;
    }
    return fit;
}

/// The one best way to split `words`. Without `has_subject`, they are only a verb and an object.
std::optional<Sentence> best_split(Words words, bool has_subject, const Lexicon& lexicon) {
    std::optional<Sentence> best;
    std::optional<std::size_t> best_fit;
    const std::size_t longest = has_subject ? most_name_words : 0;
    for (std::size_t start = has_subject ? 1 : 0; start <= longest; ++start) {
        for (std::size_t end = start + 1; end < words.size(); ++end) {
            const Sentence split{words.first(start), words.subspan(start, end - start),
                                 without_article(words.subspan(end)), span_of_words(words)};
            if (split.object.size() > most_name_words || fold(split.verb.back().text) == "the") {
                continue;
            }
            if (const auto fit = fit_of(split, lexicon); fit && fit >= best_fit &&
                                                         !hides_a_verb(split.subject, lexicon) &&
                                                         !hides_a_verb(split.object, lexicon)) {
                best = fit == best_fit ? std::nullopt : std::optional(split);
                best_fit = fit;
            }
        }
    }
    return best;
}

/// A later clause may leave out the subject, or the subject and the verb.
std::optional<Sentence> continue_from(const Sentence& before, Words words, const Lexicon& lexicon) {
    if (words.size() == 1 || (lexicon.is_name(words) && !hides_a_verb(words, lexicon))) {
        return Sentence{before.subject, before.verb, words, span_of_words(words)};
    }
    bool has_subject = false;
    for (std::size_t n = 1; n + 2 <= words.size(); ++n) {
        has_subject = has_subject || lexicon.is_name(words.first(n));
    }
    std::optional<Sentence> sentence = best_split(words, has_subject, lexicon);
    if (sentence && !has_subject) {
        sentence->subject = before.subject;
    }
    return sentence;
}

}  // namespace

Snippet joined(Words words) {
    Snippet phrase{"", span_of_words(words)};
    for (const Snippet& word : words) {
        phrase.text.append(phrase.text.empty() ? 0 : 1, ' ').append(word.text);
    }
    return phrase;
}

Words without_article(Words words) {
    return words.size() > 1 && fold(words[0].text) == "the" ? words.subspan(1) : words;
}

bool Lexicon::is_name(Words words) const {
    return names.contains(key_of(words));
}

bool Lexicon::is_verb(Words words) const {
    const std::string key = key_of(words);
    // Whatever ends in "eaten by" is passive, but only from "is" on is it all verb.
    const bool has_excess = key.ends_with(" by") && words.size() > 2 && !key.starts_with("is ") &&
                            !key.starts_with("are ") && !key.starts_with("get");
    if (verbs.contains(key)) {
        return true;
    }
    const auto [known, is_new] = known_verbs.try_emplace(key);
    if (is_new) {
        known->second = is_known_verb(key) && (key.size() > 1 || is_arrow(key)) && !has_excess;
    }
    return known->second;
}

const std::optional<Verb>& Lexicon::meaning(Words verb) const {
    const auto [found, is_new] = meanings.try_emplace(joined(verb).text);
    if (is_new) {
        found->second = read_verb(found->first);
    }
    return found->second;
}

bool Lexicon::is_shared(Words words) const {
    const auto found = lines_with.find(fold(words.back().text));
    return is_name(words) && found != lines_with.end() && found->second > 1;
}

std::vector<Sentence> parse_line(const std::vector<Clause>& clauses, const Lexicon& lexicon) {
    std::vector<Sentence> sentences;
    for (const Clause& clause : clauses) {
        const Words words = without_article(clause);
        // A "not" anywhere would otherwise pass for part of a name.
        if (words.size() > most_clause_words || has_word(Sense::denial, key_of(words))) {
            return {};
        }
        const auto sentence = sentences.empty() ? best_split(words, true, lexicon)
                                                : continue_from(sentences.back(), words, lexicon);
        if (!sentence || !lexicon.meaning(sentence->verb)) {
            return {};
        }
        sentences.push_back(*sentence);
    }
    return sentences;
}

Lexicon learn(const std::vector<std::vector<Clause>>& lines) {
    Lexicon lexicon = learn_from_places(lines);
    std::unordered_set<std::string> names;
    for (const std::vector<Clause>& clauses : lines) {
        if (clauses.size() == 1 && clauses[0].size() == 3) {
            continue;  // Its names are known by their places.
        }
        for (const Sentence& sentence : parse_line(clauses, lexicon)) {
            if (lexicon.is_verb(sentence.verb)) {
                names.insert({key_of(sentence.subject), key_of(sentence.object)});
            }
        }
    }
    lexicon.names.merge(names);
    return lexicon;
}

}  // namespace janken::importer
