#include <algorithm>

#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

// A class is initialised by one method of at most 64 KiB. 4,096 bare constants just fit in it, so
// they take no arguments, and the names, the texts and the rules each have a class of their own.
constexpr std::string_view java_file = R"java(«heading»

«if namespace»
package «namespace»;

«end»
«if full»
import java.text.Normalizer;
import java.util.Arrays;
«if groups»
import java.util.Collections;
import java.util.EnumSet;
«end»
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
«end»
import java.util.Optional;
«if groups»
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
«end»

/** The hands of the game, and its judge. Save this file as Hand.java. */
public enum Hand {
    «enumerators»
    ;

«if sides»
    /** Tells whether each hand is on its player's side. If not, the other methods throw. */
    public static boolean canMeet(Hand first, Hand second) {
        return «plays_first»[first.ordinal()] && «plays_second»[second.ordinal()];
    }

    private static void requireMeeting(Hand first, Hand second) {
        if (!canMeet(first, second)) {
            throw new IllegalArgumentException(
                    first.handName() + " cannot be played against " + second.handName());
        }
    }

«end»
    /** Gives 1 if first wins, 0 for a draw, and -1 if second wins. */
    public static int judge(Hand first, Hand second) {
«if sides»
        requireMeeting(first, second);
«end»
        return «entry»(«first», «second»);
    }

«if points»
    /** Gives what the first player earns, and then the second. */
    public static double[] points(Hand first, Hand second) {
«if sides»
        requireMeeting(first, second);
«end»
        int a = first.ordinal();
        int b = second.ordinal();
        return new double[] {«first_points», «second_points»};
    }

«end»
    /** Gives the hand with exactly that name, if there is one. */
    public static Optional<Hand> fromName(String name) {
        for (Hand hand : values()) {
            if (hand.handName().equals(name)) {
                return Optional.of(hand);
            }
        }
        return Optional.empty();
    }

    /** Gives the name that this hand has in the ruleset. */
    public String handName() {
        return Names.ALL[ordinal()];
    }

«if full»
    /** Gives the hand with that name, alias, label or code, if there is one. */
    public static Optional<Hand> parse(String text) {
        return Optional.ofNullable(Texts.BY_SPELLING.get(Texts.fold(text)));
    }

«if groups»
    /**
     * Gives the winners' positions; none for a draw. A hand wins if it leads by a chain of wins to
     * every hand that leads to it.
     */
    public static List<Integer> winners(List<Hand> hands) {
        Set<Hand> thrown = EnumSet.noneOf(Hand.class);
        thrown.addAll(hands);
        Set<Hand> best = thrown.stream()
                .filter(hand -> hand.follow(thrown, 1, EnumSet.of(hand))
                        .containsAll(hand.follow(thrown, -1, EnumSet.of(hand))))
                .collect(Collectors.toSet());
        if (best.equals(thrown)) {
            return Collections.emptyList();
        }
        return IntStream.range(0, hands.size())
                .filter(position -> best.contains(hands.get(position)))
                .boxed()
                .collect(Collectors.toList());
    }

    /** Adds the thrown hands that a chain of such results leads to from this one. */
    private Set<Hand> follow(Set<Hand> thrown, int result, Set<Hand> found) {
        for (Hand other : thrown) {
            if (judge(this, other) == result && found.add(other)) {
                other.follow(thrown, result, found);
            }
        }
        return found;
    }

«end»
    /** Gives the label in "pt-BR", else in "pt", else the name. */
    public static String label(Hand hand, String language) {
        return Texts.LABELS[Texts.language(language)][hand.ordinal()];
    }

    /** Gives what the winner does to the loser, or the words for their draw. */
    public static String verb(Hand first, Hand second, String language) {
«if sides»
        requireMeeting(first, second);
«end»
        int at = «verb_at»(first.ordinal(), second.ordinal());
        return Texts.VERBS[Texts.language(language)][at];
    }

