#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view cpp_file = R"cpp_code(«heading»

#ifndef JANKEN_RULES_«guard»_HPP
#define JANKEN_RULES_«guard»_HPP

#include <array>
«if sides»
#include <cassert>
«end»
#include <cstddef>
#include <optional>
«if groups»
#include <set>
«end»
#include <string_view>
«if points»
#include <utility>
«end»
«if groups»
#include <vector>
«end»

namespace «namespace» {
// Keeps the linker from mixing this game up with another in the same program.
inline namespace game_«fingerprint» {

enum class Hand {
    «enumerators»
};

inline constexpr std::array<Hand, «count»> hands = {
    «hands»
};

namespace detail {

inline constexpr std::array<std::string_view, «count»> names = {
    «names»
};

«definitions»

«if full»
struct Spelling {
    std::string_view text;
    Hand hand;
};

inline constexpr Spelling spellings[] = {
    «spellings»
};

struct Code {
    Hand hand;
    long long number;
};

inline constexpr std::array<Code, «code_count»> codes = {{
    «codes»
}};

inline constexpr std::string_view languages[] = {
    «languages»
};

// By language, as are the verbs.
inline constexpr std::string_view labels[][«count»] = {
    «labels»
};

inline constexpr std::string_view verbs[][«verb_count»] = {
    «verbs»
};

// Whether the text is the key, but for ASCII case and with `underscore` for each `_`.
constexpr bool matches(std::string_view text, std::string_view key, char underscore = '_') {
    bool is_same = text.size() == key.size();
    for (std::size_t i = 0; is_same && i < key.size(); ++i) {
        const char c = text[i] == '_' ? underscore : text[i];
        is_same = key[i] == (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }
    return is_same;
}

constexpr std::size_t language_of(std::string_view tag) {
    while (true) {
        for (std::size_t i = 0; i < std::size(languages); ++i) {
            if (matches(tag, languages[i], '-')) {
                return i;
            }
        }
        const std::size_t last_part = tag.find_last_of("-_");
        tag = tag.substr(0, last_part == std::string_view::npos ? 0 : last_part);
    }
}

«end»
}  // namespace detail

// In UTF-8.
constexpr std::string_view hand_name(Hand hand) {
    return detail::names[static_cast<std::size_t>(hand)];
}

// The hand with exactly that name, if there is one.
constexpr std::optional<Hand> hand_from_name(std::string_view name) {
    for (const Hand hand : hands) {
        if (hand_name(hand) == name) {
            return hand;
        }
    }
    return std::nullopt;
}

«if sides»
// Whether each hand is on its player's side. All that follows asserts it.
constexpr bool can_meet(Hand first, Hand second) {
    return «plays_first»[static_cast<int>(first)] &&
           «plays_second»[static_cast<int>(second)];
}

«end»
// 1 if first wins, 0 for a draw, -1 if second wins.
constexpr int judge(Hand first, Hand second) {
«if sides»
    assert(can_meet(first, second));
«end»
    const auto a = «first»;
    const auto b = «second»;
    return «entry»(a, b);
}

«if points»
// What each player earns.
constexpr std::pair<double, double> points(Hand first, Hand second) {
«if sides»
    assert(can_meet(first, second));
«end»
    const auto a = static_cast<int>(first);
    const auto b = static_cast<int>(second);
    return {«first_points», «second_points»};
}

«end»
«if full»
// The hand with that name, alias, label or code, if there is one.
constexpr std::optional<Hand> parse(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    text.remove_prefix(text.empty() ? 0 : text.find_first_not_of(spaces));
    for (const auto& [key, hand] : detail::spellings) {
        if (detail::matches(text, key)) {
            return hand;
        }
    }
    return std::nullopt;
}

«if groups»
namespace detail {

// Takes start out of `rest`, and the hands that a chain of such results leads to from it.
inline std::set<Hand> unreached(Hand start, std::set<Hand> rest, int result) {
    rest.erase(start);
    for (std::vector<Hand> found{start}; !found.empty();) {
        const Hand hand = found.back();
        found.pop_back();
        for (auto other = rest.begin(); other != rest.end();) {
            if (judge(hand, *other) == result) {
                found.push_back(*other);
                other = rest.erase(other);
            } else {
                ++other;
            }
        }
    }
    return rest;
}

}  // namespace detail

// The winners' positions; none for a draw. A hand wins if it leads by a chain of wins to every
// hand that leads to it.
inline std::vector<std::size_t> winners(const std::vector<Hand>& played) {
    const std::set<Hand> thrown(played.begin(), played.end());
    std::set<Hand> beaten;
    for (const Hand hand : thrown) {
        const std::set<Hand> not_above = detail::unreached(hand, thrown, -1);
        for (const Hand other : detail::unreached(hand, thrown, 1)) {
            if (not_above.count(other) == 0) {
                beaten.insert(hand);
            }
        }
    }
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < played.size() && !beaten.empty(); ++i) {
        if (beaten.count(played[i]) == 0) {
            positions.push_back(i);
        }
    }
    return positions;
}

«end»
// The label in "pt-BR", else in "pt", else the name.
constexpr std::string_view label(Hand hand, std::string_view language = "") {
    return detail::labels[detail::language_of(language)][static_cast<int>(hand)];
}

// What the winner does to the loser, or the words for their draw.
constexpr std::string_view verb(Hand first, Hand second, std::string_view language = "") {
«if sides»
    assert(can_meet(first, second));
«end»
    const int at = «verb_at»(static_cast<int>(first), static_cast<int>(second));
    return detail::verbs[detail::language_of(language)][at];
}

// The ruleset's code for the hand, if it has one. Store that, not the enumerator.
constexpr std::optional<long long> code(Hand hand) {
    for (const detail::Code& entry : detail::codes) {
        if (entry.hand == hand) {
            return entry.number;
        }
    }
    return std::nullopt;
}

// The hand with that code, if there is one.
constexpr std::optional<Hand> from_code(long long number) {
    for (const detail::Code& entry : detail::codes) {
        if (entry.number == number) {
            return entry.hand;
        }
    }
    return std::nullopt;
}

«end»
}  // namespace game_«fingerprint»
}  // namespace «namespace»

