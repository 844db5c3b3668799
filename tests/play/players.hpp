// Players of many kinds, for the opponents' tests and their benchmark. Each can play any game, on
// either side. They share no code with the opponents, but for the two that are opponents.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/play/opponent.hpp"

namespace janken::test {

constexpr std::size_t rounds_in_a_game = 1000;

/// Hands are positions in their side's list.
using Throws = std::vector<std::size_t>;
using Scores = std::vector<double>;

/// A game so far, as the player sees it. Its luck is the same on every platform.
struct Bout {
    const Ruleset* ruleset;
    Seat seat;
    std::mt19937_64 random;
    std::vector<Scores> gain;  ///< By the player's hand, then the computer's.
    Throws mine;
    Throws theirs;

    Bout(const Ruleset& game, Seat own, std::uint64_t seed)
        : ruleset(&game), seat(own), random(seed) {
        for (const HandId a : game.matchups.hands_of(seat)) {
            Scores& row = gain.emplace_back();
            for (const HandId b : game.matchups.hands_of(other(seat))) {
                row.push_back(to_double(advantage(game.matchups.cell_for(seat, a, b))));
            }
        }
    }

    std::size_t hands() const { return gain.size(); }
    std::size_t their_hands() const { return gain[0].size(); }
    std::size_t round() const { return mine.size(); }
    std::size_t any() { return random() % hands(); }
    bool chance(std::uint64_t percent) { return random() % 100 < percent; }

    /// Before the game, both are taken to have played their first hand.
    std::size_t my_last(std::size_t ago = 1) const {
        return ago > round() ? 0 : mine[round() - ago];
    }
    std::size_t their_last(std::size_t ago = 1) const {
        return ago > round() ? 0 : theirs[round() - ago];
    }
    double gained() const { return gain[my_last()][their_last()]; }

    std::size_t largest(const Scores& scores) {
        const double most = *std::max_element(scores.begin(), scores.end());
        Throws tied;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            if (scores[i] >= most - 1e-9) {
                tied.push_back(i);
            }
        }
        return tied[random() % tied.size()];
    }

    std::size_t smallest(Scores scores) {
        std::transform(scores.begin(), scores.end(), scores.begin(), std::negate());
        return largest(scores);
    }

    std::size_t reply_to(const Scores& expected) {
        Scores gains;
        for (const Scores& row : gain) {
            gains.push_back(std::inner_product(row.begin(), row.end(), expected.begin(), 0.0));
        }
        return largest(gains);
    }

    /// The first of the hands that do best against one of the computer's.
    std::size_t beat(std::size_t hand) const {
        const auto less = [&](const Scores& a, const Scores& b) { return a[hand] < b[hand]; };
        return static_cast<std::size_t>(std::max_element(gain.begin(), gain.end(), less) -
                                        gain.begin());
    }

    /// The player's answer to the computer's best answer to `hand`.
    std::size_t second_guess(std::size_t hand) const {
        const Scores& row = gain[hand];
        return beat(
            static_cast<std::size_t>(std::min_element(row.begin(), row.end()) - row.begin()));
    }
};

using Player = std::function<std::size_t(Bout&)>;

inline Scores counts_of(const Throws& throws, std::size_t hands,
                        std::size_t latest = rounds_in_a_game) {
    Scores counts(hands);
    for (std::size_t i = throws.size() - std::min(latest, throws.size()); i < throws.size(); ++i) {
        ++counts[throws[i]];
    }
    return counts;
}

/// Plays at random in `percent` of the rounds.
inline Player noisy(std::uint64_t percent, Player player) {
    return [percent, player = std::move(player)](Bout& bout) {
        const std::size_t hand = player(bout);
        return bout.chance(percent) ? bout.any() : hand;
    };
}

/// Holds one hand, and draws another in `percent` of the rounds.
inline Player favouring(std::uint64_t percent) {
    return [percent, favourite = std::size_t{0}](Bout& bout) mutable {
        favourite = bout.round() == 0 || bout.chance(percent) ? bout.any() : favourite;
        return favourite;
    };
}

inline Player repeating(std::size_t length) {
    return
        [length](Bout& bout) { return bout.round() < length ? bout.any() : bout.my_last(length); };
}

/// Counts which hand followed each run of rounds: the player's last `own` and the computer's last
/// `opposed` hands.
struct Chain {
    std::size_t own = 0;
    std::size_t opposed = 0;
    double decay = 1;
    std::map<Throws, Scores> counts;
    Throws run;

