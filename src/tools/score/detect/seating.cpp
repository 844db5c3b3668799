#include "tools/score/detect/seating.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/detect/header.hpp"
#include "tools/score/detect/titles.hpp"

namespace janken::score {
namespace {

using table::Sense;

/// The columns of one role, in the order of the seats.
struct Lineup {
    std::vector<std::size_t> columns;  ///< `no_column` for a name with `*`.
    std::vector<std::string> titles;
    bool is_by_number = false;  ///< An option gives the columns by number.

    Lineup(const Layout& layout, Role role, const Options& options) {
        const std::vector<std::string> given = references_of(options)[role];
        columns = given.empty() ? layout.columns[role] : layout.named[role];
        for (std::size_t i = 0; i < columns.size(); ++i) {
            titles.push_back(columns[i] == no_column ? given[i] : layout.title(columns[i]));
            is_by_number = is_by_number || (!given.empty() && is_position(layout, given, given[i]));
        }
    }

    /// Seat `i` gets the column that is now at `order[i]`.
    Lineup in_order(const std::vector<std::size_t>& order) const {
        Lineup moved = *this;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            moved.columns[i] = columns[order[i]];
            moved.titles[i] = titles[order[i]];
        }
        return moved;
    }

    Lineup swapped() const { return in_order({1, 0}); }
    bool has_pattern() const { return ranges::contains(columns, no_column); }
    bool ascends() const { return std::is_sorted(columns.begin(), columns.end()); }

    /// Whether the titles cannot tell the seats apart, as they are missing, numbers or the same.
    bool is_untitled() const {
        return ranges::all_of(titles, [&](const std::string& title) {
            return title.empty() || whole_number(title) || ranges::count(titles, title) > 1;
        });
    }
};

/// One way to seat a log.
struct Placement {
    Lineup hands;
    Lineup players;

