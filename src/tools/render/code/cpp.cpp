#include "tools/render/code/literals.hpp"
#include "tools/render/code/logic.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view cpp_file = R"({heading}
#ifndef JANKEN_RULES_{guard}_HPP
#define JANKEN_RULES_{guard}_HPP

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace janken_rules {{
// Keeps the linker from mixing this game up with another in the same program.
inline namespace game_{fingerprint} {{

enum class Hand {{
{enumerators}}};

inline constexpr std::array<Hand, {count}> hands = {{
{hands}}};

namespace detail {{

inline constexpr std::array<std::string_view, {count}> names = {{
{names}}};

{definitions}
}}  // namespace detail

// In UTF-8.
constexpr std::string_view hand_name(Hand hand) {{
    return detail::names[static_cast<std::size_t>(hand)];
}}

// The hand with exactly that name, if there is one.
constexpr std::optional<Hand> hand_from_name(std::string_view name) {{
    for (const Hand hand : hands) {{
        if (hand_name(hand) == name) {{
            return hand;
        }}
    }}
    return std::nullopt;
}}

// 1 if first wins, 0 for a draw, -1 if second wins.
constexpr int judge(Hand first, Hand second) {{
    const auto a = {first};
    const auto b = {second};
    return detail::{entry}(a, b);
}}

}}  // namespace game_{fingerprint}
}}  // namespace janken_rules

#endif
)";

std::string cpp_name(const std::string& name) {
    return name.find('\0') == std::string::npos
               ? c_literal(name)
               : fmt::format("std::string_view({}, {})", c_literal(name), name.size());
}

}  // namespace

std::string write_cpp(const Game& game) {
    const Logic logic =
        logic_of(game, {.has_enumeration = true,
                        .type = numbers_exceed(game, 31) ? "long long" : "int",
                        .function = "constexpr int {name}({type} a, {type} b) {{\n{body}}}\n",
                        .numbers = "inline constexpr {type} {name}[] = {{\n{items}}};\n",
                        .strings = "inline constexpr const char* {name}[] = {{\n{items}}};\n",
                        .unused = "static_cast<void>(a);\nstatic_cast<void>(b);\n"});
    // With a k in front, no name is a keyword or a macro.
    const auto enumerators = each(distinct_identifiers(game.names, LetterCase::pascal),
                                  [](const std::string& word) { return "k" + word; });
    const auto hands = each(enumerators, [](const std::string& word) { return "Hand::" + word; });
    const std::string print = fingerprint(game);
    return fmt::format(cpp_file, arg("heading", heading(game, "//")), arg("fingerprint", print),
                       arg("guard", identifier(print, LetterCase::upper_snake)),
                       arg("enumerators", filled(enumerators)), arg("count", game.names.size()),
                       arg("hands", filled(hands)),
                       arg("names", filled(each(game.names, cpp_name))),
                       arg("definitions", logic.definitions), arg("entry", logic.entry),
                       arg("first", logic.number_at("static_cast<int>(first)", "detail::")),
                       arg("second", logic.number_at("static_cast<int>(second)", "detail::")));
}

}  // namespace janken::emit
