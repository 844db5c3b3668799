#include "support/random_games.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "janken/text/ranges.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

using Numbers = std::vector<std::vector<Points>>;
using Written = std::map<std::pair<std::size_t, std::size_t>, Points>;

class GameWriter {
public:
    explicit GameWriter(std::mt19937& random) : random_(random), size_(2 + below(6)) {}

    RandomGame run() {
        game_.names = numbered_names(size_);
        game_.scoring = static_cast<Scoring>(below(3));
        game_.cells.assign(size_, std::vector<std::optional<Cell>>(size_));
        has_ban_ = one_in(4);
        game_.yaml = fmt::format("hands: [{}{}]\n{}", has_ban_ ? "gone, " : "",
                                 fmt::join(game_.names, ", "), has_ban_ ? "without: gone\n" : "");
        if (game_.scoring == Scoring::chart && size_ > 2 && one_in(2)) {
            plain_ = 2 + below(size_ - 2);
        }
        write_sides();
        write_compounds();
        for (const HandId a : game_.hands[0]) {
            for (const HandId b : game_.hands[1]) {
                game_.cells[index(a)][index(b)] = Cell{};
            }
        }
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
    std::size_t plain_ = size_;  ///< The hands after these are compounds.
    bool has_ban_ = false;       ///< The file also declares a first hand, and takes it out.
    std::vector<std::vector<HandId>> parts_;  ///< By hand; a plain hand is its own part.
    RandomGame game_;

    std::size_t below(std::size_t count) { return random_() % count; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    bool has_sides() const { return !game_.sides.empty(); }
    bool has_compounds() const { return plain_ < size_; }
    Outcome any_result() {
        return std::array{Outcome::win, Outcome::loss, Outcome::draw}.at(below(5) / 2);
    }

    /// Quarters from -2 to 6, or from 0 for multipliers, in each of the ways to spell them.
    std::pair<Points, std::string> any_number() {
        const int quarters =
            has_compounds() ? static_cast<int>(below(25)) : static_cast<int>(below(33)) - 8;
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

    std::string list_of_names(const std::vector<HandId>& hands) const {
        std::vector<std::string> names;
        names.reserve(hands.size());
        for (const HandId hand : hands) {
            names.push_back(game_.names[index(hand)]);
        }
        return fmt::format("[{}]", fmt::join(names, ", "));
    }

    void write_sides() {
        game_.hands.fill(HandRange{plain_}.list());
        if (one_in(2)) {
            game_.sides = {"attacker", "defender"};
            game_.yaml += "sides:\n";
            for (const HandId hand : HandRange{plain_}) {
                std::vector<HandId>& side = game_.hands.at(below(2));
                if (one_in(3) && side.size() > 1) {
                    std::erase(side, hand);
                }
            }
        }
        for (std::size_t seat = 0; seat < game_.sides.size(); ++seat) {
            std::vector<HandId>& hands = game_.hands.at(seat);
            game_.yaml += "  - " + game_.sides[seat];
            if (hands.size() < plain_) {
                std::swap(hands.front(), hands[below(hands.size())]);
                game_.yaml += ": " + list_of_names(hands);
            }
            game_.yaml += '\n';
        }
    }

    /// Each compound has up to three of one side's hands, so its products fit in six places.
    void write_compounds() {
        for (const HandId hand : HandRange{plain_}) {
            parts_.push_back({hand});
        }
        const SeatHands plain = game_.hands;
        game_.yaml += has_compounds() ? "combine: multiply\ncompounds:\n" : "";
        while (parts_.size() < size_) {
            const HandId compound = hand_id(parts_.size());
            std::vector<HandId>& parts = parts_.emplace_back(plain.at(below(2)));
            for (const std::size_t count = one_in(2) ? 2 : 1 + below(3); parts.size() > count;) {
                std::erase(parts, HandId{parts[below(parts.size())]});
            }
            game_.yaml +=
                fmt::format("  {}: {}\n", game_.names[index(compound)], list_of_names(parts));
            for (std::vector<HandId>& side : game_.hands) {
                if (ranges::all_of(parts,
                                   [&](HandId part) { return ranges::contains(side, part); })) {
                    side.push_back(compound);
                }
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

    /// Writes some entries of a row, or all its plain ones as a list, and notes them in `written`.
    void write_row(std::size_t a, Written& written) {
        const bool is_list = a < plain_ && one_in(2);
        std::vector<std::string> row;
        const auto is_plain = [&](HandId hand) { return index(hand) < plain_; };
        if (is_list && has_ban_ &&
            ranges::count_if(game_.hands[1], is_plain) == std::ptrdiff_t(plain_)) {
            row.push_back(any_number().second);
        }
        for (const HandId column : game_.hands[1]) {
            const std::size_t b = index(column);
            // Two sums on the diagonal tell multipliers from win rates.
            const bool is_fixed = has_compounds() && a == b && a < 2;
            if (is_list ? b < plain_ : is_fixed || one_in(std::max(a, b) < plain_ ? 2 : 8)) {
                const auto [value, text] =
                    is_fixed ? std::pair(whole_points(std::int64_t(a)), std::to_string(a))
                             : any_number();
                written[{a, b}] = value;
                row.push_back(is_list ? text : game_.names[b] + ": " + text);
            }
        }
        game_.yaml += fmt::format("  {}: {}{}{}\n", game_.names[a], is_list ? '[' : '{',
                                  fmt::join(row, ", "), is_list ? ']' : '}');
    }

    /// The entry as written, or else the best of the row's parts against all the column's parts.
    Points entry_of(std::size_t a, std::size_t b, const Written& written, Points usual) const {
        if (const auto found = written.find({a, b}); found != written.end()) {
            return found->second;
        }
        if (a < plain_ && b < plain_) {
            return usual;
        }
        Points best;
        for (const HandId row : parts_[a]) {
            Points product = whole_points(1);
            for (const HandId column : parts_[b]) {
                product.millionths *=
                    entry_of(index(row), index(column), written, usual).millionths;
                product.millionths /= Points::scale;
            }
            best = std::max(best, product);
        }
        return best;
    }

    void write_chart() {
        const auto [even, even_text] =
            has_compounds() ? std::pair(whole_points(1), std::string("1")) : any_number();
        // It is never a percentage, so that commands print the chart's entries as decimals.
        const std::size_t quarters = below(5);
        const Points usual{static_cast<std::int64_t>(quarters) * 250'000};
        game_.yaml += has_sides() ? "even: " + even_text + '\n' : "";
        game_.yaml += fmt::format("otherwise: {}/4\nchart:\n", quarters);
        Written written;
        for (const HandId a : game_.hands[0]) {
            write_row(index(a), written);
        }
        Numbers entries(size_, std::vector<Points>(size_));
        for (std::size_t a = 0; a < size_; ++a) {
            for (std::size_t b = 0; b < size_; ++b) {
                entries[a][b] = entry_of(a, b, written, usual);
            }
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
