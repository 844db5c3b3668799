// Sentences such as "Rock crushes Scissors", and the bare ring, which is names that are no
// sentences.
//
// Names and verbs may both be several words long, so a sentence cannot be read by itself. A name is
// known by standing at the start of one clause and the end of another, at either end of a clause of
// three words, or beside a verb that is known.
#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/clauses.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

constexpr std::size_t most_name_words = 6;
constexpr std::size_t most_clause_words = 24;

using Words = std::span<const Snippet>;

Span span_of_words(Words words) {
    return {words.front().span.begin, words.back().span.end};
}

std::string joined(Words words) {
    std::string phrase;
    for (const Snippet& word : words) {
        phrase.append(phrase.empty() ? "" : " ").append(word.text);
    }
    return phrase;
}

std::string key_of(Words words) {
    return fold(joined(words));
}

Words without_article(Words words) {
    return words.size() > 1 && fold(words[0].text) == "the" ? words.subspan(1) : words;
}

/// The folded names and verbs of a text, learnt from all its lines.
struct Glossary {
    Names names;
    Names verbs;
    std::unordered_map<std::string, std::size_t> lines_with;  ///< By word.

    bool is_name(Words words) const { return names.contains(key_of(words)); }

    bool is_verb(Words words) const {
        const std::string key = key_of(words);
        // Whatever ends in "eaten by" is passive, but only from "is" on is it all verb.
        const bool has_excess = key.ends_with(" by") && words.size() > 2 &&
                                !is_listed(fold(words[0].text), "|is|are|get|gets|");
        return verbs.contains(key) || (!has_excess && is_sure_verb(key));
    }

    /// Whether the words are a name that more than one line has.
    bool is_shared(Words words) const {
        const auto found = lines_with.find(fold(words.back().text));
        return is_name(words) && found != lines_with.end() && found->second > 1;
    }
};

struct Sentence {
    Words subject;
    Words verb;
    Words object;
    Span span;
};

Glossary learn_from_places(const std::vector<std::vector<Clause>>& lines) {
    Glossary glossary;
    Names starts;
    Names ends;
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
                glossary.names.insert(key_of(words.first(1)));
                glossary.names.insert(key_of(words.last(1)));
                glossary.verbs.insert(fold(words[1].text));
            }
            for (const Snippet& word : words) {
                seen.push_back(fold(word.text));
            }
        }
        ranges::sort(seen);
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
        for (const std::string& word : seen) {
            ++glossary.lines_with[word];
        }
    }
    std::erase_if(starts, [&](const std::string& name) { return !ends.contains(name); });
    glossary.names.merge(starts);
    std::erase_if(glossary.verbs,
                  [&](const std::string& verb) { return glossary.names.contains(verb); });
    return glossary;
}

/// "Grass but loses to Water" is no name, though "Lost Soul" is.
bool hides_a_verb(Words name, const Glossary& glossary) {
    constexpr std::string_view grammar =
        "|is|are|vs|vs.|against|except|unless|if|when|because|usually|often|sometimes|mostly|"
        "rarely|"
        "barely|";
    for (std::size_t start = 0; name.size() > 1 && start < name.size(); ++start) {
        const bool may_be_adjective = start == 0 && !fold(name[0].text).ends_with('s');
        for (std::size_t size = may_be_adjective ? 2 : 1; start + size <= name.size(); ++size) {
            if (glossary.is_verb(name.subspan(start, size))) {
                return true;
            }
        }
        if (is_listed(fold(name[start].text), grammar) || is_arrow(name[start].text)) {
            return true;
        }
    }
    return false;
}

/// How well a split agrees with the rest of the text; nothing if it is impossible. Known names
/// count most, and the longer the better, so that `fire ant` is not taken for `fire`.
std::optional<std::size_t> fit_of(const Sentence& split, const Glossary& glossary) {
    const bool known_verb = glossary.is_verb(split.verb);
    const auto hides_a_name = [&](const Snippet& word) { return glossary.is_name({&word, 1}); };
    if (!known_verb && ranges::any_of(split.verb, hides_a_name)) {
        return std::nullopt;
    }
    // "wins against" is a verb as "wins" is, and must come out ahead of it.
    std::size_t fit = known_verb ? 30 + split.verb.size() : 0;
    for (const Words name : {split.subject, split.object}) {
        fit += !name.empty() && glossary.is_name(name) ? 20 + name.size() : 0;
    }
    return fit;
}

