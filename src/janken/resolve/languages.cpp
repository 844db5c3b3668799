#include "janken/resolve/languages.hpp"

#include <set>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

/// The words that can be translated, as they are written, by their folded spelling.
using Words = std::map<std::string, std::set<std::string>>;

using Glossary = std::map<std::string, std::string, std::less<>>;

struct Stray {
    const Name* word;
    const Words* known;
    std::string_view noun;
};

Words verbs_of(const Document& document, const Ruleset& ruleset) {
    std::set<std::string_view> verbs;
    for (const Reason& reason : ruleset.reasons) {
        verbs.insert(reason.verb);
    }
    // A verb that only repeats a pair's other verb leaves no reason.
    for (const auto* rules : {&document.rules, &document.overrides}) {
        for (const Rule& rule : *rules) {
            for (const Pairing& pairing : rule.pairings) {
                for (const Opponent& opponent : pairing.opponents) {
                    verbs.insert(opponent.verb);
                }
            }
        }
    }
    verbs.erase("");
    Words words;
    for (const std::string_view verb : verbs) {
        words[fold(verb)].emplace(verb);
    }
    return words;
}

void translate(const std::vector<std::pair<Name, std::string>>& entries, const Words& words,
               std::string_view noun, Glossary& glossary, std::vector<Stray>& strays) {
    for (const auto& [word, text] : entries) {
        const auto known = words.find(fold(word.text));
        if (known == words.end()) {
            strays.push_back({&word, &words, noun});
            continue;
        }
        for (const std::string& spelling : known->second) {
            if (spelling == word.text || !known->second.contains(word.text)) {
                glossary[spelling] = text;
            }
        }
    }
}

void warn_of_strays(const std::vector<Stray>& strays, const Reporter& reporter) {
    const Stray& first = strays.front();
    Diagnostic& warning = reporter.add(
        Code::unused_translation, first.word->span,
        {fmt::format("the game has no {} {}", first.noun, backquoted(first.word->text)),
         "so this translation is never shown", "spell it as the game does, or delete it"});
    std::vector<std::string> known;
    for (const auto& [folded, spellings] : *first.known) {
        known.push_back(*spellings.begin());
    }
    if (const auto meant = near_miss(first.word->text, known)) {
        warning.help = "write " + backquoted(known[*meant]);
        warning.fix = {{first.word->span, yaml_scalar(known[*meant])}};
    }
    for (std::size_t i = 1; i < std::min<std::size_t>(strays.size(), 4); ++i) {
        warning.notes.push_back({"never shown", reporter.at(strays[i].word->span)});
    }
}

}  // namespace

void add_translations(const Document& document, const Ruleset* parent, Ruleset& ruleset,
                      const Reporter& reporter) {
    if (parent != nullptr) {
        for (const auto& [language, theirs] : parent->translations) {
            // A child is another game, with a title of its own.
            if (!theirs.verbs.empty() || !theirs.sides.empty()) {
                ruleset.translations[language] = {.verbs = theirs.verbs, .sides = theirs.sides};
            }
        }
    }
    if (document.translations.empty()) {
        return;
    }
    const Words verbs = verbs_of(document, ruleset);
    Words sides;
    for (const Side& side : ruleset.seats().sides()) {
        sides[fold(side.name)] = {side.name};
    }
    std::vector<Stray> strays;
    for (const TranslationEntry& entry : document.translations) {
        Translation& translation = ruleset.translations[entry.language];
        translation.name = entry.name;
        translation.description = entry.description;
        translate(entry.verbs, verbs, "verb", translation.verbs, strays);
        translate(entry.sides, sides, "side", translation.sides, strays);
    }
    if (!strays.empty() && !has_errors(reporter.found)) {
        warn_of_strays(strays, reporter);
    }
}

}  // namespace janken