#endif
)cpp_code";

std::string cpp_string(std::string_view text) {
    return text.find('\0') == std::string_view::npos
               ? c_literal(text)
               : fmt::format("std::string_view({}, {})", c_literal(text), text.size());
}

std::string write_cpp(const Game& game) {
    // With a k in front, no name is a keyword or a macro.
    Fields fields =
        fields_of(game,
                  {.scope = "detail::",
                   .text = "const char*",
                   .type = numbers_exceed(game, 31) ? "long long" : "int",
                   .literal = cpp_string,
                   .function = "constexpr {result} {name}({type} a, {type} b) {{\n{body}}}\n",
                   .array = "inline constexpr {type} {name}[] = {{\n{items}}};\n",
                   .unused = "static_cast<void>(a);\nstatic_cast<void>(b);\n",
                   .enumeration = "Hand::",
                   .position = "static_cast<int>({})"},
                  each(distinct_identifiers(game.names, LetterCase::pascal),
                       [](const std::string& word) { return "k" + word; }));
    const std::string print = fingerprint_of(game, fields);
    fields["fingerprint"] = print;
    fields["guard"] = identifier(print, LetterCase::upper_snake);
    fields["namespace"] = game.name_space.empty() ? "janken_rules" : game.name_space;
    fields["code_count"] = std::to_string(game.ruleset.hands.by_code.size());
    return fill(cpp_file, fields);
}

}  // namespace

const Target cpp_target{
    .name = "cpp",
    .other_names = {"c++"},
    .file_name = "game.hpp",
    .has_frozen_layout = true,
    .separator = "::",
    .keywords =
        "|alignas|alignof|and|and_eq|asm|auto|bitand|bitor|bool|break|case|catch|char|char8_t|"
        "char16_t|char32_t|class|compl|concept|const|const_cast|consteval|constexpr|constinit|"
        "continue|co_await|co_return|co_yield|decltype|default|delete|do|double|dynamic_cast|else|"
        "enum|explicit|export|extern|false|float|for|friend|goto|if|inline|int|long|mutable|"
        "namespace|new|noexcept|not|not_eq|nullptr|operator|or|or_eq|private|protected|public|"
        "register|reinterpret_cast|requires|return|short|signed|sizeof|static|static_assert|"
        "static_cast|std|struct|switch|template|this|thread_local|throw|true|try|typedef|typeid|"
        "typename|union|unsigned|using|virtual|void|volatile|wchar_t|while|xor|xor_eq|",
    .write = write_cpp};

}  // namespace janken::emit
