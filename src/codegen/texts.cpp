#include "codegen/game.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "tools/phrases/code.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::emit {
namespace {

std::string in_ascii_lower_case(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

std::string without_emoji_modifiers(std::string text) {
    for (const std::string_view modifier : {"\uFE0E", "\uFE0F", "\U0001F3FB", "\U0001F3FC",
                                            "\U0001F3FD", "\U0001F3FE", "\U0001F3FF"}) {
        text = replace_each(text, modifier, "");
    }
    return std::string(trim(text));
}

std::vector<std::pair<std::string, HandId>> spellings_of(const Hands& hands) {
    std::vector<std::pair<std::string, HandId>> spellings;
    std::set<std::string> seen{""};
    for (const HandId id : HandRange{hands.size()}) {
        const auto add = [&](const std::string& written) {
            const std::string lower = in_ascii_lower_case(written);
            for (const std::string& form : {lower, without_emoji_modifiers(lower), fold(written)}) {
                if (seen.insert(form).second) {
                    spellings.emplace_back(form, id);
                }
            }
        };
        const Hand& hand = hands[id];
        add(hand.name);
        std::for_each(hand.aliases.begin(), hand.aliases.end(), add);
        for (const auto& [language, label] : hand.labels) {
            add(label);
        }
        add(hand.code ? std::to_string(*hand.code) : "");
    }
    return spellings;
}

/// The labels and verbs that a language has itself, before any fallback.
struct OwnWords {
    std::map<std::size_t, std::string> labels;
    std::map<std::string, std::string, std::less<>> verbs;
};

std::map<std::string, OwnWords> words_by_language(const Ruleset& ruleset) {
    std::map<std::string, OwnWords> words{{"", {}}};
    for (const HandId hand : ruleset.matchups.hands()) {
        for (const auto& [language, label] : ruleset.hands[hand].labels) {
            words[replace_each(language, "_", "-")].labels[index(hand)] = label;
        }
    }
    for (const auto& [language, translation] : ruleset.translations) {
        words[replace_each(language, "_", "-")].verbs.insert(translation.verbs.begin(),
                                                             translation.verbs.end());
    }
    return words;
}

/// The position in `earlier` of the language to fall back on: "pt" for "pt-br", or else "".
std::size_t fallback_of(const std::string& language, const std::vector<std::string>& earlier) {
    std::size_t position = earlier.size() - 1;
    while (position > 0 && !language.starts_with(earlier[position] + '-')) {
        --position;
    }
    return position;
}

std::vector<std::string> plain_verbs(Language language) {
    return {say(language, message::plain_win_verb), say(language, message::plain_draw_verb)};
}

}  // namespace

Texts texts_of(const Ruleset& ruleset) {
    Texts texts{.spellings = spellings_of(ruleset.hands),
                .languages = {""},
                .labels = {names_of(ruleset.hands)},
                .verbs = {plain_verbs(Language::english)}};
    std::map<std::string_view, std::size_t> verb_positions{{"", 0}};
    for (const Reason& reason : ruleset.reasons) {
        const auto [known, is_new] = verb_positions.emplace(reason.verb, texts.verbs[0].size());
        if (is_new) {
            texts.verbs[0].push_back(reason.verb);
        }
        texts.verb_by_reason.push_back(known->second);
    }

    const std::map<std::string, OwnWords> words = words_by_language(ruleset);
    const std::size_t count = words.size() * (ruleset.hands.size() + texts.verbs[0].size());
    if (count > most_translated_texts) {
        throw Failure(
            Blame::input,
            compose("{} writes at most {} labels and verbs, counting each in "
                    "every language, and this game has {}",
                    {Option{"full"}, with_commas(most_translated_texts), with_commas(count)}));
    }
    for (const auto& [language, own] : words) {
        if (language.empty()) {
            continue;
        }
        const std::size_t fallback = fallback_of(language, texts.languages);
        std::vector<std::string> labels = texts.labels[fallback];
        for (const auto& [hand, label] : own.labels) {
            labels[hand] = label;
        }
        std::vector<std::string> verbs = texts.verbs[fallback];
        if (const auto spoken = find_language(language); spoken && fallback == 0) {
            const std::vector<std::string> plain = plain_verbs(*spoken);
            std::copy(plain.begin(), plain.end(), verbs.begin());
        }
        for (std::size_t i = 0; i < verbs.size(); ++i) {
            if (const auto found = own.verbs.find(texts.verbs[0][i]); found != own.verbs.end()) {
                verbs[i] = with_object(found->second, "〜").value_or(found->second);
            }
        }
        texts.languages.push_back(language);
        texts.labels.push_back(std::move(labels));
        texts.verbs.push_back(std::move(verbs));
    }
    return texts;
}

}  // namespace janken::emit
