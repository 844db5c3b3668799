// Random games, written in every shape with all that people put around them. An import gives the
// same game or asks, every offer works, and the plan that it prints gives the same ruleset.
#include <algorithm>
#include <iostream>
#include <numeric>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "api/import.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

using Texts = std::vector<std::string>;
using Sheet = std::vector<Texts>;  ///< Its first row is the titles.

/// Writes one game. A shape that lists only wins gets a game without draws.
class Author {
public:
    explicit Author(unsigned seed) : random_(seed) {
        names = {"owl", "elk",  "yak",   "Fire Ant", "crab",   "eel",
                 "甲",  "グー", "x-ray", "hand",     "Mr Fox", "🦉 imp"};
        std::shuffle(names.begin(), names.end(), random_);
        const std::size_t shape = seed % 9;
        // A ring of even length leaves opposite hands undecided.
        names.resize((3 + random_() % 5) | (shape == 7 ? 1U : 0U));
        game = shape == 7
                   ? cycle_relation(names.size(), (names.size() - 1) / 2)
                   : random_relation(names.size(), shape < 3 || shape == 8 ? 0.2 : 0, random_);
        request.bytes = shape == 0   ? (random_() % 3 == 0 ? map_of_results() : matrix())
                        : shape <= 3 ? pairs(shape)
                        : shape == 4 ? records()
                        : shape == 5 ? map()
                        : shape == 6 ? sentences()
                        : shape == 7 ? join(names, pick({", ", "\n"}))
                                     : nested_records();
    }

    Texts names;
    Relation game;
    ImportRequest request{.name = "game"};

private:
    bool coin() { return random_() % 2 == 0; }
    std::string pick(const Texts& texts) { return texts[random_() % texts.size()]; }
    const std::string& name(HandId hand) const { return names[index(hand)]; }

    Texts opponents(HandId hand, Outcome outcome) const {
        Texts found;
        for (const HandId other : game.hands()) {
            if (other != hand && game(hand, other) == outcome) {
                found.push_back(name(other));
            }
        }
        return found;
    }

    void add_extras(Sheet& sheet) {
        for (const std::string title : {"id", "games", "note", "mascot"}) {
            if (random_() % 4 != 0) {
                continue;
            }
            sheet[0].push_back(title);
            for (std::size_t row = 1; row < sheet.size(); ++row) {
                sheet[row].push_back(title == "id"      ? std::to_string(row)
                                     : title == "games" ? std::to_string(random_() % 90)
                                     : title == "note"  ? fmt::format("see page {}", row)
                                                        : pick(names));
            }
        }
    }

