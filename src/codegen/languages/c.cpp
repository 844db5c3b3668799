#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

// C has no namespaces, so one is a prefix: «p» in lower case, and «P» in capitals.
constexpr std::string_view c_file = R"c(«heading»

#ifndef JANKEN_RULES_«guard»_H
#define JANKEN_RULES_«guard»_H

«if sides»
#include <assert.h>
«end»
#include <stdbool.h>
#include <string.h>

enum «p»hand {
    «enumerators»
};

enum { «P»NUMBER_OF_HANDS = «count» };

// By hand, in UTF-8.
static const char *const «p»hand_names[«P»NUMBER_OF_HANDS] = {
    «names»
};

// Sets *hand and gives true, if a hand has exactly that name.
static inline bool «p»hand_from_name(const char *name, enum «p»hand *hand) {
    for (int i = 0; i < «P»NUMBER_OF_HANDS; ++i) {
        if (strcmp(name, «p»hand_names[i]) == 0) {
            *hand = (enum «p»hand)i;
            return true;
        }
    }
    return false;
}

«definitions»

«if sides»
// Whether each hand is on its player's side. All that follows asserts it.
static inline bool «p»can_meet(enum «p»hand first, enum «p»hand second) {
    return «plays_first»[first] && «plays_second»[second];
}

«end»
// 1 if first wins, 0 for a draw, -1 if second wins.
static inline int «p»judge(enum «p»hand first, enum «p»hand second) {
«if sides»
    assert(«p»can_meet(first, second));
«end»
    return «entry»(«first», «second»);
}

«if points»
struct «p»point_pair {
    double first;
    double second;
};

// What each player earns.
static inline struct «p»point_pair «p»points(enum «p»hand first, enum «p»hand second) {
«if sides»
    assert(«p»can_meet(first, second));
«end»
    const int a = (int)first;
    const int b = (int)second;
    const struct «p»point_pair earned = {«first_points», «second_points»};
    return earned;
}

«end»
«if full»
static const struct {
    const char *text;
    enum «p»hand hand;
} «p»judge_spellings[] = {
    «spellings»
};

static inline int «p»judge_lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

// Sets *hand and gives true, if a hand has that name, alias, label or code.
static inline bool «p»parse(const char *text, enum «p»hand *hand) {
    const char *const spaces = " \t\n\v\f\r";
    for (size_t i = 0; i < sizeof «p»judge_spellings / sizeof *«p»judge_spellings; ++i) {
        const char *key = «p»judge_spellings[i].text;
        const char *rest = text + strspn(text, spaces);
        for (; *key != '\0' && *key == «p»judge_lower(*rest); ++key) {
            ++rest;
        }
        if (*key == '\0' && rest[strspn(rest, spaces)] == '\0') {
            *hand = «p»judge_spellings[i].hand;
            return true;
        }
    }
    return false;
}

«if groups»
// Marks start, and the thrown hands that a chain of such results leads to from it.
static inline void «p»judge_follow(enum «p»hand start, const enum «p»hand *hands, size_t count,
                                int result, bool *found) {
    found[start] = true;
    for (size_t i = 0; i < count; ++i) {
        if (!found[hands[i]] && «p»judge(start, hands[i]) == result) {
            «p»judge_follow(hands[i], hands, count, result, found);
        }
    }
}

// Writes the winners' positions, for which it needs room for count, and gives their number:
// 0 for a draw. A hand wins if it leads by a chain of wins to every hand that leads to it.
static inline size_t «p»winners(const enum «p»hand *hands, size_t count, size_t *positions) {
    bool is_known[«P»NUMBER_OF_HANDS] = {false};
    bool loses[«P»NUMBER_OF_HANDS] = {false};
    size_t found = 0;
    for (size_t i = 0; i < count; ++i) {
        const enum «p»hand hand = hands[i];
        if (!is_known[hand]) {
            bool above[«P»NUMBER_OF_HANDS] = {false};
            bool below[«P»NUMBER_OF_HANDS] = {false};
            «p»judge_follow(hand, hands, count, -1, above);
            «p»judge_follow(hand, hands, count, 1, below);
            for (size_t j = 0; j < count; ++j) {
                loses[hand] = loses[hand] || (above[hands[j]] && !below[hands[j]]);
            }
            is_known[hand] = true;
        }
        if (!loses[hand]) {
            positions[found++] = i;
        }
    }
    return found == count ? 0 : found;
}

