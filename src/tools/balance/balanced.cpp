#include "tools/balance/balanced.hpp"

#include <algorithm>
#include <cstdint>

#include "janken/analysis/cycles.hpp"
#include "janken/text/ranges.hpp"
#include "tools/balance/flow.hpp"

namespace janken {
namespace {

/// A pair that may end as either's win for the same price starts as one of them. Then, where no
/// pair draws and the hands are odd in number, every supply and capacity is even, and so is every
/// flow of a basic solution: it makes no draw.
std::vector<Leeway> leeway_of(const Puzzle& puzzle, Dice& dice) {
    const auto verbs =
        ranges::count_if(puzzle.open, [](const OpenPair& pair) { return pair.has_verb; });
    const auto step = static_cast<std::int32_t>(2 * verbs + 1);  // Outweighs all the verbs.
    std::vector<Leeway> pairs;
    pairs.reserve(puzzle.open.size());
    for (const OpenPair& pair : puzzle.open) {
        const Outcome start = puzzle.start(pair.a, pair.b);
        if (pair.is_gap || (puzzle.no_draws && start == Outcome::draw)) {
            pairs.push_back({pair.a, pair.b, dice.win_or_loss()});
        } else {
            pairs.push_back(
                {.a = pair.a, .b = pair.b, .start = start, .cost = step + (pair.has_verb ? 1 : 0)});
        }
    }
    dice.shuffle(pairs);
    return pairs;
}

/// The ties as a graph. A hand with an odd number of draws among them has one in every answer.
class TieGraph {
public:
    TieGraph(std::size_t hands, const std::vector<Leeway>& ties) : ties_(ties), by_hand_(hands) {
        std::vector<bool> is_odd(hands);
        for (std::size_t tie = 0; tie < ties.size(); ++tie) {
            for (const HandId hand : {ties[tie].a, ties[tie].b}) {
                by_hand_[index(hand)].push_back(tie);
                is_odd[index(hand)] = is_odd[index(hand)] != (ties[tie].start == Outcome::draw);
            }
        }
        odd_ = HandRange{hands}.list();
        std::erase_if(odd_, [&](HandId hand) { return !is_odd[index(hand)]; });
    }

    std::size_t fewest_draws() const { return odd_.size() / 2; }

    /// By tie: whether it lies on the short paths that join the odd hands, two by two.
    std::vector<bool> random_join(Dice& dice) {
        std::vector<bool> waits(by_hand_.size());
        for (const HandId hand : odd_) {
            waits[index(hand)] = true;
        }
        for (std::vector<std::size_t>& ties : by_hand_) {
            dice.shuffle(ties);
        }
        dice.shuffle(odd_);
        std::vector<bool> joined(ties_.size());
        for (const HandId hand : odd_) {
            if (waits[index(hand)]) {
                waits[index(hand)] = false;
                waits[index(join_to_nearest(hand, waits, joined))] = false;
            }
        }
        return joined;
    }

private:
    const std::vector<Leeway>& ties_;
    std::vector<std::vector<std::size_t>> by_hand_;
    std::vector<HandId> odd_;

    HandId across(std::size_t tie, HandId hand) const {
        return ties_[tie].a == hand ? ties_[tie].b : ties_[tie].a;
    }

