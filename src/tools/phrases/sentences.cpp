#include "tools/phrases/sentences.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "janken/judge/throw.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {
namespace {

/// A verb has no translations, so an English one is not put between translated labels.
bool verb_suits(std::string_view verb, const Hand& hand, Language language) {
    return language == Language::english || !is_ascii(verb) ||
           label_of(hand, code_of(language)) == hand.name;
}

}  // namespace

std::string hand_label(const Ruleset& ruleset, HandId hand, Language language) {
    return printable(label_of(ruleset.hands[hand], code_of(language)));
}

std::string say_list(std::span<const std::string> items, Language language) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += (i + 1 == items.size() ? message::last_comma : message::comma).in(language);
        }
        text += items[i];
    }
    return text;
}

std::string say_pair(const Ruleset& ruleset, HandId a, HandId b, Language language) {
    if (relation_of(ruleset).beats(b, a)) {
        std::swap(a, b);
    }
    const std::string first = hand_label(ruleset, a, language);
    const std::string second = hand_label(ruleset, b, language);
    if (!relation_of(ruleset).beats(a, b)) {
        return say(language, message::draws_with, first, second);
    }
    const std::string& verb = reason_for(ruleset, a, b).verb;
    if (!verb.empty() && verb_suits(verb, ruleset.hands[a], language) &&
        verb_suits(verb, ruleset.hands[b], language)) {
        return fmt::format("{} {} {}", first, printable(verb), second);
    }
    return say(language, message::beats, first, second);
}

std::string say_winners(std::span<const std::size_t> winners, Language language) {
    if (winners.empty()) {
        return say(language, message::nobody_wins);
    }
    std::vector<std::string> numbers;
    for (const std::size_t position : winners) {
        numbers.push_back(std::to_string(position + 1));
    }
    return say(language, winners.size() == 1 ? message::player_wins : message::players_win,
               say_list(numbers, language));
}

std::string say_verdict(const Ruleset& ruleset, std::span<const HandId> thrown,
                        std::span<const std::size_t> winners, Language language) {
    const std::vector<HandId> different = different_hands(thrown);
    std::vector<std::string> labels;
    labels.reserve(different.size());
    for (const HandId hand : different) {
        labels.push_back(hand_label(ruleset, hand, language));
    }
    const std::string cause =
        different.size() > 2 ? say_list(labels, language)
                             : say_pair(ruleset, different.front(), different.back(), language);
    return say(language, message::because, cause, say_winners(winners, language));
}

std::string say_outcome(Outcome outcome, Language language) {
    if (outcome == Outcome::draw) {
        return say(language, message::you_draw);
    }
    return say(language, outcome == Outcome::win ? message::you_win : message::you_lose);
}

std::string say_not_a_hand(const Hands& hands, std::string_view typed, Language language) {
    std::vector<std::string> spellings = names_of(hands);
    for (const Hand& hand : hands.list) {
        spellings.push_back(label_of(hand, code_of(language)));
    }
    const auto nearest = near_miss(typed, spellings);
    return say(language, message::not_a_hand, backquoted(typed)) +
           (nearest ? say(language, message::did_you_mean, backquoted(spellings[*nearest])) : "");
}

}  // namespace janken