    /// It must be called in every round, and always with the same list of hands.
    const Scores& next(const Bout& bout, const Throws& throws, std::size_t hands) {
        if (const auto before = counts.find(run); before != counts.end()) {
            for (double& count : before->second) {
                count *= decay;
            }
            ++before->second[throws.back()];
        }
        run.clear();
        for (std::size_t ago = 1; ago <= own + opposed; ++ago) {
            run.push_back(ago <= own ? bout.my_last(ago) : bout.their_last(ago - own));
        }
        return counts.try_emplace(run, hands).first->second;
    }
};

/// Plays the hand that has least often followed its own last `order`. With 0 it keeps its counts
/// level, and with more it makes a de Bruijn sequence.
inline Player levelling(std::size_t order) {
    return [chain = Chain{order}](Bout& bout) mutable {
        return bout.smallest(chain.next(bout, bout.mine, bout.hands()));
    };
}

/// Replies to what the chains together expect of the computer. The surer a chain, the more it says.
inline Player counting(std::vector<Chain> chains) {
    return [chains = std::move(chains)](Bout& bout) mutable {
        Scores expected(bout.their_hands());
        for (Chain& chain : chains) {
            const Scores& counts = chain.next(bout, bout.theirs, expected.size());
            const double total = std::accumulate(counts.begin(), counts.end(), 2.0);
            for (std::size_t hand = 0; hand < counts.size(); ++hand) {
                expected[hand] += counts[hand] * counts[hand] / total / total;
            }
        }
        return bout.reply_to(expected);
    };
}

/// The round that followed the longest run like the latest, up to 30, or else 0.
inline std::size_t after_longest_match(const Bout& bout, bool mine, bool theirs) {
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t at = 1; at < bout.round(); ++at) {
        std::size_t run = 0;
        while (run < std::min<std::size_t>(at, 30) &&
               (!mine || bout.mine[at - run - 1] == bout.my_last(run + 1)) &&
               (!theirs || bout.theirs[at - run - 1] == bout.their_last(run + 1))) {
            ++run;
        }
        best = std::max(best, {run, at});
    }
    return best.second;
}

inline Player matching(bool mine, bool theirs) {
    return [=](Bout& bout) {
        return bout.round() == 0 ? bout.any()
                                 : bout.beat(bout.theirs[after_longest_match(bout, mine, theirs)]);
    };
}

/// Expects the computer to answer what followed the longest match.
inline Player self_matching(bool mine, bool theirs) {
    return [=](Bout& bout) {
        return bout.round() == 0
                   ? bout.any()
                   : bout.second_guess(bout.mine[after_longest_match(bout, mine, theirs)]);
    };
}

/// Follows whichever player, at whichever of `depths` of second-guessing, has done best lately. It
/// plays at random while none is ahead.
inline Player following(std::vector<Player> players, std::size_t depths, double decay) {
    return [players = std::move(players), depths, decay, scores = Scores(),
            hands = Throws()](Bout& bout) mutable {
        scores.resize(players.size() * depths);
        for (std::size_t i = 0; i < hands.size(); ++i) {
            scores[i] = scores[i] * decay + bout.gain[hands[i]][bout.their_last()];
        }
        hands.clear();
        for (const Player& player : players) {
            hands.push_back(player(bout));
            for (std::size_t depth = 1; depth < depths; ++depth) {
                hands.push_back(bout.second_guess(hands.back()));
            }
        }
        const std::size_t best = bout.largest(scores);
        return scores[best] > 0 ? hands[best] : bout.any();
    };
}

/// Goes on to the next player after `spell` rounds, or once it is `patience` rounds behind.
inline Player switching(std::vector<Player> players, std::size_t spell, int patience) {
    return [players = std::move(players), spell, patience, turn = std::size_t{0},
            behind = 0](Bout& bout) mutable {
        behind = std::max(0, behind + (bout.gained() < 0 ? 1 : 0) - (bout.gained() > 0 ? 1 : 0));
        if (behind >= patience || bout.round() % spell == 0) {
            ++turn;
            behind = 0;
        }
        Throws hands;
        for (const Player& player : players) {
            hands.push_back(player(bout));
        }
        return hands[turn % hands.size()];
    };
}

/// Adds a shift to its base, and changes the shift after a loss in `percent` of the cases.
inline Player shifting(Player base, std::uint64_t percent) {
    return [base = std::move(base), percent, shift = std::size_t{0}](Bout& bout) mutable {
        shift += bout.gained() < 0 && bout.chance(percent) ? 1U : 0U;
        return (base(bout) + shift) % bout.hands();
    };
}

