// The built-ins with sides and numbers, against their published rules stated in another way.
#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

Outcome by_rank(int own, int opposed) {
    return static_cast<Outcome>(static_cast<int>(own > opposed) - static_cast<int>(own < opposed));
}

/// `rule` gets the positions of the two hands, and gives nothing where they cannot meet.
template <typename Rule>
void expect_results(const char* name, int size, Rule rule) {
    const Matchups matchups = builtin(name).matchups;
    ASSERT_EQ(matchups.size(), size);
    for (const HandId a : matchups.hands()) {
        for (const HandId b : matchups.hands()) {
            const auto result =
                matchups.can_meet(a, b) ? std::optional(matchups.result(a, b)) : std::nullopt;
            EXPECT_EQ(result, rule(static_cast<int>(a), static_cast<int>(b)))
                << index(a) << ' ' << index(b);
        }
    }
}

TEST(Builtins, Stratego) {
    enum Piece { marshal = 0, miner = 7, spy = 9, bomb = 10 };
    expect_results("stratego", 12, [](int attacker, int defender) -> std::optional<Outcome> {
        if (attacker >= bomb) {
            return std::nullopt;
        }
        if (defender == bomb) {
            return attacker == miner ? Outcome::win : Outcome::loss;
        }
        return attacker == spy && defender == marshal ? Outcome::win
                                                      : by_rank(-attacker, -defender);
    });
}

TEST(Builtins, Generals) {
    enum Piece { spy = 0, lowest_soldier = 13, flag = 14 };
    expect_results("generals", 15, [](int attacker, int defender) {
        if (attacker == flag && defender == flag) {
            return Outcome::win;
        }
        const bool is_upset =
            std::min(attacker, defender) == spy && std::max(attacker, defender) == lowest_soldier;
        return is_upset ? by_rank(attacker, defender) : by_rank(-attacker, -defender);
    });
}

TEST(Builtins, Undercut) {
    const Matchups matchups = builtin("undercut").matchups;
    for (int own = 1; own <= 5; ++own) {
        for (int other = 1; other <= 5; ++other) {
            const int kept = own == other + 1 ? 0 : own;
            EXPECT_EQ(matchups.cell(static_cast<HandId>(own - 1), static_cast<HandId>(other - 1))
                          .points[0],
                      whole_points(own + 1 == other ? own + other : kept));
        }
    }
}

TEST(Builtins, PokemonHasTheKnownNumberOfEachMultiplier) {
    const Matchups matchups = builtin("pokemon").matchups;
    std::map<std::string, int> counts;
    for (const HandId a : matchups.hands()) {
        for (const HandId b : matchups.hands()) {
            ++counts[to_string(matchups.cell(a, b).points[0])];
        }
    }
    EXPECT_EQ(counts, (std::map<std::string, int>{{"0", 8}, {"0.5", 61}, {"1", 204}, {"2", 51}}));
}

}  // namespace
}  // namespace janken::test
