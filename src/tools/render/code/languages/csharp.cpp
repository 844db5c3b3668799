#include "janken/text/unicode.hpp"
#include "tools/render/code/fields.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/target.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view csharp_file = R"cs(«heading»

using System;
using System.Collections.Generic;
«if full»
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
«end»

namespace «namespace»
{
    /// <summary>The hands, in the order of the ruleset.</summary>
    public enum Hand
    {
        «enumerators»
    }

    /// <summary>The game's judge.</summary>
    public static class Rules
    {
        /// <summary>Every hand.</summary>
        public static IReadOnlyList<Hand> Hands { get; } =
            Array.AsReadOnly((Hand[])Enum.GetValues(typeof(Hand)));

        private static readonly string[] Names =
        {
            «names»
        };

        /// <summary>The name that the hand has in the ruleset.</summary>
        public static string Name(Hand hand) => Names[PositionOf(hand)];

        /// <summary>The hand with exactly that name, or null.</summary>
        public static Hand? FromName(string name)
        {
            int position = Array.IndexOf(Names, name);
            return position < 0 ? (Hand?)null : (Hand)position;
        }

        /// <summary>1 if the first hand wins, 0 for a draw, and -1 if the second wins.</summary>
        public static int Judge(Hand first, Hand second)
        {
«if sides»
            RequireMeeting(first, second);
«end»
            return «entry»(«first», «second»);
        }

«if sides»
        /// <summary>Whether each hand is on its player's side. If not, the rest throw.</summary>
        public static bool CanMeet(Hand first, Hand second) =>
            «plays_first»[PositionOf(first)] && «plays_second»[PositionOf(second)];

        private static void RequireMeeting(Hand first, Hand second)
        {
            if (!CanMeet(first, second))
            {
                throw new ArgumentException($"{Name(first)} cannot be played against {Name(second)}");
            }
        }

«end»
«if points»
        /// <summary>What each player earns.</summary>
        public static (double First, double Second) Points(Hand first, Hand second)
        {
«if sides»
            RequireMeeting(first, second);
«end»
            int a = PositionOf(first);
            int b = PositionOf(second);
            return («first_points», «second_points»);
        }

«end»
«if full»
        private static readonly Dictionary<string, Hand> Spellings = new Dictionary<string, Hand>
        {
            «spellings»
        }.GroupBy(entry => Fold(entry.Key)).ToDictionary(same => same.Key, same => same.First().Value);

        /// <summary>The hand with that name, alias, label or code, or null.</summary>
        public static Hand? Parse(string text) =>
            Spellings.TryGetValue(Fold(text), out Hand hand) ? hand : (Hand?)null;

        private static string Fold(string text)
        {
            string bare = Regex.Replace(text, @"\uFE0E|\uFE0F|\uD83C[\uDFFB-\uDFFF]", "");
            try
            {
                return bare.Normalize(NormalizationForm.FormKC).ToLowerInvariant().Trim();
            }
            catch (ArgumentException)
            {
                return bare;  // It is not valid Unicode, as with half an emoji.
            }
        }

«if groups»
        /// <summary>
        /// The winners' positions; none for a draw. A hand wins if it leads by a chain of wins to
        /// every hand that leads to it.
        /// </summary>
        public static int[] Winners(IReadOnlyList<Hand> hands)
        {
            var thrown = new HashSet<Hand>(hands);
            var best = new HashSet<Hand>(
                thrown.Where(hand => Follow(hand, thrown, -1).IsSubsetOf(Follow(hand, thrown, 1))));
            return best.SetEquals(thrown)
                ? Array.Empty<int>()
                : Enumerable.Range(0, hands.Count).Where(i => best.Contains(hands[i])).ToArray();
        }

        // Start, and the thrown hands that a chain of such results leads to from it.
        private static HashSet<Hand> Follow(
            Hand start, HashSet<Hand> thrown, int result, HashSet<Hand> found = null)
        {
            found = found ?? new HashSet<Hand> { start };
            foreach (Hand other in thrown)
            {
                if (Judge(start, other) == result && found.Add(other))
                {
                    Follow(other, thrown, result, found);
                }
            }
            return found;
        }

«end»
        private static readonly Dictionary<string, string[]> Labels = new Dictionary<string, string[]>
        {
            «labels»
        };

