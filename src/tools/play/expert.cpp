#include "tools/play/expert.hpp"

#include <algorithm>
#include <utility>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// A row for each hand that is `met`, with a value for each of the `answers`.
Matrix table_of(const std::vector<HandId>& met, const std::vector<HandId>& answers,
                const auto& value_of) {
    Matrix rows(met.size());
    for (std::size_t row = 0; row < met.size(); ++row) {
        for (const HandId answer : answers) {
            rows[row].push_back(static_cast<float>(value_of(answer, met[row])));
        }
    }
    return rows;
}

/// The probabilities that counts suggest, less the even share. They shrink towards 0 where the
/// counts are few, as if there were `prior` more, evenly spread.
Vector leaning(Vector counts, float prior) {
    const float total = sum_of(counts);
    const float even = total / static_cast<float>(counts.size());
    for (float& count : counts) {
        count = (count - even) / (total + prior);
    }
    return counts;
}

Vector earnings_of(const Matrix& proposals, const Vector& gains) {
    Vector earned(proposals.size());
    std::transform(proposals.begin(), proposals.end(), earned.begin(),
                   [&](const Vector& shares) { return dot(shares, gains); });
    return earned;
}

}  // namespace

Expert::Expert(const Payoffs& payoffs, const PayoffScale& scale) {
    const std::vector<HandId>& own = payoffs.own_hands();
    const std::vector<HandId>& players = payoffs.opposed_hands();
    gains_ = table_of(players, own, [&](HandId a, HandId b) { return scale(payoffs(a, b)); });
    players_gains_ =
        table_of(own, players, [&](HandId a, HandId b) { return -scale(payoffs(b, a)); });
    players_steps_ = table_of(players, players, [&](HandId a, HandId b) {
        return static_cast<int>(payoffs.turned().step(a, b));
    });
    copies_ = table_of(own, players, [](HandId a, HandId b) { return a == b ? 1 : 0; });
}

void Expert::observe(const Move& played, const Forecasts& forecasts,
                     std::optional<std::size_t> second_opinion) {
    reward(played.position);

    const auto& [of_player, of_computer] = forecasts;
    lines_.clear();
    for (std::size_t i = 0; i < of_player.size(); ++i) {
        // Beat what the player will do; or beat the player's answer to what the computer will do.
        add_lines(reply(of_player[i]));
        add_lines(reply(players_reply(of_computer[i])));
    }

    candidates_.clear();
    for (Selector& selector : selectors_) {
        candidates_.push_back(split_among_largest(selector.vote(lines_)));
    }
    candidates_.push_back(reply(mixer_.predict(clues(of_player, of_computer))));
    candidates_.emplace_back(gains_.front().size());
    if (second_opinion) {
        candidates_.back()[*second_opinion] = 1;
    }

    const Vector votes = chooser_.vote(candidates_);
    const auto winner = static_cast<std::size_t>(ranges::max_element(votes) - votes.begin());
    advice_ =
        *ranges::max_element(chooser_.scores.values) > 0 ? std::optional(winner) : std::nullopt;
}

void Expert::reward(std::size_t played) {
    const Vector earned = earnings_of(lines_, gains_[played]);
    for (Selector& selector : selectors_) {
        selector.scores.add(earned);
    }
    mixer_.learn(played);
    chooser_.scores.add(earnings_of(candidates_, gains_[played]));
}

Vector Expert::reply(const Vector& players_hands) const {
    return split_among_largest(blend(gains_, players_hands));
}

Vector Expert::players_reply(const Vector& own_hands) const {
    return split_among_largest(blend(players_gains_, own_hands));
}

/// Adds the line, and the deeper lines that each beat the player's best reply to the one before.
void Expert::add_lines(Vector line) {
    lines_.push_back(std::move(line));
    for (std::size_t depth = 1; depth < second_guesses; ++depth) {
        lines_.push_back(reply(players_reply(lines_.back())));
    }
}

/// Six clues from each predictor. The player may keep their own habit, copy the computer's habit,
/// or give the best reply to it; or may play what beats one of those three.
Matrix Expert::clues(const Matrix& of_player, const Matrix& of_computer) const {
    Matrix rows;
    for (std::size_t i = 0; i < of_player.size(); ++i) {
        Vector habit = leaning(of_player[i], 1);
        const Vector expected = leaning(of_computer[i], 1);
        Vector answer = scaled(leaning(players_reply(of_computer[i]), 0), 0.5F);
        rows.push_back(blend(players_steps_, habit));
        rows.push_back(std::move(habit));
        rows.push_back(blend(players_gains_, expected));
        rows.push_back(blend(copies_, expected));
        rows.push_back(blend(players_steps_, answer));
        rows.push_back(std::move(answer));
    }
    return rows;
}

}  // namespace janken