/// Learns how far the computer moves along its list from one of the last two hands.
inline Player counting_steps(bool from_mine, double decay) {
    return [=, steps = Scores()](Bout& bout) mutable {
        const std::size_t size = bout.their_hands();
        const auto base = [&](std::size_t ago) {
            return (from_mine ? bout.my_last(ago) : bout.their_last(ago)) % size;
        };
        steps.resize(size);
        for (double& count : steps) {
            count *= decay;
        }
        ++steps[(bout.their_last() + size - base(2)) % size];
        return bout.beat((base(1) + bout.largest(steps)) % size);
    };
}

/// A perceptron that predicts the computer from both players' last `lags` hands.
inline Player perceptron(std::size_t lags) {
    return [lags, weights = std::map<std::size_t, Scores>(), inputs = Throws(),
            guess = std::size_t{0}](Bout& bout) mutable {
        for (const std::size_t input : inputs) {
            ++weights[input][bout.their_last()];
            --weights[input][guess];
        }
        inputs.clear();
        for (std::size_t ago = 1; ago <= lags; ++ago) {
            inputs.push_back(bout.my_last(ago) * 2 * lags + ago - 1);
            inputs.push_back(bout.their_last(ago) * 2 * lags + lags + ago - 1);
        }
        Scores sums(bout.their_hands());
        for (const std::size_t input : inputs) {
            const Scores& row = weights.try_emplace(input, sums.size()).first->second;
            std::transform(sums.begin(), sums.end(), row.begin(), sums.begin(), std::plus());
        }
        guess = bout.largest(sums);
        return bout.beat(guess);
    };
}

/// Plays the hand whose own results have been best lately.
inline Player reinforcing(double decay) {
    return [decay, worth = Scores()](Bout& bout) mutable {
        worth.resize(bout.hands());
        worth[bout.my_last()] = worth[bout.my_last()] * decay + bout.gained();
        return bout.largest(worth);
    };
}

inline std::size_t position_of(const Bout& bout, Seat seat, HandId hand) {
    const std::vector<HandId>& hands = bout.ruleset->matchups.hands_of(seat);
    return static_cast<std::size_t>(std::find(hands.begin(), hands.end(), hand) - hands.begin());
}

/// One of janken's own opponents in the player's seat.
inline Player computer_player(Strategy strategy) {
    return [strategy, computer = std::optional<Computer>()](Bout& bout) mutable {
        const std::vector<HandId>& theirs = bout.ruleset->matchups.hands_of(other(bout.seat));
        if (computer) {
            computer->play(theirs[bout.their_last()]);
        } else {
            computer.emplace(*bout.ruleset, strategy, bout.random(), other(bout.seat));
        }
        // A `Computer` shows its hand only by playing, so a copy of it plays first.
        return position_of(bout, bout.seat, Computer(*computer).play(theirs[0]).computer);
    };
}

inline std::size_t rotating(Bout& bout) {
    return bout.round() % bout.hands();
}

inline std::size_t copying(Bout& bout) {
    return bout.their_last() % bout.hands();
}

inline std::size_t beating(Bout& bout) {
    return bout.beat(bout.their_last());
}

inline std::size_t staying_or_shifting(Bout& bout) {
    return bout.gained() > 0 ? bout.my_last() : (bout.my_last() + 1) % bout.hands();
}

struct NamedPlayer {
    std::string_view name;
    Player player;
};

/// The players against which the opponents were tuned.
inline std::vector<NamedPlayer> tuning_players() {
    const Player adding = [](Bout& bout) {
        return (bout.my_last() + bout.their_last()) % bout.hands();
    };
    const Player own_counts = [](Bout& bout) {
        return bout.second_guess(bout.largest(counts_of(bout.mine, bout.hands())));
    };
    return {
        {"biased", noisy(60, favouring(0))},
        {"rotating", rotating},
        {"offbeat",
         [](Bout& bout) {
             return bout.round() % 2 == 0 ? bout.any()
                                          : (bout.my_last() + bout.round()) % bout.hands();
         }},
        {"de Bruijn 4", levelling(3)},
        {"level", noisy(30, levelling(0))},
        {"never twice",
         [](Bout& bout) {
             return (bout.my_last() + 1 +
                     bout.random() % std::max<std::size_t>(1, bout.hands() - 1)) %
                    bout.hands();
         }},
        {"copying", copying},
        {"win-stay lose-shift", staying_or_shifting},
        {"drifting sum", noisy(50, shifting(adding, 15))},
        {"frequency", counting({{}})},
        {"Markov 1", counting({{0, 1}})},
        {"Markov 2+2", counting({{2, 2, 0.9}})},
        {"own steps", counting_steps(false, 1)},
        {"longest match", matching(false, true)},
        {"perceptron 2", perceptron(2)},
        {"timed switching",
         switching({favouring(2), beating, repeating(5), noisy(100, rotating)}, 60, 1000)},
        {"best of five",
         following({beating, copying, own_counts, counting({{0, 2}}), counting({{1, 1}})}, 1,
                   0.95)},
        {"second-guessing matches",
         following({matching(true, true), self_matching(true, true), counting({{}}), own_counts}, 3,
                   0.99)},
    };
}

