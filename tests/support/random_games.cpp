#include "support/random_games.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/games.hpp"

namespace janken::test {
namespace {

using Numbers = std::vector<std::vector<Points>>;

class GameWriter {
public:
    explicit GameWriter(std::mt19937& random) : random_(random), size_(2 + below(6)) {}

    RandomGame run() {
        game_.names = numbered_names(size_);
        game_.scoring = static_cast<Scoring>(below(3));
        game_.cells.assign(size_, std::vector<std::optional<Cell>>(size_));
        game_.yaml = fmt::format("hands: [{}]\n", fmt::join(game_.names, ", "));
        write_sides();
        if (game_.scoring == Scoring::chart) {
            write_chart();
        } else {
            write_rules();
        }
        if (game_.scoring == Scoring::points) {
            write_points();
        }
        return game_;
    }

private:
    std::mt19937& random_;
    std::size_t size_;
    RandomGame game_;

    std::size_t below(std::size_t count) { return random_() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    bool has_sides() const { return !game_.sides.empty(); }
    Outcome any_result() {
        return std::array{Outcome::win, Outcome::loss, Outcome::draw}.at(below(5) / 2);
    }

    /// Quarters from -2 to 6, in each of the ways to spell them.
    std::pair<Points, std::string> any_number() {
        const int quarters = static_cast<int>(below(33)) - 8;
        const std::array spellings{fmt::format("{}", quarters / 4.0), fmt::format("{}/4", quarters),
                                   fmt::format("{}%", quarters * 25)};
        const std::size_t way = below(3);
        // A bare number above 1 among percentages would be `mixed-scales`.
        const bool needs_percent = game_.scoring == Scoring::chart && quarters > 4;
        return {Points{std::int64_t{quarters} * 250'000}, spellings.at(needs_percent ? 2 : way)};
    }

    template <typename Visit>
    void for_each_cell(Visit visit) {
        for (const HandId a : game_.hands[0]) {
            for (const HandId b : game_.hands[1]) {
                visit(index(a), index(b), *game_.cells[index(a)][index(b)]);
            }
        }
    }

    void write_sides() {
        game_.hands.fill(HandRange{size_}.list());
        if (one_in(2)) {
            game_.sides = {"attacker", "defender"};
            game_.yaml += "sides:\n";
            for (const HandId hand : HandRange{size_}) {
                std::vector<HandId>& side = game_.hands.at(below(2));
                if (one_in(3) && side.size() > 1) {
                    std::erase(side, hand);
                }
            }
        }
        for (std::size_t seat = 0; seat < game_.sides.size(); ++seat) {
            std::vector<HandId>& hands = game_.hands.at(seat);
            game_.yaml += "  - " + game_.sides[seat];
            if (hands.size() < size_) {
                std::swap(hands.front(), hands[below(hands.size())]);
                std::vector<std::string> names;
                names.reserve(hands.size());
                for (const HandId hand : hands) {
                    names.push_back(game_.names[index(hand)]);
                }
                game_.yaml += fmt::format(": [{}]", fmt::join(names, ", "));
            }
            game_.yaml += '\n';
        }
        for (const HandId a : game_.hands[0]) {
            for (const HandId b : game_.hands[1]) {
                game_.cells[index(a)][index(b)] = Cell{};
            }
        }
    }

    void set_result(std::size_t a, std::size_t b, Outcome result) {
        if (auto& cell = game_.cells[a][b]) {
            cell = {result,
                    {whole_points(result == Outcome::win ? 1 : 0),
                     whole_points(result == Outcome::loss ? 1 : 0)}};
        }
    }

    /// With `as` it names the cell (a, b) alone, and without, both cells of the pair.
    std::string rule_for(std::size_t a, std::size_t b, Outcome result, bool with_as) {
        const bool is_turned = result == Outcome::loss || (result == Outcome::draw && one_in(2));
        return fmt::format("  - {}: {{{}: {}}}\n{}", result == Outcome::draw ? "draws" : "beats",
                           game_.names[is_turned ? b : a], game_.names[is_turned ? a : b],
                           with_as ? "    as: " + game_.sides[is_turned ? 1 : 0] + '\n' : "");
    }

    void write_rules() {
        const Outcome mirror = has_sides() && one_in(2) ? any_result() : Outcome::draw;
        if (mirror != Outcome::draw) {
            game_.yaml += "mirror-winner: " + game_.sides[mirror == Outcome::win ? 0 : 1] + '\n';
        }
        game_.yaml += "rules:\n";
        for (std::size_t a = 0; a < size_; ++a) {
            set_result(a, a, mirror);
            for (std::size_t b = 0; b < a; ++b) {
                const Outcome result = any_result();
                set_result(a, b, result);
                set_result(b, a, reversed(result));
                if (game_.cells[a][b] || game_.cells[b][a]) {
                    game_.yaml += rule_for(a, b, result, false);
                }
            }
        }
        game_.yaml += "overrides:\n";
        for_each_cell([&](std::size_t a, std::size_t b, const Cell&) {
            if (has_sides() ? one_in(5) : a < b && one_in(5)) {
                const Outcome result = any_result();
                set_result(a, b, result);
                if (!has_sides()) {
                    set_result(b, a, reversed(result));
                }
                game_.yaml += rule_for(a, b, result, has_sides());
            }
        });
    }

    /// From the widest entry to the narrowest, each over the last, and written in a random order.
    Numbers write_term(const std::string& term, bool names_opponents) {
        Numbers numbers(size_, std::vector<Points>(size_, whole_points(term == "win" ? 1 : 0)));
        std::vector<std::string> entries;
        const auto give = [&](std::size_t from, std::size_t to, const std::string& key) {
            const auto [value, text] = any_number();
            std::fill(numbers.begin() + std::ptrdiff_t(from), numbers.begin() + std::ptrdiff_t(to),
                      std::vector<Points>(size_, value));
            entries.push_back(key.empty() ? text : fmt::format("{{{}: {}}}", key, text));
        };
        if (one_in(2)) {
            give(0, size_, "");
        }
        if (one_in(3)) {
            give(0, 2, "front");
        }
        for (std::size_t a = 0; a < size_; ++a) {
            if (one_in(3)) {
                give(a, a + 1, game_.names[a]);
            }
            if (const std::size_t b = below(size_); names_opponents && one_in(3)) {
                const auto [value, text] = any_number();
                numbers[a][b] = value;
                entries.push_back(
                    fmt::format("{{{}: {{{}: {}}}}}", game_.names[a], game_.names[b], text));
            }
        }
        if (!entries.empty()) {
            std::swap(entries.front(), entries[below(entries.size())]);
        }
        game_.yaml += fmt::format("  {}: [{}]\n", term, fmt::join(entries, ", "));
        return numbers;
    }

    void write_points() {
        game_.yaml += "tiers: {front: [h0, h1]}\npoints:\n";
        const bool names_opponents = one_in(2);
        const Numbers always = write_term("always", names_opponents);
        const Numbers win = write_term("win", names_opponents);
        const Numbers draw = write_term("draw", names_opponents);
        const Numbers loss = write_term("loss", names_opponents);
        const auto earned_by = [&](std::size_t own, std::size_t opposed, Outcome result) {
            const Numbers& decisive = result == Outcome::win ? win : loss;
            return always[own][opposed] + (result == Outcome::draw ? draw : decisive)[own][opposed];
        };
        for_each_cell([&](std::size_t a, std::size_t b, Cell& cell) {
            cell.points = {earned_by(a, b, cell.result), earned_by(b, a, reversed(cell.result))};
        });
    }

    void write_chart() {
        const auto [even, even_text] = any_number();
        const auto [usual, usual_text] = any_number();
        game_.yaml += has_sides() ? "even: " + even_text + '\n' : "";
        game_.yaml += "otherwise: " + usual_text + "\nchart:\n";
        Numbers entries(size_, std::vector<Points>(size_, usual));
        for (const HandId a : game_.hands[0]) {
            const bool is_list = one_in(2);
            std::vector<std::string> row;
            for (const HandId b : game_.hands[1]) {
                if (is_list || one_in(2)) {
                    const auto [value, text] = any_number();
                    entries[index(a)][index(b)] = value;
                    row.push_back(is_list ? text : game_.names[index(b)] + ": " + text);
                }
            }
            game_.yaml += fmt::format("  {}: {}{}{}\n", game_.names[index(a)], is_list ? '[' : '{',
                                      fmt::join(row, ", "), is_list ? ']' : '}');
        }
        const Points sum = even + even;
        for_each_cell([&](std::size_t a, std::size_t b, Cell& cell) {
            cell.points = {entries[a][b], has_sides() ? sum - entries[a][b] : entries[b][a]};
            cell.result = cell.points[0] > cell.points[1] ? Outcome::win : Outcome::loss;
            cell.result = cell.points[0] == cell.points[1] ? Outcome::draw : cell.result;
        });
    }
};

}  // namespace

RandomGame random_game(std::mt19937& random) {
    return GameWriter(random).run();
}

}  // namespace janken::test