«end»
static const char *const «p»judge_languages[] = {
    «languages»
};

// By language, as are the verbs.
static const char *const «p»judge_labels[][«P»NUMBER_OF_HANDS] = {
    «labels»
};

static const char *const «p»judge_verbs[][«verb_count»] = {
    «verbs»
};

// The last of the languages that the tag is, or is a kind of.
static inline size_t «p»judge_language(const char *tag) {
    size_t i = sizeof «p»judge_languages / sizeof *«p»judge_languages;
    while (--i > 0) {
        const char *key = «p»judge_languages[i];
        const char *rest = tag != NULL ? tag : "";
        for (; *key != '\0' && *key == (*rest == '_' ? '-' : «p»judge_lower(*rest)); ++key) {
            ++rest;
        }
        if (*key == '\0' && (*rest == '\0' || *rest == '-' || *rest == '_')) {
            break;
        }
    }
    return i;
}

// The label in "pt-BR", else in "pt", else the name. The language may be NULL.
static inline const char *«p»label(enum «p»hand hand, const char *language) {
    return «p»judge_labels[«p»judge_language(language)][hand];
}

// What the winner does to the loser, or the words for their draw.
static inline const char *«p»verb(enum «p»hand first, enum «p»hand second, const char *language) {
«if sides»
    assert(«p»can_meet(first, second));
«end»
    return «p»judge_verbs[«p»judge_language(language)][«verb_at»((int)first, (int)second)];
}

// The last entry only ends the list.
static const struct {
    enum «p»hand hand;
    long long code;
} «p»judge_codes[] = {
    «codes»
    {(enum «p»hand)0, 0},
};

// Sets *number and gives true, if the ruleset gives the hand a code. Store that, not the hand.
static inline bool «p»code(enum «p»hand hand, long long *number) {
    for (size_t i = 0; i + 1 < sizeof «p»judge_codes / sizeof *«p»judge_codes; ++i) {
        if («p»judge_codes[i].hand == hand) {
            *number = «p»judge_codes[i].code;
            return true;
        }
    }
    return false;
}

// Sets *hand and gives true, if a hand has that code.
static inline bool «p»from_code(long long number, enum «p»hand *hand) {
    for (size_t i = 0; i + 1 < sizeof «p»judge_codes / sizeof *«p»judge_codes; ++i) {
        if («p»judge_codes[i].code == number) {
            *hand = «p»judge_codes[i].hand;
            return true;
        }
    }
    return false;
}

«end»
#endif
)c";

/// A NUL would end the string, so it takes the two bytes of "modified UTF-8".
std::string c_string(std::string_view text) {
    return c_literal(replace_each(text, std::string(1, '\0'), "\xC0\x80"));
}

std::string write_c(const Game& game) {
    const std::string prefix = game.name_space.empty() ? "" : game.name_space + '_';
    const std::string capitals =
        prefix.empty() ? "" : identifier(prefix, LetterCase::upper_snake) + '_';
    Fields fields =
        fields_of(game,
                  {.private_mark = prefix,
                   .first_word = "judge",
                   .text = "char *const",
                   .type = numbers_exceed(game, 31) ? "long long" : "int",
                   .literal = c_string,
                   .function = "static inline {result} {name}({type} a, {type} b) {{\n{body}}}\n",
                   .array = "static const {type} {name}[] = {{\n{items}}};\n",
                   .unused = "(void)a;\n(void)b;\n",
                   .position = "(int){}",
                   .longest_text = 4000},
                  each(distinct_identifiers(game.names, LetterCase::upper_snake),
                       [&](const std::string& word) { return capitals + "HAND_" + word; }));
    fields["guard"] = identifier(fingerprint_of(game, fields), LetterCase::upper_snake);
    fields["p"] = prefix;
    fields["P"] = capitals;
    return fill(c_file, fields);
}

}  // namespace

const Target c_target{.name = "c",
                      .file_name = "game.h",
                      .has_frozen_layout = true,
                      .separator = "_",
                      .write = write_c};

}  // namespace janken::emit
