#include "tools/import/vocabulary.hpp"

#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/results.hpp"
#include "tools/import/names.hpp"

namespace janken::importer {
namespace {

std::string compact_key(std::string_view key) {
    std::string word = fold(key);
    std::erase_if(word, [](char c) { return c == '_' || c == '-' || c == ' ' || c == '.'; });
    return word;
}

/// "weak to" for "is very weak to".
std::string_view bare_verb(std::string_view verb) {
    while (verb.find(' ') != std::string_view::npos &&
           is_word(Sense::adverb, verb.substr(0, verb.find(' ')))) {
        verb.remove_prefix(verb.find(' ') + 1);
    }
    return verb;
}

}  // namespace

Sense role_of(std::string_view key) {
    const std::string word = compact_key(key);
    using enum Sense;
    // A spreadsheet numbers the columns of one list: "Beats 1", "Beats 2".
    for (const Sense role : {beats, loses_to, draws_with}) {
        if (is_word(role, word.substr(0, word.find_last_not_of("0123456789") + 1))) {
            return role;
        }
    }
    for (const Sense role : {name, winner, loser, verb, result}) {
        if (is_word(role, word)) {
            return role;
        }
    }
    return other;
}

std::optional<Outcome> outcome_of(Sense role) {
    switch (role) {
        case Sense::beats: return Outcome::win;
        case Sense::loses_to: return Outcome::loss;
        case Sense::draws_with: return Outcome::draw;
        default: return std::nullopt;
    }
}

bool lists_winners(std::string_view key) {
    const std::string word = compact_key(key);
    return !has_part(Sense::strength, word) &&
           (is_word(Sense::loses_to, word) || word == "predator" || word == "predators" ||
            word.ends_with("edby") || word.ends_with("enby") || has_part(Sense::weakness, word));
}

bool is_arrow(std::string_view word) {
    if (is_ascii(word) && word.find_first_of("<>=") == std::string_view::npos) {
        return false;
    }
    const std::string folded = fold(word);
    return is_word(Sense::arrow, folded) ||
           (folded.find_first_not_of("<>=-") == std::string::npos &&
            folded.find_first_of("<>=") != std::string::npos);
}

bool is_known_verb(std::string_view words) {
    const auto verb = read_verb(words);
    return verb && (verb->kept.empty() || is_word(Sense::known_win, bare_verb(fold(words))));
}

std::optional<Verb> read_verb(std::string_view words) {
    const std::string folded = fold(words);
    if (is_word(Sense::versus, folded) || has_word(Sense::denial, folded) ||
        words.find(item_separator) != std::string_view::npos) {
        return std::nullopt;
    }
    if (is_word(Sense::plain_win, folded)) {
        return Verb{Outcome::win};
    }
    if (is_word(Sense::loss, bare_verb(folded)) ||
        (folded.ends_with(" by") && (has_word(Sense::passive, folded) ||
                                     folded.ends_with("ed by") || folded.ends_with("en by")))) {
        return Verb{Outcome::loss};
    }
    if (is_word(Sense::draw, bare_verb(folded))) {
        return Verb{Outcome::draw};
    }
    if (const auto outcome = table::parse_result(folded); outcome && folded != "defeat") {
        return Verb{*outcome};
    }
    if (!is_word(Sense::no_doubt, folded) &&
        (has_word(Sense::doubt, folded) || has_part(Sense::doubt_part, folded))) {
        return std::nullopt;
    }
    // Web pages are full of no-break spaces.
    return Verb{Outcome::win, replace_each(trim(words), "\u00A0", " ")};
}

bool speaks_against_a_win(std::string_view words) {
    const std::string text = ' ' + fold(words) + ' ';
    const auto holds = [&](Sense sense) {
        const auto phrases = words_of(sense);
        return ranges::any_of(phrases, [&](std::string_view phrase) {
            const std::string sought =
                is_ascii(phrase) ? ' ' + std::string(phrase) + ' ' : std::string(phrase);
            return !phrase.empty() && text.find(sought) != std::string::npos;
        });
    };
    return has_word(Sense::denial, fold(words))
               ? holds(Sense::plain_win) || holds(Sense::known_win)
               : holds(Sense::loss) || holds(Sense::draw) || is_word(Sense::versus, fold(words));
}

std::optional<Outcome> result_of(std::string_view text, const Options& options) {
    constexpr std::array<Outcome, 3> meanings{Outcome::win, Outcome::loss, Outcome::draw};
    for (std::size_t i = 0; i < options.words.size(); ++i) {
        const auto number = read_number(options.words[i]);
        const auto written = number ? read_number(text) : std::nullopt;
        if (number ? written && written->value == number->value
                   : fold(options.words[i]) == fold(text)) {
            return meanings.at(i);
        }
    }
    constexpr std::array marks{Sense::win_mark, Sense::loss_mark, Sense::draw_mark};
    for (std::size_t i = 0; i < marks.size() && text.size() <= 3; ++i) {
        if (is_word(marks.at(i), fold(text))) {
            return meanings.at(i);
        }
    }
    return table::parse_result(text);
}

bool is_code(std::string_view text) {
    return read_number(text) || read_scores(text) || is_word(Sense::truth, fold(text));
}

bool is_cell_text(std::string_view text, const Options& options) {
    return is_filler(text) || is_code(text) || result_of(text, options);
}

bool is_blank_cell(std::string_view text, bool on_diagonal) {
    return is_filler(text) || (on_diagonal && fold(text) == "x");
}

bool is_sum(std::string_view title) {
    std::string rest = fold(title);
    std::erase_if(rest, [](char c) {
        return std::string_view(" _-.:%#()/").find(c) != std::string_view::npos;
    });
    // A title is made of these alone, so that "Avg. win rate" is a sum and "Total Eclipse" a hand.
    const auto parts = words_of(Sense::sum);
    const bool is_empty = rest.empty();
    while (!rest.empty()) {
        const auto part =
            ranges::find_if(parts, [&](std::string_view p) { return rest.starts_with(p); });
        if (part == parts.end()) {
            return false;
        }
        rest.erase(0, part->size());
    }
    return !is_empty;
}

Actor actor_of(std::string_view corner) {
    const std::string text = fold(corner);
    const std::size_t target = find_part(Sense::target, text);
    const std::size_t actor = find_part(Sense::actor, text);
    if (actor == std::string::npos || actor < target) {
        return Actor::row;
    }
    const auto has = [&](std::string_view mark) { return text.find(mark, target) < actor; };
    if (has("\\") || has("╲") || has("↓")) {
        return Actor::column;
    }
    return has("→") ? Actor::row : Actor::unclear;
}

bool are_in_reverse_order(std::string_view left, std::string_view right) {
    std::string second = fold(left);
    if (is_word(Sense::second_player, second)) {
        return true;
    }
    // "player2" and "player1", or "b" and "a".
    const std::size_t mark = second.find_last_of("2b");
    if (mark != std::string::npos) {
        --second[mark];
    }
    return mark != std::string::npos && second == fold(right);
}

bool is_filler(std::string_view text) {
    return is_word(Sense::filler, fold(text));
}

}  // namespace janken::importer
