#include "code/samples.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <span>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "janken/load/builtins.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"

namespace janken::test {
namespace {

using namespace std::string_literals;
using Part = std::vector<HandId>;

/// A relation that is built tier by tier.
struct Tiers {
    Relation relation;
    std::vector<CycleHint> hints;

    void beats(const Part& winners, const Part& losers) {
        for (const HandId winner : winners) {
            for (const HandId loser : losers) {
                relation.set(winner, loser, Outcome::win);
            }
        }
    }

    void ladder(const std::vector<Part>& parts) {
        for (std::size_t lower = 0; lower < parts.size(); ++lower) {
            for (std::size_t upper = 0; upper < lower; ++upper) {
                beats(parts[upper], parts[lower]);
            }
        }
    }

    void cycle(const std::vector<Part>& parts, const std::vector<std::size_t>& steps) {
        for (std::size_t place = 0; place < parts.size(); ++place) {
            for (const std::size_t step : steps) {
                beats(parts[place], parts[(place + step) % parts.size()]);
            }
        }
        hints.push_back(parts);
    }
};

Part first_hands(std::size_t count) {
    Part hands;
    for (const HandId hand : HandRange{count}) {
        hands.push_back(hand);
    }
    return hands;
}

void nest_at_random(Tiers& tiers, const Part& hands, int depth, std::mt19937& random) {
    if (hands.size() == 1) {
        return;
    }
    const std::size_t count = depth == 0 ? hands.size() : std::min(hands.size(), 2 + random() % 7);
    std::vector<Part> parts(count);
    for (std::size_t i = 0; i < hands.size(); ++i) {
        parts[i < count ? i : random() % count].push_back(hands[i]);
    }
    const auto shape = random() % 5;
    if (shape >= 2 && count >= 7) {
        tiers.cycle(parts, {1, 3});
    } else if (shape >= 2 && count >= 3) {
        std::vector<std::size_t> steps(1 + random() % ((count - 1) / 2));
        std::iota(steps.begin(), steps.end(), 1);
        tiers.cycle(parts, steps);
    } else if (shape >= 1) {
        tiers.ladder(parts);
    }
    for (const Part& part : parts) {
        nest_at_random(tiers, part, depth - 1, random);
    }
}

Sample formula_sample(const std::string& title, Tiers tiers) {
    const std::vector<std::string> names = numbered_names(tiers.relation.size());
    return sample_of(title, names, std::move(tiers.relation), Engine::formula,
                     std::move(tiers.hints));
}

/// Six tiers of `width` parts, each the last part of the one above: codes reach width^6.
Sample deep_sample(std::size_t width) {
    Part rest = first_hands(6 * (width - 1) + 1);
    Tiers tiers{Relation(rest.size()), {}};
    for (int depth = 0; depth < 6; ++depth) {
        std::vector<Part> parts;
        for (; parts.size() + 1 < width; rest.pop_back()) {
            parts.push_back({rest.back()});
        }
        parts.push_back(rest);
        if (depth % 2 == 0) {
            tiers.ladder(parts);
        } else {
            tiers.cycle(parts, {1, depth == 3 ? 3U : 2U});
        }
    }
    return formula_sample("deep " + std::to_string(width), std::move(tiers));
}

/// Neighbouring tiers always differ, which makes the longest function that a formula can have.
Sample alternating_sample() {
    Tiers tiers{Relation(4096), {}};
    std::vector<Part> parts;
    for (std::size_t first = 0; first < 4096; first += 2) {
        parts.push_back({hand_id(first), hand_id(first + 1)});
        if (first % 4 == 0) {
            tiers.beats({hand_id(first + 1)}, {hand_id(first)});
        }
    }
    tiers.cycle(parts, {1, 3});
    return formula_sample("alternating", std::move(tiers));
}

std::vector<std::string> hostile_names() {
    std::vector<std::string> names = awkward_names();
    names.insert(names.end(), {"nul\0x"s,
                               "nul",
                               "two\nlines",
                               "\x1b[0m",
                               "tab\t1",
                               "back\\",
                               "\\u000a",
                               "\\グ",
                               "?\?/",
                               "?\?=",
                               "/*",
                               "</script>",
                               "{$x}",
                               "it's",
                               "01",
                               "-1",
                               "1.0",
                               "toString",
                               "EOF",
                               "NULL",
                               "errno",
                               "linux",
                               "count",
                               "names",
                               "rules",
                               "codes",
                               "_",
                               "video-game",
                               "video_game",
                               "a u0022 b",
                               "a 1",
                               "a1",
                               "✊",
                               "🖖",
                               "a\u202Eb\u202C",
                               "a\u2028b",
                               "caf\u00e9",
                               "e\u0301x",
                               "大将",
                               "{}",
                               "%s",
                               "]]",
                               "--[[",
                               "«end»",
                               "@ts-expect-error",
                               "+build x",
                               "c\uFEFFd",
                               "self",
                               "pi",
                               "nan",
                               "hand",
                               "s",
                               "カ",
                               "力",
                               "end",
                               "`${x}`",
                               "#",
                               std::string(200, '*')});
    return names;
}

Sample hostile_sample(Engine engine) {
    const std::vector<std::string> names = hostile_names();
    Sample sample =
        sample_of("coding: utf-7 */ ?> \\u000a " + std::to_string(static_cast<int>(engine)) + " \\",
                  names, cycle_relation(names.size(), 5), engine);
    sample.ruleset.description =
        "first\nsecond ?> /* \\users \"\"\" \0 \u202E\u202C \u2028 exit(1); ?\?/"s;
    return sample;
}

Sample in_full(Sample sample) {
    sample.full = true;
    return sample;
}

Sample sample_from(const Ruleset& ruleset) {
    return {.ruleset = ruleset, .compiled = compile_judge(ruleset), .full = true};
}

/// A game whose aliases, labels, verbs and sides are syntax in some language.
Sample hostile_texts_sample() {
    const auto texts = hostile_names();
    std::string hands;
    std::string rules;
    std::string verbs;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const std::string text = double_quoted(texts[i]);
        hands += i % 2 == 0 ? fmt::format("  h{}: {{labels: {{ja: {}}}}}\n", i, text)
                            : fmt::format("  h{}: {{aliases: [{}]}}\n", i, text);
        rules += fmt::format("  - beats: {{h{}: {{h{}: {}}}}}\n", i, (i + 1) % texts.size(), text);
        verbs += fmt::format("{}: {}, ", text, double_quoted(texts[(i + 7) % texts.size()]));
    }
    return sample_from(ruleset_of(fmt::format(
        "name: '+build x'\ndescription: '@ts-nocheck'\nhands:\n{}rules:\n{}otherwise: draw\n"
        "sides: ['*/ ]]', \"?>\\n\\\\\"]\ntranslations: {{pt: {{verbs: {{{}}}}}}}",
        hands, rules, verbs)));
}

constexpr std::string_view worldly_game = R"(
hands:
  Straße: {code: -7, aliases: [ÖßA, 🧙‍♂️, É✌️], labels: {pt: pedra, pt-BR: rocha, zh-Hant: 石頭}}
  kağıt: {code: 576460752303423488, aliases: [İz, ΟΔΟΣ], labels: {pt: papel, constructor: x}}
  ｸﾞｰ: {code: -9223372036854775808, aliases: [✊🏿], labels: {pt_PT: tesoura}}
  mine: {code: 0}
rules:
  - beats: {Straße: {kağıt: cuts}, kağıt: ｸﾞｰ, ｸﾞｰ: {Straße: wraps}}
  - draws: {mine: {Straße: blows up with}}
otherwise: draw
points: {win: {Straße: 1000000000, kağıt: 0.000001}, always: {Straße: 999999999.999999}, loss: -0.1}
translations:
  pt: {verbs: {cuts: corta, wraps: embrulha}}
  pt-BR: {verbs: {cuts: talha}}
)";