    Placement swapped() const { return {hands.swapped(), players.swapped()}; }
};

std::string label_of(const Lineup& lineup, std::size_t seat, const Layout& layout) {
    const std::size_t column = lineup.columns[seat];
    return column == no_column ? backquoted(lineup.titles[seat])
                               : table::column_label(layout.titles, column);
}

/// The seat that a title speaks of, if there is exactly one.
std::optional<std::size_t> sole_owner(std::string_view title, const Placement& seats) {
    const auto owners = owners_of(title, seats.hands.titles, seats.players.titles);
    return owners.size() == 1 ? std::optional(*owners.begin()) : std::nullopt;
}

/// The seat of the player who kept the log, if the titles tell: `me` of `cpu,me`, or `p1` of
/// `p2,p1`.
std::optional<std::size_t> own_seat(const Placement& seats) {
    const auto tells = [](const Lineup& lineup) {
        return ordinal_order(lineup.titles) != Order::unknown ||
               !links_between(std::array{std::string("my")}, lineup.titles).empty();
    };
    return seats.hands.titles.size() == 2 && (tells(seats.hands) || tells(seats.players))
               ? sole_owner("my", seats)
               : std::nullopt;
}

/// The options that seat the log in this way, with what they mean.
Offer offer_of(const Placement& seats, const Layout& layout, const Rules& rules, bool by_number) {
    const auto list = [&](const Lineup& lineup) {
        if (lineup.has_pattern()) {
            return table::join_list(lineup.titles);
        }
        return by_number ? table::positions_of(layout.titles, lineup.columns)
                         : table::references_to(layout.titles, lineup.columns);
    };
    Offer offer{{{"hands", list(seats.hands)}}};
    const std::string first = label_of(seats.hands, 0, layout);
    std::vector<std::string> facts;
    if (seats.players.columns.size() > 1) {
        offer.options.push_back({"players", list(seats.players)});
        facts.push_back(fmt::format("{} plays {}", label_of(seats.players, 0, layout), first));
    }
    if (!layout.columns[Role::side].empty()) {
        facts.push_back("the column of sides is for " + first);
    } else if (rules.ruleset.seats().has_sides()) {
        facts.push_back(fmt::format("{} is on the side {}",
                                    layout.joins_rows() ? "a round's first row" : first,
                                    backquoted(rules.ruleset.seats().name(Seat::first))));
    }
    if (rules.options.audit && !layout.joins_rows()) {
        const Lineup result(layout, Role::result, rules.options);
        const std::size_t owner = sole_owner(result.titles[0], seats).value_or(0);
        facts.push_back("the result is for " + label_of(seats.hands, owner, layout));
    }
    offer.effect = list_of(facts);
    return offer;
}

/// For each hand, the position of the player whose title goes with it. Nothing if the titles say
/// nothing, or can be read in more than one way.
std::optional<std::vector<std::size_t>> players_by_titles(const Placement& seats,
                                                          const Links& links) {
    const std::size_t size = seats.hands.columns.size();
    std::vector<std::size_t> order(size, size);
    bool stays = true;
    for (const auto& [hand, player] : links) {
        if (order[hand] != size || ranges::contains(order, player)) {
            return std::nullopt;
        }
        order[hand] = player;
        stays = stays && hand == player;
    }
    if (links.empty() || (links.size() + 1 < size && !stays)) {
        return std::nullopt;
    }
    for (std::size_t player = 0; player < size; ++player) {
        if (!ranges::contains(order, player)) {
            *ranges::find(order, size) = player;
        }
    }
    return order;
}

/// Moves each player to the seat of their hand. Gives whether it is clear whose hand is whose.
bool pair_players(Placement& seats, const Ruleset& ruleset) {
    const auto& [hands, players] = seats;
    if (players.columns.size() < 2) {
        return true;
    }
    Links links = links_between(hands.titles, players.titles);
    const auto link_by = [&](Order of_hands, Order of_players) {
        if (of_hands != Order::unknown && of_players != Order::unknown) {
            links.emplace(0, of_hands == of_players ? 0 : 1);
        }
    };
    link_by(order_of_sides(hands.titles, ruleset), order_of_sides(players.titles, ruleset));
    // That `home` is the first of two, as `a` is, confirms an order but is too weak to change one.
    const Order hands_order = ordinal_order(hands.titles);
    const Order players_order = ordinal_order(players.titles);
    if (!links.empty() || hands_order == players_order) {
        link_by(hands_order, players_order);
    }
    if (const auto order = players_by_titles(seats, links)) {
        seats.players = players.in_order(*order);
        return true;
    }
    return links.empty() && hands_order != Order::crossed &&
           (hands_order == Order::unknown || players_order != Order::crossed) &&
           (players.is_by_number || players.ascends() == hands.ascends());
}

/// What the titles of the hands, or else those of their players, say about the sides.
Order sides_by_titles(const Placement& seats, const Ruleset& ruleset) {
    const Order order = order_of_sides(seats.hands.titles, ruleset);
    return order == Order::unknown ? order_of_sides(seats.players.titles, ruleset) : order;
}

/// What hands that only one side has, and failing those the usual order, say about the sides.
Order sides_by_hands(const Lineup& hands, SampleRows rounds, const Rules& rules) {
    std::size_t straight = 0;
    std::size_t crossed = 0;
    for (const SampleRow& row : rounds) {
        const Move a = rules.vocabulary.move(row.text(hands.columns[0]));
        const Move b = rules.vocabulary.move(row.text(hands.columns[1]));
        straight += fits_sides(rules.ruleset, b, a) ? 0U : 1U;
        crossed += fits_sides(rules.ruleset, a, b) ? 0U : 1U;
    }
    if (crossed > straight) {
        // A rare hand on the wrong side may be a bad row, which must not turn the whole log round.
        return straight == 0 && 20 * crossed >= rounds.size() ? Order::crossed : Order::unknown;
    }
    const bool is_usual = hands.is_untitled() || ordinal_order(hands.titles) == Order::straight;
    return straight > crossed || is_usual ? Order::straight : Order::unknown;
}

/// A column whose cells name sides, with the side of the first hand in each row.
struct SideColumn {
    std::size_t column;
    std::optional<std::size_t> owner;  ///< The seat whose side it is, if the titles tell.
    bool is_sure;                      ///< It cannot be the column of the winning side.
    std::vector<std::optional<Seat>> first_sides;
};

/// With a row for each player, a column of their own sides differs within each round.
bool differs_within_rounds(std::size_t column, const Layout& layout, SampleRows rounds) {
    std::set<std::vector<std::string_view>> seen;
    for (const SampleRow& row : rounds) {
        std::vector key{row.text(column)};
        for (const Role role : {Role::round, Role::match}) {
            for (const std::size_t part : layout.columns[role]) {
                key.push_back(row.text(part));
            }
        }
        seen.insert(key);
    }
    return 4 * seen.size() > 3 * rounds.size();
}

/// The seat whose side a column names: that of its player or its title, or else the log's own
/// player.
std::optional<std::size_t> side_owner(std::size_t column, const std::string& title,
                                      const Placement& seats) {
    const std::vector<std::size_t>& players = seats.players.columns;
    if (const auto player = ranges::find(players, column);
        player != players.end() && column != no_column) {
        return static_cast<std::size_t>(player - players.begin());
    }
    const auto owner = sole_owner(title, seats);
    return owner || seats.hands.is_by_number ? owner : own_seat(seats);
}

std::vector<SideColumn> side_columns(const Layout& layout, const Placement& seats,
                                     SampleRows rounds, const Rules& rules) {
    std::vector<SideColumn> found;
    std::map<std::string_view, std::optional<Seat>> sides;
    for (std::size_t column = 0; column < layout.width && !rounds.empty(); ++column) {
        const std::string title = layout.title(column);
        const auto is_read_as = [&](Role role) {
            return ranges::contains(layout.columns[role], column);
        };
        std::vector<std::optional<Seat>> cells;
        std::size_t others = 0;
        for (auto row = rounds.begin(); row != rounds.end() && 10 * others <= rounds.size();
             ++row) {
            const std::string_view text = row->text(column);
            if (!sides.contains(text)) {
                sides[text] = is_numeric(text) ? find_side(rules.ruleset, text)
                                               : side_named(rules.ruleset, text);
            }
            others += cells.emplace_back(sides[text]) ? 0U : 1U;
        }
        if (10 * others > rounds.size() || is_read_as(Role::hand) || is_read_as(Role::result) ||
            has_word(Sense::winner, title) || has_word(Sense::loser, title) ||
            has_word(Sense::result_title, title) ||
            (layout.shape == Shape::row_per_player &&
             !differs_within_rounds(column, layout, rounds))) {
            continue;
        }
        const auto owner = side_owner(column, title, seats);
        for (std::optional<Seat>& side : cells) {
            side = side && owner == 1U ? other(*side) : side;
        }
        const bool is_sure = layout.joins_rows() || is_read_as(Role::player) ||
                             has_word(Sense::side_title, title) || sole_owner(title, seats);
        found.push_back({column, owner, is_sure, cells});
    }
    return found;
}

/// The column that names a side in each row, if the log has one. Throws a question if that is
/// unclear.
std::optional<std::size_t> find_side_column(const Layout& layout, const Placement& seats,
                                            SampleRows rounds, const Rules& rules) {
    std::vector<SideColumn> found = side_columns(layout, seats, rounds, rules);
    if (seats.hands.is_by_number) {
        std::erase_if(found, [](const SideColumn& some) { return !some.is_sure; });
    }
    if (found.empty()) {
        return std::nullopt;
    }
    const auto agrees = [&](const SideColumn& some) {
        return some.first_sides == found[0].first_sides;
    };
    if (found[0].is_sure && ranges::all_of(found, agrees)) {
        return found[0].column;
    }
    std::vector<Offer> offers;
    offers.reserve(found.size() + 1);
    for (const SideColumn& some : found) {
        offers.push_back(
            {{{"seat-by",
               table::split_list(table::references_to(layout.titles, {&some.column, 1}))->front()}},
             fmt::format(
                 "it holds the side of {} in each row",
                 label_of(seats.hands,
                          layout.shape == Shape::row_per_player ? 0 : some.owner.value_or(0),
                          layout))});
    }
    if (!found[0].is_sure) {
        offers.push_back(offer_of(seats, layout, rules, true));
    }
    throw layout.failure(fmt::format("column {} names sides, but it is not clear whose",
                                     table::column_label(layout.titles, found[0].column)),
                         offers);
}

/// Throws a question if the titles seat the log otherwise than the options do.
void require_options_agree(const Placement& given, const Layout& layout, const Rules& rules) {
    Placement titled = given;
    if (!given.hands.is_by_number && !given.players.is_by_number) {
        pair_players(titled, rules.ruleset);
    }
    if (!given.hands.is_by_number && sides_by_titles(titled, rules.ruleset) == Order::crossed) {
        titled = titled.swapped();
    }
    if (titled.hands.titles == given.hands.titles &&
        titled.players.titles == given.players.titles) {
        return;
    }
    std::vector offers{offer_of(titled, layout, rules, false)};
    if (!given.hands.has_pattern()) {
        offers.push_back(offer_of(given, layout, rules, true));
    }
    const Option option{titled.hands.titles == given.hands.titles ? "players" : "hands"};
    throw layout.failure(compose("the order of {} contradicts the titles", {option}), offers);
}

/// What the titles and cells leave open about a log whose hands no option names.
struct Doubts {
    bool players = false;
    bool sides = false;
    bool result = false;
};

Failure question_about(const Doubts& doubts, const Placement& seats, const Layout& layout,
                       const Rules& rules) {
    std::vector ways{seats};
    if (doubts.players) {
        ways.push_back({seats.hands, seats.players.swapped()});
    }
    std::vector<Offer> offers;
    for (const Placement& way : ways) {
        offers.push_back(offer_of(way, layout, rules, false));
        if (doubts.sides || doubts.result) {
            offers.push_back(offer_of(way.swapped(), layout, rules, false));
        }
    }
    std::vector<std::string> matters;
    matters.insert(matters.end(), doubts.players ? 1 : 0, "whose hand is whose");
    matters.insert(matters.end(), doubts.sides ? 1 : 0, "which side each is on");
    matters.insert(matters.end(), doubts.result ? 1 : 0, "whose result the log records");
    return layout.failure(fmt::format("the hands are in {}, but it is not clear {}",
                                      table::list_columns(layout.titles, seats.hands.columns),
                                      list_of(matters, "or")),
                          offers);
}

/// Whether the players of some round are named after the two sides.
bool has_sides_for_players(const Layout& layout, SampleRows rounds, const Ruleset& ruleset) {
    const std::vector<std::size_t>& players = layout.columns[Role::player];
    return players.size() == 2 && ranges::any_of(rounds, [&](const SampleRow& row) {
               return find_side(ruleset, row.text(players[0])) &&
                      find_side(ruleset, row.text(players[1]));
           });
}

/// Puts the first side in the first seat, or leaves that to each round's cells. Gives whether the
/// sides are clear.
bool decide_sides(Layout& layout, Placement& seats, SampleRows rounds, const Rules& rules) {
    const bool is_guessed = rules.options.hands.empty();
    Seating& seating = layout.seating;
    Order order = sides_by_titles(seats, rules.ruleset);
    if (!rules.options.seat_by && order == Order::unknown && layout.shape != Shape::rounds_across) {
        if (const auto column = find_side_column(layout, seats, rounds, rules)) {
            layout.columns[Role::side] = {*column};
        }
    }
    if (const Lineup side(layout, Role::side, rules.options); !side.columns.empty()) {
        const auto owner = side_owner(side.columns[0], side.titles[0], seats);
        seating.side_owner = owner.value_or(0);
        seating.is_by_round = true;
        return owner || !is_guessed || seats.hands.is_untitled() ||
               layout.shape == Shape::row_per_player;
    }
    seating.is_by_round =
        layout.joins_rows() ||
        (order == Order::unknown && has_sides_for_players(layout, rounds, rules.ruleset));
    if (is_guessed && order == Order::unknown) {
        order = sides_by_hands(seats.hands, seating.is_by_round ? SampleRows() : rounds, rules);
    }
    if (is_guessed && order == Order::crossed) {
        seats = seats.swapped();
    } else if (is_guessed && order == Order::unknown) {
        seating.unsure_order = offer_of(seats, layout, rules, false);
    }
    return seating.is_by_round || !seating.unsure_order;
}

}  // namespace