/// The one best way to split `words`. Without `has_subject`, they are only a verb and an object.
std::optional<Sentence> best_split(Words words, bool has_subject, const Glossary& glossary) {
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
            if (const auto fit = fit_of(split, glossary); fit && fit >= best_fit &&
                                                          !hides_a_verb(split.subject, glossary) &&
                                                          !hides_a_verb(split.object, glossary)) {
                best = fit == best_fit ? std::nullopt : std::optional(split);
                best_fit = fit;
            }
        }
    }
    return best;
}

/// A later clause may leave out the subject, or the subject and the verb.
std::optional<Sentence> continue_from(const Sentence& before, Words words,
                                      const Glossary& glossary) {
    if (words.size() == 1 || (glossary.is_name(words) && !hides_a_verb(words, glossary))) {
        return Sentence{before.subject, before.verb, words, span_of_words(words)};
    }
    bool has_subject = false;
    for (std::size_t n = 1; n + 2 <= words.size(); ++n) {
        has_subject = has_subject || glossary.is_name(words.first(n));
    }
    std::optional<Sentence> sentence = best_split(words, has_subject, glossary);
    if (sentence && !has_subject) {
        sentence->subject = before.subject;
    }
    return sentence;
}

/// Whether words could say who wins. "vs" and a denial cannot.
bool may_decide(const std::string& verb) {
    return table::parse_verb(verb) || !(is_listed(verb, "|vs|vs.|v|versus|against|or|is|are|") ||
                                        table::speaks_of(table::Topic::denial, verb));
}

/// The sentences of a line, or none if any of its clauses cannot be split.
std::vector<Sentence> parse_line(const std::vector<Clause>& clauses, const Glossary& glossary) {
    std::vector<Sentence> sentences;
    for (const Clause& clause : clauses) {
        const Words words = without_article(clause);
        // A "not" anywhere would otherwise pass for part of a name.
        const auto denies = [](const Snippet& word) {
            return is_ascii(word.text.substr(0, 1)) &&
                   table::speaks_of(table::Topic::denial, word.text) &&
                   word.text.find_first_of("- ") == std::string_view::npos;
        };
        if (words.size() > most_clause_words || ranges::any_of(words, denies)) {
            return {};
        }
        const auto sentence = sentences.empty() ? best_split(words, true, glossary)
                                                : continue_from(sentences.back(), words, glossary);
        if (!sentence || !may_decide(key_of(sentence->verb))) {
            return {};
        }
        sentences.push_back(*sentence);
    }
    return sentences;
}

Glossary learn(const std::vector<std::vector<Clause>>& lines) {
    Glossary glossary = learn_from_places(lines);
    Names names;
    for (const std::vector<Clause>& clauses : lines) {
        if (clauses.size() == 1 && clauses[0].size() == 3) {
            continue;  // Its names are known by their places.
        }
        for (const Sentence& sentence : parse_line(clauses, glossary)) {
            if (glossary.is_verb(sentence.verb)) {
                names.insert({key_of(sentence.subject), key_of(sentence.object)});
            }
        }
    }
    glossary.names.merge(names);
    return glossary;
}

/// A line above the first sentence is a title, unless it starts or ends as a sentence does. "Rock
/// Paper Scissors" has too many hands to be one.
bool is_title(const std::vector<Clause>& clauses, const Glossary& glossary) {
    std::size_t hands = 0;
    std::size_t words = 0;
    for (const Clause& clause : clauses) {
        for (const Snippet& word : clause) {
            hands += glossary.is_name({&word, 1}) ? 1U : 0U;
            ++words;
        }
    }
    return hands >= 3 || words < 3 ||
           !(glossary.is_shared(without_article(clauses.front()).first(1)) ||
             glossary.is_shared(Words(clauses.back()).last(1)));
}

/// Any three words can be split as a sentence. One about the game shares a hand with another line,
/// or has a verb that can be nothing else.
bool is_about_the_game(const std::vector<Sentence>& sentences, const Glossary& glossary,
                       std::size_t lines) {
    if (sentences.empty()) {
        return false;
    }
    const Sentence& first = sentences.front();
    const std::string verb = key_of(first.verb);
    return glossary.is_shared(first.subject) || glossary.is_shared(first.object) ||
           is_sure_verb(verb) || (lines == 1 && verb.ends_with('s') && verb != "scissors");
}

/// The different lines of a text, each in its clauses, and what they teach.
struct Prose {
    std::vector<Snippet> lines;
    std::vector<std::vector<Clause>> clauses;  ///< By line. A heading has none.
    Glossary glossary;