        private static readonly Dictionary<string, string[]> Verbs = new Dictionary<string, string[]>
        {
            «verbs»
        };

        /// <summary>The label in "pt-BR", else in "pt", else the name.</summary>
        public static string Label(Hand hand, string language = "") =>
            Labels[LanguageOf(language)][PositionOf(hand)];

        /// <summary>What the winner does to the loser, or the words for their draw.</summary>
        public static string Verb(Hand first, Hand second, string language = "")
        {
«if sides»
            RequireMeeting(first, second);
«end»
            return Verbs[LanguageOf(language)][«verb_at»(PositionOf(first), PositionOf(second))];
        }

        private static string LanguageOf(string language)
        {
            string tag = language.ToLowerInvariant().Replace('_', '-');
            while (!Labels.ContainsKey(tag))
            {
                tag = tag.Substring(0, Math.Max(tag.LastIndexOf('-'), 0));
            }
            return tag;
        }

        private static readonly Dictionary<Hand, long> Codes = new Dictionary<Hand, long>
        {
            «codes»
        };

        /// <summary>The ruleset's code for the hand, or null. Store that, not the enumerator.</summary>
        public static long? Code(Hand hand) =>
            Codes.TryGetValue(hand, out long code) ? code : (long?)null;

        /// <summary>The hand with that code, or null.</summary>
        public static Hand? FromCode(long code) =>
            Codes.Where(entry => entry.Value == code).Select(entry => (Hand?)entry.Key).FirstOrDefault();

«end»
        private static int PositionOf(Hand hand) =>
            (uint)hand < «count» ? (int)hand : throw new ArgumentOutOfRangeException(nameof(hand));

        «definitions»
    }
}
)cs";

/// A long name that is spelt in code points can pass the 512 characters of an identifier.
std::vector<std::string> csharp_enumerators(const Game& game) {
    auto words = standing_alone(distinct_identifiers(game.names, LetterCase::pascal));
    for (std::size_t hand = 0; hand < words.size(); ++hand) {
        if (count_code_points(words[hand]) > 512) {
            words[hand] = "_Hand" + std::to_string(hand);
        }
    }
    return words;
}

std::string write_csharp(const Game& game) {
    Fields fields =
        fields_of(game,
                  {.function_case = LetterCase::pascal,
                   .array_case = LetterCase::pascal,
                   .text = "string",
                   .function = "private static {result} {name}(int a, int b)\n{{\n{body}}}\n",
                   .array = "private static readonly {type}[] {name} =\n{{\n{items}}};\n",
                   .pair = "[{}] = {}",
                   .row = "[{key}] = new[]\n{{\n{items}}},\n",
                   .let = "int {name} = {value};\n",
                   .when = "if ({test})\n{{\n{body}}}\n",
                   .enumeration = "Hand.",
                   .position = "PositionOf({})"},
                  csharp_enumerators(game));
    fields["namespace"] = game.name_space.empty() ? "JankenRules" : game.name_space;
    return fill(csharp_file, fields);
}

}  // namespace

const Target csharp_target{
    .name = "csharp",
    .other_names = {"c#", "cs"},
    .file_name = "Rules.cs",
    .separator = ".",
    .keywords =
        "|abstract|as|base|bool|break|byte|case|catch|char|checked|class|const|continue|decimal|"
        "default|delegate|do|double|else|enum|event|explicit|extern|false|finally|fixed|float|for|"
        "foreach|goto|if|implicit|in|int|interface|internal|is|lock|long|namespace|new|null|object|"
        "operator|out|override|params|private|protected|public|readonly|ref|return|sbyte|sealed|"
        "short|sizeof|stackalloc|static|string|struct|switch|this|throw|true|try|typeof|uint|ulong|"
        "unchecked|unsafe|ushort|using|virtual|void|volatile|while|",
    .write = write_csharp};

}  // namespace janken::emit
