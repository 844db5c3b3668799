// Tables of points and verbs in generated code: plain arrays for small games, and text for large.
#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "codegen/literals.hpp"
#include "codegen/logic.hpp"
#include "janken/text/prose.hpp"

namespace janken::emit {
namespace {

/// A table with a row of numbers for each hand.
struct NumberTable {
    std::string name;
    std::string about;
    std::size_t columns;
    bool holds_points;  ///< In millionths; otherwise small whole numbers.
    std::function<std::int64_t(HandId, std::size_t)> at;
};

using NumberRow = std::vector<std::int64_t>;

NumberRow row_of(const NumberTable& table, HandId hand) {
    NumberRow row(table.columns);
    for (std::size_t column = 0; column < table.columns; ++column) {
        row[column] = table.at(hand, column);
    }
    return row;
}

std::string_view type_of(const Writer& out, const NumberTable& table) {
    return table.holds_points ? out.syntax().real : out.syntax().integer;
}

std::string define_plain_numbers(Writer& out, const Game& game, const NumberTable& table) {
    const auto spell = [&](std::int64_t value) {
        return table.holds_points ? out.real(to_string(Points{value})) : std::to_string(value);
    };
    std::vector<std::string> rows;
    for (const HandId hand : game.ruleset.matchups.hands()) {
        rows.push_back(join(each(row_of(table, hand), spell), ", "));
    }
    const std::string array =
        out.array(type_of(out, table), table.name + " table", table.about, rows, game.names);
    return out.function(table.name, "Row a and column b of that table.",
                        out.last(out.element(array, fmt::format("$a * {} + $b", table.columns))),
                        type_of(out, table));
}

/// A large table is written as text, since some compilers cannot take millions of numbers. Each
/// number is lowest + count * unit, and the count is stored as `width` letters in base 26.
struct Packing {
    static constexpr std::int64_t base = 26;

