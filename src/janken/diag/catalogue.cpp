#include "janken/diag/catalogue.hpp"

#include <array>

namespace janken {
namespace {

constexpr std::array code_entries{
    CodeEntry{
        .code = Code::syntax,
        .name = "syntax",
        .severity = Severity::error,
        .summary = "The file is not one YAML document.",
        .explanation =
            "The file is empty, is not text, holds several documents, or breaks a rule of YAML: a "
            "bracket or a quote that is never closed, a tab in the indentation, a line that does "
            "not line up. janken reads on past the entry that holds the fault, where it can.",
        .failing = "rules:\n"
                   "  - cycle: [rock, scissors, paper\n",
        .fixed = "rules:\n"
                 "  - cycle: [rock, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::duplicate_key,
        .name = "duplicate-key",
        .severity = Severity::error,
        .summary = "A key stands twice in one map.",
        .explanation = "Most YAML readers keep one of the two entries and drop the other without a "
                       "word. Join them into one.",
        .failing = "rules:\n"
                   "  - beats:\n"
                   "      rock: [scissors]\n"
                   "      scissors: [paper]\n"
                   "      paper: [rock]\n"
                   "      rock: [scissors]\n",
        .fixed = "rules:\n"
                 "  - beats:\n"
                 "      rock: [scissors]\n"
                 "      scissors: [paper]\n"
                 "      paper: [rock]\n",
    },
    CodeEntry{
        .code = Code::unknown_key,
        .name = "unknown-key",
        .severity = Severity::error,
        .summary = "A key is not part of the format.",
        .explanation = "A misspelt or misplaced key would otherwise be ignored, and with it the "
                       "rules that it holds.",
        .failing = "rules:\n"
                   "  - cycel: [rock, scissors, paper]\n",
        .fixed = "rules:\n"
                 "  - cycle: [rock, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::bad_value,
        .name = "bad-value",
        .severity = Severity::error,
        .summary = "A value is not of the kind that its key takes.",
        .explanation =
            "The message says what the key takes. Whatever the format does not define is refused, "
            "so that a later version can give it a meaning without changing any game.",
        .failing = "rules:\n"
                   "  - cycle: [a, b, c, d, e]\n"
                   "    reach: all\n",
        .fixed = "rules:\n"
                 "  - cycle: [a, b, c, d, e]\n"
                 "    reach: half\n",
    },
    CodeEntry{
        .code = Code::unknown_hand,
        .name = "unknown-hand",
        .severity = Severity::error,
        .summary = "A name is neither a hand nor a tier.",
        .explanation =
            "With `hands` or `extends`, every name must be declared. A name is reported once, "
            "however often it is used, and the pairs that it leaves open are not reported as gaps.",
        .failing = "hands: [rock, scissors, paper]\n"
                   "rules:\n"
                   "  - cycle: [rock, scisors, paper]\n",
        .fixed = "hands: [rock, scissors, paper]\n"
                 "rules:\n"
                 "  - cycle: [rock, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::name_clash,
        .name = "name-clash",
        .severity = Severity::error,
        .summary = "One spelling stands for two things.",
        .explanation =
            "Names, aliases, labels, codes and tiers share one set of spellings, compared without "
            "regard to case and width. A log that held this spelling could not be judged.",
        .failing = "hands:\n"
                   "  stone: {aliases: [s]}\n"
                   "  scissors: {aliases: [S]}\n"
                   "  paper:\n"
                   "rules:\n"
                   "  - cycle: [stone, scissors, paper]\n",
        .fixed = "hands:\n"
                 "  stone: {aliases: [s]}\n"
                 "  scissors: {aliases: [x]}\n"
                 "  paper:\n"
                 "rules:\n"
                 "  - cycle: [stone, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::repeated_hand,
        .name = "repeated-hand",
        .severity = Severity::error,
        .summary = "A hand stands twice in one cycle or ladder.",
        .explanation = "A hand has one place in a cycle or a ladder, whether it is named directly "
                       "or through a tier. Only a cycle's first entry may be repeated, at its end.",
        .failing = "rules:\n"
                   "  - cycle: [rock, scissors, scissors, paper]\n",
        .fixed = "rules:\n"
                 "  - cycle: [rock, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::beats_itself,
        .name = "beats-itself",
        .severity = Severity::error,
        .summary = "A rule sets a hand against itself.",
        .explanation = "A hand draws with itself, unless a rule says with `as` which side wins. "
                       "The usual causes are a tier that holds "
                       "the winner too, and a reach that goes all the way round a cycle.",
        .failing = "rules:\n"
                   "  - beats: {fox: hen, hen: viper, viper: viper}\n",
        .fixed = "rules:\n"
                 "  - beats: {fox: hen, hen: viper, viper: fox}\n",
    },
    CodeEntry{
        .code = Code::circular_tier,
        .name = "circular-tier",
        .severity = Severity::error,
        .summary = "A tier contains itself.",
        .explanation = "Tiers may hold other tiers, but following them must end in hands. The "
                       "message prints the loop.",
        .failing = "tiers:\n"
                   "  beasts: [fox, hen, others]\n"
                   "  others: [viper, beasts]\n"
                   "rules:\n"
                   "  - cycle: beasts\n",
        .fixed = "tiers:\n"
                 "  beasts: [fox, hen, others]\n"
                 "  others: [viper]\n"
                 "rules:\n"
                 "  - cycle: beasts\n",
    },
    CodeEntry{
        .code = Code::circular_extends,
        .name = "circular-extends",
        .severity = Severity::error,
        .summary = "A file extends itself.",
        .explanation = "Following `extends` must end in a file that stands alone. The message "
                       "prints the loop.",
        .failing = "# This file is example.yaml.\n"
                   "extends: example.yaml\n",
        .fixed = "extends: classic\n",
    },
    CodeEntry{
        .code = Code::contradiction,
        .name = "contradiction",
        .severity = Severity::error,
        .summary = "Two claims about a pair disagree.",
        .explanation =
            "The order of rules never decides between them, so both places are shown. "
            "An exception to a general rule belongs under `overrides`. Among numbers the narrowest "
            "entry wins, so two disagree only where neither lies within the other.",
        .failing = "rules:\n"
                   "  - ladder: [elephant, lion, rat]\n"
                   "  - beats: {rat: elephant}\n",
        .fixed = "rules:\n"
                 "  - ladder: [elephant, lion, rat]\n"
                 "overrides:\n"
                 "  - beats: {rat: elephant}\n",
    },
    CodeEntry{
        .code = Code::gap,
        .name = "gap",
        .severity = Severity::error,
        .summary = "No rule decides some pairs.",
        .explanation = "A pair that nobody decided is never taken for a draw or a loss. A plain "
                       "cycle decides only neighbours, so from four hands on it needs `reach`, "
                       "more rules, or `otherwise: draw`. `janken balance` settles the pairs "
                       "fairly. A chart needs every entry, or a number for `otherwise`.",
        .failing = "rules:\n"
                   "  - cycle: [spring, summer, autumn, winter]\n",
        .fixed = "rules:\n"
                 "  - cycle: [spring, summer, autumn, winter]\n"
                 "otherwise: draw\n",
    },
    CodeEntry{
        .code = Code::expectation_failed,
        .name = "expectation-failed",
        .severity = Severity::error,
        .summary = "The game is not as `expect` says.",
        .explanation =
            "The message gives a witness: the pair, the unbalanced hand, the hands that no chain "
            "of wins leads back to, or a shortest cycle and the fewest wins to turn round. A draft "
            "gets this error as soon as its decided pairs break the expectation.",
        .failing = "rules:\n"
                   "  - ladder: [ace, king, two]\n"
                   "    upset: true\n"
                   "expect: [acyclic]\n",
        .fixed = "rules:\n"
                 "  - ladder: [ace, king, two]\n"
                 "expect: [acyclic]\n",
    },
    CodeEntry{
        .code = Code::limit,
        .name = "limit",
        .severity = Severity::error,
        .summary = "The file is past one of the format's limits.",
        .explanation = "The limits keep the time and the memory that any file can take small. The "
                       "message names the one that was passed.",
        .failing = "hands: [rock]\n",
        .fixed = "hands: [rock, scissors, paper]\n"
                 "rules:\n"
                 "  - cycle: [rock, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::unknown_side,
        .name = "unknown-side",
        .severity = Severity::error,
        .summary = "A name is not one of the game's sides.",
        .explanation = "`as` and `mirror-winner` name one of the two entries of `sides`. A file "
                       "that extends a game with sides keeps their names and their order.",
        .failing = "extends: classic\n"
                   "mirror-winner: attacker\n",
        .fixed = "extends: classic\n"
                 "sides: [attacker, defender]\n"
                 "mirror-winner: attacker\n",
    },
    CodeEntry{
        .code = Code::hand_without_side,
        .name = "hand-without-side",
        .severity = Severity::error,
        .summary = "A hand is on neither side.",
        .explanation = "Nobody could play it. A side that is only a name has every hand, and a "
                       "hand may be on both.",
        .failing = "extends: classic\n"
                   "sides:\n"
                   "  - attacker: [rock, scissors]\n"
                   "  - defender: [rock, scissors]\n",
        .fixed = "extends: classic\n"
                 "sides:\n"
                 "  - attacker: [rock, scissors]\n"
                 "  - defender\n",
    },
    CodeEntry{
        .code = Code::bad_number,
        .name = "bad-number",
        .severity = Severity::error,
        .summary = "A number is not one that janken can keep exactly.",
        .explanation =
            "A number is a decimal of at most six places, from -1,000,000,000 to 1,000,000,000. "
            "`1/2`, `½` and `62%` are other ways to write one. Multiplying all of a game's numbers "
            "by the same amount changes no result and no best play.",
        .failing = "extends: classic\n"
                   "points:\n"
                   "  win: 1\n"
                   "  draw: 1/3\n",
        .fixed = "extends: classic\n"
                 "points:\n"
                 "  win: 3\n"
                 "  draw: 1\n",
    },
    CodeEntry{
        .code = Code::row_length,
        .name = "row-length",
        .severity = Severity::error,
        .summary = "A row of a chart has too few or too many numbers.",
        .explanation =
            "A row that is a list has one number for each column, in the order of `hands` or of "
            "the second side's list. A hand against itself is a column too.",
        .failing = "hands: [fire, water, grass]\n"
                   "chart:\n"
                   "  fire: [1/2, 2]\n"
                   "  water: [2, 1/2, 1/2]\n"
                   "  grass: [1/2, 2, 1/2]\n",
        .fixed = "hands: [fire, water, grass]\n"
                 "chart:\n"
                 "  fire: [1/2, 1/2, 2]\n"
                 "  water: [2, 1/2, 1/2]\n"
                 "  grass: [1/2, 2, 1/2]\n",
    },
    CodeEntry{
        .code = Code::conflicting_keys,
        .name = "conflicting-keys",
        .severity = Severity::error,
        .summary = "A file has keys of two kinds of game.",
        .explanation =
            "A game has either a `chart`, or `rules`, `overrides`, `mirror-winner` and `points`, "
            "and a file that extends it is of the same kind. `even` belongs to a chart with sides, "
            "and `combine` and `compounds` to a chart of multipliers.",
        .failing = "extends: classic\n"
                   "chart:\n"
                   "  rock: {scissors: 3}\n",
        .fixed = "extends: classic\n"
                 "points:\n"
                 "  win: {rock: {scissors: 3}}\n",
    },
    CodeEntry{
        .code = Code::mixed_scales,
        .name = "mixed-scales",
        .severity = Severity::error,
        .summary = "A chart of percentages has a bare number above 1.",
        .explanation =
            "`60%` is 0.6, so a bare `40` beside it is 4000%. Write `40%`, or `4000%` if that is "
            "meant. This applies where most entries are percentages, and none is above 100%.",
        .failing = "hands: [aggro, control, combo]\n"
                   "chart:\n"
                   "  aggro: [50%, 40, 60%]\n"
                   "  control: [60%, 50%, 40%]\n"
                   "  combo: [40%, 60%, 50%]\n",
        .fixed = "hands: [aggro, control, combo]\n"
                 "chart:\n"
                 "  aggro: [50%, 40%, 60%]\n"
                 "  control: [60%, 50%, 40%]\n"
                 "  combo: [40%, 60%, 50%]\n",
    },
    CodeEntry{
        .code = Code::idle_override,
        .name = "idle-override",
        .severity = Severity::warning,
        .summary = "An override changes no pair.",
        .explanation =
            "The rules already say what it says. Often its winner and loser are swapped.",
        .failing = "rules:\n"
                   "  - cycle: [fox, hen, viper]\n"
                   "overrides:\n"
                   "  - beats: {fox: hen}\n",
        .fixed = "rules:\n"
                 "  - cycle: [fox, hen, viper]\n",
    },
    CodeEntry{
        .code = Code::unused_tier,
        .name = "unused-tier",
        .severity = Severity::warning,
        .summary = "No rule uses a tier.",
        .explanation = "Naming a tier decides nothing, so a tier that no rule or expectation uses "
                       "points to a forgotten rule.",
        .failing = "tiers:\n"
                   "  beasts: [fox, hen, viper]\n"
                   "rules:\n"
                   "  - cycle: [fox, hen, viper]\n",
        .fixed = "tiers:\n"
                 "  beasts: [fox, hen, viper]\n"
                 "rules:\n"
                 "  - cycle: beasts\n",
    },
    CodeEntry{
        .code = Code::unused_allow,
        .name = "unused-allow",
        .severity = Severity::warning,
        .summary = "`allow` names a warning that the file does not have.",
        .explanation =
            "Left in place, it would hide that warning when a later change brings it about.",
        .failing = "rules:\n"
                   "  - cycle: [fox, hen, viper]\n"
                   "allow: [twin-hands]\n",
        .fixed = "rules:\n"
                 "  - cycle: [fox, hen, viper]\n",
    },
    CodeEntry{
        .code = Code::unbeatable_hand,
        .name = "unbeatable-hand",
        .severity = Severity::warning,
        .is_about_hands = true,
        .summary = "Nothing beats a hand.",
        .explanation = "Whoever always throws it never loses. `expect: [acyclic]` says that a "
                       "plain ranking is meant, and silences this warning.",
        .failing = "rules:\n"
                   "  - ladder: [emperor, citizen, slave]\n",
        .fixed = "rules:\n"
                 "  - ladder: [emperor, citizen, slave]\n"
                 "    upset: true\n",
    },
    CodeEntry{
        .code = Code::useless_hand,
        .name = "useless-hand",
        .severity = Severity::warning,
        .is_about_hands = true,
        .summary = "A hand beats nothing.",
        .explanation = "Whoever throws it never wins. `expect: [acyclic]` silences this warning.",
        .failing = "rules:\n"
                   "  - ladder: [gold, silver, bronze]\n",
        .fixed = "rules:\n"
                 "  - ladder: [gold, silver, bronze]\n"
                 "expect: [acyclic]\n",
    },
    CodeEntry{
        .code = Code::dominated_hand,
        .name = "dominated-hand",
        .severity = Severity::warning,
        .is_about_hands = true,
        .summary = "Another hand is never worse, and sometimes better.",
        .explanation = "A good player has no reason to throw it, so the game is smaller than it "
                       "looks. `expect: [acyclic]` silences this warning.",
        .failing = "extends: classic\n"
                   "hands: {well: {labels: {ja: 井戸, zh: 井}}}\n"
                   "rules:\n"
                   "  - beats: {well: [rock, scissors], paper: well}\n",
        .fixed = "extends: classic\n"
                 "hands: {well: {labels: {ja: 井戸, zh: 井}}}\n"
                 "rules:\n"
                 "  - beats: {well: [rock, scissors], paper: well}\n"
                 "allow: [dominated-hand]\n",
    },
    CodeEntry{
        .code = Code::undecided_tier,
        .name = "undecided-tier",
        .severity = Severity::warning,
        .summary = "`otherwise` draws every pair within a tier.",
        .explanation = "The tier's own rule was probably forgotten. If its hands do draw, `draws: "
                       "{tier: tier}` says so.",
        .failing = "hands: [king, knave, fox, hen, viper]\n"
                   "tiers:\n"
                   "  beasts: [fox, hen, viper]\n"
                   "rules:\n"
                   "  - cycle: [king, beasts, knave]\n"
                   "otherwise: draw\n",
        .fixed = "hands: [king, knave, fox, hen, viper]\n"
                 "tiers:\n"
                 "  beasts: [fox, hen, viper]\n"
                 "rules:\n"
                 "  - cycle: [king, beasts, knave]\n"
                 "  - cycle: beasts\n",
    },
    CodeEntry{
        .code = Code::twin_hands,
        .name = "twin-hands",
        .severity = Severity::warning,
        .is_about_hands = true,
        .summary = "Two hands fare alike against every hand.",
        .explanation = "They are one hand under two names. If that is meant, an alias says so.",
        .failing = "extends: classic\n"
                   "hands: [stone]\n"
                   "rules:\n"
                   "  - beats: {stone: scissors, paper: stone}\n"
                   "  - draws: {stone: rock}\n",
        .fixed = "extends: classic\n"
                 "hands:\n"
                 "  rock: {aliases: [stone]}\n",
    },
    CodeEntry{
        .code = Code::classic_reversed,
        .name = "classic-reversed",
        .severity = Severity::warning,
        .is_urgent = true,
        .summary = "Rock, paper and scissors beat each other the wrong way round.",
        .explanation =
            "In a cycle each hand beats the next, so the order in which the game's name lists them "
            "is backwards. Every command prints this warning, since every verdict would be wrong.",
        .failing = "rules:\n"
                   "  - cycle: [rock, paper, scissors]\n",
        .fixed = "rules:\n"
                 "  - cycle: [rock, scissors, paper]\n",
    },
    CodeEntry{
        .code = Code::unearned_points,
        .name = "unearned-points",
        .severity = Severity::warning,
        .summary = "No round can earn a number under `points`.",
        .explanation = "Points never change who wins, so a `win` for a hand that loses to that "
                       "opponent is never paid. Often the two hands are the wrong way round.",
        .failing = "extends: classic\n"
                   "points:\n"
                   "  win: {scissors: {rock: 3}}\n",
        .fixed = "extends: classic\n"
                 "points:\n"
                 "  win: {rock: {scissors: 3}}\n",
    },
    CodeEntry{
        .code = Code::unused_translation,
        .name = "unused-translation",
        .severity = Severity::warning,
        .summary = "A translation is of a verb or a side that the game lacks.",
        .explanation =
            "It would never be shown, and the word that was meant would stay untranslated.",
        .failing = "rules:\n"
                   "  - beats: {fox: {hen: eats}, hen: viper, viper: fox}\n"
                   "translations:\n"
                   "  ja: {verbs: {eat: 食べる}}\n",
        .fixed = "rules:\n"
                 "  - beats: {fox: {hen: eats}, hen: viper, viper: fox}\n"
                 "translations:\n"
                 "  ja: {verbs: {eats: 食べる}}\n",
    },
    CodeEntry{
        .code = Code::number_as_verb,
        .name = "number-as-verb",
        .severity = Severity::warning,
        .is_urgent = true,
        .summary = "A number stands where a verb does.",
        .explanation =
            "In `beats: {rock: {scissors: 3}}` the `3` is a verb, and the win is worth "
            "as much as any other. Every command prints this warning, since best play and "
            "totals would not be the ones that were meant.",
        .failing = "rules:\n"
                   "  - beats: {rock: {scissors: 3}, scissors: paper, paper: rock}\n",
        .fixed = "rules:\n"
                 "  - beats: {rock: scissors, scissors: paper, paper: rock}\n"
                 "points:\n"
                 "  win: {rock: 3}\n",
    },
    CodeEntry{
        .code = Code::classic_changed,
        .name = "classic-changed",
        .severity = Severity::warning,
        .is_urgent = true,
        .summary = "A cycle or a ladder turns a pair of the classic game round.",
        .explanation = "Each hand beats those after it, so the order of a game's name is seldom "
                       "the order of its cycle. Every command prints this warning.",
        .failing = "rules:\n"
                   "  - cycle: [rock, paper, scissors, lizard, spock]\n"
                   "    reach: 2\n",
        .fixed = "rules:\n"
                 "  - cycle: [rock, scissors, lizard, paper, spock]\n"
                 "    reach: 2\n",
    },
    CodeEntry{
        .code = Code::missing_label,
        .name = "missing-label",
        .severity = Severity::note,
        .is_about_hands = true,
        .summary = "Most hands have a label in some language, and this one has none.",
        .explanation = "Players of that language would see its name among the others' labels.",
        .failing = "hands:\n"
                   "  fox: {labels: {ja: 狐}}\n"
                   "  chief: {labels: {ja: 庄屋}}\n"
                   "  hunter:\n"
                   "rules:\n"
                   "  - cycle: [fox, chief, hunter]\n",
        .fixed = "hands:\n"
                 "  fox: {labels: {ja: 狐}}\n"
                 "  chief: {labels: {ja: 庄屋}}\n"
                 "  hunter: {labels: {ja: 猟師}}\n"
                 "rules:\n"
                 "  - cycle: [fox, chief, hunter]\n",
    },
    CodeEntry{
        .code = Code::no_such_cell,
        .name = "no-such-cell",
        .severity = Severity::warning,
        .summary = "A rule names hands that never meet.",
        .explanation =
            "A rule holds only in the cells that the sides make. One that finds none decides "
            "nothing and tests nothing. A hand against itself counts only in a rule with `as`.",
        .failing = "extends: classic\n"
                   "sides: [attacker, defender]\n"
                   "mirror-winner: attacker\n"
                   "rules:\n"
                   "  - draws: {paper: paper}\n",
        .fixed = "extends: classic\n"
                 "sides: [attacker, defender]\n"
                 "mirror-winner: attacker\n"
                 "rules:\n"
                 "  - draws: {paper: paper}\n"
                 "    as: attacker\n",
    },
    CodeEntry{
        .code = Code::mixed_commas,
        .name = "mixed-commas",
        .severity = Severity::note,
        .summary = "One list has both plain and full-width commas.",
        .explanation =
            "Both kinds part the entries of a list, though a program that saves YAML may have "
            "meant the full-width one as a part of a name. Such a name needs double quotes.",
        .failing = "rules:\n"
                   "  - cycle: [火、水, 木]\n",
        .fixed = "rules:\n"
                 "  - cycle: [火, 水, 木]\n",
    },
    CodeEntry{
        .code = Code::uneven_rates,
        .name = "uneven-rates",
        .severity = Severity::warning,
        .is_urgent = true,
        .summary = "A win rate is given, and its mirror image is left at 50%.",
        .explanation =
            "An entry of a chart is only what its own row's hand gets, so 60% does not make the "
            "opponent's entry 40%. If `otherwise` fills that with 50%, the hand's lead counts for "
            "half of what was meant.",
        .failing = "hands: [sword, axe, lance]\n"
                   "chart:\n"
                   "  sword: {axe: 60%}\n"
                   "  axe: {lance: 60%}\n"
                   "  lance: {sword: 60%}\n"
                   "otherwise: 50%\n",
        .fixed = "hands: [sword, axe, lance]\n"
                 "chart:\n"
                 "  sword: {axe: 60%, lance: 40%}\n"
                 "  axe: {lance: 60%, sword: 40%}\n"
                 "  lance: {sword: 60%, axe: 40%}\n"
                 "otherwise: 50%\n",
    },
    CodeEntry{
        .code = Code::idle_others,
        .name = "idle-others",
        .severity = Severity::warning,
        .summary = "`others` stands for no hand.",
        .explanation = "`others` takes only the pairs that the parent and the other rules leave "
                       "open. To change a pair that is decided, name it under `overrides`.",
        .failing = "extends: classic\n"
                   "rules:\n"
                   "  - beats: {rock: others}\n",
        .fixed = "extends: classic\n",
    },
    CodeEntry{
        .code = Code::shadowed_file,
        .name = "shadowed-file",
        .severity = Severity::warning,
        .is_urgent = true,
        .summary = "`extends` names a built-in, and a ruleset file has the same name.",
        .explanation =
            "The built-in is used. In this example, a ruleset is saved as `janken`, with "
            "no extension, in the same folder.",
        .failing = "extends: janken\n",
        .fixed = "extends: ./janken\n",
    },
};

}  // namespace

std::span<const CodeEntry> catalogue() {
    return code_entries;
}

const CodeEntry& entry_of(Code code) {
    return code_entries.at(static_cast<std::size_t>(code));
}

std::optional<Code> find_code(std::string_view name) {
    for (const CodeEntry& entry : code_entries) {
        if (entry.name == name) {
            return entry.code;
        }
    }
    return std::nullopt;
}

std::vector<std::string> code_names() {
    std::vector<std::string> names;
    names.reserve(code_entries.size());
    for (const CodeEntry& entry : code_entries) {
        names.emplace_back(entry.name);
    }
    return names;
}

}  // namespace janken