void decide_seats(Layout& layout, SampleRows rounds, const Rules& rules, EarlierSeats& earlier) {
    const Options& options = rules.options;
    Seating& seating = layout.seating;
    Placement seats{{layout, Role::hand, options}, {layout, Role::player, options}};
    const bool is_guessed_pair = options.hands.empty() && seats.hands.columns.size() == 2;
    Doubts doubts;

    // The first hand. JSON keys have no order of their own, so `p1` goes before `p2`.
    if (is_guessed_pair && !layout.is_text() &&
        numbered_order(seats.hands.titles) == Order::crossed) {
        seats.hands = seats.hands.swapped();
    }
    const std::size_t first_hand = seats.hands.columns[0];

    // Whose hand a column holds. Columns keep the seats that they had in an earlier log.
    if (is_guessed_pair) {
        const std::pair titles(fold(seats.hands.titles[0]), fold(seats.hands.titles[1]));
        if (titles.first != titles.second && earlier.contains({titles.second, titles.first})) {
            seats = seats.players.is_by_number ? seats.swapped()
                                               : Placement{seats.hands.swapped(), seats.players};
        } else {
            earlier.insert(titles);
        }
        doubts.players = !pair_players(seats, rules.ruleset);
    } else {
        require_options_agree(seats, layout, rules);
    }

    // Which side a column or a row is. A log of `play` has the first side first.
    const bool has_sides = rules.ruleset.seats().has_sides();
    if (has_sides && !is_play_header(layout.titles)) {
        doubts.sides = !decide_sides(layout, seats, rounds, rules);
    }

    // Whose result the log records.
    if (options.audit) {
        const Lineup result(layout, Role::result, options);
        const auto owners = owners_of(result.titles[0], seats.hands.titles, seats.players.titles);
        seating.result_owner = seats.hands.columns[0] == first_hand ? 0 : 1;
        if (owners.size() == 1 && (options.round.empty() || seat_count(options) == 2)) {
            seating.result_owner = *owners.begin();
        } else if (is_guessed_pair && has_sides && !seating.is_by_round) {
            // The sides fix the order of the hands, so no other order could be offered.
            seating.result_owner = own_seat(seats).value_or(seating.result_owner);
        } else if (is_guessed_pair) {
            // A bare `result` after `cpu,me` or `p2,p1` may be that of either column.
            doubts.result = !owners.empty() ||
                            own_seat(seats).value_or(seating.result_owner) != seating.result_owner;
        }
    }

    if (doubts.players || doubts.sides || doubts.result) {
        throw question_about(doubts, seats, layout, rules);
    }
    if (is_guessed_pair) {
        layout.columns[Role::hand] = seats.hands.columns;
        layout.columns[Role::player] = seats.players.columns;
    }
}

}  // namespace janken::score