    Prose(const SourcePtr& source, std::span<const Snippet> written) {
        std::unordered_set<std::string_view> seen;
        std::size_t count = 0;
        for (const Snippet& line : written) {
            if (line.text.size() > most_sentence_bytes) {
                stop_at_limit(source, line.span, "1 MiB in a line of sentences");
            }
            if (seen.insert(line.text).second) {
                lines.push_back(line);
                clauses.push_back(is_heading(line.text) ? std::vector<Clause>{}
                                                        : split_clauses(line));
                count += clauses.back().size();
            }
            if (count > limits::values) {
                stop_at_limit(source, line.span, with_commas(limits::values) + " clauses");
            }
        }
        glossary = learn(clauses);
    }
};

Snippet as_snippet(Words words, Part& part) {
    return words.size() == 1 ? words[0] : Snippet{part.keep(joined(words)), span_of_words(words)};
}

/// Arrows and sentences are no hands, whatever the option for a ring says.
bool state_results(const SourcePtr& source, std::span<const Snippet> names) {
    std::size_t unspaced = 0;
    for (const Snippet& name : names) {
        for (const Clause& clause : split_clauses(name)) {
            if (ranges::any_of(clause, [](const Snippet& word) { return is_arrow(word.text); })) {
                return true;
            }
            unspaced += clause.size() >= 3 && name.text.find(' ') == std::string::npos ? 1U : 0U;
        }
    }
    const std::optional<Part> sentences = find_sentences(source, names);
    return 2 * unspaced > names.size() ||
           (sentences && std::get<Sentences>(sentences->layout).size() > 1);
}

}  // namespace

std::optional<Part> find_sentences(const SourcePtr& source, std::span<const Snippet> lines) {
    const Prose prose(source, lines);
    const auto candidates = static_cast<std::size_t>(
        ranges::count_if(prose.clauses, [](const auto& line) { return !line.empty(); }));
    Part part{.layout = Sentences{},
              .shape = "sentences, each a hand, a verb and a hand",
              .is_directed = true};
    std::size_t sound = 0;
    for (std::size_t i = 0; i < prose.lines.size(); ++i) {
        const std::vector<Sentence> sentences = parse_line(prose.clauses[i], prose.glossary);
        sound += is_about_the_game(sentences, prose.glossary, candidates) ? 1U : 0U;
        if (prose.clauses[i].empty() ||
            (sound == 0 && is_title(prose.clauses[i], prose.glossary))) {
            part.leave_out_line(*source, prose.lines[i].span);
            continue;
        }
        if (sentences.empty()) {
            part.unreadable.add(Code::bad_value, "cannot tell who beats whom in this line",
                                {source, prose.lines[i].span},
                                "write `Rock crushes Scissors`, with a name of several words in "
                                "quotes; start a remark with `#`");
        }
        for (const Sentence& sentence : sentences) {
            std::get<Sentences>(part.layout)
                .push_back({as_snippet(sentence.subject, part),
                            as_snippet(sentence.object, part),
                            {as_snippet(sentence.verb, part).text, sentence.span},
                            Slot::verb});
        }
    }
    if (ranges::any_of(prose.lines, [](const Snippet& line) {
            return !is_heading(line.text) && (line.text.starts_with('(') ||
                                              normalise(line.text).find(" (") != std::string::npos);
        })) {
        part.left_out.emplace_back("words in round brackets");
    }
    return sound == 0 || 2 * sound < candidates ? std::nullopt : std::optional(std::move(part));
}

std::optional<Part> find_ring(const SourcePtr& source, std::span<const Snippet> names,
                              const Options& options) {
    if (names.size() > 1 && fold(names.front().text) == fold(names.back().text)) {
        names = names.first(names.size() - 1);
    }
    const auto long_names = static_cast<std::size_t>(ranges::count_if(
        names, [](const Snippet& name) { return ranges::count(name.text, ' ') > 1; }));
    if (names.size() < 3 || (!options.ring && 2 * long_names > names.size()) ||
        state_results(source, names)) {
        return std::nullopt;
    }
    if (names.size() > limits::hands) {
        stop_at_limit(source, names[limits::hands].span, with_commas(limits::hands) + " hands");
    }
    if (!options.ring) {
        throw Question(names[0].span,
                       fmt::format("this is a bare ring of {} hands; say which way it runs",
                                   with_commas(names.size())),
                       {{{"beats", "next"}}, {{"beats", "previous"}}});
    }
    Part part{.layout = Ring{}, .is_directed = true};
    Names seen;
    for (const Snippet& name : names) {
        if (!seen.insert(fold(name.text)).second) {
            part.unreadable.add(Code::repeated_hand,
                                backquoted(name.text) + " is in the ring twice",
                                {source, name.span});
        }
        part.hands.push_back(name);
    }
    part.shape =
        fmt::format("a ring, in which each hand beats the half of the others that come {} it",
                    options.ring == RingDirection::next ? "after" : "before");
    return part;
}

}  // namespace janken::importer
