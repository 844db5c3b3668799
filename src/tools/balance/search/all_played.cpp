// The nearest game in which best play uses every hand. Three fifths of the work go on trying every
// game, the cheapest first. If that does not finish, the rest goes on random walks: first to some
// game in which every hand is played, and from there to cheaper ones.
#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "janken/analysis/cycles.hpp"
#include "tools/balance/search/search.hpp"
#include "tools/solve/smallest_share.hpp"

namespace janken {
namespace {

/// The part of a game's rank that is known without solving it. Only draws in open pairs count.
struct Price {
    std::size_t steps = 0;
    std::size_t draws = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a generated comparison for a pointer
    auto operator<=>(const Price&) const = default;
};

Price operator+(Price a, Price b) {
    return {a.steps + b.steps, a.draws + b.draws};
}

Price operator-(Price a, Price b) {
    return {a.steps - b.steps, a.draws - b.draws};
}

struct Candidate {
    Relation game;
    Price price;
    double smallest_share = 0;
    std::size_t verb_steps = 0;

    auto rank() const { return std::tuple(price, -smallest_share, verb_steps); }
};

/// Estimates how far a game is from having every hand played: the least sum of the hands' squared
/// gains against weights of 1 or more. It only guides the walk, so a few rounds of coordinate
/// descent from the last weights are enough.
double distance_from_all_played(const Relation& game, std::vector<double>& weights) {
    const auto times = [&](HandId hand, const std::vector<double>& vector) {
        return std::inner_product(
            vector.begin(), vector.end(), game.row(hand).begin(), 0.0, std::plus<>(),
            [](double value, Outcome result) { return value * static_cast<int>(result); });
    };
    std::vector<double> gains;
    for (const HandId hand : game.hands()) {
        gains.push_back(times(hand, weights));
    }
    for (int round = 0; round < 16; ++round) {
        for (const HandId hand : game.hands()) {
            const double step =
                std::max(1.5 * times(hand, gains) / static_cast<double>(game.size()),
                         1 - weights[index(hand)]);
            weights[index(hand)] += step;
            std::transform(gains.begin(), gains.end(), game.row(hand).begin(), gains.begin(),
                           [&](double gain, Outcome result) {
                               return gain - step * static_cast<int>(result);
                           });
        }
    }
    return std::inner_product(gains.begin(), gains.end(), gains.begin(), 0.0);
}

class Search {
public:
    Search(const Puzzle& puzzle, Dice& dice, const Progress& progress)
        : puzzle_(puzzle), dice_(dice), progress_(progress), pairs_(puzzle.open) {
        dice_.shuffle(pairs_);
    }

    SearchResult run(std::uint64_t work) {
        if (const auto balanced = search_balanced(puzzle_, dice_).game) {
            consider(*balanced, price_of(*balanced));
        }
        limit_ = work / 5 * 3;
        const bool finished = try_every_game();
        limit_ = work;
        for (auto from = best_; !finished && has_work(); from = walk_to_all_played()) {
            if (from) {
                walk_to_cheaper(std::move(*from));
            }
        }
        return {best_ ? std::optional(best_->game) : std::nullopt, finished && is_exact_};
    }

private:
    /// Bounds on the price of the remaining pairs, for pruning. The draws counted are those that
    /// cost no step. Each step can add or remove at most one further draw.
    struct Bounds {
        Price least;
        Price most;
    };

    const Puzzle& puzzle_;
    Dice& dice_;
    const Progress& progress_;
    std::vector<OpenPair> pairs_;
    std::vector<Bounds> bounds_;
    std::optional<Candidate> best_;
    std::uint64_t spent_ = 0;
    std::uint64_t limit_ = 0;
    std::size_t tried_ = 0;
    bool is_exact_ = true;

    bool has_work() const { return spent_ < limit_; }

    std::span<const Outcome> results() const {
        static constexpr std::array all{Outcome::win, Outcome::loss, Outcome::draw};
        return std::span(all).first(puzzle_.no_draws ? 2 : 3);
    }

    Price price_of(const OpenPair& pair, Outcome result) const {
        return {steps_to(result, pair, puzzle_), result == Outcome::draw ? 1U : 0U};
    }

    Price price_of(const Relation& game) {
        spent_ += 4 * pairs_.size();
        Price price;
        for (const OpenPair& pair : pairs_) {
            price = price + price_of(pair, game(pair.a, pair.b));
        }
        return price;
    }

    /// Solves the game, and returns it as a candidate if it meets the goal. Updates `best_`.
    std::optional<Candidate> consider(const Relation& game, Price price) {
        progress_("trying games", tried_++);
        const SmallestShare found = smallest_share(game);
        spent_ += found.work;
        if (found.share == 0 || (puzzle_.cyclic && cycle_groups(game).size() > 1)) {
            return std::nullopt;
        }
        is_exact_ = is_exact_ && found.is_largest;
        Candidate candidate{game, price, found.share};
        for (const OpenPair& pair : pairs_) {
            candidate.verb_steps += pair.has_verb ? price_of(pair, game(pair.a, pair.b)).steps : 0;
        }
        if (!best_ || candidate.rank() < best_->rank()) {
            best_ = candidate;
        }
        return candidate;
    }

