// The nearest balanced game: a minimum-cost flow, and then a random search for fewer draws.
#include <algorithm>
#include <cstdint>
#include <tuple>

#include "janken/analysis/cycles.hpp"
#include "janken/text/ranges.hpp"
#include "tools/balance/search/flow.hpp"
#include "tools/balance/search/search.hpp"

namespace janken {
namespace {

/// The arcs for a puzzle. A pair that either hand may win at the same cost starts as a random win.
/// So with an odd number of hands and no draws, every supply and capacity is even. Every flow of a
/// basic solution is then even too, and the answer has no draw.
std::vector<ArcBounds> arc_bounds_of(const Puzzle& puzzle, Dice& dice) {
    const auto verbs =
        ranges::count_if(puzzle.open, [](const OpenPair& pair) { return pair.has_verb; });
    const auto step = static_cast<std::int32_t>(2 * verbs + 1);  // One step outweighs all verbs.
    std::vector<ArcBounds> pairs;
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

/// The arcs of zero reduced cost (the ties) as a graph. A hand that has an odd number of draws
/// among them is called odd, and has a draw in every cheapest answer.
class TieGraph {
public:
    TieGraph(std::size_t hands, const std::vector<ArcBounds>& ties) : ties_(ties), by_hand_(hands) {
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

    /// A random T-join: for each tie, whether it lies on the short paths that pair up the odd
    /// hands.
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
    const std::vector<ArcBounds>& ties_;
    std::vector<std::vector<std::size_t>> by_hand_;
    std::vector<HandId> odd_;

    HandId across(std::size_t tie, HandId hand) const {
        return ties_[tie].a == hand ? ties_[tie].b : ties_[tie].a;
    }

    /// Finds the nearest odd hand that still waits, breadth first, and flips the path to it in
    /// `joined`. One exists, since the draws that made `start` odd lead to it.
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

/// The ties, with costs that pull the joined ones towards a draw and the rest towards a win.
std::vector<ArcBounds> drawn_to(const std::vector<bool>& joined, std::vector<ArcBounds> ties) {
    for (std::size_t i = 0; i < ties.size(); ++i) {
        ArcBounds& tie = ties[i];
        tie.cost = joined[i] || steps_between(tie.least, tie.most) == 1 ? 1 : 0;
        if (joined[i]) {
            tie.start = Outcome::draw;
        } else if (tie.start == Outcome::draw) {
            tie.start = tie.least == Outcome::draw ? tie.most : tie.least;
        }
    }
    return ties;
}

/// An equally cheap game with few draws. A flow cannot minimise the number of draws. So each try
/// proposes a small set of pairs to draw, and lets a flow settle the other ties around them.
Relation with_few_draws(const FlowSolution& first, Dice& dice) {
    const auto draws_in = [&](const Relation& game) {
        return static_cast<std::size_t>(ranges::count_if(
            first.ties, [&](const ArcBounds& tie) { return game(tie.a, tie.b) == Outcome::draw; }));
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

/// Fixes random wins in open pairs that link the groups, so that balancing puts the groups on one
/// cycle. Returns false if no open pair links two groups.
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

/// Finds the best game that is balanced and cyclic, by trying every way to settle the open pairs.
class CyclicGames {
public:
    explicit CyclicGames(const Puzzle& puzzle)
        : puzzle_(puzzle),
          game_(with_open_pairs_as(Outcome::draw, puzzle)),
          net_(net_wins(game_)),
          unsettled_(game_.size()) {
        for (const OpenPair& pair : puzzle.open) {
            ++unsettled_[index(pair.a)];
            ++unsettled_[index(pair.b)];
        }
    }

    std::optional<Relation> best() {
        if (ranges::all_of(game_.hands().list(), [&](HandId hand) { return may_even_out(hand); })) {
            settle(0, {});
        }
        return best_;
    }

private:
    /// The steps, the steps on pairs with verbs, and the draws.
    using Rank = std::tuple<std::size_t, std::size_t, std::size_t>;

    const Puzzle& puzzle_;
    Relation game_;
    std::vector<int> net_;
    std::vector<int> unsettled_;
    std::optional<Relation> best_;
    Rank best_rank_;

    bool may_even_out(HandId hand) const {
        return std::abs(net_[index(hand)]) <= unsettled_[index(hand)];
    }

    void count(const OpenPair& pair, Outcome result, int times) {
        net_[index(pair.a)] += times * static_cast<int>(result);
        net_[index(pair.b)] -= times * static_cast<int>(result);
        unsettled_[index(pair.a)] -= times;
        unsettled_[index(pair.b)] -= times;
    }

    void settle(std::size_t next, const Rank& rank) {
        if (best_ && rank >= best_rank_) {
            return;
        }
        if (next == puzzle_.open.size()) {
            if (cycle_groups(game_).size() == 1) {
                best_ = game_;
                best_rank_ = rank;
            }
            return;
        }
        const OpenPair& pair = puzzle_.open[next];
        const auto [steps, verb_steps, draws] = rank;
        for (const Outcome result : {Outcome::win, Outcome::loss, Outcome::draw}) {
            const bool is_draw = result == Outcome::draw;
            count(pair, result, 1);
            if (may_even_out(pair.a) && may_even_out(pair.b) && !(is_draw && puzzle_.no_draws)) {
                const std::size_t more = steps_to(result, pair, puzzle_);
                game_.set(pair.a, pair.b, result);
                settle(next + 1, {steps + more, verb_steps + (pair.has_verb ? more : 0),
                                  draws + (is_draw ? 1 : 0)});
            }
            count(pair, result, -1);
        }
    }
};

}  // namespace

std::optional<Relation> nearest_balanced(const Puzzle& puzzle, Dice& dice) {
    if (!hands_that_need_a_draw(puzzle).empty()) {
        return std::nullopt;
    }
    const std::optional<FlowSolution> solution =
        cheapest_balance(puzzle.start, arc_bounds_of(puzzle, dice));
    return solution ? std::optional(with_few_draws(*solution, dice)) : std::nullopt;
}

SearchResult search_balanced(const Puzzle& puzzle, Dice& dice) {
    const std::optional<Relation> nearest = nearest_balanced(puzzle, dice);
    if (!nearest || !puzzle.cyclic || cycle_groups(*nearest).size() == 1) {
        return {nearest, true};
    }
    if (puzzle.open.size() <= pair_count(6)) {
        Puzzle shuffled = puzzle;
        dice.shuffle(shuffled.open);
        ranges::stable_sort(shuffled.open,
                            [](const OpenPair& x, const OpenPair& y) { return x.a < y.a; });
        return {CyclicGames(shuffled).best(), true};
    }
    const auto steps_of = [&](const Relation& game) {
        std::size_t steps = 0;
        for (const OpenPair& pair : puzzle.open) {
            steps += steps_to(game(pair.a, pair.b), pair, puzzle);
        }
        return steps;
    };
    SearchResult best;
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
    return too_strong_hands(puzzle.start, arc_bounds_of(puzzle, dice));
}

}  // namespace janken
