// `others` and `without`, by example and against a naive reference.
#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "janken/judge/judge.hpp"
#include "janken/text/ranges.hpp"
#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A seeded game, with the table that the manual's steps give for it.
class NaiveGame {
public:
    explicit NaiveGame(unsigned seed) : random_(seed) {
        names_ = numbered_names(3 + below(4));
        for (const std::string& name : names_) {
            groups_[name] = {name};
        }
        groups_["front"] = {"h0", "h1"};
        groups_["back"] = {"h1", "h2"};
        head_ = fmt::format("hands: [{}]\ntiers: {{front: [h0, h1], back: [h1, h2]}}\n",
                            fmt::join(names_, ", "));
        sides_.fill({names_.begin(), names_.end()});
        if (has_sides_) {
            sides_[0] = below(2) == 0 ? groups_["back"] : sides_[0];
            head_ += fmt::format("sides: [x: [{}], y]\n", fmt::join(sides_[0], ", "));
        }
        add_plain_rules(below(5), rules_, cells_);
        Cells above;
        add_plain_rules(below(3), overrides_, above);
        above.merge(cells_);
        cells_ = above;
        add_others(1 + below(3));
        has_otherwise_ = below(2) == 0;
        head_ += has_otherwise_ ? "otherwise: draw\n" : "";
        if (const std::string banned = any_group(); below(2) == 0) {
            head_ += "without: [" + banned + "]\n";
            ban(groups_[banned]);
        }
    }

    /// The file, with its rules in a new order each time.
    std::string yaml() {
        std::shuffle(rules_.begin(), rules_.end(), random_);
        return fmt::format("{}rules:\n{}overrides:\n{}", head_, fmt::join(rules_, ""),
                           fmt::join(overrides_, ""));
    }

    bool has_contradiction() const { return has_contradiction_; }
    bool leaves_no_game() const { return names_.size() < 2 || sides_[0].empty(); }
    const std::vector<std::string>& names() const { return names_; }

    /// As `table_of` gives it, with `?` for a gap.
    std::string table() const {
        std::string table;
        for (const std::string& a : names_) {
            table += table.empty() ? "" : "/";
            for (const std::string& b : names_) {
                const auto cell = cells_.find({a, b});
                const char open = a == b || has_otherwise_ ? 'D' : '?';
                const char letter = cell == cells_.end() ? open : cell->second;
                table += sides_[0].contains(a) ? letter : '.';
            }
        }
        return table;
    }

private:
    using Names = std::set<std::string>;
    using Cells = std::map<std::pair<std::string, std::string>, char>;

    struct Statement {
        std::string text;
        Cells cells;
    };

    std::mt19937 random_;
    bool has_sides_ = below(2) == 0;
    bool has_otherwise_ = false;
    bool has_contradiction_ = false;
    std::vector<std::string> names_;
    std::map<std::string, Names> groups_;
    std::array<Names, 2> sides_;
    std::string head_;
    std::vector<std::string> rules_;
    std::vector<std::string> overrides_;
    Cells cells_;

    std::size_t below(std::size_t count) { return random_() % count; }

    std::string any_group() {
        return std::next(groups_.begin(), std::ptrdiff_t(below(groups_.size())))->first;
    }

    Names hands_of(const std::string& word, const std::string& opposite) {
        if (word != "others") {
            return groups_[word];
        }
        Names rest(names_.begin(), names_.end());
        std::erase_if(rest, [&](const auto& name) { return groups_[opposite].contains(name); });
        return rest;
    }

    Statement state(const std::string& left, const std::string& right) {
        const bool draws = below(4) == 0;
        const std::string as = has_sides_ ? std::array{"", "", "x", "y"}.at(below(4)) : "";
        Statement statement{fmt::format("- {}: {{{}: {}}}\n{}", draws ? "draws" : "beats", left,
                                        right, as.empty() ? "" : "  as: " + as + "\n")};
        for (const std::string& a : hands_of(left, right)) {
            for (const std::string& b : hands_of(right, left)) {
                if (as != "y" && sides_[0].contains(a)) {
                    statement.cells[{a, b}] = draws ? 'D' : 'W';
                }
                if (as != "x" && sides_[0].contains(b)) {
                    statement.cells[{b, a}] = draws ? 'D' : 'L';
                }
            }
        }
        return statement;
    }

    static bool agree(const Cells& some, const Cells& more) {
        return ranges::all_of(more, [&](const auto& cell) {
            return !some.contains(cell.first) || some.at(cell.first) == cell.second;
        });
    }

