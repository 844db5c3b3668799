#include "tools/balance/plain_chart.hpp"

#include <optional>

namespace janken {
namespace {

void keep_parents_entries(const Loaded& file, const PlainChart& chart, std::span<Freedom> freedom) {
    const Ruleset& parent = file.parent.value();
    std::vector<std::optional<HandId>> in_parent;
    for (const Hand& hand : file.game()->hands.list) {
        in_parent.push_back(find_hand(parent.hands, hand.name));
    }
    auto cell = freedom.begin();
    for (const HandId row : chart.hands[0]) {
        for (const HandId column : chart.hands[1]) {
            const std::optional<HandId> a = in_parent[index(row)];
            const std::optional<HandId> b = in_parent[index(column)];
            (cell++)->may_move = !a || !b || !parent.matchups.can_meet(*a, *b);
        }
    }
}

}  // namespace

PlainChart plain_chart(const Ruleset& game) {
    PlainChart chart;
    for (const Seat seat : both_seats) {
        std::vector<HandId>& hands = chart.hands.at(index(seat));
        hands = game.seats().hands_of(seat);
        std::erase_if(hands, [&](HandId hand) { return is_compound(game.hands[hand]); });
    }
    chart.entries = {.rows = chart.hands[0].size(), .columns = chart.hands[1].size()};
    chart.entries.even = game.seats().has_sides() ? game.even : std::nullopt;
    chart.entries.cells.reserve(chart.entries.rows * chart.entries.columns);
    for (const HandId row : chart.hands[0]) {
        for (const HandId column : chart.hands[1]) {
            chart.entries.cells.push_back(game.matchups.cell(row, column).points[0]);
        }
    }
    return chart;
}

std::vector<Freedom> freedom_of(const Loaded& file, const PlainChart& chart, bool no_draws) {
    const Ruleset& game = *file.game();
    const std::size_t columns = chart.entries.columns;
    std::vector<Freedom> freedom(chart.entries.cells.size());
    std::array<std::vector<std::optional<std::size_t>>, 2> places;
    for (std::size_t seat = 0; seat < 2; ++seat) {
        places.at(seat).resize(game.hands.size());
        for (std::size_t i = 0; i < chart.hands.at(seat).size(); ++i) {
            places.at(seat)[index(chart.hands.at(seat)[i])] = i;
        }
    }
    const auto keep = [&](HandId a, HandId b, Outcome result) {
        const std::optional<std::size_t> row = places[0][index(a)];
        const std::optional<std::size_t> column = places[1][index(b)];
        for (std::size_t i = 0; row && column && i < 3; ++i) {
            bool& is_allowed = freedom[*row * columns + *column].results.at(i);
            is_allowed = is_allowed && i == loss_draw_win(result);
        }
    };
    for (const BoundRule& bound : file.bound->expected) {
        for_each_claim(bound, [&](const Claim& claim) {
            for_each_cell(bound, claim, game.seats(), [&](HandId a, HandId b, Outcome result) {
                keep(a, b, result);
                if (!game.seats().has_sides()) {
                    keep(b, a, reversed(result));
                }
            });
        });
    }
    if (file.parent && expects(file.document, Property::keeps_parent)) {
        keep_parents_entries(file, chart, freedom);
    }
    const bool is_decisive = expects(file.document, Property::decisive);
    for (std::size_t cell = 0; cell < freedom.size() && (no_draws || is_decisive); ++cell) {
        Freedom& own = freedom[cell];
        const bool is_kept = !own.may_move || own.results != Freedom{}.results;
        if (chart.hands[0][cell / columns] != chart.hands[1][cell % columns] &&
            (is_decisive || !is_kept)) {
            own.results.at(loss_draw_win(Outcome::draw)) = false;
        }
    }
    return freedom;
}

}  // namespace janken