    /// Where titles say nothing, the order of the first two columns does.
    void shuffle_columns(Sheet& sheet, bool keeps_first_two_in_order) {
        std::vector<std::size_t> order(sheet[0].size());
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), random_);
        const auto first = std::find(order.begin(), order.end(), 0);
        const auto second = std::find(order.begin(), order.end(), 1);
        if (keeps_first_two_in_order && second < first) {
            std::iter_swap(first, second);
        }
        for (Texts& row : sheet) {
            const Texts old = row;
            std::transform(order.begin(), order.end(), row.begin(),
                           [&](std::size_t at) { return old[at]; });
        }
    }

    std::string as_table(const Sheet& sheet) {
        const std::string bar = pick({",", ";", "\t", "|", "│"});
        const bool is_ruled = bar == "|" || bar == "│";
        std::string text = coin() ? "" : "My game\n\n";
        for (const Texts& row : sheet) {
            Texts cells = row;
            for (std::string& cell : cells) {
                if (bar == "|" && !cell.empty() && coin()) {
                    cell = fmt::format(
                        " {0}{1}{0} ",
                        pick({"**", cell.find('_') == std::string::npos ? "_" : "*", "`"}), cell);
                } else if (!is_ruled && cell.find_first_of(",;") != std::string::npos) {
                    cell = double_quoted(cell);
                }
            }
            text += fmt::format("{0}{1}{0}\n", is_ruled ? bar : "", join(cells, bar));
            text +=
                is_ruled && &row == sheet.data() ? (bar == "|" ? "|---|---|\n" : "├──┼──┤\n") : "";
        }
        return text;
    }

    /// A cell in square brackets is a list.
    std::string as_json(const Sheet& sheet) {
        Texts objects;
        for (const Texts& row : std::span(sheet).subspan(1)) {
            Texts fields;
            for (std::size_t i = 0; i < row.size(); ++i) {
                fields.push_back(double_quoted(sheet[0][i]) + ": " +
                                 (row[i].starts_with('[') ? row[i] : double_quoted(row[i])));
            }
            objects.push_back('{' + join(fields, ", ") + '}');
        }
        const std::string list = '[' + join(objects, ",\n") + ']';
        return coin() ? list : R"({"version": 2, "data": )" + list + '}';
    }

    Texts result_words() {
        const std::vector<Texts> sets{{"L", "D", "W"}, {"×", "＝", "○"}, {"40%", "50%", "60%"}};
        const std::size_t chosen = random_() % sets.size();
        if (chosen == 2) {
            set_option(request.options, {"larger-wins"});
        }
        return sets[chosen];
    }

    std::string matrix() {
        const Texts words = result_words();
        const bool is_turned = random_() % 4 == 0;
        Sheet sheet{{is_turned ? pick({"Defending type", "def \\ att", "damage taken"})
                               : pick({"", "vs", "attacker"})}};
        for (const HandId hand : game.hands()) {
            sheet[0].push_back(name(hand));
            sheet.push_back({name(hand)});
            for (const Outcome outcome : game.row(hand)) {
                sheet.back().push_back(
                    words[loss_draw_win(is_turned ? reversed(outcome) : outcome)]);
            }
        }
        if (!is_turned && random_() % 4 == 0) {
            sheet.erase(sheet.begin());
        } else {
            add_extras(sheet);
            std::shuffle(sheet.begin() + 1, sheet.end(), random_);
        }
        return as_table(sheet);
    }

    std::string singled_out(HandId a, HandId b, bool names_loser) const {
        return game(a, b) == Outcome::draw ? "draw" : name(game.beats(a, b) == names_loser ? b : a);
    }

    Texts titles_of_pairs(std::size_t shape, bool names_loser, bool is_turned) {
        if (shape == 1) {
            return {"a", "b", is_turned ? pick({"b_pct", "loss_rate"}) : pick({"result", "a_pct"})};
        }
        if (shape == 2) {
            return {"a", "b", names_loser ? pick({"loser", "out"}) : pick({"winner", "champion"})};
        }
        return {"winner", "loser"};
    }

    /// With a result, with the winner's or the loser's name, or with the winner first.
    std::string pairs(std::size_t shape) {
        const Texts words = shape == 1 ? result_words() : Texts{};
        const bool names_loser = coin();
        const bool is_turned = shape == 1 && random_() % 3 == 0;
        Sheet sheet{titles_of_pairs(shape, names_loser, is_turned)};
        for (const HandId a : game.hands()) {
            for (const HandId b : game.hands()) {
                const Outcome outcome = game(a, b);
                if (shape == 3 ? outcome != Outcome::win
                               : a == b || (!request.options.larger_wins &&
                                            (a < b) == ((index(a) + index(b)) % 2 == 0))) {
                    continue;
                }
                sheet.push_back({name(a), name(b)});
                if (shape == 1) {
                    sheet.back().push_back(
                        words[loss_draw_win(is_turned ? reversed(outcome) : outcome)]);
                } else if (shape == 2) {
                    sheet.back().push_back(singled_out(a, b, names_loser));
                }
            }
        }
        std::shuffle(sheet.begin() + 1, sheet.end(), random_);
        add_extras(sheet);
        shuffle_columns(sheet, shape < 3);
        return coin() ? as_table(sheet) : as_json(sheet);
    }

    std::string records() {
        const bool in_json = coin();
        const std::string mark = pick({", ", "; ", " / ", "、", " and "});
        const bool has_losses = coin();
        Sheet sheet{{pick({"name", "Unit"}), pick({"beats", "Strong against", "eats"})}};
        if (has_losses) {
            sheet[0].push_back(pick({"loses_to", "weaknesses", "flees"}));
        }
        for (const HandId hand : game.hands()) {
            sheet.push_back({name(hand)});
            for (const Outcome outcome : {Outcome::win, Outcome::loss}) {
                const Texts list = opponents(hand, outcome);
                if (outcome == Outcome::win || has_losses) {
                    sheet.back().push_back(in_json ? yaml_list(list) : join(list, mark));
                }
            }
        }
        add_extras(sheet);
        shuffle_columns(sheet, true);
        return in_json ? as_json(sheet) : as_table(sheet);
    }

    /// `[{"id": "owl", "versus": [{"foe": "elk", "result": "W"}]}]`.
    std::string nested_records() {
        const Texts words = result_words();
        const bool is_turned = random_() % 3 == 0;
        const std::string key =
            is_turned ? pick({"damage_taken", "defence"}) : pick({"versus", "matchups"});
        const std::string title = pick({"factor", "score"});
        Sheet sheet{{pick({"id", "name"}), key}};
        for (const HandId hand : game.hands()) {
            Texts items;
            for (const HandId other : game.hands()) {
                items.push_back(fmt::format(
                    R"({{"foe": "{}", "{}": "{}"}})", name(other), title,
                    words[loss_draw_win(is_turned ? game(other, hand) : game(hand, other))]));
            }
            std::shuffle(items.begin(), items.end(), random_);
            sheet.push_back({name(hand), '[' + join(items, ", ") + ']'});
        }
        shuffle_columns(sheet, false);
        return as_json(sheet);
    }

    std::string map_of_results() {
        const Texts words = result_words();
        std::string text;
        for (const HandId hand : game.hands()) {
            Texts cells;
            for (const HandId other : game.hands()) {
                cells.push_back(name(other) + ": " + words[loss_draw_win(game(hand, other))]);
            }
            std::shuffle(cells.begin(), cells.end(), random_);
            text += fmt::format("{}: {{{}}}\n", name(hand), join(cells, ", "));
        }
        return text;
    }

    std::string map() {
        const bool has_verbs = coin();
        const Texts extras{pick({"id: 7", "image: a.png"}),
                           pick({"colour: red", "cost: 3", "tags: [old]"})};
        const bool has_extras = coin();
        std::string text;
        for (const HandId hand : game.hands()) {
            Texts losers = opponents(hand, Outcome::win);
            if (!has_verbs) {
                text += fmt::format("{}: {}\n", name(hand), yaml_list(losers));
                continue;
            }
            for (std::string& loser : losers) {
                loser +=
                    ": " + pick({"pecks", "knows no " + loser, name(hand) + " outruns " + loser});
            }
            losers.insert(losers.end(), extras.begin(), has_extras ? extras.end() : extras.begin());
            std::shuffle(losers.begin(), losers.end(), random_);
            text += fmt::format("{}: {{{}}}\n", name(hand), join(losers, ", "));
        }
        return text;
    }

    std::string sentences() {
        std::string text;
        for (const HandId hand : game.hands()) {
            for (const std::string& loser : opponents(hand, Outcome::win)) {
                text += coin() ? fmt::format("{} {} {}", name(hand), pick({"beats", ">", "pecks"}),
                                             loser)
                               : fmt::format("{} {} {}", loser,
                                             pick({"loses to", "is eaten by", "struggles against"}),
                                             name(hand));
                text += pick({"\n", ".\n", ", ", "; ", " and "});
            }
        }
        return text;
    }

    std::mt19937 random_;
};