    void add_plain_rules(std::size_t tries, std::vector<std::string>& rules, Cells& cells) {
        for (; tries > 0; --tries) {
            const std::string left = any_group();
            const std::string right = any_group();
            Statement statement = state(left, right);
            const auto is_shared = [&](const auto& name) { return groups_[right].contains(name); };
            if (ranges::none_of(groups_[left], is_shared) && agree(cells, statement.cells)) {
                rules.push_back(statement.text);
                cells.merge(statement.cells);
            }
        }
    }

    void add_others(std::size_t count) {
        Cells claimed;
        for (; count > 0; --count) {
            const std::string named = any_group();
            Statement use = below(2) == 0 ? state(named, "others") : state("others", named);
            std::erase_if(use.cells, [&](const auto& cell) { return cells_.contains(cell.first); });
            has_contradiction_ = has_contradiction_ || !agree(claimed, use.cells);
            claimed.merge(use.cells);
            rules_.push_back(use.text);
        }
        cells_.merge(claimed);
    }

    void ban(const Names& banned) {
        const auto is_banned = [&](const std::string& name) { return banned.contains(name); };
        std::erase_if(names_, is_banned);
        std::erase_if(sides_[0], is_banned);
    }
};

std::string draft_table_of(const Ruleset& game) {
    std::string table = table_of(game);
    for (const HandId a : game.matchups.hands()) {
        for (const HandId b : game.matchups.hands()) {
            if (game.matchups.can_meet(a, b) && !is_decided(game, a, b)) {
                table[index(a) * (game.hands.size() + 1) + index(b)] = '?';
            }
        }
    }
    return table;
}

bool reports(const Loaded& loaded, Code code) {
    return ranges::any_of(loaded.diagnostics,
                          [&](const auto& found) { return found.code == code; });
}

TEST(OthersAndWithout, AgreeWithANaiveReferenceInAnyOrderOfRules) {
    std::map<std::string, int> kinds;
    for (unsigned seed = 0; seed < 400; ++seed) {
        NaiveGame naive(seed);
        for (const std::string& yaml : {naive.yaml(), naive.yaml()}) {
            SCOPED_TRACE(yaml);
            const Loaded loaded = check(yaml);
            ASSERT_EQ(reports(loaded, Code::contradiction), naive.has_contradiction());
            ASSERT_EQ(reports(loaded, Code::bad_value), naive.leaves_no_game());
            if (naive.has_contradiction() || naive.leaves_no_game()) {
                ++kinds[naive.has_contradiction() ? "contradiction" : "no game"];
                continue;
            }
            ASSERT_EQ(names_of(loaded.game()->hands), naive.names());
            ASSERT_EQ(draft_table_of(*loaded.game()), naive.table());
            ASSERT_EQ(loaded.ruleset.has_value(), !ranges::contains(naive.table(), '?'));
            ++kinds[loaded.ruleset ? "sound" : "gaps"];
        }
    }
    EXPECT_EQ(kinds.size(), 4);
    EXPECT_GT(kinds["sound"], 200);
}

TEST(Others, GivesEmperorAndSlaveItsFormula) {
    const Ruleset stated = ruleset_of(
        "extends: classic\nhands: [emperor, slave]\nrules:\n- beats: {slave: emperor}\n"
        "- beats: {emperor: others}\n- beats: {others: slave}");
    const Ruleset known = builtin("emperor-slave");
    const Formula ours = compile_judge(stated, Engine::formula).formula.value();
    const Formula theirs = compile_judge(known, Engine::formula).formula.value();
    EXPECT_EQ(ours.top, theirs.top);
    for (const HandId hand : known.matchups.hands()) {
        EXPECT_EQ(ours.codes[index(find_hand(stated.hands, known.hands[hand].name).value())],
                  theirs.codes[index(hand)]);
    }
}

TEST(Others, IsNoKeywordWhereSomethingHasThatSpelling) {
    const std::string rule = "rules: [beats: {a: others}]\notherwise: draw\n";
    EXPECT_EQ(table_of("hands: [a, b, c]\n" + rule), "DWW/LDD/LDD");
    EXPECT_EQ(table_of("hands: [a, b, Others]\n" + rule), "DDW/DDD/LDD");
    EXPECT_EQ(table_of("hands: {a: , b: {aliases: [others]}, c: }\n" + rule), "DWD/LDD/DDD");
    EXPECT_EQ(table_of("hands: [a, b, c]\ntiers: {others: [c]}\n" + rule), "DDW/DDD/LDD");
    EXPECT_EQ(table_of("rules: [beats: {a: others}]"), "DW/LD");
}