    /// Breadth first. There is one to find, since the draws that made the hands odd lead to it.
    HandId join_to_nearest(HandId start, const std::vector<bool>& waits,
                           std::vector<bool>& joined) const {
        const std::size_t unseen = ties_.size();
        std::vector<std::size_t> came_by(by_hand_.size(), unseen);
        std::vector<HandId> queue{start};
        for (std::size_t next = 0; !waits[index(queue.back())]; ++next) {
            const HandId from = queue.at(next);
            for (const std::size_t tie : by_hand_[index(from)]) {
                const HandId to = across(tie, from);
                if (to != start && came_by[index(to)] == unseen && !waits[index(queue.back())]) {
                    came_by[index(to)] = tie;
                    queue.push_back(to);
                }
            }
        }
        for (HandId hand = queue.back(); hand != start; hand = across(came_by[index(hand)], hand)) {
            joined[came_by[index(hand)]].flip();
        }
        return queue.back();
    }
};

/// The ties, priced so that just the joined ones would rather draw.
std::vector<Leeway> drawn_to(const std::vector<bool>& joined, std::vector<Leeway> ties) {
    for (std::size_t i = 0; i < ties.size(); ++i) {
        Leeway& tie = ties[i];
        tie.cost = joined[i] || steps_between(tie.least, tie.most) == 1 ? 1 : 0;
        if (joined[i]) {
            tie.start = Outcome::draw;
        } else if (tie.start == Outcome::draw) {
            tie.start = tie.least == Outcome::draw ? tie.most : tie.least;
        }
    }
    return ties;
}

/// A count of draws is no cost that a flow can minimise. So this proposes few pairs that would do,
/// lets a flow settle the other ties around them, and keeps the best of some tries.
Relation with_few_draws(const Flowed& first, Dice& dice) {
    const auto draws_in = [&](const Relation& game) {
        return static_cast<std::size_t>(ranges::count_if(
            first.ties, [&](const Leeway& tie) { return game(tie.a, tie.b) == Outcome::draw; }));
    };
    Relation best = first.game;
    TieGraph graph(best.size(), first.ties);
    const std::size_t tries = std::min(8 * best.size(), 2 + 500'000 / (first.ties.size() + 1));
    for (std::size_t i = 0; i < tries && draws_in(best) > graph.fewest_draws(); ++i) {
        Relation game = cheapest_balance(first.game, drawn_to(graph.random_join(dice), first.ties))
                            .value()
                            .game;
        if (draws_in(game) < draws_in(best)) {
            best = std::move(game);
        }
    }
    return best;
}

/// Keeps random wins that link the groups, which then lie on one cycle. False if there are none.
bool link_groups(const std::vector<std::vector<HandId>>& groups, Puzzle& puzzle, Dice& dice) {
    std::vector<std::size_t> group_of(puzzle.start.size());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (const HandId hand : groups[group]) {
            group_of[index(hand)] = group;
        }
    }
    dice.shuffle(puzzle.open);
    std::vector<OpenPair> still_open;
    for (const OpenPair& pair : puzzle.open) {
        const std::size_t first = group_of[index(pair.a)];
        const std::size_t second = group_of[index(pair.b)];
        if (first == second) {
            still_open.push_back(pair);
        } else {
            puzzle.start.set(pair.a, pair.b, dice.win_or_loss());
            std::replace(group_of.begin(), group_of.end(), first, second);
        }
    }
    return std::exchange(puzzle.open, still_open).size() > still_open.size();
}

}  // namespace

std::optional<Relation> nearest_balanced(const Puzzle& puzzle, Dice& dice) {
    if (!hands_that_need_a_draw(puzzle).empty()) {
        return std::nullopt;
    }
    const std::optional<Flowed> flowed = cheapest_balance(puzzle.start, leeway_of(puzzle, dice));
    return flowed ? std::optional(with_few_draws(*flowed, dice)) : std::nullopt;
}

Searched search_balanced(const Puzzle& puzzle, Dice& dice) {
    const std::optional<Relation> nearest = nearest_balanced(puzzle, dice);
    if (!nearest || !puzzle.cyclic || cycle_groups(*nearest).size() == 1) {
        return {nearest, true};
    }
    const auto steps_of = [&](const Relation& game) {
        std::size_t steps = 0;
        for (const OpenPair& pair : puzzle.open) {
            steps += steps_to(game(pair.a, pair.b), pair, puzzle);
        }
        return steps;
    };
    Searched best;
    const std::size_t tries = 1 + 100'000 / (puzzle.open.size() + 1000);
    for (std::size_t i = 0; i < tries && !best.proved; ++i) {
        Puzzle linked = puzzle;
        std::optional<Relation> game = nearest;
        while (game && cycle_groups(*game).size() > 1) {
            game = link_groups(cycle_groups(*game), linked, dice) ? nearest_balanced(linked, dice)
                                                                  : std::nullopt;
        }
        if (game && (!best.game || steps_of(*game) < steps_of(*best.game))) {
            best = {game, steps_of(*game) == steps_of(*nearest)};
        }
    }
    return best;
}

std::vector<HandId> hands_that_need_a_draw(const Puzzle& puzzle) {
    if (!puzzle.no_draws) {
        return {};
    }
    const Relation game = with_open_pairs_as(Outcome::win, puzzle);
    const std::vector<int> net = net_wins(game);
    std::vector<HandId> hands = game.hands().list();
    std::erase_if(hands, [&](HandId hand) { return net[index(hand)] % 2 == 0; });
    return hands;
}

std::vector<HandId> hands_kept_too_strong(const Puzzle& puzzle) {
    Dice dice(0);
    return too_strong_hands(puzzle.start, leeway_of(puzzle, dice));
}

}  // namespace janken