/// The first random game of that kind, with the cells that it was written from.
Sample random_sample(Scoring scoring, bool has_sides, bool has_compounds, std::mt19937& random) {
    RandomGame game = random_game(random);
    while (game.scoring != scoring || game.sides.empty() == has_sides ||
           (game.yaml.find("compounds:") != std::string::npos) != has_compounds) {
        game = random_game(random);
    }
    Sample sample = sample_from(ruleset_of(game.yaml));
    EXPECT_EQ(names_of(sample.ruleset.hands), game.names);
    sample.cells = game.cells;
    return sample;
}

/// A chart that is large enough to be packed as text. `entry` spells a random number.
template <typename Entry>
Sample chart_sample(std::size_t size, const std::string& more, std::mt19937& random, Entry entry) {
    const std::vector<std::string> names = numbered_names(size);
    std::string yaml = fmt::format("hands: [{}]\n{}\nchart:\n", join(names, ", "), more);
    for (const std::string& name : names) {
        std::vector<std::string> row;
        while (row.size() < size) {
            row.push_back(entry(random()));
        }
        yaml += fmt::format("  {}: [{}]\n", name, join(row, ", "));
    }
    return sample_from(ruleset_of(yaml));
}

/// A ladder in which each hand has a code, an alias, two labels, points, and `verbs` verbs.
Sample wordy_sample(std::size_t size, std::size_t verbs, const std::string& more) {
    std::string hands;
    std::string beats;
    std::string points;
    for (std::size_t i = 0; i < size; ++i) {
        hands += fmt::format(
            "  h{0}: {{code: {1}, aliases: [a{0}], labels: {{ja: 手{0}, pt: p{0}}}}}\n", i, 3 * i);
        points += fmt::format("h{}: {}.25, ", i, i);
        for (std::size_t b = i + 1; b <= i + verbs && b < size; ++b) {
            beats += fmt::format("  - beats: {{h{0}: {{h{1}: does {0} to {1}}}}}\n", i, b);
        }
    }
    return sample_from(ruleset_of(fmt::format(
        "hands:\n{}tiers: {{all: [{}]}}\nrules:\n{}  - ladder: all\npoints: {{win: {{{}}}}}\n{}",
        hands, join(numbered_names(size), ", "), beats, points, more)));
}

}  // namespace