TEST(Others, LeavesOutAllTheHandsOppositeIt) {
    EXPECT_EQ(table_of("hands: [a, b, c]\nrules: [beats: {others: [a, b]}, beats: {b: others}]\n"
                       "overrides: [beats: {c: b}]"),
              "DLL/WDL/WWD");
}

TEST(Others, KeepsTheSubjectOfAVerb) {
    for (const char* wall : {"c", "walls"}) {
        const Ruleset game = ruleset_of(fmt::format(
            "hands: [a, b, c, d]\ntiers: {{walls: [c]}}\nrules:\n- beats: {{a: {{others: cuts}}}}\n"
            "- draws: {{others: {{{}: bounces off}}}}\n- draws: {{b: {{d: greets}}}}\n"
            "overrides: [beats: {{c: a}}]",
            wall));
        EXPECT_EQ(describe_pair(game, hand_id(1), hand_id(0)), "a cuts b");
        EXPECT_EQ(describe_pair(game, hand_id(1), hand_id(2)), "b bounces off c");
        EXPECT_EQ(describe_pair(game, hand_id(2), hand_id(3)), "d bounces off c");
    }
}

TEST(Others, IsOneErrorAnywhereElse) {
    for (const char* use :
         {"overrides: [beats: {well: others}]", "rules: [beats: {others: others}]",
          "rules: [draws: [well, others]]", "rules: [cycle: others]",
          "otherwise: draw\nexpect: [beats: {well: others}]", "without: others",
          "tiers: {rest: [others]}\nrules: [beats: {well: rest}]"}) {
        const Loaded loaded = check(std::string("extends: classic\nhands: [well]\n") + use);
        ASSERT_EQ(errors_of(loaded).size(), 1) << use;
        EXPECT_THAT(codes_of(loaded.source->text), Contains("unknown-hand")) << use;
    }
}

TEST(Without, TakesSpellingsTiersAndPointsAlong) {
    const Ruleset game = ruleset_of(
        "extends: emperor-slave\nwithout: [✊]\npoints: {win: {paper: 3, slave: {rock: 9}}}");
    EXPECT_THAT(names_of(game.hands), ElementsAre("scissors", "paper", "slave", "emperor"));
    EXPECT_EQ(hand_for(game, "0") + hand_for(game, "グー") + hand_for(game, "6"), "emperor");
    EXPECT_THAT(names_of(game.hands, game.tiers.at(0).hands), ElementsAre("scissors", "paper"));
    EXPECT_EQ(game.matchups.cell(hand_id(1), hand_id(2)).points[0], whole_points(3));
    EXPECT_EQ(why_only_two_play(game), std::nullopt);
}

TEST(Without, ExpectationsSeeWhatRemains) {
    const std::string banned = "extends: lizard-spock\nwithout: [rock]\n";
    EXPECT_THAT(errors_of(banned + "expect: [keeps-parent, beats: {spock: scissors}]"), IsEmpty());
    EXPECT_THAT(errors_of(banned + "expect: [balanced]"), ElementsAre("expectation-failed 3:10"));
    const Loaded changed =
        check(banned +
              "expect: [keeps-parent]\noverrides: [beats: {spock: [paper, lizard]}, "
              "beats: {rock: paper}]");
    EXPECT_THAT(changed.diagnostics.at(0).pairs,
                ElementsAre(NamePair("paper", "spock"), NamePair("lizard", "spock")));
    EXPECT_THAT(errors_of("tiers: {all: [a, b, c, d]}\nrules: [cycle: [a, c, d]]\nwithout: b\n"
                          "expect: [{cycle: all, reach: half}]"),
                IsEmpty());
}

Loaded child_of(const std::string& parent, const std::string& child) {
    return load_bytes("extends: parent.yaml\n" + child, "child.yaml",
                      {.files = {.read = [&](const std::filesystem::path&) { return parent; }}});
}

TEST(Without, AChildKnowsOnlyTheHandsThatRemain) {
    const std::string parent = "extends: glico\nwithout: rock";
    EXPECT_THAT(errors_of(child_of(parent, "overrides: [beats: {rock: paper}]")),
                ElementsAre("unknown-hand 2:21"));
    const Ruleset game =
        child_of(parent, "hands: [rock]\nrules: [beats: {rock: others}]").ruleset.value();
    EXPECT_EQ(table_of(game), "DWL/LDL/WWD");
    EXPECT_EQ(game.matchups.cell(hand_id(0), hand_id(1)).points[0], whole_points(6));
    EXPECT_EQ(game.matchups.cell(hand_id(2), hand_id(1)).points[0], whole_points(1));
}

}  // namespace
}  // namespace janken::test
