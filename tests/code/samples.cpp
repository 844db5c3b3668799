#include "code/samples.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <span>

#include <gtest/gtest.h>

#include "janken/load/builtins.hpp"
#include "support/games.hpp"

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

Sample hostile_sample(Engine engine) {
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
                               std::string(200, '*')});
    Sample sample =
        sample_of("coding: utf-7 */ ?> \\u000a " + std::to_string(static_cast<int>(engine)) + " \\",
                  names, cycle_relation(names.size(), 5), engine);
    sample.ruleset.description =
        "first\nsecond ?> /* \\users \"\"\" \0 \u202E\u202C \u2028 exit(1); ?\?/"s;
    return sample;
}

}  // namespace

Sample sample_of(const std::string& title, const std::vector<std::string>& names, Relation relation,
                 Engine engine, std::vector<CycleHint> hints) {
    Ruleset ruleset{
        .name = title, .matchups = Matchups(std::move(relation)), .cycle_hints = std::move(hints)};
    for (const std::string& name : names) {
        ruleset.hands.list.push_back({.name = name});
    }
    Judge compiled = compile_judge(ruleset, engine);
    return {std::move(ruleset), std::move(compiled)};
}

std::vector<Sample> ordinary_samples() {
    std::vector<Sample> samples{hostile_sample(Engine::formula), hostile_sample(Engine::table),
                                sample_of("all draw", numbered_names(3), Relation(3))};
    for (const std::string& name : builtin_names()) {
        const Ruleset ruleset = builtin(name);
        samples.push_back({ruleset, compile_judge(ruleset)});
    }
    std::mt19937 random(5);
    for (std::size_t size = 2; size < 100; size += 4) {
        Part hands = first_hands(size);
        std::shuffle(hands.begin(), hands.end(), random);
        Tiers tiers{Relation(size), {}};
        nest_at_random(tiers, hands, 3, random);
        samples.push_back(formula_sample("formula " + std::to_string(size), std::move(tiers)));
    }
    for (const std::size_t size : {2U, 5U, 23U, 64U, 65U, 66U, 67U, 130U}) {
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
    for (const auto& [width, bits] : {std::pair(38U, 31U), {480U, 53U}}) {
        samples.push_back(deep_sample(width));
        const std::vector<std::uint64_t>& codes = samples.back().compiled.formula.value().codes;
        EXPECT_GT(*std::max_element(codes.begin(), codes.end()), std::uint64_t{1} << bits);
    }
    return samples;
}

}  // namespace janken::test