    /** Gives the ruleset's code for the hand, if it has one. Store that, not the ordinal. */
    public static Optional<Long> code(Hand hand) {
        return Optional.ofNullable(Texts.CODES[hand.ordinal()]);
    }

    /** Gives the hand with that code, if there is one. */
    public static Optional<Hand> fromCode(long code) {
        int position = Arrays.asList(Texts.CODES).indexOf(code);
        return position < 0 ? Optional.empty() : Optional.of(values()[position]);
    }

    private static final class Texts {
        «texts»

        static final Map<String, Hand> BY_SPELLING = new HashMap<>();

        static {
            for (int i = 0; i < SPELLINGS.length; i++) {
                BY_SPELLING.put(fold(SPELLINGS[i]), SPELT[i]);
            }
        }

        static String fold(String text) {
            String bare = text.replaceAll("[\\x{fe0e}\\x{fe0f}\\x{1f3fb}-\\x{1f3ff}]", "");
            return Normalizer.normalize(bare, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT).trim();
        }

        static int language(String language) {
            List<String> known = Arrays.asList(LANGUAGES);
            String tag = language.toLowerCase(Locale.ROOT).replace('_', '-');
            while (!known.contains(tag)) {
                tag = tag.substring(0, Math.max(tag.lastIndexOf('-'), 0));
            }
            return known.indexOf(tag);
        }
    }

«end»
    private static final class Names {
        static final String[] ALL = {
            «names»
        };
    }

    private static final class Rules {
        «definitions»
    }
}
)java";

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

/// An initialiser. In a large game it is joined from parts, each in a class of its own.
std::string java_array(std::string_view type, std::span<const std::string> items, bool is_large) {
    if (!is_large) {
        return "{\n" + filled(items) + '}';
    }
    constexpr std::size_t most_items = 4096;
    std::string parts;
    for (std::size_t at = 0; at < items.size(); at += most_items) {
        parts += fmt::format("new Object() {{ final {}[] part = {{\n{}}}; }}.part,\n", type,
                             filled(items.subspan(at, std::min(most_items, items.size() - at))));
    }
    return fmt::format(
        "Arrays.stream(new {0}[][] {{\n{1}}}).flatMap(Arrays::stream).toArray({0}[]::new)", type,
        indented(parts, "    "));
}

/// Java 8 has no literal for a map, so these are arrays.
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
    const bool wide = numbers_exceed(game, 31);
    const bool has_long_arrays = !game.is_frozen && game.names.size() > 32;
    const auto enumerators =
        standing_alone(distinct_identifiers(game.names, LetterCase::upper_snake));
    Fields fields = fields_of(
        game,
        {.scope = "Rules.",
         .function_case = LetterCase::camel,
         .array_case = LetterCase::upper_snake,
         .boolean = "boolean",
         .text = "String",
         .type = wide ? "long" : "int",
         .suffix = wide ? "L" : "",
         .function = "static {result} {name}({type} a, {type} b) {{\n{body}}}\n",
         .array = has_long_arrays ? "static final {type}[] {name} = new Object() {{ final {type}[] "
                                    "all = {{\n{items}}}; }}.all;\n"
                                  : "static final {type}[] {name} = {{\n{items}}};\n",
         .let = "{type} {name} = {value};\n",
         .to_index = wide ? "(int) {}" : "{}",
         .byte = "{array}.charAt({at})",
         .position = "{}.ordinal()"},
        enumerators);
    fields["texts"] = game.texts ? java_texts(game, enumerators) : "";
    return in_java_escapes(fill(java_file, fields));
}

}  // namespace

const Target java_target{
    .name = "java",
    .file_name = "Hand.java",
    .has_frozen_layout = true,
    .separator = ".",
    .keywords =
        "|abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|"
        "double|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|"
        "instanceof|int|interface|long|native|new|null|package|private|protected|public|return|"
        "short|static|strictfp|super|switch|synchronized|this|throw|throws|transient|true|try|void|"
        "volatile|while|",
    .write = write_java};

}  // namespace janken::emit