Sample sample_of(const std::string& title, const std::vector<std::string>& names, Relation relation,
                 Engine engine, std::vector<CycleHint> hints) {
    Ruleset ruleset{
        .name = title, .matchups = Matchups(std::move(relation)), .cycle_hints = std::move(hints)};
    for (const std::string& name : names) {
        ruleset.hands.by_spelling.emplace(fold(name), hand_id(ruleset.hands.size()));
        ruleset.hands.list.push_back({.name = name});
    }
    Judge compiled = compile_judge(ruleset, engine);
    return {std::move(ruleset), std::move(compiled)};
}

std::vector<Sample> ordinary_samples() {
    std::vector<Sample> samples{hostile_sample(Engine::formula),
                                in_full(hostile_sample(Engine::table)), hostile_texts_sample(),
                                sample_from(ruleset_of(worldly_game)),
                                sample_of("all draw", numbered_names(3), Relation(3))};
    for (const std::string& name : builtin_names()) {
        samples.push_back(sample_from(builtin(name)));
    }
    std::mt19937 random(5);
    for (std::size_t size = 2; size < 100; size += 8) {
        Part hands = first_hands(size);
        std::shuffle(hands.begin(), hands.end(), random);
        Tiers tiers{Relation(size), {}};
        nest_at_random(tiers, hands, 3, random);
        samples.push_back(formula_sample("formula " + std::to_string(size), std::move(tiers)));
        samples.back().full = size % 3 == 0;
    }
    for (const Scoring scoring : {Scoring::plain, Scoring::points, Scoring::chart}) {
        for (int game = 0; game < 8; ++game) {
            samples.push_back(random_sample(scoring, game % 2 == 0,
                                            scoring == Scoring::chart && game % 4 < 2, random));
            samples.back().full = game < 2;
        }
    }
    samples.push_back(chart_sample(65, "sides: [a, b]\neven: 50%", random,
                                   [](auto n) { return fmt::format("0.{:04}", n % 10000); }));
    samples.push_back(chart_sample(66, "", random, [](auto n) {
        return fmt::format("{}{}.{:06}", n % 2 == 0 ? "-" : "", n % 1000000000, n % 999983);
    }));
    samples.push_back(sample_from(ruleset_of(
        "extends: pokemon\ncompounds: {charizard: [fire, flying], golem: [rock, ground]}")));
    samples.push_back(wordy_sample(67, 1, ""));
    for (const std::size_t size : {2U, 23U, 64U, 65U, 66U, 67U}) {
        samples.push_back(sample_of("table " + std::to_string(size), numbered_names(size),
                                    random_relation(size, 0.3, random), Engine::table));
    }
    return samples;
}

std::vector<Sample> extreme_samples() {
    std::mt19937 random(7);
    std::vector<Sample> samples;
    samples.push_back(sample_of("largest table", numbered_names(4096),
                                random_relation(4096, 0.3, random), Engine::table));
    samples.push_back(alternating_sample());
    samples.push_back(wordy_sample(4096, 0, "sides: [a, b]\nmirror-winner: b"));
    samples.push_back(wordy_sample(200, 70, ""));
    samples.push_back(chart_sample(64, "sides: [a, b]\neven: 0", random,
                                   [](auto n) { return fmt::format("{}.5", n % 10000); }));
    samples.push_back(in_full(deep_sample(38)));
    for (const auto& [width, bits] : {std::pair(38U, 31U), {480U, 53U}}) {
        samples.push_back(deep_sample(width));
        const std::vector<std::uint64_t>& codes = samples.back().compiled.formula.value().codes;
        EXPECT_GT(*std::max_element(codes.begin(), codes.end()), std::uint64_t{1} << bits);
    }
    return samples;
}

}  // namespace janken::test