bool is_the_game(const std::string& yaml, const Author& author) {
    const Ruleset ruleset = ruleset_of(yaml);
    bool is_same = ruleset.hands.size() == author.names.size();
    for (const HandId a : author.game.hands()) {
        for (const HandId b : author.game.hands()) {
            const auto first = find_hand(ruleset.hands, author.names[index(a)]);
            const auto second = find_hand(ruleset.hands, author.names[index(b)]);
            is_same = is_same && first && second &&
                      ruleset.matchups.result(*first, *second) == author.game(a, b);
        }
    }
    return is_same;
}

ImportRequest with_options(ImportRequest request, const std::vector<Option>& options) {
    for (const Option& option : options) {
        set_option(request.options, option);
    }
    return request;
}

/// The options of the account's line that spells out the plan.
std::vector<Option> printed_plan(const importer::Imported& imported) {
    std::vector<Option> options;
    for (const Message& line : imported.account) {
        const bool is_plan = worded(line, plain_option).starts_with("the options for that are");
        for (const auto& part : line.parts) {
            if (is_plan && std::holds_alternative<Option>(part)) {
                options.push_back(std::get<Option>(part));
            }
        }
    }
    return options;
}

struct Counts {
    unsigned read = 0;
    unsigned answered = 0;  ///< Questions with the true game among their offers.
    unsigned asked = 0;
    unsigned refused = 0;
    unsigned misread = 0;
    unsigned offers = 0;
};

