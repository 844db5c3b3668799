// Two ways to make one opinion of many, each learning whom to believe.
#pragma once

#include "tools/play/vectors.hpp"

namespace janken {

/// Lets proposals vote, each with a weight that grows with what it has earned lately.
class Selector {
public:
    /// `decay` is what is left of a score after a round.
    Selector(float decay, float sharpness) : decay_(decay), sharpness_(sharpness) {}

    /// `earned` is what each proposal would have gained in the last round.
    void reward(const Vector& earned);

    /// A row for each proposal, with its share for each hand. They are the same ones each round.
    Vector vote(const Matrix& proposals);

    float best_score() const;

private:
    float decay_;
    float sharpness_;
    Vector scores_;
};

/// Logistic regression from clues to the player's next hand. A weight grows exponentially with its
/// summed gradient (Kivinen and Warmuth's EG±), so a few good clues soon drown many idle ones, and
/// a clue that is always wrong is as good as one that is always right.
class Mixer {
public:
    /// A row for each clue, with how far it speaks for each hand. Gives each hand's probability.
    const Vector& predict(Matrix clues);

    /// The position of the hand that was played after the last prediction.
    void learn(std::size_t played);

private:
    Matrix clues_;
    Vector predicted_;
    Vector gradients_;  ///< By clue: the sum, times the rate of learning.
};

}  // namespace janken
