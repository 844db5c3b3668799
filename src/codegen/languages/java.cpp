#include <algorithm>

#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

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

/// An array's initialiser. In a large game it is joined from parts, each in a class of its own.
std::string java_array(std::string_view type, std::span<const std::string> items, bool is_large) {
    if (!is_large) {
        return "{\n" + wrapped_list(items) + '}';
    }
    constexpr std::size_t most_items = 4096;
    std::string parts;
    for (std::size_t at = 0; at < items.size(); at += most_items) {
        parts +=
            fmt::format("new Object() {{ final {}[] part = {{\n{}}}; }}.part,\n", type,
                        wrapped_list(items.subspan(at, std::min(most_items, items.size() - at))));
    }
    return fmt::format(
        "Arrays.stream(new {0}[][] {{\n{1}}}).flatMap(Arrays::stream).toArray({0}[]::new)", type,
        indented(parts, "    "));
}

/// The tables of spellings, codes, labels and verbs. They are arrays, as Java 8 has no map literal.
std::string java_texts(const Game& game, const std::vector<std::string>& enumerators) {
    const Texts& texts = *game.texts;
    const bool is_large =
        texts.spellings.size() * 2 + enumerators.size() +
            texts.languages.size() * (enumerators.size() + texts.verbs[0].size()) >
        4096;
    const auto array = [&](std::string_view type, std::string_view name, const auto& items,
                           auto spell) {
        return fmt::format("static final {}[] {} = {};\n", type, name,
                           java_array(type, each(items, spell), is_large));
    };
    const auto by_language = [&](std::string_view name, const auto& rows) {
        std::string text;
        for (const std::vector<std::string>& row : rows) {
            text += java_array("String", each(row, double_quoted), is_large) + ",\n";
        }
        return fmt::format("static final String[][] {} = {{\n{}}};\n", name,
                           indented(text, "    "));
    };
    return array("String", "SPELLINGS", texts.spellings,
                 [](const auto& spelling) { return double_quoted(spelling.first); }) +
           array("Hand", "SPELT", texts.spellings,
                 [&](const auto& spelling) {
                     return "Hand." + enumerators[index(spelling.second)];
                 }) +
           array("Long", "CODES", game.ruleset.hands.list,
                 [](const Hand& hand) {
                     return hand.code ? fmt::format("{}L", *hand.code) : "null";
                 }) +
           array("String", "LANGUAGES", texts.languages, double_quoted) +
           by_language("LABELS", texts.labels) + by_language("VERBS", texts.verbs);
}

std::string write_java(const Game& game) {
    // A long array is initialised in a class of its own, to stay within the 64 KiB of a method.
    const bool has_long_arrays = game.names.size() > 32;
    const auto enumerators =
        without_reserved(distinct_identifiers(game.names, LetterCase::upper_snake));
    Fields fields = fields_of(
        game,
        {.scope = "Rules.",
         .function_case = LetterCase::camel,
         .array_case = LetterCase::upper_snake,
         .boolean = "boolean",
         .text = "String",
         .function = "static {result} {name}(int a, int b) {{\n{body}}}\n",
         .array = has_long_arrays ? "static final {type}[] {name} = new Object() {{ final {type}[] "
                                    "all = {{\n{items}}}; }}.all;\n"
                                  : "static final {type}[] {name} = {{\n{items}}};\n",
         .let = "int {name} = {value};\n",
         .byte = "{array}.charAt({at})",
         .position = "{}.ordinal()"},
        enumerators);
    fields["texts"] = game.texts ? java_texts(game, enumerators) : "";
    return in_java_escapes(fill_template("java.java.in", fields));
}

}  // namespace

const Target java_target{
    .name = "java",
    .file_name = "Hand.java",
    .separator = ".",
    .keywords =
        "|abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|"
        "double|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|"
        "instanceof|int|interface|long|native|new|null|package|private|protected|public|return|"
        "short|static|strictfp|super|switch|synchronized|this|throw|throws|transient|true|try|void|"
        "volatile|while|",
    .write = write_java};

}  // namespace janken::emit