/// Whether one of the offers gives the true game. Each must do what it says.
bool try_offers(const std::vector<Offer>& offers, const Author& author) {
    bool has_the_game = false;
    for (const Offer& offer : offers) {
        const importer::Imported imported =
            import_file(with_options(author.request, offer.options));
        EXPECT_EQ(has_errors(imported.diagnostics), offer.effect.ends_with(')')) << offer.effect;
        has_the_game = has_the_game ||
                       (!has_errors(imported.diagnostics) && is_the_game(imported.yaml, author));
    }
    return has_the_game;
}

void count_import(const Author& author, Counts& counts) {
    std::optional<importer::Imported> imported;
    try {
        imported = import_file(author.request);
    } catch (const Failure& failure) {
        const bool is_answered = try_offers(failure.offers, author);
        counts.offers += static_cast<unsigned>(failure.offers.size());
        ++(failure.blame == Blame::input ? counts.refused
           : is_answered                 ? counts.answered
                                         : counts.asked);
        return;
    }
    if (has_errors(imported->diagnostics)) {
        ++counts.refused;
        return;
    }
    const bool is_true = is_the_game(imported->yaml, author);
    ++(is_true ? counts.read : counts.misread);
    EXPECT_TRUE(is_true) << imported->yaml;
    if (const std::vector<Option> plan = printed_plan(*imported); !plan.empty()) {
        const ImportRequest again{author.request.name, author.request.bytes};
        EXPECT_TRUE(is_the_game(import_file(with_options(again, plan)).yaml, author));
    }
}

/// `--gtest_random_seed=N` takes the N-th batch of sources.
TEST(ImportProperty, TheSameGameOrAQuestion) {
    constexpr unsigned count = 270;
    const unsigned start = count * static_cast<unsigned>(GTEST_FLAG_GET(random_seed));
    Counts counts;
    for (unsigned seed = start; seed < start + count; ++seed) {
        const Author author(seed);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, author.request.bytes));
        EXPECT_NO_THROW(count_import(author, counts));
    }
    std::cout << fmt::format("read {} answered {} asked {} refused {} misread {} offers {}\n",
                             counts.read, counts.answered, counts.asked, counts.refused,
                             counts.misread, counts.offers);
    EXPECT_GT(counts.read, count * 2 / 5);
    EXPECT_GT(counts.read + counts.answered, count * 9 / 10);
}

}  // namespace
}  // namespace janken::test