    std::int64_t lowest = 0;
    std::int64_t unit = 0;
    std::size_t width = 1;
    std::int64_t first_weight = 1;  ///< What the first letter is worth, in units.
};

Packing packing_of(const std::vector<const NumberRow*>& rows) {
    const std::int64_t any = rows.front()->front();
    Packing packing{.lowest = any};
    std::int64_t highest = any;
    for (const NumberRow* row : rows) {
        for (const std::int64_t value : *row) {
            packing.lowest = std::min(packing.lowest, value);
            packing.unit = std::gcd(packing.unit, value - any);
            highest = std::max(highest, value);
        }
    }
    packing.unit = std::max<std::int64_t>(packing.unit, 1);
    while ((highest - packing.lowest) / packing.unit >= packing.first_weight * Packing::base) {
        packing.first_weight *= Packing::base;
        ++packing.width;
    }
    return packing;
}

/// Defines the function that gives letter b of the number in cell a, from 0.
std::string define_letters(Writer& out, const NumberTable& table,
                           const std::vector<const NumberRow*>& rows, const Packing& packing) {
    std::string letters;
    for (const NumberRow* row : rows) {
        for (const std::int64_t value : *row) {
            const std::int64_t count = (value - packing.lowest) / packing.unit;
            for (std::int64_t weight = packing.first_weight; weight > 0; weight /= Packing::base) {
                letters += static_cast<char>('a' + count / weight % Packing::base);
            }
        }
    }
    const std::size_t cells = out.syntax().longest_text / packing.width;
    std::vector<std::string> texts;
    for (std::size_t at = 0; at < letters.size(); at += cells * packing.width) {
        texts.push_back('"' + letters.substr(at, cells * packing.width) + '"');
    }
    const std::string array = out.array(out.syntax().text, table.name + " table",
                                        fmt::format("{} Each number is {}, in base 26.",
                                                    table.about, count_of(packing.width, "letter")),
                                        texts);
    const std::string place = fmt::format(
        "$a % {}{} + $b", cells, packing.width == 1 ? "" : fmt::format(" * {}", packing.width));
    return out.function(
        table.name + " letter", "Letter b of the number in cell a, from 0 to 25.",
        out.last(out.byte(out.element(array, out.quotient("$a", cells)), place) + " - 97"));
}

/// An expression for the number in `$cell`. Every term is a whole number below 2^53, so only the
/// division rounds.
std::string unpacked(const Writer& out, const NumberTable& table, const std::string& letter,
                     const Packing& packing) {
    const std::int64_t scale = table.holds_points ? Points::scale : 1;
    const std::int64_t common = std::gcd(scale, std::gcd(packing.lowest, packing.unit));
    const auto spell = [&](std::int64_t value) {
        const std::string digits = std::to_string(value / common);
        return table.holds_points ? out.real(digits) : digits;
    };
    std::vector<std::string> terms;
    for (std::int64_t weight = packing.first_weight; weight > 0; weight /= Packing::base) {
        const std::string digit =
            fmt::format(fmt::runtime(table.holds_points ? out.syntax().to_real : "{}"),
                        out.call(letter, "$cell", std::to_string(terms.size())));
        const std::int64_t worth = weight * packing.unit;
        terms.push_back(worth == common ? digit : out.product(digit, spell(worth)));
    }
    std::string sum = join(terms, " + ");
    if (packing.lowest != 0 || packing.unit != common) {
        sum += (packing.lowest < 0 ? " - " : " + ") + spell(std::abs(packing.lowest));
    }
    return scale == common ? sum : fmt::format("({}) / {}", sum, spell(scale));
}

std::string define_packed_numbers(Writer& out, const Game& game, const NumberTable& table) {
    std::map<NumberRow, std::size_t> known;
    std::vector<const NumberRow*> rows;
    std::vector<std::string> row_by_hand;
    for (const HandId hand : game.ruleset.matchups.hands()) {
        const auto [entry, is_new] = known.emplace(row_of(table, hand), rows.size());
        if (is_new) {
            rows.push_back(&entry->first);
        }
        row_by_hand.push_back(std::to_string(entry->second));
    }
    const Packing packing = packing_of(rows);
    const std::string letter = define_letters(out, table, rows, packing);
    const std::string row =
        rows.size() == row_by_hand.size()
            ? "$a"
            : out.element(
                  out.array(out.syntax().integer, table.name + " rows",
                            "Each hand's row of that table; like hands share one.", row_by_hand),
                  "$a");
    return out.function(
        table.name, "Row a and column b of that table.",
        out.let("$cell", out.product(row, std::to_string(table.columns)) + " + $b") +
            out.last(unpacked(out, table, letter, packing)),
        type_of(out, table));
}

/// Defines the function that gives row a and column b, and returns its name.
std::string define_numbers(Writer& out, const Game& game, const NumberTable& table) {
    return game.names.size() * table.columns <= largest_plain_table * largest_plain_table
               ? define_plain_numbers(out, game, table)
               : define_packed_numbers(out, game, table);
}

/// Where points name no opponent, three numbers a hand are enough.
std::array<std::string, 2> define_earnings(Writer& out, const Game& game, const Logic& logic) {
    const std::string earnings = define_numbers(
        out, game,
        {"earnings", "What each hand earns by a loss, a draw and a win.", 3, true,
         [&](HandId hand, std::size_t column) {
             constexpr std::array results{Outcome::loss, Outcome::draw, Outcome::win};
             return earned(game.ruleset, hand, results.at(column)).millionths;
         }});
    const std::string result = logic.result(out);
    return {out.function("first points", "What a earns against b.",
                         out.last(out.call(earnings, "$a", "1 + " + result)), out.syntax().real),
            out.function("second points", "What b earns against a.",
                         out.last(out.call(earnings, "$b", "1 - " + result)), out.syntax().real)};
}

}  // namespace

std::array<std::string, 2> define_points(Writer& out, const Game& game, const Logic& logic) {
    const Ruleset& ruleset = game.ruleset;
    const Matchups& table = ruleset.matchups;
    const auto call = [&](const std::string& function, std::string_view a, std::string_view b) {
        return out.with_sigils(out.call(std::string(out.syntax().scope) + function, a, b));
    };
    const auto define = [&](Seat seat, const std::string& name, const std::string& about) {
        return define_numbers(
            out, game, {name, about, table.size(), true, [&](HandId a, std::size_t b) {
                            return table.can_meet(a, hand_id(b))
                                       ? table.cell(a, hand_id(b)).points[index(seat)].millionths
                                       : 0;
                        }});
    };
    std::array<std::string, 2> functions;
    if (ruleset.scoring == Scoring::points && !ruleset.names_opponent) {
        functions = define_earnings(out, game, logic);
    } else if (table.seats().has_sides()) {
        functions = {define(Seat::first, "first points",
                            "The first player's points, by the first hand and then the second."),
                     define(Seat::second, "second points",
                            "The second player's points, by the first hand and then the second.")};
    } else {
        const std::string own = define(Seat::first, "own points",
                                       "What each hand earns against each, in the same order.");
        return {call(own, "$a", "$b"), call(own, "$b", "$a")};
    }
    return {call(functions[0], "$a", "$b"), call(functions[1], "$a", "$b")};
}

std::string define_verb_at(Writer& out, const Game& game, const Logic& logic) {
    const Ruleset& ruleset = game.ruleset;
    const auto own_verb = [&](HandId a, std::size_t column) -> std::int64_t {
        const HandId b = hand_id(column);
        if (!is_decided(ruleset, a, b) || (a == b && !ruleset.slots.by_cell)) {
            return 0;
        }
        return static_cast<std::int64_t>(
            game.texts->verb_by_reason[ruleset.reason_by_slot[ruleset.slots(a, b)]]);
    };
    std::string body;
    if (game.texts->verbs[0].size() > 2) {
        const std::string own = define_numbers(
            out, game,
            {"own verb", "Which verb each hand has against each, or 0 for none of its own.",
             game.names.size(), false, own_verb});
        body =
            out.let("$own", out.call(own, "$a", "$b")) + out.when("$own > 0", out.result("$own"));
    }
    return out.function(
        "verb at", "Which verb tells of a against b. The first two are for any win and any draw.",
        body + out.either(out.equals(logic.result(out), "0"), "1", "0"));
}

}  // namespace janken::emit
