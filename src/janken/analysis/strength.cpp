#include "janken/analysis/strength.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>
#include <unordered_map>

#include "janken/analysis/hand_set.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// The table as a relation if that says all there is to say, since bits are far quicker.
const Relation* plain_relation(const Matchups& matchups) {
    return matchups.is_plain() ? matchups.symmetric() : nullptr;
}

/// For each hand of the seat, what it gains on each hand of the other seat.
std::vector<std::vector<Points>> gains_of(const Matchups& matchups, Seat seat) {
    std::vector<std::vector<Points>> gains(matchups.size());
    for (const HandId hand : matchups.hands_of(seat)) {
        gains[index(hand)].reserve(matchups.hands_of(other(seat)).size());
        for (const HandId opposed : matchups.hands_of(other(seat))) {
            gains[index(hand)].push_back(advantage(matchups.cell_for(seat, hand, opposed)));
        }
    }
    return gains;
}

/// Dominance is transitive, so only the undominated among the stronger hands need be tried.
template <typename IsStronger, typename IsNeverWorse>
std::vector<Dominance> find_dominated(std::vector<HandId> hands, IsStronger is_stronger,
                                      IsNeverWorse is_never_worse) {
    ranges::stable_sort(hands, is_stronger);
    std::vector<HandId> undominated;
    std::vector<Dominance> found;
    for (const HandId hand : hands) {
        const auto by = ranges::find_if(undominated, [&](HandId rival) {
            return is_stronger(rival, hand) && is_never_worse(rival, hand);
        });
        if (by == undominated.end()) {
            undominated.push_back(hand);
        } else {
            found.push_back({hand, *by});
        }
    }
    ranges::sort(found, [](const Dominance& a, const Dominance& b) { return a.hand < b.hand; });
    return found;
}

template <typename RowOf>
std::vector<std::vector<HandId>> group_by_row(const std::vector<HandId>& hands, RowOf row_of) {
    std::vector<std::vector<HandId>> groups;
    std::unordered_map<std::string_view, std::size_t> positions;
    for (const HandId hand : hands) {
        const auto row = row_of(hand);
        const std::string_view bytes(reinterpret_cast<const char*>(row.data()), row.size_bytes());
        const auto [entry, is_new] = positions.try_emplace(bytes, groups.size());
        if (is_new) {
            groups.emplace_back();
        }
        groups[entry->second].push_back(hand);
    }
    std::erase_if(groups, [](const std::vector<HandId>& group) { return group.size() < 2; });
    return groups;
}

}  // namespace

std::vector<HandRecord> hand_records(const Relation& relation) {
    std::vector<HandRecord> records;
    for (const HandId hand : relation.hands()) {
        const auto row = relation.row(hand);
        const auto count = [&](Outcome outcome) {
            return static_cast<std::size_t>(ranges::count(row, outcome));
        };
        const std::size_t wins = count(Outcome::win);
        const std::size_t losses = count(Outcome::loss);
        records.push_back({wins, losses, relation.size() - 1 - wins - losses});
    }
    return records;
}

bool is_balanced(const Relation& relation) {
    const std::vector<HandRecord> records = hand_records(relation);
    return ranges::all_of(records,
                          [](const HandRecord& record) { return record.wins == record.losses; });
}

bool is_decisive(const Relation& relation) {
    const std::vector<HandRecord> records = hand_records(relation);
    return ranges::all_of(records, [](const HandRecord& record) { return record.draws == 0; });
}

std::vector<Dominance> dominated_hands(const Relation& relation) {
    const std::vector<HandRecord> records = hand_records(relation);
    const std::vector<HandSet> wins = hand_sets(relation, Outcome::win);
    const std::vector<HandSet> losses = hand_sets(relation, Outcome::loss);
    const auto is_stronger = [&](HandId a, HandId b) {
        return records[index(a)].wins + records[index(b)].losses >
               records[index(b)].wins + records[index(a)].losses;
    };
    return find_dominated(relation.hands().list(), is_stronger, [&](HandId rival, HandId hand) {
        return wins[index(hand)].is_within(wins[index(rival)]) &&
               losses[index(rival)].is_within(losses[index(hand)]);
    });
}

