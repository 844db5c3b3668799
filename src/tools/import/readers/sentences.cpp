#include <algorithm>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/readers/grammar.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// A line above the first sentence is a title, unless it starts or ends as a sentence does. "Rock
/// Paper Scissors" has too many hands to be one.
bool is_title(const std::vector<Clause>& clauses, const Lexicon& lexicon) {
    std::size_t hands = 0;
    std::size_t words = 0;
    for (const Clause& clause : clauses) {
        for (const Snippet& word : clause) {
            hands += lexicon.is_name({&word, 1}) ? 1U : 0U;
            ++words;
        }
    }
    return hands >= 3 || words < 3 ||
           !(lexicon.is_shared(without_article(clauses.front()).first(1)) ||
             lexicon.is_shared(Words(clauses.back()).last(1)));
}

/// Any three words can be split as a sentence. One about the game shares a hand with another line,
/// or has a verb that can be nothing else.
bool is_about_the_game(const std::vector<Sentence>& sentences, const Lexicon& lexicon,
                       std::size_t lines) {
    if (sentences.empty()) {
        return false;
    }
    const Sentence& first = sentences.front();
    const std::string verb = fold(joined(first.verb).text);
    return lexicon.is_shared(first.subject) || lexicon.is_shared(first.object) ||
           is_known_verb(verb) || (lines == 1 && verb.ends_with('s') && verb != "scissors");
}

bool has_brackets(const Snippet& line) {
    return !is_heading(line) &&
           (line.text.starts_with('(') || line.text.find(" (") != std::string::npos ||
            line.text.find(" （") != std::string::npos);
}

/// A line says nothing new the second time.
std::vector<Snippet> without_repeats(std::span<const Snippet> lines) {
    std::unordered_set<std::string_view> seen;
    std::vector<Snippet> different;
    std::copy_if(lines.begin(), lines.end(), std::back_inserter(different),
                 [&](const Snippet& line) { return seen.insert(line.text).second; });
    return different;
}

std::vector<std::vector<Clause>> clauses_of(std::span<const Snippet> lines,
                                            const Reading& reading) {
    std::vector<std::vector<Clause>> clauses;
    std::size_t count = 0;
    for (const Snippet& line : lines) {
        if (line.text.size() > most_sentence_bytes) {
            reading.refuse_past_limit(line.span, "1 MiB in a line of sentences");
        }
        clauses.push_back(is_heading(line) ? std::vector<Clause>{} : split_clauses(line));
        count += clauses.back().size();
        if (count > limits::values) {
            reading.refuse_past_limit(line.span, with_commas(limits::values) + " clauses");
        }
    }
    return clauses;
}

}  // namespace

std::optional<Span> find_unclear_sentence(std::span<const Snippet> written,
                                          const Reading& reading) {
    const std::vector<Snippet> lines = without_repeats(written);
    const std::vector<std::vector<Clause>> clauses = clauses_of(lines, reading);
    const Lexicon lexicon = learn(clauses);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!clauses[i].empty() && clauses[i][0].size() >= 3 &&
            parse_line(clauses[i], lexicon).empty()) {
            return lines[i].span;
        }
    }
    return std::nullopt;
}

bool read_sentences(std::span<const Snippet> written, Reading& reading) {
    const std::vector<Snippet> lines = without_repeats(written);
    const std::vector<std::vector<Clause>> clauses = clauses_of(lines, reading);
    const auto candidates = static_cast<std::size_t>(
        ranges::count_if(clauses, [](const auto& line) { return !line.empty(); }));
    const Lexicon lexicon = learn(clauses);
    std::vector<std::vector<Sentence>> parsed;
    std::size_t sound = 0;
    for (const std::vector<Clause>& line : clauses) {
        parsed.push_back(parse_line(line, lexicon));
        sound += is_about_the_game(parsed.back(), lexicon, candidates) ? 1U : 0U;
    }
    if (sound == 0 || 2 * sound < candidates) {
        return false;
    }
    bool begun = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        begun = begun || is_about_the_game(parsed[i], lexicon, candidates);
        if (clauses[i].empty() || (!begun && is_title(clauses[i], lexicon))) {
            reading.leave_out_line(lines[i].span);
            continue;
        }
        if (parsed[i].empty()) {
            reading.refuse(
                Code::bad_value, "cannot tell who beats whom in this line", lines[i].span,
                "write `Rock crushes Scissors`, with a name of several words in quotes, and "
                "`beats`, `loses to` or `ties with` for a verb that could mean another; "
                "start a remark with `#`");
        }
        for (const Sentence& sentence : parsed[i]) {
            const HandId subject = reading.hand(joined(sentence.subject));
            const Verb& verb = lexicon.meaning(sentence.verb).value();
            reading.assume_win(verb.kept);
            reading.state(subject, reading.hand(joined(sentence.object)), verb.outcome,
                          sentence.span, verb.kept);
        }
    }
    if (ranges::any_of(lines, has_brackets)) {
        reading.left_out.emplace_back("words in round brackets");
    }
    reading.shape = "sentences, each a hand, a verb and a hand";
    return true;
}

}  // namespace janken::importer
