#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/logic.hpp"

namespace janken::emit {
namespace {

// A class is initialised by one method of at most 64 KiB. 4,096 bare constants just fit in it, so
// they take no arguments, and the names and the rules each have a class of their own.
constexpr std::string_view java_file = R"({heading}
import java.util.Optional;

/** The hands of the game, and its judge. Save this file as Hand.java. */
public enum Hand {{
{enumerators}    ;

    /** Gives 1 if first wins, 0 for a draw, and -1 if second wins. */
    public static int judge(Hand first, Hand second) {{
        return Rules.{entry}({first}, {second});
    }}

    /** Gives the hand with exactly that name, if there is one. */
    public static Optional<Hand> fromName(String name) {{
        for (Hand hand : values()) {{
            if (hand.handName().equals(name)) {{
                return Optional.of(hand);
            }}
        }}
        return Optional.empty();
    }}

    /** Gives the name that this hand has in the ruleset. */
    public String handName() {{
        return Names.ALL[ordinal()];
    }}

    private static final class Names {{
        static final String[] ALL = {{
{names}        }};
    }}

    private static final class Rules {{
{definitions}    }}
}}
)";

/// Before Java 18 the locale picks a source file's encoding, and only ASCII is safe in all of them.
std::string in_java_escapes(std::string_view source) {
    std::string ascii;
    while (!source.empty()) {
        const CodePoint next = first_code_point(source);
        const std::uint32_t c = next.value;
        if (c < 0x80) {
            ascii += source.front();
        } else if (c < 0x10000) {
            ascii += fmt::format("\\u{:04x}", c);
        } else {
            ascii += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (c >> 10U), 0xDC00 + (c & 0x3FFU));
        }
        source.remove_prefix(next.size);
    }
    return ascii;
}

std::string java_enumerator(const std::string& word) {
    return word.front() >= '0' && word.front() <= '9' ? "_" + word : word;
}

}  // namespace

std::string write_java(const Game& game) {
    const bool wide = numbers_exceed(game, 31);
    const Logic logic =
        logic_of(game, {.has_enumeration = true,
                        .function_case = LetterCase::camel,
                        .array_case = LetterCase::upper_snake,
                        .type = wide ? "long" : "int",
                        .suffix = wide ? "L" : "",
                        .function = "static int {name}({type} a, {type} b) {{\n{body}}}\n",
                        .numbers = "static final {type}[] {name} = {{\n{items}}};\n",
                        .strings = "static final String[] {name} = {{\n{items}}};\n",
                        .let = "{type} {name} = {value};\n",
                        .element = wide ? "{array}[(int) {at}]" : "{array}[{at}]",
                        .byte = "{text}.charAt({at})"});
    const auto enumerators =
        each(distinct_identifiers(game.names, LetterCase::upper_snake), java_enumerator);
    return in_java_escapes(fmt::format(
        java_file, arg("heading", heading(game, "//")), arg("enumerators", filled(enumerators)),
        arg("names", filled(each(game.names, double_quoted), std::string(12, ' '))),
        arg("definitions", indented(logic.definitions, std::string(8, ' '))),
        arg("entry", logic.entry), arg("first", logic.number_at("first.ordinal()", "Rules.")),
        arg("second", logic.number_at("second.ordinal()", "Rules."))));
}

}  // namespace janken::emit
