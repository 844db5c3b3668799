#include "tools/phrases/sentences.hpp"

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "janken/diag/failure.hpp"
#include "janken/text/bidi.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {
namespace {

const Translation& translation_of(const Ruleset& ruleset, const Locale& locale) {
    static const Translation none;
    const auto found = ruleset.translations.find(locale.tag);
    return found == ruleset.translations.end() ? none : found->second;
}

const std::string& translated(const std::string& text,
                              const std::map<std::string, std::string, std::less<>>& words) {
    const auto found = words.find(text);
    return found == words.end() ? text : found->second;
}

std::string shown_in(const Locale& locale, std::string_view text) {
    return locale.isolates ? isolated(printable(text)) : printable(text);
}

/// An English verb is not put between Japanese or Chinese labels.
bool verb_suits(std::string_view verb, const Hand& hand, const Locale& locale) {
    return locale.language == Language::english || !is_ascii(verb) ||
           label_of(hand, locale.tag) == hand.name;
}

}  // namespace

std::optional<std::string> with_object(const std::string& verb, const std::string& object) {
    for (const std::string_view tilde : {"〜", "～", "~"}) {
        if (verb.find(tilde) != std::string::npos) {
            return replace_each(verb, tilde, object);
        }
    }
    return std::nullopt;
}

std::set<std::string> languages_of(const Ruleset& ruleset) {
    std::set<std::string> tags;
    for (const auto& [tag, translation] : ruleset.translations) {
        tags.insert(tag);
    }
    for (const Hand& hand : ruleset.hands.list) {
        for (const auto& [tag, label] : hand.labels) {
            tags.insert(tag);
        }
    }
    return tags;
}

Locale locale_of(const Ruleset& ruleset, const std::string& tag) {
    std::set<std::string> known = languages_of(ruleset);
    for (const Language language : languages) {
        known.emplace(code_of(language));
    }
    if (!known.contains(fold(tag))) {
        const std::string choices = list_of(std::vector(known.begin(), known.end()), "or");
        throw Failure(Blame::call, compose("{} must be {} for this ruleset, not {}",
                                           {Option{"lang"}, printable(choices), backquoted(tag)}));
    }
    return Locale(tag);
}

const std::string& title_of(const Ruleset& ruleset, const Locale& locale) {
    const std::string& name = translation_of(ruleset, locale).name;
    return name.empty() ? title_of(ruleset) : name;
}

const std::string& description_of(const Ruleset& ruleset, const Locale& locale) {
    const std::string& description = translation_of(ruleset, locale).description;
    return description.empty() ? ruleset.description : description;
}

std::string hand_label(const Ruleset& ruleset, HandId hand, const Locale& locale) {
    return shown_in(locale, label_of(ruleset.hands[hand], locale.tag));
}

std::string side_label(const Ruleset& ruleset, Seat seat, const Locale& locale) {
    const std::string name(ruleset.seats().side_name(seat));
    return shown_in(locale, translated(name, translation_of(ruleset, locale).sides));
}

std::string verb_label(const Ruleset& ruleset, HandId first, HandId second, const Locale& locale) {
    return shown_in(locale, translated(reason_for(ruleset, first, second).verb,
                                       translation_of(ruleset, locale).verbs));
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

std::string say_pair(const Ruleset& ruleset, HandId first, HandId second, const Locale& locale) {
    const bool is_draw = ruleset.matchups.result(first, second) == Outcome::draw;
    const std::string& written = reason_for(ruleset, first, second).verb;
    const std::string verb = verb_label(ruleset, first, second, locale);
    if (is_told_backwards(ruleset, first, second)) {
        std::swap(first, second);
    }
    const std::string subject = hand_label(ruleset, first, locale);
    const std::string object = hand_label(ruleset, second, locale);
    if (translation_of(ruleset, locale).verbs.contains(written)) {
        const auto predicate = with_object(verb, object);
        return predicate ? say(locale.language, message::predicate, subject, *predicate)
                         : say(locale.language, is_draw ? message::draw_verb : message::win_verb,
                               subject, verb, object);
    }
    if (!verb.empty() && verb_suits(written, ruleset.hands[first], locale) &&
        verb_suits(written, ruleset.hands[second], locale)) {
        return fmt::format("{} {} {}", subject, verb, object);
    }
    return say(locale.language, is_draw ? message::draws_with : message::beats, subject, object);
}

std::string say_outcome(Outcome outcome, Language language) {
    if (outcome == Outcome::draw) {
        return say(language, message::you_draw);
    }
    return say(language, outcome == Outcome::win ? message::you_win : message::you_lose);
}

std::string say_not_a_hand(const Hands& hands, std::string_view typed, const Locale& locale) {
    const Language language = locale.language;
    std::vector<std::string> spellings = names_of(hands);
    for (const Hand& hand : hands.list) {
        spellings.push_back(label_of(hand, locale.tag));
    }
    const auto nearest = near_miss(typed, spellings);
    return say(language, message::not_a_hand, backquoted(typed)) +
           (nearest ? say(language, message::did_you_mean, backquoted(spellings[*nearest])) : "");
}

}  // namespace janken