std::vector<std::vector<HandId>> twin_groups(const Relation& relation) {
    return group_by_row(relation.hands().list(), [&](HandId hand) { return relation.row(hand); });
}

std::vector<HandRecord> hand_records(const Matchups& matchups, Seat seat) {
    if (!matchups.seats().has_sides()) {
        return hand_records(*matchups.symmetric());
    }
    std::vector<HandRecord> records(matchups.size());
    const bool is_first = seat == Seat::first;
    for (const auto [a, b] : matchups.meetings()) {
        const Outcome result = is_first ? matchups.result(a, b) : reversed(matchups.result(a, b));
        HandRecord& record = records[index(is_first ? a : b)];
        ++*std::array{&record.losses, &record.draws, &record.wins}.at(loss_draw_win(result));
    }
    return records;
}

std::vector<PointTotal> net_gains(const Matchups& matchups, Seat seat) {
    std::vector<PointTotal> totals(matchups.size());
    for (const HandId hand : matchups.hands_of(seat)) {
        for (const HandId opposed : matchups.hands_of(other(seat))) {
            totals[index(hand)].add(advantage(matchups.cell_for(seat, hand, opposed)));
        }
    }
    return totals;
}

bool is_balanced(const Matchups& matchups) {
    if (const Relation* relation = plain_relation(matchups)) {
        return is_balanced(*relation);
    }
    const std::vector<PointTotal> zeros(matchups.size());
    return net_gains(matchups, Seat::first) == zeros && net_gains(matchups, Seat::second) == zeros;
}

bool is_decisive(const Matchups& matchups) {
    const std::vector<HandRecord> records = hand_records(matchups, Seat::first);
    const std::vector<HandId>& hands = matchups.hands_of(Seat::first);
    return ranges::all_of(hands, [&](HandId hand) {
        const bool counts_itself = matchups.seats().has_sides() && matchups.can_meet(hand, hand) &&
                                   matchups.result(hand, hand) == Outcome::draw;
        return records[index(hand)].draws == (counts_itself ? 1 : 0);
    });
}

std::vector<Dominance> dominated_hands(const Matchups& matchups, Seat seat) {
    if (const Relation* relation = plain_relation(matchups)) {
        return dominated_hands(*relation);
    }
    const std::vector<PointTotal> totals = net_gains(matchups, seat);
    const std::vector<std::vector<Points>> gains = gains_of(matchups, seat);
    // A rival most likely falls short where a hand does best, which spares reading the whole row.
    std::vector<std::size_t> best;
    best.reserve(gains.size());
    for (const std::vector<Points>& row : gains) {
        best.push_back(static_cast<std::size_t>(ranges::max_element(row) - row.begin()));
    }
    return find_dominated(
        matchups.hands_of(seat),
        [&](HandId a, HandId b) { return totals[index(a)] > totals[index(b)]; },
        [&](HandId rival, HandId hand) {
            const std::vector<Points>& theirs = gains[index(rival)];
            const std::vector<Points>& own = gains[index(hand)];
            return theirs[best[index(hand)]] >= own[best[index(hand)]] &&
                   std::equal(theirs.begin(), theirs.end(), own.begin(), std::greater_equal<>());
        });
}

std::vector<std::vector<HandId>> twin_groups(const Matchups& matchups, Seat seat) {
    if (const Relation* relation = plain_relation(matchups)) {
        return twin_groups(*relation);
    }
    const std::vector<std::vector<Points>> gains = gains_of(matchups, seat);
    return group_by_row(matchups.hands_of(seat),
                        [&](HandId hand) { return std::span(gains[index(hand)]); });
}

}  // namespace janken