    /// Tries each way to spend exactly `left` on the pairs from `next` on.
    void try_games(Relation& game, std::size_t next, Price left, Price whole) {
        spent_ += 20;
        const auto& [least, most] = bounds_[next];
        if (left.steps < least.steps || left.steps > most.steps ||
            left.draws + left.steps < least.draws || left.draws > most.draws + left.steps ||
            !has_work()) {
            return;
        }
        if (next == pairs_.size()) {
            consider(game, whole);
            return;
        }
        const OpenPair& pair = pairs_[next];
        for (const Outcome result : results()) {
            const Outcome turned = next % 2 == 0 ? result : reversed(result);
            if (const Price price = price_of(pair, turned);
                price.steps <= left.steps && price.draws <= left.draws) {
                game.set(pair.a, pair.b, turned);
                try_games(game, next + 1, left - price, whole);
            }
        }
    }

    void find_bounds() {
        bounds_.resize(pairs_.size() + 1);
        for (std::size_t i = pairs_.size(); i-- > 0;) {
            const std::size_t as_win = price_of(pairs_[i], Outcome::win).steps;
            const std::size_t as_loss = price_of(pairs_[i], Outcome::loss).steps;
            const bool draws_freely = price_of(pairs_[i], Outcome::draw).steps == 0;
            const bool is_draw = draws_freely && !pairs_[i].is_gap;
            bounds_[i] = {
                bounds_[i + 1].least +
                    Price{is_draw && puzzle_.no_draws ? 1U : 0U, is_draw ? 1U : 0U},
                bounds_[i + 1].most + Price{std::max(as_win, as_loss), draws_freely ? 1U : 0U}};
        }
    }

    /// Tries the games in order of price. Returns false if the work ran out first.
    bool try_every_game() {
        find_bounds();
        const std::size_t fewest_draws = needs_a_new_draw(puzzle_) ? 1 : 0;
        const std::size_t most_draws = puzzle_.no_draws ? 0 : pairs_.size();
        const auto [least, most] = bounds_[0];
        Relation game = puzzle_.start;
        for (Price price = least; price.steps <= most.steps; ++price.steps) {
            for (price.draws = fewest_draws; price.draws <= most_draws; ++price.draws) {
                // A best game at a price not yet tried is the balanced one, whose equal shares no
                // other game can beat.
                if (best_ && best_->price == price) {
                    return true;
                }
                try_games(game, 0, price, price);
                if (!has_work() || (best_ && best_->price == price)) {
                    return has_work();
                }
            }
        }
        return true;
    }

    void change_at_random(Relation& game, const OpenPair& pair) {
        const Outcome before = game(pair.a, pair.b);
        while (game(pair.a, pair.b) == before) {
            game.set(pair.a, pair.b, results()[dice_.below(results().size())]);
        }
    }

    /// A random open pair that passes the test, or any pair if those are too rare to find.
    template <typename Test>
    const OpenPair& random_pair(Test test) {
        for (std::size_t tries = 0;; ++tries, spent_ += 20) {
            const OpenPair& pair = pairs_[dice_.below(pairs_.size())];
            if (test(pair) || tries == pairs_.size()) {
                return pair;
            }
        }
    }

    std::optional<Candidate> walk_to_all_played() {
        Relation game = puzzle_.start;
        for (const OpenPair& pair : pairs_) {
            if (pair.is_gap || (puzzle_.no_draws && game(pair.a, pair.b) == Outcome::draw)) {
                game.set(pair.a, pair.b, dice_.win_or_loss());
            }
        }
        std::vector<double> weights(game.size(), 1);
        double distance = distance_from_all_played(game, weights);
        for (std::size_t step = 0; step < 200 * pairs_.size() && has_work(); ++step) {
            progress_("trying games", tried_++);
            spent_ += 500 + 40 * game.size() * game.size();
            Relation next = game;
            std::vector<double> next_weights = weights;
            for (std::size_t changes = 1 + dice_.below(2); changes > 0; --changes) {
                change_at_random(next, pairs_[dice_.below(pairs_.size())]);
            }
            const double next_distance = distance_from_all_played(next, next_weights);
            if (auto found = next_distance < 1 ? consider(next, price_of(next)) : std::nullopt) {
                return found;
            }
            if (next_distance <= distance ||
                (next_distance < distance + 1 && dice_.below(8) == 0)) {
                std::tie(game, weights, distance) = std::tie(next, next_weights, next_distance);
            }
        }
        return std::nullopt;
    }

    /// A random walk to cheaper games. Each move changes one pair, usually one that has a price,
    /// and up to two more that share a hand with it.
    void walk_to_cheaper(Candidate from) {
        const std::size_t patience = 200 * from.game.size();
        for (std::size_t idle = 0; idle < patience && has_work(); ++idle) {
            Relation next = from.game;
            const bool any = dice_.below(4) == 0;
            const OpenPair& first = random_pair([&](const OpenPair& pair) {
                return any || price_of(pair, next(pair.a, pair.b)) != Price{};
            });
            change_at_random(next, first);
            for (std::size_t more = dice_.below(3); more > 0; --more) {
                change_at_random(next, random_pair([&](const OpenPair& pair) {
                                     return pair.a == first.a || pair.a == first.b ||
                                            pair.b == first.a || pair.b == first.b;
                                 }));
            }
            const Price price = price_of(next);
            auto found = price <= from.price ? consider(next, price) : std::nullopt;
            if (found && (found->rank() < from.rank() || dice_.below(2) == 0)) {
                idle = price < from.price ? 0 : idle;
                from = std::move(*found);
            }
        }
    }
};

}  // namespace

SearchResult nearest_all_played(const Puzzle& puzzle, Dice& dice, const Progress& progress,
                                std::uint64_t work) {
    return Search(puzzle, dice, progress).run(work);
}

}  // namespace janken