/// The players that were held out from tuning, whose results the manual reports.
inline std::vector<NamedPlayer> held_out_players() {
    const Player expecting_level = [](Bout& bout) {
        return bout.beat(bout.smallest(counts_of(bout.theirs, bout.their_hands())));
    };
    const Player recent = [](Bout& bout) {
        return bout.reply_to(counts_of(bout.theirs, bout.their_hands(), 20));
    };
    const Player by_result = [](Bout& bout) {
        return bout.gained() < 0 ? beating(bout) : bout.second_guess(bout.my_last());
    };
    return {
        {"equilibrium", computer_player(Strategy::equilibrium)},
        {"wandering bias", noisy(50, favouring(2))},
        {"phrase of 17", noisy(10, repeating(17))},
        {"de Bruijn 3", levelling(2)},
        {"level of late",
         noisy(20,
               [](Bout& bout) { return bout.smallest(counts_of(bout.mine, bout.hands(), 10)); })},
        {"expecting level", expecting_level},
        {"beating the last but one", [](Bout& bout) { return bout.beat(bout.their_last(2)); }},
        {"shifting by result", noisy(40, by_result)},
        {"drifting copy", noisy(40, shifting(copying, 30))},
        {"recent frequency", recent},
        {"Markov 3", counting({{0, 3}})},
        {"Markov blend", counting({{0, 1, 0.95}, {1, 1, 0.95}, {0, 2}, {2, 2}, {3, 3}, {0, 5}})},
        {"answering steps", counting_steps(true, 0.9)},
        {"perceptron 4", perceptron(4)},
        {"reinforcement", noisy(15, reinforcing(0.8))},
        {"switching when behind",
         switching({rotating, recent, levelling(1), matching(true, true), staying_or_shifting},
                   1000, 4)},
        {"second-guessing all",
         following({matching(true, false), matching(false, true), matching(true, true),
                    self_matching(true, false), self_matching(false, true), recent,
                    counting({{1, 1, 0.8}})},
                   3, 0.9)},
        {"adaptive", computer_player(Strategy::adaptive)},
    };
}

/// The computer's points less the player's, over a game.
inline double computer_net(const Ruleset& ruleset, Strategy strategy, Player player,
                           std::uint64_t seed, Seat seat = Seat::first,
                           std::size_t rounds = rounds_in_a_game) {
    Computer computer(ruleset, strategy, seed, seat);
    Bout bout(ruleset, seat, ~seed);
    const Player own = std::move(player);  // It has a memory, so each game needs a fresh copy.
    double net = 0;
    while (bout.round() < rounds) {
        const std::size_t hand = own(bout);
        const PlayedRound round = computer.play(ruleset.matchups.hands_of(seat)[hand]);
        bout.mine.push_back(hand);
        bout.theirs.push_back(position_of(bout, other(seat), round.computer));
        net -= bout.gained();
    }
    return net;
}

/// Knows the code but not the seed. It runs a twin of the computer's adviser, and beats every hand
/// that is advised; in the other rounds it plays `bait`.
inline Player exploiting(Strategy strategy, Player bait) {
    return [strategy, bait = std::move(bait), twin = std::optional<Adviser>()](Bout& bout) mutable {
        const Matchups& matchups = bout.ruleset->matchups;
        const Seat seat = other(bout.seat);
        if (twin) {
            twin->observe(matchups.hands_of(bout.seat)[bout.my_last()],
                          matchups.hands_of(seat)[bout.their_last()]);
        } else {
            twin.emplace(Payoffs(matchups, seat), safe_mixes(*bout.ruleset),
                         strategy == Strategy::expert);
        }
        const std::size_t baited = bait(bout);
        const std::optional<HandId> advice = twin->advice();
        return advice ? bout.beat(position_of(bout, seat, *advice)) : baited;
    };
}

}  // namespace janken::test
