// How proposals are scored, and two ways to combine many opinions that each learn whom to believe.
#pragma once

#include "tools/play/vectors.hpp"

namespace janken {

/// What each of some proposals has earned lately. Older earnings fade.
struct RecentScores {
    float decay;  ///< What is left of a score after a round.
    Vector values;

    /// `earned` is what each proposal would have gained in the last round.
    void add(const Vector& earned);
};

/// Lets proposals vote, each with a weight that grows exponentially with its score.
struct Selector {
    RecentScores scores;
    float sharpness;

    /// `proposals` has a row of shares by hand for each proposal, in the same order every round.
    Vector vote(const Matrix& proposals);
};

/// Logistic regression from clues to the player's next hand. A weight grows exponentially with its
/// summed gradient (Kivinen and Warmuth's EG±), so a few good clues soon drown many idle ones, and
/// a clue that is always wrong is as good as one that is always right.
class Mixer {
public:
    /// Returns each hand's probability. A row of `clues` says how strongly it speaks for each hand.
    const Vector& predict(Matrix clues);

    /// Learns from the position of the hand that was played after the last prediction.
    void learn(std::size_t played);

private:
    Matrix clues_;
    Vector predicted_;
    Vector gradients_;  ///< Each clue's summed gradient, times the learning rate.
};

}  // namespace janken
